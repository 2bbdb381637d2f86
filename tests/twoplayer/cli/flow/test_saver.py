"""No game is lost: the real game at a pseudo-terminal, in one window or two."""

import os
import re
import signal
from pathlib import Path

import games
import pytest
from games import FROM_FILES, cell_name
from support import write

from twoplayer.model import Match, Rules
from twoplayer.saves import autosave_names, full_text, load, match_text, save_text


@pytest.fixture
def seat(sit):
    games.write_fleets()
    seat = sit()
    seat.type(*FROM_FILES)
    return seat


def kept():
    """Return the cells fired at in each autosave."""
    return {
        name: [cell_name(shot.cell) for shot in load(name).game.shots]
        for name in autosave_names()
    }


@pytest.mark.slow
def test_resume_after_a_kill(seat, sit):
    seat.type("C7", "S")
    before = seat.type("B2")
    seat.signal(signal.SIGKILL)
    again = sit()
    assert again.type("R") == before
    assert "Game saved" in again.type("S")  # it still knows its own game.txt
    assert Path("game.txt").read_text().count("\n") == 21


@pytest.mark.slow
def test_a_new_or_loaded_game_replaces_no_other(seat, sit):
    seat.type("J0", "S", "J1")
    write("autosave-2.txt", "format=3")
    assert "Player 1's Turn" in sit().type(*FROM_FILES)
    for _ in range(2):
        assert "Player 2's Turn" in sit().type("L")
    assert Path("autosave-2.txt").read_text() == "format=3"
    os.remove("autosave-2.txt")
    assert list(kept().items()) == [
        ("autosave-4.txt", ["J0"]),
        ("autosave-3.txt", []),
        ("autosave.txt", ["J0", "J1"]),
    ]


@pytest.mark.slow
def test_two_windows_that_resume_one_file_part_ways(seat, sit):
    other = sit()
    other.type("R")
    for window, name in (seat, "J0"), (other, "C7"):
        window.send(f"{name}\r")
    seat.type("J1")
    other.type("J2")
    assert sorted(kept().values()) == [["C7", "J2"], ["J0", "J1"]]


@pytest.mark.slow
@pytest.mark.parametrize(("harm", "name"), [("lost", ""), ("taken", "-2")])
def test_quitting_sees_that_the_game_is_really_kept(seat, sit, harm, name):
    seat.type("C7")
    if harm == "lost":
        os.remove("autosave.txt")
    else:
        sit().type("R", "J0")
    assert f"Your game is in autosave{name}.txt, in /" in seat.type("Q")
    assert kept()[f"autosave{name}.txt"] == ["C7"]


@pytest.mark.slow
@pytest.mark.parametrize("last_words", [["Q"], ["S", "Q"]], ids=str)
def test_an_idle_window_that_quits_last_is_not_listed_as_newest(sit, last_words):
    write("autosave.txt", full_text(games.known_game()))
    os.utime("autosave.txt", (0, 1e9))
    idle, busy = sit(), sit()
    idle.type("R")
    busy.type("R", "C7", "Q")
    idle.type(*last_words)
    assert list(kept().items()) == [("autosave.txt", ["C7"]), ("autosave-2.txt", [])]


@pytest.mark.slow
def test_choosing_among_games_and_discarding_one(sit):
    for number in range(2, 16):
        game = games.random_game(1, Rules.of("salvo"), "hard" if number > 14 else None)
        name = write(f"autosave-{number}.txt", full_text(games.play(game, 1, 4)))
        os.utime(name, (0, 1e9 + number))
    seat = sit()
    text = seat.type("R")
    assert re.search(r"1: Computer \(hard\) +Salvo +round 3 +2001-09-0\d", text)
    assert "14: Two people" in seat.type("M")
    assert "autosave-2.txt holds this game" in seat.type("D 14")
    seat.type("n", "d1", "y")
    assert len(kept()) == 13 and "autosave-15.txt" not in kept()
    assert "Type a game's number" in seat.type("14")
    assert "Player 1's Turn" in seat.type("13")


@pytest.mark.slow
def test_a_damaged_autosave_is_listed_and_can_be_discarded(sit):
    write("autosave.txt", "rubbish")
    seat = sit()
    assert "autosave" not in seat.text
    assert re.search(r"1: Damaged +autosave.txt", seat.type("R"))
    assert "autosave.txt:2: the file is cut short" in seat.type("1")
    assert "Resume" not in seat.type("y") and kept() == {}


@pytest.mark.slow
def test_s_says_which_game_it_would_replace(seat):
    write("game.txt", "precious")
    assert "cannot be opened as a game" in seat.type("S")
    assert "Not saved" in seat.type("n")
    assert Path("game.txt").read_text() == "precious"
    write("game.txt", save_text(games.random_game(1, Rules.of("apart"), "easy")))
    assert "Computer (easy); Ships apart; round 1; 2" in seat.type("S")
    assert "Game saved" in seat.type("y")


@pytest.mark.slow
def test_a_finished_save_leaves_the_autosave_alone(sit):
    write("autosave.txt", full_text(games.known_game()))
    write("game.txt", save_text(games.play(games.known_game(), 1)))
    text = sit().type("L")
    assert "Streaks count from the load" in text and "scores" not in text
    assert kept() == {"autosave.txt": []}


@pytest.mark.slow
def test_every_new_failure_to_autosave_is_told(seat):
    def block():
        os.mkdir(f"autosave.txt.{seat.process.pid}.tmp")

    block()
    assert "autosave.txt: not saved" in seat.type("J0")
    assert "not saved" not in seat.type("J0")
    os.rmdir(f"autosave.txt.{seat.process.pid}.tmp")
    seat.type("J1")
    block()
    assert "autosave.txt: not saved" in seat.type("J1")
    assert "has not been saved" in seat.type("Q")


@pytest.mark.slow
def test_a_byte_that_is_not_text_in_the_checksum(sit):
    text = match_text(Match.of(games.known_game()), "0badc0de").encode()
    write("autosave.txt", text.replace(b"0bad", b"\xff"))
    assert "hit the Carrier" in sit().type("R", "C7")


@pytest.mark.slow
def test_s_does_not_ask_about_the_file_that_was_loaded(sit):
    write("game.txt", save_text(games.known_game()))
    assert "Game saved" in sit().type("L", "C7", "S")
    assert len(load("game.txt").game.shots) == 1


@pytest.mark.slow
@pytest.mark.parametrize("page", [[], ["V"], ["V", "A"], ["C", "H"]], ids=str)
def test_after_a_game_quitting_asks_if_the_score_would_be_lost(seat, page):
    seat.type("C7")
    os.mkdir(f"autosave.txt.{seat.process.pid}.tmp")  # so that saving fails
    assert "has not been saved" in seat.type("resign", "y", *page, "Q")
    assert "Player 1 wins!" in seat.type("n")
