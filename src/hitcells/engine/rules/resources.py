"""Uses, recharges, spell slots and legendary actions. [srd.actions]"""

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.dice import parse_dice
from hitcells.engine.model.effects import Ongoing
from hitcells.engine.model.events import RechargeRolled
from hitcells.engine.model.features import Heal, Price
from hitcells.engine.model.names import Cost, RestKind
from hitcells.engine.model.played import Activity, Supply, Tags
from hitcells.engine.model.refusal import LapseReason
from hitcells.engine.rules.scene import Scene

HIGHEST_SLOT = 9

_D6 = parse_dice("1d6")
_REACTION = "/reaction"  # After a supply's id: its use with a reaction, which is counted apart. [turn.once]


def counted_as(creature: Creature, name: str) -> str:
    """The action or the power whose uses this one spends."""
    played = creature.sheet.played
    activity = played.actions.get(name)
    shared = activity.price.of if activity else ""
    return shared if shared in played.actions or shared in played.powers else name


def supply_in(scene: Scene, creature: Creature, name: str, tags: Tags) -> str:
    supply = creature.sheet.played.supplies.get(name)
    apart = supply is not None and supply.per == "turn" and "reaction" in tags and scene.initiative.simultaneous
    return name + _REACTION if apart else name


def supply_of(creature: Creature, key: str) -> Supply | None:
    if (supply := creature.sheet.played.supplies.get(key)) is not None:
        return supply
    name = key.removesuffix(_REACTION)
    if name == key and creature.shape is None:
        return None
    return creature.sheet.played.supplies.get(name) or creature.own_sheet.played.supplies.get(name)


def uses_left(creature: Creature, name: str) -> int | None:
    """Of an action or a power. None if they are not counted."""
    return _left(creature, counted_as(creature, name))


def _left(creature: Creature, key: str) -> int | None:
    supply = supply_of(creature, key)
    if supply is None:
        return None
    left = supply.most - creature.uses_spent.get(key, 0)
    return left if left > 0 else 0


def slots_left(creature: Creature) -> dict[int, int]:
    slots = sorted(creature.sheet.slots.items())
    return {level: max(0, most - creature.slots_spent.get(level, 0)) for level, most in slots}


def usable_slots(creature: Creature, lowest: int) -> list[int]:
    spent = creature.slots_spent
    return sorted(
        [level for level, most in creature.sheet.slots.items() if level >= lowest and most > spent.get(level, 0)]
    )


def pick_slot(creature: Creature, lowest: int, wanted: int | None) -> int | None:
    """The slot that a spell would be cast with. A sheet that lists no slots does not count them."""
    slots = creature.sheet.slots
    if not slots:
        return max(lowest, wanted or lowest)
    if wanted is not None and wanted >= lowest:
        return wanted if wanted in slots and slots[wanted] > creature.slots_spent.get(wanted, 0) else None
    found = None
    for level, most in slots.items():
        if level >= lowest and most > creature.slots_spent.get(level, 0) and (found is None or level < found):
            found = level
    return found


def levels_for(creature: Creature, activity: Activity) -> list[int]:
    """Those at which it could be cast just now."""
    price = activity.price
    if price.slot is None or not price.slotless:
        return usable_slots(creature, price.slot) if price.slot else []
    left = uses_left(creature, activity.id)
    levels = range(price.slot, HIGHEST_SLOT + 1)
    return [level for level in levels if left is None or _uses_due(price, level) <= left]


def level_of(creature: Creature, price: Price, wanted: int | None) -> int | None:
    """That at which it would be cast, if it has one and that can be had."""
    if price.slot is None:
        return None
    return max(price.slot, wanted or 0) if price.slotless else pick_slot(creature, price.slot, wanted)


def _uses_due(price: Price, slot: int | None) -> int:
    return price.uses + (max(0, slot - price.slot) if price.slotless and price.slot and slot else 0)


def upcast_steps(activity: Activity, slot: int | None) -> int:
    lowest = activity.price.slot
    return 0 if lowest is None or slot is None else (slot - lowest) // activity.every


def sustained(creature: Creature, activity: Activity) -> Ongoing | None:
    """The effect that lets it use the action again at no price, if there is one."""
    if activity.again is None:
        return None
    for on in creature.effects:
        is_its_own = on.action in activity.ways and on.source == creature.id and on.cause != "ready"
        if is_its_own and (not activity.again_under or on.is_called(activity.again_under)):
            return on
    return None


def cost_of(creature: Creature, activity: Activity) -> Cost:
    return activity.again if activity.again and sustained(creature, activity) else activity.price.cost


def is_pool(activity: Activity) -> bool:
    return any(type(node) is Heal and node.way == "pool" and node.dice is None for node in activity.do)


def shortfall(creature: Creature, price: Price, supply: str, slot: int | None = None) -> LapseReason | None:
    left = _left(creature, supply) if supply else None
    if left is not None and left < _uses_due(price, slot):
        return "no_uses"
    is_slotted = price.slot is not None and not price.slotless
    return "no_slot" if is_slotted and pick_slot(creature, price.slot or 0, slot) is None else None


def pay(scene: Scene, creature: Creature, price: Price, supply: str, slot: int | None = None) -> int | None:
    """Return the slot that it took: the lowest, if `slot` is not to be had."""
    if supply:
        spend_uses(scene, creature, supply, _uses_due(price, slot))
    if price.slot is None or price.slotless:
        return level_of(creature, price, slot)
    return spend_slot(creature, price.slot, slot) or spend_slot(creature, price.slot, None)


def lack(creature: Creature, activity: Activity, slot: int | None = None) -> LapseReason | None:
    """What it has too little of for the action, if anything."""
    if activity.at_will or (activity.again and sustained(creature, activity)):
        return None
    if activity.legendary > creature.sheet.legendary_actions - creature.legendary_actions_spent and activity.legendary:
        return "no_legendary_actions"
    return shortfall(creature, activity.price, activity.supply, slot)


def spend(scene: Scene, creature: Creature, activity: Activity, slot: int | None = None) -> int | None:
    """Pay for an action that lacks nothing, and return the slot that it is cast with. A pool is paid as it heals."""
    if activity.at_will:
        return None
    if activity.again and (ongoing := sustained(creature, activity)):
        return ongoing.slot if activity.price.slot else None
    if activity.legendary:
        creature.legendary_actions_spent += activity.legendary
    return pay(scene, creature, activity.price, "" if activity.supply and is_pool(activity) else activity.supply, slot)


def spend_uses(scene: Scene, creature: Creature, key: str, number: int) -> None:
    """A negative number gives them back."""
    supply = supply_of(creature, key) if key else None
    if supply is None:
        return
    spent = creature.uses_spent.copy()
    spent[key] = spent.get(key, 0) + number
    creature.uses_spent = spent if spent[key] > 0 else _without(spent, key)
    if supply.per == "turn" and creature.id not in scene.state.refreshing:
        scene.state.refreshing += (creature.id,)


def spend_slot(creature: Creature, lowest: int, wanted: int | None) -> int | None:
    slot = pick_slot(creature, lowest, wanted)
    if slot is not None and creature.sheet.slots:
        creature.slots_spent = {**creature.slots_spent, slot: creature.slots_spent.get(slot, 0) + 1}
        if (spent := creature.pact_spent.get(slot, 0)) < creature.sheet.pact_slots.get(slot, 0):
            creature.pact_spent = {**creature.pact_spent, slot: spent + 1}
    return slot


def gain_slot(creature: Creature, level: int) -> None:
    """Even one more than its sheet has, which a rest takes away."""
    spent = creature.slots_spent.get(level, 0) - 1
    creature.slots_spent = {**creature.slots_spent, level: spent}
    if creature.pact_spent.get(level, 0) > max(0, spent):
        creature.pact_spent = {**creature.pact_spent, level: max(0, spent)}


def regain_slots(creature: Creature, levels: int, highest: int) -> None:
    for level in range(highest, 0, -1):
        while level <= levels and creature.slots_spent.get(level, 0) > 0:
            gain_slot(creature, level)
            levels -= level


def refresh(scene: Scene) -> None:
    """A turn starts, whoever's it is. [turn.once]"""
    for name in scene.state.refreshing:
        if name in scene.creatures:
            renew(scene.creatures[name])
    scene.state.refreshing = ()


def restore(creature: Creature, per: set[str]) -> None:
    """Give back the uses that come back with a turn, a short rest or a long one."""
    spent = creature.uses_spent.items()
    creature.uses_spent = {key: n for key, n in spent if (supply := supply_of(creature, key)) and supply.per not in per}


def renew(creature: Creature) -> bool:
    """Its turn starts, which gives back what is its own once a turn. Return whether anything spent may recharge."""
    recharges = False
    for key in creature.uses_spent:
        supply = supply_of(creature, key)
        if supply is None or supply.per == "turn":
            creature.uses_spent = _without(creature.uses_spent, key)
        elif supply.recharge:
            recharges = True
    return recharges


def _without(spent: dict[str, int], key: str) -> dict[str, int]:
    left = spent.copy()
    del left[key]
    return left


def restore_after_rest(creature: Creature, kind: RestKind) -> None:
    restore(creature, {"turn", "short", kind})
    for name in recharging(creature):
        _recharge(creature, name)
    creature.legendary_actions_spent = 0
    if kind in ("long", creature.sheet.slots_per):
        creature.slots_spent = {}
    for level, spent in creature.pact_spent.items():
        for _ in range(min(spent, creature.slots_spent.get(level, 0))):
            gain_slot(creature, level)
    creature.pact_spent = {}


def recharging(creature: Creature) -> dict[str, int]:
    """What is spent and comes back on a d6, with the face that it needs."""
    supplies = ((name, supply_of(creature, name)) for name in creature.uses_spent)
    return {name: supply.recharge for name, supply in supplies if supply and supply.recharge}


def roll_recharges(scene: Scene, creature: Creature) -> None:
    for name, needed in recharging(creature).items():
        face = scene.roll(creature, "recharge", _D6, action=name).total
        scene.emit(RechargeRolled(creature.id, name, face, face >= needed))
        if face >= needed:
            _recharge(creature, name)


def _recharge(creature: Creature, name: str) -> None:
    creature.uses_spent = _without(creature.uses_spent, name)
