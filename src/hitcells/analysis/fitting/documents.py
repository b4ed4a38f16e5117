"""A fight's foes as a scenario's document writes them, and the same document with other numbers for them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, islice
from typing import Any, NamedTuple

from msgspec.structs import replace

from hitcells.analysis.fitting.foes import Band, Mix
from hitcells.analysis.monsters import kind_of, unnumbered
from hitcells.engine.model.board import Square
from hitcells.engine.model.copies import with_number
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.state import State
from hitcells.engine.queries.board import room_near
from hitcells.engine.runner import open_scene
from hitcells.scenario.scalars import fold_id, whole_number
from hitcells.scenario.spelling import find_word

Path = tuple[str | int, ...]  # Of the format's own words, however a file spells them, and places in lists.


def read(document: Any, path: Path) -> Any:
    for step in path:
        if isinstance(step, int):
            document = document[step] if isinstance(document, list) else document  # One will do for a list of one.
        else:
            document = (document or {}).get(_key(document or {}, step))
    return document


def write(document: Any, path: Path, value: object) -> Any:
    """A copy, since aliases share their values."""
    if not path:
        return value
    step, new = path[0], write(read(document, path[:1]), path[1:], value)
    if isinstance(step, str):
        return {**(document or {}), _key(document or {}, step): new}
    return [*document[:step], new, *document[step + 1 :]] if isinstance(document, list) else new


def _key(mapping: Mapping[str, object], word: str) -> str:
    return next((key for key in mapping if find_word(key, (word,))), word)


class _Entry(NamedTuple):
    path: Path  # Of the mapping that it is in.
    key: str
    ids: list[CreatureId]


class Written:
    """`lists` are the places in the document where the fight's creatures stand, each with what was read there."""

    def __init__(self, document: object, lists: Mapping[Path, Mapping[CreatureId, Sheet]], state: State) -> None:
        self._document, self._state = document, state
        self.sheets = {name: sheet for sheets in lists.values() for name, sheet in sheets.items()}
        self._entries: list[_Entry] = []
        rest = document
        for path, sheets in lists.items():
            ids = iter(sheets)
            listed = read(document, path) or {}
            for key in sorted(listed, key=(getattr(listed, "merged", None) or set()).__contains__):  # As it is read.
                copies = whole_number(read(listed[key], ("count",))) or 1
                self._entries.append(_Entry(path, key, list(islice(ids, copies))))
            rest = write(rest, path, None)
        self._named = set(_words([read(rest, (part,)) for part in ("steps", "surprised")]))
        own_stages = [read(rest, path[:-1]) for path in lists if path[0] == "day"]
        self._named.update(_words(own_stages or read(rest, ("day",))))

    def with_their_copies(self, names: set[CreatureId]) -> dict[CreatureId, Sheet]:
        return {
            name: self.sheets[name] for entry in self._entries if names.intersection(entry.ids) for name in entry.ids
        }

    def fewest(self, band: Band) -> int:
        """Those whom the steps name must stay, and keep their ids."""
        return max(1, sum(self._fewest(entry) for entry in self._of(band)))

    def with_mix(self, was: Mix, mix: Mix) -> object:
        lists = {entry.path: dict(read(self._document, entry.path)) for entry in self._entries}
        state = self._state.copy()
        for old, band in zip(was, mix, strict=True):
            entries = self._of(band)
            for entry in entries:
                listed = lists[entry.path]
                listed[entry.key] = self._with_health(listed[entry.key], self.sheets[entry.ids[0]], old, band)
            if band.count < old.count:
                self._take_away(lists, entries, old.count - band.count)
            elif band.count > old.count:
                self._bring(lists[entries[-1].path], entries, band.count - old.count, state)
        document = self._document
        for path, listed in lists.items():
            document = write(document, path, listed)
        return document

    def _of(self, band: Band) -> list[_Entry]:
        return [entry for entry in self._entries if entry.ids[0] in band.members]

    def _fewest(self, entry: _Entry) -> int:
        last = max((at for at, name in enumerate(entry.ids, 1) if fold_id(name) in self._named), default=0)
        return last and max(last, min(2, len(entry.ids)))  # A single copy would lose its number.

    def _with_health(self, fields: object, sheet: Sheet, old: Band, band: Band) -> object:
        if band.cells is None and band == replace(old, count=band.count):
            return fields
        fields = write(fields, ("max_hp" if band.cells is None else "cells",), band.health)
        return write(fields, ("hp",), band.wounded(sheet.hp, old)) if sheet.hp else fields

    def _take_away(self, lists: Mapping[Path, dict[str, object]], entries: Sequence[_Entry], number: int) -> None:
        for entry in reversed(entries):
            gone = min(number, len(entry.ids) - self._fewest(entry))
            listed, number = lists[entry.path], number - gone
            if gone == len(entry.ids):
                del listed[entry.key]
            elif gone:
                listed[entry.key] = write(listed[entry.key], ("count",), len(entry.ids) - gone)

    def _bring(self, listed: dict[str, object], entries: Sequence[_Entry], number: int, state: State) -> None:
        """By its `count` if that changes nobody's id or place, or else as entries of their own."""
        key, ids = entries[-1].key, entries[-1].ids
        model = self.sheets[ids[-1]]
        is_free = len(entries) == 1 and model.place is None and not self._fewest(entries[-1])
        if len(ids) > 1 or is_free:
            listed[key] = write(listed[key], ("count",), len(ids) + number)
            return
        taken = {fold_id(name) for name in (*self.sheets, *state.creatures, *listed)}
        kind, plain = kind_of(ids[-1]), unnumbered(ids[-1], model)
        for own in islice((n for n in count(2) if fold_id(f"{kind}{n}") not in taken), number):
            fields = write(listed[key], ("name",), with_number(plain.name or kind, str(own)))
            if plain.name_ru:
                fields = write(fields, ("name_ru",), with_number(plain.name_ru, str(own)))
            if (place := _beside(state, ids[-1], f"{kind}{own}")) or model.place:
                fields = write(fields, ("place",), place and list(place))
            listed[f"{kind}{own}"] = fields


def _beside(state: State, model: CreatureId, newcomer: CreatureId) -> Square | None:
    """Put it in the state, on the nearest free square if the other is on the board."""
    beside = state.creatures[model]
    state.creatures[newcomer] = it = replace(beside, id=newcomer, place=None)
    it.place = beside.place and room_near(open_scene(state), {newcomer: beside.place})[newcomer]
    return it.place


def _words(value: object) -> Iterator[str]:
    """Every key and text, and the creature of `orc.attack`."""
    if isinstance(value, str):
        yield from map(fold_id, (value, value.rpartition(".")[0]))
    elif isinstance(value, Mapping | list):
        for each in [*value, *value.values()] if isinstance(value, Mapping) else value:
            yield from _words(each)
