"""The cases that are written out: the games, the missing files and the disputed points.

They run from simple to hard, since a slip is charged to the rule of the first case that
is judged by it. In a row, `|` stands between the lines of a file. The right output is
not here: the batch program supplies it. Most games use this fleet:

    9 . . . . . . . . . .
    8 . . A A A A A . . .
    7 . . . . . . . . . .
    6 . B . . . . . . S .
    5 . B . . . . . . S .
    4 . B . . . . . . S .
    3 . B . . . . . . . .
    2 . . . . . D D D . .
    1 . . P P . . . . . .
    0 . . . . . . . . . .
      0 1 2 3 4 5 6 7 8 9
"""

from collections.abc import Iterable
from typing import NamedTuple

from grader.assignment import (
    FIRST_GAMES,
    GRID,
    NO_GUESSES,
    Cell,
    Placement,
    as_lines,
    cells,
    occupied,
)


class CaseInput(NamedTuple):
    """The input of a case. None stands for a file that is missing."""

    name: str
    rule: str
    placement: str | None
    guesses: str | None
    any_message: bool = False  # nothing settles the words of this error


A, B, S, D, P = "A 2 8 6 8", "B 1 3 1 6", "S 8 4 8 6", "D 5 2 7 2", "P 2 1 3 1"
FLEET = f"{A}|{B}|{S}|{D}|{P}"
WATER = "4 4|5 5"
SINK = {
    "A": "2 8|3 8|4 8|5 8|6 8",
    "B": "1 6|1 5|1 4|1 3",
    "S": "8 4|8 6|8 5",
    "D": "6 2|5 2|7 2",
    "P": "2 1|3 1",
}

# In each of these two fleets, ships reach all four edges of the board.
ALONG_ROWS = "A 0 0 4 0|B 6 0 9 0|S 7 9 9 9|D 0 9 2 9|P 4 6 5 6"
UP_COLUMNS = "A 9 5 9 9|B 0 6 0 9|S 0 0 0 2|D 9 0 9 2|P 3 6 3 7"
# In these two, each ship touches another: side by side, end to end, or in a T.
RAFT = "A 2 2 6 2|B 2 3 5 3|S 6 3 6 5|D 2 4 4 4|P 5 4 5 5"
CHAINS = "A 4 1 8 1|B 5 2 5 5|S 1 1 3 1|D 5 6 5 8|P 3 7 4 7"
# This one is the usual fleet, with x and y swapped.
TURNED = "A 8 2 8 6|B 3 1 6 1|S 4 8 6 8|D 2 5 2 7|P 1 2 1 3"

# Guesses keep off the edges, except in the games of the rule `edges`.
_INSIDE = [(x, y) for x, y in GRID if 0 < x < 9 and 0 < y < 9]


def _ships(fleet: str) -> list[Placement]:
    """Read the ships of a fleet that is written as above."""
    ships = []
    for line in fleet.split("|"):
        kind, x1, y1, x2, y2 = line.split()
        ships.append((kind, int(x1), int(y1), int(x2), int(y2)))
    return ships


def as_row_text(lines: Iterable[Placement | Cell]) -> str:
    """Write ships or guesses as they stand in a row."""
    return "|".join(as_lines(lines))


def _other_end_first(fleet: str) -> str:
    """Return the same fleet, with the two ends of each ship swapped."""
    return as_row_text((k, x2, y2, x1, y1) for k, x1, y1, x2, y2 in _ships(fleet))


def _last_ship_first(fleet: str) -> str:
    """Return the same fleet, with its lines in the opposite order."""
    return as_row_text(reversed(_ships(fleet)))


def _water(fleet: str, among: list[Cell]) -> list[Cell]:
    """Return those of these cells that have no ship."""
    taken = occupied(_ships(fleet))
    return [cell for cell in among if cell not in taken]


def _game(name: str, rule: str, guesses: str, fleet: str = FLEET) -> CaseInput:
    """Return a row that plays these guesses against a legal fleet."""
    return CaseInput(name, rule, fleet, guesses)


def _whole_game(
    name: str, rule: str, fleet: str, area: list[Cell] = _INSIDE
) -> CaseInput:
    """Return a game that guesses all the water in an area, and then sinks the fleet."""
    guesses = _water(fleet, area)
    for ship in _ships(fleet):
        guesses += sorted(cells(ship))
    return _game(name, rule, as_row_text(guesses), fleet)


def _sink_all_but(spared: str) -> str:
    """Return the guesses that sink the four other ships."""
    return "|".join(SINK[kind] for kind in SINK if kind != spared)


def _all_but_a_cell(kind: str) -> str:
    """Return the guesses that leave one cell of this ship, and nothing else."""
    wounds = SINK[kind].split("|")[:-1]
    return "|".join([_sink_all_but(kind), *wounds])


def _sink_and_go_on(kind: str) -> str:
    """Return the guesses that sink one ship, and then two misses."""
    return f"{SINK[kind]}|{WATER}"


def _twice_each(kind: str) -> str:
    """Return guesses that sink a ship, and repeat each hit on the way."""
    *wounds, last = SINK[kind].split("|")
    return "|".join([*wounds, *wounds, last, WATER])


NAMED_GAMES = [
    _game(NO_GUESSES, "not-over", ""),
    _game(FIRST_GAMES[0], "miss", "4 4"),
    _game(FIRST_GAMES[1], "hit", "2 8|1 4|8 5|6 2|2 1"),
    _game("both-ends-of-a-ship", "hit", "2 8|6 8|1 3|1 6"),
    _game("just-past-the-ends", "miss", "1 8|7 8|1 2|1 7|8 2"),
    _game("all-the-inner-water", "miss", as_row_text(_water(FLEET, _INSIDE))),
    _game("file-names-with-a-capital", "start", "5 5|2 8"),
    _game("a-miss-three-times", "miss-again", "4 5|4 5|5 4|4 5"),
    _game("misses-after-a-hit", "miss-again", "7 3|3 6|2 8|3 6|7 3"),
    *(_game(f"sink-{kind}", "sunk", _sink_and_go_on(kind)) for kind in "PABSD"),
    _game("two-ships-by-turns", "sunk", f"8 4|5 2|8 6|7 2|6 2|8 5|{WATER}"),
    _game("every-ship-is-hit", "not-over", "3 8|4 8|1 4|1 5|8 5|6 2|2 1|4 4"),
    _game("a-ship-is-left", "not-over", f"{_sink_all_but('P')}|{WATER}"),
    *(
        _game(
            f"a-cell-of-{kind}-is-left", "not-over", f"{_all_but_a_cell(kind)}|{WATER}"
        )
        for kind in SINK
    ),
    *(
        _game(f"{kind}-sinks-last", "game-over", f"{_sink_all_but(kind)}|{SINK[kind]}")
        for kind in SINK
    ),
    _game("guesses-after-the-end", "game-over", "|".join([*SINK.values(), WATER])),
    _game("a-hit-three-times", "hit-again", "4 8|4 8|5 8|4 8"),
    *(_game(f"repeats-at-{kind}", "hit-again", _twice_each(kind)) for kind in SINK),
    _game("repeats-end-nothing", "hit-again", f"{_all_but_a_cell('P')}|2 1|{WATER}"),
    _game("repeats-at-a-sunk-ship", "hit-again", "2 1|3 1|3 1|3 1|3 1|3 1|2 1|4 4"),
    _game(
        "repeats-with-a-cell-left",
        "hit-again",
        f"{_all_but_a_cell('P')}|7 2|2 8|4 4|3 1",
    ),
    _game("guesses-in-the-corners", "edges", "2 8|0 0|9 0|0 9|9 9|0 0|9 9"),
    _whole_game("ships-along-the-edge-rows", "edges", ALONG_ROWS, GRID),
    _whole_game("ships-up-the-edge-columns", "edges", UP_COLUMNS, GRID),
    # The legal guess at the end shows that the illegal ones have changed nothing.
    _game("guess-right-of-the-board", "illegal-guess", "10 0|10 5|10 9|11 4|4 4"),
    _game("guess-above-the-board", "illegal-guess", "0 10|5 10|9 10|4 11|4 4"),
    _game(
        "guess-left-of-the-board", "illegal-guess", "-1 0|-1 9|-2 5|-3 -3|9 0|8 5|4 4"
    ),
    _game(
        "guess-below-the-board", "illegal-guess", "0 -1|9 -1|4 -2|-11 -11|0 9|4 8|4 4"
    ),
    _game("illegal-guess-twice", "illegal-guess", "28 100|28 100|10 10|2 8"),
    _game(
        "right-end-first",
        "either-end",
        _sink_and_go_on("A"),
        f"A 6 8 2 8|{B}|{S}|{D}|{P}",
    ),
    _game(
        "top-end-first",
        "either-end",
        _sink_and_go_on("B"),
        f"{A}|B 1 6 1 3|{S}|{D}|{P}",
    ),
    _whole_game("every-ship-reversed", "either-end", _other_end_first(FLEET)),
    _whole_game("turned-and-reversed", "either-end", _other_end_first(TURNED)),
    _game("reversed-in-edge-rows", "either-end", WATER, _other_end_first(ALONG_ROWS)),
    _game(
        "reversed-in-edge-columns", "either-end", WATER, _other_end_first(UP_COLUMNS)
    ),
    _game(
        "smallest-ship-first",
        "legal-fleet",
        _sink_and_go_on("P"),
        _last_ship_first(FLEET),
    ),
    _whole_game("ships-side-by-side", "legal-fleet", RAFT),
    _whole_game("ships-end-to-end", "legal-fleet", CHAINS),
    _whole_game("side-by-side-smallest-first", "legal-fleet", _last_ship_first(RAFT)),
    _whole_game("end-to-end-smallest-first", "legal-fleet", _last_ship_first(CHAINS)),
    _game("three-spaces", "spacing", _sink_and_go_on("P"), FLEET.replace(" ", "   ")),
]

MISSING_FILES = [
    CaseInput("no-first-file", "missing-file", None, WATER),
    CaseInput("no-second-file", "missing-file", FLEET, None),
]


def _fleet(name: str, rule: str, *ships: str) -> CaseInput:
    """Return a row for a faulty fleet. Its guesses show up a program that plays on."""
    return CaseInput(name, rule, "|".join(ships), WATER)


DISPUTED_CASES = [
    _fleet("off-the-board-and-too-long", "two-faults", "A 2 8 10 8", B, S, D, P),
    _fleet("off-the-board-and-diagonal", "two-faults", A, B, "S 8 4 10 6", D, P),
    _fleet("too-long-and-on-a-ship", "two-faults", A, B, S, D, "P 1 1 1 3"),
    _fleet("too-short-and-four-ships", "two-faults", "A 2 8 5 8", B, S, D),
    _fleet("two-bad-lines", "two-faults", "A 2 8 5 8", B, S, D, "P 9 1 10 1"),
    _fleet("the-same-line-twice", "two-faults", A, B, S, D, P, P),
    _game("guesses-at-a-sunk-ship", "sunk-again", "2 1|3 1|3 1|2 1"),
    _game("blank-placement-line", "blank-lines", WATER, f"{A}||{B}|{S}|{D}|{P}|"),
    _game("blank-guess-line", "blank-lines", "4 4||5 5|"),
    _game("lower-case-ships", "lower-case", _sink_and_go_on("P"), FLEET.lower()),
    _fleet("three-numbers", "malformed", A, "B 1 3 1", S, D, P),
    _fleet("a-word-for-a-number", "malformed", A, "B 1 3 1 six", S, D, P),
    _game("malformed-guesses", "malformed", "4|4 4 4|x y|4.0 4|4 4"),
]
