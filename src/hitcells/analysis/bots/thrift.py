"""Husbanding slots, pools and potions for the fights that are still to come."""

from msgspec import Struct

from hitcells.engine import queries
from hitcells.engine.model.creature import Creature

SLOTS = "/slots"  # Counted in levels. Neither can be the id of a feature.
POTIONS = "/potions"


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
