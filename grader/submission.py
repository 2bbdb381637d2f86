"""Find students' programs, and grade one of them."""

import glob
import os
from pathlib import Path

from grader.case import Case
from grader.compare import Failure, compare
from grader.runner import MISSING, Run, Runner

PROGRAM = "battleship.py"
_OURS = Path(__file__).resolve().parent.parent


def students_in(path: Path) -> list[Path]:
    """Return a class's folders, or nothing if the path is a single submission."""
    if os.path.isfile(path / PROGRAM) or not _matches(
        path, f"*/{PROGRAM}", f"*/*/{PROGRAM}"
    ):
        return []
    return [each for each in _matches(path, "*/") if each.name != "__pycache__"]


def program_in(path: Path) -> Path:
    """Return a submission's program. Unzipping may have put it one folder down."""
    if os.path.isfile(path):
        return path
    nested = _matches(path, f"*/{PROGRAM}")
    if len(nested) == 1 and not os.path.isfile(path / PROGRAM):
        return nested[0]
    return path / PROGRAM


def grade(runner: Runner, cases: list[Case], exact: bool = False) -> list[Failure]:
    """Run the cases, and return their failures in order."""
    if os.path.isfile(runner.program):
        runs = runner.run_all(cases)
    else:
        others = [each.name for each in _matches(runner.program.parent, "*.py")]
        found = f", only {', '.join(others[:5])}" if others else ""
        runs = [Run(trouble=f"{MISSING}: there is no {PROGRAM}{found}")] * len(cases)
    judged = (compare(case, run, exact) for case, run in zip(cases, runs, strict=True))
    return [failure for failure in judged if failure]


def _matches(folder: Path, *patterns: str) -> list[Path]:
    """Return what matches in a folder, less what is hidden, unreadable or our own.

    A CI step may clone us into a submission, and our program must not pass for it.
    """
    names = (name for each in patterns for name in glob.glob(each, root_dir=folder))
    paths = {folder / name: Path(os.path.realpath(folder / name)) for name in names}
    return sorted(each for each in paths if paths[each] not in (_OURS, _OURS / PROGRAM))
