"""Format 4. The files in saves/matches/ must open for ever, so never change one."""

import games
import pytest
from support import ROOT

from textfile import FileError
from twoplayer.model import Match
from twoplayer.saves import load, match_text

SAVES = ROOT / "tests" / "saves" / "matches"
NAMES = ["Zoë", "Bo, #2 = (me)"]


def opened(name):
    text = (SAVES / f"{name}.txt").read_text()
    match, notes, checksum = load("save", text.encode())
    assert (notes, match_text(match, checksum)) == ([], text)
    return match


def test_a_match_whose_fleets_are_being_placed():
    match = opened("placing")
    assert (match.names, match.score(), match.game) == (NAMES, [2, 1], None)
    assert (match.ready, list(map(len, match.fleets))) == ([True, False], [5, 1])
    assert match.offer["Carrier"] == match.fleets[1]["Carrier"]
    assert len(match.offer) == 5


def test_a_match_with_half_a_salvo():
    match = opened("half-salvo")
    assert list(map(games.cell_name, match.named)) == ["H7", "A0"]
    assert (match.level, match.number(), len(match.game.shots)) == ("hard", 2, 10)


def test_a_match_whose_game_was_resigned():
    match = opened("resigned")
    assert (match.ending(), match.score(), match.names) == ((0, 1), [1, 0], NAMES)
    match.play_on()
    assert (match.ending(), match.score()) == (None, [0, 0])


@pytest.mark.parametrize(
    "path", sorted(SAVES.parent.glob("*.txt")), ids=lambda p: p.stem
)
def test_every_earlier_save_is_kept_whole_in_format_4(path):
    game = load(str(path)).game
    copy = load("save", match_text(Match.of(game)).encode()).game
    assert [copy.seen_by(n) for n in (0, 1)] == [game.seen_by(n) for n in (0, 1)]
    assert copy.computer == game.computer


@pytest.mark.parametrize(
    ("name", "old", "new", "error"),
    [
        ("placing", "wins=2,1", "wins=2,-1", "4: expected two numbers from 0 to"),
        ("placing", "Zo%C3%AB", "%1B", "2: a name cannot hold control characters"),
        ("placing", "ready=P1", "ready=P2", "10: "),
        ("placing", "moves=0\n", "", "16: the file is cut short"),
        ("half-salvo", "H7,A0", "H7,H7", "4: H7 is already in this salvo"),
        ("half-salvo", "H7,A0", "H7,A0,H6,H5,H4", "4: only a part of a person's"),
        ("resigned", "resigned=P2", "resigned=P3", "5: expected P1 or P2"),
    ],
)
def test_a_damaged_match_is_refused_with_its_line(name, old, new, error):
    text = (SAVES / f"{name}.txt").read_text().replace(old, new)
    with pytest.raises(FileError, match=f"^save:{error}"):
        load("save", text.encode())
