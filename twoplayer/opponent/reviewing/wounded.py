"""The ships that a player knew to be hit and still afloat."""

from typing import NamedTuple

from twoplayer.model import Cell, Variant, bits
from twoplayer.opponent.ambiguous_hits import hits_of
from twoplayer.opponent.reviewing.hit_chances import Knowledge

NEAR = 2  # a cell this close to a hit, and in line with it, is a shot at that ship


class Wounded(NamedTuple):
    """A ship that is known to have been hit, and known to be afloat."""

    name: str  # to start a sentence: "The Cruiser", "A Cruiser" or "A ship"
    hits: tuple[Cell, ...]  # those that are certainly on this one ship
    places: list[int]  # the cells of each place that it may have, as bits

    @property
    def noun(self) -> str:
        """Return the name without its article: "Cruiser" or "ship"."""
        return self.name.partition(" ")[2]

    def ways_across(self, cell: Cell) -> int:
        """Count the ship's places that cover a cell."""
        return count_covering(self.places, cell)

    def share_across(self, cell: Cell) -> float:
        """Return the share of the ship's places that cover a cell."""
        return self.ways_across(cell) / len(self.places)

    def could_cover(self, cells: tuple[Cell, ...]) -> bool:
        """Tell whether one of the ship's places covers all of these cells."""
        wanted = bits(cells)
        return any(place & wanted == wanted for place in self.places)

    def sure_cells(self, variant: Variant) -> list[Cell]:
        """Return the cells that the ship covers wherever it lies."""
        return [cell for cell in variant.cells if self.share_across(cell) == 1]

    def distance_to(self, cell: Cell) -> int:
        """Count the steps along rows and columns from the nearest hit to a cell."""
        return min(abs(x - cell[0]) + abs(y - cell[1]) for x, y in self.hits)


def wounded_ships(known: Knowledge) -> list[Wounded]:
    """List the ships that are certainly hit and afloat, named as announced."""
    variant = known.record.rules.variant
    hits = [shot for shot in known.record.shots if shot.hit]
    all_hits = hits_of(known.record)
    ships: dict[tuple[Cell, ...], Wounded] = {}
    for shot in hits:
        places, may_be_sunk = [], False
        this_hit, on_every_place = bits([shot.cell]), all_hits
        for group in known.groups:
            for covered, same_hits in group.places.items():
                if covered & this_hit:
                    places += [place.bits for place in same_hits]
                    on_every_place &= covered
                    may_be_sunk = may_be_sunk or group.is_sunk
        if not places or may_be_sunk:
            continue
        if not shot.ship:
            name = "A ship"
        elif len(variant.ships_of(shot.ship)) > 1:
            name = f"A {shot.ship}"
        else:
            name = f"The {shot.ship}"
        own_hits = [hit.cell for hit in hits if on_every_place & bits([hit.cell])]
        cells = tuple(sorted(own_hits))
        ships.setdefault(cells, Wounded(name, cells, places))
    return list(ships.values())


def count_covering(places: list[int], cell: Cell) -> int:
    """Count the places that cover a cell. Each is given as the bits of its cells."""
    bit = bits([cell])
    return sum(1 for place in places if place & bit)
