"""The route by which a page says that its player is there, every few seconds.

Every open page calls it, so it must be quick. The other routes have FastAPI supply
their `App` and `Token`. This one saves that time by taking both from the request.
"""

from collections.abc import Callable
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute

from twoplayer.web.api import schemas
from twoplayer.web.api.services import (
    Services,
    bearer_token,
    new_router,
    services_of,
)
from twoplayer.web.matches.match import Match


class _DirectRoute(APIRoute):
    """A route that FastAPI describes in /openapi.json, but does not help to answer.

    Its function is given the request, and must return a finished response.
    """

    def get_route_handler(self) -> Callable[[Request], Any]:
        return self.endpoint


router = new_router(_DirectRoute)


@router.get(
    "/game/presence",
    response_model=schemas.Presence,
    openapi_extra={"security": [{bearer_token.scheme_name: []}]},
)
async def get_presence(request: Request) -> Response:
    """Say that you have the game open, and hear whether the other player has."""
    app = await services_of(request)
    secret = await bearer_token(request)
    async with app.seated(secret) as (match, player):
        app.presence.note(match.id, player)
        news = schemas.Presence(
            enemy=_whereabouts(app, match, 1 - player),
            state=match.state,
            trouble=app.computer.trouble(match.id),
        )
    return Response(news.model_dump_json(), media_type="application/json")


def _whereabouts(app: Services, match: Match, player: int) -> schemas.Whereabouts:
    """Tell whether a player has the game open. The computer always has."""
    if match.seats[player].left:
        return "left"
    if match.is_computer(player) or match.is_on_one_device():
        return "here"
    return "here" if app.presence.has(match.id, player) else "away"
