"""The batch rules once more, sharing no code with the product, and fleets to try."""

from hypothesis import strategies as st

SIZES = {"A": 5, "B": 4, "S": 3, "D": 3, "P": 2}


def covered(x1, y1, x2, y2):
    return {
        (x, y)
        for x in range(10)
        for y in range(10)
        if (x - x1) * (x - x2) <= 0 and (y - y1) * (y - y2) <= 0
    }


def verdict(lines):
    """Return the error text for these placement lines, or None if they are legal."""
    seen, taken = set(), set()
    for line in lines:
        try:
            kind, *numbers = line.split()
            x1, y1, x2, y2 = ends = [int(number) for number in numbers]
        except ValueError:
            return f"malformed placement: {line}\n"
        if kind in seen or kind not in SIZES:
            return "fleet composition incorrect"
        if min(ends) < 0 or max(ends) > 9:
            return f"ship out-of-bounds: {line}\n"
        if (x1 - x2) * (y1 - y2):
            return f"ship not horizontal or vertical: {line}\n"
        if abs(x1 - x2) + abs(y1 - y2) + 1 != SIZES[kind]:
            return f"incorrect ship size: {line}\n"
        if taken & covered(*ends):
            return f"overlapping ship: {line}\n"
        seen.add(kind)
        taken |= covered(*ends)
    return None if len(seen) == 5 else "fleet composition incorrect"


def faults(fleet):
    """Return every rule that a fleet breaks, once for each ship that breaks it."""
    found = [] if sorted(ship[0] for ship in fleet) == sorted(SIZES) else ["fleet"]
    taken = set()
    for kind, x1, y1, x2, y2 in fleet:
        length = abs(x1 - x2) + abs(y1 - y2) + 1
        if min(x1, y1, x2, y2) < 0 or max(x1, y1, x2, y2) > 9:
            found.append("bounds")
        if (x1 - x2) * (y1 - y2):
            found.append("direction")
        elif length != SIZES.get(kind, length):
            found.append("size")
        if taken & covered(x1, y1, x2, y2):
            found.append("overlap")
        taken |= covered(x1, y1, x2, y2)
    return found


def berths(size):
    """Return the ends of every placement of one ship, in both orders."""
    across = [(x, y, x + size - 1, y) for x in range(11 - size) for y in range(10)]
    both = across + [(y1, x1, y2, x2) for x1, y1, x2, y2 in across]
    return both + [(x2, y2, x1, y1) for x1, y1, x2, y2 in both]


BERTHS = {n: [(ends, covered(*ends)) for ends in berths(n)] for n in range(2, 6)}


@st.composite
def legal_fleets(draw):
    fleet, taken = [], set()
    for kind in draw(st.permutations(list(SIZES))):
        free = [ends for ends, cells in BERTHS[SIZES[kind]] if not cells & taken]
        ends = draw(st.sampled_from(free))
        taken |= covered(*ends)
        fleet.append((kind, *ends))
    return fleet


def spoil(fleet, fault, index):
    """Return a legal fleet with one ship broken in the given way."""
    kind, x1, y1, x2, y2 = fleet[index]
    other = fleet[index - 1]
    inward = -1 if x1 + y1 < x2 + y2 else 1
    over = next(ends for ends, cells in BERTHS[SIZES[kind]] if other[1:3] in cells)
    replacement = {
        "missing": [],
        "unknown": [("Z", x1, y1, x2, y2)],
        "repeated": [fleet[index]] * 2,
        "beyond": [(kind, x1, y1, x2, y2 + 10)],
        "negative": [(kind, x1 - 10, y1, x2 - 10, y2)],
        "diagonal": [(kind, x1, y1, (x1 + 1) % 10, (y1 + 1) % 10)],
        "short": [(kind, x1, y1, x2 + inward * (x1 != x2), y2 + inward * (y1 != y2))],
        "long": [(kind, 0, y1, 9, y1)],
        "overlap": [(kind, *over)],
    }[fault]
    return fleet[:index] + replacement + fleet[index + 1 :]


FAULTS = {
    "missing": "fleet composition",
    "unknown": "fleet composition",
    "repeated": "fleet composition",
    "beyond": "ship out-of-bounds",
    "negative": "ship out-of-bounds",
    "diagonal": "ship not horizontal",
    "short": "incorrect ship size",
    "long": "incorrect ship size",
    "overlap": "overlapping ship",
}


def as_lines(fleet):
    return [" ".join(map(str, ship)) for ship in fleet]
