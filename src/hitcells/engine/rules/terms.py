"""Whether a rule's `when` holds.

This, `lookup` and `conditions` need each other: who is seen, or hurt, itself depends on rules.
"""

import re
from collections.abc import Callable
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
    if situation.named and feature in situation.named:  # [turn.riders]
        when = when.as_stated
        if situation.me.place is None:
            tags = tags.union(("flanked",))
    if (when.actions and situation.action not in when.actions) or (when.named and feature not in situation.named):
        return False
    for tag in when.tags:
        if tag not in tags:
            return False
    for tag in when.not_tags:
        if tag in tags:
            return False
    if (when.any_tags and tags.isdisjoint(when.any_tags)) or (when.has_numbers and not _numbers_hold(when, situation)):
        return False
    if when.me is None and when.other is None and when.source is None:
        return True
    if scene.asking >= _DEEPEST:
        return False
    scene.asking += 1
    held = _creatures_fit(scene, when, situation, None if source is None else scene.creatures.get(source))
    scene.asking -= 1
    return held


def _numbers_hold(when: When, situation: Situation) -> bool:
    return not (
        (when.level_at_most is not None and (situation.level is None or situation.level > when.level_at_most))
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
    if who.is_only_standing:
        return None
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
    is_only_standing = who.is_only_standing
    if not is_only_standing and misfit(who, creature):
        return False
    for standing in who.has:
        if not _stands(scene, standing, creature, counterpart, source):
            return False
    for standing in who.lacks:
        if _stands(scene, standing, creature, counterpart, source):
            return False
    if who.has_any and not _stands_any(scene, who.has_any, creature, counterpart, source):
        return False
    if who.within is not None or who.beyond is not None:
        if counterpart is None:
            return False
        feet = space.distance(creature, counterpart) if distance is None else distance
        if (who.within is not None and feet > who.within) or (who.beyond is not None and feet <= who.beyond):
            return False
    return is_only_standing or (
        _effects_fit(who, creature, counterpart) and _measures_up(scene, who, creature, counterpart)
    )


def _measures_up(scene: Scene, who: Who, creature: Creature, counterpart: Creature | None) -> bool:
    for condition in who.can_be:
        if effects.immunity(scene, Situation(creature, counterpart), condition):
            return False
    challenge = creature.sheet.challenge
    if who.challenge_at_most and not (challenge and Fraction(challenge) <= Fraction(who.challenge_at_most)):
        return False
    if who.out_of and resources.uses_left(creature, who.out_of) != 0:
        return False
    if who.hp_at_most is not None and scene.health.hp_count(scene, creature) > who.hp_at_most:
        return False
    return not who.took_at_least or (counterpart.dealt.get(creature.id, 0) if counterpart else 0) >= who.took_at_least


def _is_shapechanger(creature: Creature) -> bool:
    """It changes shape at will and by its nature, which a spell or a druid's Wild Shape is not."""
    actions = creature.own_sheet.played.actions.values()
    changes = (each for each in actions if "shapechange" in each.tags and "magical" not in each.tags)
    return any(not any(type(node) is Become and node.keeps_mind for node in each.do) for each in changes)


def _effects_fit(who: Who, creature: Creature, counterpart: Creature | None) -> bool:
    if (who.under and not _bears(creature, who.under)) or (who.not_under and _bears(creature, who.not_under)):
        return False
    mine = (None, counterpart.id if counterpart else None)  # The GM often marks a grapple without saying whose it is.
    if who.mine and not _bears(creature, who.mine, mine):
        return False
    return not (who.not_mine and _bears(creature, who.not_mine, mine))


def _bears(creature: Creature, names: tuple[str, ...], sources: tuple[CreatureId | None, ...] = ()) -> bool:
    for ongoing in creature.effects:
        for name in names if not sources or ongoing.source in sources else ():
            if ongoing.is_called(name):
                return True
    return False


def _stands(
    scene: Scene, standing: Standing, creature: Creature, counterpart: Creature | None, source: Creature | None
) -> bool:
    if standing == "source":
        return creature is source
    if standing in _RELATIONS:
        return counterpart is not None and _relates(scene, standing, creature, counterpart)
    if standing in _TESTS:
        return _TESTS[standing](scene, creature)
    if standing == creature.status or standing in creature.circumstances or standing in creature.sheet.wears:
        return True
    return conditions.is_in(scene, creature, standing)


def _stands_any(
    scene: Scene, ways: tuple[Standing, ...], creature: Creature, counterpart: Creature | None, source: Creature | None
) -> bool:
    for each in ways:  # noqa: SIM110 - a generator costs several times as much here
        if _stands(scene, each, creature, counterpart, source):
            return True
    return False


def _is_accompanied(scene: Scene, creature: Creature) -> bool:
    allies = (each for each in scene.living() if each.sheet.side == creature.sheet.side and each is not creature)
    near = (ally for ally in allies if space.distance(creature, ally) <= USUAL_DISTANCE)
    return any(conditions.can_see(scene, creature, ally) for ally in near)


_TESTS: dict[Standing, Callable[[Scene, Creature], bool]] = {
    "able": lambda _, it: conditions.can_act(it),
    "hurt": lambda scene, it: scene.health.is_hurt(scene, it),
    "half_or_less": lambda scene, it: 2 * scene.health.hp_count(scene, it) <= scene.health.full_count(scene, it),
    "at_zero": lambda _, it: it.hp == 0,
    "surprised": lambda _, it: it.surprised,
    "ambushed": lambda _, it: it.ambushed,
    "yet_to_act": lambda scene, it: scene.initiative.is_yet_to_act(scene, it),
    "idle": lambda _, it: not it.stirred,
    "fighting": lambda scene, _: scene.state.fighting,
    "legendary": lambda _, it: it.sheet.legendary_actions > 0,
    "accompanied": _is_accompanied,
    "short_of_slots": lambda _, it: any(spent > 0 for spent in it.slots_spent.values()),
    "shapechanger": lambda _, it: _is_shapechanger(it),
    "grappling": lambda scene, it: any(conditions.is_held_by(scene.creatures.get(name), it) for name in it.affects),
}
_RELATIONS = frozenset({"seen", "seeing", "sensing", "ally", "enemy", "itself", "grappler"})


def _relates(scene: Scene, relation: Standing, creature: Creature, counterpart: Creature) -> bool:
    match relation:
        case "ally" | "enemy":
            return (creature.sheet.side == counterpart.sheet.side) == (relation == "ally")
        case "itself":
            return creature is counterpart
        case "seen":
            return conditions.can_see(scene, counterpart, creature)
        case "seeing":
            return conditions.can_see(scene, creature, counterpart)
        case "sensing":
            return conditions.senses(scene, creature, counterpart)
    return conditions.is_held_by(counterpart, creature)
