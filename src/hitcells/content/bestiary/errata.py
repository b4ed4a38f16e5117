"""Misprints in the records. Where a record's fields and its prose differ, the prose is right and needs no entry."""

from hitcells.content.srd import Record, monsters

_MISPRINTS = {
    "ancient_white_dragon": ("l6d8", "16d8"),
    "black_dragon_wyrmling": ("Sd8", "5d8"),
    "red_dragon_wyrmling": ("DC l3", "DC 13"),
    "kraken": ("+7 to hit", "+17 to hit"),  # Strength 30 and a proficiency bonus of 7.
}

_FIELDS: dict[str, Record] = {
    "cult_fanatic": {"hit_points": 33, "hit_points_roll": "6d8+6"},  # Filed as 6d8-5, with Constitution 12.
}

# The records say blinded where the book says deafened.
_DEAF = (
    "black_pudding",
    "flying_sword",
    "ochre_jelly",
    "rug_of_smothering",
    "shambling_mound",
    "shrieker",
    "violet_fungus",
)

# The records leave out their Change Shape, which is that of their elders.
_SHAPELESS = ("adult_bronze_dragon", "adult_gold_dragon", "adult_silver_dragon")


def corrected(monster_id: str, record: Record) -> Record:
    fixed = {**record, **_FIELDS.get(monster_id, {})}
    if misprint := _MISPRINTS.get(monster_id):
        fixed["actions"] = [action | {"desc": action["desc"].replace(*misprint)} for action in record["actions"]]
    if monster_id in _SHAPELESS:
        elder = monsters()[monster_id.replace("adult", "ancient")]
        fixed["actions"] = [*record["actions"], *(each for each in elder["actions"] if each["name"] == "Change Shape")]
    if monster_id in _DEAF:
        conditions = {"deafened", *(condition["index"] for condition in record["condition_immunities"])}
        fixed["condition_immunities"] = [{"index": condition} for condition in sorted(conditions)]
    return fixed
