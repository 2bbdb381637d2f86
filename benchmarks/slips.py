"""Count the one-token slips in correct solutions that the grader's suite would miss.

A slip is wrong if it misanswers any of some thousands of random inputs that the
specification settles. It is missed if it is wrong and still gets full marks.
"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random
from types import CodeType

# The checkout goes before this folder, whose grader.py would hide the package.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from functools import partial

from _in_process import run, run_all
from _slips import slips_in

from grader.assignment import (
    SIZES,
    Case,
    Placement,
    Scheme,
    as_lines,
    cells,
    legal_fleet,
)
from grader.commands.settings import Settings
from grader.finding import Submission
from grader.marking import grade, is_answer
from grader.suite import GAMES, SEED, make_case, random_guesses

ROOT = Path(__file__).resolve().parent.parent
SOLUTIONS = [
    ROOT / "tests" / "grader" / "student.py",
    *sorted(ROOT.glob("tests/grader/solutions/*.py")),
]
SECONDS = 0.2  # A run takes about a millisecond, but many slips loop for ever.
FAULTS = ("composition", "out-of-bounds", "diagonal", "size", "overlap")


def random_inputs(count: int, rng: Random) -> Iterator[Case]:
    """Yield games and fleets with one fault each, made without the suite's tables."""
    for number in range(count):
        fleet = legal_fleet(rng.choice)
        if number % 6 == 0:
            guesses = random_guesses(rng, fleet)
            for _ in range(3):  # far off the board too
                far = (rng.randint(-30, 30), rng.choice([-25, -10, 12, 20, 100]))
                guesses.insert(
                    rng.randrange(len(guesses)), rng.choice([far, far[::-1]])
                )
            if rng.random() < 0.3:
                guesses = guesses[: rng.randint(1, len(guesses))]
            yield make_case("game", "", as_lines(fleet), as_lines(guesses))
            continue
        wanted = FAULTS[number % 6 - 1]
        spoilt = fleet
        while faults(spoilt) != [wanted]:
            spoilt = spoil(fleet, rng)
        case = make_case(wanted, "", as_lines(spoilt), ["4 4", "5 5"])
        has_no_settled_words = any(
            ship[0] not in SIZES or len(cells(ship)) == 1 for ship in spoilt
        )
        yield replace(case, expected=None) if has_no_settled_words else case


def spoil(fleet: list[Placement], rng: Random) -> list[Placement]:
    """Return a fleet with ships dropped, or with one added or replaced at random."""
    if rng.random() < 0.05:
        return rng.sample(fleet, rng.choice([0, 1, 2, 3, 4, 4, 4, 4]))
    spoilt = list(fleet)
    line = rng.randrange(len(fleet))
    kind = rng.choice("ABSDPX") if rng.random() < 0.2 else fleet[line][0]
    reach = SIZES.get(kind, 3) - 1
    along = rng.choice([reach, reach, rng.randint(0, 7)]) * rng.choice([1, -1])
    # A diagonal has the right length along one axis, so its size is no second fault.
    across = rng.randint(-reach, reach) if abs(along) == reach else 0
    dx, dy = rng.choice([(along, 0), (0, along), (along, across), (across, along)])
    x, y = rng.randint(-4, 13), rng.randint(-4, 13)
    if rng.random() < 0.9:
        del spoilt[line]
    spoilt.insert(line, (kind, x, y, x + dx, y + dy))
    return spoilt


def faults(fleet: list[Placement]) -> list[str]:
    """List each rule that a fleet breaks, once for each time that it does so."""
    found = []
    if sorted(ship[0] for ship in fleet) != sorted(SIZES):
        found.append("composition")
    for ship in fleet:
        kind, x1, y1, x2, y2 = ship
        if not all(0 <= each <= 9 for each in (x1, y1, x2, y2)):
            found.append("out-of-bounds")
        if x1 != x2 and y1 != y2:
            found.append("diagonal")
        elif kind in SIZES and len(cells(ship)) != SIZES[kind]:
            found.append("size")
    for one, other in combinations(fleet, 2):
        if cells(one) & cells(other):
            found.append("overlap")
    return found


def misanswers(code: CodeType, case: Case) -> bool:
    """Tell whether a program's output is wrong. The grader's marking plays no part."""
    result = run(code, case, SECONDS)
    if result.trouble:
        return True
    if case.expected is not None:
        return result.stdout.rstrip() != case.expected.rstrip()
    lines = (result.stdout + result.stderr).strip().splitlines()
    return not lines or any(map(is_answer, lines))


def has_full_marks(code: CodeType, scheme: Scheme) -> bool:
    """Tell whether the grader would give a program full marks."""
    submission = Submission("battleship.py")
    return not grade(submission, partial(run_all, code, seconds=SECONDS), scheme).failed


def measure(path: Path, inputs: list[Case], scheme: Scheme) -> int:
    """Print the figures for one solution, and return the number of missed slips."""
    source = path.read_text(encoding="utf-8")
    correct = compile(source, "battleship.py", "exec")
    if any(misanswers(correct, c) for c in inputs) or not has_full_marks(
        correct, scheme
    ):
        sys.exit(f"{path}: this solution is not correct")
    count = wrong = missed = 0
    for slip in slips_in(source):
        count += 1
        shown_by = next((case for case in inputs if misanswers(slip.code, case)), None)
        if shown_by is None:
            continue
        wrong += 1
        if has_full_marks(slip.code, scheme):
            missed += 1
            print(f"  missed {slip.description}, wrong on {shown_by.placement}")
    print(f"{path.name}: {count} slips, {wrong} wrong, {missed} missed", flush=True)
    return missed


def main() -> int:
    """Measure each solution. The status is 1 if any slip was missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("solutions", nargs="*", type=Path, default=SOLUTIONS)
    parser.add_argument("--inputs", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=SEED, help="as for the grader")
    options = parser.parse_args()
    inputs = list(random_inputs(options.inputs, Random("slips")))
    scheme = Settings(options.seed, GAMES, 2, False, False, False, None, None).scheme()
    missed = [measure(path, inputs, scheme) for path in options.solutions]
    return 1 if any(missed) else 0


if __name__ == "__main__":
    sys.exit(main())
