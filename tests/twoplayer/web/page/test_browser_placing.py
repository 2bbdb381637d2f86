"""Placing a fleet: the ship in hand, the gestures, Undo, and the guard on Ready."""

import re

import pytest
from browsing import (
    PHONE,
    LateReplies,
    button,
    cell,
    expect_notice,
    expect_ship,
    expect_title,
    later,
    seated,
    swipe,
    tap_cells,
    tap_now,
)
from playwright.sync_api import expect
from servers import start

pytestmark = pytest.mark.slow
OFFLINE = "Offline. Your game is safe. Trying again…"
NO_ROOM = "There is no room to turn the Carrier."
# These taps put the Carrier on A0 to A4, and two ships under it so that it cannot turn.
BOXED_IN = "A0 B0 B4"


def placing(phone, client, *rules):
    """Return a player, their phone, and its requests, none of which is answered yet."""
    ada = start(client, level="easy", rules=rules)
    page = phone(ada)
    return ada, page, LateReplies(page, "game/fleet")


def expect_in_hand(page, ship, hint):
    """Expect one ship to be marked in the dock, and one on the board."""
    marked = page.locator(".dock [aria-pressed=true]")
    expect(marked).to_have_attribute("aria-label", ship)
    expect(page.locator(".fleet .in-hand, .fleet .ghost")).to_have_count(1)
    expect(page.locator(".hint")).to_contain_text(hint)


def first_cells(player):
    return [ship["cells"][0] for ship in player.view()["you"]["ships"]]


def fleet_on_screen(page):
    cells = page.locator(".placing .cell:not([data-ship=''])")
    pairs = "(cells) => cells.map(({ dataset }) => [dataset.cell, dataset.ship])"
    return dict(cells.evaluate_all(pairs))


def test_a_chosen_ship_stays_in_hand_until_it_is_put_down(client, phone):
    ada, page, late = placing(phone, client)
    tap_cells(page, "A0 C0 E3")
    button(page, "Carrier").tap()
    tap_cells(page, "E0")
    expect_notice(page, "The Carrier would overlap the Cruiser.")
    expect_in_hand(page, "Carrier", "Tap a cell to move the Carrier there.")
    tap_cells(page, "H0")
    expect_ship(page, "Carrier", "H0 H1 H2 H3 H4")
    expect_in_hand(page, "Submarine", "put the Submarine there, going across.")

    tap_cells(page, "A0 J0")
    button(page, "Destroyer").tap()
    tap_cells(page, "H1")
    expect_notice(page, "The Destroyer would overlap the Carrier.")
    expect_ship(page, "Carrier", "H0 H1 H2 H3 H4")

    later(page)
    button(page, "Ready").tap()
    late.answer(7)
    expect_title(page, "Your turn")
    assert first_cells(ada) == ["H0", "C0", "E3", "A0", "J0"]


def test_turn_acts_on_the_marked_ship_and_two_turns_cancel_out(client, phone):
    _, page, _ = placing(phone, client)
    tap_cells(page, "J0")
    button(page, "Turn").tap()
    expect_in_hand(page, "Battleship", "put the Battleship there, going down.")
    tap_cells(page, "A9")
    expect_ship(page, "Battleship", "A9 B9 C9 D9")
    expect_ship(page, "Carrier", "J0 J1 J2 J3 J4")

    for turn in cell(page, "J0", ".placing"), button(page, "Turn"):
        turn.tap()
        expect_ship(page, "Carrier", "F0 G0 H0 I0 J0")
        turn.tap()
        expect_ship(page, "Carrier", "J0 J1 J2 J3 J4")
        button(page, "Carrier").tap()


@pytest.mark.parametrize("name", ["E2", "E4", "E6"])
def test_a_tap_on_the_dashed_ship_puts_it_where_it_is_shown(client, phone, name):
    _, page, _ = placing(phone, client)
    tap_cells(page, name)
    expect_ship(page, "Carrier", "E2 E3 E4 E5 E6")


def test_a_tap_names_the_top_left_end_however_the_ship_was_held(client, phone):
    _, page, _ = placing(phone, client)
    tap_cells(page, "A0 C0")
    swipe(page, cell(page, "A4", ".placing"), cell(page, "C4", ".placing"))
    expect_notice(page, "The Carrier would overlap the Battleship.")
    tap_cells(page, "G5")
    expect_ship(page, "Carrier", "G5 G6 G7 G8 G9")

    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")  # This picks the Carrier up by its second cell.
    tap_cells(page, "I2")
    expect_ship(page, "Carrier", "I2 I3 I4 I5 I6")


@pytest.mark.parametrize(
    ("taps", "turned"),
    [
        ("E0 G0 E0", "A0 B0 C0 D0 E0"),  # It swings the other way.
        ("C0 A0 G0 C0", "B0 C0 D0 E0 F0"),  # It slides into the gap.
        ("A0 C0 A0", "A4 B4 C4 D4 E4"),  # It turns about another of its cells.
    ],
)
def test_a_ship_turns_wherever_there_is_room(client, phone, taps, turned):
    _, page, _ = placing(phone, client)
    tap_cells(page, taps)
    expect_ship(page, "Carrier", turned)
    expect_notice(page, "")
    button(page, "Carrier").tap()
    button(page, "Turn").tap()
    row = taps[0]
    expect_ship(page, "Carrier", f"{row}0 {row}1 {row}2 {row}3 {row}4")


def test_a_picked_ship_with_no_room_turns_in_hand_and_is_not_refused(client, phone):
    _, page, _ = placing(phone, client)
    tap_cells(page, f"{BOXED_IN} A0")
    expect_notice(page, NO_ROOM)
    button(page, "Carrier").tap()
    button(page, "Turn").tap()
    hint = "Tap a cell to move the Carrier there, going down."
    expect(page.locator(".hint")).to_have_text(hint)
    expect_notice(page, "")
    tap_cells(page, "A9")
    expect_ship(page, "Carrier", "A9 B9 C9 D9 E9")


def test_a_second_tap_in_the_dock_lets_a_ship_go(client, phone):
    _, page, _ = placing(phone, client)
    tap_cells(page, "A0")
    for name in "Carrier", "Destroyer":
        button(page, name).tap()
        expect_in_hand(page, name, f"the {name} there")
        button(page, name).tap()
        expect_in_hand(page, "Battleship", "put the Battleship there")


def test_letting_go_in_a_whole_fleet_leaves_no_ship_in_hand(client, phone):
    _, page, _ = placing(phone, client)
    tap_cells(page, "A0 B0 C0 D0 E0")
    button(page, "Destroyer").tap()
    button(page, "Destroyer").tap()
    expect(page.locator(".dock [aria-pressed=true], .in-hand")).to_have_count(0)
    expect(button(page, "Turn")).to_be_disabled()
    tap_cells(page, "J5")
    expect_ship(page, "Destroyer", "E0 E1")
    tap_cells(page, "E0")
    expect_ship(page, "Destroyer", "E0 F0")
    expect_in_hand(page, "Destroyer", "move the Destroyer there")


@pytest.mark.parametrize("name", ["C0", "Undo", "Clear", "Turn", "Cruiser"])
def test_a_refusal_goes_as_soon_as_it_stops_being_true(client, phone, name):
    _, page, _ = placing(phone, client)
    tap_cells(page, "A3 A0")
    expect_notice(page, "The Battleship would overlap the Carrier.")
    button(page, name).or_(cell(page, name, ".placing")).tap()
    expect_notice(page, "")


def test_a_true_refusal_shows_beside_the_hint_until_it_could_be_read(client, phone):
    _, page, late = placing(phone, client)
    tap_cells(page, f"{BOXED_IN} A0")
    expect_notice(page, NO_ROOM)
    expect(page.locator(".hint")).to_be_in_viewport(ratio=1)
    tap_cells(page, "H0")
    late.answer(4)
    later(page, 2000)
    expect_notice(page, NO_ROOM)
    later(page, 500)
    expect_notice(page, "")

    tap_cells(page, "A0")
    expect_notice(page, NO_ROOM)
    tap_cells(page, "B6")  # The Cruiser turns out of the Carrier's way.
    expect_notice(page, "")


def test_offline_a_refusal_still_shows_and_every_move_arrives_later(client, phone):
    ada = start(client, level="easy")
    page = phone(ada)
    page.context.set_offline(True)
    tap_cells(page, BOXED_IN)
    expect_notice(page, OFFLINE)
    tap_cells(page, "A0")
    expect_notice(page, NO_ROOM)
    later(page, 2500)
    expect_notice(page, OFFLINE)
    tap_cells(page, "D0 E0")
    button(page, "Ready").tap()
    page.context.set_offline(False)
    expect_title(page, "Your turn")
    assert first_cells(ada) == ["A0", "B0", "B4", "D0", "E0"]


def test_a_ship_that_the_server_refuses_is_back_in_hand(client, phone):
    _, page, late = placing(phone, client)
    tap_cells(page, "A0 C0")
    late.answer()
    late.next().fulfill(status=422, json={"detail": "That leaves no room."})
    expect_notice(page, "That leaves no room.")
    expect_ship(page, "Battleship", "")
    expect_in_hand(page, "Battleship", "put the Battleship there")
    tap_cells(page, "H0")
    expect_notice(page, "")


def test_where_ships_lie_apart_the_cells_ruled_out_are_shaded(client, phone):
    _, page, _ = placing(phone, client, "russian")
    tap_cells(page, "A0 B4")
    expect_notice(page, "Ships may not touch, even at a corner.")
    names = "(cells) => cells.map((cell) => cell.dataset.cell).join(' ')"
    assert page.locator(".ruled-out").evaluate_all(names) == "A4 B0 B1 B2 B3 B4"
    button(page, "Battleship").tap()
    expect(page.locator(".ruled-out")).to_have_count(0)
    box = button(page, "Submarine 4").bounding_box()
    assert box["width"] > 60 and box["height"] > 36


def test_each_undo_and_shuffle_counts_and_the_focus_stays(client, phone):
    _, page, late = placing(phone, client)
    tap_cells(page, "A0 C0 E0")
    button(page, "Undo").tap()
    button(page, "Undo").tap()
    assert set(fleet_on_screen(page).values()) == {"Carrier"}
    button(page, "Random").tap()
    button(page, "Shuffle").tap()
    button(page, "Shuffle").tap()
    late.answer(8)
    expect(page.locator(".placing .fleet .hull")).to_have_count(5)
    expect_ship(page, "Carrier", "A0 A1 A2 A3 A4")

    button(page, "Clear").press("Enter")
    assert fleet_on_screen(page) == {}
    expect(button(page, "Clear")).to_be_disabled()
    expect(button(page, "Clear")).to_be_focused()
    for _ in range(5):
        button(page, "Undo").press("Enter")
    expect(button(page, "Undo")).to_be_disabled()
    expect(button(page, "Undo")).to_be_focused()


@pytest.mark.parametrize("is_dragged", [False, True])
def test_ready_counts_right_after_the_last_ship(client, visit, is_dragged):
    ada = start(client, level="easy")
    page = seated(visit, ada, script="", **PHONE)  # This page's clock is the real one.
    tap_cells(page, "A0 B0 C0 D0")
    if is_dragged:
        swipe(page, cell(page, "E4", ".placing"), cell(page, "J0", ".placing"))
    else:
        tap_cells(page, "J0")
    page.wait_for_timeout(100)
    tap_now(page, button(page, "Ready"))
    expect_title(page, "Your turn")
    assert first_cells(ada) == ["A0", "B0", "C0", "D0", "J0"]


def test_an_early_press_on_ready_does_not_spoil_the_next(client, phone):
    page = phone(start(client, level="easy"))
    tap_cells(page, "A0 B0 C0 D0")
    tap_now(page, button(page, "Ready"))
    tap_cells(page, "J0")
    tap_now(page, button(page, "Ready"))
    expect_title(page, "Your turn")


def test_a_double_tap_on_ready_accepts_no_fleet_that_came_between(client, phone):
    ada, page, late = placing(phone, client)
    ready = button(page, "Ready")
    for name in "Random", "Shuffle":
        button(page, name).tap()
        later(page)
        tap_now(page, ready)
        late.answer()
        expect(page.locator(".hint")).to_contain_text("Tap a cell")
        tap_now(page, ready)
        expect(page.locator(".hint")).to_contain_text("Tap a cell")
        expect(ready).to_be_enabled()
    seen = fleet_on_screen(page)

    page.unroute("**/api/game/fleet")
    page.context.set_offline(True)
    button(page, "Shuffle").tap()
    expect(page.locator("#notice")).to_contain_text("Offline")
    later(page)
    expect(ready).to_be_disabled()
    button(page, "Undo").tap()
    later(page)
    ready.tap()
    page.context.set_offline(False)
    expect_title(page, "Your turn")
    ships = ada.view()["you"]["ships"]
    assert {name: ship["id"] for ship in ships for name in ship["cells"]} == seen


def test_a_finger_drags_on_the_board_but_not_from_the_dock(client, phone):
    _, page, _ = placing(phone, client)
    tap_cells(page, "A0")
    swipe(page, cell(page, "A2", ".placing"), cell(page, "H5", ".placing"))
    expect_ship(page, "Carrier", "H3 H4 H5 H6 H7")
    # The Battleship waits in the middle of the board, on E2 to E5.
    swipe(page, cell(page, "E3", ".placing"), cell(page, "B1", ".placing"))
    expect_ship(page, "Battleship", "B0 B1 B2 B3")
    swipe(page, cell(page, "B1", ".placing"), page.locator(".bar"))
    expect_ship(page, "Battleship", "B0 B1 B2 B3")
    button(page, "Submarine").tap()
    swipe(page, button(page, "Destroyer"), cell(page, "J0", ".placing"))
    expect_ship(page, "Destroyer", "")
    expect_in_hand(page, "Submarine", "put the Submarine there")


def test_a_mouse_previews_drags_and_turns_and_ships_outlast_a_reload(client, visit):
    page = seated(visit, start(client, level="easy"))
    cell(page, "H1", ".placing").hover()
    middle_on_h3 = re.compile("--x: 3; --y: 7")
    expect(page.locator(".ghost")).to_have_attribute("style", middle_on_h3)
    with page.expect_response("**/fleet"):
        button(page, "Destroyer").drag_to(cell(page, "C2", ".placing"), steps=4)
    expect_ship(page, "Destroyer", "C2 C3")
    with page.expect_response("**/fleet"):
        cell(page, "C3", ".placing").click()
    page.reload()
    expect_ship(page, "Destroyer", "B3 C3")

    cell(page, "B3", ".placing").hover()
    page.mouse.down()
    cell(page, "H3", ".placing").hover()
    page.keyboard.press("Escape")
    page.mouse.up()
    assert fleet_on_screen(page) == {"B3": "Destroyer", "C3": "Destroyer"}


def test_keys_pick_a_ship_up_turn_it_and_move_it(client, phone):
    _, page, _ = placing(phone, client)

    def press(keys):
        for key in keys.split():
            page.keyboard.press(key)

    press("ArrowRight Enter")
    expect_ship(page, "Carrier", "A1 A2 A3 A4 A5")
    press("Enter r ArrowRight Enter")
    expect_ship(page, "Carrier", "A2 B2 C2 D2 E2")
    press("u u")
    expect_ship(page, "Carrier", "A1 A2 A3 A4 A5")
    press("Enter")
    expect(page.locator(".hint")).to_contain_text("move the Carrier")
    press("Escape")
    expect(page.locator(".hint")).to_contain_text("put the Battleship")
