"""A marked student, as plain data that tells nothing of how the mark was made."""

from collections.abc import Callable
from dataclasses import dataclass

from grader.deciding import Settled
from grader.finding import Enrolment
from grader.sites import is_readable


@dataclass(frozen=True)
class MarkedStudent:
    """All that the outputs say about one student."""

    enrolment: Enrolment
    settled: Settled  # the mark that is given, and any holds on it
    out_of: float
    verdict: str  # the grader's own mark and its losses, in a line
    passed: int
    cases: int
    failed: list[str]  # the rules that lost points
    shares: dict[str, float]  # of each rule that was judged, from 0 to 1
    remarks: list[str]  # all that the instructor should know, but for the holds
    report: Callable[[str], str]  # gives the full report, under a name

    @property
    def who(self) -> str:
        """Return the student's name, with the id if there is one."""
        owner, person = self.enrolment.owner, self.enrolment.person
        name = person.name if person and is_readable(person.name) else ""
        name = name or owner.name
        return f"{name} ({owner.id})" if name and owner.id else name or owner.id

    @property
    def notes(self) -> list[str]:
        """Return the reasons for any holds, and then the remarks."""
        holds = [f"held: {hold.reason}" for hold in self.settled.holds]
        return holds + self.other_remarks

    @property
    def other_remarks(self) -> list[str]:
        """Return the remarks that are not the reason for a hold too."""
        reasons = [hold.reason for hold in self.settled.holds]
        return [remark for remark in self.remarks if remark not in reasons]
