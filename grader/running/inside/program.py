"""Run a student's program so that it behaves as under `python -S PROGRAM`."""

import atexit
import builtins
import gc
import io
import os
import sys
from types import CodeType, ModuleType

KEYBOARD = "\0\x1e\0"  # put into stdout wherever the program waits for a line
OUR_FILE = "<grader>"  # what a traceback calls each module of this folder
LOADED_AT_THE_START = {"abc", "builtins", "codecs", "encodings", "io", "sys", "time"}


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
    """Print a traceback without the grader's own frames."""
    first = error.__traceback__
    while first and first.tb_frame.f_code.co_filename == OUR_FILE:
        first = first.tb_next
    last = first
    while last and last.tb_next:
        if last.tb_next.tb_frame.f_code.co_filename == OUR_FILE:
            last.tb_next = last.tb_next.tb_next
        else:
            last = last.tb_next
    if first is None:  # a syntax error, which would lack this heading
        print("Traceback (most recent call last):", file=sys.stderr)
    sys.excepthook(type(error), error.with_traceback(first), first)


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
    os.environ["USER"] = "student"  # for getpass, which cannot look the user up
    sys.path.insert(0, os.getcwd())


def make_way_for_own_modules() -> None:
    """Forget each module of ours that has the name of one of the program's.

    Python looks among the loaded modules first, so it would never load the student's
    types.py. The modules that Python itself loads at its start stay, as they would.
    """
    own = {name.removesuffix(".py") for name in os.listdir()} - LOADED_AT_THE_START
    for name in list(sys.modules):
        if name.partition(".")[0] in {*own, "grader"}:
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
        __cached__=None,
    )
    if sys.version_info < (3, 14):
        module.__annotations__ = {}
    sys.modules["__main__"] = module
    sys.argv = [name]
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
