"""Moves of a fleet that have not reached the server outlast a reload."""

import pytest
from browsing import (
    LateReplies,
    button,
    change_seat,
    expect_ship,
    expect_title,
    later,
    tap_cells,
)
from games import P1
from playwright.sync_api import expect
from servers import ends, start

pytestmark = pytest.mark.slow
FLEET_ROUTE = "**/api/game/fleet"


def kept_names(page):
    names = page.evaluate("Object.keys(localStorage)")
    return [name for name in names if name.startswith("battleship.unsent.")]


def expect_nothing_kept(page):
    for _ in range(300):
        if not kept_names(page):
            break
        page.wait_for_timeout(50)
    assert kept_names(page) == []


def first_cells(player):
    ships = player.view()["you"]["ships"]
    return [ship["cells"][0] for ship in ships if ship["cells"]]


def lose_moves(page):
    page.route(FLEET_ROUTE, lambda route: route.abort())


def come_back(page, address):
    """Close the game, mend the network, and only then open the game again."""
    page.goto("about:blank")
    page.unroute(FLEET_ROUTE)
    page.context.set_offline(False)
    page.goto(address)
    expect(page.locator(".in-play")).to_be_visible()
    later(page)


def test_ships_placed_offline_outlast_a_reload(client, phone):
    ada = start(client, level="easy")
    page = phone(ada)
    with page.expect_response(FLEET_ROUTE):
        tap_cells(page, "A0")
    page.context.set_offline(True)
    tap_cells(page, "C0 H0")
    expect(page.locator("#notice")).to_contain_text("Your game is safe")
    come_back(page, page.url)
    expect_ship(page, "Battleship", "C0 C1 C2 C3")
    expect_ship(page, "Cruiser", "H0 H1 H2")
    expect_nothing_kept(page)
    assert first_cells(ada) == ["A0", "C0", "H0"]


def test_undo_random_and_ready_outlast_a_reload_too(client, phone):
    ada = start(client, level="easy")
    page = phone(ada)
    tap_cells(page, "A0 C0")
    expect_nothing_kept(page)
    lose_moves(page)
    button(page, "Undo").tap()
    button(page, "Random").tap()
    come_back(page, page.url)
    expect(button(page, "Ready")).to_be_enabled()
    placed = first_cells(ada)
    assert len(placed) == 5 and placed[0] == "A0"

    lose_moves(page)
    button(page, "Ready").tap()
    come_back(page, page.url)
    expect_title(page, "Your turn")
    assert first_cells(ada) == placed
    expect_nothing_kept(page)


def test_a_move_whose_answer_was_lost_does_not_lose_the_next(client, phone):
    ada = start(client, level="easy")
    page = phone(ada)
    late = LateReplies(page, "game/fleet")
    tap_cells(page, "A0 C0")
    late.next().fetch()
    come_back(page, page.url)
    expect_nothing_kept(page)
    assert first_cells(ada) == ["A0", "C0"]


def test_each_seat_of_a_match_keeps_its_own_moves(client, phone):
    ada = start(client, name="Ada")
    bob = ada.invite("Bob")
    page = phone(ada)
    adas_address = page.url
    lose_moves(page)
    tap_cells(page, "A0")
    page.goto("about:blank")
    change_seat(page, bob)
    later(page)
    expect_ship(page, "Carrier", "")
    tap_cells(page, "J0")
    come_back(page, page.url)
    expect_ship(page, "Carrier", "J0 J1 J2 J3 J4")
    come_back(page, adas_address)
    expect_ship(page, "Carrier", "A0 A1 A2 A3 A4")


@pytest.mark.parametrize("event", ["another device", "a rematch", "damage"])
def test_moves_that_no_longer_apply_are_dropped(client, phone, event):
    ada = start(client, level="easy")
    page = phone(ada)
    address = page.url
    lose_moves(page)
    tap_cells(page, "J5")
    [name] = kept_names(page)
    if event == "another device":
        ada.move("fleet", ships=ends(P1))
    elif event == "a rematch":
        ada.move("resignation")
        ada.move("rematch")
    else:
        page.evaluate("(name) => localStorage.setItem(name, '{')", name)
    before = first_cells(ada)
    come_back(page, address)
    expect_nothing_kept(page)
    assert first_cells(ada) == before
