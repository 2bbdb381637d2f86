"""Blackboard: the names in its downloads, its grades, and what it imports.

The file of marks follows Blackboard's help on working offline, for the Original view.
The other formats follow what other people's tools expect.
"""

import csv
import io
import os
import re
from datetime import datetime

from grader.sites.site import Item, Label, Match, People, Person, Site, if_harmless
from grader.sites.table import Table, as_id, column_of, parse_number
from textfile import BOM

# HW_5_aames_attempt_2024-04-09-23-59-01_battleship.py, where the word before the time
# is in the user's language. Each attempt also has a receipt, which ends in `.txt`.
_ENTRY = re.compile(
    r"(?P<title>.+?_.+?)_[^_0-9]+_(?P<time>[0-9]{4}(-[0-9]{2}){5})(_(?P<file>.+)|\.txt)"
)
# Battleship [Total Pts: 50 Score] |4711. A total has `up to` before its number.
_ASSIGNMENT = re.compile(
    r"(?P<title>.*) \[Total Pts: (?P<maximum>[0-9][0-9.,]*)[^]]*\] \|[0-9]+"
)
_STUDENT_COLUMNS = ["Last Name", "First Name", "Username"]


class Blackboard(Site):
    """Blackboard names each file after the assignment, the username and the time."""

    name = "Blackboard"
    where_grades_go = "Grade Center > Work Offline > Upload"
    gives_times = True

    def read_names(
        self, files: list[str], folders: list[str], people: People
    ) -> dict[str, Label]:
        """Label each file.

        Both the assignment's title and a username may hold `_`. So the title is taken
        to be the part that all the names start with.
        """
        matches = [match for file in files if (match := _ENTRY.fullmatch(file))]
        titles = [match["title"] for match in matches]
        shared = os.path.commonprefix(titles)  # noqa: RUF071 (these are not paths)
        assignment = shared[: shared.rfind("_") + 1]
        labels = {}
        for match in matches:
            username = match["title"].removeprefix(assignment)
            labels[match.string] = Label(
                match["title"],
                name=username,
                id=username,
                file_names=(match["file"] or "receipt.txt",),
                attempt=match["time"],
                time=_parse_time(match["time"]),
            )
        return labels

    def is_roster(self, header: list[str]) -> bool:
        """Look for the student's columns, in their order, at the start."""
        return [column_of(header, title) for title in _STUDENT_COLUMNS] == [0, 1, 2]

    def read_people(self, table: Table) -> list[Person]:
        """Return the students. Their id is the username."""
        people = []
        for row in table.rows:
            last, first, username = row.cell(0), row.cell(1), as_id(row.cell(2))
            if not username:
                raise table.error(row, "a student's row needs a username")
            other_id = as_id(row.cell(table.column("Student ID")))
            people.append(Person(username, f"{last}, {first}", row, other_id))
        return people

    def read_items(self, table: Table) -> list[Item]:
        """Return the columns that take points."""
        items = []
        for column, header in enumerate(table.header.cells):
            if match := _ASSIGNMENT.fullmatch(header):
                try:
                    maximum = parse_number(match["maximum"])
                except ValueError as cause:
                    raise table.error(table.header, cause) from cause
                items.append(Item(match["title"], column, maximum))
        return items

    def is_a_mark(self, cell: str) -> bool:
        """Take no text for a mark, since work that awaits grading has some."""
        return False

    def match(self, label: Label, people: People) -> Match:
        """Match by username. What was taken for the title may have a part of it."""
        parts = label.title.split("_")
        endings = ["_".join(parts[start:]) for start in range(1, len(parts))]
        usernames = [each for each in endings if each.endswith(label.id)]
        found = [person for each in usernames for person in people.with_id(each)]
        return Match(found)

    def grades_header(self, table: Table, item: Item) -> list[str]:
        """Return the student's columns, and the assignment's with its id."""
        return [*_STUDENT_COLUMNS, table.header.cell(item.column)]

    def grades_row(self, table: Table, person: Person, mark: str) -> list[str]:
        """Return a row. Blackboard goes by the username, and not by the names."""
        return [*map(if_harmless, person.row.cells[:2]), person.id, mark]

    def grades_text(self, rows: list[list[str]]) -> str:
        """Quote every field, and start with a byte order mark, as the export does."""
        text = io.StringIO()
        csv.writer(text, quoting=csv.QUOTE_ALL).writerows(rows)
        return BOM + text.getvalue()

    def is_grades_header(self, header: list[str]) -> bool:
        """Look for the student's columns and one more."""
        return header[:-1] == _STUDENT_COLUMNS


def _parse_time(text: str) -> datetime:
    """Read `2024-04-09-23-59-01`, or return datetime.min."""
    try:
        return datetime.strptime(text, "%Y-%m-%d-%H-%M-%S")
    except ValueError:
        return datetime.min


BLACKBOARD = Blackboard()
