"""The ways to type a cell, a ship or a command at the full screen."""

import games
import pytest
from rehearsal import rehearse


def on_a_turn(*answers):
    """Answer in a salvo game, whose prompt lists the cells that have been named."""
    return rehearse(*answers, game=games.known_game("salvo"))


@pytest.mark.parametrize(
    ("typed", "cells"),
    [
        *((each, "B7") for each in ["B7", "B 7", "7B", "B,7", "F B7", "FIRE 7 B"]),
        *((each, "F7") for each in ["F7", "F 7", "F F7"]),
        ("A1,B2 3C", "A1 B2 C3"),
    ],
)
def test_the_cells_of_a_turn(typed, cells):
    assert on_a_turn(typed).prompt.endswith(f"of 5: {cells}")


@pytest.mark.parametrize("typed", ["A10", "A10B", "K1", "TAB", "B"])
def test_what_is_no_cell_is_refused_as_it_was_typed(typed):
    terminal = on_a_turn(typed)
    assert f"'{typed}' is not a coordinate" in terminal.pages[-1]
    assert terminal.prompt == "Shot 1 of 5:"


@pytest.mark.parametrize("typed", ["F", ""])
def test_f_or_a_bare_enter_names_no_cell_and_is_no_mistake(typed):
    assert on_a_turn(typed).pages[-1] == on_a_turn().pages[-1]


def test_commands_can_be_spelled_out():
    assert "Game saved" in on_a_turn("SAVE").pages[-1]
    assert "Sink the enemy's whole fleet" in on_a_turn("HELP").pages[-1]
    assert on_a_turn("B7", "UNDO").prompt == "Shot 1 of 5:"
    assert len(on_a_turn("QUIT").pages) == len(on_a_turn().pages)  # no page follows


def placing_the_battleship(*answers):
    return rehearse("N", "", "J0 J4", *answers)


def cells_of_the_battleship(terminal):
    rows = zip("ABCDEFGHIJ", terminal.page_lines[3:13], strict=True)
    return " ".join(
        f"{letter}{x}"
        for letter, row in rows
        for x in range(10)
        if row[5 + 3 * x : 8 + 3 * x] == " B "
    )


@pytest.mark.parametrize(
    ("typed", "cells"),
    [
        *((each, "C2 C3 C4 C5") for each in ["C2C5", "C2 TO C5", "C2-C5", "C2 RIGHT"]),
        ("C3,C2,5C,C4", "C2 C3 C4 C5"),
        ("B2 DOWN", "B2 C2 D2 E2"),
        ("F0 DOWN", "F0 G0 H0 I0"),
    ],
)
def test_the_cells_of_a_ship(typed, cells):
    assert cells_of_the_battleship(placing_the_battleship(typed)) == cells


def test_undo_takes_the_last_ship_back():
    assert placing_the_battleship("UNDO").prompt == "Carrier (5 cells):"


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ("C2", "other end, or a direction"),
        ("H0 DOWN", "off the grid"),
        ("C2 C5 DOWN", "'DOWN' is not a coordinate"),
        ("DOWN", "Type R for a random fleet"),
    ],
)
def test_a_ship_whose_cells_cannot_be_told_is_asked_for_again(typed, error):
    terminal = placing_the_battleship(typed)
    assert error in terminal.pages[-1]
    assert terminal.prompt == "Battleship (4 cells):"
