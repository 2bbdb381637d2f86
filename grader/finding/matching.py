"""Match the students of a download with the people on a roster."""

from collections import Counter
from dataclasses import dataclass, replace

from grader.finding.student_list import Student
from grader.sites import BRIGHTSPACE, SAVE_AS_UTF8, Match, Person, Roster
from textfile import FileError


@dataclass(frozen=True)
class Enrolment:
    """A student's work, and whose it is. A group's work has one for each member."""

    student: Student
    person: Person | None = None  # None without a roster, or if we cannot tell
    doubt: str = ""  # why we cannot tell whose work it is
    reason_for_no_upload: str = ""  # if there is no doubt, and yet no person
    remark: str = ""  # what else the instructor should know
    is_in_a_group: bool = False

    @property
    def owner(self) -> Student:
        """Return the student under the name and id that the outputs show."""
        if self.person and self.is_in_a_group:
            name = self.person.name or self.person.other_id
            return replace(self.student, name=name, id=self.person.id)
        return self.student


@dataclass(frozen=True)
class Absentee:
    """A person on the roster whom no submission is known to belong to."""

    person: Person
    note: str


def match_roster(
    students: list[Student], roster: Roster | None, chosen: dict[int, list[Person]]
) -> tuple[list[Enrolment], list[Absentee]]:
    """Return each student with their person, and then the people who are left.

    `chosen` has the instructor's word on whose some work is, by the student's index.
    """
    if roster is None:
        return [Enrolment(student) for student in students], []
    matches = [
        Match(chosen[index], is_group=len(chosen[index]) > 1)
        if index in chosen
        else _match(student, roster)
        for index, student in enumerate(students)
    ]
    claims = Counter(person.id for match in matches for person in match.people)
    chosen_claims = Counter(each.id for people in chosen.values() for each in people)
    enrolments = []
    for index, (student, match) in enumerate(zip(students, matches, strict=True)):
        if reason := _reason_for_no_upload(student, chosen.get(index)):
            enrolments.append(Enrolment(student, reason_for_no_upload=reason))
        elif doubt := _doubt(
            student, match, chosen_claims if index in chosen else claims, roster
        ):
            enrolments.append(Enrolment(student, doubt=doubt))
        else:
            enrolments += [
                Enrolment(
                    student, person, remark=match.remark, is_in_a_group=match.is_group
                )
                for person in match.people
            ]
    if any(_reason_for_no_upload(student, None) for student in students):
        return enrolments, []  # The work is anonymous, so nobody is known to be absent.
    return enrolments, _absentees(roster, enrolments, claims)


def _match(student: Student, roster: Roster) -> Match:
    """Return the people whose work this could be, or raise FileError."""
    if student.site is None:  # a plain folder may be named after an id or a name
        by_id = roster.people.with_id(student.name)
        return Match(by_id) if by_id else roster.people.called(student.name)
    if student.site is not roster.site:  # the same id would mean someone else
        cause = (
            f"this roster is from {roster.site.name}, "
            f"but {student.path} is from {student.site.name}"
        )
        raise FileError(roster.table.name, None, cause)
    doubted = [label for label in student.labels if label.doubt]
    return roster.site.match((doubted or student.labels)[-1], roster.people)


def _reason_for_no_upload(student: Student, chosen: list[Person] | None) -> str:
    """Say why some work needs no person, or return ""."""
    if chosen == []:
        return "you have said that this is nobody's on the roster"
    return student.site.reason_for_no_upload(student.labels[-1]) if student.site else ""


def _doubt(student: Student, match: Match, claims: Counter[str], roster: Roster) -> str:
    """Say why a match cannot be trusted, or return ""."""
    needs_a_name = student.site is None or student.site is BRIGHTSPACE
    ids = ", ".join(person.id for person in match.people)
    if len(match.people) > 1 and not match.is_group:
        return f"the name fits {len(match.people)} people on the roster: {ids}"
    if match.doubt:
        return f"{match.doubt} ({ids})" if ids else match.doubt
    if not match.people and roster.people.has_unreadable_names and needs_a_name:
        return f"not on the roster, which has names that are not UTF-8: {SAVE_AS_UTF8}"
    if not match.people:
        return "not on the roster"
    for person in match.people:
        if claims[person.id] > 1:
            return f"another submission also fits {person.name} ({person.id})"
    return ""


def _absentees(
    roster: Roster, enrolments: list[Enrolment], claims: Counter[str]
) -> list[Absentee]:
    """Return the people who have no work, each with a note."""
    matched = {each.person.id for each in enrolments if each.person}
    # Only a group whose members we cannot see gets a remark.
    has_a_group = any(each.remark for each in enrolments)
    unless_in_a_group = ", unless they are in one of the groups" if has_a_group else ""
    absentees = []
    for person in roster.people.everyone:
        if person.id in matched:
            continue
        if claims[person.id]:
            note = "a submission may be theirs, but that is not certain"
        elif reason := roster.reason_not_to_mark(person):
            note = f"no submission; {reason}"
        else:
            note = f"no submission{unless_in_a_group}"
        absentees.append(Absentee(person, note))
    return absentees
