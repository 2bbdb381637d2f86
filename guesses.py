"""The batch program's guess file, and the answer to each of its lines."""

from __future__ import annotations

from board import HIT_AGAIN, MISS_AGAIN, SUNK, Board
from textfile import fields, parse_integer, read_blocks

TYPE_CHECKING = False  # see gridpos.py
if TYPE_CHECKING:
    from collections.abc import Iterator

ILLEGAL = "illegal guess\n"
GAME_OVER = "all ships sunk: game over\n"

# Once a line has had one of these answers, it will never have another.
_SETTLED = {"", ILLEGAL, f"{MISS_AGAIN}\n", f"{HIT_AGAIN}\n"}
# Only so many lines, of such a length, are remembered: memory stays flat.
_REMEMBERED_LINES = 4096
_REMEMBERED_LENGTH = 64


def answer(board: Board, line: str) -> str:
    """Play one line of a guess file, and return the text to print for it."""
    words = fields(line)
    if not words:
        return ""
    try:
        x, y = map(parse_integer, words)
        outcome = board.process_guess(x, y)
    except ValueError:  # not two integers, or off the grid
        return ILLEGAL
    if outcome != SUNK:
        return f"{outcome}\n"
    ship = board.get_position(x, y).get_ship()
    return f"{ship} sunk\n" + (GAME_OVER if board.all_sunk() else "")


def answer_file(board: Board, name: str) -> Iterator[str]:
    """Play a guess file to its end or to game over, yielding the answers in blocks."""
    settled: dict[str, str] = {}
    for lines in read_blocks(name):
        answers: list[str] = []
        for line in lines:
            text = settled.get(line)
            if text is None:
                text = answer(board, line)
                if text.endswith(GAME_OVER):
                    yield "".join(answers) + text
                    return
                if text in _SETTLED and len(line) <= _REMEMBERED_LENGTH:
                    if len(settled) == _REMEMBERED_LINES:
                        settled.clear()
                    settled[line] = text
            answers.append(text)
        yield "".join(answers)
