"""Days that the GM lines up of encounters and rests, and what they would leave of the party."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Response
from msgspec import Meta, Struct

from hitcells.analysis.days.planning import Itinerary
from hitcells.analysis.days.report import DayReport
from hitcells.analysis.days.simulation import check_days, simulate_days
from hitcells.analysis.setup import TEMPERS
from hitcells.analysis.workers import Workers
from hitcells.engine import queries
from hitcells.engine.model.state import State
from hitcells.engine.runner import open_scene
from hitcells.scenario.day import MAX_STAGES
from hitcells.scenario.staging import Tactic
from hitcells.server.access import GmCampaign, Lang
from hitcells.server.apart import events_apart
from hitcells.server.wire import Body, Done, JsonBody, Name, convert, documented, reply
from hitcells.table.forecasts.days import itinerary
from hitcells.table.storage.records import DayStage, PlannedDay
from hitcells.text.language import Language, Phrase, Problem
from hitcells.text.names import Names

router = APIRouter(prefix="/api/campaigns/{id}")


class NewDay(Body):
    name: Name
    stages: Annotated[tuple[DayStage, ...], Meta(max_length=MAX_STAGES)] = ()


class ChangedDay(NewDay):
    was: dict[str, Any] | None = None  # As it was read. If it has been changed since, it is left as it is.


class DayList(Struct):
    days: list[PlannedDay]


class DaySimulation(Body):
    stages: Annotated[tuple[DayStage, ...], Meta(min_length=1, max_length=MAX_STAGES)]
    party: tuple[Tactic, ...] = ()
    foes: Literal["careless", "sensible", "ruthless"] = "sensible"
    days: int = 500
    seed: int = 0


class Wayfarer(Struct):
    """One of the party, and what it has when it is whole."""

    name: str
    hp: int
    cells: int  # 0 with plain hit points.
    death_cells: int


class DayForecast(Struct):
    heroes: dict[str, Wayfarer]
    report: DayReport | None = None  # Of the days so far.
    problem: str | None = None  # Why it has stopped short.


@router.get("/days", **documented(DayList))
def list_days(campaign: GmCampaign) -> Response:
    return reply(DayList(campaign.days()))


@router.post("/days", **documented(PlannedDay, body=NewDay))
def plan_day(campaign: GmCampaign, body: JsonBody) -> Response:
    given = convert(body, NewDay)
    return reply(campaign.plan_day(given.name, _checked(given.stages)))


@router.put("/days/{number}", **documented(PlannedDay, body=ChangedDay))
def replace_day(campaign: GmCampaign, number: int, body: JsonBody) -> Response:
    given = convert(body, ChangedDay)
    return reply(campaign.change_day(PlannedDay(number, given.name, _checked(given.stages)), given.was))


@router.delete("/days/{number}", **documented(Done))
def remove_day(campaign: GmCampaign, number: int) -> Response:
    campaign.remove_day(number)
    return reply(Done())


@router.post("/simulate-day", **documented(DayForecast, body=DaySimulation, media="text/event-stream"))
def day_simulation(campaign: GmCampaign, body: JsonBody, language: Lang) -> Response:
    """Send ever sharper forecasts until all the days are played. Closing the connection cancels it."""
    given = convert(body, DaySimulation)
    check_days(given.days, given.seed)
    tactics = {"party": given.party, "foes": TEMPERS[given.foes]}
    planned = itinerary(campaign.state, _checked(given.stages), campaign.encounters(), tactics)
    return events_apart(partial(_forecasts, planned, given, language))


def _checked(stages: tuple[DayStage, ...]) -> tuple[DayStage, ...]:
    for number, stage in enumerate(stages, 1):
        if (stage.encounter, stage.rest, stage.wait).count(None) != 2:
            raise Problem(Phrase("Stage {n} must have one of “encounter”, “rest” and “wait”.", n=number))
    return stages


def _wayfarer(dawn: State, key: str, language: Language) -> Wayfarer:
    scene, hero = open_scene(dawn), dawn.creatures[key]
    cells = len(queries.cell_contents(scene, hero))
    name = Names.of(dawn).creature(key).say(language)
    return Wayfarer(name, queries.max_hp(scene, hero), cells, queries.death_cells(hero.sheet) if cells else 0)


def _forecasts(planned: Itinerary, given: DaySimulation, language: Language, workers: Workers) -> Iterator[Struct]:
    heroes = {key: _wayfarer(planned.plan.dawn, key, language) for key in planned.plan.heroes}
    report = None
    try:
        for report in simulate_days(planned, given.days, given.seed, workers, language):
            yield DayForecast(heroes, report)
    except Problem as problem:
        yield DayForecast(heroes, report, problem.say(language))
