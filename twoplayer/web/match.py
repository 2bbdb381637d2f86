"""A match: two seats, their current game, and their score. It is silent.

A method that raises a Refusal has changed nothing.
"""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from twoplayer.model import (
    COMPUTER,
    PLAYERS,
    Cell,
    Computer,
    Game,
    Layout,
    Rules,
    ShotError,
)
from twoplayer.opponent import hide_fleet
from twoplayer.web import limits
from twoplayer.web.limits import Refusal

Phase = Literal["placing", "waiting", "playing", "ended"]

NO_SEAT = "There is no such game here. It may have expired."
NO_INVITATION = "This invitation has been used, or has expired."


def id_in(secret: str) -> str:
    """Return the id of the match that a secret or an invitation claims to be for."""
    return secret.partition(".")[0]


def _digest(secret: str) -> str:
    """Return what is kept of a secret: enough to know it, too little to use it."""
    return hashlib.sha256(secret.encode()).hexdigest()


@dataclass
class Seat:
    """One side of a match."""

    digest: str | None = None  # of the secret, once a person sits here
    name: str = ""
    fleet: Layout = field(default_factory=dict)  # while it is being placed
    ready: bool = False
    wins: int = 0  # before the current game
    wants_rematch: bool = False


@dataclass
class Match:
    """All that is kept of a match. A rematch takes the place of the ended game."""

    rules: Rules
    level: str | None = None  # of the computer, if it plays
    game: Game | None = None  # once both fleets are ready
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    seats: list[Seat] = field(default_factory=lambda: [Seat() for _ in PLAYERS])
    invitation: str | None = None  # until it is used
    resigned: int | None = None  # the player who did
    state: int = 0  # counts the changes that both players can see
    oldest_state: int = 0  # that a move may answer: that of the last shot or rematch

    def phase(self) -> Phase:
        """Tell how far the game has got. An uploaded one waits for its guest."""
        if self.winner() is not None:
            return "ended"
        if self.game is None:
            return "placing"
        return "waiting" if self.invitation else "playing"

    def winner(self) -> int | None:
        """Return the player who has won the current game, if either has."""
        if self.resigned is not None:
            return 1 - self.resigned
        return self.game.winner() if self.game else None

    def turn(self) -> int | None:
        """Return the player who is to fire, if either is."""
        return self.game.turn if self.game and self.phase() == "playing" else None

    def score(self, player: int) -> int:
        """Count a player's wins, the current game included."""
        return self.seats[player].wins + (self.winner() == player)

    def is_computer(self, player: int | None) -> bool:
        """Tell whether the computer plays this side."""
        return self.level is not None and player == COMPUTER

    def is_taken(self, player: int) -> bool:
        """Tell whether anyone plays this side yet."""
        return self.is_computer(player) or self.seats[player].digest is not None

    def is_expendable(self) -> bool:
        """Tell whether the match may expire to make room."""
        return self.phase() == "ended" or self.invitation is not None

    def player_with(self, secret: str) -> int:
        """Return the player whose secret this is."""
        for player, seat in enumerate(self.seats):
            if secrets.compare_digest(seat.digest or "", _digest(secret)):
                return player
        raise Refusal(404, NO_SEAT)

    def guest_with(self, invitation: str) -> int:
        """Return the player whose seat this invitation offers."""
        offered = _digest(self.invitation) if self.invitation else ""
        if not secrets.compare_digest(offered, _digest(invitation)):
            raise Refusal(404, NO_INVITATION)
        return next(player for player in PLAYERS if not self.is_taken(player))

    def sit(self, player: int, name: str) -> str:
        """Seat a person and return their secret. A seat left free is put on offer."""
        secret = self._new_secret()
        self.seats[player] = Seat(_digest(secret), name)
        on_offer = not self.is_taken(1 - player) and self.phase() != "ended"
        self.invitation = self._new_secret() if on_offer else None
        self.state += 1
        return secret

    def check_state(self, state: int) -> None:
        """Refuse a move that was made without knowing of the last shot or rematch."""
        if not self.oldest_state <= state <= self.state:
            raise Refusal(409, "The game has moved on since that move was made.")

    def check_placing(self, player: int) -> None:
        """Refuse to move a fleet that is no longer being placed."""
        if self.phase() != "placing" or self.seats[player].ready:
            raise Refusal(409, "Your fleet can no longer be changed.")

    def make_ready(self, player: int, rng: Random) -> None:
        """Fix a player's whole fleet, and start the game if both are fixed."""
        self.seats[player].ready = True
        self.state += 1
        if self.level or self.seats[1 - player].ready:
            self._launch(rng)

    def fire(self, player: int, cells: Sequence[Cell]) -> None:
        """Fire all the shots that are due from a player."""
        if self.game is None or self.turn() != player:
            raise Refusal(409, "It is not your turn.")
        if len(self.game.shots) >= limits.SHOTS_A_GAME and not self.is_computer(player):
            most = f"A game has at most {limits.SHOTS_A_GAME:,} shots."
            raise Refusal(409, f"{most} Resign, download it, and go on at a terminal.")
        try:
            self.game.fire(cells)
        except ShotError as error:
            raise Refusal(422, f"That cannot be fired: {error}.") from error
        self.oldest_state = self.state = self.state + 1

    def resign(self, player: int) -> None:
        """Give the game up. That withdraws an invitation too."""
        if self.phase() == "ended":
            raise Refusal(409, "The game is already over.")
        self.resigned, self.invitation = player, None
        self.state += 1

    def ask_rematch(self, player: int) -> None:
        """Offer a rematch, or accept one. The computer always accepts."""
        if self.phase() != "ended" or not self.is_taken(1 - player):
            raise Refusal(409, "A rematch needs an ended game, and an opponent.")
        self.seats[player].wants_rematch = True
        self.state += 1
        if self.level or self.seats[1 - player].wants_rematch:
            self.seats = [
                Seat(seat.digest, seat.name, wins=self.score(each))
                for each, seat in enumerate(self.seats)
            ]
            self.game = self.resigned = None
            self.oldest_state = self.state

    def _launch(self, rng: Random) -> None:
        """Start the game with both fleets. The first shot alternates between games."""
        boards = [self.rules.board(seat.fleet) for seat in self.seats]
        computer = None
        if self.level:
            computer = Computer(self.level, rng.getrandbits(64))
            boards[COMPUTER] = hide_fleet(self.level, rng, self.rules)
        self.game = Game(boards, self.rules, computer, rng)
        if sum(seat.wins for seat in self.seats) % 2:
            self.game.end_turn()
        for seat in self.seats:
            seat.fleet = {}

    def _new_secret(self) -> str:
        """Return 192 random bits, after the id by which the match is found."""
        return f"{self.id}.{secrets.token_urlsafe(24)}"
