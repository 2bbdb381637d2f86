"""The real game at a pseudo-terminal: its pages, and the ways to answer them."""

import re
import sys
from itertools import cycle
from pathlib import Path

import games
import pytest
from games import FROM_FILES
from rehearsal import rehearse
from support import write

from twoplayer.cli import Key
from twoplayer.saves import full_text, load

pytest.importorskip("termios")

from seat import DOWN, ENTER, ESC, LEFT, RIGHT, TAB, UP, click_on


def by_typing(seat, side, name):
    seat.type(name)


def by_mouse(seat, side, name):
    seat.press(click_on(side, name))


def by_cursor(seat, side, name):
    seat.press(UP)
    at = next(cell for cell, tile in seat.grid(side).items() if tile[0] == "[")
    down, right = (ord(name[index]) - ord(at[index]) for index in (0, 1))
    seat.press(DOWN * down + UP * -down + RIGHT * right + LEFT * -right + ENTER)


@pytest.mark.slow
def test_a_whole_game_by_typing_cursor_and_mouse_in_turn(sit):
    ways = cycle([by_typing, by_cursor, by_mouse])
    games.write_fleets()
    seat = sit()
    seat.type(*FROM_FILES)
    for mine, theirs in zip(games.P2_CELLS[:-1], games.WATER, strict=False):
        fire = next(ways)
        fire(seat, 1, mine)
        assert "Player 2's Turn" in seat.text and mine in seat.grid(1)
        fire(seat, 0, theirs)
        assert "Player 1's Turn" in seat.text and theirs in seat.grid(0)
    assert [seat.grid(1)[name] for name in ("C7", "E4")] == ["#C#", "(D)"]
    assert "##### Carrier" in seat.text and "D*    Destroyer" in seat.text
    assert not seat.screen.history.top  # nothing has scrolled
    fire(seat, 1, "F4")
    assert "P: Play again" in seat.text
    seat.send("Q\r"), seat.wait()
    assert seat.process.wait(30) == 0 and seat.is_restored()
    assert b"Player 1 wins!" in seat.output.rpartition(b"\x1b[?1049l")[2]
    assert re.search(r"Hits +17 100.0%  streak 17 +Hits +0 ", seat.text)
    assert len(re.findall(r"'s choice of cells scores \d+ out of 100", seat.text)) == 2
    assert load("autosave-last.txt").match.score() == [1, 0]


@pytest.mark.slow
def test_enter_fires_only_at_a_cursor_shown_in_this_turn(sit):
    games.write_fleets()
    seat = sit("--shots until-miss")
    seat.type(*FROM_FILES, "")
    seat.press(DOWN, ESC, ENTER, click_on(0, "A0"), click_on(1, "A0", button=2))
    assert seat.grid(0) == seat.grid(1) == {}
    seat.press(UP, ENTER, ENTER)
    assert seat.grid(1) == {"E4": "(D)"} and "already" not in seat.text
    assert "E4 has been fired at" in seat.press(UP, DOWN)


@pytest.mark.parametrize(("seconds", "is_double"), [(0.3, True), (0.5, False)])
def test_a_double_click_fires_once(monkeypatch, seconds, is_double):
    clock = [100.0]
    monkeypatch.setattr("time.monotonic", lambda: clock[0])

    def click_on_a3(page):
        clock[0] += seconds
        return Key("click", row=3, column=54)

    terminal = rehearse(click_on_a3, click_on_a3, game=games.known_game("until-miss"))
    assert "hit the Cruiser at A3" in terminal.pages[-1]
    assert ("A3 has already been fired at" in terminal.pages[-1]) != is_double


@pytest.mark.slow
def test_a_salvo_by_cursor_and_mouse(sit):
    games.write_fleets()
    seat = sit("--shots salvo")
    seat.type(*FROM_FILES)
    assert "Shot 3 of 5: D4 J9" in seat.press(UP, ENTER, click_on(1, "J9"))
    assert seat.grid(1) == {"D4": " + ", "J9": " + "}
    assert seat.press(click_on(1, "D4")).endswith("Shot 2 of 5: J9")
    assert seat.press(click_on(1, "D4")).endswith("Shot 3 of 5: J9 D4")  # at once
    assert seat.press(click_on(1, "D4")).endswith("Shot 2 of 5: J9")
    assert seat.press(LEFT, ENTER, ENTER).endswith("Shot 2 of 5: J9")
    assert "kept only in the autosave" in seat.type("S")
    assert "Name 4 more cells" in seat.type("") and seat.text.endswith("2 of 5: J9")
    assert "You typed C2 twice" in seat.type("c2 c2")
    assert "J9 is already in this salvo" in seat.type("j9")
    assert "B7, arrows or click: Add a shot" in seat.text
    assert "hit the Carrier at C7 D7" in seat.type("7c, d 7", "a0a1")


@pytest.mark.slow
def test_placing_by_cursor_and_mouse(sit):
    seat = sit("--apart")
    seat.type("N", "")
    assert seat.grid(0) == {f"A{x}": "[C]" for x in range(5)}
    seat.press(click_on(0, "J9") * 2)  # it stays on the grid
    assert "Battleship touches Carrier" in seat.press(click_on(0, "I2"), ENTER)
    assert seat.grid(0)["I5"] == "!B!"
    seat.press(TAB, LEFT + LEFT, ENTER, click_on(0, "A0"), click_on(0, "A0", button=2))
    seat.press(ENTER, ENTER, ENTER)
    assert "Player 2 only" in seat.type("") and not seat.screen.history.top
    assert " C " not in seat.text
    seat.type("", "random", "")
    saved = Path("autosave.txt").read_text()
    ships = ["CAR,J5,J6,J7,J8,J9\n", "BAT,G0,H0,I0,J0\n", "CRU,A0,A1,A2\n", "SUB,C0"]
    assert "".join(f"ship=P1,{ship}" for ship in ships) in saved


@pytest.mark.slow
def test_placing_by_typing(sit):
    seat = sit("--seed 1")
    assert "p1.txt" not in seat.type("N", "")
    assert "Carrier needs 5 cells, got 4" in seat.type("B2 B5")
    assert "would run off the grid" in seat.type("B8 right")
    assert "Carrier has a gap at B4" in seat.type("B2 B3 B5 B6")
    assert "Battleship overlaps Carrier" in seat.type("b6-b2", "A3 down")
    seat.type("D8 F8 E8 G8", "U", "R")
    first = seat.grid(0)
    seat.type("R")
    assert first != seat.grid(0) and len(first) == 17 and seat.grid(0)["B2"] == " C "


@pytest.mark.slow
def test_commands_and_mistakes(sit):
    games.write_fleets()
    seat = sit()
    assert "no saved game in this folder" in seat.type("L")
    assert "Fire at:" in seat.type(*FROM_FILES, "F")
    assert "Enter command:" in seat.type("")
    assert "'A10' is not a coordinate" in seat.type("A10")
    assert "J0 has already been fired at" in seat.type("J0", "J1", "J0")
    assert "There is nothing to take back" in seat.type("U")
    assert "Game saved" in seat.type("save")


@pytest.mark.slow
def test_help_comes_back_to_every_page(sit):
    games.write_fleets()
    write("game.txt", "")
    seat = sit()
    for answers in (
        ["C"],
        ["back", "H"],
        ["", "G"],
        ["back"],
        FROM_FILES,
        ["O"],
        ["N", "S"],
    ):
        before = seat.type(*answers)
        assert "Ships may touch" in seat.type("help" if "back" in answers else "?")
        assert seat.type("") == before


PAGES_OF_A_GAME = [["F"], ["?"], ["O"], ["resign"], ["S"], ["O", ""]]


@pytest.mark.slow
def test_esc_goes_back_from_every_page_of_a_game(sit):
    games.write_fleets()
    write("game.txt", "another game, so that S asks")
    seat = sit()
    turn = seat.type(*FROM_FILES)
    for answers in PAGES_OF_A_GAME:
        assert seat.type(*answers) != turn
        seat.press(ESC)
        assert seat.type("") == turn  # the Enter only clears away "Not saved"


@pytest.mark.slow
def test_leaving_the_placing_keeps_what_was_placed(sit):
    seat = sit()
    title = seat.text
    assert seat.press(ESC) == title
    assert "choose from a list" in seat.press("?")  # with no Enter
    assert seat.press(ESC) == title
    assert "right click" in seat.type(" n ", "")
    assert seat.press(ESC) == title
    seat.type("N", "", "R", "", "", "B2 B6")
    assert "Your game is kept in autosave.txt" in seat.press(ESC)
    assert "Player 2 only" in seat.type("R") and " C " not in seat.text
    assert "Battleship (4 cells)" in seat.type("") and seat.grid(0)["B2"] == " C "
    assert "Player 2: place" in seat.type("U", "U") and "Carrier (5" in seat.text
    match = load("autosave.txt").match
    assert (match.ready, list(map(len, match.fleets))) == ([True, False], [5, 0])


@pytest.mark.slow
@pytest.mark.parametrize("answers", PAGES_OF_A_GAME, ids=str)
def test_q_quits_from_every_page_of_a_game(sit, answers):
    write("game.txt", "another game, so that S asks")
    write("autosave.txt", full_text(games.known_game()))
    seat = sit()
    assert "Your game is in autosave.txt" in seat.type("R", *answers, "Q")
    assert seat.process.wait(30) == 0


@pytest.mark.slow
@pytest.mark.parametrize("answers", [["C"], ["H"], ["N"], ["N", "", "R", ""]], ids=str)
def test_q_quits_from_every_page_before_a_game(sit, answers):
    seat = sit()
    seat.type(*answers, "Q")
    assert seat.process.wait(30) == 0


def game_with_pause(seconds):
    """Return the command for a game in which the computer waits this long to fire."""
    script = (
        "from twoplayer.cli import Terminal\n"
        "from twoplayer.__main__ import main\n"
        "pause = Terminal.pause\n"
        f"Terminal.pause = lambda terminal, _: pause(terminal, {seconds})\n"
        "main()"
    )
    return [sys.executable, "-c", script]


@pytest.mark.slow
def test_a_key_cuts_the_computers_pause_short_and_still_counts(sit):
    seat = sit("--computer easy", command=game_with_pause(3600))
    seat.type("N", "R", "")
    seat.send("A0\r")
    assert "Computer's Turn" in seat.wait(lambda: "takes aim" in seat.text)
    assert seat.press("B").endswith("Enter command: B")


@pytest.mark.slow
def test_the_computer_and_house_rules_from_the_title(sit):
    seat = sit("--seed 2", command=game_with_pause(0.01))
    assert "Game: Salvo, moving ships" in seat.type("H", "1", "3", "")
    text = seat.type("C", "X", "R", "")
    assert "Salvo, moving ships" in text and "Computer (expert)" in text
    assert sum(bool(set(tile) & set("<>^v")) for tile in seat.grid(0).values()) == 5
    seat.send("A0 A1 A2 A3 A4\r")  # with no key after it, the pause runs out
    seat.wait(lambda: re.search("Computer (hit|missed|sank)", seat.text))
    assert b"takes aim" in seat.output and len(seat.grid(1)) == 5
    assert "every undamaged ship sails" in seat.type("?")
