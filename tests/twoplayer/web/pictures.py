"""Draw docs/web.png. Given a folder, draw every screen at every size there instead."""

import base64
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
sys.path.insert(0, str(Path(__file__).resolve().parents[3]))

from browsing import (
    NAMES,
    OFFLINE_FLAGS,
    SIZES,
    button,
    cell,
    need,
    settled,
    tap_cells,
)
from games import P1, P2
from playwright.sync_api import sync_playwright
from servers import battle, ends, serving, start
from support import ROOT

ADAS_SHOTS = "E4 F4 B2 H6 I2 I3 C5 I4 I1 G8 C7"
BOBS_SHOTS = "A4 I5 I6 C2 G4 D9 F6 H3 B7 D8 E8"


def open_seat(browser, player, size, scheme="light"):
    width, height = size
    page = browser.new_page(
        viewport={"width": width, "height": height},
        color_scheme=scheme,
        has_touch=True,
    )
    page.goto(f"{player.client.base_url}/#seat={player.secret}")
    page.locator(".in-play").wait_for(state="attached")
    return page


def picture(page):
    """Return a screenshot as HTML, once the page's animations are over."""
    page.wait_for_timeout(900)
    settled(page)
    data = base64.b64encode(page.screenshot()).decode()
    return f'<img src="data:image/png;base64,{data}">'


def join_up(browser, pictures, path, width):
    """Save some screenshots side by side, as one picture."""
    page = browser.new_page(viewport={"width": width, "height": 100})
    style = "body{margin:0;background:#07131f}img{margin:6px;vertical-align:middle}"
    page.set_content(f"<style>{style}</style>{''.join(pictures)}")
    page.screenshot(path=path, full_page=True)


def mid_battle(client):
    ada, bob = battle(client)
    for hers, his in zip(ADAS_SHOTS.split(), BOBS_SHOTS.split(), strict=True):
        ada.fire(hers)
        bob.fire(his)
    return ada, bob


def game_with_a_friend(browser, client, size):
    ada = start(client, name="Ada", rules=["salvo"])
    page = open_seat(browser, ada, size)
    yield picture(page)
    bob = ada.invite("Alexandra Papadopoulos-Wright")
    yield picture(page)
    button(page, "Back to the game").tap()
    yield picture(page)
    tap_cells(page, "A0 B0 A0")
    yield picture(page)
    ada.move("fleet", ships=ends(P1), ready=True)
    bob.move("fleet", ships=ends(P2), ready=True)
    ada.fire("E4 F4 D1 J9 A0")
    bob.fire("I5 I6 B2 C5")
    page.locator(".target").first.wait_for()
    settled(page)
    cell(page, "E1").tap()
    yield picture(page)
    button(page, "Menu").tap()
    yield picture(page)
    button(page, "Close").tap()
    page.get_by_role("link", name="Battleship").tap()
    yield picture(page)
    button(page, "Remove").tap()
    yield picture(page)
    button(page, "forget").tap()
    yield picture(page)
    bob.move("resignation")
    page.go_back()
    yield picture(page)
    page.get_by_role("link", name="Review the game").tap()
    button(page, "Go through every shot").tap()
    yield picture(page)


def russian_game(browser, client, size):
    ada = start(client, level="hard", rules=["russian", "unnamed-hits"])
    page = open_seat(browser, ada, size, "dark")
    tap_cells(page, "A0 C0 D3")
    yield picture(page)
    button(page, "Random").tap()
    yield picture(page)
    ada.move("fleet", random=True, ready=True)
    for _ in range(16):
        if targets := ada.await_turn()["targets"]:
            ada.fire(targets[len(targets) // 3])
    page.reload()
    yield picture(page)
    ada.move("resignation")
    page.get_by_role("link", name="Review the game").tap()
    page.locator(".lessons").wait_for()
    yield picture(page)
    button(page, "See shot").first.tap()
    yield picture(page)
    page.evaluate("localStorage.clear()")
    page.goto(str(client.base_url))
    yield picture(page)


def poor_game(browser, client, size):
    ada, bob = mid_battle(client)
    for hers, his in zip(["J0", "A0", "C9"], ["J0", "J1", "J2"], strict=True):
        ada.fire(hers)
        bob.fire(his)
    bob.move("resignation")
    page = open_seat(browser, ada, size)
    page.get_by_role("link", name="Review the game").tap()
    page.get_by_label("Bob").tap()
    yield picture(page)
    button(page, "See shot").first.tap()
    yield picture(page)


def draw_every_screen(browser, client, folder):
    for width, height in SIZES:
        pictures = [
            *game_with_a_friend(browser, client, (width, height)),
            *russian_game(browser, client, (width, height)),
            *poor_game(browser, client, (width, height)),
        ]
        in_a_row = 5 if width < 600 else 3
        path = Path(folder, f"{width}x{height}.png")
        join_up(browser, pictures, path, in_a_row * (width + 12))


def draw_for_the_manual(browser, client):
    ada, bob = mid_battle(client)
    laptop = open_seat(browser, ada, (1080, 620), "dark")
    phone = open_seat(browser, bob, (360, 620))
    laptop.get_by_text("here", exact=True).wait_for()
    join_up(browser, [picture(laptop), picture(phone)], ROOT / "docs/web.png", 1464)


def main(folder=None):
    with (
        tempfile.TemporaryDirectory() as data,
        serving(data) as client,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(
            executable_path=need(*NAMES), args=OFFLINE_FLAGS
        )
        if folder:
            draw_every_screen(browser, client, folder)
        else:
            draw_for_the_manual(browser, client)


if __name__ == "__main__":
    main(*sys.argv[1:])
