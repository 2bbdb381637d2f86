"""One student's whole report: the mark, the points lost, the bugs and the classes."""

from grader.assignment import sentences_of
from grader.deciding import Settled
from grader.marking import MOST_BUGS_IN_FULL, Result
from grader.reporting.bug_report import (
    describe,
    how_to_repeat,
    in_a_line,
    labelled,
    paragraph,
)
from grader.reporting.losses import losses, of_points
from textfile import escape

_MOST_LINES = 90


def full_report(
    name: str, result: Result, notes: list[str], settled: Settled | None = None
) -> str:
    """Return the report. `settled` has what the instructor has made of the mark."""
    settled = settled or Settled(result.mark)
    sections = [escape(f"{name}: {of_points(settled.mark, result.scheme.total)}")]
    reasons = losses(result) or ["Every rule earned all of its points."]
    reasons += settled.sentences
    sections.append("\n".join(paragraph(reason) for reason in reasons))
    notes = notes + result.advice
    sections.append("\n".join(paragraph(f"Note: {note}") for note in notes))
    if not result.submission.program:
        return _joined(sections)
    # Show as many bugs in full as there is room for, but always the costliest.
    for in_full in range(MOST_BUGS_IN_FULL, 0, -1):
        report = _joined([*sections, *_bugs(result, in_full), describe_classes(result)])
        if len(report.splitlines()) <= _MOST_LINES:
            break
    return report


def _joined(sections: list[str]) -> str:
    """Join the sections that are not empty, with an empty line between two."""
    return "\n\n".join(section for section in sections if section)


def _bugs(result: Result, in_full: int) -> list[str]:
    """Return a section for each of the first bugs, and one that lists the others."""
    if not result.bugs:
        return []
    sections = [describe(bug) for bug in result.bugs[:in_full]]
    sections.append(how_to_repeat(result.submission.program))
    if others := result.bugs[in_full:]:
        title = "The other bugs will be shown in full once you have mended those above:"
        sections.append("\n".join([title, *map(in_a_line, others)]))
    return sections


def verdict(result: Result) -> str:
    """Sum up one submission in a line: its mark, and what each rule lost."""
    mark = f"mark {result.mark:g} of {result.scheme.out_of:g}"
    if not result.submission.program:
        return f"{mark}; no program"
    if result.plays_no_game:
        return f"{mark}; it answers no guess"
    lost = [f"{rule} -{result.lost(rule):g}" for rule in result.failed]
    parts = [mark, ", ".join(lost)] if lost else [mark]
    if result.unrun:
        parts.append(f"{result.unrun} cases not run, after time-outs")
    return "; ".join(parts)


def describe_classes(result: Result) -> str:
    """List each class's faults, and its methods for a person to judge."""
    if not result.scheme.asks("classes"):
        if not result.scheme.assignment.is_the_courses:
            return ""  # The handout has not mentioned them.
        lines = ["Classes (these do not count towards the mark)"]
    elif result.has_lost("classes"):
        lines = ["FAILED classes: A class is missing, incomplete or not used."]
        lines.append(
            labelled("the rule", sentences_of(result.scheme.assignment)["classes"])
        )
    else:
        lines = ["Classes"]
    for each in result.classes:
        findings = list(each.faults)
        if each.methods:
            findings.append(f"methods: {', '.join(each.methods)}")
        lines.append(labelled(each.name, "; ".join(findings)))
    return "\n".join(lines)
