"""Who still stands and what has befallen whom, kept up from the events so that no turn has to search the roster."""

from typing import Literal

from hitcells.analysis.arena import Arena
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import (
    EffectEnded,
    EffectStarted,
    Event,
    FormChanged,
    InjuryChanged,
    MarkChanged,
    RosterChanged,
    StatusChanged,
)
from hitcells.engine.model.names import CreatureId
from hitcells.engine.queries import Scene

Fate = Literal["bloodied", "down", "maimed", "dead"]

NEWS = frozenset({StatusChanged, MarkChanged, InjuryChanged, EffectStarted, EffectEnded, FormChanged, RosterChanged})


class Standings:
    def __init__(self, arena: Arena, scene: Scene) -> None:
        self.contested = True  # More than one side stands.
        self.fates: set[tuple[CreatureId, Fate]] = set()
        self._arena, self._scene = arena, scene
        for side in arena.sides.values():
            side.disband()
        for creature in scene.creatures.values():
            self._review(creature)
        self._judge()

    def hear(self, event: Event) -> None:
        """Take note of one of `NEWS`, once the command that led to it is over."""
        if type(event) is StatusChanged:
            if event.status != "up":
                self.fates.add((event.creature, "down"))
            if event.status == "dead":
                self.fates.add((event.creature, "dead"))
        elif type(event) is MarkChanged:
            if event.condition == "bloodied" and event.present:
                self.fates.add((event.creature, "bloodied"))
        elif type(event) is InjuryChanged:
            if event.present:
                self.fates.add((event.creature, "maimed"))
        elif type(event) is not FormChanged and type(event) is not RosterChanged:
            assert isinstance(event, EffectStarted | EffectEnded)
            if event.ongoing.effect.condition not in ("burning", "petrified"):
                return
        if (creature := self._scene.creatures.get(event.creature)) is not None:
            self._review(creature)
        else:
            self.strike_off(event.creature)

    def strike_off(self, name: CreatureId) -> None:
        for side in self._arena.sides.values():
            for group in (side.standing, side.out, side.in_peril, side.foes, side.open, side.rising):
                group.pop(name, None)
        self._judge()

    def _judge(self) -> None:
        self.contested = len([side for side in self._arena.sides.values() if side.standing]) > 1

    def _review(self, creature: Creature) -> None:
        """Note whether it is up and willing to fight, and whether it needs help."""
        side, repertoire = self._arena.sides[creature.sheet.side], self._arena.repertoires.of(creature)
        (side.medics.add if creature.kit_uses or repertoire.is_medic else side.medics.discard)(creature.id)
        for enemy in side.enemies if repertoire.banes else ():
            _file(enemy.rising, creature, creature.status in ("dying", "stable"))
        stands = (
            creature.status == "up"
            and (side.pushes or not self._scene.health.is_bloodied(creature))
            and not queries.has(creature, "petrified")
        )
        if creature.status == "dead":
            side.in_peril.pop(creature.id, None)
            side.out.pop(creature.id, None)
        else:
            _file(side.in_peril, creature, queries.in_peril(creature))
            _file(side.out, creature, not stands)
        if stands != (creature.id in side.standing):
            _file(side.standing, creature, stands)
            for enemy in side.enemies:
                _file(enemy.foes, creature, stands)
            if len(side.standing) == stands:
                self._judge()


def _file(group: dict[CreatureId, Creature], creature: Creature, belongs: bool) -> None:
    if belongs:
        group[creature.id] = creature
    elif creature.id in group:
        del group[creature.id]
