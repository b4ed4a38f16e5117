"""Seats, and the links that let a browser in."""

import io
from typing import Annotated
from urllib.parse import quote

import segno
from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse
from msgspec import Struct

from hitcells.server.access import GM_ONLY, GmCampaign, Lang, Unauthorised, find_seat, is_among, site_of
from hitcells.server.flood import Guessing
from hitcells.server.links import join_url, leave_cookie
from hitcells.server.network import networks
from hitcells.server.wire import Body, Done, JsonBody, convert, documented, reply
from hitcells.table.campaign import Campaign
from hitcells.table.storage.records import Seat

router = APIRouter()

_SEATS = "/api/campaigns/{id}/seats"


class NewSeat(Body):
    creatures: tuple[str, ...] = ()  # With none it can only watch, which suits a TV.


class SeatLink(Struct):
    id: int
    creatures: tuple[str, ...]
    token: str
    url: str
    gone: tuple[str, ...]  # Those of its creatures that have left the table, even if another has the id since.


class SeatList(Struct):
    seats: list[SeatLink]
    lan: bool  # Phones can reach the server.


def _origin(
    _: Annotated[None, GM_ONLY],
    request: Request,
    network: Annotated[str, Query(description="The address of one of the server's `networks`, to link by.")] = "",
) -> str:
    """Where a seat's link leads. A network that is gone, or not let in, gives way to the usual one."""
    site, origin = site_of(request), request.base_url
    addresses = [each.address for each in networks()] if site.lan else []
    if network in addresses:
        return f"http://{network}:{site.door.port}" if site.door else f"http://{network}"
    if site.public:
        return site.public.origin
    if addresses and origin.hostname in ("localhost", "127.0.0.1", "::1"):
        origin = origin.replace(hostname=addresses[0])
    return str(origin).rstrip("/")


_Origin = Annotated[str, Depends(_origin)]


@router.get("/join", status_code=303, response_class=RedirectResponse)
async def join(request: Request, language: Lang, token: str = "", campaign: str = "", plain: bool = False) -> Response:
    """Put the token into a cookie, and go on to the page, so that it does not stay in the address bar."""
    site = site_of(request)
    if is_among(site.gm_token, [token]):
        page, path = f"/#/gm/{quote(campaign, safe='')}" if campaign else "/", "/"
    else:
        try:
            seat = (await find_seat(site, campaign, [token])).seat
        except (Unauthorised, Guessing) as problem:
            if "text/html" in request.headers.get("accept", ""):
                return RedirectResponse("/#/revoked", 303)
            if isinstance(problem, Guessing):
                raise
            return PlainTextResponse(problem.say(language), 401)
        page, path = f"/#/seat/{campaign}/{seat and seat.id}", f"/api/campaigns/{campaign}"
    response = RedirectResponse(page, 303)
    leave_cookie(response, token, path, site.public, plain=plain)
    return response


@router.get(_SEATS, **documented(SeatList))
def list_seats(request: Request, campaign: GmCampaign, origin: _Origin) -> Response:
    links = [_link(request, origin, campaign, seat) for seat in campaign.header.seats]
    return reply(SeatList(links, site_of(request).lan))


@router.post(_SEATS, **documented(SeatLink, body=NewSeat))
def add_seat(request: Request, campaign: GmCampaign, origin: _Origin, body: JsonBody) -> Response:
    return reply(_link(request, origin, campaign, campaign.add_seat(convert(body, NewSeat).creatures)))


@router.delete(_SEATS + "/{number}", **documented(Done))
def revoke_seat(campaign: GmCampaign, number: int) -> Response:
    campaign.revoke_seat(number)
    return reply(Done())


@router.get(_SEATS + "/{number}/qr.svg", **documented(media="image/svg+xml"))
def seat_qr_code(request: Request, campaign: GmCampaign, origin: _Origin, number: int) -> Response:
    picture = io.BytesIO()
    # Phones' cameras do not read micro codes, and need the light margin on a dark page too.
    code = segno.make(_link(request, origin, campaign, campaign.seat(number)).url, micro=False)
    code.save(picture, kind="svg", scale=8, light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")


def _link(request: Request, origin: str, campaign: Campaign, seat: Seat) -> SeatLink:
    url = join_url(origin, seat.token, campaign.path.stem, site_of(request).public)
    present = campaign.creatures_of(seat)
    return SeatLink(
        seat.id, seat.creatures, seat.token, url, tuple(key for key in seat.creatures if key not in present)
    )
