"""A campaign's views: each is made once for a revision, however many watch it."""

from collections.abc import Callable
from functools import partial
from hashlib import blake2b
from typing import get_args

import msgspec
from msgspec.structs import replace

from hitcells.engine.model import codec
from hitcells.table.problems import Corrupt
from hitcells.table.storage.journal import Journal
from hitcells.table.storage.records import Entry, Header, Seat
from hitcells.table.views.board import Sketches, is_laid_out, known_scene
from hitcells.table.views.creatures import Portraits
from hitcells.table.views.gm import gm_view
from hitcells.table.views.log import Tail
from hitcells.table.views.odds import with_odds
from hitcells.table.views.seat import seat_view
from hitcells.table.views.table import table_view
from hitcells.table.views.types import GmView, Trouble, View
from hitcells.table.views.viewer import Viewer
from hitcells.text.language import Language, Problem

# Whether a seat's view has changed is judged in one language, so that its revision is the same in both.
_JUDGED_IN: Language = "ru"

_encode = msgspec.json.Encoder(enc_hook=codec.enc_hook).encode

Screen = tuple[int, Language]  # A seat's id, and a language.


def viewer_at(seat: Seat | None, language: Language) -> Viewer:
    return Viewer(language, frozenset(seat.creatures), frozenset(seat.joined.items())) if seat else Viewer(language)


class Screens:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._tails: dict[Viewer, Tail] = {}
        self._artists: dict[Viewer, tuple[Viewer, Portraits, Sketches]] = {}
        self._views: dict[Viewer, View] = {}
        self._asked: set[Screen] = set()

    def show(
        self, header: Header, head: Entry, seat: Seat | None, language: Language, trouble: Problem | None
    ) -> Callable[[], bytes]:
        """Give the rest of the work, which needs neither the journal nor the campaign's lock."""
        viewer = viewer_at(seat, language)
        view = replace(self._view(header, head, viewer), revision=(seat or header).revision)
        if seat:
            self._asked.add((seat.id, language))
        if not isinstance(view, GmView):
            return partial(_encode, view)
        warned = replace(
            view, trouble=Trouble(trouble.say(language), isinstance(trouble, Corrupt)) if trouble else None
        )
        return lambda: _encode(with_odds(warned, head.state, viewer))

    def update(self, header: Header, head: Entry) -> Header:
        """Move on to a new revision, and raise those of the seats that can see the change."""
        self._views = {}
        seats = []
        for seat in header.seats:
            view = self._view(header, head, viewer_at(seat, _JUDGED_IN))
            seen = blake2b(_encode(view), digest_size=8).hexdigest()
            seats.append(seat if seen == seat.seen else replace(seat, revision=seat.revision + 1, seen=seen))
        return replace(header, seats=tuple(seats))

    def ready(self, header: Header, head: Entry) -> dict[Screen, bytes]:
        """The views that seats have asked for before, so that their streams need no thread to get them."""
        return {
            (seat.id, language): self.show(header, head, seat, language, None)()
            for seat in header.seats
            for language in get_args(Language)
            if (seat.id, language) in self._asked
        }

    def _view(self, header: Header, head: Entry, viewer: Viewer) -> View:
        if viewer not in self._views:
            log = self._tails.setdefault(viewer, Tail(viewer)).page_at(self._journal, head.id)
            now = viewer.at(head)
            if viewer not in self._artists or self._artists[viewer][0] != now:  # The summoned come and go.
                self._artists[viewer] = now, Portraits(now), Sketches(now)
            _, portraits, sketches = self._artists[viewer]
            portraits.look_at(known_scene(head.state, now))
            table = table_view(header.name, portraits.scene, now, portraits.names, log)
            if is_laid_out(portraits.scene, now):
                table = replace(table, board=sketches.draw(portraits))
            if viewer.is_gm:
                self._views[viewer] = gm_view(table, self._journal, head, viewer, portraits)
            else:
                self._views[viewer] = seat_view(table, now, portraits)
        return self._views[viewer]
