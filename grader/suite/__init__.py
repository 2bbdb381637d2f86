"""Make the cases, with the answers that our own Board gives for them."""

from grader.suite.building import GAMES, SEED, build_suite, random_fleet, random_guesses
from grader.suite.examples import handout_examples
from grader.suite.own_cases import read_own_cases
from grader.suite.referee import Referee, make_case, read_kind, read_ship

__all__ = [
    "GAMES",
    "SEED",
    "Referee",
    "build_suite",
    "handout_examples",
    "make_case",
    "random_fleet",
    "random_guesses",
    "read_kind",
    "read_own_cases",
    "read_ship",
]
