"""Ways to make a class and to check it quickly, in the tests' own process."""

import io
import os
import zipfile
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from unittest.mock import patch

from grader.__main__ import main
from grader.commands.one_student import check_submission
from grader.suite import build_suite

_RESULTS = {}
_suite = cache(build_suite)


def zipped(files):
    """Return a zip's bytes. A file given only by its name holds that name."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in files:
            archive.writestr(name, files[name] if isinstance(files, dict) else name)
    return content.getvalue()


def lay_out(files):
    """Write files, given the text of each by its path."""
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")


def snapshot():
    """Return the content of every file below the working folder."""
    paths = [path for path in Path().rglob("*") if path.is_file()]
    return {path.as_posix(): path.read_bytes() for path in paths}


def marked_once(submission, scheme, in_full):
    """Mark a submission, unless an earlier test has marked the same one."""
    key = repr(
        (
            submission.path,
            submission.program,
            submission.files,
            submission.fault,
            submission.notes,
        )
    )
    key += repr((scheme.points, scheme.criteria, scheme.assignment))
    if key not in _RESULTS:
        _RESULTS[key] = check_submission(submission, scheme, in_full)
    return _RESULTS[key]


def command(*arguments, marker=marked_once):
    """Run the grader, and return its status, stdout and stderr."""
    out, err = io.StringIO(), io.StringIO()
    with (
        redirect_stdout(out),
        redirect_stderr(err),
        patch("signal.signal"),  # The tests keep their own handlers.
        patch("grader.commands.one_student.check_submission", marker),
        patch("grader.commands.settings.build_suite", lambda *each: [*_suite(*each)]),
    ):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
    return status, out.getvalue(), err.getvalue().replace(os.sep, "/")


def check(*arguments, marker=marked_once):
    """Run `check` with one random game, which makes the total 20."""
    return command("check", *arguments, "--games", 1, "--timeout", 30, marker=marker)


def listed(folder):
    """Return the names in a folder that a person would see."""
    return sorted(name for name in os.listdir(folder) if not name.startswith("."))
