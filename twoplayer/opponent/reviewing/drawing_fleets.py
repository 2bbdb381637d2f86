"""Estimate the chances by drawing whole fleets, when there are too many to list.

A fleet is drawn one ship at a time:

1. While a hit is uncovered, take the first such hit, and choose among all the ships and
   free places that cover it. Twins count as different ships.
2. Lay the other ships one after another, each on one of its free places.
3. Weigh the fleet by the product of the numbers of choices on the way.

The weight is what makes all fleets count alike. If a fleet was one of 10 choices and
then one of 4, it comes up once in 40 draws, so it weighs 40. A dead end weighs nothing.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from twoplayer.model import ShotRecord, bits
from twoplayer.opponent.ambiguous_hits import Group
from twoplayer.opponent.moving_ships import weigh_by_courses
from twoplayer.opponent.places import add_up
from twoplayer.opponent.reviewing.whole_fleets import Chart, members

# Fleets are drawn until no cell's standard error is above this. With moving ships the
# chances are rough in any case.
_STANDARD_ERROR = 0.007
_STANDARD_ERROR_IF_MOVING = 0.016
_LEAST_DRAWS = 500  # in one batch, so that its weights can be compared with each other
_MOST_DRAWS = 400_000  # for one grid


class Drawn(NamedTuple):
    """A fleet that was drawn."""

    cells: int  # that it covers, as bits
    places: list[int]  # the index of each ship's place
    weight: float


class Estimate(NamedTuple):
    """The chances that some drawn fleets give."""

    chances: list[float]  # of each cell, by its number
    fleets: list[Drawn]
    worth: float  # the number of equally likely fleets that would tell as much


class _Start(NamedTuple):
    """Some ships that have been laid over hits, and what they leave."""

    places: list[int]
    cells: int
    free: int  # the set of places that clash with none of them
    waiting: list[int]  # the group of each ship that is still to be laid
    weight: float


def estimate(
    record: ShotRecord,
    chart: Chart,
    groups: Sequence[Group],
    hits: int,
    kept: list[Drawn],
) -> Estimate:
    """Add to the fleets that were kept from earlier, until the chances are precise.

    The draws follow from the shots so far, so a review always reads the same.
    """
    drawer = _Drawer(record, chart, groups, hits)
    is_rough = record.rules.ships_sail
    allowed = (_STANDARD_ERROR_IF_MOVING if is_rough else _STANDARD_ERROR) ** 2
    fleets, worth = _weighed_by_worth(kept)
    draws, worth_of_a_draw = 0, 1.0
    while True:
        chances = _chances_from(fleets, chart)
        # The chance p of a cell has a variance of p(1 - p) over the fleets' worth.
        needed = max(chance * (1 - chance) for chance in chances) / allowed
        if worth >= max(needed, _LEAST_DRAWS) or (draws >= _MOST_DRAWS and fleets):
            return Estimate(chances, fleets, worth)
        lacking = 1.05 * (needed - worth) / worth_of_a_draw
        count = min(max(int(lacking), _LEAST_DRAWS), _MOST_DRAWS // 10)
        batch, its_worth = _weighed_by_worth(drawer.draw(count))
        fleets, worth, draws = fleets + batch, worth + its_worth, draws + count
        worth_of_a_draw = max(its_worth, 1) / count


def _weighed_by_worth(fleets: list[Drawn]) -> tuple[list[Drawn], float]:
    """Return a batch with weights that add up to its worth, and that worth.

    A few heavy fleets tell less than as many equal ones. The worth is Kish's effective
    sample size: the square of the weights' sum, over the sum of their squares.
    """
    if not fleets:
        return [], 0.0
    total = sum(fleet.weight for fleet in fleets)
    scale = total / sum(fleet.weight**2 for fleet in fleets)
    scaled = [Drawn(cells, places, weight * scale) for cells, places, weight in fleets]
    return scaled, total * scale


def _chances_from(fleets: list[Drawn], chart: Chart) -> list[float]:
    """Give each cell, by number, the share of the weight that covers it."""
    weights = [0.0] * len(chart.places)
    total = 0.0
    for _, places, weight in fleets:
        total += weight
        for place in places:
            weights[place] += weight
    pairs = zip(chart.places, weights, strict=True)
    return add_up([(place, weight / total) for place, weight in pairs if weight])


class _Drawer:
    """Draws fleets that fit one record of shots."""

    def __init__(
        self, record: ShotRecord, chart: Chart, groups: Sequence[Group], hits: int
    ) -> None:
        self._chart = chart
        self._hits = hits
        self._random = Random(
            repr([record.round, [s.cell for s in record.shots]])
        ).random
        # For each group: its places as a set and as a list, and the weight of each.
        self._options: list[int] = []
        self._lists: list[list[int]] = []
        self._weights: list[dict[int, float]] = []
        for group in groups:
            places = [
                place for same_hits in group.places.values() for place in same_hits
            ]
            kind = record.rules.variant.kinds[group.ships[0]]
            by_courses = weigh_by_courses(record, kind, places)  # 1, unless ships sail
            self._weights.append({chart.index_of[at.bits]: w for at, w in by_courses})
            self._options.append(chart.set_of(places))
            off_the_hits = group.places.get(0, [])
            self._lists.append([chart.index_of[place.bits] for place in off_the_hits])
        waiting = [index for index, group in enumerate(groups) for _ in group.ships]
        self._empty = _Start([], 0, chart.set_of(chart.places), waiting, 1.0)
        # Most draws begin alike, so the choices after each beginning are remembered.
        self._choices: dict[int, list[_Start]] = {}

    def draw(self, count: int) -> list[Drawn]:
        """Draw so many times, and return the fleets that came to no dead end."""
        fleets = []
        for _ in range(count):
            start = self._cover_the_hits()
            fleet = self._lay_the_others(start) if start else None
            if fleet and fleet.weight:
                fleets.append(fleet)
        return fleets

    def _cover_the_hits(self) -> _Start | None:
        """Step 1: lay ships until every hit is covered. Return None at a dead end."""
        start = self._empty
        while self._hits & ~start.cells:
            if id(start) not in self._choices:
                self._choices[id(start)] = self._ways_to_cover_a_hit(start)
            choices = self._choices[id(start)]
            if not choices:
                return None
            start = choices[int(self._random() * len(choices))]
        return start

    def _ways_to_cover_a_hit(self, start: _Start) -> list[_Start]:
        """Return each way to lay one more ship over the first hit that is uncovered."""
        chart = self._chart
        hit = next(members(self._hits & ~start.cells))
        choices = [
            (index, group, place)
            for index, group in enumerate(start.waiting)
            for place in members(
                self._options[group] & start.free & chart.covering[hit]
            )
        ]
        return [
            _Start(
                [*start.places, place],
                start.cells | chart.places[place].bits,
                start.free & chart.allowed_with[place],
                start.waiting[:index] + start.waiting[index + 1 :],
                start.weight * len(choices) * self._weights[group][place],
            )
            for index, group, place in choices
        ]

    def _lay_the_others(self, start: _Start) -> Drawn | None:
        """Step 2: lay the ships that are left, or return None at a dead end."""
        places, cells, free, waiting, weight = start
        places = list(places)
        chart, random = self._chart, self._random
        for group in waiting:
            choices = (self._options[group] & free).bit_count()
            if not choices:
                return None
            # To pick from all of the ship's places until one is free is quicker than to
            # list the free ones, and gives each of those the same chance.
            candidates = self._lists[group]
            place = candidates[int(random() * len(candidates))]
            while not free >> place & 1:
                place = candidates[int(random() * len(candidates))]
            places.append(place)
            cells |= chart.places[place].bits
            free &= chart.allowed_with[place]
            weight *= choices * self._weights[group][place]
        return Drawn(cells, places, weight)


def still_fitting(
    fleets: list[Drawn], before: ShotRecord, now: ShotRecord
) -> list[Drawn]:
    """Return the fleets that can be kept. Only after misses is that quick to tell."""
    new_shots = now.shots[len(before.shots) :]
    if now.rules.ships_sail or any(shot.hit for shot in new_shots):
        return []
    misses = bits(shot.cell for shot in new_shots)
    return [fleet for fleet in fleets if not fleet.cells & misses]
