"""The home page: choosing a game, the list of games, and leaving one."""

import re

import pytest
from browsing import (
    PHONE,
    button,
    change_seat,
    expect_notice,
    expect_title,
    seated,
    secret_of,
    settled,
)
from playwright.sync_api import expect
from servers import battle, bearer, granted, start

pytestmark = pytest.mark.slow
FORGET = "Only forget it on this device"


def home_page(visit, player):
    """Return a phone's home page, which lists one game."""
    page = seated(visit, player, **PHONE)
    page.get_by_role("link", name="Battleship").tap()
    expect(page.locator(".games")).to_contain_text("Standard")
    settled(page)
    return page


def expect_question(page, outcome, *answers):
    button(page, "Remove the game").tap()
    expect(page.locator("[data-part=outcome]")).to_have_text(outcome)
    expect(page.locator("dialog button")).to_have_text(["Keep it", *answers])


def test_a_game_is_chosen_by_name_on_the_first_screen_and_remembered(client, visit):
    page = visit(client.base_url, **PHONE)
    titles = ["Standard", "Quick", "Salvo", "Traditional Russian"]
    expect(page.locator(".named .choice")).to_contain_text(titles)
    for part in ".named", ".levels", ".start":
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.get_by_label("Traditional Russian").tap()
    page.get_by_label("Hard").tap()
    button(page, "Start the game").tap()
    expect_title(page, "Place your fleet")
    view = granted(client.get("/api/game", headers=bearer(secret_of(page))))
    assert view["rules"] == ["until-miss", "unnamed-hits", "russian"]
    assert view["level"] == "hard"

    page.goto(str(client.base_url))
    expect(page.get_by_label("Traditional Russian")).to_be_checked()
    expect(page.locator("[value=hard]")).to_be_checked()
    # The list has pushed the opponents out of sight, so Start must not show either.
    expect(page.locator(".games li")).to_have_count(1)
    expect(page.locator(".levels")).not_to_be_in_viewport()
    expect(page.locator(".start")).not_to_be_in_viewport()


def test_a_rule_that_does_not_combine_is_disabled_with_the_reason(client, visit):
    page = visit(client.base_url, **PHONE)
    page.get_by_label("Traditional Russian").tap()
    page.locator("summary").tap()
    moving = page.locator(".house-rules .choice", has_text="Moving ships")
    expect(moving.locator("input")).to_be_disabled()
    expect(moving).to_contain_text(
        "Cannot be combined with “Unnamed hits” and “Russian fleet”."
    )
    page.locator("[value=russian]").tap()
    page.locator("[value=unnamed-hits]").tap()
    moving.tap()
    expect(page.locator("[name=game]:checked")).to_have_count(0)
    expect(page.locator("summary")).to_have_text(
        "House rules: fire until you miss, moving ships"
    )


def test_the_key_lists_only_this_games_marks(client, visit):
    page = visit(client.base_url, **PHONE)

    def expect_key(rules, marks):
        change_seat(page, start(client, level="easy", rules=rules))
        button(page, "Menu").tap()
        expect(page.locator(".key li:visible")).to_have_text(marks)
        expect(page.locator(".explained li")).to_have_count(1 + len(rules))
        assert page.get_by_text("yellow bow").is_visible() == ("moving" in rules)

    usual = ["miss", "hit; the letter names the ship", "sunk", "the latest shot"]
    expect_key([], usual)
    expect_key(["moving"], [*usual, "old miss: a ship may have sailed in"])
    expect_key(
        ["russian", "unnamed-hits"],
        [
            "miss",
            "hit",
            "sunk",
            "the latest shot",
            "empty, since it touches a sunk ship",
        ],
    )


def test_the_list_keeps_up_and_puts_first_what_waits_for_the_player(client, visit):
    ada, bob = battle(client)
    page = seated(visit, bob)
    page.goto(f"{client.base_url}/#seat={battle(client)[1].secret}")
    page.get_by_role("link", name="Battleship").click()
    rows = page.locator(".games li")
    number = ada.view()["id"][:4]
    expect(rows.last).to_contain_text(re.compile(f"Ada.s turn.*#{number}", re.S))
    ada.fire("A0")
    expect(rows.first).to_contain_text(re.compile(f"Your turn.*#{number}", re.S))
    expect_title(page, "Your turn")


def test_removing_a_game_that_nobody_joined_ends_its_invitation(client, visit):
    ada = start(client)
    link = ada.view()["invitation"]["link"]
    page = home_page(visit, ada)
    outcome = "Nobody has joined, and the invitation will stop working."
    expect_question(page, outcome, "Call it off")
    button(page, "Call it off").tap()
    expect(page.locator(".games li")).to_have_count(0)
    page.goto(link)
    expect(page.locator("main")).to_contain_text("has called this game off")


def test_removing_says_the_outcome_as_the_match_goes_on(client, visit):
    alone = start(client, level="easy")
    page = home_page(visit, alone)
    expect_question(page, "You lose, and the computer wins.", "Resign and leave")
    alone.move("resignation")
    expect(page.locator("dialog")).to_be_hidden()
    expect_question(page, "It is over.", "Remove it")

    ada, bob = battle(client)
    ada.fire("A0")
    page = home_page(visit, ada)
    outcome = "You lose. Bob wins and sees your fleet."
    expect_question(page, outcome, "Resign and leave", FORGET)
    bob.move("resignation")
    expect(page.locator("dialog")).to_be_hidden()
    outcome = "Bob is told that you have left, and there can be no rematch."
    expect_question(page, outcome, "Leave the match", FORGET)
    bob.leave()
    expect(page.locator("dialog")).to_be_hidden()
    outcome = "Bob has left. You will no longer be able to review it."
    expect_question(page, outcome, "Remove it")
    button(page, "Remove it").tap()
    expect(page.locator(".games li")).to_have_count(0)


def test_a_forgotten_game_goes_on_and_its_link_brings_it_back(client, visit):
    ada, _ = battle(client)
    page = home_page(visit, ada)
    button(page, "Remove").tap()
    button(page, FORGET).tap()
    link = page.get_by_label("Link", exact=True).input_value()
    button(page, "Forget it on this device").tap()
    expect(page.locator(".games li")).to_have_count(0)
    page.goto(link)
    expect_title(page, "Your turn")


def test_offline_leaving_says_that_it_failed_and_is_not_done_later(client, visit):
    ada, bob = battle(client)
    page = home_page(visit, ada)
    page.context.set_offline(True)
    button(page, "Remove").tap()
    button(page, "Resign and leave").tap()
    expect(page.locator("dialog")).to_contain_text("The server did not answer")
    page.context.set_offline(False)
    button(page, "Got it").tap()

    page.locator(".games a").tap()
    button(page, "Resign").tap()
    page.context.set_offline(True)
    button(page.locator("dialog"), "Resign").tap()
    expect(page.locator("dialog")).to_contain_text("The server did not answer")
    expect(page.locator("dialog")).to_contain_text(
        "resignation may or may not have arrived"
    )
    page.context.set_offline(False)
    button(page, "Got it").tap()
    expect_notice(page, "")
    assert ada.view()["phase"] == "playing"

    page.go_back()
    expect(page.locator(".games")).to_contain_text("Your turn")
    button(page, "Remove").tap()
    button(page, "Resign and leave").tap()
    expect(page.locator(".games li")).to_have_count(0)
    assert (bob.view()["winner"], bob.view()["enemy"]["left"]) == ("you", True)
