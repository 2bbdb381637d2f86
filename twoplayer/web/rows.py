"""A match as a row of the database. This format is released: see docs/web.md."""

import json
import time
from typing import Any

from twoplayer.model import Rules, cell_name, parse_cell
from twoplayer.saves import full_text, load
from twoplayer.web.limits import Refusal
from twoplayer.web.match import Match, Seat

Row = dict[str, Any]

VERSION = 1
SCHEMA = """
CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    rules TEXT NOT NULL,
    level TEXT,
    invitation TEXT,
    resigned INTEGER,
    state INTEGER NOT NULL,
    oldest_state INTEGER NOT NULL,
    expendable_since REAL,
    p1_digest TEXT,
    p1_name TEXT NOT NULL,
    p1_fleet TEXT NOT NULL,
    p1_ready INTEGER NOT NULL,
    p1_wins INTEGER NOT NULL,
    p1_wants_rematch INTEGER NOT NULL,
    p2_digest TEXT,
    p2_name TEXT NOT NULL,
    p2_fleet TEXT NOT NULL,
    p2_ready INTEGER NOT NULL,
    p2_wins INTEGER NOT NULL,
    p2_wants_rematch INTEGER NOT NULL,
    save TEXT
);
CREATE INDEX expendable ON matches (expendable_since)
    WHERE expendable_since IS NOT NULL;
"""
_AS_THEY_ARE = ("id", "level", "invitation", "resigned", "state", "oldest_state")
_SIDES = ("p1", "p2")


def to_row(match: Match) -> Row:
    """Return the value of each column."""
    row = {name: getattr(match, name) for name in _AS_THEY_ARE}
    row["rules"] = " ".join(match.rules.in_force())
    row["expendable_since"] = time.time() if match.is_expendable() else None
    row["save"] = full_text(match.game) if match.game else None
    for side, seat in zip(_SIDES, match.seats, strict=True):
        row |= {f"{side}_{name}": value for name, value in vars(seat).items()}
        fleet = {kind: list(map(cell_name, at)) for kind, at in seat.fleet.items()}
        row[f"{side}_fleet"] = json.dumps(fleet)
    return row


def from_row(row: Row) -> Match:
    """Return the match that a row holds, by playing its game again."""
    try:
        return Match(
            rules=Rules.of(*row["rules"].split()),
            game=load("save", row["save"].encode()).game if row["save"] else None,
            seats=[_seat(row, side) for side in _SIDES],
            **{name: row[name] for name in _AS_THEY_ARE},
        )
    except ValueError as error:  # whose words might tell where a ship is
        raise Refusal(410, "This game is damaged in the server's database.") from error


def _seat(row: Row, side: str) -> Seat:
    """Return one of a row's seats."""
    fleet = json.loads(row[f"{side}_fleet"])
    return Seat(
        digest=row[f"{side}_digest"],
        name=row[f"{side}_name"],
        fleet={kind: tuple(map(parse_cell, at)) for kind, at in fleet.items()},
        ready=bool(row[f"{side}_ready"]),
        wins=row[f"{side}_wins"],
        wants_rematch=bool(row[f"{side}_wants_rematch"]),
    )
