"""The real game with --plain, which needs no terminal."""

import games
import pytest
from support import GAME, run, write

from twoplayer.model import Game, Rules
from twoplayer.saves import autosave_names, full_text, load


def plain(*answers, options=""):
    """Give these answers, and return what is printed."""
    status, output, errors = run(
        [*GAME, "--plain", *options.split()],
        "".join(f"{answer}\n" for answer in answers),
    )
    assert (status, errors) == (0, "") and "\x1b" not in output
    return output


def test_a_match_from_the_menus_to_the_review_and_the_next_game():
    output = plain(
        *("G", "quick", "C", "hard", "G", "R", "", "E4", "resign", "y"),
        *("V", "A", "N", "", "B", "P", "R", "", "quit"),
    )
    assert "Game 1: Quick." in output and "The grid is off." in output
    assert "Player 1 resigned.\nComputer wins!\n" in output
    assert "Your shots, shot 1 of 1.\nYou fired at E4" in output
    assert "Game 2: Quick.\nScore: Player 1 has 0, Computer has 1." in output
    assert " _ " not in output
    assert load("autosave.txt").match.wins == [0, 1]


@pytest.mark.parametrize("variant", ["standard", "quick", "russian"])
def test_a_fleet_file_is_only_offered_and_only_if_it_fits(variant):
    games.write_fleets()
    output = plain("N", "F", options=f"--computer easy --variant {variant}")
    fits = variant == "standard"
    assert ("F: The fleet in p1.txt" in output) == fits
    assert ("Carrier: B2 to B6." in output) == fits
    assert ("has the ships of the standard game" in output) != fits


def test_the_boards_are_told_in_words():
    game = games.known_game()
    games.fire(game, "C7", "B2", "C8", "J0")
    write("game.txt", full_text(game))
    output = plain("L", "L", "O", "", "")
    assert "Player 1 missed at C8.\nPlayer 2 missed at J0.\n" in output
    assert "Your hits to follow up: Carrier at C7." in output
    assert "Row C: hit C7; missed C8." in output and "Carrier: 4 of 5" in output
    before, _, after = output.partition("Player 1 only: press Enter")
    assert "B2 to B6" not in before and "Carrier: B2 to B6, hit at B2." in after


def test_resuming_a_fleet_first_names_its_owner_and_the_list_shows_no_ship():
    plain("N", "Ada", "Bo", "R", "", "", "b2 right", "quit")
    write("autosave-2.txt", "rubbish")
    output = plain("R", "2", "")
    before, _, after = output.partition("Bo only: press Enter")
    assert "1: Damaged" in before and "Two people; Standard; placing" in before
    assert "B2" not in before and "Carrier: B2 to B6." in after


def test_help_and_mistakes_do_not_repeat_the_page():
    output = plain("x", "?", "N", "Z9", "?", "R", "", "?", options="--computer easy")
    assert output.count("Q: Quit") == 3  # the title, and the fleet before and after R
    assert "Type a letter or a number" in output and "two ends of the next" in output
    assert "L lists your shots" in output


def test_a_shot_beside_a_wreck_is_refused():
    rules = Rules.of("russian", "until-miss")
    boards = [rules.board(games.RUSSIAN) for _ in range(2)]
    write("game.txt", full_text(Game(boards, rules)))
    assert "No ship can be at J8." in plain("L", "J9", "J8")


@pytest.mark.slow
@pytest.mark.parametrize("before", [["x"], ["F", "Z9"], ["S"], ["O"]], ids=str)
def test_quit_leaves_from_any_prompt_of_a_game_and_says_where_it_is(before):
    games.write_fleets()
    write("game.txt", "another game, so that S asks")
    output = plain(*games.FROM_FILES, *before, "quit", "C7")
    assert "Your game is in autosave.txt" in output
    assert autosave_names() == ["autosave.txt"] and not load("autosave.txt").game.shots


@pytest.mark.slow
def test_at_a_terminal_an_enter_typed_ahead_shows_no_fleet(sit):
    write("game.txt", full_text(games.known_game()))
    seat = sit("--plain")
    seat.type("L")
    assert seat.press("o\r\r").rstrip().endswith("Player 1 only: press Enter")
    assert "Carrier: B2 to B6." in seat.type("")
    assert "Carrier" not in seat.type("")


def test_a_random_fleet_that_was_not_yet_kept_is_still_on_show():
    before = plain("C", "easy", "b2 right", "R", "quit")
    fleet = before[before.rindex("Carrier: B2") :].partition("Enter: Keep")[0]
    assert fleet.count(" to ") == 5
    after = plain("R", "U")
    assert fleet in after and after.count("Carrier: B2 to B6.") == 2


def test_only_the_same_players_starting_anew_replace_a_match_of_one_game():
    for level in "easy", "hard", "easy":
        plain("C", level, "R", "", "resign", "y", "quit")
    assert [load(name).match.level for name in autosave_names()] == ["easy", "hard"]


def test_the_last_game_is_only_looked_at_and_is_not_one_that_was_played_on():
    plain("C", "easy", "R", "", "resign", "y", "quit")
    assert "What next?\nT: Title\nQ: Quit" in plain("V")
    plain("R", "O", "quit")
    assert "V: View" not in plain()


def test_long_names_stay_apart_and_a_house_rule_is_told_in_one_line():
    output = plain("H", "1", "", "N", "Mary Elizabeth", "Mary Catherine")
    assert output.count("B: Back") == 1 and "Switched on: salvo." in output
    assert "Mary 1: place your fleet. Mary 2, look away." in output
