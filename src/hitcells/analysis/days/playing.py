"""Playing one day, and counting how the party stands after each of its stages."""

from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from hitcells.analysis.arena import Arena
from hitcells.analysis.bots.camp import Camp
from hitcells.analysis.bots.memory import Memory
from hitcells.analysis.bots.thrift import ToCome
from hitcells.analysis.fight import Fight
from hitcells.analysis.setup import Setup
from hitcells.engine import queries
from hitcells.engine.model.commands import ChangeCondition, EndFight, Remove
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.names import MINUTE, CreatureId
from hitcells.engine.model.state import State
from hitcells.engine.queries import Scene
from hitcells.engine.runner import open_scene, play
from hitcells.ports import SeededPort

BREATHER: Final = 10 * MINUTE  # Between two fights with no rest between them.
EVERYONE: Final = ""  # In place of a hero's id.

AMOUNTS: Final = ("hp", "cells", "slots", "hit_dice", "kits", "potions", "injuries", "exhaustion")
CHANCES: Final = ("bloodied", "down", "dead")
_MEASURES: Final = (*AMOUNTS, *CHANCES)
_DAY_BITS: Final = 30  # A later fight's number is the day's, with its place among the day's fights above these bits.

StageKind = Literal["fight", "short", "long", "wait"]
# On how many days, after a stage, a hero's measure had a value.
Counts = dict[tuple[int, CreatureId, str, int], int]


class Leg(Struct, frozen=True):
    """A stage as it is played."""

    kind: StageKind
    setup: Setup | None = None  # Of a fight, with the party in it as it is at dawn.
    seconds: int = 0  # Of a wait.
    to_come: ToCome = ToCome()  # The fights after it.


class Plan(Struct, frozen=True):
    dawn: State  # The party alone, off the board. Never changed.
    side: str
    legs: tuple[Leg, ...]

    @property
    def heroes(self) -> list[CreatureId]:
        """The party, less those that it has summoned."""
        return [name for name, each in self.dawn.creatures.items() if each.owner is None]


class Road:
    """All that stays the same from one day of a plan to the next."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.arenas = [None if leg.setup is None else Arena(leg.setup) for leg in plan.legs]
        self.repertoires = Memory(plan.dawn.rules)
        self.heroes = plan.heroes


def count_days(road: Road, seed: int, numbers: range) -> Counts:
    counts: Counts = {}
    for number in numbers:
        Day(road, seed, number, counts).play()
    return counts


def count_dawn(plan: Plan) -> Counts:
    counts: Counts = {}
    _count_party(counts, 0, open_scene(plan.dawn), plan.heroes)
    return counts


class Day:
    """Its first fight has the dice of the simulation's fight of the same number. Rests have dice of their own.

    A party that is beaten takes its rests, but goes into no fight until it has had a night.
    """

    def __init__(self, road: Road, seed: int, number: int, counts: Counts) -> None:
        self._road, self._seed, self._number, self._counts = road, seed, number, counts
        self._dice = SeededPort(f"{seed}/{number}")
        self.scene = open_scene(road.plan.dawn.copy(), self._dice)
        self._fights = 0
        self._was_beaten = self._has_given_up = False

    def play(self) -> None:
        legs = self._road.plan.legs
        for index, leg in enumerate(legs):
            if (arena := self._road.arenas[index]) is not None:
                self._meet(index, arena)
            else:
                self._halt(leg, index + 1 < len(legs) and legs[index + 1].kind == "fight")
            self.scene.events.clear()
            _count_party(self._counts, index, self.scene, self._road.heroes)
            _count(self._counts, index, EVERYONE, "beaten", int(self._was_beaten))

    def _halt(self, leg: Leg, is_fight_next: bool) -> None:
        camp = Camp(self.scene, self._road.repertoires.of)
        if leg.kind == "short" or leg.kind == "long":
            camp.rest(leg.kind, leg.to_come.before_long_rest > 0)
        else:
            camp.wait(leg.seconds)
        if leg.kind == "long":
            self._has_given_up = not self.scene.living()
        if is_fight_next and not self._has_given_up:
            camp.make_ready(leg.to_come)

    def _meet(self, index: int, arena: Arena) -> None:
        plan, counts = self._road.plan, self._counts
        number = self._fights << _DAY_BITS | self._number
        self._fights += 1
        _count(counts, index, EVERYONE, "fought", int(not self._has_given_up))
        if self._has_given_up:
            return
        if index and plan.legs[index - 1].kind == "fight":
            camp = Camp(self.scene, self._road.repertoires.of)
            camp.wait(BREATHER)
            camp.make_ready(plan.legs[index - 1].to_come)

        start = self._arrival(arena.setup.state) if index else arena.setup.state
        arena.husband(start)
        fight = Fight(arena, self._seed, number, start=start)
        _count(counts, index, EVERYONE, "won", int(fight.winner == plan.side))
        _count(counts, index, EVERYONE, "rounds", fight.rounds)
        if fight.finished and fight.winner != plan.side:
            self._was_beaten = self._has_given_up = True
        self.scene = open_scene(fight.scene.state, self._dice)
        self._leave_the_field()

    def _arrival(self, field: State) -> State:
        """The party as it is now, where the fight's own state has it, and the others fresh."""
        state, dawn = self.scene.state, self._road.plan.dawn.creatures
        creatures: dict[CreatureId, Creature] = {}
        for name, there in field.creatures.items():
            if name not in dawn:
                creatures[name] = there
            elif (now := state.creatures.get(name)) is not None:
                creatures[name] = replace(now, place=None if now.status == "dead" else there.place)
        return replace(state, creatures=creatures, board=field.board, zones=())

    def _leave_the_field(self) -> None:
        """Foes, allies and the newly summoned stay behind. The party takes its own shapes, and slips its bonds."""
        scene, dawn = self.scene, self._road.plan.dawn.creatures
        play(scene, EndFight())
        play(scene, Remove(tuple([name for name in scene.creatures if name not in dawn])))
        for me in scene.living():
            for on in me.effects:
                if on.effect.escape is not None or on.effect.key == queries.FORM:
                    play(scene, ChangeCondition(me.id, remove_effect=on.effect.key or queries.handle(on)))


def _count_party(counts: Counts, index: int, scene: Scene, heroes: list[CreatureId]) -> None:
    """Of the whole party, the amounts are sums, and the chances are of anyone."""
    totals = [0] * len(_MEASURES)
    for name in heroes:
        for at, value in enumerate(_measures(scene, scene.creatures[name])):
            _count(counts, index, name, _MEASURES[at], value)
            totals[at] += value
    for at, total in enumerate(totals):
        _count(counts, index, EVERYONE, _MEASURES[at], total if at < len(AMOUNTS) else min(total, 1))


def _measures(scene: Scene, me: Creature) -> list[int]:
    """The dead have nothing left but what their friends can take."""
    potions = sum((me.potions or {}).values())
    if me.status == "dead":
        return [0, 0, 0, 0, me.kit_uses, potions, 0, 0, 0, 0, 1]
    return [
        me.hp,
        scene.health.cells_left(me),
        sum(queries.slots_left(me).values()),
        me.hit_dice,
        me.kit_uses,
        potions,
        len(me.injuries),
        me.exhaustion,
        int(scene.health.is_bloodied(me)),
        int(me.status != "up"),
        0,
    ]


def _count(counts: Counts, index: int, name: CreatureId, measure: str, value: int) -> None:
    key = index, name, measure, value
    counts[key] = counts.get(key, 0) + 1
