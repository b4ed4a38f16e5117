"""Running the application on a socket."""

import gc
import socket
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI

_SHUTDOWN_SECONDS = 3
# A full collection stops every table for 0.2 s and finds next to nothing, as states and views hold no cycles.
_GC_THRESHOLDS = (700, 2, 1000)


class _Server(uvicorn.Server):
    ready: Callable[[], None]
    stopping: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        gc.freeze()
        gc.set_threshold(*_GC_THRESHOLDS)
        self.ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.stopping()
        await super().shutdown(sockets)


def run(app: FastAPI, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Serve until a signal comes, which is raised again once the streams are closed."""
    config = uvicorn.Config(
        app,
        access_log=False,  # A link's token is in its address.
        log_level="error",
        server_header=False,
        proxy_headers=False,
        ws="none",
        timeout_keep_alive=75,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    server = _Server(config)
    server.ready, server.stopping = ready, app.state.site.stopping.set
    server.run([listener])
