"""A creature's sheet, which is too large to send with every view."""

from functools import partial

from fastapi import APIRouter, Response
from msgspec.structs import replace

from hitcells.engine.model.sheet import Sheet
from hitcells.server.access import Caller, Lang
from hitcells.server.wire import documented, reply
from hitcells.table.preparing.stat_block import StatBlock, stat_block
from hitcells.table.problems import NotFound
from hitcells.text.language import Phrase

router = APIRouter()


@router.get("/api/campaigns/{id}/creatures/{creature:path}", **documented(Sheet, StatBlock))
async def sheet(caller: Caller, creature: str, language: Lang, in_words: bool = False) -> Response:
    """A seat gets only its own creatures' sheets, without the GM's notes. `in_words` gives a stat block."""
    state = caller.campaign.state
    found = (caller.campaign.creatures_of(caller.seat) if caller.seat else state.creatures).get(creature)
    if found is None:
        raise NotFound(Phrase("You have no creature with the id {name}.", name=creature))
    # A form and the house rules are to be read, and not edited.
    written = found.sheet if in_words else replace(found.own_sheet, house_rules={})
    shown = replace(written, notes="", hidden=False) if caller.seat else written
    return reply(await caller.run(partial(stat_block, shown, state.rules, language)) if in_words else shown)
