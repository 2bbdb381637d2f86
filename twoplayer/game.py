"""One game: two boards, whose turn it is, and the shots so far. It is silent."""

from collections.abc import Sequence
from itertools import takewhile
from random import Random
from typing import NamedTuple

from board import HIT_AGAIN, MISS_AGAIN, SUNK, Board
from twoplayer.coords import Cell, cell_name
from twoplayer.record import Record
from twoplayer.rules import STANDARD, Rules
from twoplayer.sailing import Voyage
from twoplayer.shot import UNKNOWN_ROUND, Shot

PLAYERS = (0, 1)  # Player 1 and Player 2; the opponent of `player` is `1 - player`
COMPUTER = 1  # the side that a computer plays


class ShotError(ValueError):
    """A shot is against the rules."""


class Computer(NamedTuple):
    """All that a computer player needs besides its record."""

    level: str
    seed: int


class Game:
    """The state of play. Views, statistics and the winner all follow from it."""

    def __init__(
        self,
        boards: Sequence[Board],
        rules: Rules = STANDARD,
        computer: Computer | None = None,
        rng: Random | None = None,
    ) -> None:
        """Start with two whole fleets. Moving ships draw their headings from `rng`."""
        for board in boards:
            board.check_complete()
        self.boards = tuple(boards)
        self.rules = rules
        self.computer = computer
        self.voyages: list[Voyage] = []  # one per player, if ships move
        if "moving" in rules:
            self.voyages = [Voyage.drawn(board, rng or Random()) for board in boards]
        self.shots: list[Shot] = []
        self.turn = 0
        self.round = 1

    def winner(self) -> int | None:
        """Return the player who has sunk the other's fleet, if either has."""
        return next(
            (each for each in PLAYERS if self.boards[1 - each].all_sunk()), None
        )

    def is_computer(self, player: int) -> bool:
        """Tell whether the computer plays this side."""
        return self.computer is not None and player == COMPUTER

    def shots_of(self, player: int) -> list[Shot]:
        """Return one player's shots, oldest first."""
        return [shot for shot in self.shots if shot.player == player]

    def last_turn(self, player: int) -> list[Shot]:
        """Return the shots of the latest turn in which a player fired."""
        shots = [s for s in self.shots_of(player) if s.round != UNKNOWN_ROUND]
        return [shot for shot in shots if shot.round == shots[-1].round]

    def this_turn(self) -> list[Shot]:
        """Return the shots that have landed in the turn under way."""
        now = (self.round, self.turn)
        newest = takewhile(lambda s: (s.round, s.player) == now, reversed(self.shots))
        return list(newest)[::-1]

    def record(self) -> Record:
        """Return what the player on turn knows."""
        return Record(tuple(self.shots_of(self.turn)), self.rules, self.round)

    def shots_due(self) -> int:
        """Count the shots that the player on turn must name before any result."""
        own, enemy = self.boards[self.turn], self.boards[1 - self.turn]
        return self.rules.shots_due(self.this_turn(), own, enemy)

    def check_targets(self, cells: Sequence[Cell]) -> None:
        """Raise ShotError if the player on turn may not fire at all of these."""
        if self.winner() is not None:
            raise ShotError("the game is over")
        for cell in cells:
            if self.boards[1 - self.turn].get_position(*cell).get_guessed():
                raise ShotError(f"{cell_name(cell)} has already been fired at")
            if cells.count(cell) > 1:
                raise ShotError(f"{cell_name(cell)} is already in this salvo")

    def fire(self, cells: Sequence[Cell]) -> list[Shot]:
        """Fire all the shots that are due, or none. Return those that landed."""
        self.check_targets(cells)
        if len(cells) != self.shots_due():
            raise ShotError(f"expected {self.shots_due()} shots, got {len(cells)}")
        return [self.land(cell) for cell in cells if self.winner() is None]

    def land(self, cell: Cell) -> Shot:
        """Land one shot, and end the turn if no more are due."""
        self.check_targets([cell])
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
        """Land a shot of unknown round, from a 21-line save. The turn does not move."""
        return self._strike(UNKNOWN_ROUND, player, cell)

    def _strike(self, round: int, player: int, cell: Cell) -> Shot:
        """Put a shot through the enemy's board, and write down what came of it."""
        enemy = self.boards[1 - player]
        outcome = enemy.process_guess(*cell)
        if outcome in (HIT_AGAIN, MISS_AGAIN):
            raise ShotError(f"{cell_name(cell)} is fired at twice")
        ship = enemy.get_position(*cell).get_ship()
        kind = ship.get_kind() if ship else None
        self.shots.append(Shot(round, player, cell, kind, outcome == SUNK))
        return self.shots[-1]
