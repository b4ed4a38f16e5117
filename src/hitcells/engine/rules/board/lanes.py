"""The board cut into lanes, its columns or its rows, each an int with a bit for a square.

A few operations on one int then do for a whole lane what a search does square by square.
"""

from functools import lru_cache

from hitcells.engine.model.board import LONGEST_SIDE, ROW

LANES = LONGEST_SIDE + 1  # The last is off any board, so a step off either edge comes to it.

_OPEN_AS_DIGITS = bytes.maketrans(b"\0\1", b"10")


class Lanes:
    """Where the walls leave room for a body. They are columns if `upright`."""

    def __init__(self, closed: bytes, side: int, upright: bool) -> None:
        cuts = [closed[at::ROW] if upright else closed[at * ROW : (at + 1) * ROW] for at in range(LANES)]
        self.open = [int(cut.translate(_OPEN_AS_DIGITS)[::-1], 2) if 0 in cut else 0 for cut in cuts]
        # By the way taken and the lane left: where a diagonal step may end, to a higher bit and to a lower one.
        self.slants = {way: [self._slants(at, way, side) for at in range(LANES)] for way in (1, -1)}

    def _slants(self, lane: int, way: int, side: int) -> tuple[int, int]:
        """Not between two walls that meet at a corner."""
        if side > 1:
            return -1, -1
        here, there = self.open[lane], self.open[(lane + way) % LANES]
        return here | there << 1, here | there >> 1

    def beside(self, squares: int, lane: int, way: int) -> int:
        """Where one step from these may end, in the next lane that way, or in their own for a `way` of 0."""
        if not way:
            return squares << 1 | squares >> 1
        higher, lower = self.slants[way][lane]
        return squares | squares << 1 & higher | squares >> 1 & lower


@lru_cache(maxsize=16)
def lanes_of(closed: bytes, side: int, upright: bool) -> Lanes:
    return Lanes(closed, side, upright)


@lru_cache(maxsize=16)
def touching(cells: frozenset[int], side: int, upright: bool) -> list[int]:
    """The places from which a body is on any of these."""
    lanes = [0] * LANES
    for cell in cells:
        x, y = cell & 255, cell >> 8
        lanes[x if upright else y] |= 1 << (y if upright else x)
    return widened(lanes, side)


def widened(lanes: list[int], side: int) -> list[int]:
    """A copy, with all the places from which a body is on any of these squares."""
    places = lanes.copy()
    for lane in [at for at in range(LANES) if lanes[at]] if side > 1 else []:
        for shift in range(side):
            for near in range(max(0, lane - side + 1), lane + 1):
                places[near] |= lanes[lane] >> shift
    return places


def runs(squares: int, free: int) -> int:
    """The unbroken runs of `free` in which these lie."""
    up = down = free
    shift = 1
    while shift < LANES:
        squares |= squares << shift & up | squares >> shift & down
        up, down, shift = up & up << shift, down & down >> shift, 2 * shift
    return squares
