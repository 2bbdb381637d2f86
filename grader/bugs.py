"""Sort failures into bugs, so that a report shows each bug once.

Two failures are taken for one bug if they break the same rule or have the same
symptom. That may hide a second bug until the first is mended; it changes no score.
"""

import re
from dataclasses import dataclass, field

from grader.case import Case
from grader.compare import CRASHED, Failure
from grader.rules import RULES, rule_of_answer
from grader.runner import TIMED_OUT, UNRUN

_WRONG_CELLS = "has a ship on the wrong cells"


@dataclass
class Bug:
    """The rule that a bug breaks, and its failures. The first is the one to show."""

    rule: str
    failures: list[Failure] = field(default_factory=list)


def find_bugs(cases: list[Case], failures: list[Failure]) -> list[Bug]:
    """Group the failures of these cases, which come in the suite's order."""
    wrong_at_once = {each.case.name for each in failures if each.line == 0}
    never_starts = all(case.name in wrong_at_once for case in cases if case.is_game)
    bugs: dict[str, Bug] = {}  # by rule
    seen: dict[str, Bug] = {}  # by symptom
    for failure in failures:
        rule, sign = broken_rule(failure), symptom(failure)
        # A prompt, for one, spoils the first line of every case, each in its own way.
        if never_starts and failure.line == 0 and not (bugs and failure.trouble):
            refused = re.match("ERROR.*(ship|fleet)", failures[0].got or "")
            rule = "legal-fleet" if refused else "start"
        if sign == "accepts overlap" and _WRONG_CELLS in seen:  # one would cause both
            sign = _WRONG_CELLS
        bug = seen.get(sign) or bugs.get(rule) or _known_cause(failure, bugs)
        if bug is None:
            bug = bugs[rule] = Bug(rule)
        bug.failures.append(failure)
        seen[sign] = bug
    return list(bugs.values())


def scores(cases: list[Case], failures: list[Failure]) -> dict[str, float]:
    """Return, for each rule that has cases, the share of them that passed."""
    failed = {failure.case.name for failure in failures}
    shares = {}
    for rule in RULES:
        if passed := [case.name not in failed for case in cases if case.rule == rule]:
            shares[rule] = round(sum(passed) / len(passed), 3)
    return shares


def broken_rule(failure: Failure) -> str:
    """Return the case's rule, or that of the answer where this says more."""
    case, got = failure.case, rule_of_answer(failure.got or "")
    if failure.trouble or not case.is_game:
        return case.rule
    if got == "game-over" and case.rule != "game-over":
        return "not-over"
    if case.is_random and got:
        return rule_of_answer(failure.expected or "") or case.rule
    return case.rule


def symptom(failure: Failure) -> str:
    """Describe a failure in a way that leaves out what varies from case to case."""
    if failure.trouble == CRASHED:
        places = re.findall(r'File ".*", line \d+', failure.run.stderr)
        return f"crash at {places[-1:]}"
    if failure.trouble:
        return TIMED_OUT if failure.trouble == UNRUN else failure.trouble
    if failure.got is None:
        before = failure.run.stdout.rstrip().rpartition("\n")[2]
        return f"stops after {_shape(before)}"
    expected, got = failure.expected or "", failure.got
    if failure.expected is not None and expected.strip() == got.strip():
        return "white space"
    if failure.case.is_game:
        return _symptom_in_game(expected.strip(), got.strip())
    if failure.line and not expected:  # the error was right, but more followed
        return "plays on"
    if rule_of_answer(got):
        return f"accepts {failure.case.rule}" if _is_silent(failure) else "plays on"
    if expected.count(":") == 2 and got.startswith(expected.rpartition(":")[0]):
        return "misquotes the line"
    return f"prints {_shape(got)}"


def _is_silent(failure: Failure) -> bool:
    """Tell whether the program began with an answer, and no word of a fault."""
    return rule_of_answer(failure.run.stdout.partition("\n")[0]) is not None


def _symptom_in_game(expected: str, got: str) -> str:
    """Describe a wrong answer to a guess."""
    if rule_of_answer(got) in (None, "game-over"):
        return f"prints {_shape(got)}"
    if expected == f"{got} (again)":
        return "forgets a guess"
    rules = {rule_of_answer(expected), rule_of_answer(got)}
    if rules in ({"miss", "hit"}, {"miss", "sunk"}):
        return _WRONG_CELLS
    return " for ".join(sorted([_shape(expected), _shape(got)]))


def _shape(line: str) -> str:
    """Return a line without its numbers and its ships' letters."""
    return re.sub(r"\b[ABSDP]\b|0x\w+|-?\d+|\s", "", line)


def _known_cause(failure: Failure, bugs: dict[str, Bug]) -> Bug | None:
    """Put a wrong answer down to a bug that a simpler game has shown, if it may be."""
    if failure.trouble or not failure.case.is_game:
        return None
    for rule in (failure.case.rule, rule_of_answer(failure.expected or "")):
        if rule in bugs:
            return bugs[rule]
    for bug in bugs.values() if failure.case.is_random else []:  # it meets them all
        if bug.failures[0].case.is_game and not bug.failures[0].trouble:
            return bug
    return None
