"""Magic armour and shields."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from hitcells.content.armor import ARMORS
from hitcells.content.classes.common import DRAGONS
from hitcells.content.classes.shapes import dice, on_self
from hitcells.content.items.item import BONUSES, MAGIC_WARD, RESISTANCES, Holder, Item, Parts, bonus, casts, grants
from hitcells.content.spells.recipes import hindered, tagged
from hitcells.engine.model import features as f
from hitcells.engine.model.names import ADJACENT, MINUTE, DamageType
from hitcells.engine.model.sheet import Action, modifier, proficiency_bonus
from hitcells.engine.model.when import When, Who

_BLOWS: dict[DamageType, str] = {"slashing": "рубящий", "piercing": "колющий", "bludgeoning": "дробящий"}
_MUNDANE = When(not_tags=("magical",))
_PLATE_FIRST = tuple(reversed(ARMORS))
_OF_METAL = tuple(key for key in _PLATE_FIRST if ARMORS[key].metal)


def _armor(name: str, name_ru: str, base: str, plus: int = 0, **fields: Any) -> Item:
    return Item("armor", name, name_ru, armor=ARMORS[base]._replace(ac=ARMORS[base].ac + plus), **fields)


def _any_of(item: Item, bases: Iterable[str], **changes: Any) -> Iterator[Item]:
    for armor in map(ARMORS.__getitem__, bases):
        yield item.variant(armor.name.lower(), armor.name_ru.lower(), armor=armor._replace(**changes))


_INVULNERABLE: Parts = {
    **grants(f.Defend(when=_MUNDANE)),
    "immunity": on_self(
        "action",
        f.Effect(duration=10 * MINUTE, rules=(f.Defend(way="immune", when=_MUNDANE),)),
        name="immunity",
        name_ru="иммунитет",
        uses=1,
    ),
}


def _demon(h: Holder) -> Parts:
    """The curse is left to the GM, since no sheet says which fiends are demons."""
    strength = modifier(h.sheet, "str") + 1
    claws = Action(
        kind="melee", name="claws", name_ru="когти", cost="action", reach=ADJACENT, type="slashing", magical=True,
        to_hit=strength + proficiency_bonus(h.sheet.level), damage=dice(1, 8, strength), tags=("unarmed",),
        count=max((each.count for each in h.sheet.actions.values() if each.kind == "melee"), default=1),
    )  # fmt: skip
    return {**grants(manual=True), "claws": claws}


def _ethereal(h: Holder) -> Parts:
    spell = casts("etherealness", 10, "")[""]
    effects = tuple(replace(each, duration=10 * MINUTE, escape="action") for each in spell.effects)
    return {"": on_self("action", *effects, uses=1)}


def armors() -> Iterator[Item]:
    for key, armor in ARMORS.items():
        for n in BONUSES:
            also = (f"{armor.name} armor +{n}", f"{armor.name} armour +{n}")
            yield _armor(f"{armor.name} +{n}", f"{armor.name_ru} +{n}", key, n, entry="armor", also=also)

    hard = grants(f.Forbid(what=("critical_hits",)))
    yield from _any_of(Item("armor", "Adamantine Armor", "Адамантиновый доспех", hard), _OF_METAL)
    yield from _any_of(Item("armor", "Mithral Armor", "Мифриловый доспех"), _OF_METAL, noisy=False, strength=0)
    resisting = Item("armor", "Armor of Resistance", "Доспех сопротивления")
    for kind, word in RESISTANCES.items():
        yield from _any_of(resisting.variant(kind, word, gives=grants(f.Defend(types=(kind,)))), _PLATE_FIRST)
    for kind, word in _BLOWS.items():
        curse = f.Defend(way="vulnerable", types=tuple(other for other in _BLOWS if other != kind))
        cursed = _armor("Armor of Vulnerability", "Доспех уязвимости", "plate")
        yield cursed.variant(kind, word, gives=grants(f.Defend(types=(kind,)), curse))
    # All that a dragon forces a save against, but for its spells and its wings, is its breath or its presence.
    breath = f.Sway(rolls=("save",), when=When(other=Who(types=("dragon",)), not_tags=("spell", "bludgeoning")))
    for colour, (word, kind) in DRAGONS.items():
        mail = _armor("Dragon Scale Mail", "Доспех из драконьей чешуи", "scale_mail", 1)
        yield mail.variant(colour.lower(), word, gives=grants(f.Defend(types=(kind,)), breath))

    yield _armor("Armor of Invulnerability", "Доспех неуязвимости", "plate", gives=_INVULNERABLE)
    yield _armor("Demon Armor", "Демонический доспех", "plate", 1, gives=_demon)
    yield _armor("Dwarven Plate", "Дварфийские латы", "plate", 2, gives=grants(manual=True))
    yield _armor("Elven Chain", "Эльфийская кольчуга", "chain_shirt", 1)
    yield _armor("Glamoured Studded Leather Armor", "Красивый проклёпанный доспех", "studded_leather", 1)
    yield _armor("Plate Armor of Etherealness", "Эфирные латы", "plate", gives=_ethereal)


def shields() -> Iterator[Item]:
    for n in BONUSES:
        yield Item("shield", f"Shield +{n}", f"Щит +{n}", grants(bonus(n, "ac")), "armor")
    yield Item("shield", "Animated Shield", "Живой щит", grants(manual=True))
    catches = grants(bonus(2, "ac", when=tagged("ranged")), manual=True)
    yield Item("shield", "Arrow-Catching Shield", "Ловящий стрелы щит", catches)
    attracts = grants(f.Defend(when=tagged("ranged", "weapon")), manual=True)
    yield Item("shield", "Shield of Missile Attraction", "Щит притягивания снарядов", attracts)
    guards = grants(MAGIC_WARD, hindered("attacked", when=tagged("spell")))
    yield Item("shield", "Spellguard Shield", "Щит от заклинаний", guards)
