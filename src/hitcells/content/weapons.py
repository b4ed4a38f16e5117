"""The SRD's weapons and two firearms, as attacks in the hands of a given character."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from hitcells.content import srd
from hitcells.content.character import Fields, Scores, plain_fields, plus
from hitcells.content.lookup import NameIndex
from hitcells.engine.model.dice import parse_dice
from hitcells.engine.model.features import Effect, Sway
from hitcells.engine.model.names import ADJACENT, USUAL_DISTANCE, Ability, DamageType, Material
from hitcells.engine.model.sheet import Abilities, Action, Sheet, modifier, proficiency_bonus
from hitcells.engine.model.when import Tag, When, Who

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
    type: DamageType | None
    range: tuple[int, int] | None  # Of a shot or a throw.
    properties: frozenset[str]
    two_handed_damage: str | None = None
    special: str = ""


_FIREARMS = {
    "pistol": _Weapon("Pistol", False, "1d10", "piercing", (30, 90), frozenset({"martial", "firearm", "loading"})),
    "musket": _Weapon(
        "Musket", False, "1d12", "piercing", (40, 120), frozenset({"martial", "firearm", "loading", "two-handed"})
    ),
}

_MATERIALS: dict[Material, tuple[str, re.Pattern[str]]] = {
    "silvered": ("серебро", re.compile(r"(?i)(?<![^\W_])(?:silver(?:ed)?|посеребр[её]нн\w+|серебр\w+)(?![^\W_])")),
    "adamantine": ("адамантин", re.compile(r"(?i)(?<![^\W_])(?:adamantine|адамант\w+)(?![^\W_])")),
}
_PLUS = "_plus_"
_BONUS = re.compile(rf"(?:\+\s*|{_PLUS})([1-9])(?!\d)")
_PROPERTIES: tuple[Tag, ...] = ("simple", "martial", "finesse", "light", "heavy", "loading", "monk")

# What the data leaves to the prose of the property "special". A net attacks once, as what must be loaded does.
_TOO_NEAR = Sway(rolls=("attack",), way="disadvantage", when=When(other=Who(within=ADJACENT)))
_TOO_HEAVY = Sway(rolls=("attack",), way="disadvantage", when=When(me=Who(largest="small")))
_SPECIAL: dict[str, Callable[[Action], Action]] = {
    "lance": lambda lance: replace(lance, two_handed=True, rules=(_TOO_NEAR,)),
    "net": lambda net: replace(
        net,
        count=1,
        tags=(*net.tags, "loading"),
        when=When(other=Who(largest="large")),
        effects=(Effect(condition="restrained", escape="str", dc=10),),
    ),
}


def weapon_ids() -> list[str]:
    """The plain ones. Each can also be of a material, as `silvered_longsword` is."""
    return list(_weapons())


def _parts(weapon_id: str) -> tuple[str, Material | None, int]:
    mundane, _, plus = weapon_id.partition(_PLUS)
    material = next((each for each in _MATERIALS if mundane.startswith(f"{each}_")), None)
    return mundane.removeprefix(f"{material}_"), material, int(plus or 0)


def weapon_names(weapon_id: str) -> tuple[str, str]:
    """Its English and Russian names."""
    plain, material, magic = _parts(weapon_id)
    name, name_ru = _weapons()[plain].name, _RUSSIAN[plain][0]
    if material is not None:
        name, name_ru = f"{material.capitalize()} {name.lower()}", f"{name_ru} ({_MATERIALS[material][0]})"
    return (f"{name} {magic:+}", f"{name_ru} {magic:+}") if magic else (name, name_ru)


def find_weapon(name: str) -> str | None:
    for material, (_, words) in _MATERIALS.items():
        if words.search(name) and (plain := _index().find(words.sub("", name))):
            return f"{material}_{plain}"
    return _index().find(name)


def find_enchanted(name: str) -> str | None:
    """As `find_weapon`, but the id keeps a bonus: `longsword_plus_1`. Its action is still `longsword`."""
    bonus = _BONUS.search(name)
    found = find_weapon(_BONUS.sub(" ", name))
    return f"{found}{_PLUS}{bonus[1]}" if found and bonus else found


def wield(
    weapon_id: str, wielder: Sheet, attacks: int = 1, magic: int = 0, proficient: bool = True, **unlike: Any
) -> dict[str, Action]:
    """An action for each way to use it, the usual one first. `magic` is the 1 of a +1 weapon.

    `unlike` are the `range`, `type` or `properties` in which it differs from the book's.
    """
    plain, material, own_magic = _parts(weapon_id)
    weapon_id, magic = weapon_id.partition(_PLUS)[0], magic or own_magic
    weapon = _weapons()[plain]._replace(**unlike)
    usable: tuple[Ability, ...] = (
        ("dex", "str") if "finesse" in weapon.properties else ("str",) if weapon.melee else ("dex",)
    )
    ability = max(usable[::-1] if weapon.melee else usable, key=lambda each: modifier(wielder, each))
    bonus, firearm = modifier(wielder, ability) + magic, "firearm" in weapon.properties
    name, name_ru = (f"{name} {magic:+}" if magic else name for name in weapon_names(weapon_id))
    tags: tuple[Tag, ...] = (*(tag for tag in _PROPERTIES if tag in weapon.properties), *filter(None, (material,)))

    def attack(grip: str = "", grip_ru: str = "", *, melee: bool, damage: str | None, two_handed: bool) -> Action:
        feet = None if melee else weapon.range
        return Action(
            kind="melee" if melee else "ranged",
            name=name + grip,
            name_ru=name_ru + grip_ru,
            text=weapon.special,
            cost="action",
            # Who is proficient with a firearm changes in play, so the engine adds that bonus. [firearms]
            to_hit=bonus + (proficiency_bonus(wielder.level) if proficient and not firearm else 0),
            damage=parse_dice(plus(damage, bonus)) if damage else None,
            type=weapon.type,
            reach=(10 if "reach" in weapon.properties else ADJACENT) if melee else None,
            range=feet,
            distance=feet[0] if feet and feet[0] < USUAL_DISTANCE else None,
            count=1 if "loading" in weapon.properties else attacks,
            two_handed=two_handed,
            firearm=firearm,
            magical=magic > 0,
            ability=ability,
            rules=(_TOO_HEAVY,) if "heavy" in tags and wielder.size in ("tiny", "small") else (),
            tags=(*tags, "thrown") if weapon.melee and not melee else tags,
        )

    usual = attack(melee=weapon.melee, damage=weapon.damage, two_handed="two-handed" in weapon.properties)
    actions = {weapon_id: _SPECIAL[plain](usual) if plain in _SPECIAL else usual}
    if weapon.two_handed_damage:
        actions[f"{weapon_id}_two_handed"] = attack(
            " (two hands)", " (двумя руками)", melee=True, damage=weapon.two_handed_damage, two_handed=True
        )
    if weapon.melee and weapon.range:
        actions[f"{weapon_id}_thrown"] = attack(
            " (thrown)", " (бросок)", melee=False, damage=weapon.damage, two_handed=False
        )
    return actions


def weapon_actions(
    weapon_id: str, *, level: int, abilities: Scores, attacks: int = 1, magic: int = 0, proficient: bool = True
) -> dict[str, Fields]:
    """`wield`, as plain data."""
    actions = wield(weapon_id, Sheet(level=level, abilities=Abilities(**abilities)), attacks, magic, proficient)
    return {key: plain_fields(action) for key, action in actions.items()}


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
        properties=frozenset({record["weapon_category"].lower(), *(entry["index"] for entry in record["properties"])}),
        two_handed_damage=record.get("two_handed_damage", {}).get("damage_dice"),
        special=" ".join(record.get("special", ())),
    )


@cache
def _index() -> NameIndex:
    return NameIndex(_RUSSIAN)
