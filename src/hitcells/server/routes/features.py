"""Features of one's own: the grammar of their form, the GM's shelf of them, and the dummy."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from msgspec import Struct
from msgspec.structs import replace

from hitcells.engine.model.homebrew import Homebrew
from hitcells.engine.model.state import State
from hitcells.importers.result import Holder
from hitcells.scenario import parse_homebrew, read_homebrew
from hitcells.scenario.decoding import decode
from hitcells.scenario.homebrew import HELD
from hitcells.server.access import GM_ONLY, GmCampaign, Lang, Store
from hitcells.server.routes.catalogue import OneCreature, read_sheet
from hitcells.server.wire import Body, Done, JsonBody, convert, documented, download_as, read_bytes, reply
from hitcells.table.making import shelf
from hitcells.table.making.dummy import Bout, Tried, try_out
from hitcells.table.making.grammar import Grammar, grammar
from hitcells.table.making.shelf import OwnFeature
from hitcells.table.making.starts import Start, StartBook, find_starts, start_from
from hitcells.table.problems import NotFound
from hitcells.text.language import Bilingual, Language, Phrase, Problem

router = APIRouter(prefix="/api", dependencies=[GM_ONLY])

MAX_FILE_BYTES = 2 << 20
_DELETED = 100  # Of the latest, so many are listed.


class OwnFeatures(Struct):
    features: list[OwnFeature]
    deleted: list[OwnFeature]  # The latest first.
    problem: str | None  # Why the library could not be read.


class NewFeatures(Body):
    homebrew: dict[str, Any]  # As in a scenario file.


class KeptFeatures(Struct):
    names: list[str]
    replaced: list[str]  # The names of those that had their ids, and went among the deleted.


class FoundStarts(Struct):
    found: list[Start]


class Trying(Body):
    feature: dict[str, Any]
    bout: Bout = Bout()


class Giving(OneCreature):
    id: str
    instead_of: tuple[Holder, str] | None = None  # An action, a power or a trait of the creature.


class SheetChanges(Struct):
    fields: dict[str, Any]  # Each takes the place of the creature's own.


@router.get("/grammar", **documented(Grammar))
def node_grammar(language: Lang) -> Response:
    """Every node, field and value that a feature or an action can hold, with its words, to draw a form from."""
    return reply(grammar(language))


@router.get("/homebrew", **documented(OwnFeatures))
def kept_features(store: Store, language: Lang) -> Response:
    return reply(_listing(store, None, language))


@router.get("/campaigns/{id}/homebrew", **documented(OwnFeatures))
def campaign_features(campaign: GmCampaign, store: Store, language: Lang) -> Response:
    """The library's and the campaign's. The campaign's are there even if the library is not."""
    return reply(_listing(store, campaign.state, language))


def _listing(store: Store, state: State | None, language: Language) -> OwnFeatures:
    try:
        kept, fault = store.library.features(), None
    except Problem as problem:
        kept, fault = [], problem.say(language)
    if damaged := [each.key for each in kept if each.feature is None and each.deleted is None]:
        fault = Phrase("These features of the library are damaged: {names}.", names=", ".join(damaged)).say(language)
    gone = sorted((each for each in kept if each.deleted), key=lambda each: -(each.deleted or 0))
    deleted = [shelf.listed(each.key, each.feature, each.id, language) for each in gone[:_DELETED] if each.feature]
    return OwnFeatures(shelf.at_table(kept, state, language), deleted, fault)


@router.post("/homebrew", **documented(KeptFeatures, body=NewFeatures))
def keep_features(store: Store, body: JsonBody, language: Lang) -> Response:
    """Keep all of them or none. One that had the same id goes among the deleted."""
    return reply(_keep(store, parse_homebrew(convert(body, NewFeatures).homebrew), language))


async def _file(request: Request) -> bytes:
    return await read_bytes(request, MAX_FILE_BYTES)


@router.post("/homebrew/file", **documented(KeptFeatures))
def import_features(store: Store, file: Annotated[bytes, Depends(_file)], language: Lang) -> Response:
    """The same, from a shared file or a scenario, which is the body."""
    return reply(_keep(store, read_homebrew(decode(file)), language))


def _keep(store: Store, homebrew: dict[str, Homebrew], language: Language) -> KeptFeatures:
    def names(features: dict[str, Homebrew]) -> list[str]:
        return [Bilingual(own.name or key, own.name_ru).say(language) for key, own in features.items()]

    replaced = store.library.keep_features({key: replace(own, off=False) for key, own in homebrew.items()})
    return KeptFeatures(names(homebrew), names(replaced))


@router.get("/homebrew/file", **documented(media="application/yaml"))
def export_features(store: Store, only: Annotated[str | None, Query(description="An id.")] = None) -> Response:
    """One feature of the library, or all of them, as a file to share."""
    kept = shelf.shelved(store.library.features())
    text = shelf.as_file(kept if only is None else {only: _find(kept, only)})
    return Response(text, media_type="application/yaml", headers=download_as(only or "homebrew", ".yaml"))


def _find(kept: dict[str, Homebrew], key: str) -> Homebrew:
    if key not in kept:
        raise NotFound(Phrase("The library has no feature “{name}”.", name=key[:200]))
    return kept[key]


@router.delete("/homebrew/{number}", **documented(Done))
def delete_feature(store: Store, number: int) -> Response:
    """Campaigns and sheets keep their copies."""
    store.library.set_feature_deleted(number, True)
    return reply(Done())


@router.post("/homebrew/{number}/undelete", **documented(Done))
def undelete_feature(store: Store, number: int) -> Response:
    store.library.set_feature_deleted(number, False)
    return reply(Done())


@router.post("/homebrew/give", **documented(SheetChanges, body=Giving))
def give_feature(store: Store, body: JsonBody) -> Response:
    """How a creature that is at no table changes with a feature of the library, which may replace a part of it."""
    asked, kept = convert(body, Giving), shelf.shelved(store.library.features())
    if _find(kept, asked.id).kind not in HELD:
        raise Problem(Phrase("“{name}” is a house rule or a condition, which no sheet holds", name=asked.id))
    named = {asked.instead_of or ("powers", asked.id): asked.id}
    return reply(SheetChanges(shelf.instead_of(read_sheet(asked.creature), named, kept)))


@router.get("/starts", **documented(FoundStarts))
def starts(language: Lang, q: Annotated[str, Query(max_length=200)] = "") -> Response:
    """The templates, and the SRD's features, spells, weapons and traits, to start a feature from."""
    return reply(FoundStarts(find_starts(q, language)))


@router.get("/starts/{book}/{key}", **documented(Homebrew))
def copy_start(book: StartBook, key: str, language: Lang) -> Response:
    """The book `blanks` has one of each kind."""
    return reply(start_from(book, key, language))


@router.post("/campaigns/{id}/homebrew/try", **documented(Tried, body=Trying))
def try_feature(campaign: GmCampaign, body: JsonBody, language: Lang) -> Response:
    """Put a feature into words, and play two rounds against a dummy under this campaign's rules. Nothing is kept."""
    asked = convert(body, Trying)
    own = parse_homebrew({"feature": asked.feature})["feature"]
    return reply(try_out(own, campaign.state.rules, asked.bout, language))
