"""Running a program on cases, each in a sandbox and within limits."""

from grader.running.runner import (
    CRASHED,
    FLOODED,
    NOT_RUN,
    OVERFULL,
    TIMED_OUT,
    TIMEOUT,
    Run,
    Runner,
)
from grader.running.sandbox import Sandbox
from grader.running.self_test import working_sandbox

__all__ = [
    "CRASHED",
    "FLOODED",
    "NOT_RUN",
    "OVERFULL",
    "TIMED_OUT",
    "TIMEOUT",
    "Run",
    "Runner",
    "Sandbox",
    "working_sandbox",
]
