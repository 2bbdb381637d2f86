"""From what a program printed to its mark. docs/marks.md gives the method in words.

games.py and errors.py find the slips in one run. method.py turns the slips of all the
runs into points, and result.py joins these steps.
"""

from grader.marking.classes import inspect_classes
from grader.marking.errors import read_error
from grader.marking.games import read_game
from grader.marking.lines import ERROR, GAME_OVER, SHIP, WATER, is_answer, kind_of
from grader.marking.lining_up import line_up
from grader.marking.method import Outcome, Reason, RuleMark, outcome_of
from grader.marking.result import Bug, Result, count_not_run, grade
from grader.marking.slips import Slip, Sort

__all__ = [
    "ERROR",
    "GAME_OVER",
    "SHIP",
    "WATER",
    "Bug",
    "Outcome",
    "Reason",
    "Result",
    "RuleMark",
    "Slip",
    "Sort",
    "count_not_run",
    "grade",
    "inspect_classes",
    "is_answer",
    "kind_of",
    "line_up",
    "outcome_of",
    "read_error",
    "read_game",
]
