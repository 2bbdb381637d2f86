"""Builds the view that a player is sent.

Until the game ends, everything about the boards comes from `game.seen_by(player)`,
which holds no hidden ship. So a mistake here cannot give a fleet away.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import cast

from twoplayer.model import (
    Cell,
    KnownShip,
    Layout,
    PlayerView,
    Shot,
    Variant,
    game_title,
    stats_of,
)
from twoplayer.web.addresses import Site
from twoplayer.web.api.schemas import (
    Heading,
    Invitation,
    Mark,
    ShipView,
    ShotView,
    Side,
    Statistics,
    View,
    Waters,
    Who,
)
from twoplayer.web.live.jobs import qr_code
from twoplayer.web.matches.match import Match

_title = cache(game_title)  # so that it is not worked out again for every view


def view_of(match: Match, player: int, site: Site) -> View:
    """Return all that a player may know of a match."""
    variant, phase, turn = match.rules.variant, match.phase(), match.turn()
    invitation = match.open_invitation()
    seen = match.game.seen_by(player) if match.game else None
    view = View(
        id=match.id,
        player=player + 1,
        number=match.number(),
        state=match.state,
        phase=phase,
        rules=match.rules.in_force(),
        title=_title(match.rules),
        size=variant.size,
        ships_apart=match.rules.ships_apart,
        level=match.level,
        one_device=match.is_on_one_device(),
        covered=None,
        round=0,
        turn=who(turn, player),
        next_turn=None,
        shots_due=0,
        targets=[],
        needless_targets=[],
        winner=who(match.winner(), player),
        resigned=who(match.resigned, player),
        called_off=match.is_called_off(),
        you=_side(match, player, player, seen),
        enemy=_side(match, 1 - player, player, seen),
        shots=[],
        invitation=_invitation(invitation, site) if invitation else None,
    )
    if seen is None:  # the fleets are still being placed
        return view

    view["round"] = seen.round
    view["shots"] = shot_views(seen.shots, player, variant)
    if phase == "waiting":
        view["next_turn"] = who(seen.turn, player)
    if turn == player:
        view["shots_due"] = seen.shots_due
        view["targets"] = _names(seen.record(player).open_cells(), variant)
        view["needless_targets"] = _names(seen.needless_targets(), variant)
    if match.game and view["one_device"] and phase == "playing":
        _cover_fleet(view, seen, match.game.seen_by(1 - player))
    return view


def _cover_fleet(view: View, seen: PlayerView, seen_by_other: PlayerView) -> None:
    """Change a player's view, so that the other player may look at it too.

    The player's board, and the shots at it, become what the other player knows of them.
    """
    player = seen.player
    view["covered"] = waters(seen, player)
    known = waters(seen_by_other, player)
    for part in ("ships", "marks", "clear"):
        view["you"][part] = known[part]
    shots = [
        ours if ours.player == player else theirs
        for ours, theirs in zip(seen.shots, seen_by_other.shots, strict=True)
    ]
    view["shots"] = shot_views(shots, player, seen.rules.variant)


def shot_views(shots: Iterable[Shot], player: int, variant: Variant) -> list[ShotView]:
    """Return some shots as a player is told of them."""
    return [
        {
            "by": "you" if shot.player == player else "enemy",
            "round": shot.round,
            "cell": variant.cell_name(shot.cell),
            "hit": shot.ship is not None,
            "ship": shot.ship or None,  # an unnamed hit has an empty name
            "sunk": shot.sunk,
        }
        for shot in shots
    ]


def waters(seen: PlayerView, owner: int) -> Waters:
    """Return the board of the player `owner`, as the viewer of `seen` knows it."""
    variant, shooter = seen.rules.variant, 1 - owner
    # mark[:] is a plain tuple, which pydantic writes faster than a named one.
    marks = {variant.cell_name(at): mark[:] for at, mark in seen.marks(shooter).items()}
    ships = seen.own_ships() if owner == seen.player else seen.announced(owner)
    return Waters(
        ships=[_ship(each, variant) for each in ships],
        marks=cast("dict[str, Mark]", marks),
        clear=_names(seen.record(shooter).clear_cells(), variant),
    )


def _side(match: Match, owner: int, viewer: int, seen: PlayerView | None) -> Side:
    """Return what a viewer may know of either side."""
    seat, variant = match.seats[owner], match.rules.variant
    statistics = None
    if match.game and match.phase() == "ended":
        seen = match.game.seen_by(owner)  # the end shows each board as its owner saw it
        statistics = cast(Statistics, stats_of(match.game.shots_of(owner))._asdict())
    if seen:
        board = waters(seen, owner)
        last_turn = [shot.cell for shot in seen.last_turn(owner)]
    else:
        board = _while_placing(match.fleets[owner] if owner == viewer else {}, variant)
        last_turn = []
    return Side(
        ships=board["ships"],
        marks=board["marks"],
        clear=board["clear"],
        name=match.names[owner],
        joined=match.is_taken(owner),
        ready=match.ready[owner] or seen is not None or match.is_computer(owner),
        wins=match.score()[owner],
        wants_rematch=seat.wants_rematch,
        left=seat.left,
        last_turn=_names(last_turn, variant),
        statistics=statistics,
    )


def _ship(ship: KnownShip, variant: Variant) -> ShipView:
    """Return what is shown of a ship."""
    return ShipView(
        id=ship.id,
        kind=variant.kinds[ship.id],
        size=variant.ships[ship.id],
        initial=variant.initial_of(ship.id),
        health=ship.health,
        cells=_names(ship.berth, variant),
        heading=cast("Heading | None", ship.heading),
    )


def _while_placing(fleet: Layout, variant: Variant) -> Waters:
    """Return a board on which these ships have been placed so far."""
    ships = (
        KnownShip(id, size, fleet.get(id, ())) for id, size in variant.ships.items()
    )
    return Waters(ships=[_ship(each, variant) for each in ships], marks={}, clear=[])


@lru_cache(maxsize=1_000)  # a QR code takes longer than all the rest of a view
def _invitation(token: str, site: Site) -> Invitation:
    """Return an invitation. Its token follows a #, so a browser does not send it."""
    link = f"{site.url}#join={token}"
    qr = qr_code(link)
    return Invitation(link=link, qr=qr, loopback_only=site.loopback_only)


def who(someone: int | None, player: int) -> Who | None:
    """Return "you" or "enemy", as `player` would say. None stays None."""
    if someone is None:
        return None
    return "you" if someone == player else "enemy"


def _names(cells: Iterable[Cell], variant: Variant) -> list[str]:
    """Return the names of some cells, in reading order."""
    return sorted([variant.cell_name(cell) for cell in cells])
