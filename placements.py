"""The batch program's placement file, and the course's verdicts on a bad one."""

import board
from textfile import FileError, escape, fields, parse_integer, quote, read_lines

_VERDICTS: dict[type[ValueError], str] = {
    board.OutOfBoundsError: "ship out-of-bounds",
    board.DirectionError: "ship not horizontal or vertical",
    board.SizeError: "incorrect ship size",
    board.OverlapError: "overlapping ship",
}


class BadPlacementError(FileError):
    """A placement file breaks a rule. `verdict` says so in the course's words."""

    def __init__(self, name: str, number: int, line: str, cause: ValueError) -> None:
        super().__init__(name, number, cause)
        if isinstance(cause, board.FleetError):
            self.verdict = "fleet composition incorrect"
        else:
            # The course's outputs have an empty line after an echoed one.
            words = _VERDICTS.get(type(cause), "malformed placement")
            self.verdict = f"{words}: {escape(line)}\n"


def read_placements(name: str) -> board.Board:
    """Return a board with the file's whole fleet on it, or raise FileError."""
    ocean = board.Board()
    number, line = 1, ""
    for number, line in read_lines(name):
        try:
            if fields(line):
                ocean.place_ship(*parse_placement(line))
        except ValueError as cause:
            raise BadPlacementError(name, number, line, cause) from cause
    try:
        ocean.check_complete()
    except board.FleetError as cause:
        raise BadPlacementError(name, number, line, cause) from cause
    return ocean


def parse_placement(line: str) -> tuple[str, int, int, int, int]:
    """Read a line such as `B 3 2 3 5`, or raise ValueError."""
    words = fields(line)
    if len(words) != 5 or not words[0].isalpha():
        raise ValueError(
            f"expected a ship and four integers, like 'B 3 2 3 5', got {quote(line)}"
        )
    x1, y1, x2, y2 = map(parse_integer, words[1:])
    return words[0].upper(), x1, y1, x2, y2
