"""How the copies of one creature are numbered, in their ids and their names."""

from collections.abc import Callable

from msgspec.structs import replace

from hitcells.engine.model.sheet import Sheet

_ROOM = 190  # A label's limit, less a number.


def suffixes(kind: str, copies: int, is_taken: Callable[[str], bool]) -> list[str]:
    """What to put after `kind` for so many more. The first of its kind has no number if it comes alone."""
    if copies == 1 and not is_taken(kind) and not is_taken(f"{kind}1"):
        return [""]
    free: list[str] = []
    number = 2 if is_taken(kind) else 1
    while len(free) < copies:
        if not is_taken(f"{kind}{number}"):
            free.append(str(number))
        number += 1
    return free


def numbered(sheet: Sheet, kind: str, suffix: str) -> Sheet:
    """One with no name goes by `kind`."""
    if not suffix:
        return sheet
    return replace(sheet, name=with_number(sheet.name or kind, suffix), name_ru=with_number(sheet.name_ru, suffix))


def with_number(name: str, suffix: str) -> str:
    """An empty name stays empty, as a missing Russian one must."""
    return name and f"{name[:_ROOM]} {suffix}"
