"""The method of marking. Its six steps are numbered here as in docs/marks.md.

A *slip* is one type of mistake, such as `miss` where `hit` was due. An *aside* is text
that is not an answer, such as a prompt. A *reading* holds the slips and the first aside
of one run of a program. A *stub* is a program that barely works.
"""

from collections import Counter
from dataclasses import dataclass, replace
from enum import Enum, auto

from grader.assignment import NO_GUESSES, OF_GUESSES, OF_LEGAL_FLEETS, Case
from grader.marking.lines import SHIP, WATER
from grader.marking.slips import Reading, Slip, Sort

_OPEN_TO_A_STUB = ("start", "miss", "hit")


class Outcome(Enum):
    """How a case went."""

    PASSED = auto()
    HALF_PASSED = auto()
    FAILED = auto()


class Reason(Enum):
    """Why a rule has the share that it has."""

    ITS_CASES = auto()
    ASIDE = auto()
    MISNAMED = auto()
    STUB = auto()
    NO_ANSWERS = auto()


@dataclass(frozen=True)
class Verdict:
    """A case's outcome, and the slip that it was judged by."""

    case: Case
    outcome: Outcome
    slip: Slip | None = None


@dataclass(frozen=True)
class RuleMark:
    """The share of its points that a rule earns, from 0 to 1, and why."""

    share: float
    reason: Reason
    verdicts: list[Verdict]  # of the rule's cases

    def count(self, outcome: Outcome) -> int:
        """Count the rule's cases that had this outcome."""
        return sum(verdict.outcome is outcome for verdict in self.verdicts)


def mark_rules(readings: list[Reading], is_misnamed: bool) -> dict[str, RuleMark]:
    """Return the mark of each rule that has a case."""
    by_rule: dict[str, list[Verdict]] = {}
    for verdict in _judge_cases(readings):
        by_rule.setdefault(verdict.case.rule, []).append(verdict)
    marks = {
        rule: RuleMark(_share(rule, verdicts), Reason.ITS_CASES, verdicts)
        for rule, verdicts in by_rule.items()
    }

    # Step 4: an aside, or a misnamed file, costs all of `start`.
    if "start" in marks and first_aside(readings):
        marks["start"] = replace(marks["start"], share=0, reason=Reason.ASIDE)
    if "start" in marks and is_misnamed:
        marks["start"] = replace(marks["start"], share=0, reason=Reason.MISNAMED)

    # Step 5: the random games are charged only for what no other rule has caught.
    others = [marks[rule] for rule in OF_GUESSES + OF_LEGAL_FLEETS if rule in marks]
    if "random-games" in marks and any(mark.share < 1 for mark in others):
        games = [Verdict(each.case, Outcome.PASSED) for each in by_rule["random-games"]]
        marks["random-games"] = RuleMark(1, Reason.ITS_CASES, games)

    # Step 6: a stub earns next to nothing.
    if not any(each.gave_an_answer for each in readings if each.case.guesses):
        for rule in marks:
            marks[rule] = replace(marks[rule], share=0, reason=Reason.NO_ANSWERS)
    elif _is_a_stub(readings):
        for rule in marks:
            is_about_a_game = any(each.case.is_game for each in by_rule[rule])
            if is_about_a_game and rule not in _OPEN_TO_A_STUB:
                marks[rule] = replace(marks[rule], share=0, reason=Reason.STUB)
    return marks


def first_aside(readings: list[Reading]) -> Slip | None:
    """Return the first aside that turned up in a game with guesses and no slip."""
    for reading in readings:
        if reading.aside and not reading.slips and reading.case.name != NO_GUESSES:
            return reading.aside
    return None


def _share(rule: str, verdicts: list[Verdict]) -> float:
    """Step 1: all if every case passed, nothing if every one failed, or else half."""
    outcomes = Counter(verdict.outcome for verdict in verdicts)
    if rule == "own-cases":
        return outcomes[Outcome.PASSED] / len(verdicts)
    if outcomes[Outcome.PASSED] == len(verdicts):
        return 1
    if outcomes[Outcome.FAILED] == len(verdicts):
        return 0
    return 0.5


def outcome_of(slip: Slip) -> Outcome:
    """Step 2: tell whether a slip fails its case, or lets it half pass.

    A case half passes if the answer is right but worded differently, or if the program
    reports an error and then keeps playing.
    """
    if slip.sort is Sort.OTHER_WORDS:
        return Outcome.HALF_PASSED
    if slip.sort is Sort.PLAYS_ON and not slip.case.is_game:
        return Outcome.HALF_PASSED
    return Outcome.FAILED


def _judge_cases(readings: list[Reading]) -> list[Verdict]:
    """Step 3: judge each game by its first slip that is not another rule's."""
    owners: dict[tuple[Sort, str], str] = {}  # the rule that each slip belongs to
    verdicts = []
    for reading in readings:
        case, slips = reading.case, reading.slips
        if case.name == NO_GUESSES:
            slips = _also_in_another_game(slips, readings)
        if case.is_game:
            of_other_rules = {key for key, rule in owners.items() if rule != case.rule}
            slips = [slip for slip in slips if slip.key not in of_other_rules]
            if slips:
                owners[slips[0].key] = case.rule

        if case.is_game and case.expected and not reading.gave_an_answer:
            verdicts.append(Verdict(case, Outcome.FAILED, reading.slips[0]))
        elif slips:
            verdicts.append(Verdict(case, outcome_of(slips[0]), slips[0]))
        else:
            verdicts.append(Verdict(case, Outcome.PASSED))
    return verdicts


def _also_in_another_game(slips: list[Slip], readings: list[Reading]) -> list[Slip]:
    """Keep the slips that a game with guesses has too, and return that game's copies.

    The copies serve the report, which should not rest on an empty guess file.
    """
    elsewhere: dict[tuple[Sort, str], Slip] = {}
    for reading in readings:
        if reading.case.is_game and reading.case.guesses:
            for slip in reading.slips:
                elsewhere.setdefault(slip.key, slip)
    return [elsewhere[slip.key] for slip in slips if slip.key in elsewhere]


def _is_a_stub(readings: list[Reading]) -> bool:
    """Tell whether a program barely works.

    It does if it is wrong on at least a third of the guesses at ships, or on at least a
    third of those at water. An answer that was not due counts as wrong, and a missing
    one does not.
    """
    kinds: Counter[tuple[str, str]] = Counter()
    for reading in readings:
        if reading.case.rule in OF_GUESSES:
            kinds += reading.kinds
    for side in (SHIP, WATER):
        asked = wrong = 0
        for (due, given), count in kinds.items():
            if due in side:
                asked += count
            is_mistaken = due in side and given != "" and given not in side
            is_unasked = due == "" and given in side
            if is_mistaken or is_unasked:
                wrong += count
        if 3 * wrong >= asked:
            return True
    return False
