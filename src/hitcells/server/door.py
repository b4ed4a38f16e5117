"""The port that the server listens on: to this machine alone, or to its networks as well."""

import asyncio
import errno
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress

from hitcells.table.problems import Conflict
from hitcells.text.language import Phrase

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"

_BACKLOG = 1024


class Door:
    """It opens to the networks and shuts again while the server runs, and no connection is dropped by that."""

    protocol: Callable[[], asyncio.Protocol]  # What speaks HTTP on a connection.

    def __init__(self, port: int, *, lan: bool) -> None:
        first = _listen(LOOPBACK, port)
        self.port: int = first.getsockname()[1]
        self._listeners: dict[str, socket.socket | asyncio.Server] = {LOOPBACK: first}
        self._turning = asyncio.Lock()
        try:
            if lan:
                self._open()
        except Conflict:
            self.close()
            raise

    @classmethod
    def at_first_free(cls, ports: Sequence[int], *, lan: bool) -> "Door":
        for port in ports[:-1]:
            with suppress(Conflict):
                return cls(port, lan=lan)
        return cls(ports[-1], lan=lan)

    async def answer(self, *, lan: bool) -> None:
        """Take connections, from the networks too or from this machine alone."""
        async with self._turning:
            try:
                if lan:
                    self._open()
                else:
                    self._drop(EVERYWHERE)
                    self._add(LOOPBACK)
            finally:
                loop = asyncio.get_running_loop()
                for host, each in list(self._listeners.items()):
                    if isinstance(each, socket.socket):
                        self._listeners[host] = await loop.create_server(self.protocol, sock=each, backlog=_BACKLOG)

    def close(self) -> None:
        for host in list(self._listeners):
            self._drop(host)

    def _open(self) -> None:
        """Windows and macOS let both listen, and would give loopback to the next program if we left it. Linux won't."""
        try:
            self._add(EVERYWHERE)
        except Conflict:
            self._drop(LOOPBACK)
            try:
                self._add(EVERYWHERE)
            except Conflict:
                self._add(LOOPBACK)
                raise

    def _add(self, host: str) -> None:
        if host not in self._listeners:
            self._listeners[host] = _listen(host, self.port)

    def _drop(self, host: str) -> None:
        if listener := self._listeners.pop(host, None):
            listener.close()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), backlog=_BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Conflict("port", Phrase("Port {port} is in use. Choose another with --port.", port=port)) from error
        raise Conflict("port", Phrase("Port {port} is not allowed. Choose another with --port.", port=port)) from error
    # Connections inherit it. Without it, a short answer can wait 40 ms for the last one's acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
