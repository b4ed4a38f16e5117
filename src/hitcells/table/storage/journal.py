"""Reading and writing one campaign's records."""

import sqlite3
import weakref
import zlib
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from hashlib import blake2b
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from hitcells.engine.model import codec
from hitcells.engine.model.board import Board
from hitcells.engine.model.homebrew import Homebrew
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.state import State
from hitcells.table.storage import database
from hitcells.table.storage.database import MAX_RECORD_BYTES, Damaged
from hitcells.table.storage.records import Encounter, Entry, Header, Picture, PlannedDay
from hitcells.text.language import Phrase, Problem

T = TypeVar("T")

OWN_SHAPE = "\n"  # In a roster, before the id of one in another form: its own sheet. No id has this in it.
BOARD = "\t"  # In a roster, the key of the board, unless that is bare.
HOMEBREW = "\r"  # Before the id of one of the campaign's own features, which is stored as a sheet is.
_BLANK, _BLANK_HOMEBREW, _BARE = Sheet(), Homebrew(), Board()
_LAST_WRITTEN = 4  # The views of a command read its entry and the one before, which so need no decoding.
_Roster = Mapping[str, Any]  # Of sheets and features.
_encode = msgspec.json.Encoder(enc_hook=codec.enc_hook).encode


class Journal:
    """Sheets are most of a state and seldom change, so each is stored once, as is each board and each roster.

    It is for one thread at a time. The file is opened when needed, so `close` can be called between any two uses.
    """

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self.path = path
        self._connect = database.connect_to_read if read_only else database.connect
        self._connection: sqlite3.Connection | None = None
        self._last_roster: tuple[_Roster, Board, int] | None = None
        self._written: deque[Entry] = deque(maxlen=_LAST_WRITTEN)
        this = weakref.proxy(self)  # With no cycle, what it has read is freed with it, and waits for no collection.
        self._entry = lru_cache(maxsize=64)(partial(Journal._read_entry, this))
        self._roster = lru_cache(maxsize=8)(partial(Journal._read_roster, this))
        self._board = lru_cache(maxsize=8)(partial(Journal._read_board, this))
        self._sheet = lru_cache(maxsize=2048)(partial(Journal._read_sheet, this))

    @property
    def connection(self) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = self._connect(self.path)
        return self._connection

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        changes = self.connection.total_changes
        try:
            with database.transaction(self.connection):
                yield
        except BaseException as error:
            if self.connection.total_changes != changes:  # The ids that were rolled back will be used again.
                self._last_roster = None
                self._written.clear()
                for remembered in (self._entry, self._roster, self._board, self._sheet):
                    remembered.cache_clear()
            if isinstance(error, sqlite3.Error):
                self.close()  # Or a file that was read-only when it was opened would stay so.
            raise

    def header(self) -> Header:
        return _unpack(self._row("SELECT data FROM header")[0], Header)

    def write_header(self, header: Header) -> None:
        self.connection.execute("REPLACE INTO header VALUES (0, ?)", (_pack(header),))

    def append(self, entry: Entry) -> None:
        sheets = _all_sheets(entry.state)
        roster = self._write_roster(sheets, entry.state.board)
        bare = replace(entry, state=_with_sheets(entry.state, {name: _blank(name) for name in sheets}, _BARE))
        self.connection.execute("INSERT INTO entries VALUES (?, ?, ?)", (entry.id, roster, _pack(bare)))
        self._written.appendleft(entry)

    def entry(self, number: int) -> Entry:
        return next((entry for entry in self._written if entry.id == number), None) or self._entry(number)

    def next_id(self) -> int:
        return int(self._row("SELECT coalesce(max(id) + 1, 0) FROM entries")[0])

    def back_from(self, head: int | None) -> Iterator[Entry]:
        """Yield an entry and all that led to it, newest first."""
        while head is not None:
            entry = self.entry(head)
            yield entry
            head = entry.parent

    def next_redo(self) -> int | None:
        row = self.connection.execute("SELECT entry FROM redo ORDER BY id DESC LIMIT 1").fetchone()
        return row[0] if row else None

    def push_redo(self, entry: int) -> None:
        self.connection.execute("INSERT INTO redo (entry) VALUES (?)", (entry,))

    def pop_redo(self) -> None:
        self.connection.execute("DELETE FROM redo WHERE id = (SELECT max(id) FROM redo)")

    def clear_redo(self) -> None:
        self.connection.execute("DELETE FROM redo WHERE true")  # Without a WHERE it writes a page even when empty.

    def has_request(self, request: str) -> bool:
        found = self.connection.execute("SELECT 1 FROM requests WHERE digest = ?", (_digest(request.encode()),))
        return found.fetchone() is not None

    def add_request(self, request: str) -> None:
        self.connection.execute("INSERT INTO requests VALUES (?)", (_digest(request.encode()),))

    def encounters(self) -> list[Encounter]:
        rows = self.connection.execute("SELECT data FROM encounters WHERE id > 0 ORDER BY id").fetchall()
        return [_unpack(data, Encounter) for (data,) in rows]

    def write_encounter(self, encounter: Encounter) -> None:
        self.connection.execute("REPLACE INTO encounters VALUES (?, ?)", (encounter.id, _pack(encounter)))

    def remove_encounter(self, number: int) -> None:
        self.connection.execute("DELETE FROM encounters WHERE id = ?", (number,))

    def days(self) -> list[PlannedDay]:
        """They are among the encounters, under their ids negated, and so are checked and rescued with them."""
        rows = self.connection.execute("SELECT data FROM encounters WHERE id < 0 ORDER BY id DESC").fetchall()
        return [_unpack(data, PlannedDay) for (data,) in rows]

    def write_day(self, day: PlannedDay) -> None:
        self.connection.execute("REPLACE INTO encounters VALUES (?, ?)", (-day.id, _pack(day)))

    def remove_day(self, number: int) -> None:
        self.remove_encounter(-number)

    def write_picture(self, picture: Picture) -> str:
        """Give its name."""
        self._write_blob(picture)
        return _digest(_encode(picture)).hex()

    def picture(self, name: str) -> Picture | None:
        with suppress(ValueError, msgspec.ValidationError):  # The name is no digest, or that of something else.
            row = self.connection.execute("SELECT data FROM blobs WHERE digest = ?", (bytes.fromhex(name),)).fetchone()
            return _unpack(row[0], Picture) if row else None
        return None

    def verify(self) -> None:
        """Read every record, so that a damaged file is refused now and not at some later undo."""
        database.check_structure(self.connection)
        self.encounters()
        self.days()
        self._entry(self.header().head)
        undone = [number for (number,) in self.connection.execute("SELECT entry FROM redo")]
        for number in chain(range(self.next_id()), undone):
            self._entry(number)

    def _row(self, query: str, *values: object) -> tuple[Any, ...]:
        row: tuple[Any, ...] | None = self.connection.execute(query, values).fetchone()
        if row is None:
            raise Damaged
        return row

    def _read_entry(self, number: int) -> Entry:
        roster, data = self._row("SELECT roster, data FROM entries WHERE id = ?", number)
        entry, (sheets, board) = _unpack(data, Entry), self._roster(roster)
        in_line = number == 0 if entry.parent is None else 0 <= entry.parent < number
        if not 0 <= entry.act <= entry.id == number or not in_line or sheets.keys() != _all_sheets(entry.state).keys():
            raise Damaged
        return replace(entry, state=_with_sheets(entry.state, sheets, board))

    def _read_roster(self, blob: int) -> tuple[_Roster, Board]:
        blobs = _unpack(self._row("SELECT data FROM blobs WHERE id = ?", blob)[0], dict[str, int])
        board = self._board(blobs.pop(BOARD)) if BOARD in blobs else _BARE
        sheets = {name: self._sheet(number, type(_blank(name))) for name, number in blobs.items()}
        self._last_roster = sheets, board, blob
        return sheets, board

    def _read_board(self, blob: int) -> Board:
        return _unpack(self._row("SELECT data FROM blobs WHERE id = ?", blob)[0], Board)

    def _read_sheet(self, blob: int, kind: type[Sheet | Homebrew]) -> Sheet | Homebrew:
        return _unpack(self._row("SELECT data FROM blobs WHERE id = ?", blob)[0], kind)

    def _write_roster(self, sheets: _Roster, board: Board) -> int:
        last, last_board, blob = self._last_roster or ({}, None, None)
        same = len(last) == len(sheets) and all(last.get(name) is sheet for name, sheet in sheets.items())
        if blob is None or not same or board != last_board:
            parts = {**sheets} if board == _BARE else {**sheets, BOARD: board}
            blob = self._write_blob({name: self._write_blob(part) for name, part in parts.items()})
            self._last_roster = sheets, board, blob
        return blob

    def _write_blob(self, value: Sheet | Homebrew | Board | Picture | dict[str, int]) -> int:
        digest = _digest(_encode(value))
        row = self.connection.execute("SELECT id FROM blobs WHERE digest = ?", (digest,)).fetchone()
        row = row or self._row("INSERT INTO blobs (digest, data) VALUES (?, ?) RETURNING id", digest, _pack(value))
        return int(row[0])


def _blank(name: str) -> Sheet | Homebrew:
    return _BLANK_HOMEBREW if name.startswith(HOMEBREW) else _BLANK


def _all_sheets(state: State) -> _Roster:
    shapes = {OWN_SHAPE + name: c.shape.sheet for name, c in state.creatures.items() if c.shape}
    return {**state.sheets(), **shapes, **{HOMEBREW + key: own for key, own in state.homebrew.items()}}


def _with_sheets(state: State, sheets: _Roster, board: Board) -> State:
    creatures = {
        name: replace(c, sheet=sheets[name], shape=c.shape and replace(c.shape, sheet=sheets[OWN_SHAPE + name]))
        for name, c in state.creatures.items()
    }
    homebrew = {key: sheets[HOMEBREW + key] for key in state.homebrew}
    return replace(state, creatures=creatures, board=board, homebrew=homebrew)


def _digest(data: bytes) -> bytes:
    return blake2b(data, digest_size=16).digest()


def _pack(value: object) -> bytes:
    data = _encode(value)
    try:
        _decode(data, type(value))  # What could not be read back must never be written.
    except (msgspec.DecodeError, Damaged) as error:
        raise Problem(Phrase("That is too large to store, so nothing was changed.")) from error
    return zlib.compress(data)


def _unpack(packed: object, kind: type[T]) -> T:
    return _decode(database.inflate(packed), kind)


def _decode(data: bytes, kind: type[T]) -> T:
    if len(data) >= MAX_RECORD_BYTES:
        raise Damaged
    return msgspec.json.decode(data, type=kind, dec_hook=codec.dec_hook)
