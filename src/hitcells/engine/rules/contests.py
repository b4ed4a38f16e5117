"""Contests, and breaking free. [srd.grapple]"""

from collections.abc import Sequence
from typing import Literal, get_args

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.effects import Ongoing
from hitcells.engine.model.events import ActionTaken, CheckRolled
from hitcells.engine.model.names import SKILL_ABILITIES, Ability, Purpose, Skill
from hitcells.engine.model.played import BASIC
from hitcells.engine.rules import effects
from hitcells.engine.rules.conditions import can_act
from hitcells.engine.rules.d20 import check_bonus, roll_check
from hitcells.engine.rules.scene import Scene

Means = Sequence[Literal[Skill, Ability]]

_WRIGGLING: Means = ("athletics", "acrobatics")


def check(
    scene: Scene,
    creature: Creature,
    means: Means,
    purpose: Purpose,
    dc: int | None,
    other: Creature | None,
    bonus: int | None = None,
    clause: str = "srd.grapple",
) -> int:
    """Roll the best of these, and return the total."""
    ways: list[tuple[Ability, Skill | None]] = [
        (SKILL_ABILITIES[each], each) for each in SKILL_ABILITIES if each in means
    ]
    ways += [(each, None) for each in get_args(Ability) if each in means]
    ability, skill = max(ways, key=lambda way: check_bonus(creature, *way))
    target = other.id if other else None
    roll = roll_check(scene, creature, ability, purpose, skill=skill, dc=dc, target=target, bonus=bonus)
    scene.emit(CheckRolled(creature.id, purpose, ability, roll, dc, target, clause, skill))
    return roll.total


def wins_contest(
    scene: Scene, actor: Creature, means: Means, other: Creature, against: Means, bonus: int | None = None
) -> bool:
    """One who cannot act does not resist."""
    if not can_act(other):
        return True
    total = check(scene, actor, means, "check", None, other, bonus)
    return check(scene, other, against, "check", total, actor) < total


def bond(creature: Creature) -> Ongoing | None:
    """The first thing on it that an action can break: a grapple, a web."""
    return next((on for on in creature.effects if on.effect.escape or on.effect.condition == "grappled"), None)


def escape(scene: Scene, creature: Creature, held: Creature) -> None:
    """Against the escape DC, or against one who grappled by a contest."""
    if (ongoing := bond(held)) is None:
        return
    if (way := ongoing.effect.escape) == "action":
        scene.emit(ActionTaken(creature.id, None, "escape", (held.id,), None, "", False, "srd.grapple"))
        effects.end(scene, held, ongoing.__eq__)
        return
    means = [each for each in (way, ongoing.effect.or_escape) if each] or _WRIGGLING
    holder = scene.creatures.get(ongoing.source or "") if ongoing.action == f"{BASIC}grapple" else None
    if holder is not None:
        free = wins_contest(scene, creature, means, holder, ("athletics",))
    else:
        free = check(scene, creature, means, "escape", ongoing.difficulty, None) >= ongoing.difficulty
    if free:
        effects.end(scene, held, ongoing.__eq__)
