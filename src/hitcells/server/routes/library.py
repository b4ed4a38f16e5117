"""The GM's own creatures, and reading other programs' files into them."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from msgspec import Meta, Struct

from hitcells.engine.model.names import MAX_CREATURES
from hitcells.engine.model.sheet import Sheet
from hitcells.importers import MAX_BYTES
from hitcells.importers.result import Format, Holder, Provenance
from hitcells.server.access import GM_ONLY, Lang, Store
from hitcells.server.routes.catalogue import OneCreature, read_sheet
from hitcells.server.wire import Body, Done, JsonBody, convert, documented, read_bytes, reply
from hitcells.table.making.shelf import import_with_own
from hitcells.table.merging import sheet_with
from hitcells.text.language import Bilingual, Phrase, Problem

router = APIRouter(prefix="/api/library", dependencies=[GM_ONLY])


class NewInLibrary(Body):
    creatures: Annotated[list[dict[str, Any]], Meta(min_length=1, max_length=MAX_CREATURES)]


class KeptInLibrary(Struct):
    numbers: list[int]


class LeftToTheGm(Struct):
    """What the import could not run. It stands in `creature` at `field`, under `key`."""

    field: Holder
    key: str
    name: str
    text: str  # The sentences that are left, or else all of it.
    partly: bool  # The rest of it runs.


class ImportedCreature(Struct):
    id: str
    creature: dict[str, Any]  # As in a scenario file.
    needs_hit_die: bool  # Then its `hit_die` is "?", and it is refused everywhere until that is put right.
    marks: dict[str, Provenance]  # By field: `ac`, `abilities.str`, `actions.bite`.
    warnings: list[str]
    unread: list[str]
    left: list[LeftToTheGm]


class ImportPreview(Struct):
    format: Format
    creatures: list[ImportedCreature]
    warnings: list[str]  # Of what was skipped.


def _named(creature: dict[str, Any]) -> Sheet:
    sheet = read_sheet(creature)
    if not sheet.name.strip():
        raise Problem(Phrase("A creature of the library needs a name."))
    return sheet


async def _file(request: Request) -> bytes:
    return await read_bytes(request, MAX_BYTES)


@router.post("", **documented(KeptInLibrary, body=NewInLibrary))
def keep(store: Store, body: JsonBody) -> Response:
    """Keep all of them or none. One that had the same name goes among the deleted."""
    return reply(KeptInLibrary(store.library.add([_named(each) for each in convert(body, NewInLibrary).creatures])))


@router.post("/preview", **documented(ImportPreview))
def preview(store: Store, file: Annotated[bytes, Depends(_file)], language: Lang) -> Response:
    """Read the creatures of a file or a pasted text, which is the body. Nothing is kept."""
    read = import_with_own(file, store.library)
    creatures = [
        ImportedCreature(
            id=each.id,
            creature=each.sheet,
            needs_hit_die=each.needs_hit_die,
            marks=each.marks,
            warnings=[warning.say(language) for warning in each.warnings],
            unread=each.unread,
            left=[
                LeftToTheGm(
                    it.field,
                    it.key,
                    Bilingual(it.name, it.name_ru).say(language),
                    Bilingual(it.text, it.text_ru).say(language),
                    it.partly,
                )
                for it in each.left
            ],
        )
        for each in read.creatures
    ]
    return reply(ImportPreview(read.format, creatures, [each.say(language) for each in read.warnings]))


@router.get("/{number}", **documented(Sheet))
def kept_sheet(store: Store, number: int) -> Response:
    return reply(store.library.sheet(number))


@router.put("/{number}", **documented(Done, body=OneCreature))
def replace_kept(store: Store, number: int, body: JsonBody) -> Response:
    """What it was before goes among the deleted."""
    store.library.replace(number, _named(convert(body, OneCreature).creature))
    return reply(Done())


@router.patch("/{number}", **documented(Done, body=OneCreature))
def amend_kept(store: Store, number: int, body: JsonBody) -> Response:
    """As `PUT`, but `creature` is a JSON merge patch: only what is to change."""
    changes = convert(body, OneCreature).creature
    store.library.amend(number, lambda sheet: _named(sheet_with(sheet, changes)))
    return reply(Done())


@router.delete("/{number}", **documented(Done))
def delete_kept(store: Store, number: int) -> Response:
    store.library.set_deleted(number, True)
    return reply(Done())


@router.post("/{number}/undelete", **documented(Done))
def undelete_kept(store: Store, number: int) -> Response:
    store.library.set_deleted(number, False)
    return reply(Done())
