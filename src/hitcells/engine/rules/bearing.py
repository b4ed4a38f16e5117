"""The rules that each creature bears, by topic: those of its sheet, its effects and its hardships.

`scene.bears` also has, with no rules, a creature's stored conditions and the topics of all auras in the scene. So a
topic that is not there is no concern of that creature's, and that is the only shortcut that a rule may take.
"""

from functools import lru_cache

from hitcells.engine.model import hardships
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.names import Injury
from hitcells.engine.model.played import AURAS, FLEETING, MURK, TIMED, Held, Index, hints, topics
from hitcells.engine.rules.scene import Scene

_NONE: tuple[Held, ...] = ()
_MURKY = frozenset({"hiding", "blinded", "in_darkness", "invisible"})


def gather_all(scene: Scene) -> None:
    scene.auras, scene.armour, scene.crowd = {}, {}, None
    for creature in scene.creatures.values():
        index = scene.bears[creature.id] = _borne(creature)
        for held in index.get(AURAS, ()):
            for topic in topics(held.rule):
                scene.auras.setdefault(topic, []).append(Held(held.rule, held.feature, None, creature.id, held.ongoing))
            for hint in hints(held):
                scene.auras[hint] = []
    if scene.auras:
        around = scene.around = dict.fromkeys(scene.auras, _NONE)
        for name in scene.creatures:
            scene.bears[name] = around | scene.bears[name]


def gather(scene: Scene, creature: Creature) -> None:
    """Call it as soon as its sheet, status, effects, injuries or exhaustion have changed."""
    name, index = creature.id, _borne(creature)
    if scene.crowd is not None:
        scene.crowd.note(creature)
    if name in scene.armour:
        del scene.armour[name]
    if not (scene.auras or AURAS in index):
        scene.bears[name] = index
    elif index.get(AURAS) == (scene.bears[name].get(AURAS) if name in scene.bears else None):
        scene.bears[name] = scene.around | index
    else:
        gather_all(scene)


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
            if effect.condition in _MURKY:
                index[MURK] = ()
        if (ends := ongoing.ends) is not None and (ends.creature is not None or ends.at != "clock"):
            index[FLEETING if ends.creature is None else TIMED] = ()
        if own := effect.index:
            for topic, rules in own.items():
                found = index.get(topic, ())
                for held in rules:
                    found += (Held(held.rule, ongoing.action or "", held.reason, ongoing.source, ongoing),)
                index[topic] = found
    if is_hard:
        for topic, rules in _hardships(creature.injuries, creature.exhaustion, creature.status == "up").items():
            index[topic] = index[topic] + rules if topic in index else rules
    return index


@lru_cache(maxsize=256)
def _hardships(injuries: tuple[Injury, ...], exhaustion: int, is_up: bool) -> Index:
    indexes = [hardships.INJURIES[injury] for injury in injuries if injury in hardships.INJURIES]
    indexes += [hardships.EXHAUSTION[exhaustion], {} if is_up else hardships.DOWN]
    return {
        topic: tuple(held for index in indexes for held in index.get(topic, ())) for each in indexes for topic in each
    }
