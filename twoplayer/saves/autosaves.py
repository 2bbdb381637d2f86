"""The autosaves of the working folder: one file for each unfinished game."""

import os
import re
from contextlib import suppress
from itertools import count

from textfile import FileError
from twoplayer.saves.claimed_file import ClaimedFile
from twoplayer.saves.savefile import load

_NAME = re.compile(r"autosave(-[1-9][0-9]*)?\.txt")


def autosave_names() -> list[str]:
    """Return the names of the autosaves, newest first."""
    times = {}
    with suppress(OSError):  # the folder cannot be listed
        for name in filter(_NAME.fullmatch, os.listdir()):
            with suppress(OSError):  # another window has just removed it
                times[name] = os.stat(name).st_mtime_ns
    return sorted(times, key=times.__getitem__, reverse=True)


def write_autosave(file: ClaimedFile | None, text: str) -> ClaimedFile:
    """Write to a game's own file, or else to the first free one. Return that file."""
    if file and (file.holds(text) or file.write_if_own(text)):
        return file
    names = (f"autosave-{n}.txt" if n > 1 else "autosave.txt" for n in count(1))
    files = map(ClaimedFile, names)
    return next(each for each in files if _is_free(each) and each.write_if_own(text))


def _is_free(file: ClaimedFile) -> bool:
    """Tell whether there is no such file, or only a finished game, which is claimed."""
    if not os.path.lexists(file.name):
        return True
    file.claim()
    try:
        return load(file.name).game.winner() is not None
    except FileError:
        return False
