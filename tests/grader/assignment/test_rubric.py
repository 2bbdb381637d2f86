"""A rubric, the instructor's own cases, and the rule `classes`."""

import ast
import os

import pytest
from planted import CORRECT, changed, grader, marked, sheet, submit
from support import write

from grader.marking.classes import inspect_classes
from grader.suite.own_cases import read_own_cases
from grader.suite.rubric import read_rubric
from textfile import FileError

FLEET = "A 0 0 4 0\nB 0 1 3 1\nS 0 2 2 2\nD 0 3 2 3\nP 0 4 1 4\n"


@pytest.mark.parametrize(
    "text",
    [
        "miss 2\nclasses 0.5 # why\n",
        "Rule,Points,Notes\r\nMiss,2.00,first guess\r\n,,\r\nclasses,.5,\r\n",
        'sep=;\nCSc 120;;\n"rule";"points"\n"miss";"2"\nclasses;0.5'.encode(
            "utf-8-sig"
        ),
        "rule;points\nmiss;2,00\nclasses;0,5\n",
        'miss,2\nclasses,"0,5"\n',
        "Points,Rule\n2,miss\n0.5,classes\n2.5,Total\n",
        "rule\tpoints\nmiss\t2\nclasses\t0.5\n".encode("utf-16"),
    ],
)
def test_a_rubric_as_people_save_it(text):
    assert read_rubric(write("r", text)) == {"miss": 2, "classes": 0.5}


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("mis 2", "r:1: unknown rule 'mis': did you mean miss?"),
        ("mis 2.5 points\nhit 1", "r:1: unknown rule 'mis': did you mean miss?"),
        ("mis two points\nhit 1", "r:1: unknown rule 'mis': did you mean miss?"),
        ("hit;1,000", "r:1: hit has two numbers"),
        ("hit 1\nmiss two", "r:2: points run from 0 to 1000, with up to two decimals"),
        ("hit -1", "r:1: points run from 0"),
        ("hit nan", "r:1: points run from 0"),
        ("hit 1001", "r:1: points run from 0"),
        ("hit,0,5", "r:1: hit has two numbers: write a fraction like 0.5"),
        ("\nhit", "r:2: hit needs its points"),
        ("hit 1\nhit 2", "r:2: hit is listed twice"),
        ("", "r:1: the rubric lists no rule"),
    ],
)
def test_a_bad_rubric_is_refused_and_an_earlier_sheet_is_kept(text, error):
    write("marks.csv", "earlier")
    status, out, err = grader(
        "check", ".", "--rubric", write("r", text), "--csv", "marks.csv"
    )
    assert (status, out) == (2, "") and err.startswith(error)
    assert os.path.getsize("marks.csv") == len("earlier")


def test_points_run_from_0_to_1000():
    assert read_rubric(write("r", "hit 0\nmiss 1000")) == {"hit": 0, "miss": 1000}


def test_the_first_rubric_counts_the_classes():
    rubric = write("r", grader("rubric")[1].replace("spacing        1", "spacing 0"))
    options = "--rubric", rubric, "--csv", "marks.csv", "--games", 1, "--timeout", 30
    status, out, err = grader("check", submit(CORRECT), *options)
    assert (status, err) == (1, "") and "student: 22.33 of 23 points\n" in out
    assert "classes: 3.33 of 4 points. 10 of its 12 checks passed, so it" in out
    [row] = sheet()
    assert [row[key] for key in ("spacing", "classes", "out_of")] == [
        "",
        "0.833",
        "23.0",
    ]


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
        read_own_cases(tmp_path)


BOTH = "    def __init__(self): pass\n    def __str__(self): pass\n"


@pytest.mark.parametrize(
    ("source", "faults"),
    [
        (f"class Ship:\n{BOTH}Ship()", []),
        (f"class Base:\n{BOTH}class Ship(Base): pass\nfleet.Ship()", []),
        (f"class Ship:\n{BOTH}from ship import Ship as S\nS()", []),
        ("@dataclasses.dataclass(eq=False)\nclass Ship: pass\nShip()", []),
        ("@dataclass(repr=False)\nclass Ship: pass\nShip()", ["lacks __str__"]),
        ("class Ship:\n    __str__ = __repr__\nShip()", ["lacks __init__"]),
        ("class Ship(list): pass\nShip()", ["lacks __init__", "lacks __str__"]),
        (
            f"class Ship:\n{BOTH}    x = Ship\ndef f(s: Ship) -> Ship: pass",
            ["is never used"],
        ),
        ("# class Ship:\nShip = 'class Ship'", ["is not defined"]),
    ],
)
def test_what_is_asked_of_a_class(source, faults):
    assert inspect_classes({"a.py": ast.parse(source)})[2].faults == faults


def test_only_the_modules_that_the_program_imports_are_read():
    submit("import parts.play\n")
    os.mkdir("student/parts")
    write("student/parts/play.py", "from . import ship\nship.Ship()")
    write("student/parts/ship.py", f"class Ship:\n{BOTH}    def get_size(self): pass")
    write("student/draft.py", f"class Board:\n{BOTH}Board()")
    out = grader("check", "student", "--games", 0, "--timeout", 30)[1]
    assert (
        "  Board     is not defined\n  Ship      methods: __init__, __str__, get_size\n"
        in out
    )
