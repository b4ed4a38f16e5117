"""Everything that the rules know of a campaign."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from hitcells.engine.model.assigning import often_assigned
from hitcells.engine.model.board import Board, Zone
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.dice import Rolled
from hitcells.engine.model.events import Event
from hitcells.engine.model.homebrew import Homebrew
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.questions import Question
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.steps import Step, Trigger

# Declared rounds go "between", "declaring", "steps"; ordinary ones "between", "turns".
Phase = Literal["between", "declaring", "steps", "turns"]


class Answered(Struct, frozen=True, omit_defaults=True):
    """A question and its answer: `faces` for a d20, `rolled` for other dice, `choice` for a decision."""

    question: Question
    faces: tuple[int, ...] = ()
    rolled: Rolled | None = None
    choice: str = ""


class Waiting(Struct, frozen=True):
    """A command that stopped at a question. The first step of `agenda` runs again once it is answered."""

    agenda: tuple[Step, ...]
    question: Question
    answers: tuple[Answered, ...]  # What that step has been told so far, the program's rolls too.
    so_far: tuple[Event, ...]  # What it had led to. None of it has happened yet.
    number: int = 0  # Among its creature's questions. The table gives it, and it stays until the question is answered.

    @property
    def id(self) -> str:
        return f"{self.question.creature}/{self.number}"


@often_assigned
class State(Struct, omit_defaults=True, gc=False):
    rules: RuleSet
    creatures: dict[CreatureId, Creature] = {}  # In roster order.
    clock: int = 0  # Seconds.
    rain: bool = False
    frost: bool = False
    board: Board = Board()
    zones: tuple[Zone, ...] = ()  # Some may have ended.

    fighting: bool = False  # Rounds can be played outside a fight too.
    round: int = 1  # Of the whole campaign; between two rounds, the coming one.
    first_round: int = 1  # Of this fight.
    phase: Phase = "between"
    step: int = 0  # In "steps", the last one played; 0 when the round has just been locked.
    order: tuple[CreatureId, ...] = ()  # With ordinary turns.
    turn: int = 0  # In "turns", the index in `order` of the one whose turn it is.
    moment: int = 0  # Rises with whatever counts as one turn. [cells.death-two]
    casting: tuple[CreatureId, ...] = ()  # Those who start to concentrate in the step that is being played.
    at_once: bool = False  # The actions of a declared step are fixed, and being played.
    held_back: tuple[Trigger, ...] = ()  # Until they have been: what would end a ward in their midst.
    summoned: tuple[CreatureId, ...] = ()
    refreshing: tuple[CreatureId, ...] = ()  # Those who have spent something that is theirs once a turn. [turn.once]

    homebrew: dict[str, Homebrew] = {}  # The campaign's own features. Its house rules are on every sheet too.

    waiting: tuple[Waiting, ...] = ()

    def copy(self) -> "State":
        """Return a state that can be played on without changing this one."""
        return replace(self, creatures={name: replace(creature) for name, creature in self.creatures.items()})

    def sheets(self) -> dict[CreatureId, Sheet]:
        return {name: creature.sheet for name, creature in self.creatures.items()}

    @property
    def round_of_fight(self) -> int:
        return self.round - self.first_round + 1

    @property
    def is_at_rest(self) -> bool:
        """No fight is going on, and no round outside one."""
        return not self.fighting and self.phase == "between"

    @property
    def whose_turn(self) -> CreatureId | None:
        return self.order[self.turn] if self.phase == "turns" else None
