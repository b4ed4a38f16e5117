"""An item as its enchantments leave it."""

import json
import re
from copy import deepcopy
from typing import Any

from hitcells.importers.formula import Change
from hitcells.importers.foundry.effects import body, changes_of, is_timed, name_of
from hitcells.importers.loose import Loose
from hitcells.importers.result import Imported
from hitcells.text.language import Phrase

_OF_ACTIVITIES = re.compile(r"activities\[(\w+)\]\.(.+)")
# Fields of 3.x, which later versions pass on to the attack.
_MOVED = {"ability": "attack.ability", "attack.bonus": "attack.bonus", "attack.flat": "attack.flat"}
_SETS = ("properties", "types", "parts")
_DEEPEST = 8


def enchanted(item: Loose, creature: Imported) -> Loose:
    lasting = []
    for effect in _enchantments(item):
        if is_timed(effect):
            creature.warn(Phrase("The passing effect “{name}” was left out", name=name_of(effect)))
        else:
            lasting += changes_of(effect)
    if not lasting or not body(item).is_object:
        return item
    item = Loose(deepcopy(item.raw))
    for key, change in sorted(lasting, key=lambda pair: pair[1].priority):
        for holder, path in _places(item, key):
            _change(holder, path.split(".")[:_DEEPEST], change)
    return item


def _enchantments(item: Loose) -> list[Loose]:
    """Those that have been put on an item, unlike those that it can bestow."""
    return [
        effect
        for effect in item["effects"]
        if effect["type"].word == "enchantment" and effect["origin"] and not effect["disabled"].flag
        and not effect["origin"].word.endswith(f"item.{item['_id'].word}")
    ]  # fmt: skip


def _places(item: Loose, key: str) -> list[tuple[object, str]]:
    activities = body(item)["activities"].members()
    if key == "name":
        return [(item.raw, key)]
    if activities and key in (*_MOVED, "damage.parts"):
        key = f"activities[attack].{_MOVED.get(key, key)}"
    if found := _OF_ACTIVITIES.fullmatch(key):
        return [(activity.raw, found[2]) for activity in activities if activity["type"].word == found[1]]
    return [(body(item).raw, "damage.base.types" if key == "damage.types" else key)]


def _change(holder: Any, path: list[str], change: Change) -> None:
    if not isinstance(holder, dict):
        return
    key = next((own for own in holder if str(own).lower() == path[0]), path[0])
    if len(path) == 1:
        holder[key] = _changed(Loose(holder.get(key)), change, is_set=path[0] in _SETS)
    else:
        holder[key] = holder.get(key) or {}
        _change(holder[key], path[1:], change)


def _changed(old: Loose, change: Change, is_set: bool) -> object:
    new = change.formula
    if is_set:
        kept = [each.raw for each in old] if change.mode == "add" else []
        return [each for each in kept if each != new[1:]] if new.startswith("-") else [*kept, *_members(new)]
    if change.mode == "set":
        return new.replace("{}", old.text)
    stored, by = old.number or 0, Loose(new).number
    if by is None or (old and old.number is None):
        joint = " + " if re.match(r"[\d@(+-]", new) else ""
        return joint.join(filter(None, (old.text, new))) if change.mode == "add" else old.raw or new
    outcomes = {"multiply": stored * by, "upgrade": max(stored, by), "downgrade": min(stored, by)}
    return outcomes.get(change.mode, stored + by)


def _members(written: str) -> list[object]:
    """A word, or parts of damage in JSON: one, or a list of them."""
    try:
        parsed = json.loads(written)
    except (ValueError, RecursionError):
        return [written]
    is_pair = isinstance(parsed, list) and any(isinstance(each, str) and re.search(r"\d", each) for each in parsed)
    return parsed if isinstance(parsed, list) and not is_pair else [parsed]
