"""A case: the input of one run, and all that is needed to judge and report it."""

from dataclasses import dataclass, field
from pathlib import Path

from grader.assignment.assignment import Assignment
from grader.assignment.fleets import Placement
from grader.assignment.words import Words

# The names of three cases that the marking needs to know.
NO_GUESSES = "no-guesses"
FIRST_GAMES = ("one-miss", "a-hit-on-each-ship")


@dataclass(frozen=True)
class Case:
    """Two files, and the right output for them under an assignment."""

    assignment: Assignment
    name: str
    rule: str
    placement: list[str] | None  # the file's lines, or None if it is missing
    guesses: list[str] | None
    expected: str | None = None  # None if the assignment has no words for this error
    is_game: bool = False  # whether guesses are answered, rather than an error reported
    any_words: bool = False  # whether an error message in other words will do
    # The next two lists have an item for each line of a game's expected output.
    answered: list[int] = field(default_factory=list)  # the index of its guess
    also: list[str] = field(default_factory=list)  # another right answer, or ""
    ships: list[Placement] = field(default_factory=list)  # those before any fault
    # An instructor's own case brings its stdin and its files. Their bytes are kept
    # as Latin-1 text, which has a character for each byte.
    stdin: str = ""
    files: dict[str, str | None] = field(default_factory=dict)

    @property
    def words(self) -> Words:
        """Return the assignment's answers and errors."""
        return self.assignment.words

    @property
    def is_our_game(self) -> bool:
        """Tell whether this is a game of the suite, and not an instructor's own."""
        return self.is_game and self.rule != "own-cases"

    @property
    def is_random(self) -> bool:
        """Tell whether this is one of the random games."""
        return self.rule == "random-games"

    @property
    def tells_much_before_a_hang(self) -> bool:
        """Tell whether this is a named game, whose answers count despite a hang."""
        return self.is_game and not self.is_random

    def texts(self, stem: str = "") -> dict[str, str | None]:
        """Return the text of each file by its name. A missing file has None.

        Without a stem, the names are those that a student's program is given. They do
        not tell it which case it is in, but one case tries names with a capital.
        """
        if self.files:
            return self.files
        if not stem:
            stem = "Given" if self.rule == "start" else "given"
        return {
            f"{stem}-placement.txt": _as_text(self.placement),
            f"{stem}-guess.txt": _as_text(self.guesses),
        }

    def write_files(self, folder: Path, stem: str = "") -> str:
        """Write the case's files into a folder. Return the stdin that names them."""
        texts = self.texts(stem)
        encoding = "latin-1" if self.files else "utf-8"
        for name, text in texts.items():
            if text is None:
                (folder / name).unlink(missing_ok=True)
            else:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(text.encode(encoding))
        return self.stdin or "".join(f"{name}\n" for name in texts)


def _as_text(lines: list[str] | None) -> str | None:
    """Join a file's lines. A missing file stays None."""
    return None if lines is None else "".join(f"{line}\n" for line in lines)
