"""Run a program on cases, each with a process, a folder and streams of its own."""

import math
import os
import re
import signal
import sys
import threading
import time
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Protocol

from grader.running.inside.hook import ACTS, OPENED, REFUSED
from grader.running.inside.limits import FILE_SIZE
from grader.running.inside.program import KEYBOARD
from grader.running.launchers import ForkingLauncher, Launcher
from grader.running.sandbox import Sandbox
from grader.running.scratch import (
    MOST_ENTRIES,
    MOST_WRITTEN,
    is_overfull,
    scratch_folder,
)

TIMEOUT = 2.0  # seconds
MOST_OUTPUT = 256 * 1024  # bytes, on both streams together
TRACEBACK = "Traceback (most recent call last):"

# Each kind of trouble completes a sentence that starts with "The program".
CRASHED = "crashed"
TIMED_OUT = "did not finish in time"
FLOODED = f"printed more than {MOST_OUTPUT // 1024} KiB"
OVERFULL = (
    f"wrote more than {FILE_SIZE // 2**20} MiB to a file, or more than "
    f"{MOST_WRITTEN // 2**20} MiB or {MOST_ENTRIES:,} files in all"
)
NOT_RUN = "was not run"

_MOST_TIMEOUTS = 2  # in the cases of one rule
_FIRST_RUNS = 3  # if these all hang or flood alike, the program is stuck at its start
_LIBRARY = os.path.dirname(os.__file__)
# A line of a traceback. The names of Python's own files start with "<".
_STUDENTS_LINE = re.compile(r'File "([^<"]{1,200})", line (\d{1,9})')


class Case(Protocol):
    """What the runner needs to know of a case."""

    @property
    def rule(self) -> str:
        """Name the case's group. After two time-outs, the rest of it is not run."""

    @property
    def tells_much_before_a_hang(self) -> bool:
        """Tell whether a run that prints, and then hangs, is worth its time."""

    def write_files(self, folder: Path) -> str:
        """Write the case's files into a folder, and return its stdin."""


@dataclass(frozen=True)
class Run:
    """What a program printed, and the trouble, if any, that kept it from ending."""

    stdout: str = ""
    stderr: str = ""
    trouble: str = ""
    opened: tuple[str, ...] = ()  # the files that it tried to read, other than modules
    refused: tuple[str, ...] = ()  # each completes "your program tried to"

    @property
    def before_any_crash(self) -> str:
        """Return stdout, less a traceback that the program has printed there."""
        return self.stdout.partition(TRACEBACK)[0]

    @property
    def place_of_trouble(self) -> str:
        """Return a crash's place, such as "line 7 of ship.py", or else the trouble."""
        places = _STUDENTS_LINE.findall(self.stdout + self.stderr)
        if self.trouble != CRASHED or not places:
            return self.trouble
        file, line = places[-1]
        return f"line {line} of {file}"


def count_cores() -> int:
    """Return the number of cores that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _Patience:
    """Decides when a program has hung so often that more runs would waste time."""

    def __init__(self) -> None:
        self.has_timed_out = False
        self._first_runs: list[Run] = []
        self._timeouts: Counter[str] = Counter()  # by rule

    def note(self, case: Case, run: Run) -> None:
        """Take a finished run into account."""
        if len(self._first_runs) < _FIRST_RUNS:
            self._first_runs.append(run)
        if run.trouble == TIMED_OUT:
            self.has_timed_out = True
            if not (case.tells_much_before_a_hang and run.stdout):
                self._timeouts[case.rule] += 1

    def has_run_out(self, case: Case) -> bool:
        """Tell whether this case is not worth running."""
        first = self._first_runs
        is_stuck = (
            len(first) == _FIRST_RUNS
            and first[0].trouble in (TIMED_OUT, FLOODED, OVERFULL)
            and all(run == first[0] for run in first)
        )
        return is_stuck or self._timeouts[case.rule] >= _MOST_TIMEOUTS


class Runner:
    """Runs one program, inside a `with`. However that ends, no process is left.

    `files` holds the program and what lies beside it. `timeout` is the time for each
    run, and `time_in_all` is the time after which no case is run.
    """

    def __init__(
        self,
        program: str,
        files: dict[str, bytes],
        timeout: float,
        sandbox: Sandbox,
        *,
        time_in_all: float = math.inf,
        at_once: int | None = None,
        fork: bool = hasattr(os, "fork"),
    ) -> None:
        self._files = files
        self._timeout = timeout
        self._last_moment = time.monotonic() + time_in_all
        self._user = sandbox.user
        self._at_once = at_once or count_cores()
        self._stop = threading.Event()
        self._pool = ThreadPoolExecutor(self._at_once)
        self._idle: SimpleQueue[Launcher] = SimpleQueue()
        launcher_class = ForkingLauncher if fork else Launcher
        self._cleanup = ExitStack()
        self._scratch = self._cleanup.enter_context(scratch_folder())
        # This limit matters only if both the grader and the launcher are killed.
        processor_seconds = int(timeout * count_cores()) + 2
        for _ in range(self._at_once):
            launcher = launcher_class(
                program, processor_seconds, self._scratch, sandbox
            )
            self._idle.put(launcher)

    def __enter__(self) -> "Runner":
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._pool.shutdown(cancel_futures=True)
        while not self._idle.empty():
            self._idle.get().close()
        self._cleanup.close()

    def run_all(self, cases: Sequence[Case]) -> Iterator[Run]:
        """Yield a run for each case, or raise FileError if the machine is at fault.

        Several cases run at once. Each choice to give up is made in the order of the
        cases, so that no mark depends on the number of cores.
        """
        patience = _Patience()
        waiting = deque(cases)
        started: deque[Future[Run]] = deque()

        def run_if_worthwhile(case: Case) -> Run:
            return (
                Run(trouble=NOT_RUN) if patience.has_run_out(case) else self._run(case)
            )

        self._check_room_on_disk()
        for case in cases:
            while waiting and len(started) <= self._at_once:
                started.append(self._pool.submit(run_if_worthwhile, waiting.popleft()))
            run = started.popleft().result()
            if patience.has_run_out(case):
                run = Run(trouble=NOT_RUN)
            elif run.trouble == TIMED_OUT and not patience.has_timed_out:
                # The machine may just have been busy, so try once more, alone.
                wait(started)
                second_run = self._pool.submit(self._run, case).result()
                if second_run.trouble != NOT_RUN:
                    run = second_run
            patience.note(case, run)
            yield run
        self._check_room_on_disk()

    def _check_room_on_disk(self) -> None:
        """Raise FileError if output could be lost, which would look like a bug."""
        with scratch_folder(self._scratch) as folder:
            (folder / "room-for-output").write_bytes(bytes(MOST_OUTPUT * self._at_once))

    def _run(self, case: Case) -> Run:
        """Run one case. The streams are files, since a child could hold a pipe open."""
        if time.monotonic() > self._last_moment:
            return Run(trouble=NOT_RUN)
        with (
            scratch_folder(self._scratch) as place,
            open(place / "stdout", "w+b", buffering=0) as stdout_file,
            open(place / "stderr", "w+b", buffering=0) as stderr_file,
            open(place / "log", "w+b", buffering=0) as log_file,
        ):
            self._lay_out(case, place)
            trouble = self._start_and_watch(place, [stdout_file, stderr_file])
            stdout = _read(stdout_file, place / "work")
            stderr = _read(stderr_file, place / "work")
            log = _read(log_file, place / "work").split("\0")[:-1]
        opened = tuple(entry[1:] for entry in log if entry.startswith(OPENED))
        refused = tuple(act for act in ACTS if REFUSED + act in log)
        if not trouble and (TRACEBACK in stderr or TRACEBACK in stdout):
            trouble = CRASHED
        return Run(_with_prompts_apart(stdout), stderr, trouble, opened, refused)

    def _lay_out(self, case: Case, place: Path) -> None:
        """Write the program's folder, with the case's files in it, and its stdin."""
        folder = place / "work"
        for parent in {os.path.dirname(name) for name in self._files}:
            os.makedirs(folder / parent, exist_ok=True)
        for name, content in self._files.items():
            (folder / name).write_bytes(content)
        stdin = case.write_files(folder)
        (place / "stdin").write_bytes(stdin.encode(errors="surrogateescape"))
        if sys.platform != "win32" and self._user is not None:
            for path in (*place.rglob("*"), place, self._scratch):
                os.chown(path, self._user, self._user)

    def _start_and_watch(self, place: Path, outputs: list[IO[bytes]]) -> str:
        """Borrow a launcher to run the program, and return the program's trouble."""
        launcher = self._idle.get()
        try:
            launcher.start(place)
            try:
                return self._watch(launcher, place / "work", outputs)
            finally:
                launcher.end()
        finally:
            self._idle.put(launcher)

    def _watch(self, launcher: Launcher, folder: Path, outputs: list[IO[bytes]]) -> str:
        """Wait for the program to end, and return its trouble, if it has any."""
        deadline = min(time.monotonic() + self._timeout, self._last_moment)
        while not self._stop.is_set():
            status = launcher.status()
            if sum(os.fstat(each.fileno()).st_size for each in outputs) > MOST_OUTPUT:
                return FLOODED
            if is_overfull(folder):
                return OVERFULL
            if status is not None:
                # A negative status is the number of the signal that ended it.
                return _killed_by(-status) if status < 0 else ""
            if time.monotonic() > deadline:
                break
        return TIMED_OUT


def _killed_by(number: int) -> str:
    """Describe an end by a signal."""
    names = {each.value: each.name for each in signal.Signals}
    return (
        f"was killed by signal {names.get(number, number)} ({signal.strsignal(number)})"
    )


def _read(file: IO[bytes], folder: Path) -> str:
    """Return what was written to a stream, up to the limit, without our paths."""
    file.seek(0)
    text = file.read(MOST_OUTPUT).decode(errors="surrogateescape")
    text = text.replace(f"{folder}{os.sep}", "").replace(str(folder), ".")
    return text.replace(_LIBRARY, "<python>").replace(os.linesep, "\n")


def _with_prompts_apart(stdout: str) -> str:
    """End any line that was open when the program waited for input.

    At a keyboard, Enter does this. In a pipe, a prompt would join the first answer.
    """
    *before_inputs, rest = stdout.split(KEYBOARD)
    ended = [text.removesuffix("\n") + "\n" for text in before_inputs if text]
    return "".join(ended) + rest
