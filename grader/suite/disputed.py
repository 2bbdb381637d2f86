"""The cases on which correct programs differ. They are asked only on request."""

from grader.assignment import Placement, as_lines, cells
from grader.suite.chart import Chart
from grader.suite.shapes import moved
from grader.suite.stock import CaseInput


def disputed_cases(plain: Chart) -> list[CaseInput]:
    """Return the cases, which are all made from the plain fleet."""
    ships, misses = as_lines(plain.fleet), as_lines(plain.misses or [(-1, -1)])
    sinking = plain.sink(plain.fleet[-1])
    game = as_lines(plain.and_misses(sinking))
    kind, x1, y1, x2, _ = plain.fleet[0]
    cases = [
        CaseInput(name, "two-faults", as_lines(fleet), misses)
        for name, fleet in _with_two_faults(plain).items()
    ]
    if len(ships) > 1:
        guesses = [*sinking, sinking[-1], sinking[0]]
        cases.append(plain.game("guesses-at-a-sunk-ship", "sunk-again", guesses))
    with_gaps = [ships[0], "", *ships[1:], ""]
    cases.append(CaseInput("blank-placement-line", "blank-lines", with_gaps, misses))
    with_gaps = [misses[0], "", misses[-1], ""]
    cases.append(CaseInput("blank-guess-line", "blank-lines", ships, with_gaps))
    lower_case = [line.lower() for line in ships]
    if lower_case != ships:
        cases.append(CaseInput("lower-case-ships", "lower-case", lower_case, game))
    for name, ending in ("three-numbers", ""), ("a-word-for-a-number", " six"):
        placement = [f"{kind} {x1} {y1} {x2}{ending}", *ships[1:]]
        cases.append(CaseInput(name, "malformed", placement, misses))
    malformed = ["1", "1 1 1", "x y", "1.0 1", "1 1"]
    return [*cases, CaseInput("malformed-guesses", "malformed", ships, malformed)]


def _with_two_faults(plain: Chart) -> dict[str, list[Placement]]:
    """Return fleets that break two rules, on one line or on two."""
    size = plain.assignment.size
    first, *others = plain.fleet
    kind, x1, y1, x2, y2 = first
    dx, dy = int(x1 < x2), int(y1 < y2)
    too_long = (kind, x1, y1, x2 + dx * size, y2 + dy * size)
    too_short = (kind, x1, y1, x2 - dx, y2 - dy)
    fleets = {
        "off-the-board-and-too-long": [too_long, *others],
        "off-the-board-and-diagonal": [(kind, x1, y1, size, size), *others],
        "the-same-line-twice": [*plain.fleet, plain.fleet[-1]],
    }
    if others:
        *middle, last = others
        # The last ship takes the first one's cells, less one if they are just as many.
        _, *ends = too_short if len(cells(first)) == len(cells(last)) else first
        on_the_first = (last[0], ends[0], ends[1], ends[2], ends[3])
        fleets["wrong-size-and-on-a-ship"] = [first, *middle, on_the_first]
        fleets["too-short-and-a-ship-too-few"] = [too_short, *middle]
        fleets["two-bad-lines"] = [too_short, *middle, moved(last, size, 0)]
    return fleets
