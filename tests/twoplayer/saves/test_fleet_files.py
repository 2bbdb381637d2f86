from functools import partial

import games
import model
import pytest
from games import QUICK
from hypothesis import given
from hypothesis import strategies as st
from support import write

from grader.strategies import FAULTS, as_text, faulty_fleets, legal_fleets
from placements import read_placements
from textfile import FileError
from twoplayer.model import STANDARD, Rules, layout_of
from twoplayer.saves import read_fleet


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


@pytest.mark.slow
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


def test_an_empty_fleet_file_is_refused_at_its_first_line():
    with pytest.raises(FileError, match=r"^p1.txt:1: the fleet lacks Carrier, "):
        read_fleet(write("p1.txt", ""), STANDARD)


@pytest.mark.parametrize(
    ("text", "rule", "error"),
    [
        (
            games.P1,
            "quick",
            "f:1: this file has the ships of the standard game: unknown ship 'CAR'",
        ),
        (
            QUICK,
            "russian",
            "f:3: this file has the ships of the quick game: the fleet lacks Cruiser 2",
        ),
        ("BAT,I0,I1,I2,I3", "quick", "f:1: 'I0' is not a coordinate from A0 to H7"),
        (
            "CRU,A0,A1,A2\nCRU,C0,C1,C2\nCRU,E0,E1,E2",
            "russian",
            "f:3: Cruiser is placed more",
        ),
        ("SUB,A0\nSUB,B1", "russian", "f:2: Submarine 2 touches Submarine 1"),
    ],
)
def test_a_fleet_file_is_refused_with_the_cause(text, rule, error):
    with pytest.raises(FileError, match=error):
        read_fleet(write("f", text), Rules.of(rule))


def test_a_fleet_file_may_have_a_million_bytes():
    text = games.padded(games.P1, 1_000_000)
    assert read_fleet(write("p1.txt", text), STANDARD).missing_kinds() == []
    with pytest.raises(FileError, match="the file is over 1,000,000 bytes"):
        read_fleet(write("p1.txt", text + "\n"), STANDARD)


def test_a_line_may_have_4096_characters():
    text = games.P1 + "#" * 4096
    assert read_fleet(write("p1.txt", text), STANDARD).missing_kinds() == []
    with pytest.raises(FileError, match=r"^p1.txt:6: the line is longer than 4096"):
        read_fleet(write("p1.txt", text + "#"), STANDARD)
