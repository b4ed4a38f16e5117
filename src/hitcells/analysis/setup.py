"""A fight to be simulated: who, under which rules, and how it starts."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from hitcells.analysis.bots.thrift import ToCome
from hitcells.engine.model.commands import (
    AgendaCommand,
    ChangeRules,
    ChangeWeather,
    Declare,
    EndFight,
    Next,
    PlayRound,
    Rest,
    StartFight,
    Wait,
)
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import PARTY, Sheet
from hitcells.engine.model.state import State
from hitcells.engine.queries import FREEZES_IN, SOAKS_IN
from hitcells.engine.runner import open_scene, play
from hitcells.ports import SeededPort
from hitcells.scenario import Scenario, ScenarioStep, play_step
from hitcells.scenario.staging import Tactic, Weather
from hitcells.text.language import Phrase, Problem
from hitcells.text.names import Names
from hitcells.text.refusals import explain_refusal
from hitcells.text.search import fold

ROUND_LIMIT = 100
MOST_ROUNDS = 1000
MOST_FEET = 10_000
LAST_FIGHT = ToCome()
_OF_A_FIGHT = (PlayRound, Next, Declare)

# How foes may play, from the mildest to the worst.
TEMPERS: dict[str, tuple[Tactic, ...]] = {
    "careless": ("careless",),
    "sensible": ("default",),
    "ruthless": ("ruthless",),
}


class Setup(Struct, frozen=True):
    """Made by `set_up`, which checks it."""

    state: State  # Between fights. Never changed.
    tactics: dict[str, tuple[Tactic, ...]]  # Of every side, in roster order.
    distance: int | None  # Between the first side and the others. None on a board, or if everyone is in reach.
    surprised: tuple[CreatureId, ...]
    weather: Weather
    round_limit: int
    to_come: ToCome = LAST_FIGHT


def set_up(
    state: State,
    *,
    rules: RuleSet | None = None,
    tactics: Mapping[str, Iterable[Tactic]] | None = None,
    distance: int | None = None,
    surprised: Iterable[str] = (),
    weather: Weather | None = None,
    round_limit: int = ROUND_LIMIT,
    to_come: ToCome = LAST_FIGHT,
) -> Setup:
    """Take the creatures as they stand in `state`. `surprised` names sides or creatures."""
    sheets = (sheet for each in state.creatures.values() for sheet in (each.sheet, each.own_sheet))
    sides = list(dict.fromkeys(sheet.side for sheet in sheets))  # The dominated go back to their own.
    if len(sides) < 2:
        raise Problem(Phrase("A fight needs two sides. Give the enemies a side of their own, such as “side: foes”."))
    if distance is not None and not 0 <= distance <= MOST_FEET:
        raise Problem(Phrase("The distance must be from 0 to {most} ft.", most=MOST_FEET))
    if not 1 <= round_limit <= MOST_ROUNDS:
        raise Problem(Phrase("The round limit must be from 1 to {most}.", most=MOST_ROUNDS))

    chosen = {known(side, sides): tuple(dict.fromkeys(names)) for side, names in (tactics or {}).items()}
    named = {known(name, [*sides, *state.creatures]) for name in surprised}
    caught = tuple(name for name, each in state.creatures.items() if name in named or each.sheet.side in named)
    start = between_fights(state, rules, weather)
    # A stated distance outranks the board. With no enemy on it, a place would only put friends out of reach.
    if distance is not None or len({each.sheet.side for each in start.creatures.values() if each.place}) < 2:
        for creature in start.creatures.values():
            creature.place = None
    by_side: dict[str, tuple[Tactic, ...]] = {side: chosen.get(side) or ("default",) for side in sides}
    return Setup(start, by_side, distance, caught, Weather(start.rain, start.frost), round_limit, to_come)


def stage(scenario: Scenario, round_limit: int = ROUND_LIMIT) -> Setup:
    """Set up a scenario's fight. Its steps before the fight are played once, and those of the fight are not."""
    state, surprised = set_the_scene(scenario)
    if scenario.day and len({each.sheet.side for each in state.creatures.values()}) < 2:
        raise Problem(Phrase("This scenario's fights are all in its day. Play that with “hitcells day”."))
    return set_up(
        state,
        tactics=scenario.tactics,
        distance=scenario.distance,
        surprised=scenario.surprised or surprised,
        round_limit=round_limit,
    )


def set_the_scene(scenario: Scenario) -> tuple[State, tuple[CreatureId, ...]]:
    """The state in which its fight starts, and whom the `fight` step surprises. Its `weather` outranks the steps'."""
    state, dice = scenario.opening(), SeededPort(0)
    skipped = (ChangeRules,) if scenario.weather is None else (ChangeRules, ChangeWeather)
    before = steps_before_the_fight(scenario)
    for step in [
        *map(ScenarioStep, _spell_of(scenario.weather)),
        *(step for step in before if not isinstance(step.command, skipped)),
    ]:
        state = play_step(state, step, dice).state
    first = scenario.steps[len(before)].command if len(before) < len(scenario.steps) else None
    return state, first.surprised if isinstance(first, StartFight) else ()


def steps_before_the_fight(scenario: Scenario) -> list[ScenarioStep]:
    return list(takewhile(lambda step: not isinstance(step.command, (StartFight, *_OF_A_FIGHT)), scenario.steps))


def later_fights(scenario: Scenario) -> int:
    """How many fights it holds besides the one that is simulated: in its later steps, and in its day."""
    fights, fighting = 0, False
    for step in scenario.steps:
        if isinstance(step.command, StartFight) or (isinstance(step.command, _OF_A_FIGHT) and not fighting):
            fights, fighting = fights + 1, True
        elif isinstance(step.command, EndFight | Rest):
            fighting = False
    meetings = [each.fight for each in scenario.day if each.fight]
    is_among_them = any(not meeting.creatures for meeting in meetings)
    return max(0, fights - 1) + len(meetings) - is_among_them


def _spell_of(weather: Weather | None) -> list[AgendaCommand]:
    if weather is None:
        return []
    return [ChangeWeather(weather.rain, weather.frost), Wait(max(SOAKS_IN * weather.rain, FREEZES_IN * weather.frost))]


def party_of(sheets: Iterable[Sheet]) -> str:
    """The heroes' side: `party`, or else the first."""
    sides = [sheet.side for sheet in sheets]
    return PARTY if PARTY in sides or not sides else sides[0]


def known(name: str, names: list[str]) -> str:
    if name in names:
        return name
    folded = {fold(each): each for each in names}
    if fold(name) in folded:
        return folded[fold(name)]
    likely = get_close_matches(name, names, n=3) or names[:6]
    raise Problem(
        Phrase("There is no “{name}” in this fight. Did you mean {likely}?", name=name, likely=", ".join(likely))
    )


def between_fights(state: State, rules: RuleSet | None, weather: Weather | None) -> State:
    """A copy with no fight going on, no question waiting, and nobody hidden from the bots."""
    scene = open_scene(replace(state, waiting=()).copy(), SeededPort(0))
    for creature in scene.creatures.values():
        creature.sheet = replace(creature.sheet, hidden=False)
    try:
        play(scene, EndFight())
        if rules is not None and rules != state.rules:
            play(scene, ChangeRules(rules))
        for command in _spell_of(weather):
            play(scene, command)
    except Refused as refused:
        raise Problem(explain_refusal(refused.refusal, Names.of(state))) from None
    return scene.state
