"""From what a program printed to its mark. docs/marks.md gives the method in words.

games.py and errors.py find the slips in one run. method.py turns the slips of all the
runs into points. bugs.py and hints.py choose what to show, and grading.py joins it all.
"""

from grader.marking.bugs import Bug
from grader.marking.classes import inspect_classes
from grader.marking.errors import Habits, read_error
from grader.marking.games import read_game
from grader.marking.grading import grade
from grader.marking.hints import MOST_BUGS_IN_FULL, hint_for
from grader.marking.lines import split
from grader.marking.lining_up import line_up
from grader.marking.method import Outcome, Reason, RuleMark, outcome_of
from grader.marking.reader import Reader
from grader.marking.result import Result, count_not_run, refusal
from grader.marking.slips import Slip, Sort

__all__ = [
    "MOST_BUGS_IN_FULL",
    "Bug",
    "Habits",
    "Outcome",
    "Reader",
    "Reason",
    "Result",
    "RuleMark",
    "Slip",
    "Sort",
    "count_not_run",
    "grade",
    "hint_for",
    "inspect_classes",
    "line_up",
    "outcome_of",
    "read_error",
    "read_game",
    "refusal",
    "split",
]
