"""Show a bug so that a student can repeat it, with nothing but their own program.

Whatever the program printed is escaped, so it stays mere text at a terminal.
"""

import platform
import re
import shlex
import textwrap

from grader.assignment import RULES
from grader.marking import (
    ERROR,
    GAME_OVER,
    SHIP,
    WATER,
    Bug,
    Outcome,
    Slip,
    Sort,
    is_answer,
    kind_of,
    outcome_of,
)
from grader.reporting.headings import exception_of, heading, visible
from textfile import escape

_WIDTH = 88
_LABEL_WIDTH = 12  # of the left column, with its indent
_MOST_LINES_OF_A_FILE = 200
_MOST_LINES_OF_STDOUT = 6


def describe(bug: Bug, program: str) -> str:
    """Return what went wrong, the rule that it breaks, and how to see it again."""
    slip = bug.slip
    label = "HALF PASSED" if outcome_of(slip) is Outcome.HALF_PASSED else "FAILED"
    lines = [paragraph(f"{label} {bug.rule}: {heading(slip)}")]
    if slip.sort is not Sort.TROUBLE or bug.rule != "start":
        lines.append(labelled("the rule", RULES[bug.rule]))
    lines += _guess(slip)
    lines += _column("expected", [_expected(slip)])
    lines += _column("got", [_got(slip)])
    lines += _output(slip)
    if hint := _hint(slip):
        lines.append(labelled("hint", hint))
    lines += _board(slip)
    lines += ["", *_how_to_repeat(slip, program)]
    return "\n".join(lines)


def paragraph(text: str, indent: str = "") -> str:
    """Wrap a paragraph. Its later lines are indented more than its first."""
    return _wrapped(text, indent, indent + "  ")


def labelled(label: str, text: str) -> str:
    """Wrap a paragraph in the right column, beside its label."""
    return _wrapped(text, f"  {label}".ljust(_LABEL_WIDTH), " " * _LABEL_WIDTH)


def _wrapped(text: str, first_indent: str, later_indent: str) -> str:
    """Escape and wrap text, without breaking a name such as out-of-bounds."""
    return textwrap.fill(
        escape(text),
        _WIDTH,
        initial_indent=first_indent,
        subsequent_indent=later_indent,
        break_on_hyphens=False,
        break_long_words=False,
    )


def _column(label: str, rows: list[str]) -> list[str]:
    """Return lines for the right column, unwrapped, with a label beside the first."""
    lines: list[str] = []
    for row in rows:
        left = "" if lines else f"  {label}"
        lines.append(escape(left.ljust(_LABEL_WIDTH) + row).rstrip())
    return lines


def _guess_index(slip: Slip) -> int | None:
    """Return the index of the guess that a slip is about, if it is about one."""
    answered = slip.case.answered
    if slip.sort is Sort.PLAYS_ON and answered:
        after_the_end = answered[-1] + 1
        return after_the_end if after_the_end < len(slip.case.guesses or []) else None
    if slip.expected is None or slip.at >= len(answered):
        return None
    # Trouble before the first answer may come from any line of either file.
    if slip.sort is Sort.TROUBLE and slip.at == 0:
        return None
    return answered[slip.at]


def _guess(slip: Slip) -> list[str]:
    """Show the guess that a slip is about, if there is one."""
    index = _guess_index(slip)
    if index is None or not slip.case.guesses:
        return []
    return _column("guess", [f"{slip.case.guesses[index]}   (line {index + 1})"])


def _expected(slip: Slip) -> str:
    """Say what was due."""
    case = slip.case
    if slip.sort is Sort.ASIDE:
        return "only the answers: no prompt, banner or empty line"
    if slip.expected is not None:
        other_answer = case.also[slip.at] if slip.at < len(case.also) else ""
        if other_answer:
            return f"{visible(slip.expected)} or {visible(other_answer)}"
        return visible(slip.expected)
    if case.is_game:
        return "nothing more"
    if slip.sort is Sort.PLAYS_ON:
        return "nothing after the error message"
    return "an error message in any words, and then nothing more"


def _got(slip: Slip) -> str:
    """Say what came instead."""
    if slip.got is not None:
        shown = visible(slip.got) if slip.got else "an empty line"
        return f"{shown}   (· stands for a space)" if "·" in shown else shown
    if slip.sort is Sort.TROUBLE:
        return f"the program {slip.excerpt.trouble}"
    return "no such line" if slip.excerpt.stdout else "no output"


def _output(slip: Slip) -> list[str]:
    """Show the end of stdout, if no single line of it is at fault, and of stderr."""
    run = slip.excerpt
    if run.trouble and slip.sort is not Sort.TROUBLE:
        return []  # That trouble came later in the run, and is a different slip.
    lines = []
    if run.stdout and slip.got is None:
        rows = [f"| {line}" for line in run.stdout.split("\n")]
        if len(rows) > _MOST_LINES_OF_STDOUT:
            rows = ["| ...", *rows[-_MOST_LINES_OF_STDOUT:]]
        lines += _column("printed", rows)
    if run.stderr:
        lines += _column("stderr", [f"| {line}" for line in run.stderr.split("\n")])
    return lines


def _hint(slip: Slip) -> str:
    """Point out a likely cause that the lines above do not show."""
    run = slip.excerpt
    python = f"Python {platform.python_version()}"
    exception = exception_of(slip) if slip.sort is Sort.TROUBLE else ""
    absent = re.search(r"No module named ('.*')", run.stdout + run.stderr)
    if exception and absent:
        return (
            f"The module {absent[1]} was not there. The program is run by {python}, "
            "with no installed packages. It is given only the files in and below its "
            "own folder, less hidden folders and environments such as venv."
        )
    if exception in ("SyntaxError", "ImportError", "AttributeError", "TypeError"):
        return (
            f"The program was run by {python}. If it works on your computer, it may "
            "use something from a newer Python."
        )
    if exception == "EOFError":
        return "The program called input() more than twice. It is given just two lines."
    if slip.expected and slip.expected.strip() in run.stderr:
        return "That line went to stderr. Write it with a plain print()."
    named_files = re.findall(r"[\w-]+\.txt", run.stdout + run.stderr)
    opened_another = any(name not in slip.case.texts() for name in named_files)
    if opened_another and slip.at == 0 and not is_answer(slip.got or ""):
        return (
            "Open the two files by the names that input() gives, exactly as they are."
        )
    if slip.sort in (Sort.WRONG, Sort.MISSING) and _has_a_reversed_ship(slip):
        return (
            "A ship in this file has its higher end first. Does the program allow that?"
        )
    return ""


def _has_a_reversed_ship(slip: Slip) -> bool:
    """Tell whether a case that is not a random game has a ship like `B 3 5 3 2`."""
    if slip.case.is_random:  # Nearly all of those have one, so it would tell nothing.
        return False
    for line in slip.case.placement or []:
        numbers = [int(number) for number in re.findall(r"-?[0-9]{1,9}", line)]
        if len(numbers) == 4 and numbers[:2] > numbers[2:]:
            return True
    return False


def _board(slip: Slip) -> list[str]:
    """Draw the board if the slip depends on where the ships are."""
    case = slip.case
    if not case.boards or slip.sort in (Sort.OTHER_WORDS, Sort.ASIDE, Sort.PLAYS_ON):
        return []
    if case.rule == "overlap":
        title = "the ships before the one that overlaps"
        return _column("board", [title, *case.boards[-1].split("\n")])
    due, given = kind_of(slip.expected or ""), kind_of(slip.got or "")
    is_about_a_cell = (
        due in (*SHIP, *WATER, GAME_OVER) and _guess_index(slip) is not None
    )
    if not is_about_a_cell or given == ERROR:
        return []
    title = "before this guess: * is a hit, o a miss, and [ ] this guess"
    return _column("board", [title, *case.boards[slip.at].split("\n")])


def _how_to_repeat(slip: Slip, program: str) -> list[str]:
    """Show the files, with no indent so that they can be copied, and the command."""
    case = slip.case
    names = list(case.texts())
    lines = ["  To see it yourself, save these files beside your program:"]
    guesses, index = case.guesses, _guess_index(slip)
    if guesses is not None and index is not None and slip.sort is Sort.WRONG:
        guesses = guesses[: index + 1]  # Later guesses cannot change this answer.
    for name, content in zip(names, (case.placement, guesses), strict=False):
        lines += _file(name, content)
    lines.append("--- end of the files ---")
    lines.append(
        "  Then run this command. It shows no prompt: type each name, and press Enter."
    )
    typed = case.stdin.splitlines() or names
    return lines + [
        escape(line) for line in (f"python3 {shlex.quote(program)}", *typed)
    ]


def _file(name: str, content: list[str] | None) -> list[str]:
    """Show one file under its name."""
    if content is None:
        return [escape(f"--- there must be no file called {name} ---")]
    if not content:
        return [escape(f"--- {name} is an empty file ---")]
    lines = [f"--- {name} ---", *content[:_MOST_LINES_OF_A_FILE]]
    if len(content) > _MOST_LINES_OF_A_FILE:
        lines.append(f"(and {len(content) - _MOST_LINES_OF_A_FILE} more lines)")
    return [escape(line) for line in lines]
