"""Find the slip in an error case: one with a faulty fleet or a missing file."""

import re

from grader.assignment import Case
from grader.marking.lines import (
    ERROR,
    LONGEST_LINE,
    WATER,
    is_answer,
    kind_of,
    split,
    without_colour,
    wording,
)
from grader.marking.slips import Reading, Sort, excerpt_of
from grader.running import Run

# The course's five errors, by the words that make each one plain.
_COURSE_ERRORS = (
    "fleet composition incorrect",
    "ship out of bounds",
    "ship not horizontal or vertical",
    "incorrect ship size",
    "overlapping ship",
)
# "You missed" is an answer, but "You missed a ship out" is not.
_MOST_WORDS_IN_AN_ANSWER = 2


class Habits:
    """What a program prints when nothing is wrong, and so is no error message.

    It is learnt from the first two games: one has only a miss, and one has only hits.
    """

    def __init__(self) -> None:
        self._games: list[set[frozenset[str]]] = []  # the wordings in each game
        self._answers: set[frozenset[str]] = set()

    def learn_from(self, run: Run) -> None:
        """Take in one of the first games."""
        stdout = {wording(line) for line in run.stdout.split("\n")}
        self._games.append(stdout | {wording(line) for line in run.stderr.split("\n")})
        if not run.trouble and not any("error" in words for words in stdout):
            self._answers |= stdout

    def is_usual(self, line: str) -> bool:
        """Tell whether the program prints a line like this in both games."""
        return bool(self._games) and all(wording(line) in game for game in self._games)

    def is_an_answer(self, line: str) -> bool:
        """Tell whether a line that is not usual answers a guess, in any words."""
        is_short = len(wording(line)) <= _MOST_WORDS_IN_AN_ANSWER
        if is_short and kind_of(line) in (*WATER, "hit"):
            return True
        return is_answer(line) or wording(line) in self._answers


def read_error(case: Case, run: Run, habits: Habits, exact: bool) -> Reading:
    """Judge a run by its message. The program's usual lines are no part of that."""
    reading = Reading(case, excerpt_of(run))
    wanted = _with_words(case.expected or "")
    course_words = wanted[0] if wanted else ""
    expected = None if case.any_words else course_words
    if run.trouble:
        reading.add(Sort.TROUBLE, run.place_of_trouble, expected=expected)
        return reading

    printed = [line for line in _with_words(run.stdout) if not habits.is_usual(line)]
    on_stderr = [line for line in _with_words(run.stderr) if not habits.is_usual(line)]
    answers = [line for line in printed if habits.is_an_answer(line)]
    on_stdout = [line for line in printed if not habits.is_an_answer(line)]
    messages = on_stdout or on_stderr
    if not messages:
        got = answers[0] if answers else None
        reading.add(Sort.MISSING, expected=expected, got=got)
        return reading

    error, *later = [line for line in messages if kind_of(line) == ERROR] or messages
    if _is_another_error(error, course_words):
        reading.add(Sort.WRONG, expected=expected, got=error)
    elif expected is None:
        extra = answers + [e for e in later if _is_another_error(e, course_words)]
        if extra:
            reading.add(Sort.PLAYS_ON, got=extra[0])
        elif course_words and printed != wanted:
            reading.own_words = course_words, error[:LONGEST_LINE]
    elif expected not in on_stdout:
        reading.add(Sort.OTHER_WORDS, expected=expected, got=error)
    elif printed != wanted:
        extra = answers or [line for line in printed if line not in wanted] or printed
        reading.add(Sort.PLAYS_ON, got=extra[0])
    elif exact and not run.stdout.endswith(case.expected or ""):
        got = run.stdout[run.stdout.index(expected) :]
        reading.add(Sort.OTHER_WORDS, expected=case.expected, got=got)
    return reading


def _with_words(output: str) -> list[str]:
    """Return the lines of some output, less empty ones and a drawn board's rows."""
    return [line for line in split(output, exact=False) if wording(line)]


def _is_another_error(line: str, right_message: str) -> bool:
    """Tell whether a line is plainly one of the course's errors, but the wrong one."""
    said = _course_errors_in(line)
    return bool(right_message and said) and not said & _course_errors_in(right_message)


def _course_errors_in(line: str) -> set[str]:
    """Return the course's errors that a line holds, in any case and with any signs."""
    words = " ".join(re.findall(r"\w+", without_colour(line[:LONGEST_LINE]).lower()))
    return {error for error in _COURSE_ERRORS if error in words}
