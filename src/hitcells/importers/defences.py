"""A line of resistances, immunities or vulnerabilities, put on a sheet."""

from hitcells.content.prose import read_defences
from hitcells.importers.result import Imported


def add_defences(creature: Imported, field: str, text: str) -> None:
    """Add to `resist`, `immune` or `vulnerable`; conditions among immunities go to `condition_immune`."""
    defences = read_defences(text)
    creature.merge({field: defences.always})
    creature.unread += defences.unread
    if field == "immune":
        creature.merge({"condition_immune": defences.conditions})
    if field != "vulnerable":
        creature.merge({f"{field}_nonmagical": defences.nonmagical, "overcome_by": defences.overcome_by})
    elif defences.nonmagical:
        creature.unread.append(text)
