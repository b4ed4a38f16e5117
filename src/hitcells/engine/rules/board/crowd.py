"""Who is on which square, kept up as they move, so that a step costs the same in any crowd."""

from collections.abc import Iterator

from hitcells.engine.model.board import Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.rules.board.geometry import body_of
from hitcells.engine.rules.scene import Scene

_BLOCK = 8  # Squares each way: more than a body and any reach but a monster's longest.


class Crowd:
    """The dead take no room."""

    def __init__(self, scene: Scene) -> None:
        self.on: dict[Square, list[Creature]] = {}
        self._blocks: dict[Square, list[Creature]] = {}
        self._order = {name: number for number, name in enumerate(scene.creatures)}
        for creature in scene.living():
            for each in self._lists(creature):
                each.append(creature)

    def _lists(self, creature: Creature) -> Iterator[list[Creature]]:
        if body := body_of(creature):
            yield self._blocks.setdefault((body.x // _BLOCK, body.y // _BLOCK), [])
            yield from (self.on.setdefault(square, []) for square in body.squares)

    def move(self, creature: Creature, place: Square | None) -> None:
        for each in self._lists(creature):
            each[:] = [other for other in each if other is not creature]
        creature.place = place
        for each in self._lists(creature):
            each.append(creature)

    def suppose(self, creature: Creature, place: Square) -> None:
        """Count it there in place of where it is, and leave the creature itself as it is."""
        here = creature.place
        self.move(creature, place)
        creature.place = here

    def around(self, square: Square) -> list[Creature]:
        """Everyone whose place is within eight squares of it, and some more, in roster order."""
        x, y = square[0] // _BLOCK, square[1] // _BLOCK
        near = [c for i in (x - 1, x, x + 1) for j in (y - 1, y, y + 1) for c in self._blocks.get((i, j), ())]
        return sorted(near, key=lambda creature: self._order[creature.id])
