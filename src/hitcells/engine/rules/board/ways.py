"""Finding a way over the board: the shortest, and of those the straightest. [board.move]"""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from hitcells.engine.model.board import SQUARE_FEET, Board, Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.rules.board.geometry import Body, fits, gap, in_sight, sign, straight

MOST_TRIED = 6000  # Squares. Past that, as for a goal that is walled off, it makes for the nearest that it has found.

_MOST_DEAD_ENDS = 12  # Past that, the full search is quicker.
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
        if self.side == 1:
            return place not in self.crowd or not self._has(place, self.counts)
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


class _Goal:
    """The places from which a body of `side` has the target within `reach`, and the line to them from the start."""

    def __init__(self, start: Square, target: Body, side: int, reach: int) -> None:
        self._start, self._across, self._down = start, target.x - start[0], target.y - start[1]
        self._low_x, self._low_y = target.x - side + 1 - reach, target.y - side + 1 - reach
        self._high_x, self._high_y = target.x + target.side - 1 + reach, target.y + target.side - 1 + reach

    def offset(self, place: Square) -> Square:
        """To the nearest of them."""
        x, y = place
        across = self._low_x - x if x < self._low_x else self._high_x - x if x > self._high_x else 0
        return across, self._low_y - y if y < self._low_y else self._high_y - y if y > self._high_y else 0

    def left(self, place: Square) -> int:
        across, down = self.offset(place)
        return max(across, -across, down, -down)

    def aside(self, place: Square) -> int:
        return abs(self._across * (place[1] - self._start[1]) - self._down * (place[0] - self._start[0]))


def _search(
    ground: Ground, start: Square, target: Body, side: int, reach: int, open_to_all: Container[Square]
) -> list[Square]:
    """A*. `side` is of what must come within `reach`: the whole body, or for a square only its place."""
    goal, pace = _Goal(start, target, side, reach), ground.pace

    def arrives(place: Square) -> bool:
        return place in open_to_all or _arrives(ground, place, target, reach)

    if (way := _descend(ground, start, goal, arrives)) is not None:
        return way
    came_from: dict[Square, Square] = {}
    spent = {start: 0}
    frontier = [(0, goal.left(start), 0, start)]
    best = (goal.left(start), start)
    for _ in range(MOST_TRIED):
        if not frontier:
            break
        _, to_go, _, place = heappop(frontier)
        if not to_go and arrives(place):
            return _trace(came_from, place)
        if to_go < best[0] and ground.is_free(place):
            best = (to_go, place)
        for step, cost in _neighbours(ground, place, open_to_all):
            if (feet := spent[place] + cost) < spent.get(step, feet + 1):
                spent[step], came_from[step] = feet, place
                to_go = goal.left(step)
                heappush(frontier, (feet + to_go * pace, to_go, goal.aside(step), step))
    return _trace(came_from, best[1])


def _descend(ground: Ground, start: Square, goal: _Goal, arrives: Callable[[Square], bool]) -> list[Square] | None:
    """A way on which every step is plain and brings it nearer. None can beat it, and most ways are such.

    Only three squares lie ahead, and mostly the straightest will do, so it tests one where the search tests eight.
    """
    way, seen = [start], {start}
    while way and len(seen) - len(way) < _MOST_DEAD_ENDS:
        x, y = place = way[-1]
        across, down = goal.offset(place)
        if not across and not down:
            if arrives(place):
                return way[1:]
            ahead = []
        else:
            lead = abs(across) - abs(down)
            xs, ys = _nearing(across, -lead), _nearing(down, lead)
            ahead = sorted([(x + i, y + j) for i in xs for j in ys], key=goal.aside)
        for step in ahead:
            if step not in seen and ground.cost(place, step) == ground.pace:
                seen.add(step)
                way.append(step)
                break
        else:
            way.pop()
    return None


def _nearing(offset: int, slack: int) -> tuple[int, ...]:
    """The steps along one axis that lose nothing, where the other has `slack` squares more to go."""
    if slack <= 0:
        return (sign(offset),)
    return (-1, 0, 1) if slack > 1 else (0, sign(offset)) if offset else (0,)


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
