"""What a bot knows when it chooses. Nobody's declaration is in it: the engine gets them only when all have chosen."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from hitcells.analysis.bots import worth
from hitcells.analysis.bots.field import Field, Route
from hitcells.analysis.bots.repertoire import Ploy, Repertoire, Use
from hitcells.analysis.bots.side import Side
from hitcells.analysis.bots.written import is_charmed_by
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.names import Cost, CreatureId
from hitcells.engine.queries import ADJACENT, Scene, hindrance, sustained

MOST_ROUNDS_AHEAD = 4


class Ground(Struct, frozen=True):
    """What all the bots of one fight share."""

    scene: Scene
    repertoires: dict[CreatureId, Repertoire]
    field: Field | None  # None if everyone is in reach.
    random: Callable[[], float]
    together: bool  # Declarations are made all at once.
    is_plain: bool  # Ordinary turns, with everyone in reach.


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
    def __init__(self, ground: Ground, side: Side, me: Creature) -> None:
        self.scene, self.repertoires, self.field = ground.scene, ground.repertoires, ground.field
        self.random, self.together = ground.random, ground.together
        self.side = side
        self.me = me
        self.mine = self.repertoires[me.id]
        self.slots = {level for level, left in queries.slots_left(me).items() if left} if me.sheet.slots else set()
        self.concentrates = queries.has(me, "concentrating")

        self.stands_up = queries.has(me, "prone") and not self.scene.health.is_bloodied(me)
        self.speed = queries.speed(self.scene, me) if self.field or self.stands_up else 0
        self.stands_up &= self.speed > 0
        self.feet = self.speed // 2 if self.stands_up else self.speed
        self.place = self.field.places[me.id] if self.field else 0

    def settle_on(self, pick: Pick) -> None:
        """Whatever else it does in this turn, it does from there, and with no second spell that takes a slot."""
        if pick.route and pick.route.first and self.field:
            self.place = self.field.end_of(self.me.id, pick.route)
        if pick.route:
            self.feet = 0
        if pick.ploy and pick.ploy.once_each:
            self.side.tried.update((self.me.id, name) for name in pick.act.targets or (pick.act.target,) if name)
        if pick.ploy and not self.sustains(pick.ploy):
            self.concentrates |= pick.ploy.action.concentration
            if pick.ploy.slot or (pick.ploy.action.kind == "spell" and pick.ploy.action.cost == "bonus"):
                self.slots = set()

    def ploys(self, use: Use, cost: Cost) -> Iterator[Ploy]:
        """What it can do now at that cost: each action with its lowest slot and, if that adds anything, its highest."""
        me = self.me
        for ploys in self.mine.by_use[use]:
            first = ploys[0]
            action = first.action
            if action.sustained and (ongoing := sustained(me, me.sheet.played.actions[first.name])):
                if (action.again or action.cost or "action") == cost:
                    yield next((ploy for ploy in ploys if ploy.slot == ongoing.slot), first)
                continue
            if (action.cost or "action") != cost or (action.concentration and self.concentrates):
                continue
            if (first.counted or me.injuries or cost == "legendary") and hindrance(self.scene, me, Act(use=first.name)):
                continue
            if first.has_terms and not self._meets_terms(first):
                continue
            if first.slot is None or not me.sheet.slots:
                yield first
            elif usable := [ploy for ploy in ploys if ploy.slot in self.slots]:
                yield usable[0]
                if action.upcast and len(usable) > 1:
                    yield usable[-1]

    def _meets_terms(self, ploy: Ploy) -> bool:
        me = self.me
        if ploy.worn_down is not None:
            return ploy.worn_down == (2 * me.hp <= queries.max_hp(self.scene, me))
        return not any(hindrance(self.scene, me, Act(use=part)) for part in ploy.spends)

    def sustains(self, ploy: Ploy) -> bool:
        return sustained(self.me, self.me.sheet.played.actions[ploy.name]) is not None

    def spot(self, target: Creature, within: int, may_move: bool = True) -> Spot | None:
        """None if it cannot get so near in this turn."""
        if self.field is None or target is self.me:
            return Spot()
        gap = self.field.gap(self.place, target.id)
        if gap <= within:
            return Spot(gap)
        if not may_move or gap > within + self.feet:
            return None
        route = Route(target.id, within, self.feet, first=True)
        distance = self.field.gap(self.field.end_of(self.me.id, route), target.id)
        return Spot(distance, route) if distance <= within else None

    def gap(self, other: Creature) -> int:
        return self.field.gap(self.place, other.id) if self.field else 0

    def has_ally_by(self, target: Creature) -> bool:
        """Whether an able ally stands next to the target."""
        field = self.field
        allies = (ally for ally in self.side.standing.values() if ally is not self.me and queries.can_act(ally))
        return any(field is None or field.gap(field.places[ally.id], target.id) == ADJACENT for ally in allies)

    def provoked(self, route: Route | None) -> list[Creature]:
        """The enemies whose reach the route leaves."""
        if route is None or self.field is None:
            return []
        field, start, end = self.field, self.field.places[self.me.id], self.field.end_of(self.me.id, route)
        reaches = [(foe, self.repertoires[foe.id].reach) for foe in self.side.foes.values()]
        return [foe for foe, reach in reaches if reach and field.leaves(start, end, foe.id, reach)]

    def danger_of(self, route: Route | None) -> float:
        """The damage that it should expect from opportunity attacks on the way."""
        able = [self.repertoires[foe.id] for foe in self.provoked(route) if queries.can_react(self.scene, foe)]
        return sum(foe.threat / max(1, foe.attacks) for foe in able) * (1 + self.scene.rules.exposure)

    def threat(self, creature: Creature) -> float:
        return self.repertoires[creature.id].threat

    @cached_property
    def foes(self) -> list[Creature]:
        """Those who still fight, in the order in which it would attack them."""
        side, me = self.side, self.me
        foes = list(side.foes.values())
        if me.effects:
            foes = [foe for foe in foes if not is_charmed_by(me, foe)]
        foes.sort(key=lambda foe: self.random() if side.is_random else foe.hp)
        if len(side.open) < len(side.foes):
            foes.sort(key=lambda foe: foe.id not in side.open)
        return foes

    @cached_property
    def rounds_ahead(self) -> float:
        """How long the fight should last, which is how long a lasting effect will serve."""
        work = sum(worth.staying_power(self.scene, foe) for foe in self.foes)
        pace = sum(map(self.threat, self.side.standing.values()))
        return min(work / max(pace, 1), MOST_ROUNDS_AHEAD)

    @cached_property
    def pressure(self) -> float:
        """The damage that each of its side should expect in a round."""
        return sum(map(self.threat, self.foes)) / max(1, len(self.side.standing))
