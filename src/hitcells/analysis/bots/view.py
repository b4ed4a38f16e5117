"""What a bot knows when it chooses. Nobody's declaration is in it: the engine gets them only when all have chosen."""

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct

from hitcells.analysis.bots import thrift, worth
from hitcells.analysis.bots.field import Field, Route
from hitcells.analysis.bots.ploy import Ploy
from hitcells.analysis.bots.pricing import Toll
from hitcells.analysis.bots.repertoire import Repertoire, Use
from hitcells.analysis.bots.side import Side
from hitcells.analysis.bots.stance import OnTheBoard, OnTheLine, Stance
from hitcells.engine import queries
from hitcells.engine.model.board import SQUARE_FEET
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.names import Cost
from hitcells.engine.queries import Scene, hindrance, sustained, terrain

MOST_ROUNDS_AHEAD = 4

_hp = attrgetter("hp")


class Ground(Struct, frozen=True):
    """What all the bots of one fight share."""

    scene: Scene
    sides: dict[str, Side]
    repertoire: Callable[[Creature], Repertoire]
    field: Field | None  # None on a board, or if everyone is in reach.
    random: Callable[[], float]


class Pick(NamedTuple):
    """Something that a bot might do."""

    worth: float
    act: Act
    ploy: Ploy | None = None
    route: Route | None = None
    damage: float = 0  # That it expects to deal, for each entry of the targets.


class Spot(NamedTuple):
    """How to get a target in range."""

    distance: int | None = None
    route: Route | None = None


class View:
    def __init__(self, ground: Ground, me: Creature) -> None:
        self.scene, self.repertoire = ground.scene, ground.repertoire
        self.random, self.together = ground.random, ground.scene.initiative.simultaneous
        self.side = ground.sides[me.sheet.side]
        self.me = me
        self.mine = self.repertoire(me)
        self.slots = [level for level, most in me.sheet.slots.items() if most > me.slots_spent.get(level, 0)]
        self.concentrates = queries.has(me, "concentrating")
        self._is_barred = any("no acting" in on.effect.index for on in me.effects) if me.effects else False
        self._tolls: dict[tuple[Ploy, str], Toll] = {}
        self._footings: dict[tuple[object, ...], float] = {}
        self._foes: list[Creature] | None = None
        self._outlook: tuple[float, float] | None = None

        # With no enemy on the board, there is nothing to measure.
        body = me.place and terrain.body_of(me)
        is_placed = body and ground.field is None and any(foe.place for foe in self.side.foes.values())
        self.board = OnTheBoard(self.scene, me, self.side, body) if body and is_placed else None
        self.stance: Stance | None = OnTheLine(ground.field, me) if ground.field else self.board

        self.stands_up = queries.has(me, "prone") and not self.scene.health.is_bloodied(me)
        self.speed = queries.speed(self.scene, me) if self.stance or self.stands_up else 0
        self.stands_up &= self.speed > 0
        self.feet = self.speed // 2 if self.stands_up else self.speed

    def settle_on(self, pick: Pick) -> None:
        """Whatever else it does in this turn, it does from there, and with no second spell that takes a slot."""
        if pick.route and pick.route.first and self.stance:
            self.stance.settle(pick.route)
        if pick.route:
            self.feet = 0
        if pick.ploy and not self.sustains(pick.ploy):
            self.concentrates |= pick.ploy.activity.concentration
            if pick.ploy.slot or ("spell" in pick.ploy.activity.tags and pick.ploy.cost == "bonus"):
                self.slots = []

    def ploys(self, use: Use, cost: Cost) -> Iterator[Ploy]:
        """What it has the means for: each action with its lowest slot and, unless that is all, its highest."""
        me = self.me
        for ploys in self.mine.by_cost.get((use, cost), ()):
            first = ploys[0]
            activity = first.activity
            if activity.again and (ongoing := sustained(me, activity)):
                if activity.again == cost and not (cost == "free" and activity.span.area and self.board):
                    yield next((ploy for ploy in ploys if ploy.slot == ongoing.slot), first)
                continue
            if first.cost != cost or (activity.concentration and self.concentrates):
                continue
            if first.counted and (queries.uses_left(me, first.name) or 0) < activity.price.uses:
                continue
            if first.spends and any(hindrance(self.scene, me, part) for part in first.spends):
                continue
            if first.slot is None or not me.sheet.slots:
                yield first
            elif usable := [ploy for ploy in ploys if ploy.slot in self.slots]:
                yield usable[0]
                if len(usable) > 1:
                    yield usable[-1]

    def affords(self, ploy: Ploy) -> bool:
        """A healer keeps its last slot for the fallen."""
        if not ploy.price or self.sustains(ploy):
            return True
        if ploy.slot and self.me.sheet.slots and not ploy.activity.price.slotless:
            if not self.can_spare(thrift.SLOTS, ploy.slot):
                return False
        elif not self.can_spare(queries.counted_as(self.me, ploy.name), ploy.activity.price.uses):
            return False
        return not (ploy.slot and self.mine.heals_by_slot and sum(queries.slots_left(self.me).values()) == 1)

    def can_spare(self, supply: str, number: int) -> bool:
        """What is kept for later fights is spent once one of its side is out of this one."""
        side = self.side
        kept = side.reserves.get(self.me.id, {}).get(supply)
        return not side.is_frugal and (not kept or bool(side.out) or thrift.stock(self.me, supply) - number >= kept)

    def sustains(self, ploy: Ploy) -> bool:
        return ploy.activity.again is not None and sustained(self.me, ploy.activity) is not None

    def against(self, ploy: Ploy, foe: Creature) -> Toll:
        """From the two sheets, unless something that has happened in this fight bears on it."""
        altered = foe.effects and any(map(ploy.is_altered_by, foe.effects))
        if not (ploy.is_fickle or altered or self._is_barred):
            return self.mine.against(ploy, self.repertoire(foe))
        if (toll := self._tolls.get((ploy, foe.id))) is None:
            toll = self._tolls[ploy, foe.id] = ploy.appraise(self.scene, self.me, foe)
        return toll

    def footing(self, ploy: Ploy, act: Act, target: Creature) -> float:
        """Like attacks on one target are taken to be swayed alike."""
        key = (target.id, ploy.shoots, ploy.is_weapon, act.disadvantage, act.distance and (act.distance, ploy.near))
        if (found := self._footings.get(key)) is None:
            found = self._footings[key] = ploy.footing(self.scene, self.me, act, target)
        return found

    def spot(self, target: Creature, within: int, may_move: bool = True) -> Spot | None:
        """None if it cannot get so near in this turn."""
        if (stance := self.stance) is None or target is self.me:
            return Spot()
        gap = stance.gap(target)
        if gap <= within and stance.sees(target):
            return Spot(gap)
        if not may_move or gap > within + self.feet:
            return None
        route = Route(target.id, within, self.feet, first=True)
        distance = stance.gap(target, route)
        return Spot(distance, route) if distance <= within and stance.sees(target, route) else None

    def gap(self, other: Creature) -> int:
        return self.stance.gap(other) if self.stance else 0

    def reaches(self, other: Creature, within: int, after: Route | None = None) -> bool:
        stance = self.stance
        return stance is None or (stance.gap(other, after) <= within and stance.sees(other, after))

    def beside(self) -> list[Creature]:
        if self.board:
            return [foe for foe in self.foes if self.reaches(foe, SQUARE_FEET)]
        return [foe for foe in self.foes if foe.id in self.me.engaged]

    def provoked(self, route: Route | None) -> list[Creature]:
        """The enemies whose reach the route leaves."""
        if route is None or self.stance is None:
            return []
        reaches = [(foe, self.repertoire(foe).reach) for foe in self.side.foes.values()]
        return [foe for foe, reach in reaches if reach and self.stance.leaves(route, foe, reach)]

    def danger_of(self, route: Route | None) -> float:
        """The damage that it should expect from opportunity attacks on the way."""
        if route is None:
            return 0
        able = [self.repertoire(foe) for foe in self.provoked(route) if queries.can_react(self.scene, foe)]
        return sum(foe.threat / max(1, foe.attacks) for foe in able) * (1 + self.scene.rules.exposure)

    def threat(self, creature: Creature) -> float:
        return self.repertoire(creature).threat

    @property
    def foes(self) -> list[Creature]:
        """Those who still fight, in the order in which it would attack them."""
        if self._foes is None:
            side = self.side
            # On the board it sees to those who are there first.
            foes = self._foes = [foe for foe in side.foes.values() if foe.place or not self.board]
            foes.sort(key=(lambda _: self.random()) if side.is_random else _hp)
            if len(side.open) < len(side.foes):
                foes.sort(key=lambda foe: foe.id not in side.open)
        return self._foes

    @property
    def rounds_ahead(self) -> float:
        """How long the fight should last, which is how long a lasting effect will serve."""
        return (self._outlook or self._look_ahead())[0]

    @property
    def pressure(self) -> float:
        """The damage that each of its side should expect in a round."""
        return (self._outlook or self._look_ahead())[1]

    def _look_ahead(self) -> tuple[float, float]:
        work = sum([worth.staying_power(self.scene, foe) for foe in self.foes])
        pace = sum(map(self.threat, self.side.standing.values()))
        pressure = sum(map(self.threat, self.foes)) / max(1, len(self.side.standing))
        self._outlook = min(work / max(pace, 1), MOST_ROUNDS_AHEAD), pressure
        return self._outlook
