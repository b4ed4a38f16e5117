"""Who is on which square, kept up as they move, so that a step or a look around costs the same in any crowd."""

from functools import cache

from hitcells.engine.model.board import FOOTPRINTS, ROW, SQUARE_FEET, Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.names import CreatureId
from hitcells.engine.rules.board.lanes import LANES

_MOST_REACH = 40  # Squares, so that an absurd reach cannot make every step slow, or pass the end of a row.


@cache
def block(side: int, margin: int = 0) -> tuple[int, ...]:
    """The cells of a body, and of so many squares around it, from that of its place."""
    span = range(-margin, side + margin)
    return tuple([down * ROW + across for down in span for across in span])


class Crowd:
    """The dead take no room."""

    def __init__(self, creatures: dict[CreatureId, Creature]) -> None:
        self.on: dict[int, tuple[Creature, ...]] = {}  # By cell.
        self.reach = 1  # The longest of anyone's, in squares.
        self._order: dict[CreatureId, int] = {}
        self._cells: dict[CreatureId, list[int]] = {}
        self._enemies: dict[str, tuple[list[int], list[int]]] = {}  # Of each side, by row and by column,
        self._stirred: set[int] = set()  # but for these cells.
        for creature in creatures.values():
            self.note(creature)

    def note(self, creature: Creature) -> None:
        """It is new, or its place, its sheet or its status has changed."""
        self._order.setdefault(creature.id, len(self._order))
        self.reach = max(self.reach, min(creature.sheet.played.melee_reach // SQUARE_FEET, _MOST_REACH))
        self.suppose(creature, None if creature.status == "dead" else creature.place)

    def move(self, creature: Creature, place: Square) -> None:
        creature.place = place
        self.suppose(creature, place)

    def suppose(self, creature: Creature, place: Square | None) -> None:
        """Count it there in place of where it is, and leave the creature itself as it is."""
        on = self.on
        if creature.id in self._cells:
            for cell in self._cells.pop(creature.id):
                self._stirred.add(cell)
                there = on.pop(cell)
                if len(there) > 1:
                    on[cell] = tuple([other for other in there if other.id != creature.id])
        if place is None:
            return
        first, side = place[1] * ROW + place[0], FOOTPRINTS[creature.sheet.size]
        cells = self._cells[creature.id] = [first] if side == 1 else [first + offset for offset in block(side)]
        for cell in cells:
            self._stirred.add(cell)
            on[cell] = (*on[cell], creature) if cell in on else (creature,)

    def copy(self) -> "Crowd":
        other = Crowd({})
        other.on, other.reach, other._order, other._cells = self.on.copy(), self.reach, self._order, self._cells.copy()
        return other

    def around(self, place: Square, side: int, margin: int) -> list[Creature]:
        """Those within so many squares of a body there, in no order, and the large perhaps more than once."""
        on, first = self.on, place[1] * ROW + place[0]
        found: list[Creature] = []
        for offset in block(side, margin):
            if first + offset in on:
                found += on[first + offset]
        return found

    def enemies_of(self, side: str, upright: bool) -> list[int]:
        """By lane, the squares of those who are up and not hidden."""
        if side not in self._enemies:
            self._enemies[side] = [0] * LANES, [0] * LANES
            self._stirred.update(self.on)
        for cell in self._stirred:
            x, y, there = cell & 255, cell >> 8, self.on.get(cell)
            for each, (rows, columns) in self._enemies.items():
                if rows[y] >> x & 1 != (there is not None and _has_enemy(there, each)):
                    rows[y] ^= 1 << x
                    columns[x] ^= 1 << y
        self._stirred.clear()
        rows, columns = self._enemies[side]
        return columns if upright else rows

    def in_order(self, creatures: list[Creature]) -> list[Creature]:
        """Each once, as in the roster."""
        if len(creatures) < 2:
            return creatures
        ranked = {self._order[creature.id]: creature for creature in creatures}
        return [ranked[rank] for rank in sorted(ranked)]


def _has_enemy(there: tuple[Creature, ...], side: str) -> bool:
    for other in there:  # noqa: SIM110 (a generator would take longer than all the rest)
        if other.sheet.side != side and other.status == "up" and not other.sheet.hidden:
            return True
    return False
