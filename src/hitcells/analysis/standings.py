"""Who still stands and what has befallen whom, kept up from the events so that no turn has to search the roster."""

from collections.abc import Callable
from typing import Literal

from hitcells.analysis.arena import Arena
from hitcells.analysis.bots import morale
from hitcells.analysis.bots.lots import by_lot
from hitcells.analysis.bots.repertoire import Repertoire
from hitcells.analysis.bots.side import LineUp, Side
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import (
    AttackRolled,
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
_OF_NOTE = NEWS | {AttackRolled}


class Standings:
    """With `is_usual`, the scene is the one in which the arena's fights start, and need be reviewed only once."""

    def __init__(self, arena: Arena, scene: Scene, random: Callable[[], float], is_usual: bool = False) -> None:
        self.contested = True  # More than one side stands.
        self.attacks = 0
        self.fates: set[tuple[CreatureId, Fate]] = set()
        self._sides, self._memory, self._scene = arena.sides, arena.repertoires, scene
        self._turncoats: set[CreatureId] = set()  # They may be filed under another side than the one that they are on.
        self._troubled: set[CreatureId] = set()  # They may be filed anywhere, and not only among the standing.
        # Lots are drawn, or the roster's order would pick the victim.
        drawn = by_lot(list(scene.creatures.values()), random)
        for side in arena.sides.values():
            side.disband()
        if is_usual and arena.line_ups:
            self._line_up(drawn, arena.line_ups)
            return
        for creature in drawn:
            if creature.unaltered is not None:
                self._turncoats.add(creature.id)
            self._review(creature)
        self.take_strength()
        self._judge()
        if is_usual and self.contested and not (self._troubled or self._turncoats):
            arena.line_ups = {name: side.line_up() for name, side in arena.sides.items()}

    def _line_up(self, drawn: list[Creature], line_ups: dict[str, LineUp]) -> None:
        for creature in drawn:
            side = self._sides[creature.sheet.side]
            side.standing[creature.id] = creature
            for enemy in side.enemies:
                enemy.foes[creature.id] = creature
        for name, side in self._sides.items():
            side.restore(line_ups[name])

    def take_strength(self) -> None:
        """That with which each side goes into the fight."""
        for side in self._sides.values():
            side.first_strength = morale.strength(side)

    def give_up(self, side: Side) -> list[Event]:
        """Those of it who can get out of the fight do so."""
        events: list[Event] = []
        for event in morale.ways_out(self._scene, side):
            side.given_up[event.creature] = "fled" if type(event) is Fled else "yielded"
            self._review(self._scene.creatures[event.creature])
            events.append(event)
        return events

    def hear(self, events: list[Event]) -> None:
        """Take note of what a command has led to, once it is over."""
        last = None
        for event in events:
            if type(event) in _OF_NOTE:
                if type(event) is AttackRolled:
                    self.attacks += 1
                elif (name := self._whose_news(event)) is not None and (name != last or name in self._turncoats):
                    last = name
                    if name in self._scene.creatures:
                        self._review(self._scene.creatures[name])
                    else:
                        self.strike_off(name)

    def _whose_news(self, event: Event) -> CreatureId | None:
        """None if it cannot change how anyone is filed."""
        if type(event) is EffectStarted or type(event) is EffectEnded:
            trait = self._memory.lore.trait(event.ongoing.effect)
            if "dominating" in trait.effect.tags:
                self._turncoats.add(event.creature)
            elif not (trait.ails or trait.lulls):
                return None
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
        return event.creature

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
        if in_peril or ails or is_lulled or not stands:
            self._troubled.add(name)
        return stands


def _file(group: dict[CreatureId, Creature], creature: Creature, belongs: bool) -> None:
    if belongs:
        group[creature.id] = creature
    elif creature.id in group:
        del group[creature.id]
