"""Tell a section with students in it from a student who kept several versions.

The section am/, with ada/ and bo/, looks just like the student cy/, with old/ and new/.
"""

import shlex
from pathlib import Path

from grader.finding.folders import Entries, Folder, list_or_nothing
from grader.finding.program import is_test_or_setup
from grader.finding.search import MOST_DEPTH, is_module, is_program, walk
from grader.finding.student_list import (
    Student,
    StudentList,
    is_beside_its_folder,
    list_of_class,
    student_name,
)
from grader.finding.submission import list_some
from grader.sites import People
from textfile import FileError


def open_sections(
    path: Path, listing: StudentList, people: People, is_confirmed: bool
) -> None:
    """Put the students of each section in its place, or raise FileError.

    The roster tells which folders are sections. Without its word, the instructor must
    say which they are.
    """
    unsettled = []
    for student in list(listing.students):
        if student.site or _is_on_the_roster(student.name, people):
            continue
        place, entries = _where_the_code_branches(student.path, student.folder)
        with_code = _with_code(entries)
        if any(_is_on_the_roster(student_name(name), people) for name in with_code):
            listing.students.remove(student)
            listing.folders -= not student.folder.is_archive
            listing.files -= student.folder.is_archive
            listing.add(list_of_class(place, entries, None))
        elif len(with_code) > 1:
            unsettled.append(student.path)
    if not unsettled:
        return
    named = list_some([str(each) for each in unsettled])
    if not is_confirmed:
        raise FileError(str(path), None, _both_commands(path, listing, named))
    listing.remarks.append(
        "Each of these is graded as one student, but has code in several folders: "
        f"{named}. If they are sections, STUDENTS ARE MISSING. Give --roster, "
        "or name each section: check --class SECTION1 SECTION2"
    )


def _both_commands(path: Path, listing: StudentList, named: str) -> str:
    """Tell the instructor how to say which it is."""
    folders = [
        student.path
        for student in listing.students
        if not _is_plainly_a_student(student)
    ]
    others = (
        "" if len(folders) == len(listing.students) else ", and check the rest apart"
    )
    unzip = "" if all(each.exists() for each in folders) else "unzip the class and "
    return (
        f"these could be sections of a class, or students who each kept several "
        f"versions: {named}. If they are sections, {unzip}run `check --class "
        f"{shlex.join(map(str, folders))}`{others}. If they are students, run "
        f"`check --class {shlex.quote(str(path))}`"
    )


def _is_on_the_roster(name: str, people: People) -> bool:
    """Tell whether a folder is named after someone on the roster."""
    return bool(people.with_id(name) or people.called(name).people)


def _is_plainly_a_student(student: Student) -> bool:
    """Tell whether a site has named a folder, or a program lies right in it."""
    return bool(student.site) or any(map(is_program, list_or_nothing(student.folder)))


def _where_the_code_branches(path: Path, folder: Folder) -> tuple[Path, Entries]:
    """Go down for as long as just one folder has code, and return where that ends."""
    entries = list_or_nothing(folder)
    for _ in range(MOST_DEPTH):
        with_code = _with_code(entries)
        if len(with_code) != 1:
            break
        [(name, inner)] = with_code.items()
        if not _with_code(inner_entries := list_or_nothing(inner)):
            break
        path, entries = path / name, inner_entries
    return path, entries


def _with_code(entries: Entries) -> dict[str, Folder]:
    """Return the folders that hold work, or any other module that is not a test."""
    return {
        name: folder
        for name, folder in subfolders(entries).items()
        if has_work(folder)
        or any(
            is_module(path.name) and not is_test_or_setup(path.stem)
            for path, _, _ in walk(folder, [])
        )
    }


def subfolders(entries: Entries) -> dict[str, Folder]:
    """Return the folders and archives, less any archive that has been unpacked."""
    return {
        name: entry
        for name, entry in entries.items()
        if isinstance(entry, Folder) and not is_beside_its_folder(name, entries)
    }


def has_work(folder: Folder) -> bool:
    """Tell whether a folder holds a program, or is an archive that might hold one."""
    troubles: list[str] = []
    if any(is_program(found.path.name) for found in walk(folder, troubles)):
        return True
    return folder.is_archive and bool(troubles)
