"""Read a CSV file, as a course site or a spreadsheet saves it."""

import csv
import re
from collections.abc import Callable
from dataclasses import dataclass

from textfile import FileError, open_text, quote, read_bytes

MOST_BYTES = 20_000_000
_SEPARATORS = ",;\t"
_LINES_TO_SEARCH = 20  # for the header, which may stand below a title


@dataclass(frozen=True)
class Row:
    """A row's cells, and the number of the line on which it starts."""

    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        """Return a cell, or "" if the row or the table has no such column."""
        if column is None or column >= len(self.cells):
            return ""
        return self.cells[column]


@dataclass(frozen=True)
class Table:
    """A CSV file's header, and those of the rows below it that are not empty."""

    name: str
    header: Row
    rows: list[Row]

    def column(self, title: str) -> int | None:
        """Return the place of the first column with this title, if there is one."""
        return column_of(self.header.cells, title)

    def error(self, row: Row, cause: object) -> FileError:
        """Return an error that names this file and a row's line."""
        return FileError(self.name, row.line, cause)


def column_of(header: list[str], title: str) -> int | None:
    """Return the place of a title in a header. Case and spaces do not matter."""
    for column, cell in enumerate(header):
        if "".join(cell.lower().split()) == "".join(title.lower().split()):
            return column
    return None


def read_text(name: str) -> list[str]:
    """Return a file's lines, with their endings, or raise FileError."""
    advice = 'this is not UTF-8 text: save the file as "CSV UTF-8"'
    try:
        lines = list(open_text(name, read_bytes(name, MOST_BYTES)))
    except UnicodeDecodeError as error:  # damaged UTF-16
        raise FileError(name, 1, advice) from error
    for number, line in enumerate(lines, start=1):
        if re.search("[\udc80-\udcff]", line):  # the stand-ins for bytes
            raise FileError(name, number, advice)
    return lines


def find_table(
    name: str, lines: list[str], is_header: Callable[[list[str]], bool]
) -> Table | None:
    """Return the table that starts at the first header, if there is a header."""
    csv.field_size_limit(MOST_BYTES)  # a cell may hold a student's whole essay
    for index, line in enumerate(lines[:_LINES_TO_SEARCH]):
        for separator in _SEPARATORS:
            try:
                cells = next(csv.reader([line], delimiter=separator))
            except csv.Error:
                continue
            if is_header([cell.strip() for cell in cells]):
                header, *rows = _read_rows(name, lines, index, separator)
                return Table(name, header, rows)
    return None


def parse_number(text: str) -> float:
    """Read a number such as `-2`, `47.5`, `47,5` or `1.000,00`, or raise ValueError."""
    plain = "".join(text.split()).replace("\N{MINUS SIGN}", "-")
    if re.fullmatch(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}", plain):
        raise ValueError(f"{quote(text)} could be thousands: write at most 2 decimals")
    if "." in plain and "," in plain:  # the first of them separates the thousands
        thousands = "." if plain.index(".") < plain.index(",") else ","
        plain = plain.replace(thousands, "")
    if not re.fullmatch(r"[+-]?([0-9]{1,9}([.,][0-9]*)?|[.,][0-9]+)", plain):
        raise ValueError(f"{quote(text)} is not a number")
    return float(plain.replace(",", "."))


def _read_rows(name: str, lines: list[str], start: int, separator: str) -> list[Row]:
    """Return the rows that are not empty, from the line at this index on."""
    reader = csv.reader(
        lines[start:], delimiter=separator, skipinitialspace=True, strict=True
    )
    rows = []
    line = start + 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                rows.append(Row(line, [cell.strip() for cell in cells]))
            line = start + reader.line_num + 1
    except csv.Error as error:
        cause = f"this row is not CSV, perhaps for a stray quotation mark: {error}"
        raise FileError(name, line, cause) from error
    return rows
