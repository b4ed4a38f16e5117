"""A magic item as the book has it, and the shapes that several share. The Russian names are model-made."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from hitcells.content.armor import Armor
from hitcells.content.spells import Caster, spell_actions, spell_level
from hitcells.content.spells.recipes import d, tagged
from hitcells.engine.model import features as f
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.names import BASE_DC, DamageType
from hitcells.engine.model.sheet import Action, Sheet
from hitcells.engine.model.when import When, Who

Kind = Literal["weapon", "armor", "shield", "ring", "cloak", "wondrous", "wand", "potion"]
Part = Action | f.Feature
Parts = Mapping[str, Part]  # By what follows the item's id in theirs.

BONUSES = (1, 2, 3)
RESISTANCES: dict[DamageType, str] = {
    "fire": "огонь", "acid": "кислота", "cold": "холод", "force": "силовое поле", "lightning": "электричество",
    "necrotic": "некротическая энергия", "poison": "яд", "psychic": "психическая энергия", "radiant": "излучение",
    "thunder": "звук",
}  # fmt: skip

MAGIC_WARD = f.Sway(rolls=("save",), when=tagged("magical"))


class Holder(NamedTuple):
    sheet: Sheet  # With the item's attacks, if it is a weapon.
    key: str  # The item's id.
    doses: int


class Item(NamedTuple):
    kind: Kind
    name: str
    name_ru: str
    gives: Parts | Callable[[Holder], Parts] = {}
    entry: str = ""  # The id of its record, if its name does not give that.
    also: tuple[str, ...] = ()  # Other names to find it by.
    armor: Armor | None = None
    weapon: str | None = None
    plus: int = 0  # Of a weapon.
    make: Mapping[str, Any] = {}  # How it differs from the plain weapon, as `wield` takes that.
    enchant: Callable[[Action, str], Action] = lambda attack, _: attack

    @property
    def id(self) -> str:
        return _slug(self.name)

    @property
    def record(self) -> str:
        return self.entry or self.id

    def variant(self, word: str, word_ru: str, **fields: Any) -> "Item":
        """One of its kinds, which its bare name finds too."""
        name, name_ru = (
            f"{own[:-1]}, {more})" if own.endswith(")") else f"{own} ({more})"
            for own, more in ((self.name, word), (self.name_ru, word_ru))
        )
        also = (*self.also, self.name, self.name_ru)
        return self._replace(name=name, name_ru=name_ru, entry=self.record, also=also)._replace(**fields)


def _slug(name: str) -> str:
    return "_".join(re.findall(r"[a-z0-9]+", name.lower().replace("+", "plus ")))


def grants(*rules: f.Rule, manual: bool = False) -> Parts:
    return {"": f.Feature(rules=rules, manual=manual)}


def bonus(amount: int, *to: f.Quantity, when: When | None = None) -> f.Add:
    return f.Add(to=to, amount=Dice((), amount), when=when)


def charges(pool: str, most: int, regained: str, *rules: f.Rule, unless: str = "") -> f.Feature:
    """Dawn is the end of a long rest. It brings nothing to one who bears the effect `unless`."""
    rested = When(tags=("long_rest",), me=Who(not_under=(unless,)) if unless else None)
    dawn = f.On(moment="rests", when=rested, do=(f.Restore(of=pool, dice=d(regained)),))
    return f.Feature(name="charges", name_ru="заряды", uses=most, per="never", rules=(dawn, *rules))


def casts(spell: str, dc: int, pool: str, spends: int = 1, grows: bool = False) -> dict[str, Action]:
    """A spell's ways, by what follows its id in theirs. If it `grows`, each charge more is a level more."""
    caster = Caster(1, 0, dc, dc - BASE_DC)
    ways = spell_actions(spell, caster, innate=not grows)
    return {
        key.removeprefix(spell).lstrip("_"): replace(
            way,
            shares=pool,
            spends=spends,
            slotless=grows and spell_level(spell) > 0,
            way_of=None,
            tags=tuple(tag for tag in way.tags if tag != "verbal"),  # An item needs no components.
        )
        for key, way in ways.items()
    }
