"""One ship: what it is, where it lies and how much of it is left."""

from collections.abc import Iterable

from gridpos import LARGEST_GRID, GridPos


class Ship:
    """A ship. Its health is the number of its positions that have not been hit.

    If a board holds the ship, its setters refuse what would spoil the board.

    >>> boat = Ship("P", 2, [GridPos(0, 0), GridPos(1, 0)])
    >>> boat.get_health()
    2
    >>> boat.set_health(0)
    >>> boat.is_sunk()
    True
    >>> print("{} sunk".format(boat))
    P sunk
    """

    def __init__(self, kind: str, size: int, positions: Iterable[GridPos] = ()) -> None:
        # The setters look at these three, so they must exist first.
        self._is_on_a_board = False  # Board sets this.
        self._positions: list[GridPos] = []
        self._health = 0  # It is used only while the ship is on no board.
        self.set_kind(kind)
        self.set_size(size)
        self.set_positions(positions)
        self.set_health(size)

    def get_kind(self) -> str:
        """Return the ship's name in its fleet, such as "B"."""
        return self._kind

    def set_kind(self, kind: str) -> None:
        """Set the kind, which cannot be blank. On a board, it cannot change."""
        if not isinstance(kind, str) or not kind.strip():
            raise ValueError(f"a kind is a word, got {kind!r}")
        if self._is_on_a_board and kind != self._kind:
            raise self._refusal("kind", "Board.place_ship to place another kind")
        self._kind: str = kind

    def get_size(self) -> int:
        """Return the ship's length: the number of positions that it takes up."""
        return self._size

    def set_size(self, size: int) -> None:
        """Set the length. On a board, it cannot change.

        It cannot be less than the health or the number of positions.
        """
        if self._is_on_a_board and size != self._size:
            raise self._refusal("size", "Board.place_ship, on a board of another fleet")
        least = max(1, len(self._positions), self.get_health())
        if type(size) is not int or not least <= size <= LARGEST_GRID:
            raise ValueError(f"size runs from {least} to {LARGEST_GRID}, got {size!r}")
        self._size: int = size

    def get_positions(self) -> list[GridPos]:
        """Return a new list of the positions that the ship occupies."""
        return list(self._positions)

    def set_positions(self, positions: Iterable[GridPos]) -> None:
        """Set the positions. On a board, only the board may change them.

        They must all differ, and be no more than the size.
        """
        positions = list(positions)
        if self._is_on_a_board and positions != self._positions:
            raise self._refusal("positions", "Board.move_ship")
        if not all(isinstance(each, GridPos) for each in positions):
            raise ValueError(f"expected GridPos objects, got {positions!r}")
        different_points = {(each.get_x(), each.get_y()) for each in positions}
        if len(different_points) < len(positions):
            raise ValueError(f"{self} cannot occupy a position twice")
        if len(positions) > self._size:
            raise ValueError(f"{self} cannot occupy more than {self._size} positions")
        self._positions = positions

    def get_health(self) -> int:
        """Return how many of the ship's positions have not been hit."""
        if self._is_on_a_board:
            not_hit = [each for each in self._positions if not each.get_guessed()]
            return len(not_hit)
        return self._health

    def set_health(self, health: int) -> None:
        """Set the health, from 0 to the size. On a board, only a guess changes it."""
        if type(health) is not int or not 0 <= health <= self._size:
            raise ValueError(f"health runs from 0 to {self._size}, got {health!r}")
        if self._is_on_a_board and health != self.get_health():
            raise self._refusal("health", "Board.process_guess to fire at it")
        self._health = health

    def is_sunk(self) -> bool:
        """Tell whether every position has been hit."""
        return self.get_health() == 0

    def is_damaged(self) -> bool:
        """Tell whether any position has been hit."""
        return self.get_health() < self._size

    def _refusal(self, what: str, advice: str) -> ValueError:
        """Return the error for a change that would spoil this ship's board."""
        return ValueError(f"cannot set the {what} of {self} on a board: use {advice}")

    def __str__(self) -> str:
        return self._kind

    def __repr__(self) -> str:
        places = " ".join(str(position) for position in self._positions) or "no place"
        return f"<Ship {self} health={self.get_health()}/{self._size} at {places}>"
