"""The assignment file to start from."""

from grader.assignment.assignment import (
    CSC_120,
    LARGEST_BOARD,
    MOST_SHIPS,
    SHORTEST_SHIP,
    SMALLEST_BOARD,
)
from grader.assignment.forbidden import CONSTRUCTS

_TEMPLATE = """\
# A version of the assignment. As it stands, this is CSc 120's.
# A section or a key that you leave out keeps the value shown here.

[board]
# The number of rows and of columns, from {smallest} to {largest}.
size = {size}
# With yes, ships that touch, even at a corner, are an error: the rule touching.
apart = no

[fleet]
# From 1 to {most} ships, each with its own kind and a length of {shortest} or more.
# This section replaces the whole fleet.
{fleet}

[answers]
# All that follows the = is printed, even a # or a %. {{ship}} is the ship's kind.
{answers}
# A first guess at water that shares a side with a ship may have an answer of its own.
# That adds the rule near-miss.
# near-miss = close

# With this section, error messages must have these words. Without it, any will do.
# {{line}} stands for the faulty line. You may also give a message for missing-file.
# [errors]
{errors}

[code]
# What the program must not use. Naming anything adds the rule code. Choose from
# {constructs}, and import NAME.
# forbid = comprehension, import re"""


def first_assignment_file() -> str:
    """Return CSc 120's assignment, with a comment on each setting."""
    return _TEMPLATE.format(
        smallest=SMALLEST_BOARD,
        largest=LARGEST_BOARD,
        size=CSC_120.size,
        most=MOST_SHIPS,
        shortest=SHORTEST_SHIP,
        fleet="\n".join(f"{kind} = {length}" for kind, length in CSC_120.fleet),
        answers="\n".join(f"{kind} = {text}" for kind, text in CSC_120.answers),
        errors="\n".join(f"# {rule} = {text}" for rule, text in CSC_120.errors),
        constructs=", ".join(CONSTRUCTS),
    )
