"""The named games, for any board and fleet.

They run from simple to hard, since a slip is charged to the rule of the first case that
is judged by it. The right output is not here: the referee supplies it.
"""

from collections.abc import Iterator
from itertools import combinations, cycle, product, zip_longest

from grader.assignment import (
    FIRST_GAMES,
    NO_GUESSES,
    Assignment,
    Cell,
    Placement,
    as_lines,
    cells,
    clear_of,
    find_fleet,
    occupied,
    other_end_first,
)
from grader.suite.chart import Chart
from grader.suite.shapes import HEADINGS, moved, next_to, ship_through, turned
from grader.suite.stock import CaseInput, Stock

# How two ships meet in a legal fleet: the way from one to the other, and both headings.
_MEETINGS = {
    "side-by-side": [(step, "right", "right") for step in ("up", "down")]
    + [(step, "up", "up") for step in ("left", "right")],
    "end-to-end": [(step, "up", "up") for step in ("up", "down")]
    + [(step, "right", "right") for step in ("left", "right")],
    "in-a-T": [("up", "right", "up"), ("left", "right", "up")],
    "at-a-corner": [("up-right", "right", "up"), ("down-left", "up", "right")],
}
_ATTEMPTS = 30  # to lay the other ships round those in the corners


def named_games(stock: Stock, plain: Chart) -> list[CaseInput]:
    """Return the games. One for which the board has no cell to guess is left out."""
    on_the_edges = _edge_fleets(stock)
    games = [
        *_first_guesses(plain),
        *_near_misses(plain),
        *_repeated_misses(plain),
        *_sinkings(plain),
        *_endings(plain),
        *_repeated_hits(plain),
        *_edges(plain, on_the_edges),
        *_illegal_guesses(plain),
        *_either_end(plain, on_the_edges),
        *_legal_fleets(stock, plain, on_the_edges),
        _with_three_spaces(plain),
    ]
    return [plain.game(NO_GUESSES, "not-over", []), *(g for g in games if g.guesses)]


def _first_guesses(plain: Chart) -> Iterator[CaseInput]:
    """Miss and hit, with no repeat and nothing sunk."""
    ships = [plain.sink(ship) for ship in plain.fleet]
    yield plain.game(FIRST_GAMES[0], "miss", plain.misses[:1] if plain.open else [])
    # Each ship is hit in another cell: the first in its first, and so on.
    hits = [ship[index % len(ship)] for index, ship in enumerate(ships)]
    yield plain.game(FIRST_GAMES[1], "hit", hits)
    ends = [cell for ship in ships if len(ship) > 2 for cell in (ship[0], ship[-1])]
    yield plain.game("both-ends-of-a-ship", "hit", ends)
    beside = [cell for cell in plain.open if cell in occupied(plain.fleet, margin=1)]
    yield plain.game("round-the-ships", "miss", plain.inner(beside))
    yield plain.game("all-the-inner-water", "miss", plain.inner(plain.open))
    guesses = plain.misses[-1:] if plain.open else []
    yield plain.game("file-names-with-a-capital", "start", guesses + hits[:1])


def _near_misses(plain: Chart) -> Iterator[CaseInput]:
    """Guess on each side of the ships, at their corners, and beside a damaged ship."""
    if not plain.near:
        return
    ships = occupied(plain.fleet)
    for side, (dx, dy) in HEADINGS.items():
        near = [(x, y) for x, y in plain.near if (x - dx, y - dy) in ships]
        # A cell with ships on two sides could get the right answer by the other one.
        near = [cell for cell in near if _count_sides(cell, ships) == 1] or near
        yield plain.game(f"one-step-{side}-from-a-ship", "near-miss", plain.inner(near))
    corners = sorted(occupied(plain.fleet, 1).intersection(plain.water) - {*plain.near})
    yield plain.game("at-the-corners-of-ships", "near-miss", plain.inner(corners))
    other = Chart(plain.assignment, [turned(ship) for ship in plain.fleet])
    yield other.game("beside-turned-ships", "near-miss", other.inner(other.near))
    wounds = [cell for ship in plain.fleet for cell in plain.sink(ship)[1:]]
    yield plain.game(
        "beside-damaged-ships", "near-miss", wounds + plain.inner(plain.near)
    )


def _count_sides(cell: Cell, ships: set[Cell]) -> int:
    """Count the sides of a cell on which a ship lies."""
    x, y = cell
    return sum((x + dx, y + dy) in ships for dx, dy in HEADINGS.values())


def _repeated_misses(plain: Chart) -> Iterator[CaseInput]:
    """Repeat a guess at water, at once and after other guesses."""
    first, last = plain.misses[:1], plain.misses[-1:]
    hit = plain.sink(plain.fleet[0])[:1]
    if first:
        yield plain.game("a-miss-three-times", "miss-again", first * 2 + last + first)
        guesses = first + hit + first + last + last
        yield plain.game("misses-after-a-hit", "miss-again", guesses)
    yield plain.game("a-near-miss-three-times", "miss-again", plain.near[:1] * 3)


def _sinkings(plain: Chart) -> Iterator[CaseInput]:
    """Sink each ship alone, and two by turns."""
    for ship in sorted(plain.fleet, key=lambda ship: len(cells(ship))):
        yield plain.game(f"sink-{ship[0]}", "sunk", plain.and_misses(plain.sink(ship)))
    if len(plain.fleet) > 1:
        # Each ship's second cell is hit last, so a long one sinks by an inner cell.
        one, other = ([*s[2:], *s[:2]] for s in map(plain.sink, plain.fleet[:2]))
        by_turns = [cell for pair in zip_longest(one, other) for cell in pair if cell]
        yield plain.game("two-ships-by-turns", "sunk", plain.and_misses(by_turns))


def _endings(plain: Chart) -> Iterator[CaseInput]:
    """Come near to the end of a game in each way, and then reach it in each way."""
    wounds = [cell for ship in plain.fleet for cell in plain.sink(ship)[1:3]]
    yield plain.game("every-ship-is-hit", "not-over", plain.and_misses(wounds))
    guesses = plain.sink_all(but=plain.fleet[-1])
    yield plain.game("a-ship-is-left", "not-over", plain.and_misses(guesses))
    for ship in plain.fleet:
        guesses = plain.and_misses(plain.all_but_a_cell(ship))
        yield plain.game(f"a-cell-of-{ship[0]}-is-left", "not-over", guesses)
    for ship in plain.fleet:
        guesses = plain.sink_all(but=ship) + plain.sink(ship)
        yield plain.game(f"{ship[0]}-sinks-last", "game-over", guesses)
    guesses = plain.sink_all() + (plain.misses or [(-1, -1)])
    yield plain.game("guesses-after-the-end", "game-over", guesses)
    if len(plain.fleet) > 1 and plain.near:
        guesses = plain.sink_all(but=plain.fleet[-1]) + plain.inner(plain.near)
        yield plain.game("beside-sunk-ships", "near-miss", guesses)


def _repeated_hits(plain: Chart) -> Iterator[CaseInput]:
    """Repeat hits, which must neither sink a ship nor end the game."""
    first, last = plain.fleet[0], plain.fleet[-1]
    *wounds, _ = plain.sink(first)
    guesses = [wounds[0], wounds[0], wounds[-1], wounds[0]]
    yield plain.game("a-hit-three-times", "hit-again", guesses)
    for ship in plain.fleet:
        *wounds, end = plain.sink(ship)
        guesses = plain.and_misses([*wounds, *wounds, end])
        yield plain.game(f"repeats-at-{ship[0]}", "hit-again", guesses)
    nearly, end = plain.all_but_a_cell(last), plain.sink(last)[-1]
    guesses = plain.and_misses(nearly + nearly[-1:])
    yield plain.game("repeats-end-nothing", "hit-again", guesses)
    if first != last:
        guesses = [*plain.sink(last), *[end] * 4, nearly[-1], *plain.misses[:1]]
        yield plain.game("repeats-at-a-sunk-ship", "hit-again", guesses)
        wrecks = [plain.sink(ship)[0] for ship in plain.fleet[-2::-1][:2]]
        guesses = [*nearly, *wrecks, *plain.misses[:1], end]
        yield plain.game("repeats-with-a-cell-left", "hit-again", guesses)


def _corners(assignment: Assignment) -> list[Cell]:
    """Return the four corners of the board."""
    ends = (0, assignment.size - 1)
    return list(product(ends, ends))


def _edge_fleets(stock: Stock) -> dict[str, Chart]:
    """Return fleets that fill each corner with a ship along a row, and up a column."""
    assignment = stock.assignment
    charts: dict[str, Chart] = {}
    for heading, name in (
        ("right", "along-the-edge-rows"),
        ("up", "up-the-edge-columns"),
    ):
        corners = _corners(assignment)
        while corners:
            fleet = _fill_corners(stock, heading, corners)
            if fleet:
                number = f"-{len(charts) + 1}" if name in charts else ""
                charts[name + number] = Chart(assignment, fleet)
    return charts


def _fill_corners(
    stock: Stock, heading: str, corners: list[Cell]
) -> list[Placement] | None:
    """Put a ship into as many corners as can have one, and take those off the list.

    The first corner is taken off in any case, so that the caller comes to an end.
    """
    assignment = stock.assignment
    given: list[Placement] = []
    fleet = None
    for index, (x, y) in enumerate(list(corners)):
        is_far = (x if heading == "right" else y) > 0
        ships = [
            moved(
                ship_through(kind, length, heading, "last" if is_far else "first"), x, y
            )
            for kind, length in stock.rng.sample(
                assignment.fleet, len(assignment.fleet)
            )
            if kind not in {ship[0] for ship in given}
        ]
        for ship in clear_of(given, ships, assignment.apart)[:3]:
            found = find_fleet(
                assignment, stock.rng, [*given, ship], attempts=_ATTEMPTS
            )
            if found:
                given.append(ship)
                fleet = found
                break
        if index == 0 or (given and (x, y) in occupied(given)):
            corners.remove((x, y))
    return fleet


def _edges(plain: Chart, on_the_edges: dict[str, Chart]) -> Iterator[CaseInput]:
    """Guess in the corners, and then on every cell while ships lie along the edges."""
    water = [cell for cell in _corners(plain.assignment) if cell in plain.water]
    if water:
        guesses = [plain.sink(plain.fleet[0])[0], *water, water[0], water[-1]]
        yield plain.game("guesses-in-the-corners", "edges", guesses)
    for name, chart in on_the_edges.items():
        yield chart.whole_game(f"ships-{name}", "edges", chart.water)


def _illegal_guesses(plain: Chart) -> Iterator[CaseInput]:
    """Guess past each edge. The legal guesses then show that nothing has changed."""
    size = plain.assignment.size
    last, middle = size - 1, size // 2
    _, x, y, _, _ = plain.fleet[0]
    miss = plain.misses[:1]
    too_high = [(size, 0), (size, middle), (size, last), (size + 1, middle - 1)]
    # As an index, a negative number counts from the other side of the board.
    too_low = [(-1, 0), (-1, last), (x - size, y), (-3, -3), (last, 0), (x, y)]
    below = [
        (0, -1),
        (last, -1),
        (x, y - size),
        (-size - 1, -size - 1),
        (0, last),
        (x, y),
    ]
    guesses = {
        "guess-right-of-the-board": too_high + miss,
        "guess-above-the-board": [cell[::-1] for cell in too_high] + miss,
        "guess-left-of-the-board": too_low + miss,
        "guess-below-the-board": below + miss,
        "illegal-guess-twice": [(28, 100), (28, 100), (size, size), (x, y)],
    }
    for name, some in guesses.items():
        yield plain.game(name, "illegal-guess", some)


def _either_end(plain: Chart, on_the_edges: dict[str, Chart]) -> Iterator[CaseInput]:
    """Swap the ends of one ship in each direction, and then of every ship."""
    assignment = plain.assignment
    on_its_side = [turned(ship) for ship in plain.fleet]
    for name, is_upright in ("right-end-first", False), ("top-end-first", True):
        fleet, ship = next(
            (fleet, ship)
            for fleet in (plain.fleet, on_its_side)
            for ship in fleet
            if (ship[1] == ship[3]) == is_upright
        )
        swapped = other_end_first(ship)
        chart = Chart(assignment, [swapped if s == ship else s for s in fleet])
        yield chart.game(name, "either-end", chart.and_misses(chart.sink(swapped)))
    for name, fleet in ("every-ship", plain.fleet), ("turned-and", on_its_side):
        chart = Chart(assignment, [other_end_first(ship) for ship in fleet])
        yield chart.whole_game(
            f"{name}-reversed", "either-end", chart.inner(chart.water)
        )
    for name, chart in on_the_edges.items():
        chart = Chart(assignment, [other_end_first(ship) for ship in chart.fleet])
        yield chart.game(f"reversed-{name}", "either-end", chart.misses)


def _legal_fleets(
    stock: Stock, plain: Chart, on_the_edges: dict[str, Chart]
) -> Iterator[CaseInput]:
    """List the ships backwards, and lay two of them as close as the rules allow."""
    assignment = stock.assignment
    if len(plain.fleet) == 1:
        return
    chart = Chart(assignment, plain.fleet[::-1])
    guesses = chart.and_misses(chart.sink(chart.fleet[0]))
    yield chart.game("last-ship-first", "legal-fleet", guesses)
    if assignment.apart:  # A ship on one edge does not touch one on the opposite edge.
        for name, chart in on_the_edges.items():
            chart = Chart(assignment, chart.fleet[::-1])
            yield chart.game(f"backwards-{name}", "legal-fleet", chart.misses)
    pairs = cycle(combinations(assignment.fleet, 2))
    shortest = sorted(assignment.fleet, key=lambda ship: ship[1])[:2]
    for name, meetings in _MEETINGS.items():
        for step, heading, other_heading in meetings:
            for one, other in next(pairs), shortest:
                earlier = ship_through(*one, heading)
                later = ship_through(*other, other_heading)
                later = next_to(earlier, later, step, 2 if assignment.apart else 1)
                if fleet := stock.fleet_with([earlier, later]):
                    chart = Chart(assignment, fleet)
                    around = occupied(fleet, margin=1)
                    water = chart.inner([c for c in chart.water if c in around])
                    yield chart.whole_game(f"{name}-{step}", "legal-fleet", water)
                    break


def _with_three_spaces(plain: Chart) -> CaseInput:
    """Put several spaces between the fields of the placements."""
    guesses = plain.and_misses(plain.sink(plain.fleet[-1]))
    placement = [line.replace(" ", "   ") for line in as_lines(plain.fleet)]
    return CaseInput("three-spaces", "spacing", placement, as_lines(guesses))
