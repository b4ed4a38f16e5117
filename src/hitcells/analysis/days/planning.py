"""From a file's `day`, or from stages that are set up already, to the plan that is played."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from hitcells.analysis.bots.thrift import ToCome
from hitcells.analysis.days.playing import Leg, Plan
from hitcells.analysis.monsters import kind_of, unnumbered
from hitcells.analysis.setup import ROUND_LIMIT, Setup, between_fights, known, party_of, set_the_scene, set_up
from hitcells.engine.model.commands import Remove
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.state import State
from hitcells.engine.runner import execute
from hitcells.ports import SeededPort
from hitcells.scenario import Fault, Faults, Scenario
from hitcells.scenario.day import Meeting
from hitcells.text import terms
from hitcells.text.language import Bilingual, Joined, Phrase, Problem
from hitcells.text.measures import duration
from hitcells.text.names import Names
from hitcells.text.refusals import explain_refusal

_MOST_KINDS_NAMED = 3


class Itinerary(NamedTuple):
    """A plan, with the words for it."""

    plan: Plan
    titles: tuple[Phrase, ...]  # Of its stages.
    left_out: tuple[str, ...] = ()  # A file's creatures that are in none of them.


def party_alone(state: State, side: str) -> State:
    """The living of that side, between fights."""
    calm = between_fights(state, None, None)
    leaving = [name for name, each in calm.creatures.items() if each.sheet.side != side or each.status == "dead"]
    if len(leaving) == len(calm.creatures):
        raise Problem(Phrase("A day needs a party. Add the heroes first."))
    return _without(calm, leaving)


def lay_out(party: State, legs: Sequence[Leg], titles: Sequence[Phrase | None]) -> Itinerary:
    """Tell each stage what is still to come. One with no title is named for what it is."""
    dawn = party.copy()
    for creature in dawn.creatures.values():
        creature.place = None
    told, to_come = [], ToCome()
    for leg in reversed(legs):
        told.append(replace(leg, to_come=to_come, setup=leg.setup and replace(leg.setup, to_come=to_come)))
        long, short = to_come.before_long_rest, to_come.before_short_rest
        earlier = {"fight": ToCome(long + 1, short + 1), "short": ToCome(long, 0), "long": ToCome()}
        to_come = earlier.get(leg.kind, to_come)
    plan = Plan(dawn, party_of(dawn.sheets().values()), tuple(reversed(told)))
    return Itinerary(plan, tuple(title or _title(leg, dawn) for leg, title in zip(legs, titles, strict=True)))


def plan_day(scenario: Scenario, round_limit: int = ROUND_LIMIT) -> Itinerary:
    """Its steps before any fight are played once, as for a simulation."""
    if not scenario.day:
        raise Problem(Phrase("This scenario has no day. List its fights and rests under “day:”."))
    side = party_of(scenario.creatures.values())
    scene = set_the_scene(scenario)[0]
    party = party_alone(scene, side)
    others = [name for name, each in scene.creatures.items() if each.sheet.side != side]
    meetings = [stage.fight for stage in scenario.day if stage.fight]
    sheets = [scene.sheets(), *(meeting.creatures for meeting in meetings)]
    sides = list(dict.fromkeys(sheet.side for each in sheets for sheet in each.values()))
    names = [*sides, *(name for each in sheets for name in each)]
    scenario = replace(
        scenario,
        tactics={known(name, sides): tactics for name, tactics in scenario.tactics.items()},
        surprised=tuple(known(name, names) for name in scenario.surprised),
    )

    legs, faults = [], []
    for stage in scenario.day:
        try:
            setup = _set_up(scenario, stage.fight, others, round_limit) if stage.fight else None
            legs.append(Leg("fight" if setup else stage.rest or "wait", setup, stage.wait or 0))
        except Problem as problem:
            faults.append(Fault(stage.place, problem.phrase))
    if faults:
        raise Faults(faults)
    titles = [_own_title(stage.fight) if stage.fight else None for stage in scenario.day]
    left_out = others if all(meeting.creatures for meeting in meetings) else []
    return lay_out(party, legs, titles)._replace(left_out=tuple(left_out))


def _set_up(scenario: Scenario, meeting: Meeting, others: Sequence[str], round_limit: int) -> Setup:
    """The file's own enemies leave only after its steps, which may name them. Its settings are the defaults."""
    leaving = others if meeting.creatures else ()
    sheets = {
        name: replace(sheet, place=None) if meeting.board or name in leaving else sheet
        for name, sheet in scenario.creatures.items()
    }
    sheets |= meeting.creatures
    sheets |= {name: replace(sheets[name], place=place) for name, place in meeting.places.items()}
    try:
        state = set_the_scene(replace(scenario, creatures=sheets, board=meeting.board or scenario.board))[0]
    except Refused as refused:
        raise Problem(explain_refusal(refused.refusal, Names(sheets))) from None
    state = _without(state, leaving)
    sides = list(dict.fromkeys(each.sheet.side for each in state.creatures.values()))
    usual = [name for name in scenario.surprised if name in sides or name in state.creatures]
    tactics = {name: each for name, each in scenario.tactics.items() if name in sides}
    return set_up(
        state,
        tactics=tactics | {known(name, sides): each for name, each in meeting.tactics.items()},
        distance=scenario.distance if meeting.distance is None and not meeting.board else meeting.distance,
        surprised=usual if meeting.surprised is None else meeting.surprised,
        round_limit=round_limit,
    )


def _without(state: State, names: Sequence[str]) -> State:
    return execute(state, Remove(tuple(names)), SeededPort(0)).state if names else state


def _own_title(meeting: Meeting) -> Phrase | None:
    title = meeting.title or meeting.title_ru
    return Bilingual(title, meeting.title_ru) if title else None


def _title(leg: Leg, dawn: State) -> Phrase:
    if leg.setup is None:
        return halt_name(leg)
    foes = {name: sheet for name, sheet in leg.setup.state.sheets().items() if name not in dawn.creatures}
    kinds = _kinds(foes)
    named = [Joined((name, f"×{count}" if count > 1 else None), " ") for name, count in kinds]
    return Joined((*named[:_MOST_KINDS_NAMED], "…" if len(named) > _MOST_KINDS_NAMED else None))


def halt_name(leg: Leg) -> Phrase:
    if leg.kind == "wait":
        return Phrase("Waiting: {time}", time=duration(leg.seconds))
    return terms.RESTS["short"] if leg.kind == "short" else Phrase("A night's rest")


def _kinds(sheets: Mapping[str, Sheet]) -> list[tuple[Phrase, int]]:
    """Copies differ only in their numbers."""
    plain = {name: unnumbered(name, sheet) for name, sheet in sheets.items()}
    names = Counter((sheet.name or kind_of(name), sheet.name_ru) for name, sheet in plain.items())
    return [(Bilingual(*name), count) for name, count in names.items()]
