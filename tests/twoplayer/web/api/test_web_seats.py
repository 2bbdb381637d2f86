"""No seat and no game is lost: keys, links, leaving, and earlier games."""

from base64 import urlsafe_b64decode
from concurrent.futures import ThreadPoolExecutor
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
    win,
)

from twoplayer.saves import full_text, load
from twoplayer.web import limits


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


@pytest.mark.parametrize(
    ("length", "status"), [(31, 422), (32, 200), (200, 200), (201, 422)]
)
def test_a_key_has_32_to_200_characters(client, length, status):
    headers = keyed(token_hex(length)[:length]) | bearer(start(client).invitation())
    for path in "/api/games", "/api/invitation":
        assert client.post(path, json={}, headers=headers).status_code == status


def test_a_secret_and_an_invitation_each_have_192_bits(client):
    ada = start(client)
    assert len(bytes.fromhex(ada.secret.partition(".")[2])) * 8 == 192
    assert len(urlsafe_b64decode(ada.invitation().partition(".")[2])) * 8 == 192


def test_another_key_opens_no_used_invitation(client):
    host_key = keyed()
    ada = Player(
        client, granted(client.post("/api/games", json={}, headers=host_key))["secret"]
    )
    invitation = bearer(ada.invitation())

    def join(key):
        return client.post("/api/invitation", json={}, headers=invitation | key)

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


def test_a_link_opens_ones_own_seat(client):
    _, bob = battle(client)
    link = granted(bob.get("/link"))
    assert link["link"] == f"{client.base_url}/#seat={bob.secret}"
    assert link["qr"].startswith("data:image/png;base64,")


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
    one_shot_by_loser = {"shots": 1, "winners_shots": 0}
    assert granted(bob.get("/earlier")) == [
        {"number": 4, "winner": "enemy", "resigned": "you", **one_shot_by_loser},
        {"number": 3, "winner": "you", "resigned": "enemy", **one_shot_by_loser},
    ]
    [step] = granted(bob.get("/review?number=3"))["enemy"]["steps"]
    [shot] = load("save", ada.get("/save?number=4").content).game.shots
    assert (step["shot"]["cell"], shot.player, shot.cell) == ("J2", 1, (3, 0))
    statuses = [ada.get(f"/save?number={n}").status_code for n in (0, 2, 5, 6)]
    assert (statuses, ada.view()["number"]) == ([422, 409, 409, 409], 5)
