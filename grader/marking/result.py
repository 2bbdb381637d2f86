"""Grade one submission: read its runs, mark each rule, and choose what to show."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field

from grader.assignment import FIRST_GAMES, Scheme
from grader.finding import Submission
from grader.marking.classes import ClassReport, inspect_classes
from grader.marking.errors import Wordings, read_error, wordings_in
from grader.marking.games import read_game
from grader.marking.method import Outcome, Reason, RuleMark, first_aside, mark_rules
from grader.marking.slips import Reading, Slip, Sort
from grader.running import NOT_RUN, Run

_MOST_BUGS_OF_A_RULE = 3


@dataclass(frozen=True)
class Bug:
    """A slip that the report shows, and the rule that it was charged to."""

    rule: str
    slip: Slip


@dataclass(frozen=True)
class Result:
    """All that is known of one submission."""

    scheme: Scheme
    submission: Submission
    classes: list[ClassReport]
    marks: dict[str, RuleMark]  # of each rule that has points, but for `classes`
    bugs: list[Bug] = field(default_factory=list)

    @property
    def cases(self) -> int:
        """Return the number of cases that count."""
        return sum(len(mark.verdicts) for mark in self.marks.values())

    @property
    def passed(self) -> list[str]:
        """Return the names of the cases that passed.

        If a rule earns nothing whatever its cases say, none of them counts as passed.
        """
        return [
            verdict.case.name
            for mark in self.marks.values()
            for verdict in mark.verdicts
            if verdict.outcome is Outcome.PASSED and mark.reason is Reason.ITS_CASES
        ]

    @property
    def unrun(self) -> int:
        """Return the number of cases that were not run, after time-outs."""
        return sum(map(count_not_run, self.marks.values()))

    @property
    def plays_no_game(self) -> bool:
        """Tell whether there is no program, or it answered no guess in any game."""
        return any(mark.reason is Reason.NO_ANSWERS for mark in self.marks.values())

    @property
    def failed(self) -> list[str]:
        """Return the rules that lost points, or just `start` if no game was played."""
        if self.plays_no_game:
            return ["start"]
        return [rule for rule in self.scheme.points if self.has_lost(rule)]

    @property
    def notes(self) -> list[str]:
        """Return what was decided about the files.

        Files that were left out are mentioned only if the program has a bug, since they
        may be the cause.
        """
        notes = list(self.submission.notes)
        if self.submission.left_out and self.bugs:
            notes.append(
                "these files were too large, too many, unreadable or oddly named, so "
                f"the program was run without them: {self.submission.left_out}"
            )
        return notes

    @property
    def reason_to_look(self) -> str:
        """Say why a person should read this program, or return ""."""
        if not (self.submission.program and self.plays_no_game):
            return ""
        if None in self.submission.trees.values():
            return "the program does not compile, perhaps for one small mistake"
        return "the program plays no game, perhaps for one small mistake"

    @property
    def mark(self) -> float:
        """Return the points earned in all."""
        return round(sum(map(self.points, self.scheme.points)), 2)

    def share(self, rule: str) -> float | None:
        """Return the part of a rule that is earned, or None if it has no points.

        The classes are always judged, so that an instructor can use that figure.
        """
        if rule == "classes":
            return sum(each.earned for each in self.classes) / len(self.classes)
        return self.marks[rule].share if rule in self.marks else None

    def points(self, rule: str) -> float:
        """Return a rule's points, rounded down to a hundredth so no bug is free."""
        hundredths = 100 * (self.share(rule) or 0) * self.scheme.points[rule]
        # Without round(), 28.999999999999996 would be rounded down to 28.
        return math.floor(round(hundredths, 6)) / 100

    def has_lost(self, rule: str) -> bool:
        """Tell whether a rule earned less than its points."""
        return self.points(rule) < self.scheme.points[rule]


def grade(submission: Submission, runs: Iterable[Run], scheme: Scheme) -> Result:
    """Mark a submission by its runs: one for each of the scheme's cases, in order.

    If the submission has no program, the runs are never asked for.
    """
    if not submission.program:
        runs = [Run() for _ in scheme.cases]
    readings = _read_runs(runs, scheme)
    all_marks = mark_rules(readings, is_misnamed=bool(submission.fault))
    marks = {rule: mark for rule, mark in all_marks.items() if scheme.asks(rule)}
    bugs = _bugs_to_show(marks, readings) if submission.program else []
    return Result(scheme, submission, inspect_classes(submission.trees), marks, bugs)


def count_not_run(mark: RuleMark) -> int:
    """Count the cases of a rule that were not run."""
    return sum(_was_not_run(verdict.slip) for verdict in mark.verdicts)


def _was_not_run(slip: Slip | None) -> bool:
    """Tell whether a case's slip is just that it was not run."""
    return slip is not None and slip.excerpt.trouble == NOT_RUN


def _read_runs(runs: Iterable[Run], scheme: Scheme) -> list[Reading]:
    """Read each run as it comes, so that no output is kept for long."""
    readings = []
    usual: Wordings | None = None  # what the program prints in both of the first games
    for case, run in zip(scheme.cases, runs, strict=True):
        if case.name in FIRST_GAMES:
            printed = wordings_in(run)
            usual = printed if usual is None else usual & printed
        if case.is_game:
            readings.append(read_game(case, run, scheme.exact))
        else:
            readings.append(read_error(case, run, usual or set(), scheme.exact))
    return readings


def _bugs_to_show(marks: dict[str, RuleMark], readings: list[Reading]) -> list[Bug]:
    """Choose the slips that explain the lost points, in the order of the suite."""
    if any(mark.reason is Reason.NO_ANSWERS for mark in marks.values()):
        first_game = next(each for each in readings if each.case.guesses)
        return [Bug("start", slip) for slip in first_game.slips[:1]]
    bugs = []
    aside = first_aside(readings)
    if aside and "start" in marks:
        bugs.append(Bug("start", aside))
    stub_bugs = []
    for rule, mark in marks.items():
        found = [Bug(rule, slip) for slip in _different_slips(mark)]
        if mark.reason is Reason.STUB:
            stub_bugs += found
        else:
            bugs += found[:_MOST_BUGS_OF_A_RULE]
    # A stub gets nearly everything wrong, so a few examples are enough.
    return bugs + stub_bugs[:_MOST_BUGS_OF_A_RULE]


def _different_slips(mark: RuleMark) -> list[Slip]:
    """Return each slip that a rule's cases were judged by, from its smallest case."""
    alike: dict[tuple[Sort, str], list[Slip]] = {}
    for verdict in mark.verdicts:
        if verdict.slip and not _was_not_run(verdict.slip):
            alike.setdefault(verdict.slip.key, []).append(verdict.slip)
    return [min(slips, key=_size_of_input) for slips in alike.values()]


def _size_of_input(slip: Slip) -> int:
    """Count the guesses of a slip's case."""
    return len(slip.case.guesses or [])
