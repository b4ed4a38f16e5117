"""Walking: everyone at once, a square at a time in roster order. [board.move, board.together, board.provoke]"""

from collections.abc import Sequence

from msgspec.structs import replace

from hitcells.engine.model.board import FOOTPRINTS, SQUARE_FEET, Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, Declaration
from hitcells.engine.model.events import Walked
from hitcells.engine.model.names import ADJACENT, CreatureId
from hitcells.engine.model.steps import React, Step, Stride, Strike, Walker
from hitcells.engine.rules import effects, legality, movement
from hitcells.engine.rules.actions import fix_aim
from hitcells.engine.rules.board import placing, reaching, ways, zones
from hitcells.engine.rules.board.crowd import Crowd
from hitcells.engine.rules.board.geometry import Body, body_of, gap
from hitcells.engine.rules.board.ways import Ground
from hitcells.engine.rules.conditions import can_only_crawl, has, speed
from hitcells.engine.rules.lookup import applying, forbids
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.rules.situation import Situation


def note_intent(scene: Scene, creature: Creature, declaration: Declaration) -> None:
    """A Dash or a Disengage counts for the whole move, whenever it is taken."""
    for act in (declaration, declaration.bonus) if creature.place else ():
        if act is not None and not act.ready and not legality.needs_push(scene, creature, act):
            activity = legality.activity_of(creature, act)
            creature.dashes += act.do == "dash" or (activity is not None and activity.is_a_rush)
            creature.disengaged |= act.do == "disengage"


def walker_of(scene: Scene, creature: Creature, declaration: Declaration) -> Walker | None:
    """None if its move is not one that the board can play."""
    move = declaration.move
    other = scene.creatures.get(move.toward or move.away or "") if move else None
    if move is None or creature.place is None or (move.to is None and (other is None or other.place is None)):
        return None
    activity = legality.activity_of(creature, declaration)
    reach = reaching.close_enough(creature, activity)
    bloodied = scene.health.is_bloodied(creature)
    return Walker(creature.id, move, reach // SQUARE_FEET, (creature.place,), bloodied)


def feet_left(scene: Scene, creature: Creature) -> int:
    return 0 if creature.surprised else max(0, speed(scene, creature) * (1 + creature.dashes) - creature.walked)


def ground_for(scene: Scene, crowd: Crowd, mover: Creature, all_seeing: bool = False) -> Ground:
    """A hidden creature shapes nobody's way, and cuts it short only when it is walked."""
    side = mover.sheet.side

    def counts(other: Creature) -> bool:
        known = all_seeing or not other.sheet.hidden or (mover.sheet.hidden and other.sheet.side == side)
        return known and other is not mover

    def bars(other: Creature) -> bool:
        opposes = other.sheet.side != side and other.status == "up" and counts(other)
        return opposes and not applying(scene, "no barring", Situation(mover, other))

    flies = mover.sheet.flies and not has(mover, "prone")
    crawls = has(mover, "prone") and not can_only_crawl(scene, mover)  # The Bloodied crawl their full 5 ft.
    rough = frozenset() if flies or forbids(scene, mover, "rough_ground") else zones.rough(scene)
    return Ground(
        scene.state.board, FOOTPRINTS[mover.sheet.size], rough, crowd.on, bars, counts, SQUARE_FEET * (1 + crawls)
    )


def way_of(scene: Scene, walker: Walker, ground: Ground) -> list[Square]:
    """All of its way from where it is now, however far it will get."""
    mover, move = scene.creatures[walker.creature], walker.move
    other = scene.creatures.get(move.toward or move.away or "")
    target = body_of(other) if other else None
    if mover.place is None:
        return []
    if move.to is not None:
        return ways.way_to(ground, mover.place, move.to)
    if target is None or other is mover:
        return []
    if move.toward is not None:
        return ways.way_toward(ground, mover.place, target, walker.reach)
    return ways.way_from(ground, mover.place, target, feet_left(scene, mover))


def set_out(scene: Scene, walkers: Sequence[Walker]) -> Steps:
    for walker in walkers:
        if walker.move.stand:
            stand_up(scene, scene.creatures[walker.creature])
    return [Stride(tuple(walkers))] if walkers else ()


def could_stand(scene: Scene, mover: Creature) -> bool:
    return has(mover, "prone") and not can_only_crawl(scene, mover) and not forbids(scene, mover, "standing")


def stand_up(scene: Scene, mover: Creature) -> None:
    """Before it walks, for half its speed."""
    half = speed(scene, mover) // 2
    if could_stand(scene, mover) and half <= feet_left(scene, mover):
        mover.walked += half
        effects.end_condition(scene, mover, "prone")


def stride(scene: Scene, step: Stride) -> Steps:
    """Walk on until something comes of it: an opportunity attack, or an area that someone has entered."""
    walkers = {each.creature: each for each in step.walkers if _is_on_board(scene, each)}
    planned = {name: list(each.ahead) for name, each in walkers.items() if each.ahead is not None}
    offered, crowd = set(step.offered), Crowd(scene)
    while True:
        steps = _next_steps(scene, crowd, list(walkers.values()), planned)
        if not steps:
            return _arrive(scene, crowd, list(walkers.values()))
        if reactions := _provoked(scene, crowd, walkers, steps, offered):
            return [*reactions, _resumed(walkers, planned, offered)]
        entered: list[Step] = []
        for name, (place, cost) in steps.items():
            mover = scene.creatures[name]
            crowd.move(mover, place)
            mover.walked += cost
            walkers[name] = replace(walkers[name], trail=(*walkers[name].trail, place))
            mover.trail = () if mover.sheet.hidden else walkers[name].trail
            del planned[name][0]
        for name in steps:
            entered += zones.enter(scene, scene.creatures[name], walkers[name].trail[-2])
        if entered:
            return [*entered, _resumed(walkers, planned, offered)]


def _resumed(
    walkers: dict[CreatureId, Walker], planned: dict[CreatureId, list[Square]], offered: set[tuple[str, str]]
) -> Stride:
    going = (replace(each, ahead=tuple(planned[name])) if name in planned else each for name, each in walkers.items())
    return Stride(tuple(going), tuple(sorted(offered)))


def _is_on_board(scene: Scene, walker: Walker) -> bool:
    return walker.creature in scene.creatures and scene.creatures[walker.creature].place is not None


def _next_steps(
    scene: Scene, crowd: Crowd, walkers: Sequence[Walker], planned: dict[CreatureId, list[Square]]
) -> dict[CreatureId, tuple[Square, int]]:
    """Each one's next square and its cost. Each finds those before it in the roster moved, though none is yet."""
    steps: dict[CreatureId, tuple[Square, int]] = {}
    places = {walker.creature: scene.creatures[walker.creature].place for walker in walkers}
    for walker in walkers:
        mover = scene.creatures[walker.creature]
        fell = mover.status != "up" or (scene.health.is_bloodied(mover) and not walker.bloodied)
        if not fell and (found := _next_step(scene, crowd, walker, mover, planned)):
            steps[mover.id] = found
            crowd.move(mover, found[0])
    for name in steps:
        crowd.move(scene.creatures[name], places[name])
    return steps


def _next_step(
    scene: Scene, crowd: Crowd, walker: Walker, mover: Creature, planned: dict[CreatureId, list[Square]]
) -> tuple[Square, int] | None:
    left, start = feet_left(scene, mover), mover.place
    if left < SQUARE_FEET or start is None or start == walker.move.to:
        return None
    truth, way = ground_for(scene, crowd, mover, all_seeing=True), planned.get(mover.id)
    if way is None or _is_stale(scene, walker, start, way, truth, left):
        way = planned[mover.id] = way_of(scene, walker, ground_for(scene, crowd, mover))
    cost = truth.cost(start, way[0]) if ways.afforded(truth, start, way, left) else None
    return None if cost is None else (way[0], cost)


def _is_stale(scene: Scene, walker: Walker, start: Square, way: list[Square], truth: Ground, left: int) -> bool:
    """Whether it must think again. While its quarry is still far off, the old way leads there well enough."""
    if way and (gap(Body(*start), Body(*way[0])) != 1 or truth.cost(start, way[0]) is None):
        return True  # It has been pushed off its way, or that is barred.
    other = scene.creatures.get(walker.move.toward or "")
    target = body_of(other) if other else None
    if target is None or len(way) * SQUARE_FEET > 2 * left:
        return False
    end = way[-1] if way else start
    me = Body(*start, truth.side)
    return gap(me.at(end), target) > walker.reach or not truth.is_free(end) or gap(me, target) <= walker.reach


def _provoked(
    scene: Scene,
    crowd: Crowd,
    walkers: dict[CreatureId, Walker],
    steps: dict[CreatureId, tuple[Square, int]],
    offered: set[tuple[CreatureId, CreatureId]],
) -> list[Step]:
    """By mover, and then by attacker. Each is offered its attack on each mover once."""
    reactions: list[Step] = []
    for name, (place, _) in steps.items():
        mover = scene.creatures[name]
        for enemy, attack in leaving(scene, crowd, mover, walkers[name].trail[-1], place):
            if (enemy.id, name) not in offered and enemy.id not in walkers[name].move.provokes:
                offered.add((enemy.id, name))
                reactions.append(
                    React(enemy.id, name, fix_aim(scene, enemy, attack) if scene.initiative.simultaneous else attack)
                )
    return reactions


def leaving(scene: Scene, crowd: Crowd, mover: Creature, start: Square, step: Square) -> list[tuple[Creature, Strike]]:
    """The enemies whose reach this step leaves, with their attacks. One who is hidden slips by."""
    found = []
    body, side = Body(*start, FOOTPRINTS[mover.sheet.size]), mover.sheet.side
    for enemy in () if mover.sheet.hidden else crowd.around(body):
        if enemy.sheet.side == side or (other := body_of(enemy)) is None:
            continue
        apart = gap(body, other)
        if apart * SQUARE_FEET > enemy.sheet.played.melee_reach or gap(body.at(step), other) <= apart:
            continue
        attack = movement.opportunity_attack(scene, enemy, mover) if movement.provokes_at_all(scene, mover) else None
        activity = enemy.sheet.played.actions[attack.action] if attack else None
        if attack and apart == (reaching.reach_of(enemy, activity, attack.act) or ADJACENT) // SQUARE_FEET:
            found.append((enemy, replace(attack, act=Act(distance=apart * SQUARE_FEET))))
    return found


def _arrive(scene: Scene, crowd: Crowd, walkers: Sequence[Walker]) -> Steps:
    """One who was stopped while passing another goes back to the last free square of its way."""
    for walker in reversed(walkers):
        mover, trail = scene.creatures[walker.creature], walker.trail
        ground = ground_for(scene, crowd, mover, all_seeing=True)
        if mover.place is not None and mover.status != "dead" and not ground.is_free(mover.place):
            while len(trail) > 1 and not ground.is_free(trail[-1]):
                trail = trail[:-1]
            crowd.move(mover, placing.room_for(scene, mover, trail[-1]))
    for walker in walkers:
        if len(walker.trail) > 1 and (place := scene.creatures[walker.creature].place):
            way = walker.trail[: walker.trail.index(place) + 1] if place in walker.trail else (*walker.trail, place)
            scene.emit(Walked(walker.creature, way))
    return ()
