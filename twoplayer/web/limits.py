"""The server's limits and intervals, and the error that refuses a request."""

import time
from collections import deque

SHORTEST_KEY = 32  # characters: 32 random hexadecimal digits hold 128 bits
LONGEST_KEY = 200
HEAD_BYTES = 65_536  # of a request's headers, while their end has not arrived
REQUEST_BYTES = 4_000
SAVE_BYTES = 1_000_000
REQUEST_SECONDS = 30  # for a request's body to arrive
UPLOADS_AT_ONCE = 16
GAMES_A_MINUTE = 600
GAMES_STORED = 100_000
# When the store is full, a match that has been idle for this long may be deleted.
IDLE_DAYS_UNDER_WAY = 90
IDLE_DAYS_OTHERWISE = 1  # its game has ended, or has had no shot
EARLIER_GAMES = 20  # that a match keeps
SHOTS_A_GAME = 1_000  # only with moving ships can a game have more than 200
SEATS_IN_COOKIES = 20  # for one browser
COOKIE_DAYS = 365
STREAMS = 2_000
STREAMS_A_SEAT = 8
MATCHES_IN_MEMORY = 1_000
JOBS_AT_ONCE = 2  # of each kind, in worker processes

PRESENCE_SECONDS = 9  # for which a player counts as here, after saying so
RETRY_SECONDS = 1  # before the computer tries again a move that could not be saved
# A quiet stream sends an empty comment this often, so that a page can tell a quiet
# connection from a dead one.
PULSE_SECONDS = 5
_MINUTE = 60  # seconds

DAMAGED = "This game is damaged in the server's database."


class Refusal(Exception):
    """The server refuses a request, which has changed nothing."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(status, reason)
        self.status = status  # the HTTP status, such as 404
        self.reason = reason


class NewGameLimit:
    """Counts the attempts to start a game, by all clients together."""

    def __init__(self) -> None:
        self._times: deque[float] = deque()  # of recent attempts, the oldest first

    def count_attempt(self) -> None:
        """Count one more attempt, or raise a Refusal if it is one too many."""
        now = time.monotonic()
        while self._times and now - self._times[0] >= _MINUTE:
            self._times.popleft()
        if len(self._times) >= GAMES_A_MINUTE:
            started = f"{len(self._times)} games were started in the last minute."
            raise Refusal(429, f"{started} Try again in a minute.")
        self._times.append(now)
