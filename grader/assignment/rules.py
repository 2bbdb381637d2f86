"""The rules that a program is judged by, in the words of the report and the handout."""

from collections.abc import Callable

from grader.assignment.assignment import Assignment

DISPUTED = ("two-faults", "sunk-again", "blank-lines", "lower-case", "malformed")
# The rules about guesses. Their games all use one plain fleet.
OF_GUESSES = (
    "miss",
    "hit",
    "miss-again",
    "hit-again",
    "sunk",
    "near-miss",
    "game-over",
    "not-over",
    "illegal-guess",
)
# The rules about legal fleets. Their games ask for the same answers, on other fleets.
OF_LEGAL_FLEETS = ("edges", "either-end", "legal-fleet", "spacing")

Quote = Callable[[str], str]


def sentences_of(
    assignment: Assignment, quote: Quote = "'{}'".format
) -> dict[str, str]:
    """Return what each rule asks, in the order of the rubric.

    `quote` sets off the words that a program prints. Even the rules that the assignment
    leaves out are here, since a rubric may name them.
    """
    return {
        "start": "The program is battleship.py. It runs, reads two file names with "
        "input() and no prompt, and prints nothing but its answers.",
        **_of_guesses(assignment, quote),
        **_of_fleets(assignment),
        "missing-file": "If a file cannot be read, the program gives an error message "
        "and quits.",
        "random-games": "Every answer in a whole game is right.",
        # The specification leaves these open, so they are asked only on request.
        "two-faults": "Disputed: the first bad line is reported, and for its first "
        "fault of composition, bounds, direction, size, overlap and touching.",
        "sunk-again": "Disputed: a guess at a sunk ship is answered "
        f"{_shown(assignment, 'hit-again', quote)}.",
        "blank-lines": "Disputed: blank lines are skipped.",
        "lower-case": "Disputed: a ship's kind may be in lower case.",
        "malformed": "Disputed: a placement that is not a word and four integers is "
        "reported as malformed, and a guess that is not two integers is illegal.",
        "code": "The program and its own modules use none of these: "
        f"{', '.join(map(quote, assignment.forbid))}.",
        "own-cases": "The instructor's own cases are answered as their files expect.",
        "classes": "The classes GridPos, Board and Ship exist, each has "
        f"{quote('__init__')} and {quote('__str__')}, and each is used.",
    }


def _of_guesses(assignment: Assignment, quote: Quote) -> dict[str, str]:
    """Return the sentences about answers."""

    def shown(kind: str) -> str:
        return _shown(assignment, kind, quote)

    water, near_miss = "open water", "Water beside a ship has no answer of its own."
    if assignment.has_near_misses:
        water = "water that shares no side with a ship"
        near_miss = (
            "A first guess at water that shares a side with a ship, afloat or sunk, is "
            f"answered {shown('near-miss')}. A corner does not count."
        )
    return {
        "miss": f"A first guess at {water} is answered {shown('miss')}.",
        "hit": f"A first guess at a ship that stays afloat is answered {shown('hit')}.",
        "miss-again": "A repeated guess at any water is answered "
        f"{shown('miss-again')}.",
        "hit-again": "A repeated guess at a ship is answered "
        f"{shown('hit-again')}, and "
        "does no more damage. If that ship has sunk, the answer that sank it may be "
        "repeated instead.",
        "sunk": "The guess that leaves no cell of a ship unhit is answered "
        f"{shown('sunk')}.",
        "near-miss": near_miss,
        "game-over": "When the last ship has sunk, the program also prints "
        f"{shown('game-over')}, and reads no more guesses.",
        "not-over": "While a ship is afloat, the game is not over. If the guesses run "
        "out, the program ends and prints nothing more.",
        "edges": f"x and y both run from 0 to {assignment.size - 1}: ships and guesses "
        "may use every edge.",
        "illegal-guess": f"A guess off the board is answered {shown('illegal-guess')}. "
        "It changes nothing, and the game goes on.",
    }


def _of_fleets(assignment: Assignment) -> dict[str, str]:
    """Return the sentences about legal and faulty fleets."""
    (first, length), *others = assignment.fleet
    lengths = [f"{first} is {length} cells long", *(f"{k} {n}" for k, n in others)]
    closest = "with just one cell between them" if assignment.apart else "side by side"
    return {
        "either-end": "A ship's two ends may be given in either order.",
        "legal-fleet": "A legal fleet is accepted. Its ships may be listed in any "
        f"order, and may lie {closest}.",
        "spacing": "More than one space may stand between the fields of a placement.",
        "composition": f"Unless the fleet is exactly {one_of_each(assignment)}, the "
        "program reports that the fleet is wrong, and quits.",
        "out-of-bounds": "If any part of a ship is off the board, the program "
        "reports that line and quits.",
        "diagonal": "If a ship is neither horizontal nor vertical, the program "
        "reports that line and quits.",
        "size": f"{_listed(lengths)}. For any other length, the program reports that "
        "line and quits.",
        "overlap": "If a ship shares a cell with an earlier one, the program "
        "reports the later line and quits.",
        "touching": "If a ship shares no cell with any other, but touches one at a "
        "side or a corner, the program reports the later line and quits.",
    }


def one_of_each(assignment: Assignment) -> str:
    """Describe the fleet.

    >>> one_of_each(Assignment())
    'one each of A, B, S, D and P'
    """
    kinds = list(assignment.lengths)
    return f"one each of {_listed(kinds)}" if kinds[1:] else f"one ship, {kinds[0]}"


def _shown(assignment: Assignment, kind: str, quote: Quote) -> str:
    """Quote an answer. One that names its ship is shown by an example."""
    ship = assignment.fleet[-1][0]
    text = quote(assignment.words.answer(kind, ship))
    if "{ship}" in assignment.words.answers[kind]:
        return f"with that ship's kind, as in {text} for {ship}"
    return text


def _listed(items: list[str]) -> str:
    """Join words as in "A, B and C"."""
    return f"{', '.join(items[:-1])} and {items[-1]}" if items[1:] else items[0]


RULES = tuple(sentences_of(Assignment()))  # the name of every rule
