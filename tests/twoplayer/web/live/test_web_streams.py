"""Streams of views, and presence."""

import time
from contextlib import ExitStack
from itertools import islice

from servers import (
    battle,
    bearer,
    granted,
    refusal,
    serving,
    start,
    stopped_clock,
    wait_until,
)

from twoplayer.web import limits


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

        def can_listen():
            headers = bearer(ada.secret)
            with client.stream("GET", "/api/game/events", headers=headers) as stream:
                return stream.status_code == 200

        wait_until(can_listen)


def test_a_quiet_stream_sends_comments_and_asks_nginx_not_to_buffer(
    client, monkeypatch
):
    monkeypatch.setattr(limits, "PULSE_SECONDS", 0.1)
    headers = bearer(start(client).secret)
    began = time.monotonic()
    with client.stream("GET", "/api/game/events", headers=headers) as stream:
        assert stream.headers["X-Accel-Buffering"] == "no"
        assert stream.headers["Content-Type"] == "text/event-stream; charset=utf-8"
        view, *rest = islice(stream.iter_lines(), 5)
    assert view.startswith("data: {")
    assert rest == ["", ":", "", ":"]
    assert time.monotonic() - began > 0.18  # each comment came only after its wait


def test_a_stream_never_repeats_a_state(client):
    ada, _ = battle(client)
    with ada.listening() as views:
        state = next(views)["state"]
        client.registry.streams.ring(ada.view()["id"])
        ada.fire("A0")
        assert next(views)["state"] == state + 1


def test_the_computer_is_always_here(client):
    assert start(client, level="easy").presence()["enemy"] == "here"


def test_presence_needs_the_seats_secret(client):
    secret = start(client).secret
    path = "/api/game/presence"
    assert refusal(client.get(path)) == (401, "Not authenticated")
    assert refusal(client.get(path, headers=bearer(f"{secret}x"))) == (
        404,
        "There is no such game here. It may have expired.",
    )
    answer = client.get(path, headers=bearer(secret))
    assert answer.headers["Content-Type"] == "application/json"
    assert granted(answer) == {"enemy": "away", "state": 1, "trouble": None}


def test_presence_writes_nothing_and_sends_a_bot_nothing(client, monkeypatch):
    ada, bob = battle(client)
    changes, state = client.database.total_changes, ada.view()["state"]
    with ada.listening("?presence=false") as views:
        assert next(views)["turn"] == "you"
        assert [each.presence()["enemy"] for each in (bob, ada)] == ["away", "here"]
        monkeypatch.setattr(limits, "PRESENCE_SECONDS", 0)
        assert ada.presence() == {"enemy": "away", "state": state, "trouble": None}
        with bob.listening():
            assert ada.presence()["enemy"] == "here"
        wait_until(lambda: ada.presence()["enemy"] == "away")
        assert client.database.total_changes == changes
        ada.move("shots", state=state, cells=["A0"])
        assert next(views)["turn"] == "enemy"


def test_a_seat_is_here_for_nine_seconds_after_it_last_asked():
    with serving() as client, stopped_clock() as clock:
        ada = start(client)
        bob = ada.invite()
        bob.presence()
        clock.seconds = 5
        bob.presence()
        clock.seconds = 14
        assert ada.presence()["enemy"] == "here"
        clock.seconds = 14.1
        assert ada.presence()["enemy"] == "away"
