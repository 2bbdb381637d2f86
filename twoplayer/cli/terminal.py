"""A console that redraws one page in place, in colour, and can forget a secret."""

import os
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from twoplayer.cli import platforms
from twoplayer.cli.console import Console
from twoplayer.cli.render import WIDTH

_ENTER, _LEAVE = "\x1b[?1049h", "\x1b[?1049l"  # the alternate screen
_CLEAR = "\x1b[H\x1b[J"
_CLEAR_SCROLLBACK = "\x1b[3J"
_COLOURS = {"bold": "1", "red": "1;31", "green": "32", "magenta": "35", "cyan": "36"}


class Terminal(Console):
    """Use it inside `with terminal.opened():`, which restores the screen after."""

    def __init__(self) -> None:
        super().__init__(interactive=True)
        self._escapes = False  # whether the terminal understands escape codes
        self._notices: list[str] = []  # for the next page
        self._farewell: list[str] = []
        self._page: list[str] = []
        self._prompt = ""

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Take over the screen, and give it back on every way out."""
        with platforms.prepared(self._leave, self._return) as escapes:
            self._escapes = escapes and os.environ.get("TERM") != "dumb"
            try:
                self._send(_ENTER)
                yield
            finally:
                self._leave()
                self.show([*self._notices, *self._farewell])

    def page(self, lines: Sequence[str]) -> None:
        """Redraw the screen, with any notices at the foot."""
        notices, self._notices = self._notices, []
        if len(notices) > 2:
            self.page(notices)
            self.ask("Press Enter to go on. ")
            notices = []
        self._page = [*lines, *(self.paint(notice, "bold") for notice in notices)]
        # Leave a row for the prompt, and one for the Enter that answers it.
        # The lowest empty lines go first, so that the grids stay where they are.
        excess = max(0, len(self._page) + 2 - self._height())
        empty = [row for row, line in enumerate(self._page) if not line]
        for row in empty[::-1][:excess]:
            del self._page[row]
        self._send(_CLEAR)
        self.show(self._page if self._escapes else ["", *self._page])

    def tell(self, news: str) -> None:
        """Keep the news for the next page, which would wipe it out otherwise."""
        self._notices += textwrap.wrap(news, WIDTH)

    def warn(self, trouble: object) -> None:
        """Give an error or a note on the next page."""
        self.tell(str(trouble))

    def leave_with(self, lines: Sequence[str]) -> None:
        """Keep lines to print once the user's own screen is back."""
        self._farewell += lines

    def conceal(self) -> None:
        """Wipe the screen and the scrollback, where some terminals copy it."""
        self._page, self._notices = [], []
        if self._escapes:
            self._send(_CLEAR + _CLEAR_SCROLLBACK)
        else:
            super().conceal()

    def paint(self, text: str, colour: str) -> str:
        """Return the text in a colour, unless the user wants none."""
        if colour and self._escapes and not os.environ.get("NO_COLOR"):
            return f"\x1b[{_COLOURS[colour]}m{text}\x1b[0m"
        return text

    def _read(self, prompt: str) -> str:
        """Read an answer. Line editing must know the prompt, to redraw the line."""
        self._prompt = prompt
        return input(prompt)

    def _leave(self) -> None:
        """Give the user's own screen back."""
        self._send(_CLEAR + _LEAVE)

    def _return(self, typed: str) -> None:
        """Draw everything again after Ctrl-Z."""
        self._send(_ENTER + _CLEAR)
        self.show(self._page)
        print(self._prompt + typed, end="", flush=True)

    def _send(self, codes: str) -> None:
        """Print escape codes, if the terminal understands them."""
        if self._escapes:
            print(codes, end="", flush=True)
