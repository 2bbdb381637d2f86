"""A marked student, as plain data that tells nothing of how the mark was made."""

from collections.abc import Callable
from dataclasses import dataclass

from grader.finding import Enrolment


@dataclass(frozen=True)
class MarkedStudent:
    """All that the sheet, the reports and the upload say about one student."""

    enrolment: Enrolment
    mark: float  # after the instructor's changes
    out_of: float
    adjustment: float | None  # the sum of those changes, if there are any
    verdict: str  # the mark and its losses, in a line
    passed: int
    cases: int
    failed: list[str]  # the rules that lost points
    shares: dict[str, float]  # of each rule that was judged, from 0 to 1
    remarks: list[str]  # all that the instructor should know
    reason_to_hold: str  # why a person should look before the mark is given, or ""
    report: Callable[[str], str]  # gives the full report, under a name
