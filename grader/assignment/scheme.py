"""A marking scheme: all that the instructor decides."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any

from grader.assignment.assignment import Assignment
from grader.assignment.case import Case


@dataclass(frozen=True)
class Scheme:
    """The cases to run, each rule's points, and how a run is judged."""

    assignment: Assignment
    cases: list[Case]
    points: dict[str, float]  # a rule with 0 points does not count
    timeout: float
    exact: bool
    criteria: dict[str, float] = field(default_factory=dict)  # marked by hand

    @property
    def out_of(self) -> float:
        """Return the most that the grader itself can give."""
        return round(sum(self.points.values()), 2)

    @property
    def total(self) -> float:
        """Return the full mark, with the points that are given by hand."""
        return round(self.out_of + sum(self.criteria.values()), 2)

    def asks(self, rule: str) -> bool:
        """Tell whether a rule counts towards the mark and the status."""
        return self.points.get(rule, 0) > 0

    def to_json(self) -> str:
        """Write the scheme as text, with the assignment only once."""
        cases = [vars(case) | {"assignment": None} for case in self.cases]
        stored = {"assignment": asdict(self.assignment), "cases": cases}
        return json.dumps(vars(self) | stored)

    @staticmethod
    def from_json(text: str) -> "Scheme":
        """Read what to_json has written, in which each tuple has become a list."""
        stored = json.loads(text)
        settings = stored["assignment"]
        assignment = Assignment(**{key: _frozen(settings[key]) for key in settings})
        cases = []
        for case in stored["cases"]:
            ships = [tuple(ship) for ship in case["ships"]]
            cases.append(Case(**case | {"assignment": assignment, "ships": ships}))
        return Scheme(**stored | {"assignment": assignment, "cases": cases})


def _frozen(value: Any) -> Any:
    """Turn each list in a value into a tuple."""
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
