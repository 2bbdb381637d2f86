"""Other boards and fleets, and hits that name no ship."""

from collections import Counter
from itertools import product
from random import Random

import games
import pytest
from games import RUSSIAN, fire, known_game
from hypothesis import example, given, settings
from hypothesis import strategies as st
from support import GAME, run, write

from board import PlacementError
from textfile import FileError
from twoplayer.cli import parse_options, rules_from
from twoplayer.model import (
    HOUSE_RULES,
    Game,
    HouseRule,
    Rules,
    Variant,
    bits,
    layout_of,
    number,
    random_fleet,
    random_fleets,
)
from twoplayer.opponent import LEVELS, advise, review
from twoplayer.opponent import moving_ships as courses
from twoplayer.opponent.ambiguous_hits import explain
from twoplayer.opponent.places import places_for
from twoplayer.saves import full_text, load, read_fleet, save_text

TINY = Variant(6, [("Cruiser", 3), ("Destroyer", 2), ("Destroyer", 2)])
QUICK = "BAT,A0,A1,A2,A3\nCRU,F7,G7,H7\nDES,C2,C3\n"


def add_row(monkeypatch, variant):
    row = HouseRule("variant", "tiny", "Small.", variant=variant)
    monkeypatch.setitem(HOUSE_RULES, "tiny", row)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("more", ["", "--unnamed-hits --shots salvo", "--apart"])
def test_another_variant_is_one_row(monkeypatch, level, more):
    add_row(monkeypatch, TINY)
    rules = rules_from(parse_options(["--variant", "tiny", *more.split()]))
    game = games.play(games.random_game(1, rules, level), 1, moves=3)
    loaded = games.load(save_text(game)).game
    assert games.play(loaded, 2).shots == games.play(game, 2).shots
    assert sum(shot.hit for shot in game.shots_of(game.winner())) == 7
    assert len(review(game, 1).shots[0].chances) == 36


@st.composite
def made_up_variants(draw):
    """Make a board with up to four ships, few enough to have room even apart."""
    size = draw(st.integers(5, 10))
    lengths = draw(st.lists(st.integers(1, 4), min_size=1, max_size=min(4, size - 3)))
    kinds = {1: "Submarine", 2: "Destroyer", 3: "Cruiser", 4: "Battleship"}
    return Variant(size, [(kinds[length], length) for length in lengths])


@settings(max_examples=30)
@given(
    made_up_variants(),
    st.sets(st.sampled_from(["salvo", "moving", "apart", "unnamed-hits"])),
    st.sampled_from(list(LEVELS)),
)
@example(Variant(10, [("Cruiser", 3), ("Submarine", 1)]), {"moving"}, "hard")
@example(Variant(5, [("Submarine", 1)]), {"moving", "apart"}, "expert")
def test_any_variant_is_played_saved_and_reviewed(monkeypatch, variant, names, level):
    add_row(monkeypatch, variant)
    rules = Rules.of("tiny")
    for name in sorted(names):
        if not HOUSE_RULES[name].excludes(HOUSE_RULES["tiny"]):
            rules = rules.toggled(name)
    game = games.play(games.random_game(1, rules, level), 1)
    assert game.winner() is not None
    assert games.load(full_text(game)).game.shots == game.shots
    judged = advise(game, 1).review.shots
    assert [each.shot for each in judged] == game.shots_of(1)
    assert all(each.chance > 0 if each.shot.hit else each.chance < 1 for each in judged)


def test_a_ship_of_one_cell_sails_up_and_down_its_own_column():
    variant = Variant(10, [("Submarine", 1)])
    lanes = courses._lanes(places_for(1, variant))
    assert [[place.cells for place in lane] for lane in lanes] == [
        [(number((x, y)),) for y in range(10)] for x in range(10)
    ]


def test_only_moving_ships_are_refused():
    clashes = {
        (one, other)
        for one, other in product(HOUSE_RULES, repeat=2)
        if one < other and HOUSE_RULES[one].excludes(HOUSE_RULES[other])
    }
    assert clashes == {
        *(("salvo", "until-miss"), ("quick", "russian")),
        *(("moving", "unnamed-hits"), ("moving", "russian")),
    }
    assert Rules.of("moving", "salvo").toggled("russian") == Rules.of(
        "salvo", "russian"
    )
    status, _, err = run([*GAME, "--moving", "--unnamed-hits"])
    assert status == 2 and "moving and unnamed-hits do not combine" in err


@pytest.mark.parametrize(
    ("text", "rule", "error"),
    [
        (
            games.P1,
            "quick",
            "f:1: this file has the ships of the standard game: unknown ship 'CAR'",
        ),
        (
            QUICK,
            "russian",
            "f:3: this file has the ships of the quick game: the fleet lacks Cruiser 2",
        ),
        ("BAT,I0,I1,I2,I3", "quick", "f:1: 'I0' is not a coordinate from A0 to H7"),
        (
            "CRU,A0,A1,A2\nCRU,C0,C1,C2\nCRU,E0,E1,E2",
            "russian",
            "f:3: Cruiser is placed more",
        ),
        ("SUB,A0\nSUB,B1", "russian", "f:2: Submarine 2 touches Submarine 1"),
    ],
)
def test_a_fleet_file_is_refused_with_the_cause(text, rule, error):
    with pytest.raises(FileError, match=error):
        read_fleet(write("f", text), Rules.of(rule))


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


def test_the_review_gives_an_unnamed_pair_of_hits_its_true_chance():
    rules = Rules.of("quick", "unnamed-hits", "until-miss")
    fleet = write("f", "BAT,A0,A1,A2,A3\nCRU,B0,B1,B2\nDES,C0,C1")
    game = Game([read_fleet(fleet, rules) for _ in "12"], rules)
    fire(game, "A0", "B0", "B1")
    judged = review(game, 0).shots[-1]
    # Counting every legal fleet gives C0 97.0%, and B1 9.4%.
    assert (judged.best, judged.chance) == pytest.approx((0.97, 0.094), abs=0.03)
    assert judged.best < 0.99


@pytest.mark.parametrize(
    "rules", [r for r in games.VARIANT_RULES if not r.hits_tell_ships], ids=str
)
@pytest.mark.parametrize("seed", [1, 2])
def test_the_true_fleet_is_always_among_the_explanations(rules, seed):
    game = games.play(games.random_game(seed, rules), seed)
    truth, kinds = layout_of(game.boards[1]), rules.variant.kinds
    for count in range(0, len(game.shots), 3):
        record = game.rewound(count).seen_by(0).record(0)
        explained = explain(record)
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
    add_row(monkeypatch, Variant(3, [("Cruiser", 3), ("Destroyer", 2)]))
    rules = Rules.of("tiny", "unnamed-hits")
    fleet = {"Cruiser": ((0, 2), (1, 2), (2, 2)), "Destroyer": ((0, 0), (1, 0))}
    game = Game([rules.board(fleet) for _ in "12"], rules)
    fire(game, "A0")
    explained = explain(game.seen_by(0).record(0))
    # Each has 2 places on the corner. Off it the Destroyer has 10, and the Cruiser 4.
    on_it = [
        sum(p for at, p in explained[id] if at.bits & bits([(0, 2)])) for id in fleet
    ]
    assert on_it == pytest.approx([20 / 28, 8 / 28])


def test_a_variants_random_fleets_are_uniform(monkeypatch):
    add_row(monkeypatch, Variant(3, [("Destroyer", 2), ("Submarine", 1)]))
    rng, rules = Random(1), Rules.of("tiny", "apart")
    drawn = Counter(str(layout_of(random_fleet(rng, rules=rules))) for _ in range(2400))
    assert len(drawn) == 24 and all(65 < count < 135 for count in drawn.values())


def test_a_crowded_board_is_finished_or_refused(monkeypatch):
    monkeypatch.setattr(random_fleets, "_MOST_DRAWS", 0)
    rules = Rules.of("russian")
    fixed = {"Submarine 1": ((4, 4),)}
    board = random_fleet(Random(1), fixed, rules)
    assert not board.missing_kinds() and layout_of(board).items() >= fixed.items()
    add_row(monkeypatch, Variant(3, [("Cruiser", 3), ("Submarine", 1)]))
    with pytest.raises(PlacementError, match="no room for the Cruiser"):
        random_fleet(Random(1), {"Submarine": ((1, 1),)}, Rules.of("tiny", "apart"))


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("rule=quick\n", "", "needs the rule of a variant"),
        ("turn=P2", "turn=P1", "the list of shots leads to turn=P2"),
        ("ship=P2,DES,C2,C3\n", "", "the fleet lacks Destroyer"),
        ("hit,DES", "hit,CRU", "the game so far makes this shot=1,P1,C2,hit,DES"),
        ("moves=1\n", "", "cut short"),
        ("format=3", "format=4", "comes from a later release"),
    ],
)
def test_a_damaged_save_of_format_3_is_refused(old, new, error):
    rules = Rules.of("quick")
    game = Game([read_fleet(write("f", QUICK), rules) for _ in "12"], rules)
    fire(game, "C2")
    with pytest.raises(FileError, match=rf"save:\d+: .*{error}"):
        load("save", full_text(game).replace(old, new).encode())
