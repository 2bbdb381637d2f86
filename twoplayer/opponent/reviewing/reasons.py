"""Why one cell was a worse target than another, in terms that show on the board."""

from typing import NamedTuple

from board import cells_around
from twoplayer.model import Cell
from twoplayer.opponent.ambiguous_hits import NO_HITS
from twoplayer.opponent.reviewing.chasing import worse_try
from twoplayer.opponent.reviewing.hit_chances import Knowledge
from twoplayer.opponent.reviewing.room import less_room
from twoplayer.opponent.reviewing.words import counted, listed, prospect, span
from twoplayer.opponent.reviewing.wounded import NEAR, Wounded, wounded_ships

_NEVER_TOUCH = "and ships never touch in this game"


class Reason(NamedTuple):
    """Something that a player could have seen, and that made a shot a poor one."""

    kind: str  # "wounded", "no-fit", "touching", "off-line" or "less-room"
    sentence: str
    cells: tuple[Cell, ...] = ()  # those that it points to: the hits, wreck or gap
    figures: tuple[int, ...] = ()  # the lengths, or numbers of ways, that it states


def reason_for(known: Knowledge, cell: Cell, better: Cell) -> Reason | None:
    """Return the plainest reason, if any, why `cell` was worse than `better`."""
    wounded = wounded_ships(known)
    reason = _ruled_out(known, wounded, cell) or _left_wounded(
        known, wounded, cell, better
    )
    if reason:
        return reason
    if known.chances[cell] == 0:
        return why_hopeless(known, cell)
    found = worse_try(known, wounded, cell, better) or less_room(known, cell, better)
    return Reason("less-room", *found) if found else None


def why_hopeless(known: Knowledge, cell: Cell) -> Reason:
    """Say why no ship could be at a cell whose chance is 0."""
    wounded = wounded_ships(known)
    if reason := _ruled_out(known, wounded, cell):
        return reason
    if _has_found_every_ship(known):
        cause = "Every ship afloat had been hit, and none could reach it."
    elif reason := _boxed_in(known, wounded, cell):
        return reason
    else:
        cause = "With one there, the ships afloat could not all fit the shots so far."
    return Reason("no-fit", f"No ship could be at {_name(known, cell)}. {cause}")


def _has_found_every_ship(known: Knowledge) -> bool:
    """Tell whether each ship afloat lies on a hit, wherever it is."""
    return not any(NO_HITS in group.places for group in known.groups)


def _ruled_out(known: Knowledge, wounded: list[Wounded], cell: Cell) -> Reason | None:
    """Explain a shot that the board plainly showed to be wrong."""
    return (
        _beside_wreck(known, cell)
        or _gap_too_small(known, cell)
        or _off_the_line(known, wounded, cell)
        or _at_corner_of_hit(known, cell)
    )


def _beside_wreck(known: Knowledge, cell: Cell) -> Reason | None:
    """Explain a shot that touched a sunk ship, in a game where ships lie apart."""
    if known.record.rules.ships_apart:
        for wreck in known.record.wrecks:
            if not wreck.proven.isdisjoint(cells_around(*cell)):
                sentence = (
                    f"No ship could be at {_name(known, cell)}. "
                    f"It touches the sunk {wreck.kind}, {_NEVER_TOUCH}."
                )
                return Reason("touching", sentence, tuple(sorted(wreck.proven)))
    return None


def _at_corner_of_hit(known: Knowledge, cell: Cell) -> Reason | None:
    """Explain a shot diagonally next to a hit, in a game where ships lie apart."""
    if known.record.rules.ships_apart:
        for shot in known.record.shots:
            x, y = shot.cell
            if shot.hit and abs(x - cell[0]) == 1 and abs(y - cell[1]) == 1:
                sentence = (
                    f"No ship could be at {_name(known, cell)}. It is at a corner "
                    f"of the hit at {_name(known, shot.cell)}, {_NEVER_TOUCH}."
                )
                return Reason("touching", sentence, (shot.cell,))
    return None


def _gap_too_small(known: Knowledge, cell: Cell) -> Reason | None:
    """Explain a shot into a gap that is shorter than every ship afloat."""
    gap, smallest = _gap_at(known, cell, set()), _smallest_afloat(known)
    if len(gap) >= smallest:
        return None
    sentence = (
        f"No ship could be at {_name(known, cell)}. The gap there is "
        f"{counted(len(gap), 'cell')} long, and the smallest ship afloat needs "
        f"{smallest}."
    )
    return Reason("no-fit", sentence, tuple(gap), (len(gap), smallest))


def _boxed_in(known: Knowledge, wounded: list[Wounded], cell: Cell) -> Reason | None:
    """Explain a gap that is too short once the wounded ships have their cells."""
    variant, smallest = known.record.rules.variant, _smallest_afloat(known)
    in_the_way = [ship for ship in wounded if not ship.ways_across(cell)]
    for ships in [*([ship] for ship in in_the_way), in_the_way]:
        taken = {at for ship in ships for at in ship.sure_cells(variant)}
        gap = _gap_at(known, cell, taken)
        if len(gap) >= smallest:
            continue
        cause = "wounded ships in the way"
        if len(ships) == 1:
            cells = span([_name(known, at) for at in taken])
            cause = f"{ships[0].name[0].lower()}{ships[0].name[1:]} on {cells}"
        sentence = (
            f"No ship could be at {_name(known, cell)}. With {cause}, the gap is "
            f"{counted(len(gap), 'cell')}, and any ship afloat needs {smallest}."
        )
        return Reason("no-fit", sentence, tuple(gap), (len(gap), smallest))
    return None


def _gap_at(known: Knowledge, cell: Cell, taken: set[Cell]) -> list[Cell]:
    """Return the longest line through a cell that avoids misses, wrecks and `taken`."""
    record = known.record
    free = set(record.open_cells()) - set(record.clear_cells())
    free |= {shot.cell for shot in record.shots if shot.hit}
    free -= taken.union(*(wreck.proven for wreck in record.wrecks))
    return max(_run(free, cell, (1, 0)), _run(free, cell, (0, 1)), key=len)


def _smallest_afloat(known: Knowledge) -> int:
    """Return the length of the shortest ship that has not sunk."""
    lengths = known.record.rules.variant.ships
    return min(lengths[group.ships[0]] for group in known.groups if not group.is_sunk)


def _run(free: set[Cell], cell: Cell, step: Cell) -> list[Cell]:
    """Return a cell with the free cells that follow on from it, both ways in a line."""
    run = [cell]
    for dx, dy in (step, (-step[0], -step[1])):
        x, y = cell[0] + dx, cell[1] + dy
        while (x, y) in free:
            run.append((x, y))
            x, y = x + dx, y + dy
    return sorted(run)


def _off_the_line(
    known: Knowledge, wounded: list[Wounded], cell: Cell
) -> Reason | None:
    """Explain a shot beside a ship whose hits had already shown which way it lay."""
    beside = [ship for ship in wounded if ship.distance_to(cell) == 1]
    if any(ship.ways_across(cell) for ship in beside):
        return None  # the shot may have been aimed at another wounded ship
    for ship in beside:
        if len(ship.hits) < 2:
            continue
        (x, y), (next_x, _) = ship.hits[:2]
        name = _name(known, (x, y))
        if x == next_x:
            line, is_on_line = f"column {name[1]}", cell[0] == x
        else:
            line, is_on_line = f"row {name[0]}", cell[1] == y
        if not is_on_line:
            sentence = (
                f"{ship.name} had been hit at {_names(known, ship.hits)}. It lay "
                f"along {line}, so {_name(known, cell)} could not be part of it."
            )
            return Reason("off-line", sentence, ship.hits)
    return None


def _left_wounded(
    known: Knowledge, wounded: list[Wounded], cell: Cell, better: Cell
) -> Reason | None:
    """Explain a shot away from the wounded ships, when one offered a better cell."""
    if any(
        ship.distance_to(cell) <= NEAR and ship.ways_across(cell) for ship in wounded
    ):
        return None
    within_reach = [ship for ship in wounded if ship.ways_across(better)]
    ship = min(within_reach, key=lambda each: each.distance_to(better), default=None)
    if ship is None or ship.distance_to(better) > NEAR:
        return None
    if ship.ways_across(cell) or any(each.distance_to(cell) == 1 for each in wounded):
        return None  # the shot was aimed at a wounded ship, though badly
    start = f"{ship.name} had been hit at {_names(known, ship.hits)}"
    target, chance = _name(known, better), known.chances[better]
    miss = _miss_at_other_end(known, ship, better)
    if miss is not None:
        sentence = (
            f"{start}, and {_name(known, miss)} was a miss, "
            f"so {target} was certain to hit."
        )
    else:
        where = "next to it" if ship.distance_to(better) == 1 else "near it"
        sentence = (
            f"{start}, and was still afloat. {target}, {where}, {prospect(chance)}."
        )
    if known.chances[cell] == 0:
        cause = (
            ", since every ship had been found" if _has_found_every_ship(known) else ""
        )
        sentence = f"No ship could be at {_name(known, cell)}{cause}. {sentence}"
    return Reason("wounded", sentence, ship.hits)


def _miss_at_other_end(known: Knowledge, ship: Wounded, end: Cell) -> Cell | None:
    """If `end` continues an unbroken line of hits, return any miss at its other end."""
    if len(ship.hits) < 2:
        return None
    (x, y), (next_x, next_y) = ship.hits[:2]
    dx, dy = next_x - x, next_y - y
    count = len(ship.hits)
    if dx + dy != 1 or ship.hits[-1] != (x + dx * (count - 1), y + dy * (count - 1)):
        return None
    before, after = (x - dx, y - dy), (x + dx * count, y + dy * count)
    other_end = {before: after, after: before}.get(end)
    record = known.record
    for shot in record.shots:
        if shot.cell == other_end and not shot.hit and not record.is_open(shot.cell):
            return shot.cell
    return None


def _name(known: Knowledge, cell: Cell) -> str:
    """Return a cell's name, such as "B7"."""
    return known.record.rules.variant.cell_name(cell)


def _names(known: Knowledge, cells: tuple[Cell, ...]) -> str:
    """Return the names of some cells in reading order, such as "B3, B4 and B5"."""
    return listed(sorted(_name(known, cell) for cell in cells))
