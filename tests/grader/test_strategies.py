"""The strategies, judged by the independent model, and the manual's property test."""

import re
import sys

import model
import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st
from planted import CORRECT, plant
from support import ROOT, run, write

from grader import strategies

BROKEN = {
    **dict.fromkeys(["missing", "unknown", "repeated"], "fleet"),
    **dict.fromkeys(["beyond", "negative"], "bounds"),
    **dict.fromkeys(["short", "long"], "size"),
    "diagonal": "direction",
    "overlap": "overlap",
}


@pytest.mark.slow
@pytest.mark.parametrize("fault", strategies.FAULTS)
@settings(max_examples=40)
@given(data=st.data())
def test_a_faulty_fleet_has_exactly_one_fault(fault, data):
    assert model.faults(data.draw(strategies.faulty_fleets(fault))) == [BROKEN[fault]]


def test_an_unknown_fault_is_refused():
    with pytest.raises(ValueError, match="the faults are missing, unknown"):
        strategies.faulty_fleets("sunk")


@given(strategies.guesses(off_board=False))
def test_guesses_can_be_kept_on_the_board(guesses):
    assert re.fullmatch(r"(\d \d\n)*", strategies.as_text(guesses))


def test_guesses_leave_the_board_by_default():
    found = find(strategies.guesses(), lambda guesses: any(x < 0 for x, _ in guesses))
    assert found == [(-1, 0)]


def test_no_other_module_imports_hypothesis():
    code = "import sys, grader.__main__; print('hypothesis' in sys.modules)"
    assert run([sys.executable, "-c", code]) == (0, "False\n", "")


@pytest.mark.slow
@pytest.mark.parametrize("is_correct", [True, False])
def test_the_manuals_property_test(is_correct):
    page = (ROOT / "docs" / "grader-reference.md").read_text("utf-8")
    example = re.search(r"```python\n(.*?)```", page, re.S)[1]
    assert len([line for line in example.splitlines() if line]) == 10
    write("board.py", "raise SystemExit('a student may have a module of this name')")
    if is_correct:
        write("battleship.py", CORRECT)
    else:
        plant("a greeting", ".")
    seeded = (
        "import hypothesis as h\n"
        "h.settings.register_profile('', derandomize=True, phases=['generate'])\n"
        "h.settings.load_profile('')\n"
    )
    code = f"{seeded}{example}test_an_overlap_is_reported()"
    status, _, err = run([sys.executable, "-c", code])
    assert (status == 0, "AssertionError" in err) == (is_correct, not is_correct)
