"""What is asked, as plain data: the rules, their points, and what a case holds.

Nothing here can answer a guess, so this folder may be given to Gradescope.
"""

from grader.assignment.case import FIRST_GAMES, NO_GUESSES, Case
from grader.assignment.fleets import (
    GRID,
    SIZES,
    Cell,
    Placement,
    as_lines,
    berths,
    cells,
    clear_of,
    legal_fleet,
    occupied,
)
from grader.assignment.rubric import first_rubric, read_rubric
from grader.assignment.rules import DISPUTED, OF_GUESSES, OF_LEGAL_FLEETS, RULES
from grader.assignment.scheme import Scheme

__all__ = [
    "DISPUTED",
    "FIRST_GAMES",
    "GRID",
    "NO_GUESSES",
    "OF_GUESSES",
    "OF_LEGAL_FLEETS",
    "RULES",
    "SIZES",
    "Case",
    "Cell",
    "Placement",
    "Scheme",
    "as_lines",
    "berths",
    "cells",
    "clear_of",
    "first_rubric",
    "legal_fleet",
    "occupied",
    "read_rubric",
]
