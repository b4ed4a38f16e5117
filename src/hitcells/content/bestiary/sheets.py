"""Turns a monster's record into a creature of the scenario format."""

from typing import Any, get_args

from msgspec import convert

from hitcells.content.bestiary.header import armour_class, challenge, header_lines
from hitcells.content.bestiary.names import russian_action, russian_name
from hitcells.content.bestiary.oddities import with_oddities
from hitcells.content.prose import Passage, as_fields, read_actions, read_defences, read_traits
from hitcells.content.srd import Record
from hitcells.content.traits import bound_fields
from hitcells.engine.model.codec import dec_hook
from hitcells.engine.model.names import Ability
from hitcells.engine.model.sheet import Sheet

_LEGENDARY_ACTIONS = 3  # The records leave it out; it is the same for every legendary monster of the SRD.
_SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")


def build_sheet(monster_id: str, record: Record) -> dict[str, Any]:
    level, hit_die = hit_dice(record)
    abilities = dict(zip(get_args(Ability), (record[score] for score in _SCORES), strict=True))
    sheet = {
        "name": english_name(record),
        "name_ru": russian_name(monster_id),
        "side": "foes",
        "level": level,
        "hit_die": hit_die,
        "max_hp": record["hit_points"],
        "ac": armour_class(record),
        "speed": _speed(record),
        "flies": "fly" in record["speed"] or None,
        "fly_speed": int(record["speed"]["fly"].split()[0]) if "fly" in record["speed"] else None,
        "size": record["size"].lower(),
        "type": "beast" if record["type"].startswith("swarm") else record["type"],
        "challenge": challenge(record),
        "abilities": abilities,
        "saves": _bonuses(record, "saving-throw-"),
        "skills": _bonuses(record, "skill-"),
        **_defences(record),
        "legendary_actions": _LEGENDARY_ACTIONS if "legendary_actions" in record else None,
        "dies_at_zero": True,
        "race": _race(record),
        **_actions_and_traits(monster_id, record, abilities),
    }
    fields = {field: value for field, value in sheet.items() if value not in (None, [], {})}
    return fields | bound_fields(fields, convert(fields, Sheet, dec_hook=dec_hook, strict=False))


def english_name(record: Record) -> str:
    return str(record["name"]).removesuffix(", Vampire Form")


def hit_dice(record: Record) -> tuple[int, int]:
    """Return how many there are, and their sides."""
    number, sides = record["hit_dice"].split("d")
    return int(number), int(sides)


def _speed(record: Record) -> int:
    """Return its walking speed, or its best other one if it cannot walk."""
    speeds = {way: int(feet.split()[0]) for way, feet in record["speed"].items() if way != "hover"}
    return speeds.get("walk") or max(speeds.values())


def _race(record: Record) -> str | None:
    subtype: str | None = record.get("subtype")
    return subtype if subtype == "demon" or (record["type"] == "humanoid" and subtype != "any race") else None


def _bonuses(record: Record, prefix: str) -> dict[str, int]:
    bonuses = {entry["proficiency"]["index"]: entry["value"] for entry in record["proficiencies"]}
    return {key.removeprefix(prefix).replace("-", "_"): n for key, n in bonuses.items() if key.startswith(prefix)}


def _defences(record: Record) -> dict[str, list[str]]:
    resist = read_defences("; ".join(record["damage_resistances"]))
    immune = read_defences("; ".join(record["damage_immunities"]))
    return {
        "resist": resist.always,
        "immune": immune.always,
        "vulnerable": read_defences("; ".join(record["damage_vulnerabilities"])).always,
        "resist_nonmagical": resist.nonmagical,
        "immune_nonmagical": immune.nonmagical,
        "condition_immune": [condition["index"] for condition in record["condition_immunities"]],
    }


def _actions_and_traits(monster_id: str, record: Record, abilities: dict[str, int]) -> dict[str, Any]:
    listed = [
        *passages(record, "actions"),
        *(passage._replace(cost="reaction") for passage in passages(record, "reactions")),
        *(passage._replace(cost="legendary") for passage in passages(record, "legendary_actions")),
    ]
    actions = with_oddities(monster_id, challenge(record), read_actions(listed))
    written = {key: as_fields(action) for key, action in actions.items()}
    fields = read_traits(passages(record, "special_abilities"), written, abilities)
    for action in fields["actions"].values():
        action.setdefault("cost", "action")
        action.setdefault("name_ru", russian_action(action["name"]))
    description = {"Description": record["desc"]} if "desc" in record else {}
    return fields | {"traits": header_lines(record) | fields["traits"] | description}


def passages(record: Record, section: str) -> list[Passage]:
    return [Passage(entry["name"] + _usage(entry), entry["desc"]) for entry in record.get(section, ())]


def _usage(entry: Record) -> str:
    """Return the limit on use as the book prints it in a heading."""
    # The mephits' daily spell is the one limit that the records keep only with the spell.
    spells = entry.get("spellcasting", {}).get("spells", ())
    usage = entry.get("usage") or (spells[0].get("usage") if len(spells) == 1 else None)
    match usage:
        case {"type": "per day", "times": times}:
            return f" ({times}/Day)"
        case {"type": "recharge on roll", "min_value": face}:
            return f" (Recharge {face}-6)"
        case {"type": "recharge after rest"}:
            return " (Recharges after a Short or Long Rest)"
    return ""
