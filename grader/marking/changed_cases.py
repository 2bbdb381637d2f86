"""Cases with one thing changed, which are run to find out what a bug depends on.

No change alters the answer to any guess that is kept, so none of them needs a solution.
"""

import re
from dataclasses import replace

from grader.assignment import WATER, Case


def without_water(case: Case) -> Case:
    """Return a game without its guesses at open water."""
    lines = (case.expected or "").splitlines()
    at_water = {
        guess
        for guess, line in zip(case.answered, lines, strict=True)
        if case.words.kind_of(line) in WATER
    }
    guesses = case.guesses or []
    kept_guesses = [index for index in range(len(guesses)) if index not in at_water]
    kept_lines = [at for at, guess in enumerate(case.answered) if guess not in at_water]
    return replace(
        case,
        guesses=[guesses[index] for index in kept_guesses],
        expected="".join(f"{lines[at]}\n" for at in kept_lines),
        answered=[kept_guesses.index(case.answered[at]) for at in kept_lines],
        also=[case.also[at] for at in kept_lines],
    )


def with_lower_ends_first(case: Case) -> Case | None:
    """Turn each ship like `B 3 5 3 2` into `B 3 2 3 5`. Return None if none is so."""
    placement, expected = [], case.expected
    for line in case.placement or []:
        turned = line
        if ship := re.fullmatch(r"(\S+) (-?\d+) (-?\d+) (-?\d+) (-?\d+)", line):
            kind, x1, y1, x2, y2 = ship.groups()
            if (int(x1), int(y1)) > (int(x2), int(y2)):
                turned = f"{kind} {x2} {y2} {x1} {y1}"
        placement.append(turned)
        expected = expected and expected.replace(line, turned)  # An error may quote it.
    if case.files or placement == (case.placement or []):
        return None
    return replace(case, placement=placement, expected=expected)


def with_a_blank_last_line(case: Case) -> Case:
    """Return a game whose guess file ends in a blank line, which gets no answer."""
    return replace(case, name="a-blank-last-line", guesses=[*(case.guesses or []), ""])
