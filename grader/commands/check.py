"""The `check` command: a full report for one submission, or a table for a class."""

import sys
from dataclasses import replace
from pathlib import Path

from grader.assignment import Scheme
from grader.commands.adjustments import Change, read_adjustments
from grader.commands.settings import Request, Settings
from grader.commands.shrink import shrink
from grader.commands.writers import Writers, own_folders
from grader.finding import (
    Absentee,
    Enrolment,
    Submission,
    match_roster,
    read_submission,
    student_lists_at,
)
from grader.marking import MOST_BUGS_IN_FULL, Result, grade
from grader.outputs import Guard
from grader.reporting import (
    print_roster,
    print_student,
    print_student_list,
    print_tally,
    repeat_remarks,
    sum_up,
)
from grader.running import Runner, working_sandbox
from grader.sites import read_roster
from textfile import escape


def check(request: Request, settings: Settings) -> int:
    """Check every submission under the request's paths, and return the exit status."""
    # All that can be refused is refused before the first program runs.
    scheme = settings.scheme()
    roster = read_roster(request.roster, request.item) if request.roster else None
    listings = student_lists_at(
        request.paths, request.as_class, request.site, own_folders(request)
    )
    students = [student for listing in listings for student in listing.students]
    is_class = len(listings) > 1 or listings[0].is_class
    if roster:
        enrolments, absentees = match_roster(students, roster)
    else:
        enrolments, absentees = [Enrolment(student) for student in students], []
    changes, absentees = _read_changes(request.adjust, enrolments, absentees)
    sandbox = working_sandbox()
    guard = Guard(
        inputs=_inputs(request, settings),
        students=[student.path for student in students] if is_class else [],
    )
    writers = Writers(request, students, scheme, roster, guard)

    for listing in listings:
        print_student_list(listing)
    print(sandbox.describe(), end="\n\n")
    width = max(len(escape(str(student.path))) for student in students)
    in_full = writers.need_reports or not is_class
    failures: list[list[str]] = []
    try:
        for index, enrolment in enumerate(enrolments):
            student = enrolment.student
            submission = read_submission(student.folder, student.program)
            result = check_submission(submission, scheme, in_full)
            marked = sum_up(enrolment, result, changes[index])
            writers.add(index, marked, submission)
            failures.append(marked.failed)
            if is_class:
                print_student(index + 1, len(students), width, marked)
            else:
                print(marked.report(str(students[index].path)))
        writers.finish(absentees)
    except BaseException:  # Ctrl-C, or a fault of the machine's or of ours
        if is_class:
            done = f"{len(failures)} of {len(students)}"
            print(f"\nStopped after {done} students.", file=sys.stderr)
        writers.keep_unfinished()
        raise

    if is_class:
        print_tally(scheme.assignment, failures)
        if any(failures) and not writers.need_reports:
            print("\nAdd --feedback FOLDER for each student's full report.")
    print_roster(enrolments, absentees)
    writers.print_summary(is_class)
    if is_class:
        repeat_remarks(listings)
    return 1 if any(failures) else 0


def check_submission(submission: Submission, scheme: Scheme, in_full: bool) -> Result:
    """Mark a submission. For a full report, also shrink the bugs that it shows."""
    sandbox = working_sandbox()
    with Runner(
        submission.program, submission.files, scheme.timeout, sandbox
    ) as runner:
        result = grade(submission, runner.run_all, scheme)
        if not in_full:
            return result
        bugs = list(result.bugs)
        for index, bug in enumerate(bugs[:MOST_BUGS_IN_FULL]):
            bugs[index] = replace(bug, slip=shrink(bug.slip, runner, scheme.exact))
    return replace(result, bugs=bugs)


def _inputs(request: Request, settings: Settings) -> list[Path]:
    """Return the files and folders that the command reads."""
    names = settings.assignment, settings.rubric, request.roster, request.adjust
    inputs = request.paths + [Path(name) for name in names if name]
    if settings.cases:
        inputs += [*settings.cases.glob("*.stdin"), *settings.cases.glob("*.out")]
    return inputs


def _read_changes(
    name: str | None, enrolments: list[Enrolment], absentees: list[Absentee]
) -> tuple[list[list[Change]], list[Absentee]]:
    """Return each student's changes from `--adjust`, and the absentees.

    An absentee has no mark to change, so their note says that their row is not used.
    """
    if name is None:
        return [[] for _ in enrolments], absentees
    changes = read_adjustments(name, [*enrolments, *absentees])
    noted = []
    for absentee, unused in zip(absentees, changes[len(enrolments) :], strict=True):
        if unused:
            note = f"{absentee.note}; the row in --adjust is not used"
            absentee = replace(absentee, note=note)
        noted.append(absentee)
    return changes[: len(enrolments)], noted
