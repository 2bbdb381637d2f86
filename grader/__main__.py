"""The grader's entry point: it obeys a command, and ends cleanly on a signal."""

import os
import sys

if __name__ == "__main__":
    # `python -m` looks in the working folder first, where board.py may be a student's.
    sys.path[0] = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))

import argparse
import errno
import signal
import tempfile
import traceback
import zipfile
from pathlib import Path

import process
from grader.assignment import Assignment, first_assignment_file, first_rubric
from grader.commands.check import check
from grader.commands.explain import explain
from grader.commands.export import write_autograder, write_cases
from grader.commands.handout import write_handout
from grader.commands.options import make_parser
from grader.commands.settings import Request, Settings, assignment_in
from grader.outputs import Guard, blaming, write_whole
from grader.suite import build_suite
from textfile import FileError, UnreadableError, escape

# Windows has no SIGHUP, so the signals are picked by name.
_STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def _obey(options: argparse.Namespace) -> int:
    """Carry out a command, and return the exit status."""
    if options.command == "assignment":
        print(first_assignment_file())
        return 0
    if options.command == "explain":
        return _explain(assignment_in(options.assignment), options)
    if options.command == "rubric":
        assignment = assignment_in(options.assignment)
        print(first_rubric(assignment, {case.rule for case in build_suite(assignment)}))
        return 0
    if options.command == "cases":
        suite = build_suite(assignment_in(options.assignment), options.seed)
        count = write_cases(options.folder, suite)
        print(f"wrote {count} cases to {escape(str(options.folder))}")
        return 0
    settings = Settings(
        assignment=options.assignment,
        seed=options.seed,
        games=options.games,
        timeout=options.timeout,
        exact=options.exact,
        disputed=options.disputed,
        course_words=options.course_words,
        any_words=options.any_words,
        rubric=options.rubric,
        cases=options.cases,
    )
    if options.command == "gradescope":
        _write_for_gradescope(options.file, settings)
        return 0
    if options.command == "handout":
        write_handout(options.folder, settings)
        return 0
    request = Request(
        paths=options.paths,
        as_class=options.as_class,
        site=options.site,
        roster=options.roster,
        item=options.item,
        adjust=options.adjust,
        late_penalty=options.late_penalty,
        due=options.due,
        replaces_marks=options.replace,
        sheet=options.csv,
        feedback=options.feedback,
        unpack=options.unpack,
        upload=options.upload,
    )
    return check(request, settings)


def _explain(assignment: Assignment, options: argparse.Namespace) -> int:
    """Explain a student's files. A fault in one of them is an ordinary result."""
    try:
        return explain(assignment, options.placement, options.guesses, options.program)
    except FileError as error:
        if error.name not in (options.placement, options.guesses):
            raise
        print(error, file=sys.stderr)
        return 2 if isinstance(error, UnreadableError) else 1


def _write_for_gradescope(path: Path, settings: Settings) -> None:
    """Write the autograder, which may replace no other zip than an earlier one."""
    scheme = settings.scheme()
    guard = Guard(inputs=[Path(settings.rubric)] if settings.rubric else [])
    guard.claim_file(path, "an autograder", _is_autograder)
    guard.prepare()
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, "autograder.zip")
        with blaming(draft):
            write_autograder(draft, scheme)
        write_whole(path, draft.read_bytes())
    print(f"wrote {escape(str(path))}")
    print(f"On Gradescope, set the autograder points to {scheme.out_of:g}.")


def _is_autograder(path: Path) -> bool:
    """Tell whether a file is a zip that the command `gradescope` wrote."""
    try:
        with zipfile.ZipFile(path) as archive:
            return {"run_autograder", "scheme.json"} <= set(archive.namelist())
    except zipfile.BadZipFile:
        return False


def _grade(argv: list[str] | None) -> int:
    """Read the command line and obey it. The status is 2 if that cannot be done."""
    python = "python" if os.name == "nt" else "python3"
    name = f"{python} -m grader" if __name__ == "__main__" else "battleship-grade"
    parser = make_parser(name)
    options = parser.parse_args(argv)
    if options.command == "check" and not options.roster:
        if options.upload:
            parser.error("--upload needs --roster, the site's own export")
        if options.item:
            parser.error("--item names a column of the roster, so it needs --roster")
    if options.command == "check" and options.due and not options.late_penalty:
        parser.error("--due serves only to count the days for --late-penalty")
    if options.command == "explain" and options.program and not options.guesses:
        parser.error("--program needs both files, PLACEMENT and GUESSES")
    try:
        return _obey(options)
    except FileError as error:
        print(error, file=sys.stderr)
        return 2
    except OSError as error:
        if error.filename is not None:
            print(FileError(str(error.filename), None, error.strerror), file=sys.stderr)
        elif error.errno in (errno.EPIPE, errno.EINVAL):
            raise  # a closed pipe, which process.run handles
        else:
            print(f"input or output failed: {error.strerror}", file=sys.stderr)
        return 2
    except Exception as error:
        encoding = sys.getfilesystemencoding()
        if isinstance(error, UnicodeEncodeError) and encoding != "utf-8":
            cause = f"file names here are in {encoding}, which cannot spell this one"
            advice = "Set PYTHONUTF8=1, and run the command again."
            print(f"{escape(error.object)}: {cause}. {advice}", file=sys.stderr)
            return 2
        # Python would end with status 1, which says that a student failed a case.
        traceback.print_exc()
        print("This is a bug in the grader, and no student's fault.", file=sys.stderr)
        return 2


def _interrupt(*_: object) -> None:
    """End as on Ctrl-C. A second signal must not cut the clearing up short."""
    for number in _STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


def main(argv: list[str] | None = None) -> int:
    """Run the grader with these arguments, by default the command line's."""
    for number in _STOP_SIGNALS:
        # A signal that is ignored already, as under nohup, stays ignored.
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, _interrupt)
    return process.run(lambda: _grade(argv))


if __name__ == "__main__":
    sys.exit(main())
