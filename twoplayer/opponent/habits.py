"""The habits that a player may have in placing a fleet, such as keeping to the rim.

A berth is the cells that one ship lies on, and the rim is the board's border cells. A
habit gives each berth a weight. A berth that weighs 2 is chosen twice as often as one
that weighs 1. A weight of True counts as 1, and False as 0.
"""

from collections.abc import Callable
from functools import cache, partial
from math import prod
from typing import NamedTuple

from twoplayer.model import STANDARD, Berth, Cell, Variant

# The hard level's habits. Each key is the chance that a player puts a ship on the rim
# on purpose. Its value is the odds that a player has this habit.
_RIM_HABITS = {0.0: 1.0, 0.5: 0.03, 1.0: 0.003}
# A random fleet uses a berth on the rim this many times as often as an inner one,
# since a ship there collides with others less often.
ROOM_ON_RIM = 1.08

# How much people like a cell, by its distances from the two nearest edges.
# benchmarks/fit_people.py fits these, and names the source of the data.
_PEOPLE = [
    [2.173],
    [1.336, 1.214],
    [1.177, 1.122, 1.074],
    [1.098, 1.136, 1.011, 0.989],
    [1.189, 1.051, 0.984, 0.966, 1.0],
]
WINDOW = 6  # some players pack their whole fleet into a square with sides this long


_Weight = Callable[[Berth, Variant], float]


class Habit(NamedTuple):
    """How a player may place ships, and the odds of that before the first shot."""

    weight: _Weight  # only the ratios within one size matter
    odds: float


@cache
def ring_of(cell: Cell, size: int) -> tuple[int, int]:
    """Return a cell's distances from the two nearest edges, the larger first."""
    x, y = cell
    across, up = min(x, size - 1 - x), min(y, size - 1 - y)
    return max(across, up), min(across, up)


def peoples_weight(berth: Berth, variant: Variant) -> float:
    """Return how much people like a berth: the product of its cells' weights."""
    rings = (ring_of(cell, variant.size) for cell in berth)
    return prod(_PEOPLE[far][near] for far, near in rings)


def in_window(corner: Cell) -> Callable[[Berth], bool]:
    """Return a test of whether a berth is in the square with this bottom left cell."""
    left, bottom = corner
    right, top = left + WINDOW, bottom + WINDOW
    return lambda berth: all(left <= x < right and bottom <= y < top for x, y in berth)


def _room(berth: Berth, variant: Variant) -> float:
    """Return how often a berth is free of other ships, compared with an inner one."""
    return ROOM_ON_RIM if variant.on_rim(berth) else 1.0


def shares(weight: _Weight, size: int, variant: Variant) -> list[float]:
    """Return the chance of each berth in `variant.berths[size]`, in the same order."""
    weights = [weight(berth, variant) for berth in variant.berths[size]]
    total = sum(weights)
    return [each / total if total else 0.0 for each in weights]


def _rim_or_anywhere(rim_chance: float, berth: Berth, variant: Variant) -> float:
    """Weigh a berth for a player who sometimes keeps to the rim."""
    rim, inner = _count_berths(len(berth), variant)
    anywhere = (1 - rim_chance) / (inner + ROOM_ON_RIM * rim)
    if variant.on_rim(berth):  # a ship may be there by chance, or on purpose
        return anywhere * ROOM_ON_RIM + rim_chance / rim
    return anywhere


@cache
def _count_berths(size: int, variant: Variant) -> tuple[int, int]:
    """Count the berths of this size that are on the rim, and those that are not."""
    rim = sum(map(variant.on_rim, variant.berths[size]))
    return rim, len(variant.berths[size]) - rim


def _packed(corner: Cell) -> _Weight:
    """Return the habit of packing the standard fleet into the square at this corner."""
    is_inside = in_window(corner)
    return lambda berth, variant: variant is STANDARD.variant and is_inside(berth)


def _like_people(berth: Berth, variant: Variant) -> float:
    """Weigh a berth for a player who places ships as most people do."""
    return peoples_weight(berth, variant) * _room(berth, variant)


# The bottom left cell of each square that a fleet may be packed into.
_OFFSETS = range(STANDARD.variant.size - WINDOW + 1)
CORNERS = [(x, y) for x in _OFFSETS for y in _OFFSETS]

# The habits that are allowed for. UNIFORM has only that of placing ships at random.
UNIFORM = (Habit(_room, odds=1.0),)
HARD = tuple(
    Habit(partial(_rim_or_anywhere, rim_chance), odds)
    for rim_chance, odds in _RIM_HABITS.items()
)
EXPERT = (
    *UNIFORM,
    Habit(_like_people, odds=1.0),
    Habit(lambda berth, variant: variant.on_rim(berth), odds=0.02),
    *(Habit(_packed(corner), odds=0.1 / len(CORNERS)) for corner in CORNERS),
)
