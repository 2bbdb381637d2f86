"""Fleets that are placed by chance.

A berth is the cells that one ship lies on, and a layout is a berth for each ship. Each
ship is given a random berth, and if two collide, the whole fleet is drawn again. To
draw only the last ship again would favour the fleets that leave it little room.

Many draws fail, so the check must be quick. A set of cells is therefore held in an
integer, with one bit for each cell. Then `a & b` is the cells that two sets share,
which is 0 if there are none, and `a | b` is the cells of either. The fleet that passes
is placed on a Board, which checks it again.
"""

from bisect import bisect
from collections.abc import Callable
from functools import cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

from board import Board, PlacementError
from twoplayer.model.rules import STANDARD, Rules
from twoplayer.model.variant import Berth, Layout, Variant, bits, bits_needed

# Ships that were placed by hand can leave so few fleets that chance would take minutes
# to find one. So a search takes over after this many draws. For comparison, a whole
# Russian fleet takes about 4,000.
_MOST_DRAWS = 60_000


class _Option(NamedTuple):
    """A berth that a ship could take."""

    berth: Berth
    cells: int  # its cells, as bits
    needed: int  # the cells that no other ship may then use, as bits


_Room = dict[str, list[_Option]]  # a ship's id -> the berths that it could take
_Weight = Callable[[str, Berth], float]  # takes a ship's id and a berth


def _equal_weight(id: str, berth: Berth) -> float:
    """Like every berth as much as any other."""
    return 1.0


def random_fleet(
    rng: Random,
    fixed: Layout | None = None,
    rules: Rules = STANDARD,
    weight: _Weight = _equal_weight,
) -> Board:
    """Return a board with any fixed ships, and the others placed at random.

    A fleet is as likely as the product of its berths' weights, so by default all fleets
    are equally likely. A berth that weighs 0 is never used.

    Raise PlacementError if there is no room for the ships that are not fixed.
    """
    fixed = fixed or {}
    check_room(fixed, rules)
    room = {
        id: [option for option in options if weight(id, option.berth) > 0]
        for id, options in _room_left_by(fixed, rules).items()
    }
    others = _draw(room, rng, weight)
    if others is None:
        for options in room.values():
            rng.shuffle(options)  # so that the search does not always find one fleet
        others = _search(room, rules)
    layout = {**fixed, **others}
    return rules.board({id: layout[id] for id in rules.variant.ships})


def check_room(layout: Layout, rules: Rules) -> None:
    """Raise PlacementError unless these ships are legal and leave room for the rest."""
    rules.board(layout)  # the board refuses a ship that is not legal
    _search(_room_left_by(layout, rules), rules)


def _draw(room: _Room, rng: Random, weight: _Weight) -> Layout | None:
    """Draw fleets until one has no collision. Return None if that takes too long."""
    running_totals = {
        id: list(accumulate(weight(id, option.berth) for option in options))
        for id, options in room.items()
    }
    for _ in range(_MOST_DRAWS):
        layout, taken = {}, 0
        for id, options in room.items():
            # This is what rng.choices() does with weights, but several times quicker.
            totals = running_totals[id]
            option = options[bisect(totals, rng.random() * totals[-1])]
            if option.cells & taken:
                break
            layout[id] = option.berth
            taken |= option.needed
        if len(layout) == len(room):
            return layout
    return None


def _room_left_by(layout: Layout, rules: Rules) -> _Room:
    """Return the berths that a layout leaves free, for each ship that it lacks."""
    taken = 0
    for berth in layout.values():
        taken |= bits_needed(berth, rules.ships_apart)
    room = {}
    for id, size in rules.variant.ships.items():
        if id not in layout:
            options = _options(rules.variant, size, rules.ships_apart)
            room[id] = [option for option in options if not option.cells & taken]
    return room


@cache
def _options(variant: Variant, size: int, apart: bool) -> list[_Option]:
    """Return the berths that a ship of this size could take on an empty board."""
    return [
        _Option(berth, bits(berth), bits_needed(berth, apart))
        for berth in variant.berths[size]
    ]


def _search(room: _Room, rules: Rules) -> Layout:
    """Return the first layout in which these ships fit, or raise PlacementError."""
    layout = _completion(room, taken=0, dead_ends=set())
    if layout is None:
        kinds = dict.fromkeys(rules.variant.kinds[id] for id in room)  # each once
        raise PlacementError(f"That leaves no room for the {' and '.join(kinds)}")
    return layout


def _completion(
    room: _Room, taken: int, dead_ends: set[tuple[int, int]]
) -> Layout | None:
    """Fit these ships in by trying each berth in turn, or return None if none will do.

    `dead_ends` remembers each number of ships left, and set of cells taken, that has
    failed. Without it, the search would try the same berths again with two ships of
    one size swapped.
    """
    if not room:
        return {}
    if (len(room), taken) in dead_ends:
        return None
    id, *others = room
    rest = {other: room[other] for other in others}
    for option in room[id]:
        if not option.cells & taken:
            found = _completion(rest, taken | option.needed, dead_ends)
            if found is not None:
                return {id: option.berth, **found}
    dead_ends.add((len(room), taken))
    return None
