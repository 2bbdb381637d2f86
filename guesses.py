"""The batch program's guess file, and the answer to each of its lines."""

import os
import sys

import process
from board import HIT_AGAIN, MISS_AGAIN, SUNK, Board
from textfile import FileError, clean_line, fields, parse_integer, quote, read_raw_lines

ILLEGAL = "illegal guess\n"
GAME_OVER = "all ships sunk: game over\n"

_MOST_WARNINGS = 10

# A line that has had one of these answers will get the same answer ever after.
_FINAL_ANSWERS = ("", ILLEGAL, f"{MISS_AGAIN}\n", f"{HIT_AGAIN}\n")
# Only so many lines are remembered, and only short ones, so memory cannot run out.
_REMEMBERED_LINES = 4096
_REMEMBERED_LENGTH = 64


def parse_guess(line: str) -> tuple[int, int]:
    """Read a line of a guess file, or raise ValueError.

    >>> parse_guess("3 4")
    (3, 4)
    """
    words = fields(line)
    if len(words) != 2:
        raise ValueError(f"expected two integers, like '3 4', got {quote(line)}")
    return parse_integer(words[0]), parse_integer(words[1])


def answer(board: Board, line: str) -> str:
    r"""Play one line of a guess file, and return the text to print for it.

    >>> board = Board()
    >>> answer(board, "3 4"), answer(board, "3 4"), answer(board, "3 10")
    ('miss\n', 'miss (again)\n', 'illegal guess\n')
    """
    if not fields(line):  # a blank line or a comment
        return ""
    try:
        x, y = parse_guess(line)
        outcome = board.process_guess(x, y)
    except ValueError:  # The line is not two integers, or they are off the board.
        return ILLEGAL
    if outcome != SUNK:
        return f"{outcome}\n"
    ship = board.get_position(x, y).get_ship()
    if board.all_sunk():
        return f"{ship} sunk\n{GAME_OVER}"
    return f"{ship} sunk\n"


def answer_file(board: Board, name: str, explain: bool = False) -> None:
    """Print the answer to each guess in a file, and stop when all ships have sunk.

    With `explain`, also say on stderr why a line cannot be read, for the first ten.
    """
    # A board has just 100 positions, so a long file is nearly all repeats. To look up
    # the answer to a repeat is many times quicker than to work it out again.
    remembered: dict[str, str] = {}
    warnings_left = _MOST_WARNINGS if explain else 0
    # Whoever sends guesses through a pipe or a keyboard may wait for each answer.
    is_waited_for = not os.path.isfile(name)
    write = sys.stdout.write  # This is quicker than print(), and adds no newline.

    for number, raw_line in read_raw_lines(name):
        if raw_line in remembered:
            write(remembered[raw_line])
        else:
            line = clean_line(name, number, raw_line)
            text = answer(board, line)
            write(text)
            if text.endswith(GAME_OVER):
                break
            if text == ILLEGAL and warnings_left > 0 and (fault := _fault(line)):
                print(FileError(name, number, fault), file=sys.stderr)
                warnings_left -= 1
            elif text in _FINAL_ANSWERS and _has_room(remembered, raw_line):
                remembered[raw_line] = text
        if is_waited_for:
            process.flush()


def _has_room(remembered: dict[str, str], line: str) -> bool:
    """Tell whether the answer to one more line may be remembered."""
    return len(line) <= _REMEMBERED_LENGTH and len(remembered) < _REMEMBERED_LINES


def _fault(line: str) -> ValueError | None:
    """Return the reason why a line cannot be read as a guess, or None if it can."""
    try:
        parse_guess(line)
    except ValueError as fault:
        return fault
    return None
