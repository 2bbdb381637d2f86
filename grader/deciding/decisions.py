"""Read a file of decisions: the one in the upload's folder, or that of `--adjust`."""

import difflib
from dataclasses import dataclass
from typing import Any

from grader.sites import (
    SAVE_AS_UTF8,
    Row,
    Table,
    column_of,
    find_table,
    is_readable,
    parse_number,
    read_text,
)
from textfile import FileError, quote

COLUMNS = ("change", "comment", "mark", "program", "roster", "days_late")
# The grader fills these in.
OUR_COLUMNS = ("student", "name", "held_because", "gradebook", "submission")
KEEP = "keep"  # as a mark, this leaves the gradebook's own

_USUAL_HEADER = ["student", "change", "comment"]
_OTHER_TITLES = {"comment": ("comments", "reason"), "days_late": ("days late",)}
_EXAMPLE = "a row reads like 102,-2,One day late"


@dataclass(frozen=True)
class Decision:
    """One row. Only the cells that are filled in are among its values."""

    file: str
    line: int
    student: str
    submission: str  # the checksum of the work that it was made on, or ""
    gradebook: str | None  # the mark that the gradebook had then, if the row tells
    comment: str
    values: dict[str, Any]  # by column

    def error(self, cause: object) -> FileError:
        """Return an error that names this row."""
        return FileError(self.file, self.line, cause)


def read_decisions(
    name: str, criteria: dict[str, float], out_of: float
) -> tuple[list[Decision], list[str]]:
    """Return a file's rows, and notes on its columns. Raise FileError for a bad row."""
    table = read_table(name)
    notes = _check_titles(table, [*OUR_COLUMNS, *COLUMNS, *criteria])
    decisions = []
    for row in table.rows:
        try:
            student = row.cell(table.column("student"))
            if not student:
                raise ValueError(f"the student is missing: {_EXAMPLE}")
            values = _values(table, row, {"mark": out_of, **criteria})
            comment = _comment(table, row)
        except ValueError as cause:
            raise table.error(row, cause) from cause
        submission = row.cell(table.column("submission")).lower()
        place = table.column("gradebook")
        seen = row.cell(place) if submission and place is not None else None
        decisions.append(
            Decision(name, row.line, student, submission, seen, comment, values)
        )
    return decisions, notes


def read_table(name: str) -> Table:
    """Read the file. If its header is left out, that is on line 0."""
    lines = read_text(name)
    if table := find_table(name, lines, _is_header):
        return table
    if not "".join(lines).strip():
        return Table(name, Row(0, _USUAL_HEADER), [])
    # Without a header, the table is found by its first row, which must be the file's.
    table = find_table(name, lines, _is_change)
    if table is None or "".join(lines[: table.header.line - 1]).strip():
        cause = f"expected a header such as {','.join(_USUAL_HEADER)}"
        raise FileError(name, 1, f"{cause}; below it, {_EXAMPLE}")
    return Table(
        name, Row(0, _USUAL_HEADER), [table.header, *table.rows], table.separator
    )


def place_of(table: Table, column: str) -> int | None:
    """Return the place of a column, under any of its titles."""
    places = map(table.column, (column, *_OTHER_TITLES.get(column, ())))
    return next((place for place in places if place is not None), None)


def _is_header(cells: list[str]) -> bool:
    """Tell whether a row is the header."""
    return column_of(cells, "student") is not None


def _is_change(cells: list[str]) -> bool:
    """Tell whether a row has a number in its second cell."""
    try:
        parse_number(cells[1])
    except (IndexError, ValueError):
        return False
    # Split at the wrong sign, `102;-1,5` would seem to change `102;-1` by 5.
    return ";" not in cells[0] and "\t" not in cells[0]


def _check_titles(table: Table, known: list[str]) -> list[str]:
    """Refuse a misspelt title, and return a note on each other one that is not read."""
    read = {place_of(table, column) for column in known}
    notes = []
    for place, title in enumerate(table.header.cells):
        if place in read or not title or not any(row.cell(place) for row in table.rows):
            continue
        if near := difflib.get_close_matches(title.lower(), known, n=1, cutoff=0.75):
            cause = f"the column {quote(title)} would not be read: is it {near[0]}?"
            raise table.error(table.header, cause)
        notes.append(f"the column {quote(title)} of {table.name} is not read.")
    return notes


def _values(table: Table, row: Row, maxima: dict[str, float]) -> dict[str, Any]:
    """Return the cells of a row that decide something, or raise ValueError."""
    values: dict[str, Any] = {}
    for column in ("change", "days_late", *maxima, "program", "roster"):
        place = place_of(table, column)
        if place is None or not (text := row.cell(place)):
            continue
        if column in ("program", "roster"):
            values[column] = text
            continue
        if column == "mark" and text.lower() == KEEP:
            values[KEEP] = True
            continue
        number = values[column] = round(parse_number(text), 2)
        _check_decimal_comma(table, row, place)
        if column in maxima and not 0 <= number <= maxima[column]:
            raise ValueError(f"{column} runs from 0 to {maxima[column]:g}, got {text}")
        if column == "days_late" and (number < 0 or number % 1):
            raise ValueError(f"days_late is a whole number from 0, got {text}")
    return values


def _check_decimal_comma(table: Table, row: Row, place: int) -> None:
    """Refuse `-1,5` in a file whose cells are parted by commas."""
    text, after = row.cell(place), row.cell(place + 1)
    is_text_next = place + 1 == place_of(table, "comment") or not table.header.cell(
        place + 1
    )
    if is_text_next and after.isdigit() and text.lstrip("+-").isdigit():
        raise ValueError(
            f"is the {table.header.cell(place)} {text}.{after}? Write it with a dot, "
            "or else give the comment a word"
        )


def _comment(table: Table, row: Row) -> str:
    """Return a row's comment, or raise ValueError.

    One that was typed by hand may hold commas and no quotation marks. It then runs on
    into cells that have no title.
    """
    start = place_of(table, "comment")
    if start is None:
        return ""
    end = start + 1
    while end < len(row.cells) and not table.header.cell(end):
        end += 1
    if any(row.cells[max(end, len(table.header.cells)) :]):
        raise ValueError(
            "this row has too many cells: put its comment in quotation marks"
        )
    comment = ", ".join(filter(None, row.cells[start:end]))
    if not is_readable(comment):
        raise ValueError(f"the comment is not UTF-8 text: {SAVE_AS_UTF8}")
    return comment
