"""Shrink a failed game to the few guesses that matter.

Guesses are only ever dropped. That cannot make a ship sink sooner, so a game with no
guess at a sunk ship never gains one, and a fair case stays fair.
"""

from grader.bugs import symptom
from grader.compare import CRASHED, Failure, compare
from grader.rules import rule_of_answer
from grader.runner import TIMED_OUT, Runner
from grader.suite import make_case

_MOST_RUNS = 300


def shrink(failure: Failure, runner: Runner, exact: bool) -> Failure:
    """Drop ever smaller stretches of guesses, for as long as it fails alike."""
    if failure.trouble not in ("", CRASHED):  # each try would run to the limit
        return failure
    case, runs = failure.case, 0
    guesses = case.guesses or []
    size = len(guesses) // 2
    while size:
        before = len(guesses)
        for end in range(before, 0, -size):
            fewer = guesses[: max(0, end - size)] + guesses[end:]
            if not fewer:
                continue
            smaller = make_case(case.name, case.rule, case.placement, fewer)
            [run] = runner.run_all([smaller])
            runs += 1
            if run.trouble == TIMED_OUT or runs > _MOST_RUNS:
                return failure
            found = compare(smaller, run, exact)
            if found and _gist(found) == _gist(failure):
                failure, guesses = found, fewer
        if size > 1 or len(guesses) == before:
            size //= 2
    return failure


def _gist(failure: Failure) -> str | None:
    """Return what shrinking must keep: the crash, or the kind of answer missed."""
    if failure.trouble:
        return symptom(failure)
    return rule_of_answer(failure.expected or "")
