"""The review at the full screen."""

import games
import pytest
from games import parse_cell
from rehearsal import rehearse
from support import write

from twoplayer.opponent import advise, whole_percent
from twoplayer.saves import full_text

pytest.importorskip("termios")

from seat import DOWN, ESC, LEFT, RIGHT, UP


def words(text):
    """Join the lines of a page, so that a sentence can be found wherever it breaks."""
    return " ".join(text.split())


def tile(seat, name):
    """Return the five characters of a cell in the review's grid."""
    left = 5 + 5 * int(name[1])
    return seat.screen.display[3 + ord(name[0]) - ord("A")][left : left + 5]


def open_review(sit, game):
    write("game.txt", full_text(game))
    seat = sit()
    seat.type("L", "resign", "y", "V")
    return seat


@pytest.fixture
def careless_game():
    """Player 1 leaves the Cruiser at A3 and A4, though only A5 can be its last cell."""
    game = games.known_game()
    games.fire(game, "A2", "J0", "A3", "J1", "A4", "J2", "J9", "J3", "C7", "J4")
    return game


@pytest.mark.slow
def test_it_opens_with_the_lessons_and_says_whose_shots_they_are(sit, careless_game):
    advice = advise(careless_game, 0, "Player 1")
    seat = open_review(sit, careless_game)
    assert "Review: Player 1's shots" in seat.text
    assert f"1: {advice.lessons[0].text} Look at shot 4, at J9." in words(seat.text)
    assert advice.score in words(seat.text)
    assert "Review: Player 2's shots" in seat.type("O")
    assert "Review: Player 2's shots" in seat.type("A") and "shot 1 of 5" in seat.text
    assert "Play again" in seat.press(ESC, ESC)


@pytest.mark.slow
def test_a_lesson_leads_to_its_shot_over_the_true_chances(sit, careless_game):
    advice = advise(careless_game, 0, "Player 1")
    seat = open_review(sit, careless_game)
    text = words(seat.type("1"))
    assert (
        advice.comments[3].text in text and f"Lesson: {advice.lessons[0].text}" in text
    )
    chances = advice.review.shots[3].chances
    percent = {n: whole_percent(chances[parse_cell(n)]) for n in ("J9", "C6", "G2")}
    assert tile(seat, "J9") == f"[ {percent['J9']} ]"
    assert [tile(seat, name) for name in ("A2", "A4", "A5")] == [
        "  o  ",
        " *R* ",
        "<100>",
    ]
    for name in "C6", "G2":  # a transposed grid would swap these
        assert int(tile(seat, name)) == percent[name]


@pytest.mark.slow
def test_stepping_through_the_shots(sit, careless_game):
    worst, second, *_ = advise(careless_game, 0).costliest
    seat = open_review(sit, careless_game)
    assert f"shot {worst + 1} of 5" in seat.type("C")
    assert f"shot {second + 1} of 5" in seat.press(DOWN)
    assert f"shot {worst + 1} of 5" in seat.press(UP)
    assert "shot 5 of 5" in seat.type("5") and "That was lucky" in words(seat.text)
    assert "shot 1 of 5" in seat.press(RIGHT) and "shot 5 of 5" in seat.press(LEFT)
    assert "Type a number from 1 to 5" in seat.type("6")
    assert "chance, in percent" in seat.press("?") and "own ship" not in seat.text
    assert "Lessons for next time" in seat.type("", "", "")  # one Enter too many


@pytest.mark.slow
def test_a_salvo_marks_its_other_cells_and_moving_ships_get_a_caveat(sit):
    game = games.known_game("salvo", "moving")
    games.fire(game, "A0 E4 E5 F4 F5")
    seat = open_review(sit, game)
    caveat = advise(game, 0).caveat
    assert caveat and caveat in words(seat.text) and "Other side" not in seat.text
    assert caveat in seat.type("A")
    assert [tile(seat, name)[0] for name in ("A0", "E4", "F5")] == ["[", "(", "("]


@pytest.mark.slow
def test_against_the_computer_it_speaks_to_the_player(sit):
    seat = sit("--computer hard --seed 1")
    seat.type("N", "R", "", "E4", "resign", "y")
    assert "Review: Your shots" in seat.type("V") and "Well played" in seat.text
    assert "You fired at E4" in seat.type("A")
    assert "The computer fired at" in seat.type("", "O", "A")


def test_a_certain_miss_is_a_dot_or_a_0_where_it_was_fired_at():
    game = games.known_game()
    games.fire(game, "J1", "J0", "I0", "J1", "J0", "J2")  # J0 is a gap of one cell
    games.fire(game, "A8", "J3", "B9", "J4", "E5")  # and so is A9
    at_j0, at_e5 = (
        rehearse("resign", "y", "V", "A", number, game=game).page_lines
        for number in ("3", "6")
    )
    assert at_j0[12].startswith("   J [ 0 ]  o  ")
    assert at_e5[3][45:55] == "  o    .  "
