"""Two people who play on one device, with one secret."""

import pytest
from games import P1, P2
from servers import battle, ends, granted, refusal, serving, start, together, upload

MOVED_ON = (409, "The game has moved on since that move was made.")


def test_the_secret_acts_for_whoever_is_to_place_or_to_fire(client):
    both = start(client, name="Ada", partner="")
    view = both.view()
    assert (view["one_device"], view["invitation"]) == (True, None)
    assert (view["you"]["name"], view["enemy"]["name"]) == ("Ada", "Player 2")
    view = both.move("fleet", ships=ends(P1), ready=True)
    assert view["you"]["name"] == "Player 2"
    ships = view["you"]["ships"] + view["enemy"]["ships"]
    assert [ship["cells"] for ship in ships] == [[]] * 10
    assert both.move("fleet", ships=ends(P2), ready=True)["player"] == 1
    assert both.fire("J9")["player"] == 2


def test_a_move_that_is_sent_twice_is_not_made_for_the_next_player(client):
    both = start(client, partner="")
    fleet = {"state": both.view()["state"], "ships": ends(P1), "ready": True}
    both.move("fleet", **fleet)
    assert refusal(both.post("fleet", **fleet)) == MOVED_ON
    assert refusal(both.post("resignation", state=fleet["state"])) == MOVED_ON


@pytest.mark.slow
@pytest.mark.parametrize("rules", [[], ["unnamed-hits"], ["salvo"]])
def test_each_board_is_what_the_other_seat_would_know_of_it(client, rules):
    both, seats = together(client, *rules), battle(client, *rules)
    for _ in range(24):
        view = both.view()
        mine, other = seats[:: 1 if view["player"] == 1 else -1]
        mine_view, other_view = mine.view(), other.view()
        for part in ("ships", "marks", "clear"):
            assert view["you"][part] == other_view["enemy"][part]
            assert view["enemy"][part] == mine_view["enemy"][part]
            assert view["covered"][part] == mine_view["you"][part]
        if "unnamed-hits" in rules:
            assert all(shot["sunk"] or not shot["ship"] for shot in view["shots"])
        cells = " ".join(view["targets"][: view["shots_due"]])
        if mine.fire(cells)["winner"]:
            break
        both.fire(cells)
    assert any(shot["hit"] for shot in view["shots"])


def test_the_player_on_turn_resigns_and_one_request_starts_the_rematch(client):
    both = together(client)
    both.fire("J9")
    view = both.move("resignation")
    assert (view["you"]["name"], view["resigned"]) == ("Bob", "you")
    reviews = granted(both.get("/review"))
    assert reviews["enemy"]["steps"][0]["what"].startswith("Ada fired at J9")
    assert reviews["you"]["heading"].startswith("Bob")
    view = both.move("rematch")
    assert (view["number"], view["phase"], view["you"]["wins"]) == (2, "placing", 1)
    view = both.leave()
    assert (view["you"]["left"], view["enemy"]["left"]) == (True, True)


def test_the_match_is_still_on_one_device_after_a_restart(tmp_path):
    with serving(tmp_path) as client:
        both = together(client)
        before = both.fire("J9")
    with serving(tmp_path) as both.client:
        assert both.view() == before


def test_a_save_of_two_people_goes_on_at_once(client):
    ada, _ = battle(client)
    ada.fire("J9")
    ada.move("resignation")
    save = "".join(
        line
        for line in ada.get("/save").text.splitlines(keepends=True)
        if not line.startswith("resigned")
    )
    view = upload(client, save, name="Ada", partner="Bob").view()
    assert (view["phase"], view["you"]["name"]) == ("playing", "Bob")


@pytest.mark.parametrize(
    ("wish", "reason"),
    [
        ({"name": "Sam", "partner": "sam"}, "Give the two players different names."),
        (
            {"level": "easy", "partner": ""},
            "partner: a game against the computer has only one person",
        ),
    ],
)
def test_a_wish_that_makes_no_sense_is_refused(client, wish, reason):
    assert refusal(client.post("/api/games", json=wish)) == (422, reason)
