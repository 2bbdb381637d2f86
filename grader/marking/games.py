"""Find the slips in a game: a case whose fleet is legal."""

from grader.assignment import (
    ANSWERS_TO_A_GUESS,
    ASIDE,
    ERROR,
    GAME_OVER,
    Case,
    without_colour,
)
from grader.marking.lines import NO_LINE, split
from grader.marking.lining_up import line_up
from grader.marking.slips import Reading, Sort, excerpt_of
from grader.running import Run


def read_game(case: Case, run: Run, exact: bool) -> Reading:
    """Compare a run with the right answers. The exit status plays no part."""
    game = _Game(case, run, exact)
    game.compare()
    return game.reading


class _Game:
    """Goes through a program's lines, and keeps its place among the right answers."""

    def __init__(self, case: Case, run: Run, exact: bool) -> None:
        self.reading = Reading(case, excerpt_of(run))
        self._words = case.words
        self._run = run
        self._exact = exact
        expected = split(case.expected or "", exact)
        self._lines = self._drop_asides(split(run.before_any_crash, exact), expected)

        # The line that ends the game answers no guess, so it is kept apart.
        has_an_end = bool(expected) and self._words.kind_of(expected[-1]) == GAME_OVER
        self._ending = expected.pop() if has_an_end else None
        self._has_ended = False
        # For each guess, the texts that are right. Most guesses have just one.
        self._due = [[text] for text in expected]
        for texts, other_text in zip(self._due, case.also, strict=False):
            if other_text:
                texts.append(f"{other_text}\n" if exact else other_text)
        self._at = 0  # the index of the next answer that is due

    def compare(self) -> None:
        """Judge each line in turn, and then the way in which the program ended."""
        answers = [
            line for line in self._lines if self._words.kind_of(line) != GAME_OVER
        ]
        pairs = iter(line_up(self._words, self._due, answers, bool(self._run.trouble)))
        for line in self._lines:
            if self._words.kind_of(line) == GAME_OVER:
                self._judge_game_over(line)
                continue
            # Answers with no line come first, and then the pair that has this line.
            answer_index, line_index = next(pairs)
            while line_index is None:
                self._judge_answer(None)
                answer_index, line_index = next(pairs)
            if answer_index is None:
                self._judge_extra_line(line)
            else:
                self._judge_answer(line)
        self._judge_the_end()

    def _drop_asides(self, lines: list[str], expected: list[str]) -> list[str]:
        """Return the answers and errors. An instructor's case may expect more."""
        wanted = set(expected)
        kept = []
        for line in lines:
            if line in wanted:
                kept.append(line)
            elif echo := self._words.echo_before_answer(line):
                self._note_aside(echo, len(kept))
                kept.append(line.removeprefix(echo))
            elif self._words.kind_of(line) == ASIDE:
                self._note_aside(line, len(kept))
            else:
                kept.append(line)
        self.reading.gave_an_answer = any(
            line in wanted or self._words.kind_of(line) in ANSWERS_TO_A_GUESS
            for line in kept
        )
        return kept

    def _note_aside(self, text: str, at: int) -> None:
        """Keep the first aside, which is enough for the report."""
        if self.reading.aside is None:
            self.reading.add(Sort.ASIDE, at=at, got=text)

    def _judge_answer(self, line: str | None) -> None:
        """Judge the line that stands where the next answer is due, or its absence."""
        texts = self._due[self._at]
        due, given = (
            self._words.kind_of(texts[0]),
            NO_LINE if line is None else self._words.kind_of(line),
        )
        if line is None:
            self._add(Sort.MISSING, due, texts[0], None)
        elif given not in map(self._words.kind_of, texts):
            self._add(Sort.WRONG, f"{given} for {due}", texts[0], line)
        elif self._words.names_another_ship(line, texts[0]):
            self._add(Sort.WRONG, f"another ship for {due}", texts[0], line)
        elif line not in texts:
            self._add(self._sort_of_wording(line), given, texts[0], line)
        self.reading.kinds[due, given] += 1
        self._at += 1

    def _sort_of_wording(self, line: str) -> Sort:
        """Return the slip of an answer of the right kind that is not word for word."""
        is_coloured = without_colour(line) != line
        return Sort.WRONG if is_coloured and self._exact else Sort.OTHER_WORDS

    def _judge_extra_line(self, line: str) -> None:
        """Judge an answer or an error that belongs to no guess."""
        given = self._words.kind_of(line)
        if self._ending and self._at == len(self._due) and given != ERROR:
            self._add(Sort.PLAYS_ON, "", None, line)
        else:
            self._add(Sort.NOT_DUE, given, None, line)
            self.reading.kinds[NO_LINE, given] += 1

    def _judge_game_over(self, line: str) -> None:
        """Judge a line that says that the game is over."""
        # If just one answer is still due, the program has left that answer out.
        if len(self._due) - self._at > 1:
            self._add(Sort.ENDS_EARLY, "", self._due[self._at][0], line)
        elif self._ending is None or self._has_ended:
            self._add(Sort.NOT_DUE, GAME_OVER, None, line)
        elif line != self._ending:
            sort = self._sort_of_wording(line)
            self._add(sort, GAME_OVER, self._ending, line, len(self._due))
        self._has_ended = True

    def _judge_the_end(self) -> None:
        """Note a crash or a hang, or else each answer that never came."""
        still_due = [texts[0] for texts in self._due[self._at :]]
        for text in still_due:
            self.reading.kinds[self._words.kind_of(text), NO_LINE] += 1
        if self._run.trouble:
            expected = still_due[0] if still_due else None
            self._add(Sort.TROUBLE, self._run.place_of_trouble, expected, None)
            return
        if self._has_ended and len(still_due) > 1:
            return  # It ended the game early, and that is one slip.
        if self._ending and not self._has_ended:
            still_due.append(self._ending)
        for at, text in enumerate(still_due, start=self._at):
            self._add(Sort.MISSING, self._words.kind_of(text), text, None, at)

    def _add(
        self,
        sort: Sort,
        detail: str,
        expected: str | None,
        got: str | None,
        at: int | None = None,
    ) -> None:
        """Note a slip, by default at the answer that is due next."""
        self.reading.add(sort, detail, self._at if at is None else at, expected, got)
