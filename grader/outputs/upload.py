"""The folder of `--upload`: the marks and the reports, as a site takes them."""

import csv
import io
import zipfile
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

from grader.outputs.marked_student import MarkedStudent
from grader.outputs.writing import Guard, first_line, write_whole
from grader.sites import SITES_WITH_GRADEBOOK, Person, Roster
from textfile import escape

GRADES = "grades.csv"
FEEDBACK = "feedback.zip"
_ZIP_COMMENT = b"battleship-grade feedback"  # tells a later run that the zip is ours


class Upload:
    """Collects the marks that can be given as they are, and says which cannot."""

    def __init__(self, folder: Path, roster: Roster, guard: Guard) -> None:
        """Check the roster and the paths, or raise FileError."""
        table, item = roster.table, roster.item
        if item is None:
            raise table.error(table.header, "the roster has no assignment's column")
        if item.maximum is None or item.maximum <= 0:
            cause = (
                f"{table.header.cell(item.column)} has no maximum to scale the marks "
                "to: give it points on the site, and export the roster again"
            )
            raise table.error(table.header, cause)
        guard.claim_folder(folder)
        guard.claim_file(folder / GRADES, "an upload", _is_grades_file)
        guard.claim_file(folder / FEEDBACK, "an upload", is_feedback_zip)
        self._folder = folder
        self._roster = roster
        self._maximum = item.maximum
        self._rows = [roster.site.grades_header(table, item)]
        self._reports: dict[str, bytes] = {}
        # Lines for the summary, each with a student's name.
        self._held: list[str] = []
        self._not_for_upload: list[str] = []
        self._without_report: list[str] = []

    def add(self, marked: MarkedStudent) -> None:
        """Add a student's mark and report, or note why they stay out."""
        student, person = marked.enrolment.student, marked.enrolment.person
        who = f"{student.name} ({student.id})" if student.id else student.name
        if person is None:
            line = f"{who}: {marked.enrolment.problem}"
            if not marked.reason_to_hold:
                line += f". To enter by hand: {self._scaled(marked)}"
            self._not_for_upload.append(line)
        elif reason := self._roster.reason_not_to_mark(person):
            self._not_for_upload.append(f"{who}: {reason}")
        elif marked.reason_to_hold:
            self._held.append(f"{who}: {marked.reason_to_hold}")
        elif not self._add_mark(marked, person):
            self._without_report.append(who)

    def write(self) -> None:
        """Write both files, or raise FileError."""
        grades = io.StringIO()
        csv.writer(grades).writerows(self._rows)
        feedback = io.BytesIO()
        with zipfile.ZipFile(feedback, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.comment = _ZIP_COMMENT
            for name, content in self._reports.items():
                archive.writestr(name, content)
        write_whole(self._folder / FEEDBACK, feedback.getvalue())
        write_whole(self._folder / GRADES, grades.getvalue().encode())

    def summary(self) -> str:
        """Say where on the site each file goes, and whose marks are not in them."""
        site = self._roster.site
        marks = count_of(len(self._rows) - 1, "mark")
        reports = count_of(len(self._reports), "report")
        paragraphs = [
            [
                f"Upload to {site.name}. Check its preview, or try one row first.",
                f"{self._folder / GRADES} ({marks}, out of {_digits(self._maximum)}): "
                f"{site.where_grades_go}",
                f"{self._folder / FEEDBACK} ({reports}): {site.where_feedback_goes}",
            ],
            [
                f"{site.name} takes no report for these. Use --feedback, and send it "
                "yourself:",
                *self._without_report,
            ],
            ["Not in the upload:", *self._not_for_upload],
            [
                "Held out of the upload until you have looked. To release a mark, give "
                "the student a row in --adjust, even one of 0:",
                *self._held,
            ],
        ]
        return "\n\n".join(
            "\n  ".join(escape(line) for line in lines)
            for lines in paragraphs
            if len(lines) > 1
        )

    def _scaled(self, marked: MarkedStudent) -> str:
        """Return a mark in the points of the assignment on the site."""
        return _digits(marked.mark * self._maximum / marked.out_of)

    def _add_mark(self, marked: MarkedStudent, person: Person) -> bool:
        """Add a row and a report. Return False if the site cannot take the report."""
        site, student = self._roster.site, marked.enrolment.student
        out_of = marked.out_of
        mark = self._scaled(marked)
        self._rows.append(site.grades_row(self._roster.table, person, mark))
        report = f"{marked.report(student.name)}\n"
        if self._maximum != out_of:
            report += (
                f"\nIn the gradebook, this is {mark} of {_digits(self._maximum)}.\n"
            )
        file = site.feedback_file(student.labels, report) if student.labels else None
        if file is None:
            return False
        name, content = file
        self._reports[name] = content
        return True


def count_of(number: int, noun: str) -> str:
    """Return a count with its noun, such as `1 mark` or `2 marks`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def is_feedback_zip(path: Path) -> bool:
    """Tell whether a file is a zip of reports that the grader wrote."""
    if path.name != FEEDBACK or not path.is_file():
        return False
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == _ZIP_COMMENT
    except zipfile.BadZipFile:
        return False


def _is_grades_file(path: Path) -> bool:
    """Tell whether a file has the header of an upload, and not that of an export."""
    try:
        header = next(csv.reader([first_line(path)]))
    except csv.Error:
        return False
    return any(site.is_grades_header(header) for site in SITES_WITH_GRADEBOOK)


def _digits(points: float) -> str:
    """Write points with a dot and at most two decimals, such as 47.5 or 50."""
    # A float holds 1.665 as 1.66499..., so it is first rounded to six decimals.
    rounded = Decimal(f"{points:.6f}").quantize(Decimal("0.01"), ROUND_HALF_UP)
    return str(rounded).rstrip("0").removesuffix(".")
