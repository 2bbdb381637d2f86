import re
from itertools import groupby

import games
import pytest
from games import QUICK, fire, known_game, load
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT, write

from textfile import FileError
from twoplayer import saves
from twoplayer.model import STANDARD, Game, Rules, layout_of, stats_of
from twoplayer.saves import full_text, save_text

SAVES = ROOT / "tests" / "saves"
TEXT = """\
C7
J0
B2
B3,B4,B5,B6,D8,E3,E4,E5,E8,F1,F8,G1,G8,H1,I5,I6
CAR,4,B2,B3,B4,B5,B6
BAT,4,D8,E8,F8,G8
CRU,3,F1,G1,H1
SUB,3,E3,E4,E5
DES,2,I5,I6
2,1,1
B2

C7
A3,A4,A5,D1,D7,E1,E4,E7,F1,F4,F7,G7,I1,I2,I3,I4
CAR,4,C7,D7,E7,F7,G7
BAT,4,I1,I2,I3,I4
CRU,3,A3,A4,A5
SUB,3,D1,E1,F1
DES,2,E4,F4
1,1,0
P2
"""
HISTORY = (
    "format=2\nshot=1,P1,C7,hit,CAR\nshot=1,P2,B2,hit,CAR\nshot=2,P1,J0,miss\nmoves=3\n"
)


def changed(text, number, line):
    lines = text.split("\n")
    lines[number - 1] = line
    return "\n".join(lines)


def refusal(text):
    with pytest.raises(FileError) as caught:
        load(text)
    return str(caught.value)


def test_the_exact_text():
    game = known_game()
    fire(game, "C7", "B2", "J0")
    assert save_text(game) == TEXT
    assert full_text(game) == TEXT + HISTORY


@pytest.mark.parametrize(
    "untidy",
    [
        str.rstrip,
        str.lower,
        lambda text: text + "\n \n\n",
        lambda text: text.replace("\n", ",\n,"),
        lambda text: text.replace(",", " , ").replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("B2,B3,B4", "B4,B2,B3"),
        lambda text: re.sub(r"(CAR,\d.*\n)(BAT.*\n)", r"\2\1", text),
        lambda text: f"# start of file\n{text}# end of file",
        lambda text: (
            f"\n----- # start of file (a note) ----\n{text}\n---- # end of file\n"
        ),
    ],
)
def test_untidy_saves_load(untidy):
    for text in (TEXT, save_text(known_game())):
        saved = load(untidy(text))
        assert (save_text(saved.game), saved.notes) == (text, [])
    assert full_text(load(untidy(TEXT + HISTORY)).game) == TEXT + HISTORY


def test_health_and_totals_are_recomputed():
    saved = load(changed(changed(TEXT, 5, "CAR,5,B2,B3,B4,B5,B6"), 20, "0,0,0"))
    assert save_text(saved.game) == TEXT
    assert saved.notes == [
        "game.txt:5: note: Carrier's health recomputed from the shots as 4",
        "game.txt:20: note: moves,hits,misses recomputed from the shots as 1,1,0",
    ]


@pytest.mark.parametrize(
    ("number", "line", "cause"),
    [
        (1, "C7,J9", "the hit at J9 is on open water"),
        (2, "J0,D7", "the miss at D7 is on the Carrier"),
        (2, "C7", "C7 is fired at twice"),
        (
            3,
            "B3",
            "Player 1's hit cells disagree with the ships and the hits on line 11",
        ),
        (
            14,
            "A3",
            "Player 2's unharmed cells disagree with the ships and the hits on line 1,",
        ),
        (7, "CRU,3,F1,G1", "Cruiser needs 3 cells, got 2"),
        (7, "CRU,F1,G1,H1", "'F1' is not a whole number"),
        (7, "", "expected a ship"),
        (10, "2,1", "expected moves,hits,misses"),
        (21, "P3", "expected P1 or P2"),
        (21, "", "expected P1 or P2"),
        (22, "format=5", "format=5 comes from a later release"),
        (
            22,
            "format=1",
            "format=1 comes from another program; this one reads formats 2 to 4",
        ),
        (22, "hello", "expected format=2"),
        (23, "shot=1,P1,C7,miss", "the game so far makes this shot=1,P1,C7,hit,CAR"),
        (24, "shot=1,P1,D7,hit,CAR", "the game so far makes this shot=1,P2,D7,miss"),
        (24, "shot=1,P2", "expected a line like"),
        (24, "colour=red", "unexpected key 'colour'"),
        (24, "rule=fog", "unknown rule 'fog'"),
        (24, "computer=genius,1", "expected one computer"),
        (24, "heading=P1,DES,east,I5,I6", "a heading needs rule=moving"),
        (26, "moves=4", "expected moves=3"),
    ],
)
def test_contradictions_are_refused(number, line, cause):
    message = refusal(changed(TEXT + HISTORY, number, line))
    assert message.startswith(f"game.txt:{number}: {cause}")


def test_the_two_parts_must_agree():
    message = refusal(TEXT + HISTORY.replace("J0", "J1"))
    assert message == "game.txt:2: the list of shots leads to 'J1' here"


def test_a_save_with_both_fleets_sunk_is_refused():
    game = known_game()
    for player, board in enumerate(game.boards):
        for berth in layout_of(board).values():
            for cell in berth:
                game.recall(1 - player, cell)
    assert refusal(save_text(game)).startswith("game.txt:21: both fleets are sunk")


def test_a_save_that_loses_its_later_lines_is_a_standard_game():
    lines = save_text(known_game("salvo")).splitlines(keepends=True)
    assert load("".join(lines[:21])).game.rules == STANDARD


def test_a_save_in_hand_is_not_opened():
    assert save_text(saves.load("upload", TEXT.encode("utf-16")).game) == TEXT


def test_a_heading_runs_along_its_ship():
    text = re.sub("(P1,CAR),(east|west)", r"\1,north", save_text(known_game("moving")))
    assert refusal(text) == "game.txt:24: Carrier can only head east or west"


def test_half_a_salvo_is_refused():
    game = known_game("salvo")
    game.land((0, 0))
    assert "the last salvo is not whole" in refusal(full_text(game))


def test_missing_short_and_huge_files():
    with pytest.raises(FileError, match=r"^game.txt:1: cannot read"):
        saves.load("game.txt")
    assert refusal(TEXT[:-3]).startswith("game.txt:21: the file is cut short")
    assert refusal(TEXT + "\n" * 10**6).endswith("the file is over 1,000,000 bytes")
    lines = save_text(known_game("salvo", "moving")).splitlines(keepends=True)
    for count in set(range(len(lines))) - {21}:
        assert "cut short" in refusal("".join(lines[:count]))


def outcome(game):
    totals = [stats_of(game.shots_of(player))[:3] for player in (0, 1)]
    return game.winner(), totals, save_text(game)


@pytest.mark.parametrize("rules", games.EVERY_KIND_AS_CASES, ids=str)
@settings(max_examples=6)
@given(games.seeds, games.levels, st.integers(0, 70))
def test_a_loaded_game_plays_on_the_same(rules, seed, level, moves):
    game = games.play(games.random_game(seed, rules, level), seed, moves)
    manual, automatic = load(save_text(game)), load(full_text(game))
    assert manual.notes == automatic.notes == []
    assert (save_text(game).count("\n") == 21) == (rules == STANDARD and not level)
    assert max(map(len, full_text(game).splitlines()[21:]), default=0) < 60
    for each in (game, manual.game, automatic.game):
        games.play(each, seed + 1)
    assert outcome(manual.game) == outcome(game)
    assert automatic.game.shots == game.shots


@pytest.mark.parametrize("moves", [0, 1, 8])
def test_shots_of_unknown_order_survive_the_autosave(moves):
    game = games.play(load(TEXT).game, 1, moves)
    again = load(full_text(game)).game
    assert (again.shots, again.turn, again.round) == (game.shots, game.turn, game.round)


SAMPLES = [path.read_text() for path in sorted(SAVES.glob("*.txt"))]
scraps = st.sampled_from(["", ",", "\n", "A1", "0", "P2", "CAR", "=", "#"]) | st.text()


@pytest.mark.slow
@settings(max_examples=300)
@given(st.sampled_from(SAMPLES), st.randoms(use_true_random=True), scraps)
def test_a_damaged_save_is_consistent_or_refused_by_line(text, rng, scrap):
    start = rng.randrange(len(text))
    text = text[:start] + scrap + text[start + rng.choice([0, 1, 2, 3, 30, 9999]) :]
    try:
        game = load(text).game
    except FileError as error:
        assert 1 <= error.line <= len(text.splitlines()) + 1
    else:
        again = load(full_text(game))
        assert (full_text(again.game), again.notes) == (full_text(game), [])
        assert games.play(game, 1).winner() is not None


def test_a_comment_keeps_the_empty_lines_before_it():
    text = save_text(known_game())
    assert save_text(load(text.replace("\n", "\n# a note\n", 1)).game) == text


@pytest.mark.parametrize(
    ("line", "checksum"), [("0BADC0DE", "0badc0de"), ("\xe9", None)]
)
def test_only_a_sound_checksum_is_kept(line, checksum):
    text = TEXT + HISTORY.replace("\n", f"\nsaved={line}\n", 1)
    assert load(text).checksum == checksum


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("rule=quick\n", "", "needs the rule of a variant"),
        ("turn=P2", "turn=P1", "the list of shots leads to turn=P2"),
        ("ship=P2,DES,C2,C3\n", "", "the fleet lacks Destroyer"),
        ("hit,DES", "hit,CRU", "the game so far makes this shot=1,P1,C2,hit,DES"),
        ("moves=1\n", "", "cut short"),
        ("format=3", "format=5", "comes from a later release"),
    ],
)
def test_a_damaged_save_of_format_3_is_refused(old, new, error):
    rules = Rules.of("quick")
    game = Game([saves.read_fleet(write("f", QUICK), rules) for _ in "12"], rules)
    fire(game, "C2")
    with pytest.raises(FileError, match=rf"save:\d+: .*{error}"):
        saves.load("save", full_text(game).replace(old, new).encode())


def test_a_save_may_have_a_million_bytes():
    text = games.padded(TEXT, 1_000_000)
    assert save_text(load(text).game) == TEXT
    assert refusal(text + "\n").endswith("the file is over 1,000,000 bytes")


@pytest.mark.parametrize(
    ("names", "keys"),
    [
        ("salvo moving", "format rule computer heading shot moves"),
        ("quick", "format rule computer ship shot turn moves"),
    ],
)
def test_the_keys_are_written_in_the_order_of_the_manual(names, keys):
    game = games.play(games.random_game(1, Rules.of(*names.split()), "easy"), 1, 2)
    written = re.findall(r"(?m)^(\w+)=", full_text(game))
    assert [key for key, _ in groupby(written)] == keys.split()


def test_an_empty_line_counts_only_among_the_first_21():
    after = TEXT + "\n" + HISTORY.replace("\n", "\n\n")
    assert full_text(load(after).game) == TEXT + HISTORY
    among = TEXT.replace("\nP2\n", "\n\nP2\n")
    assert refusal(among).startswith("game.txt:21: expected P1 or P2")
