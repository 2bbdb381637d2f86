"""The look of each part of a page, in 256 colours, in 8, and in none.

The coloured styles have their own backgrounds, so that they read the
same on a light theme and on a dark one. Other text keeps the user's background.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple


class Style(NamedTuple):
    """One look. Each pair of colours is that of the text, then of the background.

    The names are curses' own: "RED" is COLOR_RED, and "BOLD" is A_BOLD.
    """

    rich: tuple[int, int] | None = None  # for a terminal with 256 colours
    basic: tuple[str, str] | None = None  # for one with 8
    effect: str = "NORMAL"  # added to the colours
    without_colour: str = "NORMAL"  # the effect to use if there are no colours


STYLES = {
    "": Style(),
    "bold": Style(effect="BOLD", without_colour="BOLD"),
    "quiet": Style(effect="DIM"),
    "banner": Style((231, 24), ("WHITE", "BLUE"), "BOLD", "REVERSE"),
    "strip": Style((153, 24), ("WHITE", "BLUE"), without_colour="REVERSE"),
    "notice": Style((16, 222), ("BLACK", "YELLOW"), without_colour="BOLD"),
    "sea": Style((33, 25), ("CYAN", "BLUE"), without_colour="DIM"),
    "sea miss": Style((153, 25), ("WHITE", "BLUE")),
    "home": Style((26, 17), ("CYAN", "BLUE"), without_colour="DIM"),
    "home miss": Style((110, 17), ("WHITE", "BLUE")),
    "ship": Style((235, 250), ("BLACK", "WHITE"), without_colour="REVERSE"),
    "hit": Style((16, 208), ("BLACK", "YELLOW"), without_colour="REVERSE"),
    "sunk": Style((231, 160), ("WHITE", "RED"), "BOLD", "REVERSE"),
    "hit edge": Style((166, 208), ("RED", "YELLOW"), without_colour="REVERSE"),
    "sunk edge": Style((88, 160), ("BLACK", "RED"), without_colour="REVERSE"),
    "aim": Style((16, 120), ("BLACK", "GREEN"), without_colour="BOLD"),
    "named": Style((231, 93), ("WHITE", "MAGENTA"), "BOLD", "REVERSE"),
    "cold": Style((250, 54), ("WHITE", "BLUE"), without_colour="DIM"),
    "cool": Style((231, 125), ("BLACK", "CYAN")),
    "warm": Style((16, 209), ("BLACK", "YELLOW")),
    "hot": Style((16, 221), ("WHITE", "RED"), "BOLD", "BOLD"),
    "steel": Style((246, 246), ("WHITE", "WHITE")),
    "logo": Style((32, 32), ("BLUE", "BLUE")),
}

# Styled text is written as \x01, the style's name, \x02, the text, and \x03. These are
# control characters, which no text on a page has. The pattern matches either one such
# piece, as a style and its text, or a stretch of plain text.
_MARKED = re.compile("\x01([a-z ]+)\x02([^\x03]*)\x03|([^\x01]+)")


def marked(text: str, style: str) -> str:
    """Return text with a style written into it, for pieces() to read."""
    return f"\x01{style}\x02{text}\x03" if style else text


def pieces(line: str) -> Iterator[tuple[str, str]]:
    """Split a line where its style changes. Yield each piece's text and style."""
    for style, styled, plain in _MARKED.findall(line):
        text = styled if style else plain
        yield text, style
