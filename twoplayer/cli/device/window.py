"""Drawing a page of 80 x 24 in the middle of the terminal, and reading its keys.

This uses curses, Python's library for full-screen text. The caret is the mark that
shows where typing goes.
"""

import curses
import os
import signal
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from twoplayer.cli.device.palette import Palette
from twoplayer.cli.device.styles import pieces
from twoplayer.cli.plain.console import Key
from twoplayer.cli.plain.render import columns_of

_COLUMNS, _ROWS = 80, 24
_TOO_SMALL = (
    f"Battleship needs {_COLUMNS} x {_ROWS}. "
    "Please enlarge this window, or press Ctrl-C to quit."
)
# Curses gives each mouse event one bit of an integer. So `a | b` stands for either
# event, and `buttons & a` is 0 unless `a` has happened.
_LEFT = curses.BUTTON1_PRESSED | curses.BUTTON1_CLICKED
_RIGHT = curses.BUTTON3_PRESSED | curses.BUTTON3_CLICKED
# What curses calls each key; ^J is Ctrl-J. Windows has its own names for the keypad.
_KEYS = {
    "Enter": "^J ^M KEY_ENTER PADENTER",
    "Up": "KEY_UP KEY_A2",
    "Down": "KEY_DOWN KEY_C2",
    "Left": "KEY_LEFT KEY_B1",
    "Right": "KEY_RIGHT KEY_B3",
    "Tab": "^I",
    "Esc": "^[ ^U",
    "Backspace": "^H ^? KEY_BACKSPACE",
    "Delete": "KEY_DC",
    "Home": "^A KEY_HOME",
    "End": "^E KEY_END",
}
_SUSPEND = ("^Z", "KEY_SUSPEND")  # the second is Ctrl-Z under TERM=linux
_CTRL_Z = 26  # its character code
_BURST = 0.05  # seconds; the keys of a paste, or of a held key, come faster than this
# The same table the other way round, as in {"KEY_UP": "Up"}.
_NAMES = {theirs: ours for ours, known in _KEYS.items() for theirs in known.split()}


class Window:
    """The whole terminal, which this object controls until close() is called."""

    def __init__(self, after_covering: Callable[[], None]) -> None:
        """Take the terminal over, or raise OSError if it cannot show pages.

        Ctrl-Z covers the page, and so does a window that is too small. A covered page
        never comes back by itself. Instead, read() calls `after_covering` and returns
        the key "redraw", and it is up to the caller what to draw then.
        """
        try:
            if sys.platform != "win32":
                curses.setupterm()
                if not curses.tigetstr("cup"):  # the code for "cursor position"
                    raise curses.error("the terminal cannot move its cursor")
            os.environ.setdefault("ESCDELAY", "25")  # ms, to tell Esc from an arrow
            self._screen = curses.initscr()
        except curses.error as error:
            raise OSError(str(error)) from error
        curses.noecho()
        curses.raw()  # Ctrl-C and Ctrl-Z arrive as keys, so never in mid-move
        self._screen.keypad(True)
        curses.mousemask(_LEFT | _RIGHT)
        curses.mouseinterval(0)
        self._palette = Palette()
        self._lines: Sequence[str] = []
        self._caret = 0
        self._clicks: list[Key] = []
        self._after_covering = after_covering
        self._is_covered = False
        if sys.platform != "win32":
            # Curses' own handler would bring the page back after `kill -TSTP`.
            self._usual_stop = signal.signal(signal.SIGTSTP, _press_ctrl_z)

    def draw(self, lines: Sequence[str], caret: int = 0) -> None:
        """Show a page, with the caret in this column of its last line."""
        if lines[:-1] != self._lines[:-1]:
            self._screen.redrawwin()  # or curses may scroll lines into a history
        self._lines, self._caret = lines, caret
        self._screen.erase()
        if not self.is_large_enough():
            self._is_covered = True
            _, columns = self._screen.getmaxyx()
            self._write(textwrap.wrap(_TOO_SMALL, max(1, columns - 1)), caret=0)
        elif not self._is_covered:
            self._write(lines, caret)
        self._screen.refresh()
        _keep_keypad_numeric()

    def wipe(self) -> None:
        """Write over the page, to hide it.

        It is not cleared, since the program GNU screen keeps a copy of a cleared page.
        """
        self.draw(["BATTLESHIP", ""])

    def is_large_enough(self) -> bool:
        """Tell whether a page fits."""
        rows, columns = self._screen.getmaxyx()
        return rows >= _ROWS and columns >= _COLUMNS

    def read(self, seconds: float) -> Key | None:
        """Return the next key for the page, or None if there is none as yet."""
        if self._is_covered and self.is_large_enough():
            self._is_covered = False
            self._after_covering()
            return Key("redraw")
        if self._clicks:
            return self._clicks.pop(0)
        self._screen.timeout(round(1000 * seconds))
        try:
            name = _name_of(self._screen.get_wch())
        except curses.error:  # no key has come
            if not os.isatty(0):  # 0 is stdin, so the terminal has been closed
                raise EOFError from None
            return None
        if name == "^C":
            raise KeyboardInterrupt
        if name == "^D":
            raise EOFError
        if name in _SUSPEND:
            self._suspend()
        elif name in ("^L", "KEY_RESIZE"):
            self._redraw()
        elif name == "KEY_MOUSE":
            self._take_clicks()
        elif self.is_large_enough():  # nobody should fire at a grid they cannot see
            if name in _NAMES:
                name = _NAMES[name]
            return Key(name)
        return None

    def burst(self) -> Iterator[Key]:
        """Yield the keys that are waiting, and those that follow without a break."""
        while self._clicks or self._has_input():
            if key := self.read(0):
                yield key

    def _has_input(self) -> bool:
        """Wait a moment for input, and leave it unread."""
        self._screen.timeout(round(1000 * _BURST))
        code = self._screen.getch()
        if code != curses.ERR:
            curses.ungetch(code)
        return code != curses.ERR

    def close(self) -> None:
        """Give the terminal back, with nothing of the game left on it."""
        with suppress(curses.error):  # it may have been closed
            self.wipe()
            self.draw([""])
            while self._has_input():  # the rest of a paste would reach the shell
                curses.flushinp()
            curses.endwin()
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, self._usual_stop)

    def printable(self, line: str) -> str:
        """Return a line with its colours as the terminal's own codes, to print."""
        return "".join(
            self._palette.coloured(text, style) for text, style in pieces(line)
        )

    def _write(self, lines: Sequence[str], caret: int) -> None:
        """Put lines on the screen, and the caret in the last of them."""
        top, left = self._corner() if self.is_large_enough() else (0, 0)
        for row, line in enumerate(lines, top):
            column = left
            for text, style in pieces(line):
                with suppress(curses.error):  # it lies outside a small window
                    self._screen.addstr(
                        row, column, text, self._palette.attributes[style]
                    )
                column += columns_of(text)
        with suppress(curses.error):
            self._screen.move(top + len(lines) - 1, left + caret)

    def _corner(self) -> tuple[int, int]:
        """Return the row and column where a page begins."""
        rows, columns = self._screen.getmaxyx()
        return max(0, rows - _ROWS) // 2, max(0, columns - _COLUMNS) // 2

    def _take_clicks(self) -> None:
        """Queue the clicks that are waiting. Curses hands them over newest first."""
        events: list[tuple[int, int, int, int, int]] = []
        # When no event is left, curses raises an error. On Windows it repeats the last.
        with suppress(curses.error):
            while (event := curses.getmouse()) not in events:
                events.append(event)
        top, left = self._corner()
        for _, column, row, _, buttons in reversed(events):
            if buttons & (_LEFT | _RIGHT) and self.is_large_enough():
                name = "click" if buttons & _LEFT else "right click"
                self._clicks.append(Key(name, row - top, column - left))

    def _redraw(self) -> None:
        """Draw the whole page afresh, whatever curses believes to be on the screen."""
        self._screen.redrawwin()
        self.draw(self._lines, self._caret)

    def _suspend(self) -> None:
        """Wipe the page, and let the shell have the terminal until `fg` is typed."""
        if sys.platform != "win32":
            self.wipe()
            self._is_covered = True
            curses.endwin()
            signal.signal(signal.SIGTSTP, self._usual_stop)
            os.kill(0, signal.SIGTSTP)  # the program stops here, until `fg`
            signal.signal(signal.SIGTSTP, _press_ctrl_z)
            self._redraw()


def _name_of(key: str | int) -> str:
    """Return a typed character as it is, or else what curses calls the key."""
    if isinstance(key, str) and not key.isascii():
        return key if key.isprintable() else "unprintable"
    code = ord(key) if isinstance(key, str) else key
    return curses.keyname(code).decode(errors="replace")


def _keep_keypad_numeric() -> None:
    """Make the keypad send its digits.

    To read the arrows, curses also makes the keypad send codes, which differ from one
    terminal to another. It does so again after Ctrl-Z and after a change of size.
    """
    if sys.platform != "win32" and b"\x1b=" in (curses.tigetstr("smkx") or b""):
        with suppress(OSError):  # the terminal has been closed
            os.write(sys.stdout.fileno(), b"\x1b>")


def _press_ctrl_z(signal_number: int, frame: object) -> None:
    """Treat a signal to stop as if Ctrl-Z had been pressed."""
    curses.ungetch(_CTRL_Z)
