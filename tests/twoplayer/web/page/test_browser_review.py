"""The review: its lessons, and one shot at a time over the chances."""

import pytest
from browsing import PHONE, SIZES, button, cell, seated, settled
from games import P1, P2
from playwright.sync_api import expect
from servers import ends, granted, start

pytestmark = pytest.mark.slow


def reviewed(client, adas_shots, bobs_shots, rules=(), name="Bob"):
    """Play some turns and resign. Return Ada, and the review that she is sent."""
    ada = start(client, rules=rules)
    bob = ada.invite(name)
    ada.move("fleet", ships=ends(P1), ready=True)
    bob.move("fleet", ships=ends(P2), ready=True)
    for hers, his in zip(adas_shots.split(","), bobs_shots.split(","), strict=True):
        ada.fire(hers)
        bob.fire(his)
    bob.move("resignation")
    return ada, granted(ada.get("/review"))


def open_review(page):
    page.get_by_role("link", name="Review the game").click()


def expect_headline(page, text):
    expect(page.locator(".status h1")).to_have_text(text)


def test_it_opens_with_lessons_that_lead_to_a_shot_and_its_chances(client, visit):
    # Ada hits the Cruiser at A3 and A4 and misses at A2, so A5 is certain to hit.
    ada, review = reviewed(client, "A3,A4,A2,J9", "J0,J1,J2,J3")
    page = seated(visit, ada, **PHONE)
    page.route("**/review*", lambda route: route.abort(), times=1)
    open_review(page)
    button(page, "Try again").tap()
    expect_headline(page, "Your shots in game 1")
    lessons = [lesson["text"] for lesson in review["you"]["lessons"]]
    expect(page.locator(".advice button")).to_contain_text(lessons)
    expect(page.locator(".advice")).to_be_in_viewport(ratio=1)

    button(page, "See shot 4, at J9").tap()
    step = review["you"]["steps"][3]
    expect_headline(page, "Your shot 4 of 4")
    expect(page.locator(".hint")).to_have_text(step["text"])
    expect(page.locator(".review .this-shot")).to_have_attribute("data-cell", "J9")
    expect(page.locator(".review .better")).to_have_attribute("data-cell", "A5")
    numbers = "(cells) => cells.map((cell) => cell.dataset.text)"
    expected = [str(percent) for percent in step["percents"]]
    expected[2:6] = ["", "R", "R", "100"]  # the miss, the two hits, and A5
    assert page.locator(".review .cell").evaluate_all(numbers) == expected

    for _ in range(2):
        button(page, "Previous shot").tap()
    expect_headline(page, "Your shot 2 of 4")
    expect(page.locator(".review .better")).to_have_count(0)
    button(page, "Lessons").tap()
    page.get_by_label("Bob").tap()
    button(page, "Go through every shot").tap()
    expect_headline(page, "Bob’s shot 1 of 4")
    expect(page.locator(".hint")).to_contain_text("Bob fired at J0")


def test_good_play_is_praised_and_rough_chances_are_called_rough(client, visit):
    ada, review = reviewed(client, "E5", "J0", ["moving"])
    page = seated(visit, ada, **PHONE)
    open_review(page)
    expect(page.locator(".praise")).to_contain_text("Well played")
    expect(page.locator(".lessons")).to_contain_text(review["you"]["caveat"])
    button(page, "Go through every shot").tap()
    expect(page.locator(".short-key")).to_contain_text("rough % chance")


def test_the_sentence_board_key_and_buttons_are_in_sight_together(client, visit):
    ada, review = reviewed(
        client,
        "J0 J1 J2 J3 J4,J5 J6 J7 J8 J9",
        "B2 B3 B1 J0 J1,C3 A0 A9 J9 I5",
        ["salvo"],
        name="W" * 30,
    )
    texts = [step["text"] for step in review["enemy"]["steps"]]
    longest = texts.index(max(texts, key=len))
    page = seated(visit, ada, **PHONE)
    open_review(page)
    page.get_by_label("WWW").tap()
    button(page, "Go through every shot").tap()
    expect(page.locator(".review .same-salvo")).to_have_count(5)
    expect(cell(page, "B2", ".review")).to_contain_class("this-shot")
    page.get_by_role("slider").fill(str(longest + 1))
    expect(page.locator(".hint")).to_have_text(texts[longest])
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        settled(page)
        for part in ".status h1", ".hint", ".review", ".short-key", ".stepper":
            expect(page.locator(part)).to_be_in_viewport(ratio=0.999)
        if height > width:
            assert page.locator(".short-key").bounding_box()["height"] < 25
