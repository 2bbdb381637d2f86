"""Fleet files such as p1.txt, with a line like `DES,I5,I6` for each ship."""

from collections.abc import Sequence

from board import Board, FleetError, PlacementError, cells_between
from ship import Ship
from textfile import FileError, quote
from twoplayer.model import HOUSE_RULES, STANDARD, Rules
from twoplayer.saves.numbered_lines import Line, read_file


def parse_kind(code: str, rules: Rules) -> str:
    """Return the kind of ship with a code such as "CAR", or raise FleetError."""
    codes = rules.variant.codes
    for kind in codes:
        if codes[kind] == code.upper():
            return kind
    raise FleetError(
        f"unknown ship {quote(code)}: the ships are {', '.join(codes.values())}"
    )


def place_coded(board: Board, code: str, names: Sequence[str], rules: Rules) -> Ship:
    """Place the next ship of the kind that has this code, or raise ValueError."""
    kind = parse_kind(code, rules)
    ids = rules.variant.ships_of(kind)
    for id in ids:
        if id in board.missing_kinds():
            return place_listed(board, id, names, rules)
    if len(ids) > 1:
        raise FleetError(f"{kind} is placed more than {len(ids)} times")
    return place_listed(board, kind, names, rules)  # the board refuses a second one


def place_listed(board: Board, id: str, names: Sequence[str], rules: Rules) -> Ship:
    """Place a ship that is written as a list of its cells, or raise ValueError."""
    cells = [rules.variant.parse_cell(name) for name in names]
    cell_name = rules.variant.cell_name
    if not cells:
        size = rules.variant.ships[id]
        needed = "1 cell" if size == 1 else f"{size} cells"
        raise PlacementError(f"{id} needs {needed}, got 0")
    # A board takes only the two ends, so the list must be the cells between them.
    ends = (*min(cells), *max(cells))  # x and y of one end, then of the other
    between = cells_between(*ends)
    for cell in cells:
        if cells.count(cell) > 1:
            raise PlacementError(f"{id} has {cell_name(cell)} twice")
        if between and cell not in between:
            raise PlacementError(f"{id} bends at {cell_name(cell)}")
    for cell in between:
        if cell not in cells:
            raise PlacementError(f"{id} has a gap at {cell_name(cell)}")
    return board.place_ship(id, *ends)


def read_fleet(name: str, rules: Rules) -> Board:
    """Return a board with the fleet of a file such as p1.txt, or raise FileError."""
    board = rules.board()
    lines = read_file(name)
    try:
        for line in lines:
            if line.words:
                with line.blamed():
                    code, *cells = line.words
                    place_coded(board, code, cells, rules)
        last = lines[-1] if lines else Line(name, 1, [])
        with last.blamed():
            board.check_complete()
    except FileError as error:
        if other := _other_fleet(lines, rules):
            cause = f"this file has the ships of the {other} game: {error.cause}"
            raise FileError(name, error.line, cause) from error
        raise
    return board


def _other_fleet(lines: list[Line], rules: Rules) -> str | None:
    """If these lines list another game's fleet, return its name, such as "quick"."""
    listed = sorted(line.words[0].upper() for line in lines if line.words)
    variants = {name: row.variant for name, row in HOUSE_RULES.items() if row.variant}
    variants["standard"] = STANDARD.variant
    for name, variant in variants.items():
        codes = sorted(variant.codes[kind] for kind in variant.kinds.values())
        if codes == listed and variant is not rules.variant:
            return name
    return None
