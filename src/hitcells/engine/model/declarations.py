"""What a creature says it will do."""

from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import astuple

from hitcells.engine.model.board import Square
from hitcells.engine.model.names import (
    ActionId,
    BasicAction,
    Cover,
    CreatureId,
    FeatureId,
    Feet,
    Label,
    MonsterId,
    Positive,
    PotionKind,
    SlotLevel,
    Wound,
)

if TYPE_CHECKING:
    from hitcells.engine.model.outline import Outline


class Act(Struct, frozen=True, omit_defaults=True, dict=True, cache_hash=True):
    """One action: `use` names one of the sheet, `do` a basic one."""

    use: ActionId | None = None
    do: BasicAction | None = None
    kind: PotionKind | None = None
    target: CreatureId | None = None  # Itself if there is neither this nor `targets`.
    targets: tuple[CreatureId, ...] = ()  # Several attacks go round them in turn.
    distance: Feet | None = None  # The action's own if none; else 5 ft for melee, and 30 for the rest.
    target_lost: bool = False
    maim: Wound | None = None
    slot: SlotLevel | None = None  # The lowest that is left if none.
    amount: Positive | None = None  # Out of a pool of healing; what the target lacks if none.
    riders: tuple[FeatureId, ...] = ()
    advantage: bool = False  # The GM's word, for what the engine cannot see.
    disadvantage: bool = False
    ready: bool = False  # Held until its target (any enemy, if it names none) moves, or until the `act` command.
    note: Label = ""
    extras: tuple[FeatureId, ...] = ()  # Free actions and toggles that go with it. [turn.extras]
    cover: Cover | None = None  # Of its targets.
    at: Square | None = None  # Where an area, a teleport or a summons is aimed.
    form: MonsterId | None = None  # That it becomes or summons.
    count: Positive | None = None  # Of the summoned; as many as may be if none.

    @cached_property
    def named(self) -> tuple[CreatureId, ...]:
        return self.targets or (() if self.target is None else (self.target,))

    def alone(self, push: bool | None) -> "Declaration":
        """A declaration of nothing else. It is the same one each time, and so keeps its outlines."""
        if push not in self._declarations:
            self._declarations[push] = Declaration(*astuple(self), push=push)
        return self._declarations[push]

    @cached_property
    def _declarations(self) -> "dict[bool | None, Declaration]":
        return {}


class Move(Struct, frozen=True, omit_defaults=True, kw_only=True):
    provokes: tuple[CreatureId, ...] = ()
    stand: bool = False
    # On the board, one of these.
    to: Square | None = None
    toward: CreatureId | None = None
    away: CreatureId | None = None


class Declaration(Act, frozen=True, kw_only=True):
    push: bool | None = None  # If none, a Bloodied creature is asked when its step comes.
    bonus: Act | None = None
    move: Move | None = None
    move_first: bool = False
    second: Act | None = None  # One more action, which a feature allows. It follows the others.

    @property
    def is_empty(self) -> bool:
        return not (self.use or self.do or self.extras or self.bonus or self.second or self.move or self.move_first)

    @cached_property
    def main(self) -> Act:
        """Its own action as a plain `Act`, which is what a step can store."""
        return Act(*astuple(self)[:_ACT_FIELDS])

    @cached_property
    def outlines(self) -> "dict[CreatureId, Outline]":
        """For those who have declared it. `rules/outline.py` draws them, and knows when one is stale."""
        return {}


_ACT_FIELDS = len(Act.__struct_fields__)


def without_action(declaration: Declaration) -> Declaration:
    """Its bonus action and its movement."""
    return Declaration(
        push=declaration.push, bonus=declaration.bonus, move=declaration.move, move_first=declaration.move_first
    )
