"""What the arrows and the mouse move: the aim of a shot, and a ship being placed."""

import time

from board import PlacementError, cells_between
from twoplayer.cli.drawing import sea
from twoplayer.cli.keys.answers import action_of
from twoplayer.cli.keys.controls import ARROWS
from twoplayer.cli.plain.console import Key
from twoplayer.cli.plain.presenter import Placing
from twoplayer.model import Berth, Cell, Variant

_DOUBLE_CLICK = 0.4  # two clicks within this many seconds are a double click


class Aim:
    """One player's cursor on the enemy's grid."""

    def __init__(self, enemy: int) -> None:
        self._enemy = enemy
        self._fired_at = 0.0  # the time of the last click if it fired, or else 0
        self.cell = (4, 5)  # in the middle of the standard grid
        self.shown = False

    def obey(self, key: Key, click_fires: bool, variant: Variant) -> Cell | None:
        """Move or hide the cursor. Return the cell if the key was a click on one.

        After a click that fires, the second half of a double click is ignored.
        """
        action = action_of(key)
        if action == "move":
            self.cell, self.shown = _moved(self.cell, key, variant), True
        elif action == "cancel":
            self.shown = False
        elif action == "point":
            cell = sea.cell_at(self._enemy, key.row, key.column, variant)
            if cell is None:
                return None
            now = time.monotonic()
            is_double = cell == self.cell and now < self._fired_at + _DOUBLE_CLICK
            self.cell, self.shown = cell, False
            self._fired_at = now if click_fires else 0.0
            return None if is_double else cell
        return None


class NextShip:
    """The ship that is about to be placed. It always stays on the grid."""

    def __init__(self, placing: Placing) -> None:
        self.placing = placing
        self._variant = placing.rules.variant
        self._start = self._variant.cells[0]  # its top left cell
        self._across = True
        self._clicked: Cell | None = None  # the cell, if the last key was a click

    def berth(self) -> Berth:
        """Return the cells that it covers, or none if the fleet is whole."""
        ship = self.placing.next_ship()
        if ship is None:
            return ()
        x, y = self._start
        reach = self._variant.ships[ship] - 1  # from one end to the other
        if self._across:
            x = min(x, self._variant.size - 1 - reach)
            return tuple(cells_between(x, y, x + reach, y))
        y = max(y, reach)
        return tuple(cells_between(x, y - reach, x, y))

    def trouble(self) -> str:
        """Say why it does not fit where it is, or return "" if it does."""
        ship = self.placing.next_ship()
        if ship is None:
            return ""
        try:
            self.placing.rules.board({**self.placing.by_hand, ship: self.berth()})
        except PlacementError as error:
            return f"{error}."
        return ""

    def obey(self, key: Key) -> bool:
        """Move it or turn it. Tell whether this was a second click, which drops it."""
        action, berth = action_of(key), self.berth()
        clicked_before, self._clicked = self._clicked, None
        if action == "move" and berth:
            top_left = (min(x for x, _ in berth), max(y for _, y in berth))
            self._start = _moved(top_left, key, self._variant)
        elif action == "rotate":
            self._across = not self._across
        elif action == "point":
            cell = sea.cell_at(0, key.row, key.column, self._variant)
            if cell is not None and cell == clicked_before:
                return True
            if cell is not None:
                self._start = self._clicked = cell
        return False

    def stand_clear(self) -> None:
        """Move it to free cells, if it lies on or too near a ship already placed.

        A ship that lies across tries each row in turn, and then does so again one
        column further on. An upright ship does the same with the columns.
        """
        self._clicked = None
        size = self._variant.size
        x, y = self._start
        for along in range(size):
            for sideways in range(size):
                dx, dy = (along, sideways) if self._across else (sideways, along)
                self._start = ((x + dx) % size, (y - dy) % size)
                if not self.trouble():
                    return
        self._start = (x, y)


def _moved(cell: Cell, arrow: Key, variant: Variant) -> Cell:
    """Return the cell that an arrow leads to, or the same cell at the grid's edge."""
    dx, dy = ARROWS[arrow.name]
    x, y = cell
    neighbour = (x + dx, y + dy)
    return neighbour if neighbour in variant.cells else cell
