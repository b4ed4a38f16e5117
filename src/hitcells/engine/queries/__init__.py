"""What screens and bots may ask of a scene. Nothing here rolls a die or changes anything."""

from hitcells.engine.model.names import ADJACENT, INCAPACITATING
from hitcells.engine.queries.fight import Reminder, can_declare, is_awaited, outcome, provoked_by, reminders, up_next
from hitcells.engine.queries.health import bloodied_line, cell_contents, cells_left, is_bloodied, marks_in_play
from hitcells.engine.queries.legal import Option, aim_at, check_economy, objection_to, options, toggles
from hitcells.engine.rules.attack import attack_bonus
from hitcells.engine.rules.conditions import (
    EXPOSING,
    armour_class,
    can_act,
    can_react,
    can_see,
    conditions,
    exposing_injuries,
    exposure,
    has,
    has_any,
    in_peril,
    max_hp,
    speed,
)
from hitcells.engine.rules.damage import defend
from hitcells.engine.rules.declaring import as_last_round, repetition
from hitcells.engine.rules.downtime import hit_dice_to_spend
from hitcells.engine.rules.fight import is_aid, is_rescue, unplayed
from hitcells.engine.rules.firearms import is_dwarf, lessons_in_a_row, proficient_with_firearms
from hitcells.engine.rules.forms import FORM, MOST_CELLS, book_cells, is_monster, own_body
from hitcells.engine.rules.healing import needs_first_aid
from hitcells.engine.rules.legality import (
    Obstacle,
    activity_of,
    attack_count,
    check_declaration,
    form_choices,
    hindrance,
    most_targets,
    needs_push,
)
from hitcells.engine.rules.marking import handle
from hitcells.engine.rules.outline import MOVEMENT, is_wind_up
from hitcells.engine.rules.resources import (
    cost_of,
    counted_as,
    is_pool,
    pick_slot,
    slots_left,
    supply_of,
    sustained,
    upcast_steps,
    uses_left,
)
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Situation
from hitcells.engine.rules.space import engaged
from hitcells.engine.rules.turn import BURNS_AFTER
from hitcells.engine.rules.weather import FREEZES_IN, SOAKS_IN
from hitcells.engine.variants.health.cells import death_cells, death_one_line, death_two_line
from hitcells.engine.variants.initiative.declared import next_step, step_of, steps_ahead

__all__ = [
    "ADJACENT",
    "BURNS_AFTER",
    "EXPOSING",
    "FORM",
    "FREEZES_IN",
    "INCAPACITATING",
    "MOST_CELLS",
    "MOVEMENT",
    "SOAKS_IN",
    "Obstacle",
    "Option",
    "Reminder",
    "Scene",
    "Situation",
    "activity_of",
    "aim_at",
    "armour_class",
    "as_last_round",
    "attack_bonus",
    "attack_count",
    "bloodied_line",
    "book_cells",
    "can_act",
    "can_declare",
    "can_react",
    "can_see",
    "cell_contents",
    "cells_left",
    "check_declaration",
    "check_economy",
    "conditions",
    "cost_of",
    "counted_as",
    "death_cells",
    "death_one_line",
    "death_two_line",
    "defend",
    "engaged",
    "exposing_injuries",
    "exposure",
    "form_choices",
    "handle",
    "has",
    "has_any",
    "hindrance",
    "hit_dice_to_spend",
    "in_peril",
    "is_aid",
    "is_awaited",
    "is_bloodied",
    "is_dwarf",
    "is_monster",
    "is_pool",
    "is_rescue",
    "is_wind_up",
    "lessons_in_a_row",
    "marks_in_play",
    "max_hp",
    "most_targets",
    "needs_first_aid",
    "needs_push",
    "next_step",
    "objection_to",
    "options",
    "outcome",
    "own_body",
    "pick_slot",
    "proficient_with_firearms",
    "provoked_by",
    "reminders",
    "repetition",
    "slots_left",
    "speed",
    "step_of",
    "steps_ahead",
    "supply_of",
    "sustained",
    "toggles",
    "unplayed",
    "up_next",
    "upcast_steps",
    "uses_left",
]  # fmt: skip
