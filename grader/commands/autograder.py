"""What runs on Gradescope: grade the submission, and write results.json."""

import json
import os
import sys
from pathlib import Path

from grader.assignment import Scheme, sentences_of
from grader.finding import Folder, list_named_folder, read_submission
from grader.marking import Result, grade
from grader.reporting import (
    describe,
    describe_classes,
    how_to_repeat,
    in_a_line,
    loss,
    paragraph,
)
from grader.running import Runner, working_sandbox

_NOBODY = 65534  # the user and group that own nothing
_HIDDEN = "random-games"
_AT_ONCE = 1  # A run may take 512 MiB, and the site's default container has 768 MB.
_TIME_IN_ALL = 8 * 60  # seconds. By default, the site gives up after ten minutes.


def results(scheme: Scheme, summary: str, result: Result | None = None) -> str:
    """Return the text of results.json, in which each rule that has points is a test."""
    sentences = sentences_of(scheme.assignment)
    tests = []
    for rule in filter(scheme.asks, scheme.points):
        score = result.points(rule) if result else 0
        tests.append(
            {
                "name": rule,
                "score": score,
                "max_score": scheme.points[rule],
                "status": "passed" if score == scheme.points[rule] else "failed",
                "output": _output(rule, result) if result else sentences[rule],
                "visibility": "after_published" if rule == _HIDDEN else "visible",
            }
        )
    content = {
        "output": summary,
        "output_format": "text",
        "test_output_format": "text",
        "tests": tests,
    }
    return json.dumps(content, indent=1)


def main(root: Path, time_in_all: float = _TIME_IN_ALL) -> None:
    """Grade root/submission by root/source/scheme.json, into root/results."""
    scheme = Scheme.from_json((root / "source" / "scheme.json").read_text("utf-8"))
    found = read_submission(Folder(lambda: list_named_folder(root / "submission")))
    user = _NOBODY if sys.platform != "win32" and os.geteuid() == 0 else None
    if user:
        # The metadata holds the results of earlier submissions, hidden ones too.
        for name in ("source", "results", "submission_metadata.json"):
            if (root / name).exists():
                (root / name).chmod(0o700)
    sandbox = working_sandbox(user)
    print(sandbox.describe())  # Only the instructor sees this.
    with Runner(
        found.program,
        found.files,
        scheme.timeout,
        sandbox,
        time_in_all=time_in_all,
        at_once=_AT_ONCE,
    ) as runner:
        result = grade(found, runner.run_all, scheme)
    draft = root / "results" / "draft.json"
    draft.write_text(results(scheme, _summary(result), result), "utf-8")
    draft.replace(draft.with_name("results.json"))


def _summary(result: Result) -> str:
    """Return what stands above the tests. It tells nothing of the hidden games."""
    submission = result.submission
    notes = [submission.fault, *result.notes, *result.advice]
    sections = [paragraph(f"Note: {note}") for note in notes if note]
    if result.plays_no_game:
        sections += [describe(bug) for bug in result.bugs]
    if result.bugs:
        sections.append(how_to_repeat(submission.program))
    if submission.program and not result.scheme.asks("classes"):
        sections.append(describe_classes(result))
    return "\n\n".join(filter(None, sections))


def _output(rule: str, result: Result) -> str:
    """Explain one test, in the sentences of the full report."""
    asked = sentences_of(result.scheme.assignment)[rule]
    sections = [paragraph(loss(result, [rule]) if result.has_lost(rule) else asked)]
    if rule == "classes":
        sections.append(describe_classes(result))
    for bug in result.bugs:
        would_show_a_hidden_game = bug.slip.case.is_random and rule != _HIDDEN
        if rule not in bug.rules or would_show_a_hidden_game or result.plays_no_game:
            continue
        if rule == bug.rule or not result.scheme.asks(bug.rule):
            sections.append(describe(bug))
        else:
            sections.append(paragraph(f"{in_a_line(bug)} See the test {bug.rule}."))
    return "\n\n".join(sections)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
