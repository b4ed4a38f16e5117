"""The SRD's armour, and what wearing it does to a sheet."""

from typing import NamedTuple

from msgspec.structs import replace

from hitcells.content.lookup import NameIndex
from hitcells.engine.model.features import Feature, Sway
from hitcells.engine.model.names import SHIELD_AC, Worn
from hitcells.engine.model.sheet import Sheet, modifier
from hitcells.engine.model.when import When


class Armor(NamedTuple):
    name_ru: str  # Model-made.
    weight: Worn
    ac: int
    metal: bool = True
    noisy: bool = False
    strength: int = 0
    name: str = ""


_ARMORS = {
    "padded": Armor("Стёганый доспех", "light_armor", 11, metal=False, noisy=True),
    "leather": Armor("Кожаный доспех", "light_armor", 11, metal=False),
    "studded_leather": Armor("Проклёпанный кожаный доспех", "light_armor", 12, metal=False),
    "hide": Armor("Шкурный доспех", "medium_armor", 12, metal=False),
    "chain_shirt": Armor("Кольчужная рубаха", "medium_armor", 13),
    "scale_mail": Armor("Чешуйчатый доспех", "medium_armor", 14, noisy=True),
    "breastplate": Armor("Кираса", "medium_armor", 14),
    "half_plate": Armor("Полулаты", "medium_armor", 15, noisy=True),
    "ring_mail": Armor("Колечный доспех", "heavy_armor", 14, noisy=True),
    "chain_mail": Armor("Кольчуга", "heavy_armor", 16, noisy=True, strength=13),
    "splint": Armor("Наборный доспех", "heavy_armor", 17, noisy=True, strength=15),
    "plate": Armor("Латы", "heavy_armor", 18, noisy=True, strength=15),
}
ARMORS = {key: each._replace(name=key.replace("_", " ").capitalize()) for key, each in _ARMORS.items()}

_INDEX = NameIndex(
    {
        key: (f"{key} armor", f"{key} armour", each.name_ru, each.name_ru.removesuffix(" доспех"))
        for key, each in ARMORS.items()
    }
)
_CLANKS = (Sway(rolls=("check",), way="disadvantage", when=When(tags=("stealth",))),)


def find_armor(name: str) -> str | None:
    return _INDEX.find(name)


def wearing(sheet: Sheet, armor: Armor | None, shield: bool, sturdy: bool) -> Sheet:
    """No weight slows one who is `sturdy`, as a dwarf is."""
    dexterity = modifier(sheet, "dex")
    sheet = replace(sheet, ac=10 + dexterity + SHIELD_AC * shield, wears=("shield",) if shield else ())
    if armor is None:
        return sheet
    nimble = {"light_armor": dexterity, "medium_armor": min(2, dexterity)}.get(armor.weight, 0)
    noise = Feature(
        name=armor.name, name_ru=armor.name_ru, text="Disadvantage on Stealth.", rules=_CLANKS, tags=("item",)
    )
    metal: tuple[Worn, ...] = ("metal_armor",) if armor.metal else ()
    return replace(
        sheet,
        ac=armor.ac + nimble + SHIELD_AC * shield,
        wears=(armor.weight, *metal, *sheet.wears),
        speed=sheet.speed - 10 * (sheet.abilities.str < armor.strength and not sturdy),
        powers=sheet.powers | {"armor": noise} if armor.noisy else sheet.powers,
    )
