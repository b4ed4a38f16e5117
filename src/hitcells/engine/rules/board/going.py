"""One walker, from square to square. [board.together]"""

from msgspec.structs import replace

from hitcells.engine.model.board import FOOTPRINTS, SQUARE_FEET, Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.steps import Walker
from hitcells.engine.rules import space
from hitcells.engine.rules.board import walking, ways
from hitcells.engine.rules.board.geometry import apart
from hitcells.engine.rules.board.ground import Ground
from hitcells.engine.rules.scene import Scene


class Going:
    """A `Walker`, with what has been worked out for it. That holds for as long as nothing happens to the mover."""

    def __init__(self, scene: Scene, walker: Walker, mover: Creature, place: Square) -> None:
        self.scene, self.walker, self.mover = scene, walker, mover
        self.crowd = space.crowd(scene)
        self.here = place
        self.trail = walker.trail
        self.way = list(walker.ahead or ())
        self.has_way = walker.ahead is not None
        self.quarry = scene.creatures.get(walker.move.toward or "")
        self._quarrys_sheet = self.quarry.sheet if self.quarry else None
        self._side = FOOTPRINTS[mover.sheet.size]
        self._has_fallen = mover.status != "up" or (scene.health.is_bloodied(mover) and not walker.bloodied)
        self._bears = bears = scene.bears[mover.id]
        # Whether what happens to others, or a step of its own, has no bearing on its speed and its footing.
        self._is_steady = not (scene.state.zones or "speed" in bears or "no rough_ground" in bears)
        self._truth: Ground | None = None
        self._as_known: Ground | None = None
        self._left: int | None = None  # Feet.
        self._weighed: Square | None = None  # Where its quarry was, when it was last measured from here,
        self._is_near = False  # and whether that is in reach,
        self._is_content = False  # and reason to stay.
        self._copy: Creature | None = None  # From its first pause on: the mover as only its own steps would leave it.

    def truth(self) -> Ground:
        if self._truth is None:
            self._truth = walking.ground_for(self.scene, self.crowd, self.mover, all_seeing=True)
        return self._truth

    def _known(self) -> Ground:
        if self._as_known is None:
            self._as_known = walking.ground_for(self.scene, self.crowd, self.mover)
        return self._as_known

    def look_ahead(self) -> bool:
        """Whether it has a step to take, which is then the first of its `way`."""
        left = self._feet_to_spend()
        if left < SQUARE_FEET:
            return False
        if not self.has_way or self._is_stale(left):
            self.way = walking.way_of(self.scene, self.walker, self._known(), self.here, walking.foresight(left))
            self.has_way = True
        return ways.gets_anywhere(self.truth(), self.here, self.way, left)

    def keeps_to_its_step(self) -> bool:
        """Whether it still can and would take the step before which it was held up."""
        if self.here != self.trail[-1]:
            return False
        # If it has kept what it looked ahead by, only its quarry or the next square can have changed.
        is_resolved = self.quarry is None or (self.quarry.place == self._weighed and not self._is_content)
        if is_resolved and self._left is not None and self.truth().is_free(self.way[0]):
            return True
        left = self._feet_to_spend()
        return left > 0 and ways.gets_anywhere(self.truth(), self.here, self.way, left)

    def _feet_to_spend(self) -> int:
        if self._has_fallen or self.here == self.walker.move.to or self._waits():
            return 0
        if self._left is not None:
            return self._left
        left = walking.feet_left(self.scene, self.mover)
        self._left = left if self._is_steady else None
        return left

    def _waits(self) -> bool:
        """With its quarry in reach it stays, though a friend pass over it, unless it is itself passing one."""
        quarry = self.quarry
        if quarry is None or quarry.place is None:
            return False
        if quarry.place != self._weighed:
            self._weighed, self._is_near = quarry.place, self._reaches(self.here, quarry)
            self._is_content = self._is_near and space.in_sight(self.scene, self.mover, quarry)
        if not self._is_content or (self.way and not self.truth().is_free(self.here)):
            return False
        self.way.clear()
        return True

    def _reaches(self, place: Square, quarry: Creature) -> bool:
        there = quarry.place
        return there is None or apart(place, self._side, there, FOOTPRINTS[quarry.sheet.size]) <= self.walker.reach

    def _is_stale(self, left: int) -> bool:
        """Whether it must think again. While its quarry is still far off, the old way leads there well enough."""
        way, here, quarry = self.way, self.here, self.quarry
        if not way:
            return quarry is not None or (self.walker.move.to is not None and self._may_be_unbarred())
        if here != self.trail[-1] and apart(here, 1, way[0], 1) != 1:
            return True  # It has been pushed off its way.
        if not self.truth().cost(here, way[0]) and not ways.sidestep(self._known(), here, way):
            return True
        if quarry is None or len(way) >= walking.foresight(left):
            return False
        if quarry.place is None or self._is_near:
            return True
        return not self._reaches(way[-1], quarry) or not self.truth().is_free(way[-1])

    def _may_be_unbarred(self) -> bool:
        """It has come as near its square as it could. Walls stay, but an enemy in the way may have walked on."""
        near = self.crowd.around(self.here, self._side, 3)
        return any(other.walked and other.sheet.side != self.mover.sheet.side for other in near)

    def step(self) -> None:
        mover, ahead = self.mover, self.way.pop(0)
        cost = self.truth().cost(self.here, ahead)
        self.crowd.move(mover, ahead)
        self.here, self.trail, self._weighed = ahead, (*self.trail, ahead), None
        mover.walked += cost
        mover.trail = () if mover.sheet.hidden else self.trail
        if (copy := self._copy) is not None:
            copy.place, copy.walked, copy.trail = mover.place, mover.walked, mover.trail
        if self._left is not None:
            self._left -= cost

    def paused(self) -> Walker:
        if self._copy is None:
            self._copy = replace(self.mover)
        ahead = tuple(self.way) if self.has_way else None
        if self.trail is not self.walker.trail or ahead != self.walker.ahead:
            self.walker = replace(self.walker, trail=self.trail, ahead=ahead)
        return self.walker

    def is_undisturbed(self) -> bool:
        """Whether nothing has happened to it, so that all which has been worked out for it would come out the same."""
        if self.quarry is not None and self.quarry.sheet is not self._quarrys_sheet:
            return False
        bears_the_same = self.scene.bears[self.mover.id] is self._bears and not self.scene.state.zones
        return self._is_steady and bears_the_same and self.mover == self._copy
