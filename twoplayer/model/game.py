"""One game: two boards, whose turn it is, and the shots so far. It never prints."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from board import SUNK, Board
from twoplayer.model.player_view import OwnShip, PlayerView
from twoplayer.model.rules import STANDARD, Rules
from twoplayer.model.sailing import Voyage
from twoplayer.model.shot import UNKNOWN_ROUND, UNNAMED, Shot
from twoplayer.model.shot_record import ShotRecord
from twoplayer.model.variant import Cell, layout_of

PLAYERS = (0, 1)  # Player 1 and Player 2; the opponent of `player` is `1 - player`
COMPUTER = 1  # the side that a computer plays


class ShotError(ValueError):
    """A shot is against the rules."""


class Computer(NamedTuple):
    """A computer player: its level, and the seed of its random choices."""

    level: str
    seed: int


class Game:
    """The state of play. Views, statistics and the winner all follow from it.

    The boards hold where the ships are and what has been hit. `shots` holds what was
    announced after each shot, which is all that the other player learns.
    """

    def __init__(
        self,
        boards: Sequence[Board],
        rules: Rules = STANDARD,
        computer: Computer | None = None,
        rng: Random | None = None,
        headings: Sequence[Mapping[str, str]] = (),
    ) -> None:
        """Start a game between two boards, each with its whole fleet.

        If ships sail, `headings` gives the direction in which each player's ships first
        travel. Without it, the directions are chosen by `rng`.
        """
        for board in boards:
            board.check_complete()
            rules.govern(board)
        self.boards = tuple(boards)
        self.rules = rules
        self.computer = computer
        self.voyages: list[Voyage] = []  # one per player, if ships sail
        if rules.ships_sail and headings:
            self.voyages = [
                Voyage(boards[each], headings[each], rules) for each in PLAYERS
            ]
        elif rules.ships_sail:
            self.voyages = [
                Voyage.drawn(board, rng or Random(), rules) for board in boards
            ]
        self.shots: list[Shot] = []
        self.turn = 0
        self.round = 1

    def winner(self) -> int | None:
        """Return the player who has sunk the other's fleet, if either has."""
        for player in PLAYERS:
            if self.boards[1 - player].all_sunk():
                return player
        return None

    def is_computer(self, player: int) -> bool:
        """Tell whether the computer plays this side."""
        return self.computer is not None and player == COMPUTER

    def shots_of(self, player: int) -> list[Shot]:
        """Return one player's shots, oldest first."""
        return [shot for shot in self.shots if shot.player == player]

    def this_turn(self) -> list[Shot]:
        """Return the shots that have landed in the turn under way."""
        shots: list[Shot] = []
        for shot in reversed(self.shots):
            if shot.round != self.round or shot.player != self.turn:
                break
            shots.insert(0, shot)
        return shots

    def record(self) -> ShotRecord:
        """Return what the player whose turn it is knows of the enemy's fleet."""
        return ShotRecord(tuple(self.shots_of(self.turn)), self.rules, self.round)

    def seen_by(self, player: int) -> PlayerView:
        """Return all that a player may know, whichever player's turn it is."""
        layout = layout_of(self.boards[player])
        headings = self.voyages[player].headings if self.voyages else {}
        return PlayerView(
            player=player,
            fleet=tuple(
                OwnShip(id, layout[id], headings.get(id))
                for id in self.rules.variant.ships
            ),
            rules=self.rules,
            level=self.computer.level if self.computer else None,
            shots=tuple(self.shots),
            round=self.round,
            turn=self.turn,
            winner=self.winner(),
            shots_due=self.shots_due() if self.winner() is None else 0,
        )

    def rewound(self, count: int) -> "Game":
        """Return a separate game that has had only the first `count` of these shots."""
        if not 0 <= count <= len(self.shots):
            raise ValueError(f"count runs from 0 to {len(self.shots)}, got {count}")
        if self.voyages:
            starts = [voyage.start for voyage in self.voyages]
        else:
            starts = [layout_of(board) for board in self.boards]
        game = Game(
            [self.rules.board(layout) for layout in starts],
            self.rules,
            self.computer,
            headings=[voyage.first_headings for voyage in self.voyages],
        )
        for index, shot in enumerate(self.shots):
            game._pass_until(shot.round, shot.player)
            if index == count:
                return game
            game._strike(shot.round, shot.player, shot.cell)
        game._pass_until(self.round, self.turn)
        return game

    def shots_due(self) -> int:
        """Count the shots that must be named next, before any result is given."""
        own, enemy = self.boards[self.turn], self.boards[1 - self.turn]
        return self.rules.shots_due(self.this_turn(), own, enemy)

    def check_targets(self, cells: Sequence[Cell]) -> None:
        """Raise ShotError unless each of these cells may be fired at in this turn."""
        self._check_unfinished()
        for cell in cells:
            self._check_untried(self.turn, cell)
            if cells.count(cell) > 1:
                name = self.rules.variant.cell_name(cell)
                raise ShotError(f"{name} is already in this salvo")

    def fire(self, cells: Sequence[Cell]) -> list[Shot]:
        """Fire the shots that are due, and return them with their results.

        If any of them is against the rules, raise ShotError and fire none. If one of
        them wins the game, those after it are not fired.
        """
        self.check_targets(cells)
        if len(cells) != self.shots_due():
            raise ShotError(f"expected {self.shots_due()} shots, got {len(cells)}")
        shots = []
        for cell in cells:
            shots.append(self.land(cell))
            if self.winner() is not None:
                break
        return shots

    def land(self, cell: Cell) -> Shot:
        """Land one shot, and end the turn if no more are due."""
        self._check_unfinished()
        self._check_untried(self.turn, cell)
        shot = self._strike(self.round, self.turn, cell)
        if self.winner() is None and self.shots_due() == 0:
            self.end_turn()
        return shot

    def end_turn(self) -> None:
        """Pass the turn on. After Player 2's, the round ends and ships sail."""
        self.turn = 1 - self.turn
        if self.turn == 0:
            self.round += 1
            for voyage in self.voyages:
                voyage.sail()

    def recall(self, player: int, cell: Cell) -> Shot:
        """Fire again a shot that was read from a save, without ending any turn.

        This is for the assignment's own format of 21 lines, which lists the cells that
        were fired at, but not in which round.
        """
        self._check_untried(player, cell, complaint="is fired at twice")
        return self._strike(UNKNOWN_ROUND, player, cell)

    def _check_unfinished(self) -> None:
        """Raise ShotError if there is a winner."""
        if self.winner() is not None:
            raise ShotError("the game is over")

    def _check_untried(
        self, player: int, cell: Cell, complaint: str = "has already been fired at"
    ) -> None:
        """Raise ShotError if a player's earlier shot at this cell still stands."""
        if self.boards[1 - player].get_position(*cell).get_guessed():
            raise ShotError(f"{self.rules.variant.cell_name(cell)} {complaint}")

    def _pass_until(self, round: int, player: int) -> None:
        """End turns until it is this player's turn in this round."""
        while (self.round, self.turn) < (round, player):
            self.end_turn()

    def _strike(self, round: int, player: int, cell: Cell) -> Shot:
        """Fire at the enemy's board, and write down what is announced."""
        enemy = self.boards[1 - player]
        sunk = enemy.process_guess(*cell) == SUNK
        ship = enemy.get_position(*cell).get_ship()
        if ship is None:
            announced = None
        elif self.rules.unnamed_hits and not sunk:
            announced = UNNAMED
        else:
            announced = self.rules.variant.kinds[ship.get_kind()]
        shot = Shot(round, player, cell, announced, sunk)
        self.shots.append(shot)
        return shot
