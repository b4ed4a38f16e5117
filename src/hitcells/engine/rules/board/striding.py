"""Everyone walks at once, a square at a time in roster order. [board.together]"""

from msgspec.structs import replace

from hitcells.engine.model.board import FOOTPRINTS, SQUARE_FEET, Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import Walked
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.steps import React, Step, Stride, Walker
from hitcells.engine.rules import movement, space
from hitcells.engine.rules.actions import fix_aim
from hitcells.engine.rules.board import placing, walking, ways, zones
from hitcells.engine.rules.board.geometry import apart
from hitcells.engine.rules.board.ground import Ground
from hitcells.engine.rules.scene import Scene, Steps


class _Going:
    """A walker, for as long as nothing stops the walk."""

    def __init__(self, scene: Scene, walker: Walker, mover: Creature, place: Square) -> None:
        self.scene, self.walker, self.mover = scene, walker, mover
        self.here = self.next = place
        self.cost = 0  # Of the step to `next`.
        self.trail = walker.trail
        self.way = list(walker.ahead or ())
        self.has_way = walker.ahead is not None
        self.quarry = scene.creatures.get(walker.move.toward or "")
        self.has_fallen = mover.status != "up" or (scene.health.is_bloodied(mover) and not walker.bloodied)
        self._truth: Ground | None = None
        self._content_with: Square | None = None  # Where its quarry was, when that was last found in reach.

    def truth(self) -> Ground:
        if self._truth is None:
            self._truth = walking.ground_for(self.scene, space.crowd(self.scene), self.mover, all_seeing=True)
        return self._truth

    def look_ahead(self) -> bool:
        """Find its next square, if it has one to go to."""
        if self.has_fallen or self.here == self.walker.move.to or self._waits():
            return False
        left = walking.feet_left(self.scene, self.mover)
        if left < SQUARE_FEET:
            return False
        truth = self.truth()
        if not self.has_way or self._is_stale(left):
            known = walking.ground_for(self.scene, space.crowd(self.scene), self.mover)
            self.way = walking.way_of(self.scene, self.walker, known, self.here, walking.foresight(left))
            self.has_way = True
        if not ways.afforded(truth, self.here, self.way, left, first_stop=True):
            return False
        self.next, self.cost = self.way[0], truth.cost(self.here, self.way[0])
        return True

    def _waits(self) -> bool:
        """With its quarry in reach it stays, though a friend pass over it, unless it is itself passing one."""
        quarry = self.quarry
        if quarry is None or quarry.place is None:
            return False
        if quarry.place == self._content_with:
            return True
        if not self._reaches(self.here, quarry) or not space.in_sight(self.scene, self.mover, quarry):
            self._content_with = None
            return False
        if self.way and not self.truth().is_free(self.here):
            return False
        self.way, self._content_with = [], quarry.place
        return True

    def _reaches(self, place: Square, quarry: Creature) -> bool:
        side, there = FOOTPRINTS[self.mover.sheet.size], quarry.place
        return there is None or apart(place, side, there, FOOTPRINTS[quarry.sheet.size]) <= self.walker.reach

    def _is_stale(self, left: int) -> bool:
        """Whether it must think again. While its quarry is still far off, the old way leads there well enough."""
        way, here, quarry = self.way, self.here, self.quarry
        if not way:
            return quarry is not None or (self.walker.move.to is not None and self._may_be_unbarred())
        if apart(here, 1, way[0], 1) != 1 or not self.truth().cost(here, way[0]):
            return True  # It has been pushed off its way, or that is barred.
        if quarry is None or len(way) >= walking.foresight(left):
            return False
        return not self._reaches(way[-1], quarry) or not self.truth().is_free(way[-1]) or self._reaches(here, quarry)

    def _may_be_unbarred(self) -> bool:
        """It has come as near its square as it could. Walls stay, but an enemy in the way may have walked on."""
        near = space.crowd(self.scene).around(self.here, FOOTPRINTS[self.mover.sheet.size], 3)
        return any(other.walked and other.sheet.side != self.mover.sheet.side for other in near)

    def step(self) -> None:
        mover = self.mover
        space.crowd(self.scene).move(mover, self.next)
        self.here, self.trail = self.next, (*self.trail, self.next)
        mover.walked += self.cost
        mover.trail = () if mover.sheet.hidden else self.trail
        del self.way[0]

    def paused(self) -> Walker:
        return replace(self.walker, trail=self.trail, ahead=tuple(self.way) if self.has_way else None)


def stride(scene: Scene, step: Stride) -> Steps:
    """Walk on until something comes of it: a reaction, or an area that someone has entered."""
    walkers: list[_Going] = []
    for walker in step.walkers:
        if (mover := scene.creatures.get(walker.creature)) and mover.place is not None:
            walkers.append(_Going(scene, walker, mover, mover.place))
    offered, ready = set(step.offered), movement.readying(scene)
    while stepping := _look_ahead(scene, walkers):
        happens = _provoked(scene, stepping, offered)
        if not happens:
            happens = _step(scene, stepping, ready)
        if happens:
            return [*happens, Stride(tuple([going.paused() for going in walkers]), tuple(sorted(offered)))]
    return _arrive(scene, walkers)


def _look_ahead(scene: Scene, walkers: list[_Going]) -> list[_Going]:
    """Those who have a step to take. Each finds those before it in the roster moved, though none is yet."""
    crowd = space.crowd(scene)
    stepping: list[_Going] = []
    for going in walkers:
        if going.look_ahead():
            stepping.append(going)
            crowd.move(going.mover, going.next)
    for going in stepping:
        crowd.move(going.mover, going.here)
    return stepping


def _step(scene: Scene, stepping: list[_Going], ready: list[Creature]) -> list[Step]:
    """Give what they have walked into: an area, or the reach of a readied action."""
    awaited = [(other, it.mover) for it in stepping for other in ready if not movement.is_cued(scene, other, it.mover)]
    for going in stepping:
        going.step()
    happens: list[Step] = []
    for going in stepping:
        happens += zones.enter(scene, going.mover, going.trail[-2])
    return [*happens, *[React(other.id, mover.id) for other, mover in awaited if movement.is_cued(scene, other, mover)]]


def _provoked(scene: Scene, stepping: list[_Going], offered: set[tuple[CreatureId, CreatureId]]) -> list[Step]:
    """By mover, and then by attacker. Each is offered its attack on each mover once."""
    reactions: list[Step] = []
    for going in stepping:
        name = going.mover.id
        for enemy, attack in walking.leaving(scene, going.mover, going.here, going.next):
            if (enemy.id, name) not in offered and enemy.id not in going.walker.move.provokes:
                offered.add((enemy.id, name))
                aimed = fix_aim(scene, enemy, attack) if scene.initiative.simultaneous else attack
                reactions.append(React(enemy.id, name, aimed))
    return reactions


def _arrive(scene: Scene, walkers: list[_Going]) -> Steps:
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
