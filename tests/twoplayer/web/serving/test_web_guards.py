"""Requests that are foreign, malformed, or past a limit."""

import json
import mimetypes
import os
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from games import known_game, play
from hypothesis import given, settings
from hypothesis import strategies as st
from servers import (
    OFFER_OF_HTTP2,
    battle,
    bearer,
    granted,
    refusal,
    serving,
    start,
    upload,
    wait_until,
)

from twoplayer.saves import full_text
from twoplayer.web import limits
from twoplayer.web.live import jobs

POSTS = ["games", "saves", "invitation"]
POSTS += [
    f"game/{move}"
    for move in ("fleet", "shots", "resignation", "rematch", "withdrawal")
]
JSON = {"Content-Type": "application/json"}


def begin_upload(client, length):
    """Send the head of an upload, and none of its body."""
    line = socket.create_connection(("127.0.0.1", client.base_url.port), timeout=60)
    head = f"POST /api/saves HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}"
    line.sendall(f"{head}\r\nExpect: 100-continue\r\n\r\n".encode())
    return line


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "evil.example"},
        {"Host": "127.0.0.1.evil.example:80"},
        {"Host": "localhost:80@evil.example"},
        {"Origin": "http://evil.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
    ids=str,
)
def test_a_foreign_request_is_refused(client, headers):
    assert client.post("/api/games", json={}, headers=headers).status_code == 403
    assert client.get("/api/options", headers=headers).status_code == 403
    by_link = client.get("/", headers=headers)
    assert by_link.status_code == (403 if "Host" in headers else 200)


@pytest.mark.parametrize(
    ("spare", "end", "status"), [(0, b"\r\n\r\n", b"200"), (1, b"", b"400")]
)
def test_headers_that_never_end_are_refused(client, spare, end, status):
    head = b"GET /api/options HTTP/1.1\r\nHost: localhost\r\nCookie: "
    with socket.create_connection(("127.0.0.1", client.base_url.port), 60) as line:
        line.sendall(head.ljust(limits.HEAD_BYTES + spare, b"x") + end)
        assert line.recv(100).split()[1] == status


def test_a_request_that_offers_http2_is_served_with_its_body(client):
    for name in "Ada", "Bob":  # the second uses the same connection
        answer = client.post("/api/games", json={"name": name}, headers=OFFER_OF_HTTP2)
        assert granted(answer)["view"]["you"]["name"] == name


def test_a_move_is_flushed_to_the_disk(client):
    def setting(name):
        return client.database.execute(f"PRAGMA {name}").fetchone()[0]

    assert (setting("synchronous"), setting("fullfsync")) == (2, 1)  # FULL, and on


def test_behind_a_proxy_the_public_address_is_ours():
    with serving(url="https://example.org/ships/") as client:
        headers = {"Host": "example.org", "Origin": "https://example.org"}
        ticket = granted(client.post("/api/games", json={}, headers=headers))
    invitation = ticket["view"]["invitation"]
    assert invitation["link"].startswith("https://example.org/ships/#join=")
    assert not invitation["loopback_only"]


@pytest.mark.parametrize(
    "path", ["/%00", "/%2e%2e/limits.py", "/%2e%2e", "/" + "x" * 999, "/%ff"]
)
def test_only_the_pages_files_are_served(client, path):
    assert refusal(client.get(path)) == (404, "Not Found")


def test_the_pages_files_have_their_types_whatever_the_system_says():
    types = {
        "/": "text/html; charset=utf-8",
        "/main.js": "text/javascript; charset=utf-8",
        "/styles/theme.css": "text/css; charset=utf-8",
        "/icon.svg": "image/svg+xml",
    }
    for suffix in ".html", ".js", ".css", ".svg":
        mimetypes.add_type("text/plain", suffix)  # as the registry of Windows may
    with serving() as client:
        sent = {path: client.get(path).headers["Content-Type"] for path in types}
    assert sent == types


def test_the_wrong_method_is_called_so(client):
    assert refusal(client.get("/api/games")) == (405, "Method Not Allowed")
    assert refusal(client.post("/")) == (405, "Method Not Allowed")


@pytest.mark.parametrize(
    ("wish", "reason"),
    [
        ({"name": "x" * 31}, "body.name: String should have at most 30 characters"),
        ({"name": "a\u202eb"}, "body.name: Value error, a name cannot hold control"),
        ({"level": "x"}, "level: 'x' is not one of easy, normal"),
        ({"rules": ["salvo", "until-miss"]}, "rules: salvo and until-miss do not"),
        ({"rule": []}, "body.rule: Extra inputs are not permitted"),
    ],
)
def test_a_bad_wish_is_refused_with_the_reason(client, wish, reason):
    status, detail = refusal(client.post("/api/games", json=wish))
    assert status == 422 and detail.startswith(reason)


ODD_BODIES = [
    b"",
    b"\xff\xfe{",
    b"[" * 3999,
    b'{"name": ' + b"[" * 900 + b"]" * 900 + b"}",
    b'{"state": NaN}',
    b'{"state": 1e999}',
    b'{"state": ' + b"9" * 3900 + b"}",
    rb'{"name": "\ud800"}',
    rb'{"\ud800": 1}',
    rb'{"level": "\udc00"}',
    rb'{"rules": ["\ud800"]}',
    rb'{"state": 1, "ships": {"\ud800": ["A0", "A1"]}}',
    rb'{"state": 1, "cells": ["\ud800"]}',
]


@pytest.mark.parametrize("path", POSTS)
def test_an_odd_body_is_refused_in_words(client, path):
    headers = bearer(start(client).secret) | JSON
    for body in ODD_BODIES:
        status, detail = refusal(
            client.post(f"/api/{path}", content=body, headers=headers)
        )
        assert 400 <= status < 500 and isinstance(detail, str), body


words = st.sampled_from(["A0", "A4", "Carrier", "salvo", "easy"]) | st.text(max_size=9)
values = st.recursive(
    st.none() | st.booleans() | st.integers(0, 5) | st.floats() | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner),
    max_leaves=5,
)
keys = st.sampled_from(["name", "level", "rules", "ships", "random", "ready", "cells"])


@settings(max_examples=80)
@given(st.sampled_from(POSTS), st.dictionaries(keys, values, max_size=2))
def test_no_json_gives_a_500(client, path, body):
    if path.startswith("game/"):
        body["state"] = 1
    headers = bearer(start(client, level="easy").secret) | JSON
    answer = client.post(f"/api/{path}", content=json.dumps(body), headers=headers)
    assert answer.status_code < 500


def test_a_large_request_is_refused_before_it_is_sent(client):
    with begin_upload(client, 1_000_001) as line:
        assert line.recv(999).startswith(b"HTTP/1.1 413")
    unannounced = client.post("/api/games", content=iter([b" " * 3000] * 2))
    assert refusal(unannounced) == (413, "The request is over 4,000 bytes.")


def test_a_save_of_one_megabyte_is_taken(client):
    text = full_text(known_game()) + ("#" * 999 + "\n") * 1000
    assert upload(client, text[:1_000_000]).view()["phase"] == "waiting"


def test_a_slow_request_is_given_up(client, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.05)
    with begin_upload(client, 10) as line:
        assert any(b" 408 " in each for each in line.makefile("rb"))


def test_slow_uploads_hold_up_no_game_and_are_limited(monkeypatch):
    monkeypatch.setattr(limits, "UPLOADS_AT_ONCE", 1)
    with serving() as client, begin_upload(client, 10) as line:
        assert line.recv(999).startswith(b"HTTP/1.1 100")
        assert client.post("/api/saves", content=b"x").status_code == 429
        assert battle(client)[0].fire("A0")["turn"] == "enemy"
        line.sendall(b"0123456789")
        wait_until(lambda: client.post("/api/saves", content=b"x").status_code == 422)


def stuck(content):
    """Stand in for a job: tell the test of its start, and wait for the test's word."""
    with socket.create_connection(("127.0.0.1", int(content))) as line:
        line.recv(1)
    raise limits.Refusal(422, "done")


def ended_by(content):
    """Stand in for a job whose worker is interrupted, or dies."""
    if content == b"Ctrl-C":
        raise KeyboardInterrupt
    os._exit(1)


def test_lost_jobs_are_refused_in_words_and_logged_once(client, monkeypatch, capsys):
    monkeypatch.setattr("twoplayer.web.api.seat_routes.open_save", ended_by)
    for cause in "death", "Ctrl-C":
        answer = client.post("/api/saves", content=cause)
        assert refusal(answer) == (503, "The server could not do that. Try again.")
    assert battle(client)[0].view()["phase"] == "playing"
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith("A worker process failed, so a request was refused: ")


def test_games_a_minute(monkeypatch):
    monkeypatch.setattr(limits, "GAMES_A_MINUTE", 2)
    with serving() as client:
        key = {"Idempotency-Key": "k" * 32}
        first = granted(client.post("/api/games", json={}, headers=key))
        start(client)
        too_many = (
            429,
            "2 games were started in the last minute. Try again in a minute.",
        )
        assert refusal(client.post("/api/games", json={})) == too_many
        assert refusal(client.post("/api/saves", content=b"x")) == too_many
        assert granted(client.post("/api/games", json={}, headers=key)) == first
        monkeypatch.setattr(limits, "_MINUTE", 0)
        assert start(client).view()["phase"] == "placing"


def test_a_full_store_drops_the_idlest_game_that_may_go(monkeypatch):
    monkeypatch.setattr(limits, "GAMES_STORED", 5)
    with serving() as client:
        playing, abandoned = battle(client)[0], battle(client)[0]
        playing.fire("A0")
        abandoned.fire("A0")
        ended, unfired, fresh = (start(client, level="easy") for _ in range(3))
        ended.move("fleet", random=True, ready=True)
        ended.move("resignation")
        ended.move("rematch")
        ended.move("resignation")
        days = {playing: 89.9, abandoned: 90.1, ended: 3, unfired: 1.1, fresh: 0.9}
        with client.database as database:
            for player, idle in days.items():
                query = "UPDATE matches SET idle_since = idle_since - ? WHERE id = ?"
                database.execute(query, [idle * 86400, player.view()["id"]])

        def gone():
            return [each for each in days if each.get().status_code == 404]

        with abandoned.listening() as views:
            next(views)
            start(client)
            assert (list(views), gone()) == ([], [abandoned])
        start(client)
        assert gone() == [abandoned, ended]
        assert client.database.execute("SELECT * FROM earlier").fetchall() == []
        start(client)
        assert refusal(client.post("/api/games", json={})) == (
            429,
            "The server is full: it has 5 recent games.",
        )
        assert gone() == [abandoned, ended, unfired]


def test_no_query_of_a_new_game_reads_a_whole_table(monkeypatch):
    monkeypatch.setattr(limits, "GAMES_STORED", 1)
    with serving() as client:
        queries = []
        client.database.set_trace_callback(queries.append)
        start(client)
        client.post("/api/games", json={})
        client.database.set_trace_callback(None)
        plans = [client.database.execute(f"EXPLAIN QUERY PLAN {q}") for q in queries]
        steps = {row["detail"] for plan in plans for row in plan}
    assert {step for step in steps if "SEARCH" not in step} == {"SCAN totals"}


def test_open_streams(monkeypatch):
    monkeypatch.setattr(limits, "STREAMS", 3)
    monkeypatch.setattr(limits, "STREAMS_A_SEAT", 2)
    with serving() as client:
        ada = start(client)
        bob = ada.invite()
        with ExitStack() as streams:
            for _ in range(2):
                streams.enter_context(ada.listening())
            assert refusal(ada.get("/events")) == (429, "This seat has 2 streams open.")
            streams.enter_context(bob.listening())
            assert refusal(bob.get("/events"))[1] == "The server has 3 streams open."
        wait_until(lambda: client.registry.streams._count == 0)
        assert ada.await_turn()["phase"] == "placing"


def test_shots_a_game(client, monkeypatch):
    ada, _ = battle(client)
    monkeypatch.setattr(limits, "SHOTS_A_GAME", 0)
    assert refusal(ada.post("shots", cells=["A0"])) == (
        409,
        "A game has at most 0 shots. Resign, download it, and go on at a terminal.",
    )
    jobs.open_save(full_text(known_game()).encode())
    with pytest.raises(limits.Refusal) as raised:
        jobs.open_save(full_text(play(known_game(), 1, moves=1)).encode())
    assert raised.value.args == (413, "A game has at most 0 shots.")


def test_a_full_queue_of_one_kind_of_job_holds_up_no_other_kind(monkeypatch):
    monkeypatch.setattr(limits, "JOBS_AT_ONCE", 1)
    monkeypatch.setattr("twoplayer.web.api.seat_routes.open_save", stuck)
    with (
        serving() as client,
        socket.create_server(("127.0.0.1", 0)) as gate,
        ThreadPoolExecutor() as pool,
    ):
        port = str(gate.getsockname()[1])
        slow = pool.submit(client.post, "/api/saves", content=port)
        with gate.accept()[0]:
            ada = start(client, level="expert")
            ada.move("fleet", random=True, ready=True)
            ada.fire("A0")
            assert len(ada.await_turn()["shots"]) == 2
            assert not slow.done()
        assert refusal(slow.result()) == (422, "done")
