"""Running the application behind its door."""

import gc
import signal
import socket
from collections.abc import Callable
from functools import partial

import uvicorn
from fastapi import FastAPI

from hitcells.server.access import Site
from hitcells.server.door import Door

_SHUTDOWN_SECONDS = 3


def calm_the_collector() -> None:
    """A full collection stops every table for 0.2 s and finds next to nothing, as states and views hold no cycles."""
    gc.freeze()
    gc.set_threshold(10_000, 2, 100)


class _Server(uvicorn.Server):
    site: Site
    door: Door
    ready: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([])
        shared = {"config": self.config, "server_state": self.server_state, "app_state": self.lifespan.state}
        self.door.protocol = partial(self.config.http_protocol_class, **shared)
        await self.door.answer(lan=self.site.lan)
        calm_the_collector()
        self.ready()

    async def on_tick(self, counter: int) -> bool:
        if self.site.stopping.is_set():
            self.handle_exit(signal.SIGTERM, None)  # The GM's button goes the way of a signal, which streams watch for.
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.site.stopping.set()
        self.door.close()
        await super().shutdown()


def run(app: FastAPI, door: Door, ready: Callable[[], None]) -> None:
    """Serve until a signal comes, which is raised again once the streams are closed."""
    config = uvicorn.Config(
        app,
        access_log=False,  # A link's token is in its address.
        log_level="error",
        server_header=False,
        proxy_headers=False,  # Anyone can write them, and nothing here goes by where a request comes from.
        ws="none",
        timeout_keep_alive=75,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    server = _Server(config)
    server.site, server.door, server.ready = app.state.site, door, ready
    server.site.door = door
    server.run()
