"""The flow of play, in this process."""

import re
from random import Random

import games
from support import ROOT

from twoplayer.cli import (
    Dialogue,
    Paper,
    Reader,
    Settings,
    parse_options,
    rules_from,
)
from twoplayer.model import HOUSE_RULES, NAMED_GAMES, STANDARD, HouseRule
from twoplayer.saves import load, save_text


def test_a_move_is_autosaved_before_it_is_shown(monkeypatch):
    saved = []

    class Watcher(Reader):
        def show_shots(self, match, shots):
            saved.append(load("autosave.txt").game.shots == match.game.shots)

    def answer():
        if not answers:
            raise EOFError
        return answers.pop(0)

    games.write_fleets()
    answers = ["N", "F", "", "C7", "J0"]
    monkeypatch.setattr("builtins.input", answer)
    settings = Settings(level="easy")
    Dialogue(Watcher(Paper()), settings, Random(1)).run()
    assert saved == [True] * 4


def test_a_row_of_the_table_is_a_whole_rule(monkeypatch):
    governed = []
    row = HouseRule("fog", "fog", "Half, or 50%, is hidden.", set_up=governed.append)
    monkeypatch.setitem(HOUSE_RULES, "fog", row)
    rules = rules_from(parse_options(["--fog", "--shots", "salvo"]))
    assert str(rules) == "salvo, fog"
    loaded = games.load(save_text(games.random_game(1, rules))).game
    assert loaded.rules == rules and set(loaded.boards) <= set(governed)
    assert rules_from(parse_options(["--shots", "one"])) == STANDARD


def test_the_manual_gives_the_options_of_each_named_game():
    manual = (ROOT / "docs/playing.md").read_text(encoding="utf-8")
    for game in NAMED_GAMES.values():
        (options,) = re.findall(rf"(?m)^\| {game.title} \| (?:none|`(.*)`) \|$", manual)
        assert rules_from(parse_options(options.split())) == game.rules
