"""A match of three games, in which the real program is killed at random moments."""

import os
import subprocess
import time
from pathlib import Path
from random import Random

import games
import pytest
from support import GAME, environment

from twoplayer.model import Game, Match, Rules, layout_of
from twoplayer.saves import autosave_names, match_text

RULES = Rules.of("salvo")


def moves_of_a_match(match, rng):
    """Yield each answer, after making the change that it should make to the match."""
    layouts = [layout_of(board) for board in games.known_game().boards]
    name_of = RULES.variant.cell_name
    for number in 1, 2, 3:
        for player, layout in enumerate(layouts):
            for ship, berth in layout.items():
                match.fleets[player][ship] = berth
                yield " ".join(map(name_of, berth))
            match.ready[player] = True
            if player == 1:
                match.begin(Game([RULES.board(each) for each in layouts], RULES))
                match.game.turn = 1 - number % 2
            yield ""
        while not match.ending():
            game = match.game
            ships = [at for berth in layouts[1 - game.turn].values() for at in berth]
            cells = game.record().open_cells()
            rng.shuffle(cells)
            cells.sort(key=lambda cell: cell not in ships)
            for cell in cells[: game.shots_due()]:
                match.named.append(cell)
                if len(match.named) == game.shots_due():
                    game.fire(match.named)
                    match.named = []
                yield name_of(cell)
        match.next_game()
        yield "P"


class Window:
    """The game under --plain, which is spoken to through pipes."""

    def __init__(self, *answers):
        self.process = subprocess.Popen(
            [*GAME, "--plain", "--shots", "salvo"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment(),
            bufsize=0,
        )
        self.wait()
        for answer in answers:
            self.send(answer)
            self.wait()

    def send(self, answer):
        self.process.stdin.write(f"{answer}\n".encode())

    def wait(self):
        """Read up to the next question, and pass any warning about a fleet."""
        output = b""
        while not output.endswith(b" "):
            piece = os.read(self.process.stdout.fileno(), 65536)
            assert piece, output
            output += piece
        if output.endswith(b"only: press Enter "):
            self.send("")
            self.wait()

    def kill(self):
        self.process.kill()
        self.process.communicate()


@pytest.mark.slow
def test_a_kill_loses_at_most_the_answer_that_was_being_read():
    rng, match = Random(41), Match(RULES, names=["Ada", "Bo"])
    window = Window("N", "Ada", "Bo")
    before, stages = None, set()
    try:
        for answer in moves_of_a_match(match, rng):
            after = match_text(match)
            window.send(answer)
            if before and (rng.random() < 0.15 or match.ending() or answer == "P"):
                time.sleep(rng.choice([0, 0.001, 0.003, 0.01]))
                window.kill()
                kept = Path("autosave.txt").read_text()
                assert kept in (before, after)
                stages.add((bool(match.game), bool(match.named), bool(match.ending())))
                window = Window("R", *([answer] if kept == before else []))
            else:
                window.wait()
            assert Path("autosave.txt").read_text() == after
            before = after
    finally:
        window.kill()
    assert len(stages) == 4  # placing, a turn, half a salvo, and between games
    assert (sum(match.wins), autosave_names()) == (3, ["autosave.txt"])
