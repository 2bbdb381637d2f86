"""Run a trusted program on a case inside this process, which is much quicker.

A hang is cut short by a timer signal, so this does not work on Windows.
"""

import builtins
import io
import signal
import traceback
from collections.abc import Iterator
from contextlib import redirect_stdout
from types import CodeType
from typing import NoReturn

from grader.assignment import Case
from grader.running import CRASHED, NOT_RUN, TIMED_OUT, Run


class _OutOfTime(BaseException):
    """The program has hung. Its own `except Exception` cannot catch this."""


def run_all(code: CodeType, cases: list[Case], seconds: float) -> Iterator[Run]:
    """Yield a run for each case. After one hang, no more are run."""
    has_hung = False
    for case in cases:
        result = Run(trouble=NOT_RUN) if has_hung else run(code, case, seconds)
        has_hung = has_hung or result.trouble == TIMED_OUT
        yield result


def run(code: CodeType, case: Case, seconds: float) -> Run:
    """Run a program with an input() and an open() that know only the case's files.

    It counts as hung once it has used this many seconds of processor time.
    """
    texts = case.texts()
    typed = list(texts)
    opened = []

    def read_a_name(prompt: str = "") -> str:
        if prompt:
            print(prompt)
        if not typed:
            raise EOFError("EOF when reading a line")
        return typed.pop(0)

    def open_a_file(name: str, *unused: object, **also_unused: object) -> io.StringIO:
        opened.append(name)
        text = texts.get(name)
        if text is None:
            raise FileNotFoundError(2, "No such file or directory", name)
        return io.StringIO(text)

    ours = {"input": read_a_name, "open": open_a_file, "exit": _exit, "quit": _exit}
    names = {"__name__": "__main__", "__builtins__": vars(builtins) | ours}
    stderr = trouble = ""
    signal.signal(signal.SIGVTALRM, _interrupt)
    with redirect_stdout(io.StringIO()) as stdout:
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
            exec(code, names)
        except SystemExit as ending:
            stderr = ending.code if isinstance(ending.code, str) else ""
        except _OutOfTime:
            trouble = TIMED_OUT
        except Exception as error:
            *_, (_, line) = traceback.walk_tb(error.__traceback__)
            stderr, trouble = f'File "battleship.py", line {line}', CRASHED
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return Run(stdout.getvalue(), stderr, trouble, tuple(opened))


def _exit(status: object = None) -> NoReturn:
    """Stand in for exit(), which would also close our own stdin."""
    raise SystemExit(status)


def _interrupt(*unused: object) -> NoReturn:
    """Stop the program, when the timer goes off."""
    raise _OutOfTime
