"""The assignment's grids and tables, as lines of text. Nothing here prints."""

import textwrap
import unicodedata
from collections.abc import Callable, Mapping, Sequence

from twoplayer.model import (
    PLAYERS,
    Cell,
    Game,
    KnownShip,
    PlayerView,
    Rules,
    Variant,
    stats_of,
)

Paint = Callable[[str, str], str]  # takes a text and a style, and returns it styled
Symbols = dict[Cell, str]  # the symbol of each cell that is not blank

WIDTH = 79  # the longest line that fits an 80-column terminal
MARGIN = " " * 5  # to the left of the full screen's menus and prompts


def columns_of(text: str) -> int:
    """Count the columns that text takes. A Chinese character takes two."""
    if text.isascii():
        return len(text)
    columns = 0
    for character in text:
        if unicodedata.category(character) not in ("Mn", "Me", "Cf"):  # like an accent
            columns += 2 if unicodedata.east_asian_width(character) in "WF" else 1
    return columns


def wrap(paragraphs: Sequence[str], width: int = WIDTH) -> list[str]:
    """Break paragraphs into lines that fit, and indent all but the first of each."""
    wrapper = textwrap.TextWrapper(width, subsequent_indent="  ")
    return [line for paragraph in paragraphs for line in wrapper.wrap(paragraph)]


def target_symbols(seen: PlayerView, player: int) -> Symbols:
    """Return what a player's shots have shown: H hit, M miss, ~ stale miss.

    A miss is stale if a moving ship may have sailed onto its cell since.
    """
    symbols = {"hit": "H", "sunk": "H", "miss": "M", "stale": "~"}
    return {cell: symbols[mark.state] for cell, mark in seen.marks(player).items()}


def ocean_symbols(seen: PlayerView) -> Symbols:
    """Return the player's own ships: * unharmed, X hit."""
    hits = {shot.cell for shot in seen.record(1 - seen.player).shots if shot.hit}
    cells = [cell for ship in seen.fleet for cell in ship.berth]
    return {cell: "X" if cell in hits else "*" for cell in cells}


def grid(symbols: Mapping[Cell, str], variant: Variant, blank: str = "_") -> list[str]:
    """Draw a grid of symbols. A cell that has none is drawn as `blank`."""
    lines = ["  " + "".join(f" {x} " for x in range(variant.size))]
    for letter, row in variant.rows.items():
        cells = "".join(f" {symbols.get(cell, blank)} " for cell in row)
        lines.append(f"{letter} {cells}")
    return lines


def health_columns(seen: PlayerView) -> list[str]:
    """Draw the assignment's two columns of health, as far as it was announced."""
    columns = []
    for player in PLAYERS:
        heading = f"Player {player + 1} Ships"
        if not seen.rules.unnamed_hits:
            heading += " HP"
        entries = [_health_entry(ship, seen.rules) for ship in seen.announced(player)]
        columns.append([heading, *entries])
    return [f"{left:20}{right}" for left, right in zip(*columns, strict=True)]


def _health_entry(ship: KnownShip, rules: Rules) -> str:
    """Return a ship's line of health, such as "CAR - 5" or "CAR - afloat"."""
    code = rules.variant.codes[rules.variant.kinds[ship.id]]
    if ship.health is None:
        return f"{code} - afloat"
    if ship.health == 0 and rules.unnamed_hits:
        return f"{code} - sunk"
    return f"{code} - {ship.health}"


def stats_table(game: Game) -> list[str]:
    """Draw the assignment's two columns of statistics."""
    both = [stats_of(game.shots_of(player)) for player in PLAYERS]
    rows: dict[str, list[object]] = {
        "": [f"Player {player + 1} Stats" for player in PLAYERS],
        "Moves:": [stats.moves for stats in both],
        "Misses:": [stats.misses for stats in both],
        "Hits:": [stats.hits for stats in both],
        "Hit%:": [f"{stats.percent(stats.hits):.3f}" for stats in both],
        "Miss%:": [f"{stats.percent(stats.misses):.3f}" for stats in both],
    }
    width = max(len(label) for label in rows) + 1
    # `!s:20` turns a value into text, and pads it on the right to 20 columns.
    return [f"{label:{width}}{one!s:20}{two}" for label, (one, two) in rows.items()]
