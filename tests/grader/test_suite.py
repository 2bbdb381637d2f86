"""The suite is fair, and catches each planted bug once.

For speed, the programs here run in this process. test_check.py runs real ones.
"""

import io
import itertools
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import model
import pytest
from planted import BUGS, CHECKS, CORRECT, STYLES, changed

from grader.bugs import find_bugs
from grader.compare import compare
from grader.rules import RULES
from grader.runner import Run
from grader.shrink import shrink
from grader.suite import build_suite, make_case

SUITE = build_suite()
DISPUTED = build_suite(games=0, disputed=True)
BY_NAME = {case.name: case for case in SUITE}


class InProcess:
    def __init__(self, text):
        self.text = text
        self.cases = []

    def run_all(self, cases):
        self.cases += cases
        try:
            code = compile(self.text, "battleship.py", "exec")
        except SyntaxError:
            return [Run("", traceback.format_exc())] * len(cases)
        return [self.run(code, case) for case in cases]

    def run(self, code, case):
        stdin = io.StringIO(case.write_files(Path()))
        names = {"__name__": "__main__", "__file__": "battleship.py"}
        with (
            patch.multiple(sys, stdin=stdin, argv=["battleship.py"]),
            redirect_stdout(io.StringIO()) as out,
            redirect_stderr(io.StringIO()) as err,
        ):
            try:
                exec(code, names)
            except SystemExit as ending:
                err.write(ending.code if isinstance(ending.code, str) else "")
            except Exception:
                traceback.print_exc()
        return Run(out.getvalue(), err.getvalue())


def bugs_in(text, cases=SUITE):
    runs = InProcess(text).run_all(cases)
    return find_bugs(cases, list(filter(None, map(compare, cases, runs))))


def rules_failed(text, cases=SUITE):
    return [bug.rule for bug in bugs_in(text, cases)]


def assert_undisputed(case):
    """Check a case by the independent model, for each point that programs differ on."""
    assert case.placement != [] and case.guesses != []
    ships = [line.split() for line in case.placement or []]
    fleet = [(kind, *map(int, ends)) for kind, *ends in ships]
    assert all(len(ship) == 5 and ship[0].isupper() for ship in fleet)
    faults = model.faults(fleet) if fleet else ["no file"]
    assert len(faults) + (case.guesses is None) <= 1
    if faults and fleet:
        assert case.placement == [" ".join(ship) for ship in ships]
        if case.expected is not None:
            assert case.expected == f"ERROR: {model.verdict(case.placement)}\n"
    guessed = set()
    for line in case.guesses or []:
        x, y = map(int, line.split(" "))
        for _, *ends in fleet:
            cells = model.covered(*ends)
            assert not ((x, y) in cells and cells <= guessed)
        guessed.add((x, y))


@pytest.mark.parametrize("seed", [1, 2, -7])
def test_no_default_case_is_disputed(seed):
    for case in build_suite(seed):
        assert_undisputed(case)


def test_every_rule_has_a_case_and_every_case_a_name_of_its_own():
    cases = build_suite(disputed=True)
    assert {case.rule for case in cases} == set(RULES)
    assert len({case.name.lower() for case in cases}) == len(cases)


def test_a_game_depends_on_its_seed_and_number_alone():
    assert build_suite(games=3) == SUITE[:-17]
    assert build_suite(seed=2, games=1)[-1] != BY_NAME["game-1"]


@pytest.mark.parametrize("name", BUGS)
def test_a_planted_bug_is_reported_once_and_under_its_rule(name):
    if name == "names in lower case" and Path(__file__.upper()).exists():
        pytest.skip("this file system ignores case")
    rule, *change = BUGS[name]
    assert rules_failed(changed(*change)) == [rule]


def test_separate_bugs_are_reported_separately():
    names = [
        "over when the guesses run out",
        "a set of kinds",
        "a missing file crashes",
    ]
    change = [part for name in names for part in BUGS[name][1:]]
    assert rules_failed(changed(*change)) == ["not-over", "composition", "missing-file"]
    change = [*BUGS["x wraps round"][1:], *BUGS["no abs"][1:]]
    assert rules_failed(changed(*change)) == ["illegal-guess", "either-end"]


@pytest.mark.parametrize("name", STYLES)
def test_each_way_of_being_right_passes(name):
    assert rules_failed(changed(*STYLES[name])) == []


@pytest.mark.parametrize("composition", [(), STYLES["composition last"]])
def test_the_checks_may_come_in_any_order(composition):
    errors = [case for case in SUITE if not case.is_game]
    for order in itertools.permutations(CHECKS.split(", ")):
        text = changed(CHECKS, ", ".join(order), *composition)
        assert rules_failed(text, [SUITE[0], *errors]) == []


def test_disputed_cases_tell_correct_programs_apart():
    assert rules_failed(CORRECT) == []
    bugs = bugs_in(changed(*STYLES["a sunk ship sinks again"]), DISPUTED)
    failed = {failure.case.rule for bug in bugs for failure in bug.failures}
    assert failed == {rule for rule, words in RULES.items() if "Disputed" in words}


@pytest.mark.parametrize(
    ("bug", "fewest"),
    [("only a long game shows it", 2), ("x wraps round", 1), ("never over", 17)],
)
def test_a_game_shrinks_by_fair_cases_to_the_guesses_that_matter(bug, fewest):
    text = changed(*BUGS[bug][1:])
    failure = next(each for each in bugs_in(text)[0].failures if each.case.is_random)
    runner = InProcess(text)
    assert len(shrink(failure, runner, exact=False).case.guesses) == fewest
    for case in runner.cases:
        assert_undisputed(case)


@pytest.mark.parametrize(
    ("out", "err", "passes"),
    [
        ("no such file\n", "", True),
        ("", "no such file\n", True),
        ("a missile hit nothing\n", "", True),
        ("\n", "", False),
        ("no such file\nmiss\n", "", False),
        ("P sunk \n", "no such file\n", False),
        ("sorry\n", "Traceback (most recent call last):\n", False),
        ("Traceback (most recent call last):\n", "", False),
    ],
)
def test_free_text(out, err, passes):
    assert (compare(BY_NAME["no-first-file"], Run(out, err)) is None) == passes


@pytest.mark.parametrize(
    ("out", "passes", "passes_exactly"),
    [
        ("miss\nhit\n", True, True),
        ("miss \t\r\nhit\n\n \n", True, False),
        ("miss\nhit", True, False),
        (" miss\nhit\n", False, False),
        ("\nmiss\nhit\n", False, False),
        ("miss\n\nhit\n", False, False),
        ("miss\x0chit\n", False, False),
    ],
)
def test_white_space(out, passes, passes_exactly):
    case = make_case("two", "hit", SUITE[0].placement, ["4 4", "2 8"])
    assert (compare(case, Run(out, "debugging")) is None) == passes
    assert (compare(case, Run(out), exact=True) is None) == passes_exactly
