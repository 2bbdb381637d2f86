"""Worker processes, the computer's turns, and the matches that are in memory."""

import os
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from games import fire, random_game
from servers import (
    battle,
    refusal,
    serving,
    start,
    upload,
    wait_until,
)

from twoplayer.model import STANDARD
from twoplayer.opponent import choose
from twoplayer.saves import full_text
from twoplayer.web import limits
from twoplayer.web.limits import Refusal
from twoplayer.web.live.computer import ComputerPlayer
from twoplayer.web.storage.store import Store


def stuck(content):
    """Stand in for a job: tell the test of its start, and wait for the test's word."""
    with socket.create_connection(("127.0.0.1", int(content))) as line:
        line.recv(1)
    raise Refusal(422, "done")


def ended_by(content):
    """Stand in for a job whose worker is interrupted, or dies."""
    if content == b"Ctrl-C":
        raise KeyboardInterrupt
    os._exit(1)


@pytest.mark.slow
def test_lost_jobs_are_refused_in_words_and_logged_once(client, monkeypatch, capsys):
    monkeypatch.setattr("twoplayer.web.api.seat_routes.open_save", ended_by)
    for cause in "death", "Ctrl-C":
        answer = client.post("/api/saves", content=cause)
        assert refusal(answer) == (503, "The server could not do that. Try again.")
    assert battle(client)[0].view()["phase"] == "playing"
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith("A worker process failed, so a request was refused: ")


@pytest.mark.slow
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


def test_the_computer_replies_after_a_stop_between_the_two_moves(monkeypatch):
    game = random_game(1, STANDARD, "hard")
    with monkeypatch.context() as patch, serving() as client:
        patch.setattr(ComputerPlayer, "wake", lambda *_: None)
        ada = upload(client, full_text(game))
        assert ada.fire("A0")["turn"] == "enemy"
    fire(game, "A0")
    [reply] = choose(*game.computer, game.record())
    with serving() as ada.client:
        cells = [shot["cell"] for shot in ada.await_turn()["shots"]]
    assert cells == ["A0", game.rules.variant.cell_name(reply)]


def test_the_computer_outwaits_a_full_disk_and_the_player_is_told(client, monkeypatch):
    update, is_full = Store.update, True
    failures = []

    async def fail_for_the_computer(store, row, just_ended):
        if len(row["shots"].split()) == 2 and is_full:
            failures.append(time.monotonic())
            raise Refusal(507, "It is full.")
        await update(store, row, just_ended)

    monkeypatch.setattr(Store, "update", fail_for_the_computer)
    monkeypatch.setattr(limits, "RETRY_SECONDS", 0.1)
    ada = start(client, level="easy")
    ada.move("fleet", random=True, ready=True)
    ada.fire("A0")
    wait_until(lambda: len(failures) >= 2)
    assert failures[1] - failures[0] > 0.08
    assert ada.presence()["trouble"] == "The computer cannot move. It is full."
    is_full = False
    assert (len(ada.await_turn()["shots"]), ada.presence()["trouble"]) == (2, None)


@pytest.mark.parametrize(("room", "read_again"), [(1, True), (2, False)])
def test_a_match_that_has_left_memory_is_read_again_unchanged(
    monkeypatch, room, read_again
):
    monkeypatch.setattr(limits, "MATCHES_IN_MEMORY", room)
    with serving() as client:
        ada, _ = battle(client)
        before = ada.fire("C7")
        start(client)
        queries = []
        client.database.set_trace_callback(queries.append)
        assert ada.view() == before
        assert bool(queries) == read_again
