"""What a player could have worked out before a shot: each cell's chance of a hit.

Every legal fleet that fits the shots is taken to be equally likely. If there are few
such fleets, they are listed, and the chances are exact. Otherwise a search first
settles what is impossible and what is certain, and the rest is estimated from fleets
that are drawn at random.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import factorial, inf, prod, sqrt
from typing import NamedTuple

from twoplayer.model import Cell, ShotRecord, number
from twoplayer.opponent.ambiguous_hits import (
    Group,
    Ways,
    count_places,
    groups_of,
    hits_of,
)
from twoplayer.opponent.places import add_up
from twoplayer.opponent.reviewing.drawing_fleets import Drawn, estimate, still_fitting
from twoplayer.opponent.reviewing.whole_fleets import (
    Chart,
    Fleet,
    Laid,
    Search,
    TooLong,
    chart_for,
    members,
)

_FEW_FLEETS = 2000  # listing is tried if a quick count, which errs high, is below this
_MOST_STEPS = 1500  # a search gives up after laying this many ships

# An estimate stays between these, since only what is proven may be 0 or 1.
_NEARLY_HOPELESS, _NEARLY_CERTAIN = 0.001, 0.99
# The error of an estimate is taken to be this many standard errors. It is seldom more.
_STANDARD_ERRORS = 3


class Knowledge(NamedTuple):
    """What follows from a record of shots."""

    record: ShotRecord
    chances: dict[Cell, float]  # of a new hit. Only what is proven has 0 or 1.
    groups: list[Group]  # the ships still in doubt, and the places left to them
    is_settled: bool  # each of those places is known to be part of a whole fleet
    worth: float  # how many equally likely fleets the chances rest on; inf if on all

    def error(self, cells: Iterable[Cell]) -> float:
        """Return how far a sum or a difference of these cells' chances may be out."""
        chances = [self.chances[cell] for cell in cells]
        variance = sum(chance * (1 - chance) for chance in chances) / self.worth
        return _STANDARD_ERRORS * sqrt(variance)

    def could_all_miss(self, cells: Iterable[Cell]) -> bool:
        """Tell whether some fleet is known to leave all of these cells empty."""
        rules = self.record.rules
        chart = chart_for(rules.variant, rules.ships_apart)
        _, hits = _still_in_doubt(self.record)
        try:
            search = Search(chart, self.groups, hits, _MOST_STEPS)
            return search.fleet_avoiding(*map(number, cells)) is not None
        except TooLong:
            return False


class _Findings(NamedTuple):
    """What a search has shown."""

    usable: list[int]  # for each group, the set of places that are not ruled out
    certain: int  # the set of cells that every fleet covers
    is_settled: bool  # the search came to its end


def knowledge_along(records: Iterable[ShotRecord]) -> Iterator[Knowledge]:
    """Work out each of a player's records, where each has more shots than the last."""
    drawn: list[Drawn] = []
    last = ShotRecord()
    for record in records:
        known, drawn = _knowledge_from(record, still_fitting(drawn, last, record))
        last = record
        yield known


def _knowledge_from(
    record: ShotRecord, kept: list[Drawn]
) -> tuple[Knowledge, list[Drawn]]:
    """Return where the ships may lie and each cell's chance, with any fleets drawn."""
    rules = record.rules
    chart = chart_for(rules.variant, rules.ships_apart)
    groups, hits = _still_in_doubt(record)
    groups = _with_hits_explained(groups, hits)

    # Ships that sail are likelier in some places than in others, so a count won't do.
    fleets = None if rules.ships_sail else _list_if_few(chart, groups, hits)
    if fleets is not None:
        groups = _narrowed(groups, _places_used(fleets, len(groups)), chart)
        by_number, worth = _exact_chances(fleets, chart), inf
        drawn: list[Drawn] = []
        is_settled = True
    else:
        usable, certain, is_settled = _search(chart, groups, hits)
        groups = _narrowed(groups, usable, chart)
        by_number, drawn, worth = estimate(record, chart, groups, hits, kept)
        for cell in members(_reach_of(groups)):
            by_number[cell] = min(
                max(by_number[cell], _NEARLY_HOPELESS), _NEARLY_CERTAIN
            )
        for cell in members(certain):
            by_number[cell] = 1.0

    chances = {
        cell: by_number[number(cell)] if record.is_open(cell) else 0.0
        for cell in rules.variant.cells
    }
    return Knowledge(record, chances, groups, is_settled, worth), drawn


def _reach_of(groups: list[Group]) -> int:
    """Return the set of cells that some place of some ship covers."""
    reach = 0
    for group in groups:
        for places in group.places.values():
            for place in places:
                reach |= place.bits
    return reach


def _still_in_doubt(record: ShotRecord) -> tuple[list[Group], int]:
    """Return the groups and the hits, leaving out each wreck whose place is known."""
    groups, hits = [], hits_of(record)
    for group in groups_of(record):
        if group.is_sunk and len(group.places) == 1:
            [wreck] = group.places
            hits &= ~wreck
        else:
            groups.append(group)
    return groups, hits


def _with_hits_explained(groups: list[Group], hits: int) -> list[Group]:
    """Drop the places that would leave some hit with no ship to cover it."""
    shares = Ways(groups, hits).shares(count_places(groups))
    return [
        group._replace(places={covered: group.places[covered] for covered in used})
        for group, used in zip(groups, shares, strict=True)
    ]


def _list_if_few(chart: Chart, groups: list[Group], hits: int) -> list[Fleet] | None:
    """List every fleet that fits the shots, or return None if there are too many."""
    orders_of_twins = prod(factorial(len(group.ships)) for group in groups)
    if Ways(groups, hits).count(count_places(groups)) / orders_of_twins > _FEW_FLEETS:
        return None
    try:
        return Search(chart, groups, hits, _MOST_STEPS).all_fleets()
    except TooLong:
        return None


def _places_used(fleets: list[Fleet], group_count: int) -> list[int]:
    """Return, for each group, the set of places that it has in any of these fleets."""
    usable = [0] * group_count
    for fleet in fleets:
        for ship in fleet:
            usable[ship.group] |= 1 << ship.place
    return usable


def _exact_chances(fleets: list[Fleet], chart: Chart) -> list[float]:
    """Give each cell, by number, the share of the fleets that cover it."""
    uses = Counter(ship.place for fleet in fleets for ship in fleet)
    counts = add_up([(chart.places[place], times) for place, times in uses.items()])
    return [count / len(fleets) for count in counts]


def _search(chart: Chart, groups: Sequence[Group], hits: int) -> _Findings:
    """Find the places that no whole fleet uses, and the cells that every fleet covers.

    If that takes too long, the remaining places count as usable, and the remaining
    cells as uncertain. So nothing is ever called impossible or certain without proof.
    """
    search = Search(chart, groups, hits, _MOST_STEPS)
    usable = list(search.options)
    unproven = list(search.options)  # the places for which no fleet is known yet
    always_covered = chart.all_cells & ~hits  # by every fleet that was found so far
    certain = 0

    def learn_from(fleet: Fleet) -> None:
        nonlocal always_covered
        always_covered &= sum(chart.places[ship.place].bits for ship in fleet)
        for ship in fleet:  # moving one ship gives many more fleets with no search
            unproven[ship.group] &= ~search.moves(fleet, ship)

    try:
        for group in range(len(groups)):
            while unproven[group]:
                place = next(members(unproven[group]))
                fleet = search.fleet_with(Laid(group, place))
                if fleet is None:
                    usable[group] &= ~(1 << place)
                    unproven[group] &= ~(1 << place)
                else:
                    learn_from(fleet)
        while always_covered & ~certain:
            cell = next(members(always_covered & ~certain))
            fleet = search.fleet_avoiding(cell)
            if fleet is None:
                certain |= 1 << cell
            else:
                learn_from(fleet)
    except TooLong:
        return _Findings(usable, certain, is_settled=False)
    return _Findings(usable, certain, is_settled=True)


def _narrowed(groups: list[Group], usable: list[int], chart: Chart) -> list[Group]:
    """Leave each group only the places in its set of usable ones."""
    result = []
    for group, usable_places in zip(groups, usable, strict=True):
        places = {}
        for covered, candidates in group.places.items():
            kept = chart.list_of(chart.set_of(candidates) & usable_places)
            if kept:
                places[covered] = kept
        result.append(group._replace(places=places))
    return result
