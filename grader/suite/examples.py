"""The two examples of the handout. Neither is a case of the suite."""

from random import Random

from grader.assignment import Assignment, Case, as_lines, cells
from grader.suite.building import random_fleet
from grader.suite.chart import Chart
from grader.suite.referee import make_case
from grader.suite.shapes import moved


def handout_examples(assignment: Assignment) -> tuple[Case, Case]:
    """Return a short game that shows every answer, and a fleet with a fault."""
    chart = Chart(assignment, random_fleet(assignment, Random("the handout")))
    shortest = min(chart.fleet, key=lambda ship: len(cells(ship)))
    first, *rest = chart.sink(shortest)
    miss = chart.open[:1]
    guesses = [*miss, *miss, *chart.near[:1], (assignment.size, 1), first, first, *rest]
    guesses += chart.sink_all(but=shortest)
    game = make_case(
        assignment, "example", "", as_lines(chart.fleet), as_lines(guesses)
    )
    off_the_board = [*chart.fleet[:-1], moved(chart.fleet[-1], assignment.size, 0)]
    faulty = make_case(assignment, "faulty", "", as_lines(off_the_board), game.guesses)
    return game, faulty
