"""Correct solutions for any assignment. They share no code with the grader."""

from pathlib import Path

from grader.assignment import CSC_120, Assignment

_TESTS = Path(__file__).resolve().parent.parent / "tests" / "grader"


def solutions_for(assignment: Assignment) -> dict[Path, str]:
    """Return the text of each solution, by the file that it comes from."""
    if assignment == CSC_120:
        paths = [_TESTS / "student.py", *sorted(_TESTS.glob("solutions/*.py"))]
        return {path: path.read_text("utf-8") for path in paths}
    paths = sorted(_TESTS.glob("solutions/any_version/*.py"))
    return {path: _filled_in(path.read_text("utf-8"), assignment) for path in paths}


def _filled_in(source: str, assignment: Assignment) -> str:
    """Put an assignment's values into the constants at the top of a solution."""
    constants = {
        "SIZE": assignment.size,
        "APART": assignment.apart,
        "LENGTHS": dict(assignment.fleet),
        "ANSWERS": dict(assignment.answers),
        "ERRORS": {"missing-file": "no such file"} | dict(assignment.errors),
    }
    lines = source.split("\n")
    for index, line in enumerate(lines):
        name = line.partition(" = ")[0]
        if name in constants:
            lines[index] = f"{name} = {constants[name]!r}"
    return "\n".join(lines)
