"""Where a way may end. [board.move]"""

from hitcells.engine.model.board import Square
from hitcells.engine.rules.board.geometry import Body, sees
from hitcells.engine.rules.board.ground import Ground
from hitcells.engine.rules.board.lanes import LANES


class Goal:
    """The places in a box, from `low` to `high`, that are free and have the `target`, if any, in sight.

    A box of one square will do even if that is taken, as whoever is there may yet leave.
    """

    def __init__(self, ground: Ground, low: Square, high: Square, target: Body | None) -> None:
        self.ground, self.low, self.high, self.target = ground, low, high, target

    def wider(self, target: Body | None) -> "Goal":
        return Goal(self.ground, (self.low[0] - 1, self.low[1] - 1), (self.high[0] + 1, self.high[1] + 1), target)

    def holds(self, place: Square) -> bool:
        return self.low[0] <= place[0] <= self.high[0] and self.low[1] <= place[1] <= self.high[1]

    def will_do(self, place: Square) -> bool:
        """Of a place in the box that is no wall."""
        ground, target = self.ground, self.target
        if not ground.is_free(place):
            return self.low == self.high
        return target is None or sees(ground.board, place, ground.side, (target.x, target.y), target.side)

    def ends(self, lane: int, upright: bool, among: int) -> int:
        """Those of a lane's squares that will do."""
        axis = 1 if upright else 0
        found = 0
        for spot in range(max(0, self.low[axis]), min(self.high[axis] + 1, among.bit_length())):
            if among >> spot & 1 and self.will_do((lane, spot) if upright else (spot, lane)):
                found |= 1 << spot
        return found

    def has_room(self, columns: list[int]) -> bool:
        """Whether any of these squares will do."""
        top = max(0, self.low[1])
        box = (2 << self.high[1] - top) - 1 << top
        lanes = range(max(0, self.low[0]), min(self.high[0] + 1, LANES))
        return any(self.ends(x, True, columns[x] & box) for x in lanes)
