"""Who is calling, in which language, and what they may reach. Routes take these as dependencies."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial
from hmac import compare_digest
from typing import Annotated, TypeVar
from urllib.parse import unquote
from weakref import WeakKeyDictionary

from fastapi import Depends, Path, Query, Request
from starlette.concurrency import run_in_threadpool

from hitcells.server.door import Door
from hitcells.server.flood import JOBS_APART, THREADS_FOR_A_TABLE, Allowance, Guessing, Rate, wrong_tokens
from hitcells.server.links import COOKIE
from hitcells.server.network import PublicUrl
from hitcells.table import store
from hitcells.table.campaign import Campaign
from hitcells.table.problems import NotYours
from hitcells.table.storage.records import Seat
from hitcells.text.language import Language, Phrase, Problem

T = TypeVar("T")


class Unauthorised(Problem):
    def __init__(self) -> None:
        super().__init__(Phrase("This link is not valid, or has been revoked. Ask the GM for a new one."))


@dataclass
class Site:
    """What one server's routes share."""

    store: store.Store
    gm_token: str = field(repr=False)
    lan: bool
    public: PublicUrl | None = None
    door: Door | None = None  # Once it is served on a port.
    stopping: asyncio.Event = field(default_factory=asyncio.Event)
    places_apart: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(JOBS_APART))
    _allowances: defaultdict[str, Allowance] = field(default_factory=lambda: defaultdict(Allowance), repr=False)
    _wrong_tokens: Rate = field(default_factory=wrong_tokens)
    _threads: WeakKeyDictionary[Campaign, asyncio.Semaphore] = field(default_factory=WeakKeyDictionary)

    async def campaign(self, name: str) -> Campaign:
        return self.store.at_hand(name) or await run_in_threadpool(self.store.get, name)

    def admit(self, campaign: Campaign, seat: Seat | None = None) -> "Visitor":
        threads = self._threads.setdefault(campaign, asyncio.Semaphore(THREADS_FOR_A_TABLE))
        allowance = self._allowances[seat.token] if seat else None
        if allowance:
            allowance.spend()
        return Visitor(campaign, threads, seat, allowance)

    def turn_away(self, offered: list[str]) -> Problem:
        """Only a token that has proved wrong is counted, so no flood of them keeps a right one out."""
        throttled = self.public and offered and not self._wrong_tokens.allows_one()
        return Guessing() if throttled else Unauthorised()


@dataclass(frozen=True)
class Visitor:
    """The GM, or a seat, in one campaign."""

    campaign: Campaign
    threads: asyncio.Semaphore  # However many wait for a slow command, the other tables have threads left.
    seat: Seat | None
    allowance: Allowance | None

    async def run(self, work: Callable[[], T]) -> T:
        """Do what may wait for the disk or for another command, off the event loop."""
        async with self.allowance.turn if self.allowance else nullcontext(), self.threads:
            return await run_in_threadpool(work)

    async def view(self, language: Language) -> bytes:
        ready = self.campaign.ready_view(self.seat, language)
        return ready or await self.run(partial(self.campaign.view, self.seat, language))

    async def read_at_length(self, work: Callable[[], T]) -> T:
        """Do what takes longer as the campaign grows, beside the play and not in its way."""
        async with self.allowance.reading() if self.allowance else nullcontext():
            return await run_in_threadpool(work)


def is_among(token: str, offered: list[str]) -> bool:
    return any(compare_digest(token.encode(), other.encode()) for other in offered)


def language_of(request: Request) -> Language:
    asked = request.query_params.get("lang") or request.headers.get("accept-language", "")
    known = [tag for part in asked.lower().split(",") if (tag := part.strip()[:2]) in ("en", "ru")]
    return "ru" if known[:1] == ["ru"] else "en"


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


async def find_seat(site: Site, name: str, offered: list[str], wanted: int | None = None) -> Visitor:
    """A stranger learns nothing, not even whether the campaign is there."""
    try:
        campaign = await site.campaign(name)
    except Problem:
        raise site.turn_away(offered) from None
    for seat in campaign.header.seats:
        if is_among(seat.token, offered) and wanted in (None, seat.id):
            return site.admit(campaign, seat)
    raise site.turn_away(offered)


def _offered(request: Request) -> list[str]:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return [token.encode("latin-1").decode(errors="replace").strip()]  # A GM may choose one in Cyrillic.
    return [unquote(value) for name, value in request.cookies.items() if name.startswith(COOKIE)]


def _is_gm(request: Request) -> bool:
    token = site_of(request).gm_token
    if is_among(token, _offered(request)):
        request.state.gm_token = token
        return True
    return False


def outlived_its_token(request: Request) -> bool:
    """Whether it was let in as the GM's, by a token that has since been replaced."""
    token = site_of(request).gm_token
    return getattr(request.state, "gm_token", token) != token


CampaignId = Annotated[str, Path(alias="id")]
_SeatNumber = Annotated[int | None, Query(description="Which seat to act as, in a browser that holds several.")]


async def _language(request: Request, lang: Language | None = None) -> Language:
    return lang or language_of(request)


async def _store(request: Request) -> store.Store:
    return site_of(request).store


async def _visitor(request: Request, name: CampaignId, seat: _SeatNumber = None) -> Visitor:
    site, offered = site_of(request), _offered(request)
    if seat is None and _is_gm(request):
        return site.admit(await site.campaign(name))
    if not offered:
        raise Unauthorised
    return await find_seat(site, name, offered, seat)


async def _gm(request: Request) -> None:
    site, offered = site_of(request), _offered(request)
    if "seat" not in request.query_params and _is_gm(request):
        return
    if not offered or "id" not in request.path_params:
        raise site.turn_away(offered)
    await find_seat(site, request.path_params["id"], offered)
    raise NotYours(Phrase("Only the GM can do this."))


GM_ONLY = Depends(_gm)
Lang = Annotated[Language, Depends(_language)]
Store = Annotated[store.Store, Depends(_store)]
Caller = Annotated[Visitor, Depends(_visitor)]


def _gm_campaign(_: Annotated[None, GM_ONLY], name: CampaignId, store: Store) -> Campaign:
    return store.get(name)


GmCampaign = Annotated[Campaign, Depends(_gm_campaign)]
