"""All that one player may know.

A front end draws a turn from this view. The view holds no hidden enemy ship, so a
mistake in the drawing cannot give one away.

A berth is the cells that a ship lies on. A heading is the way that it sails, such as
"north". A wreck is a ship that has sunk.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from twoplayer.model.rules import Rules
from twoplayer.model.shot import UNKNOWN_ROUND, UNNAMED, Shot
from twoplayer.model.shot_record import ShotRecord
from twoplayer.model.variant import Berth, Cell


class OwnShip(NamedTuple):
    """One of a player's own ships, where it is now."""

    id: str  # such as "Carrier" or "Cruiser 2"
    berth: Berth
    heading: str | None = None  # if ships sail


class KnownShip(NamedTuple):
    """What is known of a ship of either side."""

    id: str
    health: int | None  # its unhit cells; None if it is only known to be afloat
    berth: Berth = ()  # if that is known
    heading: str | None = None  # if it is known to sail


class Mark(NamedTuple):
    """What is known of a cell that has been fired at."""

    state: str  # "miss", "hit", "sunk", or "stale" for a miss that a ship may now be on
    ship: str | None  # the kind that was announced


_MISS, _STALE = Mark("miss", None), Mark("stale", None)


@dataclass(frozen=True)
class PlayerView:
    """A player's own fleet, and what is public. See Game.seen_by."""

    player: int
    fleet: tuple[OwnShip, ...]
    rules: Rules
    level: str | None  # the computer's level, or None if two people play
    shots: tuple[Shot, ...]  # of both players, oldest first
    round: int
    turn: int
    winner: int | None
    shots_due: int  # from the player whose turn it is
    names: tuple[str, ...] = ("Player 1", "Player 2")  # see Match.seen_by

    def record(self, player: int) -> ShotRecord:
        """Return what a player's shots have shown. Both players have heard that."""
        return self._records[player]

    def announced(self, owner: int) -> list[KnownShip]:
        """Return a player's fleet, as far as the announced results tell of it.

        Nobody says which of two Cruisers has sunk. So the first to sink is called
        "Cruiser 1" here, whichever it really was.
        """
        record, variant = self.record(1 - owner), self.rules.variant
        ships = []
        for kind, size in variant.sizes.items():
            afloat = variant.ships_of(kind)
            damage = len(record.hits(kind))  # the hits on wrecks are taken off below
            for wreck in record.wrecks:
                if wreck.kind == kind:
                    berth = wreck.berths[0] if len(wreck.berths) == 1 else ()
                    ships.append(KnownShip(afloat.pop(0), 0, berth))
                    damage -= size
            # A hit on one of several ships of a kind could be on any of them.
            is_shared = len(afloat) > 1 and damage > 0
            health = None if self.rules.unnamed_hits or is_shared else size - damage
            ships += [KnownShip(id, health) for id in afloat]
        return ships

    def own_ships(self) -> list[KnownShip]:
        """Return the player's own fleet, as only they know it."""
        hits = {shot.cell for shot in self.record(1 - self.player).shots if shot.hit}
        ships = []
        for id, berth, heading in self.fleet:
            health = len(set(berth) - hits)
            can_sail = health == len(berth)
            ships.append(KnownShip(id, health, berth, heading if can_sail else None))
        return ships

    def last_turn(self, player: int) -> list[Shot]:
        """Return the shots of the latest turn in which a player fired.

        The list is empty if the player has fired no shot whose round is known.
        """
        shots = self.record(player).shots
        if not shots or shots[-1].round == UNKNOWN_ROUND:
            return []
        return [shot for shot in shots if shot.round == shots[-1].round]

    def marks(self, player: int) -> dict[Cell, Mark]:
        """Return what each cell that a player has fired at is now known to hold."""
        record = self.record(player)
        sunk = {cell: wreck.kind for wreck in record.wrecks for cell in wreck.proven}
        ships_sail = self.rules.ships_sail  # if not, no miss can be stale
        marks = {}
        for shot in record.shots:
            if shot.cell in sunk:
                mark = Mark("sunk", sunk[shot.cell])
            elif shot.hit:
                mark = Mark("hit", None if shot.ship == UNNAMED else shot.ship)
            elif ships_sail and record.is_open(shot.cell):
                mark = _STALE
            else:
                mark = _MISS
            marks[shot.cell] = mark
        return marks

    def needless_targets(self) -> list[Cell]:
        """Return the cells that a front end should stop this player from firing at.

        They are the cells beside a wreck, where no ship can be if ships never touch.
        The rules allow such a shot, but it only wastes a turn. The list is empty if
        it is not the player's turn, or if a salvo cannot be filled without them.
        """
        if self.turn != self.player or self.winner is not None:
            return []
        record = self.record(self.player)
        beside_wrecks = record.clear_cells()
        if not beside_wrecks:  # as in most games, so spare the count below
            return []
        other_cells = len(record.open_cells()) - len(beside_wrecks)
        return beside_wrecks if self.shots_due <= other_cells else []

    @cached_property
    def _records(self) -> list[ShotRecord]:
        """Return Player 1's record and Player 2's. They are made only once."""
        records = []
        for player in (0, 1):
            shots = tuple(shot for shot in self.shots if shot.player == player)
            records.append(ShotRecord(shots, self.rules, self.round))
        return records
