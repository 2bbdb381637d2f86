"""Play a few turns at a pseudo-terminal, and print the screen as SVG (Unix).

.venv-3.11/bin/python tests/picture.py > docs/turn.svg
"""

import os
import re
import tempfile
from html import escape
from itertools import groupby

from seat import LEFT, Seat

OPTIONS = "--computer expert --seed 5"
SHOTS = "E4 C6 G2 H5 H6 I5 D3 B8 F8 A3 B3 A4 A2"
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 21, 12


def as_svg(screen, ink="d0d7de", paper="0d1117"):
    """Draw each word at its own column, so that any font keeps the grids straight."""
    width = screen.columns * CELL_WIDTH + 2 * MARGIN
    height = screen.lines * CELL_HEIGHT + 2 * MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        'font-family="monospace" font-size="15" shape-rendering="crispEdges">',
        f'<rect width="{width}" height="{height}" rx="8" fill="#{paper}"/>',
    ]
    for row in range(screen.lines):
        cells = [screen.buffer[row][column] for column in range(screen.columns)]
        x, y, shapes = MARGIN, MARGIN + row * CELL_HEIGHT, []
        for (front, back, bold), run in groupby(cells, lambda c: (c.fg, c.bg, c.bold)):
            text = "".join(cell.data for cell in run)
            if back != "default":
                size = f'width="{len(text) * CELL_WIDTH}" height="{CELL_HEIGHT}"'
                shapes.append(f'<rect x="{x}" y="{y}" {size} fill="#{back}"/>')
            look = f'fill="#{ink if front == "default" else front}"'
            look += ' font-weight="bold"' if bold else ""
            for word in re.finditer(r"\S+", text):
                place = f'x="{x + word.start() * CELL_WIDTH}" y="{y + 16}"'
                shapes.append(f"<text {place} {look}>{escape(word[0])}</text>")
            x += len(text) * CELL_WIDTH
        parts.append("".join(shapes))
    return "\n".join([*parts, "</svg>"])


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        seat = Seat(OPTIONS)
        try:
            seat.type("N", "R", "", *SHOTS.split())
            seat.press(LEFT)
        finally:
            seat.close()
    print(as_svg(seat.screen))


if __name__ == "__main__":
    main()
