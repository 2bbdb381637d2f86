"""The words of the answers and the errors, and what a student's line was meant to be.

The *kind* of an answer is the name of the rule that asks for it, such as `miss-again`.
"""

import re
from functools import lru_cache

LONGEST_LINE = 200  # characters of a line that are read for its kind, or shown

ERROR = "error"
GAME_OVER = "game-over"
WATER = ("miss", "miss-again", "near-miss")
SHIP = ("hit", "hit-again", "sunk")
ANSWERS_TO_A_GUESS = (*WATER, *SHIP, "illegal-guess")
ASIDE = ""  # neither an answer nor an error: a prompt, a banner, a drawn board

COURSE_ANSWERS = {
    "hit": "hit",
    "hit-again": "hit (again)",
    "miss": "miss",
    "miss-again": "miss (again)",
    "sunk": "{ship} sunk",
    "game-over": "all ships sunk: game over",
    "illegal-guess": "illegal guess",
}
COURSE_ERRORS = {
    "composition": "ERROR: fleet composition incorrect",
    "out-of-bounds": "ERROR: ship out-of-bounds: {line}",
    "diagonal": "ERROR: ship not horizontal or vertical: {line}",
    "size": "ERROR: incorrect ship size: {line}",
    "overlap": "ERROR: overlapping ship: {line}",
    "touching": "ERROR: touching ship: {line}",
}

# How students put the course's answers in other words. The first pattern that matches
# decides. It makes the line an answer only if the assignment has kept those words.
_PARAPHRASES = {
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
_COLOUR = r"\x1b\[[0-9;]{0,40}m"  # what a program prints to switch a colour on or off


class Words:
    """Writes an assignment's answers and errors, and recognises them."""

    def __init__(
        self, answers: dict[str, str], errors: dict[str, str], ships: list[str]
    ) -> None:
        self.answers = answers
        self.errors = errors
        self._exact = {self.answer(k, ship): k for k in answers for ship in ships}
        self._by_gist = {gist(text): kind for text, kind in self._exact.items()}
        self._paraphrased = {ERROR} | {
            kind
            for kind, text in COURSE_ANSWERS.items()
            if gist(text) == gist(answers[kind])
        }
        # Most lines are alike, hence the cache.
        self._cached_kind_of = lru_cache(1024)(self._kind_of)

    def answer(self, kind: str, ship: str = "") -> str:
        """Return the line for one kind of answer."""
        return self.answers[kind].replace("{ship}", ship)

    def error(self, rule: str, line: str = "") -> str:
        """Return the whole output for a fault, with its last newline."""
        message = self.errors[rule]
        # In the course's outputs, an empty line follows the line that is quoted.
        is_the_courses = message == COURSE_ERRORS.get(rule) and "{line}" in message
        return message.replace("{line}", line) + ("\n\n" if is_the_courses else "\n")

    def kind_of(self, line: str) -> str:
        """Return the kind of line that this is meant to be.

        >>> words = Words(COURSE_ANSWERS | {"hit": "boom"}, COURSE_ERRORS, ["P"])
        >>> [words.kind_of(line) for line in ("Boom!", "You sank my boat", "hit")]
        ['hit', 'sunk', '']
        """
        return self._cached_kind_of(without_colour(line[:LONGEST_LINE]).lower())

    def is_answer(self, line: str) -> bool:
        """Tell whether a line is an answer in the very words of the assignment."""
        return without_colour(line).strip() in self._exact

    def names_another_ship(self, line: str, right: str) -> bool:
        """Tell whether a line is the right answer, but for the ship that it names."""
        other = gist(line[:LONGEST_LINE])
        return other != gist(right) and self._by_gist.get(other) == self.kind_of(right)

    def echo_before_answer(self, line: str) -> str:
        """Return the guess that a program has echoed before its answer, or else "".

        >>> Words(COURSE_ANSWERS, COURSE_ERRORS, ["P"]).echo_before_answer("4 4: miss")
        '4 4: '
        """
        text = line[:LONGEST_LINE].rstrip()
        if text not in self._exact:
            for answer in self._exact:
                echo = text.removesuffix(answer)
                if echo != text and re.fullmatch(r"[^\x1b]*\d\W*", echo):
                    return echo
        return ""

    def errors_in(self, line: str) -> set[str]:
        """Return the rules whose message a line holds, whatever its case and signs."""
        said = _spaced(line[:LONGEST_LINE])
        rules = set()
        for rule, message in self.errors.items():
            parts = [_spaced(part) for part in message.split("{line}")]
            phrases = [
                p.removeprefix(" error") for p in parts if gist(p) not in ("", "error")
            ]
            if phrases and all(phrase in said for phrase in phrases):
                rules.add(rule)
        return rules

    def wording(self, line: str) -> frozenset[str]:
        """Return a line's words. Numbers, signs and the cells of a board are none.

        So "Placing ship A at 2 8" and "Placing ship B at 1 3" have the same wording. An
        answer or an error always has some, even if it is as short as "no".
        """
        words = _long_words(without_colour(line[:LONGEST_LINE]).lower())
        return words or frozenset(filter(None, [self.kind_of(line)]))

    def _kind_of(self, text: str) -> str:
        """Return the kind of a line that has no colour and no capitals."""
        if gist(text) in self._by_gist:
            return self._by_gist[gist(text)]
        if any(_fits(text, message, "{line}") for message in self.errors.values()):
            return ERROR
        for kind, pattern in _PARAPHRASES.items():
            if re.search(pattern, text):
                is_a_sentence = len(_long_words(text)) > _MOST_WORDS_OF_A_HIT_OR_MISS
                if kind in self._paraphrased and not (
                    kind in ("hit", "miss") and is_a_sentence
                ):
                    return kind
                break
        # A ship that has no __str__ shows like <Ship object at 0x7f>.
        has_a_name = "{ship}" in self.answers["sunk"]
        is_sunk = has_a_name and _fits(text, self.answers["sunk"], "{ship}")
        return "sunk" if is_sunk else ASIDE


def without_colour(line: str) -> str:
    r"""Drop the codes that colour text at a terminal.

    >>> without_colour("\x1b[1;31mhit\x1b[0m")
    'hit'
    """
    return re.sub(_COLOUR, "", line) if "\x1b" in line else line


def gist(line: str) -> str:
    """Return what is left of a line without its case, spacing, punctuation and colour.

    >>> gist("Hit (again)!")
    'hitagain'
    """
    return re.sub(r"[\W_]", "", without_colour(line).casefold())


def _fits(text: str, template: str, blank: str) -> bool:
    """Tell whether a text has a template's gist, with anything for its blank."""
    parts = [gist(part) for part in template.split(blank)]
    return any(parts) and re.fullmatch(".+".join(parts), gist(text)) is not None


def _spaced(text: str) -> str:
    """Return a text's words in lower case, with one space on each side of each."""
    words = re.findall(r"\w+", without_colour(text).casefold())
    return f" {' '.join(words)} "


def _long_words(text: str) -> frozenset[str]:
    """Return the words that have three or more different letters."""
    words = re.findall(r"[^\W\d_]+", text)
    return frozenset(word for word in words if len(set(word)) >= 3)
