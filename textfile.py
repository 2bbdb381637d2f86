"""Read the lines of a text file, and split them into fields, however it was saved.

People's files come from Notepad, Word and Excel, with all sorts of line endings,
encodings and separators. This file deals with that, so that no other file has to.

A byte that is not valid text does not stop the reading. Python puts a *stand-in*
character in its place: the byte 0x91, for example, is read as the character U+DC91.
"""

import io
import json
from collections.abc import Iterator

MAX_LINE = 4096  # characters
LONG_LINE = f"the line is longer than {MAX_LINE} characters"
# The byte order mark: an invisible character that some editors put at a file's start.
BOM = "\ufeff"

# Each of these separates two fields, just as a space does.
_SEPARATORS = (
    ",;\"'()[]{}"
    "\u2018\u2019\u201c\u201d"  # a word processor's curly quotes
    "\udc91\udc92\udc93\udc94"  # stand-ins for those quotes, from old Windows programs
    "\udca0"  # the stand-in for a no-break space, from the same programs
    "\u200b"  # a space of no width
    "\x1a"  # the mark that DOS put at the end of a file
)
_TO_SPACES = str.maketrans(_SEPARATORS, " " * len(_SEPARATORS))


def _make_escapes() -> dict[int, str]:
    """Return a table from each unsafe character's code to its printable form."""
    escapes = {}
    # A terminal obeys these control characters, and does not show them.
    for code in [*range(32), *range(127, 160)]:
        escapes[code] = f"\\x{code:02x}"  # `02x` means two hexadecimal digits
    del escapes[ord("\t")]  # A tab is harmless.
    # These change the direction of the text after them, or start a new line.
    for code in [
        0x061C,
        0x200E,
        0x200F,
        *range(0x2028, 0x202F),
        *range(0x2066, 0x206A),
    ]:
        escapes[code] = f"\\u{code:04x}"
    # A stand-in cannot be printed at all, so show the byte that it stands for.
    for byte in range(128, 256):
        escapes[0xDC00 + byte] = f"\\x{byte:02x}"
    return escapes


_TO_ESCAPES = _make_escapes()


class FileError(ValueError):
    """Something is wrong with a file. The message reads `name:line: cause`."""

    def __init__(self, name: str, line: int | None, cause: object) -> None:
        place = name if line is None else f"{name}:{line}"
        super().__init__(escape(f"{place}: {cause}"))
        self.name = name
        self.line = line
        self.cause = cause


class UnreadableError(FileError):
    """A file cannot be opened or read."""


def fields(line: str) -> list[str]:
    """Split a line into its fields. A blank line or a comment has none.

    >>> fields("(3, 4)  # my first guess")
    ['3', '4']
    """
    before_comment = line.partition("#")[0]
    return before_comment.translate(_TO_SPACES).split()


def parse_integer(field: str) -> int:
    """Read an integer, or raise ValueError.

    This is stricter than int(), which accepts `1_0`, and digits such as the Arabic
    ones.
    """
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
    """Yield each line's number, counted from 1, and the line without its ending.

    Raise FileError if the file cannot be read, is larger than `max_bytes`, or has a
    line that is too long. A caller who has the file's bytes gives them as `content`.
    """
    if max_bytes is not None:
        content = read_bytes(name, max_bytes, content)
    for number, raw_line in read_raw_lines(name, content):
        yield number, clean_line(name, number, raw_line)


def clean_line(name: str, number: int, raw_line: str) -> str:
    """Drop a line's ending and any byte order mark. Raise FileError if it is long."""
    line = raw_line.removesuffix("\n")
    if len(line) > MAX_LINE:
        raise FileError(name, number, LONG_LINE)
    return line.replace(BOM, "")


def read_raw_lines(
    name: str, content: bytes | None = None
) -> Iterator[tuple[int, str]]:
    """Yield each line's number and the line as it is, to be given to clean_line."""
    number = 0
    try:
        with open_text(name, content) as file:
            # readline() is given a limit, or an endless line would fill the memory.
            while raw_line := file.readline(MAX_LINE + 1):
                number += 1
                yield number, raw_line
    except UnicodeDecodeError as error:
        cause = f"damaged {error.encoding.upper()} text, at this line or a later one"
        raise FileError(name, number + 1, cause) from error
    except OSError as error:
        raise UnreadableError(name, None, f"cannot read: {error.strerror}") from error


def read_bytes(name: str, max_bytes: int, content: bytes | None = None) -> bytes:
    """Return a whole file, or raise FileError if it is unreadable or too large."""
    try:
        with _open_binary(name, content) as file:
            content = file.read(max_bytes + 1)
    except OSError as error:
        raise UnreadableError(name, None, f"cannot read: {error.strerror}") from error
    if len(content) > max_bytes:
        raise FileError(name, 1, f"the file is over {max_bytes:,} bytes")
    return content


def open_text(name: str, content: bytes | None = None) -> io.TextIOWrapper:
    """Open a file as text, whether it was saved as UTF-8, UTF-16 or UTF-32."""
    file = _open_binary(name, content)
    # The file is not JSON. But the json module happens to have the standard library's
    # function that tells these three encodings apart, by a file's first four bytes.
    encoding = json.detect_encoding(file.peek(4))
    return io.TextIOWrapper(file, encoding, errors="surrogateescape")


def _open_binary(name: str, content: bytes | None) -> io.BufferedReader:
    """Open a file, or its content if that is given, to read bytes from it."""
    try:
        raw = io.FileIO(name) if content is None else io.BytesIO(content)
    except ValueError as error:  # The name has a character that no file's name can.
        raise UnreadableError(name, None, "cannot read: not a file name") from error
    return io.BufferedReader(raw)
