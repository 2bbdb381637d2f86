"""A shot, with what was announced about it."""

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
