"""The handout: the task in Markdown, from the same scheme as the cases."""

import re

from grader.assignment import OF_GUESSES, Case, Scheme, one_of_each, sentences_of
from grader.reporting.drawing import draw_case

_ERROR_RULES = (
    *("composition", "out-of-bounds", "diagonal", "size"),
    *("overlap", "touching", "missing-file"),
)
_CONSTRUCTS = {
    "comprehension": "comprehensions of any kind, or generator expressions",
    "annotation": "type annotations",
}


def handout_text(scheme: Scheme, example: Case, faulty: Case) -> str:
    """Return the task, with these two cases as its examples."""
    sentences = sentences_of(scheme.assignment, _code)
    if scheme.asks("sunk-again"):  # Then the last sentence of hit-again does not hold.
        sentences["hit-again"] = sentences["hit-again"].rpartition(" If that ship")[0]
    sections = [
        "# Battleship",
        *_task(scheme),
        *_files(example),
        *_answers(scheme, sentences, example),
        *_errors(scheme, sentences, faulty),
        *_limits(scheme, sentences),
        *_points(scheme, sentences),
    ]
    return "\n\n".join(sections) + "\n"


def _task(scheme: Scheme) -> list[str]:
    """Say what the program does, and describe the board and the fleet."""
    assignment = scheme.assignment
    size = assignment.size
    ships = [[k, str(n), assignment.letters[k]] for k, n in assignment.fleet]
    closeness = (
        "Ships may not touch each other, not even at a corner."
        if assignment.apart
        else "Ships may touch each other, but may not share a cell."
    )
    return [
        "Write a Python program, `battleship.py`, that places a fleet of ships on a "
        "board and then answers guesses at it. The program calls `input()` twice, with "
        "no prompt. The first call gives the name of a *placement file*, the second "
        "the name of a *guess file*. It prints nothing but what is described below.",
        "## The board and the fleet",
        f"The board has {size} columns and {size} rows. "
        "A cell is written `x y`, where x "
        f"is its column and y is its row. `0 0` is at the bottom left, and "
        f"`{size - 1} {size - 1}` at the top right.",
        f"The fleet is {one_of_each(assignment)}. Each ship lies along one row or one "
        f"column. {closeness}",
        _table(["kind", "length", "drawn as"], ships),
    ]


def _files(example: Case) -> list[str]:
    """Describe the two files, with the example's fleet drawn."""
    return [
        "## The two files",
        "Each line of the placement file places one ship. It has the ship's kind, and "
        "then the x and y of each of its two end cells, with spaces between them. This "
        "is `example-placement.txt`:",
        _block(example.placement or []),
        "It gives this board:",
        _block(draw_case(example).split("\n")),
        "Each line of the guess file has one guess: two whole numbers, x and then y, "
        "with a space between them. A number may be negative, or past the board.",
    ]


def _answers(scheme: Scheme, sentences: dict[str, str], example: Case) -> list[str]:
    """List each answer, and show the example's."""
    rules = ["miss", "near-miss", "miss-again", "hit", "hit-again", "sunk"]
    rules += ["illegal-guess", "game-over", "not-over"]
    asked = [rule for rule in rules if not scheme.assignment.leaves_out(rule)]
    guesses = example.guesses or []
    shown = [f"{'guess':<9}output"]
    for at, line in enumerate((example.expected or "").splitlines()):
        is_first = example.answered.index(example.answered[at]) == at
        shown.append(f"{guesses[example.answered[at]] if is_first else '':<9}{line}")
    return [
        "## The answers",
        "The program prints one line for each guess, in exactly these words.",
        "\n".join(f"- **{rule}.** {sentences[rule]}" for rule in asked),
        "The guesses below are in `example-guess.txt`, and their output is in "
        "`example-output.txt`.",
        _block(shown),
    ]


def _errors(scheme: Scheme, sentences: dict[str, str], faulty: Case) -> list[str]:
    """List each error, with its message if the words are asked for."""
    words = scheme.assignment.words
    has_fixed_words = any(
        not case.any_words for case in scheme.cases if case.rule in _ERROR_RULES
    )
    items = []
    for rule in _ERROR_RULES:
        if scheme.assignment.leaves_out(rule):
            continue
        item = f"- **{rule}.** {sentences[rule]}"
        if has_fixed_words and rule in words.errors:
            item += f" The message is {_code(words.error(rule, 'LINE').rstrip())}"
            has_a_gap = scheme.exact and words.error(rule).endswith("\n\n")
            item += ", and an empty line follows it." if has_a_gap else "."
        items.append(item)
    messages = "A message may have any words that fit the fault."
    if has_fixed_words:
        items += _malformed_placement(scheme)
        messages = (
            "Print a message with `print()`, in exactly the words given, since other "
            "words earn only half. `LINE` stands "
            "for the faulty line of the placement file, just as it is written there."
        )
    faults = "" if scheme.asks("two-faults") else " No test has more than one fault."
    return [
        "## Errors",
        "At a fault, the program prints one message and quits, without answering any "
        f"guess. {messages}{faults}",
        "\n".join(items),
        "For example, `faulty-placement.txt` has a ship that is off the board. "
        "`faulty-output.txt` has a right message for it:",
        _block((faulty.expected or "").rstrip().split("\n")),
    ]


def _malformed_placement(scheme: Scheme) -> list[str]:
    """Give the message for the one error that only `--disputed` asks for."""
    for case in scheme.cases:
        if case.rule == "malformed" and case.placement and not case.is_game:
            message = (case.expected or "").replace(case.placement[0], "LINE").rstrip()
            return [f"- **malformed.** For a malformed line, it is {_code(message)}."]
    return []


def _limits(scheme: Scheme, sentences: dict[str, str]) -> list[str]:
    """Say what the program may use, and must have."""
    lines = [
        "It may use Python's standard library and your own modules, but no installed "
        "package, and no file outside its own folder.",
        f"Each run may take {scheme.timeout:g} seconds.",
    ]
    if scheme.asks("code"):
        for construct in scheme.assignment.forbid:
            lines.append(
                f"It must not use {_CONSTRUCTS.get(construct, _code(construct))}."
            )
    if scheme.asks("classes"):
        lines.append(sentences["classes"])
    return ["## Your program", "\n".join(f"- {line}" for line in lines)]


def _points(scheme: Scheme, sentences: dict[str, str]) -> list[str]:
    """List each rule that counts. A rule that is not stated above is stated here."""
    stated = {*OF_GUESSES, *_ERROR_RULES, "code", "classes"}
    rows = [
        [rule, f"{points:g}", "see above" if rule in stated else sentences[rule]]
        for rule, points in scheme.points.items()
        if points
    ]
    rows += [[c, f"{n:g}", "marked by hand"] for c, n in scheme.criteria.items()]
    wording = (
        "Every character counts, even a space at the end of a line."
        if scheme.exact
        else "Spaces at the end of a line do not matter."
    )
    return [
        "## Points",
        f"The mark is out of {scheme.total:g}. Your program is run on many pairs of "
        "files, and each run tests one rule. A rule earns all its points if every test "
        "of it passes, nothing if every one fails, and half otherwise. An answer that "
        f"differs only in case, spacing or punctuation half passes. {wording}",
        _table(["rule", "points", "what it asks"], rows),
    ]


def _code(text: str) -> str:
    """Set text off as code, in which Markdown changes nothing.

    >>> print(_code("a `b`"))
    `` a `b` ``
    """
    ticks = "`" * (_most_ticks(text) + 1)
    padding = " " if "`" in text else ""
    return f"{ticks}{padding}{text}{padding}{ticks}"


def _block(lines: list[str]) -> str:
    """Set lines off as a block of code."""
    fence = "`" * max(3, _most_ticks("\n".join(lines)) + 1)
    return "\n".join([fence, *lines, fence])


def _most_ticks(text: str) -> int:
    """Return the length of the longest run of ` in a text."""
    return max(map(len, re.findall("`+", text)), default=0)


def _table(header: list[str], rows: list[list[str]]) -> str:
    """Write a table."""
    rows = [header, ["---"] * len(header), *rows]
    cells = [[cell.replace("|", r"\|") for cell in row] for row in rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)
