"""Who still stands and what has befallen whom, kept up from the events so that no turn has to search the roster."""

from collections.abc import Callable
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
    def __init__(self, arena: Arena, scene: Scene, random: Callable[[], float]) -> None:
        self.contested = True  # More than one side stands.
        self.fates: set[tuple[CreatureId, Fate]] = set()
        self._sides, self._memory, self._scene = arena.sides, arena.repertoires, scene
        for side in arena.sides.values():
            side.disband()
        # Lots are drawn, or the roster's order would pick the victim.
        for creature in sorted(scene.creatures.values(), key=lambda _: random()):
            self._review(creature)
        self._judge()

    def hear(self, event: Event) -> None:
        """Take note of one of `NEWS`, once the command that led to it is over."""
        if type(event) is EffectStarted or type(event) is EffectEnded:
            trait = self._memory.lore.trait(event.ongoing.effect)
            if not (trait.ails or trait.lulls):
                return
        elif type(event) is StatusChanged:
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
        else:
            assert isinstance(event, FormChanged | RosterChanged)
        if (creature := self._scene.creatures.get(event.creature)) is not None:
            self._review(creature)
        else:
            self.strike_off(event.creature)

    def strike_off(self, name: CreatureId) -> None:
        for side in self._sides.values():
            for group in (side.standing, side.out, side.in_peril, side.slain, side.foes, side.lulled, side.rising):
                group.pop(name, None)
            side.own = side.facing = None
        self._judge()

    def _judge(self) -> None:
        self.contested = len([side for side in self._sides.values() if side.standing]) > 1

    def _review(self, creature: Creature) -> None:
        """Note whether it is up and willing to fight, and whether it needs help."""
        name, status = creature.id, creature.status
        side, kind = self._sides[creature.sheet.side], self._memory.of(creature)
        if creature.kit_uses or kind.is_medic:
            side.medics.add(name)
        else:
            side.medics.discard(name)
        stands = status == "up" and (side.pushes or kind.is_mindless or not self._scene.health.is_bloodied(creature))
        ails = is_lulled = False
        for on in creature.effects if status == "up" else ():
            trait = self._memory.lore.trait(on.effect)
            ails |= trait.ails
            is_lulled |= trait.lulls or (on.is_called("form") and on.source in side.foes)
            stands &= on.effect.condition != "petrified"

        is_dead = status == "dead"
        _file(side.slain, creature, is_dead and not creature.sheet.dies_at_zero and creature.owner is None)
        _file(side.in_peril, creature, not is_dead and queries.in_peril(creature))
        _file(side.out, creature, not is_dead and not stands)
        _file(side.ailing, creature, ails)
        for enemy in side.enemies:
            _file(enemy.lulled, creature, is_lulled and stands)
            if kind.banes:
                _file(enemy.rising, creature, status in ("dying", "stable"))
        if stands != (name in side.standing) or side.kinds.get(name) is not kind:
            side.kinds[name], side.own = kind, None
            _file(side.standing, creature, stands)
            for enemy in side.enemies:
                _file(enemy.foes, creature, stands)
                enemy.facing = None
            if len(side.standing) <= stands:
                self._judge()


def _file(group: dict[CreatureId, Creature], creature: Creature, belongs: bool) -> None:
    if belongs:
        group[creature.id] = creature
    elif creature.id in group:
        del group[creature.id]
