"""House rules: values that combine. The menus, help and saves follow this table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from board import Board
from textfile import quote
from twoplayer.coords import CELLS
from twoplayer.shot import Shot


class HouseRule(NamedTuple):
    """How a rule is shown. Rules of one group exclude each other."""

    group: str
    title: str
    explanation: str

    def __str__(self) -> str:
        return f"{self.title.capitalize()}: {self.explanation}"


HOUSE_RULES = {
    "salvo": HouseRule(
        "shots",
        "salvo",
        "Fire one shot for each of your ships afloat. "
        "The results come once you have named them all.",
    ),
    "until-miss": HouseRule(
        "shots", "fire until you miss", "A hit earns another shot."
    ),
    "moving": HouseRule(
        "moving",
        "moving ships",
        "After each round, every undamaged ship sails one cell, or turns about if "
        "it is blocked. While the enemy has such a ship, your misses go stale (~) "
        "and you may fire there again.",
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
        return [str(HOUSE_RULES[name]) for name in self.in_force()]

    def toggled(self, name: str) -> "Rules":
        """Return these rules with one switched off, or on in place of its rivals."""
        group = HOUSE_RULES[name].group
        others = [each for each in self.names if HOUSE_RULES[each].group != group]
        return Rules.of(*others) if name in self else Rules.of(*others, name)

    def shots_due(self, fired: Sequence[Shot], own: Board, enemy: Board) -> int:
        """Count the shots to name next, after those fired this turn; 0 ends it."""
        if "salvo" in self:
            afloat = sum(not ship.is_sunk() for ship in own.get_ships())
            left = sum(not enemy.get_position(*cell).get_guessed() for cell in CELLS)
            return min(afloat - len(fired), left)
        if "until-miss" in self:
            return 1 if not fired or fired[-1].ship else 0
        return 1 - len(fired)

    def __str__(self) -> str:
        titles = [HOUSE_RULES[name].title for name in self.in_force()]
        return ", ".join(titles) or "standard"


STANDARD = Rules()
