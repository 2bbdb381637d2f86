"""Legal fleets, for the random games and for the strategies.

This does not use Board. A student's tests may use the strategies, and there
`import board` would find the student's board.py.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

Cell = tuple[int, int]
Placement = tuple[str, int, int, int, int]  # the kind, then x and y of both ends
Choose = Callable[[Sequence[Any]], Any]  # picks one item, as random.choice does

SIZES = {"A": 5, "B": 4, "S": 3, "D": 3, "P": 2}
GRID = [(x, y) for x in range(10) for y in range(10)]


@cache
def cells(ship: Placement) -> frozenset[Cell]:
    """Return the cells of the rectangle that has the ship's ends as corners."""
    _, x1, y1, x2, y2 = ship
    columns = range(min(x1, x2), max(x1, x2) + 1)
    rows = range(min(y1, y2), max(y1, y2) + 1)
    return frozenset((x, y) for x in columns for y in rows)


def occupied(fleet: Iterable[Placement]) -> set[Cell]:
    """Return the cells of all these ships."""
    return {cell for ship in fleet for cell in cells(ship)}


@cache
def berths(kind: str, size: int) -> list[Placement]:
    """Return every straight placement of this size on the board, from either end."""
    reach = size - 1
    ways = [(reach, 0), (0, reach), (-reach, 0), (0, -reach)]
    return [
        (kind, x, y, x + dx, y + dy)
        for x, y in GRID
        for dx, dy in ways
        if 0 <= x + dx <= 9 and 0 <= y + dy <= 9
    ]


def clear_of(fleet: list[Placement], ships: list[Placement]) -> list[Placement]:
    """Return those of the ships that share no cell with the fleet."""
    taken = occupied(fleet)
    return [ship for ship in ships if taken.isdisjoint(cells(ship))]


def legal_fleet(choose: Choose) -> list[Placement]:
    """Return one ship of each kind, in any order and anywhere that the rules allow."""
    fleet: list[Placement] = []
    kinds = list(SIZES)
    while kinds:
        kind = choose(tuple(kinds))
        kinds.remove(kind)
        fleet.append(choose(clear_of(fleet, berths(kind, SIZES[kind]))))
    return fleet


def as_lines(rows: Iterable[Placement | Cell]) -> list[str]:
    """Return a fleet, or guesses, as the lines of its file."""
    return [" ".join(map(str, row)) for row in rows]
