"""Names such as "B7", and the (x, y) cells that they stand for."""

from textfile import quote

Cell = tuple[int, int]

# Row A is at the top, where y is 9.
ROWS = {
    letter: [(x, 9 - row) for x in range(10)] for row, letter in enumerate("ABCDEFGHIJ")
}
_NAMES = {cell: f"{letter}{cell[0]}" for letter, row in ROWS.items() for cell in row}
_CELLS = {each: cell for cell, name in _NAMES.items() for each in (name, name.lower())}

CELLS = tuple(_NAMES)  # A0, A1, ... J9


def parse_cell(text: str) -> Cell:
    """Return the cell with this name, in either case, or raise ValueError."""
    if text not in _CELLS:
        raise ValueError(f"{quote(text)} is not a coordinate from A0 to J9")
    return _CELLS[text]


def cell_name(cell: Cell) -> str:
    """Return a cell's name, such as "B7"."""
    return _NAMES[cell]
