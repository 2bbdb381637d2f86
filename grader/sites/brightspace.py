"""Brightspace (D2L): the names in its downloads, its grades, and what it imports.

The file of marks follows D2L's help article "Importing grades". Brightspace's source is
not public, so the other formats follow what other people's tools expect.
"""

import re
from datetime import datetime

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
from grader.sites.table import Table, as_id, column_of, is_readable

# A date in any language, which has a year, and then a time of day.
_TIME = r"(?P<time>[^-_]*\d{4}[^-_]*? [\d:_]{2,4}\d(\s?[AaPp]\.? ?[Mm]\.?(?![a-z]))?)"
# Each stands as a folder, or before a file's name. The name may hold an id too.
_ENTRIES = (
    # 55-7 - Ada Ames - Apr 9, 2024 1159 PM
    re.compile(
        rf"(?P<title>(?P<id>\d+)-\d+ - (?P<name>.+?) ?- {_TIME})( ?- ?)?(?P<file>.*)"
    ),
    # A01234567_Ada Ames_Apr 9, 2024 1159 PM
    re.compile(rf"(?P<title>(?P<id>[^\W_]+)_(?P<name>[^_]+)_{_TIME})(_(?P<file>.*))?"),
)
_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
# Battleship Points Grade <Numeric MaxPoints:50 Weight:10>
_ASSIGNMENT = re.compile(r"(?P<title>.+) Points Grade( <Numeric.*>)?", re.IGNORECASE)
_MAXIMUM = re.compile(r"Max ?Points: ?([0-9]+(?:[.,][0-9]+)?)", re.IGNORECASE)
_ID_TITLES = "OrgDefinedId", "Username"
_END_TITLE = "End-of-Line Indicator"


class Brightspace(Site):
    """Brightspace keeps every attempt. Its downloads may have no id of the roster's."""

    name = "Brightspace"
    where_grades_go = "Grades > Enter Grades > Import (students see the marks at once)"
    where_feedback_goes = "Assignments > the assignment > Add Feedback Files"
    gives_times = True

    def read_names(
        self, files: list[str], folders: list[str], people: People
    ) -> dict[str, Label]:
        """Label each attempt's folder, or each file of a download without folders."""
        labels = {}
        for entry in files + folders:
            if match := _ENTRIES[0].fullmatch(entry) or _ENTRIES[1].fullmatch(entry):
                labels[entry] = Label(
                    match["title"],
                    match["name"],
                    match["id"],
                    own_file_names(match["file"] or ""),
                    folder="" if match["file"] else entry,
                    attempt=match["time"],
                    time=_parse_time(match["time"]),
                )
        return labels

    def reason_to_leave_out(self, entry: str) -> str:
        """Leave out the page that lists the download."""
        return "it is Brightspace's list of the files" if entry == "index.html" else ""

    def is_roster(self, header: list[str]) -> bool:
        """Look for an id, beside an assignment or the mark for the end of a line."""
        has_end = column_of(header, _END_TITLE) is not None
        has_item = any(_ASSIGNMENT.fullmatch(title) for title in header)
        return bool(_id_columns(header)) and (has_end or has_item)

    def read_people(self, table: Table) -> list[Person]:
        """Return the students, with their ids less the `#` that the export adds."""
        first, last = table.column("First Name"), table.column("Last Name")
        columns = _id_columns(table.header.cells)
        people = []
        for row in table.rows:
            ids = [as_id(row.cell(column).removeprefix("#")) for column in columns]
            ids = [id for id in ids if id]
            name = f"{row.cell(first)} {row.cell(last)}".strip()
            if not ids:
                raise table.error(row, "a student's row needs an id")
            people.append(Person(ids[0], name, row, other_id=ids[-1]))
        return people

    def read_items(self, table: Table) -> list[Item]:
        """Return the columns that take points."""
        items = []
        for column, header in enumerate(table.header.cells):
            if match := _ASSIGNMENT.fullmatch(header):
                points = _MAXIMUM.search(header)
                maximum = float(points[1].replace(",", ".")) if points else None
                items.append(Item(match["title"], column, maximum))
        return items

    def match(self, label: Label, people: People) -> Match:
        """Match by an id or a username, if the download has one, and else by name."""
        words = label.name.split()
        if label.title.startswith(f"{label.id}_"):
            words.append(label.id)
        by_id = [
            person
            for word in words
            for person in people.with_id(word)
            if _is_used_as_an_id(word, words, person)
        ]
        by_name = people.called(label.name)
        if by_id and (
            by_name.doubt or not by_name.people or by_id[0] in by_name.people
        ):
            return Match(list({person.id: person for person in by_id}.values()))
        if not people.everyone[0].name:
            advice = "export the grades again, with Last Name and First Name ticked"
            return Match([], f"the roster has no names: {advice}")
        return Match(by_id + by_name.people, by_name.doubt)

    def grades_header(self, table: Table, item: Item) -> list[str]:
        """Return the ids and the assignment. Brightspace asks for no names."""
        columns = [*_id_columns(table.header.cells), item.column]
        return [*(table.header.cell(column) for column in columns), _END_TITLE]

    def grades_row(self, table: Table, person: Person, mark: str) -> list[str]:
        """Return a row, with the ids as they were exported."""
        ids = [
            as_id(person.row.cell(column)) for column in _id_columns(table.header.cells)
        ]
        return [*ids, mark, "#"]

    def is_grades_header(self, header: list[str]) -> bool:
        """Look for the ids, one more column, and the mark for the end of a line."""
        return (
            header[-1:] == [_END_TITLE] and len(_id_columns(header)) == len(header) - 2
        )

    def feedback_file(
        self, labels: list[Label], person: Person, report: str
    ) -> tuple[str, bytes]:
        """Name the report as the download names the newest attempt."""
        label = labels[-1]
        if label.folder:
            return f"{label.folder}/report.txt", report.encode()
        joint = "_" if label.title.startswith(f"{label.id}_") else " - "
        return f"{label.title}{joint}report.txt", report.encode()


def _is_used_as_an_id(word: str, words: list[str], person: Person) -> bool:
    """Tell whether a word that equals a person's id is not just someone's first name.

    The other words must be in that person's name. If the roster does not give it, the
    word must have a digit, or else come before a whole name.
    """
    others = set(words_of(" ".join(each for each in words if each != word)))
    if any(map(str.isdigit, word)):
        return True
    if person.name and is_readable(person.name):
        return others <= set(words_of(person.name))
    return word.islower() and len(words) > 2


def _id_columns(header: list[str]) -> list[int]:
    """Return the places of OrgDefinedId and Username, of which one may be missing."""
    columns = [column_of(header, title) for title in _ID_TITLES]
    return [column for column in columns if column is not None]


def _parse_time(text: str) -> datetime:
    """Read `Apr 9, 2024 1159 PM`, or return datetime.min.

    strptime cannot do this, since it would take `120 AM` for 12 o'clock.
    """
    word, *rest = re.findall(r"[^\W\d_]+", text.lower()) or [""]
    months = [n for n, name in enumerate(_MONTHS, 1) if word and name.startswith(word)]
    half = "".join(rest)  # of the day
    numbers = re.findall(r"\d+", re.sub("[:_]", "", text))
    try:
        day, year, clock = (int(number) for number in numbers)
        hour, minute = divmod(clock, 100)
        if half == "am":
            hour = hour % 12
        elif half == "pm":
            hour = hour % 12 + 12
        return datetime(year, months[0], day, hour, minute)
    except (ValueError, IndexError, OverflowError):
        return datetime.min


BRIGHTSPACE = Brightspace()
