"""Areas that stay on the ground, and whom they catch. [board.area]"""

from collections.abc import Iterator

from hitcells.engine.model.board import ROW, Catch, Square, Zone
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.effects import Ongoing
from hitcells.engine.model.features import On
from hitcells.engine.model.played import Activity
from hitcells.engine.model.steps import Activate, Step
from hitcells.engine.rules import effects, moments
from hitcells.engine.rules.board.geometry import Body, body_of
from hitcells.engine.rules.lookup import applying
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Situation


def standing(scene: Scene) -> list[tuple[Zone, Activity]]:
    found = []
    for zone in scene.state.zones:
        source = scene.creatures.get(zone.source)
        activity = source.sheet.played.actions.get(zone.action) if source else None
        if source and activity and _upkeep(source, zone.action):
            found.append((zone, activity))
    return found


def _upkeep(source: Creature, action: str) -> Ongoing | None:
    kept = (on for on in source.effects if on.source == source.id and on.action == action and on.cause != "ready")
    return next(kept, None)


def _ways(source: Creature, activity: Activity) -> Iterator[Activity]:
    """Itself and its later steps: a wall may do one thing as it appears, and another to one who walks in."""
    yield activity
    yield from (each for each in source.sheet.played.actions.values() if each.again_under == activity.id)


def lay(scene: Scene, source: Creature, activity: Activity, squares: list[Square], caught: list[Creature]) -> None:
    """Aimed anew, it moves."""
    if activity.again_under or not (any(map(_lurks, _ways(source, activity))) or "rough" in activity.tags):
        return
    others = [zone for zone, _ in standing(scene) if (zone.source, zone.action) != (source.id, activity.id)]
    scene.state.zones = (*others, Zone(source.id, activity.id, tuple(squares)))
    for creature in caught:
        creature.touched_by += (f"{source.id}/{activity.id}",)


def rough(scene: Scene) -> frozenset[int]:
    """By cell."""
    laid = [y * ROW + x for zone, activity in standing(scene) if "rough" in activity.tags for x, y in zone.squares]
    return scene.state.board.hard_going.union(laid) if laid else scene.state.board.hard_going


def hazards(scene: Scene, creature: Creature) -> list[Zone]:
    """The areas that would work on it, if it came into them."""
    return [zone for zone, way in _bearing_on(scene, creature) if _lurks(way)]


def _lurks(way: Activity) -> bool:
    return way.span.catches != ("appearing",)


def _bearing_on(scene: Scene, creature: Creature) -> Iterator[tuple[Zone, Activity]]:
    for zone, activity in standing(scene):
        source = scene.creatures[zone.source]
        if "selective" not in activity.tags or source.sheet.side != creature.sheet.side:
            yield from ((zone, way) for way in _ways(source, activity))


def catch(scene: Scene, creature: Creature, moment: Catch, came_from: Square | None = None) -> list[Step]:
    """Entering and starting a turn there count once in a turn, between them."""
    body = body_of(creature)
    steps: list[Step] = []
    for zone, way in _bearing_on(scene, creature) if body else ():
        catches, mark, is_in = way.span.catches, f"{zone.source}/{way.id}", _is_in(body, zone)
        if "inside" in catches:
            its = (on for on in creature.effects if (on.source, on.action) == (zone.source, way.id))
            borne = [on for on in its if not on.effect.on_self and on.effect.condition != "concentrating"]
            if not is_in:
                effects.end(scene, creature, borne.__contains__)
            is_due = not borne
        elif moment == "entering" and "each_step" in catches:
            is_due = True
        else:
            was_in = body is not None and came_from is not None and _is_in(body.at(came_from), zone)
            is_due = moment in catches and not was_in and (moment == "turn_end" or mark not in creature.touched_by)
        if is_in and is_due:
            creature.touched_by += (mark,) * (mark not in creature.touched_by)
            upkeep = _upkeep(scene.creatures[zone.source], zone.action)
            slot = upkeep.slot if upkeep and way.price.slot else None
            steps.append(Activate(zone.source, way.id, (creature.id,), Act(use=way.id, distance=0), slot, by_zone=True))
    return steps


def _is_in(body: Body | None, zone: Zone) -> bool:
    return body is not None and not set(body.squares).isdisjoint(zone.squares)


def enter(scene: Scene, creature: Creature, came_from: Square | None) -> list[Step]:
    """What it has just come into: a zone, or an aura such as Spirit Guardians."""
    if not (scene.state.zones or scene.auras):
        return []
    entering = Situation(creature)
    auras = [
        held
        for held in applying(scene, "turn_start", entering)
        if isinstance(held.rule, On) and held.rule.aura and held.rule.aura.entering
        if f"{held.owner}/{held.feature}" not in creature.touched_by
    ]
    return [*catch(scene, creature, "entering", came_from), *moments.triggers(scene, auras, entering)]
