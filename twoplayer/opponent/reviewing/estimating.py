"""An estimate of where the ships lie, for when there are too many fleets to list.

Counting each ship's places alone would overlook that ships get in each other's way.
So a place is weighed by the room that it leaves for the others. For example, if a
Carrier on some place would leave the Cruiser 90% of its places and the Destroyer 95%,
that place weighs 0.90 x 0.95.
"""

from collections.abc import Sequence
from typing import NamedTuple

from twoplayer.model import ShotRecord
from twoplayer.opponent.ambiguous_hits import Group, Ways, count_places
from twoplayer.opponent.moving_ships import weigh_by_courses
from twoplayer.opponent.places import Chances
from twoplayer.opponent.reviewing.whole_fleets import Chart


class _Spread(NamedTuple):
    """The places of a ship that cover the same hits, before they are weighed."""

    covered: int  # the set of hits
    places: int  # the set of places
    chance: float  # that the ship is on any of them


def estimate(
    record: ShotRecord, chart: Chart, groups: Sequence[Group], hits: int
) -> Chances:
    """Return every group's places, each with the chance that a ship of it is there."""
    ways = Ways(groups, hits)
    spreads = []
    for group, shares in zip(groups, ways.shares(count_places(groups)), strict=True):
        spreads.append(
            [
                _Spread(covered, chart.set_of(group.places[covered]), share)
                for covered, share in shares.items()
            ]
        )

    weighed: list[dict[int, Chances]] = []  # like each group's places, with weights
    for group in groups:
        kind = record.rules.variant.kinds[group.ships[0]]
        weighed.append({})
        for covered, places in group.places.items():
            weights = weigh_by_courses(record, kind, places)  # 1, unless ships sail
            allowed = [chart.allowed_with[chart.index_of[at.bits]] for at in places]
            for other, its_spreads in zip(groups, spreads, strict=True):
                ships = len(other.ships) - 1 if other is group else len(other.ships)
                if ships > 0:
                    room = _room_left(allowed, covered, its_spreads)
                    weights = [
                        (place, weight * share**ships)
                        for (place, weight), share in zip(weights, room, strict=True)
                    ]
            weighed[-1][covered] = weights
    return _as_chances(groups, ways, weighed)


def _room_left(allowed: list[int], covered: int, spreads: list[_Spread]) -> list[float]:
    """Return, for each place of a ship, the chance that another ship is clear of it.

    Each place is given as the set of places that it leaves free. They all cover the
    hits in `covered`, so the other ship is not on those.
    """
    spreads = [spread for spread in spreads if not spread.covered & covered]
    total = sum(spread.chance for spread in spreads)
    room = [0.0] * len(allowed)
    for _, places, chance in spreads:
        chance_of_each = chance / total / places.bit_count()
        for index, free in enumerate(allowed):
            room[index] += chance_of_each * (places & free).bit_count()
    return room


def _as_chances(
    groups: Sequence[Group], ways: Ways, weighed: list[dict[int, Chances]]
) -> Chances:
    """Turn the weights into chances, so that each hit is on exactly one ship."""
    totals = [
        {
            covered: sum(weight for _, weight in places)
            for covered, places in by_hits.items()
        }
        for by_hits in weighed
    ]
    chances = []
    for index, shares in enumerate(ways.shares(totals)):
        for covered, share in shares.items():
            scale = len(groups[index].ships) * share / totals[index][covered]
            for place, weight in weighed[index][covered]:
                chances.append((place, scale * weight))
    return chances
