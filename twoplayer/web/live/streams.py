"""The streams of server-sent events, by which players hear of each change.

A stream is an answer that never ends. It waits on an asyncio.Event, called its bell.
When its match changes, the bell is rung, and the stream sends the new view.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

from anyio import move_on_after

from twoplayer.web import limits
from twoplayer.web.limits import Refusal


class Streams:
    """All the open streams."""

    def __init__(self) -> None:
        # For each match's id: the bells of its streams, each with its player.
        self._bells: dict[str, dict[asyncio.Event, int]] = {}
        self._count = 0
        self._closed = False

    @contextmanager
    def bell(self, id: str, player: int) -> Iterator[asyncio.Event]:
        """Give the bell for a new stream, or raise a Refusal if too many are open."""
        if self._count >= limits.STREAMS:
            raise Refusal(429, f"The server has {limits.STREAMS:,} streams open.")
        bells = self._bells.setdefault(id, {})
        if list(bells.values()).count(player) >= limits.STREAMS_A_SEAT:
            raise Refusal(429, f"This seat has {limits.STREAMS_A_SEAT} streams open.")
        bell = asyncio.Event()
        bells[bell] = player
        self._count += 1
        try:
            yield bell
        finally:
            self._count -= 1
            del bells[bell]
            if not bells:
                del self._bells[id]

    def ring(self, id: str) -> None:
        """Wake the streams of a match."""
        for bell in self._bells.get(id, {}):
            bell.set()

    def close(self) -> None:
        """End every stream, so that the server can stop."""
        self._closed = True
        for id in self._bells:
            self.ring(id)

    async def events(
        self, bell: asyncio.Event, look: Callable[[], Awaitable[tuple[int, bytes]]]
    ) -> AsyncIterator[bytes]:
        """Yield the text of a stream, until the server stops or the match is gone.

        `look` returns the match's state and the player's view, or raises a Refusal.
        No state is sent twice, because a bot may answer every event with a move.
        """
        sent_state = None
        with suppress(Refusal):
            while not self._closed:
                bell.clear()
                state, view = await look()
                if state != sent_state:
                    sent_state = state
                    yield b"data: %s\n\n" % view
                while not await _rings_soon(bell):
                    yield b":\n\n"


async def _rings_soon(bell: asyncio.Event) -> bool:
    """Wait for a bell until the next pulse is due. Tell whether it has rung."""
    with move_on_after(limits.PULSE_SECONDS):
        await bell.wait()
    return bell.is_set()
