"""The terminal's pages for other boards and fleets, and for hits that name no ship."""

import re
from random import Random

import games
import pytest
from games import QUICK, RUSSIAN, fire, known_game, parse_cell, russian_game
from rehearsal import own_fleet_page, piped_turn, rehearse, turn_page
from support import GAME, run, write

from twoplayer.cli import parse_options, rules_from
from twoplayer.model import (
    STANDARD,
    Game,
    Rules,
    Variant,
)
from twoplayer.saves import full_text, load

pytest.importorskip("termios")

from seat import LEFT, click_on

STANDARD_FLEET = {
    ship: tuple(sorted(map(parse_cell, line.split(",")[1:])))
    for ship, line in zip(STANDARD.variant.ships, games.P2.split(), strict=True)
}


def test_a_new_variant_gets_an_option_and_a_grid_of_its_own_size(monkeypatch):
    tiny = Variant(6, [("Cruiser", 3), ("Destroyer", 2), ("Destroyer", 2)])
    games.add_variant(monkeypatch, tiny)
    rules = rules_from(parse_options(["--variant", "tiny"]))
    game = games.play(games.random_game(1, rules), 1, moves=3)
    page = own_fleet_page(game)
    assert page[2].split() == list("012345") * 2
    assert [line[3:4] for line in page[3:10]] == [*"ABCDEF", ""]


@pytest.mark.parametrize(
    ("rule", "fleet", "one", "other", "cells"),
    [
        ("unnamed-hits", STANDARD_FLEET, "Cruiser", "Submarine", "A3 J0 A4 J1 D1"),
        ("russian", RUSSIAN, "Cruiser 1", "Cruiser 2", "C0 B9 E1 C9 C1 D9 C2"),
    ],
    ids=["unnamed hits", "two Cruisers"],
)
def test_no_page_in_plain_sight_tells_which_ship_was_hit(
    rule, fleet, one, other, cells
):
    rules, public, private = Rules.of(rule), [], []
    for hit_fleet in fleet, fleet | {one: fleet[other], other: fleet[one]}:
        game = Game([rules.board(fleet), rules.board(hit_fleet)], rules)
        fire(game, *cells.split())
        public.append((turn_page(game), piped_turn(game)))
        private.append(own_fleet_page(game))
    assert public[0] == public[1] and private[0] != private[1]


@pytest.mark.parametrize(
    ("more_rules", "cells", "told"),
    [
        ([], "J0 J2 G0 G1", "sank 2 Submarines at J0 J2, sank a Destroyer at G0 G1"),
        ([], "C0 E0 C1 C2", "sank a Cruiser at C0 C1 C2, hit a Cruiser at E0"),
        ([], "A0 A1 A2 A3 B9", "sank the Battleship at A0 A1 A2 A3, missed at B9"),
        (
            ["unnamed-hits"],
            "G0 G1 A0",
            "sank a Destroyer at G0 G1, hit something at A0",
        ),
    ],
)
def test_a_turn_tells_of_a_hit_only_if_that_ship_is_afloat(more_rules, cells, told):
    game = russian_game("until-miss", *more_rules)
    fire(game, *cells.split())
    assert [line.strip() for line in turn_page(game)[17:21] if line] == [
        f"Player 1 {told}."
    ]


@pytest.mark.parametrize(
    "rules", [STANDARD, Rules.of("quick"), Rules.of("russian")], ids=str
)
def test_the_example_for_placing_is_always_legal(rules):
    examples = []

    def the_example(page):
        examples.append(re.search(r"([A-J]\d(?: [A-J]\d)?) +Place it by", page)[1])
        return examples[-1]

    sizes = rules.variant.ships.values()
    terminal = rehearse("N", "", *[the_example] * len(sizes), rules=rules)
    assert "Keep this fleet" in terminal.pages[-1]
    assert [len(each.split()) for each in examples] == [min(2, size) for size in sizes]


@pytest.mark.slow
def test_a_shot_beside_a_wreck_is_refused_at_no_cost(sit):
    write("game.txt", full_text(russian_game("until-miss")))
    seat = sit()
    assert "No ship can be at J8. It touches a sunk ship" in seat.type("L", "J9", "J8")
    assert seat.grid(1) == {"I8": " x ", "I9": " x ", "J8": " x ", "J9": "#S#"}
    assert "No ship can be at I9" in seat.press(click_on(1, "I9"))
    assert "I8 touches a sunk ship" in seat.press(LEFT)
    assert "Player 1's Turn" in seat.type("")
    assert len(load("autosave.txt").game.shots) == 1
    assert " x  no ship can be here" in seat.press("?")


@pytest.mark.slow
def test_a_salvo_may_use_marked_cells_when_it_needs_them(sit):
    game, rng = russian_game("salvo"), Random(1)
    ships = {cell for berth in RUSSIAN.values() for cell in berth}
    while game.turn == 1 or game.seen_by(0).needless_targets() or game.round == 1:
        record = game.record()
        cells = rng.sample(record.open_cells(), len(record.open_cells()))
        if game.turn == 0:  # ships first, but for one cell, and marked cells last
            marked = record.clear_cells()
            cells.remove(RUSSIAN["Battleship"][0])
            cells.sort(key=lambda cell: (cell not in ships, cell in marked))
        else:
            cells.sort(key=lambda cell: cell in ships)
        game.fire(cells[: game.shots_due()])
    name = game.rules.variant.cell_name(game.record().clear_cells()[0])
    write("game.txt", full_text(game))
    assert sit().type("L", name).endswith(f"Shot 2 of 10: {name}")


def test_damage_that_the_hits_do_not_tell_is_shown_as_unknown():
    game = russian_game()
    fire(game, "C0", "B9")  # the first is on one of the two Cruisers
    assert "BBBB ??? ??? DD" in turn_page(game)[14]
    assert "BAT - 4\nCRU - 3             CRU - afloat\n" in piped_turn(game)


def test_a_stale_miss_and_the_latest_shot_have_signs_of_their_own():
    game = known_game("moving")
    fire(game, "J0", "J0", "J1")
    assert turn_page(game)[12][45:51] == " ~ (o)"


@pytest.mark.slow
def test_a_russian_game_at_the_full_screen(sit):
    seat = sit("--variant russian --computer expert --seed 1")
    seat.type("N")
    assert "Submarine 1 (1 cell)" in seat.type(*[""] * 6)
    seat.type("J9", "", "", "", "", "E5")
    assert len(seat.grid(0)) >= 20 and seat.grid(0)["J9"][1] == "S"
    assert "BBBB RRR RRR DD DD DD" in seat.text


def test_a_piped_quick_game_with_unnamed_hits():
    write("p1.txt", QUICK)
    write("p2.txt", QUICK)
    command = [*GAME, "--variant", "quick", "--unnamed-hits"]
    status, out, _ = run(command, "N\nF\nA8\nC2\nF\nH0\nF\nC3\n")
    assert status == 0
    assert "Invalid coordinate. Please enter coordinate [A-H][0-7]" in out
    results = re.findall(r"(?m)^.*(?:[Hh]it!|Miss!|sunk the.*)$", out)
    assert results == ["Hit!", "Miss!", "Hit!", "You have sunk the enemy's Destroyer"]
    assert "H  M  _  _  _  _  _  _  _\n" in out
    assert "CRU - afloat        CRU - afloat\nDES - afloat        DES - sunk\n" in out


def test_a_bow_points_the_way_that_its_ship_sails_and_only_its_owner_sees_it():
    headings = ["east north south west east", "north east east north north"]
    game = games.sailing_game(headings)
    page = own_fleet_page(game)
    row_b, row_d, row_e, row_h = page[4], page[6], page[7], page[10]
    assert " C  C>" in row_b and " B^" in row_d and "<S  S " in row_e and " Rv" in row_h
    public = turn_page(game)
    assert not set("<>^v") & set("".join(public[3:13]))
