"""Say in one sentence what went wrong."""

import re

from grader.assignment import ERROR, GAME_OVER, one_of_each
from grader.marking import Slip, Sort
from grader.running import CRASHED

_FAULTS = {
    "composition": "a fleet that is not {fleet}",
    "out-of-bounds": "a ship that is off the board",
    "diagonal": "a ship that is not horizontal or vertical",
    "size": "a ship of the wrong size",
    "overlap": "two ships that overlap",
    "touching": "two ships that touch",
    "missing-file": "a file that does not exist",
}


def heading(slip: Slip) -> str:
    """Return the sentence that stands above a bug."""
    if slip.sort is Sort.TROUBLE:
        return _of_trouble(slip)
    if slip.is_only_colour:
        return "The program printed the right words, but in colour."
    return _of_a_game(slip) if slip.case.is_game else _of_an_error_case(slip)


def visible(line: str) -> str:
    r"""Quote a line, with a dot for each stray space and escapes such as \t."""
    stray_spaces = r"^ +| {2,}| +(?=\s*$)"  # at the start, in a run, or at the end
    return repr(re.sub(stray_spaces, lambda spaces: "·" * len(spaces[0]), line))


def _of_trouble(slip: Slip) -> str:
    """Describe a crash, a hang or a flood."""
    if slip.excerpt.trouble != CRASHED:
        return f"The program {slip.excerpt.trouble}."
    place = "" if slip.detail == CRASHED else f" at {slip.detail}"
    if slip.is_syntax_error:
        return f"The program has a syntax error{place}."
    if slip.exception:
        return f"The program crashed{place}, with {slip.exception}."
    return f"The program crashed{place}."


def _of_a_game(slip: Slip) -> str:
    """Describe a slip in a game."""
    expected, got = visible(slip.expected or ""), visible(slip.got or "")
    if slip.sort is Sort.ASIDE:
        text = got if (slip.got or "").strip() else "an empty line"
        return f"The program printed {text}, which is not an answer."
    if slip.sort is Sort.OTHER_WORDS:
        return f"The program printed {got}, but the words must be exactly {expected}."
    if slip.sort is Sort.MISSING:
        return f"The program did not print {expected} when it was due."
    if slip.sort is Sort.PLAYS_ON:
        return "The program went on answering after the game should have ended."
    if slip.sort is Sort.ENDS_EARLY:
        return "The program said that the game was over too soon."
    if slip.detail == GAME_OVER:
        return "The program said that the game was over when it should not have."
    if slip.detail.startswith(ERROR):
        return "The program reported an error, though the fleet is legal."
    if slip.sort is Sort.NOT_DUE:
        return f"The program printed an answer too many: {got}."
    return f"The program answered {got} where {expected} was due."


def _of_an_error_case(slip: Slip) -> str:
    """Describe a slip in a case with a faulty fleet or a missing file."""
    fault = _FAULTS.get(slip.case.rule, "a faulty placement file")
    fault = fault.format(fleet=one_of_each(slip.case.assignment))
    if slip.sort is Sort.MISSING:
        return f"The program gave no error message for {fault}."
    if slip.sort is Sort.WRONG:
        return f"The program reported a different error for {fault}."
    if slip.sort is Sort.PLAYS_ON:
        return f"The program did not stop after its message about {fault}."
    return f"The program did not print the exact message for {fault}."
