"""The only way to reach a match.

A request locks its match, changes it, and commits it. The commit writes the match to
the disk, and only then tells the players. So nobody hears of a move that could be lost.
"""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random
from weakref import WeakValueDictionary

from twoplayer.web import limits
from twoplayer.web.limits import Refusal
from twoplayer.web.live.jobs import Workers
from twoplayer.web.live.streams import Streams
from twoplayer.web.matches.match import Earlier, Match
from twoplayer.web.storage.rows import from_row, to_row
from twoplayer.web.storage.store import Store


class Registry:
    """All the matches. It lets one request at a time work on each."""

    def __init__(self, store: Store, rng: Random) -> None:
        self.rng = rng
        self.streams = Streams()
        self.workers = Workers()
        self._store = store
        self._cache = _Cache()
        # A lock vanishes from this dictionary when no request holds it or waits for it.
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def add(self, match: Match) -> None:
        """Store a new match, unless one with its id is there already."""
        async with self._lock(match.id):
            is_new, expired_id = await self._store.add(to_row(match))
            if is_new:
                self._cache.remember(match)
        if expired_id:
            self._cache.forget(expired_id)
            self.streams.ring(expired_id)  # its streams will find it gone, and end

    @asynccontextmanager
    async def locked(self, id: str, if_missing: str) -> AsyncIterator[Match]:
        """Wait for a match's lock, and give the match as it was last committed.

        If there is no such match, `if_missing` is the reason given to the client.
        """
        async with self._lock(id):
            match = self._cache.get(id)
            if match is None:
                match = await self._load(id, if_missing)
            self._cache.remember(match)
            yield match

    async def commit(self, match: Match, tell: bool = True) -> None:
        """Save a locked match that has changed. With `tell`, wake its streams too."""
        # If saving fails, the changed match must not stay in memory. The next request
        # will then read the unchanged one from the store.
        self._cache.forget(match.id)
        await self._store.update(to_row(match), match.just_ended)
        match.just_ended = None
        match.views = {}
        self._cache.remember(match)
        if tell:
            self.streams.ring(match.id)

    async def earlier(self, match: Match) -> list[Earlier]:
        """Return the games from before a match's last rematch, newest first."""
        return await self._store.earlier(match.id)

    def _lock(self, id: str) -> asyncio.Lock:
        """Return the lock of a match."""
        return self._locks.setdefault(id, asyncio.Lock())

    async def _load(self, id: str, if_missing: str) -> Match:
        """Read a match from the store. If it is damaged, say so on stderr too."""
        row = await self._store.read(id)
        if row is None:
            raise Refusal(404, if_missing)
        try:
            return await self.workers.run(from_row, row)
        except Refusal as refusal:
            if refusal.reason == limits.DAMAGED:
                self._store.complain(f"the game {id} is damaged")
            raise


class _Cache:
    """The matches that were used last. When it is full, it drops the one idle longest.

    Reading a match from the store is slow, because its whole game is played again.
    """

    def __init__(self) -> None:
        self._matches: OrderedDict[str, Match] = OrderedDict()  # the oldest is first

    def get(self, id: str) -> Match | None:
        """Return the match with this id, or None if it is not in memory."""
        return self._matches.get(id)

    def remember(self, match: Match) -> None:
        """Keep a match, as the one that was used last."""
        self._matches[match.id] = match
        self._matches.move_to_end(match.id)
        if len(self._matches) > limits.MATCHES_IN_MEMORY:
            self._matches.popitem(last=False)

    def forget(self, id: str) -> None:
        """Drop a match, if it is in memory."""
        self._matches.pop(id, None)
