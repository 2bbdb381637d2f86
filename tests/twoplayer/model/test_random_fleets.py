from collections import Counter
from contextlib import suppress
from itertools import product
from random import Random

import pytest
from games import (
    BERTHS,
    add_variant,
)

from board import PlacementError
from twoplayer.model import (
    STANDARD,
    Rules,
    Variant,
    check_room,
    layout_of,
    random_fleet,
)

SMALL = Variant(3, [("Destroyer", 2), ("Submarine", 1)])
ROOMIER = Variant(4, [("Cruiser", 3), ("Destroyer", 2), ("Submarine", 1)])


def legal_fleets_of(rules, fixed):
    """List every fleet that a board accepts, by trying each berth for each ship."""
    variant = rules.variant
    choices = [
        [fixed[id]] if id in fixed else variant.berths[size]
        for id, size in variant.ships.items()
    ]
    fleets = []
    for berths in product(*choices):
        with suppress(PlacementError):
            rules.board(dict(zip(variant.ships, berths, strict=True)))
            fleets.append(berths)
    return fleets


def assert_drawn_as_often_as(weights, draw):
    """Compare 2,000 fleets with their exact chances, by the chi-squared test."""
    drawn = Counter(tuple(layout_of(draw()).values()) for _ in range(2000))
    assert drawn.keys() == weights.keys()
    chi_squared = 0
    for fleet, weight in weights.items():
        expected = 2000 * weight / sum(weights.values())
        chi_squared += (drawn[fleet] - expected) ** 2 / expected
    freedom = len(weights) - 1
    assert chi_squared < freedom + 4 * (2 * freedom) ** 0.5  # four standard deviations


@pytest.mark.parametrize(
    ("variant", "more_rules", "fixed", "count"),
    [
        (SMALL, [], {}, 84),
        (SMALL, ["apart"], {}, 24),
        (ROOMIER, ["apart"], {"Submarine": ((0, 0),)}, 20),
    ],
    ids=["touching", "apart", "with a fixed ship"],
)
def test_all_fleets_are_equally_likely(monkeypatch, variant, more_rules, fixed, count):
    add_variant(monkeypatch, variant)
    rng, rules = Random(1), Rules.of("tiny", *more_rules)
    fleets = legal_fleets_of(rules, fixed)
    assert len(fleets) == count
    assert_drawn_as_often_as(
        dict.fromkeys(fleets, 1), lambda: random_fleet(rng, fixed, rules)
    )


def test_a_fleet_is_as_likely_as_the_product_of_its_weights(monkeypatch):
    def weight(id, berth):
        return 3 if (0, 0) in berth or (2, 2) in berth else 1

    add_variant(monkeypatch, SMALL)
    rng, rules = Random(1), Rules.of("tiny", "apart")
    weights = {
        (destroyer, submarine): weight("", destroyer) * weight("", submarine)
        for destroyer, submarine in legal_fleets_of(rules, {})
    }
    assert_drawn_as_often_as(weights, lambda: random_fleet(rng, {}, rules, weight))


@pytest.mark.slow
def test_a_collision_starts_the_whole_fleet_again():
    # Three fleets are legal. Retrying the last ship would make one twice as likely.
    def row(y, size):
        return tuple((x, y) for x in range(size))

    choices = {
        "Carrier": [row(0, 5), row(1, 5)],
        "Battleship": [row(5, 4)],
        "Cruiser": [row(6, 3)],
        "Submarine": [row(7, 3)],
        "Destroyer": [row(0, 2), row(2, 2)],
    }
    rng = Random(1)
    seen = Counter(
        str(random_fleet(rng, weight=lambda id, berth: berth in choices[id]))
        for _ in range(900)
    )
    assert len(seen) == 3
    assert all(250 < count < 350 for count in seen.values())


def test_fixed_ships_stay_in_a_random_fleet():
    fixed = {"Carrier": BERTHS[5][7]}
    assert layout_of(random_fleet(Random(1), fixed))["Carrier"] == BERTHS[5][7]


def test_ships_that_leave_no_room_are_refused_at_once():
    layout = {
        "Battleship": ((4, 5), (4, 6), (4, 7), (4, 8)),
        "Cruiser": ((3, 1), (4, 1), (5, 1)),
        "Submarine": ((7, 4), (8, 4), (9, 4)),
        "Destroyer": ((1, 4), (1, 5)),
    }
    check_room(layout, STANDARD)
    with pytest.raises(PlacementError, match=r"leaves no room for the Carrier$"):
        random_fleet(Random(1), layout, Rules.of("apart"))
    del layout["Destroyer"]
    assert (
        layout_of(random_fleet(Random(1), layout, Rules.of("apart"))).items()
        > layout.items()
    )


def test_one_seed_gives_one_fleet():
    rules = Rules.of("russian")
    first, again, other = (random_fleet(Random(n), rules=rules) for n in (1, 1, 2))
    assert layout_of(first) == layout_of(again) != layout_of(other)


def test_a_search_finishes_a_fleet_that_chance_cannot_find():
    unlucky = Random(1)
    unlucky.random = lambda: 0.0  # every ship takes its first berth, so they collide
    fixed = {"Submarine 1": ((4, 4),)}
    board = random_fleet(unlucky, fixed, Rules.of("russian"))
    assert not board.missing_kinds() and layout_of(board).items() >= fixed.items()


def test_a_board_with_no_room_left_is_refused(monkeypatch):
    add_variant(monkeypatch, Variant(3, [("Cruiser", 3), ("Submarine", 1)]))
    with pytest.raises(PlacementError, match="no room for the Cruiser"):
        random_fleet(Random(1), {"Submarine": ((1, 1),)}, Rules.of("tiny", "apart"))
