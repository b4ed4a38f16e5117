"""What the server does unasked: it checks each campaign that is opened for damage, and makes the backups."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakSet

from fastapi import FastAPI
from starlette.concurrency import run_in_threadpool

from hitcells.table.campaign import Campaign
from hitcells.table.store import Store

ROUND_SECONDS = 60
_GLANCE_SECONDS = 0.25


@asynccontextmanager
async def keeping(app: FastAPI) -> AsyncIterator[None]:
    store: Store = app.state.site.store
    tasks = [asyncio.create_task(keep(store)) for keep in (_check_newly_opened, _go_the_rounds)]
    yield
    for task in tasks:
        task.cancel()


async def _check_newly_opened(store: Store) -> None:
    checked: WeakSet[Campaign] = WeakSet()
    while True:
        await asyncio.sleep(_GLANCE_SECONDS)
        if campaign := next((each for each in store.loaded() if each not in checked), None):
            checked.add(campaign)
            await run_in_threadpool(store.inspect, campaign.path.stem)


async def _go_the_rounds(store: Store) -> None:
    """The campaigns' turns are spread over the round, so that many tables never feel them at once."""
    await asyncio.sleep(ROUND_SECONDS)
    while True:
        campaigns = store.loaded()
        pause = ROUND_SECONDS / (len(campaigns) + 1)
        for campaign in campaigns:
            await run_in_threadpool(store.inspect, campaign.path.stem)
            await run_in_threadpool(store.back_up_campaign, campaign)
            await asyncio.sleep(pause)
        await run_in_threadpool(store.back_up_library)
        await asyncio.sleep(pause)
