"""Getting each person's fleet: from a file, by chance, or typed ship by ship."""

import os
from random import Random

from board import Board
from textfile import FileError, fields
from twoplayer.cli.plain.console import Console, QuitRequest
from twoplayer.cli.plain.presenter import BackToTitle, Placing, Presenter
from twoplayer.model import (
    Rules,
    check_room,
    layout_of,
    random_fleet,
)
from twoplayer.saves import place_listed, read_fleet


def gather_fleets(
    presenter: Presenter, people: int, rng: Random, rules: Rules
) -> list[Board]:
    """Return each person's board.

    A pipe always takes p1.txt and p2.txt, and --plain takes them if they exist. A
    fault in a file that is taken in this way raises FileError. The full screen only
    offers the file as one of its commands.
    """
    console = presenter.console
    boards = []
    someone_has_placed = False
    for player in range(people):
        name = f"p{player + 1}.txt"
        has_file = os.path.exists(name)
        if not console.interactive or (has_file and not console.has_pages):
            boards.append(read_fleet(name, rules))
            continue
        if someone_has_placed:
            presenter.hand_over()
        heading = f"Player {player + 1}: place your fleet."
        placing = Placing(heading, rules, file=name if has_file else "")
        if people > 1:
            other = 1 - player
            placing.heading += f" Player {other + 1}, look away."
            placing.owner = player
        try:
            boards.append(_place(presenter, placing, rng, is_second=bool(boards)))
        finally:
            if people > 1:
                console.conceal()
        someone_has_placed = True
    return boards


def leave_placing(console: Console, answer: str, has_ships: bool) -> None:
    """Quit if the answer is Q, and otherwise go to the title.

    If ships would be lost, ask first, and return if the player would rather stay.
    """
    question = "Really quit?" if answer == "Q" else "Really go to the title?"
    situation = "The game has not begun, so the ships that are placed will be lost."
    if has_ships and not console.confirm(situation, question):
        return
    if answer == "Q":
        raise EOFError
    raise BackToTitle


def _place(
    presenter: Presenter, placing: Placing, rng: Random, is_second: bool
) -> Board:
    """Ask until a whole fleet is accepted. Leaving raises EOFError or BackToTitle."""
    console = presenter.console
    while True:
        try:
            answer = presenter.ask_placing(placing)
        except QuitRequest:
            answer = "Q"
        if answer in ("Q", "MENU") and console.has_pages:
            leave_placing(console, answer, has_ships=is_second or bool(placing.by_hand))
        elif answer == "Q":
            raise EOFError
        elif not answer and not placing.next_ship():
            return placing.rules.board(placing.shown())
        else:
            try:
                _obey(answer, placing, rng)
            except FileError as error:
                console.warn(error)
            except ValueError as error:
                console.warn(f"{error}.")


def _obey(answer: str, placing: Placing, rng: Random) -> None:
    """Carry out one command, or raise ValueError or FileError with the reason why not.

    R offers a random fleet, F offers the one in the file, and U undoes the last step.
    """
    if answer == "R":
        placing.offer = layout_of(random_fleet(rng, placing.by_hand, placing.rules))
    elif answer == "F" and placing.file:
        placing.offer = layout_of(read_fleet(placing.file, placing.rules))
    elif answer == "U" and placing.offer:
        placing.offer = None
    elif answer == "U":
        if placing.by_hand:
            placing.by_hand.popitem()  # the ship that was placed last
    elif ship := placing.next_ship():
        _place_ship(ship, answer, placing)
    else:
        raise ValueError("Press Enter to keep this fleet, or U to undo")


def _place_ship(ship: str, answer: str, placing: Placing) -> None:
    """Place a ship by its two ends or by all its cells, or raise ValueError."""
    rules, variant = placing.rules, placing.rules.variant
    board = rules.board(placing.by_hand)
    names = fields(answer.replace("-", " "))
    if len(names) == 2:
        first, last = map(variant.parse_cell, names)
        board.place_ship(ship, *first, *last)
    elif len(names) > 2 or len(names) == variant.ships[ship]:
        place_listed(board, ship, names, rules)
    else:
        raise ValueError(
            f"Type R for a random fleet, or where it lies, like {placing.example(ship)}"
        )
    check_room(layout_of(board), rules)
    placing.by_hand = layout_of(board)
