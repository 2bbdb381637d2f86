"""The command line: the commands, and the options of each."""

import argparse
import os
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import process
from grader.finding import SITE_CHOICES
from grader.running import TIMEOUT
from grader.sites import parse_number
from grader.suite import GAMES, SEED
from textfile import escape

_NOTE = (
    "A checked program is kept to a temporary folder of its own. "
    "The status is 0 if everything passed, 1 if not, and 2 if the grader could not "
    "do its work."
)


def _between(kind: type[float], least: float, most: float) -> Callable[[str], float]:
    """Return a reader for an option that takes a number in this range."""

    # argparse uses this function's name, in "invalid number value".
    def number(text: str) -> float:
        if not least <= kind(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}")
        return kind(text)

    return number


def _percent(text: str) -> float:
    """Read a number such as `10` or `10%`."""
    with suppress(ValueError):
        if 0 <= (percent := parse_number(text.removesuffix("%"))) <= 100:
            return percent
    raise argparse.ArgumentTypeError(f"must be from 0 to 100: {escape(text)}")


def _deadline(text: str) -> datetime:
    """Read a date and a time of day. A date alone means its last minute."""
    whole = text.strip().replace("T", " ")
    try:
        return datetime.strptime(
            whole if ":" in whole else f"{whole} 23:59", "%Y-%m-%d %H:%M"
        )
    except ValueError:
        example = "write it like '2024-04-09 23:59', in the download's time zone"
        raise argparse.ArgumentTypeError(example) from None


def _existing(text: str) -> Path:
    """Read the path of a file or a folder that exists."""
    if not (os.path.isfile(text) or os.path.isdir(text)):
        raise argparse.ArgumentTypeError(f"no such file or folder: {escape(text)}")
    return Path(text)


def _folder(text: str) -> Path:
    """Read the path of a folder that exists."""
    if not os.path.isdir(text):
        raise argparse.ArgumentTypeError(f"no such folder: {escape(text)}")
    return Path(text)


def _sheet_file(text: str) -> Path:
    """Read the path of the sheet, which must not be named like a submission."""
    if text.lower().endswith((".py", ".zip")):
        raise argparse.ArgumentTypeError(
            f"will not write over a program or a zip: {escape(text)}"
        )
    return Path(text)


def _zip_file(text: str) -> Path:
    """Read the path of a zip file to write."""
    if not text.lower().endswith(".zip"):
        raise argparse.ArgumentTypeError(f"must end in .zip: {escape(text)}")
    return Path(text)


def _add_check_options(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments that only `check` has."""
    add = parser.add_argument
    what = "a program, or the folder or zip of a student or of a class"
    add("paths", metavar="PATH", nargs="+", type=_existing, help=what)
    what = "write a row for each student to this file"
    add("--csv", metavar="FILE", type=_sheet_file, help=what)
    what = "write each student's full report into this folder"
    add("--feedback", metavar="FOLDER", type=Path, help=what)
    what = "write each student's source into a subfolder of this folder"
    add("--unpack", metavar="FOLDER", type=Path, help=what)
    what = "take each PATH for a class, whatever it looks like"
    add("--class", dest="as_class", action="store_true", help=what)
    what = "take each PATH for a class that is named in this way"
    add("--site", choices=SITE_CHOICES, type=str.lower, help=what)
    what = "the site's export of the grades, or Moodle's grading worksheet"
    add("--roster", metavar="FILE", help=what)
    what = "the assignment's column in the roster, if there are several"
    add("--item", metavar="NAME", help=what)
    what = "write what the site imports, with class.html and decisions.csv"
    add("--upload", metavar="FOLDER", type=Path, help=what)
    what = "read decisions from this CSV file too, with columns such as student,change"
    add("--adjust", metavar="FILE", help=what)
    what = "take off this part of the total for each day begun after the deadline"
    add("--late-penalty", metavar="PERCENT", type=_percent, default=0, help=what)
    what = "the deadline, like '2024-04-09 23:59', for Brightspace and Blackboard"
    add("--due", metavar="TIME", type=_deadline, help=what)
    what = "replace marks that the gradebook already has, and hold nobody for that"
    add("--replace", action="store_true", help=what)


def _add_marking_options(parser: argparse.ArgumentParser) -> None:
    """Declare the options that decide the marks."""
    add = parser.add_argument
    what = "each rule's points; the command `rubric` prints one to start from"
    add("--rubric", metavar="FILE", help=what)
    words = parser.add_mutually_exclusive_group().add_argument
    what = "ask for the assignment's error messages, word for word"
    words("--course-words", action="store_true", help=what)
    what = "accept an error message in any words (the default, without [errors])"
    words("--any-words", action="store_true", help=what)
    what = "also run your own .stdin and .out files, as the rule own-cases"
    add("--cases", metavar="FOLDER", type=_folder, help=what)
    what = f"the number of random games (default {GAMES})"
    add("--games", metavar="N", type=_between(int, 0, 1000), default=GAMES, help=what)
    what = f"the time limit for each run (default {TIMEOUT:g})"
    seconds = _between(float, 0.01, 3600)
    add("--timeout", metavar="SECONDS", type=seconds, default=TIMEOUT, help=what)
    what = "also ask what the specification leaves open, as our program answers it"
    add("--disputed", action="store_true", help=what)
    what = "let every byte count: trailing white space, final empty lines, colour"
    add("--exact", action="store_true", help=what)


def make_parser(name: str) -> argparse.ArgumentParser:
    """Declare the commands."""
    about = "Check Battleship programs against the specification."
    parser = argparse.ArgumentParser(name, description=about, epilog=_NOTE)
    version = f"battleship-grade {process.VERSION}"
    parser.add_argument("--version", action="version", version=version)
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def add(name: str, about: str, note: str | None = None) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=about, description=about, epilog=note)

    checking = add("check", "mark one program or a whole class", _NOTE)
    _add_check_options(checking)
    cases = add("cases", "write the suite as files, for a runner of your own")
    cases.add_argument("folder", metavar="FOLDER", type=Path)
    gradescope = add("gradescope", "write an autograder to upload to Gradescope")
    gradescope.add_argument("file", metavar="FILE.zip", type=_zip_file)
    add("assignment", "print an assignment file to start from")
    handout = add("handout", "write the task and its examples, for students")
    handout.add_argument("folder", metavar="FOLDER", type=Path)
    rubric = add("rubric", "print a rubric to start from")
    for each in (checking, gradescope, handout):
        _add_marking_options(each)
    for each in (checking, cases, gradescope, handout):
        what = f"chooses the random games (default {SEED})"
        each.add_argument("--seed", metavar="S", type=int, default=SEED, help=what)
    explaining = add("explain", "list the faults and the answers of your own files")
    explaining.add_argument("placement", metavar="PLACEMENT")
    explaining.add_argument("guesses", metavar="GUESSES", nargs="?")
    what = "also run this program on the two files, and show its answers beside ours"
    explaining.add_argument("--program", metavar="FILE", type=_existing, help=what)
    for each in (checking, cases, gradescope, handout, rubric, explaining):
        what = "your own version of the task; the command `assignment` prints CSc 120's"
        each.add_argument("--assignment", metavar="FILE", help=what)
    return parser
