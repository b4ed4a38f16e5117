"""Dated copies of one campaign, or of the library."""

import shutil
import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from hitcells.table.problems import Corrupt, NotFound
from hitcells.table.storage import database
from hitcells.text.language import Phrase

KEPT_LATEST = 8
KEPT_DAYS = 12  # The last backup of each of so many days of play.

# Why a copy was made out of turn. Such a one is never thinned out, and takes no other's place.
Occasion = Literal["before-restore", "before-rescue", "before-upgrade", "deleted"]

_STAMP = "%Y-%m-%d_%H-%M-%S.%f"


class Copy(NamedTuple):
    path: Path
    made: float  # Unix time.
    occasion: Occasion | None

    @property
    def name(self) -> str:
        return self.path.stem


class Backups:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def all(self) -> list[Copy]:
        """Newest first."""
        found = []
        for path in self.folder.glob(f"*{database.SUFFIX}"):
            occasion = next((each for each in get_args(Occasion) if path.stem.startswith(f"{each}_")), None)
            try:
                made = datetime.strptime(path.stem.removeprefix(f"{occasion}_"), _STAMP).replace(tzinfo=UTC)
            except ValueError:
                continue  # A file that somebody has put or renamed here is theirs, and is never thinned out.
            found.append(Copy(path, made.timestamp(), occasion))
        return sorted(found, key=lambda copy: -copy.made)

    def find(self, name: str) -> Path:
        for copy in self.all():
            if copy.name == name:
                return copy.path
        raise NotFound(Phrase("There is no backup called {name}.", name=name))

    def place(self, occasion: Occasion | Literal["unreadable"] | None = None, now: datetime | None = None) -> Path:
        self.folder.mkdir(parents=True, exist_ok=True)
        stamp = (now or datetime.now(UTC)).strftime(_STAMP)
        return self.folder / (f"{occasion}_{stamp}{database.SUFFIX}" if occasion else f"{stamp}{database.SUFFIX}")

    def is_due(self, changed: float, older_than: float) -> bool:
        """Whether what was last `changed` then has no backup since, nor a recent one."""
        now = time.time()
        last = max((copy.made for copy in self.all() if copy.occasion is None and copy.made <= now), default=0)
        return last < changed and last <= now - older_than

    def make(self, source: Path, is_whole: Callable[[Path], bool], now: datetime | None = None) -> None:
        """Older copies give way only to a whole one. If `is_whole` raises, the new one is not kept at all."""
        path = self.place(now=now)
        with database.draft_of(path) as draft:
            database.copy(source, draft)
            whole = is_whole(draft)
        if whole:
            self._thin_out(spare=path)

    def set_aside(self, source: Path, occasion: Occasion) -> None:
        """Keep a copy, as plain bytes if SQLite cannot make one. The file stays, whatever happens meanwhile."""
        try:
            with database.explained(source), database.draft_of(self.place(occasion)) as draft:
                database.copy(source, draft)
        except Corrupt:
            for part, kept in zip(database.parts(source), database.parts(self.place("unreadable")), strict=True):
                if part.exists():
                    shutil.copy(part, kept)

    def _thin_out(self, spare: Path) -> None:
        """The clock may have gone back, so that the copy just made is not the latest."""
        regular = [copy for copy in self.all() if copy.occasion is None]
        last_of_day: dict[str, Copy] = {}
        for copy in regular:
            last_of_day.setdefault(copy.name.partition("_")[0], copy)
        for copy in set(regular[KEPT_LATEST:]) - set(list(last_of_day.values())[:KEPT_DAYS]):
            if copy.path != spare:
                copy.path.unlink(missing_ok=True)
