"""A match on the server: the model's match, with a seat for each player.

This module knows nothing of requests or of the database. A method that raises a
Refusal has changed nothing. The players are 0 and 1, so the other one is `1 - player`.
"""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from board import Board
from twoplayer import model
from twoplayer.model import PLAYERS
from twoplayer.opponent import start_game
from twoplayer.saves import full_text
from twoplayer.web import limits
from twoplayer.web.limits import Refusal
from twoplayer.web.matches import keys

Phase = Literal["placing", "waiting", "playing", "ended"]

NO_SEAT = "There is no such game here. It may have expired."
NO_INVITATION = "This invitation has been used, or has expired."
WITHDRAWN = (
    "The player who invited you has called this game off. "
    "Ask them for a new invitation."
)


class Earlier(NamedTuple):
    """A game of a match, which has ended and been followed by a rematch."""

    number: int  # the match's first game is 1
    winner: int
    resigned: int | None  # the player who resigned, if either did
    shots: int  # how many both players fired
    save: str


class FirstSave(NamedTuple):
    """The current game, as it stood when it was first stored."""

    text: str
    shots: int  # how many had been fired by then


@dataclass
class Seat:
    """One side of a match."""

    digest: str | None = None  # the hash of its secret, once a person sits here
    wants_rematch: bool = False
    left: bool = False


@dataclass(kw_only=True)
class Match(model.Match):
    """A match as it stands now. Its earlier games are kept only in the store."""

    id: str
    seats: list[Seat] = field(default_factory=lambda: [Seat() for _ in PLAYERS])
    invitation: str | None = None  # the token for the free seat, until it is used
    state: int = 0  # counts the changes that both players can see
    # The state after the last shot or rematch. A move that names an older one is late.
    oldest_state: int = 0
    first_save: FirstSave | None = None
    just_ended: Earlier | None = None  # the game before a rematch, until it is stored
    views: dict[int, bytes] = field(default_factory=dict)  # each player's, as last sent

    def phase(self) -> Phase:
        """Tell how far the game has got. An uploaded one waits for its guest."""
        if self.winner() is not None:
            return "ended"
        if self.game is None:
            return "placing"
        return "waiting" if self.invitation else "playing"

    def turn(self) -> int | None:
        """Return the player who is to fire, if either is."""
        if self.game and self.phase() == "playing":
            return self.game.turn
        return None

    def is_on_one_device(self) -> bool:
        """Tell whether two people share a screen. Their seats then have one secret."""
        first, second = self.seats
        return first.digest is not None and first.digest == second.digest

    def player_in_front(self) -> int:
        """Return the player who has the screen, when two people share it.

        That is the one who is to place ships or to fire, or who was at the end.
        """
        if self.game:
            return self.game.turn
        return 1 if self.ready[0] else 0

    def is_taken(self, player: int) -> bool:
        """Tell whether anyone plays this side yet."""
        return self.is_computer(player) or self.seats[player].digest is not None

    def is_under_way(self) -> bool:
        """Tell whether the current game has had a shot, and has not ended."""
        return bool(self.game and self.game.shots) and self.winner() is None

    def is_called_off(self) -> bool:
        """Tell whether the host gave up while the other seat was still on offer.

        A save that had been resigned has a game, and was never offered to anyone.
        """
        was_on_offer = self.invitation is not None or self.game is None
        is_full = all(self.is_taken(player) for player in PLAYERS)
        return self.resigned is not None and was_on_offer and not is_full

    def open_invitation(self) -> str | None:
        """Return the invitation, if a friend can still join with it."""
        if self.phase() == "ended":
            return None
        return self.invitation

    def knows(self, secret: str) -> bool:
        """Tell whether this is the secret of either seat."""
        return keys.digest(secret) in (seat.digest for seat in self.seats)

    def player_with(self, secret: str) -> int:
        """Return the player for whom a secret acts, or raise a Refusal."""
        digest = keys.digest(secret)
        for player, seat in enumerate(self.seats):
            if secrets.compare_digest(seat.digest or "", digest):
                return self.player_in_front() if self.is_on_one_device() else player
        raise Refusal(404, NO_SEAT)

    def guest_with(self, invitation: str) -> int:
        """Return the player whose seat an invitation offers, or raise a Refusal."""
        offered = keys.digest(self.invitation) if self.invitation else ""
        if not secrets.compare_digest(offered, keys.digest(invitation)):
            raise Refusal(404, NO_INVITATION)
        if not self.open_invitation():
            raise Refusal(404, WITHDRAWN)
        return next(player for player in PLAYERS if not self.is_taken(player))

    def sit(self, player: int, name: str, secret: str) -> None:
        """Seat a person. If the other seat is still free, make an invitation to it."""
        self.seats[player] = Seat(keys.digest(secret))
        self.names[player] = name or self.names[player]  # a save may have given one
        if self.is_taken(1 - player) or self.phase() == "ended":
            self.invitation = None
        else:
            self.invitation = f"{self.id}.{keys.new_key()}"
        self.state += 1

    def check_state(self, state: int, exact: bool = False) -> None:
        """Refuse a move that was made without knowing of the last shot or rematch.

        With `exact`, refuse it after any change. On one device that always holds, or a
        move that was sent twice could be made for the next player.
        """
        oldest = self.state if exact or self.is_on_one_device() else self.oldest_state
        if not oldest <= state <= self.state:
            raise Refusal(409, "The game has moved on since that move was made.")

    def check_placing(self, player: int) -> None:
        """Refuse to change a fleet once its owner is ready, or the game is over."""
        if self.phase() != "placing" or self.ready[player]:
            raise Refusal(409, "Your fleet can no longer be changed.")

    def make_ready(self, player: int, rng: Random) -> None:
        """Confirm a player's fleet, and start the game if both sides are ready."""
        self.ready[player] = True
        self.state += 1
        if self.level or self.ready[1 - player]:
            self._start_game(rng)

    def fire(self, player: int, names: Sequence[str]) -> None:
        """Fire all the shots that are due from a player, at cells such as "B7"."""
        if self.game is None or self.turn() != player:
            raise Refusal(409, "It is not your turn.")
        if len(self.game.shots) >= limits.SHOTS_A_GAME and not self.is_computer(player):
            most = f"A game has at most {limits.SHOTS_A_GAME:,} shots."
            raise Refusal(409, f"{most} Resign, download it, and go on at a terminal.")
        try:
            self.game.fire([self.rules.variant.parse_cell(name) for name in names])
        except ValueError as error:
            raise Refusal(422, f"That cannot be fired: {error}.") from error
        self.state += 1
        self.oldest_state = self.state

    def resign(self, player: int) -> None:
        """Give the game up. An unused invitation can no longer be accepted.

        The invitation is kept, so that the friend who has it can be told why.
        """
        if self.phase() == "ended":
            raise Refusal(409, "The game is already over.")
        super().resign(player)
        self.state += 1

    def ask_rematch(self, player: int) -> None:
        """Offer or accept a rematch. Only a friend on another device has to agree."""
        if self.phase() != "ended" or not self.is_taken(1 - player):
            raise Refusal(409, "A rematch needs an ended game, and an opponent.")
        if self.seats[player].left:
            raise Refusal(409, "You have left this match.")
        if self.seats[1 - player].left:
            raise Refusal(409, "The other player has left this match.")
        self.seats[player].wants_rematch = True
        self.state += 1
        is_accepted = self.seats[1 - player].wants_rematch
        if is_accepted or self.level or self.is_on_one_device():
            self._start_rematch()

    def withdraw(self, player: int) -> None:
        """Take back an offer of a rematch."""
        if self.phase() != "ended":
            raise Refusal(409, "There is no offer to take back.")
        self.seats[player].wants_rematch = False
        self.state += 1

    def leave(self, player: int) -> None:
        """Leave for good, and resign if the game is not over. No rematch can follow."""
        if self.phase() != "ended":
            self.resign(player)
        for seat in self.seats:
            seat.wants_rematch = False
        self.seats[player].left = True
        if self.is_on_one_device():
            self.seats[1 - player].left = True
        self.state += 1

    def _start_rematch(self) -> None:
        """Count the ended game in the score, put it aside, and go back to placing."""
        winner = self.winner()
        if self.game and winner is not None:
            shots, save = len(self.game.shots), full_text(self.game)
            self.just_ended = Earlier(self.number(), winner, self.resigned, shots, save)
        self.next_game()
        self.seats = [Seat(seat.digest) for seat in self.seats]
        self.first_save = None
        self.oldest_state = self.state

    def _start_game(self, rng: Random) -> None:
        """Start the game with both fleets. The first shot alternates between games."""
        boards = [self.rules.board(fleet) for fleet in self.fleets]
        # The computer's fleet can take thousands of draws, and the system's own source
        # of chance is slow. So it only seeds a quicker one.
        quick_rng = Random(rng.getrandbits(128))

        def boards_of(people: int) -> list[Board]:
            """Return the boards of the people. The computer places its own."""
            return boards[:people]

        self.begin(
            start_game(self.rules, self.level, quick_rng, boards_of, self.number())
        )
