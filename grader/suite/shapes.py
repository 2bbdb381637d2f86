"""Ships as shapes: their lengths, headings and how two meet, but not yet where."""

from collections.abc import Sequence

from grader.assignment import Placement

# The step from one cell of a ship to the next, going from its first end to its second.
HEADINGS = {"right": (1, 0), "up": (0, 1), "left": (-1, 0), "down": (0, -1)}
# The eight ways from one ship to another.
STEPS = HEADINGS | {
    "up-right": (1, 1),
    "up-left": (-1, 1),
    "down-left": (-1, -1),
    "down-right": (1, -1),
}


def ship_through(
    kind: str, length: int, heading: str, place: str = "first"
) -> Placement:
    """Return the ship whose first, middle or last cell is (0, 0).

    >>> ship_through("S", 3, "left", "middle")
    ('S', 1, 0, -1, 0)
    """
    (dx, dy), reach = HEADINGS[heading], length - 1
    behind = {"first": 0, "middle": reach // 2, "last": reach}[place]
    ahead = reach - behind
    return kind, -dx * behind, -dy * behind, dx * ahead, dy * ahead


def moved(ship: Placement, dx: int, dy: int) -> Placement:
    """Return a ship after it has moved this far."""
    kind, x1, y1, x2, y2 = ship
    return kind, x1 + dx, y1 + dy, x2 + dx, y2 + dy


def extent(ships: Sequence[Placement], axis: int) -> tuple[int, int]:
    """Return the lowest and the highest x of some ships, or with axis 1, their y."""
    values = [end[axis] for ship in ships for end in (ship[1:3], ship[3:5])]
    return min(values), max(values)


def next_to(
    earlier: Placement, later: Placement, step: str, distance: int
) -> Placement:
    """Move the later ship to a side or corner of the earlier. At distance 1 they touch.

    >>> next_to(("S", 0, 0, 2, 0), ("P", 0, 0, 0, 1), "up", 1)
    ('P', 1, 1, 1, 2)
    """
    shift = []
    for axis, sign in enumerate(STEPS[step]):
        low, high = extent([earlier], axis)
        own_low, own_high = extent([later], axis)
        if sign > 0:
            shift.append(high + distance - own_low)
        elif sign < 0:
            shift.append(low - distance - own_high)
        else:  # Their middles are level.
            shift.append((low + high) // 2 - (own_low + own_high) // 2)
    return moved(later, *shift)


def turned(ship: Placement) -> Placement:
    """Return a ship with x and y swapped."""
    kind, x1, y1, x2, y2 = ship
    return kind, y1, x1, y2, x2


def mirror_images(fleet: list[Placement], size: int) -> list[list[Placement]]:
    """Return a fleet in each of the eight ways to turn and flip the board."""
    last = size - 1
    images = []
    for _ in range(4):
        fleet = [turned(ship) for ship in fleet]
        images.append(fleet)
        # This flips x. The two values change places, so that the lower end stays first.
        fleet = [(k, last - x2, y1, last - x1, y2) for k, x1, y1, x2, y2 in fleet]
        images.append(fleet)
    return images
