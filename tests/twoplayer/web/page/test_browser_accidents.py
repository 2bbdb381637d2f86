"""Lost replies, a server in trouble, blocked storage, and a browser that is too old."""

import pytest
from browsing import (
    HASTE,
    PHONE,
    LateReplies,
    button,
    cell,
    expect_notice,
    expect_title,
    invitation_of,
    seated,
    start_game,
)
from games import WATER
from playwright.sync_api import expect
from servers import battle, start

pytestmark = pytest.mark.slow


def test_a_salvo_outlasts_a_reload_and_a_lost_reply_and_is_fixed_on_its_way(
    client, visit
):
    ada, _ = battle(client, "salvo")
    page = seated(visit, ada, **PHONE)
    for name in WATER[:5]:
        cell(page, name).tap()
    page.reload()
    late = LateReplies(page, "game/shots")
    button(page, "Fire 5 shots").tap()
    cell(page, WATER[0]).tap()
    expect(page.locator(".flying")).to_have_count(5)
    late.next().abort()
    expect(page.locator("#notice")).to_contain_text("Offline")
    second = late.next()
    second.fetch()
    second.abort()
    late.next().continue_()
    expect(page.locator(".status")).to_contain_text("You missed with all shots.")
    expect(page.locator("#notice")).to_be_empty()
    assert [shot["cell"] for shot in ada.view()["shots"]] == WATER[:5]


def test_a_hanging_request_is_given_up_and_sent_again(client, visit):
    ada, _ = battle(client)
    impatient = """{
        const timeout = AbortSignal.timeout.bind(AbortSignal);
        AbortSignal.timeout = (time) => timeout(time / 10);
    }"""
    page = seated(visit, ada, script=HASTE + impatient)
    page.route("**/api/game/shots", lambda route: None, times=1)
    cell(page, "C7").click()
    expect(page.locator(".log li")).to_have_text(["You hit their Carrier at C7"])


def test_a_join_whose_answer_is_lost_outlasts_a_reload(client, visit):
    ada = start(client)
    page = visit(ada.view()["invitation"]["link"])
    expect(button(page, "Join")).to_be_visible()
    late = LateReplies(page, "invitation")
    button(page, "Join").click()
    late.next().fetch()
    assert ada.view()["enemy"]["joined"]
    page.unroute_all(behavior="ignoreErrors")
    page.reload()
    expect_title(page, "Place your fleet")


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw Error() } });",
        "Storage.prototype.setItem = () => { throw Error() };",
    ],
    ids=["blocked", "full"],
)
def test_without_storage_it_plays_and_offers_the_link(client, visit, fault):
    page = visit(client.base_url, HASTE + fault)
    start_game(page, "easy")
    expect(page.locator("dialog")).to_contain_text("cannot store your game")
    assert "#seat=" in invitation_of(page)
    button(page, "Random").click()
    page.reload()
    button(page, "Random").or_(button(page, "Shuffle")).click()
    button(page, "Ready").click()
    expect_title(page, "Your turn")


def test_a_servers_error_is_not_called_offline(client, visit):
    page = seated(visit, battle(client)[0], **PHONE)
    late = LateReplies(page, "game/shots")
    cell(page, "C7").tap()
    advice = "Your game is safe. Trying again…"
    late.next().fulfill(status=503, json={"detail": "A worker failed."})
    expect_notice(page, f"A worker failed. {advice}")
    late.next().fulfill(status=502, body="<html>")
    expect_notice(page, f"The server answered with error 502. {advice}")
    late.answer()
    expect(page.locator(".log li")).to_have_text(["You hit their Carrier at C7"])


def test_a_page_that_is_refused_a_stream_polls(client, visit):
    ada, bob = battle(client)
    page = visit(client.base_url)
    full = {"status": 429, "json": {"detail": "Too many streams."}}
    page.route("**/api/game/events*", lambda route: route.fulfill(**full))
    page.route("**/api/game/presence", lambda route: None)  # it also fetches views
    page.goto(f"{client.base_url}/#seat={bob.secret}")
    expect(page.locator(".theirs")).to_be_visible()
    ada.fire("A0")
    expect_title(page, "Your turn")
    expect_notice(page, "")


@pytest.mark.parametrize(
    "lack",
    ["delete AbortSignal.timeout", "CSS.supports = (it) => !it.includes(':has')"],
)
def test_an_old_browser_is_told_that_it_is_too_old(client, visit, lack):
    page = visit(client.base_url, lack, **PHONE)
    expect(page.get_by_role("heading")).to_have_text("This browser is too old")
    expect(page.locator("#problem")).to_be_empty()
