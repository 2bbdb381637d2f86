"""Where each ship may lie, and how likely each such berth is, given a record."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache, reduce
from math import prod
from operator import and_, mul, or_
from typing import NamedTuple

from board import cells_around
from twoplayer.model import BERTHS, CELLS, FLEET, Cell, ShotRecord, on_rim
from twoplayer.opponent.habits import HARD, Habit, shares

STEADY = 0.99  # the chance that a moving ship meets no other in one round
MEMORY = 60  # rounds, after which a stale miss is forgotten


class Place(NamedTuple):
    """A berth in the form that is quickest to count with."""

    cells: tuple[int, ...]  # see number()
    bits: int  # see bits()
    on_rim: bool


Chances = list[tuple[Place, float]]


def number(cell: Cell) -> int:
    """Return a cell's number, from 0 to 99."""
    return 10 * cell[0] + cell[1]


def bits(cells: Iterable[Cell]) -> int:
    """Return a set of cells as an integer, with one bit for each."""
    return sum(1 << number(cell) for cell in cells)


def add_up(places: Chances) -> list[float]:
    """Give each cell, by number, the sum of the chances of the places that cover it."""
    totals = [0.0] * len(CELLS)
    for place, chance in places:
        for cell in place.cells:
            totals[cell] += chance
    return totals


@lru_cache(maxsize=1)  # the shots of a salvo all start from one record
def chances(
    record: ShotRecord, habits: tuple[Habit, ...] = HARD, jointly: bool = False
) -> Mapping[str, Chances]:
    """Return each ship's possible places, with chances that add up to 1.

    `jointly` drops the places that another ship is sure to need.
    """
    priors = _priors(habits)
    possible = {
        kind: _unseen(record, kind, places)
        for kind, places in _possible(record, jointly).items()
    }
    fits = {kind: _fits(possible[kind], priors) for kind in FLEET}
    # Bayes' rule: a habit gains weight as it explains the results better.
    beliefs = [
        habit.odds * prod(fit[index] for fit in fits.values())
        for index, habit in enumerate(habits)
    ]
    total = sum(beliefs)
    result = {}
    for kind in FLEET:
        pairs = zip(beliefs, fits[kind], strict=True)
        mix = [belief / total / fit if belief else 0.0 for belief, fit in pairs]
        result[kind] = [
            (place, weight * sum(map(mul, mix, priors[place.bits])))
            for place, weight in possible[kind]
        ]
    return result


def cells_to_try(record: ShotRecord, named: Sequence[Cell]) -> list[Cell]:
    """Return the open cells not yet named; with ships apart, those that have room."""
    cells = [cell for cell in record.open_cells() if cell not in named]
    if not record.rules.ships_apart:
        return cells
    room = reduce(or_, (p.bits for ps in _possible(record, True).values() for p in ps))
    return [cell for cell in cells if room & bits([cell])] or cells


@cache
def _places(size: int) -> list[Place]:
    """List every place for a ship of this size."""
    return [
        Place(tuple(map(number, berth)), bits(berth), on_rim(berth))
        for berth in BERTHS[size]
    ]


@cache
def _priors(habits: tuple[Habit, ...]) -> dict[int, Sequence[float]]:
    """Map each place's bits to its chance under each habit, before the first shot."""
    priors: dict[int, Sequence[float]] = {}
    for size in BERTHS:
        by_place = zip(*(shares(habit.weight, size) for habit in habits), strict=True)
        priors |= zip((place.bits for place in _places(size)), by_place, strict=True)
    return priors


@cache
def _with_margin(cells: tuple[int, ...]) -> int:
    """Return the bits of some cells, and of the cells that touch them."""
    if len(cells) == 1:
        return 1 << cells[0] | bits(cells_around(*divmod(cells[0], 10)))
    return reduce(or_, (_with_margin((cell,)) for cell in cells))


def _fits(possible: Chances, priors: dict[int, Sequence[float]]) -> list[float]:
    """Return, for each habit, the chance that a ship is on one of these places."""
    weights = [weight for _, weight in possible]
    by_habit = zip(*(priors[place.bits] for place, _ in possible), strict=True)
    return [sum(map(mul, column, weights)) for column in by_habit]


def _possible(record: ShotRecord, jointly: bool) -> dict[str, list[Place]]:
    """Return the places that cover each ship's hits and no cell that is ruled out."""
    possible = {}
    for kind, size in FLEET.items():
        hits = bits(record.hits(kind))
        known = hits | bits(record.ruled_out(kind))
        possible[kind] = [each for each in _places(size) if each.bits & known == hits]
    apart = record.rules.ships_apart
    return _narrowed(possible, apart) if jointly or apart else possible


def _narrowed(possible: dict[str, list[Place]], apart: bool) -> dict[str, list[Place]]:
    """Drop each place that meets a cell which another ship needs, wherever it lies."""
    needs = {
        kind: reduce(and_, (_with_margin(p.cells) if apart else p.bits for p in places))
        for kind, places in possible.items()
    }
    fewer = {}
    for kind, places in possible.items():
        taken = reduce(or_, (needs[other] for other in FLEET if other != kind))
        fewer[kind] = [place for place in places if not place.bits & taken]
    return possible if fewer == possible else _narrowed(fewer, apart)


def _unseen(record: ShotRecord, kind: str, places: list[Place]) -> Chances:
    """Give each place the chance that a ship now there sailed past every shot."""
    if record.hits(kind) or not record.rules.ships_sail:
        return [(place, 1.0) for place in places]
    recent = [
        (record.round - shot.round, bits([shot.cell]))
        for shot in record.shots
        if 0 < record.round - shot.round <= MEMORY
    ]
    unseen = dict.fromkeys(places, 0.0)
    for lane in _lanes(places):
        circuit = lane + lane[::-1]  # out and back, with a round at each end to turn
        reach = reduce(or_, (place.bits for place in lane))
        shots = [(age, bit) for age, bit in recent if bit & reach]
        for now, place in enumerate(circuit):
            # A shot on its track rules a course out, unless it was turned since.
            unseen[place] += 0.5 * prod(
                1 - STEADY**age
                for age, bit in shots
                if circuit[(now - age) % len(circuit)].bits & bit
            )
    return list(unseen.items())


def _lanes(places: list[Place]) -> list[list[Place]]:
    """Chain the places that are one step apart: a lane ends at an edge or a wreck."""
    lanes: dict[tuple[int, ...], list[Place]] = {}  # by the cells of the next place
    for place in sorted(places):
        step = place.cells[1] - place.cells[0]
        lane = lanes.pop(place.cells, [])
        lanes[tuple(cell + step for cell in place.cells)] = [*lane, place]
    return list(lanes.values())
