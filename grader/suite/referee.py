"""The right output for two files: our own Board's rulings, in an assignment's words."""

from contextlib import suppress
from dataclasses import replace

from board import (
    HIT,
    HIT_AGAIN,
    MISS,
    MISS_AGAIN,
    SUNK,
    Board,
    DirectionError,
    FleetError,
    OutOfBoundsError,
    OverlapError,
    SizeError,
    TouchError,
    cells_around,
)
from grader.assignment import GAME_OVER, Assignment, Case, Placement
from guesses import parse_guess
from placements import BadPlacementError, parse_placement
from textfile import escape, fields, parse_integer

_KIND_OF_OUTCOME = {
    MISS: "miss",
    MISS_AGAIN: "miss-again",
    HIT: "hit",
    HIT_AGAIN: "hit-again",
    SUNK: "sunk",
}
_RULE_OF_ERROR: dict[type[ValueError], str] = {
    FleetError: "composition",
    OutOfBoundsError: "out-of-bounds",
    DirectionError: "diagonal",
    SizeError: "size",
    OverlapError: "overlap",
    TouchError: "touching",
}


class Referee:
    """Plays one game of an assignment on a Board."""

    def __init__(self, assignment: Assignment) -> None:
        self._assignment = assignment
        self._words = assignment.words
        self.board = Board(dict(assignment.fleet), assignment.size)
        self.board.set_apart(assignment.apart)
        self.ships: list[Placement] = []  # those that have been placed

    def place(self, lines: list[str]) -> str:
        """Place a fleet up to its first fault. Return the output for that, or ""."""
        line = ""
        try:
            for line in filter(fields, lines):
                ship = read_ship(self._assignment, line)
                self.board.place_ship(*ship)
                self.ships.append(ship)
            self.board.check_complete()
        except ValueError as cause:
            if type(cause) in _RULE_OF_ERROR:
                return self._words.error(_RULE_OF_ERROR[type(cause)], escape(line))
            # No assignment settles a malformed line, so battleship.py's words stand.
            return f"ERROR: {BadPlacementError('', 1, line, cause).verdict}\n"
        return ""

    def answer(self, guess: str) -> list[str]:
        """Play one line of a guess file, and return the lines to print for it."""
        if not fields(guess):
            return []
        try:
            x, y = parse_guess(guess)
            kind = _KIND_OF_OUTCOME[self.board.process_guess(x, y)]
        except ValueError:
            return [self._words.answer("illegal-guess")]
        if kind == "miss" and self._assignment.has_near_misses and self._is_near(x, y):
            kind = "near-miss"
        ship = self.board.get_position(x, y).get_ship()
        lines = [self._words.answer(kind, str(ship))]
        if kind == "sunk" and self.board.all_sunk():
            lines.append(self._words.answer(GAME_OVER))
        return lines

    def sunk_again(self, guess: str) -> str:
        """Return the answer that sank the ship at a guess, or "" if none did."""
        with suppress(ValueError):
            ship = self.board.get_position(*parse_guess(guess)).get_ship()
            if ship is not None and ship.is_sunk():
                return self._words.answer("sunk", str(ship))
        return ""

    def _is_near(self, x: int, y: int) -> bool:
        """Tell whether a cell shares a side with a ship."""
        around = cells_around(x, y, self._assignment.size)
        beside = [cell for cell in around if cell[0] == x or cell[1] == y]
        return any(self.board.get_position(*cell).get_ship() for cell in beside)


def read_kind(assignment: Assignment, word: str) -> str:
    """Return a kind as the assignment spells it, or in capitals if it is unknown."""
    spellings = {kind.upper(): kind for kind in assignment.lengths}
    return spellings.get(word.upper(), word.upper())


def read_ship(assignment: Assignment, line: str) -> Placement:
    """Read a line of a placement file, or raise ValueError."""
    word, *ends = fields(line)
    kind = read_kind(assignment, word)
    if kind not in assignment.lengths or len(ends) != 4:
        return parse_placement(line)
    x1, y1, x2, y2 = map(parse_integer, ends)
    return kind, x1, y1, x2, y2


def make_case(
    assignment: Assignment,
    name: str,
    rule: str,
    placement: list[str] | None,
    guesses: list[str] | None,
) -> Case:
    """Return a case with the right output for these two files."""
    case = Case(assignment, name, rule, placement, guesses)
    if placement is None or guesses is None:
        if "missing-file" not in case.words.errors:
            return replace(case, any_words=True)
        return replace(case, expected=case.words.error("missing-file"))
    referee = Referee(assignment)
    if error := referee.place(placement):
        return replace(case, expected=error, ships=referee.ships)
    output = ""
    for index, guess in enumerate(guesses):
        if referee.board.all_sunk():
            break
        # The disputed rule `sunk-again` accepts only the batch program's answer.
        other_answer = "" if rule == "sunk-again" else referee.sunk_again(guess)
        for line in referee.answer(guess):
            output += f"{line}\n"
            case.answered.append(index)
            case.also.append(other_answer)
    return replace(case, expected=output, is_game=True, ships=referee.ships)
