"""No seat and no game is lost: keys, links, presence, leaving, and earlier games."""

from base64 import urlsafe_b64decode
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from secrets import token_hex

import pytest
from games import P1, P2, known_game
from servers import (
    Player,
    battle,
    bearer,
    ends,
    granted,
    refusal,
    start,
    wait_until,
    win,
)

from twoplayer.saves import full_text, load
from twoplayer.web import limits
from twoplayer.web.matches import keys
from twoplayer.web.matches.match import NO_SEAT


def keyed(key=None):
    return {"Idempotency-Key": key or token_hex(16)}


@pytest.mark.parametrize("route", ["games", "saves", "invitation"])
def test_a_request_that_is_sent_again_gets_the_same_seat(client, route):
    headers = keyed() | bearer(start(client).invitation())
    body = {"content": full_text(known_game())} if route == "saves" else {"json": {}}
    with ThreadPoolExecutor() as pool:
        answers = pool.map(
            lambda _: client.post(f"/api/{route}", headers=headers, **body), range(4)
        )
    first, *others = map(granted, answers)
    assert others == [first] * 3
    seat = Player(client, first["secret"])
    seat.move("resignation")
    again = granted(client.post(f"/api/{route}", headers=headers, **body))
    assert (again["secret"], again["view"]) == (seat.secret, seat.view())
    dump = "".join(client.database.iterdump())
    assert headers["Idempotency-Key"] not in dump and seat.secret not in dump


def test_another_key_opens_no_used_invitation_and_a_short_one_is_refused(client):
    host_key = keyed()
    ada = Player(
        client, granted(client.post("/api/games", json={}, headers=host_key))["secret"]
    )
    invitation = bearer(ada.invitation())

    def join(key):
        return client.post("/api/invitation", json={}, headers=invitation | key)

    assert join(keyed("a" * 31)).status_code == 422
    assert join(keyed("a" * 201)).status_code == 422
    assert granted(join(keyed()))["view"]["player"] == 2
    assert [join(key).status_code for key in (keyed(), host_key, {})] == [404] * 3


def test_what_a_move_does_when_it_is_sent_again(client):
    ada = start(client)
    bob = ada.invite()
    state = ada.view()["state"]
    first, second = (ada.move("fleet", state=state, random=True) for _ in range(2))
    assert first["you"]["ships"] != second["you"]["ships"]

    def send_twice(player, path, **move):
        move["state"] = player.view()["state"]
        return [player.post(path, **move).status_code for _ in range(2)]

    assert send_twice(ada, "fleet", random=True, ready=True) == [200, 409]
    assert send_twice(ada, "resignation") == [200, 409]
    assert send_twice(ada, "rematch") == [200, 200]
    assert bob.view()["enemy"]["wants_rematch"]
    assert send_twice(bob, "rematch") == [200, 409]


def test_a_new_key_has_192_bits():
    assert len(urlsafe_b64decode(keys.new_key())) * 8 == 192


def test_a_quiet_stream_sends_comments_and_asks_nginx_not_to_buffer(
    client, monkeypatch
):
    monkeypatch.setattr(limits, "PULSE_SECONDS", 0.01)
    headers = bearer(start(client).secret)
    with client.stream("GET", "/api/game/events", headers=headers) as stream:
        assert stream.headers["X-Accel-Buffering"] == "no"
        assert stream.headers["Content-Type"] == "text/event-stream; charset=utf-8"
        view, *rest = islice(stream.iter_lines(), 5)
    assert view.startswith("data: {")
    assert rest == ["", ":", "", ":"]


def test_the_computer_is_always_here(client):
    assert start(client, level="easy").presence()["enemy"] == "here"


def test_a_link_opens_ones_own_seat(client):
    _, bob = battle(client)
    link = granted(bob.get("/link"))
    assert link["link"] == f"{client.base_url}/#seat={bob.secret}"
    assert link["qr"].startswith("data:image/png;base64,")


def test_presence_needs_the_seats_secret(client):
    secret = start(client).secret
    path = "/api/game/presence"
    assert refusal(client.get(path)) == (401, "Not authenticated")
    assert refusal(client.get(path, headers=bearer(f"{secret}x"))) == (404, NO_SEAT)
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


def test_a_stream_never_repeats_a_state(client):
    ada, _ = battle(client)
    with ada.listening() as views:
        state = next(views)["state"]
        client.registry.streams.ring(ada.view()["id"])
        ada.fire("A0")
        assert next(views)["state"] == state + 1


def test_leaving_resigns_and_can_be_sent_again(client):
    ada, bob = battle(client)
    with bob.listening() as views:
        next(views)
        assert ada.leave() == ada.leave()
        heard = next(views)
    assert (heard["winner"], heard["resigned"], heard["enemy"]["left"]) == (
        "you",
        "enemy",
        True,
    )
    assert bob.presence()["enemy"] == "left"
    assert refusal(bob.post("rematch")) == (
        409,
        "The other player has left this match.",
    )


def test_leaving_an_ended_game_keeps_its_winner_and_ends_the_offer(client):
    ada, bob = battle(client)
    win(ada, bob)
    ada.move("rematch")
    offered = bob.view()
    view = ada.leave()
    assert (view["winner"], view["resigned"], view["you"]["wants_rematch"]) == (
        "you",
        None,
        False,
    )
    assert bob.post("rematch", state=offered["state"]).status_code == 409


def test_leaving_ends_the_other_players_offer_too(client):
    ada, bob = battle(client)
    win(ada, bob)
    assert bob.move("rematch")["you"]["wants_rematch"] is True
    ada.leave()
    assert bob.view()["you"]["wants_rematch"] is False


def test_an_offer_can_be_taken_back(client):
    ada, bob = battle(client)
    assert ada.post("withdrawal").status_code == 409
    ada.move("resignation")
    ada.move("rematch")
    ada.move("withdrawal")
    assert bob.move("rematch")["phase"] == "ended"
    assert ada.move("rematch")["phase"] == "placing"


def test_a_match_keeps_its_last_games_and_the_first_shot_alternates(
    client, monkeypatch
):
    monkeypatch.setattr(limits, "EARLIER_GAMES", 2)
    ada, bob = battle(client)
    for number, opener in enumerate([ada, bob, ada, bob]):
        opener.fire(f"J{number}")
        opener.move("resignation")
        ada.move("rematch")
        bob.move("rematch")
        ada.move("fleet", ships=ends(P1), ready=True)
        bob.move("fleet", ships=ends(P2), ready=True)
    assert granted(bob.get("/earlier")) == [
        {"number": 4, "winner": "enemy", "resigned": "you", "shots": 1},
        {"number": 3, "winner": "you", "resigned": "enemy", "shots": 1},
    ]
    [step] = granted(bob.get("/review?number=3"))["enemy"]["steps"]
    [shot] = load("save", ada.get("/save?number=4").content).game.shots
    assert (step["shot"]["cell"], shot.player, shot.cell) == ("J2", 1, (3, 0))
    statuses = [ada.get(f"/save?number={n}").status_code for n in (0, 2, 5, 6)]
    assert (statuses, ada.view()["number"]) == ([422, 409, 409, 409], 5)
