"""Many fights: dealt out to workers in batches, and summed up as they come back.

A fight's dice follow from the seed and its number alone, so neither the batches nor the workers change the result.
"""

import pickle
import threading
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future
from functools import lru_cache
from itertools import islice
from time import perf_counter
from typing import NamedTuple

from hitcells.analysis.arena import Arena
from hitcells.analysis.fight import Fight, Frame
from hitcells.analysis.report import Report
from hitcells.analysis.setup import Setup
from hitcells.analysis.tally import Reporter, Tally, count_fights
from hitcells.analysis.workers import HERE, Workers
from hitcells.engine.model.events import Event
from hitcells.engine.model.state import State
from hitcells.text.language import Phrase, Problem

MOST_FIGHTS = 10**9
MOST_SEED = 2**53 - 1  # A browser can hold it.
BATCH_SECONDS = 0.1  # Long beside the cost of a task, and short beside a person's patience.
EVEN_BATCH = 25  # Fights, where there are too many setups to learn the pace of each.


class Replay(NamedTuple):
    events: list[Event]
    state: State  # After the aftermath.
    winner: str | None
    finished: bool
    rounds: int
    frames: list[Frame]  # On a board.


def replay(setup: Setup, seed: int, number: int) -> Replay:
    """Play one fight of a simulation again. They are numbered from 1."""
    if not 1 <= number <= MOST_FIGHTS:
        raise Problem(Phrase("Fights are numbered from 1 to {most}.", most=MOST_FIGHTS))
    check_run(1, seed)
    events: list[Event] = []
    fight = Fight(Arena(setup), seed, number, events)
    return Replay(events, fight.scene.state, fight.winner, fight.finished, fight.rounds, fight.frames)


def simulate(
    setups: Sequence[Setup], fights: int, seed: int, workers: Workers = HERE
) -> Generator[list[Report], None, None]:
    """Yield ever sharper reports, one for each setup. The last are complete; to cancel, close the generator."""
    check_run(fights, seed)
    reporters = [Reporter(setup, seed) for setup in setups]
    due = float("-inf")
    for tallies in _tallies(setups, fights, seed, workers):
        complete = all(tally.fights == fights for tally in tallies)
        if complete or (all(tally.fights for tally in tallies) and perf_counter() >= due):
            start = perf_counter()
            reports = [reporter.report(tally) for reporter, tally in zip(reporters, tallies, strict=True)]
            due = start + max(BATCH_SECONDS, 20 * (perf_counter() - start))  # A crowd's report is slow to make.
            yield reports


def final_report(setup: Setup, fights: int, seed: int, workers: Workers = HERE) -> Report:
    check_run(fights, seed)
    (tally,) = deque(_tallies([setup], fights, seed, workers), maxlen=1)[0]
    return Reporter(setup, seed).report(tally)


def simulate_each(setups: Iterable[Setup], fights: int, seed: int, workers: Workers = HERE) -> Iterator[Report]:
    """Yield the complete report of one setup after another, with the workers already busy on those that follow."""
    check_run(fights, seed)
    batches = (
        (setup, _start(workers, packed, seed, range(first, min(first + EVEN_BATCH, fights + 1))))
        for setup, packed in ((setup, pickle.dumps(setup)) for setup in setups)
        for first in range(1, fights + 1, EVEN_BATCH)
    )
    running = deque(islice(batches, _at_once(workers)))
    tally = Tally()
    try:
        while running:
            setup, future = running.popleft()
            tally.add(future.result()[0])
            if tally.fights == fights:
                yield Reporter(setup, seed).report(tally)
                tally = Tally()
            running.extend(islice(batches, 1))
    finally:
        for _, future in running:
            future.cancel()


def check_run(fights: int, seed: int) -> None:
    if not 1 <= fights <= MOST_FIGHTS:
        raise Problem(Phrase("The number of fights must be from 1 to {most}.", most=MOST_FIGHTS))
    if abs(seed) > MOST_SEED:
        raise Problem(Phrase("The seed must be no further from 0 than {most}.", most=MOST_SEED))


class _Job:
    """One setup's fights: those dealt out, and the tally of those that are back."""

    def __init__(self, setup: Setup) -> None:
        self.packed = pickle.dumps(setup)
        self.tally = Tally()
        self.dealt = 0
        self.batch = 1


def _tallies(setups: Sequence[Setup], fights: int, seed: int, workers: Workers) -> Iterator[list[Tally]]:
    """Batches are added in the order in which they were dealt, so a tally is always of the first so many fights."""
    jobs = [_Job(setup) for setup in setups]
    running: deque[tuple[_Job, Future[tuple[Tally, float]]]] = deque()
    try:
        while True:
            while len(running) < _at_once(workers) and (job := min(jobs, key=lambda job: job.dealt)).dealt < fights:
                # The last batches are smaller, so that the workers finish together.
                size = min(job.batch, -(-(fights - job.dealt) // workers.size))
                running.append((job, _start(workers, job.packed, seed, range(job.dealt + 1, job.dealt + size + 1))))
                job.dealt += size
            if not running:
                return
            job, future = running.popleft()
            tally, seconds = future.result()
            job.tally.add(tally)
            job.batch = max(1, min(8 * tally.fights, int(tally.fights * BATCH_SECONDS / max(seconds, 1e-6))))
            yield [job.tally for job in jobs]
    finally:
        for _, future in running:
            future.cancel()


def _at_once(workers: Workers) -> int:
    """Enough batches that no worker waits, and few enough that memory is flat and cancelling is quick."""
    return 1 if workers.executor is None else 3 * workers.size


def _start(workers: Workers, packed: bytes, seed: int, numbers: range) -> "Future[tuple[Tally, float]]":
    if workers.executor is not None:
        return workers.executor.submit(_play_batch, packed, seed, numbers)
    future: Future[tuple[Tally, float]] = Future()
    future.set_result(_play_batch(packed, seed, numbers))
    return future


def _play_batch(packed: bytes, seed: int, numbers: range) -> tuple[Tally, float]:
    arena = _arena(packed, threading.get_ident())
    start = perf_counter()
    return count_fights(arena, seed, numbers), perf_counter() - start


@lru_cache(maxsize=16)
def _arena(packed: bytes, thread: int) -> Arena:
    """Kept for the next batch, with all that its bots have worked out. No two threads may share one."""
    return Arena(pickle.loads(packed))
