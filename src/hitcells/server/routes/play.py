"""Playing: the caller's view, its stream, and commands."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial
from typing import Any, get_args

import msgspec
from fastapi import APIRouter, Request, Response
from msgspec import Struct
from sse_starlette import EventSourceResponse, ServerSentEvent

from hitcells.engine.model.commands import BARE_FIELDS, Command
from hitcells.server import wire
from hitcells.server.access import Caller, Lang, Store, Visitor
from hitcells.server.flood import Allowance
from hitcells.server.wire import Creatures, RequestId, convert, documented, reply
from hitcells.table import transactions
from hitcells.table.proposals import Counsel
from hitcells.table.storage.journal import Journal
from hitcells.table.storage.records import Entry
from hitcells.table.views.types import GmView, SeatView
from hitcells.text.language import Language, Problem

PING_SECONDS = 5
_STALLED_SECONDS = 30

router = APIRouter(prefix="/api/campaigns/{id}")


class Accepted(Struct):
    revision: int  # Of the caller's view.


class Undo(Struct):
    answer: bool = False  # Only the last answer, and not its whole act.


class Redo(Struct):
    pass


class _Envelope(transactions.Terms, frozen=True):
    request_id: RequestId = None
    revision: int | None = None  # The GM's. Whatever has been done since, but for asides, has the command refused.


def _command_body() -> type[Struct]:
    """Describe a body for the OpenAPI document. Reading one is the scenario reader's job."""
    fields: dict[str, Any] = {
        kind.__struct_config__.tag: kind.__annotations__[BARE_FIELDS[kind]] if kind in BARE_FIELDS else kind
        for kind in get_args(Command)
    }
    fields |= {"add": Creatures, "rules": str | dict[str, Any], "wait": str | int, "undo": Undo, "redo": Redo}
    fields |= {"rolls": dict[str, list[int]], "together": list[dict[str, Any]], "propose": Counsel}
    fields |= {field.name: field.type for field in msgspec.structs.fields(_Envelope)}
    optional = [(name, kind | msgspec.UnsetType, msgspec.UNSET) for name, kind in fields.items()]
    return msgspec.defstruct("CommandBody", optional, namespace={"__doc__": "One command, with a `request_id`."})


@router.get("", **documented(GmView, SeatView))
async def view(caller: Caller, language: Lang) -> Response:
    return Response(await caller.view(language), media_type="application/json")


@router.post("/commands", **documented(Accepted, body=_command_body()))
async def command(request: Request, caller: Caller, _: Lang) -> Response:
    """Play one step of a scenario, undo or redo. It is on the disk before the answer comes."""
    seat = caller.seat
    sent = await wire.read_bytes(request, wire.MAX_SEAT_BODY_BYTES if seat else wire.MAX_BODY_BYTES)

    def play() -> int:
        body = wire.parse_object(sent)
        keys = ("request_id", "at", "approach") if seat else _Envelope.__struct_fields__
        terms = convert({key: body.pop(key) for key in keys if key in body}, _Envelope)

        counsel = convert(body["propose"] or {}, Counsel) if seat is None and list(body) == ["propose"] else None

        def transaction(journal: Journal, head: Entry) -> Entry:
            if counsel is not None:
                return transactions.by_bots(journal, head, counsel, terms)
            if seat is None:
                return transactions.by_gm(journal, head, body, terms)
            return transactions.by_player(journal, head, body, head.among(seat.creatures, seat.joined), terms)

        return caller.campaign.make(transaction, terms.request_id, seat, terms.revision)

    return reply(Accepted(await caller.run(play)))


@router.get("/stream", **documented(GmView, SeatView, media="text/event-stream"))
async def stream(caller: Caller, language: Lang, store: Store) -> Response:
    """Send the whole view at once, and again whenever it changes. There are also `ping` and `closed` events."""
    return EventSourceResponse(
        _views(caller, language, store),
        ping=PING_SECONDS,
        ping_message_factory=lambda: ServerSentEvent("{}", event="ping", sep="\n"),
        send_timeout=_STALLED_SECONDS,
    )


async def _views(caller: Visitor, language: Language, store: Store) -> AsyncIterator[bytes]:
    """A slow reader skips to the newest view, so nothing piles up for it."""
    changed = asyncio.Event()
    watcher = partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set)
    allowance = caller.allowance or Allowance()
    allowance.open_stream(changed)
    caller.campaign.watchers.add(watcher)
    sent = b""
    try:
        while allowance.has_stream(changed):
            changed.clear()
            view = await caller.view(language)
            if view != sent:  # Even a repeated view would tell a player that something secret had happened.
                sent = view
                yield b"data: " + view + b"\n\n"
            await changed.wait()
    except Problem:
        try:
            # If it was only restored from a backup, the stream just ends, and the client opens another.
            await caller.run(lambda: store.get(caller.campaign.path.stem).view(caller.seat, language))
        except Problem:
            yield b"event: closed\ndata: {}\n\n"
    finally:
        caller.campaign.watchers.discard(watcher)
        allowance.close_stream(changed)
