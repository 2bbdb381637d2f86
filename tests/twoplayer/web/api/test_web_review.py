"""The review of an ended game, as the route sends it."""

import pytest
from games import ALL_RULES, play, random_game
from servers import battle, granted, start, upload

from twoplayer.model import Rules, layout_of
from twoplayer.opponent import advise, whole_percent
from twoplayer.saves import full_text


def review_after_resigning(player):
    player.move("resignation")
    return granted(player.get("/review"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", [*ALL_RULES, Rules.of("quick"), Rules.of("russian")], ids=str
)
def test_it_is_the_terminals_review_over_the_board_of_that_moment(client, rules):
    game = play(random_game(2, rules), 2, moves=9)
    name, cells = rules.variant.cell_name, rules.variant.cells
    side = review_after_resigning(upload(client, full_text(game)))["you"]
    advice = advise(game, 0)

    for field in "heading", "score", "rough", "caveat", "praise", "costliest":
        assert side[field] == getattr(advice, field)
    assert side["share"] == advice.review.share
    assert side["rough"] == rules.ships_sail
    assert side["lessons"] == [
        {"kind": kind, "text": text, "times": times, "step": shot}
        for kind, text, times, shot in advice.lessons
    ]

    for step, judged, comment in zip(
        side["steps"], advice.review.shots, advice.comments, strict=True
    ):
        chances = [judged.chances[cell] for cell in cells]
        assert step["chances"] == pytest.approx(chances, abs=1e-4)
        assert step["percents"] == [whole_percent(chance) for chance in chances]
        assert (step["chance"], step["best"]) == (judged.chance, judged.best)
        for field in "grade", "what", "why", "text", "brief":
            assert step[field] == getattr(comment, field)

        # The board does not show this shot yet, and the ships are where they were.
        mark = step["waters"]["marks"].get(step["shot"]["cell"])
        assert mark in (None, ["stale", None])
        then = game.rewound(game.shots.index(judged.shot))
        assert {ship["id"]: ship["cells"] for ship in step["waters"]["ships"]} == {
            id: sorted(map(name, berth))
            for id, berth in layout_of(then.boards[1]).items()
        }


def test_leaving_a_wounded_ship_gets_a_reason_a_better_cell_and_a_lesson(client):
    ada, bob = battle(client)
    # Ada hits the Destroyer, misses on three of its sides, and then fires elsewhere.
    for column, cell in enumerate(["E4", "E3", "E5", "D4", "J9"]):
        ada.fire(cell)
        bob.fire(f"J{column}")
    side = review_after_resigning(ada)["you"]
    step = side["steps"][4]
    assert (step["grade"], step["better_cell"]) == ("costly", "F4")
    assert step["reason"] == {"kind": "wounded", "cells": ["E4"]}
    assert (step["percents"][54], step["percents"][43]) == (100, 0)  # F4 and E3
    lesson = side["lessons"][0]
    assert (lesson["kind"], lesson["times"], lesson["step"]) == ("wounded", 1, 4)
    assert (side["costliest"][0], side["praise"]) == (4, "")


def test_it_says_whose_shots_are_shown(client):
    named, _ = battle(client)
    unnamed = start(client)
    unnamed.invite().move("fleet", random=True, ready=True)
    solo = start(client, level="easy")
    for player in unnamed, solo:
        player.move("fleet", random=True, ready=True)
    reviews = [review_after_resigning(player) for player in (named, unnamed, solo)]
    assert [review["you"]["heading"] for review in reviews] == ["Your shots"] * 3
    assert [review["enemy"]["heading"] for review in reviews] == [
        "Bob's shots",
        "Your friend's shots",
        "The computer's shots",
    ]
