"""The SRD's 319 spells, as actions of a given caster.

Every spell has its prose, spends its slot and keeps concentration. What it then does is in `harming`, `helping` and
`hindering`; one that is in none of them, or that they mark so, is `manual`: the GM applies the rest from the prose.
"""

import re
from functools import cache

from hitcells.content import srd
from hitcells.content.character import Fields
from hitcells.content.lookup import NameIndex
from hitcells.content.ranges import MELEE_REACH
from hitcells.content.spells.harming import harming_spells
from hitcells.content.spells.helping import helping_spells
from hitcells.content.spells.hindering import hindering_spells
from hitcells.content.spells.names import ALSO_KNOWN_AS, RUSSIAN
from hitcells.content.spells.recipes import Caster
from hitcells.content.vocabulary import SECONDS

__all__ = ["Caster", "find_spell", "spell_action", "spell_ids", "spell_level", "spell_names", "spell_slots"]

_COSTS = {"1 bonus action": "bonus", "1 reaction": "reaction"}
_FEET = {"feet": 1, "mile": 5280}

# For each level of slot, the caster levels at which a full caster gains one.
_SLOTS_GAINED = {
    1: (1, 1, 2, 3),
    2: (3, 3, 4),
    3: (5, 5, 6),
    4: (7, 8, 9),
    5: (9, 10, 18),
    6: (11, 19),
    7: (13, 20),
    8: (15,),
    9: (17,),
}


def spell_ids() -> list[str]:
    return list(RUSSIAN)


def spell_names(spell_id: str) -> tuple[str, str]:
    """Its English and Russian names."""
    return srd.spells()[spell_id]["name"], RUSSIAN[spell_id]


def spell_level(spell_id: str) -> int:
    """0 for a cantrip."""
    return int(srd.spells()[spell_id]["level"])


def find_spell(name: str) -> str | None:
    return _index().find(name)


def spell_slots(caster_level: int) -> dict[int, int]:
    """The slots of a bard, cleric, druid, sorcerer or wizard."""
    counts = {slot: sum(caster_level >= level for level in levels) for slot, levels in _SLOTS_GAINED.items()}
    return {slot: count for slot, count in counts.items() if count}


def spell_action(spell_id: str, caster: Caster, *, innate: bool = False) -> Fields:
    """An innate spell spends no slot, and is cast at its own level."""
    record = srd.spells()[spell_id]
    recipes = harming_spells(caster) | helping_spells(caster) | hindering_spells(caster)
    recipe = recipes.get(spell_id) or _left_to_the_gm(record)

    name, name_ru = spell_names(spell_id)
    action: Fields = {"kind": "spell", "name": name, "name_ru": name_ru, "text": _prose(record)}
    action["cost"] = _COSTS.get(record["casting_time"], "action")
    if record["concentration"]:
        action["concentration"] = True
    action |= _distance(record, recipe) | recipe
    if effects := _timed_effects(action, _amount(record["duration"], SECONDS)):
        action["effects"] = effects
    if innate:
        action.pop("upcast", None)
        action["spell_level"] = record["level"]
    elif record["level"]:
        action["slot"] = record["level"]
    return action


def _left_to_the_gm(record: srd.Record) -> Fields:
    """Nothing runs but the clock: a spell that lasts leaves its name on the caster."""
    lasts = _amount(record["duration"], SECONDS) is not None
    return {"manual": True, "effects": [{"on_self": True}]} if lasts else {"manual": True}


def _distance(record: srd.Record, recipe: Fields) -> Fields:
    if "reach" in recipe:
        return {}
    if record["range"] == "Touch":
        return {"reach": MELEE_REACH}
    # A cone or a line starts at the caster, and goes as far as it is long.
    feet = recipe.get("area") if record["range"] == "Self" else _amount(record["range"], _FEET)
    return {"range": [feet, feet]} if feet else {}


def _timed_effects(action: Fields, seconds: int | None) -> list[Fields]:
    effects: list[Fields] = list(action.get("effects", ()))
    if action.get("sustained") or (action.get("concentration") and not effects):
        effects.append({"on_self": True})  # It shows that the spell is still there, and ends it in time.

    def lasts_with_the_spell(effect: Fields) -> bool:
        # One who fell stays down until it stands up.
        return "until" not in effect and "duration" not in effect and effect.get("condition") != "prone"

    return [
        effect | {"duration": seconds} if seconds and lasts_with_the_spell(effect) else effect for effect in effects
    ]


def _amount(words: str, units: dict[str, int]) -> int | None:
    """Read "Up to 10 minutes" or "1 mile". What has no number, or is past any table's measure, is no limit."""
    found = re.search(rf"\b(\d+) ({'|'.join(units)})", words)
    if not found or (found[2] == "mile" and int(found[1]) > 1):
        return None
    return int(found[1]) * units[found[2]]


def _prose(record: srd.Record) -> str:
    duration = f"concentration, {record['duration']}" if record["concentration"] else record["duration"]
    heading = f"Casting time: {record['casting_time']}. Range: {record['range']}. Duration: {duration.capitalize()}."
    paragraphs = [heading, *record["desc"], *record.get("higher_level", ())]
    return "\n".join(paragraphs).replace("*", "")  # The data has Markdown's emphasis.


@cache
def _index() -> NameIndex:
    return NameIndex({key: (name, *ALSO_KNOWN_AS.get(key, ())) for key, name in RUSSIAN.items()})
