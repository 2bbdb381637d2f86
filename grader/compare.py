"""Judge one run: find the first place where it departs from its case."""

import re
from dataclasses import dataclass
from itertools import zip_longest

from grader.case import Case
from grader.rules import rule_of_answer
from grader.runner import Run

CRASHED = "crashed"
TRACEBACK = "Traceback (most recent call last):"


@dataclass(frozen=True)
class Failure:
    """A run that went wrong at this line of output. None is the end of the output."""

    case: Case
    run: Run
    line: int  # counted from 0
    expected: str | None
    got: str | None

    @property
    def trouble(self) -> str:
        """Say how the program failed to end, or nothing if it ended by itself."""
        return _trouble(self.run)

    @property
    def guess(self) -> int | None:
        """Return the index of the guess that was being answered, if there was one."""
        answered = self.case.answered
        return answered[self.line] if self.line < len(answered) else None


def compare(case: Case, run: Run, exact: bool = False) -> Failure | None:
    """Return the run's failure, or None if it passes. The exit status plays no part."""
    if case.expected is None:
        return _compare_free_text(case, run)
    expected, got = _lines(case.expected, exact), _lines(run.stdout, exact)
    for line, (ours, theirs) in enumerate(zip_longest(expected, got)):
        if ours != theirs:
            return Failure(case, run, line, ours, theirs)
    return Failure(case, run, len(expected), None, None) if _trouble(run) else None


def _compare_free_text(case: Case, run: Run) -> Failure | None:
    """Pass any message on either stream, unless there is an answer or a traceback."""
    lines = [line for line in f"{run.stdout}\n{run.stderr}".split("\n") if line.strip()]
    answer = next(filter(rule_of_answer, lines), None)
    if lines and answer is None and not _trouble(run):
        return None
    return Failure(case, run, 0, None, answer)


def _trouble(run: Run) -> str:
    """Return the runner's trouble, or else note a traceback on either stream."""
    crashed = TRACEBACK in run.stderr or TRACEBACK in run.stdout
    return run.trouble or (CRASHED if crashed else "")


def _lines(text: str, exact: bool) -> list[str]:
    """Split output into lines, less the white space at their ends unless exact."""
    if exact:
        return re.findall(r"[^\n]*\n|[^\n]+", text)
    text = text.rstrip()
    return [line.rstrip() for line in text.split("\n")] if text else []
