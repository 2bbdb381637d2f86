"""Real Chromium, and what a person does in it."""

import json
import os
import re
import shutil
import time
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright
from servers import ends
from support import write

from twoplayer.saves import full_text

NAMES = ("chromium", "chromium-browser", "google-chrome")
OFFLINE_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# For each new window, Chromium loads two hidden pages for its address bar. They take as
# much processor time as a short test does, so the first line turns them off. This flag
# replaces Playwright's own --disable-features. So the other lines repeat those of its
# features that would make a test unsteady, or use the network.
LEAN_FLAG = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,"
    "AimEnabled,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PreconnectToSearch"
)
PHONE = {
    "viewport": {"width": 360, "height": 560},
    "has_touch": True,
    "is_mobile": True,
}
SIZES = [(360, 560), (375, 553), (667, 375), (1280, 600)]
# The page's pauses are only there so that a person can follow. This script makes them
# ten times shorter, and makes each press seem to come long after the last. The wait for
# a stream's first view (3200 ms) stays as it is, or a busy machine would poll.
HASTE = """{
    const wait = setTimeout;
    window.setTimeout = (work, time) => wait(work, time < 3200 ? time / 10 : time);
    const now = performance.now.bind(performance);
    performance.now = () => 1000 * now();
}"""
# With this script, no time passes for the guards (500 ms) or for reading a refusal
# (2500 ms), until a test calls `later`. So every tap comes right after the last.
FROZEN = """{
    const wait = setTimeout;
    const cancel = clearTimeout;
    const held = new Map();
    let now = 0;
    performance.now = () => now;
    window.setTimeout = (work, time) => {
        if (time >= 3200) return wait(work, time);
        if (time !== 500 && time !== 2500) return wait(work, time / 10);
        const id = wait(() => {});
        held.set(id, { work, due: now + time });
        return id;
    };
    window.clearTimeout = (id) => held.delete(id) || cancel(id);
    window.later = (time) => {
        now += time;
        for (const [id, { work, due }] of held) {
            if (due <= now && held.delete(id)) work();
        }
    };
}"""
expect.set_options(timeout=30_000)


def need(*names):
    """Return the path of a program. Without it skip, but in CI fail."""
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        give_up = pytest.fail if os.getenv("BATTLESHIP_NO_SKIP") == "1" else pytest.skip
        give_up(f"none of {', '.join(names)} is on PATH")
    return path


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=need(*NAMES), args=[*OFFLINE_FLAGS, LEAN_FLAG]
        )


@pytest.fixture
def visit(chromium):
    """Open an address in a browser that shares nothing, and fail on a script error."""
    errors = []

    def visit(url, script=HASTE, **options):
        options.setdefault("reduced_motion", "reduce")
        page = browsers.enter_context(chromium.new_context(**options)).new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda it: "Policy" in it.text and errors.append(it.text))
        page.context.add_init_script(script)
        page.goto(str(url))
        return page

    with ExitStack() as browsers:
        yield visit
    assert errors == []


@pytest.fixture
def phone(visit):
    """Open a seat on a small phone whose clock is FROZEN."""

    def phone(player):
        url = f"{player.client.base_url}/#seat={player.secret}"
        page = visit(url, FROZEN, **PHONE)
        expect(page.locator(".in-play")).to_be_attached()
        later(page)
        return page

    return phone


def later(page, milliseconds=500):
    """Let some time pass on a FROZEN page."""
    page.evaluate(f"later({milliseconds})")


class LateReplies:
    """Holds back a page's requests to one path, until the test lets them through."""

    def __init__(self, page, path):
        self.page = page
        self.held = []
        page.route(f"**/api/{path}", lambda route: self.held.append(route))

    def next(self):
        """Wait for the next request, and return its route."""
        deadline = time.monotonic() + 30
        while not self.held:
            assert time.monotonic() < deadline, "the page sent no request"
            self.page.wait_for_timeout(5)
        return self.held.pop(0)

    def answer(self, count=1):
        """Let the server answer some requests, one after another."""
        for _ in range(count):
            route = self.next()
            route.fulfill(response=route.fetch())


def tap_now(page, locator, right=0, down=0):
    """Tap where an element is, without waiting until the page would take the tap."""
    x, y = middle(locator)
    page.touchscreen.tap(x + right, y + down)


def swipe(page, start, end):
    """Move a finger from the middle of one element to the middle of another."""
    touch = page.context.new_cdp_session(page)
    (x, y), (last_x, last_y) = middle(start), middle(end)
    steps = [("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1), ("touchEnd", 1)]
    for kind, share in steps:
        point = {"x": x + share * (last_x - x), "y": y + share * (last_y - y)}
        points = [] if kind == "touchEnd" else [point]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def button(page, name):
    return page.get_by_role("button", name=name, exact=name in ("Resign", "Turn"))


def cell(page, name, board=".theirs"):
    return page.locator(f"{board} [data-cell={name}]")


def expect_label(page, name, label, board=".placing"):
    expect(cell(page, name, board)).to_have_attribute("aria-label", label)


def expect_ship(page, ship, cells):
    """Expect a ship that is being placed to lie on just these cells."""
    found = page.locator(f".placing .cell[data-ship='{ship}']")
    expect(found).to_have_count(len(cells.split()))
    for name in cells.split():
        expect(cell(page, name, ".placing")).to_have_attribute("data-ship", ship)


def expect_notice(page, text):
    expect(page.locator("#notice")).to_have_text(text)


def expect_title(page, title):
    expect(page).to_have_title(f"{title} · Battleship")


def seated(visit, player, **options):
    """Open a seat by its link, with nothing in the way."""
    page = visit(f"{player.client.base_url}/#seat={player.secret}", **options)
    if player.view()["invitation"]:
        button(page, "Back to the game").click()
    expect(page.locator(".in-play")).to_be_visible()
    settled(page)
    return page


def change_seat(page, player):
    """Open another seat in the same window, which is quicker than opening a new one."""
    page.goto(f"{player.client.base_url}/#seat={player.secret}")
    expect(page).to_have_url(re.compile(f"#game={player.view()['id']}"))
    expect(page.locator(".in-play")).to_be_visible()


def settled(page):
    expect(page.locator("body.settling")).to_have_count(0)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def invitation_of(page):
    """Read the link from the sheet that a new game opens with, and close that."""
    link = page.get_by_label("Link", exact=True).input_value()
    button(page, "Back to the game").click()
    return link


def start_game(page, level="", *rules):
    page.locator(f"[name=level][value='{level}']").check()
    page.locator("summary").click()
    for rule in rules:
        page.locator(f"[name=rules][value={rule}]").check()
    button(page, "Start the game").click()
    expect_title(page, "Place your fleet")


def secret_of(page):
    """Return the secret of the one seat that this browser has stored."""
    stored = page.evaluate("({ ...localStorage })")
    [seat] = [stored[name] for name in stored if name.startswith("battleship.seat.")]
    return json.loads(seat)["secret"]


def place_by_clicks(page, fleet):
    down = False
    for kind, (first, last) in ends(fleet).items():
        if down != (first[0] != last[0]):
            button(page, "Turn").click()
            down = not down
        cell(page, first, ".placing").click()
        expect_label(page, last, f"{last}, {kind}")
    button(page, "Ready").click()


def shoot(page, name):
    page.locator(f".target[data-cell={name}]").dispatch_event("click")


def open_save(page, game):
    page.locator("[type=file]").set_input_files(write("game.txt", full_text(game)))


def tap_cells(page, names, board=".placing"):
    for name in names.split():
        cell(page, name, board).tap()
