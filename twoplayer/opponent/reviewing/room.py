"""Why ships fitted one cell less well than another, in numbers that a player can check.

A *way* for a ship is one place that it could have, in some fleet that fits the shots.
"""

from typing import NamedTuple

from board import cells_around
from twoplayer.model import Cell
from twoplayer.opponent.reviewing.hit_chances import Knowledge
from twoplayer.opponent.reviewing.words import (
    counted,
    listed,
    ways_to_cover,
    whole_percent,
)
from twoplayer.opponent.reviewing.wounded import count_covering

_MOST_KINDS_NAMED = 2
_LIKELY = 0.35  # A cell with this chance does much to rule out its corners.
# Two counts explain two chances if the smaller count falls short of the larger by this
# much of the share by which the worse chance falls short of the better.
_ENOUGH_OF_THE_GAP = 0.75


class Room(NamedTuple):
    """A sentence, with the cells that it points to and the numbers that it states."""

    sentence: str
    cells: tuple[Cell, ...] = ()
    figures: tuple[int, ...] = ()


def less_room(known: Knowledge, cell: Cell, better: Cell) -> Room | None:
    """Return the first comparison that explains the chances, or else the nearest."""
    if not known.is_settled or known.record.rules.ships_sail:
        return None  # The numbers of ways might be wrong, or the ships have moved.
    comparison = _Comparison(known, cell, better)
    if corner := comparison.at_a_likely_corner():
        return corner
    counts = (
        comparison.of_all_ships(),
        comparison.of_the_neighbours(),
        comparison.of_one_kind(),
    )
    enough = _ENOUGH_OF_THE_GAP * (1 - known.chances[cell] / known.chances[better])

    def explained(room: Room) -> float:
        return min(enough, 1 - min(room.figures) / max(room.figures))

    return max(filter(None, counts), key=explained, default=None)


class _Comparison:
    """Sets a cell that was fired at beside a better one."""

    def __init__(self, known: Knowledge, cell: Cell, better: Cell) -> None:
        self._known = known
        self._rules = known.record.rules
        self._cell, self._better = cell, better
        self._name = self._rules.variant.cell_name
        self._here, self._there = self._name(cell), self._name(better)
        # For each kind that is afloat: how many ships it has, and their ways.
        self._afloat = {
            self._rules.variant.kinds[group.ships[0]]: (
                len(group.ships),
                [place.bits for places in group.places.values() for place in places],
            )
            for group in known.groups
            if not group.is_sunk
        }

    def at_a_likely_corner(self) -> Room | None:
        """Where ships lie apart, two cells that meet at a corner are not both hits."""
        if not self._rules.ships_apart:
            return None
        (x, y), chances = self._cell, self._known.chances
        around = cells_around(x, y, self._rules.variant.size)
        corners = [cell for cell in around if cell[0] != x and cell[1] != y]
        corner = max(corners, key=chances.__getitem__)
        if chances[corner] < _LIKELY or corner == self._better:
            return None
        sentence = (
            f"{self._here} is at a corner of {self._name(corner)}, which had "
            f"{whole_percent(chances[corner])}%. Ships never touch, so only one of the "
            "two could be a hit."
        )
        return Room(sentence, (corner,))

    def of_all_ships(self) -> Room | None:
        """Count the ways of all the ships afloat together."""
        places = [
            place for ships, own in self._afloat.values() for place in own * ships
        ]
        few, many = (count_covering(places, at) for at in (self._cell, self._better))
        if few >= many:
            return None
        names = [
            kind if n == 1 else f"{n} {kind}s" for kind, (n, _) in self._afloat.items()
        ]
        ships = f"the {listed(names)}"
        if len(names) > _MOST_KINDS_NAMED:
            ships = f"the {sum(n for n, _ in self._afloat.values())} ships afloat"
        ways = ways_to_cover(many, "it", few, self._here)
        sentence = f"{self._there} had more room: {ships} had {ways}."
        return Room(sentence, figures=(few, many))

    def of_the_neighbours(self) -> Room | None:
        """Where ships lie apart, one by an edge or by misses is least in the way."""
        size, chances = self._rules.variant.size, self._known.chances
        many, few = (
            sum(chances[cell] > 0 for cell in cells_around(*at, size))
            for at in (self._cell, self._better)
        )
        if few >= many or not self._rules.ships_apart:
            return None
        around = f"only {counted(few, 'open cell')}" if few else "no open cell"
        sentence = (
            "Ships never touch, so they fit best by edges and empty water. "
            f"{self._there} had {around} around it, while {self._here} had {many}."
        )
        return Room(sentence, figures=(many, few))

    def of_one_kind(self) -> Room | None:
        """Count the ways of the kind that most favours the better cell.

        A ship with few ways left counts for more than one that could be anywhere.
        """

        def counts(kind: str) -> tuple[int, int, int]:
            _, places = self._afloat[kind]
            few = count_covering(places, self._cell)
            return len(places), few, count_covering(places, self._better)

        def lead(kind: str) -> float:
            total, few, many = counts(kind)
            return self._afloat[kind][0] * (many - few) / total

        kind = max(self._afloat, key=lead)
        if lead(kind) <= 0:
            return None
        article = "the" if self._afloat[kind][0] == 1 else "a"
        _, few, many = counts(kind)
        ways = ways_to_cover(many, "it", few, self._here)
        sentence = (
            f"{self._there} had more room for {article} {kind}, which had {ways}."
        )
        return Room(sentence, figures=(few, many))
