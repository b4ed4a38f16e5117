"""Finding a way over the board: the shortest, and of those the straightest. [board.move]

Searches go by cells, and give squares.
"""

from functools import lru_cache
from heapq import heappop, heappush

from hitcells.engine.model.board import ROW, Square
from hitcells.engine.rules.board.geometry import Body, gap, sees, sign
from hitcells.engine.rules.board.ground import Ground

MOST_TRIED = 6000  # Squares. Past that, as for a goal that is walled off, it makes for the nearest that it has found.

_MOST_DEAD_ENDS = 12  # Past that, the full search is quicker.
_FAR = 1 << 28
_STEPS = (1, -1, ROW, -ROW, ROW + 1, 1 - ROW, ROW - 1, -ROW - 1)
_DOWNWARD = {ROW - 1: 1, ROW: 1, ROW + 1: 1, -ROW - 1: -1, -ROW: -1, 1 - ROW: -1}
_RIGHTWARD = {1 - ROW: 1, 1: 1, ROW + 1: 1, -ROW - 1: -1, -1: -1, ROW - 1: -1}


class _Goal:
    """The places from which the mover has the target within `reach`, and the line to them from the start.

    With a `reach` of 0 it is the target's own square, even if that is taken, as whoever is there may yet leave.
    """

    def __init__(self, ground: Ground, start: Square, target: Body, reach: int) -> None:
        self.ground, self.target, self.reach = ground, target, reach
        self.start = start[1] * ROW + start[0]
        self.across, self.down = target.x - start[0], target.y - start[1]
        before, after = (reach + ground.side - 1, reach + target.side - 1) if reach else (0, 0)
        self.low_x, self.low_y = target.x - before, target.y - before
        self.high_x, self.high_y = target.x + after, target.y + after
        self.open_to_all = -1 if reach else target.y * ROW + target.x
        # How far it is to them, by x and by y.
        self.to_x, self.to_y = _offsets(self.low_x, self.high_x), _offsets(self.low_y, self.high_y)

    def left(self, cell: int) -> int:
        return max(abs(self.to_x[cell & 255]), abs(self.to_y[cell >> 8]))

    def will_do(self, cell: int) -> bool:
        """Of a cell from which nothing is `left`."""
        ground, (x, y, side) = self.ground, self.target
        if not self.reach:
            return True
        return ground.has_room(cell) and sees(ground.board, (cell & 255, cell >> 8), ground.side, (x, y), side)

    def has_room(self) -> bool:
        for y in range(max(self.low_y, 0), self.high_y + 1):
            for x in range(max(self.low_x, 0), min(self.high_x + 1, ROW)):
                if self.will_do(y * ROW + x):
                    return True
        return False


@lru_cache(maxsize=1024)
def _offsets(low: int, high: int) -> list[int]:
    return [low - at if at < low else high - at if at > high else 0 for at in range(ROW)]


def way_to(ground: Ground, start: Square, square: Square) -> list[Square]:
    across, down = square[0] - start[0], square[1] - start[1]
    line = _plain_line(ground, start[1] * ROW + start[0], across, down, 0)
    return _squares(_search(_Goal(ground, start, Body(square[0], square[1]), 0)) if line is None else line)


def way_toward(ground: Ground, start: Square, target: Body, reach: int) -> list[Square]:
    """To a free square from which the target is within `reach` squares, and in sight."""
    goal = _Goal(ground, start, target, reach)
    across = _between(start[0], ground.side, target.x, target.side)
    down = _between(start[1], ground.side, target.y, target.side)
    line = _plain_line(ground, goal.start, across, down, reach)
    if line is not None and goal.will_do(line[-1] if line else goal.start):
        return _squares(line)
    # Where there is no room by the target it queues up, rather than search the whole board.
    while goal.left(goal.start) and not goal.has_room():
        goal = _Goal(ground, start, target, goal.reach + 1)
    return _squares(_search(goal))


def _between(first: int, first_side: int, second: int, second_side: int) -> int:
    """Along one axis, from the nearest square of one body to that of another."""
    if second >= first + first_side:
        return second - first - first_side + 1
    return min(0, second + second_side - 1 - first)


def _plain_line(ground: Ground, start: int, across: int, down: int, short: int) -> list[int] | None:
    """The steps that keep closest to a line, but for the last few, if nothing bars or slows any of them."""
    far_x, far_y, step_x, step_y = abs(across), abs(down), sign(across), sign(down) * ROW
    count, cell = max(far_x, far_y), start
    line: list[int] = []
    for gone in range(2, 2 * (count - short) + 1, 2):
        ahead = (
            start + step_x * ((far_x * gone + count) // (2 * count)) + step_y * ((far_y * gone + count) // (2 * count))
        )
        if ground.step(cell, ahead) != ground.pace:
            return None
        line.append(ahead)
        cell = ahead
    return line


def _squares(cells: list[int]) -> list[Square]:
    return [(cell & 255, cell >> 8) for cell in cells]


def _search(goal: _Goal) -> list[int]:
    way = _descend(goal)
    return _straightened(goal.ground, goal.start, _explore(goal) if way is None else way)


def _descend(goal: _Goal) -> list[int] | None:
    """A way on which every step is plain and brings it nearer. None can beat it, and most ways are such.

    Only three squares lie ahead, and mostly the straightest will do, so it tests one where the search tests eight.
    """
    ground, pace = goal.ground, goal.ground.pace
    way, asides, seen = [goal.start], [0], {goal.start}
    while way and len(seen) - len(way) < _MOST_DEAD_ENDS:
        cell, aside = way[-1], asides[-1]
        across, down = goal.to_x[cell & 255], goal.to_y[cell >> 8]
        if not (across or down) and goal.will_do(cell):
            return way[1:]
        for x, y in _nearer(across, down, aside, goal):
            ahead = cell + y * ROW + x
            if ahead not in seen and ground.step(cell, ahead) == pace:
                seen.add(ahead)
                way.append(ahead)
                asides.append(aside + goal.across * y - goal.down * x)
                break
        else:
            way.pop()
            asides.pop()
    return None


def _nearer(across: int, down: int, aside: int, goal: _Goal) -> list[tuple[int, int]]:
    """The steps that lose nothing, those that keep nearest the line first. `aside` is how far off it is, signed."""
    x, far_x = (1, across) if across >= 0 else (-1, -across)
    y, far_y = (1, down) if down >= 0 else (-1, -down)
    if far_x == far_y:
        return [(x, y)] if far_x else []
    if far_x > far_y:
        plain, swerve, back, drift, turn = (x, 0), (x, y), (x, -y), aside - goal.down * x, goal.across * y
        slack, rest = far_x - far_y, far_y
    else:
        plain, swerve, back, drift, turn = (0, y), (x, y), (-x, y), aside + goal.across * y, -goal.down * x
        slack, rest = far_y - far_x, far_x
    if not rest:
        return [plain] if slack == 1 else [plain, swerve, back] if drift * turn < 0 else [plain, back, swerve]
    steps = [swerve, plain] if abs(drift + turn) < abs(drift) else [plain, swerve]
    if slack > 1:
        steps.append(back)
    return steps


def _explore(goal: _Goal) -> list[int]:
    """A*. Of the squares that promise the same it tries first the nearest the goal, and then the nearest the line."""
    ground, start, pace, to_x, to_y = goal.ground, goal.start, goal.ground.pace, goal.to_x, goal.to_y
    line = goal.across * (start >> 8) - goal.down * (start & 255)
    came_from: dict[int, int] = {}
    spent, tried = {start: 0}, 0
    nearest, least = start, goal.left(start)
    frontier = [(least * pace, least, 0, start)]
    while frontier and tried < MOST_TRIED:
        promise, to_go, _, cell = heappop(frontier)
        so_far = spent[cell]
        if promise > so_far + to_go * pace:
            continue  # A better way to it has been tried.
        tried += 1
        if not to_go and goal.will_do(cell):
            return _trace(came_from, cell)
        if to_go < least and ground.is_vacant(cell):
            nearest, least = cell, to_go
        for offset in _STEPS:
            ahead = cell + offset
            known = spent.get(ahead, _FAR)
            if known <= so_far + pace:
                continue
            feet = so_far + ground.step(cell, ahead, ahead != goal.open_to_all)
            if so_far < feet < known:
                spent[ahead], came_from[ahead] = feet, cell
                x, y = ahead & 255, ahead >> 8
                across, down = abs(to_x[x]), abs(to_y[y])
                to_go = across if across > down else down
                heappush(frontier, (feet + to_go * pace, to_go, abs(goal.across * y - goal.down * x - line), ahead))
    return _trace(came_from, nearest)


def _trace(came_from: dict[int, int], cell: int) -> list[int]:
    way = []
    while cell in came_from:
        way.append(cell)
        cell = came_from[cell]
    return way[::-1]


def _straightened(ground: Ground, start: int, way: list[int]) -> list[int]:
    """A diagonal step costs no more, so a shortest way may swerve and swerve back for nothing. Cut that out."""
    cells = [start, *way]
    taken = {cells[at + 1] - cells[at] for at in range(len(way))}
    for swerves, shift in ((_DOWNWARD, ROW), (_RIGHTWARD, 1)):
        if {swerves.get(step, 0) for step in taken} >= {1, -1}:
            _flatten(ground, cells, swerves, shift)
    return cells[1:]


def _flatten(ground: Ground, cells: list[int], swerves: dict[int, int], shift: int) -> None:
    """Along one axis, in place."""
    unmatched: list[int] = []
    for last in range(1, len(cells)):
        swerve = swerves.get(cells[last] - cells[last - 1], 0)
        if not swerve:
            continue
        first = unmatched[-1] if unmatched else 0
        if first and swerves[cells[first] - cells[first - 1]] == -swerve:
            bent = cells[first - 1 : last + 1]
            flat = [bent[0], *[cell + swerve * shift for cell in bent[1:-1]], bent[-1]]
            if 0 < _feet(ground, flat) <= _feet(ground, bent):
                cells[first - 1 : last + 1] = flat
                unmatched.pop()
                continue
        unmatched.append(last)


def _feet(ground: Ground, cells: list[int]) -> int:
    """0 if it cannot be walked."""
    feet = 0
    for at in range(1, len(cells)):
        cost = ground.step(cells[at - 1], cells[at]) if cells[at - 1] != cells[at] else 0
        if not cost:
            return 0
        feet += cost
    return feet


def within(ground: Ground, start: Square, feet: int) -> dict[Square, int]:
    """The free places that it can get to, with the feet that each takes."""
    first = start[1] * ROW + start[0]
    spent, frontier = {first: 0}, [(0, first)]
    while frontier and len(spent) < MOST_TRIED:
        so_far, cell = heappop(frontier)
        if so_far + ground.pace > feet:
            break
        for offset in _STEPS:
            if cell + offset not in spent:  # A step costs the same from any side, so the first way there is the best.
                cost = ground.step(cell, cell + offset)
                if cost and so_far + cost <= feet:
                    spent[cell + offset] = so_far + cost
                    heappush(frontier, (so_far + cost, cell + offset))
    return {(cell & 255, cell >> 8): cost for cell, cost in spent.items() if cell == first or ground.is_vacant(cell)}


def way_from(ground: Ground, start: Square, threat: Body, feet: int) -> list[Square]:
    """As far as it can get, and of such places the one that is straightest away."""
    near_x, near_y = threat.nearest(start)
    away_x, away_y = start[0] - near_x, start[1] - near_y
    ranked = [
        (-gap(Body(x, y, ground.side), threat), abs(away_x * (y - start[1]) - away_y * (x - start[0])), cost, (x, y))
        for (x, y), cost in within(ground, start, feet).items()
    ]
    return way_to(ground, start, min(ranked)[3])


def afforded(ground: Ground, start: Square, way: list[Square], feet: int, first_stop: bool = False) -> list[Square]:
    """So much of the way as the feet allow, ending on a free square: the last such, or else the `first_stop`."""
    count, last, cell = 0, 0, start[1] * ROW + start[0]
    for x, y in way:
        cost = ground.step(cell, y * ROW + x)
        count, feet, cell = count + 1, feet - cost, y * ROW + x
        if not cost or feet < 0:
            break
        if ground.is_vacant(cell):
            last = count
            if first_stop:
                break
    return way[:last]
