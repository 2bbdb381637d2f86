"""The console of --plain, where a person reads lines as they come."""

from collections.abc import Sequence

from textfile import escape
from twoplayer.cli.device.system import flush_keyboard
from twoplayer.cli.plain.console import HELP_WORDS, Console, Owner, is_one_of


class Paper(Console):
    """It only ever adds lines, so it suits a screen reader, or an IDE's console."""

    interactive = True

    def __init__(self) -> None:
        self._last_page: Sequence[str] = ()
        self._wants_fresh_key = False

    def page(self, lines: Sequence[str]) -> None:
        """Print a page without its layout. After a mistake, do not repeat it."""
        if lines != self._last_page:
            self.show(["", *(line.strip() for line in lines if line.strip())])
        self._last_page = lines

    def secret_page(self, lines: Sequence[str], owner: Owner) -> None:
        """Print a page as it is, since it may have a grid."""
        self.show(["", *lines])

    def show(self, lines: Sequence[str]) -> None:
        """Print lines as they are."""
        self._last_page = ()
        super().show(lines)

    def tell(self, news: str) -> None:
        """Say that something has been done."""
        print(escape(news))

    def warn(self, trouble: object) -> None:
        """Give an error on stdout, since an IDE may show stderr out of order."""
        self.tell(str(trouble))

    def expect_fresh_key(self) -> None:
        """Make sure that the next question is not answered by keys typed before it."""
        self._wants_fresh_key = True

    def ask(self, prompt: str) -> str:
        """Return an answer. `?` shows the help, and asks again."""
        if self._wants_fresh_key:
            flush_keyboard()
        self._wants_fresh_key = False
        answer = super().ask(prompt.lstrip())
        while self.help and is_one_of(answer, HELP_WORDS):
            self.show(self.help)
            answer = super().ask(prompt.lstrip())
        return answer
