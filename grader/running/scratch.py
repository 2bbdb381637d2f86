"""A temporary folder, in which trouble with the disk is an error and never a mark."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from grader.running.inside.limits import FILE_SIZE
from grader.running.inside.removing import remove_folder
from textfile import FileError

MOST_WRITTEN = 16 * 2**20  # bytes in a program's folder
MOST_ENTRIES = 1000  # files and folders in it


@contextmanager
def scratch_folder(inside: Path | None = None) -> Iterator[Path]:
    """Lend an empty folder. Any OSError in the meantime becomes a FileError."""
    folder = "the temporary folder"
    try:
        folder = tempfile.mkdtemp(dir=inside)
        try:
            yield Path(os.path.realpath(folder))
        finally:
            with suppress(OSError):  # On Windows, a virus scanner may hold a file.
                remove_folder(folder)
    except OSError as error:
        cause = f"the grader cannot work here: {error.strerror or error}"
        raise FileError(str(error.filename or folder), None, cause) from error


def is_overfull(top: Path) -> bool:
    """Tell whether a program's folder is past a limit. It may be changing meanwhile."""
    size = count = 0
    waiting = [str(top)]
    while waiting:
        try:
            with os.scandir(waiting.pop()) as entries:
                for entry in entries:
                    count += 1
                    own_size = 0
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(entry.path)
                    else:
                        own_size = os.lstat(entry).st_size
                    size += own_size
                    if (
                        own_size > FILE_SIZE
                        or size > MOST_WRITTEN
                        or count > MOST_ENTRIES
                    ):
                        return True
        except (FileNotFoundError, NotADirectoryError):  # It has just been removed.
            continue
        except OSError:  # A folder that is locked, or too deep, could hide anything.
            return True
    return False
