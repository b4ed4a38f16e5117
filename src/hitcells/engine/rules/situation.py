"""What a rule's `when` is tested against, and what its `do` is done with."""

from msgspec import Struct, field

from hitcells.engine.model.assigning import often_assigned
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.dice import Rolled
from hitcells.engine.model.effects import Ongoing
from hitcells.engine.model.events import Damaged
from hitcells.engine.model.index import Held
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.played import Tags
from hitcells.engine.model.questions import Cause, Why
from hitcells.engine.model.when import Tag

NO_TAGS: Tags = frozenset()


def tagged(*tags: Tag) -> Tags:
    return frozenset(tags)


@often_assigned
class Situation(Struct, gc=False):
    """As `me` sees it, whose rules are looked up."""

    me: Creature
    other: Creature | None = None
    tags: Tags = NO_TAGS
    action: str = ""  # The id of the action or the power that it is about.
    named: tuple[str, ...] = ()  # The riders and extras of its declaration.
    distance: int | None = None  # If an action states it.
    level: int | None = None  # Of the spell.
    amount: int = 0  # Of the damage.

    def turned(self) -> "Situation":
        """As the other sees it."""
        assert self.other is not None
        return Situation(self.other, self.me, self.tags, self.action, (), self.distance, self.level, self.amount)


@often_assigned
class Verdict(Struct, gc=False):
    """What the rules of a "would" moment have made of it."""

    prevented: bool = False
    reroll: bool = False
    halves: bool = False
    delays: bool = False
    ac: int = 0
    reduced: int = 0
    added: tuple[Rolled, ...] = ()
    advantage: tuple[Why, ...] = ()
    disadvantage: tuple[Why, ...] = ()
    causes: tuple[Why, ...] = ()
    decoy: tuple[int, Ongoing] | None = None  # The AC of the double that is attacked instead, and its effect.


@often_assigned
class Doing(Struct, gc=False):
    """An action, or a rule that has been set off, while its nodes are carried out."""

    situation: Situation
    actor: Creature  # Who decides, pays and rolls.
    source: CreatureId | None  # On whose sheet `feature` is. None for the GM's own effect.
    feature: str
    tags: Tags  # Of the feature; those of the situation are of what set it off.
    dc: int
    slot: int | None = None
    above: int = 0  # How many times it is upcast.
    concentration: bool = False
    act: Act | None = None  # Of an action.
    held: Held | None = None  # Of a rule.
    verdict: Verdict | None = None
    chance: int | None = None  # The last roll of a `Chance`.
    dealt: dict[CreatureId, Damaged] = field(default_factory=dict)

    @property
    def cause(self) -> Cause:
        return Cause(self.source or self.actor.id, self.feature)

    @property
    def why(self) -> Why:
        return self.cause if self.feature else "effect"


def why(held: Held, bearer: Creature) -> Why | None:
    """What the log calls a rule. None for a line at the top of a stat block."""
    if held.reason is not None:
        return held.reason
    if held.feature:
        return Cause(held.owner or bearer.id, held.feature)
    if held.ongoing is None:
        return None
    return held.ongoing.effect.condition or ("help" if held.ongoing.cause == "help" else "effect")
