"""The rule `classes`."""

import ast
import os

import pytest
from planted import grader, submit
from support import write

from grader.marking import inspect_classes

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


@pytest.mark.slow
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
