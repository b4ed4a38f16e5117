"""Distance and sight between squares. [board.distance, board.sight]"""

from typing import NamedTuple

from hitcells.engine.model.board import FOOTPRINTS, SQUARE_FEET, Board, Square
from hitcells.engine.model.creature import Creature


class Body(NamedTuple):
    """The squares that something takes: `side` of them each way, from its place."""

    x: int
    y: int
    side: int = 1

    @property
    def squares(self) -> list[Square]:
        return [(self.x + across, self.y + down) for across in range(self.side) for down in range(self.side)]

    def at(self, place: Square) -> "Body":
        return Body(*place, self.side)

    def nearest(self, square: Square) -> Square:
        last = self.side - 1
        return min(max(square[0], self.x), self.x + last), min(max(square[1], self.y), self.y + last)


def body_of(creature: Creature) -> Body | None:
    return None if creature.place is None else Body(*creature.place, FOOTPRINTS[creature.sheet.size])


def gap(first: Body, second: Body) -> int:
    """In squares, between the nearest of theirs: 1 for neighbours, and 0 if they overlap."""
    across = max(first.x - second.x - second.side, second.x - first.x - first.side)
    down = max(first.y - second.y - second.side, second.y - first.y - first.side)
    return max(across + 1, down + 1, 0)


def feet(first: Body, second: Body) -> int:
    return gap(first, second) * SQUARE_FEET


def in_sight(board: Board, first: Body, second: Body) -> bool:
    solid = board.solid
    return not solid or any(is_clear(solid, start, end) for start in first.squares for end in second.squares)


def is_clear(solid: frozenset[Square], start: Square, end: Square) -> bool:
    """Whether the line between their centres crosses no wall. It may graze a corner, but not slip between two."""
    (x, y), across, down = start, abs(end[0] - start[0]), abs(end[1] - start[1])
    step_x, step_y = sign(end[0] - x), sign(end[1] - y)
    gone_x = gone_y = 0
    while (x, y) != end:
        # Which edge of this square the line meets first.
        lead = (1 + 2 * gone_x) * down - (1 + 2 * gone_y) * across
        if lead == 0 and (x + step_x, y) in solid and (x, y + step_y) in solid:
            return False
        if lead <= 0:
            x, gone_x = x + step_x, gone_x + 1
        if lead >= 0:
            y, gone_y = y + step_y, gone_y + 1
        if (x, y) in solid:
            return False
    return True


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


def straight(start: Square, end: Square) -> list[Square]:
    """The steps that keep closest to the line between them."""
    across, down = end[0] - start[0], end[1] - start[1]
    count = max(abs(across), abs(down))

    def along(length: int, step: int) -> int:
        return sign(length) * ((2 * abs(length) * step + count) // (2 * count))

    return [(start[0] + along(across, step), start[1] + along(down, step)) for step in range(1, count + 1)]


def fits(board: Board, body: Body) -> bool:
    last = body.side - 1
    on_it = board.has((body.x, body.y)) and board.has((body.x + last, body.y + last))
    return on_it and board.solid.isdisjoint(body.squares)
