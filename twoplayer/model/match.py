"""A match: the games that two players play one after another, with one score."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from twoplayer.model.game import COMPUTER, PLAYERS, Game
from twoplayer.model.player_view import PlayerView
from twoplayer.model.rules import Rules
from twoplayer.model.variant import Cell, Layout

NAME_LENGTH = 30  # characters

# Control characters, line breaks, the marks that reverse the text after them, and what
# Python makes of bytes that are not text.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def checked_name(name: str) -> str:
    """Return a player's name without outer spaces, or raise ValueError."""
    if len(name) > NAME_LENGTH:
        raise ValueError(f"a name has at most {NAME_LENGTH} characters")
    if _UNPRINTABLE.search(name):
        raise ValueError("a name cannot hold control characters")
    return name.strip()


class Ending(NamedTuple):
    """How a game ended."""

    winner: int
    resigned: int | None  # the player who resigned, if either did


@dataclass
class Match:
    """A match as it stands. Each list has an item for Player 1, and one for Player 2.

    There is no game until both fleets are ready. An ended game stays until the next.
    """

    rules: Rules
    level: str | None = None  # of the computer, if it plays
    game: Game | None = None
    resigned: int | None = None  # the player who has resigned the current game
    names: list[str] = field(default_factory=lambda: ["", ""])  # as they were given
    wins: list[int] = field(default_factory=lambda: [0, 0])  # before the current game
    # Until the game begins: the ships that are placed, and who has kept their fleet.
    fleets: list[Layout] = field(default_factory=lambda: [{}, {}])
    ready: list[bool] = field(default_factory=lambda: [False, False])
    offer: Layout = field(default_factory=dict)  # a whole fleet, shown but not yet kept
    named: list[Cell] = field(default_factory=list)  # for a salvo that is not yet fired

    @staticmethod
    def of(game: Game) -> "Match":
        """Return a match of which this is the first game."""
        return Match(game.rules, game.computer.level if game.computer else None, game)

    def battle(self) -> Game:
        """Return the current game, or raise ValueError if it has not begun."""
        if self.game is None:
            raise ValueError("the fleets are still being placed")
        return self.game

    def ending(self) -> Ending | None:
        """Return how the current game has ended, if it has."""
        if self.resigned is not None:
            return Ending(1 - self.resigned, self.resigned)
        winner = self.game.winner() if self.game else None
        return None if winner is None else Ending(winner, None)

    def winner(self) -> int | None:
        """Return the player who has won the current game, if either has."""
        ending = self.ending()
        return ending.winner if ending else None

    def score(self) -> list[int]:
        """Count each player's wins, the current game included."""
        winner = self.winner()
        return [self.wins[player] + (player == winner) for player in PLAYERS]

    def number(self) -> int:
        """Count the games of the match, the current one included."""
        return sum(self.wins) + 1

    def is_computer(self, player: int) -> bool:
        """Tell whether the computer plays this side."""
        return self.level is not None and player == COMPUTER

    def name_of(self, player: int) -> str:
        """Return a player's name, or else "Player 1", "Player 2" or "Computer"."""
        if self.is_computer(player):
            return "Computer"
        return self.names[player] or f"Player {player + 1}"

    def has_like_names(self) -> bool:
        """Tell whether the two players could not be told apart by their names."""
        return self.name_of(0).casefold() == self.name_of(1).casefold()

    def seen_by(self, player: int) -> PlayerView:
        """Return all that a player may know of the current game, with the names."""
        names = tuple(self.name_of(each) for each in PLAYERS)
        return replace(self.battle().seen_by(player), names=names)

    def begin(self, game: Game) -> None:
        """Take the game that has been made from the two fleets."""
        self.game = game
        self._clear_fleets()

    def resign(self, player: int) -> None:
        """Give the current game up."""
        self.resigned, self.named = player, []

    def play_on(self) -> None:
        """Take a resignation back, and with it the other player's win."""
        self.resigned = None

    def next_game(self) -> None:
        """Count the ended game in the score, and go back to placing the fleets."""
        self.wins = self.score()
        self.game, self.resigned = None, None
        self._clear_fleets()

    def _clear_fleets(self) -> None:
        """Forget how far the placing had got."""
        self.fleets, self.ready, self.offer = [{}, {}], [False, False], {}
