"""What state a creature is in. Effects are stored; everything here is derived from them."""

from collections.abc import Callable
from typing import NamedTuple, cast

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.effects import End
from hitcells.engine.model.features import See
from hitcells.engine.model.index import MURK
from hitcells.engine.model.names import INCAPACITATING, Condition, ExposureCause
from hitcells.engine.rules import lookup, space
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Situation

EXPOSING: dict[Condition | None, ExposureCause] = {"burning": "burning", "frozen": "frozen", "sniping": "sniping"}

CRAWL = 5


class Exposure(NamedTuple):
    cause: ExposureCause
    ends: End | None = None


def has(creature: Creature, condition: Condition) -> bool:
    """Whether a stored effect gives the condition."""
    for ongoing in creature.effects:  # noqa: SIM110 - a generator costs several times as much here
        if ongoing.effect.condition == condition:
            return True
    return False


def has_any(creature: Creature, conditions: frozenset[Condition]) -> bool:
    for ongoing in creature.effects:  # noqa: SIM110
        if ongoing.effect.condition in conditions:
            return True
    return False


def can_act(creature: Creature) -> bool:
    for ongoing in creature.effects:
        if ongoing.effect.condition in INCAPACITATING:
            return False
    return creature.status == "up"


def can_react(scene: Scene, creature: Creature) -> bool:
    """[round.steps]"""
    if creature.reacted or creature.surprised or not can_act(creature):
        return False
    return not lookup.forbids(scene, creature, "reactions")


def can_see(scene: Scene, viewer: Creature, other: Creature, distance: int | None = None) -> bool:
    if (MURK in scene.bears[viewer.id] or MURK in scene.bears[other.id]) and obscurity(scene, viewer, other, distance):
        return False
    return viewer.place is None or space.in_sight(scene, viewer, other)


def obscurity(scene: Scene, viewer: Creature, other: Creature, distance: int | None = None) -> Condition | None:
    """The condition that keeps it from seeing the other, if there is one. [srd.hiding]"""
    theirs = scene.bears[other.id]
    if "hiding" in theirs:
        return "hiding"
    blind, dark = "blinded" in scene.bears[viewer.id], "in_darkness" in theirs
    invisible = "invisible" in theirs and not lookup.forbids(scene, other, "invisibility")
    if not (blind or invisible or dark):
        return None
    feet = space.distance(viewer, other) if distance is None else distance
    for held in lookup.applying(scene, "see", Situation(viewer, other)):
        if isinstance(sight := held.rule, See) and feet <= sight.feet:
            if sight.blind:
                return None
            invisible, dark = invisible and sight.dark, dark and not (sight.dark or sight.truly)
    return "blinded" if blind else "invisible" if invisible else "in_darkness" if dark else None


def senses(scene: Scene, viewer: Creature, other: Creature) -> bool:
    """Whether it has blindsight or truesight that far."""
    feet = space.distance(viewer, other)
    rules = (held.rule for held in lookup.applying(scene, "see", Situation(viewer, other)))
    return any(isinstance(rule, See) and feet <= rule.feet and (rule.blind or rule.truly) for rule in rules)


def is_held_by(creature: Creature | None, grappler: Creature) -> bool:
    effects = creature.effects if creature else ()
    return any(on.effect.condition == "grappled" and on.source == grappler.id for on in effects)


def is_dodging(scene: Scene, creature: Creature) -> bool:
    return "dodging" in scene.bears[creature.id] and speed(scene, creature) > 0


def in_peril(creature: Creature) -> bool:
    """Whether its rounds must be played out before time can pass. [time]"""
    if creature.status == "dead":
        return False
    return creature.status == "dying" or "bleeding" in creature.injuries or has(creature, "burning")


def max_hp(scene: Scene, creature: Creature) -> int:
    """[exhaustion, feature.max-hp]"""
    own = own_max_hp(scene, creature)
    if "max_hp" not in scene.bears[creature.id]:
        return own
    return max(1, lookup.adjusted(scene, "max_hp", Situation(creature), own))


def own_max_hp(scene: Scene, creature: Creature) -> int:
    """Without any passing rise."""
    full = scene.health.full_hp(creature.sheet)
    for ongoing in creature.effects:
        full -= ongoing.sapped
    full = full // 2 if creature.exhaustion >= 4 else full
    return full if full > 1 else 1


def cap_hp(scene: Scene, creature: Creature) -> None:
    """Cut its HP to a maximum that may have fallen."""
    most, own = max_hp(scene, creature), own_max_hp(scene, creature)
    above = min(creature.above_cells, max(0, most - own))
    creature.hp = min(creature.hp - creature.above_cells, own if scene.health.has_cells else most, most) + above
    creature.above_cells = above


def armour_class(scene: Scene, creature: Creature) -> int:
    return lookup.adjusted(scene, "ac", Situation(creature), creature.sheet.ac)


def speed(scene: Scene, creature: Creature) -> int:
    """[speed]"""
    sheet = creature.sheet
    on_the_wing = sheet.fly_speed > sheet.speed and creature.place is not None and not has(creature, "prone")
    feet = lookup.adjusted(scene, "speed", Situation(creature), sheet.fly_speed if on_the_wing else sheet.speed)
    return min(feet, CRAWL) if can_only_crawl(scene, creature) else feet


def can_only_crawl(scene: Scene, creature: Creature) -> bool:
    """[cells.bloodied, rest.short]"""
    return scene.health.is_bloodied(creature) and not creature.on_feet


def exposure(scene: Scene, creature: Creature) -> list[Exposure]:
    """Every reason why it is Exposed now. [exposed.timed, exposed.standing, exposed.dodge]"""
    if not scene.rules.exposure or creature.status == "dead":
        return []
    causes = exposing_injuries(scene, creature)
    for ongoing in creature.effects:
        condition = ongoing.effect.condition
        if condition == "exposed":
            cause = ongoing.cause
            causes.append(Exposure(cause if cause == "surprised" or cause == "cell_save" else "gm", ongoing.ends))
        elif condition in EXPOSING and not is_dodging(scene, creature):
            causes.append(Exposure(EXPOSING[condition], ongoing.ends))
    return causes


def exposing_injuries(scene: Scene, creature: Creature) -> list[Exposure]:
    """The causes that no Dodge hides. [injury.effects, burning.burns]"""
    causes = [Exposure("body")] if "body" in creature.injuries else []
    if "burns" in creature.injuries and scene.rules.severe_burns == "body":
        causes.append(Exposure("burns"))
    return causes


_DERIVED: dict[str, Callable[[Scene, Creature], bool]] = {
    "unconscious": lambda _, creature: creature.status in ("dying", "stable") or has(creature, "unconscious"),
    "bloodied": lambda scene, creature: scene.health.is_bloodied(creature),
    "rallied": lambda _, creature: creature.rallied_cell is not None,
    "on_feet": lambda _, creature: creature.on_feet,
    "exposed": lambda scene, creature: bool(exposure(scene, creature)),
    "dodging": is_dodging,
}


def is_in(scene: Scene, creature: Creature, condition: str) -> bool:
    """Whether it has the condition, stored, derived or implied by another."""
    if condition in _DERIVED:
        return _DERIVED[condition](scene, creature)
    if condition == "incapacitated" or condition == "exhaustion":
        return not can_act(creature) if condition == "incapacitated" else creature.exhaustion > 0
    return condition in scene.bears[creature.id]


def conditions(scene: Scene, creature: Creature) -> list[Condition]:
    """Its conditions, stored and derived, in alphabetical order."""
    stored = {each for on in creature.effects if (each := on.effect.condition) and each not in _DERIVED}
    return sorted([*stored, *(cast(Condition, each) for each, holds in _DERIVED.items() if holds(scene, creature))])
