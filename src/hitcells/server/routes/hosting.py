"""The server itself: who can reach it, the GM's token, and stopping it."""

import logging

from fastapi import APIRouter, Request, Response
from msgspec import Struct
from starlette.concurrency import run_in_threadpool

from hitcells.server.access import GM_ONLY, Site, language_of, site_of
from hitcells.server.links import cookie_name, join_url, leave_cookie
from hitcells.server.network import Network, networks
from hitcells.server.wire import Body, Done, JsonBody, convert, documented, reply
from hitcells.table.storage import folder

router = APIRouter(prefix="/api/server", dependencies=[GM_ONLY])
_log = logging.getLogger(__name__)


class Hosting(Struct):
    lan: bool  # Phones on this machine's networks are let in.
    networks: list[Network]  # The likeliest to be the home one comes first.
    public_url: str | None


class HostingChange(Body):
    lan: bool


class GmLink(Struct):
    token: str
    url: str


@router.get("", **documented(Hosting))
def read_hosting(request: Request) -> Response:
    return _hosting(site_of(request))


@router.patch("", **documented(Hosting, body=HostingChange))
async def change_hosting(request: Request, body: JsonBody) -> Response:
    """Let phones in, or shut them out. It holds for later starts too, so that a restart unseats nobody."""
    site, lan = site_of(request), convert(body, HostingChange).lan
    if site.door:
        await site.door.answer(lan=lan)
    site.lan = lan
    if lan and (weakness := folder.weakness_of(site.gm_token)):
        _log.warning("%s", weakness.say(language_of(request)))  # In the terminal, where the token was given.
    await run_in_threadpool(folder.keep_phones_in, site.store.folder, lan)
    return await run_in_threadpool(_hosting, site)


@router.post("/token", **documented(GmLink))
async def replace_gm_token(request: Request) -> Response:
    """The old token stops working at once, on open streams too. The caller's browser gets the new one."""
    site = site_of(request)
    old, site.gm_token = site.gm_token, site.store.replace_gm_token()  # On the loop, so that two cannot cross.
    origin = site.public.origin if site.public else str(request.base_url).rstrip("/")
    response = reply(GmLink(site.gm_token, join_url(origin, site.gm_token, None, site.public)))
    response.delete_cookie(cookie_name(old))
    leave_cookie(response, site.gm_token, "/", site.public, plain=request.headers.get("origin", "").startswith("http:"))
    return response


@router.post("/stop", **documented(Done))
async def stop_server(request: Request) -> Response:
    site_of(request).stopping.set()
    return reply(Done())


def _hosting(site: Site) -> Response:
    return reply(Hosting(site.lan, networks(), site.public.origin if site.public else None))
