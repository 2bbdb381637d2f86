"""Turns a match into a row of the table `matches`, and back.

docs/server.md describes each column.
"""

import json
import time
from typing import Any

from twoplayer.model import PLAYERS, Game, Layout, Rules, layout_of
from twoplayer.opponent import LEVELS
from twoplayer.saves import full_text, load
from twoplayer.web.limits import DAMAGED, Refusal
from twoplayer.web.matches.match import FirstSave, Match, Seat

Row = dict[str, Any]  # from a column's name to its value

_SIDES = ("p1", "p2")  # the names of a seat's columns start with these


def to_row(match: Match) -> Row:
    """Return the row that holds a match."""
    save, shots = _game_columns(match)
    row: Row = {
        "id": match.id,
        "rules": " ".join(match.rules.in_force()),
        "level": match.level,
        "invitation": match.invitation,
        "resigned": match.resigned,
        "state": match.state,
        "oldest_state": match.oldest_state,
        "under_way": match.is_under_way(),
        "idle_since": time.time(),
        "save": save,
        "shots": shots,
    }
    for player in PLAYERS:
        row |= _seat_columns(match, player)
    return row


def _game_columns(match: Match) -> tuple[str | None, str]:
    """Return the game as it was first stored, and the cells fired at since then.

    Writing a whole save is slow, so it is done once and kept in `match.first_save`.
    """
    if match.game is None:
        return None, ""
    if match.first_save is None:
        match.first_save = FirstSave(full_text(match.game), len(match.game.shots))
    later_shots = match.game.shots[match.first_save.shots :]
    cell_name = match.rules.variant.cell_name
    return match.first_save.text, " ".join(cell_name(shot.cell) for shot in later_shots)


def _seat_columns(match: Match, player: int) -> Row:
    """Return the columns that hold one player's side."""
    seat, side = match.seats[player], _SIDES[player]
    fleet = {
        id: [match.rules.variant.cell_name(cell) for cell in cells]
        for id, cells in match.fleets[player].items()
    }
    return {
        f"{side}_digest": seat.digest,
        f"{side}_name": match.names[player],
        f"{side}_fleet": json.dumps(fleet),
        f"{side}_ready": match.ready[player],
        f"{side}_wins": match.wins[player],
        f"{side}_wants_rematch": seat.wants_rematch,
        f"{side}_left": seat.left,
    }


def from_row(row: Row) -> Match:
    """Return the match that a row holds, or raise a Refusal if the row is damaged."""
    try:
        _check_columns(row)
        rules = Rules.of(*row["rules"].split())
        game, first_save = _replay(row, rules)
        return Match(
            id=row["id"],
            rules=rules,
            level=row["level"],
            game=game,
            names=[row[f"{side}_name"] for side in _SIDES],
            wins=[row[f"{side}_wins"] for side in _SIDES],
            fleets=[_fleet(row, side, rules) for side in _SIDES],
            ready=[bool(row[f"{side}_ready"]) for side in _SIDES],
            seats=[_seat(row, side) for side in _SIDES],
            invitation=row["invitation"],
            resigned=row["resigned"],
            state=row["state"],
            oldest_state=row["oldest_state"],
            first_save=first_save,
        )
    except (ValueError, TypeError, AttributeError, IndexError) as error:
        # The error's own words are not passed on: they might tell where a ship is.
        raise Refusal(410, DAMAGED) from error


def _check_columns(row: Row) -> None:
    """Raise ValueError for a value that SQLite would store, but no match can hold."""
    counts = [row[name] for name in ("state", "oldest_state", "p1_wins", "p2_wins")]
    if (
        not all(isinstance(count, int) for count in counts)
        or any(isinstance(value, bytes) for value in row.values())
        or row["resigned"] not in (None, *PLAYERS)
        or row["level"] not in (None, *LEVELS)
    ):
        raise ValueError("a column is damaged")


def _replay(row: Row, rules: Rules) -> tuple[Game | None, FirstSave | None]:
    """Load a row's save, if it has one, and fire the later shots again."""
    if not row["save"]:
        return None, None
    game = load("save", row["save"].encode()).game
    first_save = FirstSave(row["save"], len(game.shots))
    for name in row["shots"].split():
        game.land(rules.variant.parse_cell(name))
    return game, first_save


def _fleet(row: Row, side: str, rules: Rules) -> Layout:
    """Return the ships that one side has placed, checked by placing them again."""
    fleet = {
        id: tuple(rules.variant.parse_cell(name) for name in names)
        for id, names in json.loads(row[f"{side}_fleet"]).items()
    }
    board = rules.board(fleet)
    if row[f"{side}_ready"] and not row["save"]:
        board.check_complete()
    return layout_of(board)


def _seat(row: Row, side: str) -> Seat:
    """Return one of a row's seats."""
    return Seat(
        digest=row[f"{side}_digest"],
        wants_rematch=bool(row[f"{side}_wants_rematch"]),
        left=bool(row[f"{side}_left"]),
    )
