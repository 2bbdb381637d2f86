"""The routes by which a seat is taken, moved to another device, and left."""

from contextlib import suppress
from typing import Annotated

from fastapi import Query, Request, Response

from textfile import quote
from twoplayer.model import (
    COMPUTER,
    HOUSE_RULES,
    NAME_LENGTH,
    NAMED_GAMES,
    PLAYERS,
    STANDARD,
    Rules,
    game_title,
)
from twoplayer.opponent import LEVELS
from twoplayer.web import limits
from twoplayer.web.api import schemas
from twoplayer.web.api.schemas import Ticket, View
from twoplayer.web.api.services import App, Key, Services, Token, new_router
from twoplayer.web.api.views import view_of
from twoplayer.web.limits import Refusal
from twoplayer.web.live.jobs import open_save, qr_code
from twoplayer.web.matches import keys
from twoplayer.web.matches.match import NO_INVITATION, Match

# How /openapi.json describes the body of an upload.
_FILE = {"content": {"application/octet-stream": {}}, "required": True}
router = new_router()


@router.get("/options")
async def get_options() -> schemas.Options:
    """List the computer's levels, the named games, the house rules and the fleet."""
    return schemas.Options(
        levels=list(LEVELS),
        games=[
            schemas.GameOption(
                name=name,
                title=game.title,
                description=game.description,
                rules=game.rules.in_force(),
            )
            for name, game in NAMED_GAMES.items()
        ],
        rules=[_rule_option(name) for name in HOUSE_RULES],
        fleet=[
            schemas.ShipOption(
                kind=kind, size=size, initial=STANDARD.variant.initials[kind]
            )
            for kind, size in STANDARD.variant.sizes.items()
        ],
        name_length=NAME_LENGTH,
        save_bytes=limits.SAVE_BYTES,
    )


@router.post("/games")
async def start_game(app: App, key: Key, wish: schemas.NewGame) -> Ticket:
    """Start a game, and take its first seat."""
    if wish.level is not None and wish.level not in LEVELS:
        known = ", ".join(LEVELS)
        raise Refusal(422, f"level: {quote(wish.level)} is not one of {known}")
    try:
        rules = Rules.of(*wish.rules)
    except ValueError as error:
        raise Refusal(422, f"rules: {error}") from error
    if wish.level is not None and wish.partner is not None:
        raise Refusal(422, "partner: a game against the computer has only one person")
    id = keys.id_from(key)
    # If this key has started a game already, answer as before, and count nothing.
    with suppress(Refusal):
        return await _ticket(app, keys.secret_from(key, id, "host"))
    app.new_games.count_attempt()
    match = Match(rules, wish.level, id=id)
    return await _create(app, key, match, _people(match, 0, wish.name, wish.partner))


@router.post("/saves", openapi_extra={"requestBody": _FILE})
async def upload_save(
    app: App,
    key: Key,
    request: Request,
    name: Annotated[schemas.Name, Query()] = "",
    player: Annotated[int, Query(ge=1, le=2)] = 1,
    partner: Annotated[schemas.Name | None, Query()] = None,
) -> Ticket:
    """Start a game from a save. If two people played it, `player` is your side.

    With `partner`, the other player's name, they both go on with it on one device.
    """
    app.new_games.count_attempt()
    saved, notes, _ = await app.registry.workers.run(open_save, await request.body())
    match = Match(**vars(saved), id=keys.id_from(key))
    if match.offer and not all(match.ready):
        match.fleets[match.ready.index(False)] = match.offer
    match.ready = [False, False]  # a fleet that was kept stands ready to be confirmed
    if match.named:
        cells = " ".join(map(match.rules.variant.cell_name, match.named))
        notes.append(f"The next salvo was begun with {cells}. Choose them again.")
        match.named = []
    if match.level:
        people = {1 - COMPUTER: name}
    else:
        people = _people(match, player - 1, name, partner)
    ticket = await _create(app, key, match, people)
    ticket.notes = notes
    return ticket


@router.get("/invitation")
async def get_invitation(app: App, invitation: Token) -> schemas.Offer:
    """See what an invitation is to, without using it."""
    async with app.registry.locked(keys.id_in(invitation), NO_INVITATION) as match:
        guest = match.guest_with(invitation)
        return schemas.Offer(
            id=match.id,
            host=match.names[1 - guest],
            rules=match.rules.in_force(),
            title=game_title(match.rules),
            from_save=match.game is not None or bool(match.fleets[guest]),
        )


@router.post("/invitation")
async def join(app: App, invitation: Token, key: Key, guest: schemas.Guest) -> Ticket:
    """Take the seat that an invitation offers. Nobody else can use it afterwards."""
    secret = keys.secret_from(key, keys.id_in(invitation), "guest")
    async with app.registry.locked(keys.id_in(invitation), NO_INVITATION) as match:
        if not match.knows(secret):  # if it does, this request has been sent before
            match.sit(match.guest_with(invitation), guest.name, secret)
            await app.registry.commit(match)
    return await _ticket(app, secret)


@router.get("/game/link")
async def get_seat_link(app: App, secret: Token) -> schemas.SeatLink:
    """Get a link that opens your seat on another device. Keep it private."""
    async with app.seated(secret):
        link = f"{app.site.url}#seat={secret}"
    qr = await app.registry.workers.run(qr_code, link)
    return schemas.SeatLink(link=link, qr=qr, loopback_only=app.site.loopback_only)


@router.post("/game/departure", response_model=View)
async def leave(
    app: App, secret: Token, departure: schemas.Departure | None = None
) -> Response:
    """Leave for good. This resigns an unfinished game, and ends any invitation."""
    async with app.seated(secret) as (match, player):
        if not match.seats[player].left:
            if departure and departure.state is not None:
                match.check_state(departure.state, exact=True)
            match.leave(player)
            await app.registry.commit(match)
        return app.answer(match, player)


def _rule_option(name: str) -> schemas.RuleOption:
    """Describe a house rule for a menu."""
    rule = HOUSE_RULES[name]
    return schemas.RuleOption(
        name=name,
        group=rule.group,
        title=rule.title,
        explanation=rule.explanation,
        excludes=[other for other in HOUSE_RULES if rule.excludes(HOUSE_RULES[other])],
    )


def _people(match: Match, host: int, name: str, partner: str | None) -> dict[int, str]:
    """Return the name of each player who is to sit at the host's device."""
    if partner is None:
        return {host: name}
    if not any(match.names):  # or else a save has said who played which side
        match.names[host], match.names[1 - host] = name, partner
    if match.has_like_names():
        raise Refusal(422, "Give the two players different names.")
    return {player: match.name_of(player) for player in PLAYERS}


async def _create(
    app: Services, key: str, match: Match, people: dict[int, str]
) -> Ticket:
    """Seat the people of a new match, and store it unless this key already has."""
    secret = keys.secret_from(key, match.id, "host")
    for player, name in people.items():
        match.sit(player, name, secret)
    await app.registry.add(match)
    return await _ticket(app, secret)


async def _ticket(app: Services, secret: str) -> Ticket:
    """Return a seat's secret, together with its view."""
    async with app.seated(secret) as (match, player):
        return Ticket(secret=secret, view=view_of(match, player, app.site), notes=[])
