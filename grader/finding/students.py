"""Tell a class from one student's work, and find the students at each path."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from grader.finding.disk import file_at, is_our_program, list_named_folder
from grader.finding.downloads import Download, guess_download, read_download
from grader.finding.folders import (
    Entries,
    Folder,
    Skipped,
    UnopenableError,
    list_or_nothing,
)
from grader.finding.search import MOST_DEPTH, PROGRAM, is_program
from grader.finding.sections import has_work, open_sections, subfolders
from grader.finding.student_list import (
    Student,
    StudentList,
    list_of_class,
    student_name,
)
from grader.finding.zips import file_or_archive, is_archive, is_zip, list_named_zip
from grader.sites import MOST_STUDENTS, SITES, People
from textfile import FileError

_PLAIN_FOLDERS = "folders"
SITE_CHOICES = [*sorted(site.name.lower() for site in SITES), _PLAIN_FOLDERS]


class _Hints(NamedTuple):
    """What the instructor has told us, which helps to read the names in a folder."""

    site: str | None
    people: People


def student_lists_at(
    paths: list[Path],
    as_class: bool,
    site: str | None,
    outputs: Sequence[Path],
    people: People | None = None,
) -> list[StudentList]:
    """Return a list for each path, or raise FileError. See student_list_at."""
    listings = [
        student_list_at(path, as_class, site, outputs, people) for path in paths
    ]
    if sum(len(listing.students) for listing in listings) > MOST_STUDENTS:
        raise FileError(
            str(paths[0]), None, f"there are over {MOST_STUDENTS:,} students"
        )
    # With `check class/*/src/main.py`, the students must not all be called "main".
    if len(listings) > 1 and all(listing.students[0].program for listing in listings):
        for listing, name in zip(listings, _folders_that_differ(paths), strict=False):
            listing.students[0] = replace(listing.students[0], name=student_name(name))
    return listings


def student_list_at(
    path: Path,
    as_class: bool = False,
    site: str | None = None,
    outputs: Sequence[Path] = (),
    people: People | None = None,
) -> StudentList:
    """Return the students in a program, a folder or a zip, or raise FileError.

    `site` is one of SITE_CHOICES, or None to guess. The folders in `outputs` are the
    grader's own, and are skipped. `people` are those on the roster.
    """
    as_class = as_class or site is not None
    try:
        if path.is_dir():
            entries = list_named_folder(path, outputs)
        elif is_zip(path.name):
            entries = list_named_zip(path)
        elif as_class:
            raise UnopenableError("a class is a folder or a zip")
        else:
            return StudentList([_student_of_file(path)])
    except UnopenableError as error:
        raise FileError(str(path), None, error) from error
    hints = _Hints(site, people or People())
    listing = _find_class(path, entries, as_class, hints)
    if listing is None:
        student = Student(
            path, Folder(lambda: entries), student_name(path.resolve().name)
        )
        return StudentList([student], remarks=_doubts_about_one_student(path, entries))
    if not listing.students:
        raise FileError(str(path), None, "there is no student's folder or zip here")
    if site not in (None, _PLAIN_FOLDERS) and not _is_from_a_site(listing):
        raise FileError(str(path), None, f"nothing here is named as on {site}")
    open_sections(path, listing, hints.people, as_class)
    return listing


def _student_of_file(path: Path) -> Student:
    """Return the student of a file that the user named."""
    real = path.resolve()
    # Everyone's program is called battleship.py, so its folder gives the name.
    name = path.parent.resolve().name if is_program(path.name) else path.stem
    if path.is_symlink() and is_our_program(path):
        note = "it is a link to the grader's own solution"
        return Student(path, Folder(dict), student_name(name), notes=[note])
    archive = file_or_archive(path.name, file_at(real), 1)
    if is_archive(path.name) and isinstance(archive, Folder):
        return Student(path, archive, student_name(path.name))

    def entries() -> Entries:
        return list_named_folder(real.parent) | {real.name: file_at(real)}

    return Student(path, Folder(entries), student_name(name), program=real.name)


def _folders_that_differ(programs: list[Path]) -> list[str]:
    """Return the folders that tell programs of the same name apart, or else [].

    For ada/src/main.py and bo/src/main.py these are ada and bo.
    """
    if len({program.name for program in programs}) > 1:
        return []
    parts_from_the_end = [reversed(each.parent.resolve().parts) for each in programs]
    for names in zip(*parts_from_the_end, strict=False):
        if len(set(names)) > 1:
            return list(names)
    return []


def _find_class(
    path: Path, entries: Entries, as_class: bool, hints: _Hints, depth: int = 0
) -> StudentList | None:
    """Return the class in or below a folder, or None if this is one student's work.

    A folder is a class if a site has named its entries, or if two of its subfolders
    hold work. If only one does, the class may be inside that one.
    """
    if PROGRAM in entries and not as_class:
        return None
    if download := _download_in(entries, hints):
        return list_of_class(path, entries, download)
    folders = subfolders(entries)
    sections = [name for name in folders if _is_section(folders[name], hints)]
    with_work = [
        name for name in folders if name in sections or has_work(folders[name])
    ]
    if len(with_work) > 1:
        return _class_with_sections(path, entries, sections, hints)
    if not as_class and any(is_program(name) for name in entries):
        return None

    # Zipping or unzipping may have put the class into a folder of its own.
    inner = None
    candidates = list(folders) if len(folders) == 1 else with_work
    if candidates and depth < MOST_DEPTH:
        [name] = candidates
        inner_entries = list_or_nothing(folders[name])
        inner = _find_class(path / name, inner_entries, False, hints, depth + 1)
        if inner and (len(folders) == 1 or _is_from_a_site(inner)):
            for other, entry in entries.items():
                if isinstance(entry, Skipped):
                    inner.left_out[path / other] = entry.reason
                elif other != name:
                    inner.left_out[path / other] = f"it is outside the class in {name}"
            return inner
    return list_of_class(path, entries, None) if inner or as_class else None


def _is_from_a_site(listing: StudentList) -> bool:
    """Tell whether a site has named any of a list's students."""
    return any(student.site for student in listing.students)


def _download_in(entries: Entries, hints: _Hints) -> Download | None:
    """Return the download that these entries are, of the given site or of any."""
    if hints.site is None:
        return guess_download(entries, hints.people)
    for each in SITES:
        if each.name.lower() == hints.site:
            download = read_download(each, entries, hints.people)
            return download if download.sent_files else None
    return None


def _is_section(folder: Folder, hints: _Hints) -> bool:
    """Tell whether a folder is a whole download, such as one section's of a course."""
    entries = list_or_nothing(folder)
    if any(is_program(name) for name in entries):
        return False
    download = _download_in(entries, hints)
    if download is None or len(download.by_student()) < 2:
        return False
    # A student's folder of tests may have such names too, but it has no program.
    for sent in download.sent_files.values():
        if isinstance(sent.entry, Folder):
            return True
        if any(is_program(name) for name in sent.label.file_names):
            return True
    return False


def _class_with_sections(
    path: Path, entries: Entries, sections: list[str], hints: _Hints
) -> StudentList:
    """Return a student for each folder, but all the students of each section."""
    others = {name: entry for name, entry in entries.items() if name not in sections}
    copies = [name for name in others if student_name(name) in sections]
    for name in copies:
        others[name] = Skipped(
            f"the folder {student_name(name)} is graded in its place"
        )
    listing = list_of_class(path, others, None)
    folders = subfolders(entries)
    for name in sections:
        inner = list_or_nothing(folders[name])
        listing.add(list_of_class(path / name, inner, _download_in(inner, hints)))
    return listing


def _doubts_about_one_student(
    path: Path, entries: Entries, depth: int = 0
) -> list[str]:
    """Return a remark if what is graded as one student's work could be a class."""
    folders = subfolders(entries)
    if any(is_program(name) for name in entries):
        could_be_class = guess_download(entries, People()) is not None or any(
            has_work(folder) or _is_section(folder, _Hints(None, People()))
            for folder in folders.values()
        )
    elif len(folders) == 1 and depth < MOST_DEPTH:
        [(name, folder)] = folders.items()
        return _doubts_about_one_student(
            path / name, list_or_nothing(folder), depth + 1
        )
    else:
        could_be_class = len(folders) > 1
    if could_be_class:
        return [
            f"{path} is graded as one student. If it is a class, check it with --class."
        ]
    return []
