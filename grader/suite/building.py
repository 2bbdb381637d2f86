"""The suite: the named cases and the random games, each with its right output."""

from dataclasses import replace
from itertools import product
from random import Random

from grader.assignment import (
    LOOSE_ATTEMPTS,
    Assignment,
    Case,
    Cell,
    Placement,
    as_lines,
    cells,
    find_fleet,
    first_fleet,
    occupied,
    other_end_first,
)
from grader.suite.chart import plain_chart
from grader.suite.disputed import disputed_cases
from grader.suite.faulty import FaultyFleets
from grader.suite.games import named_games
from grader.suite.referee import make_case
from grader.suite.shapes import mirror_images
from grader.suite.stock import CaseInput, Stock

SEED = 1
GAMES = 20


def build_suite(
    assignment: Assignment, seed: int = SEED, games: int = GAMES, disputed: bool = False
) -> list[Case]:
    """Return the settled cases, then the random games, then any disputed cases."""
    stock = Stock(assignment)
    plain = plain_chart(stock)
    guesses = as_lines(plain.misses or assignment.grid[:2])
    settled = [
        *named_games(stock, plain),
        *FaultyFleets(stock, guesses).cases(),
        CaseInput("no-first-file", "missing-file", None, guesses),
        CaseInput("no-second-file", "missing-file", as_lines(plain.fleet), None),
    ]
    cases = _named_cases(assignment, settled)
    cases += [_random_game(assignment, seed, number) for number in range(1, games + 1)]
    if disputed:
        cases += _named_cases(assignment, disputed_cases(plain))
    return cases


def _named_cases(assignment: Assignment, inputs: list[CaseInput]) -> list[Case]:
    """Give each input its output. A small fleet may repeat a case, which is dropped."""
    cases: dict[str, Case] = {}
    for name, rule, placement, guesses, any_message in inputs:
        if name not in cases:
            case = make_case(assignment, name, rule, placement, guesses)
            if any_message:
                case = replace(case, expected=None, any_words=True)
            cases[name] = case
    return list(cases.values())


def _random_game(assignment: Assignment, seed: int, number: int) -> Case:
    """Return a game that depends on the seed and its own number alone."""
    rng = Random(f"{seed}/{number}")
    fleet = random_fleet(assignment, rng)
    guesses = random_guesses(assignment, rng, fleet)
    if number % 3 == 0:  # the guesses run out
        guesses = guesses[: rng.randint(1, len(guesses))]
    lines = as_lines(fleet), as_lines(guesses)
    return make_case(assignment, f"game-{number}", "random-games", *lines)


def random_fleet(assignment: Assignment, rng: Random) -> list[Placement]:
    """Return a legal fleet, with its ships and their ends in any order."""
    fleet = find_fleet(assignment, rng, attempts=2 * LOOSE_ATTEMPTS)
    if fleet is None:  # The board is crowded.
        fleet = rng.choice(
            mirror_images(first_fleet(assignment) or [], assignment.size)
        )
    fleet = [rng.choice([ship, other_end_first(ship)]) for ship in fleet]
    return rng.sample(fleet, len(fleet))


def random_guesses(
    assignment: Assignment, rng: Random, fleet: list[Placement]
) -> list[Cell]:
    """Return hits, misses, repeats and illegal guesses, but none at a sunk ship."""
    size, grid = assignment.size, assignment.grid
    around = product(range(-2, size + 2), range(-2, size + 2))
    outside = [cell for cell in around if min(cell) < 0 or max(cell) >= size]
    guesses = [
        *sorted(occupied(fleet)),
        *rng.sample(grid, rng.randint(5, len(grid))),
        *rng.sample(outside, 4),
    ]
    guesses += rng.sample(guesses, 10)
    rng.shuffle(guesses)
    afloat = {ship: set(cells(ship)) for ship in fleet}  # the cells not yet hit
    ship_at = {cell: ship for ship in fleet for cell in cells(ship)}
    kept = []
    for guess in guesses:
        ship = ship_at.get(guess)
        if ship is None or afloat[ship]:
            kept.append(guess)
        if ship is not None:
            afloat[ship].discard(guess)
    return kept
