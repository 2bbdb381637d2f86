"""What a student is told beside a bug. A cause is named only if a run has shown it."""

import ast
import platform
import re
from collections.abc import Iterator
from dataclasses import replace

from grader.assignment import FIRST_GAMES
from grader.finding import Submission
from grader.marking.bugs import Bug
from grader.marking.changed_cases import with_a_blank_last_line, with_lower_ends_first
from grader.marking.method import Outcome, outcome_of
from grader.marking.reader import Reader
from grader.marking.slips import Reading, Slip, Sort
from grader.running import Run
from textfile import quote

MOST_BUGS_IN_FULL = 3


def with_hints(bugs: list[Bug], submission: Submission, reader: Reader) -> list[Bug]:
    """Give a hint, where there is one, to each bug that may be shown in full."""
    first, rest = bugs[:MOST_BUGS_IN_FULL], bugs[MOST_BUGS_IN_FULL:]
    return [
        replace(bug, hint=hint_for(bug.slip, submission, reader)) for bug in first
    ] + rest


def hint_for(slip: Slip, submission: Submission, reader: Reader) -> str:
    """Return a fact that helps, and that the program's output does not show."""
    if outcome_of(slip) is Outcome.HALF_PASSED or slip.sort is Sort.ASIDE:
        return _about_stderr(slip)
    return (
        _about_the_exception(slip)
        or _about_stderr(slip)
        or _about_file_names(slip)
        or _about_main(slip, submission)
        or _about_a_usual_line(slip)
        or _about_reversed_ships(slip, reader)
    )


def _about_the_exception(slip: Slip) -> str:
    """Say what the program was given, if its exception is about that."""
    if slip.excerpt.refused and slip.exception == "PermissionError":
        return (
            "This line may work on your computer, but the grader lets a program use "
            "only its own folder and the standard library. Remove or change the line."
        )
    python = f"Python {platform.python_version()}"
    if slip.exception == "ModuleNotFoundError":
        return (
            f"The program was run by {python}, with no installed packages. It was "
            "given only the files in and below its own folder, less hidden folders "
            "and environments such as venv."
        )
    if slip.exception == "ImportError" or slip.is_syntax_error:
        return f"The program was run by {python}."
    if slip.exception == "EOFError":
        return "The program asked for more input than the two lines that it is given."
    return ""


def _about_stderr(slip: Slip) -> str:
    """Point out a line that was printed, but on the wrong stream."""
    if slip.expected and slip.expected.strip() in slip.excerpt.stderr.splitlines():
        return "That line went to stderr. Write it with a plain print()."
    return ""


def _about_file_names(slip: Slip) -> str:
    """Point out that the program opened a file of its own choice in place of ours."""
    if not slip.file_mixed_up:
        return ""
    chosen, given = map(quote, slip.file_mixed_up)
    return (
        f"The program tried to open {chosen}, and never opened {given}. "
        "Open the two files by the names that input() gives, exactly as they are. Any "
        "other file must lie beside the program, and be neither hidden nor very large."
    )


def _about_a_usual_line(slip: Slip) -> str:
    """Say why the text that a program did print is not taken for its error message."""
    printed = slip.excerpt.stdout + slip.excerpt.stderr
    if slip.case.is_game or slip.sort is not Sort.MISSING or slip.got or not printed:
        return ""
    return "The program prints such text for a legal fleet too, so it is no message."


def _about_main(slip: Slip, submission: Submission) -> str:
    """Point out that a program which did nothing never calls its main()."""
    tree = submission.trees.get(submission.program)
    if slip.excerpt != Run() or tree is None:
        return ""
    functions = {each.name for each in tree.body if isinstance(each, ast.FunctionDef)}
    if "main" in functions and functions.isdisjoint(_called_at_the_start(tree)):
        return (
            "The program defines main(), but never calls it. "
            "End the file with the line main(), with no indent."
        )
    return ""


def _called_at_the_start(tree: ast.Module) -> Iterator[str]:
    """Yield the names that a program calls outside its functions and classes."""
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            continue
        if isinstance(statement, ast.If) and _is_a_misspelt_guard(statement.test):
            continue
        for node in ast.walk(statement):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                yield node.func.id


def _is_a_misspelt_guard(test: ast.expr) -> bool:
    """Tell whether a test is like `__name__ == "main"`, which is never true."""
    guard = re.fullmatch(r"__name__ == '(.*)'", ast.unparse(test))
    return guard is not None and guard[1] != "__main__"


def _about_reversed_ships(slip: Slip, reader: Reader) -> str:
    """Point out that a case passes once its ships have their lower ends first."""
    turned = with_lower_ends_first(slip.case)
    if turned is None or reader.has_hung:
        return ""
    [reading] = reader.read([turned])
    if any(outcome_of(each) is Outcome.FAILED for each in reading.slips):
        return ""
    return (
        "A ship in this file has its higher end first. With the lower end first, the "
        "program gets this case right. Both orders are allowed."
    )


def advice_on_the_courses_tests(readings: list[Reading], reader: Reader) -> list[str]:
    """Say what costs nothing here, but would fail the course's own ten tests."""
    if not reader.scheme.assignment.is_the_courses:
        return []
    advice = []
    for reading in readings:
        if reading.own_words:
            expected, got = reading.own_words
            advice.append(
                "your error messages may have any words here, but CSc 120's own tests "
                f"ask for theirs. For example, they expect {expected!r} where the "
                f"program printed {got!r}."
            )
            break
    first_game = next((r for r in readings if r.case.name == FIRST_GAMES[0]), None)
    is_asked = reader.scheme.asks("blank-lines")
    if first_game and not (first_game.slips or is_asked or reader.has_hung):
        [reading] = reader.read([with_a_blank_last_line(first_game.case)])
        if reading.slips:
            advice.append(
                "a blank last line in the guess file breaks the program. That costs "
                "nothing here, but one of CSc 120's own tests has such a line."
            )
    return advice
