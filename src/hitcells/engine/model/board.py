"""The board: squares of 5 ft, some of them walls or rough ground."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from hitcells.engine.model.names import CreatureId, Label, Size

SQUARE_FEET = 5
LONGEST_SIDE = 200
ROW = 256  # Where speed matters a square is a cell, `y * ROW + x`, and so `cell & 255, cell >> 8`.

Coordinate = Annotated[int, Meta(ge=0, le=LONGEST_SIDE - 1, extra={"reads": "square"})]
Square = tuple[Coordinate, Coordinate]
Side = Annotated[int, Meta(ge=1, le=LONGEST_SIDE)]

# A "front" is a cube that starts from the actor, and "around" a sphere with the actor at its centre and not in it.
Shape = Literal["sphere", "cube", "front", "cone", "line", "around", "wall"]

# When an area that stays works on a creature. What it puts on one who is "inside" ends as that one leaves.
Catch = Literal["appearing", "entering", "each_step", "turn_start", "turn_end", "inside"]

FOOTPRINTS: dict[Size, int] = {"tiny": 1, "small": 1, "medium": 1, "large": 2, "huge": 3, "gargantuan": 4}


class Board(Struct, frozen=True, omit_defaults=True, kw_only=True, dict=True):
    walls: tuple[Square, ...] = ()
    rough: tuple[Square, ...] = ()
    width: Side = LONGEST_SIDE
    height: Side = LONGEST_SIDE
    picture: Label = ""  # The name by which a table keeps the one under the squares.

    @cached_property
    def solid(self) -> frozenset[Square]:
        return frozenset(self.walls)

    @cached_property
    def hard_going(self) -> frozenset[int]:
        return frozenset(y * ROW + x for x, y in self.rough)

    @cached_property
    def _closed(self) -> dict[int, bytes]:
        return {}

    def closed(self, side: int) -> bytes:
        """By cell, 1 where a body of that side has no room. A step off any edge comes to such a cell."""
        if side not in self._closed:
            across, down = max(0, self.width - side + 1), max(0, self.height - side + 1)
            cells = bytearray((bytes(across) + b"\1" * (ROW - across)) * down + b"\1" * (side + 1) * ROW)
            for x, y in self.walls:
                for row in range(max(0, y - side + 1), min(y + 1, down)):
                    for column in range(max(0, x - side + 1), x + 1):
                        cells[row * ROW + column] = 1
            self._closed[side] = bytes(cells)
        return self._closed[side]

    def has(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height


class Zone(Struct, frozen=True):
    """An area that stays on the ground for as long as `source` keeps up its `action`."""

    source: CreatureId
    action: str
    squares: tuple[Square, ...]
