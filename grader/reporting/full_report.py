"""One student's whole report: the mark, the points lost, the bugs and the classes."""

from collections.abc import Sequence

from grader.assignment import RULES
from grader.marking import Result
from grader.reporting.bug_report import describe, labelled, paragraph
from grader.reporting.losses import losses, of_points
from textfile import escape


def full_report(
    name: str,
    result: Result,
    notes: list[str],
    changes: Sequence[tuple[float, str]] = (),
    final_mark: float | None = None,
) -> str:
    """Return the report. `changes` are the instructor's, each with its comment."""
    mark = result.mark if final_mark is None else final_mark
    sections = [escape(f"{name}: {of_points(mark, result.scheme.out_of)}")]
    reasons = losses(result) or ["Every rule earned all of its points."]
    reasons += _changes(result, changes, mark)
    sections.append("\n".join(paragraph(reason) for reason in reasons))
    sections.append("\n".join(paragraph(f"Note: {note}") for note in notes))
    program = result.submission.program
    if program:
        sections += [describe(bug, program) for bug in result.bugs]
        sections.append(describe_classes(result))
    return "\n\n".join(section for section in sections if section)


def verdict(result: Result) -> str:
    """Sum up one submission in a line, for the table of a class."""
    parts = [f"passed {len(result.passed)} of {result.cases} cases"]
    if result.failed:
        failed = f"failed {', '.join(result.failed)}"
        if not result.submission.program:
            failed += " (no program)"
        elif result.unrun:
            failed += f" ({result.unrun} not run, after time-outs)"
        parts.append(failed)
    parts.append(f"mark {result.mark:g} of {result.scheme.out_of:g}")
    return "; ".join(parts)


def describe_classes(result: Result) -> str:
    """List each class's faults, and its methods for a person to judge."""
    if not result.scheme.asks("classes"):
        lines = ["Classes (these do not count towards the mark)"]
    elif result.has_lost("classes"):
        lines = ["FAILED classes: A class is missing, incomplete or not used."]
        lines.append(labelled("the rule", RULES["classes"]))
    else:
        lines = ["Classes"]
    for each in result.classes:
        findings = list(each.faults)
        if each.methods:
            findings.append(f"methods: {', '.join(each.methods)}")
        lines.append(labelled(each.name, "; ".join(findings)))
    return "\n".join(lines)


def _changes(
    result: Result, changes: Sequence[tuple[float, str]], final_mark: float
) -> list[str]:
    """Return a sentence for each change, so that the report still adds up."""
    sentences = [
        f"Your instructor's change: {change:+g}. {comment}"
        for change, comment in changes
    ]
    unlimited = round(result.mark + sum(change for change, _ in changes), 2)
    if unlimited != round(final_mark, 2):
        out_of = result.scheme.out_of
        sentences.append(
            f"That makes {unlimited:g}, but a mark runs from 0 to {out_of:g}."
        )
    return sentences
