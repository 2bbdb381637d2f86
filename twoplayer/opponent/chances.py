"""Where each enemy ship may lie, and how likely each place is, given the shots so far.

A place is the cells that one ship could lie on. A habit is a way in which a player may
choose places, such as keeping to the rim.

A place's `bits` hold its cells in an integer, with one bit for each cell. Then `a & b`
is the cells that two sets share, which is 0 if there are none, and `a | b` is the
cells of either.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, reduce
from math import prod
from operator import and_, mul

from twoplayer.model import Cell, ShotRecord, Variant, bits
from twoplayer.opponent.ambiguous_hits import explain
from twoplayer.opponent.habits import HARD, Habit, shares
from twoplayer.opponent.moving_ships import weigh_by_courses
from twoplayer.opponent.places import Chances, Place, places_for, with_margin

_Priors = dict[int, Sequence[float]]  # a place's bits -> its chance under each habit


@lru_cache(maxsize=1)  # the shots of a salvo all start from one record
def ship_chances(
    record: ShotRecord, habits: tuple[Habit, ...] = HARD
) -> Mapping[str, Chances]:
    """Return each ship's possible places, with chances that add up to 1."""
    priors = _priors(habits, record.rules.variant)
    if record.rules.hits_tell_ships:
        possible = {
            kind: weigh_by_courses(record, kind, places)
            for kind, places in _possible(record).items()
        }
    else:
        possible = explain(record)
    fits = {kind: _fits(places, priors) for kind, places in possible.items()}

    # Bayes' rule: the better a habit fits the results, the more it is believed.
    beliefs = [
        habit.odds * prod(fit[index] for fit in fits.values())
        for index, habit in enumerate(habits)
    ]
    total = sum(beliefs)
    result = {}
    for kind, places in possible.items():
        # Each habit counts as far as it is believed. Dividing by its fit scales its
        # chances up, so that those of the places that remain add up to 1.
        scales = [
            belief / total / fit if belief else 0.0
            for belief, fit in zip(beliefs, fits[kind], strict=True)
        ]
        # sum(map(mul, a, b)) is a quick way to write a[0] * b[0] + a[1] * b[1] + ...
        result[kind] = [
            (place, weight * sum(map(mul, scales, priors[place.bits])))
            for place, weight in places
        ]
    return result


def cells_to_try(record: ShotRecord, named: Sequence[Cell]) -> list[Cell]:
    """Return the open cells that this salvo has not named yet.

    If ships lie apart, leave out those where no ship has room, unless none would stay.
    """
    cells = [cell for cell in record.open_cells() if cell not in named]
    if not record.rules.ships_apart:
        return cells
    if record.rules.hits_tell_ships:
        by_ship = _possible(record)
        places = [place for its_places in by_ship.values() for place in its_places]
    else:
        explained = explain(record)
        places = [place for its_places in explained.values() for place, _ in its_places]
    room = 0
    for place in places:
        room |= place.bits
    with_room = [cell for cell in cells if room & bits([cell])]
    return with_room if with_room else cells


@cache
def _priors(habits: tuple[Habit, ...], variant: Variant) -> _Priors:
    """Return each place's chance under each habit, before the first shot."""
    priors: _Priors = {}
    for size in variant.berths:
        by_habit = [shares(habit.weight, size, variant) for habit in habits]
        for index, place in enumerate(places_for(size, variant)):
            priors[place.bits] = [its_shares[index] for its_shares in by_habit]
    return priors


def _fits(possible: Chances, priors: _Priors) -> list[float]:
    """Return, for each habit, the chance that a ship is on one of these places."""
    weights = [weight for _, weight in possible]
    by_place = [priors[place.bits] for place, _ in possible]
    by_habit = zip(*by_place, strict=True)  # the same table, turned on its side
    return [sum(map(mul, column, weights)) for column in by_habit]


def _possible(record: ShotRecord) -> dict[str, list[Place]]:
    """Return the places that cover each ship's hits and no cell that is ruled out."""
    possible, variant = {}, record.rules.variant
    for kind, size in variant.ships.items():
        hits = bits(record.hits(kind))
        known = hits | bits(record.ruled_out(kind))
        # Of the cells that are known, a place must have all the hits and nothing else.
        possible[kind] = [
            place for place in places_for(size, variant) if place.bits & known == hits
        ]
    return _kept_apart(possible) if record.rules.ships_apart else possible


def _kept_apart(possible: dict[str, list[Place]]) -> dict[str, list[Place]]:
    """Drop each place with a cell that another ship is certain to cover or touch."""
    needs = {}  # for each ship, the cells that it needs whichever place it has
    for kind, places in possible.items():
        needed = [with_margin(place.cells) for place in places]
        needs[kind] = reduce(and_, needed)  # needed[0] & needed[1] & ...
    fewer = {}
    for kind, places in possible.items():
        taken = 0
        for other in needs:
            if other != kind:
                taken |= needs[other]
        fewer[kind] = [place for place in places if not place.bits & taken]
    # A ship with fewer places may need more cells, so go on until nothing changes.
    return possible if fewer == possible else _kept_apart(fewer)
