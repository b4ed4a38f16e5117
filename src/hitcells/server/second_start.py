"""A start on a data folder that is in use: finding the table that already runs there."""

import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection, HTTPException
from typing import NamedTuple

import msgspec

from hitcells.server.door import LOOPBACK
from hitcells.server.network import PublicUrl, public_url
from hitcells.server.routes.hosting import Hosting
from hitcells.table.problems import Conflict
from hitcells.table.storage import folder
from hitcells.table.store import Store

_PATIENCE_SECONDS = 5  # For a server that is just starting or stopping, as after one click too many.
_ANSWER_SECONDS = 30


class Running(NamedTuple):
    port: int
    token: str
    public: PublicUrl | None


def claim_or_find(
    store: Store, held: ExitStack, *, port: int | None, lan: bool, public: PublicUrl | None
) -> Running | None:
    """Claim the folder for as long as `held` lasts, or give the server that has it, if that is all that is asked."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            held.enter_context(store.claimed())
        except Conflict as in_use:
            with suppress(OSError, HTTPException, ValueError):
                running, lets_phones_in = _ask(store, in_use)
                if port in (None, 0, running.port) and public in (None, running.public) and (lets_phones_in or not lan):
                    return running
                raise
            if time.monotonic() > deadline:
                raise
            time.sleep(0.1)
        else:
            return None


def _ask(store: Store, in_use: Conflict) -> tuple[Running, bool]:
    port = folder.port_served_at(store.folder)
    token, _ = store.gm_token()
    with closing(HTTPConnection(LOOPBACK, port, timeout=_ANSWER_SECONDS)) as connection:
        connection.request("GET", "/api/server", headers={"Authorization": f"Bearer {token}".encode()})
        answer = connection.getresponse()
        if answer.status != 200:  # It was given another token.
            raise in_use
        hosting = msgspec.json.decode(answer.read(), type=Hosting)
    return Running(port, token, public_url(hosting.public_url) if hosting.public_url else None), hosting.lan
