"""The launcher: confine a process, and then run a student's program in it.

The grader writes the *place* of a case to stdin. A place is a folder that holds a file
for each of the three streams, the hook's log, and the program's own folder, which is
called `work`. The launcher answers with a line such as `started 4711`, or else with the
reason why it could not start. No code of the student's has run by then.
"""

import _thread
import marshal
import os
import site
import sys

from grader.running.inside.hook import Hook
from grader.running.inside.landlock import Landlock
from grader.running.inside.library import library_folders
from grader.running.inside.limits import set_limits
from grader.running.inside.macos import MacSandbox
from grader.running.inside.program import (
    compiled,
    enter,
    make_way_for_own_modules,
    run,
    wind_up,
)

if sys.platform != "win32":
    import _posixsubprocess  # noqa: F401 (loaded once here, and not by each case's hook)

    from grader.running.inside.forking import fork_for_each_case

LANDLOCK = "Landlock"
MACOS = "macOS"
STARTED = "started "


def launch(
    program: str,
    seconds: int,
    scratch: str,
    grader: int,
    fork: bool,
    system: str,
    has_hook: bool,
    shared_libraries: list[str],
) -> None:
    """Run the program on one case, or fork to run it on each."""
    # -S leaves out exit(), quit(), help() and the like, so put them back.
    site.setquit()
    site.sethelper()
    site.setcopyright()
    library = library_folders()
    wall: Landlock | MacSandbox | None = None
    if system == LANDLOCK:
        wall = Landlock(library, shared_libraries, scratch)
    elif system == MACOS:
        wall = MacSandbox(library)

    if sys.platform != "win32" and fork:
        place, code = fork_for_each_case(program, scratch, grader)
    else:
        place = marshal.load(sys.stdin.buffer)
        code = compiled(place, program)
        _thread.start_new_thread(_end_with_the_grader, (os.dup(0),))

    reply = os.dup(1)
    try:
        enter(place)
        log = os.open(os.path.join(place, "log"), os.O_WRONLY | os.O_APPEND)
        set_limits(seconds)
        if wall:
            wall.confine(os.getcwd())
        if has_hook:
            Hook(os.getcwd(), library, log).install()
        make_way_for_own_modules()
    except Exception as error:
        os.write(reply, f"{error!r}\n".encode(errors="replace"))
        os._exit(1)
    try:
        os.write(reply, f"{STARTED}{os.getpid()}\n".encode())
        os.close(reply)
        ours = sys.modules.keys() - {"__main__"}
        run(program, code)
        wind_up(ours)
    finally:
        os._exit(0)


def _end_with_the_grader(pipe: int) -> None:
    """Wait until the grader's end of a pipe is closed, and then end this process."""
    os.read(pipe, 1)
    os._exit(1)
