"""Grade one submission: run its cases, read each run, and apply the method."""

from grader.assignment import OF_LEGAL_FLEETS, WATER, Scheme, forbidden_uses
from grader.finding import Submission
from grader.marking.bugs import bugs_to_show
from grader.marking.changed_cases import without_water
from grader.marking.classes import inspect_classes
from grader.marking.hints import advice_on_the_courses_tests, with_hints
from grader.marking.method import (
    Outcome,
    Reason,
    RuleMark,
    Verdict,
    is_reached,
    judge_cases,
    mark_rules,
)
from grader.marking.reader import Reader, RunAll
from grader.marking.result import Result
from grader.marking.slips import Reading


def grade(submission: Submission, run_all: RunAll, scheme: Scheme) -> Result:
    """Mark a submission. If it has no program, nothing is run."""
    classes = inspect_classes(submission.trees)
    if not submission.program:
        return Result(scheme, submission, classes, _no_marks(scheme))
    reader = Reader(run_all, scheme)
    readings = _retry_without_water(reader.read(scheme.cases), reader)
    marks = mark_rules(readings, is_misnamed=bool(submission.fault))
    bugs = bugs_to_show(marks, readings, scheme)
    return Result(
        scheme,
        submission,
        classes,
        {rule: mark for rule, mark in marks.items() if scheme.asks(rule)},
        with_hints(bugs, submission, reader),
        advice=advice_on_the_courses_tests(readings, reader),
        forbidden=forbidden_uses(submission.trees, scheme.assignment.forbid),
        refused=_refused(readings),
        doubt=_doubt_after_a_refusal(readings) or _doubt(marks, readings),
    )


def _no_marks(scheme: Scheme) -> dict[str, RuleMark]:
    """Return the marks of a submission with no program, which fails every case."""
    marks: dict[str, RuleMark] = {}
    for case in scheme.cases:
        if scheme.asks(case.rule):
            mark = marks.setdefault(case.rule, RuleMark(0, Reason.NO_ANSWERS, []))
            mark.verdicts.append(Verdict(case, Outcome.FAILED))
    return marks


def _retry_without_water(readings: list[Reading], reader: Reader) -> list[Reading]:
    """Keep a bug about misses from being charged to the rules about legal fleets.

    If the program has such a bug, each failed game about a legal fleet is run again
    without its guesses at water, and that run is judged in its place. A game that was
    not reached gets no second run, since a shorter game would only hide that.

    A slip that one game no longer pays for may now fail a later game. So this goes on
    until every failed game has had its second run.
    """
    verdicts = judge_cases(readings)
    of_water = [each for each in verdicts if each.case.rule in WATER]
    if all(each.outcome is Outcome.PASSED for each in of_water):
        return readings
    retried: dict[str, Reading] = {}
    while failed := [
        each.case
        for each in verdicts
        if each.outcome is Outcome.FAILED
        and each.is_reached
        and each.case.rule in OF_LEGAL_FLEETS
        and each.case.name not in retried
    ]:
        for reading in reader.read([without_water(case) for case in failed]):
            retried[reading.case.name] = reading
        readings = [_retried(reading, retried) for reading in readings]
        verdicts = judge_cases(readings)
    return readings


def _retried(reading: Reading, retried: dict[str, Reading]) -> Reading:
    """Return a game's second reading, if it has one."""
    if reading.case.rule in OF_LEGAL_FLEETS:
        return retried.get(reading.case.name, reading)
    return reading


def _refused(readings: list[Reading]) -> list[str]:
    """Return each act that the sandbox stopped in these runs, only once."""
    acts = [act for reading in readings for act in reading.excerpt.refused]
    return list(dict.fromkeys(acts))


def _doubt_after_a_refusal(readings: list[Reading]) -> str:
    """Say that the sandbox may have cost the program points, or return ""."""
    if not _refused(readings):
        return ""
    for reading, verdict in zip(readings, judge_cases(readings), strict=True):
        if reading.excerpt.refused and verdict.outcome is not Outcome.PASSED:
            act = reading.excerpt.refused[0]
            return f"a case did not pass after the program tried to {act}"
    return ""


def _doubt(marks: dict[str, RuleMark], readings: list[Reading]) -> str:
    """Say why a mark rests on too little to be given unseen, or return ""."""
    if any(mark.reason is Reason.NO_ANSWERS for mark in marks.values()):
        return ""  # The result has better words for this.
    if any(mark.reason is Reason.STUB for mark in marks.values()):
        return (
            "a third or more of the guesses at ships, or at water, get a wrong answer"
        )
    named = [r for r in readings if r.case.is_our_game and not r.case.is_random]
    unreached = sum(not is_reached(reading) for reading in named)
    if named and unreached >= len(named) / 5:
        return (
            f"{unreached} of the {len(named)} named games were not reached, "
            "perhaps for one small mistake"
        )
    return ""
