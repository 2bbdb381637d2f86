"""The `explain` command: all that there is to say about a student's own two files."""

from pathlib import Path

from board import BATCH_FLEET, Board, PlacementError, cells_between
from grader.assignment import Cell, Placement
from grader.commands.file_warnings import read_and_warn
from grader.commands.side_by_side import compare_program
from grader.reporting import draw_grid
from grader.suite import make_case
from gridpos import GRID_SIZE, on_grid
from guesses import ILLEGAL, answer, parse_guess
from placements import parse_placement
from textfile import FileError, escape, fields


class _Survey:
    """A fleet laid out line by line. Unlike a board, it goes on after a fault."""

    def __init__(self) -> None:
        self.symbols: dict[Cell, str] = {}  # what to draw in each cell
        self.kinds: dict[str, int] = {}  # the line that first placed each kind
        self._owners: dict[Cell, str] = {}  # the first ship on each cell

    def add(self, number: int, line: str) -> list[str]:
        """Lay out one line, and return all of its faults."""
        kind = fields(line)[0].upper()
        first = self.kinds.setdefault(kind, number)
        try:
            ship = parse_placement(line)
        except ValueError as fault:
            return [str(fault)]
        faults = []
        if kind not in BATCH_FLEET:
            faults += _refusal(ship)
        elif first != number:
            faults.append(f"{kind} is placed twice: it is also on line {first}")
        return faults + _faults_of_shape(ship) + self._cover(number, ship)

    def _cover(self, number: int, ship: Placement) -> list[str]:
        """Draw what there is of a ship on the board, and return its overlaps."""
        kind, *ends = ship
        # An end may be a million cells away, so bring it to just off the board.
        near = [max(-1, min(each, GRID_SIZE)) for each in ends]
        shared: dict[str, list[str]] = {}
        for x, y in (cell for cell in cells_between(*near) if on_grid(*cell)):
            if owner := self._owners.get((x, y)):
                shared.setdefault(owner, []).append(f"({x}, {y})")
            self.symbols[x, y] = "!" if owner else kind[0]
            self._owners.setdefault((x, y), f"{kind} of line {number}")
        return [
            f"{kind} overlaps {owner} at {', '.join(cells)}"
            for owner, cells in shared.items()
        ]


def _refusal(ship: Placement) -> list[str]:
    """Return the reason, if there is one, why an empty board refuses a ship."""
    try:
        Board().place_ship(*ship)
    except PlacementError as fault:
        return [str(fault)]
    return []


def _faults_of_shape(ship: Placement) -> list[str]:
    """Return the faults that a ship has by itself.

    A board reports only the first fault. So the ship is tried a second time, moved to
    the corner, where being off the board cannot hide a wrong size or direction.
    """
    kind, x1, y1, x2, y2 = ship
    if kind not in BATCH_FLEET:
        return []
    in_a_corner = _refusal((kind, 0, 0, abs(x2 - x1), abs(y2 - y1)))
    faults = _refusal(ship)
    return faults + [fault for fault in in_a_corner if fault not in faults]


def explain(
    placement_file: str, guess_file: str | None, program: Path | None = None
) -> int:
    """Explain the files, and return the exit status.

    It is 1 if the fleet has a fault or, given a program, if that program is wrong.
    """
    placement = read_and_warn(placement_file)
    guesses = [] if guess_file is None else read_and_warn(guess_file)
    survey, faults = _Survey(), []
    for number, line in enumerate(placement, start=1):
        if fields(line):
            faults += [(number, cause) for cause in survey.add(number, line)]
    if missing := [kind for kind in BATCH_FLEET if kind not in survey.kinds]:
        faults.append((len(placement) or 1, f"the fleet lacks {', '.join(missing)}"))
    for number, cause in faults:
        print(FileError(placement_file, number, cause))
    if _has_only_guesses(placement):
        advice = "this looks like a guess file. Name the placement file first"
        print(FileError(placement_file, None, advice))
    if not faults:
        print(f"{escape(placement_file)}: the fleet is legal")
    print(f"\n{draw_grid(GRID_SIZE, survey.symbols)}")
    board = Board()
    if faults:
        verdict = make_case("explain", "", placement, []).expected or ""
        print(f"\nThe batch program answers no guess, and prints:\n{verdict.rstrip()}")
    else:
        for line in filter(fields, placement):
            board.place_ship(*parse_placement(line))
    if guess_file is not None and program is not None:
        case = make_case("explain", "", placement, guesses)
        return 0 if compare_program(program, case, [placement_file, guess_file]) else 1
    if guess_file is not None:
        _explain_guesses(board, guess_file, guesses)
    return 1 if faults else 0


def _has_only_guesses(lines: list[str]) -> bool:
    """Tell whether each line of a file has two fields, as a guess does."""
    return {len(fields(line)) for line in lines} - {0} == {2}


def _explain_guesses(board: Board, name: str, lines: list[str]) -> None:
    """Print each answer by its line. With no fleet, print just the illegal guesses."""
    print()
    for number, line in enumerate(lines, start=1):
        if not fields(line):
            continue
        if board.all_sunk():
            print(FileError(name, number, "the game is over: the rest is not read"))
            break
        note = _note(board, line)
        text = answer(board, line)
        if board.get_ships() or text == ILLEGAL:
            answers = ", then ".join(text.splitlines())
            guess = " ".join(fields(line))
            print(FileError(name, number, f"{guess:<6} {answers}{note}"))
    if board.get_ships():
        print(f"\n{board}\n\n* is a hit, and o a miss.")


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
