"""Before the first student, find the guards that work on this machine."""

import sys
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from grader.running.inside.landlock import landlock_version
from grader.running.inside.launch import LANDLOCK, MACOS
from grader.running.launchers import LaunchError, start_python
from grader.running.runner import Run, Runner
from grader.running.sandbox import Sandbox
from grader.running.scratch import scratch_folder

_SECONDS = 60  # A busy machine must not be taken for a broken one.

# Both programs print just "fine" if all is well. The second is given a file to try.
_FAIR = """
import hashlib, tempfile, zlib
room = bytearray(4 * 2**20)
with tempfile.TemporaryFile() as file:
    file.write(b"of its own")
with open("program.py") as file:
    print("fine")
"""
_ESCAPING = f"""
outside = input()
for mode in "ra":
    try:
        open(outside, mode)
        print("escaped")
    except PermissionError:
        pass
{_FAIR}"""

# This loads each compiled module of the standard library, and lists the files that came
# with them. The C library loads libgcc_s by itself when a thread ends.
_LIST_SHARED_LIBRARIES = """
import ctypes, os, sys
folders = [folder for folder in sys.path[1:] if os.path.isdir(folder)]
paths = [entry.path for folder in folders for entry in os.scandir(folder)]
for path in [path for path in paths if path.endswith(".so")] + ["libgcc_s.so.1"]:
    try:
        ctypes.CDLL(path)
    except OSError:
        pass
for line in open("/proc/self/maps", errors="surrogateescape"):
    if "/" in line:
        print(line[line.index("/") :], end="")
"""
_READ_BY_THE_C_LIBRARY = ("/etc/ld.so.cache", "/etc/localtime")


@dataclass(frozen=True)
class _Trial:
    """A case that has nothing but its input."""

    stdin: str
    rule: str = ""
    tells_much_before_a_hang: bool = False

    def write_files(self, folder: Path) -> str:
        """Write no file, and return the input."""
        return self.stdin


@cache
def working_sandbox(user: int | None = None) -> Sandbox:
    """Return the strongest sandbox that works here.

    Raise LaunchError if a fair program fails in it, since every mark would be wrong.
    """
    sandbox = _system_sandbox(user)
    if sandbox.system and not _holds(sandbox):
        sandbox = Sandbox(user=user)
    run = _try(_FAIR, sandbox)
    if not _is_fine(run):
        last_line = run.stderr.strip().rpartition("\n")[2]
        cause = last_line or f"it {run.trouble or 'printed the wrong text'}"
        raise LaunchError(f"a correct program fails: {cause}")
    return sandbox


def _system_sandbox(user: int | None) -> Sandbox:
    """Return the sandbox that this system claims to have."""
    if sys.platform == "darwin":
        return Sandbox(MACOS, user=user)
    if landlock_version():
        return Sandbox(LANDLOCK, shared_libraries=_shared_libraries(), user=user)
    return Sandbox(user=user)


def _shared_libraries() -> tuple[str, ...]:
    """Return the files outside the standard library that its modules need, on Linux."""
    with start_python(_LIST_SHARED_LIBRARIES) as python:
        listing, _ = python.communicate()
    paths = listing.decode(errors="surrogateescape").splitlines()
    return (*dict.fromkeys(paths), *_READ_BY_THE_C_LIBRARY)


def _holds(sandbox: Sandbox) -> bool:
    """Tell whether the system's sandbox alone keeps a program in, and lets it work."""
    with scratch_folder() as folder:
        outside = folder / "outside.txt"
        outside.touch()
        try:
            run = _try(_ESCAPING, replace(sandbox, has_hook=False), f"{outside}\n")
        except LaunchError:
            return False
    return _is_fine(run)


def _try(text: str, sandbox: Sandbox, stdin: str = "") -> Run:
    """Run a program once."""
    files = {"program.py": text.encode()}
    with Runner("program.py", files, _SECONDS, sandbox, at_once=1) as runner:
        [run] = runner.run_all([_Trial(stdin)])
    return run


def _is_fine(run: Run) -> bool:
    """Tell whether one of the two programs ended well."""
    return run.stdout == "fine\n" and not run.trouble
