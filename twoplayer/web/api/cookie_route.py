"""The route that keeps a browser's seats in cookies, and hands them back to the page.

Safari deletes what a page has stored after seven days without a visit, but it leaves
the cookies that a server has set. The browser sends these cookies to this route alone.

Each seat has a cookie "seat.KEY". When a game is removed, the page itself writes a
cookie "forgotten.KEY", since it may be offline then and cannot touch the seat's own.
"""

import re
from contextlib import suppress
from urllib.parse import quote, urlsplit

from fastapi import Request, Response
from pydantic import ValidationError

from twoplayer.web import limits
from twoplayer.web.addresses import Site
from twoplayer.web.api.schemas import KeptSeat, KeptSeats
from twoplayer.web.api.services import App, Services, new_router
from twoplayer.web.limits import Refusal

_SEAT = "seat."
_FORGOTTEN = "forgotten."
_DAY = 24 * 60 * 60  # seconds

router = new_router()


@router.post("/kept-seats")
async def keep_seats(
    app: App, request: Request, response: Response, stored: KeptSeats
) -> KeptSeats:
    """Keep the page's newest seats in cookies, and return those that it has lost."""
    cookies = request.cookies
    on_page = {seat.key: seat for seat in stored.seats}
    seats = [
        seat
        for key, seat in (_seats_in(cookies) | on_page).items()
        if _FORGOTTEN + key not in cookies
    ]
    seats.sort(key=lambda seat: seat.since, reverse=True)
    kept = seats[: limits.SEATS_IN_COOKIES]

    wanted = {_SEAT + seat.key: f"{seat.since}.{seat.secret}" for seat in kept}
    unwanted = {name: "" for name in cookies if _is_ours(name)}
    for name, value in (unwanted | wanted).items():
        _set_cookie(response, name, value, _address_used(request, app.site))

    lost = [seat for seat in kept if seat.key not in on_page]
    return KeptSeats(seats=[seat for seat in lost if await _is_held(app, seat)])


def _seats_in(cookies: dict[str, str]) -> dict[str, KeptSeat]:
    """Return the seats that some cookies hold, by key. A damaged one is left out."""
    seats = {}
    for name, value in cookies.items():
        if name.startswith(_SEAT):
            key = name.removeprefix(_SEAT)
            since, _, secret = value.partition(".")
            with suppress(ValidationError):
                fields = {"key": key, "secret": secret, "since": since}
                seats[key] = KeptSeat.model_validate(fields)
    return seats


def _is_ours(name: str) -> bool:
    """Tell whether a cookie has a name that this route or the page could have given."""
    return re.fullmatch(r"(seat|forgotten)\.[A-Za-z0-9_-]+", name) is not None


def _address_used(request: Request, site: Site) -> str:
    """Return the page's address: the public one, or "/" if no proxy stands between."""
    is_public = site.url.startswith(f"{request.headers.get('origin')}/")
    return site.url if is_public else "/"


def _set_cookie(response: Response, name: str, value: str, page: str) -> None:
    """Set a cookie for this route alone. An empty value deletes it."""
    address = urlsplit(page)
    response.set_cookie(
        name,
        value,
        max_age=limits.COOKIE_DAYS * _DAY if value else 0,
        path=quote(f"{address.path}api/kept-seats", safe="/%~"),
        secure=address.scheme == "https",
        httponly=True,
        samesite="strict",
    )


async def _is_held(app: Services, seat: KeptSeat) -> bool:
    """Tell whether this server knows a seat, and its player has not left it.

    A host's ports share their cookies, so the seat may be another server's.
    """
    try:
        async with app.seated(seat.secret) as (match, player):
            return not match.seats[player].left
    except Refusal as refusal:
        if refusal.status in (404, 410):
            return False
        raise
