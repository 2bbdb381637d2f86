"""Name each student's report or folder, so that none replaces another student's."""

import hashlib
import itertools
import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from grader.finding import Student, can_be_written, is_program

_LONGEST_PART = 50  # characters


def reference_of(student: Student) -> str:
    """Return a code that is the same for a student in every run, such as 3fa9c2d17b04.

    It is made from the site's id, or else from the path, which it does not give away.
    """
    if student.site:
        identity = f"{student.site.name} {student.id} {student.name}"
    elif student.program and is_program(student.path.name):
        identity = os.path.realpath(student.path.parent)
    else:
        identity = os.path.realpath(student.path)
    return hashlib.sha256(identity.encode(errors="backslashreplace")).hexdigest()[:12]


def choose_paths(
    folder: Path,
    ending: str,
    students: list[Student],
    owner_of: Callable[[Path], str | None],
) -> list[Path]:
    """Return a path for each student: NAME_ID, or else NAME_ID-2, and so on.

    `owner_of` gives the reference of the student for whom an earlier run wrote a path,
    or None. A path that was written for someone else is passed over.
    """
    # Case is ignored, since some disks ignore it.
    existing = {path.name.casefold(): path for path in _paths_in(folder)}
    taken: set[str] = set()
    paths = []
    for student in students:
        for name in _names_for(student, ending):
            path = existing.get(name.casefold(), folder / name)
            owner = owner_of(path) if path.exists() else None
            if name.casefold() not in taken and owner in (None, reference_of(student)):
                taken.add(name.casefold())
                paths.append(path)
                break
    return paths


def not_written_now(
    folder: Path, written: list[Path], is_ours: Callable[[Path], bool]
) -> list[str]:
    """Return the names of an earlier run's outputs that this run has not replaced."""
    current = set(written)
    earlier = [path for path in _paths_in(folder) if path not in current]
    return [path.name for path in earlier if is_ours(path)]


def _paths_in(folder: Path) -> list[Path]:
    """Return what a folder holds, in order. It need not exist yet."""
    return sorted(folder.iterdir()) if folder.is_dir() else []


def _names_for(student: Student, ending: str) -> Iterator[str]:
    """Yield the names that a student's output could have, without end."""
    parts = [student.name]
    if student.id != student.name:
        parts.append(student.id)
    plain = [re.sub(r"[^\w-]+", "_", part)[:_LONGEST_PART] for part in parts]
    stem = "_".join(plain).strip("_-") or "student"
    while not can_be_written(stem):  # it is too long, or is `con` on Windows
        stem = stem[:-1]
    yield f"{stem}{ending}"
    for number in itertools.count(2):
        yield f"{stem}-{number}{ending}"
