"""Who still stands and what has befallen whom, kept up from the events so that no turn has to search the roster."""

from collections.abc import Callable
from typing import Literal

from hitcells.analysis.arena import Arena
from hitcells.analysis.bots import morale
from hitcells.analysis.bots.lots import by_lot
from hitcells.analysis.bots.repertoire import Repertoire
from hitcells.analysis.bots.side import Side
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import (
    EffectEnded,
    EffectStarted,
    Event,
    Fled,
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
        # They may be filed under another side than the one that they are on.
        self._turncoats = {name for name, each in scene.creatures.items() if each.unaltered is not None}
        self._troubled: set[CreatureId] = set()  # Those who may be filed anywhere but among the standing.
        for side in arena.sides.values():
            side.disband()
        # Lots are drawn, or the roster's order would pick the victim.
        for creature in by_lot(list(scene.creatures.values()), random):
            self._review(creature)
        for side in arena.sides.values():
            side.first_strength = morale.strength(side)
        self._judge()

    def give_up(self, side: Side) -> list[Event]:
        """Those of it who can get out of the fight do so."""
        events: list[Event] = []
        leaving: list[Creature] = []
        for me in side.standing.values():
            if (event := morale.way_out(self._scene, side, me)) is not None:
                side.given_up[me.id] = "fled" if type(event) is Fled else "yielded"
                events.append(event)
                leaving.append(me)
        for me in leaving:
            self._review(me)
        return events

    def hear(self, event: Event) -> None:
        """Take note of one of `NEWS`, once the command that led to it is over."""
        if type(event) is EffectStarted or type(event) is EffectEnded:
            trait = self._memory.lore.trait(event.ongoing.effect)
            if "dominating" in event.ongoing.effect.tags:
                self._turncoats.add(event.creature)
            elif not (trait.ails or trait.lulls):
                return
        elif type(event) is StatusChanged:
            if event.status != "up":
                self.fates.add((event.creature, "down"))
            if event.status == "dead":
                self.fates.add((event.creature, "dead"))
            else:  # One who is raised is no loss.
                self.fates.discard((event.creature, "dead"))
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
            own = side.standing, side.out, side.in_peril, side.wounded, side.slain, side.ailing
            for group in (*own, side.foes, side.lulled, side.rising):
                group.pop(name, None)
            side.own = side.facing = None
        self._judge()

    def _judge(self) -> None:
        standing = 0
        for side in self._sides.values():
            standing += bool(side.standing)
        self.contested = standing > 1

    def _review(self, creature: Creature) -> None:
        """Note whether it is up and willing to fight, and whether it needs help."""
        name = creature.id
        if name in self._turncoats:
            self.strike_off(name)
        side, kind = self._sides[creature.sheet.side], self._memory.of(creature)
        if creature.kit_uses or kind.is_medic:
            side.medics.add(name)
        elif name in side.medics:
            side.medics.remove(name)
        stands = creature.status == "up" and name not in side.given_up
        stands = stands and (side.pushes or kind.is_mindless or not self._scene.health.is_bloodied(creature))
        if not stands or creature.effects or creature.injuries or name in self._troubled:
            stands = self._file_troubles(creature, side, kind, stands)

        if stands:
            if name not in side.standing or side.kinds[name] is not kind:
                side.enlist(creature, kind)
                if not self.contested:
                    self._judge()
            return
        if name in side.standing:
            side.dismiss(name)
            if not side.standing:
                self._judge()
        side.kinds[name] = kind

    def _file_troubles(self, creature: Creature, side: Side, kind: Repertoire, is_willing: bool) -> bool:
        """Return whether it stands for all that."""
        name, status, stands = creature.id, creature.status, is_willing
        self._troubled.add(name)
        ails = is_lulled = False
        for on in creature.effects if status == "up" else ():
            trait = self._memory.lore.trait(on.effect)
            ails |= trait.ails
            is_lulled |= trait.lulls or (on.source in side.foes and on.is_called("form"))
            stands &= on.effect.condition != "petrified"

        is_dead = status == "dead"
        matters, in_peril = not creature.sheet.dies_at_zero and creature.owner is None, queries.in_peril(creature)
        _file(side.out, creature, not is_dead and not stands)
        if matters or side.slain:
            _file(side.slain, creature, is_dead and matters)
        if in_peril or side.in_peril:
            _file(side.in_peril, creature, in_peril)
            _file(side.wounded, creature, in_peril and matters)
        if ails or side.ailing:
            _file(side.ailing, creature, ails)
        for enemy in side.enemies:
            if (is_lulled and stands) != (name in enemy.lulled):
                _file(enemy.lulled, creature, is_lulled and stands)
                enemy.spared = set(enemy.lulled)
            if kind.banes:
                _file(enemy.rising, creature, status in ("dying", "stable"))
        return stands


def _file(group: dict[CreatureId, Creature], creature: Creature, belongs: bool) -> None:
    if belongs:
        group[creature.id] = creature
    elif creature.id in group:
        del group[creature.id]
