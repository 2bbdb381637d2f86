"""The figures and the headers that docs/server.md promises."""

import re

import pytest
from servers import bearer, start
from support import ROOT

from twoplayer.model import NAME_LENGTH
from twoplayer.web import limits

MANUAL = (ROOT / "docs" / "server.md").read_text("utf-8")
POLICY = {
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' data:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
}


def test_the_limits_are_those_of_the_manual():
    promises = [
        f"| a name | {NAME_LENGTH} characters",
        f"| headers that have not yet ended | {limits.HEAD_BYTES:,} bytes",
        f"| {limits.REQUEST_BYTES:,} bytes; a save {limits.SAVE_BYTES:,} |",
        f"| time for a body to arrive | {limits.REQUEST_SECONDS} seconds",
        f"| uploads at once | {limits.UPLOADS_AT_ONCE} |",
        f"| games created or uploaded | {limits.GAMES_A_MINUTE} a minute",
        f"| games stored | {limits.GAMES_STORED:,} |",
        f"| earlier games of a match | {limits.EARLIER_GAMES} |",
        f"| shots in a game | {limits.SHOTS_A_GAME:,};",
        f"| open streams | {limits.STREAMS:,}, and {limits.STREAMS_A_SEAT} for",
        f"after {limits.IDLE_DAYS_UNDER_WAY} idle days if its game is under way",
        f"after {limits.IDLE_DAYS_OTHERWISE} idle day if its game has ended",
        f"key of {limits.SHORTEST_KEY} to {limits.LONGEST_KEY} characters",
        f"`here` for {limits.PRESENCE_SECONDS} seconds",
        f"an empty comment every {limits.PULSE_SECONDS} seconds",
    ]
    text = " ".join(MANUAL.split())
    assert [promise for promise in promises if promise not in text] == []
    assert "tries again every second" in text and limits.RETRY_SECONDS == 1


@pytest.mark.parametrize(
    ("method", "path", "host", "status"),
    [
        ("GET", "/", "localhost", 200),
        ("GET", "/main.js", "localhost", 200),
        ("GET", "/api/game", "localhost", 200),
        ("GET", "/api/game/events", "localhost", 200),
        ("GET", "/api/game/save", "localhost", 409),
        ("POST", "/api/games", "localhost", 422),
        ("GET", "/missing", "localhost", 404),
        ("GET", "/", "other.example", 403),
    ],
)
def test_every_kind_of_answer_has_the_manuals_headers(
    client, method, path, host, status
):
    promised = dict(re.findall(r"(?m)^\| `([A-Z][\w-]+)` \| `([\w-]+)` \|", MANUAL))
    assert len(promised) == 5
    headers = bearer(start(client).secret) | {"Host": host}
    with client.stream(method, path, headers=headers) as answer:
        assert answer.status_code == status
        assert {name: answer.headers.get(name) for name in promised} == promised
        assert set(answer.headers["Content-Security-Policy"].split("; ")) == POLICY
