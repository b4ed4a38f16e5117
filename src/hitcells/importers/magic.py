"""A sheet's spells, matched by name with those that the engine can run."""

import re
from typing import NamedTuple

from hitcells.content.character import Fields
from hitcells.content.spells import Caster, find_spell, spell_fields
from hitcells.importers.actions import MAX_NAME, free_id, without_blanks
from hitcells.importers.result import Imported, Provenance
from hitcells.text.language import Phrase

MAX_ACTIONS = 500


class SpellUse(NamedTuple):
    level: int | None = None  # As the sheet gives it, for a spell that the SRD does not have.
    innate: bool = False
    limits: Fields | None = None  # Its `uses` or its `recharge`.


def spell_list(text: str) -> list[str]:
    """The names in "shield*, fly (self only), Огненный шар [Fireball]"."""
    names = re.findall(r"(?:[^,;()\[\]]|\([^()]{0,80}\)|\[[^\[\]]{0,80}\])+", text)
    return [name for raw in names if (name := raw.strip(" .*•"))]


def add_spell(creature: Imported, name: str, caster: Caster, use: SpellUse, own: Fields | None = None) -> str | None:
    """Add the SRD's spell of this name, and return its id. Any other spends its slot, and is left to the GM.

    `own` is what the file says that it rolls, which outranks the SRD.
    """
    if len(creature.sheet.get("actions", ())) >= MAX_ACTIONS:
        creature.warn(Phrase("A creature has at most {most} actions; the other spells were left out", most=MAX_ACTIONS))
        return None
    spell = find_spell(name[:MAX_NAME])
    limits = use.limits or {}
    ways = spell_fields(spell, caster, innate=use.innate, uses=limits.get("uses")) if spell else {}
    action = spell and _with_own_dice(ways.pop(spell), own or {})
    mark: Provenance = "derived" if action else "read"
    if not action:
        ways = {}
        action = {"kind": "spell", "name": name[:MAX_NAME], **(own or {"manual": True})}
        action |= without_blanks({"spell_level" if use.innate else "slot": use.level or None})
    action |= limits
    key = spell or free_id(name, ())
    if creature.sheet.get("actions", {}).get(key, action) != action:
        key, ways = key + ("_innate" if use.innate else "_spell"), {}
    creature.merge({"actions": {key: action} | ways}, mark)
    return key


def _with_own_dice(book: Fields, own: Fields) -> Fields | None:
    """None if the file's spell is another one altogether, as when an attack has become a save."""
    amount = next((field for field in ("damage", "heal", "temp_hp") if field in own), None)
    rolls = [("to_hit" in action, action.get("save")) for action in (book, own)]
    if amount is None or (amount not in book and not book.get("manual")):
        return book
    if rolls[0] != rolls[1] or amount not in book:
        return None
    if book.get("count", 1) > 1 or "unerring" in book or book[amount] == own[amount]:
        return book  # A file gives one dart, or all of them in one roll.
    grown = {"upcast": book["upcast"] | own["upcast"]} if "upcast" in book and "upcast" in own else {}
    return book | {amount: own[amount]} | grown


def add_slots(creature: Imported, slots: dict[int, int], pact: dict[int, int]) -> None:
    """A sheet has one pool of slots: a warlock's comes back on a short rest, a mixed one on a long rest."""
    slots, pact = ({level: count for level, count in pool.items() if count > 0} for pool in (slots, pact))
    creature.put("slots", {level: slots.get(level, 0) + pact.get(level, 0) for level in sorted({*slots, *pact})})
    if pact and not slots:
        creature.put("slots_per", "short", "derived")
