"""The routes. They are released, and each function's name and text is in the API."""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import PlainTextResponse, StreamingResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from textfile import quote
from twoplayer.model import (
    COMPUTER,
    FLEET,
    HOUSE_RULES,
    INITIALS,
    Game,
    Rules,
    parse_cell,
)
from twoplayer.opponent import LEVELS
from twoplayer.saves import full_text
from twoplayer.web import limits, schemas
from twoplayer.web.addresses import Site
from twoplayer.web.jobs import arrange, open_save
from twoplayer.web.limits import Refusal
from twoplayer.web.match import Match
from twoplayer.web.referee import Referee
from twoplayer.web.reviews import reviews_json
from twoplayer.web.schemas import Move, Ticket, View
from twoplayer.web.views import view_of


class Services(NamedTuple):
    """What the routes work with."""

    referee: Referee
    site: Site


class EventStream(StreamingResponse):
    """Server-sent events."""

    media_type = "text/event-stream"


async def _services(request: Request) -> Services:
    """Return the services of the running app."""
    services: Services = request.app.state.services
    return services


async def _token(
    bearer: Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())],
) -> str:
    """Return the secret or the invitation. In a header, it is in no log."""
    return bearer.credentials


App = Annotated[Services, Depends(_services)]
Token = Annotated[str, Depends(_token)]


async def _bell(app: App, secret: Token) -> AsyncIterator[asyncio.Event]:
    """Hold a place among the streams until the response has ended."""
    async with app.referee.seated(secret) as (match, player):
        id = match.id
    with app.referee.streams.bell(id, player) as bell:
        yield bell


_REFUSED: dict[str, Any] = {"model": schemas.Problem, "description": "Refused"}
_FILE = {"content": {"application/octet-stream": {}}, "required": True}
router = APIRouter(prefix="/api", responses={"default": _REFUSED})


@router.get("/options")
async def get_options() -> schemas.Options:
    """List the computer's levels, the house rules and the fleet."""
    return schemas.Options(
        levels=list(LEVELS),
        rules=[
            schemas.RuleOption(
                name=name, group=it.group, title=it.title, explanation=it.explanation
            )
            for name, it in HOUSE_RULES.items()
        ],
        fleet=[
            schemas.ShipOption(kind=kind, size=size, initial=INITIALS[kind])
            for kind, size in FLEET.items()
        ],
        name_length=limits.NAME_LENGTH,
        save_bytes=limits.SAVE_BYTES,
    )


@router.post("/games")
async def start_game(app: App, wish: schemas.NewGame) -> Ticket:
    """Start a game, and take its first seat."""
    if wish.level is not None and wish.level not in LEVELS:
        known = ", ".join(LEVELS)
        raise Refusal(422, f"level: {quote(wish.level)} is not one of {known}")
    try:
        rules = Rules.of(*wish.rules)
    except ValueError as error:
        raise Refusal(422, f"rules: {error}") from error
    app.referee.count_creation()
    return await _found(app, Match(rules, wish.level), 0, wish.name)


@router.post("/saves", openapi_extra={"requestBody": _FILE})
async def upload_save(
    app: App,
    request: Request,
    name: Annotated[schemas.Name, Query()] = "",
    player: Annotated[int, Query(ge=1, le=2)] = 1,
) -> Ticket:
    """Start a game from a terminal's save. Between people, `player` is your side."""
    app.referee.count_creation()
    game, notes, _ = await app.referee.workers.run(open_save, await request.body())
    match = Match(game.rules, game.computer.level if game.computer else None, game)
    ticket = await _found(app, match, 1 - COMPUTER if match.level else player - 1, name)
    ticket.notes = notes
    return ticket


@router.get("/invitation")
async def get_invitation(app: App, invitation: Token) -> schemas.Offer:
    """See what an invitation is to, without using it."""
    async with app.referee.invited(invitation) as (match, guest):
        return schemas.Offer(
            id=match.id,
            host=match.seats[1 - guest].name,
            rules=match.rules.in_force(),
            from_save=match.game is not None,
        )


@router.post("/invitation")
async def join(app: App, invitation: Token, guest: schemas.Guest) -> Ticket:
    """Use an invitation up, and take the seat."""
    async with app.referee.invited(invitation) as (match, player):
        secret = match.sit(player, guest.name)
        await app.referee.commit(match)
        return Ticket(secret=secret, view=view_of(match, player, app.site))


@router.get("/game")
async def get_view(app: App, secret: Token) -> View:
    """See the game as it stands."""
    async with app.referee.seated(secret) as (match, player):
        return view_of(match, player, app.site)


@router.get("/game/events", response_class=EventStream, status_code=200)
async def follow(
    app: App, secret: Token, bell: Annotated[asyncio.Event, Depends(_bell)]
) -> EventStream:
    """Get a View as JSON in a `data:` line: now, and whenever its state has grown."""

    async def look() -> str:
        return (await get_view(app, secret)).model_dump_json()

    events = app.referee.streams.events(bell, look)
    return EventStream(events, headers={"X-Accel-Buffering": "no"})  # for nginx


@router.post("/game/fleet")
async def place(app: App, secret: Token, move: schemas.Placing) -> View:
    """Place ships. The other player hears nothing until you are ready."""
    referee = app.referee
    async with referee.seated(secret) as (match, player):
        match.check_state(move.state)
        match.check_placing(player)
        seed = referee.rng.getrandbits(128) if move.random else None
        match.seats[player].fleet = await referee.workers.run(
            arrange, move.ships, match.rules, seed, move.ready
        )
        if move.ready:
            match.make_ready(player, referee.rng)
        await referee.commit(match, tell=move.ready)
        return view_of(match, player, app.site)


@router.post("/game/shots")
async def fire(app: App, secret: Token, move: schemas.Volley) -> View:
    """Fire all the shots that are due. The computer's reply comes as an event."""
    cells = [parse_cell(name) for name in move.cells]
    return await _make(app, secret, move, lambda match, me: match.fire(me, cells))


@router.post("/game/resignation")
async def resign(app: App, secret: Token, move: Move) -> View:
    """Give the game up."""
    return await _make(app, secret, move, Match.resign)


@router.post("/game/rematch")
async def ask_rematch(app: App, secret: Token, move: Move) -> View:
    """Offer or accept a rematch. It takes the ended game's place, in the same seats."""
    return await _make(app, secret, move, Match.ask_rematch)


@router.get("/game/review", response_model=schemas.Reviews)
async def get_review(app: App, secret: Token) -> Response:
    """Judge every shot of an ended game."""
    text = await app.referee.workers.run(reviews_json, *await _ended(app, secret))
    return Response(text, media_type="application/json")


@router.get("/game/save", response_class=PlainTextResponse)
async def download_save(app: App, secret: Token) -> str:
    """Get an ended game as a save that the terminal loads."""
    game, _ = await _ended(app, secret)
    return full_text(game)


async def _found(app: Services, match: Match, player: int, name: str) -> Ticket:
    """Store a new match, with its first person seated."""
    secret = match.sit(player, name)
    await app.referee.add(match)
    return Ticket(secret=secret, view=await get_view(app, secret))


async def _make(
    app: Services, secret: str, move: Move, change: Callable[[Match, int], None]
) -> View:
    """Make a move if it answers the present state, and commit it."""
    async with app.referee.seated(secret) as (match, player):
        match.check_state(move.state)
        change(match, player)
        await app.referee.commit(match)
        return view_of(match, player, app.site)


async def _ended(app: Services, secret: str) -> tuple[Game, int]:
    """Return a seat's game, which can change no more, and its player."""
    async with app.referee.seated(secret) as (match, player):
        if match.game is None or match.phase() != "ended":
            raise Refusal(409, "That needs a game that was begun, and has ended.")
        return match.game, player
