"""The folder of `--unpack`: each student's source, in a folder of its own."""

import hashlib
import tempfile
from pathlib import Path

from grader.finding import Student, Submission, is_module, read_modules
from grader.outputs.naming import choose_paths, not_written_now, reference_of
from grader.outputs.writing import Guard, blaming
from textfile import FileError

# This file holds the student's reference and a checksum of the folder. By these, a
# later run knows whose folder it is, and that nobody has added remarks to it.
_RECORD = ".unpacked"
_NOT_IN_CHECKSUM = {_RECORD, "__pycache__", ".DS_Store"}


class Unpacker:
    """Writes each student's Python files."""

    def __init__(self, folder: Path, students: list[Student], guard: Guard) -> None:
        """Choose the students' folders, or raise FileError."""
        guard.claim_folder(folder)
        if guard.is_input(folder):
            cause = "will not unpack into the folder that is being checked"
            raise FileError(str(folder), None, cause)
        self.folder = folder
        self._indexes = {id(student): index for index, student in enumerate(students)}
        self._paths = choose_paths(folder, "", students, _owner_of)
        for path in self._paths:
            _check_replaceable(path, guard)

    def write(self, student: Student, submission: Submission) -> None:
        """Write the folder of one of the students."""
        path = self._paths[self._indexes[id(student)]]
        files = source_of(student, submission)
        with (
            blaming(path),
            tempfile.TemporaryDirectory(".draft", ".", self.folder) as tmp,
        ):
            draft = Path(tmp, "new")
            draft.mkdir()
            for name, content in files.items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                (draft / name).write_bytes(content)
            (draft / _RECORD).write_text(
                f"{reference_of(student)} {_checksum(draft)}\n"
            )
            if path.exists():
                path.rename(Path(tmp, "old"))
            draft.rename(path)

    def left_from_earlier(self) -> list[str]:
        """Return the names of the students' folders that are not from this run."""
        return not_written_now(self.folder, self._paths, is_unpacked)


def is_unpacked(path: Path) -> bool:
    """Tell whether a path is a student's folder that `--unpack` wrote."""
    return (path / _RECORD).is_file()


def source_of(student: Student, submission: Submission) -> dict[str, bytes]:
    """Return the program with the Python files around it, or else any Python files."""
    if not submission.program:
        return read_modules(student.folder)
    if student.program:  # the other files beside it may be other students'
        return {name: submission.files[name] for name in submission.trees}
    return {
        name: content
        for name, content in submission.files.items()
        if is_module(name) or name == submission.program
    }


def _check_replaceable(path: Path, guard: Guard) -> None:
    """Raise FileError unless a path is free, or is just as an earlier run left it."""
    if not path.exists():
        return
    if not is_unpacked(path):
        cause = "will not write over this, since it is not a folder that we unpacked"
    elif guard.is_input(path):
        cause = "will not write over a folder that is being checked"
    elif _read_record(path)[1] != _checksum(path):
        cause = "will not write over this folder, since it was changed after unpacking"
    else:
        return
    raise FileError(str(path), None, cause)


def _owner_of(path: Path) -> str | None:
    """Return the reference of an unpacked folder's student, or else None."""
    return _read_record(path)[0] if is_unpacked(path) else None


def _read_record(folder: Path) -> tuple[str, str]:
    """Return the reference and the checksum that were written with a folder."""
    text = (folder / _RECORD).read_text("ascii", errors="replace")
    reference, _, checksum = text.strip().partition(" ")
    return reference, checksum


def _checksum(folder: Path) -> str:
    """Return a checksum of the names and the contents of a folder's files."""
    checksum = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        inside = path.relative_to(folder)
        if path.is_file() and _NOT_IN_CHECKSUM.isdisjoint(inside.parts):
            checksum.update(inside.as_posix().encode(errors="backslashreplace"))
            checksum.update(hashlib.sha256(path.read_bytes()).digest())
    return checksum.hexdigest()
