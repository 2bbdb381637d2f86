"""The two ways to start a case: fork a warm interpreter, or start a new one."""

import marshal
import os
import select
import signal
import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import CodeType

from grader.running.inside.launch import STARTED
from grader.running.inside.program import OUR_FILE
from grader.running.sandbox import Sandbox
from textfile import FileError

# The launcher is sent its modules through stdin, so that it needs no way into this
# project. They are listed so that each imports only earlier ones.
_MODULES = "library limits removing program hook landlock macos forking launch"
_LOAD_AND_LAUNCH = """
import marshal, sys
del sys.path[0]
modules, settings = marshal.load(sys.stdin.buffer)
try:
    for name, code in modules.items():
        module = sys.modules[name] = type(sys)(name)
        exec(code, vars(module))
    module.launch(**settings)
except Exception as error:
    print(repr(error))
"""
# What Python itself may need. The rest of the environment may hold secrets.
_INHERITED = ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH", "PYTHONHOME")
_MOMENT = 0.01  # seconds
_TIME_TO_CLEAR_UP = 5  # seconds


class LaunchError(FileError):
    """This Python cannot run programs as it should, which is no student's fault."""

    def __init__(self, cause: str) -> None:
        super().__init__(sys.executable, None, f"the grader cannot work here: {cause}")


class Launcher:
    """Runs one case at a time, each in a new interpreter."""

    _forks = False

    def __init__(
        self, program: str, seconds: int, scratch: Path, sandbox: Sandbox
    ) -> None:
        self._settings = {
            "program": program,
            "seconds": seconds,
            "scratch": str(scratch),
            "grader": os.getpid(),
            "fork": self._forks,
            "system": sandbox.system,
            "has_hook": sandbox.has_hook,
            "shared_libraries": sandbox.shared_libraries,
        }
        self._user = sandbox.user
        self._python: subprocess.Popen[bytes] | None = None
        self._child = 0

    def start(self, place: Path) -> None:
        """Start the case that is laid out in this folder, or raise LaunchError."""
        if self._python and self._python.poll() is not None:
            self.close()
        if not self._python:
            self._python = start_python(_LOAD_AND_LAUNCH, self._user)
            self._send((_compiled_modules(), self._settings))
        self._send(str(place))
        assert self._python.stdout
        reply = self._python.stdout.readline().decode(errors="replace").strip()
        if not reply.startswith(STARTED):
            self.close()
            cause = reply or "Python ended at once"
            raise LaunchError(f"a program could not be started: {cause}")
        self._child = int(reply.removeprefix(STARTED))

    def status(self) -> int | None:
        """Wait a moment, and return the case's exit status if it has ended."""
        assert self._python
        with suppress(subprocess.TimeoutExpired):
            return self._python.wait(_MOMENT)
        return None

    def end(self) -> None:
        """End the case and its children."""
        self.close()

    def close(self) -> None:
        """End the interpreter. On Windows, its children end with it."""
        if self._python:
            with self._python as python:
                _kill_group(python.pid)
                python.kill()
        self._python = None

    def _send(self, value: object) -> None:
        """Write to the launcher. If it has ended, its reply will say why."""
        assert self._python and self._python.stdin
        with suppress(BrokenPipeError):
            self._python.stdin.write(marshal.dumps(value))  # type: ignore[arg-type]


class ForkingLauncher(Launcher):
    """Runs one case at a time, each in a fork of one waiting interpreter."""

    _forks = True
    _status: int | None = None

    def start(self, place: Path) -> None:
        """Have the interpreter fork for this case."""
        self._status = None
        super().start(place)

    def status(self, seconds: float = _MOMENT) -> int | None:
        """Wait a moment, and return the case's exit status if it has ended."""
        assert self._python and self._python.stdout
        if select.select([self._python.stdout], [], [], seconds)[0]:
            # If the case has killed the launcher, it counts as killed itself.
            self._status = int(self._python.stdout.readline() or -signal.SIGTERM)
        return self._status

    def end(self) -> None:
        """End the case and its children. If it was killed, start afresh next time."""
        _kill_group(self._child)
        if self._status is None:
            self.status(_TIME_TO_CLEAR_UP)
        if self._status is None or self._status < 0:
            self.close()


def start_python(text: str, user: int | None = None) -> "subprocess.Popen[bytes]":
    """Start Python on a text, with no installed packages, in a session of its own."""
    environment = {k: os.environ[k] for k in _INHERITED if k in os.environ}
    return subprocess.Popen(
        [sys.executable, "-S", "-B", "-c", text],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=Path(sys.executable).anchor,  # -c would import from our own folder
        env=environment | {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"},
        start_new_session=True,
        user=user,
        group=user,
        extra_groups=None if user is None else [],
    )


@cache
def _compiled_modules() -> dict[str, CodeType]:
    """Return the code of each module in the folder `inside`, by its full name."""
    modules = {}
    for name in _MODULES.split():
        if name == "forking" and sys.platform == "win32":
            continue
        source = (Path(__file__).with_name("inside") / f"{name}.py").read_bytes()
        modules[f"grader.running.inside.{name}"] = compile(source, OUR_FILE, "exec")
    return modules


def _kill_group(leader: int) -> None:
    """End a group of processes, if any is left."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)
