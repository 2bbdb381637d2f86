"""The lines of a fleet file or a save, each able to take the blame for an error."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from textfile import FileError, fields, read_lines

MAX_BYTES = 1_000_000


class Line(NamedTuple):
    """Where a line stands, and its fields."""

    file: str
    number: int
    words: list[str]

    def error(self, cause: object) -> FileError:
        """Return an error that points at this line."""
        return FileError(self.file, self.number, cause)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Point any ValueError of a `with` block at this line."""
        try:
            yield
        except ValueError as cause:
            raise self.error(cause) from cause


def read_file(name: str, content: bytes | None = None) -> list[Line]:
    """Return a file's lines, less comments. Empty lines stay, except at the end."""
    lines: list[Line] = []
    for number, text in read_lines(name, MAX_BYTES, content):
        words = fields(text.replace("=", " "))
        # The specification draws dashes round the comments that frame its save.
        if "#" not in text or "".join(words).strip("-"):
            lines.append(Line(name, number, words))
        elif "start of file" in text.lower() and not any(old.words for old in lines):
            lines.clear()
    while lines and not lines[-1].words:
        lines.pop()
    return lines
