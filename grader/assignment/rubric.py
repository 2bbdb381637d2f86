"""A rubric file: on each line, a rule and its points."""

import difflib
import itertools
import re
from typing import NamedTuple

from grader.assignment.assignment import Assignment
from grader.assignment.rules import DISPUTED, RULES, sentences_of
from textfile import FileError, fields, quote, read_lines

_MOST_BYTES = 100_000
_MOST_POINTS = 1000
_HEADINGS = {"rule", "rules", "points", "pts", "marks", "score", "weight"}
# The sheet and the file of decisions have these columns already.
_OTHER_COLUMNS = {
    *("student", "passed", "cases", "bugs", "points", "out_of", "name", "id", "late"),
    *("notes", "adjustment", "penalty", "days_late", "change", "comment", "comments"),
    *("reason", "mark", "program", "roster", "held_because", "submission"),
    *("gradebook", "keep"),
}
# It matches the number in `miss;2,5`. In `miss,2,5` the commas separate columns.
_DECIMAL_COMMA = re.compile(r"(?<![\d,.])(\d+),(\d{1,2})(?![\d,.])")

_Line = tuple[int, list[str]]  # a line's number and its words


class Rubric(NamedTuple):
    """The points of the rules that a file lists, and of its criteria."""

    points: dict[str, float]
    criteria: dict[str, float]  # such as style, which the instructor marks by hand


def read_rubric(name: str) -> Rubric:
    """Read a rubric, or raise FileError."""
    rows: list[_Line] = []
    for number, line in read_lines(name, _MOST_BYTES):
        if words := fields(_DECIMAL_COMMA.sub(r"\1.\2", line.lower())):
            rows.append((number, words))
    rows = [row for row in _below_the_header(rows) if "total" not in row[1][:2]]
    if not rows:
        raise FileError(name, 1, "the rubric lists no rule; a line reads like 'miss 2'")
    rubric = Rubric({}, {})
    for number, words in _without_row_numbers(rows):
        try:
            rule, *rest = _rule_first(words)
            if rule in rubric.points or rule in rubric.criteria:
                raise ValueError(f"{rule} is listed twice")
            if _is_by_hand(rest):
                rubric.criteria[_criterion(rule)] = _parse_points(rule, rest)
            else:
                rubric.points[rule] = _parse_points(_known(rule), rest)
        except ValueError as cause:
            raise FileError(name, number, cause) from cause
    return Rubric(rubric.points, {c: n for c, n in rubric.criteria.items() if n})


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
    lines.append("# style 5 by hand  # points that you give in the file of decisions")
    return "\n".join(lines)


def _without_row_numbers(rows: list[_Line]) -> list[_Line]:
    """Turn `7 miss water 5` into `miss 5`, if all the rows are numbered in turn."""
    firsts = [words[0].removesuffix(".") for _, words in rows]
    if len(rows) < 2 or not all(
        first.isascii() and first.isdigit() for first in firsts
    ):
        return rows
    is_in_turn = all(int(b) == int(a) + 1 for a, b in itertools.pairwise(firsts))
    if not is_in_turn or any(len(_numbers_in(words[2:])) != 1 for _, words in rows):
        return rows
    return [
        (n, [words[1], *_numbers_in(words[2:]), "-", *words[2:]]) for n, words in rows
    ]


def _rule_first(words: list[str]) -> list[str]:
    """Swap a row's first two words, if its points come before its rule."""
    if len(words) < 2 or not _numbers_in(words[:1]):
        return words
    if others := _numbers_in(words[2:]):
        raise ValueError(
            f"is {words[1]} worth {words[0]} or {others[0]}? Write just the rule and "
            "its points, and put any remark after a #"
        )
    return [words[1], words[0], *words[2:]]


def _numbers_in(words: list[str]) -> list[str]:
    """Return the words that are numbers."""
    return [word for word in words if re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", word)]


def _is_by_hand(words: list[str]) -> bool:
    """Tell whether a row has the words `by hand`."""
    return ("by", "hand") in itertools.pairwise(words)


def _criterion(name: str) -> str:
    """Return a criterion's name, which will title a column, or raise ValueError."""
    if name in RULES or name in _OTHER_COLUMNS:
        raise ValueError(
            f"the grader uses the name {name}, so call this something else"
        )
    if not re.fullmatch(r"[^\W\d_][\w-]{0,29}", name):
        raise ValueError(f"a criterion is one word, such as style, got {quote(name)}")
    return name


def _below_the_header(rows: list[_Line]) -> list[_Line]:
    """Drop a spreadsheet's header row, and any title above it.

    A header has a word such as `points`, and no number. The search for it ends at the
    first rule, even a misspelt one, so `mis 2.5 points` is never dropped.
    """
    for index, (_, words) in enumerate(rows):
        if difflib.get_close_matches(words[0], RULES, cutoff=0.8) or _has_points(words):
            break
        if _HEADINGS.intersection(words) and not any(map(_has_digit, words)):
            return rows[index + 1 :]
    return rows


def _has_points(words: list[str]) -> bool:
    """Tell whether a row is plainly no title: it is by hand, or names a rule second."""
    return _is_by_hand(words) or (words[1:2] != [] and words[1] in RULES)


def _has_digit(word: str) -> bool:
    """Tell whether a word has a digit in it."""
    return any(character.isdigit() for character in word)


def _known(rule: str) -> str:
    """Return a rule's name as it is, or raise ValueError."""
    if rule not in RULES:
        near = difflib.get_close_matches(rule, RULES, n=1)
        hint = (
            f"did you mean {near[0]}?"
            if near
            else f"if you mark it yourself, write `{rule} 5 by hand`"
        )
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
