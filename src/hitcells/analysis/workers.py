"""Where fights are played: in this process, in others on this machine, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any, NamedTuple, ParamSpec, TypeVar

from hitcells.text.language import Phrase, Problem

P = ParamSpec("P")
T = TypeVar("T")

MOST_WORKERS = 61  # More than that is a job for a cluster.
CONNECT_SECONDS = 10


class Workers(NamedTuple):
    executor: Executor | None  # None for this very process.
    size: int


HERE = Workers(None, 1)


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(usable, MOST_WORKERS)


@contextmanager
def open_workers(count: int | None = None, apart: bool = False) -> Iterator[Workers]:
    """So many processes, or one for each core. A single worker is this process, unless it must be `apart`."""
    count = cores() if count is None else count
    if not 1 <= count <= MOST_WORKERS:
        raise Problem(Phrase("The number of workers must be from 1 to {most}.", most=MOST_WORKERS))
    if count == 1 and not apart:
        yield HERE
        return

    pool = Processes(count, apart=apart)
    try:
        yield Workers(pool, count)
    finally:
        pool.shutdown()


class Processes(Executor):
    """Workers that can be ended in mid-task, which those of the standard pool cannot. Each has a pipe of its own."""

    def __init__(self, count: int, *, apart: bool) -> None:
        """Those `apart` work for a server: at a low priority, and with nothing of its memory."""
        # A fork starts at once, but is safe only where no other thread may be holding a lock.
        forks = sys.platform == "linux" and threading.active_count() == 1 and not apart
        context: Any = multiprocessing.get_context("fork" if forks else "spawn")
        self._processes: list[BaseProcess] = []
        self._idle: SimpleQueue[Connection] = SimpleQueue()
        self._callers = ThreadPoolExecutor(count)
        for _ in range(count):
            ours, theirs = context.Pipe()
            process = context.Process(target=_work, args=(theirs, apart), daemon=True)
            with theirs:
                process.start()
            self._processes.append(process)
            self._idle.put(ours)

    def submit(self, task: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self._callers.submit(self._call, partial(task, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        """Whatever has not finished is lost."""
        for process in self._processes:
            process.kill()
        self._callers.shutdown(wait)  # The tasks in its queue fail at once.
        if wait:
            for process in self._processes:
                process.join()

    def _call(self, task: Callable[[], T]) -> T:
        pipe = self._idle.get()
        try:
            pipe.send(task)
            outcome: T | Exception = pipe.recv()
        except (EOFError, OSError):
            raise Problem(Phrase("A worker process has died, perhaps for lack of memory.")) from None
        finally:
            self._idle.put(pipe)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome


def _work(pipe: Connection, apart: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer.
    if apart and hasattr(os, "nice"):
        os.nice(10)  # The table comes first.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_outcome(pipe.recv()))


def _outcome(task: Callable[[], object]) -> object:
    try:
        return task()
    except Problem as problem:
        return Problem(problem.phrase)  # Its subclasses may not survive pickling.
    except Exception:
        return RuntimeError(f"In a worker process:\n{traceback.format_exc()}")


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def open_cluster(scheduler: str) -> Iterator[Workers]:
    """The workers of a Dask scheduler, each of which must have this version of hitcells."""
    try:
        from distributed import Client
    except ImportError:
        raise Problem(Phrase("--scheduler needs Dask: install hitcells[dask].")) from None
    try:
        client = Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError):
        raise Problem(Phrase("No Dask scheduler answers at {address}.", address=scheduler)) from None
    with client:
        threads = sum(client.nthreads().values())  # type: ignore[no-untyped-call]
        if not threads:
            raise Problem(Phrase("The Dask scheduler at {address} has no workers.", address=scheduler))
        yield Workers(client.get_executor(pure=False), threads)  # type: ignore[no-untyped-call]
