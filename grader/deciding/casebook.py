"""The casebook: whose each submission is, and what has been decided about it."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from grader.deciding.decisions import Decision
from grader.deciding.directory import Directory
from grader.deciding.holds import ON_THE_MARK, Hold
from grader.finding import Choice, Student, checksum_of, choice_called, match_roster
from grader.sites import People, Person, Roster, as_id, as_points, is_readable
from textfile import quote

_NOBODY = ("none", "nobody", "-")


@dataclass
class Decided:
    """All that the instructor has decided about one enrolment."""

    values: dict[str, Any] = field(default_factory=dict)  # by column, but `change`
    changes: list[tuple[float | None, str]] = field(
        default_factory=list
    )  # and comments
    choice: Choice | None = None  # the file that `program` names
    columns: set[str] = field(default_factory=set)  # that are filled in
    # The columns of rows with a checksum: those that fit this work, and earlier work.
    on_this_work: set[str] = field(default_factory=set)
    on_earlier_work: set[str] = field(default_factory=set)
    # What the gradebook held at each decision on the mark. None stands for anything.
    marks_seen: list[str | None] = field(default_factory=list)

    def take(self, row: Decision, student: Student) -> None:
        """Add a row that applies to this work, or raise FileError."""
        self.columns.update(row.values)
        if row.submission:
            self.on_this_work.update(row.values)
        if not row.values.keys().isdisjoint(ON_THE_MARK):
            self.marks_seen.append(row.gradebook)
        if "change" in row.values or row.comment:
            self.changes.append((row.values.get("change"), row.comment))
        for column, value in row.values.items():
            if column != "change" and self.values.setdefault(column, value) != value:
                raise row.error(f"an earlier row gives this student another {column}")
        if "program" in row.values:
            try:
                self.choice = choice_called(student, row.values["program"])
            except ValueError as cause:
                raise row.error(cause) from cause


class Casebook:
    """Joins the students, the roster and the decisions, or raises FileError."""

    def __init__(
        self, students: list[Student], roster: Roster | None, rows: list[Decision]
    ) -> None:
        self._checksums: dict[int, str] = {}  # by the id() of each student
        self._roster = roster
        self._match(students, roster, {})
        if chosen := self._chosen_people(students, roster, rows):
            self._match(students, roster, chosen)
        self.decided = [Decided() for _ in self.enrolments]
        self.notes: list[str] = []
        # Each row's file, student, checksum, and mark in the gradebook.
        self._has_a_row: set[tuple[str, ...]] = set()
        for row in rows:
            self._file(row)

    def checksum(self, student: Student) -> str:
        """Return the checksum of a student's files, which are read only once for it."""
        if id(student) not in self._checksums:
            self._checksums[id(student)] = checksum_of(student)
        return self._checksums[id(student)]

    def rows_to_add(
        self, file: str, index: int, holds: list[Hold]
    ) -> list[dict[str, str]]:
        """Return the rows that a held student needs in a file, unless it has them.

        A group shares one row. A member has another only for a personal hold.
        """
        enrolment = self.enrolments[index]
        by_name: dict[str, list[Hold]] = defaultdict(list)
        for hold in holds:
            by_name[self._directory.name_for(index, hold.is_personal)].append(hold)
        rows = []
        for text, own_holds in by_name.items():
            is_shared = enrolment.is_in_a_group and not own_holds[0].is_personal
            person = None if is_shared else enrolment.person
            seen = self._roster.mark_of(person) if self._roster and person else ""
            key = file, text, self.checksum(enrolment.student), as_points(seen)
            if key not in self._has_a_row:
                self._has_a_row.add(key)
                name = person.name if person and is_readable(person.name) else ""
                rows.append(
                    {
                        "student": text,
                        "name": name or enrolment.student.name,
                        "held_because": " ".join(map(str, own_holds)),
                        "gradebook": seen,
                        "submission": key[2],
                    }
                )
        return rows

    def _match(
        self,
        students: list[Student],
        roster: Roster | None,
        chosen: dict[int, list[Person]],
    ) -> None:
        """Match the students with the roster, and note how each can be named."""
        self.enrolments, self.absentees = match_roster(students, roster, chosen)
        self._directory = Directory([*self.enrolments, *self.absentees])

    def _chosen_people(
        self, students: list[Student], roster: Roster | None, rows: list[Decision]
    ) -> dict[int, list[Person]]:
        """Return the people that the column `roster` gives, by each student's index."""
        indexes = {id(student): index for index, student in enumerate(students)}
        chosen = {}
        for row in rows:
            if "roster" not in row.values or roster is None:
                continue
            for index in self._meant_by(row):
                if index >= len(self.enrolments):
                    raise row.error(
                        "`student` must name the submission, as the sheet does"
                    )
                student = self.enrolments[index].student
                if self._fits(row, student):
                    chosen[indexes[id(student)]] = _people_in(row, roster.people)
        return chosen

    def _meant_by(self, row: Decision) -> list[int]:
        """Return the entries that a row is about, or raise FileError."""
        found = self._directory.find(row.student)
        if found and self._directory.is_one_submission(found):
            return found
        if row.submission:  # We wrote this row, so its checksum can tell whom it means.
            among = found or (
                () if is_readable(row.student) else range(len(self.enrolments))
            )
            with_work = [index for index in among if index < len(self.enrolments)]
            fitting = [
                i for i in with_work if self._fits(row, self.enrolments[i].student)
            ]
            if (
                not found
                or not row.values
                or self._directory.is_one_submission(fitting)
            ):
                return fitting if self._directory.is_one_submission(fitting) else []
        if not found:
            raise row.error(f"no student has the id or the name {quote(row.student)}")
        raise row.error(
            f"{quote(row.student)} fits {len(found)} students: give an id, "
            "or the path in the sheet's first column"
        )

    def _fits(self, row: Decision, student: Student) -> bool:
        """Tell whether a row applies to a student's work as it is now."""
        return not row.submission or row.submission == self.checksum(student)

    def _file(self, row: Decision) -> None:
        """Give a row to the entries that it is about."""
        found = self._meant_by(row)
        if row.values and all(index >= len(self.enrolments) for index in found):
            self.notes.append(
                f"{row.file}:{row.line} is not used: no submission is known to be "
                f"that of {row.student}."
            )
        for index in (index for index in found if index < len(self.enrolments)):
            student = self.enrolments[index].student
            if self._fits(row, student):
                self.decided[index].take(row, student)
                is_personal = len(found) == 1 and self.enrolments[index].is_in_a_group
                text = self._directory.name_for(index, is_personal)
                seen = as_points(row.gradebook or "")
                self._has_a_row.add((row.file, text, row.submission, seen))
            else:
                self.decided[index].on_earlier_work.update(row.values)


def _people_in(row: Decision, people: People) -> list[Person]:
    """Return the people that a row's `roster` names, or raise FileError."""
    cell = row.values["roster"]
    if cell.lower() in _NOBODY:
        return []
    cell = as_id(cell)
    # Ids are parted by commas, semicolons or spaces, but `Participant 31` is one id.
    texts: list[str] = []
    for part in re.split("[,;]", cell):
        texts += [part.strip()] if people.with_id(part.strip()) else part.split()
    found = {}
    for text in texts:
        fitting = people.with_id(as_id(text.removeprefix("#")))
        if len(fitting) != 1:
            raise row.error(
                f"roster: the id {quote(text)} fits {len(fitting)} people on the roster"
            )
        found[fitting[0].id] = fitting[0]
    return list(found.values())
