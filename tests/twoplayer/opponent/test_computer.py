from random import Random

import games
import pytest
from games import BERTHS, CELLS, FLEET, cell_name, fire, known_game, parse_cell
from hypothesis import given, settings

from twoplayer.model import STANDARD, Rules, Shot, ShotRecord, random_fleet
from twoplayer.opponent import (
    LEVEL_DESCRIPTIONS,
    LEVELS,
    choose,
    hide_fleet,
    start_game,
)
from twoplayer.saves import full_text

every_level = pytest.mark.parametrize("level", LEVELS)


def play_alone(game, level, seed):
    while game.winner() is None:
        assert len(game.shots) < 2000
        if game.turn == 1:
            game.end_turn()
        game.fire(choose(level, seed, game.record(), game.shots_due()))
    return game


@every_level
@pytest.mark.parametrize("rules", games.EVERY_KIND_AS_CASES, ids=str)
@settings(max_examples=2)
@given(games.seeds)
def test_it_always_finishes_with_lawful_shots(level, rules, seed):
    game = play_alone(games.random_game(seed, rules), level, seed)
    assert game.winner() == 0
    if "moving" not in rules:
        assert len({shot.cell for shot in game.shots}) == len(game.shots)


@every_level
def test_the_same_record_gets_the_same_shot_whatever_is_hidden(level):
    other = "CAR,C7,C6,C5,C4,C3\nBAT,E0,E1,E2,E3\nCRU,G9,H9,I9\nSUB,G0,G1,G2\nDES,A8,A9"
    pair = [known_game(), known_game(p2=other)]
    for game in pair:
        fire(game, "J0", "J0", "C7", "J1", "B7", "J2")
    assert pair[0].record() == pair[1].record()
    for seed in range(10):
        assert len({choose(level, seed, game.record())[0] for game in pair}) == 1


def test_a_record_holds_only_plain_values():
    record = games.play(games.random_game(1, STANDARD), 1, moves=30).record()
    assert set(vars(record)) == {"shots", "rules", "round"}
    assert {shot.player for shot in record.shots} == {0}
    kinds = {type(value) for shot in record.shots for value in shot}
    assert kinds <= {int, bool, str, tuple, type(None)}


@every_level
def test_it_follows_up_a_hit(level):
    record = ShotRecord((Shot(1, 1, parse_cell("E4"), "Destroyer"),), round=2)
    shots = {cell_name(choose(level, seed, record)[0]) for seed in range(20)}
    assert shots <= {"D4", "F4", "E3", "E5"}


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_it_follows_the_named_ship_along_its_line(level):
    shots = [("E4", "Cruiser"), ("E3", None), ("E5", "Cruiser")]
    record = ShotRecord(tuple(Shot(1, 1, parse_cell(c), kind) for c, kind in shots))
    assert choose(level, 1, record) == [parse_cell("E6")]


@every_level
def test_the_opening_varies(level):
    assert len({choose(level, seed, ShotRecord())[0] for seed in range(30)}) > 3


@every_level
def test_it_knows_that_a_stale_miss_may_hide_a_ship(level):
    shots = tuple(Shot(1, 1, cell) for cell in CELLS)
    assert len(set(choose(level, 1, ShotRecord(shots, Rules.of("moving"), 9), 5))) == 5


def test_every_level_is_described_in_a_line():
    assert list(LEVEL_DESCRIPTIONS) == list(LEVELS)
    assert max(map(len, LEVEL_DESCRIPTIONS.values())) <= 58


@pytest.mark.parametrize(
    ("level", "rules", "fewest", "most"),
    [
        ("easy", STANDARD, 62, 75),
        ("normal", STANDARD, 48, 54),
        ("hard", STANDARD, 40, 46),
        ("hard", Rules.of("moving"), 44, 56),
        ("hard", Rules.of("apart"), 35, 41),
        ("expert", STANDARD, 40, 47),
        ("normal", Rules.of("unnamed-hits"), 48, 57),
        ("hard", Rules.of("unnamed-hits"), 41, 48),
        ("hard", Rules.of("quick"), 23, 29),
        ("hard", Rules.of("russian", "unnamed-hits"), 54, 61),
    ],
    ids=str,
)
@pytest.mark.slow
def test_each_level_has_its_strength(level, rules, fewest, most):
    count = 200 if level == "normal" else 40  # Its games are quick, and vary the most.
    played = [play_alone(games.random_game(n, rules), level, n) for n in range(count)]
    assert fewest < sum(len(game.shots) for game in played) / count < most


def test_normal_hunts_on_a_chequerboard():
    record = ShotRecord((Shot(1, 1, (0, 1)),), round=2)
    assert {sum(choose("normal", seed, record)[0]) % 2 for seed in range(30)} == {1}


@pytest.mark.slow
def test_the_expert_finds_a_packed_fleet_sooner():
    packed = (
        "CAR,A0,A1,A2,A3,A4\nBAT,B0,B1,B2,B3\nCRU,C0,C1,C2\nSUB,D0,D1,D2\nDES,E0,E1"
    )
    hard, expert = (
        sum(len(play_alone(known_game(p2=packed), level, n).shots) for n in range(12))
        for level in ("hard", "expert")
    )
    assert expert < 0.85 * hard


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "least", "most"), [("hard", 0.05, 0.10), ("expert", 0.14, 0.21)]
)
def test_how_often_a_level_hides_in_a_corner(level, least, most):
    rng, corners = Random(1), [(0, 0), (0, 9), (9, 0), (9, 9)]
    boards = [hide_fleet(level, rng, STANDARD) for _ in range(300)]
    filled = sum(bool(b.get_position(*c).get_ship()) for b in boards for c in corners)
    assert least < filled / 1200 < most


def has_room(cell, shots):
    """Work out, without the engine, if a ship could cover a cell and touch no other."""
    for kind, size in FLEET.items():
        own = {shot.cell for shot in shots if shot.ship == kind}
        misses = {shot.cell for shot in shots if not shot.ship}
        others = [shot.cell for shot in shots if shot.ship not in (None, kind)]
        for berth in (each for each in BERTHS[size] if cell in each):
            gaps = [max(abs(x - a), abs(y - b)) for x, y in berth for a, b in others]
            if own <= set(berth) and misses.isdisjoint(berth) and min([2, *gaps]) > 1:
                return True
    return False


@pytest.mark.slow
@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
@pytest.mark.parametrize("shots", [[], ["salvo"]], ids=str)
@pytest.mark.parametrize("seed", [1, 2])
def test_it_never_fires_where_ships_apart_leave_no_room(level, shots, seed):
    game = games.random_game(seed, Rules.of("apart", *shots))
    for shot in play_alone(game, level, seed).shots:
        known = [each for each in game.shots if each.round < shot.round]
        tried = {each.cell for each in game.shots[: game.shots.index(shot)]}
        if not has_room(shot.cell, known):
            assert not any(has_room(c, known) for c in CELLS if c not in tried)


@pytest.mark.parametrize(("number", "first"), [(1, 0), (2, 1), (3, 0)])
def test_the_players_take_turns_to_open_a_game(number, first):
    boards = list(known_game().boards)
    assert start_game(STANDARD, None, Random(1), lambda _: boards, number).turn == first


@every_level
def test_one_seed_gives_one_game(level):
    def played(seed):
        rng, rules = Random(seed), Rules.of("quick", "moving")
        game = start_game(rules, level, rng, lambda _: [random_fleet(rng, rules=rules)])
        return full_text(games.play(game, 1, moves=10))

    assert played(5) == played(5) != played(6)
