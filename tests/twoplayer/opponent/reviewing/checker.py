"""A slow, plain judge of the review: it lists every fleet that fits a player's shots.

It shares no code with the review. It knows only the board's size, the ships, whether
they lie apart, and what a defender announces.
"""

from collections import Counter
from math import prod


def berths(size, length):
    """List every set of cells that a ship of this length could lie on."""
    lines = set()
    for x in range(size):
        for y in range(size - length + 1):
            lines.add(frozenset((x, y + step) for step in range(length)))
            lines.add(frozenset((y + step, x) for step in range(length)))
    return sorted(lines, key=sorted)


def with_neighbours(cells):
    steps = (-1, 0, 1)
    return {(x + dx, y + dy) for x, y in cells for dx in steps for dy in steps}


def would_announce(kind, berth, shots, unnamed):
    """Tell whether a ship here would have given the answers to the shots at it."""
    afloat = set(berth)
    for shot in shots:
        if shot.cell in berth:
            afloat.remove(shot.cell)
            name = "" if unnamed and afloat else kind
            if (shot.ship, shot.sunk) != (name, not afloat):
                return False
    return True


class TooMany(Exception):
    pass


def fleets_that_fit(rules, shots, most_steps=50_000):
    """List the fleets, each as pairs of a kind and a berth. Twins come in one order."""
    variant, apart = rules.variant, "apart" in rules or "russian" in rules
    hits = {shot.cell for shot in shots if shot.ship is not None}
    options = {
        kind: [
            berth
            for berth in berths(variant.size, length)
            if would_announce(kind, berth, shots, "unnamed-hits" in rules)
        ]
        for kind, length in variant.sizes.items()
    }
    for kind in options:  # a hit beside a ship would be on a ship that touches it
        if apart:
            options[kind] = [
                berth
                for berth in options[kind]
                if with_neighbours(berth) & hits <= berth
            ]
        named = {shot.cell for shot in shots if shot.ship == kind}
        if len(variant.ships_of(kind)) == 1:
            options[kind] = [berth for berth in options[kind] if named <= berth]
    kinds = sorted(variant.kinds.values(), key=lambda kind: (len(options[kind]), kind))
    if prod(len(options[kind]) for kind in set(kinds)) > 20 * most_steps:
        raise TooMany
    fleets, steps = [], 0

    def extend(fleet, taken, bare_hits, first):
        nonlocal steps
        steps += 1
        if steps > most_steps:
            raise TooMany
        rest = kinds[len(fleet) :]
        if len(bare_hits) > sum(most_hits[kind] for kind in rest):
            return
        if not rest:
            fleets.append(fleet)
            return
        kind = rest[0]
        for index in range(first, len(options[kind])):
            berth = options[kind][index]
            if taken.isdisjoint(berth):
                needed = with_neighbours(berth) if apart else berth
                twin_follows = rest[1:2] == [kind]
                extend(
                    [*fleet, (kind, berth)],
                    taken | needed,
                    bare_hits - berth,
                    index + 1 if twin_follows else 0,
                )

    most_hits = {kind: max(len(b & hits) for b in options[kind]) for kind in options}
    extend([], set(), hits, 0)
    return fleets


def true_chances(rules, shots, fleets):
    """Return each cell's chance of a new hit, if these fleets are equally likely."""
    tried = {shot.cell for shot in shots}
    covered = Counter(cell for fleet in fleets for _, berth in fleet for cell in berth)
    return {
        cell: 0.0 if cell in tried else covered[cell] / len(fleets)
        for cell in rules.variant.cells
    }
