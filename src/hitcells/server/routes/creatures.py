"""A creature's sheet and its long lists, which are too large to send with every view."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Response
from msgspec.structs import replace

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.runner import open_scene
from hitcells.server.access import Caller, Lang, Visitor
from hitcells.server.wire import documented, reply
from hitcells.table.problems import NotFound
from hitcells.table.screens import viewer_at
from hitcells.table.sheets.stat_block import StatBlock, stat_block
from hitcells.table.views.board import known_scene
from hitcells.table.views.objections import Objections, objections
from hitcells.table.views.repertoire import FormOptions, Repertoire, form_options, repertoire
from hitcells.text.language import Phrase

router = APIRouter()


def _own(caller: Visitor, creature: str) -> Creature:
    campaign = caller.campaign
    found = (campaign.creatures_of(caller.seat) if caller.seat else campaign.state.creatures).get(creature)
    if found is None:
        raise _not_yours(creature)
    return found


def _not_yours(creature: str) -> NotFound:
    return NotFound(Phrase("You have no creature with the id {name}.", name=creature))


@router.get("/api/campaigns/{id}/repertoire", **documented(Repertoire))
async def repertoire_of(caller: Caller, actor: str, _: Lang) -> Response:
    """What each of a creature's actions is found by: its names, and the pool that it spends."""
    return reply(await caller.run(partial(repertoire, _own(caller, actor))))


@router.get("/api/campaigns/{id}/objections", **documented(Objections))
async def objections_to(caller: Caller, actor: str, language: Lang) -> Response:
    """Why each of a creature's actions would come to nothing, by target, as far as the caller may know."""
    head = caller.campaign.head
    viewer = viewer_at(caller.seat, language).at(head)
    if actor not in head.state.creatures or not viewer.owns(actor):
        raise _not_yours(actor)
    return reply(await caller.run(lambda: objections(known_scene(head.state, viewer), actor, viewer)))


@router.get("/api/campaigns/{id}/forms", **documented(FormOptions))
async def forms(
    caller: Caller, actor: str, use: str, language: Lang, slot: Annotated[int | None, Query(ge=1, le=9)] = None
) -> Response:
    """The monsters that an action lets one become or summon, when it is cast with this slot."""
    scene = open_scene(caller.campaign.state)
    return reply(await caller.run(partial(form_options, scene, _own(caller, actor), use, slot, language)))


@router.get("/api/campaigns/{id}/creatures/{creature:path}", **documented(Sheet, StatBlock))
async def sheet(caller: Caller, creature: str, language: Lang, in_words: bool = False) -> Response:
    """A seat gets only its own creatures' sheets, without the GM's notes. `in_words` gives a stat block."""
    state = caller.campaign.state
    found = _own(caller, creature)
    # A form and the house rules are to be read, and not edited.
    written = found.sheet if in_words else replace(found.own_sheet, house_rules={})
    shown = replace(written, notes="", hidden=False) if caller.seat else written
    return reply(await caller.run(partial(stat_block, shown, state.rules, language)) if in_words else shown)
