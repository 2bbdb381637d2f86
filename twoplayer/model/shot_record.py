"""What one player knows of the other's fleet. It holds no board."""

from dataclasses import dataclass
from functools import cached_property

from board import cells_around
from twoplayer.model.rules import STANDARD, Rules
from twoplayer.model.shot import UNKNOWN_ROUND, Shot
from twoplayer.model.variant import Cell
from twoplayer.model.wrecks import Wreck, wrecks_of


@dataclass(frozen=True)
class ShotRecord:
    """A player's own shots with their announced results, the rules, and the round.

    The methods that deal with a kind of ship, such as "Carrier", count only the hits
    that named that kind. So if hits are unnamed, they count only a shot that sank one.
    """

    shots: tuple[Shot, ...] = ()
    rules: Rules = STANDARD
    round: int = 1

    def hits(self, kind: str) -> list[Cell]:
        """Return the cells where this ship has been hit."""
        return [shot.cell for shot in self._hits[kind]]

    def wounded(self) -> list[str]:
        """Return the kinds that have been hit but not sunk."""
        sizes = self.rules.variant.sizes
        return [kind for kind in sizes if 0 < len(self._hits[kind]) < sizes[kind]]

    def ruled_out(self, kind: str) -> set[Cell]:
        """Return the cells where the shots prove that this ship is not."""
        since = self._still_since(kind)
        return {
            shot.cell
            for shot in self.shots
            if shot.ship != kind and (shot.hit or shot.round >= since)
        }

    def is_open(self, cell: Cell) -> bool:
        """Tell whether a cell may be fired at.

        It may if it is untried, or if it is a stale miss: one that a ship may have
        sailed onto since.
        """
        return cell not in self._closed

    def open_cells(self) -> list[Cell]:
        """Return the cells that may be fired at."""
        return [cell for cell in self.rules.variant.cells if cell not in self._closed]

    def clear_cells(self) -> list[Cell]:
        """Return the untried cells that must be empty, as they touch a sunk ship."""
        if not self.rules.ships_apart:
            return []
        near = set()
        for wreck in self.wrecks:
            for cell in wreck.proven:
                near.update(cells_around(*cell))
        near -= {shot.cell for shot in self.shots}
        return [cell for cell in self.rules.variant.cells if cell in near]

    @cached_property
    def wrecks(self) -> list[Wreck]:
        """Return the ships that have sunk, oldest first."""
        return wrecks_of(self.shots, self.rules)

    @cached_property
    def _closed(self) -> set[Cell]:
        """Return the cells of the hits, and of the misses that are not stale."""
        since = max(self._still_since(kind) for kind in self.rules.variant.sizes)
        return {shot.cell for shot in self.shots if shot.hit or shot.round >= since}

    def _still_since(self, kind: str) -> int:
        """Return the round from which a ship is known to have lain where it is now."""
        if not self.rules.ships_sail:
            return UNKNOWN_ROUND  # which comes before every other round
        if self._hits[kind]:
            first_hit = self._hits[kind][0]
            return first_hit.round  # a ship stops sailing when it is hit
        return self.round

    @cached_property
    def _hits(self) -> dict[str, list[Shot]]:
        """Return, for each kind, the shots that named it."""
        hits: dict[str, list[Shot]] = {kind: [] for kind in self.rules.variant.sizes}
        for shot in self.shots:
            if shot.ship in hits:
                hits[shot.ship].append(shot)
        return hits
