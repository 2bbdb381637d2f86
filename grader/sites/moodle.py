"""Moodle: the names in its downloads, its grading worksheet, and what it imports.

The formats follow downloader.php, gradingtable.php, importgradeslib.php and
importziplib.php, under mod/assign in the source of moodle/moodle.
"""

import os
import re
from dataclasses import replace
from datetime import datetime, timezone
from typing import NamedTuple

from grader.sites.site import (
    Item,
    Label,
    Match,
    People,
    Person,
    Site,
    own_file_names,
    words_of,
)
from grader.sites.table import Table, is_readable, parse_points
from textfile import quote

# `Ada Ames_31_assignsubmission_file`, as a folder or before a file's name. The
# default group has no number.
_ENTRY = re.compile(
    r"(?P<title>(?P<name>.+?)(_(?P<id>[0-9]+))?)_assignsubmission_[a-z]+_?(?P<file>.*)"
)
_IDENTIFIER = re.compile(r"(?P<word>[^\W\d][^0-9]*)(?P<id>[0-9]+)")  # Participant 31
_CLOSING_BRACKETS = (")", "\N{FULLWIDTH RIGHT PARENTHESIS}")


_DAYS_IN = {"year": 365, "day": 1}


class _Columns(NamedTuple):
    """The places of the worksheet's columns that we use."""

    identifier: int
    name: int | None
    group: int | None
    grade: int
    maximum: int
    modified: int  # Last modified (grade)


class Moodle(Site):
    """Moodle gives each student a number that holds for one assignment only."""

    name = "Moodle"
    where_grades_go = "the assignment > Submissions > Upload grading worksheet"
    where_feedback_goes = (
        "the assignment > Submissions > Upload multiple feedback files in a zip"
    )

    def read_names(
        self, files: list[str], folders: list[str], people: People
    ) -> dict[str, Label]:
        """Label the folders, or the files of a download without folders."""
        labels = {}
        for entry in files + folders:
            if match := _ENTRY.fullmatch(entry):
                labels[entry] = Label(
                    match["title"],
                    match["name"],
                    match["id"] or "",
                    own_file_names(match["file"]),
                    folder="" if match["file"] else entry,
                )
        return labels

    def is_roster(self, header: list[str]) -> bool:
        """Look for the columns of dates, which end in a bracket in any language."""
        return len(_date_columns(header)) >= 2 or "Last modified (grade)" in header

    def read_people(self, table: Table) -> list[Person]:
        """Return the participants."""
        columns = _columns(table)
        people = []
        for row in table.rows:
            identifier = row.cell(columns.identifier)
            match = _IDENTIFIER.fullmatch(identifier)
            if not match:
                cause = f"expected an id like 'Participant 31', got {quote(identifier)}"
                raise table.error(row, cause)
            name, group = row.cell(columns.name), row.cell(columns.group)
            person = Person(match["id"], name, row, identifier, group)
            people.append(_with_status(person, table, columns))
        return people

    def remarks_on(self, table: Table) -> list[str]:
        """Say so if the words about each submission cannot be read."""
        if _is_english(table):
            return []
        return [
            "the worksheet is not in English, so we cannot tell whose work is a "
            "draft, whose grade cannot be changed, or how late anyone is."
        ]

    def read_items(self, table: Table) -> list[Item]:
        """Return the one assignment. A worksheet does not give its title."""
        columns = _columns(table)
        first_row = table.rows[0]
        try:
            maximum = parse_points(first_row.cell(columns.maximum))
        except ValueError as cause:
            raise table.error(first_row, cause) from cause
        return [Item("", columns.grade, maximum)]

    def match(self, label: Label, people: People) -> Match:
        """Match a group by its name, and a student by number, if the name agrees.

        A group's folder has the group's number, which may by chance be the number of
        a participant who has nothing to do with it.
        """
        members = people.in_group(label.name)
        if members and not label.id:
            doubt = "this is from the default group, which has everyone with no group"
            return Match(members, doubt, is_group=True)
        if members:
            return Match(members, is_group=True)
        found = people.with_id(label.id)
        if found and not _is_named_after(label, found[0]):
            if not is_readable(found[0].name):
                return Match(found, "the name cannot be compared with the roster's")
            doubt = (
                f"participant {label.id} has another name on the roster, "
                "so this may be a group"
            )
            return Match([], doubt)
        return Match(found)

    def grades_header(self, table: Table, item: Item) -> list[str]:
        """Return the three columns that Moodle needs.

        Without the column of feedback comments, Moodle leaves those as they are.
        """
        columns = _columns(table)
        wanted = columns.identifier, columns.grade, columns.modified
        return [table.header.cell(column) for column in wanted]

    def grades_row(self, table: Table, person: Person, mark: str) -> list[str]:
        """Return a row. Moodle skips it if the student has been graded since its date.

        The worksheet's own dates have no time zone, and Moodle cannot read them back
        unless they are in English. So the date is that of the worksheet itself.
        """
        return [person.other_id, mark, _time_of_download(table)]

    def advice(self, table: Table, changed: list[tuple[Person, str]]) -> list[str]:
        """Say how many marks Moodle should take, since it names none that it skips."""
        taken = [(person, mark) for person, mark in changed if not person.is_locked]
        advice = [
            f"Upload the marks before the zip. Moodle should report {len(taken)} as "
            "updated.",
            f"It keeps any grade given after {_time_of_download(table)}, when the "
            "worksheet's file last changed. So use the worksheet just as it was "
            "downloaded, and download a new one for a second round.",
        ]
        if zeros := [p.name or p.other_id for p, mark in taken if mark == "0"]:
            advice.append(
                "Some versions of Moodle skip a mark of 0, and then report fewer. "
                f"Check: {', '.join(zeros)}."
            )
        return advice

    def is_grades_header(self, header: list[str]) -> bool:
        """Look for three columns, of which the last is a date."""
        return len(header) == 3 and _date_columns(header) == [2]

    def feedback_file(
        self, labels: list[Label], person: Person, report: str
    ) -> tuple[str, bytes] | None:
        """Put the report into a folder that has the participant's number."""
        label = labels[-1]
        if label.id != person.id or not _is_named_after(label, person):
            return None
        name = re.sub(r"[\W_]+", " ", label.name).strip() or "Participant"
        folder = f"{name}_{label.id}_assignsubmission_file"
        if not label.folder or label.folder.endswith("_"):
            folder += "_"  # Moodle before 4.1 needs this, and later versions accept it
        return f"{folder}/report.txt", report.encode()


def _time_of_download(table: Table) -> str:
    """Return when a worksheet's file last changed, like 2024-04-09T13:15:00+00:00."""
    changed = datetime.fromtimestamp(os.path.getmtime(table.name), timezone.utc)
    return changed.isoformat(timespec="seconds")


def _is_english(table: Table) -> bool:
    """Tell whether a worksheet's words can be read."""
    return table.column("Last modified (grade)") is not None


def _with_status(person: Person, table: Table, columns: _Columns) -> Person:
    """Add what the worksheet says of a student's work."""
    if not _is_english(table):
        # A status tells of lateness in a later phrase, which has a number in it.
        cells = person.row.cells[1 : columns.grade]
        is_late = any(re.search(r"\D - .*\d", cell) for cell in cells)
        return replace(person, days_late=None if is_late else 0)
    status = person.row.cell(table.column("Status"))
    is_locked = person.row.cell(table.column("Grade can be changed")) == "No"
    doubts = []
    if status.startswith(("Draft", "Reopened")):
        doubts.append(f"Moodle says that the work is not final: {status}")
    if is_locked:
        doubts.append(
            "Moodle says that the grade cannot be changed, so unlock it first"
        )
    doubt = "; ".join(doubts)
    return replace(
        person, doubt=doubt, is_locked=is_locked, days_late=_days_late(status)
    )


def _days_late(status: str) -> int | None:
    """Return the days begun that a status tells of, or None if it does not settle them.

    >>> _days_late("Submitted for grading - 1 day 2 hours late - Graded")
    2
    """
    late = [phrase for phrase in status.split(" -") if phrase.endswith(" late")]
    if not late:
        is_unknown = "overdue" in status or status.startswith("No submission")
        return None if is_unknown else 0
    amounts = re.findall(r"([0-9]{1,5}) (year|day|hour|min|sec)", late[0])
    days = sum(int(number) * _DAYS_IN.get(unit, 0) for number, unit in amounts)
    has_begun_another = any(unit not in _DAYS_IN for _, unit in amounts)
    return days + has_begun_another if amounts else None


def _name_column(table: Table, group: int) -> int | None:
    """Return the column of names. Anonymous marking has the status in its place."""
    names = {row.cell(1) for row in table.rows}
    return 1 if group > 1 and len(names) > len(table.rows) / 2 else None


def _date_columns(header: list[str]) -> list[int]:
    """Return the places of Last modified (submission) and Last modified (grade)."""
    return [i for i, title in enumerate(header) if title.endswith(_CLOSING_BRACKETS)]


def _columns(table: Table) -> _Columns:
    """Find the columns by their English titles, or else by their order."""
    identifier, grade = table.column("Identifier"), table.column("Grade")
    maximum = table.column("Maximum grade")
    modified = table.column("Last modified (grade)")
    if identifier is None or grade is None or maximum is None or modified is None:
        return _columns_by_order(table)
    name, group = table.column("Full name"), table.column("Group")
    return _Columns(identifier, name, group, grade, maximum, modified)


def _columns_by_order(table: Table) -> _Columns:
    """Find the columns of a worksheet in another language.

    They run: identifier, name, ..., grade, maximum grade, whether the grade can be
    changed, ..., and the two dates. So the maximum is the last column before the dates
    that has a number in the first row.
    """
    dates = _date_columns(table.header.cells)[-2:]
    has_a_scale = _is_english(table) and table.column("Scale") is not None
    if not has_a_scale:
        for column in reversed(range(3, dates[0])):
            cells = {row.cell(column) for row in table.rows}
            if len(cells) == 1 and re.fullmatch("[0-9][0-9., ]*", cells.pop()):
                # Before the grade stands the group, or else the status.
                group = column - 2
                return _Columns(
                    0, _name_column(table, group), group, column - 1, column, dates[-1]
                )
    cause = (
        "there is no column of maximum grades: use Moodle's grading worksheet, "
        "for an assignment that is graded in points"
    )
    raise table.error(table.header, cause)


def _is_named_after(label: Label, person: Person) -> bool:
    """Tell whether a label has a person's name, or is anonymous."""
    in_label, on_roster = set(words_of(label.name)), set(words_of(person.name))
    # An anonymous folder is called `Participant_31`, after the row's identifier.
    word = "".join(words_of(label.name))
    if "".join(words_of(person.other_id)) in (word, word + label.id):
        return True
    if not in_label or not on_roster:
        return False
    # One of the two may have more in it, such as a middle name or a username.
    return in_label <= on_roster or on_roster <= in_label


MOODLE = Moodle()
