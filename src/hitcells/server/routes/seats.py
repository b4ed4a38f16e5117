"""Seats, and the links that let a browser in."""

import io
from urllib.parse import quote, urlencode

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse
from msgspec import Struct

from hitcells.engine.model.names import DAY
from hitcells.server.access import GmCampaign, Lang, Unauthorised, cookie_name, find_seat, is_among, site_of
from hitcells.server.network import lan_address
from hitcells.server.wire import Body, Done, JsonBody, convert, documented, reply
from hitcells.table.campaign import Campaign
from hitcells.table.storage.records import Seat

router = APIRouter()

_SEATS = "/api/campaigns/{id}/seats"
_COOKIE_SECONDS = 400 * DAY  # The most that browsers allow.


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


def join_url(origin: str, token: str, campaign: str | None = None) -> str:
    return f"{origin}/join?{urlencode({'campaign': campaign, 'token': token} if campaign else {'token': token})}"


@router.get("/join", status_code=303, response_class=RedirectResponse)
async def join(request: Request, language: Lang, token: str = "", campaign: str = "") -> Response:
    """Put the token into a cookie, and go on to the page, so that it does not stay in the address bar."""
    site = site_of(request)
    if is_among(site.gm_token, [token]):
        page, path = f"/#/gm/{quote(campaign, safe='')}" if campaign else "/", "/"
    else:
        try:
            seat = (await find_seat(site, campaign, [token])).seat
        except Unauthorised as problem:
            if "text/html" in request.headers.get("accept", ""):
                return RedirectResponse("/#/revoked", 303)
            return PlainTextResponse(problem.say(language), 401)
        page, path = f"/#/seat/{campaign}/{seat and seat.id}", f"/api/campaigns/{campaign}"
    response = RedirectResponse(page, 303)
    response.set_cookie(
        cookie_name(token), quote(token, safe=""), _COOKIE_SECONDS, path=path, httponly=True, samesite="lax"
    )
    return response


@router.get(_SEATS, **documented(SeatList))
def list_seats(request: Request, campaign: GmCampaign) -> Response:
    return reply(SeatList([_link(request, campaign, seat) for seat in campaign.header.seats], site_of(request).lan))


@router.post(_SEATS, **documented(SeatLink, body=NewSeat))
def add_seat(request: Request, campaign: GmCampaign, body: JsonBody) -> Response:
    return reply(_link(request, campaign, campaign.add_seat(convert(body, NewSeat).creatures)))


@router.delete(_SEATS + "/{number}", **documented(Done))
def revoke_seat(campaign: GmCampaign, number: int) -> Response:
    campaign.revoke_seat(number)
    return reply(Done())


@router.get(_SEATS + "/{number}/qr.svg", **documented(media="image/svg+xml"))
def seat_qr_code(request: Request, campaign: GmCampaign, number: int) -> Response:
    picture = io.BytesIO()
    # Phones' cameras do not read micro codes, and need the light margin on a dark page too.
    code = segno.make(_link(request, campaign, campaign.seat(number)).url, micro=False)
    code.save(picture, kind="svg", scale=8, light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")


def _link(request: Request, campaign: Campaign, seat: Seat) -> SeatLink:
    origin = request.base_url
    if site_of(request).lan and origin.hostname in ("localhost", "127.0.0.1", "::1") and (address := lan_address()):
        origin = origin.replace(hostname=address)
    url = join_url(str(origin).rstrip("/"), seat.token, campaign.path.stem)
    present = campaign.creatures_of(seat)
    return SeatLink(
        seat.id, seat.creatures, seat.token, url, tuple(key for key in seat.creatures if key not in present)
    )
