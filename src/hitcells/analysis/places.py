"""Keeping the bots' line up with the fight, and telling the engine who is near whom, as a GM would."""

from collections.abc import Iterable, Sequence

from hitcells.analysis.bots.field import Field, Route
from hitcells.analysis.bots.memory import Plan
from hitcells.engine.model.commands import Set
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import EffectStarted, Event, Moved, Pushed, RosterChanged
from hitcells.engine.model.features import On
from hitcells.engine.model.index import AURAS
from hitcells.engine.model.names import CreatureId
from hitcells.engine.queries import ADJACENT, Scene
from hitcells.engine.runner import play


class Places:
    def __init__(self, scene: Scene, field: Field) -> None:
        self._routes: dict[CreatureId, Route] = {}  # Declared, and not yet walked.
        self._scene, self._field = scene, field

    def expect(self, plans: dict[CreatureId, Plan]) -> None:
        self._routes = {name: plan.route for name, plan in plans.items() if plan.route is not None}

    def follow(self, events: Sequence[Event]) -> None:
        field, creatures = self._field, self._scene.creatures
        walks: dict[CreatureId, Route] = {}
        changed: list[CreatureId] = []
        for event in events:
            if type(event) is Moved:
                if route := self._routes.pop(event.creature, None):
                    walks[event.creature] = route
            elif type(event) is RosterChanged and event.creature in creatures:
                if (owner := creatures[event.creature].owner) in field.places:
                    field.join(event.creature, owner)
            elif type(event) is Pushed:
                known = {event.creature, event.cause.owner} <= field.places.keys()
                if known and event.way in ("away", "toward") and event.cause.owner != event.creature:
                    field.shove(event.creature, event.cause.owner, event.feet * (1 if event.way == "away" else -1))
            elif type(event) is not EffectStarted or AURAS not in event.ongoing.effect.index:
                continue
            changed.append(event.creature)
        if changed:
            field.walk(walks)
            self.state(changed)

    def state(self, moved: Iterable[CreatureId]) -> None:
        """It is no news, so the log is spared it. [space.engaged]"""
        scene, field, told = self._scene, self._field, len(self._scene.events)
        living = scene.living()
        for me in [scene.creatures[name] for name in moved if name in scene.creatures]:
            foes = (each for each in living if each.status == "up" and each.sheet.side != me.sheet.side)
            beside = tuple(foe.id for foe in foes if field.gap(field.places[me.id], foe.id) == ADJACENT)
            if me.status == "up" and set(beside) != set(me.engaged):
                play(scene, Set(me.id, engaged=beside))
        for me in living:
            if feet := _aura_feet(me):
                within = {each.id: field.gap(field.places[me.id], each.id) <= feet for each in living if each is not me}
                if not within.items() <= me.in_aura.items():
                    play(scene, Set(me.id, in_aura=within))
        del scene.events[told:]


def _aura_feet(creature: Creature) -> int:
    """The engine takes one word for all of a creature's auras, so those that work by themselves decide."""
    indexes = (creature.sheet.played.index, *(on.effect.index for on in creature.effects))
    rules = [held.rule for index in indexes for held in index.get(AURAS, ())]
    unasked = [rule for rule in rules if not (isinstance(rule, On) and rule.price)]
    return max((rule.aura.feet for rule in unasked or rules if rule.aura), default=0)
