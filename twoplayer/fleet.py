"""The game's five ships, and the ways to get them on a board."""

from collections.abc import Mapping, Sequence
from random import Random

from board import Board, FleetError, OverlapError, PlacementError, cells_between
from ship import Ship
from textfile import quote
from twoplayer.coords import CELLS, Cell, cell_name, parse_cell
from twoplayer.lines import Line, read_file

FLEET = {"Carrier": 5, "Battleship": 4, "Cruiser": 3, "Submarine": 3, "Destroyer": 2}
CODES = {kind: kind[:3].upper() for kind in FLEET}

Berth = tuple[Cell, ...]  # the cells of one ship, sorted
Layout = Mapping[str, Berth]  # kind -> berth


def _berths(size: int) -> list[Berth]:
    """List every way to lay a ship on an empty board: across first, then up."""
    return [
        tuple(cells_between(x, y, x + dx, y + dy))
        for dx, dy in ((size - 1, 0), (0, size - 1))
        for x, y in CELLS
        if max(x + dx, y + dy) <= 9
    ]


BERTHS = {size: _berths(size) for size in set(FLEET.values())}


def on_rim(berth: Berth) -> bool:
    """Tell whether a berth lies wholly on the border cells."""
    return all(x in (0, 9) or y in (0, 9) for x, y in berth)


def berth_of(ship: Ship) -> Berth:
    """Return the cells that a ship lies on."""
    return tuple(sorted((at.get_x(), at.get_y()) for at in ship.get_positions()))


def layout_of(board: Board) -> dict[str, Berth]:
    """Return where each ship of a board lies."""
    return {ship.get_kind(): berth_of(ship) for ship in board.get_ships()}


def board_with(layout: Layout) -> Board:
    """Return a new board with these ships on it, or raise PlacementError."""
    board = Board(FLEET)
    for kind, berth in layout.items():
        board.place_ship(kind, *berth[0], *berth[-1])
    return board


def draw_fleet(choices: Mapping[str, Sequence[Berth]], rng: Random) -> Board:
    """Return a board with each ship on one of its choices, all fleets equally likely.

    A collision starts the whole fleet again. To retry only the last ship would
    favour the fleets that leave it little room.
    """
    while True:
        try:
            return board_with({kind: rng.choice(choices[kind]) for kind in FLEET})
        except OverlapError:
            continue


def random_fleet(rng: Random, fixed: Layout | None = None) -> Board:
    """Return a uniformly random fleet, round any ships that are already fixed."""
    choices = {kind: BERTHS[size] for kind, size in FLEET.items()}
    choices.update({kind: [berth] for kind, berth in (fixed or {}).items()})
    return draw_fleet(choices, rng)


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


def read_fleet(name: str) -> Board:
    """Return a board with the fleet of a file such as p1.txt, or raise FileError."""
    board = Board(FLEET)
    line = Line(name, 1, [])
    for line in read_file(name):
        with line.blamed():
            if line.words:
                place_listed(board, parse_kind(line.words[0]), line.words[1:])
    with line.blamed():
        board.check_complete()
    return board
