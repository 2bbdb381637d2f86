"""Match the students of a download with the people on a roster."""

from collections import Counter
from dataclasses import dataclass, replace

from grader.finding.student_list import Student
from grader.sites import Match, Person, Roster, people_called
from textfile import FileError


@dataclass(frozen=True)
class Enrolment:
    """A student's work, and whose it is on the roster."""

    student: Student
    person: Person | None = None  # None without a roster, or if there is a problem
    problem: str = ""  # why we cannot tell whose work it is
    remark: str = ""  # what else the instructor should know


@dataclass(frozen=True)
class Absentee:
    """A person on the roster whom no submission is known to belong to."""

    person: Person
    note: str


def match_roster(
    students: list[Student], roster: Roster
) -> tuple[list[Enrolment], list[Absentee]]:
    """Return each student with their person, and then the people who are left."""
    matches = [_match(student, roster) for student in students]
    claims = Counter(person.id for match in matches for person in match.people)
    enrolments = []
    for student, match in zip(students, matches, strict=True):
        enrolment = Enrolment(student)
        if not match.people:
            enrolment = replace(enrolment, problem=match.remark or "not on the roster")
        elif len(match.people) > 1:
            ids = ", ".join(person.id for person in match.people)
            problem = f"the name fits {len(match.people)} people on the roster: {ids}"
            enrolment = replace(enrolment, problem=problem)
        elif claims[match.people[0].id] > 1:
            problem = f"another submission also fits {match.people[0].name}"
            enrolment = replace(enrolment, problem=problem)
        else:
            enrolment = replace(enrolment, person=match.people[0], remark=match.remark)
        enrolments.append(enrolment)

    matched = {each.person.id for each in enrolments if each.person}
    absentees = []
    for person in roster.people:
        if person.id in matched:
            continue
        if claims[person.id]:
            note = "a submission may be theirs, but that is not certain"
        elif reason := roster.reason_not_to_mark(person):
            note = f"no submission; {reason}"
        else:
            note = "no submission"
        absentees.append(Absentee(person, note))
    return enrolments, absentees


def _match(student: Student, roster: Roster) -> Match:
    """Return the people whose work this could be, or raise FileError."""
    if student.site is None:  # a plain folder may be named after an id or a name
        by_id = [person for person in roster.people if person.id == student.name]
        return Match(by_id or people_called(student.name, roster.people))
    if student.site is not roster.site:  # the same id would mean someone else
        cause = (
            f"this roster is from {roster.site.name}, "
            f"but {student.path} is from {student.site.name}"
        )
        raise FileError(roster.table.name, None, cause)
    return roster.site.match(student.labels[-1], roster.people)
