"""Made-up boards and fleets, through every part of the game."""

import games
import pytest
from games import add_variant
from hypothesis import example, given, settings
from hypothesis import strategies as st

from twoplayer.cli import parse_options, rules_from
from twoplayer.model import (
    HOUSE_RULES,
    Rules,
    Variant,
)
from twoplayer.opponent import LEVELS, advise, review
from twoplayer.saves import full_text, save_text

TINY = Variant(6, [("Cruiser", 3), ("Destroyer", 2), ("Destroyer", 2)])


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("more", ["", "--unnamed-hits --shots salvo", "--apart"])
def test_another_variant_is_one_row(monkeypatch, level, more):
    add_variant(monkeypatch, TINY)
    rules = rules_from(parse_options(["--variant", "tiny", *more.split()]))
    game = games.play(games.random_game(1, rules, level), 1, moves=3)
    loaded = games.load(save_text(game)).game
    assert games.play(loaded, 2).shots == games.play(game, 2).shots
    assert sum(shot.hit for shot in game.shots_of(game.winner())) == 7
    assert len(review(game, 1).shots[0].chances) == 36


@st.composite
def made_up_variants(draw):
    """Make a board with up to four ships, few enough to have room even apart."""
    size = draw(st.integers(5, 10))
    lengths = draw(st.lists(st.integers(1, 4), min_size=1, max_size=min(4, size - 3)))
    kinds = {1: "Submarine", 2: "Destroyer", 3: "Cruiser", 4: "Battleship"}
    return Variant(size, [(kinds[length], length) for length in lengths])


@pytest.mark.slow
@settings(max_examples=30)
@given(
    made_up_variants(),
    st.sets(st.sampled_from(["salvo", "moving", "apart", "unnamed-hits"])),
    st.sampled_from(list(LEVELS)),
)
@example(Variant(10, [("Cruiser", 3), ("Submarine", 1)]), {"moving"}, "hard")
@example(Variant(5, [("Submarine", 1)]), {"moving", "apart"}, "expert")
def test_any_variant_is_played_saved_and_reviewed(monkeypatch, variant, names, level):
    add_variant(monkeypatch, variant)
    rules = Rules.of("tiny")
    for name in sorted(names):
        if not HOUSE_RULES[name].excludes(HOUSE_RULES["tiny"]):
            rules = rules.toggled(name)
    game = games.play(games.random_game(1, rules, level), 1)
    assert game.winner() is not None
    assert games.load(full_text(game)).game.shots == game.shots
    judged = advise(game, 1).review.shots
    assert [each.shot for each in judged] == game.shots_of(1)
    assert all(each.chance > 0 if each.shot.hit else each.chance < 1 for each in judged)
