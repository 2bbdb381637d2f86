"""The assignment: the one value that holds the board, the fleet and the words."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from types import MappingProxyType

from grader.assignment.words import COURSE_ANSWERS, COURSE_ERRORS, Words

SMALLEST_BOARD, LARGEST_BOARD = 4, 26
MOST_SHIPS = 10
SHORTEST_SHIP = 2


@dataclass(frozen=True)
class Assignment:
    """One version of the task. With no arguments, it is that of CSc 120.

    Each table is a tuple of pairs, so that nothing in the value can change.
    """

    size: int = 10
    apart: bool = False
    fleet: tuple[tuple[str, int], ...] = (
        ("A", 5),
        ("B", 4),
        ("S", 3),
        ("D", 3),
        ("P", 2),
    )
    answers: tuple[tuple[str, str], ...] = tuple(COURSE_ANSWERS.items())
    errors: tuple[tuple[str, str], ...] = tuple(COURSE_ERRORS.items())
    asks_for_its_errors: bool = False  # If not, a message may have any words.
    forbid: tuple[str, ...] = ()

    @cached_property
    def lengths(self) -> Mapping[str, int]:
        """Return the length of each kind of ship, in the fleet's order."""
        return MappingProxyType(dict(self.fleet))

    @cached_property
    def letters(self) -> Mapping[str, str]:
        """Return the letter that draws each kind: its first, unless that is taken."""
        letters: dict[str, str] = {}
        for kind in self.lengths:
            choices = f"{kind[0]}{kind.upper()}123456789"
            letters[kind] = next(c for c in choices if c not in letters.values())
        return MappingProxyType(letters)

    @cached_property
    def grid(self) -> tuple[tuple[int, int], ...]:
        """Return every cell of the board."""
        return tuple(product(range(self.size), range(self.size)))

    @cached_property
    def words(self) -> Words:
        """Return what the program prints, and the means to recognise it."""
        return Words(dict(self.answers), dict(self.errors), list(self.lengths))

    @property
    def has_near_misses(self) -> bool:
        """Tell whether water beside a ship has an answer of its own."""
        return "near-miss" in self.words.answers

    @property
    def is_the_courses(self) -> bool:
        """Tell whether a solution of this version also solves CSc 120's."""
        return replace(self, forbid=(), asks_for_its_errors=False) == CSC_120

    def leaves_out(self, rule: str) -> bool:
        """Tell whether a rule is one of the three that this version does not set."""
        is_set = {
            "touching": self.apart,
            "near-miss": self.has_near_misses,
            "code": bool(self.forbid),
        }
        return not is_set.get(rule, True)


CSC_120 = Assignment()
