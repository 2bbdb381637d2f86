"""An instructor's own cases: NAME.stdin and NAME.out, and the files that they name."""

import os
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from grader.assignment import ERROR, Assignment, Case
from grader.suite.referee import make_case
from textfile import FileError, quote, read_lines

_MOST_BYTES = 200_000  # in each file, so that no right output is cut off as too long


def read_own_cases(assignment: Assignment, folder: Path) -> list[Case]:
    """Return a case for each .stdin file in a folder, or raise FileError."""
    inputs = sorted(path for path in folder.glob("*.stdin") if path.name[0] != ".")
    if not inputs:
        raise FileError(str(folder), None, "there is no .stdin file in this folder")
    return [_own_case(assignment, path) for path in inputs]


def _own_case(assignment: Assignment, stdin: Path) -> Case:
    """Read one case. A named file that is not there is missing for the program too."""
    names = _file_names(stdin)
    files: dict[str, str | None] = {name: None for name in names if name}
    lines: dict[str, list[str]] = {}
    for name in files:
        path = stdin.parent / name
        if os.path.isfile(path):
            lines[name] = _lines(path)
            files[name] = path.read_bytes().decode("latin-1")
    placement = lines.get(names[0])
    guesses = lines.get(names[1]) if len(names) > 1 else None
    expected = "".join(f"{line}\n" for line in _lines(stdin.with_suffix(".out")))
    is_game = assignment.words.kind_of(expected.partition("\n")[0]) != ERROR
    case = Case(
        assignment, stdin.stem, "own-cases", placement, guesses, expected, is_game
    )
    typed = "".join(f"{name}\n" for name in names)
    return replace(_with_ships(case), stdin=typed, files=files)


def _file_names(stdin: Path) -> list[str]:
    """Return the lines of a .stdin file, or raise FileError if they cannot be used."""
    names = [line.strip() for line in _lines(stdin)]
    if not any(names):
        raise FileError(str(stdin), 1, "it names no file")
    for number, name in enumerate(names, start=1):
        path = PureWindowsPath(name)  # this class knows both / and \ as separators
        if path.anchor or ".." in path.parts or "\0" in name:
            cause = f"{quote(name)} is outside the folder of the cases"
            raise FileError(str(stdin), number, cause)
        if name and os.path.isdir(stdin.parent / name):
            raise FileError(str(stdin), number, f"{quote(name)} is a folder")
    return names


def _with_ships(case: Case) -> Case:
    """Add what the report draws, if our own answers are what the case expects."""
    lines = (case.placement or []) + (case.guesses or [])
    if not all(line.isascii() for line in lines):
        return case
    ours = make_case(
        case.assignment, case.name, case.rule, case.placement, case.guesses
    )
    if (ours.expected or "").rstrip() != (case.expected or "").rstrip():
        return case
    return replace(case, answered=ours.answered, ships=ours.ships)


def _lines(path: Path) -> list[str]:
    """Return a file's lines, or raise FileError."""
    return [line for _, line in read_lines(str(path), _MOST_BYTES)]
