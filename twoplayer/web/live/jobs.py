"""Worker processes, which do slow work so that it holds up no other game."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import segno
from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

from textfile import fields, read_lines
from twoplayer.saves import Saved, load
from twoplayer.web import limits
from twoplayer.web.limits import Refusal

T = TypeVar("T")


class Workers:
    """Processes that start when they are needed.

    Each kind of job has a queue of its own. So a crowd of slow uploads, say, does not
    delay the computer's moves.
    """

    def __init__(self) -> None:
        self.is_stopping = False  # if so, the signal may end the workers too
        self._queues: dict[object, CapacityLimiter] = {}  # by the job's function
        self._has_complained = False

    async def run(self, job: Callable[..., T], *arguments: object) -> T:
        """Return a function's result. A worker calls it on copies of the arguments."""
        kind = job.func if isinstance(job, partial) else job
        if kind not in self._queues:
            self._queues[kind] = CapacityLimiter(limits.JOBS_AT_ONCE)
        try:
            return await to_process.run_sync(
                job, *arguments, cancellable=True, limiter=self._queues[kind]
            )
        # Ctrl-C reaches the workers too, and comes back here as the job's exception.
        except (BrokenWorkerProcess, KeyboardInterrupt, OSError) as error:
            self._complain(error.__cause__ or error)
            raise Refusal(503, "The server could not do that. Try again.") from error

    def _complain(self, cause: BaseException) -> None:
        """Tell the server's owner, the first time that a worker fails."""
        if self.is_stopping or self._has_complained:
            return
        self._has_complained = True
        with suppress(OSError):  # stderr may be a file on a full disk
            print(
                f"A worker process failed, so a request was refused: {cause!r}",
                file=sys.stderr,
                flush=True,
            )


def qr_code(link: str) -> str:
    """Return a link's QR code, as a picture in a data URL."""
    return segno.make_qr(link).png_data_uri(scale=4)


def open_save(content: bytes) -> Saved:
    """Return what an uploaded save holds, or raise a Refusal that names its fault."""
    try:
        # Loading plays every shot again, so count the shots first.
        if _count_shots(content) > limits.SHOTS_A_GAME:
            raise Refusal(413, f"A game has at most {limits.SHOTS_A_GAME:,} shots.")
        return load("save", content)
    except ValueError as error:
        raise Refusal(422, str(error)) from error


def _count_shots(content: bytes) -> int:
    """Count the lines of a save that begin with `shot=`."""
    count = 0
    for _, line in read_lines("save", content=content):
        words = fields(line.lower().replace("=", " "))
        if words and words[0] == "shot":
            count += 1
    return count
