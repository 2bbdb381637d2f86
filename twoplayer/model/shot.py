"""A shot with what was announced about it, and the statistics of a player's shots."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from twoplayer.model.variant import Cell

# The assignment's save file, of 21 lines, does not say in which order the shots came.
# A shot that is loaded from such a file is given this round.
UNKNOWN_ROUND = 0
UNNAMED = ""  # a shot's `ship`, if it hit one but the rules keep its name secret


class Shot(NamedTuple):
    """A shot and its result. None of it is secret, since both players hear it."""

    round: int  # from 1; in a round, each player has one turn
    player: int  # 0 for Player 1, 1 for Player 2
    cell: Cell
    ship: str | None = None  # a kind such as "Carrier", UNNAMED, or None for a miss
    sunk: bool = False

    @property
    def hit(self) -> bool:
        """Tell whether it struck a ship, named or not."""
        return self.ship is not None


class Stats(NamedTuple):
    """A player's totals, and their longest streaks of hits and of misses.

    The streaks count only the shots whose order is known.
    """

    moves: int
    hits: int
    misses: int
    hit_streak: int
    miss_streak: int

    def percent(self, part: int) -> float:
        """Return a number of shots as a percentage of the moves."""
        return 100 * part / self.moves if self.moves else 0.0


def stats_of(shots: Sequence[Shot]) -> Stats:
    """Sum up one player's shots."""
    hits = sum(shot.hit for shot in shots)
    results = [shot.hit for shot in shots if shot.round != UNKNOWN_ROUND]
    hit_streak = miss_streak = 0
    for is_hit, streak in groupby(results):  # each run of equal results
        length = len(list(streak))
        if is_hit:
            hit_streak = max(hit_streak, length)
        else:
            miss_streak = max(miss_streak, length)
    return Stats(len(shots), hits, len(shots) - hits, hit_streak, miss_streak)
