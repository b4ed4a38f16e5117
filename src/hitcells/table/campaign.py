"""One campaign in play. Every change is one transaction, and nobody hears of it until it is on the disk."""

import secrets
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

import msgspec
from msgspec.structs import replace

from hitcells.engine.model import codec
from hitcells.engine.model.board import Board, Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.state import State
from hitcells.table.problems import Conflict, Corrupt, NotFound, damaged_campaign
from hitcells.table.screens import Screen, Screens, screen_of, viewer_at
from hitcells.table.storage.database import explained
from hitcells.table.storage.journal import Journal
from hitcells.table.storage.records import DayStage, Encounter, Entry, Header, Picture, PlannedDay, Seat, Unawares
from hitcells.table.timing import Late
from hitcells.table.views import log
from hitcells.table.views.types import LogLine
from hitcells.text.language import Language, Phrase, Problem
from hitcells.text.refusals import explain_refusal

MAX_SEATS = 50
_REPLIES_KEPT = 20

Transaction = Callable[[Journal, Entry], Entry]  # From the present entry to the next one.


def _check_as_read(prepared: Encounter | PlannedDay, was: object, late: Phrase) -> None:
    """With `was`, its JSON as it was read, a change is refused if that has changed."""
    if was not in (None, msgspec.json.decode(msgspec.json.encode(prepared, enc_hook=codec.enc_hook))):
        raise Late(late)


@dataclass
class _Draft:
    header: Header
    head: Entry

    def new_id(self) -> int:
        self.header = replace(self.header, last_id=self.header.last_id + 1)
        return self.header.last_id

    def note_reply(self, digest: str) -> None:
        replies = [*self.header.replies.items(), (digest, self.header.revision + 1)]
        self.header = replace(self.header, replies=dict(replies[-_REPLIES_KEPT:]))

    def move_to(self, head: Entry) -> None:
        asked = dict(self.header.asked)
        for task in head.state.waiting:
            asked[task.question.creature] = max(task.number, asked.get(task.question.creature, 0))
        self.header, self.head = replace(self.header, asked=asked), head


class Campaign:
    """Safe for any number of threads."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.watchers: set[Callable[[], object]] = set()  # Called after each change, in the thread that made it.
        self.trouble: Problem | None = None  # What is wrong with its file or its backups.
        self._lock = threading.RLock()
        self._closed = False
        self._journal = Journal(path)
        self._screens = Screens(self._journal)
        self._ready: dict[Screen, bytes] = {}
        self._watched: set[Screen] = set()  # Asked for since the last change, as a stream's is after each.
        with explained(path), closing(self._journal):
            self.header = self._journal.header()
            self._head = self._journal.entry(self.header.head)
        self._last_act = self.header.revision  # Since this revision there have been only asides.

    @property
    def head(self) -> Entry:
        return self._head

    @property
    def state(self) -> State:
        return self._head.state

    def creatures_of(self, seat: Seat) -> dict[str, Creature]:
        """Those of its creatures that are at the table."""
        head = self._head
        present = head.state.creatures
        return {key: present[key] for key in head.among(seat.creatures, seat.joined) if key in present}

    def view(self, seat: Seat | None, language: Language) -> bytes:
        """Return the view of a seat, or of the GM, as JSON."""
        self._watched.add(screen_of(seat, language))
        with self._using():
            finish = self._screens.show(self.header, self._head, self._current(seat), language, self.trouble)
        return finish()

    def ready_view(self, seat: Seat | None, language: Language) -> bytes | None:
        """As `view`, if the last change has left it made. It never waits."""
        self._watched.add(screen_of(seat, language))
        return self._ready.get(screen_of(seat, language)) if seat or not self.trouble else None

    def warn(self, trouble: Problem | None) -> None:
        """Put it on the GM's screen, or take it off."""
        if str(trouble) != str(self.trouble):
            self.trouble = trouble
            self._tell_watchers()

    @contextmanager
    def log(self, seat: Seat | None, language: Language) -> Iterator[Iterator[LogLine]]:
        """Give the whole log, newest first. Entries never change, so play goes on while it is read."""
        with explained(self.path), closing(Journal(self.path)) as journal:
            yield log.newest_first(journal, self.header.head, viewer_at(seat, language))

    def make(
        self, transaction: Transaction, request: str | float | None, seat: Seat | None = None, seen: int | None = None
    ) -> int:
        """Make a transaction, unless the same sender has made `request` already. Return the sender's revision.

        The GM's repeat gets the first reply again: a later revision would let an undo take back what it has not seen.
        It is refused if anything but asides has happened since the GM's revision `seen`.
        """
        key = None if request in (None, "") else f"{seat.id if seat else 'gm'}:{request}"
        digest = blake2b(key.encode(), digest_size=8).hexdigest() if key and seat is None else ""
        with self._using():
            self._current(seat)
            if key is None or not self._journal.has_request(key):
                if seen is not None and seen < self._last_act:
                    raise Late(Phrase("Something else had happened at the table meanwhile, so this was not done."))
                with self._changing() as draft, self.explaining(seat):
                    draft.move_to(transaction(self._journal, draft.head))
                    if key:
                        self._journal.add_request(key)
                    if digest:
                        draft.note_reply(digest)
                if seat is None or not self._head.aside:
                    self._last_act = self.header.revision
            return self.header.replies.get(digest, (self._current(seat) or self.header).revision)

    def rename(self, name: str) -> None:
        with self._changing() as draft:
            draft.header = replace(draft.header, name=name)

    def add_seat(self, creatures: Sequence[str]) -> Seat:
        with self._changing() as draft, self.explaining(None):
            for creature in creatures:
                if creature not in self.state.creatures:
                    raise Refused("unknown_creature", name=creature)
            if len(draft.header.seats) >= MAX_SEATS:
                raise Conflict("too_many_seats", Phrase("The limit of seats is {n}. Revoke one first.", n=MAX_SEATS))
            joined = {key: draft.head.joined.get(key, 0) for key in creatures}
            seat = Seat(draft.new_id(), secrets.token_urlsafe(18), tuple(joined), joined=joined)
            draft.header = replace(draft.header, seats=(*draft.header.seats, seat))
        return seat

    def seat(self, number: int) -> Seat:
        for seat in self.header.seats:
            if seat.id == number:
                return seat
        raise NotFound(Phrase("There is no seat {n}.", n=number))

    def revoke_seat(self, number: int) -> None:
        with self._changing() as draft:
            revoked = self.seat(number)
            draft.header = replace(draft.header, seats=tuple(s for s in draft.header.seats if s is not revoked))

    def encounters(self) -> list[Encounter]:
        with self._using():
            return self._journal.encounters()

    def encounter(self, number: int) -> Encounter:
        for encounter in self.encounters():
            if encounter.id == number:
                return encounter
        raise NotFound(Phrase("There is no encounter {n}.", n=number))

    def prepare(
        self,
        name: str,
        creatures: dict[str, Sheet],
        board: Board | None = None,
        places: Mapping[str, Square] = {},
        surprised: Unawares = "nobody",
    ) -> Encounter:
        with self._changing() as draft:
            encounter = Encounter(draft.new_id(), name, creatures, board, dict(places), surprised)
            self._journal.write_encounter(encounter)
        return encounter

    def change_encounter(self, number: int, change: Callable[[Encounter], Encounter], was: object = None) -> Encounter:
        with self._changing():
            old = self.encounter(number)
            late = Phrase("This encounter had been changed elsewhere meanwhile, so this was not saved.")
            _check_as_read(old, was, late)
            encounter = change(old)
            self._journal.write_encounter(encounter)
        return encounter

    def remove_encounter(self, number: int) -> None:
        with self._changing():
            self._journal.remove_encounter(self.encounter(number).id)

    def days(self) -> list[PlannedDay]:
        with self._using():
            return self._journal.days()

    def day(self, number: int) -> PlannedDay:
        for day in self.days():
            if day.id == number:
                return day
        raise NotFound(Phrase("There is no day {n}.", n=number))

    def plan_day(self, name: str, stages: tuple[DayStage, ...]) -> PlannedDay:
        with self._changing() as draft:
            day = PlannedDay(draft.new_id(), name, stages)
            self._journal.write_day(day)
        return day

    def change_day(self, day: PlannedDay, was: object = None) -> PlannedDay:
        with self._changing():
            late = Phrase("This day had been changed elsewhere meanwhile, so this was not saved.")
            _check_as_read(self.day(day.id), was, late)
            self._journal.write_day(day)
        return day

    def remove_day(self, number: int) -> None:
        with self._changing():
            self._journal.remove_day(self.day(number).id)

    def store_picture(self, picture: Picture) -> str:
        with self._changing():
            return self._journal.write_picture(picture)

    def picture(self, name: str) -> Picture | None:
        with self._using():
            return self._journal.picture(name)

    def release_file(self) -> None:
        """Close the file until it is next needed."""
        with self._lock:
            self._journal.close()

    def close(self) -> None:
        """Let go of the file for good, as it is about to be moved or replaced."""
        with self._lock:
            self._closed, self._ready = True, {}
            self._journal.close()
        self._tell_watchers()

    def _current(self, seat: Seat | None) -> Seat | None:
        return seat and self.seat(seat.id)

    @contextmanager
    def _using(self) -> Iterator[None]:
        try:
            with self._lock, explained(self.path):
                if self._closed:
                    raise NotFound(Phrase("This campaign has just been deleted, or restored from a backup."))
                yield
        except Corrupt:
            self.warn(damaged_campaign())
            raise

    @contextmanager
    def explaining(self, seat: Seat | None) -> Iterator[None]:
        try:
            yield
        except Refused as refused:
            names = viewer_at(seat, "en").at(self._head).names(self.state.sheets())
            raise Conflict(refused.refusal.reason, explain_refusal(refused.refusal, names)) from None

    @contextmanager
    def _changing(self) -> Iterator[_Draft]:
        with self._using():
            draft = _Draft(self.header, self._head)
            screens = self._screens
            with self._journal.transaction():
                yield draft
                # Should the rest fail, these screens will have seen what never happened.
                self._screens = Screens(self._journal)
                revision = draft.header.revision + 1
                header = replace(draft.header, head=draft.head.id, revision=revision, changed=time.time())
                header = screens.update(header, draft.head)
                watched, self._watched = self._watched, set()
                ready = screens.ready(header, draft.head, watched)
                self._journal.write_header(header)
            self.header, self._head, self._screens, self._ready = header, draft.head, screens, ready
        self._tell_watchers()

    def _tell_watchers(self) -> None:
        for watcher in self.watchers.copy():
            watcher()
