"""Games for the tests to play."""

import sys
from random import Random

import pytest
from hypothesis import strategies as st
from support import write

from twoplayer import saves
from twoplayer.model import (
    HOUSE_RULES,
    STANDARD,
    Computer,
    Game,
    HouseRule,
    Rules,
    random_fleet,
)
from twoplayer.opponent import LEVELS, choose, review
from twoplayer.saves import read_fleet

# Short names for the standard game's board and fleet.
CELLS = STANDARD.variant.cells
FLEET = STANDARD.variant.ships
BERTHS = STANDARD.variant.berths
parse_cell = STANDARD.variant.parse_cell
cell_name = STANDARD.variant.cell_name


def mostly_slow(cases, quick):
    """Return a test's cases, with all but the quick ones marked as slow."""
    assert all(case in cases for case in quick)
    return [
        case if case in quick else pytest.param(case, marks=pytest.mark.slow)
        for case in cases
    ]


ALL_RULES = [
    Rules.of(*shots, *moving, *apart)
    for shots in ([], ["salvo"], ["until-miss"])
    for moving in ([], ["moving"])
    for apart in ([], ["apart"])
]
VARIANT_RULES = [
    Rules.of(*names.split())
    for names in (
        *("unnamed-hits", "unnamed-hits salvo apart", "quick salvo moving apart"),
        *(
            "quick unnamed-hits",
            "russian salvo",
            "russian unnamed-hits until-miss apart",
        ),
    )
]
EVERY_KIND = ALL_RULES + VARIANT_RULES
# The same lists for parametrize(), with one game of each left in the quick tests.
ALL_RULES_AS_CASES = mostly_slow(ALL_RULES, [Rules.of("salvo", "moving", "apart")])
EVERY_KIND_AS_CASES = mostly_slow(
    EVERY_KIND, [Rules.of("quick", "salvo", "moving", "apart")]
)
P1 = "CAR,B2,B3,B4,B5,B6\nBAT,D8,E8,F8,G8\nCRU,F1,G1,H1\nSUB,E3,E4,E5\nDES,I5,I6\n"
P2 = "CAR,C7,D7,E7,F7,G7\nBAT,I1,I2,I3,I4\nCRU,A3,A4,A5\nSUB,D1,E1,F1\nDES,E4,F4\n"
P2_CELLS = [name for line in P2.split() for name in line.split(",")[1:]]
# The answers that give no names, and take p1.txt and p2.txt.
FROM_FILES = ["N", "", "F", "", "", "F", ""]
WATER = [f"{row}{x}" for row in "JA" for x in range(10)]  # for both, but A3 to A5
QUICK = "BAT,A0,A1,A2,A3\nCRU,F7,G7,H7\nDES,C2,C3\n"

RUSSIAN = {
    id: tuple(sorted(map(Rules.of("russian").variant.parse_cell, cells.split())))
    for id, cells in zip(
        Rules.of("russian").variant.ships,
        "A0 A1 A2 A3,C0 C1 C2,E0 E1 E2,G0 G1,G3 G4,G6 G7,J0,J2,J4,J9".split(","),  # noqa: SIM905
        strict=True,
    )
}

seeds = st.integers(0, 2**32)
levels = st.sampled_from([None, *LEVELS])


def add_variant(monkeypatch, variant, name="tiny"):
    """Make a board and fleet into a house rule, for the length of one test."""
    row = HouseRule("variant", name, "Small.", variant=variant)
    monkeypatch.setitem(HOUSE_RULES, name, row)


def set_limit(monkeypatch, constant, value):
    """Change a constant of the game, in whichever of its modules has it."""
    [module] = [
        module
        for name, module in sys.modules.items()
        if name.startswith("twoplayer.") and hasattr(module, constant)
    ]
    monkeypatch.setattr(module, constant, value)


def write_fleets():
    write("p1.txt", P1)
    write("p2.txt", P2)


def known_game(*rules, p2=P2):
    boards = [read_fleet(write("fleet.txt", text), STANDARD) for text in (P1, p2)]
    return Game(boards, Rules.of(*rules), rng=Random(1))


def russian_game(*more_rules):
    rules = Rules.of("russian", *more_rules)
    return Game([rules.board(RUSSIAN), rules.board(RUSSIAN)], rules)


def sailing_game(headings, p2=P2):
    """Return the known game with moving ships, and these headings for each player."""
    boards = known_game(p2=p2).boards
    by_ship = [dict(zip(FLEET, each.split(), strict=True)) for each in headings]
    return Game(boards, Rules.of("moving"), headings=by_ship)


def fire(game, *turns):
    """Fire by name, one string for each volley; return the last volley's shots."""
    for turn in turns:
        shots = game.fire(list(map(game.rules.variant.parse_cell, turn.split())))
    return shots


def alone(game, cells):
    """Let Player 1 fire at these cells, one at a time, while Player 2 never fires."""
    for name in cells.split():
        if game.turn == 1:
            game.end_turn()
        fire(game, name)
    return game


def random_game(seed, rules, level=None):
    rng = Random(seed)
    computer = Computer(level, seed) if level else None
    return Game(
        [random_fleet(rng, rules=rules) for _ in range(2)], rules, computer, rng
    )


def step(game, rng):
    """Make one move. A person here peeks now and then, to keep the games short."""
    if game.is_computer(game.turn):
        return game.fire(choose(*game.computer, game.record(), game.shots_due()))
    enemy = game.boards[1 - game.turn]
    cells = game.record().open_cells()
    rng.shuffle(cells)
    if rng.random() < 0.4:
        cells.sort(key=lambda cell: enemy.get_position(*cell).get_ship() is None)
    return game.fire(cells[: game.shots_due()])


def play(game, seed, moves=10_000):
    rng = Random(seed)
    for _ in range(moves):
        if game.winner() is None:
            step(game, rng)
    return game


def load(text):
    return saves.load(write("game.txt", text))


def padded(text, size):
    """Add lines of comment to a file's text, until it has just this many bytes."""
    comment = "#" * 999 + "\n"
    return (text + comment * (size // len(comment)))[:size]


def chances_after(game, shots):
    """Return the review's chances for Player 1, once these shots have been fired."""
    fresh = game.rewound(0)
    for shot in shots:
        fresh.recall(0, shot.cell)  # the review does not judge a shot of unknown round
    fresh.land(fresh.record().open_cells()[0])
    [judged] = review(fresh, 0).shots
    return judged.chances
