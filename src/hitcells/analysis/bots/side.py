"""One side of a fight: its tactics, who still stands, and what its members have agreed on in this round."""

from collections.abc import Callable, Collection

from hitcells.engine.model.board import Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.names import CreatureId
from hitcells.scenario.staging import Tactic

# Allies who declare together turn to the next enemy once they expect to deal so many times what stops this one.
OVERKILL = 2


class Side:
    def __init__(self, name: str, tactics: Collection[Tactic]) -> None:
        self.name = name
        self.pushes = "push_on" in tactics
        self.maims = "maim" in tactics
        self.is_random = "random" in tactics or "careless" in tactics
        self.is_ruthless = "ruthless" in tactics
        self.is_frugal = "frugal" in tactics
        self.skirmishes = "skirmish" in tactics
        self.enemies: list[Side] = []
        self.reserves: dict[CreatureId, dict[str, int]] = {}  # What each keeps for later fights.

        self.disband()

    def disband(self) -> None:
        """Forget the last fight."""
        self.standing: dict[CreatureId, Creature] = {}  # Up and willing.
        self.out: dict[CreatureId, Creature] = {}  # Alive, but not standing.
        self.in_peril: dict[CreatureId, Creature] = {}
        self.foes: dict[CreatureId, Creature] = {}  # Who stands on the other sides.

        self.open = self.foes  # Those of the foes whom its declarations do not yet account for.
        self.pledged: dict[CreatureId, float] = {}
        self.bound: dict[CreatureId, Square] = {}  # On the board, where its members are making for.
        self.tended: set[CreatureId] = set()
        self.medics: set[CreatureId] = set()  # Those with a kit, or a spell for the dying.
        self.rising: dict[CreatureId, Creature] = {}  # Enemies who are down, and will regenerate if left alone.

    def confer(self) -> None:
        """Start a round of declarations."""
        self.open = dict(self.foes)
        self.pledged.clear()
        self.bound.clear()
        self.tended.clear()

    def pledge(self, target: CreatureId, damage: float, staying_power: int) -> None:
        total = self.pledged[target] = self.pledged.get(target, 0) + damage
        if total >= OVERKILL * staying_power:
            self.open.pop(target, None)

    def choose(self, among: Collection[Creature], random: Callable[[], float]) -> Creature:
        return list(among)[int(random() * len(among))] if self.is_random else min(among, key=lambda each: each.hp)

    def prey(self) -> list[Creature]:
        """The enemies that it puts before those who still fight."""
        if not (self.is_ruthless or self.maims):
            return list(self.rising.values())
        out = [creature for enemy in self.enemies for creature in enemy.out.values()]
        if self.is_ruthless:
            return out
        return [creature for creature in out if creature.status == "up" and not creature.injuries]
