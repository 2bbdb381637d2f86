"""`explain --program`: a student's answers to their own two files, beside ours."""

from dataclasses import replace
from pathlib import Path

from grader.assignment import LONGEST_LINE, Case, Scheme
from grader.commands.file_warnings import MOST_EXPLAINED
from grader.finding import read_submission, student_list_at
from grader.marking import (
    Habits,
    Reader,
    Slip,
    hint_for,
    line_up,
    read_error,
    read_game,
    refusal,
    split,
)
from grader.reporting import heading, paragraph
from grader.running import TIMEOUT, Run, Runner, working_sandbox
from textfile import UnreadableError, escape, fields, read_bytes

_WIDEST = 44  # characters of the column with our answers


def compare_program(path: Path, case: Case, names: list[str]) -> bool:
    """Run a program on a case's two files, which have these names on the disk.

    Print its output beside ours, and tell whether the grader would accept it.
    """
    student = student_list_at(path).students[0]
    submission = read_submission(student.folder, student.program)
    if not submission.program:
        raise UnreadableError(str(path), None, submission.fault)
    # The program gets the very bytes of each file, however they were saved.
    contents = [read_bytes(name, MOST_EXPLAINED).decode("latin-1") for name in names]
    case = replace(case, files=dict(zip(case.texts(), contents, strict=True)))
    sandbox = working_sandbox()
    print(f"\n{sandbox.describe()}")
    with Runner(submission.program, submission.files, TIMEOUT, sandbox) as runner:
        [run] = runner.run_all([case])
        slip = _first_slip(case, run)
        reader = Reader(
            runner.run_all, Scheme(case.assignment, [case], {}, TIMEOUT, exact=False)
        )
        hint = hint_for(slip, submission, reader) if slip else ""

    print()
    _print_table(case, run, marks_differences=case.is_game)
    for line in split(run.stderr, exact=False)[-20:]:
        print(escape(f"stderr | {line}"))
    if slip and submission.left_out:
        print(escape(f"\nNote: the program was run without {submission.left_out}."))
    for act in run.refused:
        print(f"\nNote: {refusal(act)}.")
    if slip:
        print(f"\n{paragraph(f'{heading(slip)} {hint}')}")
    else:
        print("\nYour program's output is right.")
    return slip is None


def _first_slip(case: Case, run: Run) -> Slip | None:
    """Return the first thing that the grader would not accept in a run."""
    if case.is_game:
        reading = read_game(case, run, exact=False)
    else:
        reading = read_error(
            replace(case, any_words=True), run, Habits(case.words), exact=False
        )
    return reading.slips[0] if reading.slips else reading.aside


def _print_table(case: Case, run: Run, marks_differences: bool) -> None:
    """Print a row for each line of either output, with its guess."""
    ours = split(case.expected or "", exact=False)
    theirs = split(run.stdout, exact=False)
    due = [
        [text, *filter(None, case.also[at : at + 1])] for at, text in enumerate(ours)
    ]
    pairs = line_up(case.words, due, theirs, was_cut_short=bool(run.trouble))
    paired = {at for at, _ in pairs}
    pairs += [(at, None) for at in range(len(ours)) if at not in paired]

    width = min(max(map(len, ["(nothing)", *ours])), _WIDEST)
    print(f"line  guess   {'ours':<{width}}    yours")
    for at, index in pairs:
        number = guess = ""
        if at is not None and at < len(case.answered) and case.guesses:
            number = str(case.answered[at] + 1)
            guess = " ".join(fields(case.guesses[case.answered[at]]))
        our = "(nothing)" if at is None else ours[at]
        their = "(nothing)" if index is None else theirs[index][:LONGEST_LINE]
        is_right = at is not None and their in due[at]
        sign = "!=" if marks_differences and not is_right else "  "
        print(escape(f"{number:>4}  {guess:<7} {our:<{width}} {sign} {their}"))
