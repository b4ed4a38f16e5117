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


class _Enemies:
    """The squares of one side's enemies, by row and by column, but for the cells that have been `stirred` since."""

    def __init__(self, side: str, stirred: set[int]) -> None:
        self.side, self.stirred = side, stirred
        self.rows, self.columns = [0] * LANES, [0] * LANES

    def catch_up(self, on: dict[int, tuple[Creature, ...]]) -> None:
        for cell in self.stirred:
            x, y, is_taken = cell & 255, cell >> 8, False
            for other in on.get(cell, ()):
                if other.sheet.side != self.side and other.status == "up" and not other.sheet.hidden:
                    is_taken = True
            if self.rows[y] >> x & 1 != is_taken:
                self.rows[y] ^= 1 << x
                self.columns[x] ^= 1 << y
        self.stirred.clear()


class Crowd:
    """The dead take no room."""

    def __init__(self, creatures: dict[CreatureId, Creature]) -> None:
        self.on: dict[int, tuple[Creature, ...]] = {}  # By cell.
        self.reach = 1  # The longest of anyone's, in squares.
        self._order: dict[CreatureId, int] = {}
        self._cells: dict[CreatureId, tuple[int, ...]] = {}
        self._enemies: dict[str, _Enemies] = {}  # Of each side that has asked.
        for creature in creatures.values():
            self.note(creature)

    def note(self, creature: Creature) -> None:
        """It is new, or its place, its sheet or its status has changed."""
        self._order.setdefault(creature.id, len(self._order))
        self.reach = max(self.reach, min(creature.sheet.played.melee_reach // SQUARE_FEET, _MOST_REACH))
        for enemies in self._enemies.values():  # It may have been their enemy until now.
            enemies.stirred.update(self._cells.get(creature.id, ()))
        self.suppose(creature, None if creature.status == "dead" else creature.place)

    def move(self, creature: Creature, place: Square) -> None:
        creature.place = place
        self.suppose(creature, place)

    def suppose(self, creature: Creature, place: Square | None) -> None:
        """Count it there in place of where it is, and leave the creature itself as it is."""
        on, left = self.on, self._cells.get(creature.id, ())
        for cell in left:
            there = on.pop(cell)
            if len(there) > 1:
                on[cell] = tuple([other for other in there if other.id != creature.id])
        taken: tuple[int, ...] = ()
        if place is not None:
            first, side = place[1] * ROW + place[0], FOOTPRINTS[creature.sheet.size]
            taken = (first,) if side == 1 else tuple([first + offset for offset in block(side)])
        for cell in taken:
            on[cell] = (*on[cell], creature) if cell in on else (creature,)
        self._cells[creature.id] = taken
        for enemies in self._enemies.values():
            if enemies.side != creature.sheet.side:
                enemies.stirred.update(left + taken)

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
        if (enemies := self._enemies.get(side)) is None:
            enemies = self._enemies[side] = _Enemies(side, set(self.on))
        enemies.catch_up(self.on)
        return enemies.columns if upright else enemies.rows

    def in_order(self, creatures: list[Creature]) -> list[Creature]:
        """Each once, as in the roster."""
        if len(creatures) < 2:
            return creatures
        ranked = {self._order[creature.id]: creature for creature in creatures}
        return [ranked[rank] for rank in sorted(ranked)]
