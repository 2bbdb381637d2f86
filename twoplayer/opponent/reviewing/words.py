"""Small pieces of the review's sentences."""

from collections.abc import Sequence


def whole_percent(chance: float) -> int:
    """Round a chance to a percentage, which is 0 or 100 only if the result is sure.

    >>> [whole_percent(chance) for chance in (0, 0.001, 0.456, 0.999, 1)]
    [0, 1, 46, 99, 100]
    """
    if chance <= 0:
        return 0
    if chance >= 1:
        return 100
    return max(1, min(99, round(100 * chance)))


def a_chance(chance: float) -> str:
    """Return words such as "a 6% chance" or "an 18% chance"."""
    percent = whole_percent(chance)
    starts_with_vowel = percent in (8, 11, 18) or 80 <= percent <= 89
    return f"{'an' if starts_with_vowel else 'a'} {percent}% chance"


def prospect(chance: float) -> str:
    """Return what follows a cell's name: "had a 6% chance" or "was certain to hit"."""
    return "was certain to hit" if chance >= 1 else f"had {a_chance(chance)}"


def counted(count: int, noun: str) -> str:
    """Return words such as "1 way" or "6 ways"."""
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def listed(names: Sequence[str]) -> str:
    """Return words such as "B3", "B3 and B4" or "B3, B4 and B5"."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def span(names: Sequence[str]) -> str:
    """Name an unbroken line of cells: "B3", "B3 and B4" or "B3 to B5"."""
    return f"{min(names)} to {max(names)}" if len(names) > 2 else listed(sorted(names))


def ways_to_cover(many: int, better: str, few: int, worse: str) -> str:
    """Return words such as "3 ways to cover B3, but only 1 to cover C4"."""
    fewer = f"only {few}" if few else "none"
    return f"{counted(many, 'way')} to cover {better}, but {fewer} to cover {worse}"
