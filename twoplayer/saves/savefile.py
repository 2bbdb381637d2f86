"""Writing and loading a whole save. docs/files.md describes the formats.

The assignment lays down a save file of 21 lines. A game with the standard board and
fleet is saved as those, followed by the lines of format 2 if more must be kept, such as
house rules. A game with another board or fleet, a "variant", is saved in format 3.
A whole match, with its names and its score, is saved in format 4.
"""

import os
import re
from typing import NamedTuple

from textfile import FileError, UnreadableError, parse_integer
from twoplayer.model import STANDARD, Game, Match
from twoplayer.saves.assignment_format import (
    LENGTH,
    check_same,
    corrections,
    read_21_lines,
    write_21_lines,
)
from twoplayer.saves.format2 import read_format2, write_format2
from twoplayer.saves.format3 import read_format3, write_format3
from twoplayer.saves.format4 import read_format4, write_format4
from twoplayer.saves.numbered_lines import Line, read_file

FORMAT = 2
_VARIANT_FORMAT = 3
_MATCH_FORMAT = 4


class Saved(NamedTuple):
    """What a save holds."""

    match: Match
    notes: list[str]  # one for each health or total that was wrong in the file
    # An autosave notes the checksum of the game.txt that its game may write over.
    checksum: str | None = None

    @property
    def game(self) -> Game:
        """Return the game, or raise ValueError if its fleets are being placed."""
        return self.match.battle()


def save_text(game: Game) -> str:
    """Return the text of game.txt: only the 21 lines, if they hold enough to go on."""
    if game.rules == STANDARD and game.computer is None:
        return "\n".join(write_21_lines(game)) + "\n"
    return full_text(game)


def full_text(game: Game) -> str:
    """Return the text of a save that holds all of one game."""
    if game.rules.variant is STANDARD.variant:
        lines = [*write_21_lines(game), f"format={FORMAT}", *write_format2(game)]
    else:
        lines = [f"format={_VARIANT_FORMAT}", *write_format3(game)]
    return "\n".join(lines) + "\n"


def match_text(match: Match, checksum: str | None = None) -> str:
    """Return the text of a save that holds a whole match, as an autosave does."""
    saved = [f"saved={checksum}"] if checksum else []
    return "\n".join([f"format={_MATCH_FORMAT}", *saved, *write_format4(match)]) + "\n"


def load(name: str, content: bytes | None = None) -> Saved:
    """Return all that a file holds, or raise a FileError that names a line.

    If `content` is given, that is read, and the file is not opened.
    """
    if content is None and os.path.exists(name) and not os.path.isfile(name):
        raise FileError(name, 1, "cannot read: it is not a regular file")
    try:
        lines = read_file(name, content)
    except UnreadableError as error:
        raise FileError(name, 1, error.cause) from error
    number = _format_of(lines)
    if number in (_VARIANT_FORMAT, _MATCH_FORMAT):
        return _load_keyed(lines, number)
    return _load_standard(name, lines)


def _load_keyed(lines: list[Line], number: int | None) -> Saved:
    """Read a save of format 3 or 4, in which every line has a key."""
    head, *rest = (line for line in lines if line.words)
    if _key(head) != "format":
        raise head.error(f"expected format={number} as the first line")
    checksum = _take_checksum(rest)
    if number == _MATCH_FORMAT:
        return Saved(read_format4(rest, lines[-1]), [], checksum)
    return Saved(Match.of(read_format3(rest, lines[-1])), [], checksum)


def _load_standard(name: str, lines: list[Line]) -> Saved:
    """Read the 21 lines, and format 2 after them if it is there."""
    if len(lines) < LENGTH:
        raise FileError(
            name,
            lines[-1].number + 1 if lines else 1,
            f"the file is cut short: it has {len(lines)} of 21 lines; empty ones "
            "count, and the last is the turn, P1 or P2",
        )
    first = lines[:LENGTH]
    rest = [line for line in lines[LENGTH:] if line.words]
    shown = read_21_lines(first)
    if not rest:
        return Saved(Match.of(shown), corrections(first, shown))
    head = rest.pop(0)
    if _key(head) != "format":
        raise head.error(f"expected format={FORMAT}, or nothing, after the turn")
    checksum = _take_checksum(rest)
    played = read_format2(rest, lines[-1], shown)
    check_same(first, shown, played)
    return Saved(Match.of(played), corrections(first, played), checksum)


def _key(line: Line) -> str:
    """Return a line's first word, in lower case."""
    return line.words[0].lower() if line.words else ""


def _take_checksum(lines: list[Line]) -> str | None:
    """If the first line is `saved=`, remove it from the list and return its checksum.

    A damaged checksum is ignored, since the game can go on without it.
    """
    if not lines or _key(lines[0]) != "saved":
        return None
    stated = "".join(lines.pop(0).words[1:]).lower()
    return stated if re.fullmatch("[0-9a-f]{8}", stated) else None


def _format_of(lines: list[Line]) -> int | None:
    """Return the number on the `format=` line, if there is one. Refuse an unknown one.

    This is checked before anything else, since a later format may change any line.
    """
    number = None
    for line in lines:
        if _key(line) != "format":
            continue
        with line.blamed():
            number = parse_integer(",".join(line.words[1:]))
        if number not in (FORMAT, _VARIANT_FORMAT, _MATCH_FORMAT):
            origin = "a later release" if number > FORMAT else "another program"
            ours = f"this one reads formats {FORMAT} to {_MATCH_FORMAT}"
            raise line.error(f"format={number} comes from {origin}; {ours}")
    return number
