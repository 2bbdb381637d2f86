from itertools import product

import pytest
from games import BERTHS, cell_name, parse_cell
from support import GAME, run

from twoplayer.model import HOUSE_RULES, Rules, Variant


@pytest.fixture
def twins():
    return Variant(4, [("Cruiser", 3), ("Destroyer", 2), ("Destroyer", 2)])


def test_ships_of_one_kind_are_numbered(twins):
    assert twins.ships == {"Cruiser": 3, "Destroyer 1": 2, "Destroyer 2": 2}
    assert (twins.has_twins, Variant(4, [("Cruiser", 3)]).has_twins) == (True, False)


def test_codes_and_letters_follow_from_the_kinds(twins):
    assert twins.codes == {"Cruiser": "CRU", "Destroyer": "DES"}
    assert [twins.initial_of(id) for id in twins.ships] == ["R", "D", "D"]


def test_a_small_boards_cells_are_named_from_its_own_top_left(twins):
    assert twins.parse_cell("A0") == twins.parse_cell("a0") == (0, 3)
    assert twins.cell_name((3, 0)) == "D3"


def test_the_rim_is_all_but_the_inner_cells(twins):
    inner = [twins.cell_name(cell) for cell in twins.cells if not twins.on_rim((cell,))]
    assert inner == ["B1", "B2", "C1", "C2"]


def test_a_variants_board_has_its_size():
    assert Rules.of("quick").board().get_size() == 8


def test_a0_is_the_top_left():
    assert parse_cell("A0") == (0, 9)
    assert parse_cell("j3") == (3, 0)
    assert cell_name((7, 8)) == "B7"


@pytest.mark.parametrize("text", ["A10", "K1", "1A", "A", "", "A 1", "A\u0661"])
def test_what_is_not_a_coordinate(text):
    with pytest.raises(ValueError, match="is not a coordinate"):
        parse_cell(text)


def test_the_berths_on_the_rim():
    assert [sum(map(Rules().variant.on_rim, BERTHS[size])) for size in (2, 5)] == [
        36,
        24,
    ]


def test_only_moving_ships_are_refused():
    clashes = {
        (one, other)
        for one, other in product(HOUSE_RULES, repeat=2)
        if one < other and HOUSE_RULES[one].excludes(HOUSE_RULES[other])
    }
    assert clashes == {
        *(("salvo", "until-miss"), ("quick", "russian")),
        *(("moving", "unnamed-hits"), ("moving", "russian")),
    }
    assert Rules.of("moving", "salvo").toggled("russian") == Rules.of(
        "salvo", "russian"
    )
    status, _, err = run([*GAME, "--moving", "--unnamed-hits"])
    assert status == 2 and "moving and unnamed-hits do not combine" in err


def test_the_number_of_berths():
    assert [len(set(BERTHS[size])) for size in (2, 3, 4, 5)] == [180, 160, 140, 120]


def test_the_quick_board_ends_at_h7():
    quick = Rules.of("quick").variant
    assert quick.parse_cell("H7") == (7, 0)
    for name in "H8", "I7":
        with pytest.raises(ValueError, match="is not a coordinate from A0 to H7"):
            quick.parse_cell(name)
