"""A console that shows one page at a time, in colour, and can keep a secret.

A secret is a page that shows a fleet which the other player must not see.

The pages are drawn with curses, Python's library for full-screen text. Without curses
they are printed one after another, and answers can only be typed.
"""

import os
import sys
import textwrap
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from textfile import escape
from twoplayer.cli.device.curtain import Curtain
from twoplayer.cli.device.styles import marked
from twoplayer.cli.device.system import flush_keyboard, signals_exit
from twoplayer.cli.device.typed_line import TypedLine
from twoplayer.cli.drawing import headed
from twoplayer.cli.keys.answers import action_of
from twoplayer.cli.keys.choosing import Chooser
from twoplayer.cli.keys.waiting import wait_for_enter, wait_for_owner
from twoplayer.cli.plain.console import Console, Key, Owner, QuitRequest, is_yes
from twoplayer.cli.plain.render import MARGIN, WIDTH, columns_of, wrap

if TYPE_CHECKING:
    from twoplayer.cli.device.window import Window

_PAGE_ROWS = 23  # the 24th is for the prompt
# A notice is a line of news or an error at the foot of a page. If there are more than
# this, they get a page of their own.
_MOST_NOTICES = 2
_POLL = 0.2  # seconds; a key is awaited in short spells, so that a signal is noticed


class Terminal(Console):
    """Use it inside `with terminal.opened():`, which restores the screen afterwards."""

    interactive = True
    has_pages = True

    def __init__(self) -> None:
        self._window: Window | None = None  # None if there is no curses
        self._page: list[str] = []
        self._curtain = Curtain()
        self._notices: list[str] = []  # lines for the foot of the next page
        self._unread: list[str] = []  # the notices of a page not yet answered
        self._farewell: list[str] = []  # lines to print when the program ends
        self._early_key: Key | None = None  # the key that cut a pause short
        self._wants_fresh_key = False

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Take over the screen, and give it back however the program ends."""
        with signals_exit():
            window = self._window = self._open_window()
            self.has_keys = window is not None
            try:
                yield
            finally:
                self._window, self.has_keys = None, False
                lines = [*self._notices, *self._farewell]
                if window:
                    window.close()
                    lines = [window.printable(line) for line in lines]
                flush_keyboard()  # or the shell would run what was left unread
                with suppress(OSError):  # the terminal has been closed
                    self.show(lines)

    def show(self, lines: Sequence[str]) -> None:
        """Add lines to the page."""
        if self._window:
            self._page = [*self._page, *lines][-_PAGE_ROWS:]
        if self._curtain.is_closed():
            return  # the next question asks for the page's owner first
        if self._window:
            self._window.draw([*self._page, ""])
        else:
            super().show(lines)

    def page(self, lines: Sequence[str]) -> None:
        """Show a new page, with any notices at the foot."""
        self._show_with_notices(lines, owner=None)

    def secret_page(self, lines: Sequence[str], owner: Owner) -> None:
        """Show a page that only this player may see. See Curtain."""
        self._show_with_notices(lines, owner)

    def tell(self, news: str) -> None:
        """Keep the news for the next page, which would wipe it out otherwise."""
        self._notices += textwrap.wrap(escape(news), WIDTH - 1)

    def warn(self, trouble: object) -> None:
        """Give an error or a note on the next page."""
        self.tell(str(trouble))

    def leave_with(self, lines: Sequence[str]) -> None:
        """Keep lines to print once the user's own screen is back."""
        self._farewell += lines

    def take_back_farewell(self) -> None:
        """Drop the lines that were kept for the user's own screen."""
        self._farewell = []

    def expect_fresh_key(self) -> None:
        """Make sure that the next page is not answered by keys typed before it."""
        self._wants_fresh_key = True

    def row_of(self, line: str) -> int:
        """Return the row where a line stands, now that the page has been fitted."""
        return self._page.index(line)

    def confirm(self, situation: str, question: str) -> bool:
        """Ask a question whose safe answer is no. Q raises QuitRequest."""
        top = headed(2, question).lines(self.paint)
        for line in wrap(situation.split("\n"), WIDTH - len(MARGIN)):
            top.append(MARGIN + line)
        menu, prompt = {"N": "No", "Y": "Yes"}, f"{question} [y/N] "
        return is_yes(Chooser(self, across=True).ask([*top, ""], menu, prompt=prompt))

    def conceal(self) -> None:
        """Wipe a secret page, so that scrolling back does not show it either."""
        self._page, self._notices, self._unread = [], [], []
        self._curtain = Curtain()
        if self._window:
            self._window.wipe()
        else:
            super().conceal()

    def paint(self, text: str, style: str) -> str:
        """Return the text in one of the styles, for a page of this terminal."""
        return marked(text, style) if self._window else text

    def listen(self, prompt: str) -> str | Key:
        """Return the answer to the current page: a typed line, a click or a key.

        Two other pages may come first: the help, and the warning before a covered fleet
        is shown again. Q on either of them is returned as the answer, and so is Esc on
        the warning.
        """
        self._unread = []
        page, owner = self._page, self._curtain.owner
        while True:
            if owner is not None and self._curtain.is_closed():
                reply = wait_for_owner(self, owner)
                if reply == "Esc":
                    return Key("Esc")
                if reply == "Enter":
                    self._curtain.open()
            else:
                answer = self._hear(prompt)
                if answer is None:
                    continue
                if not self.help or action_of(answer) != "?":
                    return answer
                reply = self._show_help()
            if reply == "Q":
                return "Q"
            self._replace(page, owner)

    def pause(self, seconds: float) -> None:
        """Wait, but only until a key comes. That key is kept for the next question."""
        end = time.monotonic() + seconds
        while self._window and not self._early_key and time.monotonic() < end:
            self._early_key = self._window.read(max(0, end - time.monotonic()))

    def _open_window(self) -> "Window | None":
        """Start curses, if it is installed and has a real terminal to draw on."""
        try:
            if os.isatty(sys.stdin.fileno()) and os.isatty(sys.stdout.fileno()):
                from twoplayer.cli.device.window import Window

                return Window(self._note_covering)
        except ImportError:
            if sys.platform == "win32":
                print("For colour, cursor and mouse: pip install windows-curses")
        except (OSError, AttributeError):  # IDLE's streams have no file numbers
            pass
        return None

    def _note_covering(self) -> None:
        """Take note that the page has been out of sight, as it is after Ctrl-Z."""
        self._curtain.cover()
        self.expect_fresh_key()

    def _show_with_notices(self, lines: Sequence[str], owner: Owner | None) -> None:
        """Show a page and the notices. Those about a secret page are secret too."""
        notices, self._notices = self._unread + self._notices, []
        while len(notices) > _MOST_NOTICES:
            self._replace(notices[: _PAGE_ROWS - 1], owner)
            if wait_for_enter(self, "Press Enter to go on. ") == "Q":
                raise QuitRequest
            notices = notices[_PAGE_ROWS - 1 :]
        self._unread = notices if self._window else []
        foot = [" " + self.paint(notice, "notice") for notice in notices]
        self._replace([*lines, *foot], owner)

    def _replace(self, lines: Sequence[str], owner: Owner | None) -> None:
        """Show lines in place of the last page. Every new page comes through here."""
        self._curtain.turn_to(owner)
        lines = _fitted(lines)
        if self._window:
            self._page = []
            self.show(lines)
        else:
            self._page = lines
            self.show(["", *lines])

    def _show_help(self) -> str:
        """Show the help until it is answered. Return as wait_for_enter does."""
        lines, self.help = self.help, ()  # the help has no help of its own
        self._replace(lines, owner=None)
        self.expect_fresh_key()  # `?` may have been typed with an Enter
        reply = wait_for_enter(self, "Press Enter to go back. ")
        self.help = lines
        return reply

    def _hear(self, prompt: str) -> str | Key | None:
        """Return a typed line, or a key such as an arrow.

        Return None if the page is a secret and gets covered meanwhile.
        """
        if not self._window:
            if self._wants_fresh_key:
                flush_keyboard()
            self._wants_fresh_key = False
            return self.ask(prompt)
        line = TypedLine()
        while not self._curtain.is_closed():
            text, caret = line.shown(WIDTH - len(prompt))
            column = columns_of(prompt + text[:caret])
            self._window.draw([*self._page, prompt + text], column)
            if self._wants_fresh_key:
                self._wants_fresh_key, self._early_key = False, None
                _skip_answers_typed_ahead(self._window, line)
                continue
            key, self._early_key = self._early_key, None
            while key is None:
                key = self._window.read(_POLL)
            if key.name == "Enter":
                self.as_typed = line.text.strip()
                return self.as_typed.upper()
            if key.name == "?" and self.help and not line.text:
                return key.name
            if not line.edit(key.name) and action_of(key):
                return key
        return None


def _fitted(lines: Sequence[str]) -> list[str]:
    """Drop empty lines until a page fits. The lowest go first, so grids do not move."""
    page = list(lines)
    for row in reversed(range(len(page))):
        if len(page) > _PAGE_ROWS and not page[row]:
            del page[row]
    return page


def _skip_answers_typed_ahead(window: "Window", line: TypedLine) -> None:
    """Read all that was typed ahead. Only what follows its last Enter stays typed."""
    for key in window.burst():
        if key.name == "Enter":
            line.clear()
        else:
            line.edit(key.name)
