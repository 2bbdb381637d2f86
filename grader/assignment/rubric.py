"""A rubric file: on each line, a rule and its points."""

import difflib
import re

from grader.assignment.assignment import Assignment
from grader.assignment.rules import DISPUTED, RULES, sentences_of
from textfile import FileError, fields, quote, read_lines

_MOST_BYTES = 100_000
_MOST_POINTS = 1000
_HEADINGS = {"rule", "rules", "points", "pts", "marks", "score", "weight"}
# It matches the number in `miss;2,5`. In `miss,2,5` the commas separate columns.
_DECIMAL_COMMA = re.compile(r"(?<![\d,.])(\d+),(\d{1,2})(?![\d,.])")

_Line = tuple[int, list[str]]  # a line's number and its words


def read_rubric(name: str) -> dict[str, float]:
    """Return the points of each rule that the file lists, or raise FileError."""
    rows: list[_Line] = []
    for number, line in read_lines(name, _MOST_BYTES):
        words = fields(_DECIMAL_COMMA.sub(r"\1.\2", line.lower()))
        if words:
            rows.append((number, _rule_first(words)))
    rows = [(n, words) for n, words in _below_the_header(rows) if words[0] != "total"]
    if not rows:
        raise FileError(name, 1, "the rubric lists no rule; a line reads like 'miss 2'")
    points: dict[str, float] = {}
    for number, (rule, *rest) in rows:
        try:
            if rule in points:
                raise ValueError(f"{rule} is listed twice")
            points[rule] = _parse_points(_known(rule), rest)
        except ValueError as cause:
            raise FileError(name, number, cause) from cause
    return points


def first_rubric(assignment: Assignment, with_cases: set[str]) -> str:
    """Return a rubric to start from. Rules that need an option are commented out."""
    lines = ["# A rule and its points. Give a rule 0 to leave it out."]
    for rule, description in sentences_of(assignment).items():
        needs_an_option = rule in DISPUTED or rule == "own-cases"
        can_count = needs_an_option or rule in (*with_cases, "code", "classes")
        if assignment.leaves_out(rule) or not can_count:
            continue
        name = f"# {rule}" if needs_an_option else rule
        points = 4 if rule == "classes" else 1
        lines.append(f"{name:<15}{points}  # {description}")
    return "\n".join(lines)


def _rule_first(words: list[str]) -> list[str]:
    """Swap a row's first two words, if its points come before its rule."""
    if len(words) > 1 and words[1] in (*RULES, "total") and _has_digit(words[0]):
        return [words[1], words[0], *words[2:]]
    return words


def _below_the_header(rows: list[_Line]) -> list[_Line]:
    """Drop a spreadsheet's header row, and any title above it.

    A header has a word such as `points`, and no number. The search for it ends at the
    first rule, even a misspelt one, so `mis 2.5 points` is never dropped.
    """
    for index, (_, words) in enumerate(rows):
        if difflib.get_close_matches(words[0], RULES, cutoff=0.8):
            break
        if _HEADINGS.intersection(words) and not any(map(_has_digit, words)):
            return rows[index + 1 :]
    return rows


def _has_digit(word: str) -> bool:
    """Tell whether a word has a digit in it."""
    return any(character.isdigit() for character in word)


def _known(rule: str) -> str:
    """Return a rule's name as it is, or raise ValueError."""
    if rule not in RULES:
        near = difflib.get_close_matches(rule, RULES, n=1)
        hint = f"did you mean {near[0]}?" if near else "the command `rubric` lists them"
        raise ValueError(f"unknown rule {quote(rule)}: {hint}")
    return rule


def _parse_points(rule: str, words: list[str]) -> float:
    """Read the number after a rule. Words after that are the instructor's remarks."""
    if not words:
        raise ValueError(f"{rule} needs its points, like '{rule} 2'")
    if len(words) > 1 and words[1][0].isdigit():
        raise ValueError(f"{rule} has two numbers: write a fraction like 0.5")
    is_number = re.fullmatch(r"[0-9]+(\.[0-9]{0,2}0*)?|\.[0-9]{1,2}", words[0])
    if not is_number or float(words[0]) > _MOST_POINTS:
        raise ValueError(
            f"points run from 0 to {_MOST_POINTS}, with up to two decimals, "
            f"got {quote(words[0])}"
        )
    return float(words[0])
