"""Getting each person's fleet: from a file, by chance, or typed ship by ship."""

import os
from random import Random

from board import Board
from textfile import FileError, fields
from twoplayer import render
from twoplayer.console import Console
from twoplayer.coords import parse_cell
from twoplayer.fleet import FLEET, board_with, layout_of, random_fleet, read_fleet
from twoplayer.view import View


def gather_fleets(view: View, people: int, rng: Random) -> list[Board]:
    """Return each person's board. A file that is taken unasked may raise FileError."""
    console = view.console
    boards = []
    hand_over = False
    for number in range(1, people + 1):
        name = f"p{number}.txt"
        has_file = os.path.exists(name)
        if not console.interactive or (has_file and not view.shortcuts):
            boards.append(read_fleet(name))
            continue
        if hand_over:
            console.page(
                [f"Player 1's fleet is ready. Pass the keyboard to Player {number}."]
            )
            console.ask(f"Player {number} only: press Enter ")
        heading = f"Player {number}: place your fleet."
        if people > 1:
            heading += f" Player {3 - number}, look away."
        try:
            boards.append(
                _Placing(console, heading, name if has_file else "", rng).run()
            )
        finally:
            if people > 1:
                console.conceal()
        hand_over = True
    return boards


class _Placing:
    """One person's placing."""

    def __init__(self, console: Console, heading: str, file: str, rng: Random) -> None:
        self._console = console
        self._heading = heading
        self._file = file
        self._rng = rng
        self._typed = Board(FLEET)  # the ships placed by hand
        self._offer: Board | None = None  # a whole fleet, from chance or the file

    def run(self) -> Board:
        """Ask until a whole fleet is accepted. Q raises EOFError, as Ctrl-D does."""
        while True:
            board = self._offer or self._typed
            answer = self._ask(board)
            if answer == "Q":
                raise EOFError
            if not answer and not board.missing_kinds():
                return board
            try:
                self._obey(answer)
            except FileError as error:
                self._console.warn(error)
            except ValueError as error:
                self._console.warn(f"{error}.")

    def _obey(self, answer: str) -> None:
        """Carry out one command, or raise ValueError with the reason why not."""
        if answer == "R":
            self._offer = random_fleet(self._rng, layout_of(self._typed))
        elif answer == "F" and self._file:
            self._offer = read_fleet(self._file)
        elif answer == "U" and self._offer:
            self._offer = None
        elif answer == "U":
            self._typed = board_with(dict(list(layout_of(self._typed).items())[:-1]))
        elif self._offer or not self._typed.missing_kinds():
            raise ValueError("Press Enter to keep this fleet, or U to undo")
        else:
            ends = fields(answer.replace("-", " "))
            if len(ends) != 2:
                raise ValueError("Type R for a random fleet, or two ends, like B2 B6")
            kind = self._typed.missing_kinds()[0]
            self._typed.place_ship(kind, *parse_cell(ends[0]), *parse_cell(ends[1]))

    def _ask(self, board: Board) -> str:
        """Show the board and the commands that make sense, and return the answer."""
        started = bool(self._typed.get_ships())
        commands = []
        if missing := board.missing_kinds():
            commands.append("B2 B6: Place the next ship, by its two ends")
            commands.append(
                "R: Place the rest for me" if started else "R: Random fleet"
            )
            prompt = f"{missing[0]} ({FLEET[missing[0]]} cells): "
        else:
            commands.append("Enter: Keep this fleet")
            commands += ["R: Roll again"] if self._typed.missing_kinds() else []
            prompt = "Enter command: "
        commands += [f"F: The fleet in {self._file}"] if self._file else []
        commands += ["U: Undo"] if board.get_ships() else []
        paint = self._console.paint
        grid = render.grid(render.ocean_view(board), ".", paint)
        heading = paint(self._heading, "bold")
        self._console.page([heading, "", *grid, "", *commands, "Q: Quit", ""])
        return self._console.ask(prompt)
