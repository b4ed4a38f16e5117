"""What keeps the data folder in order: its lock, what its server notes there, and the drafts that a kill leaves."""

import os
import re
import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hitcells.table.problems import CannotSave, Conflict
from hitcells.table.storage import database
from hitcells.text.language import Phrase, Problem

SAFE_TOKEN_LENGTH = 16

_TOKEN = re.compile(rf"[^\x00-\x1f\ufffd]{{{SAFE_TOKEN_LENGTH},}}")
_PORT = "port"
_PHONES = "phones-let-in"
_DRAFTED_IN = ("", "campaigns/", "backups/*/", "library/", "library/backups/")


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Keep other processes out. SQLite's lock works on every system, and ends with the process."""
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        lock = sqlite3.connect(folder / "lock", timeout=0, isolation_level=None, check_same_thread=False)
    except (OSError, sqlite3.Error) as error:
        raise _unwritable(folder) from error
    with closing(lock):
        if not os.access(folder, os.W_OK):
            raise _unwritable(folder)
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise _unwritable(folder) from error
            message = Phrase("Another hitcells server is using {folder}. Stop it first.", folder=folder)
            raise Conflict("in_use", message) from error
        with suppress(OSError, sqlite3.Error):  # Untidiness must not keep the table from opening.
            _sweep(folder)
        yield


@contextmanager
def incoming(folder: Path) -> Iterator[Path]:
    """Give an import a folder to work in. It needs no claim, so it shares a lock that tells it from a killed one."""
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    _sweep_imports(folder)
    with closing(_imports_lock(folder, patience=60)) as lock:
        lock.execute("BEGIN")
        lock.execute("SELECT * FROM sqlite_master")
        with TemporaryDirectory(prefix="hitcells-import-", dir=folder) as place:
            yield Path(place)


def kept_token(folder: Path) -> tuple[str, bool]:
    """Give the GM's token, and whether it takes the place of one that was cut short or garbled."""
    path = folder / "gm-token"
    with database.explained(path):
        found = path.read_text(encoding="utf-8-sig", errors="replace").strip() if path.exists() else None
        if found and _TOKEN.fullmatch(found):
            return found, False
    return new_token(folder), found is not None


def weakness_of(token: str) -> Phrase | None:
    """What to tell the GM once others can reach the table. Only a token that was given can be so short."""
    if len(token) >= SAFE_TOKEN_LENGTH:
        return None
    return Phrase("HITCELLS_GM_TOKEN is easy to guess. Give it {n} characters or more.", n=SAFE_TOKEN_LENGTH)


def new_token(folder: Path) -> str:
    path, token = folder / "gm-token", secrets.token_urlsafe(24)
    with database.explained(path), database.draft_of(path) as draft:
        draft.touch(mode=0o600)
        draft.write_text(token, encoding="utf-8")
    return token


@contextmanager
def serving_at(folder: Path, port: int) -> Iterator[None]:
    """Tell a second start where the table is. On a full disk the table still opens, and only that is lost."""
    with suppress(OSError):
        (folder / _PORT).write_text(str(port), encoding="ascii")
    try:
        yield
    finally:
        with suppress(OSError):
            (folder / _PORT).unlink()


def port_served_at(folder: Path) -> int:
    return int((folder / _PORT).read_text(encoding="ascii"))


def keeps_phones_in(folder: Path) -> bool:
    return (folder / _PHONES).exists()


def keep_phones_in(folder: Path, wanted: bool) -> None:
    with suppress(OSError):  # This evening's game does not depend on it.
        if wanted:
            (folder / _PHONES).touch()
        else:
            (folder / _PHONES).unlink()


def _sweep(folder: Path) -> None:
    (folder / _PORT).unlink(missing_ok=True)
    for place in _DRAFTED_IN:
        for draft in folder.glob(place + database.DRAFTS):
            draft.unlink()
    _sweep_imports(folder)


def _sweep_imports(folder: Path) -> None:
    with closing(_imports_lock(folder, patience=0)) as lock, suppress(sqlite3.OperationalError):
        lock.execute("BEGIN EXCLUSIVE")  # It fails while any import is alive.
        for place in folder.glob("hitcells-import-*"):
            shutil.rmtree(place, ignore_errors=True)


def _imports_lock(folder: Path, patience: float) -> sqlite3.Connection:
    return sqlite3.connect(folder / "lock-imports", timeout=patience, isolation_level=None, check_same_thread=False)


def _unwritable(folder: Path) -> Problem:
    return CannotSave(Phrase("Cannot write to {folder}. Choose another with --data.", folder=folder))
