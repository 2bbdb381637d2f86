"""A game stays within reach, and the page says only what it knows."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest
from browsing import (
    PHONE,
    LateReplies,
    button,
    cell,
    expect_title,
    seated,
    settled,
)
from playwright.sync_api import expect
from servers import battle, client_for, serving, start, win

pytestmark = pytest.mark.slow


@contextmanager
def buffering_proxy(url):
    """Give the address of a proxy that passes an answer on only when it has ended."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            headers = dict(self.headers)
            with suppress(httpx.HTTPError, OSError), client_for(url) as upstream:
                answer = upstream.request(
                    self.command, self.path, content=body, headers=headers
                )
                self.send_response(answer.status_code)
                self.send_header("Content-Type", answer.headers["Content-Type"])
                self.end_headers()
                self.wfile.write(answer.content)

        do_POST = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as proxy:
        threading.Thread(target=proxy.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_port}"
        finally:
            proxy.shutdown()


def rows(page):
    return page.locator(".games li")


def go_home(page):
    page.get_by_role("link", name="Battleship: home").click()


def lose_storage(page, client):
    """Do what Safari does after a week, and open the home page."""
    page.evaluate("localStorage.clear()")
    page.goto("about:blank")
    page.goto(str(client.base_url))
    expect(button(page, "Start the game")).to_be_visible()


def drop_answers(page, path):
    def drop(route):
        route.fetch()
        route.abort()

    page.route(f"**/api/{path}", drop)


def test_behind_a_proxy_that_holds_streams_back_the_page_polls(tmp_path, visit):
    with serving(tmp_path) as client, buffering_proxy(client.base_url) as url:
        ada, bob = battle(client)
        page = visit(f"{url}/#seat={ada.secret}", script="")
        expect(page.locator(".theirs")).to_be_visible(timeout=8000)
        cell(page, "J9").click()
        expect_title(page, "Bob’s turn")
        bob.fire("J9")
        expect(page).to_have_title("Your turn · Battleship", timeout=8000)
        expect(page.locator("#notice")).to_be_empty()


def test_a_seat_outlasts_the_pages_storage(client, visit):
    page = seated(visit, battle(client)[0])
    expect_title(page, "Your turn")
    page.reload()  # which waits for the cookies
    expect(page.locator(".theirs")).to_be_visible()
    lose_storage(page, client)
    rows(page).get_by_role("link", name="Bob").click()
    expect_title(page, "Your turn")
    assert page.evaluate("document.cookie") == ""


def test_a_game_that_was_removed_offline_does_not_come_back(client, visit):
    ada = start(client, level="easy")
    ada.move("resignation")
    page = seated(visit, ada)
    page.goto("about:blank")
    with page.expect_response("**/api/game"):
        page.goto(str(client.base_url))
    button(page, "Remove").click()
    page.route("**/api/**", lambda route: route.abort())
    button(page, "Remove it").click()
    expect(rows(page)).to_have_count(0)
    page.evaluate("localStorage.clear()")
    page.goto("about:blank")
    page.unroute("**/api/**")
    page.goto(str(client.base_url))
    expect(button(page, "Start the game")).to_be_visible()
    expect(rows(page)).to_have_count(0)
    assert page.context.cookies() == []


def test_a_join_whose_answer_was_lost_is_listed(client, visit):
    ada = start(client, name="Ada")
    page = visit(f"{client.base_url}/#join={ada.invitation()}")
    page.get_by_label("Your name").fill("Bob")
    late = LateReplies(page, "invitation")
    button(page, "Join the game").click()
    late.next().fetch()
    expect(button(page, "Join the game")).to_have_attribute("aria-busy", "true")
    page.goto("about:blank")
    page.unroute("**/api/invitation")
    page.goto(str(client.base_url))
    expect(rows(page).locator("strong")).to_have_text(["Ada · 0–0"])
    assert ada.view()["enemy"]["name"] == "Bob"


def test_offline_a_row_says_what_was_last_known(client, visit):
    page = seated(visit, battle(client)[0])
    page.context.set_offline(True)
    go_home(page)
    expect(rows(page)).to_contain_text("Bob · 0–0 Your turn · round 1")


@pytest.mark.parametrize("sheet", ["Invite", "Continue on another device"])
def test_a_fleet_stays_hidden_through_back_and_forward(client, visit, sheet):
    ada = start(client)
    ada.move("fleet", random=True)
    page = visit(client.base_url)
    page.goto(f"{client.base_url}/#seat={ada.secret}")
    button(page, "Back to the game").click()
    if sheet != "Invite":
        button(page, "Menu").click()
    button(page, sheet).first.click()
    expect(button(page, "Back to the game")).to_be_visible()
    page.go_back()
    expect(rows(page)).to_have_count(1)
    page.go_forward()
    expect(button(page, "Back to the game")).to_be_visible()
    expect(page.locator(".placing")).to_be_hidden()
    button(page, "Back to the game").click()
    expect(page.locator(".placing")).to_be_visible()


@pytest.mark.parametrize("path", ["departure", "resignation"])
def test_a_friend_who_joins_just_then_does_not_win(client, visit, path):
    ada = start(client)
    page = seated(visit, ada)
    if path == "departure":
        go_home(page)
    button(page, "Remove" if path == "departure" else "Resign").click()
    late = LateReplies(page, f"game/{path}")
    button(page, "Call it off").click()
    request = late.next()
    bob = ada.invite("Bob")
    request.continue_()
    expect(page.locator("dialog")).to_contain_text("You lose, and Bob wins.")
    assert bob.view()["winner"] is None


def test_a_lost_answer_is_not_called_a_failure(client, visit):
    ada, _ = battle(client)
    page = seated(visit, ada)
    go_home(page)
    drop_answers(page, "game/departure")
    button(page, "Remove").click()
    button(page, "Resign and leave").click()
    expect(page.locator("dialog")).to_contain_text("may or may not have arrived")
    assert ada.view()["resigned"] == "you"


def test_the_status_and_the_log_tell_of_the_sailing(client, visit):
    ada, bob = battle(client, "moving")
    page = seated(visit, ada)
    ada.fire("J9")
    bob.fire("J9")
    expect(page.locator(".news")).to_contain_text("Your ships have sailed.")
    sailed = "Every ship that was not hit has sailed."
    expect(page.locator(".log li").first).to_have_text(sailed)


def test_back_leads_from_a_shot_to_the_lessons_and_the_menu_agrees(client, visit):
    ada, bob = battle(client)
    win(ada, bob)
    page = seated(visit, ada, **PHONE)
    expect(page.locator(".news")).to_have_text("Their fleet was sunk in 17 shots.")
    page.get_by_role("link", name="Review the game").tap()
    for go_back in (page.go_back, page.get_by_role("link", name="Back").tap):
        button(page, "Go through every shot").tap()
        settled(page)
        go_back()
        expect(page.locator(".lessons")).to_be_visible()
    page.go_back()
    expect(button(page, "Rematch")).to_be_visible()
    ada.move("rematch")
    bob.move("rematch")
    expect_title(page, "Place your fleet")
    button(page, "Menu").tap()
    expect(page.locator("dialog nav")).to_have_text("Game 1: You won in 17 shots")
