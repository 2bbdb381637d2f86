"""The real game with --plain, at a pseudo-terminal."""

import subprocess

import games
import pytest
from games import RUSSIAN
from support import GAME, run, write

from twoplayer.model import Game, Rules
from twoplayer.saves import autosave_names, full_text, load

HINT = "Player 1 is to fire. Type ? for help. To leave, type quit or press Ctrl-C."


@pytest.mark.slow
def test_it_is_the_piped_text_with_a_hint_and_the_last_results(sit):
    games.write_fleets()
    answers = ["N", "x", "O", "F", "C7", "S"]
    seat = sit("--plain", stderr=subprocess.DEVNULL)  # prompts belong on stdout
    seat.type(*answers)
    shown = seat.output.decode().replace("\r\n", "\n") + "\n"
    assert shown.count(HINT) == 1
    shown = shown.replace(HINT, "").replace("Player 1 hit the Carrier at C7.", "")
    assert shown == run(GAME, "\n".join(answers))[1]
    again = sit("--plain")
    assert "Player 2 is to fire" in again.type("R")
    assert again.type("F", "B2").startswith("Player 1's Turn")  # it all fits 24 rows


@pytest.mark.slow
def test_it_warns_of_a_damaged_autosave_and_asks_for_a_fleet_with_no_file(sit):
    write("p1.txt", games.P1)
    write("autosave.txt", "rubbish")
    seat = sit("--plain")
    assert "Mend or delete it" in seat.text and "Resume" not in seat.text
    assert "Player 2: place your fleet" in seat.type("N")
    assert "*" not in seat.type("R", "")
    assert b"\x1b" not in seat.output


@pytest.mark.slow
def test_both_results_stand_just_above_the_menu(sit):
    seat = sit("--plain --computer easy --variant quick --seed 1")
    lines = seat.type("N", "R", "", "F", "A0", "F", "H4").splitlines()
    *_, mine, theirs = load("autosave.txt").game.shots
    cell = Rules.of("quick").variant.cell_name(theirs.cell)
    menu = lines.index("O: Print Ocean View")
    told = f"Player 1 hit the {mine.ship} at H4. Computer missed at {cell}."
    assert lines[menu - 1] == told


@pytest.mark.slow
@pytest.mark.parametrize("before", [["x"], ["F", "Z9"], ["S"]], ids=str)
def test_quit_leaves_from_any_prompt_of_a_game_and_says_where_it_is(sit, before):
    games.write_fleets()
    write("game.txt", "another game, so that S asks")
    seat = sit("--plain")
    assert "Your game is in autosave.txt" in seat.type("N", *before, "quit")
    assert seat.process.wait(30) == 0 and autosave_names() == ["autosave.txt"]


@pytest.mark.slow
@pytest.mark.parametrize("before", [["R"], ["N"], ["N", "R", ""]], ids=str)
def test_quit_leaves_from_any_prompt_before_a_game(sit, before):
    for name in "autosave.txt", "autosave-2.txt":
        write(name, full_text(games.known_game()))
    seat = sit("--plain")
    seat.type(*before, "quit")
    assert seat.process.wait(30) == 0 and len(autosave_names()) == 2


@pytest.mark.slow
def test_help_at_each_stage_and_the_way_back_from_f(sit):
    seat = sit("--plain --computer easy --apart")
    assert "Type a letter from the menu" in seat.type("?")
    assert "two ends of the next ship" in seat.type("N", "?")
    assert seat.type("R", "", "C3", "help").endswith("Ctrl-C.\nEnter command:")
    text = seat.type("F", "Z9", "?")
    assert "H is a hit" in text and "No two ships touch" in text
    assert text.endswith("to fire at:")
    assert seat.type("").endswith("?: Explain the rules\nEnter command:")


def test_a_shot_beside_a_wreck_is_allowed(sit):
    rules = Rules.of("russian", "until-miss")
    write("game.txt", full_text(Game([rules.board(RUSSIAN) for _ in range(2)], rules)))
    assert "missed at J8." in sit("--plain").type("L", "F", "J9", "F", "J8")
