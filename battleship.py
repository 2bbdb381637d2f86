"""Answer Battleship guesses against a placed fleet.

usage: battleship.py PLACEMENT GUESSES
       battleship.py [--help | --version]

With two file names, errors go to stderr as `file:line: cause`.
With none, it reads the two names from stdin, one per line, and prints
everything on stdout in the words that the CSc 120 autograder expects.

PLACEMENT has one line per ship: its kind, then the x and y of both ends.
The kinds and sizes are A 5, B 4, S 3, D 3 and P 2.

    B 3 2 3 5

GUESSES has one x and y per line, each from 0 to 9; 0 0 is the bottom left.

    3 4

Blank lines and comments, which start with #, get no answer. Any other
line is answered with `illegal guess`, and the game goes on.
"""

import sys

import process
from board import (
    Board,
    DirectionError,
    FleetError,
    OutOfBoundsError,
    OverlapError,
    PlacementError,
    SizeError,
    TouchError,
)
from gridpos import GridPos, OffGridError
from guesses import answer_file
from placements import BadPlacementError, read_placements
from ship import Ship
from textfile import FileError, UnreadableError, escape

# The classes and their errors are defined in other files. They are listed here so
# that `from battleship import Board, PlacementError` works too.
__all__ = [
    "Board",
    "DirectionError",
    "FleetError",
    "GridPos",
    "OffGridError",
    "OutOfBoundsError",
    "OverlapError",
    "PlacementError",
    "Ship",
    "SizeError",
    "TouchError",
    "main",
]


def _warn(trouble: object) -> None:
    """Print a message for a person on stderr, so it does not mix with the answers."""
    print(trouble, file=sys.stderr)


def read_name(which: str) -> str:
    """Read a file's name with input(). `which` is "placement" or "guess"."""
    try:
        return input().strip()
    except EOFError:
        raise EOFError(f"input ended before the name of the {which} file") from None


def run_piped() -> int:
    """Do what the assignment asks, and return the exit status: 0 for success."""
    try:
        board = read_placements(read_name("placement"))
        answer_file(board, read_name("guess"))
    except BadPlacementError as error:
        print(f"ERROR: {error.verdict}")
        return 0  # To report a faulty fleet is the right output, and not a failure.
    except UnreadableError as error:
        print(f"ERROR: Could not open file: {escape(error.name)}")
        return 1
    except (FileError, EOFError) as error:
        print(f"ERROR: {error}")
        return 1
    return 0


def run_with_arguments(arguments: list[str]) -> int:
    """Use the file names on the command line, and return the exit status."""
    if "--help" in arguments or "-h" in arguments:
        print(__doc__, end="")
    elif "--version" in arguments:
        print(f"battleship {process.VERSION}")
    elif len(arguments) != 2 or any(each.startswith("--") for each in arguments):
        _warn("usage: battleship.py PLACEMENT GUESSES (see --help)")
        return 2
    else:
        try:
            placement_file, guess_file = arguments
            answer_file(read_placements(placement_file), guess_file, explain=True)
        except FileError as error:
            _warn(error)
            return 1
    return 0


def main(argv: list[str] | None = None) -> int:
    """Run the program with these arguments, by default the command line's."""
    arguments = sys.argv[1:] if argv is None else argv
    # process.run calls the function that it is given. It turns Ctrl-C, or a closed
    # pipe, into a quiet exit in place of a traceback.
    if arguments:
        return process.run(lambda: run_with_arguments(arguments))
    return process.run(run_piped)


if __name__ == "__main__":
    sys.exit(main())
