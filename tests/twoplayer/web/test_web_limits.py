"""The limits on new games, and on the shots of one game."""

import pytest
from games import fire, known_game
from servers import (
    granted,
    refusal,
    serving,
    start,
    stopped_clock,
    upload,
)

from twoplayer.saves import full_text
from twoplayer.web import limits


def test_games_a_minute(monkeypatch):
    monkeypatch.setattr(limits, "GAMES_A_MINUTE", 2)
    with serving() as client, stopped_clock() as clock:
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
        clock.seconds = 59.9
        assert refusal(client.post("/api/games", json={})) == too_many
        clock.seconds = 60
        assert start(client).view()["phase"] == "placing"


def save_with_shots(count):
    """Return the save of a game with moving ships, none of which ever sails into J0."""
    game = known_game("moving")
    fire(game, *["J0"] * count)
    return full_text(game)


@pytest.mark.slow
def test_the_thousandth_shot_is_the_last(client):
    ada = upload(client, save_with_shots(999))
    assert len(ada.invite().fire("J0")["shots"]) == 1_000
    assert refusal(ada.post("shots", cells=["J0"])) == (
        409,
        "A game has at most 1,000 shots. Resign, download it, and go on at a terminal.",
    )


@pytest.mark.slow
def test_a_save_may_have_a_thousand_shots(client):
    assert len(upload(client, save_with_shots(1_000)).view()["shots"]) == 1_000
    answer = client.post("/api/saves", content=save_with_shots(1_001))
    assert refusal(answer) == (413, "A game has at most 1,000 shots.")
