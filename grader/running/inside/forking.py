"""Fork for each case, and let no process outlive its case or the grader."""

import _signal  # type: ignore[import-not-found]  # `signal` would load much more.
import ctypes
import gc
import marshal
import os
import sys
import time
from types import CodeType

from grader.running.inside.program import compiled
from grader.running.inside.removing import remove_folder

assert sys.platform != "win32"  # Windows cannot fork, and never loads this file.

_ADOPT_ORPHANS = 36  # PR_SET_CHILD_SUBREAPER, an option of Linux's prctl
_CHECK_EVERY = 0.2  # seconds


def fork_for_each_case(
    program: str, scratch: str, grader: int
) -> tuple[str, CodeType | Exception]:
    """Read one place after another from stdin, and answer with each exit status.

    Only a child returns, with its place and the program's code. If the grader is
    killed, this process clears up in its stead.
    """
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_ADOPT_ORPHANS, ctypes.c_long(1))
    code = None
    try:
        while True:
            place = marshal.load(sys.stdin.buffer)
            code = code or compiled(place, program)
            gc.freeze()  # so that a child need not copy our memory to collect it
            child = os.fork()
            if child == 0:
                os.setsid()
                return place, code
            status = _wait_for(child, grader)
            _end_orphans()
            os.write(1, b"%d\n" % status)
    except (EOFError, BrokenPipeError, FileNotFoundError):  # The grader has gone.
        _clear_up(scratch)
        os._exit(0)


def _clear_up(scratch: str) -> None:
    """Remove the grader's folder. Other launchers may be at it too, so try again."""
    for _ in range(10):
        try:
            remove_folder(scratch)
        except OSError:
            time.sleep(_CHECK_EVERY)
        if not os.path.exists(scratch):
            return


def _wait_for(child: int, grader: int) -> int:
    """Return a child's exit status. Kill the child if the grader goes first."""

    def look_for_the_grader(*_: object) -> None:
        if os.getppid() != grader:
            os.kill(child, _signal.SIGKILL)

    _signal.signal(_signal.SIGALRM, look_for_the_grader)
    _signal.setitimer(_signal.ITIMER_REAL, _CHECK_EVERY, _CHECK_EVERY)
    _, status = os.waitpid(child, 0)
    _signal.setitimer(_signal.ITIMER_REAL, 0)
    _signal.signal(_signal.SIGALRM, _signal.SIG_DFL)
    return os.waitstatus_to_exitcode(status)


def _end_orphans() -> None:
    """Kill whatever a case has left running, after getting round the hook.

    On Linux, such a process becomes our child once its parent has ended, even if it has
    started a session of its own.
    """
    while orphans := _children():
        for orphan in orphans:
            os.kill(orphan, _signal.SIGKILL)
        for orphan in orphans:
            os.waitpid(orphan, 0)


def _children() -> list[int]:
    """Return the ids of our children, where the system lists them."""
    try:
        with open(f"/proc/self/task/{os.getpid()}/children", "rb") as file:
            return [int(each) for each in file.read().split()]
    except OSError:
        return []
