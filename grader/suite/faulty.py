"""The faulty fleets, made from tables of what can vary. Each breaks just one rule.

Each function below goes through every combination of the things that matter most to its
rule. What matters less, such as the kind of ship, takes turns. The ships are listed in
the order A, B, S, D, P, so a fault in A is on the first line and one in P on the last.
Only an overlap may need the opposite order, to put the right ship later.
The ships with no fault are plain: they lie away from the edges, lower end first.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, cycle, permutations, product
from random import Random

from grader.assignment import GRID, SIZES, Cell, Placement, berths, clear_of
from grader.suite.named import WATER, CaseInput, as_row_text

# The step from one cell of a ship to the next, going from its first end to its second.
_HEADINGS = {"right": (1, 0), "up": (0, 1), "left": (-1, 0), "down": (0, -1)}
_PLACES = ("first", "middle", "last")  # of a cell in its ship
_UNKNOWN = "X"


def faulty_fleets() -> list[CaseInput]:
    """Return the cases of composition, out-of-bounds, diagonal, size and overlap.

    Chance decides where the ships lie, but from a fixed seed, so every run is the same.
    """
    rng = Random(0)
    return [
        *_wrong_composition(rng),
        *_off_the_board(rng),
        *_diagonals(rng),
        *_wrong_sizes(rng),
        *_overlaps(rng),
        *_overlaps_in_corners(rng),
    ]


def _wrong_composition(rng: Random) -> Iterator[CaseInput]:
    """Leave out each kind, repeat each, and put each in place of each other."""
    usual = "".join(SIZES)
    lists = [usual.replace(kind, "") for kind in usual]
    lists += [usual + kind for kind in usual + _UNKNOWN]
    lists += [kind + usual for kind in usual + _UNKNOWN]
    lists += [usual.replace(old, new) for old, new in permutations(usual, 2)]
    lists += [usual.replace(old, _UNKNOWN) for old in usual]
    lists += ["", "A", "ABS", "ABSDPDP"]
    for kinds in lists:
        fleet: list[Placement] = []
        for line, kind in enumerate(kinds):
            # An unknown ship has the size of the one that usually stands on its line.
            size = SIZES.get(kind) or SIZES[usual[line % len(usual)]]
            fleet.append(_plain_ship(rng, kind, size, fleet))
        name = f"fleet-of-{kinds or 'no-ships'}"
        yield CaseInput(
            name, "composition", as_row_text(fleet), WATER, _UNKNOWN in kinds
        )


def _off_the_board(rng: Random) -> Iterator[CaseInput]:
    """Push a ship over each edge, by one cell or two, in each heading.

    A ship that heads along the edge is then off the board altogether.
    """
    edges = {"right": (1, 0), "top": (0, 1), "left": (-1, 0), "bottom": (0, -1)}
    kinds = cycle(SIZES)
    # A check that is off by one is the commonest bug, so 1 is tried with two kinds.
    distances = (1, 1, 2)
    for edge, heading, distance in product(edges, _HEADINGS, distances):
        kind = next(kinds)
        dx, dy = edges[edge]
        # These ships touch that edge and no other.
        at_the_edge = [
            ship
            for ship in _ships_heading(kind, SIZES[kind], heading)
            if _is_inside(_moved(ship, -dx, -dy)) and not _is_inside(ship)
        ]
        ship = _moved(rng.choice(at_the_edge), dx * distance, dy * distance)
        name = f"{kind}-heading-{heading}-{distance}-over-the-{edge}"
        yield _row(rng, name, "out-of-bounds", ship)


def _diagonals(rng: Random) -> Iterator[CaseInput]:
    """Slant each kind in all four directions: at 45 degrees, or nearly straight."""
    slopes = cycle(("diagonal", "nearly-flat", "nearly-upright"))
    for kind, x_sign, y_sign in product(SIZES, (1, -1), (1, -1)):
        slope, reach = next(slopes), SIZES[kind] - 1
        dx = x_sign * (1 if slope == "nearly-upright" else reach)
        dy = y_sign * (1 if slope == "nearly-flat" else reach)
        ships = [(kind, x, y, x + dx, y + dy) for x, y in GRID]
        ship = rng.choice([each for each in ships if _is_inside(each)])
        direction = f"{'up' if dy > 0 else 'down'}-{'right' if dx > 0 else 'left'}"
        yield _row(rng, f"{kind}-{slope}-{direction}", "diagonal", ship)


def _wrong_sizes(rng: Random) -> Iterator[CaseInput]:
    """Make each kind a cell too long and too short in each heading, and far off too."""
    table = list(product(SIZES, _HEADINGS, (1, -1)))
    table += [(kind, way, 2) for kind, way in zip(SIZES, cycle(_HEADINGS))]
    table += [("A", "up", -2), ("A", "left", -3), ("B", "right", -2), ("S", "up", -2)]
    for kind, heading, excess in table:
        size = SIZES[kind] + excess
        if size == 1 and heading != "up":  # a single cell has no heading
            continue
        ships = _ships_heading(kind, size, heading)
        ship = rng.choice([each for each in ships if _is_inside(each)])
        row = _row(rng, f"{kind}-heading-{heading}-of-size-{size}", "size", ship)
        # Some correct programs say that a single cell is not horizontal or vertical.
        yield row._replace(any_message=size == 1)


def _overlaps(rng: Random) -> Iterator[CaseInput]:
    """Let two ships meet, in each pair of headings and at each place of the later one.

    Two ships in one line share a single cell only if they meet end to end. Otherwise
    they share several.
    """
    pairs = cycle(permutations(SIZES, 2))
    places = cycle(product(_PLACES, _PLACES))
    for earlier_heading, later_heading, _ in product(_HEADINGS, _HEADINGS, _PLACES):
        earlier_kind, later_kind = next(pairs)
        earlier_place, later_place = next(places)
        meetings = []
        for cell in GRID:
            earlier = _ship_through(cell, earlier_kind, earlier_heading, earlier_place)
            later = _ship_through(cell, later_kind, later_heading, later_place)
            if _is_inside(earlier) and _is_inside(later):
                meetings.append((earlier, later))
        name = (
            f"{later_place}-of-{later_kind}-{later_heading}"
            f"-on-{earlier_place}-of-{earlier_kind}-{earlier_heading}"
        )
        yield _overlap(rng, name, *rng.choice(meetings))


def _overlaps_in_corners(rng: Random) -> Iterator[CaseInput]:
    """Let two ships share each corner of the board, in each heading of the later."""
    pairs = cycle(combinations(SIZES, 2))
    for (x, y), later_heading in product(product((0, 9), (0, 9)), _HEADINGS):
        earlier_kind, later_kind = next(pairs)
        earlier_heading = "up" if later_heading in ("left", "right") else "right"
        earlier = _ship_in_corner((x, y), earlier_kind, earlier_heading)
        later = _ship_in_corner((x, y), later_kind, later_heading)
        name = f"{later_kind}-{later_heading}-on-{earlier_kind}-at-{x}-{y}"
        yield _overlap(rng, name, earlier, later)


def _overlap(rng: Random, name: str, earlier: Placement, later: Placement) -> CaseInput:
    """Return the row of a fleet with these two ships, listed in this order."""
    fleet = _whole_fleet(rng, [earlier, later])
    if fleet.index(earlier) > fleet.index(later):
        fleet.reverse()
    return CaseInput(name, "overlap", as_row_text(fleet), WATER)


def _row(rng: Random, name: str, rule: str, faulty: Placement) -> CaseInput:
    """Return the row of a fleet in which this one ship is at fault."""
    return CaseInput(name, rule, as_row_text(_whole_fleet(rng, [faulty])), WATER)


def _whole_fleet(rng: Random, given: list[Placement]) -> list[Placement]:
    """Add a plain ship of each kind that is lacking, and put all in the usual order."""
    by_kind = {ship[0]: ship for ship in given}
    for kind, size in SIZES.items():
        if kind not in by_kind:
            by_kind[kind] = _plain_ship(rng, kind, size, list(by_kind.values()))
    return [by_kind[kind] for kind in SIZES]


def _plain_ship(
    rng: Random, kind: str, size: int, others: list[Placement]
) -> Placement:
    """Return a ship that asks nothing of the rules about edges and reversed ends."""
    ships = _ships_heading(kind, size, "right") + _ships_heading(kind, size, "up")
    return rng.choice([ship for ship in clear_of(others, ships) if _is_inside(ship)])


@cache
def _ships_heading(kind: str, size: int, heading: str) -> list[Placement]:
    """Return every ship on the board that has this size and heading."""
    dx, dy = _HEADINGS[heading]
    return [
        (kind, x1, y1, x2, y2)
        for _, x1, y1, x2, y2 in berths(kind, size)
        if (x2 - x1, y2 - y1) == (dx * (size - 1), dy * (size - 1))
    ]


def _ship_through(cell: Cell, kind: str, heading: str, place: str) -> Placement:
    """Return the ship whose first, middle or last cell is this one."""
    (x, y), (dx, dy), reach = cell, _HEADINGS[heading], SIZES[kind] - 1
    behind = {"first": 0, "middle": reach // 2, "last": reach}[place]
    ahead = reach - behind
    return kind, x - dx * behind, y - dy * behind, x + dx * ahead, y + dy * ahead


def _ship_in_corner(corner: Cell, kind: str, heading: str) -> Placement:
    """Return the ship on the board that starts in this corner, or else ends there."""
    ship = _ship_through(corner, kind, heading, "first")
    is_on_the_board = all(0 <= each <= 9 for each in ship[1:])
    return ship if is_on_the_board else _ship_through(corner, kind, heading, "last")


def _moved(ship: Placement, dx: int, dy: int) -> Placement:
    """Return a ship after it has moved this far."""
    kind, x1, y1, x2, y2 = ship
    return kind, x1 + dx, y1 + dy, x2 + dx, y2 + dy


def _is_inside(ship: Placement) -> bool:
    """Tell whether a ship is on the board, and touches no edge."""
    return all(0 < each < 9 for each in ship[1:])
