"""Fit the weights of cells with which fleets fill each cell as often as people do.

The data are 59,708 games that people played at cliambrown.com/battleship, from
battleship_game_squares.csv in github.com/cliambrown/battleship-data (MIT licence,
copyright 2021 cliambrown). They hold totals for each cell and no whole fleets, so
the result is a model. It is printed as the table in twoplayer/opponent/habits.py.
"""

import argparse
import sys
from collections import Counter
from itertools import accumulate
from math import prod
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from twoplayer.model import STANDARD, Cell
from twoplayer.opponent.habits import ring_of

GAMES = 59_708
# In how many games a person's ship lay on a cell. The data are nearly symmetric, so
# this is the mean of the cells with the same distances from the two nearest edges.
FILLED = [
    [10424],
    [10656, 9724],
    [11492, 9962, 9426],
    [11302, 10184, 9293, 9192],
    [11374, 10132, 9195, 9171, 9472],
]
ROUNDS, FLEETS_A_ROUND = 60, 20_000

# A figure for each ring: the cells with the same distances from the two nearest edges.
Table = dict[tuple[int, int], float]
RINGS = {cell: ring_of(cell, STANDARD.variant.size) for cell in STANDARD.variant.cells}


def fill_rates(weights: Table, rng: Random, fleets: int) -> Table:
    """Draw fleets by the weights, and return how often each ring's cells are filled."""
    variant = STANDARD.variant
    running_totals = {}
    for size, berths in variant.berths.items():
        each = [prod(weights[RINGS[cell]] for cell in berth) for berth in berths]
        running_totals[size] = list(accumulate(each))
    filled: Counter[tuple[int, int]] = Counter()  # by ring
    drawn = 0
    while drawn < fleets:
        cells: set[Cell] = set()
        for size in variant.ships.values():
            [berth] = rng.choices(
                variant.berths[size], cum_weights=running_totals[size]
            )
            cells.update(berth)
        if len(cells) == sum(variant.ships.values()):  # no two ships overlap
            filled.update(RINGS[cell] for cell in cells)
            drawn += 1
    cells_in = Counter(RINGS[cell] for cell in variant.cells)
    return {ring: filled[ring] / cells_in[ring] / fleets for ring in weights}


def main() -> None:
    """Nudge each weight towards its target, first in large steps, then in small."""
    rng = Random(1)
    target = {(far, near): FILLED[far][near] / GAMES for far, near in RINGS.values()}
    weights = dict.fromkeys(target, 1.0)
    for done in range(ROUNDS):
        rates = fill_rates(weights, rng, FLEETS_A_ROUND)
        step = 0.5 if done < ROUNDS * 2 / 3 else 0.15
        weights = {r: weights[r] * (target[r] / rates[r]) ** step for r in target}
    weights = {ring: round(weights[ring] / weights[4, 4], 3) for ring in target}
    for far in range(5):
        print([weights[far, near] for near in range(far + 1)])
    rates = fill_rates(weights, rng, 10 * FLEETS_A_ROUND)
    print(f"largest error: {max(abs(rates[r] - target[r]) for r in target):.2%}")


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    main()
