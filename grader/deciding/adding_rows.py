"""Add rows and columns to the file of decisions, and change nothing that is in it."""

import csv
import io
import re
from dataclasses import replace
from pathlib import Path

from grader.deciding.decisions import COLUMNS, OUR_COLUMNS, place_of, read_table
from grader.sites import MOST_TABLE_BYTES, Row, Table, as_text
from textfile import open_text, read_bytes


def with_rows_added(
    path: Path, rows: list[dict[str, str]], criteria: list[str]
) -> bytes:
    """Return the file's bytes with these rows, and with any column that it lacks.

    The file is read again here, since the instructor may have saved it during the run.
    """
    # Those that an instructor fills in most often come first.
    titles = [*OUR_COLUMNS[:2], *criteria, *COLUMNS, *OUR_COLUMNS[2:]]
    content = read_bytes(str(path), MOST_TABLE_BYTES) if path.exists() else b""
    # The byte order mark tells Excel that the file is UTF-8.
    encoding = (
        open_text(str(path), content).encoding if content.strip() else "utf-8-sig"
    )
    text = content.decode(encoding, "surrogateescape")
    if text.strip():
        table = read_table(str(path))
        text, table = _with_columns(text, table, titles)
    else:
        text, table = _csv([titles], ","), Table(str(path), Row(1, titles), [])
    if not text.endswith(("\n", "\r")):
        text += "\r\n"
    cells = [[""] * len(table.header.cells) for _ in rows]
    for line, row in zip(cells, rows, strict=True):
        for title, value in row.items():
            line[table.column(title) or 0] = as_text(value)
    return (text + _csv(cells, table.separator)).encode(encoding, "surrogateescape")


def _with_columns(text: str, table: Table, titles: list[str]) -> tuple[str, Table]:
    """Put the missing titles at the end of the header. The rows may stay shorter."""
    added = [title for title in titles if place_of(table, title) is None]
    if not added:
        return text, table
    # A comment with commas in it may run past the header, and must reach no new column.
    widest = max(len(row.cells) for row in (table.header, *table.rows))
    added[:0] = [""] * (widest - len(table.header.cells))
    header = Row(table.header.line, table.header.cells + added)
    lines = re.findall(r"[^\r\n]*(?:\r\n?|\n|\Z)", text)
    if header.line == 0:
        lines.insert(0, _csv([header.cells], table.separator))
    else:
        old = lines[header.line - 1].rstrip("\r\n")
        lines[header.line - 1] = old + _csv([["", *added]], table.separator)
    return "".join(lines), replace(table, header=header)


def _csv(rows: list[list[str]], separator: str) -> str:
    """Return rows as lines of a CSV file."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()
