"""Reading answers and printing lines, one after the other.

The console that shows one page at a time is in device/terminal.py.
"""

import shutil
import sys
from collections.abc import Sequence
from typing import NamedTuple

from textfile import escape

QUIT_WORDS = ("Q", "quit", "exit")
HELP_WORDS = ("?", "help")


class QuitRequest(EOFError):
    """A player has asked to quit, in a function that cannot return Q as its answer.

    Like any EOFError it ends the program, unless a caller catches it to ask first.
    """


class Key(NamedTuple):
    """A key such as "Up", or a "click" with its row and column on the page."""

    name: str
    row: int = 0
    column: int = 0


class Console:
    """A pipe, or a terminal on which lines are only printed, as on a roll of paper.

    Some methods do nothing here. They exist for the subclass Terminal to override.
    """

    has_keys = False  # whether listen() can return a Key
    has_pages = False  # whether it shows the full screen's pages, and not plain text
    help: Sequence[str] = ()  # what `?` shows at a terminal

    def __init__(self, interactive: bool) -> None:
        self.interactive = interactive  # stdin and stdout are both terminals

    def show(self, lines: Sequence[str]) -> None:
        """Print lines as they are."""
        for line in lines:
            print(line.rstrip())

    def page(self, lines: Sequence[str]) -> None:
        """Show lines that take the place of the last page."""
        self.show(["", *lines])

    def secret_page(self, lines: Sequence[str], owner: int) -> None:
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
        return answer.strip().upper()

    def listen(self, prompt: str) -> str | Key:
        """Return a typed answer, or a Key if this console has keys."""
        return self.ask(prompt)

    def pause(self, seconds: float) -> None:
        """Leave a page in view for a moment. On paper it stays anyway."""

    def confirm(self, situation: str, question: str) -> bool:
        """Ask a question whose safe answer is no. Q raises QuitRequest."""
        self.page(situation.split("\n"))
        return is_yes(ask_player(self, f"{question} [y/N] "))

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


def ask_player(console: Console, prompt: str, after_help: str = "") -> str:
    """Ask a question in plain text. At a terminal, two more answers work every time.

    `?` shows the help and asks again, and every word for quitting comes back as "Q".
    Through a pipe the answer comes back as it is. `after_help` is the prompt to use
    after the help, if `prompt` would be wrong there, as "Invalid command" would.
    """
    answer = console.ask(prompt)
    if not console.interactive:
        return answer
    while console.help and is_one_of(answer, HELP_WORDS):
        console.show(console.help)
        answer = console.ask(after_help if after_help else prompt)
    return "Q" if is_one_of(answer, QUIT_WORDS) else answer


def is_yes(answer: str) -> bool:
    """Tell whether the answer to a question is yes. Raise QuitRequest if it is Q."""
    if is_one_of(answer, QUIT_WORDS):
        raise QuitRequest
    return answer in ("Y", "YES")


def is_one_of(answer: str, words: Sequence[str]) -> bool:
    """Tell whether an answer, which is in upper case, is one of these words."""
    return answer in [word.upper() for word in words]
