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
    place = creature.place
    return None if place is None else Body(place[0], place[1], FOOTPRINTS[creature.sheet.size])


def apart(first: Square, first_side: int, second: Square, second_side: int) -> int:
    """In squares, between the nearest of two bodies': 1 for neighbours, and 0 if they overlap."""
    across, down = first[0] - second[0], first[1] - second[1]
    across = across - second_side if across > 0 else -across - first_side
    down = down - second_side if down > 0 else -down - first_side
    most = across if across > down else down
    return most + 1 if most >= 0 else 0


def gap(first: Body, second: Body) -> int:
    return apart((first.x, first.y), first.side, (second.x, second.y), second.side)


def feet(first: Body, second: Body) -> int:
    return gap(first, second) * SQUARE_FEET


def in_sight(board: Board, first: Body, second: Body) -> bool:
    return sees(board, (first.x, first.y), first.side, (second.x, second.y), second.side)


def sees(board: Board, first: Square, first_side: int, second: Square, second_side: int) -> bool:
    solid = board.solid
    if not solid or is_clear(solid, first, second):
        return True
    if first_side == second_side == 1:
        return False
    ends = Body(second[0], second[1], second_side).squares
    return any(is_clear(solid, start, end) for start in Body(first[0], first[1], first_side).squares for end in ends)


def is_clear(solid: frozenset[Square], start: Square, end: Square) -> bool:
    """Whether the line between their centres crosses no wall. It may graze a corner, but not slip between two."""
    x, y = start
    step_x, across = (1, end[0] - x) if end[0] > x else (-1, x - end[0])
    step_y, down = (1, end[1] - y) if end[1] > y else (-1, y - end[1])
    lead = down - across  # Which edge of this square the line meets first.
    while x != end[0] or y != end[1]:
        if lead < 0:
            x, lead = x + step_x, lead + 2 * down
        elif lead > 0:
            y, lead = y + step_y, lead - 2 * across
        elif (x + step_x, y) in solid and (x, y + step_y) in solid:
            return False
        else:
            x, y, lead = x + step_x, y + step_y, 2 * (down - across)
        if (x, y) in solid:
            return False
    return True


def sign(number: int) -> int:
    return 1 if number > 0 else -1 if number < 0 else 0


def share(length: int, gone: int, count: int) -> int:
    """How much of a length, to the nearest square, goes with so many steps of `count`."""
    if gone <= 0 or gone >= count:
        return length if gone > 0 else 0
    part = (2 * abs(length) * gone + count) // (2 * count)
    return part if length > 0 else -part


def straight(start: Square, end: Square) -> list[Square]:
    """The steps that keep closest to the line between them."""
    across, down = end[0] - start[0], end[1] - start[1]
    count = max(abs(across), abs(down))
    return [(start[0] + share(across, at, count), start[1] + share(down, at, count)) for at in range(1, count + 1)]


def fits(board: Board, body: Body) -> bool:
    last = body.side - 1
    on_it = board.has((body.x, body.y)) and board.has((body.x + last, body.y + last))
    return on_it and board.solid.isdisjoint(body.squares)
