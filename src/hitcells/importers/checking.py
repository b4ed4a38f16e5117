"""The last step of every import: the reader passes the sheet, and a value that it refuses is dropped alone."""

from collections.abc import Sequence
from typing import Any

import msgspec

from hitcells.content.character import Fields
from hitcells.content.prose import HEADINGS
from hitcells.content.traits import bound_fields
from hitcells.content.vocabulary import ABILITIES
from hitcells.engine.model.codec import enc_hook
from hitcells.engine.model.sheet import Sheet
from hitcells.importers.leftovers import leftovers
from hitcells.importers.result import UNKNOWN_DIE, Imported, field_name
from hitcells.scenario import parse_sheets
from hitcells.scenario.faults import Fault, Faults
from hitcells.text.language import Joined, Phrase

_ID = "imported"
_MAX_PASSES = 20
_REQUIRED = ("name", "level", "hit_die", "abilities", "ac", "max_hp")
_LAST = ("actions", "traits", "notes", "powers", "bound", "build")


def finish(creature: Imported, is_foreign: bool = True) -> None:
    """Check the sheet, mark what it lacks, and put its fields in the order that a person would look for them."""
    creature.sheet = {field: value for field, value in creature.sheet.items() if value != {}}
    checked(creature)
    is_monster = bool(creature.sheet.get("dies_at_zero"))
    _bind_traits(creature, by_wording=is_foreign and is_monster)
    if is_foreign and not is_monster:
        _doubt_namesakes(creature.sheet)
    read = checked(creature)
    _fill_required(creature)
    sheet = creature.sheet
    sheet["abilities"] = creature.scores
    if "skills" in sheet:
        sheet["skills"] = dict(sorted(sheet["skills"].items()))
    middle = [field for field in Sheet.__struct_fields__ if field in sheet and field not in _LAST]
    creature.sheet = {field: sheet[field] for field in (*_REQUIRED, *middle, *_LAST) if field in sheet}

    actions = {f"actions.{key}" for key in sheet.get("actions", ())}
    kept = {
        path: mark for path, mark in creature.marks.items() if path in actions or path in sheet or "abilities" in path
    }
    creature.marks = kept | {path: "read" for path in sorted(actions) if path not in kept}
    creature.left = list(leftovers(read))
    for each in creature.left:
        if each.field == "actions":
            creature.marks[f"actions.{each.key}"] = "partly" if each.partly else "left"


def spelled_out(sheet: Sheet) -> Fields:
    """A sheet in the scenario format, with the fields that an import always has."""
    fields: Fields = msgspec.to_builtins(sheet, enc_hook=enc_hook)
    required = {field: getattr(sheet, field) for field in _REQUIRED}
    return fields | required | {"abilities": msgspec.structs.asdict(sheet.abilities)}


def _bind_traits(creature: Imported, by_wording: bool) -> None:
    fields = creature.sheet
    if traits := fields.get("traits"):
        # The reader would bind them by their names alone.
        bare = parse_sheets({_ID: {name: value for name, value in fields.items() if name not in ("traits", "bound")}})
        sheet = msgspec.structs.replace(bare[_ID], traits=traits, bound=fields.get("bound", {}))
        for name, value in bound_fields(fields, sheet, by_wording).items():
            fields[name] = value
            creature.marks.setdefault(name, "read")
        creature.marks.pop("actions", None)


def _doubt_namesakes(sheet: Fields) -> None:
    """A character's feat may say more than the monsters' trait of its name, as Grappler does."""
    for heading, keys in sheet.get("bound", {}).items():
        for key in () if heading in HEADINGS else set(keys).intersection(sheet.get("powers", ())):
            sheet["powers"][key] |= {"manual": True}


def checked(creature: Imported) -> Sheet:
    """The sheet so far, as the reader takes it once the values that it refuses are dropped."""
    # Dropping an action may orphan a multiattack, so it takes a few passes.
    for _ in range(_MAX_PASSES):
        try:
            return parse_sheets({_ID: creature.sheet})[_ID]
        except Faults as refusal:
            if not any([drop(creature, creature.sheet, fault, _ID) for fault in reversed(refusal.faults)]):  # noqa: C419
                raise
    return parse_sheets({_ID: creature.sheet})[_ID]


def drop(creature: Imported, sheet: Fields, fault: Fault, key: str) -> bool:
    """Remove the value that a fault is about, or the nearest one that holds it."""
    path = list(fault.place.path)
    path = path[path.index(key) + 1 :] if key in path else []
    # Half an attack would be a wrong attack: without the number at fault, the rest is left to the GM.
    if path[:1] == ["actions"] and len(path) > 2 and isinstance(action := sheet.get("actions", {}).get(path[1]), dict):
        told = {"kind": "other", "name": str(action.get("name", ""))[:100], "manual": True}
        told |= {"text": action["text"]} if "text" in action and path[2] != "text" else {}
        removed = action != told
        sheet["actions"][path[1]] = told
    else:
        removed = _remove(sheet, path)
    if removed:
        creature.warn_unread(".".join(map(str, path)), fault.phrase)
    return removed


def _remove(holder: Any, path: Sequence[str | int]) -> bool:
    if not path:
        return False
    if isinstance(holder, list):
        key = path[0] if isinstance(path[0], int) and path[0] < len(holder) else None
    else:
        key = next((own for own in holder if str(own) == str(path[0])), None) if isinstance(holder, dict) else None
    if key is None:
        return False
    if not _remove(holder[key], path[1:]):
        del holder[key]
    return True


def _fill_required(creature: Imported) -> None:
    defaults = Sheet()
    missing = [ability for ability in ABILITIES if ability not in creature.sheet.get("abilities", ())]
    if missing:
        creature.warn(
            Phrase("Scores that were not found stand at 10: {fields}", fields=Joined(map(field_name, missing)))
        )
    for ability in missing:
        creature.put(f"abilities.{ability}", 10, "missing")
    for field in ("level", "ac", "max_hp"):
        if field not in creature.sheet:
            creature.put(field, getattr(defaults, field), "missing")
            creature.warn(
                Phrase(
                    "{field} was not found: {value} only stands in for it",
                    field=field_name(field),
                    value=creature.sheet[field],
                )
            )
    if "hit_die" not in creature.sheet:
        creature.put("hit_die", UNKNOWN_DIE, "missing")
    if "name" not in creature.sheet:
        creature.put("name", "?", "missing")
    if creature.marks.get("name") == "missing":
        creature.warn(Phrase("The name was not found"))
