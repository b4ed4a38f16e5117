"""Where everyone stands if there is no board. The bots keep the least that will do: a line, marked in feet."""

from collections.abc import Mapping
from typing import NamedTuple

from hitcells.engine.model.names import CreatureId
from hitcells.engine.queries import ADJACENT

PACE = 5


class Route(NamedTuple):
    """Go up to `feet`, until `goal` is `gap` away: towards it, or `back` from it."""

    goal: CreatureId
    gap: int
    feet: int
    first: bool = False  # Before acting.
    back: bool = False


class Field:
    def __init__(self, places: Mapping[CreatureId, int]) -> None:
        self.places = dict(places)
        self._rear = {name: 1 if place else -1 for name, place in places.items()}

    def gap(self, place: int, other: CreatureId) -> int:
        feet = abs(place - self.places[other])
        return feet if feet > ADJACENT else ADJACENT

    def join(self, name: CreatureId, beside: CreatureId) -> None:
        self.places[name], self._rear[name] = self.places[beside], self._rear[beside]

    def shove(self, name: CreatureId, by: CreatureId, feet: int) -> None:
        """Away from the other, or towards it if `feet` is below 0."""
        route = Route(by, abs(self.places[name] - self.places[by]) + feet if feet > 0 else ADJACENT, abs(feet))
        self.places[name] = self.end_of(name, route._replace(back=feet > 0))

    def end_of(self, mover: CreatureId, route: Route) -> int:
        """Where the route leads if nobody else moves."""
        place = self.places[mover]
        apart = abs(self.places[route.goal] - place)
        wanted = (route.gap - apart) // PACE if route.back else -((route.gap - apart) // PACE)
        return place + self._pace(mover, place, route) * min(_paces(route), max(0, wanted))

    def walk(self, routes: Mapping[CreatureId, Route]) -> None:
        """All move together, a pace at a time, so that two who charge each other meet halfway."""
        if len(routes) == 1:
            self.places.update({name: self.end_of(name, route) for name, route in routes.items()})
            return
        for number in range(max(map(_paces, routes.values()), default=0)):
            paces = {
                name: self._pace(name, self.places[name], route)
                for name, route in routes.items()
                if number < _paces(route)
            }
            if not any(paces.values()):
                return
            for name, pace in paces.items():
                self.places[name] += pace

    def leaves(self, start: int, end: int, other: CreatureId, reach: int) -> bool:
        """Whether the way from `start` to `end` goes out of the other's reach."""
        place = self.places[other]
        return start - reach <= place < end - reach if start <= end else end + reach < place <= start + reach

    def _pace(self, mover: CreatureId, place: int, route: Route) -> int:
        ahead = self.places[route.goal] - place
        if route.back:
            away = self._rear[mover] if ahead == 0 else -1 if ahead > 0 else 1
            return away * PACE if abs(ahead) + PACE <= route.gap else 0
        return 0 if abs(ahead) <= route.gap else PACE if ahead > 0 else -PACE


def _paces(route: Route) -> int:
    return min(route.feet // PACE, 200)  # No creature of the book comes near 1,000 ft a round.
