"""The real game at a pseudo-terminal: taking it over, and giving it back."""

import os
import re
import signal
import subprocess
import sys

import games
import pytest
from games import FROM_FILES
from support import GAME, write

pytest.importorskip("termios")

from seat import ESC, LEFT, UP, click

from twoplayer.saves import save_text


@pytest.fixture
def seat(sit):
    games.write_fleets()
    seat = sit()
    assert "Player 1's Turn" in seat.type(*FROM_FILES)
    return seat


@pytest.mark.slow
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
def test_a_signal_restores_the_terminal_and_hides_the_fleet(seat, name):
    seat.type("O", "")
    assert seat.signal(signal.Signals[name]) == 128 + signal.Signals[name]
    assert seat.is_restored() and " C  C " not in seat.text
    assert "Your game is in autosave.txt" in seat.text


@pytest.mark.slow
@pytest.mark.parametrize(("key", "status"), [("\x03", 130), ("\x04", 0)])
def test_keys_that_quit(seat, key, status):
    seat.send(key)
    assert os.getcwd() in seat.wait().replace("\n", "")
    assert seat.process.returncode == status and seat.is_restored()


@pytest.mark.slow
@pytest.mark.parametrize("hears_of_it", [True, False])
def test_a_closed_window_ends_the_game_and_keeps_it(sit, hears_of_it):
    games.write_fleets()
    deaf = "from twoplayer.__main__ import *; import signal as s; "
    deaf += "s.pthread_sigmask(s.SIG_BLOCK, [s.SIGHUP]); main()"
    seat = sit(command=GAME if hears_of_it else [sys.executable, "-c", deaf])
    seat.type(*FROM_FILES, "C7")
    seat.hang_up()
    seat.process.wait(30)
    assert "Player 1 hit the Carrier at C7" in sit().type("R")


@pytest.mark.slow
@pytest.mark.parametrize("term", ["xterm-256color", "linux"])
def test_ctrl_z_hides_the_page_and_fg_brings_it_back(sit, term):
    games.write_fleets()
    script = '"$@"; echo stopped; read go; fg'
    seat = sit(command=["bash", "-mc", script, "bash", *GAME], TERM=term)
    before = seat.type(*FROM_FILES, "C7")
    seat.send("\x1a")
    assert "Player" not in seat.wait(lambda: "stopped" in seat.text)
    assert seat.is_restored() or term == "linux"  # which has one screen, and no mouse
    seat.send("\n")
    assert seat.wait(lambda: seat.text == before) == before


@pytest.mark.slow
@pytest.mark.parametrize("term", ["xterm-256color", "dumb"])
def test_what_is_left_unread_never_reaches_the_shell(sit, term):
    games.write_fleets()
    script = '"$@"; echo over; read line; echo "the shell got $line"'
    seat = sit(command=["bash", "-c", script, "bash", *GAME], TERM=term)
    seat.send("Q\r" + "J0\r" * 49)
    seat.wait(lambda: "over" in seat.text), seat.send("mine\n")
    assert "the shell got mine" in seat.wait()


@pytest.mark.slow
def test_editing_a_line(seat):
    before = seat.text
    seat.stream.feed(b"\x1b[6;1Hrubbish")
    assert seat.press("\x0c") == before
    assert seat.press("xx", ESC + "7", LEFT, "C").endswith("Enter command: C7")
    assert "hit the Carrier at C7" in seat.type("")
    assert seat.press(UP).endswith("Enter command:")  # there is no history
    assert "is not a coordinate" in seat.type("z" * 200)


@pytest.mark.slow
def test_a_small_window_says_so_and_recovers(seat):
    before = seat.text
    seat.resize(20, 60)
    seat.wait(lambda: "needs 80 x 24" in seat.text)
    seat.send("J0\r")  # nobody fires at a grid that they cannot see
    seat.wait(seat.has_read_all)
    seat.resize(24, 80)
    assert seat.wait(lambda: seat.text == before) == before
    seat.press("")  # a click that came with the page's return would not count
    seat.resize(40, 120)
    seat.wait(lambda: seat.screen.display[8][23:].startswith("Player 1's Turn"))
    assert "hit the Carrier at C7" in seat.press(click(8 + 5, 20 + 67))


@pytest.mark.parametrize(
    ("size", "fits"), [((24, 80), True), ((23, 80), False), ((24, 79), False)], ids=str
)
def test_the_game_needs_80_by_24(sit, size, fits):
    text = sit(size=size).text
    assert ("Play the Computer" in text, "enlarge" in text) == (fits, not fits)


@pytest.mark.slow
def test_it_can_start_in_a_small_window_and_ctrl_c_quits_there(sit):
    seat = sit(size=(5, 20))
    seat.resize(24, 80)
    assert "Play the Computer" in seat.wait(lambda: "Enter command" in seat.text)
    seat.resize(5, 20)
    seat.wait(lambda: "enlarge" in seat.text)
    seat.send("\x03"), seat.wait()
    assert seat.process.returncode == 130


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variables", "backgrounds"),
    [
        ({}, rb"\[48;5;\d+m"),
        ({"TERM": "xterm"}, rb"\[4[0-7]m"),
        ({"LC_ALL": "C"}, rb"\[48;5;\d+m"),
        ({"NO_COLOR": "1"}, None),
        ({"TERM": "vt100"}, None),
    ],
    ids=str,
)
def test_colour_is_never_the_only_sign(sit, variables, backgrounds):
    games.write_fleets()
    seat = sit(**variables)
    seat.type(*FROM_FILES, "C7", "J0", "J0", "J1", "E4", "J2", "F4")
    assert seat.grid(1) == {"C7": "*C*", "E4": "#D#", "F4": "#D#", "J0": " o "}
    assert seat.output.isascii()
    if backgrounds:
        assert re.search(backgrounds, seat.output)
    else:
        assert not re.search(rb"\[[34][1-68](;5;\d+)?m", seat.output)


NO_CURSES = "import sys; sys.modules['curses'] = None"
IDLE = (
    "import io, sys\nclass Shell(io.TextIOBase):\n"
    "  def isatty(self): return True\n"
    "  def readline(self): return sys.__stdin__.readline()\nsys.stdin = Shell()"
)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("term", "prelude"),
    [("dumb", ""), ("no-such-terminal", ""), ("xterm", NO_CURSES), ("xterm", IDLE)],
    ids=["dumb", "unknown", "no curses", "IDLE"],
)
def test_without_curses_the_same_pages_follow_one_another(sit, term, prelude):
    games.write_fleets()
    script = f"{prelude}\nfrom twoplayer.__main__ import main; main()"
    seat = sit(command=[sys.executable, "-c", script], TERM=term)
    assert "no saved game" in seat.type("L")
    assert "(C)" in seat.type(*FROM_FILES, "c 7")
    assert "Ships may touch" in seat.type("?")
    assert " C  C " not in seat.type("", "O", "", "")
    assert "Player 2 resigned" in seat.type("resign", "y")
    assert "Player 1 fired at C7" in seat.type("V", "A")
    assert b"\x1b" not in seat.output and b"\x01" not in seat.output


@pytest.mark.slow
def test_many_notes_get_a_page_of_their_own(sit):
    text = save_text(games.known_game())
    write("game.txt", re.sub(r"(?m)^(\w{3}),\d", r"\1,0", text))
    seat = sit()
    assert seat.type("L").count("recomputed") == 10
    assert "Player 1's Turn" in seat.type("")


@pytest.mark.slow
def test_the_keypad_is_left_sending_digits_even_after_a_resize(seat):
    seat.resize(30, 100)
    seat.process.send_signal(signal.SIGWINCH)
    seat.type("C7")
    assert seat.output.rfind(b"\x1b>") > seat.output.rfind(b"\x1b=") >= 0


@pytest.mark.slow
def test_a_terminal_of_direct_colour_gets_the_same_colours(sit):
    if subprocess.run(["infocmp", "xterm-direct"], capture_output=True).returncode:
        pytest.skip("this machine does not describe the terminal xterm-direct")
    seat = sit(command=GAME, TERM="xterm-direct")
    assert b"48:2::1:95:135m" in seat.output  # the banner's colour, 24 of the 256
