"""A page on which text can be put anywhere, in any style."""

from itertools import groupby
from typing import NamedTuple

from twoplayer.cli.plain.render import WIDTH, Paint, columns_of


class _Character(NamedTuple):
    """One character of a canvas, with its style."""

    text: str
    style: str


class Canvas:
    """Rows of characters, each with a style from device/styles.py."""

    def __init__(self, rows: int) -> None:
        self._rows = [[_Character(" ", "")] * WIDTH for _ in range(rows)]

    def put(self, row: int, column: int, text: str, style: str = "") -> int:
        """Write text, and return the column after it. The right edge cuts it off."""
        signs: list[str] = []  # one for each column
        for character in text:
            width = columns_of(character)
            if width == 2:
                signs += [character, ""]
            elif width == 0 and signs:
                signs[-1] += character
            else:
                signs.append(character)
        for index, sign in enumerate(signs, start=column):
            if index < WIDTH:
                self._rows[row][index] = _Character(sign, style)
        return column + len(signs)

    def lines(self, paint: Paint) -> list[str]:
        """Return the rows as lines. Neighbours of one style are painted together."""
        lines = []
        for row in self._rows:
            line = ""
            for style, run in groupby(row, key=lambda character: character.style):
                line += paint("".join(character.text for character in run), style)
            lines.append(line.rstrip())
        return lines


def headed(rows: int, heading: str, remark: str = "") -> Canvas:
    """Return a canvas with a band across its top, holding a heading and a remark."""
    canvas = Canvas(rows)
    canvas.put(0, 1, " " * (WIDTH - 1), "strip")
    canvas.put(0, WIDTH - 2 - columns_of(remark), remark, "strip")
    canvas.put(0, 3, heading, "banner")
    return canvas
