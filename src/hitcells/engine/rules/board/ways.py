"""Finding a way over the board: the shortest, and of those the straightest. [board.move]"""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from hitcells.engine.model.board import SQUARE_FEET, Board, Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.rules.board.geometry import Body, fits, gap, in_sight, straight

MOST_TRIED = 6000  # Squares. Past that, as for a goal that is walled off, it makes for the nearest that it has found.

_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))


class Ground(NamedTuple):
    """The board as one mover finds it."""

    board: Board
    side: int  # Of its body.
    rough: frozenset[Square]
    crowd: Mapping[Square, Sequence[Creature]]
    bars: Callable[[Creature], bool]  # As an enemy does.
    counts: Callable[[Creature], bool]  # It may be passed, and not stopped on.
    pace: int = SQUARE_FEET  # The feet that a square takes.

    def cost(self, start: Square, end: Square, barred: bool = True) -> int | None:
        """The feet that one step takes, or None if it cannot be made."""
        board = self.board
        if self.side == 1:
            if not board.has(end) or end in board.solid or (barred and end in self.crowd and self._has(end, self.bars)):
                return None
            if (start[0], end[1]) in board.solid and (end[0], start[1]) in board.solid:
                return None  # Between two walls that meet at a corner.
            return self.pace + SQUARE_FEET * (end in self.rough)
        body = Body(*end, self.side)
        squares = body.squares
        if not fits(board, body) or (barred and any(self._has(each, self.bars) for each in squares)):
            return None
        return self.pace + SQUARE_FEET * (not self.rough.isdisjoint(squares))

    def is_free(self, place: Square) -> bool:
        return not any(self._has(square, self.counts) for square in Body(*place, self.side).squares)

    def _has(self, square: Square, such: Callable[[Creature], bool]) -> bool:
        return any(map(such, self.crowd.get(square, ())))


def way_to(ground: Ground, start: Square, goal: Square) -> list[Square]:
    """The goal itself may be taken, as whoever is there may yet leave."""
    line = straight(start, goal)
    if _is_plain(ground, start, line):
        return line
    return _search(ground, start, Body(*goal), 1, 0, {goal})


def way_toward(ground: Ground, start: Square, target: Body, reach: int) -> list[Square]:
    """To a free square from which the target is within `reach` squares, and in sight."""
    me = Body(*start, ground.side)
    line = straight(me.nearest(target.nearest(start)), target.nearest(start))
    shift = me.nearest(target.nearest(start))
    line = [(x - shift[0] + start[0], y - shift[1] + start[1]) for x, y in line[: max(0, gap(me, target) - reach)]]
    if _is_plain(ground, start, line) and _arrives(ground, line[-1] if line else start, target, reach):
        return line
    # Where there is no room by the target it queues up, rather than search the whole board.
    while reach < gap(me, target) and not _has_room(ground, target, reach):
        reach += 1
    return _search(ground, start, target, ground.side, reach, ())


def _has_room(ground: Ground, target: Body, reach: int) -> bool:
    far = reach + ground.side - 1
    places = Body(target.x - far, target.y - far, target.side + far + reach).squares
    return any(
        fits(ground.board, Body(*each, ground.side)) and _arrives(ground, each, target, reach) for each in places
    )


def _arrives(ground: Ground, place: Square, target: Body, reach: int) -> bool:
    body = Body(*place, ground.side)
    return gap(body, target) <= reach and ground.is_free(place) and in_sight(ground.board, body, target)


def _is_plain(ground: Ground, start: Square, line: list[Square]) -> bool:
    return all(ground.cost(before, after) == ground.pace for before, after in zip([start, *line], line, strict=False))


def _search(
    ground: Ground, start: Square, target: Body, side: int, reach: int, open_to_all: Container[Square]
) -> list[Square]:
    """A*. `side` is of what must come within `reach`: the whole body, or for a square only its place."""
    across, down = target.x - start[0], target.y - start[1]

    low_x, low_y = target.x - side + 1, target.y - side + 1
    high_x, high_y = target.x + target.side - 1, target.y + target.side - 1

    def left(place: Square) -> int:
        x, y = place
        return (max(low_x - x, x - high_x, low_y - y, y - high_y, reach) - reach) * ground.pace

    came_from: dict[Square, Square] = {}
    spent = {start: 0}
    frontier = [(left(start), left(start), 0, start)]
    best = (left(start), start)
    for _ in range(MOST_TRIED):
        if not frontier:
            break
        _, to_go, _, place = heappop(frontier)
        if not to_go and (place in open_to_all or _arrives(ground, place, target, reach)):
            return _trace(came_from, place)
        if to_go < best[0] and ground.is_free(place):
            best = (to_go, place)
        for step, cost in _neighbours(ground, place, open_to_all):
            if (feet := spent[place] + cost) < spent.get(step, feet + 1):
                spent[step], came_from[step] = feet, place
                aside = abs(across * (step[1] - start[1]) - down * (step[0] - start[0]))
                to_go = left(step)
                heappush(frontier, (feet + to_go, to_go, aside, step))
    return _trace(came_from, best[1])


def _neighbours(ground: Ground, place: Square, open_to_all: Container[Square] = ()) -> Iterator[tuple[Square, int]]:
    for across, down in _STEPS:
        step = (place[0] + across, place[1] + down)
        if (cost := ground.cost(place, step, step not in open_to_all)) is not None:
            yield step, cost


def _trace(came_from: dict[Square, Square], place: Square) -> list[Square]:
    way = []
    while place in came_from:
        way.append(place)
        place = came_from[place]
    return way[::-1]


def within(ground: Ground, start: Square, feet: int) -> dict[Square, int]:
    """The free places that it can get to, with the feet that each takes."""
    spent, frontier = {start: 0}, [(0, start)]
    while frontier and len(spent) < MOST_TRIED:
        so_far, place = heappop(frontier)
        for step, cost in _neighbours(ground, place):
            if so_far + cost < spent.get(step, feet + 1):
                spent[step] = so_far + cost
                heappush(frontier, (so_far + cost, step))
    return {place: cost for place, cost in spent.items() if place == start or ground.is_free(place)}


def way_from(ground: Ground, start: Square, threat: Body, feet: int) -> list[Square]:
    """As far as it can get, and of such places the one that is straightest away."""
    away_x, away_y = start[0] - threat.nearest(start)[0], start[1] - threat.nearest(start)[1]
    places = within(ground, start, feet)

    def rank(place: Square) -> tuple[int, int, int, Square]:
        aside = abs(away_x * (place[1] - start[1]) - away_y * (place[0] - start[0]))
        return -gap(Body(*place, ground.side), threat), aside, places[place], place

    return way_to(ground, start, min(places, key=rank))


def afforded(ground: Ground, start: Square, way: list[Square], feet: int) -> list[Square]:
    """So much of the way as the feet allow, ending on a free square."""
    last = 0
    for count, (before, after) in enumerate(zip([start, *way], way, strict=False), 1):
        cost = ground.cost(before, after)
        if cost is None or (feet := feet - cost) < 0:
            break
        if ground.is_free(after):
            last = count
    return way[:last]
