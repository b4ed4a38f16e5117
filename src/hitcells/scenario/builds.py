"""Reading a character's build: its classes, its armour and what it has chosen."""

from collections.abc import Callable, Collection, Mapping
from typing import Annotated, Any

from msgspec import Meta, structs

from hitcells.content import armor, features, items, spells, weapons
from hitcells.content.builds import HIGHEST_LEVEL
from hitcells.content.classes import CLASSES
from hitcells.content.lookup import NameIndex
from hitcells.engine.model.names import Label
from hitcells.engine.model.sheet import Abilities, Build, Level
from hitcells.scenario.faults import Place, quoted, suggesting
from hitcells.scenario.reader import BAD, Given, Reader, fields_of, kind_of
from hitcells.text.language import Phrase

PART_WEIGHT = 200  # Of a creature, and of each thing that it takes from a book.

GEAR = ("weapons", "items", "spells", "features")
OF_A_CLASS = ("class", "subclass", "armor", "shield", "proficiencies", "expertise")

_Levels = Annotated[int, Meta(ge=1, le=HIGHEST_LEVEL)]
_STORED = dict.fromkeys((*OF_A_CLASS, *GEAR, "spell_ability", "race", "abilities", "overrides"))
_SUBCLASSES = {each.subclass.id: (each.subclass.name, each.subclass.name_ru) for each in CLASSES.values()}
_BOOKS: dict[str, tuple[Callable[[str], str | None], Callable[[], Collection[str]]]] = {
    "weapons": (weapons.find_enchanted, weapons.weapon_ids),
    "items": (items.find_item, items.item_ids),
    "spells": (spells.find_spell, spells.spell_ids),
    "features": (features.find_feature, features.feature_ids),
    "class": (NameIndex({key: (each.name_ru,) for key, each in CLASSES.items()}).find, CLASSES.keys),
    "subclass": (NameIndex(_SUBCLASSES).find, _SUBCLASSES.keys),
    "armor": (armor.find_armor, armor.ARMORS.keys),
}


class BuildReader(Reader):
    def struct(self, struct: type, value: object, place: Place, base: Any = None) -> Any:
        if struct is not Build:
            return super().struct(struct, value, place, base)
        given = {name: item for name, item in self.fields(value, place, _STORED).items() if item.value is not None}
        return self.changed_build(Build(classes={}), given, place)

    def changed_build(self, build: Build, given: Mapping[str, Given], place: Place) -> Any:
        """With what these keys say. Weapons, items, spells and features are added to those that it has."""
        before = len(self.faults)
        changes: dict[str, Any] = {"classes": self._classes(build, given, place)}
        worn = None  # Magic armour is an item.
        for name, item in given.items():
            if name in GEAR:
                changes[name] = items.without_repeats((*getattr(build, name), *self.from_book(name, item)))
            elif name == "subclass":
                changes[name] = tuple(self.from_book(name, item))
            elif name == "armor" and "+" in str(item.value):
                worn = self._one("items", item)
            elif name == "armor":
                changes[name] = None if item.value in ("none", "") else self._one(name, item)
            elif name == "abilities":
                changes[name] = self.struct(Abilities, *item, base=build.abilities)
            elif name not in ("class", "level"):
                changes[name] = self.read(fields_of(Build)[name].type, *item)
        if len(self.faults) > before:
            return BAD
        if worn is not None:
            changes["items"] = items.without_repeats((*changes.get("items", build.items), worn))
        build = structs.replace(build, **changes)
        own = [CLASSES[name].subclass.id for name in build.classes]
        if "subclass" in given and (strays := [each for each in build.subclass if each not in own]):
            fault = Phrase(
                "“{value}” is no subclass of its class, which has: {names}.", value=strays[0], names=", ".join(own)
            )
            return self.fault(given["subclass"].place, fault)
        self.weigh(10 * PART_WEIGHT, place)
        return build

    def _classes(self, build: Build, given: Mapping[str, Given], place: Place) -> dict[str, int]:
        """A `level` that the classes do not add up to is made up by the last, unless each is stated beside it."""
        classes, named, before = dict(build.classes), given.get("class"), len(self.faults)
        each_stated = named is not None and isinstance(named.value, Mapping)
        if named is not None and each_stated:
            entries = self.entries(*named)
            classes = {
                self._one("class", Given(key, at)): self.read(kind_of(_Levels), n, at) for key, (n, at) in entries
            }
        elif named is not None:
            classes = {self._one("class", named): build.level or 1}
        level = self.read(kind_of(Level), *given["level"]) if "level" in given else None
        if len(self.faults) > before:
            return classes
        at, total = (given.get("level") or named or Given(None, place)).place, sum(classes.values())
        if not classes:
            self.fault(at, Phrase("A build needs a class."))
        elif (level or total) > HIGHEST_LEVEL:
            self.fault(at, Phrase("A character's levels add up to {limit} at the most.", limit=HIGHEST_LEVEL))
        elif level not in (None, total):
            last = next(reversed(classes))
            classes[last] += (level or 0) - total
            if each_stated or classes[last] < 1:
                self.fault(
                    at, Phrase("The levels of its classes add up to {total}, not {level}.", total=total, level=level)
                )
        return classes

    def from_book(self, book: str, given: Given) -> list[str]:
        listed = self.items(given.value.split(",") if isinstance(given.value, str) else given.value, given.place)
        found = [entry for item in listed if (entry := self._one(book, item)) is not BAD]
        self.weigh(len(found) * PART_WEIGHT, given.place)
        return list(items.without_repeats(found))

    def _one(self, book: str, item: Given) -> Any:
        find, ids = _BOOKS[book]
        if (name := self.read(kind_of(Label), *item)) is BAD:
            return BAD
        fault = Phrase("“{value}” is not known here.", value=quoted(name))
        return find(name) or self.fault(item.place, suggesting(fault, name, ids()))
