"""How deadly a fight would be, and what the bots would do in it. Nothing here changes the campaign."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct
from starlette.concurrency import run_in_threadpool

from hitcells.analysis.report import Report
from hitcells.analysis.setup import Setup, set_up
from hitcells.analysis.simulation import check_run, simulate
from hitcells.analysis.words import TACTICS
from hitcells.analysis.workers import Workers
from hitcells.scenario import parse_rules
from hitcells.scenario.staging import Tactic, Weather
from hitcells.server.access import GM_ONLY, GmCampaign, Lang
from hitcells.server.apart import events_apart, work_apart
from hitcells.server.wire import Body, JsonBody, convert, documented, reply
from hitcells.table.campaign import Campaign
from hitcells.table.forecasts.fights import ToldFight, line_up, own_surprise, tell_fight
from hitcells.table.proposals import Counsel, Proposals, in_words
from hitcells.text.language import Language, Problem
from hitcells.text.names import Names

MOST_RULE_SETS = 6

router = APIRouter(prefix="/api", dependencies=[GM_ONLY])

_Rules = str | dict[str, Any] | None  # As in a scenario file; the campaign's if none.


class _Staging(Body):
    encounter: int | None = None  # If none, the creatures now at the table.
    tactics: dict[str, tuple[Tactic, ...]] = msgspec.field(default_factory=dict)  # By side.
    distance: int | None = None  # Everyone is in reach if none.
    surprised: tuple[str, ...] | None = None  # Sides or creatures. The encounter's own, or the table's, if none.
    weather: Weather | None = None  # The campaign's if none.
    seed: int = 0


class Simulation(_Staging):
    rules: Annotated[tuple[_Rules, ...], Meta(min_length=1, max_length=MOST_RULE_SETS)] = (None,)
    fights: int = 1000
    range: bool = False  # Play careless and ruthless foes too.


class OneFight(_Staging):
    rules: _Rules = None
    fight: int = 1


class Forecast(Struct):
    reports: list[Report]  # One for each rule set, of the fights so far.
    names: dict[str, str]
    unused: dict[str, list[str]]  # By creature, the names of the actions that its bot never takes.
    problem: str | None = None  # Why it has stopped short.


class TacticView(Struct):
    id: Tactic
    title: str
    text: str


class TacticList(Struct):
    tactics: list[TacticView]


@router.get("/tactics", **documented(TacticList))
def tactics(language: Lang) -> Response:
    return reply(
        TacticList(
            [TacticView(key, each.title.say(language), each.text.say(language)) for key, each in TACTICS.items()]
        )
    )


@router.post("/campaigns/{id}/simulate", **documented(Forecast, body=Simulation, media="text/event-stream"))
def simulation(campaign: GmCampaign, body: JsonBody, language: Lang) -> Response:
    """Send ever sharper forecasts until all the fights are played. Closing the connection cancels it."""
    given = convert(body, Simulation)
    check_run(given.fights, given.seed)
    setups = [_setup(campaign, given, rules) for rules in given.rules]
    return events_apart(partial(_forecasts, setups, given, language))


@router.post("/campaigns/{id}/replay", **documented(ToldFight, body=OneFight))
async def one_fight(request: Request, campaign: GmCampaign, body: JsonBody, language: Lang) -> Response:
    """Tell one fight of a simulation. It is the same fight for as long as the campaign has not changed."""
    given = convert(body, OneFight)
    setup = await run_in_threadpool(_setup, campaign, given, given.rules)
    return reply(await work_apart(request, partial(tell_fight, setup, given.seed, given.fight, language)))


@router.post("/campaigns/{id}/proposals", **documented(Proposals, body=Counsel))
def proposals(campaign: GmCampaign, body: JsonBody, language: Lang) -> Response:
    """What the bots would declare for the monsters that have yet to. The `propose` command declares it."""
    return reply(in_words(campaign.state, convert(body, Counsel), language))


def _setup(campaign: Campaign, given: _Staging, rules: _Rules) -> Setup:
    encounter = None if given.encounter is None else campaign.encounter(given.encounter)
    return set_up(
        line_up(campaign.state, encounter),
        rules=None if rules is None else parse_rules(rules),
        tactics=given.tactics,
        distance=given.distance,
        surprised=own_surprise(campaign.state, encounter) if given.surprised is None else given.surprised,
        weather=given.weather,
    )


def _forecasts(setups: list[Setup], given: Simulation, language: Language, workers: Workers) -> Iterator[Forecast]:
    names = Names.of(setups[0].state)
    forecast = Forecast([], {name: names.creature(name).say(language) for name in setups[0].state.creatures}, {})
    try:
        for reports in simulate(setups, given.fights, given.seed, workers, given.range):
            forecast.reports = reports
            forecast.unused = {
                name: [names.action(name, action).say(language) for action in actions]
                for name, actions in reports[0].unused.items()
            }
            yield forecast
    except Problem as problem:
        forecast.problem = problem.say(language)
        yield forecast
