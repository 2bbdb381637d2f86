"""What the dialogue asks of a view, and the state that it shows them."""

from dataclasses import dataclass, field
from typing import Protocol

from twoplayer.console import Console
from twoplayer.coords import Cell
from twoplayer.game import Game
from twoplayer.rules import STANDARD, Rules
from twoplayer.shot import Shot


@dataclass
class Settings:
    """How the next new game will be played."""

    rules: Rules = STANDARD
    level: str | None = None  # of the computer, or None for two people


@dataclass
class Orders:
    """A person's shots, while they are being named."""

    due: int
    named: list[Cell] = field(default_factory=list)
    aiming: bool = False  # past the menu, and at the prompt for coordinates
    problem: ValueError | None = None  # with the last answer


class View(Protocol):
    """The wording and layout of the dialogue: a Transcript or a Screen."""

    console: Console
    shortcuts: bool  # whether it goes beyond the specification's commands

    def ask_title(self, settings: Settings, resumable: bool) -> str:
        """Return L, N, Q, or R if resumable. The settings may have been changed."""

    def start_turn(self, game: Game) -> None:
        """Tell a person that it is their turn."""

    def ask_orders(self, game: Game, orders: Orders) -> str:
        """Return a command or coordinates."""

    def show_ocean(self, game: Game) -> None:
        """Show the player on turn their own fleet."""

    def show_help(self, game: Game) -> None:
        """Explain the game as it is being played."""

    def show_shots(self, game: Game, shots: list[Shot]) -> None:
        """Tell the results of shots that have just landed."""

    def show_ending(self, game: Game, winner: int) -> None:
        """Show the winner and the statistics."""
