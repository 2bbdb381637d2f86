from collections import Counter
from functools import partial
from random import Random

import games
import model
import pytest
from games import BERTHS, cell_name, parse_cell
from hypothesis import given
from hypothesis import strategies as st
from support import write

from grader.strategies import FAULTS, as_text, faulty_fleets, legal_fleets
from placements import read_placements
from textfile import FileError
from twoplayer.model import STANDARD, Rules, layout_of, random_fleet
from twoplayer.saves import read_fleet


def test_a0_is_the_top_left():
    assert parse_cell("A0") == (0, 9)
    assert parse_cell("j3") == (3, 0)
    assert cell_name((7, 8)) == "B7"


@pytest.mark.parametrize("text", ["A10", "K1", "1A", "A", "", "A 1", "A\u0661"])
def test_what_is_not_a_coordinate(text):
    with pytest.raises(ValueError, match="is not a coordinate"):
        parse_cell(text)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("CRU,F1,G1", "3: Cruiser needs 3 cells, got 2"),
        ("CRU", "3: Cruiser needs 3 cells, got 0"),
        ("CRU,F1,G1,I1", "3: Cruiser has a gap at H1"),
        ("CRU,F1,G1,G1", "3: Cruiser has G1 twice"),
        ("CRU,J0,I1,J2", "3: Cruiser bends at I1"),
        ("CRU,H8,H9,I0", "3: Cruiser must lie along one row or one column"),
        ("CRU,A2,B2,C2", "3: Cruiser overlaps Carrier"),
        ("CRU,F1,G1,Z3", "3: 'Z3' is not a coordinate from A0 to J9"),
        ("TUG,F1", "3: unknown ship 'TUG': the ships are CAR, BAT, CRU, SUB, DES"),
        ("SUB,F1,G1,H1", "4: Submarine is placed twice"),
        ("", "5: the fleet lacks Cruiser"),
    ],
)
def test_a_bad_fleet_file(line, message):
    with pytest.raises(FileError) as caught:
        read_fleet(write("p2.txt", games.P1.replace("CRU,F1,G1,H1", line)), STANDARD)
    assert str(caught.value) == f"p2.txt:{message}"


@pytest.mark.parametrize(("line", "got"), [("SUB", 0), ("SUB,A0,A1", 2)])
def test_a_ship_of_one_cell_in_a_bad_fleet_file(line, got):
    with pytest.raises(FileError) as caught:
        read_fleet(write("p2.txt", line), Rules.of("russian"))
    assert str(caught.value) == f"p2.txt:1: Submarine 1 needs 1 cell, got {got}"


def test_an_untidy_fleet_file():
    lines = [line.split(",") for line in reversed(games.P1.lower().split())]
    text = "# mine\r\n\r\n" + "\r\n".join("; ".join([k, *c[::-1]]) for k, *c in lines)
    untidy = read_fleet(write("p1.txt", text.encode("utf-16")), STANDARD)
    assert layout_of(untidy) == layout_of(
        read_fleet(write("p1.txt", games.P1), STANDARD)
    )


def berths_in(read, lines):
    try:
        return sorted(layout_of(read(write("fleet.txt", "\n".join(lines)))).values())
    except FileError:
        return None


@given(st.sampled_from([None, *FAULTS]), st.data())
def test_both_formats_accept_the_same_fleets(fault, data):
    fleet = data.draw(faulty_fleets(fault) if fault else legal_fleets())
    codes = dict(zip("ABSDP", ["CAR", "BAT", "SUB", "CRU", "DES"], strict=True))
    listed = []
    for kind, x1, y1, x2, y2 in fleet:
        cells = model.covered(x1, y1, x2, y2) | {(x1, y1), (x2, y2)}
        names = [f"{chr(ord('J') - y)}{x}" for x, y in cells]
        listed.append(",".join([codes.get(kind, "ZZZ"), *names]))
    batch = berths_in(read_placements, as_text(fleet).splitlines())
    assert berths_in(partial(read_fleet, rules=STANDARD), listed) == batch
    assert (batch is None) == (fault is not None)


def test_random_fleets_are_uniform():
    # Three fleets are legal. Retrying the last ship would make one twice as likely.
    def row(y, size):
        return tuple((x, y) for x in range(size))

    choices = {
        "Carrier": [row(0, 5), row(1, 5)],
        "Battleship": [row(5, 4)],
        "Cruiser": [row(6, 3)],
        "Submarine": [row(7, 3)],
        "Destroyer": [row(0, 2), row(2, 2)],
    }
    rng = Random(1)
    seen = Counter(
        str(random_fleet(rng, weight=lambda id, berth: berth in choices[id]))
        for _ in range(900)
    )
    assert len(seen) == 3
    assert all(250 < count < 350 for count in seen.values())
    assert [len(set(BERTHS[size])) for size in (2, 3, 4, 5)] == [180, 160, 140, 120]


def test_fixed_ships_stay_in_a_random_fleet():
    fixed = {"Carrier": BERTHS[5][7]}
    assert layout_of(random_fleet(Random(1), fixed))["Carrier"] == BERTHS[5][7]


def test_the_berths_on_the_rim():
    assert [sum(map(Rules().variant.on_rim, BERTHS[size])) for size in (2, 5)] == [
        36,
        24,
    ]


def test_an_empty_fleet_file_is_refused_at_its_first_line():
    with pytest.raises(FileError, match=r"^p1.txt:1: the fleet lacks Carrier, "):
        read_fleet(write("p1.txt", ""), STANDARD)
