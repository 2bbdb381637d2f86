"""The review: first the lessons, and from there any shot."""

import textwrap
import time

from twoplayer.cli.drawing import in_words
from twoplayer.cli.drawing.review_pages import shot_page
from twoplayer.cli.keys.answers import action_of
from twoplayer.cli.keys.choosing import Chooser, ask_menu
from twoplayer.cli.keys.waiting import top_of_page
from twoplayer.cli.menus import setting_up
from twoplayer.cli.menus.helping import help_page
from twoplayer.cli.plain.console import Console, Key, QuitRequest
from twoplayer.cli.plain.narration import owner_of
from twoplayer.cli.plain.render import MARGIN, WIDTH
from twoplayer.model import UNKNOWN_ROUND, Game, Match
from twoplayer.opponent import Advice, advise

_KEYS = "Left, Right: Step   Up, Down: Costliest shots   Enter: Back to lessons"
_WITHOUT_KEYS = "N: Next   P: Previous   C: Costliest   Enter: Back to lessons"
_LETTERS = {"N": "Right", "P": "Left", "C": "Down"}  # the arrow that each stands for
_PATIENCE = 0.5  # seconds before the progress is shown, and between two showings
_SPOKEN_PATIENCE = 3  # seconds between two showings that may be read aloud


class Reviews:
    """The reviews of an ended game. Each is worked out once, when it is needed."""

    def __init__(self, console: Console, match: Match) -> None:
        self._console = console
        self.match = match
        shots = match.battle().shots
        shooters = {shot.player for shot in shots if shot.round != UNKNOWN_ROUND}
        self.players = sorted(shooters)  # those who have a shot of a known round
        self._advice: dict[int, Advice] = {}

    def of(self, players: list[int], heading: str) -> dict[int, Advice]:
        """Return these players' reviews. If that takes a while, show the progress."""
        missing = [player for player in players if player not in self._advice]
        done, last_shown = 0, time.monotonic()
        pause = _PATIENCE

        def show_progress(share_of_this_player: float) -> None:
            nonlocal last_shown, pause
            if time.monotonic() - last_shown >= pause:
                share = (done + share_of_this_player) / len(missing)
                self._show_progress(heading, share)
                last_shown = time.monotonic()
                pause = _PATIENCE if self._console.has_pages else _SPOKEN_PATIENCE

        game = self.match.battle()
        for player in missing:
            name = self._name(player)
            self._advice[player] = advise(game, player, name, show_progress)
            done += 1
        return {player: self._advice[player] for player in players}

    def _show_progress(self, heading: str, share: float) -> None:
        """Say how much of the work is done."""
        top = top_of_page(self._console, heading, "") if self._console.has_pages else []
        self._console.page(
            [*top, f"{MARGIN}Working out each shot's chances: {share:.0%}"]
        )

    def _name(self, player: int) -> str | None:
        """Return what the review calls a player. None makes it say "You"."""
        if self.match.level is None:
            return owner_of(self.match, player).name
        return "The computer" if self.match.is_computer(player) else None


def show_review(console: Console, reviews: Reviews) -> None:
    """Show the review of one player or the other, until they go back to the ending."""
    game, advice = reviews.match.battle(), reviews.of(reviews.players, "Review")
    player, chooser = reviews.players[0], Chooser(console)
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
        opening = "Lessons for next time. Choose one to see a shot that shows it."
    top = setting_up.heading(console, f"Review: {advice.heading}")
    top += [MARGIN + console.paint(opening, "bold"), ""]
    closing = [f"{advice.score} {advice.caveat}"]
    if console.has_pages:
        closing = textwrap.wrap(closing[0], WIDTH - len(MARGIN))
    foot = ["", *(MARGIN + line for line in closing), ""]
    console.help = help_page("title", game.rules, console)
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
    console.help = help_page("review", game.rules, console)
    count = len(advice.comments)
    indexes = {str(number): number - 1 for number in range(1, count + 1)}
    keys = _KEYS if console.has_keys else _WITHOUT_KEYS
    while True:
        if console.has_pages:
            page = shot_page(game, advice, index, console.paint)
        else:
            page = in_words.reviewed_shot(game, advice, index)
        console.page([*page, MARGIN + keys])
        answer = console.listen(f"{MARGIN}Go to shot number: ")
        action = action_of(answer)
        if action == "Q":
            raise QuitRequest
        if answer == "" or action == "cancel":
            return
        if isinstance(answer, Key):
            index = _after_arrow(advice, index, answer.name)
        elif answer in _LETTERS:
            index = _after_arrow(advice, index, _LETTERS[answer])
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
