"""The computer's choice of shots, at each level.

It is given a record of its own shots and their results, and never the enemy's board.
`named` is the cells that it has already chosen for the salvo in hand.
"""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from board import Board
from twoplayer.model import Cell, Rules, ShotRecord, random_fleet
from twoplayer.opponent.chances import cells_to_try
from twoplayer.opponent.habits import EXPERT, peoples_weight
from twoplayer.opponent.scoring import best_cells

_ACROSS = [(1, 0), (-1, 0)]
_UPRIGHT = [(0, 1), (0, -1)]
_EASY_MEMORY = 3  # how many of its latest hits the easy level remembers


def choose(level: str, seed: int, record: ShotRecord, count: int = 1) -> list[Cell]:
    """Choose `count` cells to fire at. The same arguments give the same cells."""
    rng = Random(f"{seed} {len(record.shots)}")
    named: list[Cell] = []
    for _ in range(count):
        named.append(rng.choice(LEVELS[level](record, named, rng)))
    return named


def hide_fleet(level: str, rng: Random, rules: Rules) -> Board:
    """Place the computer's own fleet.

    A purely random fleet has more of its cells near the centre, where it is found
    sooner. So the expert hides its ships as people do.
    """
    if level != "expert":
        return random_fleet(rng, rules=rules)
    return random_fleet(
        rng, rules=rules, weight=lambda id, berth: peoples_weight(berth, rules.variant)
    )


def _easy(record: ShotRecord, named: Sequence[Cell], rng: Random) -> list[Cell]:
    """Fire all round the latest hits, even those of a sunk ship, or else anywhere."""
    hits = [(shot.ship, shot.cell) for shot in record.shots if shot.ship is not None]
    near: set[Cell] = set()
    for kind, cell in hits[-_EASY_MEMORY:]:
        near |= _next_to([cell], _ACROSS + _UPRIGHT) - record.ruled_out(kind)
    cells = [cell for cell in record.open_cells() if cell not in named]
    near_a_hit = [cell for cell in cells if cell in near]
    return near_a_hit if near_a_hit else cells


def _normal(record: ShotRecord, named: Sequence[Cell], rng: Random) -> list[Cell]:
    """Follow a wounded ship along its line, or else fire on a chequerboard."""
    cells = cells_to_try(record, named)
    if record.rules.hits_tell_ships:
        follow = _by_wounded_ship(record, cells)
    else:
        follow = _by_live_hits(record, cells)
    if follow:
        return follow
    if not record.shots and not named:
        return cells  # the first shot picks the colour of the chequerboard
    first = record.shots[0].cell if record.shots else named[0]
    same_colour = [cell for cell in cells if _colour(cell) == _colour(first)]
    return same_colour if same_colour else cells


def _colour(cell: Cell) -> int:
    """Return 0 or 1, for the colour that a cell would have on a chequerboard."""
    x, y = cell
    return (x + y) % 2


def _by_wounded_ship(record: ShotRecord, cells: list[Cell]) -> list[Cell]:
    """Return the cells beside a wounded ship's hits where the rest of it could lie.

    They are all for one ship: the first that has any such cells.
    """
    for kind in record.wounded():
        hits = record.hits(kind)
        steps = _ACROSS + _UPRIGHT
        if len(hits) > 1:
            (first_x, _), (second_x, _) = hits[:2]
            steps = _UPRIGHT if first_x == second_x else _ACROSS
        near = _next_to(hits, steps) - record.ruled_out(kind)
        follow = [cell for cell in cells if cell in near]
        if follow:
            return follow
    return []


def _by_live_hits(record: ShotRecord, cells: list[Cell]) -> list[Cell]:
    """Return the cells that continue a line of live hits, or else those next to one.

    A hit is live unless it is proven to be on a wreck, which is a sunk ship.
    """
    hits = {shot.cell for shot in record.shots if shot.hit}
    sizes = record.rules.variant.sizes
    if len(hits) == sum(sizes[wreck.kind] for wreck in record.wrecks):
        return []  # the wrecks account for every hit, wherever they lie
    live = set(hits)
    for wreck in record.wrecks:
        live -= wreck.proven
    steps = _ACROSS + _UPRIGHT
    in_line = {
        (x + dx, y + dy)
        for x, y in live
        for dx, dy in steps
        if (x - dx, y - dy) in live
    }
    follow = [cell for cell in cells if cell in in_line]
    if follow:
        return follow
    near = _next_to(list(live), steps)
    return [cell for cell in cells if cell in near]


def _next_to(cells: list[Cell], steps: list[Cell]) -> set[Cell]:
    """Return what lies one step from these cells, on the grid or off it."""
    return {(x + dx, y + dy) for x, y in cells for dx, dy in steps}


# A level returns the cells that it likes equally; chance picks among them.
LEVELS: dict[str, Callable[[ShotRecord, Sequence[Cell], Random], list[Cell]]] = {
    "easy": _easy,
    "normal": _normal,
    "hard": best_cells,
    "expert": partial(best_cells, habits=EXPERT, noise=0.03),
}
LEVEL_DESCRIPTIONS = {
    "easy": "Fires at random, and then all round a hit.",
    "normal": "Hunts in a pattern, and follows a ship that it has hit.",
    "hard": "Works out where your ships are most likely to be.",
    "expert": "Like hard, but knows where people tend to hide ships.",
}
