import pytest

from twoplayer.cli.keys.answers import plain_orders, plain_placing
from twoplayer.model import STANDARD


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        *((each, "B7") for each in ["B7", "B 7", "7B", "B,7", "F B7", "FIRE 7 B"]),
        *((each, "F7") for each in ["F7", "F 7", "F F7"]),
        ("A1,B2 3C", "A1 B2 C3"),
        ("QUIT", "Q"),
        ("SAVE", "S"),
        ("HELP", "?"),
        *((each, each) for each in ["F", "", "A10", "A10B", "K1", "TAB", "B"]),
    ],
)
def test_orders(typed, plain):
    assert plain_orders(typed) == plain


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        *((each, "C2 C5") for each in ["C2C5", "C2 TO C5", "C2-C5", "C2 RIGHT"]),
        ("C3,C2,5C,C4", "C3 C2 C5 C4"),
        ("B2 DOWN", "B2 E2"),
        ("UNDO", "U"),
        *((each, each) for each in ["C2 C5 DOWN", "DOWN", ""]),
    ],
)
def test_placing(typed, plain):
    assert plain_placing(typed, "Battleship", STANDARD.variant) == plain


@pytest.mark.parametrize(
    ("typed", "error"),
    [("C2", "other end, or a direction"), ("H0 DOWN", "off the grid")],
)
def test_a_ship_whose_other_end_cannot_be_found(typed, error):
    with pytest.raises(ValueError, match=error):
        plain_placing(typed, "Battleship", STANDARD.variant)
