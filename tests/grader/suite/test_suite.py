"""The suite asks only what is settled, and each rule of it."""

import model

from grader.suite.building import build_suite
from grader.suite.case import NO_GUESSES
from grader.suite.rules import RULES

SUITE = build_suite()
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


def test_no_default_case_is_disputed():
    for case in SUITE + build_suite(seed=-7, games=40)[-40:]:
        assert_undisputed(case)


def test_every_rule_has_a_case_and_every_case_a_name_of_its_own():
    cases = build_suite(disputed=True)
    assert {case.rule for case in cases} == set(RULES) - {"classes", "own-cases"}
    assert len({case.name.lower() for case in cases}) == len(cases)


def test_a_game_depends_on_its_seed_and_number_alone():
    assert build_suite(games=3) == SUITE[:-17]
    assert build_suite(seed=2, games=1)[-1] != BY_NAME["game-1"]
