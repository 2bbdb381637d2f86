"""The suite asks only what is settled, and each rule of it."""

from default_suite import BY_NAME, SUITE, assert_undisputed

from grader.assignment import CSC_120, RULES
from grader.suite import build_suite


def test_no_default_case_is_disputed():
    for case in SUITE + build_suite(CSC_120, seed=-7, games=40)[-40:]:
        assert_undisputed(case)


def test_every_rule_has_a_case_and_every_case_a_name_of_its_own():
    cases = build_suite(CSC_120, disputed=True)
    assert {case.rule for case in cases} == set(RULES) - {
        "classes",
        "own-cases",
        "touching",
        "near-miss",
        "code",
    }
    assert len({case.name.lower() for case in cases}) == len(cases)


def test_a_game_depends_on_its_seed_and_number_alone():
    assert build_suite(CSC_120, games=3) == SUITE[:-17]
    assert build_suite(CSC_120, seed=2, games=1)[-1] != BY_NAME["game-1"]
