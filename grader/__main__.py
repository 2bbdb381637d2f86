"""The grader's entry point: its four commands and their options."""

import os
import sys

if __name__ == "__main__":
    # `python -m` looks in the working folder first, where board.py may be a student's.
    sys.path[0] = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))

import argparse
import signal
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path

import process
from grader.check import Settings, check
from grader.explain import explain
from grader.export import write_autograder, write_cases
from grader.runner import TIMEOUT
from grader.suite import GAMES, SEED, build_suite
from textfile import FileError, UnreadableError, escape

_NOTE = (
    "This is no sandbox: a checked program can do whatever you can. "
    "The status is 0 if everything passed, 1 if not, and 2 for a wrong call."
)


def _between(kind: type[float], least: float, most: float) -> Callable[[str], float]:
    """Return a reader for an option that takes a number in this range."""

    def number(text: str) -> float:
        if not least <= kind(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}")
        return kind(text)

    return number


def _existing(text: str) -> Path:
    """Read the path of a file or a folder that exists."""
    if not (os.path.isfile(text) or os.path.isdir(text)):
        raise argparse.ArgumentTypeError(f"no such file or folder: {escape(text)}")
    return Path(text)


def _to_write(text: str) -> Path:
    """Read the path of a file to write. A slip must not overwrite a program."""
    if text.lower().endswith(".py"):
        raise argparse.ArgumentTypeError(
            f"will not write over a program: {escape(text)}"
        )
    return Path(text)


def _zip_file(text: str) -> Path:
    """Read the path of a zip file to write. A slip must not overwrite the marks."""
    if not text.lower().endswith(".zip"):
        raise argparse.ArgumentTypeError(f"must end in .zip: {escape(text)}")
    return Path(text)


def _add_check_options(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments of `check`."""
    add = parser.add_argument
    what = "a program, a folder with a battleship.py, or a folder of such folders"
    add("paths", metavar="PATH", nargs="+", type=_existing, help=what)
    what = f"the number of random games (default {GAMES})"
    add("--games", metavar="N", type=_between(int, 0, 1000), default=GAMES, help=what)
    what, seconds = f"for each run (default {TIMEOUT:g})", _between(float, 0.01, 3600)
    add("--timeout", metavar="SECONDS", type=seconds, default=TIMEOUT, help=what)
    what = "also ask what the specification leaves open, as our program answers it"
    add("--disputed", action="store_true", help=what)
    what = "also compare trailing white space and final empty lines"
    add("--exact", action="store_true", help=what)
    what = "write a row for each student to this file"
    add("--csv", metavar="FILE", type=_to_write, help=what)


def _make_parser(name: str) -> argparse.ArgumentParser:
    """Declare the commands."""
    about = "Check Battleship programs against the specification."
    parser = argparse.ArgumentParser(name, description=about, epilog=_NOTE)
    version = f"battleship-grade {process.VERSION}"
    parser.add_argument("--version", action="version", version=version)
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def add(name: str, about: str, note: str | None = None) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=about, description=about, epilog=note)

    checking = add("check", "run the suite on one program or on a class", _NOTE)
    _add_check_options(checking)
    cases = add("cases", "write the suite as files, for a runner of your own")
    cases.add_argument("folder", metavar="FOLDER", type=Path)
    gradescope = add("gradescope", "write an autograder to upload to Gradescope")
    gradescope.add_argument("file", metavar="FILE.zip", type=_zip_file)
    for each in (checking, cases, gradescope):
        what = f"chooses the random games (default {SEED})"
        each.add_argument("--seed", metavar="S", type=int, default=SEED, help=what)
    explaining = add("explain", "list the faults and the answers of your own files")
    explaining.add_argument("placement", metavar="PLACEMENT")
    explaining.add_argument("guesses", metavar="GUESSES", nargs="?")
    return parser


def _obey(options: argparse.Namespace, command: list[str]) -> int:
    """Carry out a command, and return the exit status."""
    if options.command == "explain":
        return explain(options.placement, options.guesses)
    if options.command == "cases":
        count = write_cases(options.folder, build_suite(options.seed))
        print(f"wrote {count} cases to {escape(str(options.folder))}")
        return 0
    if options.command == "gradescope":
        write_autograder(options.file, build_suite(options.seed))
        print(f"wrote {escape(str(options.file))}")
        return 0
    chosen = options.seed, options.games, options.timeout
    settings = Settings(command, *chosen, options.exact, options.disputed)
    with (
        open(options.csv, "w", encoding="utf-8", newline="")
        if options.csv
        else nullcontext()
    ) as sheet:
        return check(options.paths, settings, sheet)


def _grade(argv: list[str] | None) -> int:
    """Read the command line and obey it. A file that cannot be used is a wrong call."""
    python = "python" if os.name == "nt" else "python3"
    as_module = __name__ == "__main__"
    command = [python, "-m", "grader"] if as_module else ["battleship-grade"]
    options = _make_parser(" ".join(command)).parse_args(argv)
    try:
        return _obey(options, command)
    except FileError as error:
        print(error, file=sys.stderr)
        return 2 if isinstance(error, UnreadableError) else 1
    except OSError as error:
        if error.filename is None:  # trouble with a stream, which process.run handles
            raise
        print(FileError(str(error.filename), None, error.strerror), file=sys.stderr)
        return 2


def main(argv: list[str] | None = None) -> int:
    """Run the grader with these arguments, by default the command line's."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # end as on Ctrl-C
    return process.run(lambda: _grade(argv))


if __name__ == "__main__":
    sys.exit(main())
