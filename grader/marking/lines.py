"""The lines of a student's output."""

import re

from grader.assignment import without_colour

NO_LINE = "none"  # stands for the kind where no line was due, or none was given


def split(text: str, exact: bool) -> list[str]:
    """Split output into lines. Unless exact, drop white space at the ends of both."""
    if exact:
        return re.findall(r"[^\n]*\n|[^\n]+", text)
    lines = [line.rstrip() for line in text.split("\n")]
    while lines and not without_colour(lines[-1]).strip():
        lines.pop()
    return lines
