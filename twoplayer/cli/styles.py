"""The look of each part of a page, in 256 colours, in 8, and in none.

A style that has a colour also has its own background, so that it reads the same
on a light theme and on a dark one. All other text keeps the user's colours.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

_OWN = -1  # the user's own colour
_BLACK, _RED, _GREEN, _YELLOW, _BLUE, _MAGENTA, _CYAN, _WHITE = range(8)


class Style(NamedTuple):
    """Colours are (text, background). An effect is a name in curses, less `A_`."""

    rich: tuple[int, int] | None = None
    basic: tuple[int, int] | None = None
    effect: str = "NORMAL"
    without_colour: str = "NORMAL"


STYLES = {
    "": Style(),
    "bold": Style(effect="BOLD", without_colour="BOLD"),
    "quiet": Style(effect="DIM"),
    "banner": Style((231, 24), (_WHITE, _BLUE), "BOLD", "REVERSE"),
    "strip": Style((153, 24), (_WHITE, _BLUE), without_colour="REVERSE"),
    "notice": Style((16, 222), (_BLACK, _YELLOW), without_colour="BOLD"),
    "sea": Style((33, 25), (_CYAN, _BLUE), without_colour="DIM"),
    "sea miss": Style((153, 25), (_WHITE, _BLUE)),
    "home": Style((26, 17), (_CYAN, _BLUE), without_colour="DIM"),
    "home miss": Style((110, 17), (_WHITE, _BLUE)),
    "ship": Style((235, 250), (_BLACK, _WHITE), without_colour="REVERSE"),
    "hit": Style((16, 208), (_BLACK, _YELLOW), without_colour="REVERSE"),
    "sunk": Style((231, 160), (_WHITE, _RED), "BOLD", "REVERSE"),
    "hit edge": Style((166, 208), (_RED, _YELLOW), without_colour="REVERSE"),
    "sunk edge": Style((88, 160), (_BLACK, _RED), without_colour="REVERSE"),
    "aim": Style((16, 120), (_BLACK, _GREEN), without_colour="BOLD"),
    "steel": Style((246, 246), (_WHITE, _WHITE)),
    "logo": Style((32, 32), (_BLUE, _BLUE)),
    # These are for render.grid.
    "red": Style(basic=(_RED, _OWN), effect="BOLD"),
    "green": Style(basic=(_GREEN, _OWN)),
    "magenta": Style(basic=(_MAGENTA, _OWN)),
    "cyan": Style(basic=(_CYAN, _OWN)),
}

# A line carries its styles between control characters, which no shown text has.
_MARKED = re.compile("\x01([a-z ]+)\x02([^\x03]*)\x03|([^\x01]+)")


def marked(text: str, style: str) -> str:
    """Return text that carries a style."""
    return f"\x01{style}\x02{text}\x03" if style else text


def pieces(line: str) -> Iterator[tuple[str, str]]:
    """Yield each run of a line: its text, and its style."""
    for style, styled, plain in _MARKED.findall(line):
        yield styled or plain, style
