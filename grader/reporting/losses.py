"""Say in a sentence why a rule lost points."""

from grader.finding import list_some
from grader.marking import Outcome, Reason, Result, RuleMark, count_not_run


def losses(result: Result) -> list[str]:
    """Return a sentence for each rule that lost points. They add up to the whole loss.

    Rules that lost points for one and the same reason share a sentence.
    """
    sentences = []
    together = []
    unreached = []
    for rule in filter(result.has_lost, result.scheme.points):
        mark = result.marks.get(rule)
        if mark and mark.reason in (Reason.STUB, Reason.NO_ANSWERS):
            together.append(rule)
        elif mark and mark.is_only_unreached:
            unreached.append(rule)
        else:
            sentences.append(loss(result, [rule]))
    if unreached:
        earned = ", ".join(f"{rule} {result.points(rule):g}" for rule in unreached)
        sentences.append(
            "Not reached: a bug below left games of some rules unplayed, and such a "
            f"game fails. Those rules earn {_total(result, unreached)}: "
            f"{earned}.{_not_run(result, unreached)}"
        )
    if together:
        sentences.append(loss(result, together))
    return sentences


def loss(result: Result, rules: list[str]) -> str:
    """Return a sentence like "hit: 0 of 1 point. ...", for rules with one reason."""
    reason = _why(result, rules[0]) + _not_run(result, rules)
    return f"{', '.join(rules)}: {_total(result, rules)}. {reason}"


def _total(result: Result, rules: list[str]) -> str:
    """Return what some rules earned together, in words like "1.5 of 4 points"."""
    earned = round(sum(map(result.points, rules)), 2)
    worth = round(sum(result.scheme.points[rule] for rule in rules), 2)
    return of_points(earned, worth)


def of_points(earned: float, worth: float) -> str:
    """Return words like "0.5 of 1 point"."""
    return f"{earned:g} of {worth:g} {'point' if worth == 1 else 'points'}"


def _why(result: Result, rule: str) -> str:
    """Return the reason for a rule's share."""
    if rule == "classes":
        passed = sum(each.checks_passed for each in result.classes)
        checks = sum(each.checks for each in result.classes)
        return f"{passed} of its {checks} checks passed, so it earns that share."
    if rule == "code":
        return _why_not_code(result)
    mark, submission = result.marks[rule], result.submission
    if not submission.program:
        return f"No program could be run: {submission.fault}."
    if mark.reason is Reason.NO_ANSWERS:
        return "The program answered no guess in any game, so it earns nothing here."
    if mark.reason is Reason.STUB:
        return (
            "At least a third of the guesses at ships, or of those at water, were "
            "answered wrongly. Until that is mended, the program earns nothing here."
        )
    if mark.reason is Reason.MISNAMED:
        return (
            f"The program has the wrong name, so it earns nothing: {submission.fault}."
        )
    if mark.reason is Reason.ASIDE:
        return "The program prints text that is not an answer, so it earns nothing."
    if rule == "own-cases":
        return f"{_tally(mark)}, so it earns that share."
    earns = "half" if mark.share else "nothing"
    sentence = f"{_tally(mark)}, so it earns {earns}."
    if mark.is_only_unreached:
        sentence += " Another rule's bug left those games unplayed."
    return sentence


def _why_not_code(result: Result) -> str:
    """Name the first few forbidden things that a program uses, each with its line."""
    if not result.forbidden:
        return "The program answered no guess in any game, so it earns nothing here."
    uses = [
        f"{use.construct} at line {use.line} of {use.file}" for use in result.forbidden
    ]
    return f"The assignment forbids what the program uses: {list_some(uses)}."


def _tally(mark: RuleMark) -> str:
    """Count a rule's cases, as in "3 of its 5 cases passed"."""
    total = len(mark.verdicts)
    passed = mark.count(Outcome.PASSED)
    half_passed = mark.count(Outcome.HALF_PASSED)
    every_case = {1: "Its one case", 2: "Both of its cases"}.get(
        total, f"All {total} of its cases"
    )
    if half_passed == total:
        return f"{every_case} half passed"
    if not passed and not half_passed:
        return f"{every_case} failed"
    if not half_passed:
        return f"{passed} of its {total} cases passed"
    failed = total - passed - half_passed
    return (
        f"Of its {total} cases, {passed} passed, {half_passed} half passed and "
        f"{failed} failed"
    )


def _not_run(result: Result, rules: list[str]) -> str:
    """Say how many cases were never run, if any."""
    count = sum(count_not_run(result.marks[r]) for r in rules if r in result.marks)
    if not count:
        return ""
    cases = "1 case was" if count == 1 else f"{count} cases were"
    return f" {cases} not run, since earlier ones did not finish, and so failed."
