"""Read an instructor's assignment file, and refuse one that cannot be marked fairly."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import replace

from grader.assignment.assignment import (
    CSC_120,
    LARGEST_BOARD,
    MOST_SHIPS,
    SHORTEST_SHIP,
    SMALLEST_BOARD,
    Assignment,
)
from grader.assignment.fleets import first_fleet
from grader.assignment.forbidden import CONSTRUCTS
from grader.assignment.ini import Setting, read_ini, suggestion
from grader.assignment.words import COURSE_ANSWERS, COURSE_ERRORS, SHIP, gist
from textfile import FileError, parse_integer, quote

_KEYS = {
    "board": ("size", "apart"),
    "fleet": (),  # Its keys are the kinds of ship.
    "answers": (*COURSE_ANSWERS, "near-miss"),
    "errors": (*COURSE_ERRORS, "missing-file"),
    "code": ("forbid",),
}
_LONGEST_KIND = 12  # characters
_LONGEST_TEXT = 100
_YES, _NO = ("yes", "true", "on", "1"), ("no", "false", "off", "0")
# The keys whose text may hold each blank.
_BLANKS = {
    "{ship}": SHIP,
    "{line}": ("out-of-bounds", "diagonal", "size", "overlap", "touching"),
}

_Section = dict[str, Setting]  # by key


def read_assignment(name: str) -> Assignment:
    """Return the assignment in a file, or raise FileError."""
    found = read_ini(name, list(_KEYS))
    board, answers, errors, code = (
        _by_key(found.get(section, []))
        for section in ("board", "answers", "errors", "code")
    )
    if "near-miss" in answers and not answers["near-miss"].value:
        del answers["near-miss"]
    assignment = Assignment(
        answers=_texts(COURSE_ANSWERS, answers),
        errors=_texts(COURSE_ERRORS, errors),
        asks_for_its_errors="errors" in found,
    )
    if "size" in board:
        size = _number(board["size"], SMALLEST_BOARD, LARGEST_BOARD)
        assignment = replace(assignment, size=size)
    if "apart" in board:
        assignment = replace(assignment, apart=_yes_or_no(board["apart"]))
    if "fleet" in found:
        fleet = _fleet(name, found["fleet"], assignment.size)
        assignment = replace(assignment, fleet=fleet)
    elif assignment.size < CSC_120.fleet[0][1]:
        longest = CSC_120.fleet[0][0]
        raise board["size"].error(f"the ship {longest} is longer than the board")
    if "forbid" in code:
        assignment = replace(assignment, forbid=_forbidden(code["forbid"]))
    _check_words_differ(assignment, answers, errors)
    _check_room(assignment, [*found.get("fleet", []), *board.values()])
    return assignment


def _by_key(settings: list[Setting]) -> _Section:
    """Return a section's settings by their keys, which may be in any case."""
    section: _Section = {}
    for setting in settings:
        key, known = setting.key.lower(), _KEYS[setting.section]
        if key not in known:
            raise setting.error(f"unknown key: {suggestion(key, known)}")
        if section.setdefault(key, setting) is not setting:
            raise setting.error("it is given twice")
    return section


def _number(setting: Setting, least: int, most: int) -> int:
    """Read a whole number within limits."""
    with suppress(ValueError):
        number = parse_integer(setting.without_comment)
        if least <= number <= most:
            return number
    cause = (
        f"expected a whole number from {least} to {most}, got {quote(setting.value)}"
    )
    raise setting.error(cause)


def _yes_or_no(setting: Setting) -> bool:
    """Read yes or no."""
    word = setting.without_comment.lower()
    if word not in _YES + _NO:
        raise setting.error(f"expected yes or no, got {quote(setting.value)}")
    return word in _YES


def _fleet(name: str, ships: list[Setting], size: int) -> tuple[tuple[str, int], ...]:
    """Read the kinds and their lengths."""
    if not ships:
        raise FileError(name, None, "[fleet] has no ship: a line reads like 'C = 5'")
    if len(ships) > MOST_SHIPS:
        raise ships[MOST_SHIPS].error(f"a fleet has at most {MOST_SHIPS} ships")
    fleet: dict[str, int] = {}
    for ship in ships:
        kind = ship.key
        if not (kind.isalnum() and kind[0].isalpha() and len(kind) <= _LONGEST_KIND):
            raise ship.error(
                f"a kind is one word of up to {_LONGEST_KIND} letters and digits, "
                "which starts with a letter"
            )
        if kind.casefold() in map(str.casefold, fleet):
            raise ship.error("it differs from an earlier kind only in its case")
        fleet[kind] = _number(ship, SHORTEST_SHIP, LARGEST_BOARD)
        if fleet[kind] > size:
            raise ship.error(f"the ship is longer than the board, whose size is {size}")
    return tuple(fleet.items())


def _texts(usual: dict[str, str], given: _Section) -> tuple[tuple[str, str], ...]:
    """Return the usual answers or errors, with the file's own in their place."""
    for key, setting in given.items():
        _check_text(key, setting)
    return tuple((usual | {key: given[key].value for key in given}).items())


def _check_text(key: str, setting: Setting) -> None:
    """Refuse an answer or a message that a program could not fairly be asked for."""
    text = setting.value
    if "\n" in text:
        raise setting.error("the line below is indented, so it would be part of this")
    if len(text) > _LONGEST_TEXT:
        raise setting.error(f"it is over {_LONGEST_TEXT} characters")
    if any(unicodedata.category(each) == "Cs" for each in text):
        raise setting.error("it is not UTF-8: save the file as UTF-8")
    if not text.isprintable():
        unseen = next(each for each in text if not each.isprintable())
        raise setting.error(f"it holds the invisible character {unseen!a}")
    if not gist(text.replace("{line}", "")):
        raise setting.error("it needs a letter or a digit")
    if re.fullmatch(r"[\"'\u201c\u2018].*[\"'\u201d\u2019]", text):
        raise setting.error(
            "leave out the quotation marks, or they must be printed too"
        )
    for blank, keys in _BLANKS.items():
        if blank in text and key not in keys:
            raise setting.error(f"{blank} can stand only in {', '.join(keys)}")
        if text.count(blank) > 1:
            raise setting.error(f"{blank} can stand only once")


def _forbidden(setting: Setting) -> tuple[str, ...]:
    """Read a list such as `with, import os`."""
    items = re.split(r"[,\n]", setting.without_comment)
    forbid = []
    for words in filter(None, map(str.split, items)):
        item = " ".join([words[0].lower(), *words[1:]])
        if item not in CONSTRUCTS and not re.fullmatch(r"import \w+(\.\w+)*", item):
            hint = suggestion(item, [*CONSTRUCTS, "import NAME"])
            raise setting.error(f"unknown construct {quote(item)}: {hint}")
        forbid.append(item)
    return tuple(dict.fromkeys(forbid))


def _check_words_differ(
    assignment: Assignment, answers: _Section, errors: _Section
) -> None:
    """Refuse two answers, or an answer and an error, that cannot be told apart."""
    words = assignment.words
    lines = [(k, words.answer(k, s)) for k in words.answers for s in assignment.lengths]
    lines += [(rule, words.errors[rule]) for rule in words.errors]
    owners: dict[str, str] = {}  # the first answer that has each gist
    for key, line in lines:
        owner = owners.get(gist(line), key)
        if key in words.answers:
            owners[gist(line)] = owner
        if owner != key:
            settings = answers | errors
            ours, other = (key, owner) if key in settings else (owner, key)
            raise settings[ours].error(
                f"it cannot be told apart from {other}: they must differ in more than "
                "case, spacing and punctuation"
            )


def _check_room(assignment: Assignment, settings: list[Setting]) -> None:
    """Refuse a fleet for which no placement is found. The usual fleet has room."""
    if first_fleet(assignment) is None:
        size = assignment.size
        apart = ", with the ships apart" if assignment.apart else ""
        cause = (
            f"[{settings[0].section}] no way was found to lay the fleet on a board of "
            f"size {size}{apart}: use a larger board, or fewer or shorter ships"
        )
        raise FileError(settings[0].file, settings[0].line, cause)
