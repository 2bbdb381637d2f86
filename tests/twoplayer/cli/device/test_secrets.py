"""Between two people, a fleet is shown only when its owner asks."""

import os
import re
import signal

import games
import pytest
from games import FROM_FILES
from support import GAME, write

pytest.importorskip("termios")

from seat import DOWN, ENTER, ESC, click

CTRL_Z, CTRL_L = "\x1a", "\x0c"
# A shell with job control. Each time the game stops, it waits for a line and types fg.
SHELL = [
    "bash",
    "-mc",
    '"$@"; echo stopped; read; fg; echo again; read; fg',
    "_",
    *GAME,
]
WARNING = "Player 1 only: press Enter"


def shows_a_ship(text):
    return " C  C " in text


def by_ctrl_z(seat, typed_ahead=""):
    seat.send(CTRL_Z)
    seat.wait(lambda: "stopped" in seat.text)
    seat.send("\n" + typed_ahead)


def by_a_stop_signal(seat):
    os.killpg(os.tcgetpgrp(seat.keyboard), signal.SIGTSTP)
    seat.wait(lambda: "stopped" in seat.text)
    seat.send("\n")


def by_a_small_window(seat):
    seat.resize(20, 60)
    seat.wait(lambda: "needs 80 x 24" in seat.text)
    seat.send(ENTER)
    seat.resize(24, 80)


def by_the_help(seat):
    seat.press("?")
    seat.send(ENTER)


PLACING, LOOKING = "placing", "looking"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("page", "cover"),
    [
        (LOOKING, by_ctrl_z),
        (LOOKING, by_a_stop_signal),
        (LOOKING, by_the_help),
        (PLACING, by_a_small_window),
        (PLACING, by_the_help),
    ],
)
def test_what_comes_back_is_the_warning_whatever_the_fleet(sit, page, cover):
    screens = []
    for fleet, carrier in (games.P1, "B2 B6"), (games.P2, "C7 G7"):
        write("p1.txt", fleet)
        write("p2.txt", games.P2)
        seat = sit(command=SHELL)
        answers = ["N", "", carrier] if page == PLACING else [*FROM_FILES, "O", ""]
        secret = seat.type(*answers)
        assert seat.grid(0)[carrier[:2]] == " C "
        covered_at = len(seat.output)
        cover(seat)
        seat.wait(lambda seat=seat: WARNING in seat.text)
        screens.append(seat.press(DOWN, click(5, 10)))  # neither lifts the warning
        assert WARNING in seat.text
        assert b" C  C " not in seat.output[covered_at:]  # not even for a moment
        assert seat.type("") == secret
    assert screens[0] == screens[1]


@pytest.fixture
def seat(sit):
    games.write_fleets()
    seat = sit(command=SHELL)
    seat.type(*FROM_FILES)
    return seat


@pytest.mark.slow
def test_a_fleet_is_shown_only_between_two_enters(seat):
    assert "Player 2, look away" in seat.type("O") and not shows_a_ship(seat.text)
    seat.type("")
    assert (len(seat.grid(0)), seat.grid(0)["B2"], seat.grid(1)) == (17, " C ", {})
    shown = len(seat.output)
    assert shows_a_ship(seat.press(CTRL_L))  # which redraws, and covers nothing
    seat.type("")
    assert not seat.grid(0) and not seat.screen.history.top
    # To clear the screen would copy it to a history, or wipe the user's own.
    assert not re.search(rb"\x1b\[H\x1b\[J|\x1b\[[23]J", seat.output[shown:])
    assert "Enter command" in seat.type("O", "no") and not seat.grid(0)


@pytest.mark.slow
def test_esc_at_the_second_warning_goes_back_to_the_turn(seat):
    turn = seat.text
    seat.type("O", "", "?", "")
    assert seat.press(ESC) == turn


@pytest.mark.slow
def test_typing_ahead_shows_no_fleet(seat):
    start = len(seat.output)
    assert "Player 2 only" in seat.press("b7\ro\r\r")
    assert b" R  R " not in seat.output[start:]
    seat.type("")
    assert seat.grid(1)["A3"] == " R "


@pytest.mark.slow
def test_an_enter_typed_while_the_warning_was_covered_does_not_count(seat):
    seat.type("O")
    by_ctrl_z(seat, typed_ahead="\n\n")
    seat.wait(lambda: WARNING in seat.text)
    assert (
        WARNING in seat.press("") and b" C  C " not in seat.output.split(b"stopped")[-1]
    )


@pytest.mark.slow
def test_typing_ahead_does_not_pass_the_placing_on(sit):
    games.write_fleets()
    assert "Player 2 only" in sit().press("N\r\rF\r\r\rF\r")


@pytest.mark.slow
def test_against_the_computer_a_fleet_needs_no_warning(sit):
    seat = sit("--computer easy")
    before = seat.type("N", "R")
    assert seat.type("?", "") == before


@pytest.mark.slow
def test_the_question_before_losing_ships_covers_the_fleet(sit):
    seat = sit()
    os.mkdir(f"autosave.txt.{seat.process.pid}.tmp")  # so that saving fails
    seat.type("N", "", "B2 B6")
    assert "has not been saved" in seat.type("Q")
    covered_at = len(seat.output)
    assert WARNING in seat.press("N\r\r")
    assert b" C  C " not in seat.output[covered_at:]
    seat.type("")
    assert seat.grid(0)["B2"] == " C "
