"""Dealing numbered fights or days out to workers, in batches that grow to a steady length."""

import pickle
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from functools import lru_cache
from time import perf_counter
from typing import Any, TypeVar

from hitcells.analysis.workers import Workers

T = TypeVar("T")
Ready = TypeVar("Ready")

BATCH_SECONDS = 0.1  # Long beside the cost of a task, and short beside a person's patience.

Task = Callable[[range], tuple[T, float]]  # It must pickle. It gives what those came to, and the seconds they took.


def deal(tasks: Sequence[Task[T]], wanted: Sequence[range], workers: Workers) -> Iterator[tuple[int, int, T]]:
    """Play the `wanted` numbers of each task. Yield a batch's task, its last number and what it came to.

    They come in the order in which they were dealt, so what has come is always of the first so many.
    """
    left, sizes = list(wanted), [1] * len(tasks)
    running: deque[tuple[int, range, Future[tuple[T, float]]]] = deque()
    try:
        while True:
            while len(running) < at_once(workers) and any(left):
                _, index = min((numbers.start, index) for index, numbers in enumerate(left) if numbers)
                # The last batches are smaller, so that the workers finish together.
                size = min(sizes[index], -(-len(left[index]) // workers.size))
                numbers, left[index] = left[index][:size], left[index][size:]
                running.append((index, numbers, start(workers, tasks[index], numbers)))
            if not running:
                return
            index, numbers, future = running.popleft()
            outcome, seconds = future.result()
            sizes[index] = max(1, min(8 * len(numbers), int(len(numbers) * BATCH_SECONDS / max(seconds, 1e-6))))
            yield index, numbers[-1], outcome
    finally:
        for _, _, future in running:
            future.cancel()


def play_batch(
    packed: bytes, prepare: Callable[[Any], Ready], count: Callable[[Ready, int, range], T], seed: int, numbers: range
) -> tuple[T, float]:
    """The body of a `Task`, on what `prepare` makes of a pickle. The time that this takes to make is not counted."""
    ready: Ready = _prepared(packed, prepare, threading.get_ident())
    began = perf_counter()
    return count(ready, seed, numbers), perf_counter() - began


@lru_cache(maxsize=16)
def _prepared(packed: bytes, prepare: Callable[[Any], object], thread: int) -> Any:
    """Kept for the next batch, with all that its bots have worked out. No two threads may share one."""
    return prepare(pickle.loads(packed))


def at_once(workers: Workers) -> int:
    """Enough batches that no worker waits, and few enough that memory is flat and cancelling is quick."""
    return 1 if workers.executor is None else 3 * workers.size


def start(workers: Workers, task: Task[T], numbers: range) -> "Future[tuple[T, float]]":
    if workers.executor is not None:
        return workers.executor.submit(task, numbers)
    future: Future[tuple[T, float]] = Future()
    future.set_result(task(numbers))
    return future
