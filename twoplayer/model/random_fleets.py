"""Fleets that are placed by chance."""

from collections.abc import Mapping, Sequence
from random import Random

from board import Board, OverlapError
from twoplayer.model.fleet import BERTHS, FLEET, Berth, Layout
from twoplayer.model.rules import STANDARD, Rules


def draw_fleet(
    choices: Mapping[str, Sequence[Berth]], rng: Random, rules: Rules = STANDARD
) -> Board:
    """Return a board with each ship on one of its choices, all fleets equally likely.

    A collision starts the whole fleet again. To retry only the last ship would
    favour the fleets that leave it little room.
    """
    while True:
        try:
            return rules.board({kind: rng.choice(choices[kind]) for kind in FLEET})
        except OverlapError:
            continue


def random_fleet(
    rng: Random, fixed: Layout | None = None, rules: Rules = STANDARD
) -> Board:
    """Return a uniformly random fleet, round any ships that are already fixed."""
    choices = {kind: BERTHS[size] for kind, size in FLEET.items()}
    choices.update({kind: [berth] for kind, berth in (fixed or {}).items()})
    return draw_fleet(choices, rng, rules)
