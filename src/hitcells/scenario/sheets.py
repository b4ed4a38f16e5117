"""Reading creatures: a sheet's own fields, over whatever its shorthands bring from the books."""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from itertools import count
from typing import Annotated, Any

from msgspec import Meta, convert, structs

from hitcells.content import features, heroes, spells, weapons
from hitcells.content.outfit import outfit
from hitcells.content.traits import bind
from hitcells.engine.model.codec import dec_hook
from hitcells.engine.model.names import MAX_ATTACKS, MAX_CREATURES, Ability, Label
from hitcells.engine.model.sheet import Abilities, Action, Sheet
from hitcells.scenario.faults import Place, quoted, suggesting
from hitcells.scenario.reader import BAD, Given, Reader, fields_of, kind_of, unknown_key
from hitcells.scenario.roster import by_spelling
from hitcells.scenario.scalars import fold_id
from hitcells.scenario.spelling import find_word
from hitcells.text.language import Phrase, Problem
from hitcells.text.search import fold

LONGEST_ID = 100
PART_WEIGHT = 200  # Of a creature, and of each thing that it takes from a book.

_Copies = Annotated[int, Meta(ge=1, le=MAX_CREATURES)]
_SHORTHANDS = ("srd", "hero", "weapons", "spells", "spell_ability", "features")
_KEYS = dict.fromkeys([*fields_of(Sheet), *_SHORTHANDS])
_KEYS_WITH_COUNT = {**_KEYS, "count": None}
_MERGED = ("saves", "skills", "slots", "traits", "bound", "powers", "potions")
_BOOKS: dict[str, tuple[Callable[[str], str | None], Callable[[], Collection[str]]]] = {
    "weapons": (weapons.find_weapon, weapons.weapon_ids),
    "spells": (spells.find_spell, spells.spell_ids),
    "features": (features.find_feature, features.feature_ids),
}


class SheetReader(Reader):
    def __init__(self) -> None:
        super().__init__()
        self.starting_hp: list[tuple[Sheet, Place]] = []  # To check once the rules are known.

    def creatures(self, value: object, place: Place) -> dict[str, Sheet]:
        """Read id → sheet, and put each on the roster. Those with faults are left out."""
        entries = list(self.entries(value, place))
        written = {fold_id(key) for key, _ in entries}
        result: dict[str, Sheet] = {}
        seen: set[str] = set()
        for key, (data, at) in entries:
            if self._id(key, at) is BAD or not self.is_new(fold_id(key), seen, key, value, at):
                continue
            seen.add(fold_id(key))
            before = len(self.faults)
            given = self.fields(data, at, _KEYS_WITH_COUNT)
            copies = given.pop("count", None)
            number = self.read(kind_of(_Copies), *copies) if copies and copies.value is not None else 0
            sheet = self._sheet(given, at)
            key = key.strip()
            numbers = self._numbers(key, 1 if number is BAD else number, written)
            if len(self.roster.sheets) + len(numbers) > MAX_CREATURES:
                self.fault(
                    at, Phrase("There are more than {limit} creatures, which is the limit.", limit=MAX_CREATURES)
                )
                self.finish()
            self.weigh(len(numbers) * PART_WEIGHT, at)
            for suffix in numbers:
                creature = self.roster.find(key + suffix) or key + suffix
                if len(self.faults) == before:
                    result[creature] = _numbered(sheet, key, suffix)
                self.roster.add(creature, result.get(creature))
        return result

    def struct(self, struct: type, value: object, place: Place, base: Any = None) -> Any:
        if struct is not Sheet:
            return super().struct(struct, value, place, base)
        before = len(self.faults)
        sheet = self._sheet(self.fields(value, place, _KEYS), place)
        return sheet if len(self.faults) == before else BAD

    def _id(self, key: str, place: Place) -> Any:
        if not (0 < len(key.strip()) <= LONGEST_ID and key.isprintable()):
            return self.fault(place, Phrase("An id is from 1 to {limit} visible characters.", limit=LONGEST_ID))
        if ":" in key and " " not in key:
            return self.fault(place, unknown_key(key, ()))
        return key.strip()

    def _numbers(self, key: str, copies: int, written: Collection[str]) -> list[str]:
        """Return what to put after `key` for each copy, passing over the ids that are taken."""
        taken = self.roster.find(key) is not None
        if copies == 0 or (copies == 1 and not taken and not self.roster.find(f"{key}1")):
            return [""]
        numbers = map(str, count(2 if taken else 1))
        free = (n for n in numbers if not self.roster.find(key + n) and fold_id(key + n) not in written)
        return [next(free) for _ in range(copies)]

    def _sheet(self, given: dict[str, Given], place: Place) -> Any:
        before = len(self.faults)
        short = {name: item for name in _SHORTHANDS if (item := given.pop(name, None)) and item.value is not None}
        actions, scores = given.pop("actions", None), given.pop("abilities", None)
        own = self.build(Sheet, given, place)
        book = self._book(short, given, own)
        abilities = self.struct(Abilities, *scores, base=book.abilities) if scores else book.abilities
        if own is BAD or abilities is BAD:
            own, abilities, given = Sheet(), book.abilities, {}  # To go on looking for faults.
        if "hero" in short and abilities != book.abilities and len(self.faults) == before:
            book = self._book(short, given, own, abilities)

        level = own.level if "level" in given else book.level
        book = self._equip(structs.replace(book, abilities=abilities, level=level), short)
        changes = {name: getattr(own, name) for name in given}
        if "slots" in changes and not ("srd" in short or "hero" in short):
            book = structs.replace(book, slots={})  # Those that `spells` alone gave.
        for name in _MERGED:
            if changes.get(name):
                changes[name] = (getattr(book, name) or {}) | changes[name]
        if "name" in changes:
            changes.setdefault("name_ru", "")  # Or Russian readers would see the book's name for it.
        changes["side"] = self.roster.side(changes.get("side") or book.side)
        if actions:
            changes["actions"] = self._actions(actions, book.actions, changes.get("powers", book.powers))
        sheet = structs.replace(book, **changes)
        if len(self.faults) == before:
            sheet = bind(sheet)
        if "hp" in given:
            self.starting_hp.append((sheet, given["hp"].place))
        return sheet if len(self.faults) == before else BAD

    def _book(
        self, short: Mapping[str, Given], given: Mapping[str, Given], own: Any, abilities: Abilities | None = None
    ) -> Sheet:
        """Return the monster or the hero that a sheet starts from, or a blank one."""
        source = short.get("srd") or short.get("hero")
        if "srd" in short and "hero" in short:
            self.fault(short["hero"].place, Phrase("Give srd or hero, not both."))
        if not source or (name := self.read(kind_of(Label), *source)) is BAD:
            return Sheet()
        try:
            if "srd" in short:
                return _monster(name)
            self.weigh(10 * PART_WEIGHT, source.place)
            kind = self.word(name, heroes.HERO_KINDS, source.place)
            return Sheet() if kind is BAD else _hero(kind, 1 if own is BAD else own.level, abilities)
        except Problem as problem:
            self.fault(given["level"].place if "hero" in short and "level" in given else source.place, problem.phrase)
            return Sheet()

    def _equip(self, sheet: Sheet, short: Mapping[str, Given]) -> Sheet:
        lists = {name: self._from_book(name, short[name]) for name in _BOOKS if name in short}
        ability = self.read(kind_of(Ability), *short["spell_ability"]) if "spell_ability" in short else None
        if not lists or ability is BAD:
            return sheet
        if ability is None and "hero" in short and (kind := find_word(quoted(short["hero"].value), heroes.HERO_KINDS)):
            ability = heroes.hero_spell_ability(kind)
        fields = outfit(level=sheet.level, abilities=structs.asdict(sheet.abilities), spell_ability=ability, **lists)
        gear = _trusted(fields)
        changes = {name: getattr(gear, name) for name in fields}
        changes |= {"actions": sheet.actions | gear.actions, "traits": sheet.traits | gear.traits}
        changes["powers"] = sheet.powers | gear.powers
        return structs.replace(sheet, **changes | {"slots": sheet.slots or gear.slots})

    def _from_book(self, book: str, given: Given) -> list[str]:
        find, ids = _BOOKS[book]
        found = []
        for item in self.items(given.value.split(",") if isinstance(given.value, str) else given.value, given.place):
            name = self.read(kind_of(Label), *item)
            if name is not BAD and (entry := find(name)):
                found.append(entry)
            elif name is not BAD:
                fault = Phrase("“{value}” is not known here.", value=quoted(name))
                self.fault(item.place, suggesting(fault, name, ids()))
        self.weigh(len(found) * PART_WEIGHT, given.place)
        return list(dict.fromkeys(found))

    def _actions(self, given: Given, book: Mapping[str, Action], powers: Collection[str]) -> dict[str, Action]:
        """Change the book's actions field by field, add new ones, and drop those given as null."""
        actions = {} if given.value == {} else dict(book)
        ids = by_spelling(actions)
        places: dict[str, Place] = {}
        for key, (value, place) in self.entries(given.value, given.place):
            if (name := self._id(key, place)) is BAD:
                continue
            name = ids.setdefault(fold(name), name)
            if self.is_new(name, places, key, given.value, place):
                places[name] = place
                if value is None and name in actions:
                    del actions[name]
                else:
                    actions[name] = self.struct(Action, value, place, base=actions.get(name))
        ids = by_spelling(actions)
        linked = {
            name: self._link(action, by_spelling(powers) | ids, places.get(name, given.place))
            for name, action in actions.items()
        }
        for name, action in linked.items():
            if action is not BAD and action.multiattack:
                self._check_multiattack(action, linked, places.get(name, given.place).at("multiattack"))
        return linked

    def _check_multiattack(self, action: Action, actions: Mapping[str, Action], place: Place) -> None:
        parts = [
            (actions[name], times) for name, times in action.multiattack.items() if actions.get(name, BAD) is not BAD
        ]
        if any(part.multiattack for part, _ in parts):
            self.fault(place, Phrase("A multiattack cannot include a multiattack."))
        if sum(part.count * max(0, times.highest) for part, times in parts) > MAX_ATTACKS:
            self.fault(place, Phrase("A multiattack makes at most {limit} attacks in all.", limit=MAX_ATTACKS))

    def _link(self, action: Action, ids: Mapping[str, str], place: Place) -> Action:
        """Check the other actions that one names, and spell them as the sheet does."""

        def find(name: str, field: str) -> str:
            if fold(name) not in ids:
                fault = Phrase("This creature has no action “{name}”.", name=quoted(name))
                self.fault(place.at(field), suggesting(fault, name, ids.values()))
            return ids.get(fold(name), name)

        if action is BAD or not (action.multiattack or action.shares):
            return action
        parts = {find(name, "multiattack"): times for name, times in action.multiattack.items()}
        return structs.replace(action, multiattack=parts, shares=action.shares and find(action.shares, "shares"))


def _trusted(fields: Mapping[str, Any]) -> Sheet:
    return convert(fields, Sheet, dec_hook=dec_hook, strict=False)


@lru_cache(maxsize=512)
def _monster(name: str) -> Sheet:
    from hitcells.content.bestiary import monster  # Slow to load, and most files never need it.

    return _trusted({"side": "foes", "dies_at_zero": True} | monster(name))


@lru_cache(maxsize=64)
def _hero(kind: str, level: int, abilities: Abilities | None) -> Sheet:
    return _trusted(heroes.hero(kind, level, structs.asdict(abilities) if abilities else None))


def _numbered(sheet: Sheet, key: str, number: str) -> Sheet:
    if not number:
        return sheet
    room = 190  # A label's limit, less a number.
    name_ru = sheet.name_ru and f"{sheet.name_ru[:room]} {number}"
    return structs.replace(sheet, name=f"{(sheet.name or key)[:room]} {number}", name_ru=name_ru)
