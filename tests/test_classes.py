import model
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from board import HIT, MISS, MISS_AGAIN, SUNK, Board, FleetError, PlacementError
from grader.strategies import legal_fleets
from gridpos import GridPos, OffGridError
from ship import Ship


def patrol_boat():
    return Ship("P", 2, [GridPos(0, 0), GridPos(0, 1)])


@pytest.fixture
def board():
    board = Board()
    board.place_ship("P", 0, 0, 0, 1)
    board.place_ship("S", 2, 0, 4, 0)
    return board


@pytest.mark.parametrize(
    ("thing", "name", "good", "bad"),
    [
        (GridPos(1, 2), "x", 9, [-1, 10, 1.0, "1", True]),
        (GridPos(1, 2), "y", 0, [-1, 10, None]),
        (GridPos(1, 2), "ship", patrol_boat(), ["P", 3]),
        (GridPos(1, 2), "guessed", True, ["no", 1, None]),
        (patrol_boat(), "kind", "Q", ["", " ", None]),
        (patrol_boat(), "size", 3, [0, 1, 11, 2.0]),
        (patrol_boat(), "health", 0, [-1, 3, 0.5]),
        (
            patrol_boat(),
            "positions",
            [GridPos(5, 5), GridPos(5, 6)],
            [[(0, 0)], [GridPos(0, 0)] * 2, [GridPos(0, y) for y in range(3)]],
        ),
    ],
)
def test_a_setter_takes_sense_and_refuses_nonsense(thing, name, good, bad):
    getter, setter = getattr(thing, f"get_{name}"), getattr(thing, f"set_{name}")
    setter(good)
    for value in bad:
        with pytest.raises(ValueError):
            setter(value)
    assert getter() == good


def test_text_forms(board):
    board.process_guess(0, 1)
    board.process_guess(9, 9)
    assert str(patrol_boat()) == "P"
    assert str(GridPos(3, 4)) == "(3, 4)"
    assert repr(board.get_position(0, 1)) == "<GridPos (0, 1) ship=P guessed=True>"
    assert "<Ship P health=1/2 at (0, 0) (0, 1)>" in repr(board)
    lines = str(board).splitlines()
    assert lines[0] == "9 . . . . . . . . . o"
    assert lines[8:] == [
        "1 * . . . . . . . . .",
        "0 P . S S S . . . . .",
        "  0 1 2 3 4 5 6 7 8 9",
    ]


@pytest.mark.parametrize(
    "ship",
    [("B", 1, 0, 4, 0), ("B", 7, 5, 10, 5), ("B", 5, 5, 5, 6), ("P", 7, 7, 7, 8)],
)
def test_a_refused_placement_changes_nothing(board, ship):
    before = str(board), repr(board)
    with pytest.raises(PlacementError):
        board.place_ship(*ship)
    assert (str(board), repr(board)) == before


def test_a_board_is_given_its_fleet():
    board = Board({"Raft": 1})
    assert not board.all_sunk()
    board.place_ship("Raft", 4, 4, 4, 4)
    assert board.process_guess(4, 4) == SUNK
    assert board.all_sunk()


def test_a_guess_sees_the_position_that_was_set(board):
    position = GridPos(7, 7)
    position.set_guessed(True)
    board.set_position(7, 7, position)
    assert board.get_position(7, 7) is position
    assert board.process_guess(7, 7) == MISS_AGAIN


def test_ships_follow_the_positions_that_are_set(board):
    boat = board.get_ship("P")
    board.set_position(0, 0, GridPos(0, 0))
    assert (board.process_guess(0, 0), boat.get_health()) == (MISS, 1)
    position = GridPos(0, 2)
    position.set_ship(boat)
    board.set_position(0, 2, position)
    assert [board.process_guess(0, y) for y in (2, 1)] == [HIT, SUNK]


def test_a_ship_keeps_a_cell_that_is_replaced_and_goes_with_its_last(board):
    position = GridPos(0, 0)
    position.set_ship(board.get_ship("P"))
    board.set_position(0, 0, position)
    assert position in board.get_ship("P").get_positions()
    for y in (0, 1):
        board.set_position(0, y, GridPos(0, y))
    assert "P" in board.missing_kinds()


def test_a_position_that_makes_no_sense_is_refused(board):
    third_cell = GridPos(2, 0)
    third_cell.set_ship(board.get_ship("P"))
    before = str(board), repr(board)
    for position in (third_cell, GridPos(5, 5), None):
        with pytest.raises(ValueError):
            board.set_position(2, 0, position)
    assert (str(board), repr(board)) == before


@pytest.mark.parametrize(
    ("kind", "cause"), [("P", "P is placed twice"), ("Z", "unknown ship 'Z'")]
)
def test_a_position_cannot_bring_a_ship_that_the_fleet_lacks(board, kind, cause):
    position = GridPos(7, 7)
    position.set_ship(Ship(kind, 2))
    before = str(board), repr(board)
    with pytest.raises(FleetError, match=cause):
        board.set_position(7, 7, position)
    assert (str(board), repr(board)) == before
    position.set_ship(Ship("D", 3))
    board.set_position(7, 7, position)
    assert board.missing_kinds() == ["A", "B"]


def test_a_ship_moves_under_the_placement_rules(board):
    board.move_ship("S", -1, 0)
    for kind, dx, dy in [("S", -1, 0), ("P", 0, -1), ("B", 1, 0)]:
        with pytest.raises(PlacementError):
            board.move_ship(kind, dx, dy)
    assert str(board).splitlines()[9] == "0 P S S S . . . . . ."
    board.process_guess(1, 0)
    with pytest.raises(PlacementError, match="has been hit"):
        board.move_ship("S", 1, 0)


class Guessing(RuleBasedStateMachine):
    @initialize(fleet=legal_fleets())
    def place(self, fleet):
        self.board, self.fired = Board(), set()
        self.ships = {kind: model.covered(*ends) for kind, *ends in fleet}
        for ship in fleet:
            self.board.place_ship(*ship)

    @rule(x=st.integers(0, 9), y=st.integers(0, 9))
    def guess(self, x, y):
        ship = next((cells for cells in self.ships.values() if (x, y) in cells), None)
        expected = "hit" if ship else "miss"
        if (x, y) in self.fired:
            expected += " (again)"
        elif ship and ship - self.fired == {(x, y)}:
            expected = "sunk"
        self.fired.add((x, y))
        assert self.board.process_guess(x, y) == expected

    @rule(kind=st.sampled_from("ABSDP"), count=st.integers(1, 5))
    def guess_along_a_ship(self, kind, count):
        for cell in sorted(self.ships[kind])[:count]:
            self.guess(*cell)

    @rule(cell=st.sampled_from([(-1, 0), (0, -1), (10, 0), (0, 10)]))
    def guess_off_the_grid(self, cell):
        with pytest.raises(OffGridError):
            self.board.process_guess(*cell)

    @invariant()
    def health_is_what_has_not_been_hit(self):
        left = {kind: len(cells - self.fired) for kind, cells in self.ships.items()}
        assert {str(ship): ship.get_health() for ship in self.board.get_ships()} == left
        assert self.board.all_sunk() == (not any(left.values()))


TestGuessing = Guessing.TestCase
TestGuessing.settings = settings(max_examples=40)
