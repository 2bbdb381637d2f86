"""What the review says of particular shots and games."""

import pickle

import games
import pytest
from games import alone, fire, known_game, parse_cell, russian_game

from twoplayer.model import Rules
from twoplayer.opponent import advise, whole_percent
from twoplayer.saves import save_text

# Player 2's fleet in known_game has the Carrier on C7 to G7, the Battleship on I1 to
# I4, the Cruiser on A3 to A5, the Submarine on D1 to F1, and the Destroyer on E4, F4.
ALL_BUT_THE_CRUISER = "C7 D7 E7 F7 G7 I1 I2 I3 I4 D1 E1 F1 E4 F4"


def last_comment(game, cells):
    return advise(alone(game, cells), 0).comments[-1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cells", "kind", "text"),
    [
        (
            "A3 A4 A2 J9",
            "wounded",
            "You fired at J9, with a 7% chance to hit, and missed. The Cruiser had "
            "been hit at A3 and A4, and A2 was a miss, so A5 was certain to hit.",
        ),
        (
            "D7 E7 E6",
            "off-line",
            "The Carrier had been hit at D7 and E7. It lay along column 7, so E6 "
            "could not be part of it.",
        ),
        (
            f"{ALL_BUT_THE_CRUISER} J7 I8 I9 J9",
            "no-fit",
            "You fired at J9, with no chance to hit, and missed. No ship could be at "
            "J9. The gap there is 2 cells long, and the smallest ship afloat needs 3.",
        ),
        (
            "A0",
            "less-room",
            "You fired at A0, with an 8% chance to hit, and missed. E5 had more room: "
            "the 5 ships afloat had 34 ways to cover it, but only 10 to cover A0.",
        ),
    ],
)
def test_a_costly_shot_is_given_its_reason(cells, kind, text):
    comment = last_comment(known_game(), cells)
    assert (comment.grade, comment.reason.kind) == ("costly", kind)
    assert text in comment.text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cells", "sentence"),
    [
        ("A3 B3 A1", "It had 2 ways to cover A2, but only 1 to cover A1."),
        ("D1 C1 D0 D3 D2", "It could only lie on D1 to F1."),
        ("A3 A5 A2", "It could only lie on A3 to A5."),
        (
            "A3 A4 A2 E4 D4",
            "D4 was a try for the Destroyer at E4, but the Cruiser at A4 could only "
            "lie on A3 to A5.",
        ),
        (
            "A3 E4 E5",
            "E5 was a try for the Destroyer at E4, but the Cruiser at A3 offered a "
            "likelier cell.",
        ),
        (
            "I1 I4 H0 J0 I0",
            "No ship could be at I0. With the Battleship on I1 to I4, the gap is 1 "
            "cell, and any ship afloat needs 2.",
        ),
        (
            "E4 F4 I1 I4 D1 F1 G0 G2 G1",
            "With wounded ships in the way, the gap is 2 cells, and any ship afloat "
            "needs 3.",
        ),
    ],
)
def test_a_shot_at_a_wounded_ship_is_explained_from_that_ship(cells, sentence):
    assert last_comment(known_game(), cells).reason.sentence.endswith(sentence)


def test_a_cell_that_would_join_two_hits_is_pointed_out():
    assert last_comment(known_game("unnamed-hits"), "A3 A5 B3").reason.sentence == (
        "A4 lay between the hits at A3 and A5, so one ship could cover all three."
    )


@pytest.mark.slow
def test_a_shot_that_touches_a_ship_is_told_that_ships_never_touch():
    assert last_comment(russian_game(), "J9 I8").reason.sentence == (
        "No ship could be at I8. It touches the sunk Submarine, and ships never "
        "touch in this game."
    )
    assert last_comment(russian_game(), "C1 D2").reason.sentence == (
        "No ship could be at D2. It is at a corner of the hit at C1, and ships "
        "never touch in this game."
    )


def test_with_unnamed_hits_only_a_sunk_ship_is_named():
    advice = advise(alone(known_game("unnamed-hits"), "A3 J9 A4 B4 J0"), 0)
    said = " ".join(comment.text for comment in advice.comments)
    assert "A ship had been hit at A3" in said
    assert not any(kind in said for kind in Rules().variant.sizes)


def test_a_poor_shot_that_hit_is_lucky():
    comment = last_comment(known_game(), "A3 A4 A2 I1")
    assert (comment.grade, comment.better_cell) == ("lucky", parse_cell("A5"))
    assert comment.what.endswith("and hit the Battleship. That was lucky.")
    assert comment.brief == "I1 had a 13% chance to hit. A5 had 100%."


def test_a_poor_shot_that_was_still_likely_to_hit_is_not_lucky():
    comment = last_comment(known_game(), "A3 A4 A2 D7 E7 F7")  # A5 was certain
    assert comment.grade == "costly" and "lucky" not in comment.text


def test_a_small_loss_is_not_called_costly():
    comment = last_comment(known_game(), "C1")
    assert (comment.grade, comment.better_cell, comment.reason) == ("good", None, None)
    assert comment.why == (
        "E5 had a 22% chance, but the difference is too small to call this shot a "
        "mistake."
    )


def test_lessons_come_most_costly_first_with_a_count_and_a_shot():
    game = alone(known_game(), "E5 A3 A4 A2 J9 H9 J6 C2 B4 A5")
    advice = advise(game, 0)
    assert [(each.text, each.times, each.shot) for each in advice.lessons] == [
        ("Finish a wounded ship first. You fired somewhere else 4 times.", 4, 4),
        ("Follow the line of the hits. You fired off the line once.", 1, 8),
    ]
    assert advice.praise == ""
    # A5 stood open for five turns, but is listed once.
    assert advice.costliest == [4, 1]


def test_a_wounded_ship_that_was_left_twice_is_listed_once():
    advice = advise(alone(known_game(), "E7 J9 F7 J8"), 0)
    first, second = advice.comments[1], advice.comments[3]
    assert first.better_cell != second.better_cell
    assert first.reason.kind == second.reason.kind == "wounded"
    assert advice.costliest == [3]


def test_a_cell_that_was_passed_up_twice_is_listed_once():
    advice = advise(alone(known_game(), "F5 A0 A9"), 0)
    assert advice.comments[1].better_cell == advice.comments[2].better_cell is not None
    assert len(advice.costliest) == 1


def test_a_search_that_gave_up_calls_nothing_certain_and_counts_no_ways(monkeypatch):
    games.set_limit(monkeypatch, "_MOST_STEPS", 0)
    advice = advise(alone(known_game(), "A0 A3 A4 A2 A5"), 0)
    assert (advice.comments[0].grade, advice.comments[0].reason) == ("costly", None)
    assert advice.review.shots[-1].chance == 0.99


def test_a_hit_that_may_be_on_a_wreck_is_not_called_a_wounded_ship():
    game = known_game("unnamed-hits", p2=games.P1.replace("I5,I6", "D3,D4"))
    alone(game, "E3 E4 D3 D4")  # the Destroyer that sank at D4 lay on D3 or on E4
    reason = last_comment(game, "J9").reason
    assert (reason.kind, reason.cells) == ("wounded", (parse_cell("E3"),))


def test_a_stale_miss_is_not_given_as_the_end_of_a_ship():
    headings = ["east north north east east", "north east west north north"]
    game = games.sailing_game(headings, games.P2.replace("A3,A4,A5", "A4,A5,A6"))
    comment = last_comment(game, "A2 A3 A4 J9")
    assert comment.why.startswith("A2 had a 5") and comment.better_cell is None


@pytest.mark.slow
def test_there_are_at_most_three_lessons_and_three_costliest_shots():
    cells = f"A0 {ALL_BUT_THE_CRUISER.replace('E7', 'J0 C0 D6 E7')} J7 I8 I9 J9"
    advice = advise(alone(known_game(), cells), 0)
    assert len({each.reason.kind for each in advice.comments if each.reason}) == 4
    assert len(advice.lessons) == len(advice.costliest) == 3


def test_one_tight_spot_is_a_lesson_only_if_it_spoils_the_score():
    short, longer = (
        advise(alone(known_game(), cells), 0) for cells in ("A0", "A0 E4 F4 E7 D7 F7")
    )
    assert [lesson.kind for lesson in short.lessons] == ["less-room"]
    assert (longer.costliest[:1], longer.lessons) == ([0], [])


def test_with_moving_ships_nothing_unproven_is_blamed_but_a_stale_miss_still_tells():
    advice = advise(alone(known_game("moving"), "A0 E5 E5"), 0)
    assert [each.better_cell for each in advice.comments] == [None, None, None]
    assert (advice.lessons, advice.review.share) == ([], 1)
    _, fresh, again = advice.review.shots
    assert 0 < again.chance < fresh.chance / 2


def test_the_same_is_said_of_another_player_by_name():
    game = alone(known_game(), "A3 A4 A2 J9")
    own, other = advise(game, 0), advise(game, 0, "The computer")
    assert (own.heading, other.heading) == ("Your shots", "The computer's shots")
    assert other.score == (
        f"The computer's choice of cells scores {round(100 * own.review.share)} out "
        "of 100. To score 100, always choose the cell most likely to hit."
    )
    assert [each.text for each in other.comments + other.lessons] == [
        each.text.replace("You ", "The computer ")
        for each in own.comments + own.lessons
    ]
    assert pickle.loads(pickle.dumps(other)) == other


def likeliest_salvoes(seed, likeliest_last):
    """Play a quick game in which Player 1 always names the likeliest cells."""
    game = games.random_game(seed, Rules.of("quick", "salvo"))
    while game.winner() is None:
        if game.turn == 1:
            game.end_turn()
        chances = games.chances_after(game, game.shots)
        cells = sorted(game.record().open_cells(), key=lambda cell: -chances[cell])
        salvo = cells[: game.shots_due()]
        game.fire(salvo[::-1] if likeliest_last else salvo)
    return game


@pytest.mark.slow
@pytest.mark.parametrize("likeliest_last", [False, True])
def test_the_likeliest_cells_in_any_order_are_never_blamed(likeliest_last):
    grades = set()
    for seed in range(12):
        advice = advise(likeliest_salvoes(seed, likeliest_last), 0)
        assert (advice.review.share, advice.review.hopeless) == (1, 0)
        assert advice.lessons == advice.costliest == advice.review.costliest() == []
        assert advice.praise.startswith("Well played.")
        grades |= {comment.grade for comment in advice.comments}
    assert "best" in grades and grades <= {"best", "spare", "winning"}


def nearly_won_by_salvoes():
    game = known_game("salvo")
    for name in f"{ALL_BUT_THE_CRUISER} A3 A2".split():
        game.recall(0, parse_cell(name))
    return game


def salvoes(*turns):
    game = known_game("salvo")
    for turn in turns:
        if game.turn == 1:
            game.end_turn()
        fire(game, turn)
    return advise(game, 0)


def test_a_salvo_is_judged_as_a_whole():
    comments = salvoes("I0 I1 C7 G7 J9", "H1 I2 D7 E7 F7").comments[5:]
    assert [comment.better_cell for comment in comments] == [None] * 5
    assert "the salvo as a whole was sound. It could expect 4.1 hits" in comments[1].why


def test_a_good_shot_of_a_salvo_names_the_shot_that_should_have_made_way():
    assert salvoes("A3 B0 C0 J9 J0", "A2 A4 B3 A1 H9").comments[7].why == (
        "That was a good choice for this salvo. C3 had a 34% chance, but the shot to "
        "swap for it was H9, at 10%."
    )


def test_no_hit_is_lucky_in_a_salvo_that_was_sure_to_have_one():
    for last_salvo, grade in ("A5 I1 J0 J9 H9", "costly"), ("J1 I1 J0 J9 H9", "lucky"):
        assert salvoes("A3 A4 A2 B0 C0", last_salvo).comments[6].grade == grade


ALL_BUT_A_CELL = "C7 D7 E7 F7 G7", "I1 I2 I3 I4 A3", "A4 A5 D1 E1 F1", "E4 J9 J8 J7 J6"


@pytest.mark.parametrize(
    ("last_salvo", "grades"),
    [
        ("A0 A9 J0 B0 F4", ["costly", "costly", "costly", "spare", "best"]),
        ("A0 A9 F4 J0 B0", ["costly", "winning", "best"]),
        ("A0 F4 A9 J0 B0", ["winning", "best"]),
    ],
)
def test_a_winning_salvo_is_blamed_only_whatever_its_unrecorded_shots(
    last_salvo, grades
):
    comments = salvoes(*ALL_BUT_A_CELL, last_salvo).comments[20:]
    assert [comment.grade for comment in comments] == grades
    assert comments[0].why.startswith("No ship could be at A0")


@pytest.mark.slow
def test_a_chance_of_less_than_half_the_best_is_not_called_close():
    comment = last_comment(known_game(), "C7 D7 E7 F7 G7 I1 I2 I3 I4 A3 A4 A5 J9")
    assert "with a 3% chance" in comment.what and "close" not in comment.why


def test_a_lessons_count_is_that_of_the_shots_that_show_its_reason():
    advice = advise(alone(known_game(), "A1 B0 C7 A0 A9 D7"), 0)
    kinds = [comment.reason.kind for comment in advice.comments if comment.reason]
    assert {each.kind: each.times for each in advice.lessons}["wounded"] == 1
    assert all(lesson.times == kinds.count(lesson.kind) for lesson in advice.lessons)


def test_a_shot_within_the_error_of_the_best_loses_no_score():
    for cell in (
        "E4",
        "E5",
        "F4",
        "F5",
    ):  # These are equal, though their estimates differ.
        advice = advise(alone(known_game(), cell), 0)
        assert (advice.review.share, advice.comments[0].grade) == (1, "best")


def test_progress_is_told_after_each_shot_and_a_review_always_reads_the_same():
    game, shares = alone(known_game(), "A0 E5 C7 D7"), []
    assert advise(game, 0, progress=shares.append) == advise(game, 0)
    assert shares == [0.25, 0.5, 0.75, 1]


def test_a_spare_shot_is_not_blamed():
    game = nearly_won_by_salvoes()
    fire(game, "A4 B3 C3 J9 J8")  # A5 is the only other cell worth trying
    advice = advise(game, 0)
    assert [each.grade for each in advice.comments[3:]] == ["costly", "spare"]
    assert advice.review.hopeless == 1


def test_only_a_game_with_moving_ships_is_called_rough():
    still, moving = (advise(alone(known_game(*r), "E5"), 0) for r in ([], ["moving"]))
    assert (still.rough, still.caveat, moving.rough) == (False, "", True)
    assert moving.caveat == (
        "Moving ships make these chances rough, so only proven mistakes count."
    )


def test_a_poor_game_with_no_lesson_is_not_praised():
    advice = advise(alone(known_game(), "C1"), 0)
    assert advice.lessons == [] and advice.review.share < 0.9
    assert advice.praise.startswith("No one kind of mistake")


def test_with_no_shot_to_judge_nothing_is_said():
    game = games.load(save_text(games.play(known_game(), 1))).game
    advice = advise(game, 0)
    assert advice.score == advice.praise == ""
    assert advice.lessons == advice.comments == advice.costliest == []


def test_only_a_sure_result_is_shown_as_0_or_100():
    chances = 0.0, 1e-9, 0.0149, 0.506, 0.996, 1 - 1e-12, 1.0
    assert list(map(whole_percent, chances)) == [0, 1, 1, 51, 99, 99, 100]
