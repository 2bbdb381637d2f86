"""A board's size and a fleet, with the cells, berths and names that follow from them.

A berth is the cells that one ship lies on. A layout gives the berth of each ship.
"""

from collections.abc import Iterable, Mapping
from functools import cache

from board import Board, cells_around, cells_between
from gridpos import GRID_SIZE
from ship import Ship
from textfile import quote

Cell = tuple[int, int]
Berth = tuple[Cell, ...]  # the cells of one ship, sorted
Layout = Mapping[str, Berth]  # a ship's id -> its berth

_LETTERS = "ABCDEFGHIJ"


def _initial(kind: str) -> str:
    """Return the letter for a kind of ship. The Cruiser has R: C is the Carrier."""
    return "R" if kind == "Cruiser" else kind[0]


class Variant:
    """A square board, and its fleet as pairs of a kind and a size.

    A ship is known by its id. That is its kind, such as "Carrier". If the fleet has
    several ships of a kind, they are called twins, and their ids have a number, as in
    "Cruiser 1" and "Cruiser 2".
    """

    def __init__(self, size: int, fleet: Iterable[tuple[str, int]]) -> None:
        fleet = list(fleet)
        kinds = [kind for kind, _ in fleet]
        self.size = size
        self.ships: dict[str, int] = {}  # id -> size
        self.kinds: dict[str, str] = {}  # id -> kind
        for kind, length in fleet:
            id = kind
            if kinds.count(kind) > 1:
                id = f"{kind} {len(self.ships_of(kind)) + 1}"
            self.ships[id] = length
            self.kinds[id] = kind
        self.sizes = dict(fleet)  # kind -> size
        self.has_twins = len(self.sizes) < len(fleet)
        self.codes = {kind: kind[:3].upper() for kind in kinds}  # such as "CAR"
        self.initials = {kind: _initial(kind) for kind in kinds}
        # Row A is at the top, where y is greatest.
        self.rows = {
            letter: [(x, size - 1 - row) for x in range(size)]
            for row, letter in enumerate(_LETTERS[:size])
        }
        self._names: dict[Cell, str] = {}
        self._cells: dict[str, Cell] = {}  # by name, in upper and in lower case
        for letter, cells in self.rows.items():
            for column, cell in enumerate(cells):
                name = f"{letter}{column}"
                self._names[cell] = name
                self._cells[name] = cell
                self._cells[name.lower()] = cell
        self.cells = tuple(self._names)  # A0, A1, and so on
        self.berths = {length: self._berths(length) for length in self.sizes.values()}

    def parse_cell(self, text: str) -> Cell:
        """Return the cell with a name such as "B7" or "b7", or raise ValueError."""
        if text not in self._cells:
            last = self.cell_name(self.cells[-1])
            raise ValueError(f"{quote(text)} is not a coordinate from A0 to {last}")
        return self._cells[text]

    def cell_name(self, cell: Cell) -> str:
        """Return a cell's name, such as "B7"."""
        return self._names[cell]

    def ships_of(self, kind: str) -> list[str]:
        """Return the ids of a kind's ships."""
        return [id for id in self.kinds if self.kinds[id] == kind]

    def initial_of(self, id: str) -> str:
        """Return the letter that a ship is drawn with."""
        return self.initials[self.kinds[id]]

    def on_rim(self, berth: Berth) -> bool:
        """Tell whether a berth lies wholly on the border cells."""
        edges = (0, self.size - 1)
        return all(x in edges or y in edges for x, y in berth)

    def _berths(self, length: int) -> list[Berth]:
        """List every way to lay a ship on an empty board: across first, then up."""
        if length == 1:  # across and up are the same
            return [(cell,) for cell in self.cells]
        berths = []
        for dx, dy in (length - 1, 0), (0, length - 1):
            for x, y in self.cells:
                if x + dx < self.size and y + dy < self.size:
                    berths.append(tuple(cells_between(x, y, x + dx, y + dy)))
        return berths


def berth_of(ship: Ship) -> Berth:
    """Return the cells that a ship lies on."""
    return tuple(sorted((at.get_x(), at.get_y()) for at in ship.get_positions()))


def layout_of(board: Board) -> dict[str, Berth]:
    """Return where each ship of a board lies."""
    return {ship.get_kind(): berth_of(ship) for ship in board.get_ships()}


def number(cell: Cell) -> int:
    """Return a cell's number, from 0 to 99. On any board, (3, 7) is number 37."""
    x, y = cell
    return GRID_SIZE * x + y


def bits(cells: Iterable[Cell]) -> int:
    """Return a set of cells as an integer, in which bit n is 1 if cell n is in the set.

    The cells (0, 0) and (0, 2) give 0b101. Then `a & b` is the cells that two sets
    share, and `a | b` is the cells of either. That is much quicker than Python's sets.
    """
    return sum(1 << number(cell) for cell in cells)


@cache
def bits_needed(berth: Berth, apart: bool) -> int:
    """Return, as bits, the cells that no other ship may use if one is on this berth.

    They are its own cells and, if ships lie apart, the cells that touch those.
    """
    needed = set(berth)
    if apart:
        for cell in berth:
            needed.update(cells_around(*cell))
    return bits(needed)


CLASSIC = Variant(
    10,
    [
        ("Carrier", 5),
        ("Battleship", 4),
        ("Cruiser", 3),
        ("Submarine", 3),
        ("Destroyer", 2),
    ],
)
