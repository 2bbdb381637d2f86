"""The sheet: a CSV file with a row for each student, to open in a spreadsheet."""

import csv
import io
import itertools
import re
from pathlib import Path

from grader.assignment import RULES, Scheme
from grader.finding import Absentee
from grader.outputs.writing import Guard, first_line, is_stream, write_whole
from grader.reporting.marked_student import MarkedStudent
from textfile import BOM, escape

_FIRST_COLUMNS = ["student", "passed", "cases", "bugs"]
_MIDDLE_COLUMNS = ["points", "out_of", "name", "id", "late", "notes"]
# People's formulas depend on the columns' places, so these two stand at the end.
_RULES_AT_THE_END = ["classes", "own-cases"]
_ADJUSTMENT = "adjustment"


class Sheet:
    """Collects the rows, and writes them all at once."""

    def __init__(
        self, path: Path, scheme: Scheme, adjusted: bool, guard: Guard
    ) -> None:
        """Check the path, or raise FileError."""
        guard.claim_file(path, "a sheet", is_sheet)
        self._path = path
        self._scheme = scheme
        self._rows: list[dict[str, object]] = []
        self._columns = [
            *_FIRST_COLUMNS,
            *(rule for rule in scheme.points if rule not in _RULES_AT_THE_END),
            *_MIDDLE_COLUMNS,
            *(rule for rule in _RULES_AT_THE_END if rule in scheme.points),
        ]
        if adjusted:
            self._columns.append(_ADJUSTMENT)

    def add(self, marked: MarkedStudent) -> None:
        """Add the row of a student who has been marked."""
        student, result = marked.enrolment.student, marked.result
        row: dict[str, object] = {
            "student": _as_text(str(student.path)),
            "passed": len(result.passed),
            "cases": result.cases,
            "bugs": " ".join(result.failed),
            "points": marked.mark,
            "out_of": self._scheme.out_of,
            "name": _as_text(student.name),
            "id": _as_text(student.id),
            "late": student.late,
            "notes": _as_text("; ".join(marked.remarks)),
        }
        for rule in self._scheme.points:
            share = result.share(rule)
            if share is not None:
                row[rule] = round(float(share), 3)
        if marked.changes:
            row[_ADJUSTMENT] = marked.adjustment
        self._rows.append(row)

    def add_absentee(self, absentee: Absentee) -> None:
        """Add a row without points, for someone on the roster who has no submission."""
        self._rows.append(
            {
                "out_of": self._scheme.out_of,
                "name": _as_text(absentee.person.name),
                "id": _as_text(absentee.person.id),
                "notes": absentee.note,
            }
        )

    def write(self) -> None:
        """Write the sheet, or raise FileError."""
        write_whole(self._path, self._content())

    def write_unfinished(self) -> Path | None:
        """Keep the rows of a stopped run in another file, and return its path."""
        if not self._rows or is_stream(self._path):
            return None
        for number in itertools.count(1):
            label = "unfinished" if number == 1 else f"unfinished-{number}"
            path = self._path.with_name(f"{self._path.stem}.{label}{self._path.suffix}")
            if not path.exists() and not path.is_symlink():
                break
        write_whole(path, self._content())
        return path

    def _content(self) -> bytes:
        """Return the file's bytes. A cell that a row lacks is left empty."""
        sheet = io.StringIO()
        writer = csv.DictWriter(sheet, self._columns, quoting=csv.QUOTE_NONNUMERIC)
        writer.writeheader()
        writer.writerows(self._rows)
        text = sheet.getvalue()
        if not text.isascii():
            text = BOM + text  # without it, Excel does not read the file as UTF-8
        return text.encode()


def is_sheet(path: Path) -> bool:
    """Tell whether a file is a sheet of ours, to which nobody has added a column."""
    titles = re.split("[,;\t]", first_line(path).replace('"', ""))
    ours = {*_FIRST_COLUMNS, *RULES, *_MIDDLE_COLUMNS, _ADJUSTMENT}
    return titles[: len(_FIRST_COLUMNS)] == _FIRST_COLUMNS and ours.issuperset(titles)


def _as_text(text: str) -> str:
    """Keep a spreadsheet from taking text for a formula."""
    text = escape(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
