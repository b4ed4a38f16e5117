"""What the rules ask of the world: a d20, other dice, or a decision."""

from typing import Literal, Protocol

from msgspec import Struct

from hitcells.engine.model.dice import Dice, Rolled
from hitcells.engine.model.features import Moment
from hitcells.engine.model.names import Ability, Condition, Cover, CreatureId, Purpose, Skill

Reason = Literal[
    Condition, "effect", "help", "gm", "leg", "head", "long_range", "close_quarters", "careful", "magic_resistance",
    Cover,
]  # fmt: skip


class Cause(Struct, frozen=True, gc=False):
    """The feature behind something: an action or a power on `owner`'s sheet."""

    owner: CreatureId
    feature: str


Why = Reason | Cause

# The questions that are no one feature's. Any other has its feature's id for its purpose.
Occasion = Literal["push_on", "opportunity", "reaction", "ready", "legendary_resistance", "new_target"]

YES_OR_NO = ("yes", "no")


class Edge(Struct, frozen=True, omit_defaults=True, gc=False):
    """Everything that sways a d20, and why."""

    advantage: tuple[Why, ...] = ()
    disadvantage: tuple[Why, ...] = ()
    dice: tuple[Dice, ...] = ()  # Added to the roll, as Bless is.
    fails: bool = False  # Without a roll.
    causes: tuple[Why, ...] = ()  # Of each of `dice`, or of `fails`.

    @property
    def sway(self) -> int:
        """1 to keep the higher of two dice, -1 the lower, 0 to roll one."""
        return bool(self.advantage) - bool(self.disadvantage)


PLAIN = Edge()


class D20(Struct, frozen=True, omit_defaults=True, gc=False):
    """A rolled d20: `total` is `natural` + `bonus` + the totals of `extra`."""

    faces: tuple[int, ...]
    natural: int
    bonus: int
    total: int
    edge: Edge = PLAIN
    extra: tuple[Rolled, ...] = ()
    causes: tuple[Why, ...] = ()  # Of each of `extra`.
    replaced: tuple[tuple[int, Why], ...] = ()  # The faces that did not stand, and what set each aside.


class D20Question(Struct, frozen=True, tag="d20", gc=False):
    """Answered with one face, or with two if `sway` is not 0. One will do then too: the one that counts."""

    creature: CreatureId
    purpose: Purpose
    by_hand: bool
    sway: int
    bonus: int  # With any added dice, which are rolled first.
    dc: int | None  # Or the AC. None where the total itself matters.
    target: CreatureId | None = None
    action: str | None = None
    critical_on: int = 20
    # The faces that each begin a run which the rules cannot tell apart, 1 aside. None if every face may differ.
    cuts: tuple[int, ...] | None = None
    ability: Ability | None = None
    skill: Skill | None = None
    rerolls: int = 0  # If the lowest face is no higher than this, that die is asked for again.


class DiceQuestion(Struct, frozen=True, tag="dice", gc=False):
    """Answered with a face for each die, or with the total, bonus included."""

    creature: CreatureId
    purpose: Purpose
    by_hand: bool
    dice: Dice
    target: CreatureId | None = None
    action: str | None = None
    rerolls: int = 0  # Faces up to this one are rolled again, once. A bare total has that done already.
    most_rerolls: int | None = None  # Only so many of them are, the lowest.
    cause: Why | None = None  # Of dice that are added to another roll.


class Choice(Struct, frozen=True, tag="choice", gc=False):
    """Answered with one of `options`: "yes", "no" or a slot's level, but creatures' ids for a new target."""

    creature: CreatureId
    purpose: str  # An `Occasion`, or a feature's id.
    by_hand: bool
    options: tuple[str, ...]
    default: str  # What happens when nobody is there to ask.
    target: CreatureId | None = None
    action: str | None = None
    moment: Moment | None = None  # Of a feature's question.
    owner: CreatureId | None = None  # On whose sheet `action` is, if not on `creature`'s.
    total: int | None = None  # Of its own roll, which it may yet change.
    critical: bool = False  # Of the hit that it is about.
    in_aura: bool = False  # The moment is `target`'s, whom the feature reaches, and not its own.


Question = D20Question | DiceQuestion | Choice


class Unanswered(Exception):
    """Raised by a port to make the engine wait for a person."""

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.question = question


class Port(Protocol):
    """Where dice and decisions come from."""

    def d20(self, question: D20Question, /) -> tuple[int, ...]: ...

    def roll(self, question: DiceQuestion, /) -> Rolled: ...

    def choose(self, question: Choice, /) -> str: ...
