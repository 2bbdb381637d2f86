"""Choose the bugs that explain a program's lost points, and put the costliest first."""

from collections import Counter
from dataclasses import dataclass

from grader.assignment import ERROR, Scheme
from grader.marking.method import (
    Outcome,
    Reason,
    RuleMark,
    first_aside,
    is_reached,
    outcome_of,
)
from grader.marking.slips import Reading, Slip, SlipKey, Sort

_MOST_BUGS_OF_A_RULE = 3


@dataclass(frozen=True)
class Bug:
    """A slip that the report shows, and the rules that it was charged to.

    One cause, such as a crash or a use of colour, is shown once, whatever it costs.
    """

    rules: list[str]
    slip: Slip
    hint: str = ""

    @property
    def rule(self) -> str:
        """Return the rule whose case is shown."""
        return self.rules[0]


def bugs_to_show(
    marks: dict[str, RuleMark], readings: list[Reading], scheme: Scheme
) -> list[Bug]:
    """Return the bugs, the costliest first. Of equal ones, the simplest is first."""
    if any(mark.reason is Reason.NO_ANSWERS for mark in marks.values()):
        first_game = next(each for each in readings if each.case.guesses)
        return [Bug(["start"], slip) for slip in first_game.slips[:1]]

    def lost(rule: str) -> float:
        return (1 - marks[rule].share) * scheme.points.get(rule, 0)

    bugs = _all_bugs(marks, readings)
    # A rule's loss goes to its first bug, so its other bugs come last in the report.
    costs = []
    paid: set[str] = set()
    for bug in bugs:
        costs.append(sum(lost(rule) for rule in bug.rules if rule not in paid))
        paid.update(bug.rules)

    # One bug may also have cost all the rules that it kept the grader from reaching.
    unreached = [rule for rule, mark in marks.items() if _is_a_consequence(mark)]
    if bugs and unreached:
        costs[_worst_obstacle(bugs, readings)] += sum(map(lost, unreached))

    order = sorted(range(len(bugs)), key=lambda index: -costs[index])
    return [bugs[i] for i in order if costs[i] or any(map(lost, bugs[i].rules))]


def _is_a_consequence(mark: RuleMark) -> bool:
    """Tell whether a rule's loss follows from another rule's bug."""
    return mark.is_only_unreached or mark.reason is Reason.STUB


def _all_bugs(marks: dict[str, RuleMark], readings: list[Reading]) -> list[Bug]:
    """Return the bugs in the order of the suite, each only once."""
    slips = [
        (rule, slip)
        for rule, mark in marks.items()
        for slip in _different_slips(mark)[:_MOST_BUGS_OF_A_RULE]
    ]
    aside = first_aside(readings)
    if aside and "start" in marks:
        slips.insert(0, ("start", aside))
    by_cause: dict[object, Bug] = {}
    for rule, slip in slips:
        bug = by_cause.setdefault(_cause(rule, slip), Bug([], slip))
        if rule not in bug.rules:
            bug.rules.append(rule)
    # A stub gets nearly everything wrong, so a few examples are enough.
    bugs = list(by_cause.values())
    stub_bugs = [bug for bug in bugs if marks[bug.rule].reason is Reason.STUB]
    others = [bug for bug in bugs if marks[bug.rule].reason is not Reason.STUB]
    return others + stub_bugs[:_MOST_BUGS_OF_A_RULE]


def _cause(rule: str, slip: Slip) -> object:
    """Return a value that is equal for slips that a student would call one bug."""
    if slip.file_mixed_up:
        return "file names"
    if slip.sort is Sort.TROUBLE:
        return slip.key
    if slip.sort is Sort.PLAYS_ON and not slip.case.is_game:
        return "no stop after an error"
    if slip.is_only_colour:
        return "colour"
    if slip.case.is_game and slip.case.words.kind_of(slip.got or "") == ERROR:
        return rule, ERROR
    return rule, slip.key


def _worst_obstacle(bugs: list[Bug], readings: list[Reading]) -> int:
    """Return the index of the bug that shows in most games that were not reached."""
    games = Counter(
        slip.key
        for reading in readings
        if reading.case.is_our_game and not is_reached(reading)
        for slip in reading.slips
        if outcome_of(slip) is Outcome.FAILED
    )
    return max(range(len(bugs)), key=lambda index: games[bugs[index].slip.key])


def _different_slips(mark: RuleMark) -> list[Slip]:
    """Return each slip that a rule's cases were judged by, from its smallest case."""
    alike: dict[SlipKey, list[Slip]] = {}
    for verdict in mark.verdicts:
        if verdict.slip:
            alike.setdefault(verdict.slip.key, []).append(verdict.slip)
    return [min(slips, key=_size_of_input) for slips in alike.values()]


def _size_of_input(slip: Slip) -> int:
    """Count the guesses of a slip's case."""
    return len(slip.case.guesses or [])
