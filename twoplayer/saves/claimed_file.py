"""A save file, with a guard against writing one game over another.

When a game loads or writes a file, it "claims" it by noting the checksum of what the
file holds. If the checksum is different later, something else has written the file,
and it is called "foreign".
"""

import errno
import filecmp
import os
import zlib
from contextlib import suppress
from pathlib import Path

from twoplayer.saves.atomic import folder_locked, write_atomically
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
        """Tell whether the file exists, and holds what this game has not claimed."""
        checksum = self._checksum()
        return checksum is not None and checksum != self.claimed

    def holds(self, text: str) -> bool:
        """Tell whether the file holds just this text."""
        return self._checksum() == _checksum(text.encode())

    def write_if_own(self, text: str) -> bool:
        """Write the file unless it is foreign, and tell whether it was written.

        The folder is locked, so that no other window saves between the check and the
        write.
        """
        with folder_locked():
            if self.is_foreign():
                return False
            self.write(text)
        return True

    def keep_foreign(self) -> str | None:
        """If the file is foreign, copy it to a free name, and return that name.

        For game.txt the names are game-2.txt, game-3.txt and so on. A copy that is
        there already is not made again. Raise OSError if no copy can be made.
        """
        if not self.is_foreign():
            return None
        stem, suffix = os.path.splitext(self.name)
        number = 2
        while os.path.lexists(name := f"{stem}-{number}{suffix}"):
            if filecmp.cmp(self.name, name, shallow=False):
                return name
            number += 1
        write_atomically(name, Path(self.name).read_bytes())
        return name

    def write(self, text: str) -> None:
        """Replace the file whole, or raise OSError and leave it as it was."""
        data = text.encode()
        if len(data) > MAX_BYTES:  # it could not be loaded again
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))  # "File too large"
        write_atomically(self.name, data)
        self.claimed = _checksum(data)

    def remove(self) -> None:
        """Remove the file, if it is this game's own and can be removed."""
        with suppress(OSError), folder_locked():
            if os.path.isfile(self.name) and not self.is_foreign():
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
