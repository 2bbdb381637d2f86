"""What the course sites have in common. Each site's module fills these classes in."""

import csv
import io
import re
import unicodedata
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from grader.sites.table import Row, Table, as_text, is_readable


@dataclass(frozen=True)
class Label:
    """What a site's name for one entry of a download tells us."""

    title: str  # the part of the entry's name that the site put before the file's
    name: str
    id: str
    # The student's own name for the file, and any other name that it may have had.
    # There is none for a folder that holds the student's files.
    file_names: tuple[str, ...] = ()
    folder: str = ""  # the whole name of such a folder
    late: str = ""  # "yes" or "no", or "" if the site does not say
    attempt: str = ""  # the time of the attempt, as the site wrote it
    time: datetime = datetime.min  # the same, if it could be read
    number: int = 0  # the site's id for the file. A later file has a higher one.
    doubt: str = ""  # why the name may have been read wrongly


@dataclass(frozen=True)
class Person:
    """A student on the roster."""

    id: str
    name: str
    row: Row
    other_id: str = ""  # such as Moodle's `Participant 31`, or a username
    group: str = ""
    doubt: str = ""  # what the site says against marking this work
    is_locked: bool = False  # whether the site would skip a mark
    days_late: int | None = 0  # None if the work is late by an unknown time


@dataclass(frozen=True)
class Item:
    """An assignment's column in the roster."""

    title: str
    column: int
    maximum: float | None  # None if the roster does not give it


@dataclass(frozen=True)
class Match:
    """The people whom a submission belongs to, or else could belong to."""

    people: list[Person]
    doubt: str = ""  # why we cannot be sure. With no people, it may be left out.
    is_group: bool = False  # If not, more than one person is a doubt in itself.
    remark: str = ""  # what else the instructor should know


class People:
    """The people on a roster, which can be looked up in no time."""

    def __init__(self, everyone: Iterable[Person] = ()) -> None:
        self.everyone = list(everyone)
        self._by_id: dict[str, list[Person]] = defaultdict(list)
        self._by_number: dict[str, list[Person]] = defaultdict(list)
        self._by_words: dict[tuple[str, ...], list[Person]] = defaultdict(list)
        self._by_group: dict[tuple[str, ...], list[Person]] = defaultdict(list)
        for person in self.everyone:
            for id in {person.id.casefold(), person.other_id.casefold()} - {""}:
                self._by_id[id].append(person)
                if id.isdigit():  # A spreadsheet turns 0071 into 71.
                    self._by_number[id.lstrip("0") or "0"].append(person)
            self._by_words[tuple(sorted(words_of(person.name)))].append(person)
            self._by_group[tuple(words_of(person.group))].append(person)
        self._by_words.pop((), None)
        self._by_group.pop((), None)
        self.has_unreadable_names = not all(is_readable(p.name) for p in self.everyone)

    def with_id(self, id: str) -> list[Person]:
        """Return the people who have this id or username."""
        found = self._by_id.get(id.casefold())
        return found or self._by_number.get(id.lstrip("0"), [])

    def in_group(self, name: str) -> list[Person]:
        """Return the members of a group."""
        return self._by_group.get(tuple(words_of(name)), [])

    def called(self, name: str) -> Match:
        """Find a name. If it fits only in another order, that is a doubt.

        A comma tells the order, so `Ames, Ada` fits `Ada Ames` as well as `ames_ada`.
        """
        alike = self._by_words.get(tuple(sorted(words_of(name))), [])
        in_order = [each for each in alike if _orders(each.name) & _orders(name)]
        if in_order or not alike:
            return Match(in_order)
        names = " or ".join(person.name for person in alike)
        return Match(alike, f"the roster has this name only in another order: {names}")


class Site(ABC):
    """A course site whose downloads and roster we read, and to which we send marks."""

    name: str
    where_grades_go: str
    where_feedback_goes = ""  # if the site takes reports at all
    gives_times = False  # whether a download tells when each attempt was made

    @abstractmethod
    def read_names(
        self, files: list[str], folders: list[str], people: People
    ) -> dict[str, Label]:
        """Return a label for each entry that this site has named.

        The people may help to read a name. Without a roster, there are none.
        """

    def reason_to_leave_out(self, entry: str) -> str:
        """Say why an entry is no student's, or return ""."""
        return ""

    def reason_for_no_upload(self, label: Label) -> str:
        """Say why the site can import no mark for this work, or return ""."""
        return ""

    @abstractmethod
    def is_roster(self, header: list[str]) -> bool:
        """Tell whether a row is the header of this site's export."""

    @abstractmethod
    def read_people(self, table: Table) -> list[Person]:
        """Return the students in an export, or raise FileError."""

    @abstractmethod
    def read_items(self, table: Table) -> list[Item]:
        """Return the assignments in an export, or raise FileError."""

    def remarks_on(self, table: Table) -> list[str]:
        """Return what the instructor should know of an export."""
        return []

    def is_a_mark(self, cell: str) -> bool:
        """Tell whether a cell that is no number holds a mark, such as `B+`."""
        return cell not in ("", "-")

    @abstractmethod
    def match(self, label: Label, people: People) -> Match:
        """Find the student of a submission among the people on the roster."""

    @abstractmethod
    def grades_header(self, table: Table, item: Item) -> list[str]:
        """Return the header of the file of marks that this site imports."""

    @abstractmethod
    def grades_row(self, table: Table, person: Person, mark: str) -> list[str]:
        """Return a student's row in the file of marks."""

    def grades_text(self, rows: list[list[str]]) -> str:
        """Return the file of marks."""
        text = io.StringIO()
        csv.writer(text).writerows(rows)
        return text.getvalue()

    @abstractmethod
    def is_grades_header(self, header: list[str]) -> bool:
        """Tell whether grades_header could have returned this, for any assignment."""

    def advice(self, table: Table, changed: list[tuple[Person, str]]) -> list[str]:
        """Say what to look out for in an upload that changes these people's marks."""
        return []

    def feedback_file(
        self, labels: list[Label], person: Person, report: str
    ) -> tuple[str, bytes] | None:
        """Return a report's path and content in the zip of feedback.

        The labels are those of the student's files, oldest first. Return None if the
        site cannot take a report for such work, or might give it to someone else.
        """
        return None


def words_of(name: str) -> list[str]:
    """Return a name's words in a form to compare, without the signs that sites drop.

    >>> words_of("O'Neil, Ann/Marie")
    ['oneil', 'annmarie']
    """
    plain = unicodedata.normalize("NFC", name).casefold()
    plain = re.sub(r"""['\u2019&<>"`|:\\/]""", "", plain)
    return [word for word in re.split(r"[\s,._-]+", plain) if word]


def _orders(name: str) -> set[tuple[str, ...]]:
    """Return a name's words as they stand and, if it has a comma, first name first."""
    last, _, first = name.partition(",")
    return {tuple(words_of(name)), tuple(words_of(f"{first} {last}"))}


def own_file_names(file: str) -> tuple[str, ...]:
    """Return a label's file_names, given what follows the site's part of a name."""
    if file.startswith("."):  # the site has kept only the extension
        return (f"battleship{file}",)
    return (file,) if file else ()


def if_harmless(text: str) -> str:
    """Return a cell that is only for the reader, or "" if it could be misread."""
    is_plain = as_text(text) == text and not re.search(r"[;\t]", text)
    return text if is_plain else ""
