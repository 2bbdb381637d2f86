"""Grids and tables as lines of text. Nothing here prints."""

from collections.abc import Callable, Collection, Mapping

from board import Board
from twoplayer.coords import CELLS, ROWS, Cell
from twoplayer.fleet import CODES, FLEET
from twoplayer.game import PLAYERS, Game
from twoplayer.stats import stats_of

Paint = Callable[[str, str], str]  # text, colour -> text
Symbols = dict[Cell, str]  # a cell that is left out is blank

WIDTH = 79  # of a line that fits an 80-column terminal
GRID_WIDTH = 32
_COLOURS = {"H": "red", "X": "red", "#": "magenta", "M": "cyan", "~": "cyan"}
_COLOURS |= dict.fromkeys("*^v<>", "green")


def target_view(game: Game, player: int) -> Symbols:
    """Return what a player's shots have shown: H hit, M miss, ~ stale miss."""
    symbols = {}
    for shot in game.shots_of(player):
        fresh = game.boards[1 - player].get_position(*shot.cell).get_guessed()
        symbols[shot.cell] = "H" if shot.ship else "M" if fresh else "~"
    return symbols


def ocean_view(board: Board) -> Symbols:
    """Return a board's ships: * unharmed, X hit."""
    positions = {cell: board.get_position(*cell) for cell in CELLS}
    return {
        cell: "X" if position.get_guessed() else "*"
        for cell, position in positions.items()
        if position.get_ship()
    }


def grid(
    symbols: Mapping[Cell, str],
    blank: str = "_",
    paint: Paint = lambda text, colour: text,
    marked: Collection[Cell] = (),
) -> list[str]:
    """Draw 11 lines, each GRID_WIDTH wide, with brackets round the marked cells."""
    lines = ["  " + "".join(f" {x} " for x in range(10))]
    for letter, row in ROWS.items():
        line = f"{letter} "
        for cell in row:
            symbol = symbols.get(cell, blank)
            painted = paint(symbol, _COLOURS.get(symbol, ""))
            line += f"[{painted}]" if cell in marked else f" {painted} "
        lines.append(line)
    return lines


def health_table(game: Game) -> list[str]:
    """Draw the specification's two columns of health."""
    rows = [[f"Player {player + 1} Ships HP" for player in PLAYERS]]
    for kind in FLEET:
        healths = [board.get_ship(kind).get_health() for board in game.boards]
        rows.append([f"{CODES[kind]} - {health}" for health in healths])
    return [f"{left:20}{right}" for left, right in rows]


def stats_table(game: Game, streaks: bool = False) -> list[str]:
    """Draw the specification's two columns of statistics, and the streaks if asked."""
    both = [stats_of(game.shots_of(player)) for player in PLAYERS]
    rows: dict[str, list[object]] = {
        "": [f"Player {player + 1} Stats" for player in PLAYERS],
        "Moves:": [stats.moves for stats in both],
        "Misses:": [stats.misses for stats in both],
        "Hits:": [stats.hits for stats in both],
        "Hit%:": [f"{stats.percent(stats.hits):.3f}" for stats in both],
        "Miss%:": [f"{stats.percent(stats.misses):.3f}" for stats in both],
    }
    if streaks:
        rows["Longest hit streak:"] = [stats.hit_streak for stats in both]
        rows["Longest miss streak:"] = [stats.miss_streak for stats in both]
    width = max(map(len, rows)) + 1
    return [f"{label:{width}}{one!s:20}{two}" for label, (one, two) in rows.items()]
