"""The board as one creature finds it, for a bot that weighs where to go and where to aim."""

from collections.abc import Iterable

from hitcells.engine.model.board import Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.rules import space
from hitcells.engine.rules.board.areas import FROM_THE_ACTOR, area
from hitcells.engine.rules.board.geometry import Body, body_of, feet, in_sight
from hitcells.engine.rules.board.ground import Ground
from hitcells.engine.rules.board.walking import ground_for
from hitcells.engine.rules.board.ways import afforded, way_to, way_toward, within
from hitcells.engine.rules.board.zones import hazards
from hitcells.engine.rules.scene import Scene

__all__ = [
    "FROM_THE_ACTOR", "Body", "Ground", "afforded", "area", "body_of", "feet", "hazards", "in_sight", "way_to",
    "way_toward", "within",
]  # fmt: skip


def ground_with(scene: Scene, mover: Creature, bound: Iterable[tuple[Creature, Square]]) -> Ground:
    """With those who are `bound` for some place standing there already."""
    crowd = space.crowd(scene).copy()
    for creature, place in bound:
        crowd.suppose(creature, place)
    return ground_for(scene, crowd, mover)
