"""What screens and bots may ask of a scene. Nothing here rolls a die or changes anything."""

from typing import Literal, NamedTuple, get_args

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, BasicAction
from hitcells.engine.model.names import Condition, Injury, PotionKind
from hitcells.engine.model.refusal import LapseReason
from hitcells.engine.model.sheet import Action
from hitcells.engine.rules.actions import is_hostile
from hitcells.engine.rules.aiming import ADJACENT, is_attack, longest_range, normal_range
from hitcells.engine.rules.conditions import (
    armour_class,
    can_act,
    can_react,
    conditions,
    exposure,
    has,
    has_any,
    in_peril,
    max_hp,
    speed,
)
from hitcells.engine.rules.damage import defend
from hitcells.engine.rules.declaring import as_last_round
from hitcells.engine.rules.downtime import hit_dice_to_spend
from hitcells.engine.rules.firearms import is_dwarf, lessons_in_a_row, proficient_with_firearms
from hitcells.engine.rules.healing import needs_first_aid
from hitcells.engine.rules.impact import own_dice
from hitcells.engine.rules.legality import (
    action_hindrance,
    attack_count,
    hindrance,
    is_charmed_by,
    most_targets,
    needs_push,
)
from hitcells.engine.rules.marking import handle, switched_off
from hitcells.engine.rules.resources import (
    cost_of,
    counted_as,
    most_uses,
    pick_slot,
    slots_left,
    sustained,
    upcast_dice,
    usable_slots,
    uses_left,
)
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.turn import BURNS_AFTER
from hitcells.engine.rules.weather import FREEZES_IN, SOAKS_IN
from hitcells.engine.variants.health.cells import death_cells, death_one_line, death_two_line
from hitcells.engine.variants.initiative.declared import MOVEMENT, step_of, step_of_act, steps_ahead

__all__ = [
    "ADJACENT",
    "BURNS_AFTER",
    "FREEZES_IN",
    "MOVEMENT",
    "SOAKS_IN",
    "Option",
    "Scene",
    "action_hindrance",
    "armour_class",
    "as_last_round",
    "attack_count",
    "can_act",
    "can_declare",
    "can_react",
    "cell_contents",
    "cells_left",
    "conditions",
    "cost_of",
    "counted_as",
    "death_cells",
    "death_one_line",
    "death_two_line",
    "defend",
    "exposure",
    "handle",
    "has",
    "has_any",
    "hindrance",
    "hit_dice_to_spend",
    "in_peril",
    "is_attack",
    "is_bloodied",
    "is_charmed_by",
    "is_dwarf",
    "is_hostile",
    "lessons_in_a_row",
    "longest_range",
    "marks_in_play",
    "max_hp",
    "most_targets",
    "most_uses",
    "needs_first_aid",
    "needs_push",
    "normal_range",
    "options",
    "own_dice",
    "pick_slot",
    "proficient_with_firearms",
    "slots_left",
    "speed",
    "step_of",
    "steps_ahead",
    "sustained",
    "upcast_dice",
    "uses_left",
]  # fmt: skip

AimsAt = Literal["enemy", "ally", "self", "anyone"]

_BASIC_AIMS: dict[BasicAction, AimsAt] = {
    "dodge": "self", "dash": "self", "disengage": "self", "hide": "self", "escape": "self", "simple": "self",
    "extinguish": "ally", "medicine": "ally", "kit": "ally", "potion": "ally",
    "help": "anyone", "cast": "anyone", "other": "anyone",
}  # fmt: skip


class Option(NamedTuple):
    """Something that a creature could declare. `act` lacks only its targets."""

    act: Act
    action: Action | None  # None for a basic action.
    step: int
    aims_at: AimsAt
    most_targets: int | None  # With its lowest slot; None for any number.
    hindrance: LapseReason | None  # Why it would lapse if taken now.
    needs_push: bool
    uses_left: int | None
    slots: tuple[int, ...]  # That it could be cast with.


def options(scene: Scene, creature: Creature) -> list[Option]:
    """The sheet's actions, riders among them, and then the basic ones."""
    acts = [Act(use=name) for name in creature.sheet.actions]
    for basic in get_args(BasicAction):
        if basic == "escape" and not has(creature, "grappled"):
            continue
        kinds = get_args(PotionKind) if basic == "potion" else (None,)
        acts += [Act(do=basic, kind=kind) for kind in kinds]
    return [_option(scene, creature, act) for act in acts]


def _option(scene: Scene, creature: Creature, act: Act) -> Option:
    step, why_not = step_of_act(creature, act), hindrance(creature, act)
    push = needs_push(scene, creature, act)
    if act.use is None:
        left = creature.kit_uses if act.do == "kit" else None
        if act.kind is not None and creature.potions is not None:
            left = creature.potions.get(act.kind, 0)
        slots = tuple(usable_slots(creature, 1)) if act.do == "cast" else ()
        most = None if act.do in ("cast", "other") else 1
        return Option(act, None, step, _BASIC_AIMS[act.do or "other"], most, why_not, push, left, slots)

    action = creature.sheet.actions[act.use]
    slots = tuple(usable_slots(creature, action.slot)) if action.slot else ()
    most = most_targets(creature, action, slots[0] if slots else None)
    return Option(act, action, step, _aims_at(action), most, why_not, push, uses_left(creature, act.use), slots)


def _aims_at(action: Action) -> AimsAt:
    if action.self_only:
        return "self"
    if is_hostile(action) or any(effect.mark_damage for effect in action.effects):
        return "enemy"
    if action.heal or action.pool or action.temp_hp or action.stabilises or action.regenerates or action.cures:
        return "ally"
    return "self" if action.effects and all(effect.on_self for effect in action.effects) else "anyone"


def can_declare(scene: Scene, creature: Creature) -> bool:
    return scene.state.phase != "steps" and creature.status == "up" and not creature.surprised


def cells_left(scene: Scene, creature: Creature) -> int | None:
    """None where there are no cells."""
    return scene.health.cells_left(creature) if scene.health.has_cells else None


def cell_contents(scene: Scene, creature: Creature) -> list[int]:
    """The HP in each cell, from the bottom one up. Empty where there are no cells."""
    die = creature.sheet.hit_die
    cells = range(creature.sheet.cells if scene.health.has_cells else 0)
    return [min(max(creature.hp - below * die, 0), die) for below in cells]


def is_bloodied(scene: Scene, creature: Creature) -> bool:
    return scene.health.is_bloodied(creature)


def marks_in_play(scene: Scene) -> list[Literal[Condition, Injury]]:
    """The conditions and injuries that mean something under these rules."""
    return [mark for mark in (*get_args(Condition), *get_args(Injury)) if not switched_off(scene, mark)]
