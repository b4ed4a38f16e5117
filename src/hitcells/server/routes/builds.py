"""Characters' builds and their next levels. None of it changes anything: the `edit` command does."""

from typing import Any

from fastapi import APIRouter, Response
from msgspec import field

from hitcells.engine.model.sheet import Sheet
from hitcells.server.access import GM_ONLY, GmCampaign, Lang
from hitcells.server.routes.catalogue import OneCreature, read_sheet
from hitcells.server.wire import Body, JsonBody, Name, convert, documented, reply
from hitcells.table.problems import NotFound
from hitcells.table.sheets.builds import BuildBook, build_book, with_build
from hitcells.table.sheets.promotion import Promotion, promotion
from hitcells.text.language import Phrase

router = APIRouter(prefix="/api", dependencies=[GM_ONLY])


class Rebuilding(OneCreature):
    build: dict[str, Any]  # A whole one, as a sheet holds it.
    reset: list[str] = []  # The overrides to give up, such as "ac" or "actions.longsword".


class Levelling(Body):
    target: Name
    class_id: Name | None = field(name="class", default=None)  # The last of its own if none.
    chosen: dict[Name, list[Name]] = {}


@router.get("/builds", **documented(BuildBook))
def book_of_builds(language: Lang) -> Response:
    """The classes, races, armour and all else that a build is made of."""
    return reply(build_book(language))


@router.post("/builds", **documented(Sheet, body=Rebuilding))
def rebuild(body: JsonBody) -> Response:
    """Answer with the creature as it would be with this build. It keeps its overrides."""
    given = convert(body, Rebuilding)
    build = read_sheet({"build": given.build}).build
    assert build is not None
    return reply(with_build(read_sheet(given.creature), build, given.reset))


@router.post("/campaigns/{id}/level-up", **documented(Promotion, body=Levelling))
def level_up(campaign: GmCampaign, body: JsonBody, language: Lang) -> Response:
    """Tell what one more level would ask and change, and give the sheet that it would lead to."""
    given, state = convert(body, Levelling), campaign.state
    if given.target not in state.creatures:
        raise NotFound(Phrase("You have no creature with the id {name}.", name=given.target))
    sheet = state.creatures[given.target].own_sheet
    return reply(promotion(sheet, given.class_id, given.chosen, state.rules, language))
