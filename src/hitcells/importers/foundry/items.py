"""An actor's weapons, features and gear, as they are by their own fields."""

import re

from hitcells.content.character import Fields
from hitcells.importers import monsters
from hitcells.importers.actions import MAX_NAME, add_ways, free_id, without_blanks
from hitcells.importers.foundry.actor import Actor
from hitcells.importers.foundry.descriptions import describe
from hitcells.importers.foundry.effects import body, is_attuned_if_needed
from hitcells.importers.foundry.limits import limits_of
from hitcells.importers.foundry.uses import ItemUse
from hitcells.importers.loose import Loose
from hitcells.importers.markup import rich_text
from hitcells.text.language import Problem

_LONGEST_TEXT = 4000
_POTENT = ("potion", "poison", "scroll", "wand", "rod", "wondrous")
_MERE_BONUS = re.compile(r"[^.]*bonus to attack(?: rolls)? and damage rolls made with this (?:magic )?weapon\.")


def names_of(item: Loose) -> list[str]:
    """Its name, then the English ones that a translated item keeps."""
    names = (item["name"].text, item["flags.babele.originalName"].text, body(item)["identifier"].text)
    return [name[:MAX_NAME] for name in names if name]


def gear_of(actor: Actor) -> list[Loose]:
    """What is carried and can matter in a fight, unlike a rope or a plain shield."""
    carried = actor.of_type("equipment", "consumable")
    return [item for item in carried if _is_special(item) and is_attuned_if_needed(item)]


def _is_special(item: Loose) -> bool:
    fields = body(item)
    kind = (fields["type"].value or fields["consumableType"]).word
    magical = "mgc" in fields["properties"].words or fields["properties.mgc"].flag or fields["attunement"].flag
    uncommon = fields["rarity"].word not in ("", "common", "none")
    charged = item["type"].word != "consumable" and fields["uses.max"].text.strip("0")
    return bool(kind != "ammo" and (magical or uncommon or charged or kind in _POTENT))


def read_items(actor: Actor, items: list[Loose], attacks: int = 1) -> None:
    """`attacks` is how many a weapon makes for one action. An item that cannot be worked out keeps its text."""
    creature = actor.creature
    for item in items[: monsters.MAX_PASSAGES]:
        name = item["name"].text[:MAX_NAME] or "?"
        try:
            _read_item(ItemUse(actor, item), attacks)
        except Problem as problem:
            creature.warn_unread(name, problem.phrase)
            _keep_text(actor, name, rich_text(body(item)["description"].value)[:_LONGEST_TEXT])


def _read_item(first: ItemUse, attacks: int) -> None:
    actor, creature = first.actor, first.actor.creature
    text = describe(first, first.ways())[:_LONGEST_TEXT]
    if first.is_weapon and first.category != "natural":
        text = _MERE_BONUS.sub("", text).strip() if _is_special(first.item) or first.save else ""
    casts = first.main["type"].word == "cast"
    usable = [use for use in (first, *first.others()) if (use.cost or use.joins_a_hit) and not (casts and use is first)]
    for use in usable:
        if use is not usable[0]:
            use.name = f"{first.name}: {use.main['name'].text or usable.index(use) + 1}"[:MAX_NAME]
        add_use(use, text, attacks)
    if usable and any(use.spending for use in usable):
        return
    limits = limits_of(actor, first.fields, first.variable)
    if "uses" in limits:
        key = free_id(first.name, {*creature.sheet.get("actions", ()), *creature.sheet.get("powers", ())})
        told = {"name": first.name, "text": text, "manual": not usable, **limits}
        creature.merge({"powers": {key: without_blanks(told)}})
        actor.holders[first.item] = key
    elif not usable:
        _keep_text(actor, first.name, text)


def add_use(use: ItemUse, text: str, attacks: int = 1) -> None:
    """Its numbers run. What its text adds to them is the GM's."""
    plain = without_blanks({"kind": "other", "name": use.name, "cost": use.cost, "manual": True, **use.limits()})
    ways = use.ways() or {"": plain}
    more: Fields = {"text": text, "manual": True} if text and "unarmed" not in ways[""].get("tags", ()) else {}
    if use.is_weapon and use.attack and use.cost == "action" and attacks > 1 and "lod" not in use.properties:
        more["count"] = attacks
    if use.item["type"].word == "consumable" and "uses" in ways[""]:
        more["uses"] = ways[""]["uses"] * max(1, use.fields["quantity"].whole or 1)
    actions = use.actor.creature.sheet.setdefault("actions", {})
    use.enrol(add_ways(actions, use.name, {ending: way | more for ending, way in ways.items()}))


def _keep_text(actor: Actor, name: str, text: str) -> None:
    """Two features may have one name."""
    kept = actor.creature.sheet.get("traits", {}).get(name, "")
    whole = kept if text in kept else f"{kept}\n{text}".strip()
    actor.creature.merge({"traits": {name: whole[: 2 * _LONGEST_TEXT] or name}})
