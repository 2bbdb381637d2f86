"""Reading answers and printing lines, one after the other.

The consoles for people are in device/.
"""

import shutil
import sys
import time
from collections.abc import Sequence
from typing import NamedTuple

from textfile import escape

QUIT_WORDS = ("Q", "quit", "exit")
HELP_WORDS = ("?", "help")
_DOUBLE_TAP = 0.35  # seconds


class QuitRequest(EOFError):
    """A player has asked to quit, in a function that cannot return Q as its answer.

    Like any EOFError it ends the program, unless a caller catches it to ask first.
    """


class Key(NamedTuple):
    """A key such as "Up", or a "click" with its row and column on the page."""

    name: str
    row: int = 0
    column: int = 0


class Owner(NamedTuple):
    """The name of the player whose fleet is a secret, and of the one to look away."""

    name: str
    other: str


class Console:
    """A pipe, on which lines are only printed, as on a roll of paper.

    Some methods do nothing here. They exist for the consoles that people use.
    """

    interactive = False  # whether a person is answering, and not a pipe
    has_keys = False  # whether listen() can return a Key
    has_pages = False  # whether it shows the full screen's pages, and not plain text
    help: Sequence[str] = ()  # what `?` shows to a person
    as_typed = ""  # the last answer, before it was put into upper case

    def show(self, lines: Sequence[str]) -> None:
        """Print lines as they are."""
        for line in lines:
            print(line.rstrip())

    def page(self, lines: Sequence[str]) -> None:
        """Show lines that take the place of the last page."""
        self.show(["", *lines])

    def secret_page(self, lines: Sequence[str], owner: Owner) -> None:
        """Show a page that only this player may see. Call conceal() after the last."""
        self.page(lines)

    def tell(self, news: str) -> None:
        """Say that something has been done."""
        print(news)

    def warn(self, trouble: object) -> None:
        """Give an error or a note."""
        sys.stdout.flush()
        print(trouble, file=sys.stderr)

    def leave_with(self, lines: Sequence[str]) -> None:
        """Show lines that stay when the program has ended."""
        self.show(lines)

    def take_back_farewell(self) -> None:
        """Forget the lines given to leave_with(), if they have not been shown yet."""

    def expect_fresh_key(self) -> None:
        """Make sure that the next page is not answered by keys typed before it."""

    def let_hands_rest(self) -> None:
        """Wait for the second half of a double tap, so that it can be discarded."""
        if self.is_at_a_terminal():
            time.sleep(_DOUBLE_TAP)

    def is_at_a_terminal(self) -> bool:
        """Tell whether the answers come straight from a keyboard."""
        return sys.stdin.isatty()

    def row_of(self, line: str) -> int:
        """Return the row of a line on the last page, to tell what a click was on."""
        return 0

    def conceal(self) -> None:
        """Put a secret out of sight, by scrolling it off the screen."""
        print("\n" * self._height(), end="")

    def paint(self, text: str, style: str) -> str:
        """Return the text in a style, if this console shows colours."""
        return text

    def ask(self, prompt: str) -> str:
        """Return an answer, stripped and in upper case, or raise EOFError."""
        try:
            answer = self._read(prompt)
        except (EOFError, KeyboardInterrupt):
            print()
            raise
        self.as_typed = answer.strip()
        return self.as_typed.upper()

    def listen(self, prompt: str) -> str | Key:
        """Return a typed answer, or a Key if this console has keys."""
        return self.ask(prompt)

    def pause(self, seconds: float) -> None:
        """Leave a page in view for a moment. On paper it stays anyway."""

    def confirm(self, situation: str, question: str) -> bool:
        """Ask a question whose safe answer is no. Q raises QuitRequest."""
        self.page(situation.split("\n"))
        return is_yes(self.ask(f"{question} [y/N] "))

    def _height(self) -> int:
        """Return the terminal's number of rows, or the usual 24 if it does not know."""
        rows = shutil.get_terminal_size().lines
        return rows if rows > 0 else 24

    def _read(self, prompt: str) -> str:
        """Read an answer. From a pipe, echo it as a terminal would have."""
        print(prompt, end="", flush=True)  # input() might send it to stderr
        answer = input()
        if not self.interactive:
            print(escape(answer.rstrip("\r")))
        return answer


def is_yes(answer: str) -> bool:
    """Tell whether the answer to a question is yes. Raise QuitRequest if it is Q."""
    if is_one_of(answer, QUIT_WORDS):
        raise QuitRequest
    return answer in ("Y", "YES")


def is_one_of(answer: str, words: Sequence[str]) -> bool:
    """Tell whether an answer, which is in upper case, is one of these words."""
    return answer in [word.upper() for word in words]
