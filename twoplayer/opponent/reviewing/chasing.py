"""Why one cell was a worse try for a wounded ship than another."""

from twoplayer.model import Cell
from twoplayer.opponent.reviewing.hit_chances import Knowledge
from twoplayer.opponent.reviewing.room import Room
from twoplayer.opponent.reviewing.words import counted, listed, span, ways_to_cover
from twoplayer.opponent.reviewing.wounded import NEAR, Wounded

# Ways are not all equally likely. So "1 way of 4" is said only if the cell's chance is
# this close to that fraction.
_CLOSE = 0.05


def worse_try(
    known: Knowledge, wounded: list[Wounded], cell: Cell, better: Cell
) -> Room | None:
    """Compare two cells by the wounded ships, starting from the one aimed at."""
    if not known.is_settled:
        return None  # The numbers of ways might be wrong.
    chase = _Chase(known, cell, better)
    aimed_at = _aimed_at(wounded, cell)
    others = [ship for ship in wounded if ship not in aimed_at]
    return (
        chase.between_hits(aimed_at or wounded, wounded)
        or chase.of_one_ship(aimed_at or wounded)
        or chase.of_two_ships(aimed_at, others)
    )


def _aimed_at(wounded: list[Wounded], cell: Cell) -> list[Wounded]:
    """Return the wounded ships that a shot seems to have chased, the nearest first."""
    nearest_first = sorted(wounded, key=lambda ship: ship.distance_to(cell))
    in_reach = [ship for ship in nearest_first if ship.ways_across(cell)]
    return (
        [ship for ship in in_reach if ship.distance_to(cell) <= NEAR]
        or [ship for ship in wounded if ship.distance_to(cell) == 1]
        or in_reach
    )


class _Chase:
    """Sets a cell that was fired at beside a better one, while ships are wounded."""

    def __init__(self, known: Knowledge, cell: Cell, better: Cell) -> None:
        self._chances = known.chances
        self._variant = known.record.rules.variant
        self._cell, self._better = cell, better
        self._name = self._variant.cell_name
        self._here, self._there = self._name(cell), self._name(better)

    def between_hits(
        self, chased: list[Wounded], wounded: list[Wounded]
    ) -> Room | None:
        """Point out that the better cell would join a chased ship to another hit."""
        x, y = self._better
        hits = {hit for ship in wounded for hit in ship.hits}
        for ends in ((x - 1, y), (x + 1, y)), ((x, y - 1), (x, y + 1)):
            if hits.issuperset(ends) and any(
                ship.could_cover(ends) and sum(end in ship.hits for end in ends) == 1
                for ship in chased
            ):
                sentence = (
                    f"{self._there} lay between the hits at {self._names(ends)}, so "
                    "one ship could cover all three."
                )
                return Room(sentence, ends)
        return None

    def of_one_ship(self, ships: list[Wounded]) -> Room | None:
        """Count the ways of the wounded ship that most favours the better cell."""

        def lead(ship: Wounded) -> float:
            return ship.share_across(self._better) - ship.share_across(self._cell)

        ship = max(ships, key=lead, default=None)
        if ship is None or lead(ship) <= 0:
            return None
        few, many = ship.ways_across(self._cell), ship.ways_across(self._better)
        if len(set(ship.places)) == 1:
            ways = f"could only lie on {self._span(ship)}"
        elif many == len(ship.places):
            ways = f"had to cover {self._there}, whichever way it lay"
        else:
            ways = f"had {ways_to_cover(many, self._there, few, self._here)}"
        sentence = f"{ship.name} had been hit at {self._names(ship.hits)}. It {ways}."
        return Room(sentence, ship.hits, (few, many))

    def of_two_ships(
        self, aimed_at: list[Wounded], others: list[Wounded]
    ) -> Room | None:
        """Name the ship that was aimed at, and then one that offered a better cell."""
        others = [ship for ship in others if ship.ways_across(self._better)]
        if not aimed_at or not others:
            return None
        own = aimed_at[0]
        other = max(others, key=lambda ship: ship.share_across(self._better))
        start = f"{self._here} was a try for {self._ship_near(own, self._cell)}"
        rival = self._ship_near(other, self._better)
        few, many = own.ways_across(self._cell), other.ways_across(self._better)
        if len(set(other.places)) == 1:
            rest = f", but {rival} could only lie on {self._span(other)}"
        elif not few:
            rest = f", which could not lie there. But {rival} could cover {self._there}"
        elif (
            own.share_across(self._cell) < other.share_across(self._better)
            and self._ways_give_chance(own, self._cell)
            and self._ways_give_chance(other, self._better)
        ):
            rest = (
                f", which covered it in {counted(few, 'way')} of {len(own.places)}. "
                f"But {rival} covered {self._there} in {many} of {len(other.places)}"
            )
        else:
            rest = f", but {rival} offered a likelier cell"
        return Room(f"{start}{rest}.", own.hits + other.hits)

    def _ways_give_chance(self, ship: Wounded, cell: Cell) -> bool:
        """Tell whether the share of a ship's ways that cover a cell is its chance."""
        return abs(ship.share_across(cell) - self._chances[cell]) <= _CLOSE

    def _ship_near(self, ship: Wounded, cell: Cell) -> str:
        """Name a ship by its hit that is nearest to a cell: "the Cruiser at B3"."""
        x, y = cell
        hit = min(ship.hits, key=lambda at: abs(at[0] - x) + abs(at[1] - y))
        return f"the {ship.noun} at {self._name(hit)}"

    def _span(self, ship: Wounded) -> str:
        """Name the cells that a ship has to cover: "J7 to J9"."""
        return span([self._name(cell) for cell in ship.sure_cells(self._variant)])

    def _names(self, cells: tuple[Cell, ...]) -> str:
        """Name some cells in reading order."""
        return listed(sorted(map(self._name, cells)))
