"""Pages that only wait for Enter, such as the warning before a fleet is shown."""

from twoplayer.cli.drawing import headed
from twoplayer.cli.keys.answers import action_of
from twoplayer.cli.plain.console import Console, Key
from twoplayer.cli.plain.render import MARGIN


def wait_for_enter(console: Console, prompt: str) -> str:
    """Return "Enter" to go on, "Esc" to go back, or "Q" to quit.

    Arrows and clicks are ignored. A typed "yes" goes on, a word such as "quit" quits,
    and other words go back.
    """
    answer = console.listen(MARGIN + prompt)
    while isinstance(answer, Key) and action_of(answer) != "cancel":
        answer = console.listen(MARGIN + prompt)
    if answer in ("", "Y", "YES"):
        return "Enter"
    return "Q" if action_of(answer) == "Q" else "Esc"


def wait_for_owner(console: Console, owner: int) -> str:
    """Warn that a player's fleet is to be shown. Return as wait_for_enter does."""
    opponent = 1 - owner
    name, other = f"Player {owner + 1}", f"Player {opponent + 1}"
    back = "Esc: Back" if console.has_keys else "N: Back"
    heading = f"{name}'s fleet is about to be shown"
    top = headed(2, heading, back).lines(console.paint)
    console.page([*top, f"{MARGIN}{other}, look away.", ""])
    console.expect_fresh_key()
    return wait_for_enter(console, f"{name} only: press Enter ")
