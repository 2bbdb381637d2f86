"""One position of the grid, which is usually 10 x 10.

Notes such as `x: int` and `-> bool` are type annotations: they say what a function
takes and returns, and Python does not enforce them. A line that starts with `>>>` is an
example, which the tests run. A name that starts with `_` is private: only GridPos, Ship
and Board use those of GridPos and Ship.
"""

# This lets an annotation name Ship, which is not imported when the program runs.
from __future__ import annotations

# ship.py imports this file, so this file cannot import ship.py when it runs. Tools that
# check the type annotations take TYPE_CHECKING to be true, so they do see the import.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from ship import Ship

GRID_SIZE = 10
LARGEST_GRID = 26  # An instructor may set the assignment on a larger board.


class OffGridError(ValueError):
    """A coordinate is not an integer, or is not on the grid."""


def check_coordinate(value: int, size: int = GRID_SIZE) -> int:
    """Return a coordinate unchanged if it is on the grid, or raise OffGridError."""
    if isinstance(value, str):
        raise OffGridError(f"{value!r} is text and not an integer: use int() on it")
    # isinstance(value, int) would not do here, since it accepts True and False.
    if type(value) is not int:
        raise OffGridError(f"{value!r} is not an integer")
    if not 0 <= value < size:
        raise OffGridError(f"a coordinate runs from 0 to {size - 1}, got {value!r}")
    return value


class GridPos:
    """A point (x, y), the ship on it if any, and whether it has been guessed.

    If a board holds the position, its setters refuse what would spoil the board.

    >>> position = GridPos(3, 4)
    >>> print(position)
    (3, 4)
    >>> position.get_ship() is None
    True
    >>> position.set_guessed(True)
    >>> position.get_guessed()
    True
    """

    def __init__(self, x: int, y: int, grid_size: int = GRID_SIZE) -> None:
        self._grid_size = grid_size
        self._x = check_coordinate(x, grid_size)
        self._y = check_coordinate(y, grid_size)
        self._ship: Ship | None = None
        self._guessed = False
        self._is_on_a_board = False  # Board sets this.

    def get_x(self) -> int:
        """Return the column, counted from the left."""
        return self._x

    def set_x(self, x: int) -> None:
        """Set the column. On a board, it cannot change."""
        if self._is_on_a_board and x != self._x:
            raise self._refusal("x", "Board.move_ship to move a ship")
        self._x = check_coordinate(x, self._grid_size)

    def get_y(self) -> int:
        """Return the row, counted from the bottom."""
        return self._y

    def set_y(self, y: int) -> None:
        """Set the row. On a board, it cannot change."""
        if self._is_on_a_board and y != self._y:
            raise self._refusal("y", "Board.move_ship to move a ship")
        self._y = check_coordinate(y, self._grid_size)

    def get_ship(self) -> Ship | None:
        """Return the ship here, or None for open water."""
        return self._ship

    def set_ship(self, ship: Ship | None) -> None:
        """Put a ship here, or None for open water. On a board, only the board may."""
        # The class Ship cannot be imported here, so look for one of its methods.
        if ship is not None and not hasattr(ship, "is_sunk"):
            raise ValueError(f"expected a Ship or None, got {ship!r}")
        if self._is_on_a_board and ship is not self._ship:
            raise self._refusal("ship", "Board.place_ship or Board.move_ship")
        self._ship = ship

    def get_guessed(self) -> bool:
        """Tell whether this position has been guessed."""
        return self._guessed

    def set_guessed(self, guessed: bool) -> None:
        """Mark this position as guessed, or as not guessed.

        On a board, the health of a ship here follows, since it is counted from this.
        """
        if not isinstance(guessed, bool):
            raise ValueError(f"guessed is True or False, got {guessed!r}")
        self._guessed = guessed

    def _refusal(self, what: str, advice: str) -> ValueError:
        """Return the error for a change that would spoil this position's board."""
        return ValueError(f"cannot set the {what} of {self} on a board: use {advice}")

    def __str__(self) -> str:
        return f"({self._x}, {self._y})"

    def __repr__(self) -> str:
        return f"<GridPos {self} ship={self._ship} guessed={self._guessed}>"
