"""Drawing lots, wherever the roster's order would favour someone."""

from collections.abc import Callable
from math import floor

from hitcells.engine.model.creature import Creature


def by_lot(creatures: list[Creature], random: Callable[[], float]) -> list[Creature]:
    drawn: list[Creature] = []
    for creature in creatures:
        drawn.insert(floor(random() * (len(drawn) + 1)) if drawn else 0, creature)
    return drawn
