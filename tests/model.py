"""The batch rules once more, sharing no code with the product."""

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
