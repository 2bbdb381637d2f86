import games
import pytest
from games import CELLS, fire, known_game, parse_cell
from support import write

from twoplayer.model import Game, Rules, Shot
from twoplayer.opponent import JudgedShot, Review, review
from twoplayer.saves import read_fleet, save_text


@pytest.mark.parametrize("rules", games.ALL_RULES_AS_CASES, ids=str)
def test_the_chances_are_true_chances(rules):
    game = games.play(games.random_game(3, rules), 3)
    judged = review(game, 0).shots
    assert [each.shot for each in judged] == game.shots_of(0)
    for each in judged:
        assert set(each.chances) == set(CELLS)
        assert 0 <= each.chance <= each.best <= max(each.chances.values()) <= 1
        assert each.chance == each.chances[each.shot.cell]
        assert not (each.hopeless and each.shot.ship)
    assert sum(judged[0].chances.values()) == pytest.approx(17, abs=0.01)


@pytest.mark.slow
def test_a_shot_is_judged_by_what_was_known_before_it():
    game = known_game("until-miss")
    fire(game, "A3", "A4", "A2", "J0", "A5", "A1", "J1", "B0", "J2", "A0")
    first, second, third, forced, _, _, boxed_in = review(game, 0).shots
    assert first.chances[parse_cell("A0")] == pytest.approx(0.080, abs=0.002)
    assert second.chances[parse_cell("A3")] == 0
    assert 0.5 < third.chance < 0.65 and forced.chance == pytest.approx(1)
    assert boxed_in.hopeless and review(game, 0).hopeless == 1
    assert review(game.rewound(2), 0).shots == [first, second]


def test_a_cell_that_one_ship_needs_has_no_room_for_another():
    game = known_game()
    for name in ["A3", "A4", "A2", "B6", "A7"]:  # so the Cruiser needs A5
        game.recall(0, parse_cell(name))
    fire(game, "A6")
    assert [each.hopeless for each in review(game, 0).shots] == [True]


def test_a_salvo_is_judged_from_before_its_first_shot():
    game = known_game("salvo")
    fire(game, "E4 E5 F4 F5 D4")
    judged, share, _ = review(game, 0)
    assert all(each.chances == judged[0].chances for each in judged)
    assert share == pytest.approx(1)


def test_a_salvo_of_the_best_cells_is_told_of_none_better():
    game = known_game("salvo")
    fire(game, "E4 E5 F4 F5 D4", "J0 J1 J2 J3", "A0 J9 C6 D5 D6")
    judged = review(game, 0)
    assert all(each.best == pytest.approx(each.chance) for each in judged.shots[:5])
    assert (judged.salvo(2), judged.salvo(5)) == ([0, 1, 2, 3, 4], [5, 6, 7, 8, 9])
    assert judged.best_cell(0) == parse_cell("E4")
    corner, better = judged.shots[5], judged.best_cell(5)
    assert better not in [each.shot.cell for each in judged.shots]
    assert corner.best == corner.chances[better] > corner.chance


def test_the_costliest_shots_gave_up_the_most():
    game = known_game("until-miss")
    fire(game, "A3", "A4", "J9", "J0", "A2", "J1", "A0", "J2", "A5")
    assert review(game, 0).costliest() == [4, 2, 0]
    assert review(game.rewound(0), 0).costliest() == []


def test_shots_of_unknown_order_are_left_out():
    game = games.load(save_text(games.play(known_game(), 1))).game
    assert review(game, 0) == ([], 0, 0)


def test_a_shot_that_gave_up_under_one_percent_is_not_listed():
    def costliest(cost):
        shot, better = Shot(1, 0, (0, 0)), 0.2 + cost
        judged = JudgedShot(
            shot, {(0, 0): 0.2, (1, 1): better}, 0.2, better, False, (1, 1)
        )
        return Review([judged], 0.2 / better, 0).costliest()

    assert (costliest(0.009), costliest(0.011)) == ([], [0])


def test_equal_cells_get_equal_chances():
    game = known_game(p2=games.P2.replace("DES,E4,F4", "DES,C0,B0"))
    for name in [*games.P2_CELLS[:-2], "C0"]:  # only the Destroyer is left
        game.recall(0, parse_cell(name))
    fire(game, "C1")
    [judged] = review(game, 0).shots
    assert [judged.chances[parse_cell(at)] for at in ("B0", "C1", "D0")] == [1 / 3] * 3
    assert judged.best == judged.chance


def test_each_shot_of_a_salvo_is_set_against_a_cell_of_its_own():
    game = known_game("salvo")
    for name in "A3", "A4", "A2":  # so A5 is certain
        game.recall(0, parse_cell(name))
    fire(game, "J8 J9 E5 I8 H7")
    judged = review(game, 0)
    better = [judged.best_cell(index) for index in range(5)]
    assert len(set(better)) == 5 and better[1] == parse_cell("A5")
    worst_first = sorted(judged.shots, key=lambda each: each.chance)
    best_five = sorted(judged.shots[0].chances.values(), reverse=True)[:5]
    assert [each.best for each in worst_first[:4]] == sorted(
        (each.best for each in worst_first[:4]), reverse=True
    )
    bests = sorted(each.best for each in judged.shots)
    assert bests == pytest.approx(best_five[::-1], abs=0.03)  # the error of an estimate


def test_the_corners_of_a_certain_cell_are_hopeless_if_ships_lie_apart():
    rules = Rules.of("russian", "unnamed-hits", "until-miss")
    game = Game([rules.board(games.RUSSIAN), rules.board(games.RUSSIAN)], rules)
    fire(game, "C0", "C1", "B9")  # so C2 is certain
    chances = review(game, 0).shots[-1].chances
    assert [chances[parse_cell(at)] for at in ("C2", "B3", "D3")] == [1, 0, 0]


def test_the_review_gives_an_unnamed_pair_of_hits_its_true_chance():
    rules = Rules.of("quick", "unnamed-hits", "until-miss")
    fleet = write("f", "BAT,A0,A1,A2,A3\nCRU,B0,B1,B2\nDES,C0,C1")
    game = Game([read_fleet(fleet, rules) for _ in "12"], rules)
    fire(game, "A0", "B0", "B1")
    judged = review(game, 0).shots[-1]
    # Counting every legal fleet gives C0 97.0%, and B1 9.4%.
    assert (judged.best, judged.chance) == pytest.approx((0.97, 0.094), abs=0.03)
    assert judged.best < 0.99
