"""The data folder: every campaign, the deleted ones, their backups, and the GM's token."""

import logging
import os
import re
import secrets
import threading
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from hashlib import blake2b
from itertools import count
from pathlib import Path
from weakref import WeakValueDictionary

from msgspec.structs import replace
from platformdirs import user_data_path

from hitcells.engine.model.board import Board
from hitcells.engine.model.homebrew import Homebrew
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.runner import new_state
from hitcells.ports import SeededPort
from hitcells.scenario import ScenarioStep, ScriptedPort
from hitcells.table import history
from hitcells.table.campaign import Campaign
from hitcells.table.previews import Backup, Summary, backup_of, summary_of
from hitcells.table.problems import Conflict, Corrupt, NotFound, damaged_campaign
from hitcells.table.storage import database, folder
from hitcells.table.storage.backups import Backups, Occasion
from hitcells.table.storage.copying import Inspector, copy_verified, header_of, restores, write_header
from hitcells.table.storage.database import SUFFIX, explained
from hitcells.table.storage.journal import Journal
from hitcells.table.storage.library import Library
from hitcells.table.storage.records import Entry, Header
from hitcells.table.storage.rescue import Present, Rescued, rescue
from hitcells.text.language import Language, Phrase, Problem

BACKUP_SECONDS = 600
OPEN_FILES = 60  # Each takes three descriptors, and macOS allows a process 256.

_ID_BYTES = 6
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
_log = logging.getLogger(__name__)


def default_folder() -> Path:
    return user_data_path("hitcells", appauthor=False)


def _given_token() -> str:
    return os.environ.get("HITCELLS_GM_TOKEN", "").strip()


class Store:
    """Listing, creating, exporting and importing are safe beside a running server. Anything else needs `claimed`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.library = Library(folder / "library")
        self._inspector = Inspector()
        self._lock = threading.Lock()  # Of the two below. No file is touched under it, so no table waits for another.
        self._open: dict[str, Campaign] = {}  # The one that was used last comes last.
        self._file_locks: WeakValueDictionary[str, threading.RLock] = WeakValueDictionary()

    @contextmanager
    def claimed(self) -> Iterator["Store"]:
        with folder.claimed(self.folder):
            try:
                yield self
            finally:
                for campaign in self.loaded():
                    campaign.release_file()
                self.back_up(older_than=0)

    def gm_token(self) -> tuple[str, bool]:
        """Give it, and whether it takes the place of a damaged one."""
        return (given, False) if (given := _given_token()) else folder.kept_token(self.folder)

    def replace_gm_token(self) -> str:
        if _given_token():
            raise Conflict(
                "token_given", Phrase("The token is set by HITCELLS_GM_TOKEN. Change it there, and restart.")
            )
        return folder.new_token(self.folder)

    def get(self, name: str) -> Campaign:
        with self._lock:
            campaign = self._open.get(name)
        campaign = campaign or self._load(name)
        with self._lock:
            if name in self._open:
                self._open[name] = self._open.pop(name)
            idle = list(self._open.values())[-OPEN_FILES - 1 : -OPEN_FILES]
        for each in idle:
            each.release_file()
        return campaign

    def at_hand(self, name: str) -> Campaign | None:
        """As `get`, where that has no file to open or to close."""
        return self._open.get(name) if len(self._open) <= OPEN_FILES else None

    def loaded(self) -> list[Campaign]:
        with self._lock:
            return list(self._open.values())

    def summaries(self, language: Language, *, deleted: bool = False) -> list[Summary]:
        """Newest first, each with its problem if it has one."""
        found = []
        for path in (self.folder / ("deleted" if deleted else "campaigns")).glob(f"*{SUFFIX}"):
            with self._files_of(path.stem):
                if _ID.fullmatch(path.stem) and path.exists():
                    problem = self._inspector.problem_of(path) if deleted else self.inspect(path.stem)
                    found.append(summary_of(path, problem, language))
        return sorted(found, key=lambda summary: -summary.changed)

    def inspect(self, name: str) -> Problem | None:
        """Look for damage, and warn the campaign's GM of any."""
        with self._files_of(name):
            campaign = self._open.get(name)
            if campaign and isinstance(campaign.trouble, Corrupt):
                return campaign.trouble
            problem = self._inspector.problem_of(self._path(name))
            return self._found_damaged(name) if isinstance(problem, Corrupt) else problem

    def __contains__(self, name: str) -> bool:
        return self._path(name).is_file()

    def id_for(self, origin: bytes) -> str:
        """Give the same id for the same `origin`, until the campaign that has it is deleted."""
        ids = (blake2b(b"%d %b" % (n, origin), digest_size=_ID_BYTES).hexdigest() for n in count())
        return next(name for name in ids if not self._path(name, "deleted").exists())

    def create(
        self,
        title: str,
        rules: RuleSet,
        sheets: Mapping[str, Sheet],
        steps: Iterable[ScenarioStep] = (),
        name: str = "",
        board: Board | None = None,
        homebrew: Mapping[str, Homebrew] | None = None,
    ) -> str:
        """`steps` set the scene. They are played as `hitcells run` would, and each can be undone."""
        head = Entry(id=0, act=0, state=new_state(rules, sheets, board, homebrew))
        path = self._path(name) if name else self._new_path()
        with explained(path), database.draft_of(path) as draft:
            database.create(draft)
            with closing(Journal(draft)) as journal, journal.transaction():
                journal.append(head)
                for step in steps:
                    with suppress(Refused):
                        head = history.play(journal, head, [step.command], ScriptedPort(step, SeededPort()))
                journal.write_header(Header(title, time.time(), head.id))
        return path.stem

    def delete(self, name: str) -> None:
        with self._files_of(name), explained(path := self._existing(name)):
            self._unload(name)
            shelved = self._path(name, "deleted")
            if shelved.exists():  # It was deleted before, and came back from a backup.
                database.move(shelved, self.backups(name).place("deleted"))
            database.move(path, shelved)

    def undelete(self, name: str) -> None:
        with self._files_of(name), explained(path := self._existing(name, "deleted")):
            if self._path(name).exists():
                raise Conflict("id_taken", Phrase("A campaign with the id {name} is here already.", name=name))
            database.move(path, self._path(name))

    def export(self, name: str, target: Path) -> None:
        """Write the campaign with all its history, and without its seats: their tokens are keys to this table."""
        with self._files_of(name), explained(target), database.draft_of(target) as draft:
            with self._minding_damage(name):
                header = copy_verified(self._existing(name), draft)
            with closing(Journal(draft)) as journal:
                journal.write_header(replace(header, seats=()))
                journal.connection.execute("VACUUM")
                journal.connection.execute("PRAGMA journal_mode = DELETE")

    def import_(self, source: Path) -> str:
        """Take in an export or a backup as a new campaign."""
        path = self._new_path()
        with explained(path), folder.incoming(self.folder) as place:
            with explained(source):
                header = copy_verified(source, place / path.name)
            write_header(place / path.name, replace(header, seats=()))
            database.move(place / path.name, path)
        return path.stem

    def backups(self, name: str) -> Backups:
        if not _ID.fullmatch(name):
            raise _no_campaign(name)
        return Backups(self.folder / "backups" / name)

    def previews(self, name: str, language: Language) -> list[Backup]:
        """The campaign's backups, newest first, with what each holds."""
        with self._files_of(name):
            return [
                backup_of(copy, self._inspector.problem_of(copy.path), language) for copy in self.backups(name).all()
            ]

    def back_up(self, older_than: float = BACKUP_SECONDS) -> None:
        for campaign in self.loaded():
            self.back_up_campaign(campaign, older_than)
        self.back_up_library(older_than)

    def back_up_campaign(self, campaign: Campaign, older_than: float = BACKUP_SECONDS) -> None:
        """Copy it if it has changed since its last backup, unless that one is recent. Its GM hears of a failure."""
        name, before = campaign.path.stem, campaign.trouble
        backups = self.backups(name)
        try:
            with self._files_of(name), self._minding_damage(name):
                if self._open.get(name) is campaign and backups.is_due(campaign.header.changed, older_than):
                    backups.make(campaign.path, restores)
                    campaign.warn(None)
        except Corrupt:
            pass  # The campaign is warned already.
        except Problem:
            why = Phrase("No backup can be made: the disk is full, or {folder} is read-only.", folder=backups.folder)
            campaign.warn(Problem(why))
        if campaign.trouble not in (None, before):
            _log.warning("%s: %s", campaign.path.name, campaign.trouble)

    def back_up_library(self, older_than: float = BACKUP_SECONDS) -> None:
        try:
            self.library.back_up(older_than)
        except Problem as problem:
            _log.warning("No backup of the library was made: %s", problem)

    def restore(self, name: str, backup: str) -> None:
        """Go back to a backup. What it replaces becomes a backup itself, and pushes out no other."""
        with self._files_of(name):
            source = self.backups(name).find(backup)
            with explained(source), database.draft_of(self._path(name)) as draft:
                header = copy_verified(source, draft)
                self._make_way(name, draft, header, "before-restore", self._unload(name))

    def rescue(self, name: str, backup: str | None = None) -> Rescued:
        """Make the campaign anew of all that can be read in its file, or in one of its backups."""
        with self._files_of(name):
            source = self.backups(name).find(backup) if backup else self._existing(name)
            if not isinstance(problem := self._inspector.problem_of(source), Corrupt | None):
                raise problem
            copies = [copy.path for copy in self.backups(name).all()]
            with explained(source), database.draft_of(self._path(name)) as draft:
                playing = self._unload(name)
                present = Present(playing.header, playing.head) if playing and not backup else None
                header, rescued = rescue(source, copies, draft, present)
                self._make_way(name, draft, replace(header, changed=time.time()), "before-rescue", playing)
        return rescued

    def _make_way(self, name: str, draft: Path, header: Header, occasion: Occasion, playing: Campaign | None) -> None:
        """Set the campaign aside for `draft`. Its seats stay as they are, so that a revoked one does not come back."""
        path = self._path(name)
        present = playing.header if playing else header_of(path if path.exists() else self._path(name, "deleted"))
        if path.exists():
            self.backups(name).set_aside(path, occasion)
        if present is None:  # There is no telling which seats have been revoked since.
            write_header(draft, replace(header, seats=()))
            return
        seats = tuple(replace(seat, revision=seat.revision + 1, seen="") for seat in present.seats)
        header = replace(header, asked=dict(Counter(header.asked) | Counter(present.asked)))
        last_id = max(header.last_id, present.last_id)
        write_header(draft, replace(header, revision=present.revision + 1, seats=seats, last_id=last_id))

    @contextmanager
    def _minding_damage(self, name: str) -> Iterator[None]:
        try:
            with explained(self._path(name)):
                yield
        except Corrupt as error:
            raise self._found_damaged(name) from error

    def _found_damaged(self, name: str) -> Problem:
        problem = damaged_campaign()
        if campaign := self._open.get(name):
            campaign.warn(problem)
        return problem

    def _files_of(self, name: str) -> AbstractContextManager[object]:
        """Held to read a campaign's files as a whole, or to move one. Play needs it only to open the campaign."""
        with self._lock:
            return self._file_locks.setdefault(name, threading.RLock())

    def _load(self, name: str) -> Campaign:
        with self._files_of(name):
            if campaign := self._open.get(name):
                return campaign
            with explained(path := self._existing(name)):
                if database.is_outdated(path):
                    database.scan(path)  # Or every attempt to open a damaged one would leave another copy.
                    self.backups(name).set_aside(path, "before-upgrade")
                    database.upgrade(path)
            campaign = Campaign(path)
            with self._lock:
                self._open[name] = campaign
            return campaign

    def _unload(self, name: str) -> Campaign | None:
        with self._lock:
            campaign = self._open.pop(name, None)
        if campaign:
            campaign.close()
        return campaign

    def _path(self, name: str, shelf: str = "campaigns") -> Path:
        return self.folder / shelf / f"{name}{SUFFIX}"

    def _new_path(self) -> Path:
        return self._path(secrets.token_hex(_ID_BYTES))

    def _existing(self, name: str, shelf: str = "campaigns") -> Path:
        """Windows and macOS would find it by an id in other letters too, and it would then be open twice over."""
        path = self._path(name, shelf)
        is_found = _ID.fullmatch(name) and path.is_file()
        if not is_found or all(each.name != path.name for each in path.parent.iterdir()):
            raise _no_campaign(name)
        return path


def _no_campaign(name: str) -> NotFound:
    return NotFound(Phrase("There is no campaign with the id {name}.", name=name))
