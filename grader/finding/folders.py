"""Files and folders. They look the same on a disk and in a zip, and are read lazily."""

import errno
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO

from textfile import FileError

_MADE_BY_TOOLS = {"__MACOSX", "__pycache__", "node_modules", "site-packages", "venv"}

# A folder with one of these signs is a Python environment. A student who ran
# `python -m venv .` has their own work in it too, so only its parts are skipped.
_SIGNS_OF_ENVIRONMENT = {"pyvenv.cfg", "conda-meta"}
_PARTS_OF_ENVIRONMENT = _SIGNS_OF_ENVIRONMENT | {
    *("bin", "etc", "include", "lib", "lib64", "man", "share", "ssl"),
    *("cwp.py", "dlls", "library", "libs", "scripts", "tools"),  # on Windows
}

# The errors that a student's file can cause. Any other is the machine's fault.
_CAUSED_BY_A_FILE = {
    errno.EACCES,
    errno.EINVAL,
    errno.ELOOP,
    errno.ENAMETOOLONG,
    errno.ENOENT,
    errno.ENOTDIR,
    errno.EPERM,
}
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError)


class UnopenableError(Exception):
    """A student's file, folder or archive cannot be read. The text says why."""


@dataclass(frozen=True)
class File:
    """A file's size, a way to open it, and its path for use in messages."""

    size: int
    open: Callable[[], IO[bytes]]
    path: str = ""

    def read(self) -> bytes:
        """Return the content, or raise UnopenableError."""
        with reading(self.path), self.open() as file:
            return file.read(self.size + 1)


@dataclass(frozen=True)
class Folder:
    """A way to list a folder or an archive. Listing may raise UnopenableError."""

    list: Callable[[], "Entries"]
    is_archive: bool = False
    # A link to a folder elsewhere may be a student, but not a part of one's work.
    leads_out: bool = False
    size: int = 0  # of an archive, in bytes


@dataclass(frozen=True)
class Skipped:
    """An entry that is never read, such as a hidden file."""

    reason: str


Entry = File | Folder | Skipped
Entries = dict[str, Entry]

PART_OF_ENVIRONMENT = Skipped("it belongs to a Python environment")


@contextmanager
def reading(path: str) -> Iterator[None]:
    """Raise UnopenableError for a bad file, and FileError if the machine fails.

    The first costs one student their mark. The second stops the grader.
    """
    try:
        yield
    except FileError:
        raise
    except OSError as error:
        cause = f"cannot read: {error.strerror or error}"
        if error.errno in _CAUSED_BY_A_FILE:
            raise UnopenableError(cause) from error
        raise FileError(path, None, cause) from error
    except _DAMAGE as error:
        raise UnopenableError(f"the zip is damaged, or is no zip: {error}") from error


def sift(entries: Entries) -> Entries:
    """Sort a folder's entries by name, and mark those that are nobody's work."""
    is_environment = not _SIGNS_OF_ENVIRONMENT.isdisjoint(entries)
    sifted: Entries = {}
    for name in sorted(entries):
        if name.startswith("."):  # this covers a ".." in a zip too
            sifted[name] = Skipped("it is hidden")
        elif name in _MADE_BY_TOOLS:
            sifted[name] = Skipped("a tool made it")
        elif is_environment and name.lower() in _PARTS_OF_ENVIRONMENT:
            sifted[name] = PART_OF_ENVIRONMENT
        else:
            sifted[name] = entries[name]
    return sifted


def list_or_nothing(folder: Folder) -> Entries:
    """List a folder, or return no entries if it cannot be opened."""
    try:
        return folder.list()
    except UnopenableError:
        return {}
