"""Finding creatures and gear, and reading a sheet as a stat block. None of it changes anything."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from msgspec import Struct

from hitcells.engine.model import homebrew
from hitcells.engine.model.names import Ability
from hitcells.engine.model.sheet import Sheet
from hitcells.scenario import parse_sheets
from hitcells.server.access import GM_ONLY, GmCampaign, Lang, Store
from hitcells.server.wire import Body, JsonBody, convert, documented, reply
from hitcells.table.finding.catalogue import Found, Source, find_creatures
from hitcells.table.finding.gear import Book, Gear, equipped, find_gear
from hitcells.table.making.shelf import OWN, on_hand, own_gear
from hitcells.table.sheets.stat_block import StatBlock, stat_block
from hitcells.text.language import Problem

router = APIRouter(prefix="/api", dependencies=[GM_ONLY])

_Typed = Annotated[str, Query(max_length=200, description="A name or a part of one, in either language.")]


class FoundCreatures(Struct):
    found: list[Found]
    problem: str | None  # Why the library could not be searched.


class FoundGear(Struct):
    found: list[Gear]


class OneCreature(Body):
    creature: dict[str, Any]  # As in a scenario file, shorthands included.


class Equipping(OneCreature):
    book: Book
    id: str
    spell_ability: Ability | None = None  # Its best if none.


def read_sheet(creature: dict[str, Any]) -> Sheet:
    (sheet,) = parse_sheets({"creature": {**creature, "count": None}}).values()
    return sheet


@router.get("/catalogue", **documented(FoundCreatures))
def catalogue(store: Store, language: Lang, q: _Typed = "", source: Source | None = None) -> Response:
    """Search the library, the ready heroes and the bestiary. The books are there even if the library is not."""
    try:
        shelves, fault = store.library.all(), None
    except Problem as problem:
        shelves, fault = [], problem.say(language)
    return reply(FoundCreatures(find_creatures(q, shelves, language, source), fault))


@router.get("/gear", **documented(FoundGear))
def gear(store: Store, language: Lang, q: _Typed = "") -> Response:
    return reply(FoundGear([*own_gear(q, on_hand(store.library), language), *find_gear(q, language)]))


@router.post("/gear", **documented(Sheet, body=Equipping))
def equip(store: Store, body: JsonBody) -> Response:
    """Answer with the creature as it would be with this weapon, magic item, spell or class feature."""
    given = convert(body, Equipping)
    if given.id.startswith(OWN) and (own := on_hand(store.library).get(key := given.id.removeprefix(OWN))):
        return reply(homebrew.given(read_sheet(given.creature), key, own, given.spell_ability))
    return reply(equipped(read_sheet(given.creature), given.book, given.id, given.spell_ability))


@router.post("/campaigns/{id}/stat-block", **documented(StatBlock, body=OneCreature))
def describe(campaign: GmCampaign, body: JsonBody, language: Lang) -> Response:
    """Put any creature into words, with the health that it would have under this campaign's rules."""
    return reply(stat_block(read_sheet(convert(body, OneCreature).creature), campaign.state.rules, language))
