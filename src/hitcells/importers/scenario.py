"""The creatures of a hitcells scenario, with their shorthands spelled out."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from hitcells.engine.model.homebrew import Homebrew
from hitcells.importers.checking import drop, spelled_out
from hitcells.importers.loose import Loose
from hitcells.importers.result import UNKNOWN_DIE, Imported
from hitcells.scenario import parse_sheets
from hitcells.scenario.faults import Faults


def read_creatures(key: str, data: Loose, homebrew: Mapping[str, Homebrew]) -> list[Imported]:
    """One entry of `creatures`, which is several creatures if it has a `count`."""
    fields: Any = deepcopy(data.raw) or {}
    report = Imported()
    unknown_die = data["hit_die"].text == UNKNOWN_DIE
    if unknown_die:
        fields = {field: value for field, value in fields.items() if field.lower() != "hit_die"}
    try:
        sheets = parse_sheets({key: fields}, homebrew=homebrew)
    except Faults as refusal:
        for fault in reversed(refusal.faults):
            if not isinstance(fields, dict) or {"srd", "hero"} & set(fault.place.path[-1:]):
                raise
            drop(report, fields, fault, key)
        sheets = parse_sheets({key: fields}, homebrew=homebrew)

    creatures = []
    for own_id, sheet in sheets.items():
        creature = Imported(id=own_id, warnings=list(report.warnings))
        for field, value in spelled_out(sheet).items():
            refused = data[field] and not Loose(fields)[field]
            if not refused:
                creature.merge({field: value}, "read" if data[field] else "derived")
        creature.marks |= {
            f"abilities.{ability}": "read" if data["abilities"][ability] else "derived" for ability in creature.scores
        }
        creature.put("name", sheet.name or own_id)
        creatures.append(creature)
    return creatures
