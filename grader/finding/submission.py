"""One student's program, and the files that it is run among."""

import ast
import os
import re
import warnings
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from grader.finding.folders import File, Folder, UnopenableError
from grader.finding.program import programs_among
from grader.finding.search import (
    PROGRAM,
    Found,
    is_module,
    walk,
    without_browsers_number,
)

MOST_FILES = 100
MOST_BYTES = 2 * 2**20  # of all the files together
# To parse source can take 500 times its size in memory. Our own solution has 40 kB.
MOST_SOURCE = 200_000  # bytes of the program and the modules that it imports

_MOST_NAMED = 5
_LONGEST_PATH = 200  # bytes
_REFUSED_BY_WINDOWS = re.compile(r'[<>:"|?*\\\x00-\x1f]|[. ]$')
_DEVICE_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.I)


@dataclass
class Submission:
    """What is graded. If there is no program, `fault` says why."""

    program: str = ""
    path: str = ""  # of the program, from the top of the student's folder
    files: dict[str, bytes] = field(default_factory=dict)
    # The program and the modules that it imports. None is for a syntax error.
    trees: dict[str, ast.Module | None] = field(default_factory=dict)
    fault: str = ""  # if there is a program: what is wrong with its name
    notes: list[str] = field(default_factory=list)
    left_out: str = ""  # the files that are not given to the program
    unopened: list[str] = field(default_factory=list)  # archives, each with the reason


def read_submission(top: Folder, named: str | None = None) -> Submission:
    """Find the program in a student's folder, unless it is named, and read it."""
    submission = Submission()
    if named:
        folder, submission.program = top, named
    else:
        files = list(walk(top, submission.unopened))
        submission.notes += submission.unopened
        found = _choose(files, submission)
        if found is None:
            return submission
        folder, submission.program = found.folder, found.path.name
        submission.path = str(found.path)
    try:
        _gather(folder, submission)
    except UnopenableError as error:
        fault = f"{submission.program} cannot be run: {error}"
        return Submission(
            fault=fault, notes=submission.notes, unopened=submission.unopened
        )
    return submission


def read_modules(top: Folder) -> dict[str, bytes]:
    """Return the Python files in a folder, by path, within the usual limits."""
    modules: dict[str, bytes] = {}
    for path, file, _ in walk(top, []):
        if is_module(path.name) and can_be_written(str(path)):
            with suppress(UnopenableError):
                modules[str(path)] = _read_within_limits(file, modules)
    return modules


def can_be_written(path: str) -> bool:
    """Tell whether a file can have this path.

    A name such as `why?.txt` is refused on every system, so that a mark does not depend
    on the system. A name such as `aux.py` could be a module, so only Windows loses it.
    """
    for part in path.split("/"):
        if _REFUSED_BY_WINDOWS.search(part):
            return False
        if os.name == "nt" and _DEVICE_ON_WINDOWS.fullmatch(part):
            return False
    return len(path.encode(errors="replace")) <= _LONGEST_PATH


def _choose(files: list[Found], submission: Submission) -> Found | None:
    """Return the program. Note in the submission if it is missing or misnamed."""
    programs = programs_among(files)
    if not programs:
        submission.fault = f"there is no {PROGRAM}"
        modules = [each for each in files if is_module(each.path.name)]
        if files:
            paths = [str(each.path) for each in modules or files]
            submission.fault += f", only {list_some(paths)}"
        return None
    chosen, *others = programs
    if chosen.path.name != PROGRAM:
        submission.fault = f"there is no {PROGRAM}, so {chosen.path} is graded"
    if others:
        passed_over = list_some([str(each.path) for each in others])
        submission.notes.append(f"{chosen.path} is graded, and not {passed_over}")
    return chosen


def _gather(folder: Folder, submission: Submission) -> None:
    """Read the program, then the modules that it imports, and then the other files."""
    waiting = {str(path): file for path, file, _ in walk(folder, [], zips=0)}
    if submission.program not in waiting:  # The user named a file with a number.
        submission.program = without_browsers_number(submission.program)
    left_out = _unwritable(list(waiting), submission.program)
    for name in left_out:
        del waiting[name]
    if submission.program not in waiting:
        raise UnopenableError("its name or its folder cannot be used")

    def take(name: str) -> None:
        file = waiting.pop(name)
        try:
            submission.files[name] = _read_within_limits(file, submission.files)
        except UnopenableError:
            if name == submission.program:
                raise
            left_out.append(name)

    modules = deque([submission.program])
    while modules:
        name = modules.popleft()
        if name not in waiting:
            continue
        take(name)
        if name in submission.files:
            if sum(map(len, submission.files.values())) > MOST_SOURCE:
                raise UnopenableError(f"its source is over {MOST_SOURCE:,} bytes")
            tree = _parse(submission.files[name])
            submission.trees[name] = tree
            if tree:
                modules.extend(_imported(name, tree))
    for name in sorted(waiting, key=lambda name: _priority(name, waiting[name])):
        take(name)
    submission.left_out = list_some(left_out)


def _unwritable(paths: list[str], program: str) -> list[str]:
    """Return the paths that cannot be written into the folder of a run."""
    # Where a disk ignores case, a file `Data` cannot stand beside a folder `data`.
    folders: set[PurePosixPath] = set()
    for path in paths:
        folders.update(PurePosixPath(path.lower()).parents)
    unwritable = []
    for path in paths:
        is_short = len(path.encode(errors="replace")) <= _LONGEST_PATH
        if path == program and is_short and os.name != "nt":
            continue  # a program called `hw: 5.py` is graded wherever it can be
        if not can_be_written(path) or PurePosixPath(path.lower()) in folders:
            unwritable.append(path)
    return unwritable


def _priority(name: str, file: File) -> tuple[int, bool, int]:
    """Sort files by depth, then modules before other files, and then by size."""
    return name.count("/"), not name.endswith(".py"), file.size


def _read_within_limits(file: File, taken: dict[str, bytes]) -> bytes:
    """Read one more file, or raise UnopenableError."""
    size_so_far = sum(len(content) for content in taken.values())
    if len(taken) == MOST_FILES or size_so_far + file.size > MOST_BYTES:
        raise UnopenableError(f"it is over {MOST_BYTES // 2**20} MiB")
    return file.read()


def _parse(source: bytes) -> ast.Module | None:
    """Return a module's syntax tree, or None if Python cannot parse it."""
    failures = SyntaxError, ValueError, RecursionError, MemoryError
    with suppress(*failures), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(source)
    return None


def _imported(name: str, tree: ast.Module) -> Iterator[str]:
    """Yield each file that a module's imports could mean.

    For `import a.b` these are a.py, a/__init__.py, a/b.py and a/b/__init__.py.
    """
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            targets = [alias.name.split(".") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            # The level is the number of dots in `from ..a import b`.
            base = name.split("/")[: -node.level] if node.level else []
            if node.module:
                base += node.module.split(".")
            targets = [[*base, alias.name] for alias in node.names]
        else:
            continue
        for parts in targets:
            for end in range(1, len(parts) + 1):
                stem = "/".join(parts[:end])
                yield f"{stem}.py"
                yield f"{stem}/__init__.py"


def list_some(paths: list[str]) -> str:
    """Name the first few paths, and count the rest."""
    more = len(paths) - _MOST_NAMED
    named = ", ".join(paths[:_MOST_NAMED])
    return f"{named} and {more} more" if more > 0 else named
