"""One side of a fight: its tactics, who still stands, and what its members have agreed on in this round."""

from collections.abc import Collection
from typing import Literal

from hitcells.analysis.bots.hand import Kinds
from hitcells.analysis.bots.repertoire import Repertoire
from hitcells.engine.model.board import Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.names import CreatureId
from hitcells.scenario.staging import Tactic

# Allies who declare together turn to the next enemy once they expect to deal so many times what stops this one.
OVERKILL = 2


class Muster:
    """What follows from who stands."""

    def __init__(self, kinds: list[Repertoire]) -> None:
        kinds.sort(key=id)  # It is only a key: nothing may depend on this order, not even the rounding of a sum.
        self.each: Kinds = tuple(kinds)
        self.kinds: Kinds = tuple(dict.fromkeys(kinds))
        self.threat = sum(sorted([kind.threat for kind in kinds]), 0.0)
        self.line = sum([kind.line for kind in kinds])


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
        self.bound: dict[CreatureId, Square] = {}  # On the board, where its members are making for.
        self.tended: set[CreatureId] = set()

    def confer(self) -> None:
        """Start a round of declarations."""
        self.covered.clear()
        self.pledged.clear()
        self.spared = set(self.lulled)
        self.bound.clear()
        self.tended.clear()

    def muster(self) -> Muster:
        self.own = own = Muster([self.kinds[name] for name in self.standing])
        return own

    def face(self) -> Muster:
        kinds = [enemy.kinds[name] for enemy in self.enemies for name in self.foes if name in enemy.kinds]
        self.facing = facing = Muster(kinds)
        return facing

    def prey(self) -> list[Creature]:
        """The enemies that it puts before those who still fight."""
        if not self.preys:
            return list(self.rising.values())
        out = [creature for enemy in self.enemies for name, creature in enemy.out.items() if name not in enemy.given_up]
        if self.is_ruthless:
            return out
        return [creature for creature in out if creature.status == "up" and not creature.injuries]
