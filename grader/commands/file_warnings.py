"""Warn of things in a file, such as commas, that a student's program need not read."""

from collections.abc import Iterator

from grader.assignment import Assignment
from grader.suite import read_kind
from textfile import FileError, fields, open_text, read_bytes, read_lines

MOST_EXPLAINED = 1_000_000  # bytes in each file


def read_and_warn(assignment: Assignment, name: str) -> list[str]:
    """Return a file's lines, after printing one warning for each such thing in it."""
    content = read_bytes(name, MOST_EXPLAINED)
    lines = [line for _, line in read_lines(name, content=content)]
    found: dict[str, list[int]] = {}  # the numbers of the lines that have each thing
    encoding = open_text(name, content).encoding
    if encoding == "utf-8-sig":
        found["a byte order mark"] = [1]
    elif encoding != "utf-8":
        found[f"{encoding.upper()} text"] = [1]
    for number, line in enumerate(lines, start=1):
        for oddity in _oddities(assignment, line):
            found.setdefault(oddity, []).append(number)
    # In UTF-16 and UTF-32, zero bytes may follow the byte of a newline.
    if lines and not content.rstrip(b"\0").endswith((b"\n", b"\r")):
        found["a last line with no newline"] = [len(lines)]
    for oddity, (first, *others) in found.items():
        more = f" (and on {len(others)} more)" if others else ""
        warning = f"warning: a plain solution need not read {oddity}{more}"
        print(FileError(name, first, warning))
    return lines


def _oddities(assignment: Assignment, line: str) -> Iterator[str]:
    """Yield each way in which a line departs from the plain format."""
    text, comment, _ = line.partition("#")
    words = fields(line)
    if comment:
        yield "a comment"
    elif not words:
        yield "a blank line"
    kind = read_kind(assignment, words[0]) if words else ""
    if kind in assignment.lengths and kind != words[0]:
        yield "lower case" if kind.isupper() else "a kind in another case"
    separators = set(text) - set("".join(words))
    for character in sorted(separators - {" "}):
        yield "a comma" if character == "," else f"the character {character!r}"
