"""The real game, through pipes."""

import os
import re
import signal
import sys
from pathlib import Path

import games
import pytest
from support import GAME, ROOT, posix_only, run, start, write

from twoplayer.saves import save_text

TITLE = """\
--------- BATTLESHIP! ---------

L:    Load Game (game.txt)
N:    New Game
Q:    Quit
Enter command: """
MENU = "\nO: Print Ocean View\nF: Fire at player\nS: Save Game\nEnter command: "
FIRE = "Enter target's coordinate [A-J][0-9] to fire at: "
INVALID = "Invalid coordinate. Please enter coordinate [A-J][0-9]: "
ANOTHER = "Please enter another coordinate [A-J][0-9]: "
ENDING = """\
Player 1 wins!
        Player 1 Stats      Player 2 Stats
Moves:  18                  17
Misses: 1                   17
Hits:   17                  0
Hit%:   94.444              0.000
Miss%:  5.556               100.000
"""


@pytest.fixture(autouse=True)
def fleets(empty_working_folder):
    games.write_fleets()


def talk(*answers, options=""):
    return run([*GAME, *options.split()], "".join(f"{each}\n" for each in answers))


def firing(*names):
    return [answer for name in names for answer in ("F", name)]


def test_the_first_turn_exactly():
    grid = "".join(f"{row}{'  _' * 10}\n" for row in "ABCDEFGHIJ")
    ships = ["CAR - 5", "BAT - 4", "CRU - 3", "SUB - 3", "DES - 2"]
    expected = (
        f"{TITLE} n \n\nPlayer 1's Turn\n   0  1  2  3  4  5  6  7  8  9\n{grid}\n"
        "Player 1 Ships HP   Player 2 Ships HP\n"
        + "".join(f"{ship}             {ship}\n" for ship in ships)
        + f"{MENU}s\nGame saved to game.txt\n{MENU}\n"
    )
    assert talk("\ufeff n \r", "s") == (0, expected, "")
    assert sorted(os.listdir()) == ["game.txt", "p1.txt", "p2.txt"]


def test_a_pipe_gets_none_of_the_terminals_commands():
    write("autosave.txt", save_text(games.known_game()))
    out = talk("C", "R", "H", "N", "B7", "Q", "?", "", "U")[1]
    assert out.startswith(TITLE)
    assert out.count("Invalid command: Please re-enter command. ") == 8


def test_bad_coordinates_cost_no_turn():
    out = talk("N", *firing("J0", "J0"), "F", "A10", "", "S", "j0", " c7 ", "O")[1]
    assert (
        f"{FIRE}A10\n{INVALID}\n{INVALID}S\n{INVALID}j0\n{ANOTHER} c7 \n"
        "Carrier hit!\n\nPlayer 2's Turn\n"
    ) in out
    assert "C  _  _  _  _  _  _  _  X  _  _\nD  _  *  _" in out


def test_a_whole_game_saved_half_way():
    pairs = zip(["J9", *games.P2_CELLS], games.WATER, strict=False)
    shots = [name for pair in pairs for name in pair]
    assert f"{FIRE}J9\nMiss!\n" in talk("N", *firing(*shots[:9]), "S")[1]
    status, out, err = talk("L", *firing(*shots[9:]))
    assert (status, err) == (0, "")
    assert out.endswith(
        f"Destroyer hit!\nYou have sunk the enemy's Destroyer\n{ENDING}"
    )


def test_a_finished_save_shows_its_winner():
    write("game.txt", (ROOT / "tests/saves/finished.txt").read_bytes())
    assert talk("L") == (0, f"{TITLE}L\n{ENDING}", "")


def test_a_bad_save_returns_to_the_title():
    write("game.txt", "A1\n")
    status, out, err = talk("L", "Q")
    assert (status, out) == (0, f"{TITLE}L\n{TITLE}Q\n")
    assert err.startswith("game.txt:2: the file is cut short")
    assert Path("game.txt").read_text() == "A1\n"


@pytest.mark.slow
def test_a_bad_or_missing_fleet_ends_the_program():
    write("p2.txt", games.P2.replace("A3,", ""))
    assert talk("N") == (1, f"{TITLE}N\n", "p2.txt:3: Cruiser needs 3 cells, got 2\n")
    os.remove("p1.txt")
    status, _, err = talk("N")
    assert (status, err[:19]) == (1, "p1.txt: cannot read")


def test_a_pipe_keeps_another_games_save_under_a_free_name():
    write("game-2.txt", "taken")
    for _ in range(2):  # the same save is not copied twice
        write("game.txt", "another game")
        _, output, note = talk("N", "S", "F", "C7", "S")
        assert output.count("Game saved to game.txt") == 2
        assert note == "note: game.txt held another game, which is kept in game-3.txt\n"
    assert Path("game-3.txt").read_text() == "another game"
    assert Path("game.txt").read_text().count("\n") == 21
    assert talk("L", "F", "J0", "S")[2] == ""
    assert len(list(Path().glob("game*"))) == 3


def test_the_longest_answer_has_4096_characters():
    assert talk("x" * 4096)[0] == 0 and talk("x" * 4097)[0] == 1


def test_rules_that_do_not_combine_are_a_bad_option():
    status, _, err = talk(options="--moving --variant russian")
    assert status == 2 and "moving and russian do not combine" in err


def test_the_game_goes_on_when_it_cannot_be_saved():
    os.mkdir("game.txt")
    status, out, err = talk("N", "S", *firing("C7"))
    assert (status, err[:19]) == (0, "game.txt: not saved")
    assert "Carrier hit!" in out and "Game saved" not in out
    assert sorted(os.listdir()) == ["game.txt", "p1.txt", "p2.txt"]


@posix_only
def test_ctrl_c_is_quiet():
    with start(GAME) as program:
        assert program.stdout.read(len(TITLE)).decode() == TITLE
        program.send_signal(signal.SIGINT)
        assert program.communicate(timeout=30)[1] == b""
    assert program.returncode == 130


@pytest.mark.slow
def test_the_computer_repeats_by_seed_and_plays_on_after_a_load():
    os.remove("p2.txt")
    shots = [f"{row}{x}" for row in "ABCDEFGHIJ" for x in range(10)]
    options = "--computer hard --seed 7"
    whole = talk("N", *firing(*shots), options=options)[1]
    parts = talk("N", *firing(*shots[:9]), "S", options=options)[1]
    parts += talk("L", *firing(*shots[9:]))[1]
    announced = r"Computer fires at [A-J]\d\n(?:Miss|\w+ hit)!\n"
    assert re.findall(announced, whole) == re.findall(announced, parts) != []
    play, ending = whole.split("The computer's fleet:\n")
    assert "Player 2's Turn" not in play and "*" not in play
    assert "Computer has sunk your Carrier" in play and "Player 2 wins!" in ending


def test_a_salvo_is_named_before_any_result():
    answers = ["N", "?", "F", "C7 J0", "U", "J1,j1", "J1 J2 J3 J4 J5", "E4", "F4 A0 A1"]
    _, out, err = talk(*answers, options="--shots salvo")
    before, after = out.split("F4 A0 A1\n")
    assert "Rules: salvo\n" in before and "Salvo: Fire one shot" in before
    assert f"Shot 1 of 5\n{FIRE}" in before and "Shot 3 of 5, after C7 J0" in before
    assert "hit!" not in before and before.count(ANOTHER) == 2
    assert "J1 is already in this salvo" in err and "makes 6 shots" in err
    assert re.findall(r"fires at (..)", after) == ["C7", "E4", "F4", "A0", "A1"]


@pytest.mark.slow
def test_a_save_keeps_its_rules_and_the_turn():
    talk("N", *firing("C7"), "S", options="--shots until-miss --moving")
    heading = "L\n\nPlayer 1's Turn\nRules: fire until you miss, moving ships\n"
    _, out, err = talk("L", "F", "J0", options="--shots salvo --computer easy")
    assert heading in out and "keeps its own rules" in err
    assert "Player 2's Turn" in out and "Computer" not in out


def test_an_editors_run_button_starts_the_game():
    command = [sys.executable, str(ROOT / "twoplayer" / "__main__.py")]
    status, out, err = run(command, "Q\n", PYTHONPATH="")
    assert (status, out[:21], err) == (0, "--------- BATTLESHIP!", "")
