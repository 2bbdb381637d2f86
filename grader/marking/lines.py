"""What a line of a student's output is, or was meant to be."""

import re
from functools import lru_cache

LONGEST_LINE = 200  # characters of a line that are read for its kind, or shown

# The kinds of line. An answer's kind has the name of the rule that asks for it.
ERROR = "error"
GAME_OVER = "game-over"
WATER = ("miss", "miss-again")
SHIP = ("hit", "hit-again", "sunk")
ANSWERS_TO_A_GUESS = (*WATER, *SHIP, "illegal-guess")
ASIDE = ""  # neither an answer nor an error: a prompt, a banner, a drawn board
NO_LINE = "none"  # stands for the kind where no line was due, or none was given

_COLOUR = r"\x1b\[[0-9;]{0,40}m"  # what a program prints to switch a colour on or off
_ANSWER = r"(miss|hit)( \(again\))?|\w sunk|all ships sunk: game over|illegal guess"
# The words by which each kind is known. The first pattern that matches decides.
_KINDS = {
    "illegal-guess": r"(illegal|invalid).?guess",
    ERROR: r"^\W*error",
    GAME_OVER: r"game.?over|all (the )?ships.*(s[ua]nk|destroyed)",
    ASIDE: r"\bhit\b.*\bmiss\b|\bmiss\b.*\bhit\b",  # the key to a drawn board
    "sunk": r"s[ua]nk\b",
    "miss-again": r"\bmiss.*again",
    "hit-again": r"\bhit.*again",
    "miss": r"\bmiss(ed)?\b",
    "hit": r"\bhit\b",
}
# "You hit a ship!" is an answer, but "Two ships hit each other" is a message.
_MOST_WORDS_OF_A_HIT_OR_MISS = 4


def split(text: str, exact: bool) -> list[str]:
    """Split output into lines. Unless exact, drop white space at the ends of both."""
    if exact:
        return re.findall(r"[^\n]*\n|[^\n]+", text)
    lines = [line.rstrip() for line in text.split("\n")]
    while lines and not without_colour(lines[-1]).strip():
        lines.pop()
    return lines


def without_colour(line: str) -> str:
    r"""Drop the codes that colour text at a terminal.

    >>> without_colour("\x1b[1;31mhit\x1b[0m")
    'hit'
    """
    return re.sub(_COLOUR, "", line) if "\x1b" in line else line


def is_answer(line: str) -> bool:
    """Tell whether a line is an answer in the very words of the specification."""
    return re.fullmatch(_ANSWER, without_colour(line).strip()) is not None


def kind_of(line: str) -> str:
    """Return the kind of line that this is meant to be.

    >>> kind_of("Miss!"), kind_of("You sank my boat"), kind_of("Welcome")
    ('miss', 'sunk', '')
    """
    return _kind_of(without_colour(line[:LONGEST_LINE]).lower())


@lru_cache(1024)
def _kind_of(text: str) -> str:
    """Look for the words of each kind. Most lines are alike, hence the cache."""
    for kind, pattern in _KINDS.items():
        if re.search(pattern, text):
            is_a_sentence = len(wording(text)) > _MOST_WORDS_OF_A_HIT_OR_MISS
            return ASIDE if kind in ("hit", "miss") and is_a_sentence else kind
    return ASIDE


def echo_before_answer(line: str) -> str:
    """Return the guess that a program has echoed before its answer, or else "".

    >>> echo_before_answer("4 4: miss")
    '4 4: '
    """
    match = re.fullmatch(rf"([^\x1b]*\d\W*)({_ANSWER})\s*", line[:LONGEST_LINE])
    return match[1] if match else ""


def wording(line: str) -> frozenset[str]:
    """Return a line's words. Numbers, signs and the cells of a drawn board are none.

    So "Placing ship A at 2 8" and "Placing ship B at 1 3" have the same wording.
    """
    words = re.findall(r"[^\W\d_]+", without_colour(line[:LONGEST_LINE]).lower())
    return frozenset(word for word in words if len(set(word)) >= 3)
