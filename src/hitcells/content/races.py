"""The SRD's races and subraces. The scores stay as they are given."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from hitcells.content.classes import common
from hitcells.content.classes.draft import Draft, Entry, Made
from hitcells.content.classes.shapes import (
    BY_THE_GM,
    FLAVOUR,
    OWN_PRICE,
    act,
    dice,
    flat,
    runs,
)
from hitcells.content.lookup import NameIndex
from hitcells.engine.model import features as f
from hitcells.engine.model.names import (
    DamageType,
    Size,
)
from hitcells.engine.model.when import When, Who


class Race(NamedTuple):
    name_ru: str
    traits: tuple[Entry, ...]
    speed: int = 30
    size: Size = "medium"
    also: tuple[str, ...] = ()


def _resist(c: Draft, kind: DamageType) -> None:
    c.change(resist=tuple(dict.fromkeys((*c.sheet.resist, kind))))


def _dwarven_resilience(c: Draft) -> Made:
    _resist(c, "poison")
    return runs(f.Sway(rolls=("save",), when=When(tags=("poison",))))


def _breath_weapon(c: Draft) -> Made:
    dragon = common.dragon(c, "draconic_ancestry")
    element = common.DRAGONS[dragon][1]
    line = dragon in ("Black", "Blue", "Brass", "Bronze", "Copper")
    feet = 30 if line else 15
    return act(
        "action", save="con" if element in ("poison", "cold") else "dex", dc=c.dc("con"), half=True, type=element,
        damage=dice(2 + c.steps(6, 11, 16), 6), area=feet, range=(feet, feet), tags=("line",) if line else (), uses=1,
        per="short", shape=None if line else "cone",
    )  # fmt: skip


def _infernal_legacy(c: Draft) -> None:
    """Its Hellish Rebuke is of the 2nd level. One that the class also has stays beside it."""
    if c.level >= 3:
        rebuke = c.spell("hellish_rebuke", "cha", innate=True, uses=1)["hellish_rebuke"]
        key = "hellish_rebuke_innate" if "hellish_rebuke" in c.actions else "hellish_rebuke"
        c.actions[key] = replace(rebuke, damage=dice(3, 10), spell_level=2)
    if c.level >= 5:
        c.actions |= {
            key: way for key, way in c.spell("darkness", "cha", innate=True, uses=1).items() if key not in c.actions
        }


_trait = partial(Entry, 1)

_DARKVISION = _trait(
    "Darkvision", "Тёмное зрение", "You see those in darkness within 60 feet.", runs(f.See(feet=60, dark=True))
)
_FEY_ANCESTRY = _trait(
    "Fey Ancestry",
    "Наследие фей",
    "Advantage on saves against being charmed, and magic cannot put you to sleep.",
    runs(
        f.Sway(rolls=("save",), when=When(tags=("charmed",))),
        f.Defend(way="unaffected", when=When(tags=("sleep", "magical"))),
    ),
)
_DWARF = (
    _DARKVISION,
    _trait(
        "Dwarven Resilience",
        "Дварфийская устойчивость",
        "Advantage on saves against poison, and resistance to its damage.",
        _dwarven_resilience,
    ),
    _trait("Stonecunning", "Знание камня", "You know the history of stonework.", FLAVOUR),
)
_ELF = (
    _DARKVISION,
    _trait(
        "Keen Senses", "Обострённые чувства", "Proficient in Perception.", lambda c: common.gain_skills(c, "perception")
    ),
    _FEY_ANCESTRY,
    _trait("Trance", "Транс", "Four hours of trance do for a night's sleep.", FLAVOUR),
)
_HALFLING = (
    _trait(
        "Lucky",
        "Везучий",
        "Roll a natural 1 on an attack, a check or a save again, and keep the new roll.",
        runs(f.Reroll(rolls=("attack", "check", "save"), up_to=1)),
    ),
    _trait(
        "Brave",
        "Храбрый",
        "Advantage on saves against being frightened.",
        runs(f.Sway(rolls=("save",), when=When(tags=("frightened",)))),
    ),
    _trait(
        "Halfling Nimbleness",
        "Проворство полурослика",
        "You can move through the space of a larger creature.",
        runs(f.Forbid(what=("barring",), when=When(other=Who(smallest="medium")))),
    ),
)
_GNOME = (
    _DARKVISION,
    _trait(
        "Gnome Cunning",
        "Гномья хитрость",
        "Advantage on Intelligence, Wisdom and Charisma saves against magic.",
        runs(f.Sway(rolls=("save",), when=When(tags=("magical",), any_tags=("int", "wis", "cha")))),
    ),
)
_DRAGONBORN = (
    *(
        _trait(
            f"Draconic Ancestry: {name}",
            f"Наследие драконов: {name_ru}",
            f"Your element is {element}.",
            runs(),
            "draconic_ancestry",
        )
        for name, (name_ru, element) in common.DRAGONS.items()
    ),
    _trait("Breath Weapon", "Оружие дыхания", "Breathe your ancestor's element in a line or a cone.", _breath_weapon),
    _trait(
        "Damage Resistance",
        "Сопротивление урону",
        "You resist your ancestor's element.",
        lambda c: _resist(c, common.DRAGONS[common.dragon(c, "draconic_ancestry")][1]),
    ),
)
_HALF_ORC = (
    _DARKVISION,
    _trait(
        "Menacing", "Угрожающий вид", "Proficient in Intimidation.", lambda c: common.gain_skills(c, "intimidation")
    ),
    _trait(
        "Relentless Endurance",
        "Непоколебимая стойкость",
        "Once a day, stay up when you would drop, unless you are killed outright.",
        runs(f.On(moment="would_drop", when=When(not_tags=("outright",)), price=OWN_PRICE, do=(f.Prevent(),)), uses=1),
    ),
    _trait(
        "Savage Attacks",
        "Свирепые атаки",
        "A critical hit with a melee weapon has one more of its dice.",
        runs(f.Add(to=("critical_dice",), amount=flat(1), when=When(tags=("melee", "weapon")))),
    ),
)
_TIEFLING = (
    _DARKVISION,
    _trait("Hellish Resistance", "Адское сопротивление", "You resist fire.", lambda c: _resist(c, "fire")),
    _trait(
        "Infernal Legacy",
        "Дьявольское наследие",
        "Once a day each: hellish rebuke from level 3, and darkness from level 5.",
        _infernal_legacy,
        stage="grants",
    ),
)
_TOUGHNESS = _trait(
    "Dwarven Toughness",
    "Дварфийская выдержка",
    "One more HP for each level.",
    lambda c: c.change(max_hp=c.sheet.max_hp + c.level),
)
_STEALTHY = _trait("Naturally Stealthy", "Естественная скрытность", "You can hide behind a larger creature.", BY_THE_GM)
_TINKERING = (
    _trait("Artificer's Lore", "Ремесленные знания", "You know the history of magic and made things.", FLAVOUR),
    _trait("Tinker", "Жестянщик", "You can make small clockwork toys.", FLAVOUR),
)

RACES = {
    "human": Race("человек", ()),
    "dwarf": Race("дварф", _DWARF, 25, also=("дворф",)),
    "hill_dwarf": Race("холмовой дварф", (*_DWARF, _TOUGHNESS), 25, also=("холмовой дворф",)),
    "elf": Race("эльф", _ELF),
    "high_elf": Race("высший эльф", _ELF),
    "halfling": Race("полурослик", _HALFLING, 25, "small"),
    "lightfoot_halfling": Race("легконогий полурослик", (*_HALFLING, _STEALTHY), 25, "small", ("lightfoot",)),
    "dragonborn": Race("драконорождённый", _DRAGONBORN),
    "gnome": Race("гном", _GNOME, 25, "small"),
    "rock_gnome": Race("скальный гном", (*_GNOME, *_TINKERING), 25, "small"),
    "half_elf": Race("полуэльф", (_DARKVISION, _FEY_ANCESTRY)),
    "half_orc": Race("полуорк", _HALF_ORC),
    "tiefling": Race("тифлинг", _TIEFLING),
}

_INDEX = NameIndex({key: (race.name_ru, *race.also) for key, race in RACES.items()})


def find_race(name: str) -> Race | None:
    """None for a race of some other book, which is only a label."""
    return RACES.get(_INDEX.find(name) or "")
