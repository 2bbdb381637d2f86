"""Find the students in a folder or a zip, and find each student's program."""

from grader.finding.choices import Choice, checksum_of, choice_called, rivals_of
from grader.finding.disk import list_named_folder
from grader.finding.folders import File, Folder
from grader.finding.matching import Absentee, Enrolment, match_roster
from grader.finding.program import is_named_for_the_task
from grader.finding.search import is_module, is_program
from grader.finding.student_list import Student, StudentList
from grader.finding.students import SITE_CHOICES, student_list_at, student_lists_at
from grader.finding.submission import (
    MOST_BYTES,
    MOST_FILES,
    Submission,
    can_be_written,
    list_some,
    read_modules,
    read_submission,
)
from grader.finding.zips import is_archive

__all__ = [
    "MOST_BYTES",
    "MOST_FILES",
    "SITE_CHOICES",
    "Absentee",
    "Choice",
    "Enrolment",
    "File",
    "Folder",
    "Student",
    "StudentList",
    "Submission",
    "can_be_written",
    "checksum_of",
    "choice_called",
    "is_archive",
    "is_module",
    "is_named_for_the_task",
    "is_program",
    "list_named_folder",
    "list_some",
    "match_roster",
    "read_modules",
    "read_submission",
    "rivals_of",
    "student_list_at",
    "student_lists_at",
]
