"""Moving: opportunity attacks, readied actions, and standing up. [exposed.opportunity, round.steps]"""

from msgspec.structs import replace

from hitcells.engine.model.commands import Opportunity
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.events import ActionLapsed, Moved
from hitcells.engine.model.names import ADJACENT, CreatureId
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.steps import Perform, React, StandUp, Step, Strike
from hitcells.engine.rules import effects, legality, resources, space
from hitcells.engine.rules.board import reaching
from hitcells.engine.rules.conditions import can_only_crawl, can_react, can_see, speed
from hitcells.engine.rules.lookup import forbids
from hitcells.engine.rules.prices import wants
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.rules.situation import why
from hitcells.engine.rules.unfolding import fix_aim

_PASSING = Act(distance=ADJACENT)


def move(
    scene: Scene, mover: Creature, provokes: tuple[CreatureId, ...], ready: list[Creature], at_once: bool
) -> list[Step] | None:
    """List the reactions that the movement invites, in roster order. None if it cannot move."""
    # One who is only incapacitated loses its actions, and not its movement.
    if mover.surprised or not speed(scene, mover):
        scene.emit(ActionLapsed(mover.id, None, None, legality.inability(mover) or "cannot_move"))
        return None
    scene.emit(Moved(mover.id))
    steps: list[Step] = []
    for other in list(scene.creatures.values()) if provokes else ready:
        if other.readied is not None and is_cued(scene, other, mover):
            steps.append(React(other.id, mover.id))
        if (
            other.id in provokes
            and provokes_at_all(scene, mover)
            and (attack := opportunity_attack(scene, other, mover))
        ):
            steps.append(React(other.id, mover.id, fix_aim(scene, other, attack) if at_once else attack))
    return steps


def provokes_at_all(scene: Scene, mover: Creature) -> bool:
    return not mover.disengaged and not forbids(scene, mover, "provoking")


def leave(scene: Scene, mover: Creature, provokes: tuple[CreatureId, ...], stand: bool) -> None:
    """One who only stands up stays where it is. [space.engaged]"""
    if provokes or not stand:
        space.part(scene, mover)


def readying(scene: Scene) -> list[Creature]:
    return [creature for creature in scene.creatures.values() if creature.readied is not None]


def is_cued(scene: Scene, creature: Creature, mover: Creature) -> bool:
    """Whether its readied action waits for this mover and, on the board, would reach it. [board.when]"""
    readied = creature.readied
    if readied is None or reaching.out_of_reach(
        scene, creature, legality.activity_of(creature, readied), readied, mover
    ):
        return False
    named = readied.named
    return mover.id in named if named else mover.sheet.side != creature.sheet.side and not mover.sheet.hidden


def opportunity_attack(scene: Scene, attacker: Creature, mover: Creature) -> Strike | None:
    """One attack with its first melee action, if it is in a state to make one."""
    if attacker is mover or not can_react(scene, attacker) or scene.health.is_bloodied(attacker):
        return None
    if not can_see(scene, attacker, mover, ADJACENT):
        return None
    for name in attacker.sheet.actions:
        activity = attacker.sheet.played.actions.get(name)
        if activity is not None and activity.kind == "melee" and activity.attack and not activity.parts:
            activity, act = legality.as_it_stands(scene, attacker, activity), Act(use=name)
            obstacle = legality.hindrance(scene, attacker, act, ("reaction", "opportunity"))
            obstacle = obstacle or legality.objection(scene, attacker, activity, act, mover)
            if obstacle is None:
                return Strike(attacker.id, activity.id, mover.id, _PASSING, opportunity=True)
            if obstacle.reason not in ("unmet", "unfit_target"):
                return None
    return None


def react(scene: Scene, step: React) -> Steps:
    creature, mover = scene.creature(step.creature), scene.creatures.get(step.mover)
    fixed = step.strike is not None and step.strike.aim is not None
    if mover is None or mover.status == "dead" or creature.reacted or not (fixed or can_react(scene, creature)):
        return ()
    if step.strike is not None:
        return _seize(scene, creature, step.strike) if wants(scene, creature, "opportunity", mover.id) else ()
    readied = creature.readied
    if readied is None or not wants(scene, creature, "ready", mover.id, readied.use):
        return ()
    aimed = legality.activity_of(creature, readied) is None or bool(readied.named)
    return fire_readied(scene, creature, readied if aimed else replace(readied, target=mover.id), None)


def fire_readied(scene: Scene, creature: Creature, act: Act, push: bool | None) -> Steps:
    paid = effects.drop_readied(scene, creature)
    creature.reacted = True
    return [Perform(creature.id, act, push, ("reaction", "readied"), paid)]


def _seize(scene: Scene, attacker: Creature, attack: Strike) -> Steps:
    activity = attacker.sheet.played.actions.get(attack.action)
    if activity is None:
        return ()
    attacker.reacted = not forbids(scene, attacker, "last_reaction")
    resources.spend(scene, attacker, activity)
    if attacker.status == "up" and not scene.health.is_bloodied(attacker):
        effects.end_condition(scene, attacker, "disarmed")
    return [attack]


def take_opportunity(scene: Scene, command: Opportunity) -> Steps:
    attacker, mover = scene.creature(command.actor), scene.creature(command.target)
    if mover.status == "dead":
        return ()
    attack = opportunity_attack(scene, attacker, mover)
    if attack is None:
        raise Refused("no_reaction", attacker.id)
    return _seize(scene, attacker, attack)


def stand_up(scene: Scene, step: StandUp) -> Steps:
    creature = scene.creature(step.creature)
    if creature.status == "up" and can_only_crawl(scene, creature):
        scene.emit(ActionLapsed(creature.id, None, None, "bloodied", "cells.bloodied"))
    elif held := forbids(scene, creature, "standing"):
        scene.emit(ActionLapsed(creature.id, None, None, "forbidden", "srd.conditions", why(held, creature)))
    elif speed(scene, creature):
        effects.end_condition(scene, creature, "prone")
    return ()
