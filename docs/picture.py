"""Play a few turns at a pseudo-terminal, and print the last screen as SVG (Unix).

python3 docs/picture.py > docs/turn.svg
"""

import os
import pty
import re
import subprocess
import sys
import tempfile
from contextlib import suppress
from html import escape
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OPTIONS = "--computer hard --seed 5"
SHOTS = "H4 I4 H5 G4 F4 E4 D4 H6 G5 F5 G3 C5 I9 D2 C9 B9"
ANSWERS = ["N", "R", "", *SHOTS.split(), "Q"]
COLOURS = {
    "1": "#ffffff",
    "1;31": "#ff7b72",
    "32": "#7ee787",
    "35": "#d2a8ff",
    "36": "#79c0ff",
}
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 19, 14


def last_screen() -> list[str]:
    """Return the lines of the last turn that the game drew, with their colour codes."""
    ours, theirs = pty.openpty()
    output = b""
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            [sys.executable, "-m", "twoplayer", *OPTIONS.split()],
            stdin=theirs,
            stdout=theirs,
            cwd=folder,
            env={"PYTHONPATH": str(ROOT), "TERM": "xterm", "INPUTRC": os.devnull},
        ),
    ):
        os.close(theirs)
        answers = iter(ANSWERS)
        with suppress(OSError):  # how Linux says that the other end has closed
            while data := os.read(ours, 65536):
                output += data
                if output.endswith((b"command: ", b"cells): ")):
                    os.write(ours, f"{next(answers)}\n".encode())
    os.close(ours)
    page = output.decode().split("\x1b[H\x1b[J")[-2]
    return page.rstrip().removesuffix("Q").splitlines()


def as_svg(lines: list[str]) -> str:
    """Draw each word at its own column, so that any font keeps the grids straight."""
    width = 80 * CELL_WIDTH + 2 * MARGIN
    height = len(lines) * CELL_HEIGHT + 2 * MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        'font-family="monospace" font-size="15" fill="#c9d1d9">',
        f'<rect width="{width}" height="{height}" rx="8" fill="#0d1117"/>',
    ]
    for row, line in enumerate(lines):
        y, column, words = MARGIN + row * CELL_HEIGHT + 14, 0, []
        pieces = ["0", *re.split(r"\x1b\[([\d;]+)m", line)]
        for code, text in zip(pieces[::2], pieces[1::2], strict=True):
            fill = f' fill="{COLOURS[code]}"' if code in COLOURS else ""
            for word in re.finditer(r"\S+", text):
                x = MARGIN + (column + word.start()) * CELL_WIDTH
                words.append(f'<text x="{x}" y="{y}"{fill}>{escape(word[0])}</text>')
            column += len(text)
        parts.append("".join(words))
    return "\n".join([*parts, "</svg>"])


if __name__ == "__main__":
    print(as_svg(last_screen()))
