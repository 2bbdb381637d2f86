"""Put a bug into words that a student can act on. Their output stays mere text."""

import re
import textwrap
from itertools import zip_longest

from grader.bugs import Bug
from grader.compare import TRACEBACK, Failure
from grader.rules import RULES
from grader.runner import MISSING, MOST_TIMEOUTS, UNRUN
from textfile import escape

_WIDTH = 88
_LONGEST = 200  # characters of one line of a student's output
_MOST_LINES = 20  # of their stderr


def describe(bug: Bug) -> str:
    """Return the report of a bug: the rule, what went wrong, and on which input."""
    failure = bug.failures[0]
    case = failure.case
    heading = f"FAILED {bug.rule}: {RULES[bug.rule]}"
    lines = textwrap.wrap(heading, _WIDTH, subsequent_indent="  ")
    if failure.trouble.startswith(MISSING):
        return f"FAILED {bug.rule}: the program {escape(failure.trouble)}"
    details = _difference(failure) + _errors(failure)
    if case.guesses and failure.guess is not None:
        guess = case.guesses[failure.guess]
        details.insert(0, _field("guess", f"{guess}   (line {failure.guess + 1})"))
    unrun = sum(each.trouble == UNRUN for each in bug.failures[1:])
    others = len(bug.failures) - 1 - unrun
    alike = f", and {others} more that probably fail alike" if others else ""
    details.append(_field("case", case.name + alike))
    if unrun:
        details.append(
            _field("not run", f"{unrun} cases, after {MOST_TIMEOUTS} time-outs")
        )
    details += [*_guesses(failure), "", *_placement_and_board(failure)]
    return "\n".join(lines + [f"  {line}".rstrip() for line in details])


def visible(line: str) -> str:
    r"""Quote a line, with a dot for each stray space and escapes such as \t."""
    shown = re.sub(
        r"^ +| {2,}| +(?=\s*$)", lambda run: "·" * len(run[0]), line[:_LONGEST]
    )
    return repr(shown) + ("..." if len(line) > _LONGEST else "")


def _field(label: str, text: str) -> str:
    """Return one line of a report's two columns."""
    return f"{label:<10}{text}"


def _difference(failure: Failure) -> list[str]:
    """Show what was expected, and what came instead."""
    nothing = "no more output" if failure.line else "no output"
    expected, got = (
        nothing if line is None else visible(line)
        for line in (failure.expected, failure.got)
    )
    if failure.case.expected is None:
        expected = "an error message in any words, with no traceback and no answers"
    if failure.trouble:
        trouble = f"the program {escape(failure.trouble)}"
        got = trouble if failure.got is None else f"{got}, and {trouble}"
    return [_field("expected", expected), _field("got", got)]


def _errors(failure: Failure) -> list[str]:
    """Show the end of stderr, or else a traceback that went to stdout."""
    text = failure.run.stderr or "".join(failure.run.stdout.partition(TRACEBACK)[1:])
    lines = text.rstrip().split("\n") if text.strip() else []
    if len(lines) > _MOST_LINES:
        lines = ["...", *lines[-_MOST_LINES:]]
    stream = "stderr" if failure.run.stderr else "stdout"
    return [
        _field("" if at else stream, f"| {escape(line[:_LONGEST])}")
        for at, line in enumerate(lines)
    ]


def _guesses(failure: Failure) -> list[str]:
    """List the guesses, up to the one that was answered wrongly."""
    guesses = failure.case.guesses
    if guesses is None:
        return [_field("guesses", "(no such file)")]
    # Trouble before any answer may come from reading any line of the file.
    if failure.guess is not None and (failure.line or not failure.trouble):
        guesses = guesses[: failure.guess + 1]
    rows = [" | ".join(guesses[at : at + 10]) for at in range(0, len(guesses), 10)]
    return [_field("" if at else "guesses", row) for at, row in enumerate(rows)]


def _placement_and_board(failure: Failure) -> list[str]:
    """Draw the placement file beside the board as it stood."""
    case = failure.case
    if case.placement is None:
        return [_field("placement", "(no such file)")]
    board = case.boards[min(failure.line, len(case.boards) - 1)]
    left = ["placement", *case.placement]
    right = ["board: * hit, o miss, [ ] this guess", *board.split("\n")]
    if not case.is_game:
        right[0] = "board: the ships before any fault"
    return [
        f"{one:<22}{other}" for one, other in zip_longest(left, right, fillvalue="")
    ]
