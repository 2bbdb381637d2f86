"""Read a CSV file, as a course site or a spreadsheet saves it."""

import csv
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from textfile import FileError, escape, open_text, quote, read_bytes

MOST_TABLE_BYTES = 20_000_000
SAVE_AS_UTF8 = 'save the file as "CSV UTF-8"'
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
    separator: str = ","

    def column(self, title: str) -> int | None:
        """Return the place of the first column with this title, if there is one."""
        return self._columns.get(_plain(title))

    @cached_property
    def _columns(self) -> dict[str, int]:
        """Return the place of each title. Of two that are alike, the first counts."""
        titles = reversed(list(enumerate(self.header.cells)))
        return {_plain(title): column for column, title in titles}

    def error(self, row: Row, cause: object) -> FileError:
        """Return an error that names this file and a row's line."""
        return FileError(self.name, row.line, cause)


def column_of(header: list[str], title: str) -> int | None:
    """Return the place of a title in a header. Case and spaces do not matter."""
    for column, cell in enumerate(header):
        if _plain(cell) == _plain(title):
            return column
    return None


def _plain(title: str) -> str:
    """Return a title without its case and spaces."""
    return "".join(title.lower().split())


def read_text(name: str) -> list[str]:
    """Return a file's lines, with their endings, or raise FileError.

    A byte that is not UTF-8 is kept as a stand-in. See is_readable.
    """
    try:
        return list(open_text(name, read_bytes(name, MOST_TABLE_BYTES)))
    except UnicodeDecodeError as error:  # damaged UTF-16
        raise FileError(name, 1, f"this is not UTF-8 text: {SAVE_AS_UTF8}") from error


def is_readable(text: str) -> bool:
    """Tell whether a cell is free of stand-ins for bytes that were not UTF-8."""
    return re.search("[\udc80-\udcff]", text) is None


def as_text(text: str) -> str:
    """Keep a spreadsheet from taking text for a formula, and make it safe to show."""
    text = escape(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def as_id(text: str) -> str:
    """Undo what a spreadsheet does to a number.

    >>> as_id("101.0"), as_id("101,00"), as_id("a1.0")
    ('101', '101', 'a1.0')
    """
    return re.sub(r"^([0-9]+)[.,]0+$", r"\1", text)


def find_table(
    name: str, lines: list[str], is_header: Callable[[list[str]], bool]
) -> Table | None:
    """Return the table that starts at the first header, if there is a header."""
    csv.field_size_limit(MOST_TABLE_BYTES)  # a cell may hold a student's whole essay
    for index, line in enumerate(lines[:_LINES_TO_SEARCH]):
        for separator in _SEPARATORS:
            try:
                cells = next(csv.reader([line], delimiter=separator))
            except csv.Error:
                continue
            if is_header([cell.strip() for cell in cells]):
                header, *rows = _read_rows(name, lines, index, separator)
                return Table(name, header, rows, separator)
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


def parse_points(text: str) -> float:
    """Read points as a site shows them, where `50.000` means fifty."""
    if re.fullmatch(r"[0-9]{1,9}[.,][0-9]+", text):
        return float(text.replace(",", "."))
    return parse_number(text)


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
