"""Bringing creatures into a campaign that may have others of their kind."""

import re
from collections.abc import Collection, Mapping

from msgspec.structs import replace

from hitcells.engine.model.copies import with_number
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.state import State

_NUMBER = re.compile(r"[0-9]{1,6}$")


def numbered_on(sheets: Mapping[str, Sheet], state: State) -> dict[str, Sheet]:
    """Give the sheets in their order. One whose id is taken gets the next free number, in its id and its name."""
    placed: dict[str, Sheet] = {}
    known = {*sheets, *state.creatures}
    for key, sheet in sheets.items():
        if key not in state.creatures and key not in placed:
            placed[key] = sheet
            continue
        own = _number_of_copy(key, sheet, known)
        stem, number = key.removesuffix(own), 2
        while f"{stem}{number}" in state.creatures or f"{stem}{number}" in placed:
            number += 1
        name, name_ru = (_renumbered(each, own, number) for each in (sheet.name, sheet.name_ru))
        placed[f"{stem}{number}"] = replace(sheet, name=name, name_ru=name_ru)
    return placed


def without_number(name: str) -> str:
    return _NUMBER.sub("", name).rstrip()


def _number_of_copy(key: str, sheet: Sheet, known: Collection[str]) -> str:
    """The 3 of "Orc 3", which is one of a series. The number of "Specimen 13" is a part of its name."""
    last = _NUMBER.search(sheet.name or key)
    if last is None or not key.endswith(last[0]):
        return ""
    stem = key.removesuffix(last[0])
    return last[0] if not stem.endswith("_") and (stem in known or f"{stem}1" in known) else ""


def _renumbered(name: str, old: str, new: int) -> str:
    return name and with_number(name.removesuffix(old).rstrip() or name, str(new))
