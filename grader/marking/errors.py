"""Find the slip in an error case: one with a faulty fleet or a missing file."""

import re
from collections.abc import Iterable

from grader.assignment import Case
from grader.marking.lines import ERROR, WATER, is_answer, kind_of, split, wording
from grader.marking.slips import Reading, Sort, excerpt_of
from grader.running import Run

Wordings = set[frozenset[str]]

# The words by which each of the course's five errors is known.
_COURSE_ERRORS = (
    r"composition",
    r"out.of.bounds",
    r"horizontal n?or vertical",
    r"ship size",
    r"overlap",
)
_MOST_WORDS_IN_AN_ANSWER = (
    2  # "You missed" is an answer; "You missed a ship out" is not
)


def wordings_in(run: Run) -> Wordings:
    """Return the wording of each line that a program printed, on either stream."""
    lines = set(run.stdout.split("\n")) | set(run.stderr.split("\n"))
    return {wording(line) for line in lines}


def read_error(case: Case, run: Run, usual: Wordings, exact: bool) -> Reading:
    """Judge a run by its message. Lines with a usual wording are no part of that."""
    reading = Reading(case, excerpt_of(run))
    wanted = _with_words(split(case.expected or "", exact=False))
    expected = wanted[0] if wanted else None
    if run.trouble:
        reading.add(Sort.TROUBLE, run.place_of_trouble, expected=expected)
        return reading

    printed = _unusual(run.stdout, usual)
    answers = [line for line in printed if _answers_a_guess(line)]
    on_stdout = [line for line in printed if not _answers_a_guess(line)]
    messages = on_stdout or _unusual(run.stderr, usual)
    if not messages:
        got = answers[0] if answers else None
        reading.add(Sort.MISSING, expected=expected, got=got)
        return reading

    errors = [line for line in messages if kind_of(line) == ERROR] or messages
    if expected is None:  # any message will do
        if answers:
            reading.add(Sort.PLAYS_ON, got=answers[0])
    elif _is_another_error(errors[0], expected):
        reading.add(Sort.WRONG, expected=expected, got=errors[0])
    elif expected not in on_stdout:
        reading.add(Sort.OTHER_WORDS, expected=expected, got=errors[0])
    elif printed != wanted:
        extra = answers or [line for line in printed if line not in wanted] or printed
        reading.add(Sort.PLAYS_ON, got=extra[0])
    elif exact and not run.stdout.endswith(case.expected or ""):
        got = run.stdout[run.stdout.index(expected) :]
        reading.add(Sort.OTHER_WORDS, expected=case.expected, got=got)
    return reading


def _with_words(lines: Iterable[str]) -> list[str]:
    """Drop empty lines, and the rows of a drawn board."""
    return [line for line in lines if wording(line)]


def _unusual(output: str, usual: Wordings) -> list[str]:
    """Return the lines that the program does not print in every game."""
    lines = _with_words(split(output, exact=False))
    return [line for line in lines if wording(line) not in usual]


def _answers_a_guess(line: str) -> bool:
    """Tell whether a line is an answer. An error message may use the same words."""
    is_short = len(wording(line)) <= _MOST_WORDS_IN_AN_ANSWER
    return is_answer(line) or (is_short and kind_of(line) in (*WATER, "hit"))


def _is_another_error(line: str, expected: str) -> bool:
    """Tell whether a line is one of the course's errors, but not the right one."""
    said = [words for words in _COURSE_ERRORS if re.search(words, line.lower())]
    return bool(said) and not any(re.search(words, expected) for words in said)
