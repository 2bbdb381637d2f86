import games
import pytest
from games import fire, known_game
from support import GAME, run, write

from board import Board, TouchError, cells_around
from textfile import FileError
from twoplayer.model import layout_of
from twoplayer.saves import full_text

TOUCHING = games.P2.replace("DES,E4,F4", "DES,G2,G3")  # at the Submarine's corner


def test_a_board_keeps_ships_apart_only_if_told():
    board = Board()
    board.place_ship("P", 1, 1, 2, 1)
    board.set_apart(True)
    for ends in [(3, 1, 5, 1), (3, 2, 3, 4), (0, 0, 0, 2), (1, 2, 1, 4)]:
        with pytest.raises(TouchError, match=r"^S touches P$"):
            board.place_ship("S", *ends)
    board.place_ship("S", 4, 1, 6, 1)
    with pytest.raises(TouchError):
        board.move_ship("S", -1, 0)
    board.move_ship("S", 1, 0)  # a ship may touch the cells that it leaves
    board.set_apart(False)
    board.move_ship("S", -1, 0)
    board.move_ship("S", -1, 0)
    for value, error in (True, TouchError), ("yes", ValueError):
        with pytest.raises(error):
            board.set_apart(value)
    assert board.get_apart() is Board().get_apart() is False


def test_the_cells_around_a_cell():
    assert cells_around(0, 9) == [(0, 8), (1, 8), (1, 9)]
    assert len(set(cells_around(4, 4))) == 8


@pytest.mark.slow
def test_a_fleet_file_with_ships_that_touch():
    write("p1.txt", games.P1)
    write("p2.txt", TOUCHING)
    assert run(GAME, "N\n")[::2] == (0, "")
    refusal = "p2.txt:5: Destroyer touches Submarine\n"
    assert run([*GAME, "--apart"], "N\n")[::2] == (1, refusal)


def test_a_game_or_a_save_with_ships_that_touch():
    with pytest.raises(TouchError):
        known_game("apart", p2=TOUCHING)
    text = full_text(known_game(p2=TOUCHING)).replace("moves=", "rule=apart\nmoves=")
    with pytest.raises(FileError, match=r"^game.txt:23: Destroyer touches Submarine"):
        games.load(text)


def test_a_move_that_would_touch_is_blocked():
    fleet = "CAR,A0,A1,A2,A3,A4\nBAT,A6,A7,A8,A9\nCRU,C0,C1,C2\nSUB,E0,E1,E2\nDES,J0,J1"
    game = known_game("moving", "apart", p2=fleet)
    game.voyages[1].headings.update(Carrier="east", Battleship="east")
    before = layout_of(game.boards[1])["Carrier"]
    fire(game, "H9", "J9")
    assert game.seen_by(1).fleet[0] == ("Carrier", before, "west")
