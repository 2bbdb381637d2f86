from random import Random

import games
import pytest
from games import BERTHS, CELLS, FLEET, cell_name, fire, known_game, parse_cell
from hypothesis import given, settings

from twoplayer.model import (
    Game,
    Rules,
    Shot,
    ShotError,
    ShotRecord,
    Variant,
    layout_of,
    stats_of,
)


def marks(game, player):
    return {c: mark.state for c, mark in game.seen_by(0).marks(player).items()}


def names(game, kind):
    return " ".join(sorted(map(cell_name, layout_of(game.boards[1])[kind])))


@pytest.mark.parametrize(
    ("volley", "error"),
    [
        ("A0", "A0 has already been fired at"),
        ("", "expected 1 shots, got 0"),
        ("B1 B2", "expected 1 shots, got 2"),
        ("B1 B1", "B1 is already in this salvo"),
    ],
)
def test_a_refused_shot_changes_nothing(volley, error):
    game = known_game()
    fire(game, "A0", "A0")
    with pytest.raises(ShotError, match=f"^{error}$"):
        fire(game, volley)
    assert (len(game.shots), game.turn) == (2, 0)


def test_statistics_and_streaks():
    game = known_game()
    game.recall(0, parse_cell("C7"))
    for mine, theirs in zip(
        ["D7", "E7", "J0", "J1", "J2", "F7"], games.WATER, strict=False
    ):
        fire(game, mine, theirs)
    assert stats_of(game.shots_of(0)) == (7, 4, 3, 2, 3)
    assert stats_of([]).percent(0) == 0
    assert stats_of(game.shots_of(0)[:4]).percent(3) == 75


def test_the_last_turn_is_empty_until_a_shot_of_known_round():
    game = known_game("until-miss")
    assert game.seen_by(0).last_turn(0) == []
    game.recall(0, parse_cell("C7"))
    assert game.seen_by(0).last_turn(0) == []
    fire(game, "J0", "J0", "D7", "J1")
    assert [cell_name(shot.cell) for shot in game.seen_by(0).last_turn(0)] == [
        "D7",
        "J1",
    ]


def test_a_rule_is_explained_under_its_title():
    assert Rules.of("until-miss").explained() == [
        "Fire until you miss: A hit earns another shot."
    ]


def test_rules_combine_unless_they_are_rivals():
    rules = Rules.of("salvo").toggled("moving").toggled("until-miss")
    assert str(rules) == "fire until you miss, moving ships"
    assert rules.toggled("moving") == Rules.of("until-miss")
    with pytest.raises(ValueError, match="do not combine"):
        Rules.of("salvo", "until-miss")


def test_a_hit_earns_another_shot():
    game = known_game("until-miss")
    fire(game, "E4", "F4")
    assert game.turn == 0
    fire(game, "J0")
    assert game.turn == 1


def test_a_salvo_has_a_shot_for_each_ship_afloat():
    game = known_game("salvo")
    with pytest.raises(ShotError, match="already in this salvo"):
        fire(game, "E4 E4 J0 J1 J2")
    fire(game, "E4 F4 J0 J1 J2")
    assert game.shots_due() == 4


def test_the_last_salvo_fits_the_cells_left_and_stops_at_the_last_ship():
    game = known_game("salvo")
    for cell in CELLS:
        if cell_name(cell) not in ("A0", "A3", "A9"):
            game.recall(0, cell)
    assert game.shots_due() == 3
    assert [shot.sunk for shot in fire(game, "A0 A3 A9")] == [False, True]
    assert game.winner() == 0
    with pytest.raises(ShotError, match=r"^the game is over$"):
        fire(game, "A9")


def test_sailing():
    fleet = "CAR,A0,A1,A2,A3,A4\nBAT,A6,A7,A8,A9\nSUB,C4,C5,C6\nCRU,C0,C1,C2\nDES,I0,J0"
    game = known_game("moving", p2=fleet)
    headings = game.voyages[1].headings
    headings.update(zip(FLEET, ["east", "west", "east", "west", "south"], strict=True))
    fire(game, "A5")
    assert names(game, "Carrier") == "A0 A1 A2 A3 A4"  # the round is not over
    assert marks(game, 0) == {parse_cell("A5"): "miss"}
    fire(game, "J9")
    # The larger ship takes A5, the earlier one C3; the blocked ones turn about.
    assert [names(game, kind)[:2] for kind in FLEET] == ["A1", "A6", "C1", "C4", "I0"]
    assert list(headings.values()) == ["east", "east", "east", "east", "north"]
    assert marks(game, 0) == {parse_cell("A5"): "stale"}
    assert fire(game, "A5")[0].ship == "Carrier"
    fire(game, "J8")
    assert [names(game, kind)[:2] for kind in FLEET] == ["A1", "A6", "C1", "C5", "H0"]


def test_misses_stay_fresh_once_every_ship_is_hit():
    game = known_game("moving", "until-miss")
    fire(game, "C7", "I1", "A3", "D1", "E4", "J0", "J0")
    assert marks(game, 0)[parse_cell("J0")] == "miss"
    assert marks(game, 1)[parse_cell("J0")] == "stale"


@pytest.mark.parametrize("rules", games.ALL_RULES_AS_CASES, ids=str)
@settings(max_examples=8)
@given(games.seeds, games.levels)
def test_every_game_stays_lawful(rules, seed, level):
    game, rng = games.random_game(seed, rules, level), Random(seed)
    ships = [ship for board in game.boards for ship in board.get_ships()]
    while game.winner() is None:
        enemy = game.boards[1 - game.turn]
        unguessed = [c for c in CELLS if not enemy.get_position(*c).get_guessed()]
        assert game.record().open_cells() == unguessed
        before = [ship.get_health() for ship in ships]
        games.step(game, rng)
        assert all(s.get_health() <= h for s, h in zip(ships, before, strict=True))
        for player, board in enumerate(game.boards):
            layout = layout_of(board)
            assert all(layout[kind] in BERTHS[FLEET[kind]] for kind in FLEET)
            occupied = {c for c in CELLS if board.get_position(*c).get_ship()}
            assert len(occupied) == 17 and occupied == set().union(*layout.values())
            stats = stats_of(game.shots_of(1 - player))
            assert stats.hits + stats.misses == stats.moves
            assert stats.hits == 17 - sum(s.get_health() for s in board.get_ships())


@pytest.mark.parametrize("moving", [[], ["moving"]], ids=str)
def test_what_a_record_proves(moving):
    shots = [
        Shot(1, 0, (0, 0)),
        Shot(2, 0, (1, 1)),
        Shot(2, 0, (5, 5), "Cruiser"),
        Shot(3, 0, (7, 7), "Destroyer"),
        Shot(4, 0, (7, 8), "Destroyer", True),
    ]
    record = ShotRecord(tuple(shots), Rules.of(*moving), 5)
    assert record.wounded() == ["Cruiser"]
    before_it_stopped = set() if moving else {(0, 0)}
    assert record.ruled_out("Cruiser") == {(1, 1), (7, 7), (7, 8)} | before_it_stopped


@pytest.mark.parametrize(
    ("fleet", "first"),
    [
        ([("Destroyer", 2), ("Cruiser", 3)], "Cruiser"),
        ([("Cruiser", 3), ("Destroyer", 2)], "Cruiser"),
        ([("Submarine", 3), ("Cruiser", 3)], "Submarine"),
        ([("Cruiser", 3), ("Submarine", 3)], "Cruiser"),
    ],
)
def test_the_larger_ship_sails_first_or_else_the_earlier(monkeypatch, fleet, first):
    games.add_variant(monkeypatch, Variant(8, fleet))
    rules = Rules.of("tiny", "moving")
    (west_ship, west_size), (east_ship, east_size) = fleet
    layout = {  # both head for the cell (4, 0), which lies between them
        west_ship: tuple((x, 0) for x in range(4 - west_size, 4)),
        east_ship: tuple((x, 0) for x in range(5, 5 + east_size)),
    }
    headings = {west_ship: "east", east_ship: "west"}
    boards = [rules.board(layout), rules.board(layout)]
    game = Game(boards, rules, headings=[headings, headings])
    fire(game, "A0", "A0")
    assert fire(game, "H4")[0].ship == first
