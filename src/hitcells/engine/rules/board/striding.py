"""Everyone walks at once, a square at a time in roster order. [board.together]"""

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import Walked
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.steps import React, Step, Stride
from hitcells.engine.rules import movement, space
from hitcells.engine.rules.board import placing, walking, zones
from hitcells.engine.rules.board.going import Going
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.rules.unfolding import fix_aim


class _Pause:
    """A reaction holds up every walk and touches few, so the scene keeps the walkers for the step that goes on."""

    def __init__(self, step: Stride, walkers: list[Going]) -> None:
        self.step, self.walkers = step, walkers


def stride(scene: Scene, step: Stride) -> Steps:
    """Walk on until something comes of it: a reaction, or an area that someone has entered."""
    walkers = _walkers(scene, step)
    offered, ready = set(step.offered), movement.readying(scene)
    poised = set(step.poised)
    happens = _step(scene, [going for going in walkers if going.mover.id in poised], ready, held_up=True)
    while not happens:
        stepping = _look_ahead(scene, walkers)
        if not stepping:
            return _arrive(scene, walkers)
        if reactions := _provoked(scene, stepping, offered):
            return [*reactions, _pause(scene, walkers, offered, stepping)]
        happens = _step(scene, stepping, ready, held_up=False)
    return [*happens, _pause(scene, walkers, offered, [])]


def _pause(
    scene: Scene, walkers: list[Going], offered: set[tuple[CreatureId, CreatureId]], poised: list[Going]
) -> Stride:
    paused = tuple([going.paused() for going in walkers])
    rest = Stride(paused, tuple(sorted(offered)), tuple([going.mover.id for going in poised]))
    scene.paused_walk = _Pause(rest, walkers)
    return rest


def _walkers(scene: Scene, step: Stride) -> list[Going]:
    pause, crowd, scene.paused_walk = scene.paused_walk, space.crowd(scene), None
    kept = pause.walkers if isinstance(pause, _Pause) and pause.step is step else []
    walkers: list[Going] = []
    for number, walker in enumerate(step.walkers):
        # A change of the roster makes a new crowd.
        if kept and kept[number].crowd is crowd and kept[number].is_undisturbed():
            walkers.append(kept[number])
        elif (mover := scene.creatures.get(walker.creature)) and mover.place is not None:
            walkers.append(Going(scene, walker, mover, mover.place))
    return walkers


def _look_ahead(scene: Scene, walkers: list[Going]) -> list[Going]:
    """Those who have a step to take. Each finds those before it in the roster moved, though none is yet."""
    crowd = space.crowd(scene)
    stepping: list[Going] = []
    for going in walkers:
        if going.look_ahead():
            stepping.append(going)
            crowd.move(going.mover, going.way[0])
    for going in stepping:
        crowd.move(going.mover, going.here)
    return stepping


def _step(scene: Scene, stepping: list[Going], ready: list[Creature], held_up: bool) -> list[Step]:
    """Give what they have walked into: an area, or the reach of a readied action."""
    awaited = [(other, it.mover) for it in stepping for other in ready if not movement.is_cued(scene, other, it.mover)]
    stepped: list[Going] = []
    for going in stepping:
        if not held_up or going.keeps_to_its_step():
            stepped.append(going)
            going.step()
    happens: list[Step] = []
    for going in stepped:
        happens += zones.enter(scene, going.mover, going.trail[-2])
    return [*happens, *[React(other.id, mover.id) for other, mover in awaited if movement.is_cued(scene, other, mover)]]


def _provoked(scene: Scene, stepping: list[Going], offered: set[tuple[CreatureId, CreatureId]]) -> list[Step]:
    """By mover, and then by attacker. Each is offered its attack on each mover once."""
    reactions: list[Step] = []
    for going in stepping:
        name = going.mover.id
        for enemy, attack in walking.leaving(scene, going.mover, going.here, going.way[0]):
            if (enemy.id, name) not in offered and enemy.id not in going.walker.move.provokes:
                offered.add((enemy.id, name))
                aimed = fix_aim(scene, enemy, attack) if scene.initiative.simultaneous else attack
                reactions.append(React(enemy.id, name, aimed))
    return reactions


def _arrive(scene: Scene, walkers: list[Going]) -> Steps:
    """One who was stopped while passing another goes back to the last free square of its way."""
    moved = [going for going in walkers if len(going.trail) > 1]
    for going in reversed(moved):
        mover, trail, ground = going.mover, going.trail, going.truth()
        if mover.status != "dead" and not ground.is_free(going.here):
            while len(trail) > 1 and not ground.is_free(trail[-1]):
                trail = trail[:-1]
            space.stand(scene, mover, placing.room_for(scene, mover, trail[-1]))
    for going in moved:
        if place := going.mover.place:
            trail = going.trail
            scene.emit(Walked(going.mover.id, trail[: trail.index(place) + 1] if place in trail else (*trail, place)))
    return ()
