"""Running a program on cases, within limits. This is no sandbox."""

from grader.running.runner import (
    CRASHED,
    FLOODED,
    NOT_RUN,
    TIMED_OUT,
    TIMEOUT,
    Run,
    Runner,
)

__all__ = ["CRASHED", "FLOODED", "NOT_RUN", "TIMED_OUT", "TIMEOUT", "Run", "Runner"]
