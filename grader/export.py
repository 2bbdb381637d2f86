"""The `cases` and `gradescope` commands: the suite, for a runner elsewhere."""

import json
import zipfile
from dataclasses import asdict
from pathlib import Path

import textfile
from grader.autograder import results
from grader.bugs import scores
from grader.case import Case

# All that the autograder imports. None of it can answer a guess.
_SHIPPED = (
    "__init__",
    "autograder",
    "bugs",
    "case",
    "compare",
    "launch",
    "report",
    "rules",
    "runner",
    "submission",
)
_SETUP = """\
#!/usr/bin/env bash
set -eu
[ -x /usr/bin/python3 ] || { apt-get update && apt-get install -y python3; }
/usr/bin/python3 -c 'import sys
if sys.version_info < (3, 10):
    sys.exit("Choose a base image with Python 3.10 or later, such as Ubuntu 22.04.")'
"""
_RUN = """\
#!/usr/bin/env bash
set -eu
cd "$(dirname "$0")"
mkdir -p results
# Whatever happens next, there are results.
cp source/unfinished.json results/results.json
cd source
# The system's Python comes first, since any user may run it.
PATH="/usr/bin:$PATH" exec python3 -B -E -m grader.autograder ..
"""
_UNFINISHED = "The autograder did not finish. Please tell your instructor."


def write_cases(folder: Path, cases: list[Case]) -> int:
    """Write the cases whose text is fixed, in the course's layout, and count them."""
    fixed = [(case, case.expected) for case in cases if case.expected is not None]
    folder.mkdir(parents=True, exist_ok=True)
    for number, (case, expected) in enumerate(fixed, start=1):
        stem = f"test-{number:02}-{case.name}"
        (folder / f"{stem}.stdin").write_bytes(case.write_files(folder).encode())
        (folder / f"{stem}.out").write_bytes(expected.encode())
    return len(fixed)


def write_autograder(path: Path, cases: list[Case]) -> None:
    """Write a zip file for Gradescope. The same cases give the same bytes."""
    zeros = dict.fromkeys(scores(cases, []), 0.0)
    files = {
        "setup.sh": _SETUP,
        "run_autograder": _RUN,
        "cases.json": json.dumps([asdict(case) for case in cases]),
        "unfinished.json": results(zeros, {}, _UNFINISHED),
        "textfile.py": Path(textfile.__file__).read_text("utf-8"),
    }
    for module in _SHIPPED:
        source = Path(__file__).with_name(f"{module}.py")
        files[f"grader/{module}.py"] = source.read_text("utf-8")
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, so that the mode counts wherever we run
            entry.external_attr = (0o100755 if text[:2] == "#!" else 0o100644) << 16
            archive.writestr(entry, text, zipfile.ZIP_DEFLATED)
