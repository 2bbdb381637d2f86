"""Each threshold and order of the review, with an example close to it on each side.

The board is small enough for every fleet to be listed, so the chances are exact. Each
test first checks that its example lies where it is meant to.
"""

import games
import pytest

from twoplayer.model import Game, Rules, Variant
from twoplayer.opponent import advise

SMALL = Variant(5, [("Cruiser", 3), ("Destroyer", 2)])
FLEET = {
    "Cruiser": tuple(map(SMALL.parse_cell, ["B1", "B2", "B3"])),
    "Destroyer": tuple(map(SMALL.parse_cell, ["E0", "D0"])),
}


@pytest.fixture(autouse=True)
def small_board(monkeypatch):
    games.add_variant(monkeypatch, SMALL)


def advice_on(cells):
    """Review a game in which only Player 1 fires, at these cells."""
    rules = Rules.of("tiny")
    game = Game([rules.board(FLEET), rules.board(FLEET)], rules)
    return advise(games.alone(game, cells), 0)


def about(number):
    return pytest.approx(number, abs=0.001)


def costs(advice, kind):
    """Return the chance that was given up by each costly shot of one kind."""
    return [
        judged.best - judged.chance
        for judged, comment in zip(advice.review.shots, advice.comments, strict=True)
        if comment.better_cell
        and kind == (comment.reason.kind if comment.reason else "other")
    ]


def lessons(advice):
    return [lesson.kind for lesson in advice.lessons]


@pytest.mark.parametrize(
    ("cells", "cost", "grade"),
    [
        ("C2 B1 B2 B0 D3 B3 D0", 0.048, "good"),
        ("C2 B1 B3 B2 D1 D3 A1", 0.053, "costly"),
    ],
)
def test_a_costly_shot_gave_up_5_points(cells, cost, grade):
    advice = advice_on(cells)
    last = advice.review.shots[-1]
    assert last.best / 5 < last.best - last.chance == about(cost)
    assert advice.comments[-1].grade == grade


@pytest.mark.parametrize(
    ("cells", "share", "grade"),
    [("E1 D3", 0.192, "good"), ("E3 D2 C2", 0.208, "costly")],
)
def test_a_costly_shot_gave_up_a_fifth_of_the_best_chance(cells, share, grade):
    advice = advice_on(cells)
    last = advice.review.shots[-1]
    assert 0.05 < last.best - last.chance == about(share * last.best)
    assert advice.comments[-1].grade == grade


def test_a_hopeless_shot_is_costly_however_little_it_gave_up():
    game = games.known_game()
    for name in [*games.P2_CELLS[:-2], "A1", "B0"]:  # the Destroyer cannot be at A0
        game.recall(0, games.parse_cell(name))
    advice = advise(games.alone(game, "A0"), 0)
    [judged] = advice.review.shots
    assert judged.chance == 0 and judged.best < 0.05
    assert advice.comments[0].grade == "costly"


@pytest.mark.parametrize(
    ("cells", "chance", "grade"),
    [("E2 A0 B4 C2 B3 B1", 0.459, "lucky"), ("B1 D1 E0 D0", 0.5, "costly")],
)
def test_a_costly_hit_is_lucky_below_50_percent(cells, chance, grade):
    advice = advice_on(cells)
    last = advice.review.shots[-1]
    assert last.shot.hit and last.chance == about(chance)
    assert advice.comments[-1].grade == grade


@pytest.mark.parametrize(
    ("cells", "score", "kinds"), [("C2 A3", 0.897, ["less-room"]), ("C2 C4", 0.902, [])]
)
def test_less_room_is_a_lesson_only_below_a_score_of_90(cells, score, kinds):
    advice = advice_on(cells)
    assert advice.review.share == about(score) and costs(advice, "less-room")
    assert lessons(advice) == kinds
    assert advice.praise.startswith("Well played") == (kinds == [])


@pytest.mark.parametrize(
    ("kind", "cells", "share", "is_a_lesson"),
    [
        ("less-room", "C2 D2 B1 D3", 0.047, False),
        ("less-room", "C2 B2 D2", 0.052, True),
    ],
)
def test_a_matter_of_degree_must_cost_5_points_of_the_score(
    kind, cells, share, is_a_lesson
):
    advice = advice_on(cells)
    on_offer = sum(judged.best for judged in advice.review.shots)
    assert sum(costs(advice, kind)) / on_offer == about(share)
    assert (kind in lessons(advice)) == is_a_lesson


def test_one_dear_mistake_comes_before_two_cheap_ones():
    advice = advice_on("B4 D2 A3 A4")
    dear, cheap = costs(advice, "no-fit"), costs(advice, "less-room")
    assert (len(dear), len(cheap)) == (1, 2) and sum(dear) > sum(cheap)
    assert lessons(advice) == ["no-fit", "less-room"]


def test_four_cheap_mistakes_come_first_once_they_cost_more_in_all():
    advice = advice_on("B4 D2 A3 A4 C3 E3 E0")
    [dear], cheap = costs(advice, "no-fit"), costs(advice, "less-room")
    assert len(cheap) == 4 and max(cheap) < dear < sum(cheap)
    assert lessons(advice) == ["less-room", "no-fit"]


def test_of_four_lessons_the_cheapest_is_left_out():
    advice = advice_on("B1 B2 C1 A1 C2 E2 E1 D0 B0 D4 C0 A3 A0")
    kinds = ["no-fit", "wounded", "off-line", "less-room"]
    totals = {kind: sum(costs(advice, kind)) for kind in kinds}
    assert all(totals.values()) and advice.review.share < 0.9
    assert lessons(advice) == sorted(kinds, key=totals.get, reverse=True)[:3]


def test_only_the_three_costliest_shots_are_listed_with_the_worst_first():
    review = advice_on("C2 C3 B1 C0 D0 B3 B4 D1").review
    given_up = [round(each.best - each.chance, 2) for each in review.shots]
    assert given_up == [0, 0.07, 0, 0.45, 0.47, 0.29, 1, 0.5]
    assert review.costliest() == [6, 7, 4]
