"""The GM's own creatures, which every campaign shares."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from hitcells.engine.model import codec
from hitcells.engine.model.sheet import Sheet
from hitcells.table.problems import NotFound, Unreadable
from hitcells.table.storage import database
from hitcells.table.storage.backups import Backups
from hitcells.text.language import Phrase
from hitcells.text.search import fold

APPLICATION_ID = int.from_bytes(b"HitL")
VERSION = 2  # An older file is brought up to date as it is read, and rewritten with its first change.

_SCHEMA = "CREATE TABLE creatures (id INTEGER PRIMARY KEY, deleted REAL, sheet BLOB NOT NULL)"
_decode = msgspec.json.Decoder(Sheet, dec_hook=codec.dec_hook).decode
_encode = msgspec.json.Encoder(enc_hook=codec.enc_hook).encode


class Shelved(Struct, frozen=True):
    id: int
    sheet: Sheet | None  # None if it is damaged.
    deleted: float | None = None  # Unix time.


class Library:
    """Nothing is ever erased: what is deleted or replaced can be brought back. Safe for any number of threads."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / f"creatures{database.SUFFIX}"
        self.backups = Backups(folder / "backups")
        self._lock = threading.RLock()
        self._read: dict[int, Shelved] | None = None

    def all(self) -> list[Shelved]:
        return list(self._shelves().values())

    def sheet(self, number: int) -> Sheet:
        if (sheet := self._find(number).sheet) is None:
            raise Unreadable(Phrase("Creature {n} of the library is damaged.", n=number))
        return sheet

    def add(self, sheets: Sequence[Sheet]) -> list[int]:
        """Keep all of them or none. Each takes the place of any that had its name."""
        names = set(map(_names, sheets))
        with self._changing() as connection:
            namesakes = {
                _encode(old.sheet): old.id
                for old in self.all()
                if old.sheet and old.deleted is None and _names(old.sheet) in names
            }
            numbers = [namesakes.get(_encode(sheet)) or _insert(connection, sheet) for sheet in sheets]
            for replaced in set(namesakes.values()) - set(numbers):
                _set_deleted(connection, replaced, time.time())
            return numbers

    def replace(self, number: int, sheet: Sheet) -> None:
        with self._changing() as connection:
            if (old := self.sheet(number)) != sheet:
                _set_deleted(connection, _insert(connection, old), time.time())
            connection.execute("UPDATE creatures SET sheet = ? WHERE id = ?", (_encode(sheet), number))

    def amend(self, number: int, changed: Callable[[Sheet], Sheet]) -> None:
        with self._lock:
            self.replace(number, changed(self.sheet(number)))

    def set_deleted(self, number: int, deleted: bool) -> None:
        with self._changing() as connection:
            _set_deleted(connection, self._find(number).id, time.time() if deleted else None)

    def back_up(self, older_than: float) -> None:
        """Copy it if it has changed since its last backup, unless that one is recent."""
        with self._lock, database.explained(self.path):
            if self.path.exists() and self.backups.is_due(self.path.stat().st_mtime, older_than):
                self.backups.make(self.path, lambda copy: all(each.sheet for each in self._load(copy)))

    def _find(self, number: int) -> Shelved:
        if (found := self._shelves().get(number)) is None:
            raise NotFound(Phrase("The library has no creature {n}.", n=number))
        return found

    def _shelves(self) -> dict[int, Shelved]:
        with self._lock, database.explained(self.path):
            if self._read is None:
                self._read = {row.id: row for row in self._load(self.path)} if self.path.exists() else {}
            return self._read

    def _load(self, path: Path) -> list[Shelved]:
        try:
            return list(self._rows(path))
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise self._damaged() from error
            raise

    def _rows(self, path: Path) -> Iterator[Shelved]:
        with closing(sqlite3.connect(path)) as connection:
            (application,) = connection.execute("PRAGMA application_id").fetchone()
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if application != APPLICATION_ID:
                raise self._damaged()
            if version > VERSION:
                raise Unreadable(Phrase("The library was saved by a newer hitcells, and is left as it is."))
            for number, deleted, data in connection.execute("SELECT id, deleted, sheet FROM creatures"):
                sheet = None
                with suppress(msgspec.DecodeError, UnicodeError, TypeError):
                    sheet = _decode(data)
                yield Shelved(number, _up_to_date(sheet) if sheet and version < VERSION else sheet, deleted)

    @contextmanager
    def _changing(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            self._shelves()
            with database.explained(self.path):
                if not self.path.exists():
                    self._create()
                with closing(database.connect(self.path)) as connection:
                    is_old = connection.execute("PRAGMA user_version").fetchone()[0] < VERSION
                    if is_old:
                        self.backups.set_aside(self.path, "before-upgrade")
                    with database.transaction(connection):
                        if is_old:
                            self._upgrade(connection)
                        yield connection
            self._read = None

    def _upgrade(self, connection: sqlite3.Connection) -> None:
        sheets = [(_encode(each.sheet), each.id) for each in self.all() if each.sheet]
        connection.executemany("UPDATE creatures SET sheet = ? WHERE id = ?", sheets)
        connection.execute(f"PRAGMA user_version = {VERSION}")

    def _create(self) -> None:
        with database.draft_of(self.path) as draft, closing(sqlite3.connect(draft)) as connection:
            connection.executescript(
                f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION}; {_SCHEMA}"
            )

    def _damaged(self) -> Unreadable:
        return Unreadable(
            Phrase(
                "The library is damaged. Stop the server, and copy a file of {backups} over {file}.",
                backups=self.backups.folder,
                file=self.path,
            )
        )


def _up_to_date(sheet: Sheet) -> Sheet:
    from hitcells.table.storage.version_two import up_to_date  # It loads the books, and is seldom needed.

    return up_to_date(sheet)


def _names(sheet: Sheet) -> tuple[str, str]:
    return fold(sheet.name), fold(sheet.name_ru)


def _insert(connection: sqlite3.Connection, sheet: Sheet) -> int:
    number: int = connection.execute("INSERT INTO creatures (sheet) VALUES (?)", (_encode(sheet),)).lastrowid or 0
    return number


def _set_deleted(connection: sqlite3.Connection, number: int, when: float | None) -> None:
    connection.execute("UPDATE creatures SET deleted = ? WHERE id = ?", (when, number))
