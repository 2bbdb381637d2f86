"""The parts of a terminal's 80 x 24 screen, as lines of text. Nothing here prints."""

import textwrap
from collections.abc import Sequence
from itertools import zip_longest

from twoplayer.cli import render
from twoplayer.cli.render import GRID_WIDTH, WIDTH, Paint, Symbols
from twoplayer.model import (
    CODES,
    COMPUTER,
    FLEET,
    PLAYERS,
    UNKNOWN_ROUND,
    Cell,
    Game,
    PlayerView,
    Shot,
    cell_name,
)

_BOWS = {"north": "^", "south": "v", "east": ">", "west": "<"}


def player_name(seen: PlayerView, player: int) -> str:
    """Return what a player is called."""
    return "Computer" if seen.level and player == COMPUTER else f"Player {player + 1}"


def wrap(paragraphs: Sequence[str]) -> list[str]:
    """Break paragraphs into lines that fit, and indent all but the first of each."""
    wrapper = textwrap.TextWrapper(WIDTH, subsequent_indent="  ")
    return [line for paragraph in paragraphs for line in wrapper.wrap(paragraph)]


def turn_page(
    seen: PlayerView, paint: Paint, own_fleet: bool, named: Sequence[Cell] = ()
) -> list[str]:
    """Draw a turn: the target, the player's own waters, health and the last shots."""
    me, enemy = seen.player, 1 - seen.player
    heading = paint(f"{player_name(seen, me)}'s Turn".ljust(GRID_WIDTH + 2), "bold")
    level = f" ({seen.level})" if seen.level else ""
    target = f"Your shots at {player_name(seen, enemy)}{level}"
    own = "Your fleet" if own_fleet else f"{player_name(seen, enemy)}'s shots at you"
    legend = ["", "", "H hit", "# sunk", "M miss"]
    legend += ["~ stale"] if seen.rules.ships_sail else []
    legend += ["+ named"] if seen.rules.in_salvoes else []
    legend += ["[ ] latest", *(["", "* ship", "X hit ship"] if own_fleet else [])]
    return [
        f"{heading}Rules: {seen.rules}",
        "",
        *_side_by_side(
            _waters(seen, enemy, target, paint, ships=False, named=named),
            _waters(seen, me, own, paint, ships=own_fleet),
            legend,
        ),
        "",
        *(_health(seen, player, paint) for player in PLAYERS),
        "",
        *_last_turns(seen),
    ]


def ending(game: Game, winner: int, paint: Paint) -> list[str]:
    """Draw the end: the last shots, both fleets and the statistics."""
    seen = game.seen_by(winner)
    fleets = [
        _waters(
            game.seen_by(player),
            player,
            f"{player_name(seen, player)}'s fleet",
            paint,
            ships=True,
        )
        for player in PLAYERS
    ]
    lines = [
        *sum_up(seen, game.last_turn(winner)),
        paint(f"{player_name(seen, winner)} wins!", "bold"),
        *_side_by_side(*fleets),
        *render.stats_table(game, streaks=True),
    ]
    if any(shot.round == UNKNOWN_ROUND for shot in game.shots):
        lines.append("Streaks count from the load: that save held no order of shots.")
    return lines


def sum_up(seen: PlayerView, shots: Sequence[Shot]) -> list[str]:
    """Sum up one turn's shots in two lines at most."""
    if not shots:
        return []
    sunk = {shot.ship for shot in shots if shot.sunk}
    deeds: dict[str, list[str]] = {}
    for shot in shots:
        verb = "sank" if shot.ship in sunk else "hit"
        deed = f"{verb} the {shot.ship}" if shot.ship else "missed"
        deeds.setdefault(deed, []).append(cell_name(shot.cell))
    name = player_name(seen, shots[0].player)
    in_full = ", ".join(f"{deed} at {' '.join(deeds[deed])}" for deed in deeds)
    lines = wrap([f"{name} {in_full}."])
    if len(lines) > 2:
        lines = wrap([f"{name} fired {len(shots)} shots: {', '.join(deeds)}."])
    return lines


def _last_turns(seen: PlayerView) -> list[str]:
    """Sum up each side's last turn, the latest at the foot."""
    latest = seen.shots[-1].player if seen.shots else 0
    turns = [seen.last_turn(1 - latest), seen.last_turn(latest)]
    return [line for shots in turns for line in sum_up(seen, shots)]


def _waters(
    seen: PlayerView,
    owner: int,
    title: str,
    paint: Paint,
    ships: bool,
    named: Sequence[Cell] = (),
) -> list[str]:
    """Draw a board under a title, with the enemy's shots, and its ships if asked."""
    symbols = render.target_symbols(seen, 1 - owner) | dict.fromkeys(named, "+")
    if ships:
        symbols |= render.ocean_symbols(seen) | _bows(seen)
    symbols |= {c: "#" for c, m in seen.marks(1 - owner).items() if m.state == "sunk"}
    marked = [shot.cell for shot in seen.last_turn(1 - owner)]
    return [f"   {title}".ljust(GRID_WIDTH), *render.grid(symbols, ".", paint, marked)]


def _bows(seen: PlayerView) -> Symbols:
    """Return an arrow for the leading cell of each ship that can still sail."""
    return {
        berth[-1 if heading in ("north", "east") else 0]: _BOWS[heading]
        for kind, berth, heading in seen.fleet
        if heading and seen.health(seen.player, kind) == FLEET[kind]
    }


def _health(seen: PlayerView, player: int, paint: Paint) -> str:
    """Draw one fleet's health on one line."""
    states = "   ".join(paint(*_state(k, seen.health(player, k))) for k in FLEET)
    return f"{player_name(seen, player)}   {states}"


def _state(kind: str, health: int) -> tuple[str, str]:
    """Return a ship's health in words, and its colour."""
    if not health:
        return f"{CODES[kind]} sunk", "magenta"
    text = f"{CODES[kind]} {health}/{FLEET[kind]} "
    return text, "red" if health < FLEET[kind] else ""


def _side_by_side(*columns: list[str]) -> list[str]:
    """Join columns, of which all but the last have lines of one width."""
    return ["  ".join(row) for row in zip_longest(*columns, fillvalue="")]
