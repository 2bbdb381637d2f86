"""The order of play: the title, placing, the turns and the ending.

The wording and the layout are left to a presenter: the assignment's piped text, the
full screen, or the lines of --plain.
"""

from contextlib import suppress
from dataclasses import replace
from random import Random

from board import Board
from twoplayer.cli.flow.placing import FleetGatherer
from twoplayer.cli.flow.saver import Saver
from twoplayer.cli.flow.turns import Turn
from twoplayer.cli.plain.console import QuitRequest
from twoplayer.cli.plain.presenter import BackToTitle, Presenter, Settings
from twoplayer.model import STANDARD, Ending, Match
from twoplayer.opponent import computers_turn, start_game


class Dialogue:
    """One run of the program. Any part can quit by raising EOFError, as Ctrl-D does."""

    def __init__(self, presenter: Presenter, settings: Settings, rng: Random) -> None:
        self._presenter = presenter
        self._console = presenter.console
        self._settings = settings
        self._rng = rng
        self._saver = Saver(self._console)

    def run(self) -> None:
        """Play until the players quit. A bad fleet file raises FileError."""
        try:
            while True:
                with suppress(BackToTitle):  # raising that starts the loop again
                    self._title()
        except EOFError:
            return
        finally:
            self._saver.leave()

    def _title(self) -> None:
        """Offer the title menu once, and play the match that it leads to, if any."""
        if self._saver.kept_in:
            self._console.tell(f"Your game is kept in {self._saver.kept_in}.")
        saver = self._saver = Saver(self._console)
        # The menu changes a copy. Its rules stay chosen afterwards, but not its level.
        settings = replace(self._settings)
        command = self._presenter.ask_title(settings, saver.commands())
        self._settings.rules = settings.rules
        if command == "Q":
            raise EOFError
        if command == "N":
            match = Match(settings.rules, settings.level)
            if match.level is None:
                self._presenter.ask_names(match)
            self._play_match(match)
            return
        if command == "V":
            self._look_back(saver.open_last_game())
        elif saved := saver.resume() if command == "R" else saver.load():
            if settings.rules not in (STANDARD, saved.rules):
                note = f"note: a saved game keeps its own rules: {saved.rules}"
                self._console.warn(note)
            if saved.game is None:
                self._place_fleets(saved, is_resumed=True)
            self._play_match(saved)

    def _look_back(self, match: Match | None) -> None:
        """Show a finished game. Its match may have gone on, so it cannot be played."""
        if match and match.game and (ending := match.ending()):
            self._presenter.show_ending(match, ending)
            if self._presenter.ask_after(match, settings=None) == "Q":
                raise EOFError

    def _play_match(self, match: Match) -> None:
        """Play one game after another, until the players go to the title or quit."""
        while True:
            if match.game is None:
                self._place_fleets(match, is_resumed=False)
            ending = match.ending() or self._play(match)
            self._presenter.show_ending(match, ending)
            played = Settings(match.rules, match.level)
            settings = replace(played)  # a copy, which the menu may change
            answer = self._ask_after(match, settings)
            self._settings.rules = settings.rules
            if answer == "Q":
                raise EOFError
            if answer == "T":
                return
            self._console.take_back_farewell()  # this ending would mislead later on
            if answer == "O":
                self._saver.forget_ending(match)
                match.play_on()
            elif settings == played:
                match.next_game()
                self._saver.forget_game_txt()
            else:  # another game or level begins a new match
                match = Match(settings.rules, settings.level, names=match.names)
                self._saver = Saver(self._console)

    def _ask_after(self, match: Match, settings: Settings) -> str:
        """Ask what follows a game. Leaving is confirmed if the score would be lost."""
        while True:
            try:
                answer = self._presenter.ask_after(match, settings)
            except QuitRequest:  # from the review, or from another menu
                answer = "Q"
            if answer not in ("Q", "T") or not self._console.interactive:
                return answer
            if self._saver.may_leave(to_title=answer == "T"):
                return answer

    def _place_fleets(self, match: Match, is_resumed: bool) -> None:
        """Have the fleets placed, and begin the game."""
        gatherer = FleetGatherer(match, self._presenter, self._saver, self._rng)

        def boards_of(people: int) -> list[Board]:
            return gatherer.gather(people, is_resumed)

        rules, level = match.rules, match.level
        match.begin(start_game(rules, level, self._rng, boards_of, match.number()))

    def _play(self, match: Match) -> Ending:
        """Take turns until the game ends. A move is autosaved before it is shown."""
        game = match.battle()
        self._saver.autosave(match)
        while (ending := match.ending()) is None:
            if choose := computers_turn(game):
                cells = choose()
            else:
                cells = Turn(match, self._presenter, self._saver).ask_targets()
            shots = [] if match.ending() else game.fire(cells)  # it may be resigned
            match.named = []
            self._saver.autosave(match)
            self._presenter.show_shots(match, shots)
        return ending
