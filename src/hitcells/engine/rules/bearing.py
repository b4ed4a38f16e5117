"""The rules that each creature bears, by topic: those of its sheet, its effects and its hardships.

`scene.bears` also has, with no rules, a creature's stored conditions and the topics of all auras in the scene. So a
topic that is not there is no concern of that creature's, and that is the only shortcut that a rule may take.
"""

from functools import lru_cache

from hitcells.engine.model import hardships
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.names import Injury
from hitcells.engine.model.played import AURAS, Held, Index, hints, topics
from hitcells.engine.rules.scene import Scene

_NONE: tuple[Held, ...] = ()


def gather_all(scene: Scene) -> None:
    scene.auras, scene.crowd = {}, None
    for creature in scene.creatures.values():
        index = scene.bears[creature.id] = _borne(creature)
        for held in index.get(AURAS, ()):
            for topic in topics(held.rule):
                scene.auras.setdefault(topic, []).append(Held(held.rule, held.feature, None, creature.id, held.ongoing))
            for hint in hints(held.rule):
                scene.auras[hint] = []
    if scene.auras:
        for name in scene.creatures:
            scene.bears[name] = dict.fromkeys(scene.auras, _NONE) | scene.bears[name]


def gather(scene: Scene, creature: Creature) -> None:
    """Call it as soon as its sheet, status, effects, injuries or exhaustion have changed."""
    if scene.crowd is not None:
        scene.crowd.note(creature)
    index, before = _borne(creature), scene.bears.get(creature.id)
    if index.get(AURAS) != (None if before is None else before.get(AURAS)):
        gather_all(scene)
    else:
        scene.bears[creature.id] = dict.fromkeys(scene.auras, _NONE) | index if scene.auras else index


def _borne(creature: Creature) -> Index:
    index = creature.sheet.played.index
    is_hard = creature.exhaustion or creature.injuries or creature.status != "up"
    if not (creature.effects or is_hard):
        return index
    index = index.copy()
    for ongoing in creature.effects:
        effect = ongoing.effect
        if effect.condition is not None:
            index[effect.condition] = ()
        for topic, rules in effect.index.items():
            found = index.get(topic, ())
            for held in rules:
                found += (Held(held.rule, ongoing.action or "", held.reason, ongoing.source, ongoing),)
            index[topic] = found
    if is_hard:
        for topic, rules in _hardships(creature.injuries, creature.exhaustion, creature.status == "up").items():
            index[topic] = index.get(topic, ()) + rules
    return index


@lru_cache(maxsize=256)
def _hardships(injuries: tuple[Injury, ...], exhaustion: int, is_up: bool) -> Index:
    indexes = [hardships.INJURIES[injury] for injury in injuries if injury in hardships.INJURIES]
    indexes += [hardships.EXHAUSTION[exhaustion], {} if is_up else hardships.DOWN]
    return {
        topic: tuple(held for index in indexes for held in index.get(topic, ())) for each in indexes for topic in each
    }
