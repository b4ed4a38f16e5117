"""The board: previews, its picture, and a prepared encounter's."""

from typing import Any

from fastapi import APIRouter, Request, Response
from msgspec import Struct
from starlette.concurrency import run_in_threadpool

from hitcells.engine.model.board import Square
from hitcells.engine.model.commands import ChangeBoard, SetOut
from hitcells.engine.model.declarations import Declaration
from hitcells.server import wire
from hitcells.server.access import Caller, GmCampaign, Lang
from hitcells.server.wire import Body, JsonBody, convert, documented, reply
from hitcells.table import transactions
from hitcells.table.encounters import ground
from hitcells.table.pictures import MAX_PICTURE_BYTES, media_type
from hitcells.table.problems import NotFound
from hitcells.table.screens import viewer_at
from hitcells.table.storage.records import Picture
from hitcells.table.views import board
from hitcells.table.views.board_types import BoardView, Preview
from hitcells.table.views.viewer import Viewer
from hitcells.text.language import Phrase

router = APIRouter(prefix="/api/campaigns/{id}")

_PICTURE_HEADERS = {"Cache-Control": "private, max-age=31536000, immutable"}  # Its name is its digest.


class Intention(Struct):
    declare: dict[str, Declaration]
    out_of_turn: bool = False  # They are for the `act` command, so they have no step and no move.


class _Intention(Body):
    declare: dict[str, Any]
    out_of_turn: bool = False


class StoredPicture(Struct):
    picture: str  # For the `board` command.


class Arrangement(Struct):
    """One of these commands."""

    place: dict[str, Square | None] | None = None
    board: ChangeBoard | None = None
    set_out: SetOut | None = None


@router.post("/board/preview", **documented(Preview, body=Intention))
async def preview_on_board(request: Request, caller: Caller, language: Lang) -> Response:
    """What these declarations would come to, as far as the caller may know. Nothing is changed."""
    sent = await wire.read_bytes(request, wire.MAX_SEAT_BODY_BYTES if caller.seat else wire.MAX_BODY_BYTES)

    def foresee() -> Preview:
        head = caller.campaign.head
        viewer = viewer_at(caller.seat, language).at(head)
        given = convert(wire.parse_object(sent), _Intention)
        with caller.campaign.explaining(caller.seat):
            declarations = transactions.declarations_in(given.declare, head.state, viewer.own)
            return board.preview(head.state, declarations, viewer, given.out_of_turn)

    return reply(await caller.run(foresee))


@router.post("/board/pictures", **documented(StoredPicture))
async def store_picture(request: Request, campaign: GmCampaign) -> Response:
    """The body is a PNG, JPEG or WebP file."""
    picture = Picture(await wire.read_bytes(request, MAX_PICTURE_BYTES))
    media_type(picture)
    return reply(StoredPicture(await run_in_threadpool(campaign.store_picture, picture)))


@router.get("/board/pictures/{name}", **documented(media="image/*"))
async def picture(name: str, caller: Caller) -> Response:
    """A seat gets only the one that its board shows."""

    def find() -> Picture | None:
        head = caller.campaign.head
        viewer = viewer_at(caller.seat, "en").at(head)
        shown = name == head.state.board.picture and board.is_laid_out(board.known_scene(head.state, viewer), viewer)
        return caller.campaign.picture(name) if shown or viewer.is_gm else None

    found = await caller.run(find)
    if found is None:
        raise NotFound(Phrase("There is no such picture."))
    return Response(found.data, media_type=media_type(found), headers=_PICTURE_HEADERS)


@router.get("/encounters/{number}/board", **documented(BoardView))
def encounter_board(campaign: GmCampaign, number: int, language: Lang) -> Response:
    """With the party on it too."""
    return reply(board.board_of(ground.staged(campaign.encounter(number), campaign.state), Viewer(language)))


@router.post("/encounters/{number}/board", **documented(BoardView, body=Arrangement))
def arrange_encounter(campaign: GmCampaign, number: int, body: JsonBody, language: Lang) -> Response:
    changed = campaign.change_encounter(number, lambda old: ground.arranged(old, campaign.state, body))
    return reply(board.board_of(ground.staged(changed, campaign.state), Viewer(language)))
