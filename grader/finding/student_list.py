"""The list of the students who were found at one path, and what was left out."""

import unicodedata
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from grader.finding.downloads import (
    Download,
    SentFile,
    describe_attempts,
    folder_of,
    is_plain_folder,
    other_orders,
    times_of_the_work,
)
from grader.finding.folders import (
    PART_OF_ENVIRONMENT,
    Entries,
    File,
    Folder,
    Skipped,
    list_or_nothing,
)
from grader.finding.zips import without_archive_ending
from grader.sites import Label, Site


@dataclass(frozen=True)
class Student:
    """One student's work, and whose it is as far as its name tells."""

    path: Path
    folder: Folder
    name: str
    id: str = ""
    late: str = ""
    notes: list[str] = field(default_factory=list)
    program: str | None = None  # the file's name, if the user named it
    site: Site | None = None
    labels: list[Label] = field(default_factory=list)  # oldest first
    times: list[datetime] = field(default_factory=list)  # of the attempts that count
    # Other things that could be taken for the work, such as an attempt with no date.
    alternatives: dict[str, Folder] = field(default_factory=dict)


@dataclass
class StudentList:
    """The students at one path. Each entry there is a student's or is left out."""

    students: list[Student] = field(default_factory=list)
    is_class: bool = False
    remarks: list[str] = field(default_factory=list)
    left_out: dict[Path, str] = field(default_factory=dict)  # with the reasons
    # How many of a class's entries went to its students. An archive is a file.
    files: int = 0
    folders: int = 0

    def add(self, other: "StudentList") -> None:
        """Take in another list."""
        self.students += other.students
        self.remarks += other.remarks
        self.left_out.update(other.left_out)
        self.files += other.files
        self.folders += other.folders


def list_of_class(
    path: Path, entries: Entries, download: Download | None
) -> StudentList:
    """Return the students whom a site has named, and one for each other folder."""
    listing = StudentList(is_class=True)
    if download:
        for sent_files in download.by_student():
            listing.students.append(_student_of(path, download.site, sent_files))
    for name, entry in entries.items():
        if not download or name not in download.sent_files:
            if reason := _reason_to_leave_out(name, entries, download):
                listing.left_out[path / name] = reason
                continue
            assert isinstance(entry, Folder)
            student = Student(path / name, entry, student_name(name))
            if isinstance(zipped := entries.get(f"{name}.zip"), Folder):
                student.alternatives[f"{name}.zip"] = zipped
            listing.students.append(student)
        if is_plain_folder(entry):
            listing.folders += 1
        else:
            listing.files += 1
    return listing


def student_name(text: str) -> str:
    """Return a student's name, given the name of their folder or archive."""
    return unicodedata.normalize("NFC", without_archive_ending(text))


def is_beside_its_folder(name: str, entries: Entries) -> bool:
    """Tell whether an entry is an archive such as ada.zip, beside a folder ada."""
    stem = without_archive_ending(name)
    if stem == name or stem not in entries:
        return False
    folder = entries[stem]
    return isinstance(folder, Folder) and bool(list_or_nothing(folder))


def _reason_to_leave_out(name: str, entries: Entries, download: Download | None) -> str:
    """Say why an entry without a site's name is no student, or return ""."""
    entry = entries[name]
    if isinstance(entry, Skipped):
        return entry.reason
    if download and (reason := download.site.reason_to_leave_out(name)):
        return reason
    if isinstance(entry, File):
        return "it is in no student's folder"
    if download and f"{name}.zip" in download.sent_files:
        return f"{name}.zip is graded in its place"
    if is_beside_its_folder(name, entries):
        return f"the folder {without_archive_ending(name)} is graded in its place"
    if not entry.is_archive and _is_only_an_environment(entry):
        return "it is a Python environment"
    return ""


def _is_only_an_environment(folder: Folder) -> bool:
    """Tell whether a folder is a Python environment with nobody's work in it."""
    entries = list_or_nothing(folder).values()
    is_all_skipped = all(isinstance(entry, Skipped) for entry in entries)
    return is_all_skipped and PART_OF_ENVIRONMENT in entries


def _student_of(path: Path, site: Site, sent_files: list[SentFile]) -> Student:
    """Return the student who sent these files."""
    labels = [sent.label for sent in sent_files]
    newest = labels[-1]
    notes, alternatives = describe_attempts(sent_files), other_orders(sent_files)
    if alternatives:
        notes = [f"the order of the attempts is unknown; {newest.attempt} is graded"]
    return Student(
        path / newest.title,
        folder_of(sent_files),
        unicodedata.normalize("NFC", newest.name),
        newest.id,
        newest.late,
        notes,
        site=site,
        labels=labels,
        times=times_of_the_work(sent_files),
        alternatives=alternatives,
    )
