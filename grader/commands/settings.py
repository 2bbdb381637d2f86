"""What the instructor chose: the settings that decide the marks, and the paths."""

import sys
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from grader.assignment import (
    CSC_120,
    RULES,
    Assignment,
    Case,
    Rubric,
    Scheme,
    read_assignment,
    read_rubric,
)
from grader.running import TIMEOUT
from grader.suite import GAMES, SEED, build_suite, read_own_cases
from textfile import FileError


@dataclass(frozen=True)
class Settings:
    """The options that decide the marks, from which the scheme is made."""

    assignment: str | None = None  # the name of its file
    seed: int = SEED
    games: int = GAMES
    timeout: float = TIMEOUT
    exact: bool = False
    disputed: bool = False
    course_words: bool = False
    any_words: bool = False
    rubric: str | None = None
    cases: Path | None = None

    def scheme(self) -> Scheme:
        """Return the cases and the points, or raise FileError."""
        assignment = assignment_in(self.assignment)
        listed, criteria = read_rubric(self.rubric) if self.rubric else Rubric({}, {})
        cases = self._cases(assignment)
        judged = {case.rule for case in cases} | (
            {"code"} if assignment.forbid else set()
        )
        points = {rule: listed.get(rule, 1.0) for rule in RULES if rule in judged}
        points["classes"] = listed.get("classes", 0.0)
        if not any(points.values()):
            raise FileError(self.rubric or "", 1, "every rule has 0 points")
        for rule in listed:
            if listed[rule] and rule not in points:
                cause = f"warning: {rule} has no case with these options, so no points"
                print(FileError(self.rubric or "", None, cause), file=sys.stderr)
        # The games of a rule with 0 points still run. Otherwise its slips would be
        # charged to the next rule whose games show them.
        cases = [case for case in cases if points[case.rule] or case.is_game]
        return Scheme(assignment, cases, points, self.timeout, self.exact, criteria)

    def _cases(self, assignment: Assignment) -> list[Case]:
        """Return every case that these options ask for."""
        cases = build_suite(assignment, self.seed, self.games, self.disputed)
        if self.any_words or not (self.course_words or assignment.asks_for_its_errors):
            cases = [replace(case, any_words=True) for case in cases]
        if self.cases:
            cases += read_own_cases(assignment, self.cases)
        return cases


def assignment_in(name: str | None) -> Assignment:
    """Read the file of `--assignment`. Without one, the assignment is CSc 120's."""
    return CSC_120 if name is None else read_assignment(name)


@dataclass(frozen=True)
class Request:
    """The paths and options of `check`, apart from those that decide the marks."""

    paths: list[Path]
    as_class: bool
    site: str | None
    # What to read beside the students' work.
    roster: str | None
    item: str | None
    adjust: str | None
    # How to get from the grader's mark to the one that is given.
    late_penalty: float
    due: datetime | None
    replaces_marks: bool
    # What to write.
    sheet: Path | None
    feedback: Path | None
    unpack: Path | None
    upload: Path | None

    @property
    def decisions(self) -> Path | None:
        """Return the file of decisions that belongs to the upload."""
        return self.upload / "decisions.csv" if self.upload else None
