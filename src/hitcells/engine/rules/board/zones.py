"""Areas that stay on the ground. Each catches a creature once in a turn: as it enters, or as the turn starts in it."""

from hitcells.engine.model.board import Square, Zone
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.features import On
from hitcells.engine.model.played import Activity
from hitcells.engine.model.steps import Cast, Step
from hitcells.engine.rules import moments, resources
from hitcells.engine.rules.board.geometry import body_of
from hitcells.engine.rules.lookup import applying
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Situation


def standing(scene: Scene) -> list[tuple[Zone, Activity]]:
    found = []
    for zone in scene.state.zones:
        source = scene.creatures.get(zone.source)
        activity = source.sheet.played.actions.get(zone.action) if source else None
        if source and activity and resources.sustained(source, activity):
            found.append((zone, activity))
    return found


def lay(scene: Scene, source: Creature, activity: Activity, squares: list[Square], caught: list[Creature]) -> None:
    """An action that works again for free on whoever walks into it. Aimed anew, it moves."""
    if activity.again != "free":
        return
    others = [zone for zone, _ in standing(scene) if (zone.source, zone.action) != (source.id, activity.id)]
    scene.state.zones = (*others, Zone(source.id, activity.id, tuple(squares)))
    for creature in caught:
        creature.touched_by += (f"{source.id}/{activity.id}",)


def rough(scene: Scene) -> frozenset[Square]:
    zones = [zone.squares for zone, activity in standing(scene) if "rough" in activity.tags]
    return scene.state.board.hard_going.union(*zones) if zones else scene.state.board.hard_going


def catch(scene: Scene, creature: Creature) -> list[Step]:
    body, steps = body_of(creature), []
    for zone, activity in standing(scene) if body else ():
        source, mark = scene.creatures[zone.source], f"{zone.source}/{zone.action}"
        spared = "selective" in activity.tags and source.sheet.side == creature.sheet.side
        if body and not spared and mark not in creature.touched_by and not set(body.squares).isdisjoint(zone.squares):
            creature.touched_by += (mark,)
            ongoing = resources.sustained(source, activity)
            slot = ongoing.slot if ongoing and activity.price.slot else None
            steps.append(Cast(source.id, zone.action, (creature.id,), Act(use=zone.action, distance=0), slot))
    return [*steps]


def enter(scene: Scene, creature: Creature) -> list[Step]:
    """What it has just walked into: a zone, or an aura such as Spirit Guardians."""
    entering = Situation(creature)
    auras = [
        held
        for held in applying(scene, "turn_start", entering)
        if isinstance(held.rule, On) and held.rule.aura and held.rule.aura.entering
        if f"{held.owner}/{held.feature}" not in creature.touched_by
    ]
    return [*catch(scene, creature), *moments.triggers(scene, auras, entering)]
