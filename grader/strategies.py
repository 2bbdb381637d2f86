"""Hypothesis strategies for fleets and guesses. They need the extra `testing`.

A fleet is a list of ships such as ("B", 3, 2, 3, 5), and a guess is a pair (x, y).
"""

from collections.abc import Iterable

from hypothesis import strategies as st

from grader.assignment import (
    CSC_120,
    Cell,
    Placement,
    as_lines,
    berths,
    clear_of,
    other_end_first,
)

__all__ = ["FAULTS", "as_text", "faulty_fleets", "guesses", "legal_fleets"]

FAULTS = (
    "missing",
    "unknown",
    "repeated",
    "beyond",
    "negative",
    "diagonal",
    "short",
    "long",
    "overlap",
)
_SIZE, _LENGTHS = CSC_120.size, CSC_120.lengths
_SLANTS = [(dx, dy) for dx in (1, -1, 2, -2) for dy in (1, -1, 2, -2)]


@st.composite
def legal_fleets(draw: st.DrawFn) -> list[Placement]:
    """Draw one ship of each kind, in any order and with its ends in any order."""
    fleet: list[Placement] = []
    for kind in draw(st.permutations(list(_LENGTHS))):
        free = clear_of(fleet, _from_either_end(kind, _LENGTHS[kind]))
        fleet.append(draw(st.sampled_from(free)))
    return fleet


def faulty_fleets(fault: str) -> st.SearchStrategy[list[Placement]]:
    """Draw a fleet that has this one of the FAULTS, and no other."""
    if fault not in FAULTS:
        raise ValueError(f"unknown fault {fault!r}: the faults are {', '.join(FAULTS)}")
    return _faulty_fleets(fault)


def guesses(off_board: bool = True) -> st.SearchStrategy[list[Cell]]:
    """Draw a list of guesses, which may repeat and, by default, leave the board."""
    coordinate = st.integers(-2, _SIZE + 1) if off_board else st.integers(0, _SIZE - 1)
    return st.lists(st.tuples(coordinate, coordinate))


def as_text(rows: Iterable[Placement | Cell]) -> str:
    """Return a fleet, or a list of guesses, as the text of its file."""
    return "".join(line + "\n" for line in as_lines(rows))


@st.composite
def _faulty_fleets(draw: st.DrawFn, fault: str) -> list[Placement]:
    """Draw a legal fleet, and then drop, add or replace one ship."""
    fleet = draw(legal_fleets())
    index = draw(st.integers(0, len(fleet) - 1))
    kind = fleet[index][0]
    if fault != "repeated":
        del fleet[index]
    if fault != "missing":
        fleet.insert(index, draw(st.sampled_from(_spoilers(fault, kind, fleet))))
    return fleet


def _spoilers(fault: str, kind: str, others: list[Placement]) -> list[Placement]:
    """Return the ships that would bring this one fault to the others."""
    size = _LENGTHS[kind]
    legal = _from_either_end(kind, size)
    if fault == "overlap":  # The ship must be clear of just three of the four others.
        return [ship for ship in legal if len(clear_of([ship], others)) == 3]
    if fault == "repeated":
        ships = legal
    elif fault == "unknown":
        ships = _from_either_end("Z", size)
    elif fault == "short":
        ships = _from_either_end(kind, size - 1)
    elif fault == "long":
        ships = _from_either_end(kind, size + 1)
    elif fault == "beyond":
        ships = [ship for ship in _shifted(legal, 2) if max(ship[1:]) >= _SIZE]
    elif fault == "negative":
        ships = [ship for ship in _shifted(legal, -2) if min(ship[1:]) < 0]
    else:  # "diagonal"
        ends = [(x, y, x + dx, y + dy) for x, y in CSC_120.grid for dx, dy in _SLANTS]
        ships = [(kind, *each) for each in ends if each[2:] in CSC_120.grid]
    return clear_of(others, ships)


def _from_either_end(kind: str, length: int) -> list[Placement]:
    """Return every straight placement on the board, with its ends in both orders."""
    ships = berths(kind, length, _SIZE)
    return ships + [other_end_first(ship) for ship in ships]


def _shifted(ships: list[Placement], by: int) -> list[Placement]:
    """Return the ships, each moved this far along both axes."""
    return [(k, x1 + by, y1 + by, x2 + by, y2 + by) for k, x1, y1, x2, y2 in ships]
