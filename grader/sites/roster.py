"""A roster: a site's own export, with the students and the assignment's column."""

import re
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from grader.sites.known import SITES_BY_ROSTER
from grader.sites.site import Item, People, Person, Site
from grader.sites.table import Row, Table, find_table, parse_points, read_text
from textfile import FileError, quote

# What a student's cell may hold in place of a mark. Such a cell must stay as it is.
_REASONS_NOT_TO_MARK = {
    "ex": "excused",
    "excused": "excused",
    "exempt": "excused",
    "n/a": "not assigned this work (N/A)",
}
MOST_STUDENTS = 10_000
# How a row that someone has added below the students may begin.
_TOTALS = re.compile(
    r"(class )?(totals?|sum\w*|averages?|avg|mean|median|count):?", re.I
)


@dataclass(frozen=True)
class Roster:
    """The students of a class, as their site exported them."""

    site: Site
    table: Table
    people: People
    item: Item | None  # None if the export has no assignment

    def reason_not_to_mark(self, person: Person) -> str:
        """Say why the gradebook takes no mark for a student, or return ""."""
        return _REASONS_NOT_TO_MARK.get(self._cell_of(person).lower(), "")

    def scaled(self, mark: float, out_of: float) -> str:
        """Return a mark in the points of the assignment on the site, such as 47.5."""
        maximum = self.item.maximum if self.item else None
        return digits(mark * (maximum or out_of) / out_of)

    def mark_of(self, person: Person) -> str:
        """Return the mark that the gradebook has for a student, or ""."""
        cell = self._cell_of(person)
        is_a_number = re.fullmatch(r"-?[0-9]+([.,][0-9]*)?", cell)
        return cell if is_a_number or self.site.is_a_mark(cell) else ""

    def has_this_mark(self, person: Person, mark: str) -> bool:
        """Tell whether the gradebook has this very mark for a student."""
        return as_points(self.mark_of(person)) == mark

    def _cell_of(self, person: Person) -> str:
        """Return what the gradebook holds for a student's work."""
        return person.row.cell(self.item.column) if self.item else ""


def as_points(mark: str) -> str:
    """Write a mark in one way, so that `47,50` and `47.5` are alike. `B+` stays."""
    try:
        return digits(parse_points(mark))
    except ValueError:
        return mark


def digits(points: float) -> str:
    """Write points with a dot and at most two decimals, such as 47.5 or 50."""
    # A float holds 1.665 as 1.66499..., so it is first rounded to six decimals.
    rounded = Decimal(f"{points:.6f}").quantize(Decimal("0.01"), ROUND_HALF_UP)
    return str(rounded).rstrip("0").removesuffix(".")


def read_roster(name: str, item_title: str | None) -> Roster:
    """Read an export and choose its assignment, or raise FileError."""
    lines = read_text(name)
    for site in SITES_BY_ROSTER:
        if table := find_table(name, lines, site.is_roster):
            while table.rows and _is_a_row_of_totals(table.rows[-1]):
                table.rows.pop()
            people = site.read_people(table) if table.rows else []
            _check_people(table, people)
            item = _choose_item(table, site.read_items(table), item_title)
            return Roster(site, table, People(people), item)
    cause = (
        "this is not Canvas's gradebook, Moodle's grading worksheet, "
        "or Brightspace's or Blackboard's grades, as a CSV file with its header"
    )
    raise FileError(name, 1, cause)


def _is_a_row_of_totals(row: Row) -> bool:
    """Tell whether a row has only numbers, after at most a word such as `Total`."""
    first, *others = filter(None, row.cells)
    has_only_numbers = not any(re.search(r"[^\W\d]", cell) for cell in others)
    has_no_student = not any(row.cells[1:3]) and not any(map(str.isdigit, row.cell(0)))
    return has_only_numbers and (has_no_student or bool(_TOTALS.fullmatch(first)))


def _check_people(table: Table, people: list[Person]) -> None:
    """Refuse a roster with no student, with one twice, or with a row out of line."""
    if not people:
        raise table.error(table.header, "the roster has no student")
    if len(people) > MOST_STUDENTS:
        raise table.error(
            table.header, f"the roster has over {MOST_STUDENTS:,} students"
        )
    line_of: dict[str, int] = {}
    for person in people:
        if person.id in line_of:
            cause = f"the id {quote(person.id)} is also on line {line_of[person.id]}"
            raise table.error(person.row, cause)
        line_of[person.id] = person.row.line
        if any(person.row.cells[len(table.header.cells) :]):
            raise table.error(person.row, "this row has more cells than the header")


def _choose_item(table: Table, items: list[Item], title: str | None) -> Item | None:
    """Return the assignment with this title or header, or else the only one."""
    if len(items) == 1 and (title is None or not items[0].title):
        return items[0]
    if not items and title is None:
        return None
    if not items:
        raise table.error(table.header, "the roster has no assignment's column")

    def header_of(item: Item) -> str:
        return table.header.cell(item.column)

    wanted = (title or "").strip().casefold()
    found = [
        item
        for item in items
        if wanted in (item.title.casefold(), header_of(item).casefold())
    ]
    if len(found) == 1:
        return found[0]
    if found:
        problem = f"{len(found)} assignments are called {quote(title or '')}"
        choices = [header_of(item) for item in found]
    else:
        problem = "there are several assignments"
        if title is not None:
            problem = f"no assignment is called {quote(title)}"
        choices = [item.title for item in items]
    listed = ", ".join(f'"{choice}"' for choice in choices)
    raise table.error(table.header, f"{problem}. Give --item one of these: {listed}")
