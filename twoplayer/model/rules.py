"""The house rules, and the set of them that a game is played by.

A house rule is an option that changes the game, such as salvo. Each one is a row of
HOUSE_RULES. The command line, menus, help and saves are all made from that table.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, product
from typing import NamedTuple

from board import Board
from textfile import quote
from twoplayer.model.shot import Shot
from twoplayer.model.variant import CLASSIC, Layout, Variant

# A function that counts the shots due next. It is given the shots fired so far in
# this turn, the player's own board, and the enemy's board.
_ShotsDue = Callable[[Sequence[Shot], Board, Board], int]


class HouseRule(NamedTuple):
    """How a rule is shown, and what it changes."""

    group: str  # a game can have only one rule of each group
    title: str
    explanation: str
    shots_due: _ShotsDue | None = None  # in place of one shot a turn
    in_salvoes: bool = False  # a turn's shots are all named before any result
    ships_sail: bool = False
    set_up: Callable[[Board], None] | None = None  # prepares each new board
    variant: Variant | None = None  # in place of the standard board and fleet
    unnamed_hits: bool = False  # a ship is named only when it sinks

    @property
    def blurs_ships(self) -> bool:
        """Tell whether a hit no longer says which ship it is on."""
        if self.unnamed_hits:
            return True
        # If a fleet has two Cruisers, "Cruiser hit" does not say which of them.
        return self.variant is not None and self.variant.has_twins

    def excludes(self, other: "HouseRule") -> bool:
        """Tell whether two rules do not combine.

        Two rules of one group do not. Nor do moving ships with a rule that hides which
        ship was hit. A miss may be fired at again while some ship is unhit and so still
        sails, and the players could not tell whether one is.
        """
        if self == other:
            return False
        return (
            self.group == other.group
            or (self.ships_sail and other.blurs_ships)
            or (other.ships_sail and self.blurs_ships)
        )

    def __str__(self) -> str:
        return f"{self.title[0].upper()}{self.title[1:]}: {self.explanation}"


def _one_for_each_ship(fired: Sequence[Shot], own: Board, enemy: Board) -> int:
    """Allow a shot for each ship afloat, or as many as there are cells left."""
    afloat = sum(not ship.is_sunk() for ship in own.get_ships())
    cells = product(range(enemy.get_size()), repeat=2)
    untried = sum(not enemy.get_position(x, y).get_guessed() for x, y in cells)
    return min(afloat - len(fired), untried)


def _until_a_miss(fired: Sequence[Shot], own: Board, enemy: Board) -> int:
    """Allow a first shot, and another after each hit."""
    return 1 if not fired or fired[-1].hit else 0


def _keep_apart(board: Board) -> None:
    """Let no two ships touch."""
    board.set_apart(True)


HOUSE_RULES = {
    "salvo": HouseRule(
        "shots",
        "salvo",
        "Fire one shot for each of your ships afloat. "
        "The results come once you have named them all.",
        shots_due=_one_for_each_ship,
        in_salvoes=True,
    ),
    "until-miss": HouseRule(
        "shots",
        "fire until you miss",
        "A hit earns another shot.",
        shots_due=_until_a_miss,
    ),
    "moving": HouseRule(
        "moving",
        "moving ships",
        "After each round, every undamaged ship sails one cell, or turns about if "
        "it is blocked. While the enemy has such a ship, your misses go stale (~) "
        "and you may fire there again.",
        ships_sail=True,
    ),
    "apart": HouseRule(
        "apart",
        "ships apart",
        "No two ships touch, not even at a corner.",
        set_up=_keep_apart,
    ),
    "unnamed-hits": HouseRule(
        "hits",
        "unnamed hits",
        "A ship is named only when it sinks.",
        unnamed_hits=True,
    ),
    "quick": HouseRule(
        "variant",
        "quick",
        "8 x 8, with ships of 4, 3 and 2.",
        variant=Variant(8, [("Battleship", 4), ("Cruiser", 3), ("Destroyer", 2)]),
    ),
    "russian": HouseRule(
        "variant",
        "Russian fleet",
        "One ship of 4, two of 3, three of 2 and four of 1, always apart.",
        set_up=_keep_apart,
        variant=Variant(
            10,
            [("Battleship", 4)]
            + [("Cruiser", 3)] * 2
            + [("Destroyer", 2)] * 3
            + [("Submarine", 1)] * 4,
        ),
    ),
}


@dataclass(frozen=True)
class Rules:
    """The house rules in force. With none, it is the standard game."""

    names: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        for name in self.names:
            if name not in HOUSE_RULES:
                raise ValueError(f"unknown rule {quote(name)}")
        for one, other in combinations(sorted(self.names), 2):
            if HOUSE_RULES[one].excludes(HOUSE_RULES[other]):
                raise ValueError(f"{one} and {other} do not combine")

    @classmethod
    def of(cls, *names: str) -> "Rules":
        """Return the rules with these names, as in Rules.of("salvo", "moving")."""
        return cls(frozenset(names))

    def __contains__(self, name: str) -> bool:
        return name in self.names

    def in_force(self) -> list[str]:
        """Return the names, in the order of the table."""
        return [name for name in HOUSE_RULES if name in self]

    def explained(self) -> list[str]:
        """Return a paragraph for each rule in force."""
        return [str(rule) for rule in self._rows()]

    def toggled(self, name: str) -> "Rules":
        """Return these rules with one of them switched off, or switched on.

        Switching a rule on switches off those that do not combine with it.
        """
        if name in self:
            return Rules(self.names - {name})
        row = HOUSE_RULES[name]
        kept = [other for other in self.names if not row.excludes(HOUSE_RULES[other])]
        return Rules.of(*kept, name)

    @property
    def variant(self) -> Variant:
        """Return the board's size and the fleet."""
        # This must not be cached. Rules that are sent to another process would then
        # take a copy of the variant along, and variants are compared with `is`.
        for name in self.names:
            if variant := HOUSE_RULES[name].variant:
                return variant
        return CLASSIC

    @cached_property
    def unnamed_hits(self) -> bool:
        """Tell whether a ship is named only when it sinks."""
        return any(rule.unnamed_hits for rule in self._rows())

    @cached_property
    def hits_tell_ships(self) -> bool:
        """Tell whether every hit says which ship it is on."""
        return not any(rule.blurs_ships for rule in self._rows())

    @property
    def in_salvoes(self) -> bool:
        """Tell whether a turn's shots are all named before any result."""
        return any(rule.in_salvoes for rule in self._rows())

    @cached_property
    def ships_sail(self) -> bool:
        """Tell whether ships move between rounds."""
        return any(rule.ships_sail for rule in self._rows())

    @cached_property
    def ships_apart(self) -> bool:
        """Tell whether the boards keep ships from touching."""
        return self.board().get_apart()

    def shots_due(self, fired: Sequence[Shot], own: Board, enemy: Board) -> int:
        """Count the shots to name next, after those fired. At 0, the turn ends."""
        for rule in self._rows():
            if rule.shots_due:
                return rule.shots_due(fired, own, enemy)
        return 1 - len(fired)

    def board(self, layout: Layout | None = None) -> Board:
        """Return a new board under these rules, with any ships of a layout on it.

        A layout gives the cells of each ship, by the ship's id.
        """
        board = Board(self.variant.ships, self.variant.size)
        self.govern(board)
        if layout:
            for id, cells in layout.items():
                first_end, last_end = cells[0], cells[-1]
                board.place_ship(id, *first_end, *last_end)
        return board

    def govern(self, board: Board) -> None:
        """Put a board under these rules, or raise PlacementError if it breaks one."""
        for rule in self._rows():
            if rule.set_up:
                rule.set_up(board)

    def _rows(self) -> list[HouseRule]:
        """Return the rows of the table that are in force."""
        return [HOUSE_RULES[name] for name in self.in_force()]

    def __str__(self) -> str:
        if not self.names:
            return "standard"
        return ", ".join(rule.title for rule in self._rows())


STANDARD = Rules()
