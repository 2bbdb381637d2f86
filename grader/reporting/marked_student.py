"""A marked student: the result of the cases, with the instructor's changes."""

from dataclasses import dataclass

from grader.finding import Enrolment
from grader.marking import Result
from grader.reporting.full_report import full_report


@dataclass(frozen=True)
class MarkedStudent:
    """All that the sheet, the report and the upload say about one student."""

    enrolment: Enrolment
    result: Result
    changes: list[tuple[float, str]]  # points and comments, from --adjust

    @property
    def adjustment(self) -> float:
        """Return the sum of the changes."""
        return round(sum(points for points, _ in self.changes), 2)

    @property
    def mark(self) -> float:
        """Return the mark after the changes, which stays between 0 and the total."""
        changed = round(self.result.mark + self.adjustment, 2)
        return float(max(0, min(changed, self.result.scheme.out_of)))

    @property
    def notes(self) -> list[str]:
        """Return what was decided about the student's files. The student sees these."""
        student = self.enrolment.student
        doubts = [student.doubt] if student.doubt else []
        return student.notes + doubts + self.result.notes

    @property
    def remarks(self) -> list[str]:
        """Return all that the instructor should know, which includes the notes."""
        result, enrolment = self.result, self.enrolment
        remarks = [result.submission.fault, result.reason_to_look, *self.notes]
        remarks += [enrolment.problem, enrolment.remark]
        return [remark for remark in remarks if remark]

    @property
    def reason_to_hold(self) -> str:
        """Say why a person should look before this mark is given, or return ""."""
        submission = self.result.submission
        if self.changes:  # the instructor has looked
            return ""
        if submission.unopened:
            return submission.unopened[0]
        if not submission.program:
            return submission.fault
        return self.result.reason_to_look or self.enrolment.student.doubt

    def report(self, name: str) -> str:
        """Return the full report."""
        final_mark = self.mark if self.changes else None
        return full_report(name, self.result, self.notes, self.changes, final_mark)
