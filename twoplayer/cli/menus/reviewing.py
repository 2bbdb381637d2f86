"""The review at the full screen: first the lessons, and from there any shot."""

import textwrap
import time

from twoplayer.cli.drawing.review_pages import shot_page
from twoplayer.cli.keys.answers import action_of
from twoplayer.cli.keys.choosing import Chooser, ask_menu
from twoplayer.cli.menus import setting_up
from twoplayer.cli.menus.helping import help_page
from twoplayer.cli.plain.console import Console, Key
from twoplayer.cli.plain.render import MARGIN, WIDTH
from twoplayer.model import PLAYERS, UNKNOWN_ROUND, Game
from twoplayer.opponent import Advice, advise

_KEYS = "Left, Right: Step   Up, Down: Costliest shots   Enter: Back to lessons"
_WITHOUT_KEYS = "A number: Go to that shot   Enter: Back to lessons"
_PATIENCE = 0.5  # seconds before the progress is shown, and between two showings


def reviewed_players(game: Game) -> list[int]:
    """Return the players who have a shot to review: one whose round is known."""
    shooters = {shot.player for shot in game.shots if shot.round != UNKNOWN_ROUND}
    return [player for player in PLAYERS if player in shooters]


def show_review(console: Console, game: Game) -> None:
    """Show the review of one player or the other, until they go back to the ending."""
    players = reviewed_players(game)
    advice = _work_out(console, game, players)
    player, chooser = players[0], Chooser(console)
    while True:
        shown = advice[player]
        other = advice.get(1 - player)  # None if that player has no shot to review
        answer = _ask_what_to_see(console, chooser, game, shown, other)
        if answer in ("", "B"):
            return
        if answer == "O":
            player = 1 - player
        else:
            _step_through(console, game, shown, _shot_chosen(shown, answer))


def _work_out(console: Console, game: Game, players: list[int]) -> dict[int, Advice]:
    """Review each player's shots. If that takes a while, show how far it has got."""
    advice: dict[int, Advice] = {}
    last_shown = time.monotonic()

    def show_progress(share_of_this_player: float) -> None:
        nonlocal last_shown
        if time.monotonic() - last_shown >= _PATIENCE:
            last_shown = time.monotonic()
            share = (len(advice) + share_of_this_player) / len(players)
            top = setting_up.heading(console, "Review")
            console.page(
                [*top, f"{MARGIN}Working out each shot's chances: {share:.0%}"]
            )

    for player in players:
        advice[player] = advise(game, player, _name(game, player), show_progress)
    return advice


def _name(game: Game, player: int) -> str | None:
    """Return what the review calls a player. None makes it say "You"."""
    if game.computer is None:
        return f"Player {player + 1}"
    return "The computer" if game.is_computer(player) else None


def _ask_what_to_see(
    console: Console, chooser: Chooser, game: Game, advice: Advice, other: Advice | None
) -> str:
    """Show the lessons and the score. Return a lesson's number, a letter, or ""."""
    menu = {}
    for number, lesson in enumerate(advice.lessons, 1):
        example = advice.review.shots[lesson.shot].shot
        cell = game.rules.variant.cell_name(example.cell)
        menu[str(number)] = f"{lesson.text}\nLook at shot {lesson.shot + 1}, at {cell}."
    if advice.costliest:
        numbers = ", ".join(str(index + 1) for index in advice.costliest)
        menu["C"] = f"Costliest shots: {numbers}"
    menu["A"] = "All shots, from the first"
    if other:
        menu["O"] = f"Other side: {other.heading}"
    menu["B"] = "Back to the ending"

    if advice.praise:
        opening = advice.praise
    else:
        opening = "Lessons for next time. Choose one to see it on the grid."
    top = setting_up.heading(console, f"Review: {advice.heading}")
    top += [MARGIN + console.paint(opening, "bold"), ""]
    closing = textwrap.wrap(f"{advice.score} {advice.caveat}", WIDTH - len(MARGIN))
    foot = ["", *(MARGIN + line for line in closing), ""]
    console.help = help_page("title", game.rules, console.paint)
    return ask_menu(console, chooser, top, menu, foot)


def _shot_chosen(advice: Advice, answer: str) -> int:
    """Return the index of the shot that an item of the review's menu leads to."""
    if answer == "A":
        return 0
    if answer == "C":
        return advice.costliest[0]
    return advice.lessons[int(answer) - 1].shot


def _step_through(console: Console, game: Game, advice: Advice, index: int) -> None:
    """Show one shot after another, starting at this one, until Enter or Esc."""
    console.help = help_page("review", game.rules, console.paint)
    count = len(advice.comments)
    indexes = {str(number): number - 1 for number in range(1, count + 1)}
    keys = _KEYS if console.has_keys else _WITHOUT_KEYS
    while True:
        console.page([*shot_page(game, advice, index, console.paint), MARGIN + keys])
        answer = console.listen(f"{MARGIN}Go to shot number: ")
        action = action_of(answer)
        if action == "Q":
            raise EOFError
        if answer == "" or action == "cancel":
            return
        if isinstance(answer, Key):
            index = _after_arrow(advice, index, answer.name)
        elif answer in indexes:
            index = indexes[answer]
        else:
            console.warn(f"Type a number from 1 to {count}.")


def _after_arrow(advice: Advice, index: int, key: str) -> int:
    """Return the index of the shot that a key leads to.

    Left and Right go through all the shots, and Up and Down through the costliest.
    After the last one comes the first again.
    """
    step = 1 if key in ("Right", "Down") else -1
    costliest = advice.costliest
    if key in ("Left", "Right"):
        return (index + step) % len(advice.comments)
    if key in ("Up", "Down") and index in costliest:
        return costliest[(costliest.index(index) + step) % len(costliest)]
    if key in ("Up", "Down") and costliest:
        return costliest[0]
    return index
