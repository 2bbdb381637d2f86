"""A stock of legal fleets, from which each named case takes the ships that it lacks.

A case is about one or two ships. The others should ask nothing of the program, so the
stock begins with *plain* fleets, which keep off the edges and do not touch. A small
board may have no such fleet, or no room for a case at all. That case is then left out.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from random import Random
from typing import NamedTuple

from grader.assignment import (
    Assignment,
    Placement,
    cells,
    find_fleet,
    first_fleet,
    occupied,
)
from grader.suite.shapes import HEADINGS, extent, mirror_images, moved

_SEARCHES = 3  # for each sort of fleet
_ATTEMPTS = 60
_MOST_PLACES = 60  # that are tried for one shape


class CaseInput(NamedTuple):
    """The input of a case. None stands for a file that is missing."""

    name: str
    rule: str
    placement: list[str] | None
    guesses: list[str] | None
    any_message: bool = False  # nothing settles the words of this error


class Stock:
    """Chance decides where ships lie, but from a fixed seed, so no run differs."""

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.rng = Random(0)
        spaced = replace(assignment, apart=True)
        self._sorts = []  # lists of fleets, the plainest first
        for rules, margin in (spaced, 1), (assignment, 1), (spaced, 0), (assignment, 0):
            found = [
                find_fleet(rules, self.rng, margin=margin, attempts=_ATTEMPTS)
                for _ in range(_SEARCHES)
            ]
            self._sorts.append(self._with_images(found))
        self._sorts.append(self._with_images([first_fleet(assignment)]))

    def fleets(self) -> Iterator[list[Placement]]:
        """Yield every fleet, the plainest first, and else in a new order each time."""
        for sort in self._sorts:
            yield from self.rng.sample(sort, len(sort))

    def fleet_with(
        self, shape: list[Placement], edges: Sequence[str] = (), beyond: int = 0
    ) -> list[Placement] | None:
        """Move some ships together to a free place, and add the others round them.

        The shape is pushed against each of `edges`, and then `beyond` cells further.
        If it can, it keeps off the other edges. The fleet is in its usual order.
        """
        kinds = {ship[0] for ship in shape}
        for margin in (1, 0):
            places = self._places(shape, margin, edges, beyond)
            for fleet in self.fleets() if places else ():
                others = [ship for ship in fleet if ship[0] not in kinds]
                taken = occupied(others, int(self.assignment.apart))
                for ships in places:
                    if all(taken.isdisjoint(cells(ship)) for ship in ships):
                        by_kind = {ship[0]: ship for ship in fleet + ships}
                        return list(by_kind.values())
        return None

    def _places(
        self, shape: list[Placement], margin: int, edges: Sequence[str], beyond: int
    ) -> list[list[Placement]]:
        """Return a shape in some of the places where it can lie, in random order."""
        last = self.assignment.size - 1
        shifts = []
        for axis in (0, 1):
            low, high = extent(shape, axis)
            signs = {HEADINGS[edge][axis] for edge in edges}
            if high - low > last:
                return []
            if 1 in signs:
                shifts.append([last - high + beyond])
            elif -1 in signs:
                shifts.append([-low - beyond])
            else:
                shifts.append([*range(margin - low, last - margin - high + 1)])
        moves = list(product(*shifts))
        moves = self.rng.sample(moves, min(len(moves), _MOST_PLACES))
        return [[moved(ship, dx, dy) for ship in shape] for dx, dy in moves]

    def _with_images(
        self, found: list[list[Placement] | None]
    ) -> list[list[Placement]]:
        """Return the fleets that were found, each with its mirror images."""
        size = self.assignment.size
        return [image for each in found if each for image in mirror_images(each, size)]
