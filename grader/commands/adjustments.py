"""The file of `--adjust`: the instructor's own changes to the marks."""

from dataclasses import dataclass

from grader.finding import Absentee, Enrolment
from grader.sites import (
    Row,
    Table,
    column_of,
    find_table,
    parse_number,
    read_text,
    words_of,
)
from textfile import FileError, quote

_HEADER = ["student", "change", "comment"]
_EXAMPLE = "a row reads like 102,-2,One day late"

Change = tuple[float, str]  # points, and the comment that explains them


@dataclass(frozen=True)
class _Known:
    """The ways in which a row may name one student."""

    ids: list[str]
    names: list[str]


def read_adjustments(
    name: str, students: list[Enrolment | Absentee]
) -> list[list[Change]]:
    """Return a list of changes for each of the students, or raise FileError."""
    table = _read_table(name)
    known = [_ways_to_name(student) for student in students]
    changes: list[list[Change]] = [[] for _ in students]
    for row in table.rows:
        try:
            change = _read_change(table, row)
            index = _find(row.cell(table.column("student")), known)
        except ValueError as cause:
            raise table.error(row, cause) from cause
        changes[index].append(change)
    return changes


def _read_table(name: str) -> Table:
    """Read the file, whose header may be left out."""
    lines = read_text(name)
    if table := find_table(name, lines, _is_header):
        return table
    if not "".join(lines).strip():
        return Table(name, Row(1, _HEADER), [])
    # Without a header, the table is found by its first row, which must be the file's.
    table = find_table(name, lines, _is_change)
    if table is None or "".join(lines[: table.header.line - 1]).strip():
        cause = f"expected the header {','.join(_HEADER)}; below it, {_EXAMPLE}"
        raise FileError(name, 1, cause)
    return Table(name, Row(1, _HEADER), [table.header, *table.rows])


def _is_header(cells: list[str]) -> bool:
    """Tell whether a row is the header."""
    return all(column_of(cells, title) is not None for title in ("student", "change"))


def _is_change(cells: list[str]) -> bool:
    """Tell whether a row has a number in its second cell."""
    try:
        parse_number(cells[1])
    except (IndexError, ValueError):
        return False
    # Split at the wrong sign, `102;-1,5` would seem to change `102;-1` by 5.
    return ";" not in cells[0] and "\t" not in cells[0]


def _read_change(table: Table, row: Row) -> Change:
    """Return a row's points and comment, or raise ValueError."""
    change_column = table.column("change")
    assert change_column is not None
    text, after = row.cell(change_column), row.cell(change_column + 1)
    if not text:
        raise ValueError(f"the change is missing: {_EXAMPLE}")
    points = round(parse_number(text), 2)
    comment_column = table.column("comment")
    is_comment_next = comment_column in (None, change_column + 1)
    if is_comment_next and after.isdigit() and text.lstrip("+-").isdigit():
        raise ValueError(
            f"is the change {text}.{after}? Write it with a dot, "
            "or else give the comment a word"
        )
    if comment_column == len(table.header.cells) - 1:
        # A comment that was typed by hand may hold commas, and no quotation marks.
        return points, ", ".join(cell for cell in row.cells[comment_column:] if cell)
    return points, row.cell(comment_column)


def _ways_to_name(entry: Enrolment | Absentee) -> _Known:
    """Return a student's ids and names, from the download and from the roster."""
    ids, names = [], []
    if isinstance(entry, Enrolment):
        ids += [entry.student.id, str(entry.student.path)]
        names.append(entry.student.name)
    if entry.person:
        ids += [entry.person.id, entry.person.other_id]
        names.append(entry.person.name)
    return _Known(ids, names)


def _find(text: str, known: list[_Known]) -> int:
    """Return the index of the student with this id or name, or raise ValueError."""
    if not text:
        raise ValueError(f"the student is missing: {_EXAMPLE}")
    # Brightspace writes # before an id, and our sheet writes ' before some names.
    spellings = {text, text[1:]} if text[0] in "#'" and text[1:] else {text}
    words = words_of(text)
    by_id = [i for i, each in enumerate(known) if spellings & set(each.ids)]
    by_name = [i for i, each in enumerate(known) if spellings & set(each.names)]
    by_words = [
        i
        for i, each in enumerate(known)
        if words and any(words_of(name) == words for name in each.names)
    ]
    found = by_id or by_name or by_words
    if not found:
        raise ValueError(f"no student has the id or the name {quote(text)}")
    if len(found) > 1:
        raise ValueError(
            f"{quote(text)} fits {len(found)} students: give an id, "
            "or the path in the sheet's first column"
        )
    return found[0]
