"""The order of play: the title, the turns and the ending.

The wording and the layout are left to a presenter, which is either the assignment's
plain text or the full screen. A match is a series of games that share a score.
"""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

from twoplayer.cli.flow.placing import gather_fleets
from twoplayer.cli.flow.saver import Saver
from twoplayer.cli.flow.turns import Resigned, Turn
from twoplayer.cli.plain.presenter import BackToTitle, Presenter, Settings
from twoplayer.model import STANDARD, Game
from twoplayer.opponent import computers_turn, start_game

_SCORE_IS_LOST = "The score is not kept: when you resume, it starts again from 0-0."


class Dialogue:
    """One run of the program. Any part can quit by raising EOFError, as Ctrl-D does."""

    def __init__(self, presenter: Presenter, settings: Settings, rng: Random) -> None:
        self._presenter = presenter
        self._console = presenter.console
        self._settings = settings
        self._rng = rng
        self._saver = Saver(self._console)
        self._number = 1  # 1 in the first game of a match, 2 in the second, and so on

    def run(self) -> None:
        """Play until the players quit. A bad fleet file raises FileError."""
        try:
            while True:
                with suppress(BackToTitle):  # raising that starts the loop again
                    if game := self._title():
                        self._play_match(game)
        except EOFError:
            return
        finally:
            self._saver.leave()
            if self._leaves_a_score_behind():
                self._console.leave_with([_SCORE_IS_LOST])

    def _title(self) -> Game | None:
        """Offer the title menu once, and return the game that it leads to, if any."""
        if self._leaves_a_score_behind():
            self._console.tell(_SCORE_IS_LOST)
        self._number = 1
        saver = self._saver = Saver(self._console)
        # The menu changes a copy. Its rules stay chosen afterwards, but not its level.
        settings = replace(self._settings)
        command = self._presenter.ask_title(settings, saver.can_resume())
        self._settings.rules = settings.rules
        if command == "Q":
            raise EOFError
        if command == "N":
            return self._new_game(settings)
        game = saver.resume() if command == "R" else saver.load()
        if game and settings.rules not in (STANDARD, game.rules):
            self._console.warn(f"note: a saved game keeps its own rules: {game.rules}")
        return game

    def _leaves_a_score_behind(self) -> bool:
        """Tell whether the saved game is a rematch. A save holds no score."""
        return self._number > 1 and self._saver.kept_in is not None

    def _new_game(self, settings: Settings) -> Game:
        """Have the fleets placed, and return the game."""
        rng, rules = self._rng, settings.rules
        place = partial(gather_fleets, self._presenter, rng=rng, rules=rules)
        return start_game(rules, settings.level, rng, place, self._number)

    def _play_match(self, game: Game) -> None:
        """Play one game after another, until the players go to the title or quit."""
        while True:
            winner = self._play(game)
            self._presenter.show_ending(game, winner)
            self._saver.finish()
            level = game.computer.level if game.computer else None
            played = Settings(game.rules, level)
            settings = replace(played)  # a copy, which the menu may change
            answer = self._presenter.ask_after(game, settings)
            if answer == "Q":
                raise EOFError
            self._settings.rules = settings.rules
            if answer == "T":
                return
            self._number = self._number + 1 if settings == played else 1
            self._saver = Saver(self._console)
            game = self._new_game(settings)

    def _play(self, game: Game) -> int:
        """Take turns, and return the winner. A move is autosaved before it is shown."""
        if game.winner() is None:
            self._saver.autosave(game)
        while (winner := game.winner()) is None:
            if choose := computers_turn(game):
                cells = choose()
            else:
                try:
                    cells = Turn(game, self._presenter, self._saver).ask_targets()
                except Resigned:
                    return 1 - game.turn
            shots = game.fire(cells)
            self._saver.autosave(game)
            self._presenter.show_shots(game, shots)
        return winner
