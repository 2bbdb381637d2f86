"""Write files without destroying anything: check each path first, then write whole."""

import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from textfile import FileError


class Guard:
    """Checks every output of a run before the first one is written.

    Claim each output, and then call `prepare`. Each method raises FileError.
    """

    def __init__(self, inputs: Sequence[Path], students: Sequence[Path] = ()) -> None:
        """Protect the files that the run reads, and the folders of a class."""
        self._inputs = {_identity(path) for path in inputs if path.exists()}
        self._students = {path.resolve() for path in students}
        self._files: dict[Path, Path] = {}  # as the user wrote them, by real path
        self._folders: list[Path] = []

    def claim_file(
        self, path: Path, kind: str, is_ours: Callable[[Path], bool]
    ) -> None:
        """Check that a file is new, is empty, or is an earlier output of this kind."""
        if is_stream(path):
            return
        real = Path(os.path.realpath(path))
        if real in self._files:
            raise _refusal(path, "two of the outputs would be written to this file")
        self._files[real] = path
        if not path.exists():
            return
        if path.is_dir():
            raise _refusal(path, f"{kind} needs a file, but this is a folder")
        if self.is_input(path):
            raise _refusal(path, "will not write over a file that this command reads")
        if path.stat().st_size == 0:
            if real in self._students or not self._students.isdisjoint(real.parents):
                raise _refusal(path, "will not write over a student's file")
        elif not is_ours(path):
            cause = f"will not write over this file, since it is not {kind} of ours"
            raise _refusal(path, cause)

    def claim_to_add(self, path: Path) -> None:
        """Check that a file which is only added to is no other output's as well."""
        if self._files.setdefault(Path(os.path.realpath(path)), path) is not path:
            raise _refusal(path, "two of the outputs would be written to this file")

    def claim_folder(self, path: Path) -> None:
        """Check that outputs may be written into a folder."""
        if path.exists() and not path.is_dir():
            raise _refusal(path, "a folder is needed, but this is a file")
        if Path(os.path.realpath(path)) in self._students:
            raise _refusal(path, "will not write into a student's folder")
        self._folders.append(path)

    def is_input(self, path: Path) -> bool:
        """Tell whether the run reads this file or folder, under any name."""
        return path.exists() and _identity(path) in self._inputs

    def prepare(self) -> None:
        """Make the folders, and make sure that each output can be written."""
        for folder in self._folders:
            with blaming(folder):
                folder.mkdir(parents=True, exist_ok=True)
                tempfile.TemporaryFile(dir=folder).close()
        for real, path in self._files.items():
            with blaming(path):
                tempfile.TemporaryFile(dir=real.parent).close()
                if real.exists():  # it may be read-only, or open in Excel
                    real.open("ab").close()


def write_whole(path: Path, content: bytes) -> None:
    """Write a file whole or not at all, or raise FileError."""
    if own_stream := _own_stream(path):
        own_stream.flush()
        own_stream.buffer.write(content)
        own_stream.buffer.flush()
        return
    with blaming(path):
        if is_stream(path):
            path.write_bytes(content)
            return
        real = Path(os.path.realpath(path))
        draft = real.with_name(f".draft-{os.getpid()}")
        try:
            with open(draft, "wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())  # or a power cut could leave an empty file
            if real.exists():
                shutil.copymode(real, draft)
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)


def is_stream(path: Path) -> bool:
    """Tell whether a path is a pipe or a device, which is written and not replaced."""
    is_special = path.exists() and not path.is_file() and not path.is_dir()
    return is_special or _own_stream(path) is not None


def first_line(path: Path) -> str:
    """Return the start of a file's first line, to tell what kind of file it is."""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.readline(4096).rstrip("\n")


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn a failure to write into a FileError that names this path."""
    try:
        yield
    except OSError as error:
        raise FileError(str(path), None, error.strerror or error) from error


def _identity(path: Path) -> tuple[int, int]:
    """Return what two paths have in common only if they lead to the same file."""
    status = path.stat()
    return status.st_dev, status.st_ino


def _own_stream(path: Path) -> TextIO | None:
    """Return stdout or stderr if a path such as /dev/stdout stands for it."""
    if path.parts[:2] not in (("/", "dev"), ("/", "proc")):
        return None
    for stream in sys.stdout, sys.stderr:
        with suppress(OSError, ValueError):
            if os.path.samestat(path.stat(), os.fstat(stream.fileno())):
                return stream
    return None


def _refusal(path: Path, cause: str) -> FileError:
    """Return the error for an output that will not be written."""
    return FileError(str(path), None, cause)
