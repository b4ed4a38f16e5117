"""The one look-up: the rules that a creature bears and the auras around it, and which of them apply."""

from typing import get_args

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.dice import NO_DICE, Dice
from hitcells.engine.model.features import Add, Forbidden, On
from hitcells.engine.model.index import Held
from hitcells.engine.model.names import SHIELD_AC, Ability
from hitcells.engine.model.played import Tags
from hitcells.engine.model.sheet import modifier
from hitcells.engine.rules import space, terms
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Situation

_ABILITIES: tuple[Ability, ...] = ("str", "dex", "con", "int", "wis", "cha")
_FORBIDDING: dict[str, str] = {what: f"no {what}" for what in get_args(Forbidden)}


def rules_of(scene: Scene, creature: Creature, topic: str, distance: int | None = None) -> tuple[Held, ...]:
    """Whether or not they apply just now. `distance` is that of its action, for those who might react to it."""
    found = scene.bears[creature.id].get(topic, ())
    return found + _around(scene, creature, topic, distance) if topic in scene.auras else found


def _around(scene: Scene, creature: Creature, topic: str, distance: int | None) -> tuple[Held, ...]:
    found: tuple[Held, ...] = ()
    for held in scene.auras[topic]:
        rule, owner = held.rule, scene.creatures.get(held.owner or "")
        if owner is None or owner.status != "up" or rule.aura is None:
            continue
        apart = None
        if topic == "rests":  # Those who rest are together.
            apart = 0
        elif type(rule) is On and rule.price is not None:
            apart = max(distance or 0, space.distance(owner, creature))
        if space.in_aura(scene, owner, rule.aura, creature, apart):
            found += (held,)
    return found


def applying(scene: Scene, topic: str, situation: Situation) -> tuple[Held, ...]:
    rules = scene.bears[situation.me.id].get(topic)
    found: tuple[Held, ...] = ()
    if rules is not None:
        if topic in scene.auras:
            rules += _around(scene, situation.me, topic, situation.distance)
        for held in rules:
            when = held.rule.when
            if when is None or (
                when.needs <= situation.tags
                and (not when.actions or situation.action in when.actions)
                and (when.needs_no_more or terms.hold(scene, when, situation, held.owner, held.feature))
            ):
                found += (held,)
    return found


def may_apply(scene: Scene, creature: Creature, topic: str, tags: Tags) -> bool:
    """Whether `applying` could find anything with these tags: most rules are about spells, or sleep, or poison."""
    for held in scene.bears[creature.id].get(topic, ()):
        if held.rule.when is None or held.rule.when.needs <= tags:
            return True
    return topic in scene.auras


def is_steady(scene: Scene, creature: Creature, topic: str) -> bool:
    """Whether its rules on the topic come to the same in any situation, until they are gathered anew."""
    for held in scene.bears[creature.id][topic]:
        if held.rule.when is not None or (type(held.rule) is Add and held.rule.ability == "used"):
            return False
    return topic not in scene.auras


def applies(scene: Scene, held: Held, situation: Situation) -> bool:
    when = held.rule.when
    return when is None or terms.hold(scene, when, situation, held.owner, held.feature)


def forbids(scene: Scene, creature: Creature, what: Forbidden) -> Held | None:
    topic = _FORBIDDING[what]
    if topic not in scene.bears[creature.id]:
        return None
    found = applying(scene, topic, Situation(creature))
    return found[0] if found else None


def additions(scene: Scene, found: tuple[Held, ...], situation: Situation) -> list[tuple[Held, Add, Dice]]:
    """The `Add` rules among these, with their amounts. Of one feature from several sources, the strongest counts."""
    added: list[tuple[Held, Add, Dice]] = []
    for held in found:
        if type(rule := held.rule) is Add:
            is_flat = held.ongoing is None and rule.ability is None
            added.append((held, rule, rule.amount or NO_DICE if is_flat else _amount(scene, held, rule, situation)))
    return _strongest(added) if len(added) > 1 else added


def _strongest(added: list[tuple[Held, Add, Dice]]) -> list[tuple[Held, Add, Dice]]:
    if len({held.reason or held.feature for held, _, _ in added}) == len(added):
        return added
    strongest: dict[str, Held] = {}
    for held, _, _ in sorted(added, key=lambda each: -max(each[2].highest, -each[2].lowest)):
        if held.owner or held.ongoing:
            strongest.setdefault(held.reason or held.feature, held)

    def counts(held: Held) -> bool:
        rival = strongest.get(held.reason or held.feature or "-", held)
        if held is rival or not (held.owner or held.ongoing):
            return True
        is_one_casting = held.ongoing is None or rival.ongoing is None or held.ongoing.above == rival.ongoing.above
        return held.owner == rival.owner and is_one_casting and not held.reason

    return [each for each in added if counts(each[0])]


def _amount(scene: Scene, held: Held, rule: Add, situation: Situation) -> Dice:
    dice, ongoing = rule.amount or NO_DICE, held.ongoing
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
    if topic not in scene.bears[situation.me.id]:
        return number
    found = applying(scene, topic, situation)
    if found and topic == "max_hp":  # HP follow the maximum, which so must change only as an effect starts or ends.
        found = tuple([held for held in found if held.rule.when is None and held.rule.aura is None])
    return adjusted_by(scene, found, topic, situation, number) if found else number


def adjusted_by(scene: Scene, found: tuple[Held, ...], topic: str, situation: Situation, number: int) -> int:
    added = doublings = halvings = least = 0
    most: int | None = None
    unslowed = topic == "speed" and forbids(scene, situation.me, "slowing") is not None
    for held, rule, dice in additions(scene, found, situation):
        way, amount = rule.way, dice.bonus
        if unslowed and (amount < 0 or way in ("halve", "at_most")) and held.ongoing and "magical" in held.ongoing.tags:
            continue
        if way == "add":
            added += amount
        elif way == "base":
            number = max(number, amount + (SHIELD_AC if topic == "ac" and "shield" in situation.me.sheet.wears else 0))
        elif way == "double":
            doublings += 1
        elif way == "halve":
            halvings += 1
        elif way == "at_least":
            least = max(least, amount)
        elif most is None or amount < most:
            most = amount
    number = (number + added) << doublings >> halvings
    number = least if number < least else number
    return number if most is None or number < most else most
