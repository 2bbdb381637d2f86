"""Why ships fitted one cell less well than another, in numbers that a player can check.

A *way* for a ship is one place that it could have, in some fleet that fits the shots.
"""

from typing import NamedTuple

from board import cells_around
from twoplayer.model import Cell
from twoplayer.opponent.reviewing.hit_chances import Knowledge
from twoplayer.opponent.reviewing.words import counted, listed, whole_percent
from twoplayer.opponent.reviewing.wounded import Wounded, count_covering

_MOST_KINDS_NAMED = 2
_LIKELY = 0.35  # A cell with this chance does much to rule out its corners.


class Room(NamedTuple):
    """A sentence, with the cells that it points to and the numbers that it states."""

    sentence: str
    cells: tuple[Cell, ...] = ()
    figures: tuple[int, ...] = ()


def less_room(
    known: Knowledge, wounded: list[Wounded], cell: Cell, better: Cell
) -> Room | None:
    """Return the first of these comparisons that favours the better cell."""
    if not known.is_settled:
        return None  # The numbers of ways might be wrong.
    comparison = _Comparison(known, cell, better)
    if known.record.rules.ships_sail:  # Only a wounded ship lies still to be counted.
        return comparison.of_a_wounded_ship(wounded)
    return (
        comparison.of_a_wounded_ship(wounded)
        or comparison.at_a_likely_corner()
        or comparison.of_all_ships()
        or comparison.of_the_neighbours()
        or comparison.of_one_kind()
    )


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

    def of_a_wounded_ship(self, wounded: list[Wounded]) -> Room | None:
        """Count the ways of the wounded ship that most favours the better cell."""

        def lead(ship: Wounded) -> float:
            more = ship.ways_across(self._better) - ship.ways_across(self._cell)
            return more / len(ship.places)

        ship = max(wounded, key=lead, default=None)
        if ship is None or lead(ship) <= 0:
            return None
        few, many = ship.ways_across(self._cell), ship.ways_across(self._better)
        hits = listed(sorted(map(self._name, ship.hits)))
        ways = self._ways(len(ship.places), few, many)
        return Room(
            f"{ship.name} had been hit at {hits}. It {ways}", ship.hits, (few, many)
        )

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
        ships = f"the {listed(names)} left"
        if len(names) > _MOST_KINDS_NAMED:
            ships = f"the {sum(n for n, _ in self._afloat.values())} ships afloat"
        sentence = (
            f"{self._there} had more room: {ships} had {counted(few, 'way')} to cover "
            f"{self._here}, but {many} to cover {self._there}."
        )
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
        sentence = (
            f"{self._here} touched {counted(many, 'cell')} that could hold a ship, and "
            f"{self._there} {few or 'none'}. Ships never touch, so one at "
            f"{self._there} left the rest more room."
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
        article = "The" if self._afloat[kind][0] == 1 else "A"
        sentence = f"{article} {kind} was still afloat. It {self._ways(*counts(kind))}"
        return Room(sentence, figures=counts(kind)[1:])

    def _ways(self, total: int, few: int, many: int) -> str:
        """Say how many of a ship's ways cover each of the two cells."""
        return (
            f"had {counted(total, 'way')} to lie: {many} across {self._there}, "
            f"but {few or 'none'} across {self._here}."
        )
