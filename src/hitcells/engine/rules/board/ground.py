"""The board as one mover finds it. [board.move]"""

from hitcells.engine.model.board import FOOTPRINTS, ROW, SQUARE_FEET, Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.rules.board.crowd import Crowd, block
from hitcells.engine.rules.board.lanes import Lanes, lanes_of, touching, widened
from hitcells.engine.rules.lookup import applying
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Situation

SMOOTH: frozenset[int] = frozenset()


class Ground:
    """Unless it is `all_seeing`, a hidden creature is not there: it shapes no way, and only cuts one short."""

    def __init__(
        self, scene: Scene, crowd: Crowd, mover: Creature, rough: frozenset[int], pace: int, all_seeing: bool
    ) -> None:
        self.board = scene.state.board
        self.side = FOOTPRINTS[mover.sheet.size]  # Of its body.
        self.pace = pace  # The feet that a square takes.
        self._scene, self._mover, self._rough, self._all_seeing = scene, mover, rough, all_seeing
        self._crowd = crowd
        self._on, self._closed, self._body = crowd.on, self.board.closed(self.side), block(self.side)

    def cost(self, start: Square, end: Square) -> int:
        """The feet that one step takes, or 0 if it cannot be made."""
        return self.step(start[1] * ROW + start[0], end[1] * ROW + end[0])

    def is_free(self, place: Square) -> bool:
        return self.is_vacant(place[1] * ROW + place[0])

    def step(self, start: int, end: int) -> int:
        """As `cost`, between cells."""
        closed = self._closed
        if closed[end]:
            return 0
        if self.side > 1:
            return self._long_step(end)
        across = (end & 255) - (start & 255)
        if closed[start + across] and closed[end - across]:
            return 0  # Between two walls that meet at a corner.
        if end in self._on and self._is_barred(end):
            return 0
        return self.pace + SQUARE_FEET if end in self._rough else self.pace

    def _long_step(self, end: int) -> int:
        feet = self.pace
        for offset in self._body:
            if end + offset in self._on and self._is_barred(end + offset):
                return 0
            if end + offset in self._rough:
                feet = self.pace + SQUARE_FEET
        return feet

    def lanes(self, upright: bool) -> Lanes:
        return lanes_of(self._closed, self.side, upright)

    def rough(self, upright: bool) -> list[int]:
        """By lane, the places that cost more. It is shared, and not to be changed."""
        return touching(self._rough, self.side, upright)

    def barred(self, upright: bool) -> list[int]:
        """By lane, the places from which enemies keep it."""
        mover = self._mover
        if self._all_seeing or "no barring" in self._scene.bears[mover.id]:
            return touching(frozenset([cell for cell in self._on if self._is_barred(cell)]), self.side, upright).copy()
        return widened(self._crowd.enemies_of(mover.sheet.side, upright), self.side)

    def has_room(self, cell: int) -> bool:
        """Whether it could stand there, which may be any way off the board."""
        return 0 <= cell < len(self._closed) and not self._closed[cell] and self.is_vacant(cell)

    def is_vacant(self, cell: int) -> bool:
        for offset in self._body:
            if cell + offset in self._on:
                for other in self._on[cell + offset]:
                    if self._counts(other):
                        return False
        return True

    def _counts(self, other: Creature) -> bool:
        """It may be passed, and not stopped on."""
        mover = self._mover
        if other is mover:
            return False
        return (
            self._all_seeing or not other.sheet.hidden or (mover.sheet.hidden and other.sheet.side == mover.sheet.side)
        )

    def _is_barred(self, cell: int) -> bool:
        mover, scene = self._mover, self._scene
        for other in self._on[cell]:
            if other.sheet.side == mover.sheet.side or other.status != "up" or not self._counts(other):
                continue
            if "no barring" not in scene.bears[mover.id] or not applying(scene, "no barring", Situation(mover, other)):
                return True
        return False
