"""The one look-up: the rules of a creature's sheet, its effects, its hardships and the auras around it.

An empty answer is the only shortcut that a rule may take.
"""

from collections.abc import Sequence
from functools import lru_cache

from hitcells.engine.model import hardships
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.features import Add, Forbidden, On
from hitcells.engine.model.names import Ability, CreatureId, Injury
from hitcells.engine.model.played import AURAS, Held, Index, topics
from hitcells.engine.model.sheet import modifier
from hitcells.engine.rules import space, terms
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Situation

SHIELD_AC = 2

_ABILITIES: tuple[Ability, ...] = ("str", "dex", "con", "int", "wis", "cha")


def rules_of(scene: Scene, creature: Creature, topic: str, distance: int | None = None) -> tuple[Held, ...]:
    """Whether or not they apply just now. `distance` is that of its action, for those who might react to it."""
    found = _borne(creature, topic) if creature.effects else creature.sheet.played.index.get(topic, ())
    if creature.exhaustion or creature.injuries or creature.status != "up":
        found += _hardships(creature.injuries, creature.exhaustion, creature.status == "up").get(topic, ())
    auras = scene.auras if scene.auras is not None else _find_auras(scene)
    if topic in auras:
        found += _around(scene, creature, topic, auras[topic], distance)
    return found


def _borne(creature: Creature, topic: str) -> tuple[Held, ...]:
    found = creature.sheet.played.index.get(topic, ())
    for ongoing in creature.effects:
        if topic in (index := ongoing.effect.index):
            for held in index[topic]:
                found += (Held(held.rule, ongoing.action or "", held.reason, ongoing.source, ongoing),)
    return found


@lru_cache(maxsize=256)
def _hardships(injuries: tuple[Injury, ...], exhaustion: int, is_up: bool) -> Index:
    indexes = [hardships.INJURIES[injury] for injury in injuries if injury in hardships.INJURIES]
    indexes += [hardships.EXHAUSTION[exhaustion], {} if is_up else hardships.DOWN]
    return {
        topic: tuple(held for index in indexes for held in index.get(topic, ())) for each in indexes for topic in each
    }


def _find_auras(scene: Scene) -> dict[str, list[CreatureId]]:
    owners: dict[str, list[CreatureId]] = {}
    for creature in scene.creatures.values():
        for topic in {topic for held in _borne(creature, AURAS) for topic in topics(held.rule)}:
            owners.setdefault(topic, []).append(creature.id)
    scene.auras = owners
    return owners


def _around(
    scene: Scene, creature: Creature, topic: str, owners: list[CreatureId], distance: int | None
) -> tuple[Held, ...]:
    found: tuple[Held, ...] = ()
    for name in owners:
        owner = scene.creatures.get(name)
        if owner is None or owner.status != "up":
            continue
        for held in _borne(owner, AURAS):
            rule, apart = held.rule, None
            if isinstance(rule, On) and rule.price is not None:
                apart = max(distance or 0, space.distance(owner, creature))
            if topic == "rests":  # Those who rest are together.
                apart = 0
            if rule.aura and topic in topics(rule) and space.in_aura(scene, owner, rule.aura, creature, apart):
                found += (Held(rule, held.feature, None, name, held.ongoing),)
    return found


def applying(scene: Scene, topic: str, situation: Situation) -> Sequence[Held]:
    found = rules_of(scene, situation.me, topic, situation.distance)
    return [held for held in found if applies(scene, held, situation)] if found else found


def applies(scene: Scene, held: Held, situation: Situation) -> bool:
    when = held.rule.when
    return when is None or terms.hold(scene, when, situation, held.owner, held.feature)


def forbids(scene: Scene, creature: Creature, what: Forbidden) -> Held | None:
    found = rules_of(scene, creature, f"no {what}")
    return next((held for held in found if applies(scene, held, Situation(creature))), None) if found else None


def additions(scene: Scene, found: Sequence[Held], situation: Situation) -> list[tuple[Held, Add, Dice]]:
    """The `Add` rules among these, with their amounts. Of one feature from several sources, the strongest counts."""
    added = [(held, held.rule, _amount(scene, held, held.rule, situation)) for held in found if type(held.rule) is Add]
    if len(added) < 2:
        return added
    strongest: dict[str, Held] = {}
    for held, _, _ in sorted(added, key=lambda each: -max(each[2].highest, -each[2].lowest)):
        if held.owner or held.ongoing:
            strongest.setdefault(held.reason or held.feature, held)

    def counts(held: Held) -> bool:
        rival = strongest.get(held.reason or held.feature or "-", held)
        return held is rival or not (held.owner or held.ongoing) or (held.owner == rival.owner and not held.reason)

    return [each for each in added if counts(each[0])]


def _amount(scene: Scene, held: Held, rule: Add, situation: Situation) -> Dice:
    dice, ongoing = rule.amount or Dice(), held.ongoing
    if ongoing is not None and rule.more is not None:
        dice = dice.plus(rule.more, ongoing.above)
    if ongoing is not None and ongoing.times > 1:
        dice = Dice().plus(dice, ongoing.times)
    ability = ability_used(situation) if rule.ability == "used" else rule.ability
    if ability is not None:
        whose = scene.creatures[held.owner] if rule.aura and held.owner else situation.me
        dice = Dice(dice.terms, dice.bonus + modifier(whose.sheet, ability))
    return dice


def ability_used(situation: Situation) -> Ability | None:
    return next((ability for ability in _ABILITIES if ability in situation.tags), None)


def adjusted(scene: Scene, topic: str, situation: Situation, number: int) -> int:
    """A number such as AC or speed, after all that adds to it."""
    found = applying(scene, topic, situation)
    if found and topic == "max_hp":  # HP follow the maximum, which so must change only as an effect starts or ends.
        found = [held for held in found if held.rule.when is None and held.rule.aura is None]
    if not found:
        return number
    ways: dict[str, list[int]] = {}
    unslowed = topic == "speed" and forbids(scene, situation.me, "slowing")
    for held, rule, dice in additions(scene, found, situation):
        lowers = dice.bonus < 0 or rule.way in ("halve", "at_most")
        if unslowed and lowers and held.ongoing and "magical" in held.ongoing.tags:
            continue
        ways.setdefault(rule.way, []).append(dice.bonus)
    shield = SHIELD_AC if topic == "ac" and "shield" in situation.me.sheet.wears else 0
    number = max([number, *(base + shield for base in ways.get("base", ()))])
    number = max(0, number + sum(ways.get("add", ())))
    number = number << len(ways.get("double", ())) >> len(ways.get("halve", ()))
    return min([max([number, *ways.get("at_least", ())]), *ways.get("at_most", ())])
