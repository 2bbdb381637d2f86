"""The sheet: a CSV file with a row for each student, to open in a spreadsheet."""

import csv
import io
import re
from pathlib import Path

from grader.finding import Absentee
from grader.outputs.keeping import Keeper, free_path
from grader.outputs.marked_student import MarkedStudent
from grader.outputs.writing import Guard, first_line, is_stream, write_whole
from grader.sites import as_text
from textfile import BOM

_FIRST_COLUMNS = ["student", "passed", "cases", "bugs"]
_MIDDLE_COLUMNS = ["points", "out_of", "name", "id", "late", "notes"]


class Sheet:
    """Collects the rows, and writes them all at once.

    People's formulas depend on the columns' places. So the usual `rules` come before
    the mark, and the columns that only some classes have are `at_the_end`.
    """

    def __init__(
        self,
        path: Path,
        rules: list[str],
        at_the_end: list[str],
        out_of: float,
        guard: Guard,
        keeper: Keeper,
    ) -> None:
        """Check the path, or raise FileError."""
        guard.claim_file(path, "a sheet", _is_sheet)
        self._path = path
        self._out_of = out_of
        self._keeper = keeper
        self._rows: list[dict[str, object]] = []
        self._columns = [*_FIRST_COLUMNS, *rules, *_MIDDLE_COLUMNS, *at_the_end]

    def add(self, marked: MarkedStudent) -> None:
        """Add the row of a student who has been marked."""
        student = marked.enrolment.owner
        row: dict[str, object] = {
            "student": as_text(str(student.path)),
            "passed": marked.passed,
            "cases": marked.cases,
            "bugs": " ".join(marked.failed),
            "points": marked.settled.mark,
            "out_of": self._out_of,
            "name": as_text(student.name),
            "id": as_text(student.id),
            "late": student.late,
            "notes": as_text("; ".join(marked.notes)),
        }
        for column, number in (marked.shares | marked.settled.cells).items():
            row[column] = round(float(number), 3)
        self._rows.append(row)

    def add_absentee(self, absentee: Absentee) -> None:
        """Add a row without points, for someone on the roster who has no submission."""
        self._rows.append(
            {
                "out_of": self._out_of,
                "name": as_text(absentee.person.name),
                "id": as_text(absentee.person.id),
                "notes": absentee.note,
            }
        )

    def write(self) -> None:
        """Write the sheet, or raise FileError."""
        self._keeper.write(self._path, self._content())

    def write_unfinished(self) -> Path | None:
        """Keep the rows of a stopped run in another file, and return its path."""
        if not self._rows or is_stream(self._path):
            return None
        path = free_path(self._path, "unfinished")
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


def _is_sheet(path: Path) -> bool:
    """Tell whether a file began as a sheet of ours."""
    titles = re.split("[,;\t]", first_line(path).replace('"', ""))
    return titles[: len(_FIRST_COLUMNS)] == _FIRST_COLUMNS
