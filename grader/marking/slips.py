"""A slip is one thing that a program did wrong. A reading is all that one run showed.

Neither holds a program's whole output, so the grader's memory does not depend on it.
"""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from grader.assignment import LONGEST_LINE, Case, without_colour
from grader.running import CRASHED, Run

_MOST_LINES = 20  # that are kept of each stream, for the report


class Sort(Enum):
    """The sorts of slip."""

    OTHER_WORDS = auto()  # the right answer, or an error message, in other words
    WRONG = auto()  # another answer, or another rule's error
    MISSING = auto()  # no answer, or no error message
    NOT_DUE = auto()  # an answer or an error where nothing is due
    ENDS_EARLY = auto()  # "game over" while there are still guesses to answer
    PLAYS_ON = auto()  # after the end of the game, or after an error
    TROUBLE = auto()  # a crash, a hang or a flood of output
    ASIDE = auto()  # text of the program's own. It counts only against `start`.


SlipKey = tuple[Sort, str]


@dataclass(frozen=True)
class Slip:
    """One place where a run differs from its case. None stands for no line."""

    case: Case
    excerpt: Run  # the last lines that the program printed
    sort: Sort
    detail: str = ""  # such as "miss for hit", or the place of a crash
    at: int = 0  # how many of the expected lines come before it
    expected: str | None = None
    got: str | None = None
    earlier: "Slip | None" = None  # a wrong answer that came before it in this run

    @property
    def key(self) -> SlipKey:
        """Return what two slips have in common if they are the same slip."""
        return self.sort, self.detail

    @property
    def exception(self) -> str:
        """Name the exception that this slip is, such as "IndexError", or return ""."""
        if self.sort is not Sort.TROUBLE or self.excerpt.trouble != CRASHED:
            return ""
        output = f"{self.excerpt.stdout}\n{self.excerpt.stderr}"
        names = re.findall(r"(?m)^(\w*Error)\b", output)
        return str(names[-1]) if names else ""

    @property
    def is_only_colour(self) -> bool:
        """Tell whether a line is in colour, and would be right without it."""
        plain = without_colour(self.got or "").strip()
        is_coloured = plain != (self.got or "").strip()
        return is_coloured and plain == (self.expected or "").strip()

    @property
    def file_mixed_up(self) -> tuple[str, str] | None:
        """Return a file that the program opened, and a given one that it did not."""
        given, opened = list(self.case.texts()), self.excerpt.opened
        needed = given if self.case.is_game else given[:1]
        others = [name for name in opened if name not in given]
        unopened = [name for name in needed if name not in opened]
        return (others[0], unopened[0]) if others and unopened else None

    @property
    def is_syntax_error(self) -> bool:
        """Tell whether the program, or one of its modules, did not compile."""
        return self.exception in ("SyntaxError", "IndentationError", "TabError")


@dataclass
class Reading:
    """What one run showed."""

    case: Case
    excerpt: Run
    slips: list[Slip] = field(default_factory=list)  # in order, and each only once
    aside: Slip | None = None  # the first one in a game
    # How often each kind of answer was due with each kind given.
    kinds: Counter[tuple[str, str]] = field(default_factory=Counter)
    gave_an_answer: bool = False
    # The course's words for an error and the program's, if any words were accepted.
    own_words: tuple[str, str] | None = None

    def add(
        self,
        sort: Sort,
        detail: str = "",
        at: int = 0,
        expected: str | None = None,
        got: str | None = None,
    ) -> None:
        """Note a slip, unless this run has made it before."""
        if got is not None:
            got = _shortened(got)
        earlier = next((each for each in self.slips if each.sort is Sort.WRONG), None)
        slip = Slip(self.case, self.excerpt, sort, detail, at, expected, got, earlier)
        if sort is Sort.ASIDE:
            self.aside = self.aside or slip
        elif all(slip.key != earlier.key for earlier in self.slips):
            self.slips.append(slip)


def excerpt_of(run: Run) -> Run:
    """Return a run with only the last few lines of each stream."""
    return replace(run, stdout=_last_lines(run.stdout), stderr=_last_lines(run.stderr))


def _last_lines(text: str) -> str:
    """Return the end of a stream, with `...` in place of what is left out."""
    lines = text.rstrip().rsplit("\n", _MOST_LINES)
    if len(lines) > _MOST_LINES:
        lines[0] = "..."
    return "\n".join(_shortened(line) for line in lines)


def _shortened(line: str) -> str:
    """Cut a very long line."""
    return line if len(line) <= LONGEST_LINE else line[:LONGEST_LINE] + "..."
