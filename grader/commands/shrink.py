"""Shrink a failed game to the few guesses that show its slip.

Guesses are only ever dropped. That cannot make a ship sink sooner, so a game with no
guess at a sunk ship never gains one, and no disputed point creeps in.
"""

from grader.marking import Slip, read_game
from grader.running import CRASHED, Runner
from grader.suite import make_case

_MOST_RUNS = 300


def shrink(slip: Slip, runner: Runner, exact: bool) -> Slip:
    """Drop ever shorter stretches of guesses, for as long as the same slip shows."""
    case = slip.case
    if not case.is_game or case.files or slip.excerpt.trouble not in ("", CRASHED):
        return slip  # After a hang or a flood, each try would run to the limit.
    guesses = case.guesses or []
    stretch = len(guesses) // 2
    runs = 0
    while stretch:
        length_before = len(guesses)
        for end in range(length_before, 0, -stretch):
            fewer = guesses[: max(0, end - stretch)] + guesses[end:]
            if not fewer:
                continue
            smaller = make_case(
                case.assignment, case.name, case.rule, case.placement, fewer
            )
            [run] = runner.run_all([smaller])
            runs += 1
            if run.trouble not in ("", CRASHED) or runs > _MOST_RUNS:
                return slip
            reading = read_game(smaller, run, exact)
            for found in [*reading.slips, reading.aside]:
                if found and found.key == slip.key:
                    slip, guesses = found, fewer
        # Single guesses are tried again and again, until no more can be dropped.
        if stretch > 1 or len(guesses) == length_before:
            stretch //= 2
    return slip
