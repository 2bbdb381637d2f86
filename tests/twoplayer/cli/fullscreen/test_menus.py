"""The real game at a pseudo-terminal: its menus, and what comes after a game."""

import re

import games
import pytest
from games import FROM_FILES
from rehearsal import rehearse
from support import write

from twoplayer.model import NAMED_GAMES, Rules
from twoplayer.opponent import LEVEL_DESCRIPTIONS, LEVELS
from twoplayer.saves import autosave_names, full_text, load

pytest.importorskip("termios")

from seat import DOWN, ENTER, ESC, RIGHT, UP, click, click_on

DELETE = "\x1b[3~"


def click_at(seat, text):
    row = next(n for n, line in enumerate(seat.screen.display) if text in line)
    return seat.press(click(row, seat.screen.display[row].index(text)))


@pytest.mark.slow
def test_every_list_takes_arrows_and_clicks_and_esc_goes_back(sit):
    seat = sit()
    title = seat.text
    assert "How well" in click_at(seat, "Play the Computer")
    assert seat.press(ESC) == title
    assert "> H: House Rules" in seat.press(DOWN * 4)
    assert "> 3: [x] Moving" in seat.press(ENTER, DOWN * 3, ENTER)
    assert "[x] Salvo" in click_at(seat, "have named them all")
    assert "Type numbers from 1" in seat.type("1 99")
    seat.type("2 3,4")
    assert "Game: Fire until you miss, ships apart" in seat.type("")
    seat.press(UP * 2, ENTER, UP, ENTER)
    assert "Computer (expert)" in seat.type("R", "")


@pytest.mark.slow
def test_games_and_levels_are_offered_by_name_with_a_line_each(sit):
    seat = sit()
    text = seat.type("G")
    for game in NAMED_GAMES.values():
        assert re.search(rf"{game.title}.*\n +{game.description}", text)
    assert "Standard (chosen now)" in text
    assert "Choose a Game: Traditional Russian" in seat.type("russian")
    assert "4: [x] Ships apart" in seat.type("H")
    assert "always has ships apart" in seat.type("4") and "4: [x]" in seat.text
    text = seat.type("B", "C")
    for level in LEVELS:
        assert f"{level.capitalize()}\n          {LEVEL_DESCRIPTIONS[level]}" in text
    assert "Traditional Russian; round 1" in seat.type("easy", "R", "")


@pytest.mark.slow
def test_the_computer_option_still_offers_a_game_for_two(sit):
    seat = sit("--computer hard")
    assert seat.text.lower().count("computer") == 1
    assert "Player 2, look away" in seat.type("T", "")


@pytest.mark.slow
def test_the_next_game_starts_from_the_level_and_game_just_played(sit):
    write("game.txt", full_text(games.random_game(1, Rules.of("quick"), "normal")))
    seat = sit()
    ending = seat.type("L", "resign", "y")
    assert "Computer: Normal" in seat.type("C") and "Game: Quick" in seat.text
    assert "Normal (chosen now)" in seat.type("L")
    assert "Computer: Easy" in seat.type("easy", "")  # a double tap loses nothing
    assert seat.press(ESC) == ending  # going back changes nothing
    assert seat.press(ESC) == ending
    assert "Computer: Normal" in seat.type("C")
    text = seat.type("L", "hard", "G", "salvo", "P", "R", "")
    assert "Salvo; round 1" in text and "Computer (hard)" in text and "0-1" not in text
    assert "Choose a Game: Salvo" in seat.type("menu")


@pytest.mark.slow
def test_the_score_and_the_last_ending_outlast_quitting(sit):
    sit("--computer easy").type("N", "R", "", "E4", "resign", "y", "Q")
    seat = sit()
    assert "Player 1 has 0, Computer has 1" in seat.type("R")
    assert "0-1" in seat.type("P", "R", "")
    assert "resigned" not in seat.type("Q")  # which would seem to be said of this game
    seat = sit()
    assert "0-1" in seat.type("R")
    assert "Player 1 resigned" in seat.type("menu", "V")
    assert "You fired at E4" in seat.type("V", "A")
    assert autosave_names() == ["autosave.txt"]


@pytest.mark.slow
def test_a_resigned_game_can_be_played_on_without_its_point(sit):
    seat = sit("--computer easy")
    turn = seat.type("N", "R", "")
    assert "O: Play on" in seat.type("resign", "y")
    assert seat.type("O") == turn


@pytest.mark.slow
def test_two_people_give_their_names(sit):
    seat = sit("--variant quick")
    assert "at most 30" in seat.type("N", "x" * 31)
    assert "different names" in seat.type("Zoë", "zoë")
    assert "Zoë: place your fleet. 小明, look" in seat.type("小明").replace(
        "小 明 ", "小明"
    )
    assert "Zoë's Turn" in seat.type("R", "", "", "R", "")
    assert load("autosave.txt").match.names == ["Zoë", "小明"]


def test_a_fifth_level_is_one_row(monkeypatch):
    monkeypatch.setitem(LEVELS, "hero", LEVELS["hard"])
    monkeypatch.setitem(LEVEL_DESCRIPTIONS, "hero", "Never gives up.")
    assert "Computer (hero)" in rehearse("C", "R", "R", "").pages[-1]


@pytest.mark.slow
def test_the_list_of_autosaves_and_its_question_take_keys_and_clicks(sit):
    for name in "autosave.txt", "autosave-2.txt":
        write(name, full_text(games.known_game()))
    seat = sit()
    seat.type("R")
    assert "Discard it for good?" in seat.press(DOWN, DELETE)
    seat.press(ESC, DOWN, DELETE), click_at(seat, "Y: Yes")
    assert len(autosave_names()) == 1
    assert "Player 1's Turn" in click_at(seat, "Two people")


@pytest.mark.slow
def test_playing_again_keeps_the_opponent_the_rules_and_the_score(sit):
    seat = sit("--computer normal --apart --seed 1")
    seat.type("N", "R", "", "resign")
    assert "Player 1's Turn" in seat.type("")
    text = seat.type("resign", "y")
    assert "Player 1 resigned" in text and "Player 1 has 0, Computer has 1" in text
    assert len(seat.grid(0)) == len(seat.grid(1)) == 17
    assert "0-1" in seat.type("P", "R", "") and "Computer (normal)" in seat.text
    game = load("autosave.txt").game
    assert (game.rules.in_force(), [shot.player for shot in game.shots]) == (
        ["apart"],
        [1],
    )
    seat.type("resign", "y", "T", "Q")
    left = seat.output.rpartition(b"\x1b[?1049l")[2]
    assert left.count(b"wins!") == 1 and b"Player 1 has 0, Computer has 2" in left


@pytest.mark.slow
def test_menu_keeps_the_game(sit):
    games.write_fleets()
    seat = sit()
    before = seat.type(*FROM_FILES, "C7")
    assert "Your game is kept in autosave.txt" in seat.type("menu")
    assert seat.type("R") == before


@pytest.mark.slow
def test_the_cursor_is_not_coloured_as_a_named_cell(sit):
    games.write_fleets()
    seat = sit("--shots salvo")
    seat.type(*FROM_FILES)
    assert "?: Help" in seat.press(click_on(1, "A0"), RIGHT)
    named, cursor = (seat.screen.buffer[3][column] for column in (46, 49))
    assert (named.data, cursor.data) == ("+", ".") and named.bg != cursor.bg
