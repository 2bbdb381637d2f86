"""Changes to student.py: bugs, and other ways of being right. Each is old, new, ..."""

import csv
import io
import os
import sys
from dataclasses import replace
from pathlib import Path

from support import ROOT, run

from benchmarks._in_process import run_all
from grader.commands.settings import Settings
from grader.finding import File, Folder, read_submission
from grader.marking import grade
from grader.running import Runner, working_sandbox

_SCHEMES = {}
GRADER = [sys.executable, "-m", "grader"]
CORRECT = (ROOT / "tests" / "grader" / "student.py").read_text()
CHECKS = "check_bounds, check_direction, check_size, check_overlap"
LEGAL = "x < 0 or x > 9 or y < 0 or y > 9"
COMPOSITION = "sorted(line.split()[0] for line in lines) != sorted(SIZES)"
ALL_SUNK = "all(ship.left == 0 for ship in self.ships)"
LAST_LINE = "board.guess(int(x), int(y))"
SAYS_HIT = 'print(f"{pos.ship} sunk" if pos.ship.left == 0 else "hit")'
AGAIN = 'print("hit (again)")'
WRECK = "(pos.ship.left == 0)"
BOUNDS = "min(x1, y1, x2, y2) < 0 or max(x1, y1, x2, y2) > 9"
OVERLAP = "in cells(x1, y1, x2, y2):"
DRAW = "\n        for row in board.grid: print(*[p.ship or '.' for p in row])"
RUN_OUT = "    main()", '    main(); print("all ships sunk: game over")'
IN_A_LONG_GAME = "(x, y) == (3, 3) and self.grid[7][7].guessed"
NO_FILE = 'fail("Could not open file: " + name)'

# Each is the changes to make, and then the points that are left of each rule that
# loses.
BUGS = {
    "a prompt": (("read(input())", 'read(input("File: "))'), {"start": 0}),
    "a greeting": (("board = Board()", 'board = Board(); print("Hi")'), {"start": 0}),
    "a farewell": (
        ("    main()", "    try: main()\n    finally: print('Bye')"),
        {"start": 0},
    ),
    "each guess is echoed": ((LAST_LINE, f"print(x, y); {LAST_LINE}"), {"start": 0}),
    "each answer has a label": (
        (LAST_LINE, f"print(x, y, end=': '); {LAST_LINE}"),
        {"start": 0},
    ),
    "an empty line after each answer": (
        (LAST_LINE, f"{LAST_LINE}; print()"),
        {"start": 0},
    ),
    "the board is drawn": ((LAST_LINE, LAST_LINE + DRAW), {"start": 0}),
    "names in lower case": (("open(name)", "open(name.lower())"), {"start": 0}),
    "a capital letter": (('else "miss"', 'else "Miss"'), {"miss": 0.5}),
    "a miss is recorded in the wrong cell": (
        ("pos.guessed = True", "(pos if pos.ship else self.grid[y][x]).guessed = True"),
        {"miss": 0.5, "miss-again": 0},
    ),
    "misses are forgotten": (
        ("guessed = True", "guessed = pos.ship"),
        {"miss-again": 0},
    ),
    "no space in hit (again)": (("hit (again)", "hit(again)"), {"hit-again": 0.5}),
    "a repeat does damage": (
        (AGAIN, f"pos.ship.left -= 1; {AGAIN}"),
        {"hit-again": 0.5},
    ),
    "a wreck is water": (
        ("pos.ship is None", f"pos.ship is None or {WRECK}"),
        {"hit-again": 0.5},
    ),
    "a wreck is silent": ((AGAIN, f"if not {WRECK}: {AGAIN}"), {"hit-again": 0.5}),
    "no __str__": (("__str__", "str"), {"sunk": 0.5}),
    "hit before sunk": (
        ('f"{pos.ship} sunk"', 'f"hit\\n{pos.ship} sunk"'),
        {"sunk": 0},
    ),
    "hit for sunk": (('f"{pos.ship} sunk"', '"hit"'), {"sunk": 0}),
    "silent on sunk": ((SAYS_HIT, 'if pos.ship.left: print("hit")'), {"sunk": 0}),
    "the last ship is not counted": (
        ("in self.ships)", "in self.ships[:4])"),
        {"not-over": 0.5, "hit-again": 0.5},  # One game of hit-again is not reached.
    ),
    "over when the guesses run out": (
        RUN_OUT,
        {"not-over": 0},
    ),
    "a last input()": (("    main()", "    main(); input()"), {"not-over": 0}),
    "never over": ((ALL_SUNK, "False"), {"game-over": 0}),
    "you win": (("all ships sunk: game over", "You win!"), {"game-over": 0}),
    "plays on after the end": (("sys.exit(0)", "pass"), {"game-over": 0.5}),
    "9 is illegal": (("x > 9", "x >= 9"), {"edges": 0}),
    "-1 wraps round": ((LEGAL, "x > 9 or y > 9"), {"illegal-guess": 0.5}),
    "10 is legal": (("y > 9", "y > 10"), {"illegal-guess": 0.5, "random-games": 0.5}),
    "an illegal guess ends it": (
        ("return\n", "sys.exit()\n"),
        {"illegal-guess": 0, "random-games": 0.5},
    ),
    # A ship that is refused as too short is never reported as an overlap.
    "no abs": (
        ("abs(x2 - x1)", "x2 - x1"),
        {"either-end": 0.5, "overlap": 0.5, "random-games": 0.5},
    ),
    "a fixed order": (
        (COMPOSITION, '[s[0] for s in lines] != [*"ABSDP"]'),
        {"legal-fleet": 0.5, "overlap": 0.5, "random-games": 0},
    ),
    "split on one space": (
        ("words = line.split()", 'words = line.split(" ")'),
        {"spacing": 0},
    ),
    "only counts ships": ((COMPOSITION, "len(lines) != 5"), {"composition": 0.5}),
    "an empty file is accepted": (
        (COMPOSITION, f"lines and {COMPOSITION}"),
        {"composition": 0.5},
    ),
    "no quit after an error": (
        ('fail("fleet', 'print("ERROR: fleet'),
        {"composition": 0.5},
    ),
    "another rule's error": (
        ("ship out-of-bounds", "incorrect ship size"),
        {"out-of-bounds": 0},
    ),
    "only the long axis is checked": (
        (
            BOUNDS,
            "any(n not in range(10) for n in ((y1, y2) if x1 == x2 else (x1, x2)))",
        ),
        {"out-of-bounds": 0.5},
    ),
    "only true diagonals": (
        ("x1 != x2 and y1 != y2", "abs(x1 - x2) == abs(y1 - y2)"),
        {"diagonal": 0.5},
    ),
    "long ships pass": (("+ 1 != SIZES", "+ 1 < SIZES"), {"size": 0.5}),
    "a reversed ship may overlap": (
        (OVERLAP, "in cells(x1, y1, x2, y2) if x1 + y1 < x2 + y2 else []:"),
        {"overlap": 0.5},
    ),
    "only the ends can overlap": (
        (OVERLAP, "in [(x1, y1), (x2, y2)]:"),
        {"overlap": 0.5},
    ),
    "a missing file crashes": (
        ("except OSError", "except KeyError"),
        {"missing-file": 0},
    ),
    "a missing file is silent": ((NO_FILE, "sys.exit()"), {"missing-file": 0}),
    "only a long game shows it": (
        ('else "miss"', f'else "hit" if {IN_A_LONG_GAME} else "miss"'),
        {"random-games": 0.5},
    ),
}

# Changes whose cost is not the loss of a rule or two.
OTHER_CHANGES = {
    "a space too many": ("bounds: ", "bounds:  "),
    "a word of its own": ('else "hit"', 'else "boom"'),
    "a crash on sunk": ("{pos.ship} sunk", "{pos.boat} sunk"),
    "a crash after the first answer": (LAST_LINE, f"{LAST_LINE}; 1 / 0"),
    "a crash at the second guess": (
        LAST_LINE,
        f"line is guesses[0] or 1 / 0; {LAST_LINE}",
    ),
    "a crash at an illegal guess": ('print("illegal guess")', "1 / 0"),
    "over after one ship": ("if all(", "if any("),
    "no answer at a ship": (SAYS_HIT, "pass", AGAIN, "pass"),
    "only the first guess": ("in guesses:", "in guesses[:1]:"),
    "colour": (
        "import sys",
        "import sys; say = print; print = lambda t: say(f'\\x1b[1;31m{t}\\x1b[0m')",
    ),
}

READS = "input(); lines = open(input()).readlines()\n"
STUBS = {
    "all miss": READS + "for _ in lines: print('miss')",
    "all hit": READS + "for _ in lines: print('hit')",
    "by turns": READS + "for n, _ in enumerate(lines): print(['miss', 'hit'][n % 2])",
    "no ships, with care": """
try:
    open(input()); lines = open(input()).readlines()
except OSError:
    raise SystemExit("no such file")
for n, line in enumerate(lines):
    legal = all(0 <= int(each) <= 9 for each in line.split())
    print("miss" + " (again)" * (line in lines[:n]) if legal else "illegal guess")
""",
    "every answer": READS
    + """
for line in lines:
    print("illegal guess", "miss", "miss (again)", "hit", "hit (again)", sep="\\n")
    print(*(f"{k} sunk" for k in "ABSDP"), "all ships sunk: game over", sep="\\n")
""",
}

BOTH_FILES = "placements, guesses = [read(name) for name in (input(), input())]"
STYLES = {
    "checks in reverse": (CHECKS, ", ".join(reversed(CHECKS.split(", ")))),
    "composition last": (
        "    check_fleet(placements)\n",
        "",
        "    guesses = read",
        "    check_fleet(placements)\n    guesses = read",
        "        ends = [",
        '        if kind not in SIZES: fail("what is that?")\n        ends = [',
    ),
    "both files first": (
        *("placements = read(input())", BOTH_FILES),
        *("guesses = read(input())", "pass"),
    ),
    "a sunk ship sinks again": (
        'print("hit (again)")',
        'print("hit (again)" if pos.ship.left else f"{pos.ship} sunk")',
    ),
    "lenient lines": (
        "file.readlines()",
        "[line.upper() for line in file if line.strip()]",
        "x, y = line.split()",
        "x, y = (line.split() + [-1])[:2]",
    ),
    "lines are tidied": ('" + line)', '" + " ".join(line.split()))'),
    "one cell is no direction": ("x1 != x2 and y1 != y2", "(x1 == x2) == (y1 == y2)"),
    "stderr, exit() and spaces": (
        *(NO_FILE, 'sys.exit("no such file")'),
        *("sys.exit(1)", "exit(3)"),
        *("sys.exit(0)", "quit()"),
        *('"illegal guess"', '"illegal guess "'),
    ),
    "files beside the program": (
        "open(name)",
        "open(__import__('pathlib').Path(__file__).parent / name)",
    ),
}


def changed(*changes):
    """Return the solution's text with these changes."""
    text = CORRECT
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    return text


def with_bugs(*names):
    """Return the solution's text with these BUGS or OTHER_CHANGES."""
    changes = {name: bug[0] for name, bug in BUGS.items()} | OTHER_CHANGES
    return changed(*(part for name in names for part in changes[name]))


def plant(bug, folder="student"):
    """Write the solution with one of the BUGS, and return its folder."""
    return submit(with_bugs(bug), folder)


def submit(text, folder="student"):
    """Write a program, and return its folder."""
    Path(folder).mkdir(parents=True, exist_ok=True)
    Path(folder, "battleship.py").write_text(text, encoding="utf-8")
    return str(folder)


def graded(text, timeout=30, fork=os.name == "posix", cases_of=None, **choices):
    """Grade a program's text with the real runner. `cases_of` picks some rules."""
    found = _submission(text)
    scheme = scheme_of(timeout=timeout, **choices)
    if cases_of:
        scheme = only(scheme, *cases_of)
    with Runner(
        found.program, found.files, timeout, working_sandbox(), fork=fork
    ) as runner:
        return grade(found, runner.run_all, scheme)


def marked(text, scheme=None, **choices):
    """Grade a program that uses just input(), open() and print(), and do it quickly."""
    if os.name != "posix":
        return graded(text, **choices)
    scheme = scheme or scheme_of(**choices)
    code = compile(text, "battleship.py", "exec")
    return grade(_submission(text), lambda cases: run_all(code, cases, 30), scheme)


def only(scheme, *rules):
    """Return a scheme with the cases of these rules, and of start, miss and hit."""
    rules = ("start", "miss", "hit", *rules)
    cases = [case for case in scheme.cases if case.rule in rules]
    points = {rule: 1 for rule in scheme.points if rule in rules} | {"classes": 0}
    return replace(scheme, cases=cases, points=points)


def _submission(text):
    file = File(len(text), lambda: io.BytesIO(text.encode()))
    return read_submission(Folder(lambda: {"battleship.py": file}))


def scheme_of(**choices):
    """Return the scheme for these options. A test's own files are read afresh."""
    settings = replace(Settings(timeout=30), **choices)
    if settings.assignment or settings.rubric or settings.cases:
        return settings.scheme()
    if repr(settings) not in _SCHEMES:
        _SCHEMES[repr(settings)] = settings.scheme()
    return _SCHEMES[repr(settings)]


def sheet(name="marks.csv"):
    """Return the rows of a CSV file."""
    with open(name, newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def grader(*arguments, **changes):
    """Run the grader as a user would, and return its status, stdout and stderr."""
    return run([*GRADER, *map(str, arguments)], **changes)
