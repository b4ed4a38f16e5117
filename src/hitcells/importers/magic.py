"""A sheet's spells, matched by name with those that the engine can run."""

import re
from typing import NamedTuple

from hitcells.content.character import Fields
from hitcells.content.spells import Caster, find_spell, spell_fields
from hitcells.importers.actions import MAX_NAME, free_id, without_blanks
from hitcells.importers.result import Imported
from hitcells.text.language import Phrase

MAX_ACTIONS = 500


class SpellUse(NamedTuple):
    level: int | None = None  # As the sheet gives it, for a spell that the SRD does not have.
    innate: bool = False
    uses: int | None = None
    per: str = "long"


def spell_list(text: str) -> list[str]:
    """The names in "shield*, fly (self only), Огненный шар [Fireball]"."""
    names = re.findall(r"(?:[^,;()\[\]]|\([^()]{0,80}\)|\[[^\[\]]{0,80}\])+", text)
    return [name for raw in names if (name := raw.strip(" .*•"))]


def add_spell(creature: Imported, name: str, caster: Caster, use: SpellUse, own: Fields | None = None) -> None:
    """Add the SRD's spell of this name; any other spends its slot, and does what `own` says or is left to the GM."""
    if len(creature.sheet.get("actions", ())) >= MAX_ACTIONS:
        creature.warn(Phrase("A creature has at most {most} actions; the other spells were left out", most=MAX_ACTIONS))
        return
    spell = find_spell(name[:MAX_NAME])
    ways = spell_fields(spell, caster, innate=use.innate, uses=use.uses or None) if spell else {}
    if spell:
        action = ways.pop(spell)
    else:
        action = {"kind": "spell", "name": name[:MAX_NAME], **(own or {"manual": True})}
        action |= without_blanks({"slot": None if use.innate else use.level or None})
    if use.uses:
        action |= {"uses": use.uses, "per": use.per}
    key = spell or free_id(name, ())
    present = creature.sheet.get("actions", {}).get(key)
    if present != action:
        creature.put(
            f"actions.{key}_{'innate' if use.innate else 'spell'}" if present else f"actions.{key}",
            action,
            "derived" if spell else "read",
        )
    for other, way in () if present else ways.items():
        creature.put(f"actions.{other}", way, "derived")


def add_slots(creature: Imported, slots: dict[int, int], pact: dict[int, int]) -> None:
    """A sheet has one pool of slots: a warlock's comes back on a short rest, a mixed one on a long rest."""
    slots, pact = ({level: count for level, count in pool.items() if count > 0} for pool in (slots, pact))
    creature.put("slots", {level: slots.get(level, 0) + pact.get(level, 0) for level in sorted({*slots, *pact})})
    if pact and not slots:
        creature.put("slots_per", "short", "derived")
