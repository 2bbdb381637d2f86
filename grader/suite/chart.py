"""A chart: one legal fleet, and the cells of its board sorted by what a guess gets."""

from functools import cached_property

from grader.assignment import Assignment, Cell, Placement, as_lines, cells, occupied
from grader.suite.shapes import HEADINGS
from grader.suite.stock import CaseInput, Stock


class Chart:
    """Gives the guesses from which the named games are put together."""

    def __init__(self, assignment: Assignment, fleet: list[Placement]) -> None:
        self.assignment = assignment
        self.fleet = fleet
        taken = occupied(fleet)
        self.water = [cell for cell in assignment.grid if cell not in taken]
        # Guesses keep off the edges where they can, so those cells come last.
        self.water.sort(key=lambda cell: not self.is_inner(cell))
        self.near: list[Cell] = []  # the water that has the answer of `near-miss`
        self.open = self.water  # the water that plainly has the answer of `miss`
        if assignment.has_near_misses:
            beside = {
                (x + dx, y + dy) for x, y in taken for dx, dy in HEADINGS.values()
            }
            around = occupied(fleet, margin=1)
            self.near = [cell for cell in self.water if cell in beside]
            far = [cell for cell in self.water if cell not in around]
            self.open = far or [cell for cell in self.water if cell not in beside]

    def is_inner(self, cell: Cell) -> bool:
        """Tell whether a cell is on no edge."""
        return all(0 < each < self.assignment.size - 1 for each in cell)

    def inner(self, some: list[Cell]) -> list[Cell]:
        """Return those of the cells that are on no edge, or all if there is none."""
        return [cell for cell in some if self.is_inner(cell)] or some

    @cached_property
    def misses(self) -> list[Cell]:
        """Return two guesses at water. If they can, they are like (4, 5) and (5, 4)."""
        water = self.inner(self.open or self.water)
        mirrored = [(x, y) for x, y in water if x < y and (y, x) in water]
        return [mirrored[-1], mirrored[-1][::-1]] if mirrored else water[:2]

    def sink(self, ship: Placement) -> list[Cell]:
        """Return the guesses that sink a ship, from either end by turns."""
        return sorted(cells(ship), reverse=self.fleet.index(ship) % 2 == 1)

    def sink_all(self, but: Placement | None = None) -> list[Cell]:
        """Return the guesses that sink every ship, or all but one."""
        return [cell for ship in self.fleet if ship != but for cell in self.sink(ship)]

    def all_but_a_cell(self, ship: Placement) -> list[Cell]:
        """Return the guesses that leave one cell of this ship, and nothing else."""
        return self.sink_all(but=ship) + self.sink(ship)[:-1]

    def and_misses(self, guesses: list[Cell]) -> list[Cell]:
        """Add two guesses at water to show that the game goes on, if it does."""
        is_over = occupied(self.fleet).issubset(guesses)
        return guesses if is_over else guesses + self.misses

    def game(self, name: str, rule: str, guesses: list[Cell]) -> CaseInput:
        """Return the input that plays these guesses against the fleet."""
        return CaseInput(name, rule, as_lines(self.fleet), as_lines(guesses))

    def whole_game(self, name: str, rule: str, water: list[Cell]) -> CaseInput:
        """Return the game that guesses this water, and then sinks the fleet."""
        return self.game(name, rule, water + self.sink_all())


def plain_chart(stock: Stock) -> Chart:
    """Return the fleet that the games about guesses share: the one that asks least."""

    def merits(chart: Chart) -> tuple[int, ...]:
        ships = occupied(chart.fleet)
        directions = {x1 == x2 for _, x1, _, x2, _ in chart.fleet}
        return (
            min(len(chart.open), 2),
            all(map(chart.is_inner, ships)),
            all(map(chart.is_inner, chart.misses)),
            len(directions),
        )

    return max((Chart(stock.assignment, each) for each in stock.fleets()), key=merits)
