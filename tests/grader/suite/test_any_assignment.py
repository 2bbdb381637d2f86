"""Made-up assignments: a solution gets full marks, and each bug costs its own rule."""

import ast
from functools import partial
from pathlib import Path
from random import Random

import pytest
from planted import CORRECT, marked
from support import posix_only, write

from benchmarks._solutions import solutions_for
from grader.assignment import forbidden_uses, read_assignment
from grader.commands.settings import Settings
from grader.reporting import losses
from grader.suite import build_suite
from textfile import FileError

WORDS = [
    "",
    "[answers]\nnear-miss = close",
    "[answers]\nhit = miss\nmiss = hit\nsunk = glug\nnear-miss = a near miss",
    "[answers]\nhit = {ship} hit\nmiss = 0\ngame-over = 終\n[errors]\nsize = no {line}",
    "[errors]\noverlap = ERROR\ndiagonal = ERROR\nmissing-file = what?",
]
# Changes to solutions/any_version/on_a_grid.py, by the rule that each must cost.
BUGS = {
    "start": ("lines = read(input())", "lines = read(input('File: '))"),
    "miss": ('say("miss")', "print(ANSWERS['miss'] + '!')"),
    "hit": ('else "hit", kind', 'else "hit-again", kind'),
    "miss-again": ('say("miss-again")', 'say("miss")'),
    "hit-again": ('say("hit-again", kind)', 'say("hit", kind)'),
    "sunk": ('"sunk" if left', '"hit" if left'),
    "near-miss": ("(0, 1), (0, -1)]", "]"),
    "game-over": ('say("game-over")', "pass"),
    "not-over": ("            break\n", "            return\n    say('game-over')\n"),
    "illegal-guess": (
        "        if not on_board(x, y):",
        "        if max(x, y) >= SIZE:",
    ),
    "either-end": ("min(x1, x2), max(x1, x2) + 1", "x1, x2 + 1"),
    "legal-fleet": (
        "sorted(line.split()[0] for line in lines) != sorted(LENGTHS)",
        "[line.split()[0] for line in lines] != list(LENGTHS)",
    ),
    "spacing": ("words = line.split()", "words = line.split(' ')"),
    "composition": ('fail("composition")', "pass"),
    "out-of-bounds": (" or not on_board(x2, y2)", ""),
    "diagonal": ('fail("diagonal", line)', "return"),
    "size": ("!= LENGTHS[kind]", "> LENGTHS[kind]"),
    "overlap": ('fail("overlap", line)', "return"),
    "touching": (
        "x + dx, y + dy):\n                        fail",
        "x + dx, y):\n                        fail",
    ),
    "missing-file": ("except OSError", "except KeyError"),
}


def made_up(seed):
    """Write an assignment file that is not refused, and return its name."""
    rng = Random(seed)
    while True:
        size = rng.choice([4, 5, 6, 7, 8, 9, 11, 13])
        kinds = rng.sample(
            ["A", "b", "Tug", "K2", "X", "Y", "é", "P"], rng.randint(1, 6)
        )
        fleet = "".join(f"{kind} = {rng.randint(2, min(size, 6))}\n" for kind in kinds)
        board = f"size = {size}\napart = {rng.choice(['yes', 'no'])}"
        write("a.ini", f"[board]\n{board}\n[fleet]\n{fleet}{WORDS[seed % len(WORDS)]}")
        try:
            read_assignment("a.ini")
        except FileError:
            continue
        return "a.ini"


def grader_for(name):
    """Return an assignment's scheme and solutions, and a function that marks a text."""
    scheme = Settings(str(name), games=3).scheme()
    return (
        scheme,
        list(solutions_for(scheme.assignment).values()),
        partial(marked, scheme=scheme),
    )


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 20))]
)
def test_a_solution_has_full_marks_and_each_bug_costs_its_own_rule(seed):
    scheme, (by_distance, on_a_grid), mark = grader_for(made_up(seed))
    assert mark(by_distance).failed == mark(on_a_grid).failed == []
    for rule, (old, new) in BUGS.items():
        assert old in on_a_grid
        if scheme.asks(rule):
            result = mark(on_a_grid.replace(old, new))
            assert result.has_lost(rule), (rule, Path("a.ini").read_text("utf-8"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "total", "lacking"),
    [
        ("[board]\nsize = 11", 20, []),
        (
            "[board]\napart = yes\n[answers]\nnear-miss = x\n[code]\nforbid = try",
            23,
            [],
        ),
        ("[board]\napart = yes\n[fleet]\nA = 2", 18, ["legal-fleet", "overlap"]),
        (
            "[board]\nsize = 4\n[fleet]\nA=4\nB=4\nC=4\nD=4",
            17,
            ["miss", "miss-again", "diagonal"],
        ),
    ],
)
def test_the_total_follows_the_rules_that_have_a_case(text, total, lacking):
    scheme = Settings(write("a.ini", text)).scheme()
    assert scheme.out_of == total and not any(map(scheme.asks, lacking))
    assert build_suite(scheme.assignment, disputed=True)[-1].rule == "malformed"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "share"),
    [("boom", 1), ("BOOM!", 0.5), ("b o o m", 0.5), ("\x1b[31mboom", 0.5), ("hit", 0)],
)
def test_only_case_spacing_punctuation_and_colour_half_pass(line, share):
    name = write("a.ini", "[answers]\nhit = boom")
    text = CORRECT.replace('else "hit"', f"else {line!r}")
    assert marked(text, assignment=name, games=0).share("hit") == share


def test_the_words_of_errors_are_asked_for_unless_any_words_will_do():
    name = write("a.ini", "[errors]\ndiagonal = slanted: {line}")
    assert marked(CORRECT, assignment=name, games=0).failed == ["diagonal"]
    assert marked(CORRECT, assignment=name, games=0, any_words=True).failed == []


@pytest.mark.parametrize(
    ("forbid", "line"),
    [
        ("comprehension", "sum(x for x in [])"),
        ("with", "with open('a'): pass"),
        ("try", "try: pass\nfinally: pass"),
        ("lambda", "f = lambda: 1"),
        ("global", "def f(): global x"),
        ("annotation", "def f(x: int): pass"),
        ("annotation", "x: int = 1"),
        ("import os", "import os.path as p"),
        ("import os.path", "from os import path"),
        ("import re", "__import__('re')"),
    ],
)
def test_each_forbidden_construct_is_found_at_its_line(forbid, line):
    trees = {"a.py": ast.parse(f"# with try lambda\nimport osprey\n{line}")}
    assert forbidden_uses(trees, (forbid,)) == [("a.py", 3, forbid)]


def test_the_rule_code_gives_the_line_and_nothing_to_a_program_that_plays_no_game():
    name = write("a.ini", "[code]\nforbid = lambda, with")
    result = marked(CORRECT, assignment=name, games=0)
    assert losses(result) == [
        "code: 0 of 1 point. The assignment forbids what the program uses: "
        "with at line 99 of battleship.py."
    ]
    assert marked("", assignment=name, games=0).mark == 0
    assert marked(CORRECT, assignment=write("b", "[code]\nforbid = lambda")).mark == 21
