"""Prepared encounters side by side, each against the party as it stands, and with the same dice."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Response
from msgspec import Meta, Struct

from hitcells.analysis.report import Report
from hitcells.analysis.setup import Setup
from hitcells.analysis.simulation import check_run, simulate
from hitcells.analysis.workers import Workers
from hitcells.engine.model.sheet import PARTY
from hitcells.server.access import GmCampaign, Lang
from hitcells.server.apart import events_apart
from hitcells.server.wire import Body, JsonBody, convert, documented
from hitcells.table.forecasts.fights import as_prepared
from hitcells.text.language import Language, Problem
from hitcells.text.names import Names

MOST_COMPARED = 6

router = APIRouter(prefix="/api/campaigns/{id}")


class Comparison(Body):
    encounters: Annotated[tuple[int, ...], Meta(min_length=1, max_length=MOST_COMPARED)]
    fights: int = 500
    seed: int = 0


class Compared(Struct):
    names: dict[str, str]  # Of the heroes.
    reports: list[Report]  # One for each encounter, of the fights so far.
    problem: str | None = None  # Why it has stopped short.


@router.post("/compare", **documented(Compared, body=Comparison, media="text/event-stream"))
def compare(campaign: GmCampaign, body: JsonBody, language: Lang) -> Response:
    """Send ever sharper reports until all the fights are played. Closing the connection cancels it."""
    given, state = convert(body, Comparison), campaign.state
    check_run(given.fights, given.seed)
    setups = [as_prepared(state, campaign.encounter(number)) for number in given.encounters]
    names = Names.of(state)
    heroes = {key: names.creature(key).say(language) for key in state.creatures if _is_hero(key, setups)}
    return events_apart(partial(_reports, setups, heroes, given, language))


def _is_hero(key: str, setups: list[Setup]) -> bool:
    return all(key in each.state.creatures and each.state.creatures[key].sheet.side == PARTY for each in setups)


def _reports(
    setups: list[Setup], heroes: dict[str, str], given: Comparison, language: Language, workers: Workers
) -> Iterator[Compared]:
    reports: list[Report] = []
    try:
        for reports in simulate(setups, given.fights, given.seed, workers, with_range=True):
            yield Compared(heroes, reports)
    except Problem as problem:
        yield Compared(heroes, reports, problem.say(language))
