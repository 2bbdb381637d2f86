"""Put a student's result and the instructor's decisions into plain data."""

from grader.deciding import Settled
from grader.finding import Enrolment
from grader.marking import Result, refusal
from grader.outputs import MarkedStudent
from grader.reporting.full_report import full_report, verdict


def sum_up(enrolment: Enrolment, result: Result, settled: Settled) -> MarkedStudent:
    """Return all that the outputs need."""
    notes = [*enrolment.student.notes, *result.notes]
    # A refusal is told to the instructor in other words, and only once.
    refusals = [refusal(act) for act in result.refused]
    remarks = [result.submission.fault, result.reason_to_look]
    remarks += [note for note in notes if note not in refusals]
    acts = [act for act in result.refused if act not in result.reason_to_look]
    remarks += [f"the program tried to {act}" for act in acts]
    remarks += [enrolment.reason_for_no_upload, enrolment.remark]
    shares = {rule: result.share(rule) for rule in result.scheme.points}
    return MarkedStudent(
        enrolment,
        settled,
        result.scheme.total,
        verdict=verdict(result),
        passed=len(result.passed),
        cases=result.cases,
        failed=result.failed,
        shares={rule: share for rule, share in shares.items() if share is not None},
        remarks=[remark for remark in remarks if remark],
        report=lambda name: full_report(name, result, notes, settled),
    )
