"""The suite: named cases and random games, as the batch program answers them."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from board import Board
from grader.assignment import (
    GRID,
    Case,
    Cell,
    Placement,
    as_lines,
    cells,
    legal_fleet,
    occupied,
)
from grader.suite.faulty import faulty_fleets
from grader.suite.named import DISPUTED_CASES, MISSING_FILES, NAMED_GAMES, CaseInput
from gridpos import on_grid
from guesses import answer, parse_guess
from placements import BadPlacementError, parse_placement
from textfile import fields

SEED = 1
GAMES = 20


def build_suite(
    seed: int = SEED, games: int = GAMES, disputed: bool = False
) -> list[Case]:
    """Return the settled cases, then the random games, then any disputed cases."""
    settled = [*NAMED_GAMES, *faulty_fleets(), *MISSING_FILES]
    cases = [_named_case(row) for row in settled]
    cases += [_random_game(seed, number) for number in range(1, games + 1)]
    if disputed:
        cases += [_named_case(row) for row in DISPUTED_CASES]
    return cases


def make_case(
    name: str, rule: str, placement: list[str] | None, guesses: list[str] | None
) -> Case:
    """Return a case with the batch program's output for these two files.

    If a file is missing, any error message will do, so nothing is expected.
    """
    if placement is None or guesses is None:
        return Case(name, rule, placement, guesses, any_words=True)
    case = Case(name, rule, placement, guesses)
    board = Board()
    return replace(case, expected=_place(board, case) or _play(board, case))


def _place(board: Board, case: Case) -> str:
    """Place a fleet as far as its first fault. Return the error for that, or ""."""
    line = ""
    try:
        for line in case.placement or []:
            if fields(line):
                ship = parse_placement(line)
                board.place_ship(*ship)
                case.ships.append(ship)
        board.check_complete()
    except ValueError as cause:
        return f"ERROR: {BadPlacementError('', 1, line, cause).verdict}\n"
    return ""


def _play(board: Board, case: Case) -> str:
    """Return a game's answers, and fill in the case's lists that go with them."""
    output = ""
    for index, line in enumerate(case.guesses or []):
        if board.all_sunk():
            break
        # The disputed rule `sunk-again` accepts only the batch program's answer.
        other_answer = "" if case.rule == "sunk-again" else _sunk_again(board, line)
        answers = answer(board, line)
        output += answers
        for _ in answers.splitlines():
            case.answered.append(index)
            case.also.append(other_answer)
    return output


def _sunk_again(board: Board, guess: str) -> str:
    """Return the specification's literal answer to a guess at a ship that has sunk."""
    with suppress(ValueError):
        ship = board.get_position(*parse_guess(guess)).get_ship()
        if ship is not None and ship.is_sunk():
            return f"{ship} sunk"
    return ""


def _named_case(row: CaseInput) -> Case:
    """Turn a row of the table into a case."""
    case = make_case(row.name, row.rule, _lines(row.placement), _lines(row.guesses))
    return replace(case, expected=None, any_words=True) if row.any_message else case


def _lines(text: str | None) -> list[str] | None:
    """Split a file as a row writes it. An empty file has no lines at all."""
    if text is None:
        return None
    return text.split("|") if text else []


def _random_game(seed: int, number: int) -> Case:
    """Return a game that depends on the seed and its own number alone."""
    rng = Random(f"{seed}/{number}")
    fleet = legal_fleet(rng.choice)
    guesses = random_guesses(rng, fleet)
    if number % 3 == 0:  # the guesses run out
        guesses = guesses[: rng.randint(1, len(guesses))]
    lines = as_lines(fleet), as_lines(guesses)
    return make_case(f"game-{number}", "random-games", *lines)


def random_guesses(rng: Random, fleet: list[Placement]) -> list[Cell]:
    """Return hits, misses, repeats and illegal guesses, but none at a sunk ship."""
    around = [(x, y) for x in range(-2, 12) for y in range(-2, 12)]
    outside = [cell for cell in around if not on_grid(*cell)]
    guesses = [
        *sorted(occupied(fleet)),
        *rng.sample(GRID, rng.randint(5, len(GRID))),
        *rng.sample(outside, 4),
    ]
    guesses += rng.sample(guesses, 10)
    rng.shuffle(guesses)
    ship_at = {cell: ship for ship in fleet for cell in cells(ship)}
    kept: list[Cell] = []
    for guess in guesses:
        has_sunk = guess in ship_at and cells(ship_at[guess]).issubset(kept)
        if not has_sunk:
            kept.append(guess)
    return kept
