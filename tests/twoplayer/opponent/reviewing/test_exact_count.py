"""The benchmark's exact counter must agree with the checker, which lists each fleet."""

from random import Random

import pytest
from checker import TooMany, fleets_that_fit, true_chances
from games import add_variant

from benchmarks._exact import count_fleets, exact_chances
from twoplayer.model import UNNAMED, Rules, Shot, Variant, random_fleet

EXTRAS = ["", "unnamed-hits", "apart", "unnamed-hits apart"]
SMALL = {
    "all different": Variant(5, [("Cruiser", 3), ("Destroyer", 2), ("Submarine", 2)]),
    "twins": Variant(4, [("Destroyer", 2)] * 2 + [("Submarine", 1)] * 2),
}


def random_shots(rules, seed):
    """Fire at every cell of a random fleet's board, in a random order."""
    rng = Random(seed)
    board = random_fleet(rng, rules=rules)
    cells = rng.sample(list(rules.variant.cells), len(rules.variant.cells))
    ships = [board.get_position(*cell).get_ship() for cell in cells]
    shots = []
    for number, (cell, ship) in enumerate(zip(cells, ships, strict=True), start=1):
        name, sunk = None, False
        if ship is not None:
            sunk = ship not in ships[number:]
            hidden = rules.unnamed_hits and not sunk
            name = UNNAMED if hidden else rules.variant.kinds[ship.get_kind()]
        shots.append(Shot(number, 0, cell, name, sunk))
    return shots


def check(rules, shots):
    """Compare the two counts, and the chances of every cell."""
    fleets = fleets_that_fit(rules, shots)
    assert count_fleets(rules, shots) == len(fleets)
    assert exact_chances(rules, shots) == true_chances(rules, shots, fleets)


@pytest.mark.slow
@pytest.mark.parametrize("extras", EXTRAS)
@pytest.mark.parametrize("variant", ["", "quick", "russian"])
def test_late_positions(variant, extras):
    rules = Rules.of(*variant.split(), *extras.split())
    checked = 0
    for seed in range(2):
        shots = random_shots(rules, seed)
        for percent in (55, 70, 85, 100):
            try:
                check(rules, shots[: len(shots) * percent // 100])
            except TooMany:
                continue
            checked += 1
    assert checked >= 5


@pytest.mark.slow
@pytest.mark.parametrize("extras", EXTRAS)
@pytest.mark.parametrize("fleet", SMALL)
def test_small_boards_from_the_first_shot(monkeypatch, fleet, extras):
    add_variant(monkeypatch, SMALL[fleet])
    rules = Rules.of("tiny", *extras.split())
    shots = random_shots(rules, 1)
    for fired in range(0, len(shots), 4):
        check(rules, shots[:fired])


def test_five_unhit_ships_that_may_touch(monkeypatch):
    ships = [("Cruiser", 3), ("Tanker", 3), ("Destroyer", 2), ("Tug", 1), ("Raft", 1)]
    add_variant(monkeypatch, Variant(4, ships))
    misses = [Shot(1, 0, cell) for cell in [(0, 0), (1, 1), (3, 2), (3, 3)]]
    check(Rules.of("tiny"), misses)


def test_what_cannot_be_counted_is_refused():
    with pytest.raises(ValueError, match="stay still"):
        exact_chances(Rules.of("moving"), [])
    for rules in (Rules.of("quick"), Rules.of("quick", "apart")):
        with pytest.raises(ValueError, match="no fleet fits"):
            exact_chances(rules, [Shot(1, 0, (0, 0), "Cruiser", sunk=True)])


@pytest.mark.slow
def test_the_known_total_of_standard_fleets():
    assert count_fleets(Rules(), []) == 30_093_975_536
