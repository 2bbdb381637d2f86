"""House rules: values that combine. Options, menus, help and saves follow the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from board import Board
from textfile import quote
from twoplayer.model.coords import CELLS
from twoplayer.model.fleet import FLEET, Layout
from twoplayer.model.shot import Shot

# The shots fired so far this turn, one's own board and the enemy's -> shots due.
_ShotsDue = Callable[[Sequence[Shot], Board, Board], int]


class HouseRule(NamedTuple):
    """How a rule is shown, and what it changes. Rules of a group exclude each other."""

    group: str
    title: str
    explanation: str
    shots_due: _ShotsDue | None = None  # in place of one shot a turn
    in_salvoes: bool = False  # a turn's shots are all named before any result
    ships_sail: bool = False
    set_up: Callable[[Board], None] | None = None  # a placement rule tells the board

    def __str__(self) -> str:
        return f"{self.title.capitalize()}: {self.explanation}"


def _one_for_each_ship(fired: Sequence[Shot], own: Board, enemy: Board) -> int:
    """Allow a shot for each ship afloat, or as many as there are cells left."""
    afloat = sum(not ship.is_sunk() for ship in own.get_ships())
    left = sum(not enemy.get_position(*cell).get_guessed() for cell in CELLS)
    return min(afloat - len(fired), left)


def _until_a_miss(fired: Sequence[Shot], own: Board, enemy: Board) -> int:
    """Allow a first shot, and another after each hit."""
    return 1 if not fired or fired[-1].ship else 0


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
        set_up=lambda board: board.set_apart(True),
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
        if len({HOUSE_RULES[name].group for name in self.names}) < len(self.names):
            raise ValueError(f"{' and '.join(sorted(self.names))} do not combine")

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
        """Return these rules with one switched off, or on in place of its rivals."""
        group = HOUSE_RULES[name].group
        others = [each for each in self.names if HOUSE_RULES[each].group != group]
        return Rules.of(*others) if name in self else Rules.of(*others, name)

    @property
    def in_salvoes(self) -> bool:
        """Tell whether a turn's shots are all named before any result."""
        return any(rule.in_salvoes for rule in self._rows())

    @property
    def ships_sail(self) -> bool:
        """Tell whether ships move between rounds."""
        return any(rule.ships_sail for rule in self._rows())

    @cached_property
    def ships_apart(self) -> bool:
        """Tell whether the boards keep ships from touching."""
        return self.board().get_apart()

    def shots_due(self, fired: Sequence[Shot], own: Board, enemy: Board) -> int:
        """Count the shots to name next, after those fired this turn; 0 ends it."""
        for rule in self._rows():
            if rule.shots_due:
                return rule.shots_due(fired, own, enemy)
        return 1 - len(fired)

    def board(self, layout: Layout | None = None) -> Board:
        """Return a new board under these rules, with any ships of a layout on it."""
        board = Board(FLEET)
        self.govern(board)
        for kind, berth in (layout or {}).items():
            board.place_ship(kind, *berth[0], *berth[-1])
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
        return ", ".join(rule.title for rule in self._rows()) or "standard"


STANDARD = Rules()
