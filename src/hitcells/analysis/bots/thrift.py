"""Husbanding slots, pools and potions for the fights that are still to come."""

from msgspec import Struct

from hitcells.engine import queries
from hitcells.engine.model.creature import Creature

SLOTS = "/slots"  # Counted in levels. Neither can be the id of a feature.
POTIONS = "/potions"


# What a creature means to have left after this fight. With None it spends nothing but to save a life.
Reserves = dict[str, int] | None


class ToCome(Struct, frozen=True):
    """How many more fights the heroes expect after this one. Those before a short rest are among the others."""

    before_long_rest: int = 0
    before_short_rest: int = 0


def stock(creature: Creature, supply: str) -> int:
    if supply == SLOTS:
        return sum([level * left for level, left in queries.slots_left(creature).items()])
    if supply == POTIONS:
        return sum((creature.potions or {}).values())
    return queries.uses_left(creature, supply) or 0


def reserves(creature: Creature, to_come: ToCome) -> dict[str, int]:
    """What it means to have left after this fight: an even share of each supply for each fight that it must last."""
    sheet, long, short = creature.sheet, to_come.before_long_rest, to_come.before_short_rest
    all_pact = sheet.slots_per == "short" or sheet.slots == sheet.pact_slots
    fights = {SLOTS: short if all_pact else long, POTIONS: long}
    for name, supply in sheet.played.supplies.items():
        if supply.recharge is None and supply.per != "turn":
            fights[name] = short if supply.per == "short" else long
    kept = {name: (2 * stock(creature, name) * more + more) // (2 * more + 2) for name, more in fights.items()}
    return {name: number for name, number in kept.items() if number}


def can_spare(creature: Creature, kept: Reserves, supply: str, number: int = 1) -> bool:
    return kept is not None and (supply not in kept or stock(creature, supply) - number >= kept[supply])


def slots(creature: Creature, kept: Reserves, is_healer: bool) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The levels of which it has any, and those that it can spare. A healer keeps its last slot for the fallen."""
    levels: tuple[int, ...] = ()
    number = 0
    for level, most in creature.sheet.slots.items():
        if (left := most - creature.slots_spent.get(level, 0)) > 0:
            levels += (level,)
            number += left
    if is_healer and number == 1:
        return levels, ()
    return levels, levels if kept == {} else tuple([each for each in levels if can_spare(creature, kept, SLOTS, each)])


def stinted(creature: Creature, kept: Reserves) -> tuple[str, ...]:
    """The supplies of which it can spare no use."""
    if kept == {}:
        return ()
    return tuple([name for name in creature.sheet.played.supplies if not can_spare(creature, kept, name)])
