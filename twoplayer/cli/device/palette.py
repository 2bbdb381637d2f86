"""The styles of styles.py, in the colours that this terminal has."""

import curses
import os
import re
import sys

from twoplayer.cli.device.styles import STYLES

_DIRECT = 2**24  # a terminal with so many colours takes red, green and blue as a number
_LEVELS = (0, 95, 135, 175, 215, 255)  # of red, green and blue, among 256 colours


class Palette:
    """What curses needs to draw each style. Make it only after curses has started."""

    def __init__(self) -> None:
        self._colours = _start_colours()
        self.attributes = {name: self._set_up(name) for name in STYLES}  # for addstr

    def coloured(self, text: str, style: str) -> str:
        """Put text between the terminal's codes for a style's colours, to print it."""
        pair = self._pair(style)
        if pair is None:
            return text
        # Look up this terminal's codes for the two colours, and for ending them.
        set_front, set_back, reset = map(curses.tigetstr, ("setaf", "setab", "sgr0"))
        if not (set_front and set_back and reset):
            return text
        front, back = pair
        codes = curses.tparm(set_front, front) + curses.tparm(set_back, back)
        # Some codes hold a delay, such as $<2>, which print() would show as text.
        return re.sub(r"\$<\d+>", "", codes.decode() + text + reset.decode())

    def _pair(self, name: str) -> tuple[int, int] | None:
        """Return a style's colours of text and background, if it has any here."""
        style = STYLES[name]
        if self._colours >= _DIRECT and style.rich:
            return _as_rgb(style.rich[0]), _as_rgb(style.rich[1])
        if self._colours == 256 and style.rich:
            return style.rich
        if self._colours and style.basic:
            front, back = style.basic
            return _number_of(front), _number_of(back)
        return None

    def _set_up(self, name: str) -> int:
        """Give curses a style's colours, and return the attribute that draws in it."""
        style, pair = STYLES[name], self._pair(name)
        effect = style.effect if self._colours else style.without_colour
        attribute: int = getattr(curses, f"A_{effect}")
        if pair:
            number = list(STYLES).index(name)
            curses.init_pair(number, *pair)
            attribute |= curses.color_pair(number)  # `|` adds the colours to the effect
        return attribute


def _as_rgb(number: int) -> int:
    """Return one of the 256 colours in the form 0xRRGGBB.

    16 to 231 are all the mixtures of six levels, and 232 to 255 are greys.
    """
    if number >= 232:
        red = green = blue = 8 + 10 * (number - 232)
    else:
        red, green, blue = (_LEVELS[(number - 16) // step % 6] for step in (36, 6, 1))
    red = max(red, 1)  # since the smallest numbers still mean colours of the palette
    return red * 0x10000 + green * 0x100 + blue


def _number_of(colour: str) -> int:
    """Return curses' number for a colour such as "RED"."""
    number: int = getattr(curses, f"COLOR_{colour}")
    return number


def _start_colours() -> int:
    """Start the colours and count them: 0 if there are too few, or none are wanted."""
    if os.environ.get("NO_COLOR") or not curses.has_colors():
        return 0
    try:
        curses.start_color()
        curses.use_default_colors()
    except curses.error:
        return 0
    if sys.platform == "win32":
        return 8  # its curses counts more, but garbles them in some consoles
    return curses.COLORS if curses.COLORS >= 8 else 0
