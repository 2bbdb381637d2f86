"""The files in saves/ must open for ever. Add to them, but never change one."""

import games
import pytest
from support import ROOT

from twoplayer.model import stats_of
from twoplayer.saves import full_text, load, save_text

SAVES = ROOT / "tests" / "saves"
# Rules, computer, player on turn, and each player's moves, hits, misses and streaks.
CONTENTS = {
    "unstarted": ("standard", None, 0, (0, 0, 0, 0, 0), (0, 0, 0, 0, 0)),
    "standard": ("standard", None, 1, (8, 5, 3, 0, 0), (7, 6, 1, 0, 0)),
    "finished": ("standard", None, 0, (18, 17, 1, 0, 0), (17, 0, 17, 0, 0)),
    "autosave": ("standard", None, 1, (12, 8, 4, 3, 1), (11, 7, 4, 1, 3)),
    "computer": ("standard", ("hard", 11), 0, (10, 7, 3, 5, 2), (10, 7, 3, 3, 1)),
    "salvo-moving": (
        "salvo, moving ships",
        ("normal", 12),
        0,
        (15, 11, 4, 6, 4),
        (13, 4, 9, 1, 4),
    ),
    "expert-apart": (
        "moving ships, ships apart",
        ("expert", 13),
        0,
        (10, 7, 3, 4, 1),
        (10, 1, 9, 1, 9),
    ),
    "unnamed-hits": ("unnamed hits", None, 0, (12, 8, 4, 4, 2), (12, 8, 4, 3, 2)),
    "quick-moving": (
        "salvo, moving ships, quick",
        ("hard", 22),
        0,
        (6, 5, 1, 3, 1),
        (6, 2, 4, 1, 3),
    ),
    "russian": (
        "fire until you miss, unnamed hits, Russian fleet",
        ("expert", 23),
        0,
        (14, 5, 9, 1, 3),
        (16, 7, 9, 3, 5),
    ),
    "until-miss": ("fire until you miss", None, 0, (8, 5, 3, 5, 3), (6, 3, 3, 3, 3)),
}


@pytest.mark.parametrize(
    "path", sorted(SAVES.glob("*.txt")), ids=lambda path: path.stem
)
def test_a_released_save_opens_whole(path):
    match, notes, checksum = load(str(path))
    game = match.game
    stats = [stats_of(game.shots_of(player)) for player in (0, 1)]
    assert (str(game.rules), game.computer, game.turn, *stats) == CONTENTS[path.stem]
    assert notes == []
    text = path.read_text().replace(f"saved={checksum}\n", "")
    assert text in (save_text(game), full_text(game))
    assert games.play(game, 1).winner() is not None
