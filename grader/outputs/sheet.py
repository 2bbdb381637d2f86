"""The sheet: a CSV file with a row for each student, to open in a spreadsheet."""

import csv
import io
import itertools
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from grader.finding import Absentee
from grader.outputs.marked_student import MarkedStudent
from grader.outputs.writing import Guard, first_line, is_stream, write_whole
from textfile import BOM, escape

_FIRST_COLUMNS = ["student", "passed", "cases", "bugs"]
_MIDDLE_COLUMNS = ["points", "out_of", "name", "id", "late", "notes"]
_ADJUSTMENT = "adjustment"


class RuleColumns(NamedTuple):
    """The rules that have a column. People's formulas depend on the columns' places."""

    before_the_mark: list[str]
    at_the_end: list[str]
    possible: Sequence[str]  # every rule that an earlier sheet may have


class Sheet:
    """Collects the rows, and writes them all at once."""

    def __init__(
        self,
        path: Path,
        rules: RuleColumns,
        out_of: float,
        adjusted: bool,
        guard: Guard,
    ) -> None:
        """Check the path, or raise FileError."""
        guard.claim_file(path, "a sheet", lambda old: _is_sheet(old, rules.possible))
        self._path = path
        self._out_of = out_of
        self._rows: list[dict[str, object]] = []
        self._columns = [
            *_FIRST_COLUMNS,
            *rules.before_the_mark,
            *_MIDDLE_COLUMNS,
            *rules.at_the_end,
        ]
        if adjusted:
            self._columns.append(_ADJUSTMENT)

    def add(self, marked: MarkedStudent) -> None:
        """Add the row of a student who has been marked."""
        student = marked.enrolment.student
        row: dict[str, object] = {
            "student": _as_text(str(student.path)),
            "passed": marked.passed,
            "cases": marked.cases,
            "bugs": " ".join(marked.failed),
            "points": marked.mark,
            "out_of": self._out_of,
            "name": _as_text(student.name),
            "id": _as_text(student.id),
            "late": student.late,
            "notes": _as_text("; ".join(marked.remarks)),
        }
        for rule, share in marked.shares.items():
            row[rule] = round(float(share), 3)
        if marked.adjustment is not None:
            row[_ADJUSTMENT] = marked.adjustment
        self._rows.append(row)

    def add_absentee(self, absentee: Absentee) -> None:
        """Add a row without points, for someone on the roster who has no submission."""
        self._rows.append(
            {
                "out_of": self._out_of,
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


def _is_sheet(path: Path, rules: Sequence[str]) -> bool:
    """Tell whether a file is a sheet of ours, to which nobody has added a column."""
    titles = re.split("[,;\t]", first_line(path).replace('"', ""))
    ours = {*_FIRST_COLUMNS, *rules, *_MIDDLE_COLUMNS, _ADJUSTMENT}
    return titles[: len(_FIRST_COLUMNS)] == _FIRST_COLUMNS and ours.issuperset(titles)


def _as_text(text: str) -> str:
    """Keep a spreadsheet from taking text for a formula."""
    text = escape(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
