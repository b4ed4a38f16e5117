"""What a declaration would use up."""

from collections.abc import Iterator

from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, Declaration
from hitcells.table.views.wording import act_name
from hitcells.text.language import Joined, Phrase
from hitcells.text.names import Names


def spending(creature: Creature, declaration: Declaration, names: Names) -> Phrase:
    acts = [act for act in (declaration, declaration.bonus, declaration.second) if act]
    riders = [Act(use=rider, slot=act.slot) for act in acts for rider in act.riders + act.extras]
    return Joined(price for act in (*acts, *riders) for price in _prices(creature, act, names))


def _prices(creature: Creature, act: Act, names: Names) -> Iterator[Phrase]:
    lowest, left = None, None
    if act.use is None:
        lowest = act.slot if act.do == "cast" else None
        left = creature.kit_uses if act.do == "kit" else None
        if act.do == "potion" and act.kind and creature.potions is not None:
            left = creature.potions.get(act.kind, 0)
    elif not ((activity := queries.activity_of(creature, act)) and queries.sustained(creature, activity)):
        lowest = activity.price.slot if activity and not activity.price.slotless else None
        supply = queries.supply_of(creature, queries.counted_as(creature, act.use))
        left = queries.uses_left(creature, act.use) if supply and supply.per != "turn" else None
    if lowest and creature.sheet.slots and (level := queries.pick_slot(creature, lowest, act.slot)):
        yield Phrase("a level {level} slot ({n} left)", level=level, n=queries.slots_left(creature)[level])
    if left is not None:
        yield Phrase("{what} ({n} left)", what=act_name(creature.id, act, names), n=left)
