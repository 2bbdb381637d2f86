"""Make the cases, with the answers that our own Board gives for them."""

from grader.suite.building import GAMES, SEED, build_suite, make_case, random_guesses
from grader.suite.own_cases import read_own_cases

__all__ = [
    "GAMES",
    "SEED",
    "build_suite",
    "make_case",
    "random_guesses",
    "read_own_cases",
]
