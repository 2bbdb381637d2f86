"""Draw a board as text. It only shows where things are, and judges nothing."""

from grader.assignment import Case, Cell, cells
from textfile import fields, parse_integer


def draw_grid(size: int, symbols: dict[Cell, str], marked: Cell | None = None) -> str:
    """Draw these symbols in their cells, and put brackets round the marked cell.

    >>> print(draw_grid(3, {(0, 0): "P", (1, 0): "P"}, marked=(1, 1)))
    2 . . .
    1 .[.].
    0 P P .
      0 1 2
    """
    width = len(str(size - 1))
    lines = []
    for y in reversed(range(size)):
        gaps = [" "] * (size + 1)  # one before each cell, and one after the last
        if marked and marked in [(x, y) for x in range(size)]:
            gaps[marked[0] : marked[0] + 2] = "[", "]"
        row = [gaps[x] + symbols.get((x, y), ".").rjust(width) for x in range(size)]
        lines.append(f"{y:>{width}}{''.join(row)}{gaps[size]}".rstrip())
    numbers = [f"{x:>{width}}" for x in range(size)]
    lines.append(" ".join([" " * width, *numbers]))
    return "\n".join(lines)


def draw_case(case: Case, guess_index: int | None = None) -> str:
    """Draw a case's ships or, given a guess, the board just before that guess."""
    letters = case.assignment.letters
    symbols = {cell: letters[ship[0]] for ship in case.ships for cell in cells(ship)}
    if guess_index is None:
        return draw_grid(case.assignment.size, symbols)
    *earlier, latest = map(_cell_of, (case.guesses or [])[: guess_index + 1])
    shots = {cell: "*" if cell in symbols else "o" for cell in earlier if cell}
    return draw_grid(case.assignment.size, symbols | shots, latest)


def _cell_of(guess: str) -> Cell | None:
    """Return the two numbers of a guess, or None if the line is something else."""
    try:
        x, y = map(parse_integer, fields(guess))
    except ValueError:
        return None
    return x, y
