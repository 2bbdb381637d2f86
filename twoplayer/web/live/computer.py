"""The computer's turns, which are played in the background."""

import asyncio

from twoplayer.model import COMPUTER
from twoplayer.opponent import computers_turn
from twoplayer.web import limits
from twoplayer.web.limits import Refusal
from twoplayer.web.live.registry import Registry
from twoplayer.web.matches.match import NO_SEAT, Match


class ComputerPlayer:
    """Makes the computer's moves in every match that it plays."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._turns: dict[str, asyncio.Task[None]] = {}  # under way, by match id
        self._troubles: dict[str, str] = {}  # by match id

    def wake(self, match: Match) -> None:
        """Start the computer's turn, if it is due and has not been started."""
        # Every request comes here, so leave a match between two people at once.
        if match.level is None or match.id in self._turns:
            return
        if match.turn() == COMPUTER:
            self._turns[match.id] = asyncio.create_task(self._play_turn(match.id))

    def trouble(self, id: str) -> str | None:
        """Say why the computer cannot move in a match, or return None if it can."""
        return self._troubles.get(id)

    async def _play_turn(self, id: str) -> None:
        """Make moves until the computer's turn is over.

        A fault of the server, such as a full disk, may pass. So after one, the move
        is tried again.
        """
        try:
            while True:
                try:
                    has_moved = await self._move(id)
                    if not has_moved:
                        return
                except Refusal as refusal:
                    if refusal.status < 500:  # the match has expired, or is damaged
                        return
                    self._troubles[id] = f"The computer cannot move. {refusal.reason}"
                    await asyncio.sleep(limits.RETRY_SECONDS)
        finally:
            self._troubles.pop(id, None)
            del self._turns[id]

    async def _move(self, id: str) -> bool:
        """Fire the computer's next shot or salvo. Return False if none is due."""
        async with self._registry.locked(id, NO_SEAT) as match:
            if match.game is None or match.phase() != "playing":
                return False
            choose_cells = computers_turn(match.game)
            if choose_cells is None:
                return False
            cells = await self._registry.workers.run(choose_cells)
            cell_name = match.rules.variant.cell_name
            match.fire(COMPUTER, [cell_name(cell) for cell in cells])
            await self._registry.commit(match)
            return True
