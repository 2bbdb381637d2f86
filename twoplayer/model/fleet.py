"""The game's five ships, and the berths that they can lie on."""

from collections.abc import Mapping

from board import Board, cells_between
from ship import Ship
from twoplayer.model.coords import CELLS, Cell

FLEET = {"Carrier": 5, "Battleship": 4, "Cruiser": 3, "Submarine": 3, "Destroyer": 2}
CODES = {kind: kind[:3].upper() for kind in FLEET}
INITIALS = {kind: kind[0] for kind in FLEET} | {"Cruiser": "R"}  # C is the Carrier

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
_RIM = {(x, y) for x, y in CELLS if x in (0, 9) or y in (0, 9)}


def on_rim(berth: Berth) -> bool:
    """Tell whether a berth lies wholly on the border cells."""
    return _RIM.issuperset(berth)


def berth_of(ship: Ship) -> Berth:
    """Return the cells that a ship lies on."""
    return tuple(sorted((at.get_x(), at.get_y()) for at in ship.get_positions()))


def layout_of(board: Board) -> dict[str, Berth]:
    """Return where each ship of a board lies."""
    return {ship.get_kind(): berth_of(ship) for ship in board.get_ships()}
