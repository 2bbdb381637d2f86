"""The methods that every presenter has, and the values that the dialogue gives it.

The dialogue decides what happens next, and a presenter decides how it looks. A berth
is the cells that one ship lies on, and a layout gives the berth of each ship.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from board import PlacementError
from twoplayer.cli.plain.console import Console, Owner
from twoplayer.cli.plain.narration import counted
from twoplayer.model import (
    STANDARD,
    Berth,
    Cell,
    Ending,
    Game,
    Layout,
    Match,
    Rules,
    Shot,
    Variant,
    check_room,
)


class BackToTitle(Exception):
    """A player wants to leave the game for the title menu."""


@dataclass
class Settings:
    """How the next new game will be played."""

    rules: Rules = STANDARD
    level: str | None = None  # the computer's level, or None for two people


@dataclass
class Orders:
    """A person's shots, while they are being named."""

    due: int  # how many must be named
    named: list[Cell] = field(default_factory=list)
    aiming: bool = False  # past the menu, and at the prompt for coordinates
    problem: ValueError | None = None  # what was wrong with the last answer


@dataclass
class Placing:
    """A person's fleet, while it is being placed."""

    heading: str
    rules: Rules
    file: str  # the name of this person's fleet file, or "" if there is none
    is_file_usable: bool = False  # whether it holds a fleet for this game
    owner: Owner | None = None  # who alone may see it, or None against the computer
    by_hand: dict[str, Berth] = field(default_factory=dict)  # the ships placed singly
    offer: Layout | None = None  # a whole fleet, from chance or the file

    def shown(self) -> Layout:
        """Return the ships that are on the grid."""
        return self.offer if self.offer else self.by_hand

    def next_ship(self) -> str | None:
        """Return the id of the ship to place next, or None if the fleet is whole."""
        for ship in self.rules.variant.ships:
            if ship not in self.shown():
                return ship
        return None

    def example(self, ship: str) -> str:
        """Return an answer that would place this ship legally, such as "B2 B6"."""
        variant = self.rules.variant
        berths = variant.berths[variant.ships[ship]]
        # Try B2 first, as the help's examples start there.
        from_b2 = [berth for berth in berths if variant.cell_name(berth[0]) == "B2"]
        for berth in from_b2 + berths:
            if self._has_room_for(ship, berth):
                return ends_of(berth, variant)
        raise AssertionError("a ship is accepted only if it leaves room for the rest")

    def commands(self) -> dict[str, str]:
        """Return the answers that make sense now, and what each does."""
        commands = {}
        if ship := self.next_ship():
            is_one_cell = self.rules.variant.ships[ship] == 1
            how = "its cell" if is_one_cell else "its two ends"
            commands[self.example(ship)] = f"Place it by {how}"
            commands["R"] = "Place the rest for me" if self.by_hand else "Random fleet"
        else:
            commands["Enter"] = "Keep this fleet"
            if len(self.by_hand) < len(self.rules.variant.ships):
                commands["R"] = "Roll again"
        if self.is_file_usable:
            commands["F"] = f"The fleet in {self.file}"
        if self.shown():
            commands["U"] = "Undo"
        commands["Q"] = "Quit"
        return commands

    def prompt(self) -> str:
        """Return the question to ask, such as "Carrier (5 cells): "."""
        ship = self.next_ship()
        if ship is None:
            return "Enter command: "
        return f"{ship} ({counted(self.rules.variant.ships[ship], 'cell')}): "

    def _has_room_for(self, ship: str, berth: Berth) -> bool:
        """Tell whether a ship may lie here, and leaves room for the ships after it."""
        try:
            check_room({**self.by_hand, ship: berth}, self.rules)
        except PlacementError:
            return False
        return True


def ends_of(berth: Berth, variant: Variant) -> str:
    """Return the answer that places a ship on a berth, such as "B2 B6" or "B2"."""
    first, last = variant.cell_name(berth[0]), variant.cell_name(berth[-1])
    return first if first == last else f"{first} {last}"


class Presenter(Protocol):
    """The wording and layout of the dialogue: a Transcript, a Screen or a Reader."""

    console: Console

    def ask_title(self, settings: Settings, kept: Sequence[str]) -> str:
        """Return L to load, N for a new game, Q to quit, or one of `kept`.

        That may hold R to resume, and V to view the last finished game. On the way, the
        player may change the settings.
        """

    def ask_names(self, match: Match) -> None:
        """Let two people give their names."""

    def start_turn(self, match: Match) -> None:
        """Tell a person that it is their turn."""

    def ask_orders(self, match: Match, orders: Orders) -> str:
        """Return a command or coordinates."""

    def show_ocean(self, match: Match) -> None:
        """Show the player on turn their own fleet."""

    def show_help(self, game: Game) -> None:
        """Explain the game as it is being played."""

    def show_shots(self, match: Match, shots: list[Shot]) -> None:
        """Tell the results of shots that have just landed."""

    def show_ending(self, match: Match, ending: Ending) -> None:
        """Show the winner and the statistics."""

    def ask_after(self, match: Match, settings: Settings | None) -> str:
        """Return P to play again, O to play on, T for the title, or Q.

        With P, the settings may have been changed. With no settings, the game is only
        being looked at, and P and O are not offered.
        """

    def ask_placing(self, placing: Placing) -> str:
        """Return one of the placing's commands, or where the next ship is to lie."""
