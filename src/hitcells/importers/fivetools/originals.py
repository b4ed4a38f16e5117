"""The SRD's monsters as 5etools would write them, for copies to change."""

from hitcells.content import srd
from hitcells.content.bestiary import find_monster
from hitcells.content.bestiary.errata import corrected
from hitcells.content.bestiary.header import armour_class, challenge
from hitcells.content.bestiary.sheets import passages
from hitcells.content.character import Fields
from hitcells.content.vocabulary import ABILITY_NAMES
from hitcells.importers.loose import Loose

_SECTIONS = {
    "action": "actions",
    "reaction": "reactions",
    "legendary": "legendary_actions",
    "trait": "special_abilities",
}


def srd_original(name: str) -> Loose | None:
    key = find_monster(name)
    if key is None:
        return None
    record = corrected(key, srd.monsters()[key])
    bonuses = {entry["proficiency"]["index"]: entry["value"] for entry in record["proficiencies"]}
    casting = [
        trait for trait in record.get("special_abilities", ()) if "\n" in trait["desc"] and "spellcasting" in trait
    ]
    return Loose({
        "name": record["name"],
        "size": record["size"][0],
        "type": {"type": record["type"], "tags": record.get("subtype")},
        "ac": armour_class(record),
        "hp": {"average": record["hit_points"], "formula": record["hit_points_roll"]},
        "speed": record["speed"],
        **{ability: record[spelled.lower()] for ability, spelled in ABILITY_NAMES.items()},
        "save": _under("saving-throw-", bonuses),
        "skill": _under("skill-", bonuses),
        "resist": record["damage_resistances"],
        "immune": record["damage_immunities"],
        "vulnerable": record["damage_vulnerabilities"],
        "conditionImmune": [condition["index"] for condition in record["condition_immunities"]],
        "senses": [f"{sense} {feet}" for sense, feet in record["senses"].items() if isinstance(feet, str)],
        "languages": record["languages"],
        "cr": challenge(record),
        "spellcasting": list(map(_spell_block, casting)),
        **{
            field: [
                {"name": passage.name, "entries": passage.text}
                for passage in passages(record, section)
                if passage.text not in (trait["desc"] for trait in casting)
            ]
            for field, section in _SECTIONS.items()
        },
    })  # fmt: skip


def _under(prefix: str, bonuses: dict[str, int]) -> dict[str, int]:
    return {key.removeprefix(prefix).replace("-", " "): n for key, n in bonuses.items() if key.startswith(prefix)}


def _spell_block(trait: srd.Record) -> Fields:
    block: Fields = {"name": trait["name"], "headerEntries": trait["desc"].partition("\n")[0]}
    slots = trait["spellcasting"].get("slots")
    for spell in trait["spellcasting"]["spells"]:
        usage, level = spell.get("usage", {}), str(spell["level"])
        if "times" in usage:
            listed = block.setdefault("daily", {}).setdefault(f"{usage['times']}e", [])
        elif slots and not usage:
            listed = block.setdefault("spells", {}).setdefault(level, {"slots": slots.get(level), "spells": []})[
                "spells"
            ]
        else:
            listed = block.setdefault("will", [])
        listed.append(spell["name"].lower() + " (self only)" * ("self" in spell.get("notes", "").lower()))
    return block
