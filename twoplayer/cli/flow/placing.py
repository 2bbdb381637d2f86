"""Getting each person's fleet: from a file, by chance, or typed ship by ship."""

import os
from random import Random

from board import Board
from textfile import FileError, fields
from twoplayer.cli.flow.saver import Saver
from twoplayer.cli.keys.waiting import wait_for_owner
from twoplayer.cli.plain.console import Owner, QuitRequest
from twoplayer.cli.plain.narration import owner_of
from twoplayer.cli.plain.presenter import BackToTitle, Placing, Presenter
from twoplayer.model import Match, Rules, check_room, layout_of, random_fleet
from twoplayer.saves import place_listed, read_fleet


class FleetGatherer:
    """Gets the fleets of one game. Each step of the placing is autosaved."""

    def __init__(
        self, match: Match, presenter: Presenter, saver: Saver, rng: Random
    ) -> None:
        self._match = match
        self._presenter = presenter
        self._console = presenter.console
        self._saver = saver
        self._rng = rng

    def gather(self, people: int, is_resumed: bool) -> list[Board]:
        """Return each person's board. Leaving raises EOFError or BackToTitle.

        A pipe always takes p1.txt and p2.txt, and a fault in one raises FileError. A
        person is only offered the file.
        """
        match = self._match
        self._saver.autosave(match)
        for player in range(people):
            if match.ready[player]:
                continue
            name = f"p{player + 1}.txt"
            if not self._console.interactive:
                match.fleets[player] = layout_of(read_fleet(name, match.rules))
            elif people == 1:
                self._place(player, self._placing(player, name, owner=None))
            else:
                owner = owner_of(match, player)
                if is_resumed or player > 0:
                    self._hand_over(owner)
                try:
                    self._place(player, self._placing(player, name, owner))
                finally:
                    self._console.conceal()
        return [match.rules.board(fleet) for fleet in match.fleets[:people]]

    def _placing(self, player: int, file: str, owner: Owner | None) -> Placing:
        """Return a player's fleet, as far as it has been placed."""
        match = self._match
        heading = f"{owner_of(match, player).name}: place your fleet."
        if owner:
            heading += f" {owner.other}, look away."
        return Placing(
            heading,
            match.rules,
            file=file if os.path.exists(file) else "",
            is_file_usable=_holds_a_fleet(file, match.rules),
            owner=owner,
            by_hand=dict(match.fleets[player]),
            offer=match.offer or None,
        )

    def _hand_over(self, owner: Owner) -> None:
        """Wait until the player who is to place has the keyboard."""
        heading = f"Pass the keyboard to {owner.name}."
        while (reply := wait_for_owner(self._console, owner, heading)) != "Enter":
            self._leave(to_title=reply != "Q")

    def _place(self, player: int, placing: Placing) -> None:
        """Ask until a whole fleet is kept."""
        match = self._match
        while not match.ready[player]:
            try:
                answer = self._presenter.ask_placing(placing)
            except QuitRequest:
                answer = "Q"
            if answer in ("Q", "MENU"):
                self._leave(to_title=answer == "MENU")
                continue
            if not answer and not placing.next_ship():
                match.fleets[player], match.offer = placing.shown(), {}
                match.ready[player] = True
            else:
                self._try_to_obey(answer, placing)
                match.fleets[player], match.offer = placing.by_hand, placing.offer or {}
            self._saver.autosave(match)

    def _try_to_obey(self, answer: str, placing: Placing) -> None:
        """Carry out one command, or say why not."""
        try:
            _obey(answer, placing, self._rng)
        except FileError as error:
            self._console.warn(error)
        except ValueError as error:
            self._console.warn(f"{error}.")

    def _leave(self, to_title: bool) -> None:
        """Quit, or go to the title. Return if the player would rather stay."""
        if self._saver.may_leave(to_title):
            raise BackToTitle if to_title else EOFError


def _holds_a_fleet(file: str, rules: Rules) -> bool:
    """Tell whether a file can be taken for a game with these rules."""
    if not os.path.isfile(file):
        return False
    try:
        read_fleet(file, rules)
    except FileError:
        return False
    return True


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
