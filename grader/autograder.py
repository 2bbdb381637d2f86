"""What runs on Gradescope: grade the submission, and write results.json."""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

from grader.bugs import Bug, find_bugs, scores
from grader.case import Case
from grader.compare import Failure
from grader.report import describe
from grader.rules import RULES
from grader.runner import Runner
from grader.submission import grade, program_in

_NOBODY = 65534  # the user and group that own nothing


def results(shares: dict[str, float], outputs: dict[str, str], summary: str) -> str:
    """Return the text of results.json, in which each rule is a test worth a point."""
    tests = [
        {
            "name": rule,
            "score": share,
            "max_score": 1,
            "status": "passed" if share == 1 else "failed",
            "output": outputs.get(rule) or RULES[rule],
            "visibility": "after_published" if rule == "random-games" else "visible",
        }
        for rule, share in shares.items()
    ]
    formats = dict.fromkeys(("output_format", "test_output_format"), "text")
    return json.dumps({"output": summary, **formats, "tests": tests}, indent=1)


def main(root: Path) -> None:
    """Grade root/submission by root/source/cases.json, into root/results."""
    stored = json.loads((root / "source" / "cases.json").read_bytes())
    cases = [Case(**each) for each in stored]
    failures = _grade_a_copy(root, cases)
    bugs = find_bugs(cases, failures)
    outputs = {rule: _output(rule, bugs) for rule in RULES}
    visible = [case for case in cases if not case.is_random]
    passed = len(visible) - sum(not each.case.is_random for each in failures)
    summary = f"Passed {passed} of the {len(visible)} named cases."
    draft = root / "results" / "draft.json"
    draft.write_text(results(scores(cases, failures), outputs, summary), "utf-8")
    draft.replace(draft.with_name("results.json"))


def _grade_a_copy(root: Path, cases: list[Case]) -> list[Failure]:
    """Run a copy of the submission; as root, with a user who is locked out of ours."""
    user = _NOBODY if sys.platform != "win32" and os.geteuid() == 0 else None
    if user:
        # The metadata holds the results of earlier submissions, hidden ones too.
        for name in ("source", "results", "submission_metadata.json"):
            if (root / name).exists():
                (root / name).chmod(0o700)
    with tempfile.TemporaryDirectory() as name:
        copy = Path(name)
        if (root / "submission").is_dir():
            shutil.copytree(
                root / "submission", copy, ignore=_links, dirs_exist_ok=True
            )
        for path in (copy, *copy.rglob("*")):
            path.chmod(0o755)
        return grade(Runner(program_in(copy), user=user), cases)


def _links(folder: str, names: list[str]) -> list[str]:
    """Return the symbolic links, which root must not follow on a student's behalf."""
    return [name for name in names if Path(folder, name).is_symlink()]


def _output(rule: str, bugs: list[Bug]) -> str:
    """Report the bugs first met in this rule's cases, and point to any others."""
    parts = []
    for bug in bugs:
        first = bug.failures[0].case
        names = [each.case.name for each in bug.failures if each.case.rule == rule]
        if first.rule == rule:  # even a count of the hidden games would tell of them
            alike = [f for f in bug.failures if f.case.is_random == first.is_random]
            parts.append(describe(Bug(bug.rule, alike)))
        elif names:
            cause = f"Probably the bug that is shown under '{first.rule}'"
            parts.append(f"{RULES[rule]}\n{cause} also fails {', '.join(names)}.")
    return "\n\n".join(parts)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
