"""One side of a fight: its tactics, who still stands, and what its members have agreed on in this round."""

from collections.abc import Callable, Collection
from operator import attrgetter
from typing import Literal, NamedTuple

from hitcells.analysis.bots.hand import Kinds
from hitcells.analysis.bots.keeping import keep
from hitcells.analysis.bots.lots import by_lot
from hitcells.analysis.bots.repertoire import Repertoire
from hitcells.analysis.bots.thrift import Reserves
from hitcells.engine.model.board import Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.names import CreatureId
from hitcells.scenario.staging import Tactic

# Allies who declare together turn to the next enemy once they expect to deal so many times what stops this one.
OVERKILL = 2

by_hp = attrgetter("hp")


class Muster:
    """What follows from who stands."""

    def __init__(self, each: Kinds) -> None:
        self.each = each  # It is only a key: nothing may depend on its order, not even the rounding of a sum.
        self.kinds: Kinds = tuple(dict.fromkeys(each))
        self.threat = sum(sorted([kind.threat for kind in each]), 0.0)
        self.line = sum([kind.line for kind in each])
        self.strikes_freely = any("free" in kind.costs for kind in each)
        self.fewer: dict[Repertoire, Muster] = {}  # Without one of that kind.


class LineUp(NamedTuple):
    """What is known of a side of which all stand, in whichever order."""

    kinds: dict[CreatureId, Repertoire]
    medics: set[CreatureId]
    own: Muster
    facing: Muster
    strength: int


class Side:
    def __init__(self, name: str, tactics: Collection[Tactic]) -> None:
        self.name = name
        self.pushes = "push_on" in tactics
        self.maims = "maim" in tactics
        self.is_careless = "careless" in tactics
        self.is_random = "random" in tactics or self.is_careless
        self.is_ruthless = "ruthless" in tactics
        self.is_frugal = "frugal" in tactics
        self.skirmishes = "skirmish" in tactics
        self.preys = self.maims or self.is_ruthless
        self.enemies: list[Side] = []
        self.reserves: dict[CreatureId, dict[str, int]] = {}  # What each keeps for later fights.
        self.nothing_kept: Reserves = None if self.is_frugal else {}
        self._musters: dict[Kinds, Muster] = {}

        self.disband()

    def disband(self) -> None:
        """Forget the last fight. Each group is in an order drawn by lot, which settles every tie."""
        self.standing: dict[CreatureId, Creature] = {}  # Up and willing.
        self.out: dict[CreatureId, Creature] = {}  # Alive, but not standing.
        self.in_peril: dict[CreatureId, Creature] = {}
        self.wounded: dict[CreatureId, Creature] = {}  # Those of them who are nursed even in a fight.
        self.slain: dict[CreatureId, Creature] = {}  # Those whom their friends would raise.
        self.ailing: dict[CreatureId, Creature] = {}  # Under a condition that might be worth a cure.
        self.given_up: dict[CreatureId, Literal["fled", "yielded"]] = {}
        self.first_strength = 0
        self.is_at_peace = False  # The fight is decided.
        self.kinds: dict[CreatureId, Repertoire] = {}
        self.medics: set[CreatureId] = set()  # Those with a kit, or a spell for the dying.

        self.foes: dict[CreatureId, Creature] = {}  # Who stands on the other sides.
        self.lulled: dict[CreatureId, Creature] = {}  # Enemies whom a blow would wake, or free.
        self.rising: dict[CreatureId, Creature] = {}  # Enemies who are down, and will regenerate if left alone.
        self.own: Muster | None = None  # These two are dropped whenever they may have changed.
        self.facing: Muster | None = None

        self.covered: set[CreatureId] = set()  # The foes whom its declarations already account for.
        self.spared: set[CreatureId] = set()  # Those who are lulled, or whom one of it means to lull.
        self.pledged: dict[CreatureId, float] = {}
        self.enough: dict[CreatureId, int] = {}  # For each of those, the damage that accounts for it.
        self.bound: dict[CreatureId, Square] = {}  # On the board, where its members are making for.
        self.tended: set[CreatureId] = set()
        self.is_conferring = False  # Nothing happens until all have declared,
        self.ranking: list[Creature] | None = None  # so they can share this. It is dropped when they change it.

    def line_up(self) -> LineUp:
        return LineUp(self.kinds.copy(), self.medics.copy(), self.muster(), self.face(), self.first_strength)

    def restore(self, line_up: LineUp) -> None:
        self.kinds, self.medics = line_up.kinds.copy(), line_up.medics.copy()
        self.own, self.facing, self.first_strength = line_up.own, line_up.facing, line_up.strength

    def enlist(self, creature: Creature, kind: Repertoire) -> None:
        """It stands, and perhaps in a new form."""
        name = creature.id
        self.standing[name], self.kinds[name], self.own = creature, kind, None
        for enemy in self.enemies:
            enemy.foes[name], enemy.facing = creature, None

    def dismiss(self, name: CreatureId) -> None:
        """It has stood until now."""
        kind = self.kinds[name]
        del self.standing[name]
        self.own = self.own and (self.own.fewer.get(kind) or self._without(self.own, kind))
        for enemy in self.enemies:
            del enemy.foes[name]
            enemy.facing = enemy.facing and (enemy.facing.fewer.get(kind) or enemy._without(enemy.facing, kind))

    def muster(self) -> Muster:
        self.own = own = self._muster([self.kinds[name] for name in self.standing])
        return own

    def face(self) -> Muster:
        kinds = [enemy.kinds[name] for enemy in self.enemies for name in self.foes if name in enemy.kinds]
        self.facing = facing = self._muster(kinds)
        return facing

    def _muster(self, kinds: list[Repertoire]) -> Muster:
        kinds.sort(key=id)
        each = tuple(kinds)
        return self._musters.get(each) or keep(self._musters, each, Muster(each), few=True)

    def _without(self, muster: Muster, kind: Repertoire) -> Muster:
        kinds = list(muster.each)
        kinds.remove(kind)
        found = muster.fewer[kind] = self._muster(kinds)
        return found

    def kept_by(self, me: Creature, kind: Repertoire) -> Reserves:
        """What is kept for later fights is spent once a life is at stake."""
        if not self.reserves or self.is_frugal or self.out or me.hp <= kind.danger:
            return self.nothing_kept
        return self.reserves.get(me.id, self.nothing_kept)

    def rank_as_a_medic(self, me: Creature) -> int:
        """The lowest for one who need spend no slot or potion."""
        if me.kit_uses or self.kinds[me.id].by_use["stabilise"]:
            return 0
        return 1 if me.id in self.medics else 2

    def confer(self) -> None:
        """Start a round of declarations."""
        self.covered.clear()
        self.pledged.clear()
        if self.spared or self.lulled:
            self.spared = set(self.lulled)
        self.bound.clear()
        self.tended.clear()

    def foes_of(self, me: Creature, kind: Repertoire, random: Callable[[], float]) -> list[Creature]:
        """Those who still fight, in the order in which it would attack them. The list is not its own to change."""
        if self.ranking is not None and not kind.is_mindless:
            return self.ranking
        foes = list(self.foes.values())
        if len(foes) < 2:
            return foes
        if self.is_random:
            foes = by_lot(foes, random)
        elif kind.is_mindless:
            foes = _by_nearness(foes, me.engaged, random)
        else:
            foes.sort(key=by_hp)
        if self.covered:
            foes = _put_last(foes, self.covered)
        if self.spared:
            foes = _put_last(foes, self.spared)
        if self.is_conferring and not (self.is_random or kind.is_mindless):
            self.ranking = foes
        return foes

    def prey(self) -> list[Creature]:
        """The enemies that it puts before those who still fight."""
        if not self.preys:
            return list(self.rising.values())
        out = [creature for enemy in self.enemies for name, creature in enemy.out.items() if name not in enemy.given_up]
        if self.is_ruthless:
            return out
        return [creature for creature in out if creature.status == "up" and not creature.injuries]


def _by_nearness(foes: list[Creature], engaged: tuple[CreatureId, ...], random: Callable[[], float]) -> list[Creature]:
    """It keeps at one who has come to blows with it, and else takes any."""
    return sorted(foes, key=lambda foe: engaged.index(foe.id) - len(engaged) if foe.id in engaged else random())


def _put_last(foes: list[Creature], names: set[CreatureId]) -> list[Creature]:
    first: list[Creature] = []
    last: list[Creature] = []
    for foe in foes:
        (last if foe.id in names else first).append(foe)
    return first + last
