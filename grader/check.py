"""The `check` command: a full report for one submission, or a table for a class."""

import csv
import os
import shlex
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from grader.bugs import Bug, find_bugs, scores
from grader.case import Case
from grader.report import describe
from grader.rules import RULES
from grader.runner import MISSING, TIMEOUT, UNRUN, Runner
from grader.shrink import shrink
from grader.submission import PROGRAM, grade, program_in, students_in
from grader.suite import build_suite
from textfile import escape


@dataclass(frozen=True)
class Settings:
    """The options of `check`, and the words that start the grader."""

    command: list[str]
    seed: int
    games: int
    timeout: float
    exact: bool
    disputed: bool

    def repeat(self, path: Path) -> str:
        """Return a command that checks this path in the same way."""
        name = f"./{path}" if str(path).startswith("-") else str(path)
        words = [*self.command, "check", name]
        words += ["--seed", str(self.seed), "--games", str(self.games)]
        words += ["--timeout", str(self.timeout)] if self.timeout != TIMEOUT else []
        words += ["--exact"] if self.exact else []
        words += ["--disputed"] if self.disputed else []
        join = subprocess.list2cmdline if os.name == "nt" else shlex.join
        return escape(join(words))


def check(paths: list[Path], settings: Settings, sheet: TextIO | None) -> int:
    """Check every submission under these paths, and return the exit status."""
    cases = build_suite(settings.seed, settings.games, settings.disputed)
    students = [each for path in paths for each in students_in(path) or [path]]
    is_class = len(paths) > 1 or students != paths
    width = max(len(escape(str(each))) for each in students)
    tally: Counter[str] = Counter()
    flawless = 0
    if sheet:
        _write_row(sheet, ["student", "passed", "cases", "bugs", *scores(cases, [])])
    for number, path in enumerate(students, start=1):
        runner = Runner(program_in(path), settings.timeout)
        failures = grade(runner, cases, settings.exact)
        bugs = find_bugs(cases, failures)
        name, passed = escape(str(path)), len(cases) - len(failures)
        rules = [bug.rule for bug in bugs]
        tally.update(rules)
        flawless += not bugs
        if sheet:
            row = [_no_formula(name), passed, len(cases), " ".join(rules)]
            _write_row(sheet, [*row, *scores(cases, failures).values()])
        if is_class:
            _print_student(number, len(students), f"{name:<{width}}", cases, bugs)
        else:
            _print_bugs(path, bugs, runner, settings)
            print(f"{name}: {_verdict(cases, bugs)}")
    if is_class:
        _print_tally(tally, flawless, len(students))
    return 1 if tally else 0


def _verdict(cases: list[Case], bugs: list[Bug]) -> str:
    """Sum up one submission."""
    passed = len(cases) - sum(len(bug.failures) for bug in bugs)
    failed = f"; failed {', '.join(bug.rule for bug in bugs)}" if bugs else ""
    troubles = [failure.trouble for bug in bugs for failure in bug.failures]
    if troubles and troubles[0].startswith(MISSING):
        failed += f" (no {PROGRAM})"
    elif UNRUN in troubles:
        failed += f" ({troubles.count(UNRUN)} not run, after time-outs)"
    return f"passed {passed} of {len(cases)} cases{failed}"


def _print_bugs(
    path: Path, bugs: list[Bug], runner: Runner, settings: Settings
) -> None:
    """Report each bug. One that only a random game meets is shrunk first."""
    for bug in bugs:
        first, *others = bug.failures
        if first.case.is_random:
            shrunk = shrink(first, runner, settings.exact)
            print(describe(Bug(bug.rule, [shrunk, *others])))
            print(f"\n  To repeat it: {settings.repeat(path)}\n", flush=True)
        else:
            print(describe(bug), end="\n\n", flush=True)


def _print_student(
    number: int, total: int, name: str, cases: list[Case], bugs: list[Bug]
) -> None:
    """Print a student's line at once. If that goes to a file, count on the screen."""
    progress = f"[{number:>{len(str(total))}}/{total}]"
    print(progress, name, _verdict(cases, bugs), sep="  ", flush=True)
    if sys.stderr.isatty() and not sys.stdout.isatty():
        end = "\n" if number == total else "\r"
        print(progress, end=end, file=sys.stderr, flush=True)


def _print_tally(tally: Counter[str], flawless: int, total: int) -> None:
    """Print how many students failed each rule, the most failed first."""
    print(f"\n{flawless} of {total} students passed every case.")
    if tally:
        print("\nstudents  failed rule")
        for rule, count in tally.most_common():
            print(f"{count:>8}  {rule}: {RULES[rule]}")
        print("\nCheck one student's folder to see the failures in full.")


def _no_formula(text: str) -> str:
    """Keep a spreadsheet from taking text for a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _write_row(sheet: TextIO, row: list[object]) -> None:
    """Add a row to the CSV file at once, so that Ctrl-C loses none."""
    csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC).writerow(row)
    sheet.flush()
