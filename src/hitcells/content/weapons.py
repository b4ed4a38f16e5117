"""The SRD's weapons and two firearms, as attacks in the hands of a given character."""

from copy import deepcopy
from functools import cache
from typing import NamedTuple

from hitcells.content import srd
from hitcells.content.character import Character, Fields, Scores, plus
from hitcells.content.lookup import NameIndex
from hitcells.content.ranges import range_fields

# The first is the name that is shown; the others are only looked for. Model-made.
_RUSSIAN = {
    "club": ("Дубинка", "Дубина"),
    "dagger": ("Кинжал",),
    "greatclub": ("Палица",),
    "handaxe": ("Ручной топор", "Топорик"),
    "javelin": ("Метательное копьё",),
    "light_hammer": ("Лёгкий молот",),
    "mace": ("Булава",),
    "quarterstaff": ("Боевой посох", "Посох"),
    "sickle": ("Серп",),
    "spear": ("Копьё",),
    "light_crossbow": ("Лёгкий арбалет",),
    "dart": ("Дротик",),
    "shortbow": ("Короткий лук",),
    "sling": ("Праща",),
    "battleaxe": ("Боевой топор",),
    "flail": ("Цеп",),
    "glaive": ("Глефа",),
    "greataxe": ("Секира", "Двуручный топор"),
    "greatsword": ("Двуручный меч",),
    "halberd": ("Алебарда",),
    "lance": ("Длинное копьё", "Кавалерийское копьё"),
    "longsword": ("Длинный меч",),
    "maul": ("Молот", "Двуручный молот", "Кувалда"),
    "morningstar": ("Моргенштерн",),
    "pike": ("Пика",),
    "rapier": ("Рапира",),
    "scimitar": ("Скимитар", "Сабля", "Ятаган"),
    "shortsword": ("Короткий меч",),
    "trident": ("Трезубец",),
    "war_pick": ("Боевая кирка", "Клевец"),
    "warhammer": ("Боевой молот",),
    "whip": ("Кнут",),
    "blowgun": ("Духовая трубка",),
    "hand_crossbow": ("Ручной арбалет",),
    "heavy_crossbow": ("Тяжёлый арбалет",),
    "longbow": ("Длинный лук",),
    "net": ("Сеть",),
    "pistol": ("Пистолет", "Пистоль"),
    "musket": ("Мушкет",),
}


class _Weapon(NamedTuple):
    name: str
    melee: bool
    damage: str | None
    type: str | None
    range: tuple[int, int] | None  # Of a shot or a throw.
    properties: frozenset[str]
    two_handed_damage: str | None = None
    special: str = ""


_FIREARMS = {
    "pistol": _Weapon("Pistol", False, "1d10", "piercing", (30, 90), frozenset({"firearm", "loading"})),
    "musket": _Weapon("Musket", False, "1d12", "piercing", (40, 120), frozenset({"firearm", "loading", "two-handed"})),
}

# What the data leaves to the prose of the property "special".
_SPECIAL: dict[str, Fields] = {
    "lance": {"two_handed": True},
    "net": {"count": 1, "effects": [{"condition": "restrained"}]},
}


def weapon_ids() -> list[str]:
    return list(_weapons())


def weapon_names(weapon_id: str) -> tuple[str, str]:
    """Its English and Russian names."""
    return _weapons()[weapon_id].name, _RUSSIAN[weapon_id][0]


def find_weapon(name: str) -> str | None:
    return _index().find(name)


def weapon_actions(
    weapon_id: str, *, level: int, abilities: Scores, attacks: int = 1, magic: int = 0, proficient: bool = True
) -> dict[str, Fields]:
    """An action for each way to use it, the usual one first. `magic` is the 1 of a +1 weapon."""
    weapon = _weapons()[weapon_id]
    wielder = Character(level, abilities)
    usable = ("str", "dex") if "finesse" in weapon.properties else ("str",) if weapon.melee else ("dex",)
    bonus = wielder.modifier(*usable) + magic
    firearm = "firearm" in weapon.properties
    name, name_ru = (f"{name} {magic:+}" if magic else name for name in weapon_names(weapon_id))

    def attack(grip: str = "", grip_ru: str = "", *, melee: bool, damage: str | None, two_handed: bool) -> Fields:
        action: Fields = {"kind": "melee" if melee else "ranged", "name": name + grip, "name_ru": name_ru + grip_ru}
        action["cost"] = "action"
        # Who is proficient with a firearm changes in play, so the engine adds that bonus. [firearms]
        action["to_hit"] = bonus + (wielder.proficiency if proficient and not firearm else 0)
        optional = {
            "damage": damage and plus(damage, bonus),
            "type": weapon.type,
            "reach": melee and (10 if "reach" in weapon.properties else 5),
            **range_fields(None if melee else weapon.range),
            "count": attacks > 1 and "loading" not in weapon.properties and attacks,
            "two_handed": two_handed,
            "firearm": firearm,
            "magical": magic > 0,
            "text": weapon.special,
            "manual": bool(weapon.special),
        }
        return action | {key: value for key, value in optional.items() if value}

    usual = attack(melee=weapon.melee, damage=weapon.damage, two_handed="two-handed" in weapon.properties)
    actions = {weapon_id: usual | deepcopy(_SPECIAL.get(weapon_id, {}))}
    if weapon.two_handed_damage:
        actions[f"{weapon_id}_two_handed"] = attack(
            " (two hands)", " (двумя руками)", melee=True, damage=weapon.two_handed_damage, two_handed=True
        )
    if weapon.melee and weapon.range:
        actions[f"{weapon_id}_thrown"] = attack(
            " (thrown)", " (бросок)", melee=False, damage=weapon.damage, two_handed=False
        )
    return actions


@cache
def _weapons() -> dict[str, _Weapon]:
    weapons = map(_read, srd.weapons().values())
    return {weapon.name.lower().replace(" ", "_"): weapon for weapon in weapons} | _FIREARMS


def _read(record: srd.Record) -> _Weapon:
    damage = record.get("damage", {})
    distances = record.get("throw_range", record["range"])
    return _Weapon(
        name=" ".join(reversed(record["name"].split(", "))).capitalize(),  # The book has "Crossbow, light".
        melee=record["weapon_range"] == "Melee",
        damage=damage.get("damage_dice"),
        type=damage.get("damage_type", {}).get("index"),
        range=(distances["normal"], distances["long"]) if "long" in distances else None,
        properties=frozenset(entry["index"] for entry in record["properties"]),
        two_handed_damage=record.get("two_handed_damage", {}).get("damage_dice"),
        special=" ".join(record.get("special", ())),
    )


@cache
def _index() -> NameIndex:
    return NameIndex(_RUSSIAN)
