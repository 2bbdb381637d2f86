"""Small screens, long names, large text, and controls that stay where they are."""

import pytest
from browsing import (
    PHONE,
    SIZES,
    LateReplies,
    button,
    change_seat,
    expect_notice,
    expect_title,
    invitation_of,
    seated,
    settled,
    tap_cells,
)
from games import P1, P2
from playwright.sync_api import expect
from servers import battle, ends, start

pytestmark = pytest.mark.slow
# Returns the text of each element that is too small for what is in it.
CUT_OFF = """(selector) => [...document.querySelectorAll(selector)]
    .filter((it) => it.scrollWidth > it.clientWidth ||
        it.scrollHeight > it.clientHeight + 1)
    .map((it) => it.textContent)"""
COUNT_COVERED_CELLS = """[...document.querySelectorAll('.in-play .cell')]
    .filter((cell) => {
        const { x, y, width } = cell.getBoundingClientRect();
        return !cell.contains(document.elementFromPoint(x + width / 2, y + width / 2));
    }).length"""
# Returns the text of each element that reaches past a side of the box that holds it.
STICKING_OUT = """() => [...document.querySelectorAll('main *')]
    .filter((it) => !it.matches('.sea *, svg *, .unseen'))
    .filter((it) => {
        const { left, right, width } = it.getBoundingClientRect();
        const box = it.parentElement.closest('button, .card, .game, html');
        const room = box.getBoundingClientRect();
        return width > 0 && (left < room.left - 1 || right > room.right + 1);
    }).map((it) => it.textContent)"""
PLACING = ".dock", "[data-part=ready]"


def at_every_size(page):
    """Give the window each tested size in turn, and yield its width."""
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(requestAnimationFrame)")
        yield width


def expect_in_view(page, *selectors):
    """Expect the status, the board and more to fit. Return the board's boxes."""
    boards = []
    settled(page)
    for width in at_every_size(page):
        for selector in ".status", ".in-play", *selectors:
            expect(page.locator(selector)).to_be_in_viewport(ratio=0.999)
        assert page.evaluate(COUNT_COVERED_CELLS) == 0
        assert page.evaluate(CUT_OFF, ".status, .status h1, .dock button") == []
        assert page.evaluate("document.documentElement.scrollWidth") == width
        boards.append(page.locator(".in-play .sea").bounding_box())
    return boards


def double_the_text(page):
    """Change the browser's own font size, as a person does in its settings."""
    session = page.context.new_cdp_session(page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    expect(page.locator("html")).to_have_css("font-size", "32px")


def expect_nothing_to_overflow(page):
    for width in at_every_size(page):
        assert page.evaluate(STICKING_OUT) == [], width
        assert page.evaluate(CUT_OFF, ".dock button, th, td") == [], width
        assert page.evaluate("document.documentElement.scrollWidth") == width


def places_of(page, selector):
    """Return the box of each such element, measured from the top of the document."""
    script = """(all) => all.map((it) => {
        const { x, y, width, height } = it.getBoundingClientRect();
        return [x, y + scrollY, width, height].map(Math.round);
    })"""
    return page.locator(selector).evaluate_all(script)


def test_every_stage_fits_and_the_board_stays_put(client, visit):
    ada = start(client, name="W" * 30, rules=["salvo"])
    page = seated(visit, ada, has_touch=True)
    boards = expect_in_view(page, *PLACING)
    for _ in at_every_size(page):
        random = button(page, "Random").bounding_box()
        ready = button(page, "Ready").bounding_box()
        assert ready["x"] > random["x"] + random["width"] + 100
        carrier = button(page, "Carrier")
        picture = carrier.locator("svg").first
        assert picture.bounding_box()["width"] < carrier.bounding_box()["width"] - 8
    tap_cells(page, "A2 A0")
    expect_notice(page, "The Battleship would overlap the Carrier.")
    bob = ada.invite("M" * 30)
    expect(page.locator(".score")).to_be_visible()
    assert expect_in_view(page, "#notice", ".hint", *PLACING) == boards
    tap_cells(page, "C0")
    expect_notice(page, "")
    assert expect_in_view(page, ".news", ".hint", *PLACING) == boards

    ada.move("fleet", ships=ends(P1), ready=True)
    bob.move("fleet", ships=ends(P2), ready=True)
    ada.fire("E4 F4 D1 E1 F1")
    bob.fire("I5 I6 B2")
    expect(page.locator(".log li")).to_have_count(8)
    assert expect_in_view(page, ".ours", "[data-part=fire]") == boards
    bob.move("resignation")
    expect_title(page, "You win!")
    assert expect_in_view(page, "[data-part=rematch]", "[data-part=review]") == boards


def test_five_ships_are_listed_by_name_and_the_largest_fleet_fits(client, visit):
    page = seated(visit, battle(client)[0], viewport=PHONE["viewport"])
    names = ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"]
    expect(page.locator(".bars .kind:visible")).to_have_text(names)
    expect_in_view(page, ".ours", ".bars", ".bars li:first-child .pieces")

    change_seat(page, start(client, level="easy", rules=["russian", "salvo"]))
    button(page, "Random").click()
    expect(page.locator(".in-play .fleet .hull")).to_have_count(10)
    expect_in_view(page, *PLACING)
    button(page, "Ready").click()
    expect_title(page, "Your turn")
    expect_in_view(page, ".ours", ".bars", "[data-part=fire]")


def test_dark_mode_follows_the_device(client, visit):
    page = visit(client.base_url, color_scheme="light")
    expect(page.locator("form")).to_have_css("background-color", "rgb(255, 255, 255)")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("form")).to_have_css("background-color", "rgb(16, 35, 52)")


def test_large_text_breaks_no_word(client, visit):
    broken = """() => {
        document.documentElement.style.fontSize = '200%';
        const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const found = [];
        while (texts.nextNode()) {
            for (const word of texts.currentNode.data.matchAll(/\\w+/g)) {
                const range = new Range();
                range.setStart(texts.currentNode, word.index);
                range.setEnd(texts.currentNode, word.index + word[0].length);
                const tops = [...range.getClientRects()].map((box) => box.top);
                if (new Set(tops).size > 1) found.push(word[0]);
            }
        }
        return [found, document.documentElement.scrollWidth];
    }"""
    page = visit(client.base_url, **PHONE)
    page.locator("summary").click()
    assert page.evaluate(broken) == [[], 360]
    button(page, "Start the game").click()
    invitation_of(page)
    assert page.evaluate(broken) == [[], 360]
    page = seated(visit, battle(client, "salvo")[0], **PHONE)
    assert page.evaluate(broken) == [[], 360]


def test_names_of_30_characters_fit_the_other_screens(client, visit):
    def expect_to_fit(text):
        expect(page.locator("body")).to_contain_text(text)
        assert page.evaluate(CUT_OFF, "dialog[open], .card, .games li, .status") == []
        assert page.evaluate("document.documentElement.scrollWidth") == 360

    ada = start(client, name="W" * 30)
    page = visit(ada.view()["invitation"]["link"], **PHONE)
    expect_to_fit("W" * 30 + " invites you")
    page = visit(f"{client.base_url}/#seat={ada.secret}", **PHONE)
    expect_to_fit("Invite a friend")
    bob = ada.invite("M" * 30)
    expect_to_fit("M" * 30 + " has joined")
    button(page, "Back to the game").tap()
    ada.move("fleet", ships=ends(P1), ready=True)
    expect_to_fit("MMMMMMMMMM… is placing ships")
    page.get_by_role("link", name="Battleship").tap()
    expect_to_fit("M" * 30 + " · 0")
    button(page, "Remove").tap()
    expect_to_fit("You lose, and MMMMMMMMMM… wins.")
    bob.move("resignation")
    bob.move("rematch")
    expect_to_fit("offers a rematch")


def test_large_text_fits_every_stage_of_the_largest_fleet(client, visit):
    ada = start(client, level="easy", rules=["russian"])
    page = seated(visit, ada)
    double_the_text(page)
    expect_nothing_to_overflow(page)
    ada.move("fleet", random=True, ready=True)
    ada.await_turn()
    ada.fire("A0")
    expect(page.locator(".bars li")).to_have_count(10)
    expect_nothing_to_overflow(page)
    ada.move("resignation")
    expect(page.locator("table")).to_be_visible()
    expect_nothing_to_overflow(page)
    page.get_by_role("link", name="Review the game").click()
    expect(page.locator(".lessons")).to_be_visible()
    expect_nothing_to_overflow(page)
    button(page, "Go through every shot").click()
    expect_nothing_to_overflow(page)
    for _ in at_every_size(page):
        assert page.get_by_role("slider").bounding_box()["width"] >= 120
    page.get_by_role("link", name="Battleship").click()
    page.locator("summary").click()
    expect_nothing_to_overflow(page)


@pytest.mark.parametrize("large_text", [False, True])
def test_ticking_a_house_rule_moves_nothing(client, visit, large_text):
    controls = "form .choice, summary, .start"
    page = visit(client.base_url)
    if large_text:
        double_the_text(page)
    page.locator("summary").click()
    for _ in at_every_size(page):
        before = places_of(page, controls)
        for names in "salvo moving quick", "until-miss apart unnamed-hits russian":
            for name in 2 * names.split():  # the second press unticks it
                page.locator(f"[name=rules][value={name}]").dispatch_event("click")
                assert places_of(page, controls) == before, name


def test_start_stays_put_while_a_games_row_loads(client, visit):
    controls = ".games button, .start"
    ada = start(client, name="Ada", rules=["salvo", "moving", "apart", "quick"])
    ada.invite("M" * 30)
    page = seated(visit, ada)
    replies = LateReplies(page, "game")
    page.get_by_role("link", name="Battleship").click()
    expect(page.locator(".games li")).to_be_visible()
    before = [places_of(page, controls) for _ in at_every_size(page)]
    replies.answer()
    expect(page.locator(".games li")).to_contain_text("Place your fleet")
    assert [places_of(page, controls) for _ in at_every_size(page)] == before


def test_a_button_keeps_its_place_when_its_label_changes(client, visit):
    def expect_no_move(selector, press, label):
        before = [places_of(page, selector) for _ in at_every_size(page)]
        button(page, press).click()
        expect(button(page, label)).to_be_visible()
        assert [places_of(page, selector) for _ in at_every_size(page)] == before

    ada = start(client, name="Ada")
    page = visit(f"{client.base_url}/#seat={ada.secret}")
    expect(button(page, "Copy")).to_be_visible()
    expect_no_move(".copy > *", "Copy", "Copied")

    ada, bob = battle(client)
    bob.move("resignation")
    page = seated(visit, ada)
    expect_no_move(".after > :visible", "Rematch", "Take back the offer")
