"""Reading creatures: a sheet's own fields, over whatever its shorthands bring from the books."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Annotated, Any, get_args

from msgspec import Meta, convert, structs

from hitcells.content import builds, heroes
from hitcells.content.features import attacks_with
from hitcells.content.outfit import outfit, with_slots
from hitcells.content.traits import bind
from hitcells.engine.model import homebrew
from hitcells.engine.model.codec import dec_hook
from hitcells.engine.model.copies import numbered, suffixes
from hitcells.engine.model.names import MAX_ATTACKS, MAX_CREATURES, Ability, Label
from hitcells.engine.model.sheet import Abilities, Action, Build, Level, Sheet
from hitcells.scenario.builds import GEAR, OF_A_CLASS, PART_WEIGHT
from hitcells.scenario.faults import Place, quoted, suggesting
from hitcells.scenario.homebrew import HomebrewReader
from hitcells.scenario.reader import BAD, Given, fields_of, kind_of
from hitcells.scenario.roster import by_spelling
from hitcells.scenario.scalars import fold_id
from hitcells.scenario.spelling import find_word
from hitcells.text.language import Phrase, Problem
from hitcells.text.search import fold

_Copies = Annotated[int, Meta(ge=1, le=MAX_CREATURES)]
_SHORTHANDS = ("srd", "hero", "spell_ability", *GEAR, *OF_A_CLASS)
_KEYS = dict.fromkeys([*fields_of(Sheet), *_SHORTHANDS])
_KEYS_WITH_COUNT = {**_KEYS, "count": None}
_MERGED = ("saves", "skills", "slots", "traits", "bound", "holds", "powers", "potions")


class SheetReader(HomebrewReader):
    def __init__(self) -> None:
        super().__init__()
        self.starting_hp: list[tuple[Sheet, Place]] = []  # To check once the rules are known.

    def creatures(self, value: object, place: Place, side: str | None = None) -> dict[str, Sheet]:
        """Read id → sheet, and put each on the roster. Those with faults are left out. `side` is the default one."""
        entries = list(self.entries(value, place))
        written = {fold_id(key) for key, _ in entries}
        result: dict[str, Sheet] = {}
        seen: set[str] = set()
        for key, (data, at) in entries:
            if self.id(key, at) is BAD or not self.is_new(fold_id(key), seen, key, value, at):
                continue
            seen.add(fold_id(key))
            before = len(self.faults)
            given = self.fields(data, at, _KEYS_WITH_COUNT)
            if side and ("side" not in given or given["side"].value is None):
                given["side"] = Given(side, at)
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
                    result[creature] = numbered(sheet, key, suffix)
                self.roster.add(creature, result.get(creature))
        return result

    def struct(self, struct: type, value: object, place: Place, base: Any = None) -> Any:
        if struct is not Sheet:
            return super().struct(struct, value, place, base)
        before = len(self.faults)
        sheet = self._sheet(self.fields(value, place, _KEYS), place)
        return sheet if len(self.faults) == before else BAD

    def _numbers(self, key: str, copies: int, written: Collection[str]) -> list[str]:
        """Return what to put after `key` for each copy, passing over the ids that are taken."""

        def is_taken(name: str) -> bool:
            return self.roster.find(name) is not None

        if copies == 0 or suffixes(key, copies, is_taken) == [""]:
            return [""]
        return suffixes(key, copies, lambda name: is_taken(name) or (name != key and fold_id(name) in written))

    def _sheet(self, given: dict[str, Given], place: Place) -> Any:
        before = len(self.faults)
        short = {name: item for name in _SHORTHANDS if (item := given.pop(name, None)) and item.value is not None}
        given.pop("house_rules", None)  # They are the table's to set.
        stored, held = given.pop("build", None), self.held(short)
        if stored and stored.value is not None:
            sheet = self._read_back(given, short, stored, place)
            return sheet if sheet is BAD else self._holding(sheet, held, short)
        actions, scores = given.pop("actions", None), given.pop("abilities", None)
        own = self.build(Sheet, given, place)
        if own is BAD:
            own, given = Sheet(), {}  # To go on looking for faults.
        if "class" in short or "hero" in short:
            book = self._character(short, given | {"abilities": scores} if scores else given, place)
        else:
            book = self._outfitted(short, own.level if "level" in given else None, scores)
        book = self._holding(book, held, short)

        changes = {name: getattr(own, name) for name in given}
        if "slots" in changes and not ("srd" in short or book.build):
            book = structs.replace(book, slots={})  # Those that `spells` alone gave.
        stated = [name for name in builds.NUMBERS if name in changes and name != "race"]
        stated += [f"{name}.{key}" for name in builds.TABLES for key in changes.get(name, ())]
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
            sheet = builds.remembering(bind(sheet), stated)
        if "hp" in given:
            self.starting_hp.append((sheet, given["hp"].place))
        return sheet if len(self.faults) == before else BAD

    def _holding(self, sheet: Sheet, held: Collection[str], short: Mapping[str, Given]) -> Sheet:
        ability: Any = (
            find_word(quoted(short["spell_ability"].value), get_args(Ability)) if "spell_ability" in short else None
        )
        for key in held:
            sheet = homebrew.given(sheet, key, self.homebrew[key], ability, attacks_with(sheet.powers))
        return with_slots(sheet) if held and sheet.build is None else sheet

    def _read_back(self, given: dict[str, Given], short: dict[str, Given], stored: Given, place: Place) -> Any:
        """A whole sheet with the build that it came of. Its level, scores, race and shorthands make the new build."""
        before = len(self.faults)
        for name in ("srd", "hero"):
            if item := short.pop(name, None):
                self.fault(item.place, _not_both(name, "build"))
        build = self.struct(Build, *stored)
        if build is BAD:
            return BAD
        usual = builds.worked_out(build)
        sheet = self._sheet(dict(given), place)
        if len(self.faults) > before:
            return BAD
        told = {path.partition(".")[0] for path in build.overrides}.union(given)
        left_out = {name: getattr(usual, name) for name in (*builds.NUMBERS, *builds.TABLES) if name not in told}
        edits = {name: given[name] for name in ("level", "abilities", "race") if name in given}
        edits = {name: item for name, item in edits.items() if getattr(sheet, name) != getattr(build, name)}
        if "race" in build.overrides:
            edits.pop("race", None)
        elif "race" in edits:
            left_out["race"] = build.race
        changed = self.changed_build(build, short | edits, place)
        if changed is BAD:
            return BAD
        if "abilities" in edits:  # A score that is left out is 10.
            changed = structs.replace(changed, abilities=sheet.abilities)
        return builds.rebuilt(structs.replace(sheet, build=build, **left_out), changed)

    def _character(self, short: Mapping[str, Given], given: Mapping[str, Given], place: Place) -> Sheet:
        """What a class or a ready hero gives. A hero's `race` is only a label."""
        first, *others = (name for name in ("hero", "class", "srd") if name in short)
        if others:
            self.fault(short[first].place, _not_both(others[-1], first))
        keys = {name: item for name, item in short.items() if name not in ("hero", "srd")}
        own = ("level", "abilities") if first == "hero" else ("level", "abilities", "race")
        keys |= {name: given[name] for name in own if name in given and given[name].value is not None}
        if first == "class":
            build = self.changed_build(Build(classes={}), keys, place)
            return Sheet() if build is BAD else builds.worked_out(build)
        name = self.read(kind_of(Label), *short["hero"])
        kind = BAD if name is BAD else self.word(name, heroes.HERO_KINDS, short["hero"].place)
        if kind is BAD:
            return Sheet()
        level = min(self.read(kind_of(Level), *keys["level"]), builds.HIGHEST_LEVEL) if "level" in keys else 1
        build = self.changed_build(heroes.hero_build(kind, level), keys, place)
        return Sheet() if build is BAD else heroes.hero(kind, level, build)

    def _outfitted(self, short: Mapping[str, Given], level: int | None, scores: Given | None) -> Sheet:
        """A monster or a blank sheet, with its weapons, spells and features."""
        for name in OF_A_CLASS:
            if name in short:
                self.fault(short[name].place, Phrase("“{key}” needs a class or a hero.", key=name))
        book = Sheet()
        if "srd" in short and (monster := self.read(kind_of(Label), *short["srd"])) is not BAD:
            try:
                book = _monster(monster)
            except Problem as problem:
                self.fault(short["srd"].place, problem.phrase)
        abilities = self.struct(Abilities, *scores, base=book.abilities) if scores else BAD
        book = structs.replace(
            book, abilities=book.abilities if abilities is BAD else abilities, level=level or book.level
        )
        lists = {name: self.from_book(name, short[name]) for name in GEAR if name in short}
        ability = self.read(kind_of(Ability), *short["spell_ability"]) if "spell_ability" in short else None
        return outfit(book, spell_ability=ability, **lists) if lists and ability is not BAD else book

    def _actions(self, given: Given, book: Mapping[str, Action], powers: Collection[str]) -> dict[str, Action]:
        """Change the book's actions field by field, add new ones, and drop those given as null."""
        actions = {} if given.value == {} else dict(book)
        ids = by_spelling(actions)
        places: dict[str, Place] = {}
        for key, (value, place) in self.entries(given.value, given.place):
            if (name := self.id(key, place)) is BAD:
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


def _not_both(one: str, other: str) -> Phrase:
    return Phrase("Give {one} or {other}, not both.", one=one, other=other)


def _trusted(fields: Mapping[str, Any]) -> Sheet:
    return convert(fields, Sheet, dec_hook=dec_hook, strict=False)


@lru_cache(maxsize=512)
def _monster(name: str) -> Sheet:
    from hitcells.content.bestiary import monster  # Slow to load, and most files never need it.

    return _trusted({"side": "foes", "dies_at_zero": True} | monster(name))
