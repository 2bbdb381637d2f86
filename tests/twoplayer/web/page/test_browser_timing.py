"""The page's times and counts that the manual states, each from both sides."""

import pytest
from browsing import (
    PHONE,
    LateReplies,
    cell,
    expect_notice,
    expect_title,
    later,
    tap_now,
)
from playwright.sync_api import expect
from servers import battle, wait_until

pytestmark = pytest.mark.slow

# This script lists the page's requests in `sent`, at the moment that each is made.
NOTE_REQUESTS = """{
    const send = fetch;
    window.sent = [];
    window.fetch = (path, settings) => {
        sent.push({ path, signal: settings.signal });
        return send(path, settings);
    };
}"""
# With this script no timer at all runs out, until a test calls `later`.
STOPPED = """{
    const timers = new Map();
    let now = 0;
    let lastId = 0;
    performance.now = () => now;
    window.setTimeout = (work, time = 0) => {
        timers.set(++lastId, { work, due: now + time });
        return lastId;
    };
    window.clearTimeout = (id) => timers.delete(id);
    AbortSignal.timeout = (time) => {
        const controller = new AbortController();
        setTimeout(() => controller.abort(), time);
        return controller.signal;
    };
    window.later = (time) => {
        now += time;
        for (const [id, { work, due }] of timers) {
            if (due <= now && timers.delete(id)) work();
        }
    };
}"""


def stopped_page(visit, client):
    """Return the home page on a phone whose clock is STOPPED."""
    page = visit(client.base_url, STOPPED + NOTE_REQUESTS, **PHONE)
    expect(page.locator(".levels")).to_be_visible()
    return page


def take_seat(page, player):
    page.goto(f"{player.client.base_url}/#seat={player.secret}")
    expect(page.locator(".in-play")).to_be_attached()


def count_sent(page, path):
    return page.evaluate("sent.map((it) => it.path)").count(f"api/{path}")


def expect_request_after(page, path, milliseconds):
    """Expect the page to send a request after just this time, and no sooner."""
    before = count_sent(page, path)
    later(page, milliseconds - 1)
    assert count_sent(page, path) == before
    later(page, 1)
    assert count_sent(page, path) == before + 1


def test_presses_are_ignored_for_half_a_second_on_a_new_screen(client, visit):
    page = stopped_page(visit, client)
    take_seat(page, battle(client)[0])
    later(page, 499)
    tap_now(page, cell(page, "A0"))
    later(page, 1)
    tap_now(page, cell(page, "C7"))
    expect(page.locator(".log li")).to_have_text(["You hit their Carrier at C7"])


def test_a_move_is_given_up_after_five_seconds_and_sent_again(client, visit):
    page = stopped_page(visit, client)
    take_seat(page, battle(client)[0])
    later(page)
    late = LateReplies(page, "game/shots")
    cell(page, "C7").tap()
    late.next()
    is_given_up = "sent.find((it) => it.path === 'api/game/shots').signal.aborted"
    later(page, 4999)
    assert not page.evaluate(is_given_up)
    later(page, 1)
    assert page.evaluate(is_given_up)
    expect_notice(page, "Offline. Your game is safe. Trying again…")
    expect_request_after(page, "game/shots", 1000)


def test_presence_is_asked_for_every_three_seconds(client, visit):
    page = stopped_page(visit, client)
    take_seat(page, battle(client)[0])
    expect(page.locator(".presence")).to_have_text("away")
    expect_request_after(page, "game/presence", 3000)


def test_a_page_without_a_stream_polls_every_two_seconds(client, visit):
    page = stopped_page(visit, client)
    full = {"status": 429, "json": {"detail": "Too many streams."}}
    page.route("**/api/game/events*", lambda route: route.fulfill(**full))
    take_seat(page, battle(client)[0])
    # After each pause, the page first asks whether it can have a stream after all.
    expect_request_after(page, "game/events?presence=false", 2000)


def test_the_three_tabs_that_were_used_last_have_the_streams(client, visit):
    ada, _ = battle(client)
    tabs = [visit(f"{client.base_url}/#seat={ada.secret}", NOTE_REQUESTS)]
    expect_title(tabs[0], "Your turn")
    has_stream = "sent.some((it) => it.path.includes('events') && !it.signal.aborted)"

    def expect_streams(wanted):
        wait_until(lambda: [tab.evaluate(has_stream) for tab in tabs] == wanted)

    for _ in range(3):
        tabs.append(tabs[0].context.new_page())
        tabs[-1].goto(tabs[0].url)
        expect_title(tabs[-1], "Your turn")
    expect_streams([False, True, True, True])
    tabs[0].evaluate("dispatchEvent(new Event('focus'))")
    expect_streams([True, False, True, True])
