"""Copies of a campaign's file that are known to be whole, and the check of one that is left where it is."""

from contextlib import closing, suppress
from pathlib import Path

from hitcells.table.problems import Unreadable
from hitcells.table.storage import database
from hitcells.table.storage.journal import Journal
from hitcells.table.storage.records import Header
from hitcells.text.language import Problem


def copy_verified(source: Path, draft: Path) -> Header:
    database.is_outdated(source)  # What is no campaign, or a newer one, is refused before it is copied.
    database.copy(source, draft)
    return upgraded_and_verified(draft)


def upgraded_and_verified(draft: Path) -> Header:
    if database.is_outdated(draft):
        database.upgrade(draft)
    with closing(Journal(draft)) as journal:
        journal.verify()
        return journal.header()


def restores(copy: Path) -> bool:
    """Put a copy to the test that restoring it would, and raise if it fails."""
    with closing(Journal(copy, read_only=True)) as journal:
        journal.verify()
    return True


def header_of(path: Path) -> Header | None:
    with suppress(Problem), database.explained(path), closing(Journal(path, read_only=True)) as journal:
        return journal.header()
    return None


def write_header(path: Path, header: Header) -> None:
    with closing(Journal(path)) as journal:
        journal.write_header(header)


class Inspector:
    """Scans a file once for as long as it stays the same."""

    def __init__(self) -> None:
        self._found: dict[Path, tuple[object, Problem | None]] = {}

    def problem_of(self, path: Path) -> Problem | None:
        try:
            with database.explained(path):
                stat = path.stat()
                version = stat.st_ino, stat.st_mtime_ns, stat.st_size
                if path not in self._found or self._found[path][0] != version:
                    self._found[path] = version, _scan(path)
        except Problem as problem:  # The disk's own trouble may pass, so it is not remembered.
            return problem
        return self._found[path][1]


def _scan(path: Path) -> Unreadable | None:
    try:
        with database.explained(path):
            database.is_outdated(path)
            database.scan(path)
    except Unreadable as problem:
        return type(problem)(problem.phrase)  # Without the traceback, and all that it holds.
    return None
