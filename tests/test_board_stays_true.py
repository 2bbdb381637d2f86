"""Whatever public method of the three classes is called, a board stays true.

The model is two values: the cells of each ship, and the set of guessed cells. Each rule
says whether its call must succeed, and the invariant compares the board with the model.
"""

from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from model import covered

from board import Board
from gridpos import GridPos
from ship import Ship

SIZE = 4
FLEET = {"S": 3, "P": 2, "R": 1}
GRID = [(x, y) for x in range(SIZE) for y in range(SIZE)]

cells = st.sampled_from(GRID)
numbers = st.integers(-1, SIZE)
kinds = st.sampled_from([*FLEET, "Z"])
steps = st.sampled_from([(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (0, 0)])


def attempt(must_succeed, method, *arguments):
    """Call a method, check that it is refused or not, and return whether it was."""
    if must_succeed:
        method(*arguments)
    else:
        with pytest.raises(ValueError):
            method(*arguments)
    return must_succeed


def touch(one, other):
    return any(abs(x - u) <= 1 and abs(y - v) <= 1 for x, y in one for u, v in other)


class AnyCalls(RuleBasedStateMachine):
    @initialize()
    def start(self):
        self.board = Board(FLEET, SIZE)
        self.ships, self.guessed, self.apart = {}, set(), False
        self.place_ship("P", (0, 0), (1, 0), 0)

    def owner(self, cell):
        return next((kind for kind in self.ships if cell in self.ships[kind]), None)

    def ship_or_loose(self, kind):
        return self.board.get_ship(kind) if kind in self.ships else Ship(kind, 2)

    def has_room(self, kind, berth):
        others = {cell for k in self.ships if k != kind for cell in self.ships[k]}
        is_clear = not touch(berth, others) if self.apart else not berth & others
        return berth <= set(GRID) and is_clear

    def lay(self, kind, berth):
        self.ships[kind] = berth
        self.guessed -= berth

    @rule(kind=kinds, cell=cells, step=steps, excess=st.sampled_from([0, 0, 0, 1]))
    def place_ship(self, kind, cell, step, excess):
        reach = FLEET.get(kind, 2) - 1 + excess
        ends = (*cell, cell[0] + step[0] * reach, cell[1] + step[1] * reach)
        berth = covered(*ends)
        is_straight = ends[0] == ends[2] or ends[1] == ends[3]
        is_whole = ends[2:] in GRID and is_straight and len(berth) == FLEET.get(kind)
        is_legal = is_whole and kind not in self.ships and self.has_room(kind, berth)
        if attempt(is_legal, self.board.place_ship, kind, *ends):
            self.lay(kind, berth)

    @rule(kind=kinds, step=steps)
    def move_ship(self, kind, step):
        old = self.ships.get(kind, set())
        berth = {(x + step[0], y + step[1]) for x, y in old}
        is_legal = bool(old) and not old & self.guessed and self.has_room(kind, berth)
        if attempt(is_legal, self.board.move_ship, kind, *step):
            self.lay(kind, berth)

    @rule(x=numbers, y=numbers)
    def process_guess(self, x, y):
        if (x, y) not in GRID:
            attempt(False, self.board.process_guess, x, y)
            return
        berth = self.ships.get(self.owner((x, y)))
        expected = "hit" if berth else "miss"
        if (x, y) in self.guessed:
            expected += " (again)"
        elif berth and berth - self.guessed == {(x, y)}:
            expected = "sunk"
        assert self.board.process_guess(x, y) == expected
        self.guessed.add((x, y))

    @rule(apart=st.booleans())
    def set_apart(self, apart):
        berths = list(self.ships.values())
        any_touch = any(touch(a, b) for a in berths for b in berths if a != b)
        if attempt(not (apart and any_touch), self.board.set_apart, apart):
            self.apart = apart

    @rule(cell=cells, step=steps, kind=st.none() | kinds, guessed=st.booleans())
    def set_position(self, cell, step, kind, guessed):
        position = GridPos(cell[0] + abs(step[0] * step[1]), cell[1])
        position.set_ship(kind and self.ship_or_loose(kind))
        position.set_guessed(guessed)
        fits = step != (1, 1) and kind in (None, self.owner(cell))
        old = self.board.get_position(*cell)
        if attempt(fits, self.board.set_position, *cell, position):
            assert self.board.get_position(*cell) is position
            self.guessed = self.guessed - {cell} | ({cell} if guessed else set())
            position = old
        # Whichever of the two is loose can be changed without harm.
        position.set_x(9), position.set_ship(None), position.set_guessed(not guessed)

    @rule(cell=cells, other=cells)
    def set_position_to_one_of_the_boards_own(self, cell, other):
        position = self.board.get_position(*other)
        attempt(cell == other, self.board.set_position, *cell, position)

    @rule(cell=cells, value=numbers)
    def set_coordinates(self, cell, value):
        attempt(value == cell[0], self.board.get_position(*cell).set_x, value)
        attempt(value == cell[1], self.board.get_position(*cell).set_y, value)

    @rule(cell=cells, kind=st.none() | kinds)
    def set_ship(self, cell, kind):
        ship = kind and self.ship_or_loose(kind)
        attempt(kind == self.owner(cell), self.board.get_position(*cell).set_ship, ship)

    @rule(cell=cells, guessed=st.booleans())
    def set_guessed(self, cell, guessed):
        self.board.get_position(*cell).set_guessed(guessed)
        self.guessed = self.guessed - {cell} | ({cell} if guessed else set())

    @rule(data=st.data(), kind=kinds, value=numbers, berth=st.lists(cells, max_size=3))
    def set_a_ships_attributes(self, data, kind, value, berth):
        own = data.draw(st.sampled_from(list(self.ships)))
        ship = self.board.get_ship(own)
        attempt(kind == own, ship.set_kind, kind)
        attempt(value == FLEET[own], ship.set_size, value)
        attempt(value == len(self.ships[own] - self.guessed), ship.set_health, value)
        positions = [self.board.get_position(*cell) for cell in berth]
        attempt(berth == sorted(self.ships[own]), ship.set_positions, positions)
        same = ship.get_positions()
        ship.set_positions(same)
        same.clear()

    @rule(cell=cells)
    def change_what_getters_hand_out(self, cell):
        for ship in self.board.get_ships():
            ship.get_positions().clear()
        self.board.get_ships().clear(), self.board.missing_kinds().clear()
        Ship("Z", 1, [self.board.get_position(*cell)]).set_health(0)

    @invariant()
    def the_positions_are_true(self):
        for cell in GRID:
            position, owner = self.board.get_position(*cell), self.owner(cell)
            assert (position.get_x(), position.get_y()) == cell
            assert position.get_guessed() == (cell in self.guessed)
            assert position.get_ship() is (owner and self.board.get_ship(owner))

    @invariant()
    def the_ships_are_true(self):
        assert [ship.get_kind() for ship in self.board.get_ships()] == list(self.ships)
        for kind, berth in self.ships.items():
            ship, health = self.board.get_ship(kind), len(berth - self.guessed)
            on_the_board = [self.board.get_position(*cell) for cell in sorted(berth)]
            assert ship.get_positions() == on_the_board
            assert (ship.get_size(), ship.get_health()) == (FLEET[kind], health)
            assert ship.is_sunk() == (health == 0)
            assert ship.is_damaged() == (health < FLEET[kind])

    @invariant()
    def the_board_is_true(self):
        missing = [kind for kind in FLEET if kind not in self.ships]
        assert self.board.missing_kinds() == missing
        attempt(not missing, self.board.check_complete)
        assert (self.board.get_size(), self.board.get_apart()) == (SIZE, self.apart)
        all_hit = all(berth <= self.guessed for berth in self.ships.values())
        assert self.board.all_sunk() == all_hit


TestAnyCalls = AnyCalls.TestCase
TestAnyCalls.settings = settings(max_examples=60)


def test_the_machine_calls_every_public_method():
    source = Path(__file__).read_text("utf-8")
    public = [
        name for c in (GridPos, Ship, Board) for name in vars(c) if name[0] != "_"
    ]
    assert [name for name in public if f".{name}" not in source] == []
