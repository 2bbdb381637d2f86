"""The autosaves of the working folder: one file for each match."""

import os
import re
from contextlib import suppress

from textfile import FileError
from twoplayer.saves.claimed_file import ClaimedFile
from twoplayer.saves.savefile import load

_NAME = re.compile(r"autosave(-[1-9][0-9]*)?\.txt")  # autosave.txt, autosave-2.txt
LAST_GAME = "autosave-last.txt"  # a copy of the match whose game ended last


def autosave_names() -> list[str]:
    """Return the names of the autosaves, newest first."""
    times = {}
    with suppress(OSError):  # the folder cannot be listed
        for name in filter(_NAME.fullmatch, os.listdir()):
            with suppress(OSError):  # another window has just removed it
                times[name] = os.stat(name).st_mtime_ns
    return sorted(times, key=lambda name: times[name], reverse=True)


def write_autosave(file: ClaimedFile | None, text: str) -> ClaimedFile:
    """Write a match's autosave, and return the file that it went to.

    That is `file`, the game's own, unless the game has none yet or another window has
    written to it since. Then autosave.txt, autosave-2.txt and so on are tried in turn,
    and the first free one is used.
    """
    if file and (file.holds(text) or file.write_if_own(text)):
        return file
    file, number = ClaimedFile("autosave.txt"), 1
    while not (_claim_if_free(file, text) and file.write_if_own(text)):
        number += 1
        file = ClaimedFile(f"autosave-{number}.txt")
    return file


def _claim_if_free(file: ClaimedFile, text: str) -> bool:
    """Tell whether a file may be written: it is missing, or gives way to `text`.

    If players stop after one game, and then start anew with the same names and rules,
    their old match gives way. Or else every single game would leave a file behind.
    """
    if not os.path.lexists(file.name):
        return True
    file.claim()  # first, so that a save made while it is being read is noticed
    try:
        old = load(file.name).match
        if old.number() > 1 or old.ending() is None:
            return False
        new = load(file.name, text.encode()).match
    except FileError:
        return False
    return (old.names, old.level, old.rules) == (new.names, new.level, new.rules)
