"""Count the shots that a computer level needs to sink a fleet, in real games.

The other side never fires, so every salvo has five shots.
"""

import argparse
import statistics
import sys
import time
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from board import Board
from twoplayer.cli import add_rule_options, rules_from
from twoplayer.model import BERTHS, FLEET, Game, Rules, draw_fleet, on_rim, random_fleet
from twoplayer.opponent import LEVELS, choose

RIM_CHANCE = {"uniform": 0.0, "rim": 1.0, "mixed": 0.5}  # for each ship
RIM_BERTHS = {size: list(filter(on_rim, berths)) for size, berths in BERTHS.items()}


class Result(NamedTuple):
    """How one game went."""

    shots: int
    turns: int
    seconds: list[float]  # of processor time, for each choice of a shot or salvo


def hidden_fleet(style: str, rng: Random) -> Board:
    """Toss for each ship once, then draw evenly among the fleets that fit."""
    choices = {
        kind: (RIM_BERTHS if rng.random() < RIM_CHANCE[style] else BERTHS)[size]
        for kind, size in FLEET.items()
    }
    return draw_fleet(choices, rng)


def play(level: str, rules: Rules, style: str, seed: int, index: int) -> Result:
    """Play one game to its end."""
    rng = Random(f"{seed} {style} {index}")
    own_seed = rng.getrandbits(64)
    game = Game([random_fleet(rng), hidden_fleet(style, rng)], rules, rng=rng)
    seconds = []
    while game.winner() is None:
        if game.turn == 1:
            game.end_turn()
        started = time.process_time()
        cells = choose(level, own_seed, game.record(), game.shots_due())
        seconds.append(time.process_time() - started)
        game.fire(cells)
    return Result(len(game.shots), game.round, seconds)


def show_progress(style: str, done: int, games: int) -> None:
    """Draw a bar on stderr if that is a terminal, and wipe it at the end."""
    if sys.stderr.isatty():
        bar = f"{style:8}[{'#' * (40 * done // games):40}] {done}/{games}"
        text = bar if done < games else " " * len(bar)
        print(text, end="\r", file=sys.stderr, flush=True)


def summary(results: list[Result]) -> str:
    """Return one row of figures."""
    shots = [result.shots for result in results]
    error = statistics.stdev(shots) / len(shots) ** 0.5
    times = sorted(1000 * each for result in results for each in result.seconds)
    return (
        f"mean {statistics.fmean(shots):.2f} +- {error:.2f}, "
        f"median {statistics.median(shots):g}, worst {max(shots)}, "
        f"turns {statistics.fmean(result.turns for result in results):.1f}; "
        f"ms per move: mean {statistics.fmean(times):.2f}, "
        f"99.9% {times[len(times) * 999 // 1000]:.1f}, max {times[-1]:.1f}"
    )


def main() -> None:
    """Play the games on all cores, and print a row for each style of fleet."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=LEVELS, default="hard")
    parser.add_argument("--games", type=int, default=1000, help="per style of fleet")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--fleets", choices=RIM_CHANCE, nargs="+", default=RIM_CHANCE)
    add_rule_options(parser)
    options = parser.parse_args()
    if options.games < 2:
        parser.error("a standard error needs at least 2 games")
    rules = rules_from(options)
    print(f"{options.level}, {rules}, {options.games} games, seed {options.seed}")
    with Pool() as pool:
        for style in options.fleets:
            one_game = partial(play, options.level, rules, style, options.seed)
            results = []
            for result in pool.imap(one_game, range(options.games), chunksize=20):
                results.append(result)
                show_progress(style, len(results), options.games)
            print(f"{style:8}{summary(results)}", flush=True)


if __name__ == "__main__":
    main()
