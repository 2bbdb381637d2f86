"""The parts of a terminal's 80 x 24 screen, as lines of text. Nothing here prints."""

import textwrap
from collections.abc import Sequence
from itertools import zip_longest

from ship import Ship
from twoplayer import render
from twoplayer.coords import Cell, cell_name
from twoplayer.fleet import CODES, FLEET, berth_of
from twoplayer.game import PLAYERS, Game
from twoplayer.render import GRID_WIDTH, WIDTH, Paint, Symbols
from twoplayer.shot import UNKNOWN_ROUND, Shot

_BOWS = {"north": "^", "south": "v", "east": ">", "west": "<"}


def name_of(game: Game, player: int) -> str:
    """Return what a player is called."""
    return "Computer" if game.is_computer(player) else f"Player {player + 1}"


def wrap(paragraphs: Sequence[str]) -> list[str]:
    """Break paragraphs into lines that fit, and indent all but the first of each."""
    wrapper = textwrap.TextWrapper(WIDTH, subsequent_indent="  ")
    return [line for paragraph in paragraphs for line in wrapper.wrap(paragraph)]


def turn(
    game: Game, paint: Paint, own_fleet: bool, named: Sequence[Cell] = ()
) -> list[str]:
    """Draw a turn: the target, the player's own waters, health and the last shots."""
    me, enemy = game.turn, 1 - game.turn
    heading = paint(f"{name_of(game, me)}'s Turn".ljust(GRID_WIDTH + 2), "bold")
    level = f" ({game.computer.level})" if game.computer else ""
    target = f"Your shots at {name_of(game, enemy)}{level}"
    own = "Your fleet" if own_fleet else f"{name_of(game, enemy)}'s shots at you"
    legend = ["", "", "H hit", "# sunk", "M miss"]
    legend += ["~ stale"] if game.voyages else []
    legend += ["+ named"] if "salvo" in game.rules else []
    legend += ["[ ] latest", *(["", "* ship", "X hit ship"] if own_fleet else [])]
    return [
        f"{heading}Rules: {game.rules}",
        "",
        *_side_by_side(
            _waters(game, enemy, target, paint, ships=False, named=named),
            _waters(game, me, own, paint, ships=own_fleet),
            legend,
        ),
        "",
        *(_health(game, player, paint) for player in PLAYERS),
        "",
        *_last_turns(game),
    ]


def ending(game: Game, winner: int, paint: Paint) -> list[str]:
    """Draw the end: the last shots, both fleets and the statistics."""
    fleets = [
        _waters(game, player, f"{name_of(game, player)}'s fleet", paint, ships=True)
        for player in PLAYERS
    ]
    lines = [
        *summary(game, game.last_turn(winner)),
        paint(f"{name_of(game, winner)} wins!", "bold"),
        *_side_by_side(*fleets),
        *render.stats_table(game, streaks=True),
    ]
    if any(shot.round == UNKNOWN_ROUND for shot in game.shots):
        lines.append("Streaks count from the load: that save held no order of shots.")
    return lines


def summary(game: Game, shots: Sequence[Shot]) -> list[str]:
    """Sum up one turn's shots in two lines at most."""
    if not shots:
        return []
    sunk = {shot.ship for shot in shots if shot.sunk}
    deeds: dict[str, list[str]] = {}
    for shot in shots:
        verb = "sank" if shot.ship in sunk else "hit"
        deed = f"{verb} the {shot.ship}" if shot.ship else "missed"
        deeds.setdefault(deed, []).append(cell_name(shot.cell))
    name = name_of(game, shots[0].player)
    in_full = ", ".join(f"{deed} at {' '.join(deeds[deed])}" for deed in deeds)
    lines = wrap([f"{name} {in_full}."])
    if len(lines) > 2:
        lines = wrap([f"{name} fired {len(shots)} shots: {', '.join(deeds)}."])
    return lines


def _last_turns(game: Game) -> list[str]:
    """Sum up each side's last turn, the latest at the foot."""
    latest = game.shots[-1].player if game.shots else 0
    turns = [game.last_turn(1 - latest), game.last_turn(latest)]
    return [line for shots in turns for line in summary(game, shots)]


def _waters(
    game: Game,
    owner: int,
    title: str,
    paint: Paint,
    ships: bool,
    named: Sequence[Cell] = (),
) -> list[str]:
    """Draw a board under a title, with the enemy's shots, and its ships if asked."""
    board = game.boards[owner]
    symbols = render.target_view(game, 1 - owner) | dict.fromkeys(named, "+")
    if ships:
        symbols |= render.ocean_view(board) | _bows(game, owner)
    for ship in board.get_ships():
        if ship.is_sunk():
            symbols |= dict.fromkeys(berth_of(ship), "#")
    marked = [shot.cell for shot in game.last_turn(1 - owner)]
    return [f"   {title}".ljust(GRID_WIDTH), *render.grid(symbols, ".", paint, marked)]


def _bows(game: Game, owner: int) -> Symbols:
    """Return an arrow for the leading cell of each ship that can still sail."""
    bows = {}
    for ship in game.boards[owner].get_ships():
        if game.voyages and not ship.is_damaged():
            heading = game.voyages[owner].headings[ship.get_kind()]
            end = -1 if heading in ("north", "east") else 0
            bows[berth_of(ship)[end]] = _BOWS[heading]
    return bows


def _health(game: Game, player: int, paint: Paint) -> str:
    """Draw one fleet's health on one line."""
    ships = [game.boards[player].get_ship(kind) for kind in FLEET]
    states = "   ".join(paint(*_state(ship)) for ship in ships)
    return f"{name_of(game, player)}   {states}"


def _state(ship: Ship) -> tuple[str, str]:
    """Return a ship's health in words, and its colour."""
    code = CODES[ship.get_kind()]
    if ship.is_sunk():
        return f"{code} sunk", "magenta"
    text = f"{code} {ship.get_health()}/{ship.get_size()} "
    return text, "red" if ship.is_damaged() else ""


def _side_by_side(*columns: list[str]) -> list[str]:
    """Join columns, of which all but the last have lines of one width."""
    return ["  ".join(row) for row in zip_longest(*columns, fillvalue="")]
