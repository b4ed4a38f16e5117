"""Keeping one seat, one table or a stranger from taking the server away from the rest."""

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
WRONG_TOKENS_BURST = 20  # At a public address, from everyone together: a proxy makes all callers look alike.
WRONG_TOKENS_PER_SECOND = 2


class Flooding(Problem):
    def __init__(self) -> None:
        super().__init__(Phrase("Too many requests from this seat. Wait a moment."))


class Guessing(Problem):
    def __init__(self) -> None:
        super().__init__(Phrase("This link is not valid, and too many such have been tried. Ask the GM for a new one."))


class Rate:
    """So many a second, after a burst."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left = float(burst)
        self._counted = time.monotonic()

    def allows_one(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted) * self._per_second)
        self._counted = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


def wrong_tokens() -> Rate:
    return Rate(WRONG_TOKENS_BURST, WRONG_TOKENS_PER_SECOND)


class Allowance:
    """One seat's share. It is used on the event loop only."""

    def __init__(self) -> None:
        self.turn = asyncio.Lock()  # Its requests work one at a time, and so hold one thread at the most.
        self._streams: list[asyncio.Event] = []
        self._requests = Rate(BURST, PER_SECOND)
        self._reader = asyncio.Lock()
        self._read_until = 0.0  # When its share of the time will have paid for what it has read.

    def spend(self) -> None:
        if not self._requests.allows_one():
            raise Flooding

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
