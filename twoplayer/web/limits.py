"""What the server will take, and the error with which it refuses the rest."""

NAME_LENGTH = 30  # characters
REQUEST_BYTES = 4_000
SAVE_BYTES = 1_000_000
REQUEST_SECONDS = 30  # for a request's body to arrive
UPLOADS_AT_ONCE = 16
GAMES_A_MINUTE = 600
GAMES_STORED = 10_000
SHOTS_A_GAME = 1_000  # only moving ships let a game pass 200
STREAMS = 2_000
STREAMS_A_SEAT = 8


class Refusal(Exception):
    """A request is not granted, and has changed nothing."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(status, reason)
        self.status = status  # of HTTP
        self.reason = reason
