"""The file format: its schema, its versions, and its failures in plain words."""

import errno
import os
import sqlite3
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

import msgspec

from hitcells.table.problems import CannotSave, Corrupt, Unreadable
from hitcells.text.language import Phrase, Problem

SUFFIX = ".hitcells"
DRAFTS = ".*.????????.draft*"  # As `draft_of` names them.
APPLICATION_ID = int.from_bytes(b"HitC")
MAX_RECORD_BYTES = 64 << 20


def _to_version_two(connection: sqlite3.Connection) -> None:
    from hitcells.table.storage.version_two import upgrade_campaign  # It loads the books, and is seldom needed.

    upgrade_campaign(connection)


# UPGRADES[0] takes a file from version 1 to version 2, and so on. To change anything that is stored, the engine's
# model included, append a step here and keep a file of the new version in tests/table/saves.
UPGRADES: list[Callable[[sqlite3.Connection], None]] = [_to_version_two]

SCHEMA = (
    "CREATE TABLE header (id INTEGER PRIMARY KEY CHECK (id = 0), data BLOB NOT NULL)",
    "CREATE TABLE blobs (id INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, data BLOB NOT NULL)",
    "CREATE TABLE entries (id INTEGER PRIMARY KEY, roster INTEGER NOT NULL, data BLOB NOT NULL)",
    "CREATE TABLE redo (id INTEGER PRIMARY KEY, entry INTEGER NOT NULL)",
    "CREATE TABLE requests (digest BLOB PRIMARY KEY) WITHOUT ROWID",
    "CREATE TABLE encounters (id INTEGER PRIMARY KEY, data BLOB NOT NULL)",
)

_CANNOT_WRITE = {
    sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_FULL, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL,
}  # fmt: skip


class Damaged(Exception):
    """The file opens, but what it holds makes no sense."""


def current_version() -> int:
    return len(UPGRADES) + 1


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn what the disk, SQLite or a decoder raises into a `Problem` that names the file."""
    try:
        yield
    except OSError as error:
        raise _cannot_save(path, full=error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)) from error
    except (sqlite3.Error, msgspec.DecodeError, zlib.error, UnicodeError, Damaged) as error:
        code = getattr(error, "sqlite_errorcode", 0)
        if code & 0xFF in _CANNOT_WRITE and code != sqlite3.SQLITE_IOERR_READ:  # The last is a bad sector.
            raise _cannot_save(path, full=code == sqlite3.SQLITE_FULL) from error
        raise Corrupt(Phrase("{file} is damaged, or is not a campaign.", file=path.name)) from error


def _cannot_save(path: Path, *, full: bool) -> Problem:
    if full:
        return CannotSave(Phrase("The disk is full, so nothing was changed. Free some space and try again."))
    return CannotSave(
        Phrase("Cannot write to {file}: it is read-only, or the disk is full. Nothing was changed.", file=path.name)
    )


def connect(path: Path) -> sqlite3.Connection:
    """Open an existing file so that a commit is on the disk when it returns."""
    connection = _open(path, "rw")
    try:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def connect_to_read(path: Path) -> sqlite3.Connection:
    """A connection of the mode `ro` could not clear the write-ahead log's files away behind it."""
    connection = _open(path, "rw")
    connection.execute("PRAGMA query_only = ON")
    return connection


def create(path: Path, version: int | None = None, schema: Iterable[str] = SCHEMA) -> None:
    with closing(_open(path, "rwc")) as connection, transaction(connection):
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {version or current_version()}")
        for statement in schema:
            connection.execute(statement)


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE")
    try:
        yield
        connection.execute("COMMIT")
    finally:
        if connection.in_transaction:
            connection.execute("ROLLBACK")


def is_outdated(path: Path) -> bool:
    """Look at the file's version without changing it, and refuse one that this program cannot read."""
    with closing(_open(path, "ro")) as connection:
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if application != APPLICATION_ID or version < 1:
        raise Damaged
    if version > current_version():
        raise Unreadable(
            Phrase("{file} was saved by a newer hitcells, and is left as it is. Update to open it.", file=path.name)
        )
    return version < current_version()


def upgrade(path: Path) -> None:
    """Bring the file to the current version, wholly or not at all."""
    with closing(connect(path)) as connection, transaction(connection):
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        for step in UPGRADES[version - 1 :]:
            step(connection)
        connection.execute(f"PRAGMA user_version = {current_version()}")


def check_structure(connection: sqlite3.Connection) -> None:
    """Refuse a file from elsewhere that has broken pages, or anything but our own tables."""
    schema = {sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")}
    if schema != set(SCHEMA):
        raise Damaged
    check_pages(connection)


def check_pages(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise Damaged


def inflate(packed: object) -> bytes:
    """Give a record's JSON. zlib's checksum shows whether it is as it was written."""
    if not isinstance(packed, bytes):
        raise Damaged
    stream = zlib.decompressobj()
    data = stream.decompress(packed, MAX_RECORD_BYTES)
    if not stream.eof:
        raise Damaged
    return data


def scan(path: Path) -> None:
    """Look for damage by pages and checksums. It decodes nothing, so it is quick, and suits a file of any version."""
    with closing(connect_to_read(path)) as connection:
        connection.execute("BEGIN")  # All is read as of one moment, while play goes on.
        check_pages(connection)
        for table in ("header", "blobs", "entries", "encounters"):
            for (packed,) in connection.execute(f"SELECT data FROM {table}"):
                inflate(packed)
        whole = "SELECT count(*) = max(id) + 1 AND min(roster IN (SELECT id FROM blobs)) FROM entries"
        if connection.execute(whole).fetchone() != (1,):
            raise Damaged


def copy(source: Path, target: Path) -> None:
    """Copy a consistent state of a file that may be in use."""
    with closing(_open(source, "ro")) as reading, closing(_open(target, "rwc")) as writing:
        reading.backup(writing)
        writing.execute("PRAGMA journal_mode = DELETE")


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """Give a place to make a file, which then appears at `path` whole, or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.draft")
    try:
        yield draft
        _sync(draft, os.O_RDWR)
        move(draft, path)
    finally:
        remove(draft)


def remove(path: Path) -> None:
    for part in parts(path):
        part.unlink(missing_ok=True)


def move(source: Path, target: Path) -> None:
    """Move a closed file, with any write-ahead log that a crash has left beside it."""
    target.parent.mkdir(parents=True, exist_ok=True)
    for old, new in reversed(list(zip(parts(source), parts(target), strict=True))):
        if old.exists():
            old.replace(new)
        else:
            new.unlink(missing_ok=True)
    if os.name == "posix":  # The new name is on the disk only once its folder is.
        _sync(target.parent, os.O_RDONLY)


def parts(path: Path) -> list[Path]:
    return [path.with_name(path.name + ending) for ending in ("", "-wal", "-shm", "-journal")]


def uri_of(path: PurePath) -> str:
    """SQLite refuses a URI that names a host, so that of a Windows share stays in the path: `file:////nas/games`."""
    return "file:///" + quote(os.fsencode(path.as_posix().removeprefix("/")), safe="/:")


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            with suppress(OSError):  # A network share may not know it.
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


def _open(path: Path, mode: str) -> sqlite3.Connection:
    uri = f"{uri_of(path.absolute())}?mode={mode}"
    connection = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA trusted_schema = OFF")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS a plain fsync stops at the drive's cache.
    return connection
