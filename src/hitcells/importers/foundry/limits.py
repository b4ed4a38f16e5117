"""How often an item can be used. Several activities, and other items too, may spend one item's uses."""

from typing import NamedTuple

from hitcells.content.character import Fields
from hitcells.importers.actions import MAX_NAME, free_id, without_blanks
from hitcells.importers.formula import Variables
from hitcells.importers.foundry.actor import Actor, identifier
from hitcells.importers.foundry.effects import body
from hitcells.importers.loose import Loose
from hitcells.text.language import Phrase

LIMITS = ("uses", "per", "recharge")

_PERIODS = {"sr": "short", "turn": "turn", "turnstart": "turn", "turnend": "turn", "round": "turn"}


class Spending(NamedTuple):
    pool: Loose  # An item.
    amount: int = 1


def limits_of(actor: Actor, holder: Loose, variables: Variables | None = None) -> Fields:
    """The uses or the recharge of an item's fields, or of an activity."""
    uses = holder["uses"]
    periods = {recovery["period"].word: recovery for recovery in uses["recovery"]}
    if recharge := holder["recharge.value"].whole:
        return {"recharge": recharge}
    if "recharge" in periods:
        return {"recharge": periods["recharge"]["formula"].whole or 6}
    count = actor.bonus(uses["max"].text, variables)
    per = next((_PERIODS[period] for period in (uses["per"].word, *periods) if period in _PERIODS), None)
    return without_blanks({"uses": count, "per": per}) if count > 0 else {}


def stated_spending(actor: Actor, item: Loose, activity: Loose) -> Spending | None:
    """The uses that an activity says it spends. Up to 3.x an item says so only of another's."""
    old = activity["consume"]
    targets = [(old["target"], old["amount"])] if old["type"].word == "charges" and old["target"] else []
    targets += [
        (each["target"], each["value"]) for each in activity["consumption.targets"] if each["type"].word == "itemuses"
    ]
    for target, amount in targets:
        pool = _item_known_as(actor, target.word) if target else item
        if pool and (amount.whole is None or amount.whole > 0):  # Less than none gives uses back.
            return Spending(pool, amount.whole or 1)
    return None


def _item_known_as(actor: Actor, name: str) -> Loose:
    def names(item: Loose) -> tuple[str, ...]:
        origins = (item[path].word for path in ("_stats.compendiumSource", "flags.dnd5e.sourceId"))
        return (item["_id"].word, identifier(item), *origins)

    return next((item for item in actor.items if name in names(item)), Loose())


def share_pools(actor: Actor) -> None:
    """Count each item's uses once: on the feature that it became, or on its first action, or as a bare pool."""
    creature = actor.creature
    actions = creature.sheet.get("actions", {})
    for item, spenders in actor.spenders.items():
        keys = [key for key in spenders if key in actions]
        own = (key for key in keys if spenders[key] is item and set(LIMITS) & set(actions[key]))
        holder = actor.holders.get(item) or next(own, None)
        name = item["name"].text[:MAX_NAME]
        if holder is None and keys:
            limits = {field: actions[keys[0]][field] for field in ("uses", "per") if field in actions[keys[0]]}
            if not limits:
                continue
            holder = free_id(name, {*actions, *creature.sheet.get("powers", ())})
            creature.merge({"powers": {holder: {"name": name, **limits}}})
        for key, action in actions.items():
            if key != holder and (key in keys or action.get("shares") in keys):
                actions[key] = {field: action[field] for field in action if field not in LIMITS} | {"shares": holder}
        uses = body(item)["uses"]
        if keys and item["type"].word != "feat" and not uses["recovery"] and uses["per"].word in ("", "charges"):
            creature.warn(
                Phrase("{name}: its uses never come back in the file, but here a long rest restores them", name=name)
            )
