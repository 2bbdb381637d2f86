"""The folder of `--upload`: the marks and the reports, as a site takes them."""

import csv
import io
import zipfile
from pathlib import Path

from grader.outputs.keeping import Keeper
from grader.outputs.marked_student import MarkedStudent
from grader.outputs.writing import Guard, first_line
from grader.sites import SITES, Person, Roster, digits, is_readable
from textfile import escape

GRADES = "grades.csv"
FEEDBACK = "feedback.zip"
_ZIP_COMMENT = b"battleship-grade feedback"  # tells a later run that the zip is ours


class Upload:
    """Collects the marks that can be given as they are, and says which cannot."""

    def __init__(
        self, folder: Path, roster: Roster, guard: Guard, keeper: Keeper
    ) -> None:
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
        self._keeper = keeper
        self._maximum = item.maximum
        self._header = roster.site.grades_header(table, item)
        self._marks: list[tuple[Person, str]] = []
        self._reports: dict[str, bytes] = {}
        # Lines for the summary, each with a student's name.
        self._not_for_upload: list[str] = []
        self._without_report: list[str] = []

    def add(self, marked: MarkedStudent) -> str:
        """Add a student's mark and report, if it may be. Say what was done."""
        person = marked.enrolment.person
        mark = self._roster.scaled(marked.settled.mark, marked.out_of)
        if marked.settled.holds:
            return "held"
        if marked.settled.keeps_the_gradebooks:
            reason = "you have chosen to keep the gradebook's mark"
        elif person is None:
            reason = marked.enrolment.reason_for_no_upload
            reason += f". The mark is {mark} of {digits(self._maximum)}"
        else:
            reason = self._roster.reason_not_to_mark(person)
        if reason or person is None:
            self._not_for_upload.append(f"{marked.who}: {reason}")
            return f"not in the upload: {reason}"
        self._marks.append((person, mark))
        if not self._add_report(marked, person, mark):
            self._without_report.append(marked.who)
        return f"in the upload as {mark} of {digits(self._maximum)}"

    def write(self) -> None:
        """Write both files, or raise FileError."""
        site, table = self._roster.site, self._roster.table
        if site.where_feedback_goes:
            feedback = io.BytesIO()
            with zipfile.ZipFile(feedback, "w", zipfile.ZIP_DEFLATED) as archive:
                archive.comment = _ZIP_COMMENT
                for name, content in self._reports.items():
                    archive.writestr(name, content)
            self._keeper.write(self._folder / FEEDBACK, feedback.getvalue())
        rows = [site.grades_row(table, person, mark) for person, mark in self._marks]
        text = site.grades_text([self._header, *rows])
        # A title that was not UTF-8 goes back to the site in the bytes that it came in.
        self._keeper.write(self._folder / GRADES, text.encode(errors="surrogateescape"))

    def summary(self) -> str:
        """Say where on the site each file goes, and whose marks are not in them."""
        site = self._roster.site
        no_report = (
            f"{site.name} takes no report for these, or might give it to someone else. "
            "Use --feedback, and send it yourself:"
        )
        paragraphs = [
            self._instructions(),
            [no_report, *self._without_report] if site.where_feedback_goes else [],
            ["Not in the upload, and with nothing to decide:", *self._not_for_upload],
        ]
        return "\n\n".join(
            "\n  ".join(escape(line) for line in lines)
            for lines in paragraphs
            if len(lines) > 1
        )

    def _instructions(self) -> list[str]:
        """Say what to do on the site."""
        roster, site = self._roster, self._roster.site
        marks = count_of(len(self._marks), "mark")
        lines = [
            f"Upload to {site.name}. Check its preview, or try one row first.",
            f"{self._folder / GRADES} ({marks}, out of {digits(self._maximum)}): "
            f"{site.where_grades_go}",
        ]
        if site.where_feedback_goes:
            reports = count_of(len(self._reports), "report")
            lines.append(
                f"{self._folder / FEEDBACK} ({reports}): {site.where_feedback_goes}"
            )
        else:
            lines.append(
                f"{site.name} takes no reports. Use --feedback, and send them yourself."
            )
        if not all(map(is_readable, self._header)):
            lines.append(
                "Its header is not UTF-8, like the roster's. Tell the site so."
            )
        changed = [each for each in self._marks if not roster.has_this_mark(*each)]
        return lines + site.advice(roster.table, changed)

    def _add_report(self, marked: MarkedStudent, person: Person, mark: str) -> bool:
        """Add a report. Return False if the site cannot be trusted to deliver it."""
        student = marked.enrolment.student
        if marked.enrolment.is_in_a_group or not student.labels:
            return False
        report = f"{marked.report(student.name)}\n"
        if self._maximum != marked.out_of:
            report += (
                f"\nIn the gradebook, this is {mark} of {digits(self._maximum)}.\n"
            )
        file = self._roster.site.feedback_file(student.labels, person, report)
        if file:
            name, content = file
            self._reports[name] = content
        return file is not None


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
    return any(site.is_grades_header(header) for site in SITES)
