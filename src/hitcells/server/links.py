"""The links that let a browser in, and the cookies that they leave."""

from hashlib import sha256
from urllib.parse import quote, urlencode

from fastapi import Response

from hitcells.engine.model.names import DAY
from hitcells.server.network import PublicUrl

COOKIE = "hitcells_"

_COOKIE_SECONDS = 400 * DAY  # The most that browsers allow.


def join_url(origin: str, token: str, campaign: str | None, public: PublicUrl | None) -> str:
    """A proxy's requests can look just like this machine's own, so it is the link that says if it goes round TLS."""
    plain = public and public.secure and origin.startswith("http:")
    query = {"campaign": campaign, "token": token, "plain": "1" if plain else None}
    return f"{origin}/join?{urlencode({key: value for key, value in query.items() if value})}"


def cookie_name(token: str) -> str:
    """Each token has its own cookie, so a GM, seats and other servers on this machine can share a browser."""
    return COOKIE + sha256(token.encode()).hexdigest()[:8]


def leave_cookie(response: Response, token: str, path: str, public: PublicUrl | None, *, plain: bool) -> None:
    secure = public is not None and public.secure and not plain
    value = quote(token, safe="")
    response.set_cookie(
        cookie_name(token), value, _COOKIE_SECONDS, path=path, secure=secure, httponly=True, samesite="lax"
    )
