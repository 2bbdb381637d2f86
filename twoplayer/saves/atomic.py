"""Replacing a file whole or not at all, one window at a time."""

import errno
import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

_TEMPORARY = re.compile(r"(?:game|autosave(?:-\d+)?)\.txt\.(\d{1,9})\.tmp")
_LOCK_TRIES, _WAIT = 500, 0.01  # five seconds in all


def write_atomically(name: str, data: bytes) -> None:
    """Write a temporary file beside the real one, flush it to disk, and rename it."""
    path = os.path.realpath(name)
    if os.path.exists(path) and not os.path.isfile(path):
        raise OSError(errno.EINVAL, "it is not a regular file")
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    temporary = f"{path}.{os.getpid()}.tmp"
    _remove(temporary)
    try:
        with open(temporary, "xb") as file:
            with suppress(OSError):  # there may be no old file
                shutil.copymode(path, temporary)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(temporary, path)
    finally:
        _remove(temporary)
    with suppress(OSError):  # flush the rename too, where a folder can be opened
        folder = os.open(os.path.dirname(path), os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def clear_leftovers() -> None:
    """Remove the working folder's temporary saves whose writer has gone."""
    with suppress(OSError):
        for match in filter(None, map(_TEMPORARY.fullmatch, os.listdir())):
            if not _is_writing(int(match[1])):
                _remove(match[0])


@contextmanager
def folder_locked() -> Iterator[None]:
    """Keep other windows from saving in the working folder meanwhile."""
    with ExitStack() as held:
        for _ in range(_LOCK_TRIES):
            try:
                _lock(held)
                break
            except BlockingIOError:
                held.close()
                time.sleep(_WAIT)
            except OSError:
                break  # there are no locks here, which is no reason not to save
        else:
            raise OSError(errno.EBUSY, "another window is holding the folder")
        yield


def _replace(temporary: str, path: str) -> None:
    """Rename a file. Windows refuses while anyone reads the old one, so wait a bit."""
    for _ in range(50 if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            return os.replace(temporary, path)
        time.sleep(_WAIT)
    return os.replace(temporary, path)


def _remove(name: str) -> None:
    """Remove a file, if it is there and can be removed."""
    with suppress(OSError):
        os.remove(name)


if sys.platform == "win32":
    import msvcrt
    import tempfile

    def _lock(held: ExitStack) -> None:
        """Lock a file of the user's, since Windows cannot lock a folder."""
        name = os.path.join(tempfile.gettempdir(), "battleship.lock")
        file = os.open(name, os.O_CREAT | os.O_RDWR)
        held.callback(os.close, file)
        try:
            msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
        except OSError as error:
            raise BlockingIOError from error
        held.callback(msvcrt.locking, file, msvcrt.LK_UNLCK, 1)

    def _is_writing(process: int) -> bool:
        """Say no: Windows itself refuses to remove a file that is being written."""
        return False

else:
    import fcntl

    def _lock(held: ExitStack) -> None:
        """Lock the folder itself, until it is closed or the process ends."""
        folder = os.open(".", os.O_RDONLY)
        held.callback(os.close, folder)
        fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _is_writing(process: int) -> bool:
        """Tell whether a process is still there."""
        try:
            os.kill(process, 0)
        except OSError as error:
            return error.errno == errno.EPERM  # it is another user's
        return True
