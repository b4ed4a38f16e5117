"""What is stored. With the engine's model, these are the file format: see `database.UPGRADES` before changing one."""

from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct

from hitcells.engine.model.board import Board, Square
from hitcells.engine.model.commands import Command
from hitcells.engine.model.events import Event
from hitcells.engine.model.names import RestKind, Seconds
from hitcells.engine.model.sheet import PARTY, Sheet
from hitcells.engine.model.state import State

Unawares = Literal["nobody", "party", "foes"]


class Seat(Struct, frozen=True):
    id: int
    token: str
    creatures: tuple[str, ...]
    # Its own count, as the campaign's would show that something secret had happened.
    revision: int = 0
    seen: str = ""  # A digest of its view at that revision.
    joined: dict[str, int] = {}  # As in `Entry`: which of the creatures that have had each id are this seat's.


class Header(Struct, frozen=True):
    name: str
    changed: float  # Unix time.
    head: int  # The entry whose state is the present one.
    revision: int = 0
    seats: tuple[Seat, ...] = ()
    last_id: int = 0  # Of a seat, an encounter or a day. None is used twice.
    asked: dict[str, int] = {}  # The number of each creature's last question. None is used twice, even after an undo.
    replies: dict[str, int] = {}  # The revisions that the GM's last requests led to, by their digests.


class Entry(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A command, what it led to (every roll is in the events), and the state after it.

    Entries are never changed or removed. Each follows its `parent`, so undoing and then playing on makes a branch.
    """

    id: int
    parent: int | None = None  # None for the campaign's beginning.
    act: int  # The entry that began the act which this one is a part of.
    aside: bool = False  # A player's declaration or preference, which outlives the undoing of its act.
    carried_back: bool = False  # A copy of an aside that undo has made, so redo need not bring it along.
    commands: tuple[Command, ...] = ()
    events: tuple[Event, ...] = ()
    state: State
    joined: dict[str, int] = {}  # The revision that added each creature, since ids come back. If none, 0.

    def among(self, ids: Iterable[str], joined: Mapping[str, int]) -> list[str]:
        """A seat's ids, less those that another creature bears here, and with whom they have summoned."""
        own = [key for key in ids if joined.get(key, 0) == self.joined.get(key, 0)]
        present = self.state.creatures
        for key in self.state.summoned:  # Each comes after its owner.
            it = present.get(key)
            owner = it and present.get(it.owner or "")
            if it and owner and owner.id in own and it.sheet.side == owner.sheet.side and key not in own:
                own.append(key)
        return own


class Encounter(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    creatures: dict[str, Sheet]
    board: Board | None = None
    places: dict[str, Square] = {}  # Of its creatures, and of the party's.
    surprised: Unawares = "nobody"

    @property
    def surprised_sides(self) -> tuple[str, ...]:
        foes = dict.fromkeys(sheet.side for sheet in self.creatures.values() if sheet.side != PARTY)
        return {"nobody": (), "party": (PARTY,), "foes": tuple(foes)}[self.surprised]


class DayStage(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """It has one of these."""

    encounter: int | None = None  # Its id. It may have been deleted since.
    rest: RestKind | None = None
    wait: Seconds | None = None


class PlannedDay(Struct, frozen=True):
    id: int
    name: str
    stages: tuple[DayStage, ...]


class Picture(Struct, frozen=True):
    data: bytes
