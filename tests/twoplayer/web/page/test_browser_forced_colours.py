"""Forced colours, in which the browser drops colours, shadows and gradients."""

import pytest
from browsing import PHONE, button, cell, seated
from playwright.sync_api import expect
from servers import battle, start

pytestmark = pytest.mark.slow
FORCED = {**PHONE, "forced_colors": "active"}
SEA = "rgb(6, 32, 58)"


def style(locator, name, pseudo_element=None):
    script = "(it, [name, pseudo]) => getComputedStyle(it, pseudo)[name]"
    return locator.evaluate(script, [name, pseudo_element])


def system_colour(page, name):
    """Return the colour that the browser's theme has for a name such as Highlight."""
    script = """(name) => {
        const probe = document.body.appendChild(document.createElement('i'));
        probe.style.forcedColorAdjust = 'none';
        probe.style.color = name;
        return getComputedStyle(probe).color;
    }"""
    return page.evaluate(script, name)


def expect_filled(locator):
    highlight = system_colour(locator.page, "Highlight")
    expect(locator).to_have_css("background-color", highlight)
    expect(locator).to_have_css("color", system_colour(locator.page, "HighlightText"))


def expect_greyed(locator):
    expect(locator).to_have_css("color", system_colour(locator.page, "GrayText"))
    expect(locator).to_have_css("border-top-style", "dashed")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_battle_and_the_review_keep_their_marks(client, visit, scheme):
    ada, bob = battle(client)
    ada.fire("J9")
    bob.fire("J0")
    page = seated(visit, ada, color_scheme=scheme, **FORCED)
    assert SEA in style(page.locator(".theirs .sea"), "backgroundImage")
    assert "rgb(143, 169, 191)" in style(cell(page, "A0"), "boxShadow")
    miss = cell(page, "J9")
    assert "rgb(234, 247, 255)" in style(miss, "backgroundImage", "::before")
    assert "rgb(255, 217, 138)" in style(miss, "boxShadow")
    piece = page.locator(".pieces i").first
    assert style(piece, "backgroundColor") == system_colour(page, "CanvasText")
    assert style(page.locator(".status"), "outlineWidth") == "3px"
    assert style(page.locator(".status"), "outlineStyle") == "solid"

    button(page, "Menu").tap()
    assert style(page.locator(".key .latest"), "backgroundColor") == SEA
    assert "rgb(255, 217, 138)" in style(page.locator(".key .latest"), "boxShadow")
    button(page, "Close").tap()

    bob.move("resignation")
    page.get_by_role("link", name="Review the game").tap()
    expect_filled(page.locator(".choice", has_text="Your shots"))
    button(page, "Go through every shot").tap()
    for where in ".review", ".short-key":
        frame = style(page.locator(f"{where} .this-shot"), "boxShadow")
        assert "rgb(255, 255, 255)" in frame
    bar = style(page.locator(".chart i"), "backgroundImage")
    assert system_colour(page, "CanvasText") in bar
    expect_greyed(button(page, "Previous shot"))


def test_what_is_chosen_or_disabled_shows(client, visit):
    page = visit(client.base_url, **FORCED)
    expect_filled(page.locator(".levels .choice:has(:checked)"))
    page.locator("summary").tap()
    page.locator("[value=until-miss]").tap()
    expect_greyed(page.locator(".house-rules .choice:has([value=salvo])"))
    expect(page.locator("summary")).to_have_css("outline-style", "solid")

    page = seated(visit, start(client, level="easy"), **FORCED)
    expect_filled(button(page, "Carrier"))
    expect_greyed(button(page, "Ready"))
    expect(button(page, "Random")).to_have_css("border-top-style", "solid")
