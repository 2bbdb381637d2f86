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


@cache
def ring_of(cell: Cell) -> tuple[int, int]:
    """Return a cell's distances from the two nearest edges, the larger first."""
    across, up = (min(each, 9 - each) for each in cell)
    return max(across, up), min(across, up)


def peoples_weight(berth: Berth) -> float:
    """Return how much people like a berth: the product of its cells' weights."""
    return prod(_PEOPLE[far][near] for far, near in map(ring_of, berth))


def in_window(corner: Cell) -> Callable[[Berth], bool]:
    """Return a test of whether a berth lies in the square with this lowest corner."""
    left, bottom = corner
    right, top = left + WINDOW, bottom + WINDOW
    return lambda berth: (
        left <= berth[0][0]
        and berth[-1][0] < right
        and bottom <= berth[0][1]
        and berth[-1][1] < top
    )


def _room(berth: Berth) -> float:
    """Return how often a berth is free of other ships, compared with an inner one."""
    return ROOM_ON_RIM if on_rim(berth) else 1.0


def shares(weight: Callable[[Berth], float], size: int) -> list[float]:
    """Return the chance of each of a size's berths, in the order of BERTHS."""
    weights = list(map(weight, BERTHS[size]))
    total = sum(weights)
    return [each / total for each in weights]


def _rim_or_anywhere(rim_chance: float, berth: Berth) -> float:
    """Weigh a berth for a player who sometimes keeps to the rim."""
    rim, inner = _count_berths(len(berth))
    anywhere = (1 - rim_chance) / (inner + ROOM_ON_RIM * rim)
    return anywhere * ROOM_ON_RIM + rim_chance / rim if on_rim(berth) else anywhere


@cache
def _count_berths(size: int) -> tuple[int, int]:
    """Count a size's berths that are on the rim, and those that are not."""
    rim = sum(map(on_rim, BERTHS[size]))
    return rim, len(BERTHS[size]) - rim


CORNERS = [(x, y) for x in range(11 - WINDOW) for y in range(11 - WINDOW)]

UNIFORM = (Habit(_room, 1.0),)
HARD = tuple(Habit(partial(_rim_or_anywhere, k), odds) for k, odds in HABITS.items())
EXPERT = (
    *UNIFORM,
    Habit(lambda berth: peoples_weight(berth) * _room(berth), 1.0),
    Habit(on_rim, 0.02),
    *(Habit(in_window(corner), 0.1 / len(CORNERS)) for corner in CORNERS),
)
