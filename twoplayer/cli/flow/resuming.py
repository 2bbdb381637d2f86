"""Telling saved games apart, and choosing one to resume or discard."""

import os
import textwrap
import time
from collections.abc import Iterator
from typing import NamedTuple

from textfile import FileError
from twoplayer.cli.drawing import headed
from twoplayer.cli.keys.choosing import BACK, Chooser
from twoplayer.cli.plain.console import QUIT_WORDS, Console, ask_player, is_one_of
from twoplayer.cli.plain.narration import round_shown
from twoplayer.cli.plain.render import MARGIN
from twoplayer.model import Game, game_title
from twoplayer.saves import ClaimedFile, Saved, autosave_names, load

_PER_PAGE = 12
_HEADING = "Unfinished games in this folder, newest first"
_TITLE_WIDTH = 24  # of the column that has the kind of game


class Facts(NamedTuple):
    """What tells one saved game from another, in words."""

    opponent: str
    title: str
    round: str
    date: str


class Unfinished(NamedTuple):
    """An autosave of a game that has not ended."""

    file: ClaimedFile
    saved: Saved | None  # None if the file is damaged
    facts: Facts


def unfinished(console: Console) -> Iterator[Unfinished]:
    """Yield the unfinished autosaves, newest first.

    The full screen lists damaged ones too. In plain text they only get a warning.
    """
    for name in autosave_names():
        file = ClaimedFile(name)
        file.claim()  # before reading, so that a later write is never taken for ours
        try:
            saved = load(name)
        except FileError as error:
            if console.has_pages:
                yield Unfinished(file, None, Facts("Damaged", name, "", _date(name)))
            else:
                console.warn(f"{error}. Mend or delete it.")
            continue
        if saved.game.winner() is None:
            yield Unfinished(file, saved, _facts(name, saved.game))


def pick(console: Console) -> Unfinished | None:
    """Return the only unfinished game, or ask which. None means to go back."""
    games = list(unfinished(console))
    if len(games) == 1 and games[0].saved is not None:
        return games[0]
    first = 0  # the index of the first game on the page
    while games:
        answer = _ask_which(console, games, first)
        numbered = {str(number): game for number, game in enumerate(games, 1)}
        chosen = numbered.get(answer.removeprefix("D").strip())
        if answer in ("", BACK):
            return None
        if is_one_of(answer, QUIT_WORDS):
            raise EOFError
        if answer == "M":
            first = first + _PER_PAGE if first + _PER_PAGE < len(games) else 0
        elif chosen is None:
            console.warn("Type a game's number, or D and its number to discard it.")
        elif chosen.saved and not answer.startswith("D"):
            return chosen
        elif console.confirm(_description(chosen), "Discard it for good?"):
            chosen.file.remove()
            games, first = list(unfinished(console)), 0
    return None


def contents(name: str) -> str:
    """Say which game a file holds."""
    try:
        game = load(name).game
    except FileError:
        return f"{name} holds something that cannot be opened as a game."
    which = "this game" if game.winner() is None else "this finished game"
    return f"{name} holds {which}:\n  {'; '.join(_facts(name, game))}"


def _facts(name: str, game: Game) -> Facts:
    """Return the facts about the game in this file."""
    return Facts(
        f"Computer ({game.computer.level})" if game.computer else "Two people",
        game_title(game.rules),
        f"round {round_shown(game.seen_by(0))}",
        _date(name),
    )


def _date(name: str) -> str:
    """Return when a file was written."""
    try:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(os.path.getmtime(name)))
    except OSError:  # another window has just removed it
        return "now"


def _description(game: Unfinished) -> str:
    """Say what an autosave holds, or what is wrong with it."""
    try:
        load(game.file.name)
    except FileError as error:
        return f"This autosave is damaged.\n{error}"
    return contents(game.file.name)


def _row(facts: Facts) -> str:
    """Put a game's facts into columns."""
    title = facts.title
    if len(title) > _TITLE_WIDTH:
        # A list of rules ends with the fleet, which tells most, so start at the end.
        backwards = ", ".join(reversed(title.split(", ")))
        title = textwrap.shorten(backwards, _TITLE_WIDTH, placeholder=" ...")
    # A number after a colon is the width of that column.
    return f"{facts.opponent:18}{title:{_TITLE_WIDTH}} {facts.round:10}{facts.date}"


def _ask_which(console: Console, games: list[Unfinished], first: int) -> str:
    """Show a page of the list of games, and return the answer."""
    shown = games[first : first + _PER_PAGE]
    menu = {str(n): _row(game.facts) for n, game in enumerate(shown, first + 1)}
    if len(games) > _PER_PAGE:
        menu["M"] = "More"
    if console.has_pages:
        top = headed(2, _HEADING, "Esc: Back").lines(console.paint)
        hint = "To discard one, press Delete on it, or type D and its number."
        return Chooser(console).ask(top, menu, foot=["", MARGIN + hint, ""])
    rows = [f"{key:>2}  {text}" for key, text in menu.items()]
    commands = "1: Resume game 1   D 1: Discard it   Enter: Back"
    console.page([_HEADING, "", *rows, "", commands])
    return ask_player(console, "Enter command: ")
