"""The `explain` command: all that there is to say about a student's own two files."""

from pathlib import Path

from board import Board, PlacementError, cells_around, cells_between
from grader.assignment import Assignment, Cell, Placement
from grader.commands.file_warnings import read_and_warn
from grader.commands.side_by_side import compare_program
from grader.reporting import draw_grid
from grader.suite import Referee, make_case, read_kind, read_ship
from guesses import parse_guess
from textfile import FileError, escape, fields


class _Survey:
    """A fleet laid out line by line. Unlike a board, it goes on after a fault."""

    def __init__(self, assignment: Assignment) -> None:
        self._assignment = assignment
        self.symbols: dict[Cell, str] = {}  # what to draw in each cell
        self.kinds: dict[str, int] = {}  # the line that first placed each kind
        self._owners: dict[Cell, str] = {}  # the first ship on each cell

    def add(self, number: int, line: str) -> list[str]:
        """Lay out one line, and return all of its faults."""
        kind = read_kind(self._assignment, fields(line)[0])
        first = self.kinds.setdefault(kind, number)
        try:
            ship = read_ship(self._assignment, line)
        except ValueError as fault:
            return [str(fault)]
        if kind not in self._assignment.lengths:
            return self._refusal(ship) + self._cover(number, ship)
        faults = []
        if first != number:
            faults.append(f"{kind} is placed twice: it is also on line {first}")
        return faults + self._faults_of_shape(ship) + self._cover(number, ship)

    def _refusal(self, ship: Placement) -> list[str]:
        """Return the reason, if there is one, why an empty board refuses a ship."""
        try:
            Referee(self._assignment).board.place_ship(*ship)
        except PlacementError as fault:
            return [str(fault)]
        return []

    def _faults_of_shape(self, ship: Placement) -> list[str]:
        """Return the faults that a ship has by itself.

        A board reports only the first fault. So the ship is tried a second time, moved
        to the corner, where being off the board cannot hide a wrong size or direction.
        """
        kind, x1, y1, x2, y2 = ship
        in_a_corner = self._refusal((kind, 0, 0, abs(x2 - x1), abs(y2 - y1)))
        faults = self._refusal(ship)
        return faults + [fault for fault in in_a_corner if fault not in faults]

    def _cover(self, number: int, ship: Placement) -> list[str]:
        """Draw what there is of a ship on the board, and name the ships in its way."""
        kind, *ends = ship
        size = self._assignment.size
        # An end may be a million cells away, so bring it to just off the board.
        near = [max(-1, min(each, size)) for each in ends]
        own = [
            cell for cell in cells_between(*near) if min(cell) >= 0 and max(cell) < size
        ]
        shared: dict[str, list[str]] = {}
        for x, y in own:
            if owner := self._owners.get((x, y)):
                shared.setdefault(owner, []).append(f"({x}, {y})")
            self.symbols[x, y] = (
                "!" if owner else self._assignment.letters.get(kind, kind[0])
            )
        faults = [
            f"{kind} overlaps {owner} at {', '.join(cells)}"
            for owner, cells in shared.items()
        ]
        if self._assignment.apart:
            around = [cell for x, y in own for cell in cells_around(x, y, size)]
            touched = {self._owners[cell] for cell in around if cell in self._owners}
            faults += [
                f"{kind} touches {owner}" for owner in sorted(touched - {*shared})
            ]
        for cell in own:
            self._owners.setdefault(cell, f"{kind} of line {number}")
        return faults


def explain(
    assignment: Assignment,
    placement_file: str,
    guess_file: str | None,
    program: Path | None = None,
) -> int:
    """Explain the files, and return the exit status.

    It is 1 if the fleet has a fault or, given a program, if that program is wrong.
    """
    placement = read_and_warn(assignment, placement_file)
    guesses = [] if guess_file is None else read_and_warn(assignment, guess_file)
    survey, faults = _Survey(assignment), []
    for number, line in enumerate(placement, start=1):
        if fields(line):
            faults += [(number, cause) for cause in survey.add(number, line)]
    if missing := [kind for kind in assignment.lengths if kind not in survey.kinds]:
        faults.append((len(placement) or 1, f"the fleet lacks {', '.join(missing)}"))
    for number, cause in faults:
        print(FileError(placement_file, number, cause))
    if _has_only_guesses(placement):
        advice = "this looks like a guess file. Name the placement file first"
        print(FileError(placement_file, None, advice))
    if not faults:
        print(f"{escape(placement_file)}: the fleet is legal")
    print(f"\n{draw_grid(assignment.size, survey.symbols)}")
    referee = Referee(assignment)
    if error := referee.place(placement):
        print(f"\nA correct program answers no guess, and prints:\n{error.rstrip()}")
        referee = Referee(assignment)
    if guess_file is not None and program is not None:
        case = make_case(assignment, "explain", "", placement, guesses)
        return 0 if compare_program(program, case, [placement_file, guess_file]) else 1
    if guess_file is not None:
        _explain_guesses(referee, guess_file, guesses)
    return 1 if faults else 0


def _has_only_guesses(lines: list[str]) -> bool:
    """Tell whether each line of a file has two fields, as a guess does."""
    return {len(fields(line)) for line in lines} - {0} == {2}


def _explain_guesses(referee: Referee, name: str, lines: list[str]) -> None:
    """Print each answer by its line. With no fleet, print just the illegal guesses."""
    print()
    for number, line in enumerate(lines, start=1):
        if not fields(line):
            continue
        if referee.board.all_sunk():
            print(FileError(name, number, "the game is over: the rest is not read"))
            break
        note = _note(referee.board, line)
        answers = ", then ".join(referee.answer(line))
        if referee.ships or note:
            guess = " ".join(fields(line))
            print(FileError(name, number, f"{guess:<6} {answers}{note}"))
    if referee.ships:
        print(f"\n{referee.board}\n\n* is a hit, and o a miss.")


def _note(board: Board, line: str) -> str:
    """Say why a guess is illegal, or that programs may differ on it."""
    try:
        x, y = parse_guess(line)
    except ValueError as fault:
        return f": {fault} (a plain solution need not cope with this)"
    try:
        ship = board.get_position(x, y).get_ship()
    except ValueError as fault:
        return f": {fault}"
    sunk = ship is not None and ship.is_sunk()
    return f" ({ship} has sunk, and correct programs differ here)" if sunk else ""
