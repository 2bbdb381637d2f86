"""The faulty fleets, made from tables of what can vary. Each breaks just one rule.

Each function below goes through every combination of the things that matter most to its
rule. What matters less, such as the kind of ship, takes turns. Where those ships find
no room, the shortest are tried. The ships are listed in the assignment's order, unless
the opposite order is needed to put the right one of two later.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, cycle, islice, permutations, product
from string import ascii_uppercase

from grader.assignment import Placement, as_lines, berths, clear_of
from grader.suite.shapes import HEADINGS, STEPS, next_to, ship_through
from grader.suite.stock import CaseInput, Stock

_PLACES = ("first", "middle", "last")  # of a cell in its ship

_Kind = tuple[str, int]  # and its length


class FaultyFleets:
    """Makes the cases of the rules about faulty fleets."""

    def __init__(self, stock: Stock, guesses: list[str]) -> None:
        """Each case gets the same guesses, which show up a program that plays on."""
        self._stock = stock
        self._guesses = guesses
        self._assignment = stock.assignment
        self._kinds = stock.assignment.fleet
        self._shortest = sorted(self._kinds, key=lambda kind: kind[1])[:2]

    def cases(self) -> list[CaseInput]:
        """Return every case for which there is room."""
        cases = [
            *self._wrong_composition(),
            *self._off_the_board(),
            *self._diagonals(),
            *self._wrong_sizes(),
        ]
        if len(self._kinds) > 1:
            cases += [*self._overlaps(), *self._overlaps_in_corners()]
            if self._assignment.apart:
                cases += [*self._touches(), *self._touches_on_edges()]
        return [case for case in cases if case]

    def _wrong_composition(self) -> Iterator[CaseInput | None]:
        """Leave out each kind, repeat each, and put each in place of each other."""
        usual = list(self._assignment.lengths)
        # One unknown kind comes early in the alphabet, and the other late.
        early, *_, late = (k for k in ascii_uppercase if k not in map(str.upper, usual))
        lists = [[kind for kind in usual if kind != lacking] for lacking in usual]
        lists += [[*usual, kind] for kind in (*usual, late)]
        lists += [[kind, *usual] for kind in (*usual, early)]
        for old, new in (*permutations(usual, 2), *product(usual, [early, late])):
            lists.append([new if kind == old else kind for kind in usual])
        lists += [[], usual[:1], usual[:3], usual + usual[-2:]]
        hyphen = "-" if any(len(kind) > 1 for kind in usual) else ""
        for kinds in lists:
            fleets = (self._with_kinds(kinds, each) for each in self._stock.fleets())
            fleet = next((each for each in fleets if each is not None), None)
            if fleet is not None and kinds != usual:
                name = f"fleet-of-{hyphen.join(kinds) or 'no-ships'}"
                lines, is_unknown = as_lines(fleet), early in kinds or late in kinds
                yield CaseInput(name, "composition", lines, self._guesses, is_unknown)

    def _with_kinds(
        self, kinds: list[str], legal: list[Placement]
    ) -> list[Placement] | None:
        """Take each kind from a legal fleet once, and find a berth for any other."""
        assignment = self._assignment
        unused = {ship[0]: ship for ship in legal if ship[0] in kinds}
        taken = list(unused.values())
        fleet = []
        for line, kind in enumerate(kinds):
            if kind not in unused:
                # An unknown ship is as long as the one that usually stands on its line.
                usual_length = self._kinds[line % len(self._kinds)][1]
                length = assignment.lengths.get(kind, usual_length)
                for margin in (1, 0):
                    ships = berths(kind, length, assignment.size, margin)
                    if free := clear_of(taken, ships, assignment.apart):
                        break
                else:
                    return None
                unused[kind] = self._stock.rng.choice(free)
                taken.append(unused[kind])
            fleet.append(unused.pop(kind))
        return fleet

    def _off_the_board(self) -> Iterator[CaseInput | None]:
        """Push a ship over each edge, by one cell or two, in each heading.

        A ship that heads along the edge is then off the board altogether.
        """
        kinds = cycle(self._kinds)
        # A check that is off by one is the commonest bug, so 1 is tried with two kinds.
        for edge, heading, distance in product(HEADINGS, HEADINGS, (1, 1, 2)):
            shapes = [
                [ship_through(*k, heading)] for k in (next(kinds), self._shortest[0])
            ]
            name = f"heading-{heading}-{distance}-too-far-{edge}"
            yield self._case(name, "out-of-bounds", shapes, [edge], distance)

    def _diagonals(self) -> Iterator[CaseInput | None]:
        """Slant each kind in all four directions: at 45 degrees, or nearly straight."""
        slopes = cycle(("diagonal", "nearly-flat", "nearly-upright"))
        # A small fleet goes round again, so that each slope comes in each direction.
        kinds = islice(cycle(self._kinds), max(len(self._kinds), 3))
        for (kind, length), x_sign, y_sign in product(kinds, (1, -1), (1, -1)):
            slope = next(slopes)
            dx = x_sign * (1 if slope == "nearly-upright" else length - 1)
            dy = y_sign * (1 if slope == "nearly-flat" else length - 1)
            direction = f"{'up' if dy > 0 else 'down'}-{'right' if dx > 0 else 'left'}"
            yield self._case(
                f"{slope}-{direction}", "diagonal", [[(kind, 0, 0, dx, dy)]]
            )

    def _wrong_sizes(self) -> Iterator[CaseInput | None]:
        """Make each kind a cell too long and too short in each heading, and far off."""
        table = list(product(self._kinds, HEADINGS, (1, -1)))
        headings = cycle(HEADINGS)
        table += [(k, next(headings), by) for by in (2, -2, -3) for k in self._kinds]
        for (kind, usual), heading, excess in table:
            length = usual + excess
            if length > 1 or (
                length == 1 and heading == "up"
            ):  # One cell has no heading.
                shapes = [[ship_through(kind, length, heading)]]
                case = self._case(f"heading-{heading}-of-size-{length}", "size", shapes)
                # Some correct programs say that one cell is not horizontal or vertical.
                yield case and case._replace(any_message=length == 1)

    def _overlaps(self) -> Iterator[CaseInput | None]:
        """Let two ships meet, in each pair of headings and at each place of the later.

        Two ships in one line share a single cell only if they meet end to end.
        Otherwise they share several.
        """
        pairs = cycle(permutations(self._kinds, 2))
        places = cycle(product(_PLACES, _PLACES))
        for heading, later_heading, _ in product(HEADINGS, HEADINGS, _PLACES):
            place, later_place = next(places)
            shapes = [
                [
                    ship_through(*one, heading, place),
                    ship_through(*other, later_heading, later_place),
                ]
                for one, other in (next(pairs), self._shortest)
            ]
            name = f"{later_place}-{later_heading}-on-{place}-{heading}"
            yield self._case(name, "overlap", shapes)

    def _overlaps_in_corners(self) -> Iterator[CaseInput | None]:
        """Let two ships share each corner of the board, the later in each heading."""
        pairs = cycle(combinations(self._kinds, 2))
        for x_edge, y_edge, later in product(
            ("left", "right"), ("down", "up"), HEADINGS
        ):
            earlier = "up" if later in ("left", "right") else "right"
            # A ship that heads for one of the two edges ends in the corner.
            ends = [
                "last" if h in (x_edge, y_edge) else "first" for h in (earlier, later)
            ]
            shapes = [
                [
                    ship_through(*one, earlier, ends[0]),
                    ship_through(*other, later, ends[1]),
                ]
                for one, other in (next(pairs), self._shortest)
            ]
            name = f"{later}-in-the-corner-{y_edge}-{x_edge}"
            yield self._case(name, "overlap", shapes, [x_edge, y_edge])

    def _touches(self) -> Iterator[CaseInput | None]:
        """Let a ship touch another from each of eight sides, in each direction."""
        pairs = cycle(permutations(self._kinds, 2))
        flat, upright = cycle(("right", "left", "left")), cycle(("up", "down", "up"))
        lies = (flat, upright)
        for step, one, other, turn in product(STEPS, lies, lies, (1, 2)):
            headings = next(one), next(other)
            name = f"{headings[1]}-touching-{headings[0]}-from-{step}-{turn}"
            yield self._case(
                name, "touching", self._meetings(next(pairs), headings, step)
            )
        # Only the middle of a long ship touches the end of this one.
        longest = max(reversed(self._kinds), key=lambda kind: kind[1])
        other_kind = next(kind for kind in self._shortest if kind != longest)
        for step, across in ("up", "right"), ("left", "up"):
            shapes = self._meetings((other_kind, longest), (step, across), step)
            yield self._case(f"middle-touching-from-{step}", "touching", shapes)

    def _touches_on_edges(self) -> Iterator[CaseInput | None]:
        """Let two ships touch along each edge, where some neighbours are cut off."""
        pairs = cycle(permutations(self._kinds, 2))
        for edge, step in product(HEADINGS, STEPS):
            along = "up" if edge in ("left", "right") else "right"
            shapes = self._meetings(next(pairs), (along, along), step)
            name = f"touching-from-{step}-far-{edge}"
            yield self._case(name, "touching", shapes, [edge])

    def _meetings(
        self, pair: Sequence[_Kind], headings: tuple[str, str], step: str
    ) -> list[list[Placement]]:
        """Return two ships that touch in this way, and the two shortest likewise."""
        shapes = []
        for one, other in pair, self._shortest:
            earlier = ship_through(*one, headings[0])
            later = next_to(earlier, ship_through(*other, headings[1]), step, 1)
            shapes.append([earlier, later])
        return shapes

    def _case(
        self,
        name: str,
        rule: str,
        shapes: list[list[Placement]],
        edges: Sequence[str] = (),
        beyond: int = 0,
    ) -> CaseInput | None:
        """Return the case of the first shape that finds room, named after its kinds."""
        for shape in shapes:
            if fleet := self._stock.fleet_with(shape, edges, beyond):
                order = [ship[0] for ship in fleet]
                if order.index(shape[0][0]) > order.index(shape[-1][0]):
                    fleet.reverse()
                kinds = "-".join(ship[0] for ship in shape)
                return CaseInput(
                    f"{kinds}-{name}", rule, as_lines(fleet), self._guesses
                )
        return None
