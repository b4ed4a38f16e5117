"""Finding a way over the board: the shortest, and of those the straightest. [board.move]"""

from heapq import heappop, heappush

from hitcells.engine.model.board import ROW, Square
from hitcells.engine.rules.board.flood import Flood, region
from hitcells.engine.rules.board.geometry import Body, apart, gap, sign
from hitcells.engine.rules.board.goal import Goal
from hitcells.engine.rules.board.ground import Ground

ALL_THE_WAY = 1 << 20  # Squares.

_MOST_WITHIN = 6000  # Squares, so that an absurd speed cannot make a preview slow.
_LONG_DETOUR = 24  # Sweeps, after which it is worth asking whether there is a way at all.
_STEPS = (1, -1, ROW, -ROW, ROW + 1, 1 - ROW, ROW - 1, -ROW - 1)
_DOWN, _UP = (ROW - 1, ROW, ROW + 1), (-ROW - 1, -ROW, 1 - ROW)
_RIGHT, _LEFT = (1 - ROW, 1, ROW + 1), (-ROW - 1, -1, ROW - 1)
_DOWNWARD = dict.fromkeys(_DOWN, 1) | dict.fromkeys(_UP, -1)
_RIGHTWARD = dict.fromkeys(_RIGHT, 1) | dict.fromkeys(_LEFT, -1)


def way_to(ground: Ground, start: Square, square: Square, most: int = ALL_THE_WAY) -> list[Square]:
    """A way of more than `most` squares may be given only so far."""
    across, down = square[0] - start[0], square[1] - start[1]
    line = _plain_line(ground, start, across, down, 0, most)
    return _search(start, Goal(ground, square, square, None), across, down, most) if line is None else line


def way_toward(ground: Ground, start: Square, target: Body, reach: int, most: int = ALL_THE_WAY) -> list[Square]:
    """To a free square from which the target is within `reach` squares, and in sight."""
    before, after = reach + ground.side - 1, reach + target.side - 1
    goal = Goal(ground, (target.x - before, target.y - before), (target.x + after, target.y + after), target)
    across = _between(start[0], ground.side, target.x, target.side)
    down = _between(start[1], ground.side, target.y, target.side)
    line = _plain_line(ground, start, across, down, reach, most)
    if line is not None and goal.will_do(line[-1] if line else start):
        return line
    return _search(start, goal, across, down, most)


def _between(first: int, first_side: int, second: int, second_side: int) -> int:
    """Along one axis, from the nearest square of one body to that of another."""
    if second >= first + first_side:
        return second - first - first_side + 1
    return min(0, second + second_side - 1 - first)


def _plain_line(ground: Ground, start: Square, across: int, down: int, short: int, most: int) -> list[Square] | None:
    """The steps that keep closest to a line, but for the last few, if they are few and nothing bars or slows any."""
    far_x, far_y, step_x, step_y = abs(across), abs(down), sign(across), sign(down)
    count, cell = max(far_x, far_y), start[1] * ROW + start[0]
    if count - short > most:
        return None
    line: list[Square] = []
    for gone in range(2, 2 * (count - short) + 1, 2):
        x = start[0] + step_x * ((far_x * gone + count) // (2 * count))
        y = start[1] + step_y * ((far_y * gone + count) // (2 * count))
        if ground.step(cell, y * ROW + x) != ground.pace:
            return None
        line.append((x, y))
        cell = y * ROW + x
    return line


def _search(start: Square, goal: Goal, across: int, down: int, most: int) -> list[Square]:
    flood = Flood(start, goal, across, down)
    if not flood.arrives(_LONG_DETOUR):
        if (next_best := _next_best(start, goal)) is None:
            return []
        if next_best is not goal:
            return _search(start, next_best, across, down, most)
        flood.arrives(ALL_THE_WAY)
    return _straightened(goal.ground, start, flood.way(most))


def _next_best(start: Square, goal: Goal) -> Goal | None:
    """Where there is no room by the target it queues up, and where there is no way it comes as near as it can."""
    room = goal.ground.lanes(upright=True).open
    if goal.target is not None and not goal.holds(start) and not goal.has_room(room):
        return goal.wider(goal.target)
    room = region(goal.ground, start)
    while not goal.has_room(room):
        goal = goal.wider(None)
        if goal.holds(start):
            return None
    return goal


def _straightened(ground: Ground, start: Square, way: list[int]) -> list[Square]:
    """A diagonal step costs no more, so a shortest way may swerve and swerve back for nothing. Cut that out."""
    cells = [start[1] * ROW + start[0], *way]
    taken = {cells[at + 1] - cells[at] for at in range(len(way))}
    if not (taken.isdisjoint(_DOWN) or taken.isdisjoint(_UP)):
        _flatten(ground, cells, _DOWNWARD, ROW)
    if not (taken.isdisjoint(_RIGHT) or taken.isdisjoint(_LEFT)):
        _flatten(ground, cells, _RIGHTWARD, 1)
    return [(cell & 255, cell >> 8) for cell in cells[1:]]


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


def sidestep(ground: Ground, start: Square, way: list[Square]) -> bool:
    """Go round one who has come to bar the way's first square, in place, if that makes it no longer."""
    if len(way) < 2 or ground.cost(start, way[0]):
        return False
    (x, y), after = way[0], way[1]
    for aside in ((x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)):
        joins = apart(start, 1, aside, 1) == 1 == apart(aside, 1, after, 1)
        if joins and ground.cost(start, aside) == ground.pace and ground.cost(aside, after):
            way[0] = aside
            return True
    return False


def within(ground: Ground, start: Square, feet: int) -> dict[Square, int]:
    """The free places that it can get to, with the feet that each takes."""
    first = start[1] * ROW + start[0]
    spent, frontier = {first: 0}, [(0, first)]
    while frontier and len(spent) < _MOST_WITHIN:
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


def afforded(ground: Ground, start: Square, way: list[Square], feet: int) -> list[Square]:
    """So much of the way as the feet allow, to the last free square."""
    count, last, cell = 0, 0, start[1] * ROW + start[0]
    for x, y in way:
        cost = ground.step(cell, y * ROW + x)
        count, feet, cell = count + 1, feet - cost, y * ROW + x
        if not cost or feet < 0:
            break
        if ground.is_vacant(cell):
            last = count
    return way[:last]


def gets_anywhere(ground: Ground, start: Square, way: list[Square], feet: int) -> bool:
    """Whether any of the way is `afforded`, which its first square mostly tells."""
    cell = start[1] * ROW + start[0]
    for x, y in way:
        cost = ground.step(cell, y * ROW + x)
        feet, cell = feet - cost, y * ROW + x
        if not cost or feet < 0:
            break
        if ground.is_vacant(cell):
            return True
    return False
