"""Show a bug so that a student can repeat it, with nothing but their own program.

Whatever the program printed is escaped, so it stays mere text at a terminal.
"""

import shlex
import textwrap

from grader.assignment import ERROR, GAME_OVER, SHIP, WATER, sentences_of
from grader.marking import Bug, Outcome, Slip, Sort, outcome_of
from grader.reporting.drawing import draw_case
from grader.reporting.headings import heading, visible
from grader.running import Run
from textfile import escape

_WIDTH = 88
_LABEL_WIDTH = 12  # of the left column, with its indent
_MOST_LINES_OF_A_FILE = 1000
_MOST_LINES_OF_STDOUT = 6


def describe(bug: Bug) -> str:
    """Return what went wrong, the rule that it breaks, and the files that show it."""
    slip = bug.slip
    lines = [paragraph(in_a_line(bug))]
    if slip.sort is not Sort.TROUBLE or bug.rule != "start":
        lines.append(labelled("the rule", sentences_of(slip.case.assignment)[bug.rule]))
    lines += _guess(slip)
    lines += _column("expected", [_expected(slip)])
    lines += _column("got", [_got(slip)])
    lines += _output(slip)
    lines += _earlier_answer(slip)
    if bug.hint:
        lines.append(labelled("hint", bug.hint))
    lines += _board(slip)
    return "\n".join(lines + _files(slip))


def in_a_line(bug: Bug) -> str:
    """Return a bug's first line, which has its rules and what went wrong."""
    is_half = outcome_of(bug.slip) is Outcome.HALF_PASSED
    label = "HALF PASSED" if is_half else "FAILED"
    return escape(f"{label} {', '.join(bug.rules)}: {heading(bug.slip)}")


def how_to_repeat(program: str) -> str:
    """Say how to run any of the cases that a report shows."""
    lines = (
        "To see a bug yourself, save its files beside your program, and run:",
        f"  python3 {shlex.quote(program)}",
        "It shows no prompt. Type the name of each file, and press Enter after each.",
    )
    return "\n".join(map(escape, lines))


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
    if slip.sort is Sort.WRONG:
        return "an error message about this fault, in any words"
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


def _earlier_answer(slip: Slip) -> list[str]:
    """Point out that the game had gone wrong before it came to this slip."""
    earlier = slip.earlier
    index = _guess_index(earlier) if earlier else None
    if earlier is None or index is None:
        return []
    text = (
        f"Line {index + 1} of the guesses already got {visible(earlier.got or '')} "
        f"where {visible(earlier.expected or '')} was due, so look at that first."
    )
    return [labelled("earlier", text)]


def _board(slip: Slip) -> list[str]:
    """Draw the board if the slip depends on where the ships are."""
    case = slip.case
    if not case.ships or slip.sort in (Sort.OTHER_WORDS, Sort.ASIDE, Sort.PLAYS_ON):
        return []
    if slip.excerpt == Run():  # The program did nothing at all.
        return []
    if case.rule in ("overlap", "touching"):
        title = "the ships before the one that is at fault"
        return _column("board", [title, *draw_case(case).split("\n")])
    due, given = (case.words.kind_of(line or "") for line in (slip.expected, slip.got))
    is_about_a_cell = (
        due in (*SHIP, *WATER, GAME_OVER) and _guess_index(slip) is not None
    )
    if not is_about_a_cell or given == ERROR:
        return []
    title = "before this guess: * is a hit, o a miss, and [ ] this guess"
    return _column("board", [title, *draw_case(case, _guess_index(slip)).split("\n")])


def _files(slip: Slip) -> list[str]:
    """Show the two files, with no indent so that they can be copied."""
    case = slip.case
    names = list(case.texts())
    lines = []
    guesses, index = case.guesses, _guess_index(slip)
    if guesses is not None and index is not None and slip.sort is Sort.WRONG:
        guesses = guesses[: index + 1]  # Later guesses cannot change this answer.
    for name, content in zip(names, (case.placement, guesses), strict=False):
        lines += _file(name, content)
    return [*lines, "--- end of the files ---"]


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
