"""Which ships can explain the hits, when a hit does not say which ship it is on.

A "place" is the cells that one ship could lie on, and a "wreck" is a sunk ship.

A "way" to explain the hits says which ship covers each of them. For example, take a
3 x 3 board with a Cruiser and a Destroyer, and one unnamed hit in a corner:

- The Cruiser may cover the hit, in 2 places. The Destroyer then has 10 places that
  are off the hit, so this way stands for 2 x 10 = 20 fleets.
- The Destroyer may cover the hit, in 2 places. The Cruiser then has 4 places that
  are off the hit, so this way stands for 2 x 4 = 8 fleets.

So the hit is on the Cruiser with a chance of 20 in 28. That is an estimate, since it
also counts fleets in which two ships meet on an untried cell.

There can be millions of ways, so they are counted without being listed. The hits are
covered in a fixed order, one ship at a step. Two ways that have covered the same hits
with the same ships have reached the same state, and are counted together from there.

A set of cells is held in an integer, with one bit for each cell. Then `a & b` is the
cells that are in both sets, and `a & ~b` is the cells of `a` that are not in `b`.
`a.bit_count()` is the number of cells in `a`.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from twoplayer.model import UNNAMED, ShotRecord, bits
from twoplayer.opponent.places import Chances, Place, places_for, with_margin

NO_HITS = 0  # the empty set of cells


class Group(NamedTuple):
    """Ships that nothing tells apart: one wreck, or all of a kind that are afloat."""

    ships: list[str]  # their ids
    places: dict[int, list[Place]]  # the hits that a place covers -> all such places
    is_sunk: bool


class _State(NamedTuple):
    """What is left to do, part of the way through covering the hits."""

    hits: int  # those that no ship covers yet
    ships_left: tuple[int, ...]  # for each group, how many ships are still unused


class _Step(NamedTuple):
    """One more ship is laid on some hits, which leads from one state to another."""

    start: _State
    end: _State
    group: int  # the index of the ship's group
    covered: int  # the hits that the ship covers


@lru_cache(maxsize=1)  # the shots of a salvo all start from one record
def explain(record: ShotRecord) -> dict[str, Chances]:
    """Return each ship's possible places, with chances that add up to 1."""
    groups = groups_of(record)
    shares = Ways(groups, hits_of(record)).shares(count_places(groups))
    result = {}
    for group, group_shares in zip(groups, shares, strict=True):
        chances = []
        for covered, share in group_shares.items():
            places = group.places[covered]
            chances += [(place, share / len(places)) for place in places]
        for ship in group.ships:
            result[ship] = chances
    return result


def hits_of(record: ShotRecord) -> int:
    """Return the set of cells that have been hit."""
    return bits(shot.cell for shot in record.shots if shot.hit)


def groups_of(record: ShotRecord) -> list[Group]:
    """Sort the fleet into groups, each with the places that the shots allow it."""
    variant = record.rules.variant
    groups = []
    for kind, size in variant.sizes.items():
        ships = variant.ships_of(kind)
        for wreck in record.wrecks:
            if wreck.kind == kind:
                berths = {bits(berth) for berth in wreck.berths}
                places = {
                    place.bits: [place]  # every cell of a wreck is a hit
                    for place in places_for(size, variant)
                    if place.bits in berths
                }
                groups.append(Group([ships.pop(0)], places, is_sunk=True))
        if ships:
            groups.append(Group(ships, _places_afloat(record, kind), is_sunk=False))
    return groups


def count_places(groups: Sequence[Group]) -> list[dict[int, int]]:
    """Count, for each group, the places that cover each set of hits."""
    return [
        {covered: len(places) for covered, places in group.places.items()}
        for group in groups
    ]


def _places_afloat(record: ShotRecord, kind: str) -> dict[int, list[Place]]:
    """Return where a ship that is afloat may lie, by the hits that it would cover."""
    variant, hits = record.rules.variant, hits_of(record)
    unnamed_hits = {shot.cell for shot in record.shots if shot.ship == UNNAMED}
    wrecked = {cell for wreck in record.wrecks for cell in wreck.proven}
    forbidden = bits((record.ruled_out(kind) - unnamed_hits) | wrecked)
    places = defaultdict(list)
    for place in places_for(variant.sizes[kind], variant):
        if place.bits & forbidden:
            continue
        covered = place.bits & hits
        if covered == place.bits:  # a ship there would have sunk
            continue
        if record.rules.ships_apart and with_margin(place.cells) & hits != covered:
            continue  # a ship there would touch a hit on another ship
        places[covered].append(place)
    return dict(places)


class Ways:
    """All the ways in which some groups of ships can cover a set of hits."""

    def __init__(self, groups: Sequence[Group], hits: int) -> None:
        self._start = _State(hits, tuple(len(group.ships) for group in groups))
        self._steps = _list_steps(groups, self._start)
        # A dict's keys list each state once, and in order, which a set would not keep.
        states = dict.fromkeys([self._start, *(step.end for step in self._steps)])
        self._ends = [state for state in states if state.hits == NO_HITS]

    def count(self, room: Sequence[Mapping[int, float]]) -> float:
        """Count the fleets that all the ways stand for. See `shares` for `room`."""
        return self._count_after(room)[self._start]

    def shares(self, room: Sequence[Mapping[int, float]]) -> list[dict[int, float]]:
        """Return, for each group, the chance that a given ship covers each set of hits.

        `room[group][covered]` is the number of the group's places that cover just
        those hits, or their total weight if some are likelier than others. A set of
        hits that no way uses is left out of the result.
        """
        before = self._count_before(room)
        after = self._count_after(room)

        # The fleets that take a step are those that reach it, times those that go on.
        fleets: list[dict[int, float]] = [defaultdict(float) for _ in room]
        for step in reversed(self._steps):
            onward = _choices(step, room) * after[step.end]
            fleets[step.group][step.covered] += before[step.start] * onward
        for state in self._ends:
            for group, unhit_ships in enumerate(state.ships_left):
                fleets[group][NO_HITS] += before[state] * after[state] * unhit_ships

        shares = []
        for counts, ships in zip(fleets, self._start.ships_left, strict=True):
            total = after[self._start] * ships
            shares.append({hits: n / total for hits, n in counts.items() if n > 0})
        return shares

    def _count_before(self, room: Sequence[Mapping[int, float]]) -> dict[_State, float]:
        """Count, for each state, the choices of places that lead to it."""
        before: dict[_State, float] = defaultdict(float)
        before[self._start] = 1.0
        for step in self._steps:
            ships = step.start.ships_left[step.group]
            places = room[step.group][step.covered]
            before[step.end] += before[step.start] * ships * places
        return before

    def _count_after(self, room: Sequence[Mapping[int, float]]) -> dict[_State, float]:
        """Count, for each state, the choices of places that complete the fleet."""
        after: dict[_State, float] = defaultdict(float)
        for state in self._ends:
            # Each unused ship may take any place that is off the hits.
            after[state] = prod(
                room[group].get(NO_HITS, 0) ** ships
                for group, ships in enumerate(state.ships_left)
            )
        for step in reversed(self._steps):
            after[step.start] += _choices(step, room) * after[step.end]
        return after


def _choices(step: _Step, room: Sequence[Mapping[int, float]]) -> float:
    """Count the choices at a step: any unused ship of the group, on any such place."""
    return step.start.ships_left[step.group] * room[step.group][step.covered]


def _list_steps(groups: Sequence[Group], start: _State) -> list[_Step]:
    """List all the steps that can follow from the state `start`.

    The steps that lead into a state are listed before those that lead out of it.
    """
    options = defaultdict(list)  # a hit -> each group and set of hits that starts there
    for index, group in enumerate(groups):
        for covered in group.places:
            if covered != NO_HITS:
                options[_first_of(covered)].append((index, covered))
    most_hits = [max(hits.bit_count() for hits in group.places) for group in groups]

    # The states with equally many ships used form a layer. With each state goes its
    # capacity: the most hits that its unused ships could cover between them.
    capacity = sum(
        ships * most for ships, most in zip(start.ships_left, most_hits, strict=True)
    )
    layer = {start: capacity}
    steps = []
    while layer:
        next_layer = {}
        for state, capacity in layer.items():
            for index, covered in options[_first_of(state.hits)]:
                if state.ships_left[index] == 0:
                    continue
                if covered & state.hits != covered:
                    continue  # another ship already covers one of these hits
                hits_left = state.hits & ~covered
                capacity_left = capacity - most_hits[index]
                if hits_left.bit_count() > capacity_left:
                    continue
                ships_left = list(state.ships_left)
                ships_left[index] -= 1
                end = _State(hits_left, tuple(ships_left))
                next_layer[end] = capacity_left
                steps.append(_Step(state, end, index, covered))
        layer = next_layer
    return steps


def _first_of(cells: int) -> int:
    """Return the lowest bit of a set of cells. For 0b10100, that is 0b00100."""
    return cells & -cells  # negating an integer flips every bit above its lowest 1
