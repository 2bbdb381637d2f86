"""Mark one student's work, and find what is in doubt about it."""

from dataclasses import replace

from grader.assignment import Scheme
from grader.commands.shrink import shrink
from grader.deciding import Hold, hold_on_the_program
from grader.finding import (
    Choice,
    Student,
    Submission,
    is_named_for_the_task,
    list_some,
    read_submission,
    rivals_of,
)
from grader.marking import MOST_BUGS_IN_FULL, Result, grade
from grader.running import Runner, working_sandbox

_MOST_RIVALS = 5  # With more possible programs than this, none of them is tried.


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


def mark_work(
    student: Student, choice: Choice | None, scheme: Scheme, in_full: bool
) -> Result:
    """Mark the file that the instructor has chosen, or else the evident program."""
    if choice is None:
        submission = read_submission(student.folder, student.program)
    else:
        submission = choice.read()
        submission.notes.append(f"{choice.path} is graded, as your instructor decided")
    return check_submission(submission, scheme, in_full)


def doubts_about(result: Result) -> list[Hold]:
    """Return the reasons why a person should look at a mark before it is given."""
    submission = result.submission
    if submission.unopened:
        return [Hold(submission.unopened[0])]
    if not submission.program:
        advice = "Write a mark, a file under program, or 0 under change to accept the 0"
        return [Hold(submission.fault, advice)]
    return [Hold(result.reason_to_look)] if result.reason_to_look else []


def doubts_about_the_program(student: Student, result: Result) -> list[Hold]:
    """Mark each other file that could be the program. Hold if one gets another mark."""
    graded = result.submission
    rivals = [
        choice.read() for choice in rivals_of(student, graded)[: 4 * _MOST_RIVALS]
    ]
    rivals = [rival for rival in rivals if _code_of(rival) != _code_of(graded)]
    if len(rivals) > _MOST_RIVALS:
        paths = list_some([each.path for each in (graded, *rivals)])
        return [hold_on_the_program(f"many files could be the program: {paths}")]
    marks = []
    for rival in rivals:
        # Its name counts just as the graded file's did, so only its content can differ.
        other = check_submission(
            replace(rival, fault=rival.fault or graded.fault), result.scheme, False
        )
        is_a_program = not other.plays_no_game or is_named_for_the_task(
            rival.path.rpartition("/")[2]
        )
        if is_a_program and other.mark != result.mark:
            marks.append(f"{rival.path} would get {other.mark:g}")
    if not marks:
        return []
    reason = f"{graded.path} gets {result.mark:g}, but {' and '.join(marks)}"
    return [hold_on_the_program(reason)]


def _code_of(submission: Submission) -> list[bytes]:
    """Return the text of a program and its modules, whatever they are called."""
    return [submission.files[name] for name in submission.trees]
