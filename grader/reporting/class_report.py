"""What `check` prints about a class: before the students, for each one, and after."""

import sys
from collections import Counter
from pathlib import Path

from grader.assignment import Assignment, sentences_of
from grader.deciding import Hold
from grader.finding import Absentee, StudentList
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


def print_notes(notes: list[str]) -> None:
    """Print notes at the end, where a class does not scroll them off the screen."""
    for note in notes:
        print(f"\nNote: {escape(note)}")


def print_student(number: int, total: int, width: int, marked: MarkedStudent) -> None:
    """Print a student's line at once. If stdout is a file, count on the screen too."""
    progress = f"[{number:>{len(str(total))}}/{total}]"
    name = escape(str(marked.enrolment.student.path))
    print(progress, f"{name:<{width}}", marked.verdict, sep="  ")
    remarks = marked.notes
    if marked.enrolment.is_in_a_group:
        remarks.insert(0, f"for {marked.who}")
    if any(marked.settled.cells.values()):
        cells = ", ".join(f"{c} {n:g}" for c, n in marked.settled.cells.items() if n)
        remarks.append(
            f"{cells}: that makes {marked.settled.mark:g} of {marked.out_of:g}"
        )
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


def print_absentees(absentees: list[Absentee]) -> None:
    """Print who is on the roster, but has no work."""
    _print_list(
        "On the roster, with no mark:",
        [f"{each.person.name} ({each.person.id}): {each.note}" for each in absentees],
    )


def print_held(
    held: list[tuple[str, list[Hold]]], decisions: Path | None, page: Path | None
) -> None:
    """List the held students, each by name, and say how to settle their marks."""
    if decisions:
        how = f"Open {page}, fill in their rows in {decisions}, and run this again:"
    else:
        how = "Look at these before you give their marks, and decide in --adjust FILE:"
    lines = [f"{who}: {hold}" for who, holds in held for hold in holds]
    _print_list(escape(f"Held: {count_of(len(held), 'student')}. {how}"), lines)
    if decisions and not held:
        print(f"\nNobody is held. {escape(str(page))} shows the class.")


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
