"""Find the slip in an error case: one with a faulty fleet or a missing file."""

from grader.assignment import ERROR, LONGEST_LINE, WATER, Case, Words
from grader.marking.lines import split
from grader.marking.slips import Reading, Sort, excerpt_of
from grader.running import Run

# "You missed" is an answer, but "You missed a ship out" is not.
_MOST_WORDS_IN_AN_ANSWER = 2


class Habits:
    """What a program prints when nothing is wrong, and so is no error message.

    It is learnt from the first two games: one has only a miss, and one has only hits.
    """

    def __init__(self, words: Words) -> None:
        self._words = words
        self._games: list[set[frozenset[str]]] = []  # the wordings in each game
        self._answers: set[frozenset[str]] = set()

    def learn_from(self, run: Run) -> None:
        """Take in one of the first games."""
        stdout = {self._words.wording(line) for line in run.stdout.split("\n")}
        self._games.append(
            stdout | {self._words.wording(line) for line in run.stderr.split("\n")}
        )
        if not run.trouble and not any("error" in words for words in stdout):
            self._answers |= stdout

    def is_usual(self, line: str) -> bool:
        """Tell whether the program prints a line like this in both games."""
        return bool(self._games) and all(
            self._words.wording(line) in game for game in self._games
        )

    def is_an_answer(self, line: str) -> bool:
        """Tell whether a line that is not usual answers a guess, in any words."""
        is_short = len(self._words.wording(line)) <= _MOST_WORDS_IN_AN_ANSWER
        if is_short and self._words.kind_of(line) in (*WATER, "hit"):
            return True
        return self._words.is_answer(line) or self._words.wording(line) in self._answers


def read_error(case: Case, run: Run, habits: Habits, exact: bool) -> Reading:
    """Judge a run by its message. The program's usual lines are no part of that."""
    reading = Reading(case, excerpt_of(run))
    words = case.words
    wanted = _with_words(words, case.expected or "")
    right_message = wanted[0] if wanted else ""
    expected = None if case.any_words else right_message
    if run.trouble:
        reading.add(Sort.TROUBLE, run.place_of_trouble, expected=expected)
        return reading

    printed = [
        line for line in _with_words(words, run.stdout) if not habits.is_usual(line)
    ]
    on_stderr = [
        line for line in _with_words(words, run.stderr) if not habits.is_usual(line)
    ]
    answers = [line for line in printed if habits.is_an_answer(line)]
    on_stdout = [line for line in printed if not habits.is_an_answer(line)]
    messages = on_stdout or on_stderr
    if not messages:
        got = answers[0] if answers else None
        reading.add(Sort.MISSING, expected=expected, got=got)
        return reading

    error, *later = [
        line for line in messages if words.kind_of(line) == ERROR
    ] or messages
    if _is_another_error(words, error, right_message):
        reading.add(Sort.WRONG, expected=expected, got=error)
    elif expected is None:
        extra = answers + [
            e for e in later if _is_another_error(words, e, right_message)
        ]
        if extra:
            reading.add(Sort.PLAYS_ON, got=extra[0])
        elif right_message and printed != wanted:
            reading.own_words = right_message, error[:LONGEST_LINE]
    elif expected not in on_stdout:
        reading.add(Sort.OTHER_WORDS, expected=expected, got=error)
    elif printed != wanted:
        extra = answers or [line for line in printed if line not in wanted] or printed
        reading.add(Sort.PLAYS_ON, got=extra[0])
    elif exact and not run.stdout.endswith(case.expected or ""):
        got = run.stdout[run.stdout.index(expected) :]
        reading.add(Sort.OTHER_WORDS, expected=case.expected, got=got)
    return reading


def _with_words(words: Words, output: str) -> list[str]:
    """Return the lines of some output, less empty ones and a drawn board's rows."""
    return [line for line in split(output, exact=False) if words.wording(line)]


def _is_another_error(words: Words, line: str, right_message: str) -> bool:
    """Tell whether a line is plainly the assignment's message for another fault."""
    said = words.errors_in(line)
    return bool(right_message and said) and not said & words.errors_in(right_message)
