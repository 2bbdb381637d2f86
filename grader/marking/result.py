"""The result of grading one submission."""

import math
from dataclasses import dataclass, field

from grader.assignment import Scheme, Use
from grader.finding import MOST_BYTES, MOST_FILES, Submission
from grader.marking.bugs import Bug
from grader.marking.classes import ClassReport
from grader.marking.method import Outcome, Reason, RuleMark
from grader.running import CRASHED


@dataclass(frozen=True)
class Result:
    """All that is known of one submission."""

    scheme: Scheme
    submission: Submission
    classes: list[ClassReport]
    marks: dict[str, RuleMark]  # of each rule that has points, but `classes` and `code`
    bugs: list[Bug] = field(default_factory=list)  # the costliest first
    advice: list[str] = field(default_factory=list)  # on things that cost no points
    forbidden: list[Use] = field(default_factory=list)  # for the rule `code`
    refused: list[str] = field(default_factory=list)  # acts that the sandbox stopped
    doubt: str = ""  # why the mark rests on too little, if it does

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
        reasons = [mark.reason for mark in self.marks.values()]
        return not self.submission.program or Reason.NO_ANSWERS in reasons

    @property
    def failed(self) -> list[str]:
        """Return the rules that lost points, or just `start` if no game was played."""
        if self.plays_no_game:
            return ["start"]
        return [rule for rule in self.scheme.points if self.has_lost(rule)]

    @property
    def notes(self) -> list[str]:
        """Return what was decided about the files, and what the program was refused.

        Files that were left out are mentioned only if the program has a bug, since they
        may be the cause.
        """
        notes = [*self.submission.notes, *map(refusal, self.refused)]
        if self.submission.left_out and self.bugs:
            notes.append(
                f"these files were past the limit of {MOST_FILES} files and "
                f"{MOST_BYTES // 2**20} MiB, unreadable or oddly named, so the program "
                f"was run without them: {self.submission.left_out}"
            )
        return notes

    @property
    def reason_to_look(self) -> str:
        """Say why a person should read this program, or return ""."""
        if self.doubt or not (self.submission.program and self.plays_no_game):
            return self.doubt
        if None in self.submission.trees.values():
            return "the program does not compile, perhaps for one small mistake"
        trouble = self.bugs[0].slip.excerpt.trouble if self.bugs else ""
        if trouble not in ("", CRASHED):
            return f"the program plays no game, since it {trouble}"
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
        if rule == "code" and self.scheme.asks(rule):
            return 0 if self.forbidden or self.plays_no_game else 1
        return self.marks[rule].share if rule in self.marks else None

    def points(self, rule: str) -> float:
        """Return a rule's points, rounded down to a hundredth so no bug is free."""
        hundredths = 100 * (self.share(rule) or 0) * self.scheme.points[rule]
        # Without round(), 28.999999999999996 would be rounded down to 28.
        return math.floor(round(hundredths, 6)) / 100

    def lost(self, rule: str) -> float:
        """Return the points that a rule did not earn."""
        return round(self.scheme.points[rule] - self.points(rule), 2)

    def has_lost(self, rule: str) -> bool:
        """Tell whether a rule earned less than its points."""
        return self.points(rule) < self.scheme.points[rule]


def refusal(act: str) -> str:
    """Tell a student of an act that the sandbox stopped."""
    return f"your program tried to {act}, which the grader does not allow"


def count_not_run(mark: RuleMark) -> int:
    """Count the cases of a rule that were not run."""
    return sum(verdict.was_not_run for verdict in mark.verdicts)
