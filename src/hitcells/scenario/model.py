"""A scenario, its steps, and what a step's result holds."""

from typing import Any

from msgspec import Struct

from hitcells.engine.model.board import Board, Square
from hitcells.engine.model.commands import Command
from hitcells.engine.model.homebrew import Homebrew
from hitcells.engine.model.names import Condition, CreatureId, Feet, Injury, Label, Purpose, Status
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.state import State
from hitcells.engine.runner import new_state
from hitcells.scenario.day import Stage
from hitcells.scenario.faults import Place
from hitcells.scenario.staging import Tactic, Weather
from hitcells.text.language import Bilingual, Phrase


class CreatureResult(Struct, frozen=True):
    """A creature as it is after a step."""

    status: Status
    hp: int
    max_hp: int
    temp_hp: int
    cells: int | None  # Left; none with plain hit points.
    successes: int
    failures: int
    death_dc: int
    exhaustion: int
    hit_dice: int
    kit_uses: int
    speed: int
    firearms: bool  # Proficient with them.
    conditions: tuple[Condition, ...]
    injuries: tuple[Injury, ...]
    form: str | None = None  # The monster that it has become.
    place: Square | None = None


class CheckResult(Struct, frozen=True):
    """An ability check's total, and whether onlookers saw it being made."""

    total: int
    noticed: bool


class Expectation(Struct, frozen=True):
    """A value for a field of a creature's result or the check's, or conditions for `has` or `lacks`."""

    creature: CreatureId | None  # None for the check.
    field: str
    value: Any
    place: Place


class ScenarioStep(Struct, frozen=True):
    command: Command
    rolls: dict[tuple[CreatureId, Purpose], tuple[int, ...]] = {}
    choices: dict[tuple[CreatureId, str], tuple[str, ...]] = {}
    expect: tuple[Expectation, ...] = ()
    expect_refusal: bool = False
    place: Place = Place()


class Scenario(Struct, frozen=True, kw_only=True):
    """A field added here is read from files by its type, after the creatures."""

    title: Label = ""
    title_ru: Label = ""
    rules: RuleSet
    creatures: dict[CreatureId, Sheet]
    board: Board = Board()
    steps: tuple[ScenarioStep, ...] = ()
    homebrew: dict[str, Homebrew] = {}

    # For the simulator.
    tactics: dict[Label, tuple[Tactic, ...]] = {}  # By side.
    distance: Feet | None = None
    surprised: tuple[Label, ...] = ()  # Sides or creatures.
    weather: Weather | None = None
    day: tuple[Stage, ...] = ()

    @property
    def heading(self) -> Phrase:
        """Its title in the reader's language, or else in the other. It may be empty."""
        return Bilingual(self.title or self.title_ru, self.title_ru)

    def opening(self) -> State:
        """The state before its first step."""
        return new_state(self.rules, self.creatures, self.board, self.homebrew)
