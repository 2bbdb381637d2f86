"""Telling saved games apart, and choosing one to resume or discard."""

import os
import textwrap
import time
from collections.abc import Iterator
from typing import NamedTuple

from textfile import FileError
from twoplayer.cli.keys.choosing import BACK, Chooser
from twoplayer.cli.keys.waiting import top_of_page
from twoplayer.cli.plain.console import QUIT_WORDS, Console, is_one_of
from twoplayer.cli.plain.narration import round_shown, score_of
from twoplayer.cli.plain.render import MARGIN
from twoplayer.model import Match, game_title
from twoplayer.saves import ClaimedFile, Saved, autosave_names, load

_PER_PAGE = 8  # each may take two lines
_HEADING = "The games in this folder, newest first"
_TITLE_WIDTH = 24  # of the column that has the kind of game


class Facts(NamedTuple):
    """What tells one saved game from another, in words. None of it shows a ship."""

    opponent: str
    title: str
    stage: str
    date: str
    score: str = ""  # if a game has been won, or the players have names


class Autosave(NamedTuple):
    """An autosave, with what it holds."""

    file: ClaimedFile
    saved: Saved | None  # None if the file is damaged
    facts: Facts


def _autosaves() -> Iterator[Autosave]:
    """Yield the autosaves, newest first, with the damaged ones among them."""
    for name in autosave_names():
        file = ClaimedFile(name)
        file.claim()  # before reading, so that a later write is never taken for ours
        try:
            saved = load(name)
        except FileError:
            yield Autosave(file, None, Facts("Damaged", name, "", _date(name)))
        else:
            yield Autosave(file, saved, _facts(name, saved.match))


def pick(console: Console) -> Autosave | None:
    """Return the only autosave, or ask which. None means to go back."""
    games = list(_autosaves())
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
            games, first = list(_autosaves()), 0
    return None


def contents(name: str) -> str:
    """Say which game a file holds."""
    try:
        match = load(name).match
    except FileError:
        return f"{name} holds something that cannot be opened as a game."
    return f"{name} holds this game:\n  {_listed(_facts(name, match))}"


def _facts(name: str, match: Match) -> Facts:
    """Return the facts about the match in this file."""
    if match.ending():
        stage = "finished"
    elif match.game:
        stage = f"round {round_shown(match.seen_by(0))}"
    else:
        stage = "placing"
    return Facts(
        f"Computer ({match.level})" if match.level else "Two people",
        game_title(match.rules),
        stage,
        _date(name),
        score_of(match) if any(match.score()) or any(match.names) else "",
    )


def _listed(facts: Facts) -> str:
    """Put a game's facts one after another."""
    return "; ".join(fact for fact in facts if fact)


def _date(name: str) -> str:
    """Return when a file was written."""
    try:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(os.path.getmtime(name)))
    except OSError:  # another window has just removed it
        return "now"


def _description(game: Autosave) -> str:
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
    row = f"{facts.opponent:18}{title:{_TITLE_WIDTH}} {facts.stage:10}{facts.date}"
    return f"{row}\n{facts.score}"


def _ask_which(console: Console, games: list[Autosave], first: int) -> str:
    """Show a page of the list of games, and return the answer."""
    shown = games[first : first + _PER_PAGE]
    describe = _row if console.has_pages else _listed
    menu = {str(n): describe(game.facts) for n, game in enumerate(shown, first + 1)}
    if len(games) > _PER_PAGE:
        menu["M"] = "More"
    if console.has_keys:
        back, how = "Esc: Back", "press Delete on it, or type D and its number"
    else:
        back, how = "Enter: Back", "type D and its number"
    foot = ["", f"{MARGIN}To discard one, {how}.", ""]
    return Chooser(console).ask(top_of_page(console, _HEADING, back), menu, foot)
