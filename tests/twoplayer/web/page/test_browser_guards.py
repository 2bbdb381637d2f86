"""No stray tap costs a turn or a game, and no fleet shows unless its owner asks."""

import pytest
from browsing import (
    PHONE,
    LateReplies,
    button,
    cell,
    expect_label,
    expect_notice,
    expect_title,
    later,
    seated,
    tap_cells,
    tap_now,
)
from games import P1, P2_CELLS, RUSSIAN, WATER, fire
from playwright.sync_api import expect
from servers import battle, ends, start, upload

from twoplayer.model import Game, Rules
from twoplayer.saves import full_text

pytestmark = pytest.mark.slow


def test_nothing_after_ready_fires(client, phone):
    ada = start(client, level="easy")
    ada.move("fleet", ships=ends(P1))
    page = phone(ada)
    button(page, "Ready").tap()
    expect_title(page, "Your turn")
    expect(page.locator(".hint")).to_be_empty()
    tap_now(page, cell(page, "I4"))
    page.keyboard.press("Space")
    later(page)
    page.keyboard.press("Enter")
    page.keyboard.press("Space")
    sight = "(it) => getComputedStyle(it, '::after').opacity"
    assert cell(page, "A0").evaluate(sight) == "0"
    cell(page, "J9").tap()
    cell(page, "J9").tap()
    expect(page.locator(".log li")).to_have_count(2)
    expect(page.locator("#notice")).to_be_empty()
    assert ada.view()["shots"][0]["cell"] == "J9"


def test_a_second_tap_lands_neither_in_a_dialog_nor_on_rematch(client, phone):
    ada, bob = battle(client)
    for hit, miss in zip(P2_CELLS[:-1], WATER, strict=False):
        ada.fire(hit)
        bob.fire(miss)
    page = phone(ada)
    button(page, "Resign").tap()
    tap_now(page, button(page.locator("dialog"), "Resign"))
    later(page)
    button(page, "Keep playing").tap()
    later(page)
    cell(page, P2_CELLS[-1]).tap()
    expect_title(page, "You win!")
    tap_now(page, button(page, "Rematch"))
    later(page)
    button(page, "Menu").tap()
    assert (ada.view()["resigned"], ada.view()["you"]["wants_rematch"]) == (None, False)


def test_a_second_tap_on_a_cell_of_a_salvo_takes_it_back_at_once(client, phone):
    page = phone(battle(client, "salvo")[0])
    tap_cells(page, "A0 A0 A1 A2 A3 A4 A5 A6", ".theirs")
    expect_notice(page, "That is one too many. Tap a chosen cell to take it back.")
    expect_label(page, "A0", "A0", ".theirs")
    expect(page.locator(".aimed")).to_have_count(5)


def test_a_double_enter_on_a_salvos_last_cell_does_not_fire_it(client, phone):
    page = phone(battle(client, "salvo")[0])
    for key in ["ArrowRight", "Enter"] * 5 + ["Enter"]:
        page.keyboard.press(key)
    expect(button(page, "Fire 5 shots")).to_be_focused()
    later(page)
    page.keyboard.press("Enter")
    expect(page.locator(".log li")).to_have_count(5)


@pytest.mark.parametrize("shots", ["until-miss", "salvo"])
def test_a_cell_beside_a_wreck_is_refused_at_no_cost(client, phone, shots):
    rules = Rules.of("russian", shots)
    game = Game([rules.board(RUSSIAN) for _ in "12"], rules)
    if shots == "salvo":
        fire(game, "J9 A5 A6 A7 A8 A9 B5 B6 B7 B8", "A5 A6 A7 A8 A9 B5 B6 B7 B8")
    else:
        fire(game, "J9")
    ada = upload(client, full_text(game))
    ada.invite()
    page = phone(ada)
    cell(page, "I8").tap()
    expect_notice(
        page,
        "No ship can be at I8. It touches a sunk ship, "
        "and ships never touch in this game.",
    )
    expect(page.locator(".aimed")).to_have_count(0)
    assert len(ada.view()["shots"]) == len(game.shots)


def test_a_salvo_may_take_cells_beside_a_wreck_if_too_few_others_are_left(
    client, phone
):
    rules = Rules.of("russian", "salvo")
    game = Game([rules.board(RUSSIAN) for _ in "12"], rules)
    ships = [at for berth in RUSSIAN.values() for at in berth]
    water = [at for at in rules.variant.cells if at not in ships]
    # Ada sinks every ship but the last, and then tries the unmarked water.
    game.fire(ships[:10])
    game.fire(water[:7])
    game.fire([*ships[10:-1], rules.variant.parse_cell("A9")])
    for bobs_shot in water[7:]:
        game.fire([bobs_shot])
        seen = game.seen_by(0)
        if not seen.needless_targets():
            break
        worth_trying = set(seen.record(0).open_cells()) - set(seen.needless_targets())
        game.fire(sorted(worth_trying - {ships[-1]})[:10])
    ada = upload(client, full_text(game))
    ada.invite()
    page = phone(ada)
    page.locator(".theirs [data-mark=clear]").first.tap()
    expect(page.locator(".aimed")).to_have_attribute("data-mark", "clear")


def test_the_fleet_stays_hidden_until_the_host_closes_the_invitation(client, visit):
    ada = start(client)
    page = seated(visit, ada, **PHONE)
    button(page, "Random").tap()
    button(page, "Invite").tap()
    page.reload()
    expect(page.get_by_alt_text("QR code")).to_be_visible()
    expect(page.locator(".placing")).to_be_hidden()

    page.context.set_offline(True)
    ada.invite("Bo")
    page.context.set_offline(False)
    for _ in "before a reload", "and after it":
        expect(page.locator("dialog h2")).to_have_text("Bo has joined")
        expect(page.get_by_alt_text("QR code")).to_be_hidden()
        expect(page.locator(".placing")).to_be_hidden()
        page.reload()
    button(page, "Back to the game").tap()
    expect(page.locator(".placing")).to_be_visible()
    page.reload()
    expect(page.locator(".placing")).to_be_visible()


def test_the_fleet_stays_hidden_behind_ones_own_link_after_a_reload(client, visit):
    ada, _ = battle(client)
    page = seated(visit, ada, **PHONE)
    button(page, "Menu").tap()
    button(page, "Continue on another").tap()
    expect(page.locator("dialog")).to_contain_text("This link is your seat")
    link = f"{client.base_url}/#seat={ada.secret}"  # as `seated` has just opened
    expect(page.get_by_label("Link", exact=True)).to_have_value(link)
    expect(page.locator(".ours")).to_be_hidden()
    late = LateReplies(page, "game/link")
    page.reload()
    expect_title(page, "Your turn")
    expect(page.locator(".ours")).to_be_hidden()
    late.answer()
    expect(page.get_by_alt_text("QR code")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".ours")).to_be_visible()


def test_a_question_closes_with_its_screen_or_its_game(client, visit):
    ada, bob = battle(client)
    page = seated(visit, ada)
    button(page, "Resign").click()
    expect(page.locator("dialog")).to_contain_text("Bob wins and sees your fleet.")
    page.evaluate("location.hash = ''")
    expect(page.locator("dialog")).to_be_hidden()
    page.go_back()
    button(page, "Resign").click()
    bob.move("resignation")
    expect(page.locator("dialog")).to_be_hidden()
