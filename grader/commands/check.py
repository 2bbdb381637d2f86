"""The `check` command: a full report for one submission, or a table for a class."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from grader.assignment import Scheme
from grader.commands.one_student import (
    doubts_about,
    doubts_about_the_program,
    mark_work,
)
from grader.commands.settings import Request, Settings
from grader.commands.writers import Writers, own_folders
from grader.deciding import (
    ON_THE_MARK,
    Casebook,
    Decision,
    Policy,
    notes_on_lateness,
    read_decisions,
    settle,
)
from grader.finding import Submission, student_lists_at
from grader.outputs import Guard, MarkedStudent
from grader.reporting import (
    print_absentees,
    print_held,
    print_notes,
    print_student,
    print_student_list,
    print_tally,
    sum_up,
)
from grader.running import working_sandbox
from grader.sites import read_roster
from textfile import escape


def check(request: Request, settings: Settings) -> int:
    """Check every submission under the request's paths, and return the exit status."""
    # All that can be refused is refused before the first program runs.
    scheme = settings.scheme()
    roster = read_roster(request.roster, request.item) if request.roster else None
    people = roster.people if roster else None
    listings = student_lists_at(
        request.paths, request.as_class, request.site, own_folders(request), people
    )
    students = [student for listing in listings for student in listing.students]
    is_class = len(listings) > 1 or listings[0].is_class
    policy = Policy(
        scheme.total,
        scheme.criteria,
        request.late_penalty,
        request.due,
        request.replaces_marks,
        roster,
    )
    rows, notes = _read_all_decisions(request, policy)
    casebook = Casebook(students, roster, rows)
    notes += casebook.notes + notes_on_lateness(students, rows, policy)
    notes += roster.site.remarks_on(roster.table) if roster else []
    sandbox = working_sandbox()
    guard = Guard(
        inputs=_inputs(request, settings),
        students=[student.path for student in students] if is_class else [],
    )
    writers = Writers(request, casebook, scheme, roster, guard)

    for listing in listings:
        print_student_list(listing)
    print(sandbox.describe(), end="\n\n")
    in_full = writers.need_reports or not is_class
    is_for_an_instructor = is_class or roster is not None
    width = max(len(escape(str(student.path))) for student in students)
    count = len(casebook.enrolments)
    failures: list[list[str]] = []
    held = []
    try:
        for index, (marked, submission) in enumerate(
            _mark_each(casebook, scheme, policy, in_full, is_for_an_instructor)
        ):
            writers.add(index, marked, submission)
            failures.append(marked.failed)
            if marked.settled.holds:
                held.append((marked.who, marked.settled.holds))
            if is_class:
                print_student(index + 1, count, width, marked)
            else:
                print(marked.report(str(students[0].path)))
        writers.finish()
    except BaseException:  # Ctrl-C, or a fault of the machine's or of ours
        if is_class:
            print(
                f"\nStopped after {len(failures)} of {count} students.", file=sys.stderr
            )
        writers.keep_unfinished()
        raise

    if is_class:
        print_tally(scheme.assignment, failures)
        if any(failures) and not writers.need_reports:
            print("\nAdd --feedback FOLDER for each student's full report.")
    print_absentees(casebook.absentees)
    writers.print_summary(is_class)
    if is_for_an_instructor:
        print_held(held, request.decisions, writers.page_path)
    print_notes([r for each in listings if is_class for r in each.remarks] + notes)
    return 1 if any(failures) else 0


def _inputs(request: Request, settings: Settings) -> list[Path]:
    """Return the files and folders that the command reads."""
    names = settings.assignment, settings.rubric, request.roster, request.adjust
    inputs = request.paths + [Path(name) for name in names if name]
    if request.decisions:
        inputs.append(request.decisions)
    if settings.cases:
        inputs += [*settings.cases.glob("*.stdin"), *settings.cases.glob("*.out")]
    return inputs


def _read_all_decisions(
    request: Request, policy: Policy
) -> tuple[list[Decision], list[str]]:
    """Return the rows of the upload's file and of `--adjust`, and notes on them."""
    names = (
        [str(request.decisions)]
        if request.decisions and request.decisions.exists()
        else []
    )
    if request.adjust:
        is_the_same = names and os.path.realpath(request.adjust) == os.path.realpath(
            names[0]
        )
        names += [] if is_the_same else [request.adjust]
    rows, notes = [], []
    for name in names:
        own_rows, own_notes = read_decisions(name, policy.criteria, policy.out_of)
        rows += own_rows
        notes += own_notes
    return rows, notes


def _mark_each(
    casebook: Casebook,
    scheme: Scheme,
    policy: Policy,
    in_full: bool,
    tries_rivals: bool,
) -> Iterator[tuple[MarkedStudent, Submission]]:
    """Mark one student at a time. The members of a group share one marking."""
    last_work = None
    for enrolment, decided in zip(casebook.enrolments, casebook.decided, strict=True):
        student = enrolment.student
        asks_which = tries_rivals and decided.columns.isdisjoint(
            ("program", *ON_THE_MARK)
        )
        work = id(student), decided.values.get("program"), asks_which
        if work != last_work:
            last_work = work
            result = mark_work(student, decided.choice, scheme, in_full)
            doubts = doubts_about(result)
            if asks_which:
                doubts += doubts_about_the_program(student, result)
        settled = settle(enrolment, decided, result.mark, doubts, policy)
        yield sum_up(enrolment, result, settled), result.submission
