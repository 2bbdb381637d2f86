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
from itertools import cycle

from _in_process import run, run_all
from _slips import slips_in
from _solutions import solutions_for

from grader.assignment import Assignment, Case, Placement, Scheme, as_lines, cells
from grader.commands.settings import Settings
from grader.finding import Submission
from grader.marking import grade
from grader.suite import SEED, make_case, random_fleet, random_guesses

SECONDS = 0.2  # A run takes about a millisecond, but many slips loop for ever.
FAULTS = ("composition", "out-of-bounds", "diagonal", "size", "overlap", "touching")
MOST_TRIES = 300  # to give a fleet just one fault. A crowded board may not allow it.


def random_inputs(assignment: Assignment, count: int, rng: Random) -> Iterator[Case]:
    """Yield games and fleets with one fault each, made without the suite's tables."""
    sorts = cycle(["game", *(f for f in FAULTS if not assignment.leaves_out(f))])
    for _, sort in zip(range(count), sorts, strict=False):
        fleet = random_fleet(assignment, rng)
        if sort == "game":
            yield random_game(assignment, fleet, rng)
            continue
        tries = (spoil(assignment, fleet, rng) for _ in range(MOST_TRIES))
        spoilt = next((t for t in tries if faults(assignment, t) == [sort]), None)
        if spoilt is None:
            continue
        case = make_case(assignment, sort, "", as_lines(spoilt), ["0 0", "1 1"])
        has_no_settled_words = any(
            ship[0] not in assignment.lengths or len(cells(ship)) == 1
            for ship in spoilt
        )
        yield replace(case, expected=None) if has_no_settled_words else case


def random_game(assignment: Assignment, fleet: list[Placement], rng: Random) -> Case:
    """Return a game in which some guesses are far off the board."""
    size = assignment.size
    guesses = random_guesses(assignment, rng, fleet)
    for _ in range(3):
        far = rng.randint(-30, 30), rng.choice([-25, -size, size + 2, 2 * size, 100])
        guesses.insert(rng.randrange(len(guesses)), rng.choice([far, far[::-1]]))
    if rng.random() < 0.3:
        guesses = guesses[: rng.randint(1, len(guesses))]
    return make_case(assignment, "game", "", as_lines(fleet), as_lines(guesses))


def spoil(
    assignment: Assignment, fleet: list[Placement], rng: Random
) -> list[Placement]:
    """Return a fleet with ships dropped, or with one added or replaced at random."""
    if rng.random() < 0.05:
        return rng.sample(
            fleet, rng.choice([len(fleet) - 1, rng.randrange(len(fleet))])
        )
    spoilt = list(fleet)
    line = rng.randrange(len(fleet))
    lengths = assignment.lengths
    kind = rng.choice([*lengths, "Odd"]) if rng.random() < 0.2 else fleet[line][0]
    reach = lengths.get(kind, 3) - 1
    any_reach = rng.randint(0, max(lengths.values()) + 2)
    along = rng.choice([reach, reach, any_reach]) * rng.choice([1, -1])
    # A diagonal has the right length along one axis, so its size is no second fault.
    across = rng.randint(-reach, reach) if abs(along) == reach else 0
    dx, dy = rng.choice([(along, 0), (0, along), (along, across), (across, along)])
    x, y = (rng.randint(-4, assignment.size + 3) for _ in "xy")
    if rng.random() < 0.9:
        del spoilt[line]
    spoilt.insert(line, (kind, x, y, x + dx, y + dy))
    return spoilt


def faults(assignment: Assignment, fleet: list[Placement]) -> list[str]:
    """List each rule that a fleet breaks, once for each time that it does so."""
    found = []
    lengths = assignment.lengths
    if sorted(ship[0] for ship in fleet) != sorted(lengths):
        found.append("composition")
    for ship in fleet:
        kind, x1, y1, x2, y2 = ship
        if not all(0 <= each < assignment.size for each in (x1, y1, x2, y2)):
            found.append("out-of-bounds")
        if x1 != x2 and y1 != y2:
            found.append("diagonal")
        elif kind in lengths and len(cells(ship)) != lengths[kind]:
            found.append("size")
    for one, other in combinations(fleet, 2):
        if cells(one) & cells(other):
            found.append("overlap")
        elif assignment.apart and cells(one, margin=1) & cells(other):
            found.append("touching")
    return found


def misanswers(code: CodeType, case: Case) -> bool:
    """Tell whether a program's output is wrong. The grader's marking plays no part."""
    result = run(code, case, SECONDS)
    if result.trouble:
        return True
    if case.expected is not None:
        return result.stdout.rstrip() != case.expected.rstrip()
    lines = (result.stdout + result.stderr).strip().splitlines()
    return not lines or any(map(case.words.is_answer, lines))


def has_full_marks(code: CodeType, scheme: Scheme) -> bool:
    """Tell whether the grader would give a program full marks."""
    submission = Submission("battleship.py")
    return not grade(submission, partial(run_all, code, seconds=SECONDS), scheme).failed


def measure(path: Path, source: str, inputs: list[Case], scheme: Scheme) -> int:
    """Print the figures for one solution, and return the number of missed slips."""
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
    parser.add_argument("solutions", nargs="*", type=Path)
    parser.add_argument("--assignment", metavar="FILE", help="as for the grader")
    parser.add_argument("--inputs", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=SEED, help="as for the grader")
    options = parser.parse_args()
    scheme = Settings(options.assignment, options.seed).scheme()
    # What a program must not use is no slip, and is not judged here.
    scheme.points.pop("code", None)
    inputs = list(random_inputs(scheme.assignment, options.inputs, Random("slips")))
    solutions = {path: path.read_text("utf-8") for path in options.solutions}
    solutions = solutions or solutions_for(scheme.assignment)
    missed = [measure(path, text, inputs, scheme) for path, text in solutions.items()]
    return 1 if any(missed) else 0


if __name__ == "__main__":
    sys.exit(main())
