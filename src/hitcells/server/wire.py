"""Bodies and answers. They are msgspec's structs, which FastAPI neither reads nor describes by itself."""

from collections.abc import AsyncIterator
from typing import Annotated, Any, TypeVar
from urllib.parse import quote

import msgspec
from fastapi import Depends, Request, Response
from msgspec import Meta, Struct

from hitcells.engine.model import codec
from hitcells.scenario.documents import load_json
from hitcells.server import misfits
from hitcells.text.language import Phrase, Problem

T = TypeVar("T")

MAX_BODY_BYTES = 8 << 20
MAX_SEAT_BODY_BYTES = 32 << 10

RequestId = str | int | float | None
Name = Annotated[str, Meta(min_length=1, max_length=200)]
Creatures = dict[str, Any]  # As in a scenario file, shorthands included.

DOCUMENTED: dict[str, type[Struct]] = {}


class Body(Struct, forbid_unknown_fields=True, kw_only=True):
    pass


class Done(Struct):
    pass


class TooLarge(Problem):
    pass


def documented(*answers: type[Struct], body: type[Struct] | None = None, media: str = "application/json") -> Any:
    """Give a route's decorator the keywords that put its body and its answers into the OpenAPI document."""
    schemas = [reference(answer) for answer in answers] or [{"type": "string"}]
    content = {media: {"schema": schemas[0] if len(schemas) == 1 else {"anyOf": schemas}}}
    extra: dict[str, Any] = {"responses": {"200": {"description": "Done", "content": content}}}
    if body:
        extra["requestBody"] = {"required": True, "content": {"application/json": {"schema": reference(body)}}}
    return {"openapi_extra": extra, "response_class": Response}


def reference(kind: type[Struct]) -> dict[str, str]:
    DOCUMENTED[kind.__name__] = kind
    return {"$ref": f"#/components/schemas/{kind.__name__}"}


def reply(answer: Struct, status: int = 200) -> Response:
    return Response(msgspec.json.encode(answer, enc_hook=codec.enc_hook), status, media_type="application/json")


def download_as(name: str, suffix: str) -> dict[str, str]:
    safe = "".join(letter if letter.isalnum() or letter in " -" else "_" for letter in name)[:80]
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(safe + suffix)}"}


def convert(data: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise misfits.in_body(error) from error


async def chunks(request: Request, limit: int) -> AsyncIterator[bytes]:
    """Yield the body, and stop as soon as it is known to pass `limit`."""
    declared = request.headers.get("content-length", "")
    too_large = TooLarge(Phrase("The request is larger than the limit of {size} kB.", size=limit >> 10))
    if declared.isdecimal() and int(declared[:20]) > limit:
        raise too_large
    async for chunk in request.stream():
        limit -= len(chunk)
        if limit < 0:
            raise too_large
        yield chunk


async def read_bytes(request: Request, limit: int) -> bytes:
    return b"".join([chunk async for chunk in chunks(request, limit)])


def parse_object(body: bytes) -> dict[str, Any]:
    try:
        data = load_json(body.decode("utf-8-sig"))
        msgspec.json.encode(data)  # It refuses half of a surrogate pair, which nothing could store or show.
    except UnicodeError as error:
        raise Problem(Phrase("The request is not in UTF-8.")) from error
    if not isinstance(data, dict):
        raise Problem(Phrase("The request must be a JSON object."))
    return data


async def _raw_body(request: Request) -> bytes:
    return await read_bytes(request, MAX_BODY_BYTES)


RawBody = Annotated[bytes, Depends(_raw_body)]


def _json_body(body: RawBody) -> dict[str, Any]:
    return parse_object(body)


JsonBody = Annotated[dict[str, Any], Depends(_json_body)]
