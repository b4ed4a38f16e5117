"""A prepared encounter with other numbers for its foes."""

from collections import Counter
from collections.abc import Sequence
from itertools import count, cycle, islice

from msgspec.structs import replace

from hitcells.analysis.fitting.foes import Band, bands_of
from hitcells.analysis.monsters import kind_of, unnumbered
from hitcells.engine.model.copies import numbered
from hitcells.engine.model.names import MAX_CREATURES
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import PARTY, Sheet
from hitcells.table.storage.records import Encounter
from hitcells.table.timing import Late
from hitcells.text.language import Phrase, Problem


def refitted(encounter: Encounter, bands: Sequence[Band], rules: RuleSet) -> Encounter:
    """Only these bands' numbers and health change. A newcomer is given its kin's place, and so arrives beside it."""
    present = {band.members: band for band in bands_of(encounter.creatures, rules, PARTY)}
    if any(band.members not in present or (band.cells is None) != (rules.health != "cells") for band in bands):
        raise Late(Phrase("These foes or the rules have been changed since they were fitted. Fit them again."))

    by_member = {name: band for band in bands for name in band.members}
    line: list[tuple[str, Sheet]] = []  # Each with the id of the one that it is, or is a copy of.
    for name, sheet in encounter.creatures.items():
        band = by_member.get(name)
        if band is None:
            line.append((name, sheet))
        elif name == band.members[0]:
            models = islice(cycle(band.members), band.count)
            line += [(each, _with_health(encounter.creatures[each], present[band.members], band)) for each in models]

    if len(line) > MAX_CREATURES:
        raise Problem(Phrase("There are more than {limit} creatures, which is the limit.", limit=MAX_CREATURES))
    return _renumbered(
        encounter,
        line,
        recounted={kind_of(name) for band in bands if band.count != len(band.members) for name in band.members},
    )


def _renumbered(encounter: Encounter, line: list[tuple[str, Sheet]], recounted: set[str]) -> Encounter:
    """The kinds whose numbers have changed are numbered anew, from 1."""
    creatures: dict[str, Sheet] = {}
    places = {name: place for name, place in encounter.places.items() if name not in encounter.creatures}
    kinds = Counter(kind_of(name) for name, _ in line)
    numbers = {kind: count(1) for kind in recounted}
    seen: set[str] = set()
    for model, sheet in line:
        name, kind = model, kind_of(model)
        if model in seen:
            sheet = replace(sheet, place=None)
        seen.add(model)
        if kind in recounted:
            suffix = str(next(numbers[kind])) if kinds[kind] > 1 else ""
            name, sheet = kind + suffix, numbered(unnumbered(model, sheet), kind, suffix)
        creatures[name] = sheet
        if model in encounter.places:
            places[name] = encounter.places[model]
    return replace(encounter, creatures=creatures, places=places)


def _with_health(sheet: Sheet, was: Band, band: Band) -> Sheet:
    hp = sheet.hp and band.wounded(sheet.hp, was)
    return replace(sheet, max_hp=band.max_hp, hp=hp) if band.cells is None else replace(sheet, cells=band.cells, hp=hp)
