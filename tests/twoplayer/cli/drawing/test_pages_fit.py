"""Every page fits the screen, and nothing on it is drawn over anything else.

A rehearsal checks the size of each page that it is shown.
"""

from collections import defaultdict
from random import Random

import games
import pytest
from rehearsal import rehearse, turn_page

from twoplayer.cli import Key
from twoplayer.cli.drawing import Canvas
from twoplayer.model import STANDARD, Rules

# Each board and fleet, with the rules that take the most room on a page.
ROOMY_RULES = [
    STANDARD,
    Rules.of("salvo", "moving", "apart"),
    Rules.of("quick", "salvo", "moving", "apart"),
    Rules.of("quick", "until-miss", "unnamed-hits", "apart"),
    Rules.of("russian", "salvo", "unnamed-hits", "apart"),
    Rules.of("russian", "until-miss"),
]


@pytest.fixture
def nothing_is_covered(monkeypatch):
    """Fail if a text runs off a canvas or covers another. One sign may cover one."""
    put, used = Canvas.put, defaultdict(set)

    def put_whole(canvas, row, column, text, style=""):
        is_wave = set(text) == {"~", " "} and len(text) > 79  # the title cuts these off
        assert is_wave or column + len(text) <= 79, text
        places = {(row, at): sign for at, sign in enumerate(text, column)}
        assert len(text) == 1 or used[canvas].isdisjoint(places), text
        used[canvas] |= {place for place, sign in places.items() if sign != " "}
        return put(canvas, row, column, text, style)

    monkeypatch.setattr(Canvas, "put", put_whole)


@pytest.mark.parametrize("rules", ROOMY_RULES, ids=str)
def test_the_pages_before_a_game(rules, nothing_is_covered):
    games.write_fleets()
    rehearse(
        game=games.known_game()
    )  # which leaves an autosave, for the title to offer
    menus = ["H", "?", "", "", "G", "BACK", "C", "BACK"]
    terminal = rehearse(*menus, "N", "", "?", "", "", "R", rules=rules)
    assert "Keep this fleet" in terminal.pages[-1]


def answers_that_finish(game):
    """Play a game out. Before each turn's last cell, show the cursor and the help."""
    rng, answers = Random(1), []
    while game.winner() is None:
        enemy = game.boards[1 - game.turn]
        refused = game.seen_by(game.turn).needless_targets()
        cells = [cell for cell in game.record().open_cells() if cell not in refused]
        rng.shuffle(cells)
        if rng.random() < 0.4:  # a peek keeps the game short
            cells.sort(key=lambda cell: enemy.get_position(*cell).get_ship() is None)
        salvo = cells[: game.shots_due()]
        *others, last = map(game.rules.variant.cell_name, salvo)
        answers += [" ".join(others), Key("Up"), "?", "", last]
        game.fire(salvo)
    return answers


@pytest.mark.parametrize(
    "rules", games.mostly_slow(ROOMY_RULES, quick=ROOMY_RULES[2:3]), ids=str
)
def test_the_pages_of_a_game_and_its_review(rules, nothing_is_covered):
    game = games.random_game(1, rules)
    shots = answers_that_finish(game.rewound(0))
    steps = ["C", Key("Down"), Key("Down"), *[Key("Right")] * 10, "0", "?", "", ""]
    afterwards = ["V", *steps, "O", "B", "C", "H", "", "BACK"]
    terminal = rehearse(*shots, *afterwards, game=game)
    assert any("Review:" in page for page in terminal.pages)
    assert "wins!" in terminal.pages[-1]


@pytest.mark.slow
def test_the_longest_turn_is_summed_up_in_two_lines():
    game = games.known_game("until-miss")
    for name in [*games.P2_CELLS[:-1], "J0"]:
        games.fire(game, name)
        log = [line for line in turn_page(game)[17:21] if line]
        assert 1 <= len(log) <= 2
    assert log[-1].endswith("hit the Destroyer, missed.")
