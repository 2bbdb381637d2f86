"""A file that holds a save: written atomically, and recognised by its content."""

import errno
import os
import shutil
import zlib
from contextlib import suppress

from twoplayer.saves.numbered_lines import MAX_BYTES


class ClaimedFile:
    """A save file, as one game sees it."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.claimed: str | None = None  # the checksum of what this game may replace

    def claim(self) -> None:
        """Count what the file holds now as this game's own."""
        self.claimed = self._checksum()

    def is_foreign(self) -> bool:
        """Tell whether the file holds anything but what this game has claimed."""
        return self._checksum() not in (None, self.claimed)

    def write(self, text: str) -> None:
        """Replace the file whole, or raise OSError and leave it as it was."""
        data = text.encode()
        if len(data) > MAX_BYTES:  # it could not be loaded again
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        _write_atomically(os.path.realpath(self.name), data)
        self.claimed = _checksum(data)

    def remove(self) -> None:
        """Remove the file, if it is this game's own and can be removed."""
        if not self.is_foreign():
            with suppress(OSError):
                os.remove(self.name)

    def _checksum(self) -> str | None:
        """Return the checksum of the file, or None if there is no such file."""
        if not os.path.isfile(self.name):
            return None
        try:
            with open(self.name, "rb") as file:
                return _checksum(file.read(MAX_BYTES))
        except OSError:
            return "unreadable"


def _checksum(data: bytes) -> str:
    """Return eight characters that tell one save from another."""
    return f"{zlib.crc32(data):08x}"


def _write_atomically(path: str, data: bytes) -> None:
    """Write a temporary file beside the path, flush it to disk, and rename it."""
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    temporary = f"{path}.{os.getpid()}.tmp"
    try:
        with open(temporary, "wb") as file:
            with suppress(OSError):  # there may be no old file
                shutil.copymode(path, temporary)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, path)
    finally:
        with suppress(OSError):
            os.remove(temporary)
    with suppress(OSError):  # flush the rename too, where a folder can be opened
        folder = os.open(os.path.dirname(path), os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
