"""What a route is given: the parts of the running server, and the request's secrets.

A route asks for these by the types of its parameters: `App`, `Token` and `Key`.
FastAPI then supplies them.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Request, Response
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from pydantic_core import to_json

from twoplayer.web import limits
from twoplayer.web.addresses import Site
from twoplayer.web.api import schemas
from twoplayer.web.api.views import view_of
from twoplayer.web.live.computer import ComputerPlayer
from twoplayer.web.live.presence import Presence
from twoplayer.web.live.registry import Registry
from twoplayer.web.matches import keys
from twoplayer.web.matches.match import NO_SEAT, Match


class Services:
    """The parts of the running server that the routes work with."""

    def __init__(self, registry: Registry, site: Site) -> None:
        self.registry = registry
        self.site = site
        self.computer = ComputerPlayer(registry)
        self.presence = Presence()
        self.new_games = limits.NewGameLimit()

    @asynccontextmanager
    async def seated(self, secret: str) -> AsyncIterator[tuple[Match, int]]:
        """Lock the match that a secret is for. Give the match, and the secret's player.

        Afterwards the computer moves, if it is its turn. Every request checks this,
        so the computer replies even if the server was restarted after your shot.
        """
        async with self.registry.locked(keys.id_in(secret), NO_SEAT) as match:
            yield match, match.player_with(secret)
            self.computer.wake(match)

    def view(self, match: Match, player: int) -> bytes:
        """Return a player's view as JSON. It is kept until the match next changes."""
        if match.is_on_one_device():
            player = match.player_in_front()  # a move may just have passed the turn on
        if player not in match.views:
            match.views[player] = to_json(view_of(match, player, self.site))
        return match.views[player]

    def answer(self, match: Match, player: int) -> Response:
        """Return a player's view as the answer to a request."""
        return Response(self.view(match, player), media_type="application/json")


class _Bearer(HTTPBearer):
    """Reads the secret or the invitation from the header `Authorization`."""

    async def __call__(self, request: Request) -> str:  # type: ignore[override]
        bearer = await super().__call__(request)
        return bearer.credentials if bearer else ""


async def services_of(request: Request) -> Services:
    """Return the services of the running app."""
    services: Services = request.app.state.services
    return services


async def _key(
    idempotency_key: Annotated[
        str | None,
        Header(
            min_length=limits.SHORTEST_KEY,
            max_length=limits.LONGEST_KEY,
            description="A random key. A request that is sent again with the same key "
            "gets the same seat, so keep the key as secret as the seat.",
        ),
    ] = None,
) -> str:
    """Return the key that the client has made, or else a new one."""
    return idempotency_key or keys.new_key()


bearer_token = _Bearer(scheme_name="HTTPBearer")

App = Annotated[Services, Depends(services_of)]
Token = Annotated[str, Depends(bearer_token)]
Key = Annotated[str, Depends(_key)]


def new_router(route_class: type[APIRoute] = APIRoute) -> APIRouter:
    """Return a router for routes under /api.

    The name of a route's function is the operation's id in /openapi.json, so it is also
    the name of a method in any client that is generated from there.
    """
    refused = {"model": schemas.Problem, "description": "Refused"}
    return APIRouter(
        prefix="/api",
        route_class=route_class,
        responses={"default": refused},
        generate_unique_id_function=lambda route: route.name,
    )
