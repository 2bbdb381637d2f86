"""Telling saved games apart, and choosing one to resume or discard."""

import os
import time
from collections.abc import Iterator
from typing import NamedTuple

from textfile import FileError
from twoplayer.cli.console import Console
from twoplayer.cli.panels import round_shown
from twoplayer.model import Game
from twoplayer.saves import ClaimedFile, Saved, autosave_names, load

_PER_PAGE = 12


class Unfinished(NamedTuple):
    """An autosave that can be resumed."""

    file: ClaimedFile
    saved: Saved
    facts: list[str]  # see _facts


def unfinished(console: Console) -> Iterator[Unfinished]:
    """Yield the unfinished autosaves, newest first, and warn of damaged ones."""
    for file in map(ClaimedFile, autosave_names()):
        file.claim()  # before reading, so that a later write is never taken for ours
        try:
            saved = load(file.name)
        except FileError as error:
            console.warn(f"{error}. Mend or delete it.")
            continue
        if saved.game.winner() is None:
            yield Unfinished(file, saved, _facts(file.name, saved.game))


def pick(console: Console) -> Unfinished | None:
    """Return the only unfinished game, or ask which. None means to go back."""
    games = list(unfinished(console))
    if len(games) == 1:
        return games[0]
    first = 0
    while games:
        numbered = {str(number): game for number, game in enumerate(games, 1)}
        console.page(_listing(games, first))
        answer = console.ask("Enter command: ")
        doomed = numbered.get(answer.removeprefix("D").strip())
        if not answer or answer in numbered:
            return numbered.get(answer)
        if answer in ("Q", "QUIT"):
            raise EOFError
        if answer == "M":
            first = first + _PER_PAGE if first + _PER_PAGE < len(games) else 0
        elif not doomed:
            console.warn("Type a game's number, or D and its number to discard it.")
        elif console.confirm(contents(doomed.file.name), "Discard it for good?"):
            doomed.file.remove()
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


def _facts(name: str, game: Game) -> list[str]:
    """Return a saved game's opponent, rules, round and date."""
    try:
        date = time.strftime("%Y-%m-%d %H:%M", time.localtime(os.path.getmtime(name)))
    except OSError:  # another window has just removed it
        date = "now"
    return [
        f"Computer ({game.computer.level})" if game.computer else "Two people",
        ", ".join(game.rules.in_force()) or "standard",
        f"round {round_shown(game.seen_by(0))}",
        date,
    ]


def _listing(games: list[Unfinished], first: int) -> list[str]:
    """Return a page of the list of games."""
    rows = [
        "{:>2}  {:19}{:27}{:11}{}".format(number, *game.facts)
        for number, game in enumerate(games, 1)
    ]
    more = "   M: More" if len(games) > _PER_PAGE else ""
    commands = f"1: Resume game 1   D 1: Discard it{more}   Enter: Back"
    heading = "Unfinished games in this folder, newest first"
    return [heading, "", *rows[first : first + _PER_PAGE], "", commands]
