"""The instructor's own cases."""

import pytest
from planted import CORRECT, changed, marked
from support import write

from grader.assignment import CSC_120
from grader.suite import read_own_cases
from textfile import FileError

FLEET = "A 0 0 4 0\nB 0 1 3 1\nS 0 2 2 2\nD 0 3 2 3\nP 0 4 1 4\n"


def test_own_cases_are_a_rule_of_one_point(tmp_path):
    files = {"p.txt": FLEET, "bad.txt": FLEET.replace("4 0", "5 0"), "g.txt": "9 9\n\n"}
    files |= {
        "a.stdin": "p.txt\r\ng.txt\r\n",
        "a.out": "miss\r\n",
        "b.stdin": "bad.txt\ng.txt",
    }
    files |= {"b.out": "ERROR: incorrect ship size: A 0 0 5 0\n\n"}
    for name, text in files.items():
        write(name, text)
    result = marked(CORRECT, games=0, cases=tmp_path)
    assert (result.failed, result.mark, result.scheme.out_of) == (
        ["own-cases"],
        19.5,
        20,
    )
    lenient = changed("readlines()", "read().strip().splitlines()")
    assert marked(lenient, games=0, cases=tmp_path).mark == 20


@pytest.mark.parametrize(
    ("stdin", "error"),
    [
        ("p\n../secret", "a.stdin:2: '../secret' is outside"),
        ("p\ng", "a.out: cannot read"),
    ],
)
def test_a_bad_own_case_is_refused(stdin, error, tmp_path):
    write("a.stdin", stdin)
    with pytest.raises(FileError, match=error):
        read_own_cases(CSC_120, tmp_path)
