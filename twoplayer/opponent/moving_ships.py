"""Where a ship that sails may be now, given the shots that it has not met.

A ship that has not been hit sails to and fro along its row or column. A miss does not
rule out its cell for long, but it does rule out each course that would have brought
the ship there at that moment.

A "place" is the cells that the ship could lie on, and a "lane" is the places that it
passes through. A place's `bits` hold its cells in an integer, with one bit for each
cell. Then `a & b` is the cells that two sets share, and `a | b` is the cells of either.
"""

from gridpos import GRID_SIZE
from twoplayer.model import ShotRecord, bits
from twoplayer.opponent.places import Chances, Place

STEADY = 0.99  # the chance that a moving ship meets no other in one round
MEMORY = 60  # a miss is forgotten after this many rounds

# How much a cell's number grows with one step up its column, and one along its row.
_UP, _ACROSS = 1, GRID_SIZE


def weigh_by_courses(record: ShotRecord, kind: str, places: list[Place]) -> Chances:
    """Give each place the chance that a ship now there sailed past every shot.

    If ships do not sail, or this one has been hit and so lies still, all weigh 1.
    """
    if record.hits(kind) or not record.rules.ships_sail:
        return [(place, 1.0) for place in places]
    recent = [  # each shot's age in rounds, and its cell as a bit
        (record.round - shot.round, bits([shot.cell]))
        for shot in record.shots
        if 0 < record.round - shot.round <= MEMORY
    ]
    weights = dict.fromkeys(places, 0.0)
    for lane in _lanes(places):
        circuit = lane + lane[::-1]  # out and back, with a round at each end to turn
        for place, chance in zip(circuit, _unmet(circuit, recent), strict=True):
            weights[place] += 0.5 * chance  # each place is passed in two directions
    return list(weights.items())


def _unmet(circuit: list[Place], shots: list[tuple[int, int]]) -> list[float]:
    """Return, for each point of a circuit, the chance that a ship there met no shot."""
    track = 0  # every cell that the circuit passes over
    for place in circuit:
        track |= place.bits
    chances = [1.0] * len(circuit)
    for age, cell in shots:
        if not cell & track:
            continue
        for then, place in enumerate(circuit):
            if place.bits & cell:
                # A ship that was there then would have been hit. So a ship can be
                # `age` steps further on only if another has turned it since.
                now = (then + age) % len(circuit)
                chances[now] *= 1 - STEADY**age
    return chances


def _lanes(places: list[Place]) -> list[list[Place]]:
    """Chain the places that are one step apart. A lane ends at an edge or a hit."""
    lanes: dict[tuple[int, ...], list[Place]] = {}  # by the cells of the next place
    for place in sorted(places):
        first, last = place.cells[0], place.cells[-1]
        # A ship of one cell counts as upright, as it does in the game itself.
        step = _ACROSS if last - first >= _ACROSS else _UP
        # After the top of one column, the numbers go on at the foot of the next.
        starts_column = step == _UP and first % GRID_SIZE == 0
        lane = []
        if place.cells in lanes and not starts_column:
            lane = lanes.pop(place.cells)  # this place continues that lane
        next_cells = tuple(cell + step for cell in place.cells)
        lanes[next_cells] = [*lane, place]
    return list(lanes.values())
