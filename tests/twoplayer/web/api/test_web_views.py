"""What a view shows in each kind of game."""

from games import RUSSIAN
from servers import battle, start, upload

from twoplayer.model import Game, Rules
from twoplayer.saves import full_text


def ship(side, id):
    return next(each for each in side["ships"] if each["id"] == id)


def russian_battle(client, *names):
    """Return two players whose fleets are both the known Russian one."""
    rules = Rules.of("russian", *names)
    game = Game([rules.board(RUSSIAN), rules.board(RUSSIAN)], rules)
    ada = upload(client, full_text(game))
    return ada, ada.invite()


def test_a_named_hit_shows_the_ship_and_its_health(client):
    ada, _ = battle(client)
    view = ada.fire("E4")
    assert view["shots"] == [
        {
            "by": "you",
            "round": 1,
            "cell": "E4",
            "hit": True,
            "ship": "Destroyer",
            "sunk": False,
        }
    ]
    assert ship(view["enemy"], "Destroyer") == {
        "id": "Destroyer",
        "kind": "Destroyer",
        "size": 2,
        "initial": "D",
        "health": 1,
        "cells": [],
        "heading": None,
    }


def test_an_unnamed_hit_shows_neither_until_the_ship_sinks(client):
    ada, bob = battle(client, "unnamed-hits")
    view = ada.fire("E4")
    assert view["enemy"]["marks"] == {"E4": ["hit", None]}
    assert [each["health"] for each in view["enemy"]["ships"]] == [None] * 5
    assert ship(bob.view()["you"], "Destroyer")["health"] == 1
    bob.fire("J0")
    view = ada.fire("F4")
    last = view["shots"][-1]
    assert (last["ship"], last["sunk"]) == ("Destroyer", True)
    sunk = ship(view["enemy"], "Destroyer")
    assert (sunk["health"], sunk["cells"]) == (0, ["E4", "F4"])


def test_a_salvo_has_a_shot_for_each_ship_afloat(client):
    ada, bob = battle(client, "salvo")
    assert ada.view()["shots_due"] == 5
    ada.fire("J1 E4 F4 J0 A0")
    view = bob.view()
    assert view["shots_due"] == 4
    assert view["enemy"]["last_turn"] == ["A0", "E4", "F4", "J0", "J1"]
    assert view["you"]["last_turn"] == []


def test_with_moving_ships_only_your_headings_show_and_a_miss_goes_stale(client):
    ada, bob = battle(client, "moving")
    ada.fire("J0")
    bob.fire("J0")
    view = ada.view()
    assert (view["round"], view["enemy"]["marks"]) == (2, {"J0": ["stale", None]})
    assert "J0" in view["targets"]
    assert ship(view["you"], "Carrier")["heading"] in ("east", "west")
    assert ship(view["you"], "Cruiser")["heading"] in ("north", "south")
    assert [each["heading"] for each in view["enemy"]["ships"]] == [None] * 5


def test_the_quick_board_has_targets_from_a0_to_h7(client):
    ada = start(client, level="easy", rules=["quick"])
    view = ada.move("fleet", random=True, ready=True)
    assert view["targets"] == [f"{row}{x}" for row in "ABCDEFGH" for x in range(8)]


def test_ships_of_one_kind_have_numbers_in_their_ids(client):
    ships = start(client, rules=["russian"]).view()["you"]["ships"]
    assert [(each["id"], each["kind"]) for each in ships[:3]] == [
        ("Battleship", "Battleship"),
        ("Cruiser 1", "Cruiser"),
        ("Cruiser 2", "Cruiser"),
    ]


def test_a_hit_keeps_the_turn_in_the_traditional_russian_game(client):
    ada, bob = russian_battle(client, "unnamed-hits", "until-miss")
    view = ada.fire("J9")
    assert (view["turn"], view["shots_due"]) == ("you", 1)
    assert view["enemy"]["marks"] == {"J9": ["sunk", "Submarine"]}
    assert view["needless_targets"] == ["I8", "I9", "J8"]
    assert set(view["needless_targets"]) < set(view["targets"])
    assert bob.view()["enemy"]["clear"] == []


def test_the_end_shows_each_sides_statistics(client):
    ada, bob = battle(client)
    for hers, his in [("E4", "J0"), ("F4", "J1"), ("J0", "J2")]:
        ada.fire(hers)
        bob.fire(his)
    assert ada.view()["you"]["statistics"] is None
    view = ada.move("resignation")
    names = "moves", "hits", "misses", "hit_streak", "miss_streak"
    assert [view["you"]["statistics"][name] for name in names] == [3, 2, 1, 2, 1]
    assert [view["enemy"]["statistics"][name] for name in names] == [3, 0, 3, 0, 3]
