"""Where a board's ships lie.

A berth is the cells that one ship lies on. A layout gives the berth of each ship.
"""

from collections.abc import Mapping

from board import Board
from ship import Ship
from twoplayer.model.variant import Berth

Layout = Mapping[str, Berth]  # a ship's id -> its berth


def berth_of(ship: Ship) -> Berth:
    """Return the cells that a ship lies on."""
    return tuple(sorted((at.get_x(), at.get_y()) for at in ship.get_positions()))


def layout_of(board: Board) -> dict[str, Berth]:
    """Return where each ship of a board lies."""
    return {ship.get_kind(): berth_of(ship) for ship in board.get_ships()}
