"""The house rule "moving": how a fleet sails between rounds.

A ship's berth is the cells that it lies on. Its heading is the way that it sails, such
as "north".
"""

from collections.abc import Mapping
from random import Random

from board import Board, PlacementError
from twoplayer.model.rules import Rules
from twoplayer.model.variant import Berth, layout_of

STEPS = {"north": (0, 1), "south": (0, -1), "east": (1, 0), "west": (-1, 0)}
_OPPOSITE = {"north": "south", "south": "north", "east": "west", "west": "east"}


def headings_along(berth: Berth) -> tuple[str, str]:
    """Return the two headings that a ship on this berth can have."""
    (first_x, _), (last_x, _) = berth[0], berth[-1]
    return ("north", "south") if first_x == last_x else ("east", "west")


class Voyage:
    """A fleet that sails.

    Only its first headings are left to chance. So a save needs just those, the berths
    that it started from, and the shots.
    """

    def __init__(self, board: Board, headings: Mapping[str, str], rules: Rules) -> None:
        self._board = board
        self._variant = rules.variant
        self.start = layout_of(board)
        self.first_headings = dict(headings)
        self.headings = dict(headings)

    @classmethod
    def drawn(cls, board: Board, rng: Random, rules: Rules) -> "Voyage":
        """Return a voyage whose first headings are drawn at random."""
        layout = layout_of(board)
        headings = {
            id: rng.choice(headings_along(layout[id])) for id in rules.variant.ships
        }
        return cls(board, headings, rules)

    def sail(self) -> None:
        """End a round: each undamaged ship moves one cell, or turns if it is blocked.

        If there is such a ship, the board also forgets its misses, so that they may be
        fired at again. A ShotRecord has no board, and works that out from the hits.
        """
        board, sizes = self._board, self._variant.ships
        # Larger ships move first. Ships of one size keep the order of the fleet.
        in_order = sorted(sizes, key=lambda id: -sizes[id])
        sailing = [id for id in in_order if not board.get_ship(id).is_damaged()]
        if not sailing:
            return
        for cell in self._variant.cells:
            position = board.get_position(*cell)
            if position.get_ship() is None:
                position.set_guessed(False)
        for id in sailing:
            try:
                board.move_ship(id, *STEPS[self.headings[id]])
            except PlacementError:
                self.headings[id] = _OPPOSITE[self.headings[id]]
