"""The GM's own creatures and features, which every campaign shares."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from hitcells.engine.model import codec
from hitcells.engine.model.homebrew import Homebrew
from hitcells.engine.model.sheet import Sheet
from hitcells.table.problems import NotFound, Unreadable
from hitcells.table.storage import database
from hitcells.table.storage.backups import Backups
from hitcells.text.language import Phrase
from hitcells.text.search import fold

APPLICATION_ID = int.from_bytes(b"HitL")
VERSION = 2  # An older file is brought up to date as it is read, and rewritten with its first change.

_SCHEMA = "CREATE TABLE creatures (id INTEGER PRIMARY KEY, deleted REAL, sheet BLOB NOT NULL)"
_FEATURES = "CREATE TABLE features (id INTEGER PRIMARY KEY, deleted REAL, key TEXT NOT NULL, feature BLOB NOT NULL)"
_decode_feature = msgspec.json.Decoder(Homebrew, dec_hook=codec.dec_hook).decode
_decode = msgspec.json.Decoder(Sheet, dec_hook=codec.dec_hook).decode
_encode = msgspec.json.Encoder(enc_hook=codec.enc_hook).encode


class Shelved(Struct, frozen=True):
    id: int
    sheet: Sheet | None  # None if it is damaged.
    deleted: float | None = None  # Unix time.


class KeptFeature(Struct, frozen=True):
    id: int
    key: str  # Its id in files and on sheets. Of those that are not deleted, one has it.
    feature: Homebrew | None  # None if it is damaged.
    deleted: float | None = None


class _Contents(Struct):
    creatures: dict[int, Shelved] = {}
    features: dict[int, KeptFeature] = {}

    @property
    def is_whole(self) -> bool:
        return all(each.sheet for each in self.creatures.values()) and all(
            each.feature for each in self.features.values()
        )


class Library:
    """Nothing is ever erased: what is deleted or replaced can be brought back. Safe for any number of threads."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / f"creatures{database.SUFFIX}"
        self.backups = Backups(folder / "backups")
        self._lock = threading.RLock()
        self._read: _Contents | None = None

    def all(self) -> list[Shelved]:
        return list(self._shelves().creatures.values())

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

    def features(self) -> list[KeptFeature]:
        return list(self._shelves().features.values())

    def keep_features(self, features: Mapping[str, Homebrew]) -> dict[str, Homebrew]:
        """Keep all of them or none, and return those that have given way to them."""
        with self._changing() as connection:
            before = {each.key: each.feature for each in self.features() if each.deleted is None}
            fresh = {key: feature for key, feature in features.items() if before.get(key) != feature}
            for key, feature in fresh.items():
                _make_way(connection, key)
                connection.execute("INSERT INTO features (key, feature) VALUES (?, ?)", (key, _encode(feature)))
            return {key: old for key in fresh if (old := before.get(key))}

    def set_feature_deleted(self, number: int, deleted: bool) -> None:
        with self._changing() as connection:
            if (found := self._shelves().features.get(number)) is None:
                raise NotFound(Phrase("The library has no feature “{name}”.", name=number))
            if not deleted:
                _make_way(connection, found.key)
            connection.execute(
                "UPDATE features SET deleted = ? WHERE id = ?", (time.time() if deleted else None, number)
            )

    def back_up(self, older_than: float) -> None:
        """Copy it if it has changed since its last backup, unless that one is recent."""
        with self._lock, database.explained(self.path):
            if self.path.exists() and self.backups.is_due(self.path.stat().st_mtime, older_than):
                self.backups.make(self.path, lambda copy: self._load(copy).is_whole)

    def _find(self, number: int) -> Shelved:
        if (found := self._shelves().creatures.get(number)) is None:
            raise NotFound(Phrase("The library has no creature {n}.", n=number))
        return found

    def _shelves(self) -> _Contents:
        with self._lock, database.explained(self.path):
            if self._read is None:
                self._read = self._load(self.path) if self.path.exists() else _Contents()
            return self._read

    def _load(self, path: Path) -> _Contents:
        try:
            return self._rows(path)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise self._damaged() from error
            raise

    def _rows(self, path: Path) -> _Contents:
        with closing(sqlite3.connect(path)) as connection:
            (application,) = connection.execute("PRAGMA application_id").fetchone()
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if application != APPLICATION_ID:
                raise self._damaged()
            if version > VERSION:
                raise Unreadable(Phrase("The library was saved by a newer hitcells, and is left as it is."))
            read = _Contents()
            for number, deleted, data in connection.execute("SELECT id, deleted, sheet FROM creatures"):
                sheet = None
                with suppress(msgspec.DecodeError, UnicodeError, TypeError):
                    sheet = _decode(data)
                sheet = _up_to_date(sheet) if sheet and version < VERSION else sheet
                read.creatures[number] = Shelved(number, sheet, deleted)
            query = "SELECT id, deleted, key, feature FROM features"
            for number, deleted, key, data in connection.execute(query) if version == VERSION else ():
                feature = None
                with suppress(msgspec.DecodeError, UnicodeError, TypeError):
                    feature = _decode_feature(data)
                read.features[number] = KeptFeature(number, key, feature, deleted)
            return read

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
        connection.execute(_FEATURES)
        connection.execute(f"PRAGMA user_version = {VERSION}")

    def _create(self) -> None:
        with database.draft_of(self.path) as draft, closing(sqlite3.connect(draft)) as connection:
            connection.executescript(
                f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION}; {_SCHEMA}; {_FEATURES}"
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


def _make_way(connection: sqlite3.Connection, key: str) -> None:
    connection.execute("UPDATE features SET deleted = ? WHERE key = ? AND deleted IS NULL", (time.time(), key))


def _set_deleted(connection: sqlite3.Connection, number: int, when: float | None) -> None:
    connection.execute("UPDATE creatures SET deleted = ? WHERE id = ?", (when, number))
