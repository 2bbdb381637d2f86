"""What is asked, as plain data: the rules, their points, and what a case holds.

Nothing here can answer a guess, so this folder may be given to Gradescope.
"""

from grader.assignment.assignment import CSC_120, Assignment
from grader.assignment.assignment_file import read_assignment
from grader.assignment.case import FIRST_GAMES, NO_GUESSES, Case
from grader.assignment.first_file import first_assignment_file
from grader.assignment.fleets import (
    LOOSE_ATTEMPTS,
    Cell,
    Placement,
    as_lines,
    berths,
    cells,
    clear_of,
    find_fleet,
    first_fleet,
    occupied,
    other_end_first,
)
from grader.assignment.forbidden import Use, forbidden_uses
from grader.assignment.rubric import Rubric, first_rubric, read_rubric
from grader.assignment.rules import (
    DISPUTED,
    OF_GUESSES,
    OF_LEGAL_FLEETS,
    RULES,
    one_of_each,
    sentences_of,
)
from grader.assignment.scheme import Scheme
from grader.assignment.words import (
    ANSWERS_TO_A_GUESS,
    ASIDE,
    ERROR,
    GAME_OVER,
    LONGEST_LINE,
    SHIP,
    WATER,
    Words,
    without_colour,
)

__all__ = [
    "ANSWERS_TO_A_GUESS",
    "ASIDE",
    "CSC_120",
    "DISPUTED",
    "ERROR",
    "FIRST_GAMES",
    "GAME_OVER",
    "LONGEST_LINE",
    "LOOSE_ATTEMPTS",
    "NO_GUESSES",
    "OF_GUESSES",
    "OF_LEGAL_FLEETS",
    "RULES",
    "SHIP",
    "WATER",
    "Assignment",
    "Case",
    "Cell",
    "Placement",
    "Rubric",
    "Scheme",
    "Use",
    "Words",
    "as_lines",
    "berths",
    "cells",
    "clear_of",
    "find_fleet",
    "first_assignment_file",
    "first_fleet",
    "first_rubric",
    "forbidden_uses",
    "occupied",
    "one_of_each",
    "other_end_first",
    "read_assignment",
    "read_rubric",
    "sentences_of",
    "without_colour",
]
