"""What msgspec and FastAPI find wrong with a request, as faults that can be said in either language."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from hitcells.scenario.faults import Fault, Faults, Place, missing, quoted, too_long
from hitcells.text.language import Phrase

_PATH = re.compile(r"\.(\w+)|\[(\d+)\]")
_KEY = re.compile(r"Object (missing required|contains unknown) field `(.*)`", re.DOTALL)
_BOUND = re.compile(r"Expected `(\w+)`( of length)? ([<>])= (-?\d+)")

_NOT_WHOLE = Phrase("A whole number should stand here.")
_UNFIT = Phrase("This value cannot stand here.")
_WANTED = {
    "int": _NOT_WHOLE,
    "str": Phrase("Text should stand here."),
    "bool": Phrase("Either true or false should stand here."),
    "array": Phrase("A list should stand here."),
    "object": Phrase("Keys with their values should stand here, as in “key: value”."),
}


def in_body(error: Exception) -> Faults:
    """msgspec tells what it found only as an English sentence, such as "Expected `int` >= 0 - at `$.distance`"."""
    what, _, where = str(error).partition(" - at `")
    place = Place(path=tuple(key or int(index) for key, index in _PATH.findall(where)))
    return Faults([Fault(place, _explained(what))])


def in_address(errors: Iterable[Mapping[str, Any]]) -> Faults:
    return Faults([Fault(Place(path=(error["loc"][-1],)), _of_parameter(error)) for error in errors])


def _explained(what: str) -> Phrase:
    if found := _KEY.fullmatch(what):
        is_missing = found[1] == "missing required"
        return missing(found[2]) if is_missing else Phrase("The key “{key}” is not known here.", key=quoted(found[2]))
    if found := _BOUND.fullmatch(what):
        kind, of_length, sign, limit = found[1], found[2], found[3], int(found[4])
        if not of_length:
            return _at_most(limit) if sign == "<" else _at_least(limit)
        if sign == ">":
            return Phrase("This cannot be empty.")
        too_many = Phrase("There are more than {limit} entries here, which is the limit.", limit=limit)
        return too_long(limit) if kind == "str" else too_many
    if what.startswith("Invalid enum value "):
        return _unknown(what.removeprefix("Invalid enum value ").strip("'\""))
    found = re.match(r"Expected `(\w+)(?: \| null)?`, got", what)
    return _WANTED.get(found[1], _UNFIT) if found else _UNFIT


def _of_parameter(error: Mapping[str, Any]) -> Phrase:
    match error["type"]:
        case "int_parsing":
            return _NOT_WHOLE
        case "greater_than_equal":
            return _at_least(error["ctx"]["ge"])
        case "less_than_equal":
            return _at_most(error["ctx"]["le"])
        case "string_too_long":
            return too_long(error["ctx"]["max_length"])
        case "literal_error":
            return _unknown(error["input"])
    return _UNFIT


def _at_least(limit: int) -> Phrase:
    return Phrase("This must be at least {limit}.", limit=limit)


def _at_most(limit: int) -> Phrase:
    return Phrase("This can be at most {limit}.", limit=limit)


def _unknown(value: object) -> Phrase:
    return Phrase("“{value}” is not known here.", value=quoted(value))
