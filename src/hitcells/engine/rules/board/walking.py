"""One creature's walk: how far it can go, by which way, and whose reach it leaves. [board.move, board.provoke]"""

from collections.abc import Sequence

from msgspec.structs import replace

from hitcells.engine.model.board import FOOTPRINTS, SQUARE_FEET, Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, Declaration, Move
from hitcells.engine.model.names import ADJACENT
from hitcells.engine.model.steps import Step, Stride, Strike, Walk, Walker
from hitcells.engine.rules import effects, legality, movement, space
from hitcells.engine.rules.board import reaching, ways, zones
from hitcells.engine.rules.board.crowd import Crowd
from hitcells.engine.rules.board.geometry import apart, body_of
from hitcells.engine.rules.board.ground import SMOOTH, Ground
from hitcells.engine.rules.conditions import can_only_crawl, has, speed
from hitcells.engine.rules.lookup import forbids
from hitcells.engine.rules.scene import Scene, Steps


def note_intent(scene: Scene, creature: Creature, declaration: Declaration) -> None:
    """A Dash or a Disengage counts for the whole move, whenever it is taken."""
    if creature.place is None or legality.inability(creature):
        return
    pushes = declaration.push or creature.pushed_on
    for act in (declaration, declaration.bonus, declaration.second):
        if act is not None and not act.ready and (pushes or not legality.needs_push(scene, creature, act)):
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
    is_prone = has(mover, "prone")
    crawls = is_prone and not can_only_crawl(scene, mover)  # The Bloodied crawl their full 5 ft.
    rough = zones.rough(scene) if scene.state.zones else scene.state.board.hard_going
    if rough and ((mover.sheet.flies and not is_prone) or forbids(scene, mover, "rough_ground")):
        rough = SMOOTH
    return Ground(scene, crowd, mover, rough, 2 * SQUARE_FEET if crawls else SQUARE_FEET, all_seeing)


def way_of(scene: Scene, walker: Walker, ground: Ground, start: Square, most: int) -> list[Square]:
    """However far it will get. Of more than `most` squares, the rest may be left out."""
    mover, move = scene.creatures[walker.creature], walker.move
    other = scene.creatures.get(move.toward or move.away or "")
    target = body_of(other) if other else None
    if move.to is not None:
        return ways.way_to(ground, start, move.to, most)
    if target is None or other is mover:
        return []
    if move.toward is not None:
        return ways.way_toward(ground, start, target, walker.reach, most)
    return ways.way_from(ground, start, target, feet_left(scene, mover))


def foresight(feet: int) -> int:
    """The squares that one with so many feet left has in mind. The end of a longer way is no concern of this turn."""
    return 2 * feet // SQUARE_FEET + 1


def lose_track(scene: Scene, hider: Creature) -> None:
    """Its enemies' moves toward it, or away, keep to where it is now, so that none gives away where it goes."""
    for mover in scene.creatures.values():
        if mover.declaration is not None:
            mover.declaration = _losing(scene, mover, mover.declaration, hider)


def off_the_track(scene: Scene, step: Step, hider: Creature) -> Step:
    """Likewise for a move that is under way, or next to come."""
    if isinstance(step, Walk) and step.declaration is not None and step.creature in scene.creatures:
        return replace(step, declaration=_losing(scene, scene.creatures[step.creature], step.declaration, hider))
    if not isinstance(step, Stride):
        return step
    walkers: list[Walker] = []
    for walker in step.walkers:
        mover = scene.creatures.get(walker.creature)
        if mover is not None and _goes_by(mover, walker.move, hider):
            walker = replace(walker, move=_to_a_square(scene, mover, walker.move, walker), ahead=walker.ahead or None)
        walkers.append(walker)
    return replace(step, walkers=tuple(walkers))


def _losing(scene: Scene, mover: Creature, declared: Declaration, hider: Creature) -> Declaration:
    if declared.move is None or not _goes_by(mover, declared.move, hider):
        return declared
    return replace(declared, move=_to_a_square(scene, mover, declared.move, walker_of(scene, mover, declared)))


def _goes_by(mover: Creature, move: Move, hider: Creature) -> bool:
    return hider.id in (move.toward, move.away) and mover.sheet.side != hider.sheet.side


def _to_a_square(scene: Scene, mover: Creature, move: Move, walker: Walker | None) -> Move:
    ground = ground_for(scene, space.crowd(scene), mover)
    way = way_of(scene, walker, ground, mover.place, ways.ALL_THE_WAY) if walker and mover.place else []
    return replace(move, to=way[-1] if way else None, toward=None, away=None)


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


def leaving(scene: Scene, mover: Creature, start: Square, step: Square) -> list[tuple[Creature, Strike]]:
    """The enemies whose reach this step leaves, with their attacks. One who is hidden slips by."""
    crowd, side = space.crowd(scene), FOOTPRINTS[mover.sheet.size]
    left: list[Creature] = []
    for enemy in crowd.around(start, side, crowd.reach):
        if enemy.sheet.side != mover.sheet.side and enemy.status == "up" and not enemy.reacted and enemy.place:
            its_side = FOOTPRINTS[enemy.sheet.size]
            before = apart(start, side, enemy.place, its_side)
            if (
                before * SQUARE_FEET <= enemy.sheet.played.melee_reach
                and apart(step, side, enemy.place, its_side) > before
            ):
                left.append(enemy)
    found: list[tuple[Creature, Strike]] = []
    if not left or mover.sheet.hidden or not movement.provokes_at_all(scene, mover):
        return found
    for enemy in crowd.in_order(left):
        if (attack := movement.opportunity_attack(scene, enemy, mover)) and enemy.place is not None:
            feet = apart(start, side, enemy.place, FOOTPRINTS[enemy.sheet.size]) * SQUARE_FEET
            reach = reaching.reach_of(enemy, enemy.sheet.played.actions[attack.action], attack.act) or ADJACENT
            if feet <= reach < feet + SQUARE_FEET:
                found.append((enemy, replace(attack, act=Act(distance=feet))))
    return found
