"""What every request passes first: the checks of Host and Origin, and the headers that confine the page."""

import socket
from functools import lru_cache
from ipaddress import ip_address

from fastapi import Request
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hitcells.server.access import outlived_its_token, site_of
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
_UNBUFFERED = {"X-Accel-Buffering": "no", "Cache-Control": "no-store, no-transform"}  # A proxy must not hoard a stream.


class Guard:
    """It goes by what a request says of itself, and never by where it comes from: a proxy's all come from loopback."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        machine = socket.gethostname().lower()
        self._names_on_lan = {machine, f"{machine}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = Request(scope)
        streaming = cut = False

        async def send_confined(message: Message) -> None:
            nonlocal streaming, cut
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                streaming = headers.get("Content-Type", "").startswith("text/event-stream")
                # The client's files may be kept, if the browser asks each time whether they have changed.
                private = scope["path"].startswith(("/api/", "/join"))
                headers.setdefault("Cache-Control", "no-store" if private else "no-cache")
                headers.update(_HEADERS | _UNBUFFERED if streaming else _HEADERS)
            elif cut:
                return
            elif streaming and (self._fault(request) or outlived_its_token(request)):
                cut, message = True, {"type": "http.response.body"}  # It would not be let in again, so it ends.
            await send(message)

        fault = self._fault(request)
        answer = answer_problem(request, NotYours(fault)) if fault else self._app
        return await answer(scope, receive, send_confined)

    def _fault(self, request: Request) -> Phrase | None:
        site = site_of(request)
        host = request.headers.get("host", "").lower()
        name = _name_in(host)
        # Some proxies pass the browser's Host on, and some put ours in its place.
        origins = [site.public.origin] if site.public else []
        if self._is_ours(name, site.lan):
            origins += [f"http://{host}", f"https://{host}"]
        elif not site.public or name != site.public.name:
            return Phrase("This server answers only at its own address. Behind a tunnel, start it with --public-url.")
        origin = request.headers.get("origin")
        if origin is not None and origin.lower() not in origins:
            return Phrase("Requests from other sites are refused.")
        return None

    def _is_ours(self, name: str, lan: bool) -> bool:
        """Another site can point its own name at this machine, but cannot make its page's address a number."""
        is_loopback = _is_loopback(name)
        if is_loopback is None:
            return name == "localhost" or (lan and name in self._names_on_lan)
        return is_loopback or lan


@lru_cache(maxsize=16)  # A stream is checked again with each view.
def _is_loopback(name: str) -> bool | None:
    """None if it is no number."""
    try:
        return ip_address(name.removeprefix("[").removesuffix("]")).is_loopback
    except ValueError:
        return None


def _name_in(host: str) -> str:
    name, colon, port = host.rpartition(":")
    return name if colon and port.isascii() and port.isdecimal() and int(port[:6]) < 65536 else host
