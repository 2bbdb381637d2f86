"""The real game, at a pseudo-terminal."""

import os
import re
import signal
import subprocess
from pathlib import Path

import games
import pytest
from support import GAME, run, write

from twoplayer.cli import panels
from twoplayer.saves import full_text, load, save_text

pytest.importorskip("termios")

FROM_FILES = ["N", "F", "", "", "F", ""]


@pytest.fixture
def sit():
    from seat import Seat

    seats = []

    def sit_down(*arguments, **variables):
        seats.append(Seat(*arguments, **variables))
        return seats[-1]

    yield sit_down
    for seat in seats:
        seat.close()


@pytest.fixture
def seat(sit):
    """A seat at the first turn of a game with the known fleets."""
    games.write_fleets()
    seat = sit()
    assert "Player 1's Turn" in seat.type(*FROM_FILES)
    return seat


def is_wiped(seat, secret):
    """Tell whether a secret is off the screen, and the scrollback cleared since."""
    cleared = seat.output.rfind(b"\x1b[3J") > seat.output.rfind(secret.encode()) > 0
    return cleared and secret not in seat.text


def test_a_whole_game(seat):
    for mine, theirs in zip(games.P2_CELLS[:-1], games.WATER, strict=False):
        text = seat.type(mine, theirs)
        assert text.startswith("Player 1's Turn") and "*" not in text
    assert "E  .  #  .  . [H] .  .  #" in text and "CAR sunk" in text
    assert not seat.screen.history.top  # nothing has scrolled
    text = seat.type("f", "f4")
    assert seat.process.wait(30) == 0 and seat.is_restored()
    assert b"Player 1 wins!" in seat.output.rpartition(b"\x1b[?1049l")[2]
    assert "Player 1's fleet" in text and "Player 2's fleet" in text
    assert re.search(r"hit streak: +17 +0\nLongest miss streak: +0 +16", text)
    assert not Path("autosave.txt").exists()


def test_placing_by_hand_in_an_empty_folder(sit):
    seat = sit("--seed 1")
    assert "p1.txt" not in seat.type("N")
    assert "Carrier needs 5 cells, got 4" in seat.type("B2 B5")
    assert "Battleship overlaps Carrier" in seat.type("b6-b2", "A3 D3")
    assert seat.type("D8 G8").count("*") == 9
    assert seat.type("U").count("*") == 5
    first, second = seat.type("R"), seat.type("R")
    assert first != second and first.count("*") == second.count("*") == 17
    assert "Player 2 only" in seat.type("")
    assert is_wiped(seat, "b6-b2") and is_wiped(seat, "*")
    seat.type("")
    assert "Type R for a random fleet" in seat.type("\x1b[A\x1b[A")  # no history
    seat.type("A0 4\x1b[DA", "B0 B3", "C0 C2", "D0 D2", "E0 E1")  # with the Left key
    assert "Player 1's Turn" in seat.type("") and is_wiped(seat, "E0 E1")
    saved = Path("autosave.txt").read_text()
    assert "CAR,5,B2,B3,B4,B5,B6" in saved and "CAR,5,A0,A1,A2,A3,A4" in saved


def test_a_fleet_is_shown_only_between_two_enters(seat):
    text = seat.type("O")
    assert "Player 1 only: press Enter" in text and "*" not in text
    assert "B  .  .  *  *  *  *  *" in seat.type("")
    seat.type("")
    assert is_wiped(seat, "*")


def test_commands_and_mistakes(seat):
    assert "Fire at:" in seat.type("F")
    assert "Enter command:" in seat.type("")
    assert "a sunk ship" in seat.type("?")
    assert "'A10' is not a coordinate" in seat.type("", "A10")
    assert "J0 has already been fired at" in seat.type("J0", "J1", "J0")
    assert "Your game is in autosave.txt" in seat.type("Q")
    assert seat.process.wait(30) == 0 and seat.is_restored()


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
def test_a_signal_restores_the_terminal_and_hides_the_fleet(seat, name):
    seat.type("O", "")
    assert seat.signal(signal.Signals[name]) == 128 + signal.Signals[name]
    assert seat.is_restored() and is_wiped(seat, "*")


def test_resume_after_a_kill(seat, sit):
    seat.type("C7", "S")
    before = seat.type("B2")
    seat.signal(signal.SIGKILL)
    again = sit()
    assert again.type("R") == before
    assert "Game saved" in again.type("S")  # it still knows its own game.txt
    assert Path("game.txt").read_text().count("\n") == 21


@pytest.mark.parametrize("command", ["N", "L"])
@pytest.mark.parametrize("readable", [True, False])
def test_it_asks_before_replacing_an_autosave(sit, command, readable):
    write("game.txt", save_text(games.known_game()))
    old = full_text(games.known_game("salvo")) if readable else "format=3"
    write("autosave.txt", old)
    seat = sit()
    assert "Replace it?" in seat.type(command)
    assert "BATTLESHIP" in seat.type("")
    assert Path("autosave.txt").read_text() == old
    assert "Player 1" in seat.type(command, "y")


def test_it_asks_before_replacing_another_games_save(seat):
    write("game.txt", "precious")
    assert "Not saved" in seat.type("S", "n")
    assert Path("game.txt").read_text() == "precious"
    assert "Game saved" in seat.type("S", "y")


def test_two_windows_do_not_overwrite_each_other_unasked(seat, sit):
    sit().type("R", "C7")
    assert "Replace it?" in seat.type("J0")
    assert "no longer autosaved" in seat.type("n")
    assert "has not been saved" in seat.type("J0", "Q")
    assert [shot.ship for shot in load("autosave.txt").game.shots] == ["Carrier"]


def test_a_finished_save_leaves_the_autosave_alone(sit):
    write("autosave.txt", full_text(games.known_game()))
    write("game.txt", save_text(games.play(games.known_game(), 1)))
    assert "Streaks count from the load" in sit().type("L")
    assert Path("autosave.txt").exists()


def test_an_autosave_that_fails_is_mentioned_once(sit):
    games.write_fleets()
    os.mkdir("autosave.txt")
    seat = sit()
    assert "Player 2 missed" in seat.type(*FROM_FILES, "J0", "J0")
    assert seat.output.count(b"autosave.txt: not saved") == 1


def test_many_notes_get_a_page_of_their_own(sit):
    write(
        "game.txt", re.sub(r"(?m)^(\w{3}),\d", r"\1,0", save_text(games.known_game()))
    )
    seat = sit()
    assert seat.type("L").count("recomputed") == 10
    assert "Player 1's Turn" in seat.type("")


def test_the_computer_and_house_rules_from_the_title(sit):
    seat = sit("--seed 2")
    assert "House Rules: salvo, moving ships" in seat.type("H", "1", "3", "")
    text = seat.type("C", "hard", "R", "")
    assert "Rules: salvo, moving ships" in text and "Computer (hard)" in text
    assert "A  +  +  ." in seat.type("A0 A1 A2", "U")
    text = seat.type("J0 J1 J2")
    assert re.search(r"^Computer (hit|missed|sank)", text, re.M)
    assert not any(set(row[:32]) & set("*<>^v") for row in text.split("\n")[4:14])
    assert "every undamaged ship sails" in seat.type("?")
    assert not seat.screen.history.top


def test_the_longest_turn_is_summed_up_in_two_lines():
    game = games.known_game("until-miss")
    for name in [*games.P2_CELLS[:-1], "J0"]:
        games.fire(game, name)
        lines = panels.sum_up(game.seen_by(0), game.last_turn(0))
        assert len(lines) <= 2 and max(map(len, lines)) < 80
    assert lines[-1].endswith("hit the Destroyer, missed.")


@pytest.mark.parametrize(
    ("variables", "colour", "escapes"),
    [
        ({}, True, True),
        ({"NO_COLOR": "1"}, False, True),
        ({"TERM": "dumb"}, False, False),
    ],
)
def test_colour_and_escape_codes(sit, variables, colour, escapes):
    games.write_fleets()
    seat = sit(**variables)
    assert "[H]" in seat.type(*FROM_FILES, "C7")
    assert bool(re.search(rb"\x1b\[[\d;]*m", seat.output)) == colour
    assert (b"\x1b" in seat.output) == escapes


def test_plain_is_the_piped_text_and_autosaves(sit):
    games.write_fleets()
    answers = ["N", "x", "O", "F", "C7", "S"]
    seat = sit("--plain", stderr=subprocess.DEVNULL)  # prompts belong on stdout
    seat.type(*answers)
    piped = run(GAME, "\n".join(answers))[1]
    assert seat.output.decode().replace("\r\n", "\n") + "\n" == piped
    assert "Player 2's Turn" in sit("--plain").type("R")


def test_plain_asks_only_for_a_fleet_with_no_file(sit):
    write("p1.txt", games.P1)
    seat = sit("--plain")
    assert "Player 2: place your fleet" in seat.type("N")
    assert "*" not in seat.type("R", "")
    assert b"\x1b" not in seat.output
