from dataclasses import FrozenInstanceError
from random import Random

import games
import pytest
from games import RUSSIAN, cell_name, fire, known_game, parse_cell, russian_game
from hypothesis import given, settings

from board import PlacementError
from twoplayer.model import PLAYERS, STANDARD, Game, Rules, headings_along, layout_of
from twoplayer.saves import full_text, save_text

every_rule = pytest.mark.parametrize("rules", games.EVERY_KIND_AS_CASES, ids=str)


def twin_of(game, player, rng):
    """Return the game with another place or heading for an enemy ship, if it fits."""
    start, enemy = game.rewound(0), 1 - player
    layouts = [layout_of(board) for board in start.boards]
    headings = [voyage.headings for voyage in start.voyages]
    variant = game.rules.variant
    kind = rng.choice(list(variant.ships))
    layouts[enemy][kind] = rng.choice(variant.berths[variant.ships[kind]])
    if headings:
        headings[enemy][kind] = rng.choice(headings_along(layouts[enemy][kind]))
    try:
        boards = [game.rules.board(layout) for layout in layouts]
    except PlacementError:
        return None
    computer = game.computer and game.computer._replace(seed=rng.getrandbits(64))
    twin = Game(boards, game.rules, computer, headings=headings)
    same_results = all(twin.land(shot.cell) == shot for shot in game.shots)
    return twin if same_results else None


@every_rule
@settings(max_examples=5)
@given(games.seeds, games.levels)
def test_a_view_does_not_depend_on_what_was_not_seen(rules, seed, level):
    game, rng = games.random_game(seed, rules, level), Random(seed)
    games.play(game, seed, moves=seed % 3 if rules.in_salvoes else seed % 7)
    for player in PLAYERS:
        twin = next(filter(None, (twin_of(game, player, rng) for _ in range(2000))))
        assert twin.seen_by(player) == game.seen_by(player)
        assert hash(twin.seen_by(player)) == hash(game.seen_by(player))


def test_a_waiting_player_sees_their_own_fleet():
    game = known_game()
    fire(game, "E4", "B2")
    seen = game.seen_by(1)
    assert (seen.player, seen.turn, seen.round, seen.shots_due) == (1, 0, 2, 1)
    assert (seen.winner, seen.level, seen.rules) == (None, None, STANDARD)
    assert seen.fleet[-1] == ("Destroyer", ((4, 4), (4, 5)), None)
    assert [seen.announced(owner)[-1].health for owner in PLAYERS] == [2, 1]
    assert seen.marks(0) == {parse_cell("E4"): ("hit", "Destroyer")}
    assert seen.last_turn(1) == game.shots[1:]
    fire(game, "F4")
    assert game.seen_by(1).marks(0)[parse_cell("E4")] == ("sunk", "Destroyer")
    assert len(seen.shots) == 2  # a view stays as it was taken
    with pytest.raises(FrozenInstanceError):
        seen.player = 0


def test_a_view_names_the_computers_level():
    assert games.random_game(1, STANDARD, "easy").seen_by(0).level == "easy"


def test_no_shot_is_due_once_the_game_is_over():
    game = games.play(known_game("until-miss"), 1)
    assert (game.seen_by(0).winner, game.seen_by(0).shots_due) == (game.winner(), 0)


@every_rule
@settings(max_examples=3)
@given(games.seeds, games.levels)
def test_a_rewound_game_is_the_game_as_it_was(rules, seed, level):
    game, rng, past = games.random_game(seed, rules, level), Random(seed), {}
    while game.winner() is None and len(past) < 25:
        past[len(game.shots)] = (full_text(game), game.seen_by(0), game.seen_by(1))
        games.step(game, rng)
    now = full_text(game)
    for count, state in past.items():
        then = game.rewound(count)
        assert (full_text(then), then.seen_by(0), then.seen_by(1)) == state
        games.step(then, rng)
    assert full_text(game.rewound(len(game.shots))) == full_text(game) == now


def test_rewinding_a_game_that_player_2_took_up():
    game = known_game()
    fire(game, "C7")
    game = games.load(save_text(game)).game
    fire(game, "B2", "J0")
    assert [game.rewound(count).turn for count in (1, 2, 3)] == [1, 0, 1]
    for count in (-1, 4):
        with pytest.raises(ValueError, match="count runs from 0 to 3"):
            game.rewound(count)


def test_a_cell_beside_a_wreck_is_a_needless_target_but_a_legal_one():
    game = russian_game()
    games.fire(game, "J9")
    assert game.seen_by(0).needless_targets() == []  # it is Player 2's turn
    games.fire(game, "B9")
    needless = game.seen_by(0).needless_targets()
    assert list(map(cell_name, needless)) == ["I8", "I9", "J8"]
    assert [shot.hit for shot in games.fire(game, "J8")] == [False]


@pytest.mark.parametrize(("other_cells", "needless"), [(10, 3), (9, 0)])
def test_a_salvo_may_use_cells_beside_a_wreck_only_if_it_must(other_cells, needless):
    game = russian_game("salvo")
    game.recall(0, parse_cell("J9"))
    first_cells = [berth[0] for berth in games.RUSSIAN.values()]  # so no more sink
    spared = [*first_cells[:9], parse_cell("B9")][:other_cells]
    beside_wreck = game.record().clear_cells()
    for cell in game.record().open_cells():
        if cell not in spared + beside_wreck:
            game.recall(0, cell)
    assert game.shots_due() == 10
    assert len(game.seen_by(0).needless_targets()) == needless


def test_the_health_of_twins_is_told_only_while_it_cannot_be_mixed_up():
    def cruisers():
        return [ship[1:3] for ship in game.seen_by(0).announced(1)[1:3]]

    game = russian_game("until-miss")
    assert cruisers() == [(3, ()), (3, ())]
    fire(game, "E0")
    assert cruisers() == [(None, ()), (None, ())]
    fire(game, "C0", "E1", "E2")
    assert cruisers() == [(0, games.RUSSIAN["Cruiser 2"]), (2, ())]


def test_an_unnamed_hit_tells_no_ship_and_no_health():
    game = known_game("unnamed-hits")
    fire(game, "E4")
    assert game.seen_by(0).marks(0) == {parse_cell("E4"): ("hit", None)}
    assert {ship.health for ship in game.seen_by(0).announced(1)} == {None}


def test_a_player_knows_their_own_damage_and_that_a_hit_ship_has_stopped():
    game = known_game("moving")
    fire(game, "E4")
    carrier, *_, destroyer = game.seen_by(1).own_ships()
    layout, headings = layout_of(game.boards[1]), game.voyages[1].headings
    assert carrier == ("Carrier", 5, layout["Carrier"], headings["Carrier"])
    assert destroyer == ("Destroyer", 1, layout["Destroyer"], None)


def test_a_rewound_game_keeps_its_computer_as_player_2():
    game = games.random_game(1, STANDARD, "easy").rewound(0)
    assert game.computer == ("easy", 1)
    assert [game.is_computer(player) for player in PLAYERS] == [False, True]


def swapped(game, one, other):
    """Return the game as it would be had two enemy ships of one size changed places."""
    own, enemy = map(layout_of, game.boards)
    enemy |= {one: enemy[other], other: enemy[one]}
    twin = Game([game.rules.board(own), game.rules.board(enemy)], game.rules)
    for shot in game.shots:
        twin.land(shot.cell)
    return twin


def test_nothing_tells_which_ship_was_hit():
    unnamed = known_game("unnamed-hits")
    fire(unnamed, "A3", "J0", "A4", "J1", "D1", "J2")
    russian = Game(
        [Rules.of("russian").board(RUSSIAN) for _ in "12"], Rules.of("russian")
    )
    fire(russian, "C0", "B9", "E1", "C9", "C1", "D9", "C2", "E9")
    for game, pair in (
        (unnamed, ("Cruiser", "Submarine")),
        (russian, ("Cruiser 1", "Cruiser 2")),
    ):
        twin = swapped(game, *pair)
        assert twin.seen_by(0) == game.seen_by(0)
    assert [ship.health for ship in russian.seen_by(0).announced(1)[:3]] == [4, 0, 2]


def test_a_wreck_is_marked_only_where_the_shots_prove_it():
    game = known_game(
        "unnamed-hits", "until-miss", p2=games.P1.replace("I5,I6", "D3,D4")
    )
    fire(game, "E3", "E4", "D3", "D4")  # the Destroyer is on D3 or on E4, and on D4

    def sunk():
        marks = game.seen_by(0).marks(0).items()
        return {
            game.rules.variant.cell_name(at): kind for at, (_, kind) in marks if kind
        }

    assert sunk() == {"D4": "Destroyer"} and game.seen_by(0).announced(1)[4].berth == ()
    fire(game, "E5")
    assert sunk() == {
        **dict.fromkeys(["E3", "E4", "E5"], "Submarine"),
        **dict.fromkeys(["D3", "D4"], "Destroyer"),
    }
