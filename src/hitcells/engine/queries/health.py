"""A creature's cells and marks."""

from typing import Literal, get_args

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.names import Condition, Injury
from hitcells.engine.rules.marking import switched_off
from hitcells.engine.rules.scene import Scene
from hitcells.engine.variants.health.cells import death_one_line


def cells_left(scene: Scene, creature: Creature) -> int | None:
    """None where there are no cells."""
    return scene.health.cells_left(creature) if scene.health.has_cells else None


def cell_contents(scene: Scene, creature: Creature) -> list[int]:
    """The HP in each cell, from the bottom one up. Empty where there are no cells."""
    die = creature.sheet.hit_die
    cells = range(creature.sheet.played.cells if scene.health.has_cells else 0)
    return [min(max(creature.hp - creature.above_cells - below * die, 0), die) for below in cells]


def bloodied_line(scene: Scene, creature: Creature) -> int:
    """The HP at which it has lost its last life cell. 0 where it cannot be Bloodied. [cells.bloodied]"""
    can_be = scene.health.has_cells and not creature.sheet.life_cells_only
    return death_one_line(creature) * creature.sheet.hit_die if can_be else 0


def is_bloodied(scene: Scene, creature: Creature) -> bool:
    return scene.health.is_bloodied(creature)


def marks_in_play(scene: Scene) -> list[Literal[Condition, Injury]]:
    """The conditions and injuries that mean something under these rules."""
    return [mark for mark in (*get_args(Condition), *get_args(Injury)) if not switched_off(scene, mark)]
