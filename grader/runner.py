"""Run a program on cases, each in a folder of its own. This is no sandbox."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from grader.case import Case

TIMEOUT = 2.0  # seconds
MOST_OUTPUT = 256 * 1024  # bytes, on both streams together
MOST_TIMEOUTS = 3

MISSING = "is missing"
TIMED_OUT = "did not finish in time"
FLOODED = f"printed more than {MOST_OUTPUT // 1024} KiB"
UNRUN = f"was not run again after {MOST_TIMEOUTS} time-outs"

_LAUNCH = Path(__file__).with_name("launch.py").read_text(encoding="utf-8")
# What Python itself may need. The rest of the environment may hold secrets.
_INHERITED = ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH", "PYTHONHOME")


@dataclass(frozen=True)
class Run:
    """What a program printed, and the trouble, if any, that kept it from ending."""

    stdout: str = ""
    stderr: str = ""
    trouble: str = ""


def count_cores() -> int:
    """Return the number of cores that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass(frozen=True)
class Runner:
    """Runs one program. `user` is the id to run it as, which only root may set."""

    program: Path
    timeout: float = TIMEOUT
    user: int | None = None

    def run_all(self, cases: list[Case]) -> list[Run]:
        """Run the cases on all cores. However this ends, no process is left."""
        stop = threading.Event()
        with ThreadPoolExecutor(count_cores()) as pool:
            try:
                runs = self._in_order(cases, pool, stop)
            finally:
                stop.set()
        return runs + [Run(trouble=UNRUN)] * (len(cases) - len(runs))

    def _in_order(
        self, cases: list[Case], pool: ThreadPoolExecutor, stop: threading.Event
    ) -> list[Run]:
        """Collect runs in the cases' order, so that no mark depends on the cores."""
        runs: list[Run] = []
        waiting = deque(cases)
        started: deque[Future[Run]] = deque()
        timeouts = 0
        for case in cases:
            while waiting and len(started) <= count_cores():
                started.append(pool.submit(self._run, waiting.popleft(), stop))
            run = started.popleft().result()
            if run.trouble == TIMED_OUT and timeouts == 0:  # a busy machine, perhaps
                wait(started)
                run = pool.submit(self._run, case, stop).result()
            runs.append(run)
            timeouts += run.trouble == TIMED_OUT
            if timeouts == MOST_TIMEOUTS:
                break
        return runs

    def _run(self, case: Case, stop: threading.Event) -> Run:
        """Run one case. The streams are files, which no child can hold open on us."""
        try:
            source = self.program.read_bytes()
        except OSError as error:
            return Run(trouble=f"cannot be read: {error.strerror}")
        with (
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name,
            tempfile.TemporaryFile() as stdin,
            tempfile.TemporaryFile() as stdout,
            tempfile.TemporaryFile() as stderr,
        ):
            folder, home = Path(name).resolve(), self.program.resolve().parent
            (folder / self.program.name).write_bytes(source)
            stdin.write(case.write_files(folder).encode())
            stdin.seek(0)
            child = self._start(folder, home, [stdin, stdout, stderr])
            try:
                trouble = self._watch(child, [stdout, stderr], stop)
            finally:
                _end(child)
            errors = _read(stderr)
            for place in (folder, home):
                errors = errors.replace(f'File "{place}{os.sep}', 'File "')
            return Run(_read(stdout), errors, trouble)

    def _start(
        self, folder: Path, home: Path, streams: list[IO[bytes]]
    ) -> "subprocess.Popen[bytes]":
        """Start the folder's copy of the program, as the leader of its own group."""
        if sys.platform != "win32" and self.user is not None:
            for path in (*folder.iterdir(), folder):
                os.chown(path, self.user, self.user)
        environment = {k: os.environ[k] for k in _INHERITED if k in os.environ}
        environment |= dict.fromkeys(("HOME", "TMPDIR"), str(folder))
        environment |= {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}
        seconds = int(self.timeout * count_cores()) + 2
        arguments = [str(folder / self.program.name), str(home), str(seconds)]
        return subprocess.Popen(
            [sys.executable, "-S", "-B", "-c", _LAUNCH, *arguments],
            stdin=streams[0],
            stdout=streams[1],
            stderr=streams[2],
            cwd=folder,
            env=environment,
            start_new_session=True,
            user=self.user,
            group=self.user,
            extra_groups=None if self.user is None else [],
        )

    def _watch(
        self,
        child: "subprocess.Popen[bytes]",
        outputs: list[IO[bytes]],
        stop: threading.Event,
    ) -> str:
        """Wait for the program to end, and return its trouble if it passes a limit."""
        deadline = time.monotonic() + self.timeout
        while not stop.wait(0.002):
            ended = child.poll() is not None
            if sum(os.fstat(each.fileno()).st_size for each in outputs) > MOST_OUTPUT:
                return FLOODED
            if ended:
                return ""
            if time.monotonic() > deadline:
                break
        return TIMED_OUT


def _end(child: "subprocess.Popen[bytes]") -> None:
    """End a program and its children. On Windows, the launcher's job sees to those."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    child.kill()
    child.wait()


def _read(file: IO[bytes]) -> str:
    """Return what was written to a stream, up to the limit."""
    file.seek(0)
    text = file.read(MOST_OUTPUT).decode(errors="surrogateescape")
    return text.replace(os.linesep, "\n")
