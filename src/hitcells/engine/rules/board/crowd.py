"""Who is on which square, kept up as they move, so that a step costs the same in any crowd."""

from hitcells.engine.model.board import SQUARE_FEET, Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.rules.board.geometry import Body, body_of
from hitcells.engine.rules.scene import Scene

_MOST_REACH = 40  # Squares, so that an absurd reach cannot make every step slow.


class Crowd:
    """The dead take no room."""

    def __init__(self, scene: Scene) -> None:
        self.on: dict[Square, list[Creature]] = {}
        self._order = {name: number for number, name in enumerate(scene.creatures)}
        self._reach = 1
        for creature in scene.living():
            if body := body_of(creature):
                self._put(creature, body)
                self._reach = min(max(self._reach, creature.sheet.played.melee_reach // SQUARE_FEET), _MOST_REACH)

    def _put(self, creature: Creature, body: Body) -> None:
        for square in body.squares:
            self.on.setdefault(square, []).append(creature)

    def move(self, creature: Creature, place: Square | None) -> None:
        for square in body.squares if (body := body_of(creature)) else ():
            if others := [other for other in self.on.pop(square, ()) if other is not creature]:
                self.on[square] = others
        creature.place = place
        if body := body_of(creature):
            self._put(creature, body)

    def suppose(self, creature: Creature, place: Square) -> None:
        """Count it there in place of where it is, and leave the creature itself as it is."""
        here = creature.place
        self.move(creature, place)
        creature.place = here

    def around(self, body: Body) -> list[Creature]:
        """Everyone whose blows might reach it, in roster order."""
        near = Body(body.x - self._reach, body.y - self._reach, body.side + 2 * self._reach)
        found = {creature.id: creature for square in self.on.keys() & near.squares for creature in self.on[square]}
        return [found[name] for name in sorted(found, key=self._order.__getitem__)]
