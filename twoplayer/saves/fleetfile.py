"""Fleet files such as p1.txt, whose lines list a ship's cells as a save does."""

from collections.abc import Sequence

from board import Board, FleetError, PlacementError, cells_between
from ship import Ship
from textfile import quote
from twoplayer.model import CODES, FLEET, STANDARD, Rules, cell_name, parse_cell
from twoplayer.saves.numbered_lines import Line, read_file


def parse_kind(code: str) -> str:
    """Return the kind of ship with a code such as "CAR", or raise FleetError."""
    for kind in FLEET:
        if CODES[kind] == code.upper():
            return kind
    codes = ", ".join(CODES.values())
    raise FleetError(f"unknown ship {quote(code)}: the ships are {codes}")


def place_listed(board: Board, kind: str, names: Sequence[str]) -> Ship:
    """Place a ship that is written as a list of its cells, or raise ValueError."""
    cells = [parse_cell(name) for name in names]
    if not cells:
        raise PlacementError(f"{kind} needs {FLEET[kind]} cells, got 0")
    # A board takes only the two ends, so the list must be the cells between them.
    ends = (*min(cells), *max(cells))
    between = cells_between(*ends)
    for cell in cells:
        if cells.count(cell) > 1:
            raise PlacementError(f"{kind} has {cell_name(cell)} twice")
        if between and cell not in between:
            raise PlacementError(f"{kind} bends at {cell_name(cell)}")
    for cell in between:
        if cell not in cells:
            raise PlacementError(f"{kind} has a gap at {cell_name(cell)}")
    return board.place_ship(kind, *ends)


def read_fleet(name: str, rules: Rules = STANDARD) -> Board:
    """Return a board with the fleet of a file such as p1.txt, or raise FileError."""
    board = rules.board()
    line = Line(name, 1, [])
    for line in read_file(name):
        with line.blamed():
            if line.words:
                place_listed(board, parse_kind(line.words[0]), line.words[1:])
    with line.blamed():
        board.check_complete()
    return board
