"""Ways to place a fleet. A habit is a weight for each berth of each ship."""

from collections.abc import Callable
from functools import cache, partial
from math import prod
from typing import NamedTuple

from twoplayer.model import BERTHS, Berth, Cell, on_rim

# The chance that a ship is put on the rim on purpose, and the odds of that habit.
HABITS = {0.0: 1.0, 0.5: 0.03, 1.0: 0.003}
ROOM_ON_RIM = 1.08  # a ship there has fewer neighbours to collide with

# A cell's weight with people, by its distances from the two nearest edges.
# benchmarks/fit_people.py fits these, and names the source of the data.
_PEOPLE = [
    [2.173],
    [1.336, 1.214],
    [1.177, 1.122, 1.074],
    [1.098, 1.136, 1.011, 0.989],
    [1.189, 1.051, 0.984, 0.966, 1.0],
]
WINDOW = 6  # the side of a square that a packed fleet lies in


class Habit(NamedTuple):
    """How a player may place ships, and the odds of that before the first shot."""

    weight: Callable[[Berth], float]  # only the ratios within one size matter
    odds: float


def ring_of(cell: Cell) -> tuple[int, int]:
    """Return a cell's distances from the two nearest edges, the larger first."""
    across, up = (min(each, 9 - each) for each in cell)
    return max(across, up), min(across, up)


def peoples_weight(berth: Berth) -> float:
    """Return how much people like a berth: the product of its cells' weights."""
    return prod(_PEOPLE[far][near] for far, near in map(ring_of, berth))


def in_window(corner: Cell, berth: Berth) -> bool:
    """Tell whether a berth lies in the square with this bottom left corner."""
    left, bottom = corner
    return all(0 <= x - left < WINDOW and 0 <= y - bottom < WINDOW for x, y in berth)


def _room(berth: Berth) -> float:
    """Return how often a berth is free of other ships, compared with an inner one."""
    return ROOM_ON_RIM if on_rim(berth) else 1.0


@cache
def _total(weight: Callable[[Berth], float], size: int) -> float:
    """Add up the weights of a size's berths."""
    return sum(map(weight, BERTHS[size]))


def share(weight: Callable[[Berth], float], berth: Berth) -> float:
    """Turn a berth's weight into the chance that a ship of its size lies there."""
    return weight(berth) / _total(weight, len(berth))


def _rim_or_anywhere(rim_chance: float, berth: Berth) -> float:
    """Weigh a berth for a player who sometimes keeps to the rim."""
    return rim_chance * share(on_rim, berth) + (1 - rim_chance) * share(_room, berth)


CORNERS = [(x, y) for x in range(11 - WINDOW) for y in range(11 - WINDOW)]

UNIFORM = (Habit(_room, 1.0),)
HARD = tuple(Habit(partial(_rim_or_anywhere, k), odds) for k, odds in HABITS.items())
EXPERT = (
    *UNIFORM,
    Habit(lambda berth: peoples_weight(berth) * _room(berth), 1.0),
    Habit(on_rim, 0.02),
    *(Habit(partial(in_window, corner), 0.1 / len(CORNERS)) for corner in CORNERS),
)
