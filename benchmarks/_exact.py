"""Count exactly the fleets that fit a player's shots, to measure the review against.

This shares no code with the review. It has two methods. Ships that lie apart are
counted by a sweep over the cells. Ships that may touch can reach ahead of a sweep in
far more ways, so those are laid one at a time, and the last two are counted by
arithmetic.

A set of cells is kept as an integer, in which bit x * size + y stands for (x, y).
A berth is the set of cells that one ship lies on.
"""

import struct
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from math import comb, factorial, prod
from operator import mul
from typing import NamedTuple

from twoplayer.model import UNNAMED, Cell, Rules, Shot


class _Kind(NamedTuple):
    """A kind of ship has a number of ships, and berths that fit the shots."""

    ships: int
    berths: list[int]


def exact_chances(rules: Rules, shots: Sequence[Shot]) -> dict[Cell, float]:
    """Return each cell's chance of a new hit, if all legal fleets are equally likely.

    The shots are one player's, oldest first. A cell that was fired at gets 0.0.
    """
    total, covered = _count(rules, shots)
    if total == 0:
        raise ValueError("no fleet fits these shots")
    tried = {shot.cell for shot in shots}
    return {
        (x, y): 0.0 if (x, y) in tried else covered[x * rules.variant.size + y] / total
        for x, y in rules.variant.cells
    }


def count_fleets(rules: Rules, shots: Sequence[Shot]) -> int:
    """Count the fleets that fit. Swapping two ships of one kind makes no new fleet.

    Swapping the standard Cruiser and Submarine does, as they are different kinds. So
    with ships apart this finds twice the 1,925,751,392 that is usually quoted.
    """
    return _count(rules, shots)[0]


def _count(rules: Rules, shots: Sequence[Shot]) -> tuple[int, Counter[int]]:
    """Return how many fleets fit, and how many of them cover each cell."""
    if rules.ships_sail:
        raise ValueError("only ships that stay still can be counted")
    variant, size = rules.variant, rules.variant.size
    shot_at = {shot.cell[0] * size + shot.cell[1]: shot for shot in shots}
    hits = sum(1 << bit for bit, shot in shot_at.items() if shot.hit)
    kinds = []
    for name, length in variant.sizes.items():
        berths = [
            berth
            for berth in _all_berths(size, length)
            if _fits(name, berth, shot_at, rules.unnamed_hits)
        ]
        if rules.ships_apart:  # A hit beside a ship would be on a ship that touches it.
            berths = [b for b in berths if not _with_border(b, size) & ~b & hits]
        kinds.append(_Kind(len(variant.ships_of(name)), berths))
    if rules.ships_apart:
        return _count_apart(kinds, hits, size)
    return _count_touching(kinds, hits)


def _bits(cells: int) -> Iterator[int]:
    """Yield the places of the bits that are set, so 0b1010 gives 1 and 3."""
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells -= lowest


def _by_cell(uses: Counter[int]) -> Counter[int]:
    """Turn counts for sets of cells into counts for single cells."""
    covered: Counter[int] = Counter()
    for cells, count in uses.items():
        for cell in _bits(cells):
            covered[cell] += count
    return covered


def _all_berths(size: int, length: int) -> list[int]:
    """List the berths of one length on an empty board."""
    berths = set()
    for line in range(size):
        for start in range(size - length + 1):
            steps = range(start, start + length)
            berths.add(sum(1 << (line * size + step) for step in steps))
            berths.add(sum(1 << (step * size + line) for step in steps))
    return sorted(berths)


def _with_border(berth: int, size: int) -> int:
    """Return the cells of a berth together with all the cells that touch it."""
    cells = 0
    for bit in _bits(berth):
        x, y = divmod(bit, size)
        for near_x in range(max(x - 1, 0), min(x + 2, size)):
            for near_y in range(max(y - 1, 0), min(y + 2, size)):
                cells |= 1 << (near_x * size + near_y)
    return cells


def _fits(name: str, berth: int, shot_at: dict[int, Shot], unnamed: bool) -> bool:
    """Tell whether a ship here would have given the answers to the shots at it."""
    answers = [shot for bit, shot in shot_at.items() if berth >> bit & 1]
    for number, shot in enumerate(answers, start=1):
        sunk = number == berth.bit_count()
        called = UNNAMED if unnamed and not sunk else name
        if (shot.ship, shot.sunk) != (called, sunk):
            return False
    return True


class _Tables:
    """A table holds one count for each choice of ships laid, all in one integer.

    With one Cruiser and two Destroyers, (Cruisers, Destroyers) laid may be (0, 0),
    (1, 0), (0, 1), (1, 1), (0, 2) or (1, 2). Each of these gets a slot of 64 bits, in
    that order. Laying a Cruiser moves a count up one slot, and laying a Destroyer
    moves it up two. One shift moves all the counts, and one addition adds two tables,
    which is far quicker than a loop. The table 1 means "one way, with nothing laid".
    """

    def __init__(self, kinds: list[_Kind]) -> None:
        most = prod(
            max(comb(len(kind.berths), laid) for laid in range(kind.ships + 1))
            for kind in kinds
        )
        if most >= 2**64:
            raise ValueError("there may be too many fleets to count")
        slots = prod(kind.ships + 1 for kind in kinds)
        self.format = struct.Struct(f"<{slots}Q")
        self.shifts = []
        self.not_full = []  # For each kind, these slots have a ship still to lay.
        step = 1
        for kind in kinds:
            spare = [
                s for s in range(slots) if s // step % (kind.ships + 1) < kind.ships
            ]
            self.not_full.append(sum((2**64 - 1) << (64 * slot) for slot in spare))
            self.shifts.append(64 * step)
            step *= kind.ships + 1

    def lay(self, table: int, kind: int) -> int:
        """Return the table after laying one more ship of the kind with this number."""
        return (table & self.not_full[kind]) << self.shifts[kind]

    def counts(self, table: int) -> tuple[int, ...]:
        """Return the counts of a table, slot by slot."""
        return self.format.unpack(table.to_bytes(self.format.size, "little"))

    def whole_fleets(self, before: int, after: int) -> int:
        """Count the ways to make a whole fleet from a part in each of two tables.

        The first slot completes the last, the second the last but one, and so on.
        """
        return sum(map(mul, self.counts(before), reversed(self.counts(after))))


def _count_apart(kinds: list[_Kind], hits: int, size: int) -> tuple[int, Counter[int]]:
    """Count fleets by visiting the cells in order, laying each ship at its first cell.

    All that matters about the cells behind us is which cells ahead are now blocked,
    and which ships are used up. So each set of blocked cells gets one table. In such a
    set, bit 0 is the cell being visited.
    """
    tables = _Tables(kinds)
    starts = defaultdict(list)
    for number, kind in enumerate(kinds):
        for berth in kind.berths:
            first = min(_bits(berth))
            border = _with_border(berth, size)
            starts[first].append((number, berth, berth >> first, border >> first))

    def moves(cell: int, blocked: int) -> Iterator[tuple[int | None, int, int]]:
        """Yield each move: the kind laid or None, its berth, and the next blocks."""
        # A hit must be covered. No border lies on a hit, so a blocked hit already is.
        if blocked & 1 or not hits >> cell & 1:
            yield None, 0, blocked >> 1
        if not blocked & 1:
            for number, berth, needs, blocks in starts[cell]:
                if not blocked & needs:
                    yield number, berth, (blocked | blocks) >> 1

    # The forward pass counts the ways to fill the cells before each cell.
    before = [{0: 1}]
    for cell in range(size * size):
        reached: dict[int, int] = defaultdict(int)
        for blocked, table in before[cell].items():
            for laid, _, following in moves(cell, blocked):
                ways = table if laid is None else tables.lay(table, laid)
                if ways:
                    reached[following] += ways
        before.append(reached)

    # The backward pass counts the ways to fill the rest, and joins the two parts.
    uses: Counter[int] = Counter()
    after = {0: 1}
    for cell in reversed(range(size * size)):
        from_here: dict[int, int] = defaultdict(int)
        for blocked, table in before[cell].items():
            for laid, berth, following in moves(cell, blocked):
                ways = after.get(following, 0)
                if ways and laid is not None:
                    ways = tables.lay(ways, laid)
                    uses[berth] += tables.whole_fleets(table, ways)
                from_here[blocked] += ways
        after = from_here
    return tables.whole_fleets(1, after[0]), _by_cell(uses)


# These are three sets of bits. They stand for berths of one ship, berths of another,
# and clashes, which are pairs of those berths that overlap.
_Room = tuple[int, int, int]


class _LastTwo:
    """The last two ships can be counted without laying them.

    If one has 50 berths clear, the other has 60, and 200 of those pairs clash, then
    there are 50 * 60 - 200 ways to lay both.
    """

    def __init__(self, ones: list[int], others: list[int]) -> None:
        clashes = [one | other for one in ones for other in others if one & other]
        self.groups = (ones, others, clashes)
        self.spoilt_by = [defaultdict[int, int](int) for _ in self.groups]
        for group, spoilt_by in zip(self.groups, self.spoilt_by, strict=True):
            for number, cells in enumerate(group):
                for cell in _bits(cells):
                    spoilt_by[cell] |= 1 << number
        self.room_beside = cache(self._room_beside)

    def _room_beside(self, taken: int) -> _Room:
        """Return the berths and the clashes that are clear of these cells."""
        room = [(1 << len(group)) - 1 for group in self.groups]
        for cell in _bits(taken):
            for part in range(3):
                room[part] &= ~self.spoilt_by[part][cell]
        return room[0], room[1], room[2]


def _cover_hits(
    ships: list[list[int]], left: tuple[int, ...], hits: int, taken: int
) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Yield the cells taken and the ships left, for each way to cover all the hits."""
    if not hits:
        yield taken, left
        return
    first_hit = hits & -hits
    for ship in left:
        rest = tuple(other for other in left if other != ship)
        for berth in ships[ship]:
            if berth & first_hit and not berth & taken:
                yield from _cover_hits(ships, rest, hits & ~berth, taken | berth)


def _count_touching(kinds: list[_Kind], hits: int) -> tuple[int, Counter[int]]:
    """Count fleets by covering the hits in every way, then adding the unhit ships."""
    ships = [kind.berths for kind in kinds for _ in range(kind.ships)]
    struck = [[berth for berth in ship if berth & hits] for ship in ships]
    unhit = [[berth for berth in ship if not berth & hits] for ship in ships]

    @cache
    def last_two(pair: tuple[int, ...]) -> _LastTwo:
        """Prepare up to two ships. A missing ship has one berth, with no cells."""
        berths = [unhit[ship] for ship in pair] + [[0], [0]]
        return _LastTwo(berths[0], berths[1])

    total = 0
    uses: Counter[int] = Counter()
    covers = Counter(_cover_hits(struck, tuple(range(len(ships))), hits, 0))
    for (taken, left), ways in covers.items():
        fleets = 1
        # Only the ships that we lay get tallies, so they take turns at the front.
        front = max(len(left) - 2, 1)
        for start in range(0, len(left), front):
            order = left[start:] + left[:start]
            last = last_two(order[front:])
            choices = [
                [(b, last.room_beside(b)) for b in unhit[ship] if not b & taken]
                for ship in order[:front]
            ]
            tallies: list[dict[int, int]] = [defaultdict(int) for _ in choices]
            fleets = _lay(choices, tallies, taken, last.room_beside(taken))
            for tally in tallies[: len(left) - start]:  # The others had their turn.
                for berth, count in tally.items():
                    uses[berth] += ways * count
        total += ways * fleets
        uses[taken] += ways * fleets
    # Each fleet was counted once for every order of its twins.
    orders = prod(factorial(kind.ships) for kind in kinds)
    covered = {cell: count // orders for cell, count in _by_cell(uses).items()}
    return total // orders, Counter(covered)


def _lay(
    choices: list[list[tuple[int, _Room]]],
    tallies: list[dict[int, int]],
    taken: int,
    room: _Room,
) -> int:
    """Count the ways to lay these ships and the last two, and tally these berths."""
    total = 0
    is_last = len(choices) == 1
    for berth, beside in choices[0]:
        if berth & taken:
            continue
        ones = room[0] & beside[0]
        others = room[1] & beside[1]
        clashes = room[2] & beside[2]
        if is_last:
            ways = ones.bit_count() * others.bit_count() - clashes.bit_count()
        else:
            ways = _lay(
                choices[1:], tallies[1:], taken | berth, (ones, others, clashes)
            )
        tallies[0][berth] += ways
        total += ways
    return total
