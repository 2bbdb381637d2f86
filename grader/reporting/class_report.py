"""What `check` prints about a class: before the students, for each one, and after."""

import sys
from collections import Counter

from grader.assignment import Assignment, sentences_of
from grader.finding import Absentee, Enrolment, StudentList
from grader.outputs import MarkedStudent, count_of
from textfile import escape

_MOST_NAMED = 10


def print_student_list(listing: StudentList) -> None:
    """Say what was recognised at one path, and what was left out."""
    if listing.is_class:
        sites = sorted({each.site.name for each in listing.students if each.site})
        kind = f"{' and '.join(sites)} download" if sites else "Class of folders"
        counts = [count_of(len(listing.students), "student")]
        if listing.folders:
            counts.append(count_of(listing.folders, "folder"))
        if listing.files:
            counts.append(count_of(listing.files, "file"))
        lines = [
            f"{path}: left out, since {why}" for path, why in listing.left_out.items()
        ]
        print(f"{kind}: {', '.join(counts)}, {len(lines)} left out")
        for line in lines:
            print(f"  {escape(line)}")
        print()
    for remark in listing.remarks:
        print(escape(f"Note: {remark}"), end="\n\n")


def repeat_remarks(listings: list[StudentList]) -> None:
    """Print the lists' remarks again, since a class scrolls them off the screen."""
    for listing in listings:
        for remark in listing.remarks:
            print(f"\nNote: {escape(remark)}")


def print_student(number: int, total: int, width: int, marked: MarkedStudent) -> None:
    """Print a student's line at once. If stdout is a file, count on the screen too."""
    progress = f"[{number:>{len(str(total))}}/{total}]"
    name = escape(str(marked.enrolment.student.path))
    print(progress, f"{name:<{width}}", marked.verdict, sep="  ")
    remarks = list(marked.remarks)
    if marked.adjustment is not None:
        remarks.append(f"adjusted by {marked.adjustment:+g} to {marked.mark:g}")
    for remark in remarks:
        print(" " * len(progress), escape(remark), sep="    ")
    sys.stdout.flush()
    if sys.stderr.isatty() and not sys.stdout.isatty():
        end = "\n" if number == total else "\r"
        print(progress, end=end, file=sys.stderr, flush=True)


def print_tally(assignment: Assignment, failures: list[list[str]]) -> None:
    """Print how many students failed each rule, given each student's failed rules."""
    print(f"\n{failures.count([])} of {len(failures)} students have full marks.")
    if tally := Counter(rule for rules in failures for rule in rules):
        print("\nstudents  failed rule")
        for rule, count in tally.most_common():
            print(f"{count:>8}  {rule}: {sentences_of(assignment)[rule]}")


def print_roster(enrolments: list[Enrolment], absentees: list[Absentee]) -> None:
    """Print where the roster and the submissions do not agree."""
    _print_list(
        "On the roster, with no mark:",
        [f"{each.person.name} ({each.person.id}): {each.note}" for each in absentees],
    )
    _print_list(
        "Check these against the roster:",
        [
            f"{each.student.path}: {each.problem or each.remark}"
            for each in enrolments
            if each.problem or each.remark
        ],
    )


def print_earlier(folder: str, noun: str, names: list[str]) -> None:
    """Say that a folder holds outputs that this run did not write, if it does."""
    if names:
        named = ", ".join(names[:_MOST_NAMED])
        if len(names) > _MOST_NAMED:
            named += " and others"
        count = count_of(len(names), noun)
        print(escape(f"{folder} also holds {count} from an earlier run: {named}."))


def _print_list(heading: str, lines: list[str]) -> None:
    """Print lines under a heading, if there are any."""
    if lines:
        print(f"\n{heading}")
        for line in lines:
            print(f"  {escape(line)}")
