"""The method of marking. Its seven steps are numbered here as in docs/marks.md.

A *reading* is all that one run of a program showed. It holds the run's *slips*, which
are types of mistake, such as `miss` where `hit` was due. The method gives each case a
*verdict* from its reading, and each rule a mark from the verdicts of its cases.
"""

from collections import Counter
from dataclasses import dataclass, replace
from enum import Enum, auto

from grader.assignment import (
    ERROR,
    GAME_OVER,
    NO_GUESSES,
    OF_GUESSES,
    OF_LEGAL_FLEETS,
    SHIP,
    WATER,
    Case,
)
from grader.marking.lines import NO_LINE
from grader.marking.slips import Reading, Slip, SlipKey, Sort
from grader.running import NOT_RUN

_OPEN_TO_A_STUB = ("start", "miss", "hit")


class Outcome(Enum):
    """How a case went."""

    PASSED = auto()
    HALF_PASSED = auto()
    FAILED = auto()


class Reason(Enum):
    """Why a rule has the share that it has."""

    ITS_CASES = auto()
    ASIDE = auto()  # The program prints text that is not an answer.
    MISNAMED = auto()
    STUB = auto()  # The program barely works.
    NO_ANSWERS = auto()


@dataclass(frozen=True)
class Verdict:
    """A case's outcome, and the slip that it was judged by.

    A game that failed only because of another rule's bug has no slip of its own.
    """

    case: Case
    outcome: Outcome
    slip: Slip | None = None
    is_reached: bool = True
    was_not_run: bool = False  # The grader had given up, after time-outs.


@dataclass(frozen=True)
class RuleMark:
    """The share of its points that a rule earns, from 0 to 1, and why."""

    share: float
    reason: Reason
    verdicts: list[Verdict]  # of the rule's cases

    def count(self, outcome: Outcome) -> int:
        """Count the rule's cases that had this outcome."""
        return sum(verdict.outcome is outcome for verdict in self.verdicts)

    @property
    def is_only_unreached(self) -> bool:
        """Tell whether the rule lost points, but through no bug of its own."""
        has_a_bug = any(verdict.slip for verdict in self.verdicts)
        return self.reason is Reason.ITS_CASES and self.share < 1 and not has_a_bug


def mark_rules(readings: list[Reading], is_misnamed: bool) -> dict[str, RuleMark]:
    """Return the mark of each rule that has a case."""
    by_rule: dict[str, list[Verdict]] = {}
    for verdict in judge_cases(readings):
        by_rule.setdefault(verdict.case.rule, []).append(verdict)
    marks = {rule: _mark(rule, verdicts) for rule, verdicts in by_rule.items()}

    # Step 4: text of the program's own, or a misnamed file, costs all of `start`.
    if "start" in marks and first_aside(readings):
        marks["start"] = replace(marks["start"], share=0, reason=Reason.ASIDE)
    if "start" in marks and is_misnamed:
        marks["start"] = replace(marks["start"], share=0, reason=Reason.MISNAMED)

    # Step 5: the random games are charged only for what no other rule has caught.
    others = [marks[rule] for rule in OF_GUESSES + OF_LEGAL_FLEETS if rule in marks]
    if "random-games" in marks and any(mark.share < 1 for mark in others):
        forgiven = [_forgiven(verdict) for verdict in by_rule["random-games"]]
        marks["random-games"] = _mark("random-games", forgiven)

    # Step 7: a program that barely works earns next to nothing.
    for rule, reason in _rules_closed(readings).items():
        marks[rule] = replace(marks[rule], share=0, reason=reason)
    return marks


def _mark(rule: str, verdicts: list[Verdict]) -> RuleMark:
    """Step 1: all if every case passed, nothing if every one failed, or else half."""
    outcomes = Counter(verdict.outcome for verdict in verdicts)
    if rule == "own-cases":
        share = outcomes[Outcome.PASSED] / len(verdicts)
    elif outcomes[Outcome.PASSED] == len(verdicts):
        share = 1
    elif outcomes[Outcome.FAILED] == len(verdicts):
        share = 0
    else:
        share = 0.5
    return RuleMark(share, Reason.ITS_CASES, verdicts)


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


def judge_cases(readings: list[Reading]) -> list[Verdict]:
    """Give each case its verdict. Games are judged in order, and the rest alone."""
    games = _Games(readings)
    verdicts = []
    for reading in readings:
        if reading.case.is_our_game:
            verdict = games.judge(reading)
        else:
            verdict = _by_first_slip(reading.case, reading.slips)
        if reading.excerpt.trouble == NOT_RUN:
            verdict = replace(verdict, slip=None, was_not_run=True)
        verdicts.append(verdict)
    return verdicts


def _by_first_slip(case: Case, slips: list[Slip]) -> Verdict:
    """Judge a case by the first of these slips. With none, it passes."""
    if not slips:
        return Verdict(case, Outcome.PASSED)
    return Verdict(case, outcome_of(slips[0]), slips[0])


class _Games:
    """Judges one game after another, and remembers which rule has paid for a slip."""

    def __init__(self, readings: list[Reading]) -> None:
        self._readings = readings
        # In a small fleet, the games of other rules may have to come to the end too.
        self._owners: dict[SlipKey, str] = {
            (sort, GAME_OVER): GAME_OVER
            for sort in (Sort.MISSING, Sort.OTHER_WORDS, Sort.WRONG)
        }
        # The first rule with a game that was not reached because answers were missing.
        self._first_silent_rule = ""

    def judge(self, reading: Reading) -> Verdict:
        """Step 3: judge a game by its first slip that is not another rule's."""
        case, slips = reading.case, reading.slips
        if case.name == NO_GUESSES:
            slips = self._also_in_another_game(slips)
        own = [s for s in slips if self._owners.get(s.key, case.rule) == case.rule]
        if own:
            self._owners[own[0].key] = case.rule
        if not is_reached(reading):
            return Verdict(case, Outcome.FAILED, self._own_bug(case, own), False)
        return _by_first_slip(case, own)

    def _own_bug(self, case: Case, own: list[Slip]) -> Slip | None:
        """Return the slip to show for a game that was not reached, if it has a new one.

        A program that stops answering gets every later answer wrong. That is one bug,
        so only the first rule in which it happens shows it. A crash or an error
        message is a bug of its own, wherever it turns up.
        """
        failures = [slip for slip in own if outcome_of(slip) is Outcome.FAILED]
        for slip in failures:
            if slip.sort is Sort.TROUBLE or case.words.kind_of(slip.got or "") == ERROR:
                return slip
        if not failures or self._first_silent_rule not in ("", case.rule):
            return None
        if failures[0].sort is Sort.MISSING:
            self._first_silent_rule = case.rule
        return failures[0]

    def _also_in_another_game(self, slips: list[Slip]) -> list[Slip]:
        """Keep the slips that a game with guesses has too, as that game shows them.

        The assignment does not mention an empty guess file, so neither a mark nor a
        report may rest on one.
        """
        elsewhere: dict[SlipKey, Slip] = {}
        for reading in self._readings:
            if reading.case.is_our_game and reading.case.guesses:
                for slip in reading.slips:
                    elsewhere.setdefault(slip.key, slip)
        return [elsewhere[slip.key] for slip in slips if slip.key in elsewhere]


def first_aside(readings: list[Reading]) -> Slip | None:
    """Step 4: return the first aside in a game that has guesses and no slip."""
    for reading in readings:
        if reading.aside and not reading.slips and reading.case.name != NO_GUESSES:
            return reading.aside
    return None


def _forgiven(verdict: Verdict) -> Verdict:
    """Step 5: let a random game pass, unless it was not reached."""
    outcome = Outcome.PASSED if verdict.is_reached else Outcome.FAILED
    return replace(verdict, outcome=outcome, slip=None)


def is_reached(reading: Reading) -> bool:
    """Step 6: tell whether a game was played.

    At least half of its guesses at ships must get an answer about a ship, and at least
    half of its guesses at water an answer about water.
    """
    for side in (SHIP, WATER):
        asked = _count(reading.kinds, due=side)
        answered = _count(reading.kinds, due=side, given=side)
        if answered < asked / 2:
            return False
    return True


def _rules_closed(readings: list[Reading]) -> dict[str, Reason]:
    """Step 7: return the rules from which this program earns nothing, and why."""
    games = [each for each in readings if each.case.is_our_game]
    if not any(game.gave_an_answer for game in games if game.case.guesses):
        rules = [each.case.rule for each in readings if each.case.rule != "own-cases"]
        return dict.fromkeys(rules, Reason.NO_ANSWERS)
    if _is_a_stub(games):
        rules = [each.case.rule for each in games]
        return {rule: Reason.STUB for rule in rules if rule not in _OPEN_TO_A_STUB}
    return {}


def _is_a_stub(games: list[Reading]) -> bool:
    """Tell whether a third of the guesses at ships, or at water, get a wrong answer.

    An answer that was not due counts as wrong, and a missing one does not.
    """
    kinds: Counter[tuple[str, str]] = Counter()
    for game in games:
        if game.case.rule in OF_GUESSES:
            kinds += game.kinds
    for side in (SHIP, WATER):
        asked = _count(kinds, due=side)
        right = _count(kinds, due=side, given=side)
        missing = _count(kinds, due=side, given=(NO_LINE,))
        not_due = _count(kinds, due=(NO_LINE,), given=side)
        wrong = asked - right - missing + not_due
        if asked and wrong >= asked / 3:
            return True
    return False


def _count(
    kinds: Counter[tuple[str, str]],
    due: tuple[str, ...],
    given: tuple[str, ...] | None = None,
) -> int:
    """Count how often one of these kinds was due and, if stated, one of those given."""
    return sum(
        count
        for (kind_due, kind_given), count in kinds.items()
        if kind_due in due and (given is None or kind_given in given)
    )
