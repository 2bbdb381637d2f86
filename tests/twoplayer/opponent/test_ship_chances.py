from random import Random

import games
import pytest
from games import add_variant, fire

from twoplayer.model import (
    STANDARD,
    Game,
    Rules,
    Variant,
    bits,
    layout_of,
)
from twoplayer.opponent import EXPERT, Habit, ship_chances


@pytest.mark.parametrize(
    "rules",
    [STANDARD, Rules.of("apart"), Rules.of("moving", "salvo", "apart")],
    ids=str,
)
def test_the_true_fleet_is_never_ruled_out(rules):
    game, rng = games.random_game(5, rules), Random(5)
    while game.winner() is None:
        possible = ship_chances(game.record(), EXPERT)
        for ship in game.boards[1 - game.turn].get_ships():
            truth = bits((p.get_x(), p.get_y()) for p in ship.get_positions())
            odds = {place.bits: chance for place, chance in possible[str(ship)]}
            assert odds[truth] > 0
            assert sum(odds.values()) == pytest.approx(1)
        games.step(game, rng)


@pytest.mark.parametrize(
    "rules", [r for r in games.VARIANT_RULES if not r.hits_tell_ships], ids=str
)
@pytest.mark.parametrize("seed", games.mostly_slow([1, 2], quick=[1]))
def test_the_true_fleet_is_always_among_the_explanations(rules, seed):
    game = games.play(games.random_game(seed, rules), seed)
    truth, kinds = layout_of(game.boards[1]), rules.variant.kinds
    for count in range(0, len(game.shots), 3):
        record = game.rewound(count).seen_by(0).record(0)
        explained = ship_chances(record)
        for id, berth in truth.items():
            twins = rules.variant.ships_of(kinds[id])
            assert bits(berth) in {
                at.bits for each in twins for at, _ in explained[each]
            }
            assert sum(chance for _, chance in explained[id]) == pytest.approx(1)
        for wreck in record.wrecks:
            assert any(
                wreck.proven <= set(truth[id])
                for id in rules.variant.ships_of(wreck.kind)
            )


def test_the_chances_of_rival_ships_by_hand(monkeypatch):
    add_variant(monkeypatch, Variant(3, [("Cruiser", 3), ("Destroyer", 2)]))
    rules = Rules.of("tiny", "unnamed-hits")
    fleet = {"Cruiser": ((0, 2), (1, 2), (2, 2)), "Destroyer": ((0, 0), (1, 0))}
    game = Game([rules.board(fleet) for _ in "12"], rules)
    fire(game, "A0")
    no_preference = Habit(lambda berth, variant: 1, odds=1)
    explained = ship_chances(game.seen_by(0).record(0), (no_preference,))
    # Each has 2 places on the corner. Off it the Destroyer has 10, and the Cruiser 4.
    on_it = [
        sum(p for at, p in explained[id] if at.bits & bits([(0, 2)])) for id in fleet
    ]
    assert on_it == pytest.approx([20 / 28, 8 / 28])
