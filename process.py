"""What both programs need as processes: a version, and streams that fail cleanly."""

from __future__ import annotations

import codecs
import io
import os
import sys

from textfile import BOM, LONG_LINE, MAX_LINE, FileError

TYPE_CHECKING = False  # see gridpos.py
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TextIO

VERSION = "1.0.0"

# The statuses that a shell gives to a program ended by SIGINT and by SIGPIPE.
INTERRUPTED = 130
CLOSED_PIPE = 141


class PipedInput(io.TextIOBase):
    """A stand-in for a piped stdin, so that input() cannot read an endless line."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._count = 0

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        """Return the next line without a BOM, or raise FileError if it is too long."""
        self._count += 1
        line = self._stream.readline(MAX_LINE + len(BOM + "\r\n"))
        line = line.removeprefix(BOM)
        if len(line.removesuffix("\n").removesuffix("\r")) > MAX_LINE:
            raise FileError("stdin", self._count, LONG_LINE)
        return line


def run(program: Callable[[], int]) -> int:
    """Return a program's exit status; no trouble with a stream ends in a traceback."""
    _prepare_streams()
    stdin = sys.stdin
    if not stdin.isatty():
        sys.stdin = PipedInput(stdin)
    try:
        try:
            return program()
        finally:
            sys.stdin = stdin
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes stdout once more as it exits, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return CLOSED_PIPE
        print(f"input or output failed: {error.strerror}", file=sys.stderr)
        return 1


def _prepare_streams() -> None:
    """Replace any closed stream, and let any text pass through the open ones."""
    sys.stdin = sys.stdin or io.StringIO()
    sys.stdout = sys.stdout or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    codecs.register_error("as-written", _as_written)
    for stream, errors in (sys.stdin, "surrogateescape"), (sys.stdout, "as-written"):
        if isinstance(stream, io.TextIOWrapper):
            try:
                stream.reconfigure(errors=errors)
            except io.UnsupportedOperation:
                continue  # our caller has begun to read it, with settings of its own


def _as_written(error: UnicodeError) -> tuple[str | bytes, int]:
    """Write undecoded bytes back as they were, and escape what cannot be encoded."""
    if isinstance(error, UnicodeEncodeError) and error.encoding == "utf-8":
        text = error.object[error.start : error.end]
        if all("\udc80" <= character <= "\udcff" for character in text):
            return text.encode(errors="surrogateescape"), error.end
    return codecs.backslashreplace_errors(error)
