"""The lines and fields of a text file, however it was saved."""

from __future__ import annotations

import codecs
import io

TYPE_CHECKING = False  # see gridpos.py
if TYPE_CHECKING:
    from collections.abc import Iterator

MAX_LINE = 4096  # characters
LONG_LINE = f"the line is longer than {MAX_LINE} characters"
BOM = "\ufeff"

_CHUNK = 32768  # bytes
_ENCODINGS = {  # UTF-32 comes first, since its mark begins like UTF-16's
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_SEPARATORS = (
    ",;\"'()[]{}"
    "\u2018\u2019\u201c\u201d"  # a word processor's quotes
    "\udc91\udc92\udc93\udc94\udca0"  # the same, and a no-break space, in Windows-1252
    "\u200b\x1a"  # a zero-width space, and the end-of-file mark of DOS
)
_TO_SPACES = str.maketrans(dict.fromkeys(_SEPARATORS, " "))


class FileError(ValueError):
    """Something is wrong with a file. It reads `name:line: cause`."""

    def __init__(self, name: str, line: int | None, cause: object) -> None:
        place = name if line is None else f"{name}:{line}"
        super().__init__(f"{place}: {cause}")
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


def quote(text: str) -> str:
    """Show a piece of a file in a message: short, and with no control characters."""
    return repr(text if len(text) <= 40 else text[:40] + "...")


def read_lines(name: str, max_bytes: int | None = None) -> Iterator[tuple[int, str]]:
    """Yield each line with its number, counted from 1. See read_blocks."""
    lines = (line for block in read_blocks(name, max_bytes) for line in block)
    return enumerate(lines, start=1)


def read_blocks(name: str, max_bytes: int | None = None) -> Iterator[list[str]]:
    """Yield lists of lines, without BOM or line endings, as soon as they arrive.

    Raise FileError at a line over MAX_LINE or beyond max_bytes, after the
    lines before it. Memory stays small whatever the size of the file.
    """
    count = size = 0
    unfinished = ""
    for text, length in _decode(_read_chunks(name)):
        size += length
        if max_bytes is not None and size > max_bytes:
            raise FileError(name, count + 1, f"the file is over {max_bytes:,} bytes")
        lines = (unfinished + text.replace(BOM, "")).split("\n")
        if max(map(len, lines)) > MAX_LINE:
            good = next(i for i, line in enumerate(lines) if len(line) > MAX_LINE)
            yield lines[:good]
            raise FileError(name, count + good + 1, LONG_LINE)
        unfinished = lines.pop()
        count += len(lines)
        yield lines
    if unfinished:
        yield [unfinished]


def _read_chunks(name: str) -> Iterator[bytes]:
    """Yield a file's bytes, never waiting for more than a pipe or terminal has."""
    try:
        with open(name, "rb", buffering=0) as file:
            while chunk := file.read(_CHUNK):
                yield chunk
    except OSError as error:
        raise UnreadableError(name, None, f"cannot read: {error.strerror}") from error
    except ValueError as error:  # a NUL in the name, for one
        raise UnreadableError(name, None, "cannot read: not a file name") from error


def _decode(chunks: Iterator[bytes]) -> Iterator[tuple[str, int]]:
    """Yield the text of each chunk, with LF line endings, and its size in bytes."""
    head = b""
    for chunk in chunks:
        head += chunk
        if not any(mark.startswith(head) for mark in _ENCODINGS):
            break
    encoding = next((_ENCODINGS[m] for m in _ENCODINGS if head.startswith(m)), "utf-8")
    # Bytes that are not UTF-8 are kept, so that a line can be echoed as written.
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    characters = codecs.getincrementaldecoder(encoding)(errors)
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    yield decoder.decode(head), len(head)
    for chunk in chunks:
        yield decoder.decode(chunk), len(chunk)
    yield decoder.decode(b"", final=True), 0
