"""A whole file made of what can still be read in a damaged one.

It goes by checksums and plain JSON, and decodes no model, so it also mends a file that is too damaged to be upgraded.
"""

import sqlite3
import zlib
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, closing, suppress
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import json

from hitcells.table.storage import database
from hitcells.table.storage.database import Damaged
from hitcells.table.storage.journal import BOARD, HOMEBREW, OWN_SHAPE

_Row = tuple[Any, ...]  # Its last column is the packed record.
_Rosters = dict[int, set[str]]  # The creatures of each roster that has all its sheets.

_LEAST_ROW_BYTES = 16
_OF_THE_COMMAND = ("commands", "events", "aside", "carried_back")


class Losses(NamedTuple):
    length: int  # Of the journal, in entries.
    entries: set[int]  # Each has a stand-in: the state before it, with no command and no events.
    encounters: int
    header: bool  # Its stand-in has no name and no seats, and the last entry is its head.


class _File:
    """Rows are read one by one, since a broken page ends a query that passes it."""

    def __init__(self, path: Path) -> None:
        self._most_rows = path.stat().st_size // _LEAST_ROW_BYTES
        self.connection = database.connect_to_read(path)
        self.connection.execute("PRAGMA writable_schema = ON")  # With it SQLite reads a file whose end is cut off.

    def close(self) -> None:
        self.connection.close()

    def rows(self, query: str, *values: object) -> list[_Row]:
        found = []
        with suppress(sqlite3.DatabaseError):
            for row in self.connection.execute(query, values):
                found.append(row)
        return found

    def record(self, table: str, number: int) -> _Row | None:
        for row in self.rows(f"SELECT * FROM {table} WHERE id = ?", number):
            with suppress(Damaged, zlib.error):
                database.inflate(row[-1])
                return row
        return None

    def count(self, table: str, at_least: int = 0) -> int:
        """How many ids to try. A wild one is damage itself."""
        ids = [row[0] for row in self.rows(f"SELECT id FROM {table}") + self.rows(f"SELECT max(id) FROM {table}")]
        return 1 + max([at_least, *(n for n in ids if isinstance(n, int) and n < at_least + self._most_rows)])


def salvage(source: Path, backups: Iterable[Path], target: Path) -> Losses:
    """A record never changes, so one that cannot be read is taken from a backup if any has it."""
    with ExitStack() as files:
        damaged = files.enter_context(closing(_File(source)))
        copies = [files.enter_context(closing(_File(path))) for path in backups]
        (version,) = damaged.connection.execute("PRAGMA user_version").fetchone()
        schema = [sql for (sql,) in damaged.rows("SELECT sql FROM sqlite_master WHERE sql LIKE 'CREATE TABLE %'")]
        database.create(target, version, database.SCHEMA if version == database.current_version() else schema)
        with closing(database.connect(target)) as whole, database.transaction(whole):
            return _fill(whole, damaged, copies)


def _fill(whole: sqlite3.Connection, damaged: _File, copies: Sequence[_File]) -> Losses:
    found = damaged.record("header", 0)
    header: dict[str, Any] = _opened(found) if found else {"name": "", "changed": 0}
    count = damaged.count("entries", header.get("head", 0))
    rosters = _copy_blobs(whole, damaged, copies)
    lost = _copy_entries(whole, _read_entries(damaged, copies, count, rosters))

    encounters = 0
    for (number,) in damaged.rows("SELECT id FROM encounters"):
        if row := damaged.record("encounters", number):
            _insert(whole, "encounters", row)
            header["last_id"] = max(header.get("last_id", 0), abs(number))
        else:
            encounters += 1
    _insert(whole, "header", (0, _packed({"head": count - 1} | header)))
    for table, query in (("redo", f"WHERE entry BETWEEN 0 AND {count - 1}"), ("requests", "")):
        for row in damaged.rows(f"SELECT * FROM {table} {query}"):
            _insert(whole, table, row)
    return Losses(count, lost, encounters, header=found is None)


def _copy_blobs(whole: sqlite3.Connection, damaged: _File, copies: Sequence[_File]) -> _Rosters:
    blobs: dict[int, dict[str, Any]] = {}
    for number in range(damaged.count("blobs")):
        spares = filter(None, (copy.record("blobs", number) for copy in copies))
        row = damaged.record("blobs", number) or next((row for row in spares if _is_named(damaged, row)), None)
        if row:
            _insert(whole, "blobs", row)
            blobs[number] = _opened(row)
    rosters = {n: blob for n, blob in blobs.items() if all(isinstance(s, int) and s in blobs for s in blob.values())}
    return {number: set(roster) - {BOARD} for number, roster in rosters.items()}


def _is_named(damaged: _File, blob: _Row) -> bool:
    """Its digest stands twice in the file: in its row, and in the index."""
    number, digest, _ = blob
    in_row = damaged.rows("SELECT digest FROM blobs WHERE id = ?", number)
    return (digest,) in in_row or (number,) in damaged.rows("SELECT id FROM blobs WHERE digest = ?", digest)


def _roster_of(state: dict[str, Any]) -> set[str]:
    creatures = state.get("creatures", {})
    shapes = (OWN_SHAPE + name for name, creature in creatures.items() if "shape" in creature)
    return {*creatures, *shapes, *(HOMEBREW + key for key in state.get("homebrew", ()))}


def _read_entries(damaged: _File, copies: Sequence[_File], count: int, rosters: _Rosters) -> list[_Row | None]:
    """A backup may be of another line of play, from before a restore. Its entry counts if what follows agrees."""

    def entry_in(file: _File, number: int) -> _Row | None:
        row = file.record("entries", number)
        entry = _opened(row) if row else {}
        fits = row and entry.get("id") == number and _roster_of(entry["state"]) == rosters.get(row[1])
        return row if fits else None

    entries: list[_Row | None] = []
    table, follower = "header", damaged.record("header", 0)
    for number in reversed(range(count)):
        agreeing = (copy for copy in copies if follower and copy.record(table, follower[0]) == follower)
        entries.append(next(filter(None, (entry_in(file, number) for file in chain([damaged], agreeing))), None))
        if entries[-1]:
            table, follower = "entries", entries[-1]
    return entries[::-1]


def _copy_entries(whole: sqlite3.Connection, entries: Sequence[_Row | None]) -> set[int]:
    """Stand-ins keep every id in its place, so that acts, undo and redo still point where they did."""
    nearest = next(filter(None, entries), None)
    if nearest is None:
        raise Damaged
    for number, row in enumerate(entries):
        nearest = row or nearest
        _insert(whole, "entries", row or _stand_in(number, nearest))
    return {number for number, row in enumerate(entries) if row is None}


def _stand_in(number: int, nearest: _Row) -> _Row:
    """It has the state of the entry before it, and is undone with that one's act. The first ones copy a later state."""
    entry = {key: value for key, value in _opened(nearest).items() if key not in _OF_THE_COMMAND}
    place = {"parent": nearest[0]} if nearest[0] < number else {"parent": 0 if number else None, "act": 0}
    return number, nearest[1], _packed(entry | place | {"id": number})


def _insert(whole: sqlite3.Connection, table: str, row: _Row) -> None:
    whole.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _opened(row: _Row) -> dict[str, Any]:
    return json.decode(database.inflate(row[-1]), type=dict[str, Any])


def _packed(record: dict[str, Any]) -> bytes:
    return zlib.compress(json.encode(record))
