"""A case: the input of one run, and all that is needed to judge and report it."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Case:
    """Two files and the right output for them. It is plain data, fit for JSON."""

    name: str
    rule: str
    placement: list[str] | None  # the file's lines, or None if it is missing
    guesses: list[str] | None
    expected: str | None  # None if any error message will do
    answered: list[int]  # for each expected answer, the index of its guess
    boards: list[str]  # the board before each answer, and then the last board

    @property
    def is_game(self) -> bool:
        """Tell whether guesses are answered, rather than an error reported."""
        return bool(self.answered)

    @property
    def is_random(self) -> bool:
        """Tell whether this is one of the random games."""
        return self.rule == "random-games"

    def write_files(self, folder: Path) -> str:
        """Write the case's files, and return the stdin that names them."""
        files = {"placement": self.placement, "guess": self.guesses}
        stdin = ""
        for role, lines in files.items():
            name = f"{self.name}-{role}.txt"
            stdin += name + "\n"
            if lines is not None:
                text = "".join(line + "\n" for line in lines)
                (folder / name).write_bytes(text.encode())
        return stdin
