"""A search for whole fleets that fit a player's shots.

The search lays one ship after another, and goes back when a ship has no place left.
For speed, every place on the board has an index, and a set of places is an integer
with one bit for each. Laying a ship then takes the places that clash with it away
from another ship in a single `&`.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from twoplayer.model import Variant, bits
from twoplayer.opponent.ambiguous_hits import Group
from twoplayer.opponent.places import NUMBERS, Place, places_for, with_margin


class TooLong(Exception):
    """The search has taken all the steps that it was allowed."""


def members(bit_set: int) -> Iterator[int]:
    """Yield the numbers in a set that is held as bits. For 0b10100, yield 2 and 4."""
    while bit_set:
        lowest_bit = bit_set & -bit_set
        yield lowest_bit.bit_length() - 1
        bit_set -= lowest_bit


def _members_backwards(bit_set: int) -> Iterator[int]:
    """Yield the same numbers as `members`, but the greatest first."""
    while bit_set:
        greatest = bit_set.bit_length() - 1
        yield greatest
        bit_set -= 1 << greatest


class Chart:
    """Every place that a variant's ships could have, and which of them clash."""

    def __init__(self, variant: Variant, apart: bool) -> None:
        self.places = [
            place for size in variant.berths for place in places_for(size, variant)
        ]
        self.index_of = {place.bits: index for index, place in enumerate(self.places)}
        self.all_cells = bits(variant.cells)
        # For each cell's number, the set of places that cover the cell.
        self.covering = [0] * NUMBERS
        for index, place in enumerate(self.places):
            for cell in place.cells:
                self.covering[cell] |= 1 << index
        # For each place's index, the set of places that another ship may still take.
        self.allowed_with = []
        every_place = self.set_of(self.places)
        for place in self.places:
            clashing = 0
            for cell in members(with_margin(place.cells) if apart else place.bits):
                clashing |= self.covering[cell]
            self.allowed_with.append(every_place & ~clashing)

    def set_of(self, places: Iterable[Place]) -> int:
        """Return some places as a set of bits."""
        return sum(1 << self.index_of[place.bits] for place in places)

    def list_of(self, places: int) -> list[Place]:
        """Return the places in a set of bits."""
        return [self.places[index] for index in members(places)]


@cache
def chart_for(variant: Variant, apart: bool) -> Chart:
    """Return the chart for a kind of game. It is made only once."""
    return Chart(variant, apart)


class Laid(NamedTuple):
    """A ship that has been laid."""

    group: int  # the index of its group
    place: int  # the index of its place


Fleet = list[Laid]


class Search:
    """The fleets that cover every hit, with each ship on one of its group's places.

    A search raises TooLong once it has laid `most_steps` ships in all.
    """

    def __init__(
        self, chart: Chart, groups: Sequence[Group], hits: int, most_steps: int
    ) -> None:
        self._chart = chart
        self._hits = hits
        self._steps_left = most_steps
        self._ships = [len(group.ships) for group in groups]
        self._backwards = False
        self.options = [  # for each group, the set of its places
            sum(chart.set_of(places) for places in group.places.values())
            for group in groups
        ]

    def all_fleets(self) -> list[Fleet]:
        """List every fleet. Two twins that change places make no new fleet."""
        return list(self._fleets(self._ships, self.options, self._hits))

    def fleet_with(self, laid: Laid) -> Fleet | None:
        """Find a fleet that has this ship on this place, if there is one."""
        # A search crowds the ships into the part of the board where it starts. Starting
        # at each end in turn gives fleets that differ, and so show more.
        self._backwards = not self._backwards
        fleets = self._fleets_with(laid, self._ships, self.options, self._hits)
        return next(fleets, None)

    def fleet_avoiding(self, *cells: int) -> Fleet | None:
        """Find a fleet that leaves the cells with these numbers empty, if any does."""
        options = self.options
        for cell in cells:
            options = [places & ~self._chart.covering[cell] for places in options]
        return next(self._fleets(self._ships, options, self._hits), None)

    def moves(self, fleet: Fleet, ship: Laid) -> int:
        """Return the places that one ship of a fleet could take if the rest stayed."""
        options = self.options[ship.group]
        for other in fleet:
            if other is not ship:
                options &= self._chart.allowed_with[other.place]
        for hit in members(self._chart.places[ship.place].bits & self._hits):
            options &= self._chart.covering[hit]
        return options

    def _fleets(
        self, ships: list[int], options: list[int], hits: int
    ) -> Iterator[Fleet]:
        """Yield each way to lay the remaining ships so that they cover these hits.

        For each group, `ships` has the number of its ships that remain, and `options`
        has the set of places that are still free for them.
        """
        waiting = [group for group, count in enumerate(ships) if count > 0]
        if not all(options[group] for group in waiting):
            return
        # Starting with whatever leaves the fewest choices finds a dead end soonest.
        if hits:
            free = 0
            for group in waiting:
                free |= options[group]
            for_each_hit = [free & self._chart.covering[hit] for hit in members(hits)]
            covering = min(for_each_hit, key=int.bit_count)
            for group in waiting:
                for place in self._in_order(options[group] & covering):
                    laid = Laid(group, place)
                    yield from self._fleets_with(laid, ships, options, hits)
        elif waiting:
            group = min(waiting, key=lambda each: options[each].bit_count())
            options = list(options)
            for place in self._in_order(options[group]):
                yield from self._fleets_with(Laid(group, place), ships, options, hits)
                # Every fleet with that place is done, so no twin may take it now.
                options[group] &= ~(1 << place)
        else:
            yield []

    def _fleets_with(
        self, laid: Laid, ships: list[int], options: list[int], hits: int
    ) -> Iterator[Fleet]:
        """Lay one of the ships, and yield each way to lay the others round it."""
        self._steps_left -= 1
        if self._steps_left < 0:
            raise TooLong
        ships_left = list(ships)
        ships_left[laid.group] -= 1
        allowed = self._chart.allowed_with[laid.place]
        options_left = [places & allowed for places in options]
        hits_left = hits & ~self._chart.places[laid.place].bits
        for fleet in self._fleets(ships_left, options_left, hits_left):
            yield [laid, *fleet]

    def _in_order(self, places: int) -> Iterator[int]:
        """Yield the indexes in a set of places, in the order of the present search."""
        return _members_backwards(places) if self._backwards else members(places)
