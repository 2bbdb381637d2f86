"""Where ships lie, and the search for a legal fleet.

This does not use Board. A student's tests may use the strategies, and there
`import board` would find the student's board.py.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from random import Random

from grader.assignment.assignment import Assignment

Cell = tuple[int, int]
Placement = tuple[str, int, int, int, int]  # the kind, then x and y of both ends

_MOST_ATTEMPTS = 400
# After this many attempts, the search packs the ships together to save room.
LOOSE_ATTEMPTS = 20


@cache
def cells(ship: Placement, margin: int = 0) -> frozenset[Cell]:
    """Return the cells of the rectangle that has the ship's ends as corners.

    With a margin of 1, the cells that touch it are included.
    """
    _, x1, y1, x2, y2 = ship
    columns = range(min(x1, x2) - margin, max(x1, x2) + margin + 1)
    rows = range(min(y1, y2) - margin, max(y1, y2) + margin + 1)
    return frozenset(product(columns, rows))


def occupied(fleet: Iterable[Placement], margin: int = 0) -> set[Cell]:
    """Return the cells of all these ships."""
    return set().union(*(cells(ship, margin) for ship in fleet))


@cache
def berths(kind: str, length: int, size: int, margin: int = 0) -> list[Placement]:
    """Return every straight placement, lower end first, this far from the edges."""
    return [
        (kind, x, y, x + dx, y + dy)
        for x, y in product(range(margin, size), repeat=2)
        for dx, dy in ((length - 1, 0), (0, length - 1))
        if max(x + dx, y + dy) < size - margin
    ]


def clear_of(
    fleet: list[Placement], ships: list[Placement], apart: bool = False
) -> list[Placement]:
    """Return the ships that do not lie on the fleet or, if apart, touch it."""
    taken = occupied(fleet, int(apart))
    return [ship for ship in ships if taken.isdisjoint(cells(ship))]


def find_fleet(
    assignment: Assignment,
    rng: Random,
    given: Sequence[Placement] = (),
    margin: int = 0,
    attempts: int = _MOST_ATTEMPTS,
) -> list[Placement] | None:
    """Add the ships that `given` lacks. Return the fleet in its usual order, or None.

    Each attempt lays the ships from the longest to the shortest, each in a free berth.
    """
    kinds = list(assignment.lengths)
    lacking = [
        each for each in assignment.fleet if each[0] not in {s[0] for s in given}
    ]
    lacking.sort(key=lambda each: -each[1])
    for attempt in range(attempts):
        fleet = list(given)
        for kind, length in lacking:
            all_berths = berths(kind, length, assignment.size, margin)
            free = clear_of(fleet, all_berths, assignment.apart)
            if not free:
                break
            fleet.append(rng.choice(free if attempt < LOOSE_ATTEMPTS else free[:2]))
        else:
            return sorted(fleet, key=lambda ship: kinds.index(ship[0]))
    return None


@cache
def first_fleet(assignment: Assignment) -> list[Placement] | None:
    """Return a legal fleet, always the same one, or None if none is found."""
    return find_fleet(assignment, Random(0))


def other_end_first(ship: Placement) -> Placement:
    """Return a ship with its two ends swapped."""
    kind, x1, y1, x2, y2 = ship
    return kind, x2, y2, x1, y1


def as_lines(rows: Iterable[Placement | Cell]) -> list[str]:
    """Return a fleet, or guesses, as the lines of its file."""
    return [" ".join(map(str, row)) for row in rows]
