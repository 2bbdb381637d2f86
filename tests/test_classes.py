import pytest

import battleship
from board import (
    HIT,
    MISS,
    MISS_AGAIN,
    SUNK,
    Board,
    PlacementError,
    TouchError,
    cells_between,
)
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
        (patrol_boat(), "size", 3, [0, 1, 27, 2.0]),
        (Ship("B", 4), "size", 4, [3]),  # with no positions, but a health of 4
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


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("0", "'0' is text and not an integer: use int() on it"),
        (0.0, "0.0 is not an integer"),
        (True, "True is not an integer"),
    ],
)
def test_a_coordinate_of_the_wrong_type_is_named_as_such(value, cause):
    with pytest.raises(battleship.OutOfBoundsError) as placing:
        Board().place_ship("P", 1, 0, value, 0)
    with pytest.raises(battleship.OffGridError) as guessing:
        Board().process_guess(value, 0)
    assert str(placing.value) == f"P cannot be placed: {cause}"
    assert str(guessing.value) == cause


def test_every_error_can_be_imported_from_the_main_file():
    errors = [
        PlacementError,
        *PlacementError.__subclasses__(),
        TouchError,
        OffGridError,
    ]
    assert [getattr(battleship, error.__name__) for error in errors] == errors


def test_a_board_may_be_larger_than_a_loose_position_knows():
    board = Board({"L": 26, "P": 2}, size=26)
    board.set_apart(True)
    board.place_ship("L", 0, 25, 25, 25)
    with pytest.raises(TouchError):
        board.place_ship("P", 24, 24, 25, 24)
    assert board.process_guess(25, 25) == "hit"
    board.set_position(25, 25, GridPos(25, 25, grid_size=26))
    assert board.get_ship("L").get_health() == 26
    assert str(board).splitlines()[-1].startswith("    0  1  2")
    with pytest.raises(OffGridError, match="runs from 0 to 9, got 11"):
        GridPos(11, 0)


@pytest.mark.parametrize(
    "ends", [(2, 2, 3, 3), (3, 3, 2, 2), (2, 3, 3, 2), (3, 2, 2, 3)]
)
def test_a_diagonal_has_no_cells(ends):
    assert cells_between(*ends) == []


def test_a_new_ship_keeps_its_positions_and_may_have_1_to_10_cells():
    positions = [GridPos(0, 0), GridPos(0, 1)]
    assert Ship("P", 2, iter(positions)).get_positions() == positions
    assert repr(Ship("Long", 10)) == "<Ship Long health=10/10 at no place>"
    with pytest.raises(ValueError, match="size runs from 1 to 26, got 0"):
        Ship("None", 0)


def test_a_board_refuses_a_setting_or_a_position_that_is_not_its_own(board):
    with pytest.raises(ValueError, match="apart is True or False, got 'yes'"):
        board.set_apart("yes")
    with pytest.raises(ValueError, match=r"\(1, 1\) cannot stand at \(7, 7\)"):
        board.set_position(7, 7, GridPos(1, 1))


def test_a_ship_of_one_cell_is_told_so():
    board = Board({"Raft": 1})
    with pytest.raises(PlacementError, match="Raft needs 1 cell, got 2"):
        board.place_ship("Raft", 0, 0, 0, 1)
    raft = board.place_ship("Raft", 0, 0, 0, 0)
    assert (board.process_guess(0, 0), raft.get_health()) == (SUNK, 0)


def test_a_drawn_board_shows_the_first_letter_of_a_kind():
    board = Board({"Raft": 1}, size=1)
    board.place_ship("Raft", 0, 0, 0, 0)
    assert str(board) == "0 R\n  0"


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


def test_a_fresh_position_takes_over_the_ship_of_the_old_one(board):
    boat, old, fresh = board.get_ship("P"), board.get_position(0, 0), GridPos(0, 0)
    board.set_position(0, 0, fresh)
    assert (fresh.get_ship(), old.get_ship()) == (boat, None)
    assert boat.get_positions() == [fresh, board.get_position(0, 1)]
    old.set_x(5)  # It is loose now.
    assert [board.process_guess(0, y) for y in (0, 1)] == [HIT, SUNK]


def test_a_position_cannot_be_on_two_boards(board):
    with pytest.raises(ValueError, match=r"on a board already: use GridPos\(7, 7\)"):
        board.set_position(7, 7, Board().get_position(7, 7))


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("x", 5, "Board.move_ship to move a ship"),
        ("y", 5, "Board.move_ship to move a ship"),
        ("ship", None, "Board.place_ship or Board.move_ship"),
        ("kind", "Q", "Board.place_ship to place another kind"),
        ("size", 3, "Board.place_ship, on a board of another fleet"),
        ("positions", [], "Board.move_ship"),
        ("health", 1, "Board.process_guess to fire at it"),
    ],
)
def test_a_refusal_on_a_board_names_the_method_to_use(board, name, value, advice):
    is_of_a_position = name in ("x", "y", "ship")
    thing = board.get_position(0, 0) if is_of_a_position else board.get_ship("P")
    with pytest.raises(ValueError) as refusal:
        getattr(thing, f"set_{name}")(value)
    expected = f"cannot set the {name} of {thing} on a board: use {advice}"
    assert str(refusal.value) == expected


def test_a_ship_moves_under_the_placement_rules(board):
    board.move_ship("S", -1, 0)
    for kind, dx, dy in [("S", -1, 0), ("P", 0, -1), ("B", 1, 0)]:
        with pytest.raises(PlacementError):
            board.move_ship(kind, dx, dy)
    assert str(board).splitlines()[9] == "0 P S S S . . . . . ."
    board.process_guess(1, 0)
    with pytest.raises(PlacementError, match="has been hit"):
        board.move_ship("S", 1, 0)


def test_a_smaller_board():
    board = Board({"P": 2, "Q": 1}, size=3)
    board.set_apart(True)
    with pytest.raises(PlacementError, match="x and y run from 0 to 2"):
        board.place_ship("P", 2, 2, 3, 2)
    board.place_ship("P", 2, 1, 2, 2)
    with pytest.raises(OffGridError, match="runs from 0 to 2, got 3"):
        board.process_guess(0, 3)
    assert (board.get_size(), str(board)) == (3, "2 . . P\n1 . . P\n0 . . .\n  0 1 2")
    for size in 0, 27, 3.0:
        with pytest.raises(ValueError, match="size runs from 1 to 26"):
            Board(size=size)


def test_a_ship_that_is_placed_or_moved_onto_a_miss_is_unhit_there(board):
    for cell in (5, 5), (5, 0):
        assert board.process_guess(*cell) == MISS
    ship = board.place_ship("D", 5, 5, 5, 7)
    board.move_ship("S", 1, 0)
    assert [board.process_guess(*at) for at in ((5, 5), (5, 0), (2, 0))] == [
        HIT,
        HIT,
        MISS,
    ]
    assert (ship.get_health(), board.get_ship("S").get_health()) == (2, 2)


def test_replacing_a_hit_cell_recounts_the_damage(board):
    boat = board.get_ship("P")
    board.process_guess(0, 0)
    mended, struck = GridPos(0, 0), GridPos(0, 1)
    mended.set_ship(boat), struck.set_ship(boat), struck.set_guessed(True)
    board.set_position(0, 0, mended)
    assert (boat.get_health(), boat.is_damaged()) == (2, False)
    board.set_position(0, 1, struck)
    assert (boat.get_health(), board.process_guess(0, 0)) == (1, SUNK)


def test_a_wreck_stays_on_the_board_and_in_the_way(board):
    board.process_guess(0, 0), board.process_guess(0, 1)
    assert [str(ship) for ship in board.get_ships()] == ["P", "S"]
    assert (board.missing_kinds(), board.all_sunk()) == (["A", "B", "D"], False)
    before = str(board), repr(board)
    for refused in (
        lambda: board.place_ship("D", 0, 1, 0, 3),
        lambda: board.place_ship("P", 7, 7, 7, 8),
        lambda: board.move_ship("S", -2, 0),
        lambda: board.move_ship("P", 0, 1),
    ):
        with pytest.raises(PlacementError):
            refused()
    assert (str(board), repr(board)) == before


def test_a_refused_placement_keeps_the_misses_under_it(board):
    board.process_guess(1, 0)
    with pytest.raises(PlacementError):
        board.place_ship("B", 1, 0, 4, 0)
    assert board.process_guess(1, 0) == MISS_AGAIN


def test_the_lists_that_getters_return_are_copies(board):
    board.get_ships().clear(), board.get_ship("P").get_positions().clear()
    assert [len(ship.get_positions()) for ship in board.get_ships()] == [2, 3]
