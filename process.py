"""Run a program so that trouble with its input or output never ends in a traceback.

A program has three streams: stdin, which input() reads; stdout, which print() writes;
and stderr, for messages to a person. Each may be a terminal, a file, or a pipe to
another program. None of this is needed for the assignment.
"""

import errno
import io
import sys
from collections.abc import Callable
from contextlib import suppress

from textfile import BOM, LONG_LINE, MAX_LINE, FileError

VERSION = "2.0.0"

# The usual exit statuses after Ctrl-C, and when the next program in a pipe has quit.
INTERRUPTED = 130
CLOSED_PIPE = 141

# Writing to a pipe whose reader has quit gives the error EPIPE, or on Windows EINVAL.
_CLOSED_PIPE_ERRORS = (errno.EPIPE, errno.EINVAL)


def run(program: Callable[[], int]) -> int:
    """Call a function that is a whole program, and return its exit status."""
    original_streams = sys.stdin, sys.stdout, sys.stderr
    _prepare_output()
    _prepare_input()
    try:
        return _run_and_flush(program)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if error.errno in _CLOSED_PIPE_ERRORS:
            return CLOSED_PIPE
        print(f"input or output failed: {error.strerror}", file=sys.stderr)
        return 1
    finally:
        sys.stdin, sys.stdout, sys.stderr = original_streams


def _run_and_flush(program: Callable[[], int]) -> int:
    """Call the program, and send the last of its output however it ends."""
    try:
        return program()
    finally:
        flush()


def flush() -> None:
    """Send all that has been printed. Python would otherwise hold some of it back."""
    if sys.stdout is sys.__stdout__:
        _flush_real_stdout()
    elif hasattr(sys.stdout, "flush"):
        # An autograder has put its own object there, which need only have `write`.
        sys.stdout.flush()


def _flush_real_stdout() -> None:
    """Flush stdout, and close it if that fails.

    If it stayed open, Python would try again as it exits, and print a complaint.
    """
    if sys.stdout.closed:
        return
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):  # `suppress` ignores this kind of error
            sys.stdout.close()
        raise


def _prepare_output() -> None:
    """Make sure that stdout and stderr exist, and that any text can be printed."""
    # If a program is started with a stream closed, Python sets that stream to None.
    sys.stdout = sys.stdout or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A character that the terminal does not have is then printed like \xe9.
        sys.stdout.reconfigure(errors="backslashreplace")


def _prepare_input() -> None:
    """Make sure that stdin exists, and that no input can upset it."""
    stdin = sys.stdin = sys.stdin or io.StringIO()
    if not isinstance(stdin, io.TextIOBase):
        return  # An autograder has put its own object there.
    is_piped = not stdin.isatty()
    if isinstance(stdin, io.TextIOWrapper):
        # Python refuses these changes if our caller has read from stdin already.
        with suppress(io.UnsupportedOperation):
            if is_piped:  # Read a pipe as UTF-8 on every system, Windows too.
                stdin.reconfigure(encoding="utf-8", newline="\n")
            # Read a byte that is not text as a stand-in, as textfile.py does.
            stdin.reconfigure(errors="surrogateescape")
    if is_piped:
        sys.stdin = PipedInput(stdin)


class PipedInput(io.TextIOBase):
    """Takes the place of a piped stdin, so that input() cannot read an endless line."""

    def __init__(self, stream: io.TextIOBase) -> None:
        self._stream = stream
        self._lines_read = 0

    # The type checker expects bytes from this method, so it is told to ignore it.
    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        """Return the next line to input(), or raise FileError if it is too long.

        Every readline method takes a `size`, but this one does not use it.
        """
        self._lines_read += 1
        # Read no more than the longest line, with a byte order mark and an ending.
        line = self._stream.readline(len(BOM) + MAX_LINE + len("\r\n"))
        line = line.removeprefix(BOM)
        text = line.removesuffix("\n").removesuffix("\r")
        if len(text) > MAX_LINE:
            raise FileError("stdin", self._lines_read, LONG_LINE)
        return line
