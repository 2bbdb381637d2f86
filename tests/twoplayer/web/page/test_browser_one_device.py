"""Two people who pass one phone between them."""

import pytest
from browsing import (
    PHONE,
    button,
    cell,
    expect_title,
    later,
    seated,
    settled,
    tap_now,
)
from games import P1
from playwright.sync_api import expect
from servers import ends, start, together

pytestmark = pytest.mark.slow

HIDE_TAB = "document.dispatchEvent(new Event('visibilitychange'))"


def expect_no_fleet(page):
    expect(
        page.locator(".fleet svg, .cell[data-ship]:not([data-ship=''])")
    ).to_have_count(0)


def test_a_whole_match_from_the_home_page(client, visit):
    page = visit(client.base_url, **PHONE)
    start_button = button(page, "Start the game")
    place = start_button.bounding_box()
    page.get_by_label("Two of us, on this device").check()
    assert start_button.bounding_box() == place
    page.get_by_label("The first player’s name").fill("Ada")
    page.get_by_label("The second player’s name").fill("Bob")
    start_button.tap()
    for name, other in (("Ada", "Bob"), ("Bob", "Ada")):
        curtain = page.locator(".curtain")
        expect(curtain).to_contain_text(f"For {name} only {other}, please look away.")
        expect_no_fleet(page)
        button(page, f"I am {name}").tap()
        button(page, "Random").tap()
        expect(page.locator(".cell[data-ship=Carrier]")).to_have_count(5)
        page.evaluate(HIDE_TAB)
        expect_no_fleet(page)
        button(page, f"I am {name}").tap()
        button(page, "Ready").tap()

    expect_title(page, "Ada’s turn")
    expect_no_fleet(page)
    cell(page, "A0").tap()
    expect_title(page, "Bob’s turn")
    expect(page.get_by_role("grid", name="Ada’s waters")).to_be_visible()
    button(page, "Menu").tap()
    expect(button(page, "Continue on another device")).to_have_count(0)
    button(page, "Close").tap()
    button(page, "Resign").tap()
    expect(page.locator("dialog")).to_contain_text("Bob loses, and Ada wins.")
    page.locator("dialog").get_by_role("button", name="Resign").tap()
    expect_title(page, "Ada wins!")
    button(page, "Rematch").tap()
    expect(page.locator(".curtain")).to_contain_text("For Ada only")
    expect(page.locator(".score")).to_have_text("Ada 1 – 0 Bob", use_inner_text=True)

    page.get_by_role("link", name="Battleship: home").tap()
    expect(page.locator(".games li strong")).to_have_text(["Ada and Bob · 1–0"])
    button(page, "Remove").tap()
    button(page, "Remove it").tap()
    expect(page.locator(".games li")).to_have_count(0)


def test_a_double_tap_never_fires_the_other_players_shot(client, phone):
    both = together(client)
    page = phone(both)
    for name in ("C7", "C8"):
        tap_now(page, cell(page, name))
    expect_title(page, "Bob’s turn")
    tap_now(page, cell(page, "C7"))
    later(page)
    expect(page.locator(".log li")).to_have_text(["Ada hit Bob’s Carrier at C7"])
    assert len(both.view()["shots"]) == 1


@pytest.mark.parametrize("cover", ["tap", "key", "reload", "back", "hide"])
def test_the_fleet_shows_behind_a_curtain_until_anything_happens(client, visit, cover):
    both = together(client)
    page = seated(visit, both, **PHONE)
    button(page, "See my fleet").tap()
    expect(page.locator("dialog")).to_contain_text("For Ada only")
    expect_no_fleet(page)
    button(page, "Show my fleet").tap()
    first, _ = ends(P1)["Carrier"]
    expect(cell(page, first, "dialog")).to_have_attribute("data-ship", "Carrier")
    settled(page)
    {
        "tap": lambda: tap_now(page, cell(page, "A5")),
        "key": lambda: page.keyboard.press("Enter"),
        "reload": page.reload,
        "back": page.go_back,
        "hide": lambda: page.evaluate(HIDE_TAB),
    }[cover]()
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.locator(".theirs")).to_be_visible()
    expect_no_fleet(page)
    assert both.view()["shots"] == []


def test_the_curtain_falls_on_ready_and_loses_no_ship(client, visit):
    both = start(client, name="Mary Elizabeth", partner="Mary Catherine")
    page = seated(visit, both, **PHONE)
    expect(page.locator(".curtain")).to_contain_text("For Mary Elizabeth only")
    button(page, "I am").tap()
    with page.expect_response("**/fleet"):
        button(page, "Random").tap()
    page.route("**/api/**", lambda route: route.abort())
    page.evaluate(HIDE_TAB)
    button(page, "I am").tap()
    expect(page.locator(".cell[data-ship=Carrier]")).to_have_count(5)
    button(page, "Ready").tap()
    expect(page.locator(".curtain")).to_have_text(
        "Sending Mary Elizabeth’s fleet…", use_inner_text=True
    )
    expect_no_fleet(page)
    page.unroute("**/api/**")
    expect(page.locator(".curtain")).to_contain_text("For Mary Catherine only")


def test_the_boards_do_not_change_places_during_a_run_of_taps(client, visit):
    both = together(client)
    page = seated(visit, both, script="", **PHONE)
    for column in range(10):
        tap_now(page, cell(page, f"J{column}"))
        page.wait_for_timeout(200)
    expect_title(page, "Bob’s turn")
    assert [shot["cell"] for shot in both.view()["shots"]] == ["J0"]
