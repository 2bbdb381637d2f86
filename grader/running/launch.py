"""Start a student's program as `python PROGRAM` would, but within limits.

The grader gives this text to `python -S -c`, so that installed packages are not on the
path. The arguments are the program's name, its seconds, and the place of a case. A
place is a folder that holds a file for each of the three streams, and the program's own
folder, which is called `work`.

Given no place, this reads one place after another from stdin, and forks for each. It
answers with two lines: the child's id, and then its exit status. A student's code runs
only in the children, and neither they nor this process are told what output is
expected.
"""

import atexit
import builtins
import gc
import io
import os
import site
import sys
from types import CodeType, ModuleType

MEMORY = 512 * 2**20
FILE_SIZE = 16 * 2**20
KEYBOARD = "\0\x1e\0"  # put into stdout wherever the program waits for a line
LOADED_AT_THE_START = {"abc", "builtins", "codecs", "encodings", "io", "sys", "time"}

if sys.platform == "win32":

    def limit(seconds: int) -> None:
        """Join a job that limits memory, and that ends any child along with us."""
        import ctypes
        import struct

        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with PROCESS_MEMORY, KILL_ON_JOB_CLOSE
        basic = struct.pack("qqINNINII", 0, 0, 0x100 | 0x2000, 0, 0, 0, 0, 0, 0)
        limits = basic.ljust(48, b"\0") + struct.pack("48x4N", MEMORY, 0, 0, 0)
        kernel.SetInformationJobObject(job, 9, limits, len(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))  # this process

    def fork_for_each_case(name: str) -> tuple[str, CodeType | Exception]:
        """Refuse: here each case needs an interpreter of its own."""
        raise OSError("Windows cannot fork")

else:
    import resource

    def limit(seconds: int) -> None:
        """Limit memory and files, and processor time in case the runner is killed."""
        for kind, most in (
            (resource.RLIMIT_AS, MEMORY),
            (resource.RLIMIT_FSIZE, FILE_SIZE),
            (resource.RLIMIT_CPU, seconds),
            (resource.RLIMIT_CORE, 0),
        ):
            try:
                resource.setrlimit(kind, (most, most))
            except (ValueError, OSError):  # not on offer, or lower already
                continue

    def fork_for_each_case(name: str) -> tuple[str, CodeType | Exception]:
        """Serve until stdin ends. Only a child returns, with its place and the code."""
        code = None
        while place := os.fsdecode(os.read(0, 4096)):
            code = code or compiled(place, name)
            gc.freeze()  # so that a child need not copy our memory to collect it
            child = os.fork()
            if child == 0:
                os.setsid()
                os.write(1, b"%d\n" % os.getpid())
                return place, code
            _, status = os.waitpid(child, 0)
            os.write(1, b"%d\n" % os.waitstatus_to_exitcode(status))
        os._exit(0)


class Keyboard(io.TextIOWrapper):
    """Stdin, which leaves a mark in stdout so that a prompt can be told apart."""

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        """Mark this place in the output, and read a line."""
        flush(sys.__stdout__, sys.stdout)
        try:  # noqa: SIM105 (to import contextlib would slow down every start)
            os.write(1, KEYBOARD.encode())
        except OSError:  # The program has closed its stdout.
            pass
        return super().readline(size)


def flush(*streams: object) -> None:
    """Flush each stream, unless the program has closed, detached or replaced it."""
    for stream in streams:
        try:
            stream.flush()  # type: ignore[attr-defined]
        except (AttributeError, ValueError, OSError):
            continue


def show_crash(error: BaseException) -> None:
    """Print a traceback without the frames of this file."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    if frames is None:  # a syntax error, which would lack this heading
        print("Traceback (most recent call last):", file=sys.stderr)
    sys.excepthook(type(error), error.with_traceback(frames), frames)


def enter(place: str) -> None:
    """Switch to the streams and the folder of a case."""
    for number, name, mode in (0, "stdin", "r"), (1, "stdout", "a"), (2, "stderr", "a"):
        with io.FileIO(os.path.join(place, name), mode) as file:
            os.dup2(file.fileno(), number)
    stdin = io.FileIO(0, closefd=False)
    stdin.name = "<stdin>"
    sys.stdin = Keyboard(io.BufferedReader(stdin), "utf-8")
    sys.__stdin__ = sys.stdin  # type: ignore[misc]
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    os.chdir(os.path.join(place, "work"))
    os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR"), os.getcwd()))


def note_opened_files(place: str) -> None:
    """Write down each file that the program tries to read, by the name that it uses."""
    log = os.open(os.path.join(place, "log"), os.O_WRONLY | os.O_APPEND)
    seen: set[str] = set()

    def hook(event: str, arguments: tuple[object, ...]) -> None:
        if event == "open" and len(seen) < 20:
            path, mode, _ = arguments
            if isinstance(path, str) and mode == "r" and path not in seen:
                seen.add(path)
                os.write(log, os.fsencode(path) + b"\0")

    sys.addaudithook(hook)


def make_way_for_own_modules() -> None:
    """Forget each module of ours that has the name of one of the program's.

    Python looks among the loaded modules first, so it would never load the student's
    types.py. The modules that Python itself loads at its start stay, as they would.
    """
    own = {name.removesuffix(".py") for name in os.listdir()} - LOADED_AT_THE_START
    for name in list(sys.modules):
        if name.partition(".")[0] in own:
            del sys.modules[name]


def compiled(place: str, name: str) -> CodeType | Exception:
    """Compile the program. An error is returned, for each case to show."""
    try:
        with open(os.path.join(place, "work", name), "rb") as file:
            source = file.read()
        check_encoding(source, name)
        return compile(source, name, "exec")
    except Exception as error:
        return error


def check_encoding(source: bytes, name: str) -> None:
    """Refuse source that is not UTF-8, as Python does. compile() is more lenient."""
    lines = source.splitlines()
    declares = any(b"coding:" in line or b"coding=" in line for line in lines[:2])
    if not (declares or source.startswith(b"\xef\xbb\xbf")):
        for number, line in enumerate(lines, start=1):
            if line.decode(errors="ignore").encode() != line:
                cause = "Non-UTF-8 code, but no encoding declared: save it as UTF-8"
                raise SyntaxError(cause, (name, number, None, None))


def run(name: str, code: CodeType | Exception) -> None:
    """Run the program as the main module, and show how it ends as Python would."""
    module = ModuleType("__main__")
    vars(module).update(
        __file__=os.path.abspath(name),
        __builtins__=builtins,
        __annotations__={},
        __cached__=None,
    )
    sys.modules["__main__"] = module
    try:
        if isinstance(code, Exception):
            raise code
        exec(code, vars(module))
    except SystemExit as ending:
        if not isinstance(ending.code, int | None):
            print(ending.code, file=sys.stderr)
    except BaseException as error:
        show_crash(error)


def wind_up(ours: set[str]) -> None:
    """Do the parts of Python's exit that a program can notice.

    A real exit would double the time of a run. `ours` names the modules that were
    loaded before the program started.
    """
    if hasattr(sys.modules.get("threading"), "_shutdown"):
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for name in sys.modules.keys() - ours:
        del sys.modules[name]
    gc.collect()  # which runs each __del__, and closes open files
    flush(sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__)


def launch(name: str, seconds: str, place: str = "") -> None:
    """Run the program on one case, or fork to run it on each."""
    # -S leaves out exit(), quit(), help() and the like, so put them back.
    site.setquit()
    site.sethelper()
    site.setcopyright()
    if place:
        code = compiled(place, name)
    else:
        place, code = fork_for_each_case(name)
    try:
        enter(place)
        limit(int(seconds))
        sys.argv = [name]
        sys.path[:1] = [os.getcwd()]
        make_way_for_own_modules()
        ours = sys.modules.keys() - {"__main__"}
        note_opened_files(place)
        run(name, code)
        wind_up(ours)
    finally:
        os._exit(0)


if __name__ == "__main__":
    launch(*sys.argv[1:])
