"""Play the game in this process, from a list of answers.

That is much quicker than a pseudo-terminal (see seat.py), but it does not use curses.
"""

import io
from contextlib import redirect_stdout
from random import Random
from unittest.mock import patch

from support import write

from twoplayer.cli import Console, Dialogue, Key, Screen, Settings, Terminal, Transcript
from twoplayer.model import STANDARD
from twoplayer.saves import full_text


class Rehearsal(Terminal):
    """A terminal that keeps each page, and checks it against a screen of 80 x 24.

    An answer is a typed line, a Key, or a function that makes one from the page.
    """

    def __init__(self, answers):
        super().__init__()
        self.has_keys = True
        self.answers = list(answers)
        self.pages = []
        self.prompt = ""

    @property
    def page_lines(self):
        return self.pages[-1].split("\n")

    def show(self, lines):
        lines = lines[1:]  # without curses, an empty line comes before each page
        assert len(lines) <= 23 and max(map(len, lines)) < 80, "\n".join(lines)
        self.pages.append("\n".join(lines))

    def ask(self, prompt):
        assert len(prompt) < 70
        self.prompt = prompt.strip()
        if not self.answers:
            raise EOFError
        answer = self.answers.pop(0)
        if callable(answer):
            answer = answer(self.pages[-1])
        return answer if isinstance(answer, Key) else answer.upper()


def rehearse(*answers, game=None, rules=STANDARD, level=None):
    """Give these answers at the full screen, after loading the game if there is one.

    Return the terminal, as it is when the answers have run out or the player has quit.
    """
    if game:
        write("game.txt", full_text(game))
        answers = ["L", *answers]
    terminal = Rehearsal(answers)
    Dialogue(Screen(terminal), Settings(rules, level), Random(1)).run()
    assert terminal.answers == []
    return terminal


def turn_page(game):
    """Return the lines that the player on turn sees."""
    return rehearse(game=game).page_lines


def own_fleet_page(game):
    """Return the lines that the player on turn sees after asking for their fleet."""
    return rehearse("O", "", game=game).page_lines


def piped_turn(game):
    """Return the text that a pipe gets when it loads this game."""
    write("game.txt", full_text(game))
    dialogue = Dialogue(Transcript(Console()), Settings(), Random(1))
    with (
        patch("builtins.input", side_effect=["L", EOFError]),
        redirect_stdout(io.StringIO()) as output,
    ):
        dialogue.run()
    return output.getvalue()
