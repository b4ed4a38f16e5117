"""The SRD's magic items. They are written in the files beside this, and put on a sheet here.

A sheet gets them in three steps, around its class features: what it wears, its weapons, and then all the rest.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal

from msgspec.structs import replace

from hitcells.content import srd
from hitcells.content.armor import Armor, wearing
from hitcells.content.items.armors import armors, shields
from hitcells.content.items.arms import weapons
from hitcells.content.items.item import Holder, Item, Kind, Part
from hitcells.content.items.potions import potions
from hitcells.content.items.wands import wands
from hitcells.content.items.worn import worn
from hitcells.content.lookup import NameIndex
from hitcells.content.weapons import wield
from hitcells.engine.model.features import Feature, Note
from hitcells.engine.model.names import SHIELD_AC
from hitcells.engine.model.played import walk
from hitcells.engine.model.sheet import Action, Sheet

__all__ = [
    "armor_among", "find_item", "given", "item_coverage", "item_family", "item_ids", "item_kind", "item_names",
    "magic_arms", "shield_among", "with_armor", "with_items", "without_repeats",
]  # fmt: skip

MOST_DOSES = 1000

_BONUS = re.compile(r"\+\s*(\d)")


@cache
def _items() -> dict[str, Item]:
    return {item.id: item for book in (weapons, armors, shields, worn, wands, potions) for item in book()}


def item_ids() -> list[str]:
    return list(_items())


def item_names(item_id: str) -> tuple[str, str]:
    """Its English and Russian names."""
    return _items()[item_id].name, _items()[item_id].name_ru


def item_kind(item_id: str) -> Kind:
    return _items()[item_id].kind


def item_family(item_id: str) -> str:
    """The id of its entry in the SRD, which its variants share."""
    return _items()[item_id].record


def find_item(name: str) -> str | None:
    """One that comes in several kinds is the first of them, unless its name says which."""
    return _index().find(_spelled_out(name))


@cache
def _index() -> NameIndex:
    names = {key: (item.name, item.name_ru, *item.also) for key, item in reversed(_items().items())}
    return NameIndex({key: map(_spelled_out, each) for key, each in names.items()})


def _spelled_out(name: str) -> str:
    return _BONUS.sub(r" plus \1 ", name)


def without_repeats(ids: Iterable[str]) -> tuple[str, ...]:
    """Only a potion counts twice."""
    counts = Counter(ids).items()
    return tuple(key for key, n in counts for _ in range(n if n > 1 and _is_potion(key) else 1))


def _is_potion(key: str) -> bool:
    return key in _items() and item_kind(key) == "potion"


def _in_use(ids: Iterable[str]) -> list[Item]:
    """Of several armours, or shields, the last is worn."""
    found = [_items()[key] for key in dict.fromkeys(ids)]
    last = {item.kind: item for item in found}
    return [item for item in found if item.kind not in ("armor", "shield") or item is last[item.kind]]


def armor_among(ids: Iterable[str]) -> Armor | None:
    return next((item.armor for item in _in_use(ids) if item.armor), None)


def shield_among(ids: Iterable[str]) -> bool:
    return any(item_kind(key) == "shield" for key in ids)


def with_armor(sheet: Sheet, ids: Sequence[str]) -> Sheet:
    """For a sheet with no class, whose AC stays unless the armour gives a better one."""
    if (armor := armor_among(ids)) is not None:
        dressed = wearing(sheet, armor, "shield" in sheet.wears, sturdy=True)
        sheet = replace(dressed, ac=max(dressed.ac, sheet.ac))
    if shield_among(ids) and "shield" not in sheet.wears:
        return replace(sheet, ac=sheet.ac + SHIELD_AC, wears=(*sheet.wears, "shield"))
    return sheet


def magic_arms(sheet: Sheet, ids: Iterable[str], attacks: int = 1) -> dict[str, Action]:
    """The attacks of the weapons among them."""
    return {key: way for item in _in_use(ids) for key, way in _ways(item, sheet, attacks).items()}


def _ways(item: Item, sheet: Sheet, attacks: int) -> dict[str, Action]:
    if item.weapon is None:
        return {}
    plain = wield(item.weapon, sheet, attacks, item.plus, **item.make)
    usual, ways = plain[item.weapon], {}
    for key, way in plain.items():
        name = item.name + way.name.removeprefix(usual.name)
        name_ru = item.name_ru + way.name_ru.removeprefix(usual.name_ru)
        way = replace(way, name=name, name_ru=name_ru, magical=True, text=_prose(item))
        ways[item.id + key.removeprefix(item.weapon)] = item.enchant(way, item.id)
    return ways


def with_items(sheet: Sheet, ids: Sequence[str]) -> Sheet:
    """With all that they give but their armour and their attacks, which it has already."""
    actions, powers = dict(sheet.actions), dict(sheet.powers)
    for item in _in_use(ids):
        for key, part in _parts(item, sheet, min(ids.count(item.id), MOST_DOSES)).items():
            if isinstance(part, Feature):
                powers[key] = part
            else:
                actions[key] = part
    return replace(sheet, actions=actions, powers=powers)


def given(sheet: Sheet, item_id: str, attacks: int = 1) -> Sheet:
    """One more item, for a sheet with no class. A potion that it has gains a dose."""
    held = sheet.actions.get(item_id)
    ids = [item_id] * (1 + (held.uses or 0) if held and _is_potion(item_id) else 1)
    sheet = with_armor(sheet, ids)
    return with_items(replace(sheet, actions=sheet.actions | magic_arms(sheet, ids, attacks)), ids)


def _parts(item: Item, sheet: Sheet, count: int) -> dict[str, Part]:
    gives = item.gives(Holder(sheet, item.id, count)) if callable(item.gives) else item.gives
    if not gives and item.weapon is None:
        gives = {"": Feature()}  # It shows on the sheet.
    return {
        "_".join(filter(None, (item.id, key))): replace(
            part,
            name=": ".join(filter(None, (item.name, part.name))),
            name_ru=": ".join(filter(None, (item.name_ru, part.name_ru))),
            text="\n".join(dict.fromkeys(filter(None, (_prose(item), part.text)))),
            tags=tuple(dict.fromkeys((*part.tags, "item", "magical"))),
        )
        for key, part in gives.items()
    }


def _prose(item: Item) -> str:
    paragraphs = srd.magic_items()[item.record]["desc"]
    return "\n".join(each for each in paragraphs if not each.startswith("|")).replace("*", "")


def item_coverage(item_id: str) -> Literal["running", "partly", "gm", "flavour"]:
    """How far it runs by itself."""
    item = _items()[item_id]
    sheet = with_items(Sheet(actions=magic_arms(Sheet(), [item_id])), [item_id])
    actions, powers = sheet.actions.values(), sheet.powers.values()
    parts: list[Part] = [*actions, *powers]
    if not actions and all(power.flavour for power in powers):
        return "flavour"
    notes = any(isinstance(node, Note) for action in actions for node in walk(action.do))
    if not notes and not any(part.manual for part in parts):
        return "running"
    runs = item.kind in ("weapon", "armor", "shield") or any(not part.manual or part.rules for part in parts)
    return "partly" if runs else "gm"
