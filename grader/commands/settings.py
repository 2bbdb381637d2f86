"""What the instructor chose: the settings that decide the marks, and the paths."""

import sys
from dataclasses import dataclass, replace
from pathlib import Path

from grader.assignment import RULES, Case, Scheme, read_rubric
from grader.suite import build_suite, read_own_cases
from textfile import FileError


@dataclass(frozen=True)
class Settings:
    """The options that `check` and `gradescope` share, which make the scheme."""

    seed: int
    games: int
    timeout: float
    exact: bool
    disputed: bool
    course_words: bool
    rubric: str | None
    cases: Path | None

    def scheme(self) -> Scheme:
        """Return the cases and the points, or raise FileError."""
        listed = read_rubric(self.rubric) if self.rubric else {}
        cases = self._cases()
        with_cases = {case.rule for case in cases}
        points = {rule: listed.get(rule, 1.0) for rule in RULES if rule in with_cases}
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
        return Scheme(cases, points, self.timeout, self.exact)

    def _cases(self) -> list[Case]:
        """Return every case that these options ask for."""
        cases = build_suite(self.seed, self.games, self.disputed)
        if not self.course_words:
            cases = [replace(case, any_words=True) for case in cases]
        if self.cases:
            cases += read_own_cases(self.cases)
        return cases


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
    # What to write.
    sheet: Path | None
    feedback: Path | None
    unpack: Path | None
    upload: Path | None
