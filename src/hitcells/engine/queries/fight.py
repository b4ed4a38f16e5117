"""How the fight stands."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.names import Cost, CreatureId
from hitcells.engine.rules import legality, space
from hitcells.engine.rules.movement import opportunity_attack, provokes_at_all
from hitcells.engine.rules.scene import Scene
from hitcells.engine.variants.initiative.declared import steps_ahead

LAIR_INITIATIVE = 20  # It loses ties.


class Reminder(NamedTuple):
    """Something that is the GM's to do now, and easily forgotten."""

    what: Literal["legendary", "lair", "hiding"]
    creature: CreatureId
    actions: tuple[str, ...] = ()


class Outcome(NamedTuple):
    contested: bool  # Several sides are up in a fight.
    over: bool  # There were several, and one is left at the most.
    victor: str | None


def can_declare(scene: Scene, creature: Creature) -> bool:
    return scene.state.phase != "steps" and creature.status == "up" and not creature.surprised


def is_awaited(scene: Scene, creature: Creature, whose_turn: CreatureId | None) -> bool:
    """Whether the table waits to hear what it does. To a player, `whose_turn` may not be the one that it is."""
    state = scene.state
    if creature.declaration is not None or not can_declare(scene, creature):
        return False
    if scene.initiative.simultaneous:
        return state.fighting or state.phase == "declaring"
    return whose_turn == creature.id and not creature.acted


def up_next(scene: Scene, order: Sequence[CreatureId], whose_turn: CreatureId | None) -> CreatureId | None:
    """Of those in `order`, which may leave out the hidden. Between two rounds it is the first."""
    after = order.index(whose_turn) + 1 if whose_turn in order else 0
    return next((name for name in (*order[after:], *order[:after]) if scene.creatures[name].status != "dead"), None)


def outcome(scene: Scene) -> Outcome:
    creatures = scene.creatures.values()
    up = list(dict.fromkeys(creature.sheet.side for creature in creatures if creature.status == "up"))
    contested = scene.state.fighting and len(up) > 1
    over = scene.state.fighting and not contested and len({creature.sheet.side for creature in creatures}) > 1
    return Outcome(contested, over, up[0] if over and up else None)


def provoked_by(scene: Scene, mover: Creature) -> list[Creature]:
    """Those who would get an opportunity attack if it moved away now. [space.engaged]"""
    foes = (other for other in space.engaged(scene, mover) if other.sheet.side != mover.sheet.side)
    return [foe for foe in foes if provokes_at_all(scene, mover) and opportunity_attack(scene, foe, mover)]


def reminders(scene: Scene) -> list[Reminder]:
    """[turn.legendary, srd.hiding]"""
    found = [Reminder("hiding", creature.id) for creature in scene.creatures.values() if creature.hides]
    if not scene.state.fighting:
        return found
    for creature in scene.creatures.values():
        if legality.inability(creature):
            continue
        if _is_lair_time(scene) and creature.lair_round != scene.state.round:
            found += _reminder(scene, creature, "lair")
        if creature.sheet.legendary_actions and _is_legendary_time(scene, creature):
            found += _reminder(scene, creature, "legendary")
    return found


def _reminder(scene: Scene, creature: Creature, cost: Literal["legendary", "lair"]) -> list[Reminder]:
    wanted: Cost = cost
    names = [name for name, activity in creature.sheet.played.actions.items() if activity.price.cost == wanted]
    usable = tuple(name for name in names if not legality.hindrance(scene, creature, Act(use=name)))
    return [Reminder(cost, creature.id, usable)] if usable else []


def _is_lair_time(scene: Scene) -> bool:
    state = scene.state
    if scene.initiative.simultaneous:
        return state.phase == "declaring" or (state.phase == "steps" and state.step == 0)
    name = state.whose_turn
    return name is not None and ((scene.creatures[name].initiative or 0) < LAIR_INITIATIVE or name == state.order[-1])


def _is_legendary_time(scene: Scene, creature: Creature) -> bool:
    state = scene.state
    if scene.initiative.simultaneous:
        return state.phase == "steps" and not steps_ahead(scene)
    return state.whose_turn not in (None, creature.id)
