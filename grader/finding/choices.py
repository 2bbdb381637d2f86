"""The files that could be a student's program, and a checksum of all of their work."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from grader.finding.folders import Folder, UnopenableError, list_or_nothing
from grader.finding.program import possible_programs
from grader.finding.search import Found, is_module, walk
from grader.finding.sections import subfolders
from grader.finding.student_list import Student
from grader.finding.submission import MOST_BYTES, Submission, list_some, read_submission
from textfile import quote


class Choice(NamedTuple):
    """A file that could be marked, under the path by which an instructor names it."""

    path: str
    folder: Folder
    name: str

    def read(self) -> Submission:
        """Return it as the program. Its name costs nothing."""
        return replace(read_submission(self.folder, self.name), path=self.path)


def rivals_of(student: Student, submission: Submission) -> list[Choice]:
    """Return the other files that the student may have meant for the program."""
    if student.program or not submission.program:
        return []
    return [
        choice
        for choice in _choices(student, possible_programs)
        if choice.path != submission.path
    ]


def choice_called(student: Student, text: str) -> Choice:
    """Return the file whose path is or ends in this text, or raise ValueError."""
    wanted = text.replace("\\", "/").removeprefix("./")
    choices = _choices(student, lambda files: files)
    found = [each for each in choices if each.path == wanted]
    found = found or [each for each in choices if each.path.endswith(f"/{wanted}")]
    if len(found) == 1:
        return found[0]
    modules = [each.path for each in found or choices if is_module(each.name)]
    problem = "several files" if found else "no file"
    raise ValueError(
        f"{student.name} has {problem} called {quote(text)}. "
        f"The Python files are: {list_some(modules) or 'none'}"
    )


def _choices(
    student: Student, pick: Callable[[list[Found]], list[Found]]
) -> list[Choice]:
    """Return some files of a student's work, and of each alternative to it."""
    places = {"": student.folder}
    places |= {f"{name}/": folder for name, folder in student.alternatives.items()}
    return [
        Choice(f"{start}{found.path}", found.folder, found.path.name)
        for start, folder in places.items()
        for found in pick(list(walk(folder, [])))
    ]


def checksum_of(student: Student) -> str:
    """Return a code such as `s3fa9c2d1`, which changes if the student's files do.

    It starts with a letter, so that no spreadsheet takes it for a number.
    """
    checksum = hashlib.sha256()
    troubles: list[str] = []
    left_to_read = 4 * MOST_BYTES  # Past this, a file counts only by its size.
    files = sorted(
        walk(student.folder, troubles), key=lambda f: not is_module(f.path.name)
    )
    for path, file, _ in files:
        if student.program in (None, str(path)):
            checksum.update(f"{path!a} {file.size}".encode())
            if file.size <= left_to_read:
                left_to_read -= file.size
                with suppress(UnopenableError):
                    checksum.update(file.read())
    if troubles:  # An archive that cannot be opened counts by its size too.
        inner = subfolders(list_or_nothing(student.folder)).values()
        checksum.update(repr([each.size for each in (student.folder, *inner)]).encode())
    return f"s{checksum.hexdigest()[:8]}"
