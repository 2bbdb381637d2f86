"""What a seat receives, and what a stranger does."""

import json
from random import Random

import pytest
from games import EVERY_KIND, known_game, levels, seeds
from hypothesis import given, settings
from hypothesis import strategies as st
from servers import Player, battle, bearer, granted, refusal, serving, start, upload

from twoplayer.model import Computer, Game, Rules, layout_of, random_fleet
from twoplayer.saves import full_text

ASKED = (
    "/review",
    "/save",
    "/review?number=1",
    "/save?number=1",
    "/earlier",
    "/presence",
)
SEED = Random(1).getrandbits(128)  # from which the server draws the headings
USED = (404, "This invitation has been used, or has expired.")


def ends_of(layout, rules):
    name = rules.variant.cell_name
    return {id: [name(at[0]), name(at[-1])] for id, at in layout.items()}


def heard_by_host(client, rules, own, hidden, volleys, fiddling):
    """Play some volleys, and return every answer and event that the host gets."""
    client.registry.rng = Random(1)  # the same headings for the host's own ships
    ada = start(client, rules=rules.in_force())
    bob = ada.invite()
    with ada.listening() as events:
        heard = [next(events)]
        for _ in range(fiddling):
            bob.move("fleet", ships=ends_of(hidden, rules))
        heard.append(ada.move("fleet", ships=ends_of(own, rules)))
        bob.move("fleet", ships=ends_of(hidden, rules), ready=True)
        heard += [
            next(events),
            ada.move("fleet", ships=ends_of(own, rules), ready=True),
        ]
        heard.append(next(events))
        for player, cells in volleys:
            heard += [ada.get(path).json() for path in ASKED]
            heard.append(ada.post("shots", cells=["A0", "A0"]).json())
            answer = (ada, bob)[player].move("shots", cells=cells)
            heard += [next(events), answer if player == 0 else ada.view()]
        heard.append(ada.get("/link").json()["link"].replace(ada.secret, "secret"))
    return json.dumps(heard).replace(heard[0]["id"], "id")


def common_volleys(games, rng, most=10):
    """Fire alike in games for as long as what is announced is alike too."""
    volleys = []
    while len(volleys) < most:
        turn, open_cells = games[0].turn, games[0].record().open_cells()
        for _ in range(20):
            cells = rng.sample(open_cells, games[0].shots_due())
            one, other = (game.rewound(len(game.shots)).fire(cells) for game in games)
            if one == other:
                break
        else:
            break
        for game in games:
            game.fire(cells)
        volleys.append((turn, list(map(games[0].rules.variant.cell_name, cells))))
    return volleys


@pytest.mark.slow
@pytest.mark.parametrize("rules", EVERY_KIND, ids=str)
@settings(max_examples=1)
@given(seed=seeds)
def test_what_a_seat_receives_does_not_depend_on_what_it_has_not_seen(
    client, seed, rules
):
    rng = Random(seed)
    own, one = (layout_of(random_fleet(rng, rules=rules)) for _ in range(2))
    shared = {kind: one[kind] for kind in list(one)[:2]}  # so that some hit
    other = layout_of(random_fleet(rng, shared, rules))
    games = [
        Game([rules.board(own), rules.board(hidden)], rules, rng=Random(SEED))
        for hidden in (one, other)
    ]
    volleys = common_volleys(games, rng)
    assert one != other and volleys
    assert heard_by_host(client, rules, own, one, volleys, 0) == heard_by_host(
        client, rules, own, other, volleys, 2
    )


@settings(max_examples=8)
@given(seeds, st.sampled_from(EVERY_KIND), levels.filter(bool))
def test_nor_on_the_computers_fleet_headings_or_seed(client, seed, rules, level):
    own = layout_of(random_fleet(Random(seed), rules=rules))
    views = []
    for other in 1, 2:
        boards = [rules.board(own), random_fleet(Random(seed + other), rules=rules)]
        game = Game(boards, rules, Computer(level, other), Random(seed))
        views.append(upload(client, full_text(game)).view() | {"id": ""})
    assert views[0] == views[1]


def test_with_unnamed_hits_no_field_tells_which_ship_was_hit(client):
    rules, game = Rules.of("unnamed-hits"), known_game()
    own, one = map(layout_of, game.boards)
    other = one | {"Cruiser": one["Submarine"], "Submarine": one["Cruiser"]}
    volleys = [(0, ["A3"]), (1, ["J0"]), (0, ["A4"]), (1, ["J1"]), (0, ["D1"])]
    heard = [
        heard_by_host(client, rules, own, each, volleys, 0) for each in (one, other)
    ]
    assert heard[0] == heard[1] and '"hit": true, "ship": null' in heard[0]


def test_looking_at_an_invitation_leaves_it_and_joining_uses_it_up(client):
    ada = start(client, name="Ada")
    invitation = ada.invitation()
    headers = bearer(invitation)
    assert granted(client.get("/api/invitation", headers=headers))["host"] == "Ada"
    assert Player(client, invitation).get().status_code == 404
    bob = ada.invite()
    before = ada.view(), bob.view()
    assert refusal(client.get("/api/invitation", headers=headers)) == USED
    assert refusal(client.post("/api/invitation", json={}, headers=headers)) == USED
    assert (ada.view(), bob.view()) == before
    assert invitation not in json.dumps(before)


@pytest.mark.slow
@pytest.mark.parametrize("move", ["resignation", "departure"])
def test_giving_up_before_the_friend_joins_ends_the_invitation(move):
    with serving() as client:
        ada = start(client)
        headers = bearer(ada.invitation())
        assert ada.move(move)["invitation"] is None
        assert ada.post("rematch").status_code == 409
        guess = bearer(ada.view()["id"] + ".guess")
    called_off = (
        404,
        "The player who invited you has called this game off. "
        "Ask them for a new invitation.",
    )
    with serving() as client:
        joining = client.post("/api/invitation", json={}, headers=headers)
        assert refusal(joining) == called_off
        assert refusal(client.get("/api/invitation", headers=headers)) == called_off
        assert refusal(client.get("/api/invitation", headers=guess)) == USED


@pytest.mark.parametrize("form", ["{}", "{}.", "{}.guess"])
def test_an_id_opens_nothing_and_looks_like_no_game_at_all(client, form):
    ada, _ = battle(client)
    before = ada.view()
    answers = []
    for id in before["id"], "0" * 16:
        stranger = Player(client, form.format(id))
        tries = [stranger.get(path) for path in ("", "/events", "/link", *ASKED)]
        tries += [stranger.post(path, state=4) for path in ("departure", "withdrawal")]
        tries += [stranger.post(path, state=4) for path in ("fleet", "resignation")]
        tries.append(stranger.post("shots", state=4, cells=["A0"]))
        tries.append(client.get("/api/invitation", headers=bearer(stranger.secret)))
        answers.append([refusal(answer) for answer in tries])
    assert answers[0] == answers[1]
    assert {status for status, _ in answers[0]} == {404}
    assert ada.view() == before


def test_a_secret_is_in_neither_the_database_nor_any_view(client):
    ada, bob = battle(client)
    everything = ada.get().text + bob.get().text + "".join(client.database.iterdump())
    assert ada.view()["id"] in everything
    assert not any(each.secret.split(".")[1] in everything for each in (ada, bob))
