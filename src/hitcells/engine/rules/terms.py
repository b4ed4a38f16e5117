"""Whether a rule's `when` holds.

This, `lookup` and `conditions` need each other: who is seen, or hurt, itself depends on rules.
"""

import re
from fractions import Fraction
from typing import Literal

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.features import Become
from hitcells.engine.model.names import SIZES, USUAL_DISTANCE, CreatureId
from hitcells.engine.model.when import Standing, When, Who
from hitcells.engine.rules import conditions, effects, resources, space
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Situation

_DEEPEST = 3  # A GM's rule may depend on itself, as "more HP while hurt" does.


def hold(scene: Scene, when: When, situation: Situation, source: CreatureId | None, feature: str) -> bool:
    tags = situation.tags
    if not tags.issuperset(when.tags) or not tags.isdisjoint(when.not_tags):
        return False
    if (when.any_tags and tags.isdisjoint(when.any_tags)) or not _numbers_hold(when, situation, feature):
        return False
    if not (when.me or when.other or when.source):
        return True
    if scene.asking >= _DEEPEST:
        return False
    scene.asking += 1
    held = _creatures_fit(scene, when, situation, scene.creatures.get(source or ""))
    scene.asking -= 1
    return held


def _numbers_hold(when: When, situation: Situation, feature: str) -> bool:
    return not (
        (when.actions and situation.action not in when.actions)
        or (when.named and feature not in situation.named)
        or (when.level_at_most is not None and (situation.level is None or situation.level > when.level_at_most))
        or (when.damage_at_least is not None and situation.amount < when.damage_at_least)
        or (when.damage_at_most is not None and situation.amount > when.damage_at_most)
    )


def _creatures_fit(scene: Scene, when: When, situation: Situation, source: Creature | None) -> bool:
    me, other = situation.me, situation.other
    if when.me is not None:
        stated = situation.distance if source is None else None
        if not fits(scene, when.me, me, source or other, source, stated):
            return False
    if when.source is not None and not (source and fits(scene, when.source, source, me, source)):
        return False
    if when.other is None:
        return True
    if other is None:  # Nobody is nothing in particular: what it must lack, it lacks.
        return when.other == Who(lacks=when.other.lacks, not_types=when.other.not_types)
    return fits(scene, when.other, other, me, source, situation.distance)


def misfit(who: Who, creature: Creature) -> Literal["type", "size"] | None:
    """What it is that keeps it from ever fitting. [turn.unfit]"""
    sheet = creature.sheet
    if (who.types and sheet.type not in who.types) or sheet.type in who.not_types:
        return "type"
    if who.not_races and any(_is_of(sheet.race, race) for race in who.not_races):
        return "type"
    wits = sheet.abilities.int
    if wits < (who.int_at_least or 0) or (who.int_at_most is not None and wits > who.int_at_most):
        return "type"
    if who.largest is not None and SIZES[sheet.size] > SIZES[who.largest]:
        return "size"
    return "size" if who.smallest is not None and SIZES[sheet.size] < SIZES[who.smallest] else None


def _is_of(race: str, kind: str) -> bool:
    """A high elf is an elf, and a half-elf is none."""
    return re.search(rf"(?<!half[-_ ])(?<![^\W_]){re.escape(kind)}", race, re.IGNORECASE) is not None


def fits(
    scene: Scene,
    who: Who,
    creature: Creature,
    counterpart: Creature | None,
    source: Creature | None = None,
    distance: int | None = None,
) -> bool:
    def stands(standing: Standing) -> bool:
        return creature is source if standing == "source" else _stands(scene, standing, creature, counterpart)

    if misfit(who, creature) or not all(map(stands, who.has)) or any(map(stands, who.lacks)):
        return False
    if who.has_any and not any(map(stands, who.has_any)):
        return False
    if any(effects.immunity(scene, Situation(creature, counterpart), each) for each in who.can_be):
        return False
    challenge = creature.sheet.challenge
    if who.challenge_at_most and not (challenge and Fraction(challenge) <= Fraction(who.challenge_at_most)):
        return False
    if who.out_of and resources.uses_left(creature, who.out_of) != 0:
        return False
    if who.hp_at_most is not None and scene.health.hp_count(scene, creature) > who.hp_at_most:
        return False
    if who.took_at_least and (counterpart.dealt.get(creature.id, 0) if counterpart else 0) < who.took_at_least:
        return False
    if who.within is not None or who.beyond is not None:
        if counterpart is None:
            return False
        feet = space.distance(creature, counterpart) if distance is None else distance
        if (who.within is not None and feet > who.within) or (who.beyond is not None and feet <= who.beyond):
            return False
    return _effects_fit(who, creature, counterpart)


def _is_shapechanger(creature: Creature) -> bool:
    """It changes shape at will and by its nature, which a spell or a druid's Wild Shape is not."""
    actions = creature.own_sheet.played.actions.values()
    changes = (each for each in actions if "shapechange" in each.tags and "magical" not in each.tags)
    return any(not any(type(node) is Become and node.keeps_mind for node in each.do) for each in changes)


def _effects_fit(who: Who, creature: Creature, counterpart: Creature | None) -> bool:
    def bears(names: tuple[str, ...], only_mine: bool) -> bool:
        # The GM often marks a grapple without saying whose it is.
        mine = (None, counterpart.id if counterpart else None)
        return any(
            on.is_called(name) for on in creature.effects for name in names if not only_mine or on.source in mine
        )

    if (who.under and not bears(who.under, False)) or (who.mine and not bears(who.mine, True)):
        return False
    return not (who.not_under and bears(who.not_under, False)) and not (who.not_mine and bears(who.not_mine, True))


def _stands(scene: Scene, standing: Standing, creature: Creature, counterpart: Creature | None) -> bool:
    if standing in _RELATIONS:
        return counterpart is not None and _relates(scene, standing, creature, counterpart)
    match standing:
        case "able":
            return conditions.can_act(creature)
        case "hurt":
            return scene.health.is_hurt(scene, creature)
        case "half_or_less":
            return 2 * scene.health.hp_count(scene, creature) <= scene.health.full_count(scene, creature)
        case "yet_to_act":
            return scene.initiative.is_yet_to_act(scene, creature)
        case "accompanied":
            return _is_accompanied(scene, creature)
        case "short_of_slots":
            return any(spent > 0 for spent in creature.slots_spent.values())
        case "shapechanger":
            return _is_shapechanger(creature)
        case "grappling":
            return any(conditions.is_held_by(scene.creatures.get(name), creature) for name in creature.affects)
    flags = {"at_zero": creature.hp == 0, "surprised": creature.surprised, "ambushed": creature.ambushed}
    flags |= {"fighting": scene.state.fighting, "idle": not creature.stirred}
    if standing in flags:
        return flags[standing]
    if standing == creature.status or standing in creature.circumstances or standing in creature.sheet.wears:
        return True
    return conditions.is_in(scene, creature, standing)


def _is_accompanied(scene: Scene, creature: Creature) -> bool:
    allies = (each for each in scene.living() if each.sheet.side == creature.sheet.side and each is not creature)
    near = (ally for ally in allies if space.distance(creature, ally) <= USUAL_DISTANCE)
    return any(conditions.can_see(scene, creature, ally) for ally in near)


_RELATIONS = frozenset({"seen", "seeing", "sensing", "ally", "enemy", "itself", "grappler"})


def _relates(scene: Scene, relation: Standing, creature: Creature, counterpart: Creature) -> bool:
    match relation:
        case "seen":
            return conditions.can_see(scene, counterpart, creature)
        case "seeing":
            return conditions.can_see(scene, creature, counterpart)
        case "sensing":
            return conditions.senses(scene, creature, counterpart)
        case "itself":
            return creature is counterpart
        case "grappler":
            return conditions.is_held_by(counterpart, creature)
    return (creature.sheet.side == counterpart.sheet.side) == (relation == "ally")
