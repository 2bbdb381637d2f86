"""The hard and expert levels: score every cell, and fire at the best.

docs/computer.md gives the method step by step. To "hunt" is to look for a ship that
has not been hit, and to "follow" is to fire at one that is wounded. A "place" is one
way in which a ship could lie. Its cells are kept as the bits of an integer, so `a & b`
is not zero if two such sets of cells have a cell in common.

The numbers below were chosen by trying many games.
"""

from collections.abc import Sequence
from random import Random

from gridpos import GRID_SIZE
from twoplayer.model import Cell, ShotRecord, bits, number
from twoplayer.opponent.ambiguous_hits import hits_of
from twoplayer.opponent.chances import cells_to_try, ship_chances
from twoplayer.opponent.habits import HARD, Habit
from twoplayer.opponent.places import NUMBERS, Chances, add_up

LATTICE_BONUS = 1.15  # for the cells of the pattern that the hunt is following
LOOKS_AHEAD = 2  # how often the scores are worked out again, with later shots in mind
HUNT_WEIGHT = 5  # how much hunting counts, when following counts 1
# Two moving ships that keep turning each other could dodge the top score for ever.
# After this many rounds, half the shots of the hunt are left to chance.
PATIENCE = 100
# How strongly the hunt favours small ships: usually, and if some have only one cell.
_SMALL_SHIP_POWER = 3
_ONE_CELL_SHIP_POWER = 0
_MIDDLE_SIZE = 3  # smaller ships than this count for more, and larger ones for less
# How far the hunt trusts its plan for later shots. The trust falls with each ship that
# is still to be found, up to five, since each find overturns the plan.
_MOST_TRUST = 0.88
_TRUST_LOST_PER_SHIP = 0.13
_MOST_SHIPS_COUNTED = 5
_LATER_SHOT_POWER = 3  # Only cells near the top score are likely to get a later shot.
_OPENING = 10  # shots, to which a level may add noise so that its games vary

Scores = list[float]  # by cell number


def best_cells(
    record: ShotRecord,
    named: Sequence[Cell],
    rng: Random,
    habits: tuple[Habit, ...] = HARD,
    noise: float = 0.0,
) -> list[Cell]:
    """Return the open cells with the top score, after those named in this salvo."""
    named_cells, hits = bits(named), hits_of(record)
    on_hits: Chances = []
    off_hits: Chances = []
    unfound = []  # the sizes of the ships that have probably not been hit
    for ship, places in ship_chances(record, habits).items():
        if sum(chance for place, chance in places if not place.bits & hits) > 0.5:
            unfound.append(record.rules.variant.ships[ship])
        # Plan as if the cells already named will miss, unless this ship must be there.
        elsewhere = [
            (place, chance) for place, chance in places if not place.bits & named_cells
        ]
        still_possible = elsewhere if elsewhere else places
        for place, chance in still_possible:
            if place.bits & hits:
                on_hits.append((place, chance))
            else:
                off_hits.append((place, chance))
    follow = add_up(on_hits)
    hunt = _hunt(record, off_hits, unfound, rng)
    if noise and len(record.shots) < _OPENING:
        hunt = [score * rng.uniform(1 - noise, 1 + noise) for score in hunt]
    cells = cells_to_try(record, named)
    near_wounded = [cell for cell in cells if follow[number(cell)] > 0]
    if near_wounded:
        cells = near_wounded
    elif record.round > PATIENCE and rng.random() < 0.5:
        return cells
    scores = {
        cell: follow[number(cell)] + HUNT_WEIGHT * hunt[number(cell)] for cell in cells
    }
    top = max(scores.values()) * (1 - 1e-9)  # rounding must not break a tie
    return [cell for cell in cells if scores[cell] >= top]


def _hunt(
    record: ShotRecord, unhit: Chances, unfound: list[int], rng: Random
) -> Scores:
    """Score the cells for finding new ships, given the sizes likely to be unfound."""
    # Small ships take longest to find, so they count for more. Ships of one cell are
    # an exception: no plan finds them sooner, and it helps more to sink the large
    # ships first, whose wrecks leave fewer cells to try.
    has_one_cell_ships = 1 in record.rules.variant.sizes.values()
    power = _ONE_CELL_SHIP_POWER if has_one_cell_ships else _SMALL_SHIP_POWER
    places = [
        (place, chance * (_MIDDLE_SIZE / len(place.cells)) ** power)
        for place, chance in unhit
    ]
    scores = add_up(places)
    if not unfound or record.rules.ships_sail:  # no plan holds against moving ships
        return scores
    smallest = min((size for size in unfound if size > 1), default=1)
    bonus = _lattice(record, smallest, rng)
    trust = _MOST_TRUST - _TRUST_LOST_PER_SHIP * min(_MOST_SHIPS_COUNTED, len(unfound))
    scores = _times(scores, bonus)
    for _ in range(LOOKS_AHEAD):
        scores = _times(_look_ahead(places, scores, trust), bonus)
    return scores


def _look_ahead(places: Chances, scores: Scores, trust: float) -> Scores:
    """Score again, discounting each place that a later shot is likely to try anyway."""
    top = max(scores)
    # For each cell, the chance that no later shot is fired at it.
    spared = [1 - trust * (score / top) ** _LATER_SHOT_POWER for score in scores]
    totals = [0.0] * NUMBERS
    for place, chance in places:
        for cell in place.cells:
            chance *= spared[cell]
        for cell in place.cells:
            totals[cell] += chance
    # Only a place's other cells count against a cell, so take its own factor out again.
    return [total / own for total, own in zip(totals, spared, strict=True)]


def _lattice(record: ShotRecord, size: int, rng: Random) -> Scores:
    """Return a factor for each cell, which favours the lattice with most shots.

    A lattice is every `size`-th diagonal of the board, so a ship of that size must
    cross it. For size 2, it is one colour of a chequerboard.
    """
    counts = {(slope, offset): 0 for slope in (1, -1) for offset in range(size)}
    for shot in record.shots:
        x, y = shot.cell
        for slope in (1, -1):
            counts[slope, (x + slope * y) % size] += 1
    most = max(counts.values())
    slope, offset = rng.choice([each for each in counts if counts[each] == most])
    return [
        LATTICE_BONUS if (x + slope * y) % size == offset else 1.0
        for x in range(GRID_SIZE)
        for y in range(GRID_SIZE)
    ]


def _times(scores: Scores, factors: Scores) -> Scores:
    """Multiply cell by cell."""
    return [score * factor for score, factor in zip(scores, factors, strict=True)]
