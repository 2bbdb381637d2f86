"""A marking scheme: all that the instructor decides."""

from dataclasses import dataclass

from grader.assignment.case import Case


@dataclass(frozen=True)
class Scheme:
    """The cases to run, each rule's points, and how a run is judged."""

    cases: list[Case]
    points: dict[str, float]  # a rule with 0 points does not count
    timeout: float
    exact: bool

    @property
    def out_of(self) -> float:
        """Return the full mark."""
        return round(sum(self.points.values()), 2)

    def asks(self, rule: str) -> bool:
        """Tell whether a rule counts towards the mark and the status."""
        return self.points.get(rule, 0) > 0
