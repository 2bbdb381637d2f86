"""Measure the review: its chances against an exact count, its reasons and its time."""

import argparse
import statistics
import sys
import time
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from _exact import exact_chances
from strength import on_all_cores

from twoplayer.cli import add_rule_options, rules_from
from twoplayer.model import PLAYERS, Game, Rules, random_fleet
from twoplayer.opponent import Advice, advise, choose

SIDES = ("easy", "normal")  # between them they take good shots and bad
EARLY = 20  # shots. Before so many, an exact count is slow, so few grids are counted.


class Side(NamedTuple):
    """What was measured of one player's review."""

    errors: list[float]  # for each grid that was counted, that of its worst cell
    undeserved: int  # blamed shots on those grids whose better cell was no better
    blamed: int
    bare: int  # blamed shots with no reason
    seconds: float  # of processor time, with the reasons and lessons


def play(rules: Rules, seed: int, early_share: float, index: int) -> list[Side]:
    """Play one game, and measure the review of both sides of it."""
    rng = Random(f"{seed} review {index}")
    game = Game([random_fleet(rng, rules=rules) for _ in PLAYERS], rules, rng=rng)
    own_seed = rng.getrandbits(64)
    while game.winner() is None:
        game.fire(choose(SIDES[game.turn], own_seed, game.record(), game.shots_due()))
    sides = []
    for player in PLAYERS:
        started = time.process_time()
        advice = advise(game, player)
        seconds = time.process_time() - started
        firsts = {advice.review.salvo(at)[0] for at in range(len(advice.comments))}
        counted = [at for at in firsts if at >= EARLY or rng.random() < early_share]
        errors, undeserved = compare(rules, advice, [] if rules.ships_sail else counted)
        blamed = [comment for comment in advice.comments if comment.better_cell]
        bare = sum(comment.reason is None for comment in blamed)
        sides.append(Side(errors, undeserved, len(blamed), bare, seconds))
    return sides


def compare(rules: Rules, advice: Advice, firsts: list[int]) -> tuple[list[float], int]:
    """Return the error of the grid before each of these shots, and the false blames."""
    judged = advice.review.shots
    errors, undeserved = [], 0
    for first in firsts:
        truth = exact_chances(rules, [each.shot for each in judged[:first]])
        errors.append(max(abs(judged[first].chances[at] - truth[at]) for at in truth))
        for index in advice.review.salvo(first):
            if better := advice.comments[index].better_cell:
                undeserved += truth[better] <= truth[judged[index].shot.cell]
    return errors, undeserved


def main() -> None:
    """Print the figures for one kind of game."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6)
    parser.add_argument("--seed", type=int, default=1)
    what = f"the share of the grids before shot {EARLY} that are counted"
    parser.add_argument("--early", type=float, default=0.1, help=what)
    add_rule_options(parser)
    options = parser.parse_args()
    one_game = partial(play, rules_from(options), options.seed, options.early)
    sides = [side for game in on_all_cores(one_game, options.games) for side in game]
    if errors := [100 * error for side in sides for error in side.errors]:
        within = statistics.fmean(error <= 3 for error in errors)
        worst = max(errors)
        print(f"{len(errors)} grids: {within:.1%} within 3 points, worst {worst:.1f}")
        print(f"undeserved blame on those: {sum(side.undeserved for side in sides)}")
    bare, blamed = sum(each.bare for each in sides), sum(each.blamed for each in sides)
    print(f"blamed with no reason: {bare} of {blamed}")
    times = [side.seconds for side in sides]
    print(f"one side: median {statistics.median(times):.2f} s, most {max(times):.2f} s")


if __name__ == "__main__":
    main()
