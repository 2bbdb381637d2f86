"""The default suite, and a check that a case asks only what is settled."""

import model

from grader.assignment import CSC_120, NO_GUESSES
from grader.suite import build_suite

SUITE = build_suite(CSC_120)
BY_NAME = {case.name: case for case in SUITE}


def assert_undisputed(case):
    """Check a case by the independent model, for each point that programs differ on."""
    assert case.guesses != [] or case.name == NO_GUESSES
    ships = [line.split() for line in case.placement or []]
    fleet = [(kind, *map(int, ends)) for kind, *ends in ships]
    assert all(len(ship) == 5 and ship[0].isupper() for ship in fleet)
    faults = model.faults(fleet) if case.placement is not None else ["no file"]
    assert len(faults) + (case.guesses is None) <= 1
    if faults and case.placement is not None:
        assert case.placement == [" ".join(ship) for ship in ships]
        if case.expected is not None:
            assert case.expected == f"ERROR: {model.verdict(case.placement)}\n"
    guessed = set()
    for index, line in enumerate(case.guesses or []):
        x, y = map(int, line.split(" "))
        for kind, *ends in fleet:
            cells = model.covered(*ends)
            if (x, y) in cells and cells <= guessed:  # then both answers must pass
                assert case.also[case.answered.index(index)] == f"{kind} sunk"
                assert case.rule == "hit-again"
        guessed.add((x, y))
