"""Look through one student's folder, shallowest first, and within limits."""

import re
from collections import deque
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from grader.finding.folders import Entries, File, Folder, UnopenableError

PROGRAM = "battleship.py"
MOST_DEPTH = 8
MOST_FOLDERS = 2000
MOST_ZIPS = 10


class Found(NamedTuple):
    """A file that the search found."""

    path: PurePosixPath
    file: File
    folder: Folder  # the folder that holds the file


def is_program(name: str) -> bool:
    """Tell whether a name is battleship.py, or a near spelling of it."""
    pattern = r"battle[\W_]?ships?[\W\d_]*(\.py)+(\.txt)?"
    return re.fullmatch(pattern, name, re.IGNORECASE) is not None


def is_module(name: str) -> bool:
    """Tell whether a name is that of a Python file."""
    return name.lower().endswith(".py")


def without_browsers_number(name: str) -> str:
    """Drop the number that a browser adds to a Python file that is downloaded again.

    >>> without_browsers_number("battleship (1).py")
    'battleship.py'
    """
    return re.sub(r"(?<=\S) ?\([0-9]{1,3}\)(?=\.py$)", "", name)


def _under_own_names(entries: Entries) -> Entries:
    """Give a numbered file its own name back, unless another file has that name.

    Of several copies, the one with the highest number was downloaded last.
    """
    renamed = dict(entries)
    for name in sorted(entries, key=lambda name: (len(name), name), reverse=True):
        own_name = without_browsers_number(name)
        if isinstance(entries[name], File) and own_name not in renamed:
            renamed[own_name] = renamed.pop(name)
    return dict(sorted(renamed.items()))


def walk(top: Folder, troubles: list[str], zips: int = MOST_ZIPS) -> Iterator[Found]:
    """Yield the files by depth and then by name, opening at most so many zips.

    Whatever cannot be opened is added to `troubles`, with the reason.
    """
    waiting = deque([(PurePosixPath(), top)])
    for _ in range(MOST_FOLDERS):
        if not waiting:
            break
        path, folder = waiting.popleft()
        try:
            entries = _under_own_names(folder.list())
        except UnopenableError as error:
            troubles.append(f"{path}: {error}" if path.parts else str(error))
            continue
        for name, entry in entries.items():
            if isinstance(entry, File):
                yield Found(path / name, entry, folder)
            elif isinstance(entry, Folder):
                if entry.leads_out or len(path.parts) >= MOST_DEPTH:
                    continue
                if entry.is_archive:
                    if zips == 0:
                        continue
                    zips -= 1
                waiting.append((path / name, entry))
