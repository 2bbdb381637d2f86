"""Requests that are foreign, too large, or too slow."""

import socket
import time

import pytest
from games import known_game
from servers import (
    OFFER_OF_HTTP2,
    battle,
    granted,
    refusal,
    serving,
    upload,
    wait_until,
)

from twoplayer.saves import full_text
from twoplayer.web import limits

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


def test_behind_a_proxy_the_public_address_is_ours():
    with serving(url="https://example.org/ships/") as client:
        headers = {"Host": "example.org", "Origin": "https://example.org"}
        ticket = granted(client.post("/api/games", json={}, headers=headers))
    invitation = ticket["view"]["invitation"]
    assert invitation["link"].startswith("https://example.org/ships/#join=")
    assert not invitation["loopback_only"]


def test_the_wrong_method_is_called_so(client):
    assert refusal(client.get("/api/games")) == (405, "Method Not Allowed")
    assert refusal(client.post("/")) == (405, "Method Not Allowed")


def test_a_large_request_is_refused_before_it_is_sent(client):
    with begin_upload(client, 1_000_001) as line:
        assert line.recv(999).startswith(b"HTTP/1.1 413")
    unannounced = client.post("/api/games", content=iter([b" " * 3000] * 2))
    assert refusal(unannounced) == (413, "The request is over 4,000 bytes.")


@pytest.mark.parametrize(("size", "status"), [(4_000, 200), (4_001, 413)])
def test_a_body_may_have_4000_bytes_with_or_without_a_length(client, size, status):
    body = b"{}".ljust(size)
    for content in body, iter([body[:2000], body[2000:]]):
        answer = client.post("/api/games", content=content, headers=JSON)
        assert answer.status_code == status


def test_a_save_of_one_megabyte_is_taken(client):
    text = full_text(known_game()) + ("#" * 999 + "\n") * 1000
    assert upload(client, text[:1_000_000]).view()["phase"] == "waiting"


def test_a_slow_request_is_given_up(client, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.05)
    with begin_upload(client, 10) as line:
        assert any(b" 408 " in each for each in line.makefile("rb"))


def test_a_body_that_is_late_but_in_time_is_taken(client):
    def pieces():
        yield b"{"
        time.sleep(0.1)
        yield b"}"

    assert client.post("/api/games", content=pieces(), headers=JSON).status_code == 200


def test_slow_uploads_hold_up_no_game_and_are_limited(monkeypatch):
    monkeypatch.setattr(limits, "UPLOADS_AT_ONCE", 1)
    with serving() as client, begin_upload(client, 10) as line:
        assert line.recv(999).startswith(b"HTTP/1.1 100")
        assert client.post("/api/saves", content=b"x").status_code == 429
        assert battle(client)[0].fire("A0")["turn"] == "enemy"
        line.sendall(b"0123456789")
        wait_until(lambda: client.post("/api/saves", content=b"x").status_code == 422)
