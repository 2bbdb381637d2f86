import model
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import write

from grader.strategies import FAULTS, as_text, faulty_fleets, legal_fleets
from placements import BadPlacementError, parse_placement, read_placements


def verdict(lines):
    try:
        read_placements(write("fleet.txt", "\n".join(lines)))
    except BadPlacementError as error:
        return error.verdict
    return None


@given(legal_fleets())
def test_a_legal_fleet_lies_where_it_was_put(fleet):
    assert model.verdict(as_text(fleet).splitlines()) is None
    board = read_placements(write("fleet.txt", as_text(fleet)))
    found = {
        str(ship): {(at.get_x(), at.get_y()) for at in ship.get_positions()}
        for ship in board.get_ships()
    }
    assert found == {kind: model.covered(*ends) for kind, *ends in fleet}


@pytest.mark.slow
@pytest.mark.parametrize("fault", FAULTS)
@settings(max_examples=40)
@given(data=st.data())
def test_each_fault_gets_its_verdict(fault, data):
    lines = as_text(data.draw(faulty_fleets(fault))).splitlines()
    assert verdict(lines).startswith(model.FAULTS[fault])
    assert verdict(lines) == model.verdict(lines)


numbers = st.integers(-1, 10)
any_ship = st.tuples(st.sampled_from("ABSDPZ"), numbers, numbers, numbers, numbers)
junk = st.sampled_from([("A",), ("Z", 1, 2, 3), ("B", 1, 2, 3, "x"), ("P", *"00010")])


@pytest.mark.slow
@settings(max_examples=300)
@given(legal_fleets(), st.lists(st.tuples(st.integers(0, 5), any_ship | junk)))
def test_the_first_of_several_faults_wins(fleet, intruders):
    for index, ship in intruders:
        fleet.insert(index, ship)
    lines = as_text(fleet).splitlines()
    assert verdict(lines) == model.verdict(lines)


@pytest.mark.parametrize(
    "line", ["1 0 0 0 4", "A 0 0 0 4.0", "A 0 0 0 0_4", "A 0 0 0 \u0664", "A 0 0 0 -"]
)
def test_only_a_word_and_four_plain_integers_are_well_formed(line):
    assert verdict([line]) == f"malformed placement: {line}\n"


@pytest.mark.parametrize("line", ["A 0 0 0", "A 0 0 0 4 5"])
def test_a_line_with_too_few_or_too_many_numbers_says_what_was_expected(line):
    with pytest.raises(ValueError, match="expected a ship and four integers"):
        parse_placement(line)


def test_size_is_judged_before_overlap():
    assert verdict(["A 0 0 4 0", "P 0 0 2 0"]) == "incorrect ship size: P 0 0 2 0\n"
