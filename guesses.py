"""The batch program's guess file, and the answer to each of its lines."""

from collections.abc import Callable, Iterator

from board import HIT_AGAIN, MISS_AGAIN, SUNK, Board
from textfile import FileError, fields, parse_integer, quote, read_blocks

ILLEGAL = "illegal guess\n"
GAME_OVER = "all ships sunk: game over\n"

_MOST_WARNINGS = 10
# Once a line has had one of these answers, it will never have another.
_SETTLED = {"", ILLEGAL, f"{MISS_AGAIN}\n", f"{HIT_AGAIN}\n"}
# Only so many lines, of such a length, are remembered: memory stays flat.
_REMEMBERED_LINES = 4096
_REMEMBERED_LENGTH = 64


def parse_guess(line: str) -> tuple[int, int]:
    """Read a line such as `3 4`, or raise ValueError."""
    words = fields(line)
    if len(words) != 2:
        raise ValueError(f"expected two integers, like '3 4', got {quote(line)}")
    return parse_integer(words[0]), parse_integer(words[1])


def answer(board: Board, line: str) -> str:
    """Play one line of a guess file, and return the text to print for it."""
    if not fields(line):
        return ""
    try:
        x, y = parse_guess(line)
        outcome = board.process_guess(x, y)
    except ValueError:  # not two integers, or off the grid
        return ILLEGAL
    if outcome != SUNK:
        return f"{outcome}\n"
    ship = board.get_position(x, y).get_ship()
    return f"{ship} sunk\n" + (GAME_OVER if board.all_sunk() else "")


def answer_file(
    board: Board, name: str, warn: Callable[[FileError], None] | None = None
) -> Iterator[str]:
    """Play a guess file to its end or to game over, yielding the answers in blocks.

    `warn` is told of the first ten lines that are not two integers.
    """
    settled: dict[str, str] = {}  # line -> answer; a long file repeats itself
    lines_before = warnings = 0
    for lines in read_blocks(name):
        answers: list[str] = []
        for line in lines:
            if line in settled:
                answers.append(settled[line])
                continue
            text = answer(board, line)
            answers.append(text)
            if text.endswith(GAME_OVER):
                yield "".join(answers)
                return
            if warn and warnings < _MOST_WARNINGS and text and (fault := _fault(line)):
                warn(FileError(name, lines_before + len(answers), fault))
                warnings += 1
            elif text in _SETTLED and len(line) <= _REMEMBERED_LENGTH:
                if len(settled) == _REMEMBERED_LINES:
                    settled.clear()
                settled[line] = text
        lines_before += len(lines)
        yield "".join(answers)


def _fault(line: str) -> ValueError | None:
    """Return the reason why a line is not two integers, if it is not."""
    try:
        parse_guess(line)
    except ValueError as fault:
        return fault
    return None
