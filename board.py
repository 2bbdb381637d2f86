"""The board, which holds the rules: where a ship may lie, and what a guess does.

A board returns outcomes and raises errors. It never prints and never exits, so the
batch program and the two-player game can both use it.

A board never contradicts itself. The setters of its positions and ships refuse to
change where anything lies, so the board sets their private attributes for that. Whether
a cell has been hit is stored once, in its position, and a ship's health is counted.

A "cell" here is a plain pair (x, y). A "position" is the GridPos object at a cell.
"""

from gridpos import GRID_SIZE, LARGEST_GRID, GridPos, OffGridError, check_coordinate
from ship import Ship

# The size of each kind of ship in the batch program. The game has other fleets.
BATCH_FLEET = {"A": 5, "B": 4, "S": 3, "D": 3, "P": 2}

# The outcomes of a guess.
MISS = "miss"
MISS_AGAIN = "miss (again)"
HIT = "hit"
HIT_AGAIN = "hit (again)"
SUNK = "sunk"


class PlacementError(ValueError):
    """A ship cannot be placed. Each class below stands for one of the reasons."""


class FleetError(PlacementError):
    """A ship is unknown, repeated or missing."""


class OutOfBoundsError(PlacementError):
    """An end of the ship is off the board, or is not given as two integers."""


class DirectionError(PlacementError):
    """The ship is neither horizontal nor vertical."""


class SizeError(PlacementError):
    """The ship has the wrong length."""


class OverlapError(PlacementError):
    """The ship lies on another."""


class TouchError(OverlapError):
    """The ship lies next to another, on a board that keeps ships apart."""


def cells_between(x1: int, y1: int, x2: int, y2: int) -> list[tuple[int, int]]:
    """Return the cells between two ends, lowest first. A diagonal has none.

    >>> cells_between(3, 5, 3, 3)
    [(3, 3), (3, 4), (3, 5)]
    """
    if x1 != x2 and y1 != y2:
        return []
    columns = range(min(x1, x2), max(x1, x2) + 1)
    rows = range(min(y1, y2), max(y1, y2) + 1)
    return [(x, y) for x in columns for y in rows]


def cells_around(x: int, y: int, size: int = GRID_SIZE) -> list[tuple[int, int]]:
    """Return the cells of the grid that touch a cell, by a side or by a corner."""
    columns = range(max(x - 1, 0), min(x + 2, size))
    rows = range(max(y - 1, 0), min(y + 2, size))
    return [
        (column, row) for column in columns for row in rows if (column, row) != (x, y)
    ]


class Board:
    """A grid, with (0, 0) at the bottom left, and the ships placed on it.

    >>> board = Board(size=4)
    >>> boat = board.place_ship("P", 0, 1, 1, 1)
    >>> board.process_guess(0, 1)
    'hit'
    >>> board.process_guess(3, 3)
    'miss'
    >>> print(board)
    3 . . . o
    2 . . . .
    1 * P . .
    0 . . . .
      0 1 2 3
    >>> board.process_guess(1, 1)
    'sunk'
    """

    def __init__(
        self, fleet: dict[str, int] = BATCH_FLEET, size: int = GRID_SIZE
    ) -> None:
        """Make an empty board. `fleet` gives the size of each kind of ship."""
        if type(size) is not int or not 1 <= size <= LARGEST_GRID:
            raise ValueError(f"size runs from 1 to {LARGEST_GRID}, got {size!r}")
        self._fleet = dict(fleet)
        self._ships: list[Ship] = []
        self._apart = False
        limit = max(size, GRID_SIZE)  # for the coordinates of each position
        # The grid is a list of columns, so a position is self._grid[x][y].
        self._grid = [[GridPos(x, y, limit) for y in range(size)] for x in range(size)]
        for column in self._grid:
            for position in column:
                position._is_on_a_board = True

    def get_size(self) -> int:
        """Return the number of rows. There are as many columns."""
        return len(self._grid)

    def get_apart(self) -> bool:
        """Tell whether ships must not touch, not even at a corner."""
        return self._apart

    def set_apart(self, apart: bool) -> None:
        """Forbid or allow ships that touch.

        Raise TouchError if ships are to be kept apart, but two of them touch already.
        """
        if not isinstance(apart, bool):
            raise ValueError(f"apart is True or False, got {apart!r}")
        if apart:
            for ship in self._ships:
                self._check_apart(ship, ship.get_positions())
        self._apart = apart

    def get_position(self, x: int, y: int) -> GridPos:
        """Return the position at (x, y), or raise OffGridError."""
        size = self.get_size()
        return self._grid[check_coordinate(x, size)][check_coordinate(y, size)]

    def set_position(self, x: int, y: int, position: GridPos) -> None:
        """Replace the position at (x, y) with another GridPos of the same x and y.

        This moves no ship. If one lies there, it lies on the new position from now on.
        """
        old = self.get_position(x, y)
        ship = old.get_ship()
        if position is old:
            return
        if not isinstance(position, GridPos):
            raise ValueError(f"expected a GridPos, got {position!r}")
        if position._is_on_a_board:
            raise ValueError(f"{position} is on a board already: use GridPos({x}, {y})")
        if (position.get_x(), position.get_y()) != (x, y):
            raise ValueError(f"{position} cannot stand at {old}: use GridPos({x}, {y})")
        if position.get_ship() not in (None, ship):
            raise ValueError(
                f"a position cannot bring the ship {position.get_ship()} to {old}: "
                "use Board.place_ship or Board.move_ship"
            )

        self._grid[x][y] = position
        position._is_on_a_board = True
        old._is_on_a_board = False
        if ship is not None:
            ship._positions[ship._positions.index(old)] = position
            position._ship = ship
            old._ship = None

    def get_ships(self) -> list[Ship]:
        """Return a new list of the ships, in the order they were placed."""
        return list(self._ships)

    def get_ship(self, kind: str) -> Ship:
        """Return the ship of this kind, or raise FleetError."""
        for ship in self._ships:
            if ship.get_kind() == kind:
                return ship
        raise FleetError(f"{kind} has not been placed")

    def missing_kinds(self) -> list[str]:
        """Return the kinds that are still to be placed, in the fleet's order."""
        placed = {ship.get_kind() for ship in self._ships}
        return [kind for kind in self._fleet if kind not in placed]

    def check_complete(self) -> None:
        """Raise FleetError unless the whole fleet has been placed."""
        missing = self.missing_kinds()
        if missing:
            raise FleetError(f"the fleet lacks {', '.join(missing)}")

    def place_ship(self, kind: str, x1: int, y1: int, x2: int, y2: int) -> Ship:
        """Place a ship by its two ends, and return it.

        If that would break a rule, raise a PlacementError and change nothing.
        """
        self._check_kind(kind)
        ship = Ship(kind, self._fleet[kind])
        positions = self._checked_positions(ship, x1, y1, x2, y2)
        self._put(ship, positions)
        ship._is_on_a_board = True
        self._ships.append(ship)
        return ship

    def move_ship(self, kind: str, dx: int, dy: int) -> None:
        """Move an undamaged ship dx columns to the right and dy rows up.

        If that would break a rule, raise a PlacementError and change nothing.
        """
        ship = self.get_ship(kind)
        if ship.is_damaged():
            raise PlacementError(f"{ship} has been hit and cannot move")
        cells = [(at.get_x() + dx, at.get_y() + dy) for at in ship.get_positions()]
        x1, y1 = min(cells)
        x2, y2 = max(cells)
        positions = self._checked_positions(ship, x1, y1, x2, y2)
        self._put(ship, positions)

    def process_guess(self, x: int, y: int) -> str:
        """Fire at (x, y), and return MISS, MISS_AGAIN, HIT, HIT_AGAIN or SUNK.

        Raise OffGridError if (x, y) is not on the board.
        """
        position = self.get_position(x, y)
        ship = position.get_ship()
        if position.get_guessed():
            return MISS_AGAIN if ship is None else HIT_AGAIN
        position.set_guessed(True)
        if ship is None:
            return MISS
        return SUNK if ship.is_sunk() else HIT

    def all_sunk(self) -> bool:
        """Tell whether every ship has sunk. On a board with no ships, none has."""
        if not self._ships:
            return False
        return all(ship.is_sunk() for ship in self._ships)

    def _check_kind(self, kind: str) -> None:
        """Raise FleetError unless a ship of this kind is still to be placed."""
        if kind not in self._fleet:
            kinds = ", ".join(self._fleet)
            raise FleetError(f"unknown ship {kind!r}: the ships are {kinds}")
        if kind not in self.missing_kinds():
            raise FleetError(f"{kind} is placed twice")

    def _checked_positions(
        self, ship: Ship, x1: int, y1: int, x2: int, y2: int
    ) -> list[GridPos]:
        """Return the positions between two ends, if the ship may lie there.

        These are the rules of placing. Each has its own kind of PlacementError.
        """
        for coordinate in (x1, y1, x2, y2):
            self._check_on_board(ship, coordinate)
        if x1 != x2 and y1 != y2:
            raise DirectionError(f"{ship} must lie along one row or one column")
        positions = [self._grid[x][y] for x, y in cells_between(x1, y1, x2, y2)]
        if len(positions) != ship.get_size():
            needed = "1 cell" if ship.get_size() == 1 else f"{ship.get_size()} cells"
            raise SizeError(f"{ship} needs {needed}, got {len(positions)}")
        for position in positions:
            other = position.get_ship()
            if other is not None and other is not ship:
                raise OverlapError(f"{ship} overlaps {other}")
        if self._apart:
            self._check_apart(ship, positions)
        return positions

    def _check_on_board(self, ship: Ship, coordinate: int) -> None:
        """Raise OutOfBoundsError unless this coordinate of a ship's end can be used."""
        try:
            check_coordinate(coordinate, self.get_size())
        except OffGridError as error:
            if type(coordinate) is int:
                last = self.get_size() - 1
                message = f"{ship} is off the board: x and y run from 0 to {last}"
            else:
                message = f"{ship} cannot be placed: {error}"
            raise OutOfBoundsError(message) from None

    def _check_apart(self, ship: Ship, positions: list[GridPos]) -> None:
        """Raise TouchError if another ship is next to any of these positions."""
        size = self.get_size()
        for position in positions:
            for x, y in cells_around(position.get_x(), position.get_y(), size):
                other = self._grid[x][y].get_ship()
                if other is not None and other is not ship:
                    raise TouchError(f"{ship} touches {other}")

    def _put(self, ship: Ship, positions: list[GridPos]) -> None:
        """Take a ship off any positions that it has, and put it on these."""
        for position in ship.get_positions():
            position._ship = None
        for position in positions:
            position._ship = ship
            position.set_guessed(False)  # An earlier miss here did not hit this ship.
        ship._positions = positions

    def __str__(self) -> str:
        """Draw the grid: a ship's initial, * for a hit, o for a miss, . for water."""
        size = self.get_size()
        rows = []
        for y in reversed(range(size)):  # The top row is printed first.
            rows.append([str(y)] + [_symbol(self._grid[x][y]) for x in range(size)])
        rows.append([""] + [str(x) for x in range(size)])
        width = len(str(size - 1))  # Each column is as wide as the largest number.
        lines = [" ".join(text.rjust(width) for text in row) for row in rows]
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"<Board ships={self._ships!r}>"


def _symbol(position: GridPos) -> str:
    """Return the character that stands for a position in a drawn board."""
    ship = position.get_ship()
    if position.get_guessed():
        return "o" if ship is None else "*"
    return "." if ship is None else ship.get_kind()[0]
