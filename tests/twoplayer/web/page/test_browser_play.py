"""The page, in real Chromium."""

import re

import pytest
from browsing import (
    PHONE,
    button,
    cell,
    expect_label,
    expect_title,
    invitation_of,
    open_save,
    place_by_clicks,
    seated,
    secret_of,
    settled,
    shoot,
    start_game,
)
from games import P1, P2, P2_CELLS, RUSSIAN, WATER, fire, known_game, play
from playwright.sync_api import expect
from servers import Program, battle, start, upload
from support import write

from twoplayer.model import Game, Rules
from twoplayer.saves import full_text, load

pytestmark = pytest.mark.slow
MARKUP = "<img src=x>"
NOTE_EFFECTS = """() => {
    const names = {};
    new MutationObserver(() => {
        for (const it of document.querySelectorAll('.theirs .effect'))
            names[it.parentNode.dataset.cell] ??= getComputedStyle(it).animationName;
    }).observe(document.body, { childList: true, subtree: true });
    return names;
}"""


def test_two_browsers_play_from_the_invitation_to_the_rematch(client, visit):
    addresses = []
    ada = visit(client.base_url)
    ada.on(
        "request", lambda it: addresses.append(it.url + it.headers.get("referer", ""))
    )
    ada.get_by_label("Your name").fill(MARKUP)
    start_game(ada)
    expect(ada.locator("dialog")).to_contain_text("--lan")
    assert ada.get_by_alt_text("QR code").evaluate("(it) => it.decode().then(() => 1)")
    link = invitation_of(ada)

    bob = visit(f"{link}.")  # a chat app may take a full stop to be part of the link
    expect(bob.locator("h2")).to_have_text(f"{MARKUP} invites you to a game")
    expect(ada.locator(".status")).to_contain_text("Nobody has joined yet.")
    bob.get_by_label("Your name").fill("Bo\tB")
    button(bob, "Join").click()
    expect(ada.locator(".presence")).to_have_text("here")
    expect(ada.locator(".status")).to_contain_text("Bo B has joined.")
    place_by_clicks(bob, P2)
    place_by_clicks(ada, P1)

    expect_title(ada, "Your turn")
    expect_title(bob, f"{MARKUP}’s turn")
    cell(ada, "C7").dblclick()
    expect_label(bob, "C7", "C7, Carrier, hit", ".ours")
    expect(cell(ada, "C7")).to_have_attribute("data-text", "C")
    expect(bob.locator(".log li")).to_have_text([f"{MARKUP} hit your Carrier at C7"])
    for miss, hit in zip(WATER, P2_CELLS[1:], strict=False):
        shoot(bob, miss)
        shoot(ada, hit)

    expect_title(ada, "You win!")
    expect_title(bob, f"{MARKUP} wins")
    expect_label(bob, "I5", "I5, Destroyer", "[data-part=enemy]")
    expect(ada.locator("tr", has_text="Accuracy")).to_have_text("Accuracy100%0%")
    with ada.expect_download() as download:
        button(ada, "Download").click()
    assert load(str(download.value.path())).game.winner() == 0

    expect(ada.locator("dialog")).to_contain_text("run battleship-play there")
    button(ada, "Got it").click()

    button(bob, "Rematch").click()
    expect_title(ada, "Bo B offers a rematch")
    button(bob, "Take back the offer").click()
    expect_title(ada, "You win!")
    button(bob, "Rematch").click()
    button(ada, "Accept the rematch").click()
    expect_title(ada, "Place your fleet")
    expect_title(bob, "Place your fleet")
    expect(ada.locator(".score b")).to_have_text(re.compile(r"1 . 0"))
    button(ada, "Menu").click()
    ada.get_by_role("link", name="Game 1: You won in 17 shots").click()
    button(ada, "Go through every shot").click()
    expect(ada.locator("h1:visible")).to_have_text("Your shot 1 of 17")
    for page in ada, bob:  # a used invitation leads both players back to their game
        page.goto(link)
        expect(page).to_have_url(re.compile("#game="))
        expect(page.locator(".placing")).to_be_visible()
    secrets = secret_of(ada), link.partition("#join=")[2]
    assert addresses and not any(it in url for it in secrets for url in addresses)


def test_a_phone_plays_the_computer_with_salvoes_and_moving_ships(client, visit):
    page = visit(client.base_url, **PHONE)
    expect(page.locator(".levels")).to_be_visible()
    client.registry.rng.seed(1)
    start_game(page, "expert", "salvo", "moving")
    button(page, "Random").tap()
    button(page, "Ready").tap()
    for name in "A0", "B1", "B1", "J9", "A9", "J0", "E5":  # B1 is taken back
        cell(page, name).tap()
    button(page, "Fire 5 shots").tap()
    expect(page.locator(".log li")).to_have_count(10)
    expect(page.locator(".theirs [data-mark=stale]").first).to_be_visible()
    expect(page.locator(".ours .sailing").first).to_be_visible()
    assert page.evaluate("document.getAnimations().length") == 0
    page.evaluate("""() => setInterval(() => {
        const targets = document.querySelectorAll('.target:not(.aimed)');
        const fire = document.querySelector('[data-part=fire][aria-disabled=false]');
        (fire ?? targets[0])?.click();
    }, 10)""")
    expect(page.locator(".after")).to_be_visible(timeout=120_000)
    expect_title(page, "Expert computer wins")


def test_the_keyboard_alone_starts_places_and_fires(client, visit):
    page = visit(client.base_url, reduced_motion="no-preference")
    expect(page.locator(".levels")).to_be_visible()

    def press(keys):
        for key in keys.split():
            page.keyboard.press(key)

    # Choose the Quick game and the Easy computer, and then press Random and Ready.
    press("Tab ArrowDown Tab Tab ArrowDown ArrowDown Tab Enter")
    expect_title(page, "Place your fleet")
    expect(page.locator(".placing .cell")).to_have_count(8 * 8)
    settled(page)
    press("Tab Tab Tab Tab Enter")
    expect(button(page, "Ready")).to_be_enabled()
    press("Tab Tab Tab Tab Enter")
    expect_title(page, "Your turn")
    settled(page)
    with page.expect_response("**/shots"):
        effects = page.evaluate_handle(NOTE_EFFECTS)
        press("ArrowDown ArrowRight ArrowRight Enter")
    expect(page.locator(".log li").last).to_contain_text("at B2")
    expect(page.locator(".log li")).to_have_count(2)
    press("Enter ArrowLeft ArrowRight Enter")
    expect(page.locator("#notice")).to_have_text("You have already fired at B2.")
    is_hit = "missed" not in page.locator(".log li").last.inner_text()
    assert effects.json_value()["B2"] == ("blast" if is_hit else "splash")
    settled(page)
    press("ArrowRight Space")
    expect(page.locator(".log li").nth(1)).to_contain_text("at B3")


def test_play_goes_on_after_a_reload_and_after_the_server_is_killed(visit):
    with Program("data") as program:
        ada = visit(program.url)
        game = known_game()
        fire(game, "J0", "J1")
        open_save(ada, game)
        expect_title(ada, "Waiting for a friend")
        expect(ada.locator("dialog")).to_contain_text("In this save it is your turn.")
        button(ada, "Got it").click()
        bob = visit(invitation_of(ada))
        expect(bob.locator("form")).to_contain_text("a save, which holds both fleets")
        bob.get_by_label("Your name").fill("Bob")
        button(bob, "Join").click()
        expect(ada.locator(".log li").first).to_have_text("Bob missed at J1")
        shoot(ada, "C7")
        expect_title(bob, "Your turn")
        bob.reload()
        shoot(bob, "B2")
        expect_title(ada, "Your turn")
        assert program.kill() == ""
        expect(ada.locator("#notice")).to_contain_text("Offline")
        program.start()
        expect(ada.locator("#notice")).to_be_empty()
        shoot(ada, "D7")
        expect(bob.locator(".log li")).to_contain_text(["D7", "B2", "C7"])


def test_a_friend_is_shown_as_away_and_then_as_having_left(client, visit):
    ada, bob = battle(client)
    ada.fire("A0")  # so that there is something to review
    page = seated(visit, ada)
    assert ada.secret not in page.url
    expect(page.locator(".presence")).to_have_text("away")
    bob.leave()
    expect(page.locator(".status")).to_contain_text("Bob has left this match.")
    expect(button(page, "Rematch")).to_be_hidden()
    home, review = (it.bounding_box() for it in page.locator(".after a").all())
    assert review["y"] - (home["y"] + home["height"]) < 10


def test_an_unnamed_hit_has_no_letter_and_a_wreck_has_its_margin(client, visit):
    rules = Rules.of("russian", "unnamed-hits", "until-miss")
    game = Game([rules.board(RUSSIAN) for _ in "12"], rules)
    ada = upload(client, full_text(game))
    ada.invite()
    page = seated(visit, ada)
    shoot(page, "G0")
    expect_label(page, "G0", "G0, hit", ".theirs")
    expect(cell(page, "G0")).to_have_attribute("data-text", "")
    expect(page.locator(".bars .lost, .theirs .fleet svg")).to_have_count(0)
    shoot(page, "G1")
    expect_label(page, "G0", "G0, Destroyer, sunk", ".theirs")
    expect(page.locator(".theirs [data-mark=clear]")).to_have_count(7)


def test_sounds_start_off_and_are_remembered(client, visit):
    ada, _ = battle(client, "until-miss")
    page = seated(visit, ada)
    count = """() => {
        window.notes = 0;
        Object.assign(OscillatorNode.prototype, { start: () => notes++, stop() {} });
    }"""
    page.evaluate(count)
    cell(page, "E4").click()
    expect(page.locator(".log li")).to_have_count(1)
    assert page.evaluate("notes") == 0
    button(page, "Menu").click()
    page.get_by_label("Sounds").check()
    page.reload()
    page.evaluate(count)
    cell(page, "F4").click()
    expect(page.locator(".log li")).to_have_count(2)
    assert page.evaluate("notes") == 2


def test_a_bad_save_is_named_and_a_resigned_one_is_reviewed(client, visit):
    page = visit(client.base_url)
    page.locator("[type=file]").set_input_files(write("notes.txt", "hello"))
    expect(page.locator(".error")).to_contain_text("notes.txt:2: the file is cut short")
    page.locator("[type=file]").set_input_files(write("long.txt", "x" * 1_000_000))
    expect(page.locator(".error")).to_contain_text("long.txt:1:")
    page.locator("[type=file]").set_input_files(write("film.mp4", "x" * 1_000_001))
    expect(page.locator(".error")).to_contain_text("film.mp4: the file is over 1,000,")
    page.get_by_label("If two people played it").select_option("Player 2")
    open_save(page, play(known_game(), 1, moves=4))
    expect(page.locator("dialog")).to_contain_text("You are Player 2.")
    button(page, "Got it").click()
    invitation_of(page)
    button(page, "Resign").click()
    button(page, "Call it off").click()
    page.get_by_role("link", name="Review the game").click()
    button(page, "Go through every shot").click()
    expect(page.locator("h1:visible")).to_have_text("Your shot 1 of 2")


def test_more_tabs_than_a_browser_has_connections(client, visit):
    # With the usual HASTE, seven tabs would each poll the server ten times as often.
    first = seated(visit, start(client), script="", **PHONE)
    for _ in range(6):
        last = first.context.new_page()
        last.goto(first.url)
        expect_title(last, "Place your fleet")
    button(last, "Random").click()
    expect(first.locator(".placing .cell:not([data-ship=''])")).to_have_count(17)
    button(last, "Ready").click()
    expect_title(first, "Waiting for a friend")
