"""Replacing a file so that a failure cannot leave half of it.

The game may be running in several windows at once, so there is also a lock that lets
only one of them save at a time.
"""

import errno
import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

# A temporary file's name has the id of the process that writes it: game.txt.4711.tmp
_TEMPORARY = re.compile(r"(?:game|autosave)(?:-\d+|-last)?\.txt\.(\d{1,9})\.tmp")
_WAIT = 0.01  # seconds between two tries
_LOCK_TRIES = 500
_RENAME_TRIES = 50  # on Windows


def write_atomically(name: str, data: bytes) -> None:
    """Write a file atomically, which means completely or not at all.

    The data goes into a temporary file beside the real one. That is then renamed, which
    the system does in one step.
    """
    path = os.path.realpath(name)
    if os.path.exists(path) and not os.path.isfile(path):
        raise OSError(errno.EINVAL, "it is not a regular file")
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    temporary = f"{path}.{os.getpid()}.tmp"
    _remove(temporary)
    try:
        with open(temporary, "xb") as file:  # "x" refuses a file that exists already
            with suppress(OSError):  # there may be no old file
                shutil.copymode(path, temporary)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())  # Wait until the data is really on the disk.
        _replace(temporary, path)
    finally:
        _remove(temporary)
    with suppress(OSError):  # Put the new name on the disk too. Windows cannot.
        folder = os.open(os.path.dirname(path), os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def clear_leftovers() -> None:
    """Remove the working folder's temporary saves whose writer has gone."""
    with suppress(OSError):
        for name in os.listdir():
            match = _TEMPORARY.fullmatch(name)
            if match and not _is_writing(process=int(match[1])):
                _remove(name)


@contextmanager
def folder_locked() -> Iterator[None]:
    """Keep other windows from saving in the working folder during a `with` block."""
    # An ExitStack is a list of things to undo when its `with` ends: here, the lock.
    with ExitStack() as held:
        for _ in range(_LOCK_TRIES):
            try:
                _lock(held)
                break
            except BlockingIOError:
                held.close()
                time.sleep(_WAIT)
            except OSError:
                break  # this file system has no locks, so save without one
        else:  # This belongs to the `for`. It runs if every try has been used up.
            raise OSError(errno.EBUSY, "another window is holding the folder")
        yield


def _replace(temporary: str, path: str) -> None:
    """Rename a file. Windows refuses while anyone reads the old one, so wait a bit."""
    if sys.platform == "win32":
        for _ in range(_RENAME_TRIES):
            try:
                os.replace(temporary, path)
                return
            except PermissionError:
                time.sleep(_WAIT)
    os.replace(temporary, path)


def _remove(name: str) -> None:
    """Remove a file, if it is there and can be removed."""
    with suppress(OSError):
        os.remove(name)


if sys.platform == "win32":
    import msvcrt
    import tempfile

    def _lock(held: ExitStack) -> None:
        """Lock a file in the temporary folder, since Windows cannot lock a folder."""
        name = os.path.join(tempfile.gettempdir(), "battleship.lock")
        file = os.open(name, os.O_CREAT | os.O_RDWR)
        held.callback(os.close, file)
        try:
            msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
        except OSError as error:
            raise BlockingIOError from error
        held.callback(msvcrt.locking, file, msvcrt.LK_UNLCK, 1)

    def _is_writing(process: int) -> bool:
        """Return False. Windows itself refuses to remove a file that is open."""
        return False

else:
    import fcntl

    def _lock(held: ExitStack) -> None:
        """Lock the folder itself, until it is closed or the process ends."""
        folder = os.open(".", os.O_RDONLY)
        held.callback(os.close, folder)
        fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _is_writing(process: int) -> bool:
        """Tell whether a process is still running."""
        try:
            os.kill(process, 0)  # signal 0 only checks, and does nothing to it
        except OSError as error:
            return error.errno == errno.EPERM  # it runs, but as another user
        return True
