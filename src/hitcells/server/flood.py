"""Keeping one seat, or one table, from taking the server away from the rest."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from hitcells.text.language import Phrase, Problem

BURST = 120
PER_SECOND = 20
MAX_STREAMS = 12
READING_SHARE = 0.1  # Of the server's time, for one seat's reading of the log.
READING_BURST_SECONDS = 2
THREADS_FOR_A_TABLE = 3  # Of the 40 that the server has.
JOBS_APART = 4  # So many odds and replays are worked out at once, and the rest wait.


class Flooding(Problem):
    def __init__(self) -> None:
        super().__init__(Phrase("Too many requests from this seat. Wait a moment."))


class Allowance:
    """One seat's share. It is used on the event loop only."""

    def __init__(self) -> None:
        self.turn = asyncio.Lock()  # Its requests work one at a time, and so hold one thread at the most.
        self._streams: list[asyncio.Event] = []
        self._left = float(BURST)
        self._counted = time.monotonic()
        self._reader = asyncio.Lock()
        self._read_until = 0.0  # When its share of the time will have paid for what it has read.

    def spend(self) -> None:
        now = time.monotonic()
        self._left = min(BURST, self._left + (now - self._counted) * PER_SECOND)
        self._counted = now
        if self._left < 1:
            raise Flooding
        self._left -= 1

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[None]:
        """Let a long read in, unless the seat's last ones have used up its time. Its play goes on either way."""
        async with self._reader:
            started = time.monotonic()
            if self._read_until > started + READING_BURST_SECONDS / READING_SHARE:
                raise Flooding
            try:
                yield
            finally:
                self._read_until = max(self._read_until, started) + (time.monotonic() - started) / READING_SHARE

    def open_stream(self, wake: asyncio.Event) -> None:
        """The oldest gives way, since a phone that fell asleep leaves its stream open behind it."""
        self._streams.append(wake)
        if len(self._streams) > MAX_STREAMS:
            self._streams.pop(0).set()

    def has_stream(self, wake: asyncio.Event) -> bool:
        return wake in self._streams

    def close_stream(self, wake: asyncio.Event) -> None:
        if wake in self._streams:
            self._streams.remove(wake)
