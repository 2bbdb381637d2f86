"""Canvas: the names in its downloads, its gradebook, and what it imports.

The formats follow content_zipper.rb, quiz_submission_zipper.rb, gradebook_exporter.rb
and gradebook_importer.rb in the source of instructure/canvas-lms.
"""

import io
import re
import statistics
import unicodedata
import zipfile
from dataclasses import replace

from grader.sites.site import (
    Item,
    Label,
    Match,
    People,
    Person,
    Site,
    if_harmless,
    own_file_names,
    words_of,
)
from grader.sites.table import (
    Row,
    Table,
    as_id,
    column_of,
    is_readable,
    parse_number,
    parse_points,
)
from textfile import quote

# ames_ada101_question_77_9001_battleship.py
_QUIZ_FILE = re.compile(
    r"(?P<name>[\w-]*?)(?P<id>[0-9]+)_question_[0-9]+_(?P<number>[0-9]{1,20})_"
    r"(?P<file>.+)"
)
# What follows the student's name in amesada_LATE_101_9001_battleship.py
_STUDENT = r"(?P<late>LATE_|late_)?(?P<id>[0-9]+|anon_[^\W_]+)_"
_UPLOADED_FILE = re.compile(_STUDENT + r"(?P<number>[0-9]{1,20})_(?P<file>.+)")
_TEXT_OR_LINK = re.compile(_STUDENT + r"(?P<file>text\.html|link\.html)")

_TEST_STUDENTS_FILE = re.compile(r"(student_?test|test_?student)(_LATE)?_?[0-9]+_.*")
_ASSIGNMENT = re.compile(r"(?P<title>.*) \([0-9]+\)")  # Battleship (4711)
# Canvas takes a column with such words for one of its totals, and silently drops it.
_DROPPED_TITLE = re.compile("(Current|Final|Override) (Score|Points|Grade)")
_POINTS_ROW = "Points Possible"
_STUDENT_COLUMNS = ["Student", "ID", "Section"]


class Canvas(Site):
    """Canvas names each file, and never a folder."""

    name = "Canvas"
    where_grades_go = "Grades > Import"
    where_feedback_goes = "the assignment's page > Re-Upload Submissions"

    def read_names(
        self, files: list[str], folders: list[str], people: People
    ) -> dict[str, Label]:
        """Label each file, choosing among the ways to read its name.

        `red_1_101_9001_a.py` could be file 9001 of the group `red_1`, or file 101 of
        the student `red`, who called it `9001_a.py`. The roster tells which, if it can.
        Otherwise we go by the numbers, which lie close together in one assignment.
        """
        readings = {file: found for file in files if (found := _readings(file))}
        certain = [each[0].number for each in readings.values() if len(each) == 1]
        highest = [max(label.number for label in each) for each in readings.values()]
        # Typed text has the number 0, which tells us nothing.
        numbers = [number for number in certain if number]
        numbers = numbers or [number for number in highest if number] or [0]
        usual = statistics.median_low(numbers)
        return {file: _choose(each, people, usual) for file, each in readings.items()}

    def reason_for_no_upload(self, label: Label) -> str:
        """Know an anonymous file by the code in place of its student's id."""
        if label.id.startswith("anon_"):
            return "Canvas takes no import for an anonymous assignment"
        return ""

    def reason_to_leave_out(self, entry: str) -> str:
        """Leave out what the instructor handed in under Student View."""
        if _TEST_STUDENTS_FILE.fullmatch(entry):
            return "it is from Canvas's test student"
        return ""

    def is_roster(self, header: list[str]) -> bool:
        """Look for the columns ID and Section, and one for the name."""
        titles = [title for title in ("Student", "LastName") if _has(header, title)]
        return bool(titles) and _has(header, "ID") and _has(header, "Section")

    def read_people(self, table: Table) -> list[Person]:
        """Return the students, without the test student."""
        people = []
        for row in table.rows:
            name, id = _name_in(table, row), as_id(row.cell(table.column("ID")))
            if _is_points_row(table, row) or not (name or id):
                continue  # the row that says how marks are posted has neither
            if not re.fullmatch("[0-9]+", id):
                raise table.error(row, f"expected a student's ID, got {quote(id)}")
            if words_of(name) != ["student", "test"]:
                people.append(Person(id, name, row))
        return people

    def read_items(self, table: Table) -> list[Item]:
        """Return the columns whose header has an id, with their points possible."""
        points_rows = [row for row in table.rows if _is_points_row(table, row)]
        items = []
        for column, header in enumerate(table.header.cells):
            match = _ASSIGNMENT.fullmatch(header)
            points = points_rows[0].cell(column) if points_rows else ""
            if not match or points.startswith("("):  # a total has "(read only)"
                continue
            try:
                # Canvas groups thousands, so a maximum like 1,000 stays in doubt.
                parse = parse_number if points[1:2] in ".," else parse_points
                maximum = parse(points) if points else None
            except ValueError as cause:
                raise table.error(points_rows[0], cause) from cause
            items.append(Item(match["title"], column, maximum))
        return items

    def match(self, label: Label, people: People) -> Match:
        """Match by id. A file that has another name than its student is a group's."""
        found = people.with_id(label.id)
        # Excel saves a letter that it cannot encode as a question mark.
        is_known = found and is_readable(found[0].name) and "?" not in found[0].name
        if is_known and not _is_named_after(label, found[0]):
            remark = (
                f"this seems to be a group. The row is for {found[0].name}, and Canvas "
                "gives the mark to every member, unless it grades them individually"
            )
            return Match(found, label.doubt, remark=remark)
        return Match(found, label.doubt)

    def grades_header(self, table: Table, item: Item) -> list[str]:
        """Return the fewest columns that Canvas accepts.

        Canvas finds the assignment by the id in brackets, so any title will do.
        """
        header = table.header.cell(item.column)
        if _DROPPED_TITLE.search(header) or not if_harmless(header):
            header = f"Assignment {header[header.rindex('(') :]}"
        return [*_STUDENT_COLUMNS, header]

    def grades_row(self, table: Table, person: Person, mark: str) -> list[str]:
        """Return a row. Canvas goes by the id, so the name is only for the reader."""
        name = "" if _POINTS_ROW in person.name else if_harmless(person.name)
        section = if_harmless(person.row.cell(table.column("Section")))
        return [name, person.id, section, mark]

    def is_grades_header(self, header: list[str]) -> bool:
        """Look for the student's columns and one more."""
        return header[:-1] == _STUDENT_COLUMNS

    def feedback_file(
        self, labels: list[Label], person: Person, report: str
    ) -> tuple[str, bytes] | None:
        """Name the report after one of the student's files.

        Canvas shows the report under that file's name. So we choose a text file if
        there is one, and otherwise a zip, in which case we zip the report too.
        """
        uploads = [each for each in labels if each.number and not _is_from_quiz(each)]
        if not uploads or uploads[-1].id != person.id:
            return None
        texts = [each for each in uploads if _ends_in(each, ".py", ".txt", ".md")]
        zips = [each for each in uploads if _ends_in(each, ".zip")]
        label = (texts or zips or uploads)[-1]
        # Canvas takes the first two numbers for the ids, so the name must not be one.
        name = re.sub(r"[\W_]", "", label.name)
        if not name or name.isdigit():
            name = f"group{name}"
        stem = f"{name}_{label.id}_{label.number}_report"
        if zips and not texts:
            return f"{stem}.zip", _zipped(report)
        return f"{stem}.txt", report.encode()


def _choose(readings: list[Label], people: People, usual_number: int) -> Label:
    """Return the right reading of a name, or else the likeliest, with a doubt."""
    likeliest = min(readings, key=lambda label: abs(label.number - usual_number))
    if len(readings) == 1 or not people.everyone:
        return likeliest
    enrolled = [label for label in readings if people.with_id(label.id)]
    named = [e for e in enrolled if _is_named_after(e, people.with_id(e.id)[0])]
    # The 1 of `red_1` is too short to be the id of someone who has left the course.
    possible = [label for label in readings if label in enrolled or len(label.id) > 2]
    for fitting in named, possible:
        if len(fitting) == 1:
            return fitting[0]
    ids = " or ".join(label.id for label in readings)
    return replace(likeliest, doubt=f"the file's name could be that of student {ids}")


def _readings(entry: str) -> list[Label]:
    """Return each way in which a file's name can be read."""
    quiz = _QUIZ_FILE.fullmatch(entry)
    if quiz and not _has_inner_number(quiz["name"]):
        title = entry[: quiz.end("id")] + "_question"
        names = _file_names(quiz["file"])
        return [
            Label(title, quiz["name"], quiz["id"], names, number=int(quiz["number"]))
        ]
    parts = entry.split("_")
    labels = []
    for count in range(len(parts)):
        name, rest = "_".join(parts[:count]), "_".join(parts[count:])
        if _has_inner_number(name):
            break
        if count > 0 and parts[count - 1] in ("LATE", "late"):
            continue  # that is no part of the name
        if match := _TEXT_OR_LINK.fullmatch(rest):
            return [_label(entry, name, match, 0)]
        if match := _UPLOADED_FILE.fullmatch(rest):
            labels.append(_label(entry, name, match, int(match["number"])))
    return labels


def _has_inner_number(name: str) -> bool:
    """Tell whether a name has a part such as `_1_`, which Canvas would have removed."""
    return re.search("_[0-9]+_", name) is not None


def _label(entry: str, name: str, match: re.Match[str], number: int) -> Label:
    """Make a label from the student's name and the match of what follows it."""
    after_id = match.string[match.end("id") :]
    title = entry.removesuffix(after_id)
    late = "yes" if match["late"] else "no"
    names = _file_names(match["file"])
    return Label(title, name, match["id"], names, late=late, number=number)


def _file_names(file: str) -> tuple[str, ...]:
    """Drop the `-2` that Canvas adds to the name of a file that is sent again.

    A data file may really be called `guess-2.txt`, so it keeps both names.
    """
    original = re.sub(r"(-\d+|-[0-9a-f-]{36})+(?=\.\w+$)", "", file)
    if file.lower().endswith((".py", ".zip")):
        return own_file_names(original)
    return own_file_names(original) + own_file_names(file)


def _is_from_quiz(label: Label) -> bool:
    """Tell whether a file answers a quiz's question. A quiz takes no feedback files."""
    return label.title.endswith("_question")


def _ends_in(label: Label, *endings: str) -> bool:
    """Tell whether the student's name for a file has one of these endings."""
    return label.file_names[0].lower().endswith(endings)


def _is_named_after(label: Label, person: Person) -> bool:
    """Tell whether Canvas would shorten a person's name to the name in a label."""
    short, full = _letters(label.name), _letters(person.name)
    only_ascii = full.encode("ascii", errors="ignore").decode()  # as in a quiz
    return sorted(short) in (sorted(full), sorted(only_ascii))


def _letters(name: str) -> str:
    """Return a name's letters and digits, in lower case."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFC", name).lower())


def _has(header: list[str], title: str) -> bool:
    """Tell whether a header has a column."""
    return column_of(header, title) is not None


def _name_in(table: Table, row: Row) -> str:
    """Return the name in a row, which has it in one column or in two."""
    titles = "Student", "LastName", "FirstName"
    parts = [row.cell(table.column(title)) for title in titles]
    return ", ".join(part for part in parts if part)


def _is_points_row(table: Table, row: Row) -> bool:
    """Tell whether a row gives each assignment's maximum."""
    has_id = bool(row.cell(table.column("ID")))
    return not has_id and _name_in(table, row).lower() == _POINTS_ROW.lower()


def _zipped(report: str) -> bytes:
    """Return a zip that holds a report."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("report.txt", report)
    return content.getvalue()


CANVAS = Canvas()
