"""Work with no bound on its length. It runs in processes of its own, which end when nobody waits for it."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from typing import TypeVar

import anyio
from fastapi import Request, Response
from msgspec import Struct, json
from sse_starlette import EventSourceResponse
from starlette.background import BackgroundTask
from starlette.requests import ClientDisconnect

from hitcells.analysis.workers import Processes, Workers, cores
from hitcells.server.access import site_of
from hitcells.table.problems import Conflict
from hitcells.text.language import Phrase

T = TypeVar("T")

MOST_PROCESSES = 8  # More take longer to start than a GM waits for the first chart.


async def work_apart(request: Request, task: Callable[[], T]) -> T:
    """Do `task`, which must pickle, unless the caller hangs up or the server stops. The body must have been read."""
    site = site_of(request)

    async def work() -> T:
        async with site.places_apart, _processes(1) as pool:
            return await asyncio.wrap_future(pool.submit(task))

    working, gone = asyncio.create_task(work()), asyncio.create_task(_hang_up(request))
    racing = (working, gone, asyncio.create_task(site.stopping.wait()))
    try:
        done, _ = await asyncio.wait(racing, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for each in racing:
            each.cancel()
    if working in done:
        return working.result()
    raise ClientDisconnect if gone in done else Conflict("stopping", Phrase("The server is stopping."))


def events_apart(job: Callable[[Workers], Iterator[Struct]]) -> Response:
    """Send what `job` yields as it deals its work out, as server-sent events. Hanging up ends the workers."""
    events = _stream(job)

    async def close() -> None:
        """A reader that stalled and then hung up leaves them waiting at a `yield`."""
        await events.aclose()

    return EventSourceResponse(events, background=BackgroundTask(close))


async def _stream(job: Callable[[Workers], Iterator[Struct]]) -> AsyncGenerator[bytes, None]:
    count = min(cores(), MOST_PROCESSES)
    async with _processes(count) as pool:
        results = (b"data: " + json.encode(each) + b"\n\n" for each in job(Workers(pool, count)))
        own_thread = anyio.CapacityLimiter(1)  # It mostly waits, and must take none of the tables' threads.
        while result := await anyio.to_thread.run_sync(next, results, None, abandon_on_cancel=True, limiter=own_thread):
            yield result


@asynccontextmanager
async def _processes(count: int) -> AsyncIterator[Processes]:
    pool = Processes(count, apart=True)
    try:
        yield pool
    finally:
        pool.shutdown(wait=False)
        await asyncio.shield(asyncio.get_running_loop().run_in_executor(None, pool.shutdown))


async def _hang_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
