"""A hold: a reason to keep a mark out of the upload, and what would settle it."""

from dataclasses import dataclass

# Either of these shows that the instructor has looked at the mark itself.
ON_THE_MARK = ("change", "mark")


@dataclass(frozen=True)
class Hold:
    """One thing in doubt. To fill in any of its columns settles it."""

    reason: str
    advice: str = "Write 0 under change to accept the mark, or write a change or a mark"
    columns: tuple[str, ...] = ON_THE_MARK
    is_personal: bool = False  # whether it is about one member of a group only

    def __str__(self) -> str:
        return f"{self.reason}. {self.advice}."


def hold_on_the_program(reason: str) -> Hold:
    """Return a hold that naming the right file also settles."""
    advice = (
        "Write the file to mark under program, or 0 under change to accept the mark"
    )
    return Hold(reason, advice, ("program", *ON_THE_MARK))
