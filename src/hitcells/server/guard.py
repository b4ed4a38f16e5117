"""What every request passes first: the checks of Host and Origin, and the headers that confine the page."""

import socket
from ipaddress import ip_address

from fastapi import Request
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hitcells.server.errors import answer_problem
from hitcells.table.problems import NotYours
from hitcells.text.language import Phrase

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Guard:
    def __init__(self, app: ASGIApp, lan: bool) -> None:
        self._app = app
        self._lan = lan
        machine = socket.gethostname().lower()
        self._names = {"localhost", machine, f"{machine}.local"} if lan else {"localhost"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_confined(message: Message) -> None:
            if message["type"] == "http.response.start":
                # The client's files may be kept, if the browser asks each time whether they have changed.
                private = scope["path"].startswith(("/api/", "/join"))
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store" if private else "no-cache")
            await send(message)

        request = Request(scope)
        fault = self._fault(request.headers.get("host", "").lower(), request.headers.get("origin"))
        answer = answer_problem(request, NotYours(fault)) if fault else self._app
        return await answer(scope, receive, send_confined)

    def _fault(self, host: str, origin: str | None) -> Phrase | None:
        if not self._is_ours(host):
            return Phrase("This server answers only at its own address.")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return Phrase("Requests from other sites are refused.")
        return None

    def _is_ours(self, host: str) -> bool:
        """Another site can point its own name at this machine, but cannot make its page's address a number."""
        name, colon, port = host.rpartition(":")
        if not (colon and port.isascii() and port.isdecimal() and int(port[:6]) < 65536):
            name = host
        try:
            return ip_address(name.removeprefix("[").removesuffix("]")).is_loopback or self._lan
        except ValueError:
            return name in self._names
