"""A damaged campaign made whole, from its file, its backups, and what a server that plays it remembers."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from hitcells.table.problems import Corrupt
from hitcells.table.storage import database
from hitcells.table.storage.copying import header_of, upgraded_and_verified
from hitcells.table.storage.journal import Journal
from hitcells.table.storage.records import Entry, Header
from hitcells.table.storage.salvage import salvage
from hitcells.text.language import Phrase


class Rescued(Struct, frozen=True):
    """What could be found nowhere."""

    commands_lost: int
    encounters_lost: int
    present_lost: bool  # The last command is among the lost, so the campaign stands at an earlier one.


class Present(NamedTuple):
    header: Header
    head: Entry


def rescue(source: Path, backups: Sequence[Path], draft: Path, present: Present | None) -> tuple[Header, Rescued]:
    """Fill `draft`, and give the header that it is to get."""
    try:
        with database.explained(source):
            lost = salvage(source, backups, draft)
            header = upgraded_and_verified(draft)
    except Corrupt as error:
        if present is None:
            hopeless = Phrase("Too little of {file} can be read to rescue it. Restore a backup.", file=source.name)
            raise Corrupt(hopeless) from error
        database.remove(draft)
        database.create(draft)
        return _go_on_from(draft, None, present), Rescued(present.header.head, 0, present_lost=False)

    if present:
        has_it = present.header.head < lost.length and present.header.head not in lost.entries
        header = present.header if has_it else _go_on_from(draft, header.head, present)
    elif lost.header:
        header = replace(header, name=next((found.name for found in map(header_of, backups) if found), source.stem))
    return header, Rescued(len(lost.entries), lost.encounters, header.head in lost.entries)


def _go_on_from(draft: Path, parent: int | None, present: Present) -> Header:
    with closing(Journal(draft)) as journal, journal.transaction():
        number = journal.next_id()
        journal.append(replace(present.head, id=number, parent=parent, act=number, aside=False))
    return replace(present.header, head=number)
