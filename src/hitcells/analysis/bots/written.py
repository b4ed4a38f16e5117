"""What the bots ask of a written action."""

from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.lowering.actions import lower_action
from hitcells.engine.model.names import DamageType
from hitcells.engine.model.sheet import Action


def is_attack(action: Action) -> bool:
    return lower_action("", action).attack is not None


def is_hostile(action: Action) -> bool:
    return "harmful" in lower_action("", action).tags


def normal_range(action: Action) -> int | None:
    return lower_action("", action).span.normal


def longest_range(action: Action) -> int | None:
    return lower_action("", action).span.longest


def _steps(action: Action, slot: int | None) -> int:
    return queries.upcast_steps(lower_action("", action), slot)


def attack_count(action: Action, slot: int | None) -> int:
    return action.count + (action.upcast.count * _steps(action, slot) if action.upcast else 0)


def most_targets(action: Action, slot: int | None) -> int | None:
    more = action.upcast.targets * _steps(action, slot) if action.upcast else 0
    return action.max_targets and action.max_targets + more


def upcast_dice(action: Action, dice: Dice, more: Dice | None, slot: int | None) -> Dice:
    return dice if more is None else dice.plus(more, _steps(action, slot))


def own_dice(action: Action, slot: int | None) -> list[tuple[Dice, DamageType | None]]:
    more = action.upcast.damage if action.upcast else None
    own = [(upcast_dice(action, action.damage, more, slot), action.type)] if action.damage else []
    return own + [(extra.damage, extra.type) for extra in action.extra]


def is_charmed_by(creature: Creature, other: Creature) -> bool:
    return any(on.effect.condition == "charmed" and on.source == other.id for on in creature.effects)
