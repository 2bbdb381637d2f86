"""Pages that only wait for Enter, such as the warning before a fleet is shown."""

from twoplayer.cli.drawing import headed
from twoplayer.cli.keys.answers import action_of
from twoplayer.cli.plain.console import Console, Key, Owner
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


def wait_for_owner(console: Console, owner: Owner, heading: str = "") -> str:
    """Warn that a player's fleet is to be shown. Return as wait_for_enter does."""
    heading = heading or f"{owner.name}'s fleet is about to be shown"
    top = top_of_page(console, heading, "Esc: Back" if console.has_keys else "N: Back")
    console.let_hands_rest()
    console.page([*top, f"{MARGIN}{owner.other}, look away.", ""])
    console.expect_fresh_key()
    return wait_for_enter(console, f"{owner.name} only: press Enter ")


def top_of_page(console: Console, heading: str, remark: str) -> list[str]:
    """Return a page's heading: a band at the full screen, or else plain lines."""
    if console.has_pages:
        return headed(2, heading, remark).lines(console.paint)
    return [heading, remark]
