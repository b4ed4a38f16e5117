"""An effect that is on a creature now, and when it ends."""

from typing import Literal

from msgspec import Struct

from hitcells.engine.model.features import Effect
from hitcells.engine.model.names import CreatureId, Mark
from hitcells.engine.model.when import Tag

USUAL_DC = 10  # Where an effect names none.

# What an effect keeps of the tags of its origin.
LASTING_TAGS: frozenset[Tag] = frozenset({
    "spell", "cantrip", "magical", "sleep", "disease", "curse", "turn_undead", "shapechange", "poison",
    "abjuration", "conjuration", "divination", "enchantment", "evocation", "illusion", "necromancy", "transmutation",
})  # fmt: skip

EndsAt = Literal["round_end", "step_three", "clock", "turn_start", "turn_end"]


class End(Struct, frozen=True, gc=False):
    """When an effect ends: at `number` on the round counter, the clock, or the count of `creature`'s turns.

    On the clock, `creature` is the one in whose turn it began, and so in whose turn its time is up.
    """

    at: EndsAt
    number: int
    creature: CreatureId | None = None


class Ongoing(Struct, frozen=True, omit_defaults=True):
    """It is known by its `source` and its origin, `action`."""

    effect: Effect
    ends: End | None = None
    cause: Literal["surprised", "cell_save", "gm", "help", "ready"] | None = None
    source: CreatureId | None = None
    action: str | None = None  # The source's action or power that made it.
    concentration: bool = False  # It ends when the source stops concentrating.
    slot: int | None = None  # That it was cast with; the spell's own level if it took no slot.
    sapped: int = 0  # Maximum HP.
    round: int = 0  # The round in which it started.
    dc: int | None = None  # Of its origin, for the saves that name none.
    above: int = 0  # How many times its origin was upcast.
    tags: tuple[Tag, ...] = ()  # Of its origin, so that a spell's later saves are against magic too.
    part_of: str | None = None  # The `Effect.handle` of the effect from the same origin that it ends with.
    times: int = 1  # Of one that stacks.
    since: int = 0  # On the clock, if it has a "daily" rule.
    dealt: int = 0  # Toward `Effect.most_damage`.
    mark: Mark | None = None  # It only holds the GM's terms for one of these, which goes when it ends.

    @property
    def difficulty(self) -> int:
        return next((dc for dc in (self.effect.dc, self.dc) if dc is not None), USUAL_DC)

    def is_called(self, name: str) -> bool:
        names = (self.effect.condition, self.effect.key, self.action, "sapped" if self.sapped else None)
        return name in names or name in self.tags
