"""Who has a game open. This is kept only in memory, and is no part of a match."""

import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from twoplayer.web import limits

_Seat = tuple[str, int]  # a match's id, and a player


class Presence:
    """A player is here while they have a stream open, or if they said so lately."""

    def __init__(self) -> None:
        self._last_heard: OrderedDict[_Seat, float] = OrderedDict()  # oldest first
        self._streams: Counter[_Seat] = Counter()

    def note(self, id: str, player: int) -> None:
        """Note that a player is here now, and forget those who have been silent."""
        now = time.monotonic()
        self._last_heard[id, player] = now
        self._last_heard.move_to_end((id, player))
        while now - self._oldest_time() > limits.PRESENCE_SECONDS:
            self._last_heard.popitem(last=False)

    @contextmanager
    def held(self, id: str, player: int) -> Iterator[None]:
        """Count a player as here throughout a `with`."""
        self._streams[id, player] += 1
        try:
            yield
        finally:
            self._streams[id, player] -= 1
            if self._streams[id, player] == 0:
                del self._streams[id, player]

    def has(self, id: str, player: int) -> bool:
        """Tell whether a player is here."""
        if (id, player) in self._streams:
            return True
        last_heard = self._last_heard.get((id, player))
        if last_heard is None:
            return False
        return time.monotonic() - last_heard <= limits.PRESENCE_SECONDS

    def _oldest_time(self) -> float:
        """Return when we last heard from the player who has been silent longest."""
        return next(iter(self._last_heard.values()))
