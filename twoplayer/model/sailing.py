"""The moving rule: how a fleet sails between rounds."""

from collections.abc import Mapping
from random import Random

from board import Board, PlacementError
from twoplayer.model.coords import CELLS
from twoplayer.model.fleet import FLEET, Berth, layout_of

STEPS = {"north": (0, 1), "south": (0, -1), "east": (1, 0), "west": (-1, 0)}
_ABOUT = {"north": "south", "south": "north", "east": "west", "west": "east"}
_RIGHT_OF_WAY = sorted(FLEET, key=lambda kind: -FLEET[kind])  # equals keep their order


def headings_along(berth: Berth) -> tuple[str, str]:
    """Return the two headings that a ship on this berth can have."""
    return ("north", "south") if berth[0][0] == berth[-1][0] else ("east", "west")


class Voyage:
    """A fleet under way. All its moves follow from its start and from the hits."""

    def __init__(self, board: Board, headings: Mapping[str, str]) -> None:
        self._board = board
        self.start = layout_of(board)
        self.first_headings = dict(headings)
        self.headings = dict(headings)

    @classmethod
    def drawn(cls, board: Board, rng: Random) -> "Voyage":
        """Set out with random headings."""
        layout = layout_of(board)
        return cls(board, {k: rng.choice(headings_along(layout[k])) for k in FLEET})

    def sail(self) -> None:
        """End a round: if any ship can still sail, misses go stale and it moves."""
        board = self._board
        kinds = [k for k in _RIGHT_OF_WAY if not board.get_ship(k).is_damaged()]
        if not kinds:
            return
        for cell in CELLS:
            position = board.get_position(*cell)
            if position.get_ship() is None:
                position.set_guessed(False)
        for kind in kinds:
            try:
                board.move_ship(kind, *STEPS[self.headings[kind]])
            except PlacementError:
                self.headings[kind] = _ABOUT[self.headings[kind]]
