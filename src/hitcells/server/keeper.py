"""What the server does unasked: it checks each campaign that is opened for damage, and makes the backups."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakKeyDictionary

from fastapi import FastAPI
from starlette.concurrency import run_in_threadpool

from hitcells.table.campaign import Campaign
from hitcells.table.store import Store

ROUND_SECONDS = 60
_PAUSE_SECONDS = 0.25  # Between two campaigns, so that many tables never feel it.


@asynccontextmanager
async def keeping(app: FastAPI) -> AsyncIterator[None]:
    store: Store = app.state.site.store
    tasks = [asyncio.create_task(keep(store)) for keep in (_keep_campaigns, _keep_library)]
    yield
    for task in tasks:
        task.cancel()


async def _keep_campaigns(store: Store) -> None:
    visited: WeakKeyDictionary[Campaign, float] = WeakKeyDictionary()
    while True:
        await asyncio.sleep(_PAUSE_SECONDS)
        campaign = min(store.loaded(), key=lambda each: visited.get(each, 0), default=None)
        if campaign is None or visited.get(campaign, -ROUND_SECONDS) + ROUND_SECONDS > time.monotonic():
            continue
        await run_in_threadpool(store.inspect, campaign.path.stem)
        if campaign in visited:
            await run_in_threadpool(store.back_up_campaign, campaign)
        visited[campaign] = time.monotonic()


async def _keep_library(store: Store) -> None:
    while True:
        await asyncio.sleep(ROUND_SECONDS)
        await run_in_threadpool(store.back_up_library)
