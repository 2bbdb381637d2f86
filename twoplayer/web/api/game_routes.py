"""The routes by which a player sees a game, plays it, and looks back on it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import nullcontext
from typing import Annotated

from fastapi import Depends, Query, Response
from fastapi.responses import PlainTextResponse, StreamingResponse

from twoplayer.saves import full_text
from twoplayer.web.api import schemas
from twoplayer.web.api.ended_games import count_winners_shots, resigned_save
from twoplayer.web.api.reviews import reviews_json
from twoplayer.web.api.schemas import Move, View
from twoplayer.web.api.services import App, Services, Token, new_router
from twoplayer.web.api.views import who
from twoplayer.web.limits import Refusal
from twoplayer.web.matches.match import Match
from twoplayer.web.matches.placing import arrange

router = new_router()

_Number = Annotated[
    int | None,
    Query(
        ge=1,
        le=10**9,
        description="Which game of the match. The default is the latest.",
    ),
]
_Shown = Annotated[
    bool, Query(description="Whether this stream shows you as having the game open.")
]


class EventStream(StreamingResponse):
    """Server-sent events."""

    media_type = "text/event-stream"


async def _bell(
    app: App, secret: Token, presence: _Shown = True
) -> AsyncIterator[asyncio.Event]:
    """Give a new stream its bell, and keep it counted until the answer has ended.

    FastAPI runs this before the answer starts, so one stream too many gets a 429.
    """
    async with app.seated(secret) as (match, player):
        id = match.id
    del match  # or this stream would keep it in memory after the cache has dropped it
    with (
        app.registry.streams.bell(id, player) as bell,
        app.presence.held(id, player) if presence else nullcontext(),
    ):
        yield bell


@router.get("/game", response_model=View)
async def get_view(app: App, secret: Token) -> Response:
    """See the game as it stands."""
    async with app.seated(secret) as (match, player):
        return app.answer(match, player)


@router.get("/game/events", response_class=EventStream, status_code=200)
async def follow(
    app: App, secret: Token, bell: Annotated[asyncio.Event, Depends(_bell)]
) -> EventStream:
    """Get your View as JSON in a `data:` line, at once and after each change."""

    async def look() -> tuple[int, bytes]:
        async with app.seated(secret) as (match, player):
            return match.state, app.view(match, player)

    events = app.registry.streams.events(bell, look)
    # Without this header, nginx would hold events back until its buffer is full.
    return EventStream(events, headers={"X-Accel-Buffering": "no"})


@router.post("/game/fleet", response_model=View)
async def place(app: App, secret: Token, move: schemas.Placing) -> Response:
    """Place ships. The other player hears nothing until you are ready."""
    registry = app.registry
    async with app.seated(secret) as (match, player):
        match.check_state(move.state)
        match.check_placing(player)
        seed = registry.rng.getrandbits(128) if move.random else None
        match.fleets[player] = await registry.workers.run(
            arrange, move.ships, match.rules, seed, move.ready
        )
        if move.ready:
            match.make_ready(player, registry.rng)
        await registry.commit(match, tell=move.ready)
        return app.answer(match, player)


@router.post("/game/shots", response_model=View)
async def fire(app: App, secret: Token, move: schemas.Volley) -> Response:
    """Fire all the shots that are due. The computer's reply comes as an event."""

    def fire_shots(match: Match, player: int) -> None:
        match.fire(player, move.cells)

    return await _make(app, secret, move, fire_shots)


@router.post("/game/resignation", response_model=View)
async def resign(app: App, secret: Token, move: schemas.Resignation) -> Response:
    """Give the game up."""

    def give_up(match: Match, player: int) -> None:
        match.check_state(move.state, move.exact)
        match.resign(player)

    return await _make(app, secret, move, give_up)


@router.post("/game/rematch", response_model=View)
async def ask_rematch(app: App, secret: Token, move: Move) -> Response:
    """Offer or accept a rematch. The seats stay, and the ended game is kept."""
    return await _make(app, secret, move, Match.ask_rematch)


@router.post("/game/withdrawal", response_model=View)
async def withdraw(app: App, secret: Token, move: Move) -> Response:
    """Take back your offer of a rematch."""
    return await _make(app, secret, move, Match.withdraw)


@router.get("/game/earlier")
async def list_earlier(app: App, secret: Token) -> list[schemas.EarlierGame]:
    """List the games that are kept from before the last rematch, newest first."""
    async with app.seated(secret) as (match, player):
        games = await app.registry.earlier(match)
    counts = await app.registry.workers.run(count_winners_shots, games)
    return [
        schemas.EarlierGame(
            number=game.number,
            winner="you" if game.winner == player else "enemy",
            resigned=who(game.resigned, player),
            shots=game.shots,
            winners_shots=count,
        )
        for game, count in zip(games, counts, strict=True)
    ]


@router.get("/game/review", response_model=schemas.Reviews)
async def get_review(app: App, secret: Token, number: _Number = None) -> Response:
    """Judge every shot of an ended game."""
    async with app.seated(secret) as (match, player):
        save, _ = await _ended_game(app, match, number)
        name = match.names[player] if match.is_on_one_device() else None
        enemy_name = _name_in_review(match, 1 - player)
    text = await app.registry.workers.run(reviews_json, save, player, name, enemy_name)
    return Response(text, media_type="application/json")


@router.get("/game/save", response_class=PlainTextResponse)
async def download_save(app: App, secret: Token, number: _Number = None) -> str:
    """Get an ended game as a save that the terminal loads."""
    async with app.seated(secret) as (match, _):
        save, resigned = await _ended_game(app, match, number)
        names = list(match.names)
    if resigned is None:
        return save
    return await app.registry.workers.run(resigned_save, save, resigned, names)


async def _make(
    app: Services, secret: str, move: Move, change: Callable[[Match, int], None]
) -> Response:
    """Make and commit a move, unless a shot or a rematch has come since its state."""
    async with app.seated(secret) as (match, player):
        match.check_state(move.state)
        change(match, player)
        await app.registry.commit(match)
        return app.answer(match, player)


async def _ended_game(
    app: Services, match: Match, number: int | None
) -> tuple[str, int | None]:
    """Return the save of one of a match's ended games, and who resigned it."""
    if number is None or number == match.number():
        if match.game and match.phase() == "ended":
            return full_text(match.game), match.resigned
    else:
        for game in await app.registry.earlier(match):
            if game.number == number:
                return game.save, game.resigned
    raise Refusal(409, "That needs a game that was begun, and has ended.")


def _name_in_review(match: Match, player: int) -> str:
    """Return what the other player's review calls this one."""
    if match.is_computer(player):
        return "The computer"
    return match.names[player] or "Your friend"
