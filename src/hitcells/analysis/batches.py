"""Dealing numbered fights or days out to workers, in batches that grow to a steady length."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from typing import TypeVar

from hitcells.analysis.workers import Workers

T = TypeVar("T")

BATCH_SECONDS = 0.1  # Long beside the cost of a task, and short beside a person's patience.

Task = Callable[[range], tuple[T, float]]  # It must pickle. It gives what those came to, and the seconds they took.


def deal(tasks: Sequence[Task[T]], total: int, workers: Workers) -> Iterator[tuple[int, int, T]]:
    """Play numbers 1 to `total` of each task. Yield a batch's task, its last number and what it came to.

    They come in the order in which they were dealt, so what has come is always of the first so many.
    """
    dealt, sizes = [0] * len(tasks), [1] * len(tasks)
    running: deque[tuple[int, range, Future[tuple[T, float]]]] = deque()
    try:
        while True:
            while len(running) < at_once(workers) and (least := min(dealt)) < total:
                index = dealt.index(least)
                # The last batches are smaller, so that the workers finish together.
                dealt[index] += min(sizes[index], -(-(total - least) // workers.size))
                numbers = range(least + 1, dealt[index] + 1)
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


def at_once(workers: Workers) -> int:
    """Enough batches that no worker waits, and few enough that memory is flat and cancelling is quick."""
    return 1 if workers.executor is None else 3 * workers.size


def start(workers: Workers, task: Task[T], numbers: range) -> "Future[tuple[T, float]]":
    if workers.executor is not None:
        return workers.executor.submit(task, numbers)
    future: Future[tuple[T, float]] = Future()
    future.set_result(task(numbers))
    return future
