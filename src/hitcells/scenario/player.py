"""Playing a scenario, step by step."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from hitcells.engine.model.events import Event
from hitcells.engine.model.questions import Port
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.state import State
from hitcells.engine.runner import execute, open_scene
from hitcells.ports import SeededPort
from hitcells.scenario.faults import Fault, Faults
from hitcells.scenario.model import CheckResult, CreatureResult, Scenario, ScenarioStep
from hitcells.scenario.results import check_result, creature_result, public_events, unmet
from hitcells.scenario.script import ScriptedPort
from hitcells.text.language import Language, Phrase
from hitcells.text.names import Names
from hitcells.text.refusals import explain_refusal


@dataclass(frozen=True)
class Played:
    """A step that has been played. If it was refused, `state` is `before`."""

    step: ScenarioStep
    before: State
    state: State
    events: tuple[Event, ...]
    refusal: Phrase | None

    @cached_property
    def names(self) -> Names:
        return Names.throughout(self.before, self.events, self.state)

    @cached_property
    def creatures(self) -> dict[str, CreatureResult]:
        return creature_results(self.state)

    @property
    def check(self) -> CheckResult | None:
        return check_result(self.events)

    def told(self, language: Language) -> list[dict[str, str | None]]:
        return public_events(self.events, self.names, language)

    @cached_property
    def failures(self) -> list[Fault]:
        """Where the result is not what the step expects."""
        step = self.step
        failures = list(unmet(step.expect, self.creatures, self.check)) if step.expect else []
        if self.refusal and not step.expect_refusal:
            failures.insert(0, Fault(step.place, Phrase("Refused: {why}", why=self.refusal)))
        if step.expect_refusal and not self.refusal:
            failures.insert(0, Fault(step.place, Phrase("This was expected to be refused, and was not.")))
        return failures


def creature_results(state: State) -> dict[str, CreatureResult]:
    scene = open_scene(state)
    return {creature.id: creature_result(scene, creature) for creature in state.creatures.values()}


def play_scenario(scenario: Scenario, *, seed: int | None = None, strict: bool = False) -> Iterator[Played]:
    state = scenario.opening()
    dice = None if strict else SeededPort(seed)
    for step in scenario.steps:
        played = play_step(state, step, dice)
        state = played.state
        yield played


def play_step(state: State, step: ScenarioStep, dice: Port | None) -> Played:
    """Play a step, with `dice` for the rolls that it does not give. With none, it must give exactly those needed."""
    port = ScriptedPort(step, dice)
    try:
        outcome = execute(state, step.command, port)
    except Refused as refused:
        played = Played(step, state, state, (), explain_refusal(refused.refusal, Names.of(state)))
    else:
        played = Played(step, state, outcome.state, tuple(outcome.events), None)
    if dice is None and (faults := ([] if played.refusal else port.missing()) + port.left_over()):
        raise Faults(faults)
    return played
