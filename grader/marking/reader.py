"""Run cases, and read each run as it comes, so that no output is kept for long."""

from collections.abc import Callable, Iterable

from grader.assignment import FIRST_GAMES, Case, Scheme
from grader.marking.errors import Habits, read_error
from grader.marking.games import read_game
from grader.marking.slips import Reading
from grader.running import NOT_RUN, TIMED_OUT, Run

# Runs a program on some cases, and gives a run for each, in order.
RunAll = Callable[[list[Case]], Iterable[Run]]


class Reader:
    """Turns cases into readings, for one program."""

    def __init__(self, run_all: RunAll, scheme: Scheme) -> None:
        self.scheme = scheme
        self.has_hung = False
        self._run_all = run_all
        self._habits = Habits(scheme.assignment.words)

    def read(self, cases: list[Case]) -> list[Reading]:
        """Run the program on each case, and return what each run showed."""
        readings = []
        for case, run in zip(cases, self._run_all(cases), strict=True):
            self.has_hung = self.has_hung or run.trouble in (TIMED_OUT, NOT_RUN)
            if case.name in FIRST_GAMES:
                self._habits.learn_from(run)
            if case.is_game:
                readings.append(read_game(case, run, self.scheme.exact))
            else:
                readings.append(read_error(case, run, self._habits, self.scheme.exact))
        return readings
