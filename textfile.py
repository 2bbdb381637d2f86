"""The lines and fields of a text file, however it was saved."""

import io
import json
import os
from collections.abc import Iterator

MAX_LINE = 4096  # characters
LONG_LINE = f"the line is longer than {MAX_LINE} characters"
BOM = "\ufeff"

_BLOCK = 32768  # characters
_SEPARATORS = (
    ",;\"'()[]{}"
    "\u2018\u2019\u201c\u201d"  # a word processor's quotes
    "\udc91\udc92\udc93\udc94\udca0"  # the same, and a no-break space, in Windows-1252
    "\u200b\x1a"  # a zero-width space, and the end-of-file mark of DOS
)
_TO_SPACES = str.maketrans(dict.fromkeys(_SEPARATORS, " "))
# Control characters but for tab, and the stand-ins for bytes that are not text.
_UNSAFE = [*range(9), *range(10, 32), *range(127, 160), *range(0xDC80, 0xDD00)]
_TO_ESCAPES = {code: f"\\x{code % 256:02x}" for code in _UNSAFE}


class FileError(ValueError):
    """Something is wrong with a file. It reads `name:line: cause`."""

    def __init__(self, name: str, line: int | None, cause: object) -> None:
        place = name if line is None else f"{name}:{line}"
        super().__init__(escape(f"{place}: {cause}"))
        self.name = name
        self.line = line
        self.cause = cause


class UnreadableError(FileError):
    """A file cannot be opened or read."""


def fields(line: str) -> list[str]:
    """Split a line into its fields. A blank line or a comment has none."""
    return line.partition("#")[0].translate(_TO_SPACES).split()


def parse_integer(field: str) -> int:
    """Read an integer. Unlike int(), refuse `1_0` and digits of other scripts."""
    digits = field[1:] if field.startswith(("+", "-")) else field
    if not (digits.isascii() and digits.isdigit()):
        raise ValueError(f"{quote(field)} is not a whole number")
    return int(field)


def escape(text: str) -> str:
    r"""Make text safe to print, by writing a control character like \x1b."""
    return text.translate(_TO_ESCAPES)


def quote(text: str) -> str:
    """Show a piece of a file in a message: short, and with no control characters."""
    return repr(text if len(text) <= 40 else text[:40] + "...")


def read_lines(
    name: str, max_bytes: int | None = None, content: bytes | None = None
) -> Iterator[tuple[int, str]]:
    """Yield each line with its number, counted from 1. See read_blocks."""
    lines = (line for block in read_blocks(name, max_bytes, content) for line in block)
    return enumerate(lines, start=1)


def read_blocks(
    name: str, max_bytes: int | None = None, content: bytes | None = None
) -> Iterator[list[str]]:
    """Yield lists of lines, without BOM or line endings, as soon as they arrive.

    Raise FileError at a line over MAX_LINE, after the lines before it, or
    beyond max_bytes. If the file's content is given, it is not opened.
    """
    count = characters = 0
    on_disk = content is None and os.path.isfile(name)
    # To ask a pipe or a terminal for more than a line would keep that line waiting.
    block = _BLOCK if on_disk or content else 0
    try:
        size = os.path.getsize(name) if on_disk else len(content or b"")
        with _open_text(name, content) as file:
            while text := file.read(block) + file.readline(2 * MAX_LINE):
                characters += len(text)  # a pipe has no size to tell in advance
                if max_bytes is not None and max(size, characters) > max_bytes:
                    cause = f"the file is over {max_bytes:,} bytes"
                    raise FileError(name, count + 1, cause)
                lines = text.replace(BOM, "").removesuffix("\n").split("\n")
                if max(map(len, lines)) > MAX_LINE:
                    good = [len(line) > MAX_LINE for line in lines].index(True)
                    yield lines[:good]
                    raise FileError(name, count + good + 1, LONG_LINE)
                count += len(lines)
                yield lines
    except UnicodeDecodeError as error:
        cause = f"damaged {error.encoding.upper()} text, at this line or a later one"
        raise FileError(name, count + 1, cause) from error
    except OSError as error:
        raise UnreadableError(name, None, f"cannot read: {error.strerror}") from error


def _open_text(name: str, content: bytes | None) -> io.TextIOWrapper:
    """Open UTF-8, UTF-16 or UTF-32. Other bytes are kept, so a comment may hold any."""
    try:
        raw = io.FileIO(name) if content is None else io.BytesIO(content)
    except ValueError as error:  # a NUL in the name, for one
        raise UnreadableError(name, None, "cannot read: not a file name") from error
    file = io.BufferedReader(raw)
    return io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), "surrogateescape")
