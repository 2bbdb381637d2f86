"""Where each ship may lie, and how likely each such berth is, given a record."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache, reduce
from math import prod
from operator import or_
from typing import NamedTuple

from twoplayer.model import BERTHS, FLEET, Cell, ShotRecord, on_rim

# Ways to place a fleet: the chance that a ship is put on the rim on purpose,
# and the odds of that habit before the first shot.
HABITS = {0.0: 1.0, 0.5: 0.03, 1.0: 0.003}
ROOM_ON_RIM = 1.08  # a ship there has fewer neighbours to collide with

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


@lru_cache(maxsize=1)  # the shots of a salvo all start from one record
def chances(record: ShotRecord) -> Mapping[str, Chances]:
    """Return each ship's possible places, with chances that add up to 1."""
    possible = {kind: _possible(record, kind) for kind in FLEET}
    fits = {kind: _fits(FLEET[kind], possible[kind]) for kind in FLEET}
    # Bayes' rule: a habit gains weight as it explains the results better.
    beliefs = {
        habit: odds * prod(fit[habit] for fit in fits.values())
        for habit, odds in HABITS.items()
    }
    total = sum(beliefs.values())
    result = {}
    for kind, size in FLEET.items():
        inner, rim = (
            sum(
                belief / total * _prior(size, habit, side) / fits[kind][habit]
                for habit, belief in beliefs.items()
                if belief
            )
            for side in (False, True)
        )
        result[kind] = [
            (place, weight * (rim if place.on_rim else inner))
            for place, weight in possible[kind]
        ]
    return result


@cache
def _places(size: int) -> list[Place]:
    """List every place for a ship of this size."""
    return [
        Place(tuple(map(number, berth)), bits(berth), on_rim(berth))
        for berth in BERTHS[size]
    ]


@cache
def _prior(size: int, habit: float, rim: bool) -> float:
    """Return the chance of one place, on the rim or not, before the first shot."""
    on_the_rim = sum(place.on_rim for place in _places(size))
    anywhere = (1 - habit) / (len(_places(size)) + (ROOM_ON_RIM - 1) * on_the_rim)
    return anywhere * ROOM_ON_RIM + habit / on_the_rim if rim else anywhere


def _fits(size: int, possible: Chances) -> dict[float, float]:
    """Return, for each habit, the chance that a ship is on one of these places."""
    rim = sum(weight for place, weight in possible if place.on_rim)
    inner = sum(weight for place, weight in possible if not place.on_rim)
    return {
        habit: inner * _prior(size, habit, False) + rim * _prior(size, habit, True)
        for habit in HABITS
    }


def _possible(record: ShotRecord, kind: str) -> Chances:
    """Return the places that cover a ship's hits and no cell that is ruled out."""
    hits = bits(record.hits(kind))
    known = hits | bits(record.ruled_out(kind))
    places = [place for place in _places(FLEET[kind]) if place.bits & known == hits]
    if hits or not record.rules.ships_sail:
        return [(place, 1.0) for place in places]
    return _unseen(record, places)


def _unseen(record: ShotRecord, places: list[Place]) -> Chances:
    """Give each place the chance that a ship now there sailed past every shot."""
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
