"""The search for a shortest way: A*, from the goal back to the mover, a lane at a time. [board.move]

The lanes lie across the way, and the mover's own is `home`. A square's promise is what it costs to get from there to
the goal, and from home to its lane. So a step toward home keeps the promise, and one sweep finds all the squares of one
promise, however many walls and enemies lie among them. Most ways take one sweep, and a detour one more for each square
that it adds. Costs are counted in 5 ft.
"""

from hitcells.engine.model.board import ROW, SQUARE_FEET, Square
from hitcells.engine.rules.board.geometry import share, sign
from hitcells.engine.rules.board.goal import Goal
from hitcells.engine.rules.board.ground import Ground
from hitcells.engine.rules.board.lanes import LANES, runs

_SLIGHT_DETOUR = 4  # With no more ahead, the rest of a way has little bearing on how straight its beginning is.

_Layer = dict[int, int]  # Some squares, by lane.


class Flood:
    """The way should keep to the line that goes so far `across` and `down` from the `start`."""

    def __init__(self, start: Square, goal: Goal, across: int, down: int) -> None:
        self._goal, ground = goal, goal.ground
        self._upright = upright = abs(across) >= abs(down)
        self._home, self._spot = self._turned(start)
        self._along, self._aside = self._turned((across, down))
        low, high = self._turned(goal.low), self._turned(goal.high)
        self._first, self._last = max(0, low[0]), min(high[0], LANES - 1)  # The goal's lanes.
        self._pace = pace = ground.pace // SQUARE_FEET
        self._lanes, self._rough = ground.lanes(upright), ground.rough(upright)
        self._shut = ground.barred(upright)  # The squares of each layer are added.
        self._shut[self._home] &= ~(1 << self._spot)
        if low == high:
            self._shut[low[0]] &= ~(1 << low[1])
        self._layers: dict[int, _Layer] = {}  # By promise.
        self._unmet = self._rough.copy()  # A rough square is met in one sweep,
        self._slowed: _Layer = {}  # and belongs to the next.
        self._promise = self._least = pace * max(0, low[0] - self._home, self._home - high[0])
        self._last_hope = pace * max(high[0] - self._home, self._home - low[0])  # Past it, no sweep has a source.

    def _turned(self, square: Square) -> Square:
        """From x and y to a lane and the spot in it, or back."""
        return square if self._upright else (square[1], square[0])

    def arrives(self, sweeps: int) -> bool:
        """Go on for so many at the most, and say whether it has got to the mover."""
        until = self._promise + sweeps
        while self._promise < until and self._promise <= self._last_hope:
            if sources := self._sources():
                layer = self._layers[self._promise] = self._sweep(sources)
                if layer.get(self._home, 0) >> self._spot & 1:
                    return True
                for lane, squares in layer.items():
                    self._shut[lane] |= squares
                if layer or self._slowed:
                    self._last_hope = max(self._last_hope, self._promise + 2 * self._pace)
            self._promise += 1
        return False

    def _sources(self) -> _Layer:
        """The squares of this promise that no step toward home leads to."""
        home, pace, promise, lanes = self._home, self._pace, self._promise, self._lanes
        sources, self._slowed = self._slowed, {}
        for lane in {home - promise // pace, home + promise // pace} if promise % pace == 0 else ():
            if self._first <= lane <= self._last and (ends := self._goal.ends(lane, self._upright, lanes.open[lane])):
                sources[lane] = sources.get(lane, 0) | ends
        if promise - pace in self._layers:
            for lane, squares in self._layers[promise - pace].items():
                sources[lane] = sources.get(lane, 0) | squares << 1 | squares >> 1
        if promise - 2 * pace in self._layers:
            for lane, squares in self._layers[promise - 2 * pace].items():
                if lane >= home:
                    sources[lane + 1] = sources.get(lane + 1, 0) | lanes.beside(squares, lane, 1)
                if lane <= home:
                    sources[lane - 1] = sources.get(lane - 1, 0) | lanes.beside(squares, lane, -1)
        return sources

    def _sweep(self, sources: _Layer) -> _Layer:
        """From both sides toward home, which is the last lane of the second."""
        home, lowest, highest = self._home, min(sources), max(sources)
        layer: _Layer = {}
        if lowest < home and (carried := self._carry(sources, layer, lowest, highest, 1)):
            sources[home] = sources.get(home, 0) | carried
        if highest >= home or home in sources:
            self._carry(sources, layer, max(home, highest), lowest, -1)
        return layer

    def _carry(self, sources: _Layer, layer: _Layer, first: int, last: int, way: int) -> int:
        """Fill in one side of the layer, from the `first` of the sources, and give what goes on to the next lane."""
        room, shut, unmet, slants = self._lanes.open, self._shut, self._unmet, self._lanes.slants[way]
        squares = 0
        for lane in range(first, self._home if way > 0 else self._home - 1, way):
            if lane in sources:
                squares |= sources[lane]
            elif not squares:
                if (lane - last) * way > 0:
                    break
                continue
            squares &= room[lane]
            squares ^= squares & shut[lane]
            if unmet[lane] and (slowed := squares & unmet[lane]):
                self._slowed[lane] = slowed
                unmet[lane] ^= slowed
                squares ^= slowed
            if squares:
                layer[lane] = squares
                higher, lower = slants[lane]
                squares |= squares << 1 & higher | squares >> 1 & lower
        return squares

    def way(self, most: int) -> list[int]:
        """By cell, once it has arrived. Of a long way, it may give only the first `most`."""
        home, pace, layers, lanes = self._home, self._pace, self._layers, self._lanes
        lane, spot, cost = home, self._spot, self._promise
        onward, far, aside = 1 if self._along >= 0 else -1, abs(self._along), self._aside
        way: list[int] = []
        while cost := cost - (self._rough[lane] >> spot & 1):
            if len(way) >= most and cost + pace * onward * (lane - home) <= self._least + _SLIGHT_DETOUR:
                break
            cost -= pace
            for step in (onward, 0, -onward):
                layer = layers.get(cost + pace * abs(lane + step - home))
                if layer and (choices := layer.get(lane + step, 0) & lanes.beside(1 << spot, lane, step)):
                    break
            lane += step
            if choices & choices - 1:
                on_line = self._spot + share(aside, (lane - home) * onward, far)
                spot = _straightest(choices, spot, on_line, self._spot + aside)
            else:
                spot = choices.bit_length() - 1
            way.append(spot * ROW + lane if self._upright else lane * ROW + spot)
        return way


def _straightest(choices: int, spot: int, on_line: int, end: int) -> int:
    """Of the three spots ahead. It swerves only toward the end, and only when it lags behind the line, or must."""
    toward = sign(end - spot)
    if (on_line - spot) * toward > 0 and choices >> spot + toward & 1:
        return spot + toward
    if choices >> spot & 1:
        return spot
    toward = toward or sign(on_line - spot) or 1
    return spot + toward if choices >> spot + toward & 1 else spot - toward


def region(ground: Ground, start: Square) -> list[int]:
    """All that the mover can get to, by column."""
    lanes, barred = ground.lanes(upright=True), ground.barred(upright=True)
    barred[start[0]] &= ~(1 << start[1])
    found, due = [0] * LANES, [(start[0], 1 << start[1])]
    while due:
        lane, squares = due.pop()
        free = lanes.open[lane] & ~barred[lane] & ~found[lane]
        if squares & free:
            squares = runs(squares & free, free)
            found[lane] |= squares
            due += [(lane + way, lanes.beside(squares, lane, way)) for way in (1, -1)]
    return found
