"""Playing through the routes."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from games import P1, P2, P2_CELLS, RUSSIAN, known_game, play, random_game
from servers import battle, bearer, ends, granted, refusal, serving, start, upload, win
from support import GAME, ROOT, run, write

from twoplayer.model import HOUSE_RULES, NAMED_GAMES, Game, Rules
from twoplayer.opponent import LEVELS, choose
from twoplayer.saves import full_text, load, save_text

STALE = (409, "The game has moved on since that move was made.")
APART = "In this game ships may not touch, even at a corner."
SAVES = ROOT / "tests" / "saves"


def cells_of(side):
    return {ship["kind"]: ship["cells"] for ship in side["ships"] if ship["cells"]}


def test_the_menus_follow_the_tables(client):
    options = granted(client.get("/api/options"))
    assert options["levels"] == list(LEVELS)
    assert [rule["name"] for rule in options["rules"]] == list(HOUSE_RULES)
    excluded = {rule["name"]: rule["excludes"] for rule in options["rules"]}
    assert excluded["salvo"] == ["until-miss"]
    assert excluded["moving"] == ["unnamed-hits", "russian"]
    assert (options["name_length"], options["save_bytes"]) == (30, 1_000_000)
    assert "".join(ship["initial"] for ship in options["fleet"]) == "CBRSD"


def test_each_named_game_can_be_started_and_keeps_its_title(client):
    games = granted(client.get("/api/options"))["games"]
    assert [(game["name"], game["title"], game["rules"]) for game in games] == [
        ("standard", "Standard", []),
        ("quick", "Quick", ["quick"]),
        ("salvo", "Salvo", ["salvo"]),
        (
            "traditional-russian",
            "Traditional Russian",
            ["until-miss", "unnamed-hits", "russian"],
        ),
    ]
    for game in games:
        ada = start(client, rules=game["rules"])
        offer = granted(client.get("/api/invitation", headers=bearer(ada.invitation())))
        assert ada.view()["title"] == offer["title"] == game["title"]
        assert game["description"] == NAMED_GAMES[game["name"]].description


def test_a_shot_reaches_both_players(client):
    ada, bob = battle(client)
    with bob.listening() as views:
        assert next(views)["turn"] == "enemy"
        fired = ada.fire("c7")
        heard = next(views)
    assert (
        fired["enemy"]["marks"] == heard["you"]["marks"] == {"C7": ["hit", "Carrier"]}
    )
    assert (heard["turn"], heard["shots_due"], len(heard["targets"])) == ("you", 1, 100)
    assert (fired["turn"], fired["shots_due"], fired["targets"]) == ("enemy", 0, [])


def test_an_enemy_ship_is_shown_once_sunk_and_all_at_the_end(client):
    ada, bob = battle(client)
    assert cells_of(ada.fire("E4")["enemy"]) == {}
    bob.fire("J0")
    assert cells_of(ada.fire("F4")["enemy"]) == {"Destroyer": ["E4", "F4"]}
    assert ada.get("/save").status_code == ada.get("/review").status_code == 409
    assert cells_of(bob.move("resignation")["you"]) == cells_of(ada.view()["enemy"])


def test_a_move_that_is_sent_twice_fires_once(client):
    ada, _ = battle(client, "until-miss")
    state = ada.view()["state"]
    with ThreadPoolExecutor() as pool:
        answers = pool.map(
            lambda cell: ada.post("shots", state=state, cells=[cell]), P2_CELLS[:6]
        )
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5
    assert len(ada.view()["shots"]) == 1
    assert refusal(ada.post("shots", state=state + 2, cells=["A0"])) == STALE


def test_a_move_may_name_any_state_from_the_last_shot_to_the_newest(client):
    ada, bob = battle(client)
    last_shot = ada.fire("A0")["state"]
    newest = bob.move("resignation")["state"]
    for state in last_shot - 1, newest + 1:
        assert refusal(ada.post("rematch", state=state)) == STALE
    assert ada.post("rematch", state=newest).status_code == 200
    assert ada.post("withdrawal", state=last_shot).status_code == 200


def test_illegal_shots_change_nothing(client):
    ada, bob = battle(client)
    ada.fire("A0")
    bob.fire("A0")
    before = ada.view()
    assert refusal(bob.post("shots", cells=["A1"])) == (409, "It is not your turn.")
    assert refusal(ada.post("shots", cells=["A0"])) == (
        422,
        "That cannot be fired: A0 has already been fired at.",
    )
    for cells in [], ["A1", "A2"], ["K1"], ["A1\n"]:
        assert ada.post("shots", cells=cells).status_code == 422
    assert ada.post("fleet", random=True).status_code == 409
    assert ada.post("rematch").status_code == 409
    assert ada.view() == before


def test_both_place_at_once(client):
    ada = start(client)
    state = ada.view()["state"]
    bob = ada.invite()
    bob.move("fleet", random=True, ready=True)
    carrier = {"Carrier": ["A4", "A0"]}
    view = ada.move("fleet", state=state, ships=carrier, random=True, ready=True)
    assert view["phase"] == "playing"
    assert cells_of(view["you"])["Carrier"] == ["A0", "A1", "A2", "A3", "A4"]


@pytest.mark.parametrize(
    ("ships", "reason"),
    [
        ("Carrier A0 A4, Cruiser A1 C1", "The Cruiser and the Carrier would overlap."),
        (
            "Carrier A0 A4, Cruiser B5 B7",
            f"The Cruiser and the Carrier would touch. {APART}",
        ),
        ("Carrier A0 A3", "Carrier needs 5 cells, got 4."),
        (
            "Carrier A0 A4",
            "The fleet is not complete. "
            "Still to place: Battleship, Cruiser, Submarine, Destroyer.",
        ),
        (
            "Battleship G1 D1, Cruiser B2 B4, Submarine E7 E9, Destroyer I4 H4",
            "That leaves no room for the Carrier.",
        ),
    ],
)
def test_a_bad_fleet_is_refused_with_the_reason(client, ships, reason):
    ada = start(client, rules=["apart"])
    ships = {kind: at for kind, *at in map(str.split, ships.split(","))}
    assert refusal(ada.post("fleet", ships=ships, ready=True)) == (422, reason)
    assert cells_of(ada.view()["you"]) == {}


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        ("C3", "Two Submarines would overlap."),
        ("D4", f"Two Submarines would touch. {APART}"),
        ("B2", f"The Submarine and the Destroyer would touch. {APART}"),
    ],
)
def test_a_refusal_names_ships_without_their_numbers(client, cell, reason):
    ada = start(client, rules=["russian"])
    ships = {
        "Destroyer 1": ["A0", "A1"],
        "Submarine 1": ["C3", "C3"],
        "Submarine 2": [cell, cell],
    }
    assert refusal(ada.post("fleet", ships=ships)) == (422, reason)


def test_a_rematch_needs_both_keeps_the_score_and_alternates_the_first_shot(client):
    ada, bob = battle(client)
    ended = win(ada, bob)
    assert (ended["winner"], ended["you"]["statistics"]["hit_streak"]) == ("you", 17)
    assert ada.move("rematch")["phase"] == "ended"
    assert bob.view()["enemy"]["wants_rematch"]
    view = bob.move("rematch", state=ended["state"])
    assert (view["phase"], view["shots"], cells_of(view["you"])) == ("placing", [], {})
    assert refusal(ada.post("resignation", state=ended["state"])) == STALE
    ada.move("fleet", ships=ends(P1), ready=True)
    assert bob.move("fleet", ships=ends(P2), ready=True)["turn"] == "you"
    view = ada.move("resignation")
    assert (view["you"]["wins"], view["enemy"]["wins"]) == (1, 1)
    assert load("game.txt", ada.get("/save").content).game.turn == 1


def test_the_computer_takes_a_rematch_and_opens_it(client):
    ada = start(client, level="easy")
    ada.move("resignation")
    ada.move("rematch")
    ada.move("fleet", random=True, ready=True)
    assert [shot["by"] for shot in ada.await_turn()["shots"]] == ["enemy"]


@pytest.mark.parametrize("level", LEVELS)
def test_the_computer_replies_as_it_does_at_the_terminal(client, level):
    game = play(random_game(1, Rules.of("salvo", "apart"), level), 1, moves=3)
    ada = upload(client, full_text(game), player=2)
    expected = choose(*game.computer, game.record(), game.shots_due())
    names = map(game.rules.variant.cell_name, expected)
    assert ada.await_turn()["enemy"]["last_turn"] == sorted(names)


@pytest.mark.slow
@pytest.mark.parametrize("save", sorted(SAVES.glob("*.txt")), ids=lambda at: at.name)
def test_a_released_save_goes_up_and_comes_down_as_it_stood(client, save):
    ada = upload(client, save.read_text().encode("utf-16"))
    if not ada.await_turn()["winner"]:
        ada.move("resignation")
    before = load(str(save)).game
    after = load("game.txt", ada.get("/save").content).game
    assert after.shots[: len(before.shots)] == before.shots
    assert before.computer or full_text(after) == full_text(before)
    assert ada.get("/review").status_code == 200


def test_the_terminal_goes_on_from_a_resigned_game(client):
    ada, bob = battle(client)
    ada.fire("E4")
    bob.fire("J0")
    bob.move("resignation")
    write("game.txt", ada.get("/save").content)
    status, output, _ = run(GAME, "L\nO\nF\nF4\n")
    assert "Player 2 resigned.\nPlayer 1 wins!" in output
    assert status == 0 and "You have sunk the enemy's Destroyer" in output


def test_a_resigned_game_is_downloaded_and_uploaded_as_ended(client):
    ada, bob = battle(client)
    ada.fire("E4")
    bob.move("resignation")
    save = ada.get("/save").content
    match = load("save", save).match
    assert (match.ending(), match.names) == ((0, 1), ["Ada", "Bob"])
    ada.move("rematch"), bob.move("rematch")
    assert ada.get("/save?number=1").content == save
    view = upload(client, save).view()
    assert (view["resigned"], view["called_off"]) == ("enemy", False)


def test_a_terminals_autosave_keeps_its_score_and_its_ships(client):
    view = upload(
        client, (SAVES / "matches/placing.txt").read_bytes(), partner=""
    ).view()
    assert (view["phase"], view["number"], view["you"]["name"]) == ("placing", 4, "Zoë")
    assert all(ship["cells"] for ship in view["you"]["ships"])
    ticket = granted(
        client.post(
            "/api/saves", content=(SAVES / "matches/half-salvo.txt").read_bytes()
        )
    )
    assert ticket["notes"] == [
        "The next salvo was begun with H7 A0. Choose them again."
    ]


def test_an_uploaded_game_of_two_people_waits_for_the_other_side(client):
    bob = upload(client, save_text(known_game()), player=2, name="Bob")
    waiting = bob.view()
    assert (waiting["phase"], waiting["turn"]) == ("waiting", None)
    assert waiting["next_turn"] == "enemy"
    offer = granted(client.get("/api/invitation", headers=bearer(bob.invitation())))
    assert (offer["host"], offer["from_save"]) == ("Bob", True)
    view = bob.invite().view()
    assert (view["player"], view["turn"]) == (1, "you")
    assert cells_of(view["you"])["Destroyer"] == ["I5", "I6"]


def test_a_bad_save_names_its_line_and_a_mended_one_says_so(client):
    text = save_text(known_game())
    bad = client.post("/api/saves", content=text.replace("I5,I6\n0", "I5,I7\n0"))
    assert refusal(bad) == (422, "save:9: Destroyer has a gap at I6")
    mended = client.post("/api/saves", content=text.replace("CAR,5", "CAR,4", 1))
    assert granted(mended)["notes"] == [
        "save:5: note: Carrier's health recomputed from the shots as 5"
    ]


@pytest.mark.parametrize(
    ("rule", "size", "apart", "fleet"),
    [
        ("salvo", 10, False, "C5 B4 R3 S3 D2"),
        ("apart", 10, True, "C5 B4 R3 S3 D2"),
        ("quick", 8, False, "B4 R3 D2"),
        ("russian", 10, True, "B4 R3 R3 D2 D2 D2 S1 S1 S1 S1"),
    ],
)
def test_a_view_describes_the_board_and_the_fleet(client, rule, size, apart, fleet):
    view = start(client, rules=[rule]).view()
    assert (view["size"], view["ships_apart"]) == (size, apart)
    for side in view["you"], view["enemy"]:
        ships = [f"{ship['initial']}{ship['size']}" for ship in side["ships"]]
        assert ships == fleet.split()


@pytest.mark.slow
def test_a_variant_has_its_own_board_and_outlasts_a_restart():
    with serving() as client:
        ada = start(client, level="easy", rules=["quick"])
        assert refusal(ada.post("fleet", ships={"Cruiser": ["I0", "I2"]})) == (
            422,
            "'I0' is not a coordinate from A0 to H7.",
        )
        view = ada.move(
            "fleet", ships={"Cruiser": ["H5", "H7"]}, random=True, ready=True
        )
        assert (view["size"], len(view["targets"])) == (8, 64)
        assert ada.post("shots", cells=["A8"]).status_code == 422
        ada.fire("H7")
        before = ada.await_turn()
        clash = client.post("/api/games", json={"rules": ["moving", "russian"]})
        assert refusal(clash) == (422, "rules: moving and russian do not combine")
    with serving() as ada.client:
        assert ada.view() == before


def test_the_cells_round_a_wreck_are_named_and_may_be_fired_at(client):
    game = Game([Rules.of("russian").board(RUSSIAN) for _ in "12"], Rules.of("russian"))
    ada = upload(client, full_text(game))
    bob = ada.invite()
    view = ada.fire("J9")
    assert view["enemy"]["clear"] == bob.view()["you"]["clear"] == ["I8", "I9", "J8"]
    assert cells_of(view["enemy"]) == {"Submarine": ["J9"]}
    assert view["needless_targets"] == []  # it is not her turn
    bob.fire("A0")
    assert ada.view()["needless_targets"] == ["I8", "I9", "J8"]
    assert ada.fire("I8")["enemy"]["clear"] == ["I9", "J8"]


@pytest.mark.slow
def test_the_manuals_bot_plays_a_whole_game(client):
    manual = (ROOT / "docs" / "server.md").read_text(encoding="utf-8")
    bot = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    assert len(bot.splitlines()) <= 20
    write("bot.py", bot.replace(":8642", f":{client.base_url.port}"))
    status, output, errors = run([sys.executable, "bot.py"], no_proxy="127.0.0.1")
    assert (status, errors) == (0, "")
    assert re.fullmatch(r"Winner: (you|enemy)\n", output)


def test_the_routes_are_the_released_ones_and_typed(client):
    described = granted(client.get("/openapi.json"))
    paths = described["paths"]
    assert {f"{verb} {path}" for path in paths for verb in paths[path]} == {
        *(f"get /api/{path}" for path in ("options", "invitation", "game")),
        *(f"post /api/{path}" for path in ("games", "saves", "invitation")),
        "post /api/kept-seats",
        *(f"get /api/game/{path}" for path in ("events", "review", "save")),
        *(f"get /api/game/{path}" for path in ("link", "presence", "earlier")),
        *(f"post /api/game/{path}" for path in ("departure", "withdrawal")),
        *(f"post /api/game/{x}" for x in ("fleet", "shots", "resignation", "rematch")),
    }
    fire = paths["/api/game/shots"]["post"]
    answer = fire["responses"]["200"]["content"]["application/json"]["schema"]
    assert answer == {"$ref": "#/components/schemas/View"}
    assert fire["security"] == [{"HTTPBearer": []}]
    assert fire["operationId"] == "fire"
    presence = paths["/api/game/presence"]["get"]
    answer = presence["responses"]["200"]["content"]["application/json"]["schema"]
    assert answer == {"$ref": "#/components/schemas/Presence"}
    assert presence["security"] == [{"HTTPBearer": []}]
    assert presence["operationId"] == "get_presence"
