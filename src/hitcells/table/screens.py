"""A campaign's views: each is made once for a revision, however many watch it."""

from collections.abc import Callable, Container
from functools import partial
from hashlib import blake2b
from typing import get_args

import msgspec
from msgspec.structs import replace

from hitcells.engine.model import codec
from hitcells.engine.queries import Scene
from hitcells.table.problems import Corrupt
from hitcells.table.storage.journal import Journal
from hitcells.table.storage.records import Entry, Header, Seat
from hitcells.table.views.board import Sketches, is_laid_out, known_scene
from hitcells.table.views.creatures import Portraits, Studio
from hitcells.table.views.gm import gm_view
from hitcells.table.views.log import Overheard, Tail
from hitcells.table.views.odds import with_odds
from hitcells.table.views.seat import seat_view
from hitcells.table.views.table import table_view
from hitcells.table.views.types import GmView, TableView, Trouble
from hitcells.table.views.viewer import Viewer
from hitcells.text.language import Language, Problem

# Whether a seat's view has changed is judged in one language, so that its revision is the same in both.
_JUDGED_IN: Language = "ru"

_encode = msgspec.json.Encoder(enc_hook=codec.enc_hook).encode

Screen = tuple[int | None, Language]  # A seat's id, or None for the GM, and a language.


def screen_of(seat: Seat | None, language: Language) -> Screen:
    return seat.id if seat else None, language


def viewer_at(seat: Seat | None, language: Language) -> Viewer:
    return Viewer(language, frozenset(seat.creatures), frozenset(seat.joined.items())) if seat else Viewer(language)


class Screens:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._tails: dict[Viewer, Tail] = {}
        self._artists: dict[Viewer, tuple[Portraits, Sketches]] = {}
        self._studios = {language: Studio() for language in get_args(Language)}
        self._heard: Overheard = {}
        self._start_revision()

    def _start_revision(self) -> None:
        self._seats: dict[Viewer, bytes] = {}
        self._gms: dict[Viewer, GmView] = {}
        self._scene: Scene | None = None
        self._heard.clear()

    def show(
        self, header: Header, head: Entry, seat: Seat | None, language: Language, trouble: Problem | None
    ) -> Callable[[], bytes]:
        """Give the rest of the work, which needs neither the journal nor the campaign's lock."""
        viewer = viewer_at(seat, language)
        if seat:
            return partial(_numbered, self._for_seat(header, head, viewer), seat.revision)
        warning = Trouble(trouble.say(language), isinstance(trouble, Corrupt)) if trouble else None
        view = replace(self._for_gm(header, head, viewer), revision=header.revision, trouble=warning)
        return lambda: _encode(with_odds(view, head.state, viewer))

    def update(self, header: Header, head: Entry) -> Header:
        """Move on to a new revision, and raise those of the seats that can see the change."""
        self._start_revision()
        seats = []
        for seat in header.seats:
            seen = blake2b(self._for_seat(header, head, viewer_at(seat, _JUDGED_IN)), digest_size=8).hexdigest()
            seats.append(seat if seen == seat.seen else replace(seat, revision=seat.revision + 1, seen=seen))
        return replace(header, seats=tuple(seats))

    def ready(self, header: Header, head: Entry, watched: Container[Screen]) -> dict[Screen, bytes]:
        """The views that are being watched, so that their streams need no thread to get them.

        The GM's tells of no trouble, and is left for later if it has odds to count.
        """
        is_quick = all(creature.status != "dying" for creature in head.state.creatures.values())
        return {
            screen_of(seat, language): self.show(header, head, seat, language, None)()
            for seat in (*header.seats, *[None] * is_quick)
            for language in get_args(Language)
            if screen_of(seat, language) in watched
        }

    def _for_seat(self, header: Header, head: Entry, viewer: Viewer) -> bytes:
        if viewer not in self._seats:
            table, portraits = self._table(header, head, viewer)
            self._seats[viewer] = _encode(seat_view(table, portraits))
        return self._seats[viewer]

    def _for_gm(self, header: Header, head: Entry, viewer: Viewer) -> GmView:
        if viewer not in self._gms:
            table, portraits = self._table(header, head, viewer)
            self._gms[viewer] = gm_view(table, self._journal, head, portraits)
        return self._gms[viewer]

    def _table(self, header: Header, head: Entry, viewer: Viewer) -> tuple[TableView, Portraits]:
        if viewer not in self._tails:
            self._tails[viewer] = Tail(viewer, self._heard)
        log, now = self._tails[viewer].page_at(self._journal, head.id), viewer.at(head)
        if viewer not in self._artists or self._artists[viewer][0].viewer != now:  # The summoned come and go.
            self._artists[viewer] = Portraits(now, self._studios[now.language]), Sketches(now)
        portraits, sketches = self._artists[viewer]
        self._scene = known_scene(head.state, now, self._scene)
        portraits.look_at(self._scene)
        table = table_view(header.name, portraits.scene, now, portraits.names, log)
        if is_laid_out(portraits.scene, now):
            table = replace(table, board=sketches.draw(portraits))
        return table, portraits


def _numbered(view: bytes, revision: int) -> bytes:
    """Seats that share a view count their own revisions, and it is the first of the view's fields."""
    return view.replace(b'"revision":0', b'"revision":%d' % revision, 1)
