"""Join a student's result with the instructor's changes."""

from grader.finding import Enrolment
from grader.marking import Result, refusal
from grader.outputs import MarkedStudent
from grader.reporting.full_report import full_report, verdict


def sum_up(
    enrolment: Enrolment, result: Result, changes: list[tuple[float, str]]
) -> MarkedStudent:
    """Return all that the outputs need. `changes` are points, each with a comment."""
    student, submission = enrolment.student, result.submission
    adjustment = round(sum(points for points, _ in changes), 2)
    out_of = result.scheme.out_of
    mark = float(max(0, min(round(result.mark + adjustment, 2), out_of)))
    notes = [note for note in (*student.notes, student.doubt, *result.notes) if note]
    # A refusal is told to the instructor in other words, and only once.
    refusals = [refusal(act) for act in result.refused]
    remarks = [submission.fault, result.reason_to_look]
    remarks += [note for note in notes if note not in refusals]
    acts = [act for act in result.refused if act not in result.reason_to_look]
    remarks += [f"the program tried to {act}" for act in acts]
    remarks += [enrolment.problem, enrolment.remark]
    shares = {rule: result.share(rule) for rule in result.scheme.points}
    return MarkedStudent(
        enrolment,
        mark,
        out_of,
        adjustment=adjustment if changes else None,
        verdict=verdict(result),
        passed=len(result.passed),
        cases=result.cases,
        failed=result.failed,
        shares={rule: share for rule, share in shares.items() if share is not None},
        remarks=[remark for remark in remarks if remark],
        reason_to_hold="" if changes else _reason_to_hold(enrolment, result),
        report=lambda name: full_report(name, result, notes, changes, mark),
    )


def _reason_to_hold(enrolment: Enrolment, result: Result) -> str:
    """Say why a person should look before this mark is given, or return ""."""
    submission = result.submission
    if submission.unopened:
        return submission.unopened[0]
    if not submission.program:
        return submission.fault
    return result.reason_to_look or enrolment.student.doubt
