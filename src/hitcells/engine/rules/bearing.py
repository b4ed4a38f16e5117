"""The rules that each creature bears, by topic: those of its sheet, its effects and its hardships.

`scene.bears` also has, with no rules, a creature's stored conditions, its hints, and the topics of the auras for its
side. So a topic that is not there is no concern of that creature's, and that is the only shortcut that a rule may take.
"""

from hitcells.engine.model import hardships
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.effects import EndsAt, Ongoing
from hitcells.engine.model.index import (
    AT_LENGTH,
    AT_TURN_END,
    AT_TURN_START,
    AURAS,
    FLEETING,
    HINTS,
    TIMED,
    UNTIL_STEP_THREE,
    VARIED,
    Held,
    Index,
    hints,
    topics,
)
from hitcells.engine.rules.scene import Scene

MOST_AFFLICTIONS = 256  # That are kept for one sheet.

_NONE: tuple[Held, ...] = ()
_ENDING: dict[EndsAt, tuple[str, ...]] = {
    "round_end": (FLEETING,), "step_three": (UNTIL_STEP_THREE,), "clock": (AT_LENGTH,),
}  # fmt: skip
_ENDING_IN_A_TURN = (TIMED, AT_TURN_START, AT_TURN_END, FLEETING, AT_LENGTH)  # Or later, if that turn never comes.


def gather_all(scene: Scene) -> None:
    scene.auras, scene.owners, scene.armour, scene.crowd = {}, {}, {}, None
    for creature in scene.creatures.values():
        index = scene.bears[creature.id] = _borne(creature)
        if AURAS in index:
            scene.owners[creature.id] = creature.sheet.side, index[AURAS]
    if scene.owners:
        _spread_auras(scene)


def _spread_auras(scene: Scene) -> None:
    scene.around = {creature.sheet.side: {} for creature in scene.creatures.values()}
    for owner, (own_side, auras) in scene.owners.items():
        for held in auras:
            aura, its_topics = held.rule.aura, topics(held.rule)
            for topic in its_topics:
                scene.auras.setdefault(topic, []).append(Held(held.rule, held.feature, None, owner, held.ongoing))
            for side, around in scene.around.items():
                if aura is not None and aura.is_for(side == own_side):
                    around.update(dict.fromkeys(its_topics, _NONE) | hints(held))
    for creature in scene.creatures.values():
        if around := scene.around[creature.sheet.side]:
            scene.bears[creature.id] = around | scene.bears[creature.id]


def gather(scene: Scene, creature: Creature) -> None:
    """Call it as soon as its sheet, status, effects, injuries or exhaustion have changed."""
    name, index = creature.id, _borne(creature)
    if scene.crowd is not None:
        scene.crowd.note(creature)
    if name in scene.armour:
        del scene.armour[name]
    if not (scene.owners or AURAS in index):
        scene.bears[name] = index
        return
    side = creature.sheet.side
    if side in scene.around and scene.owners.get(name) == ((side, index[AURAS]) if AURAS in index else None):
        scene.bears[name] = scene.around[side] | index
    else:
        gather_all(scene)


def _borne(creature: Creature) -> Index:
    played = creature.sheet.played
    if not (creature.effects or creature.exhaustion or creature.injuries) and creature.status == "up":
        return played.index
    signs: tuple[str, ...] = ()
    ruling: tuple[Ongoing, ...] = ()
    for ongoing in creature.effects:
        burden, ends = ongoing.effect.burden, ongoing.ends
        signs += burden.signs
        if ends is not None:
            signs += _ENDING[ends.at] if ends.creature is None else _ENDING_IN_A_TURN
        if burden.rules:
            ruling += (ongoing,)
    key = signs, creature.status, creature.injuries, creature.exhaustion
    if (index := played.afflicted.get(key)) is None:
        if len(played.afflicted) >= MOST_AFFLICTIONS:
            played.afflicted.clear()
        index = played.afflicted[key] = _afflicted(creature, signs)
    if ruling:
        index = index.copy()
        for on in ruling:
            for topic, held in on.effect.burden.rules:
                index[topic] = index.get(topic, _NONE) + (Held(held.rule, on.action or "", held.reason, on.source, on),)  # noqa: RUF005
    return index


def _afflicted(creature: Creature, signs: tuple[str, ...]) -> Index:
    """Its sheet's rules, with those of its conditions and hardships."""
    indexes = [creature.sheet.played.index]
    indexes += [hardships.SWAYS.get(sign, {}) for sign in dict.fromkeys(signs)]
    indexes += [hardships.INJURIES.get(injury, {}) for injury in creature.injuries]
    indexes += [hardships.EXHAUSTION[creature.exhaustion], {} if creature.status == "up" else hardships.DOWN]
    index = dict.fromkeys([*signs, *[HINTS[sign] for sign in signs if sign in HINTS]], _NONE)
    if creature.status != "up" or creature.injuries:
        index[VARIED] = _NONE
    if creature.status == "dying" or "bleeding" in creature.injuries:
        index[AT_TURN_START] = _NONE
    for each in indexes:
        for topic, rules in each.items():
            index[topic] = index.get(topic, _NONE) + rules
    return index
