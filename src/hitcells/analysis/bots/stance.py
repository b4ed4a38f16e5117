"""Where one bot stands and where it could go: on the engine's board, or else on the bots' own line."""

from functools import cached_property
from itertools import pairwise
from typing import Protocol

from hitcells.analysis.bots.field import Field, Route
from hitcells.analysis.bots.side import Side
from hitcells.engine.model.board import SQUARE_FEET, Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.queries import Scene, terrain
from hitcells.engine.queries.terrain import Body


class Stance(Protocol):
    """`after` is a route that it would have walked by then."""

    def gap(self, other: Creature, after: Route | None = None) -> int: ...

    def sees(self, other: Creature, after: Route | None = None) -> bool: ...

    def leaves(self, route: Route, other: Creature, reach: int) -> bool:
        """Whether the route goes out of the other's reach."""

    def settle(self, route: Route) -> None:
        """From now on, measure from the end of it."""


class OnTheLine:
    def __init__(self, field: Field, me: Creature) -> None:
        self.field, self._me, self._place = field, me.id, field.places[me.id]
        self._route: Route | None = None  # The last that it was asked about,
        self._end = 0  # and where that leads.

    def place(self, after: Route | None = None) -> int:
        if after is None:
            return self._place
        if after is not self._route:
            self._route, self._end = after, self.field.end_of(self._me, after)
        return self._end

    def gap(self, other: Creature, after: Route | None = None) -> int:
        return self.field.gap(self._place if after is None else self.place(after), other.id)

    def sees(self, other: Creature, after: Route | None = None) -> bool:
        return True

    def leaves(self, route: Route, other: Creature, reach: int) -> bool:
        return self.field.leaves(self.field.places[self._me], self.place(route), other.id, reach)

    def settle(self, route: Route) -> None:
        self._place = self.place(route)


class OnTheBoard:
    """One who is off the board is in reach of it, as everyone is where there is no board."""

    def __init__(self, scene: Scene, me: Creature, side: Side, body: Body) -> None:
        self._scene, self._me, self._side = scene, me, side
        self._start = self._body = body
        self._ways: dict[Route, list[Square]] = {}
        self._cut_short: set[Route] = set()

    def body(self, after: Route | None = None) -> Body:
        return self._start.at(way[-1]) if after and (way := self.way(after)) else self._body

    def gap(self, other: Creature, after: Route | None = None) -> int:
        theirs = terrain.body_of(other)
        return SQUARE_FEET if theirs is None else max(SQUARE_FEET, terrain.feet(self.body(after), theirs))

    def sees(self, other: Creature, after: Route | None = None) -> bool:
        theirs = terrain.body_of(other)
        return theirs is None or terrain.in_sight(self._scene.state.board, self.body(after), theirs)

    def leaves(self, route: Route, other: Creature, reach: int) -> bool:
        theirs = terrain.body_of(other)
        if theirs is None or terrain.feet(self._start, theirs) > reach + route.feet:
            return False
        gaps = [terrain.feet(body, theirs) for body in (self._start, *map(self._start.at, self.way(route)))]
        return any(before <= reach < after for before, after in pairwise(gaps))

    def settle(self, route: Route) -> None:
        self._body = self.body(route)

    def way(self, route: Route) -> list[Square]:
        """So much of it as it will walk in this turn. It waits at the edge of its own side's Web."""
        if (way := self._ways.get(route)) is None:
            start, goal = (self._start.x, self._start.y), terrain.body_of(self._scene.creatures[route.goal])
            if goal is None:
                way = []
            elif route.back:
                way = terrain.way_to(self._ground, start, self._refuge(route, goal))
            else:
                way = terrain.way_toward(self._ground, start, goal, max(1, route.gap // SQUARE_FEET))
            safe = next((count for count, place in enumerate(way) if self._is_shunned(place)), len(way))
            if safe < len(way):
                self._cut_short.add(route)
            way = self._ways[route] = terrain.afforded(self._ground, start, way[:safe], route.feet)
        return way

    def is_clear(self, route: Route) -> bool:
        """Whether it may be left to follow its goal wherever that leads."""
        self.way(route)
        return not route.back and route not in self._cut_short

    def _refuge(self, route: Route, goal: Body) -> Square:
        """As far from every enemy as it can get, with its goal still in sight and within the route's gap."""
        start, board = (self._start.x, self._start.y), self._scene.state.board
        near = [foe for foe in self._side.foes.values() if self.gap(foe) <= route.gap + route.feet]
        threats = [body for foe in near if (body := terrain.body_of(foe))] or [goal]
        places = terrain.within(self._ground, start, route.feet)

        def rank(place: Square) -> tuple[int, int]:
            body = self._start.at(place)
            return -min([terrain.feet(body, threat) for threat in threats]), places[place]

        for place in sorted(places, key=rank):
            body = self._start.at(place)
            if terrain.feet(body, goal) <= route.gap and terrain.in_sight(board, body, goal):
                return place
        return start

    def _is_shunned(self, place: Square) -> bool:
        return bool(self._shunned) and not self._shunned.isdisjoint(self._start.at(place).squares)

    @cached_property
    def _shunned(self) -> set[Square]:
        """An enemy's area is braved, or whoever stood behind one could never be got at."""
        creatures, squares = self._scene.creatures, self._start.squares
        own = [
            zone
            for zone in terrain.hazards(self._scene, self._me)
            if creatures[zone.source].sheet.side == self._side.name
        ]
        return {square for zone in own if set(squares).isdisjoint(zone.squares) for square in zone.squares}

    @cached_property
    def _ground(self) -> terrain.Ground:
        creatures = self._scene.creatures
        bound = [(creatures[name], place) for name, place in self._side.bound.items() if name in creatures]
        return terrain.ground_with(self._scene, self._me, bound)
