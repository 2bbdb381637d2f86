"""When a game is saved, and when to ask before another game's save is replaced."""

from textfile import FileError
from twoplayer.cli.console import Console
from twoplayer.model import Game
from twoplayer.saves import ClaimedFile, Saved, full_text, load, save_text


class Saver:
    """One game's dealings with game.txt and, at a terminal, autosave.txt."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._manual = ClaimedFile("game.txt")
        self._auto = ClaimedFile("autosave.txt")
        self._autosaving = console.interactive
        self._complained = False
        self.kept_in: str | None = None  # the file that has the game as it is now

    def can_resume(self) -> bool:
        """Tell whether there is an unfinished autosave. Say so if it is damaged."""
        try:
            return self._autosaving and self._another_is_unfinished()
        except FileError as error:
            self._console.warn(error)
            return False

    def resume(self) -> Game | None:
        """Return the game in the autosave, or say why not."""
        saved = self._open(self._auto)
        if saved:
            self._manual.claimed = saved.checksum
        return saved.game if saved else None

    def load(self) -> Game | None:
        """Return the game in game.txt, or say why not."""
        saved = self._open(self._manual)
        if saved and (saved.game.winner() is not None or self.make_room()):
            return saved.game
        return None

    def make_room(self) -> bool:
        """Tell whether this game may autosave; ask, if another game would be lost."""
        try:
            if not (self._autosaving and self._another_is_unfinished()):
                return True
            situation = f"{self._auto.name} holds an unfinished game."
        except FileError:
            situation = f"{self._auto.name} holds something that cannot be opened."
        agreed = self._console.confirm(situation, "Replace it?")
        if agreed:
            self._auto.claim()
        return agreed

    def autosave(self, game: Game) -> None:
        """Keep the game as it is now. If that fails, say so once."""
        self.kept_in = None
        if not self.make_room():  # a game in another window has taken the file
            self._autosaving = False
            self._console.warn("This game is no longer autosaved. S still saves it.")
        if not self._autosaving:
            return
        try:
            self._auto.write(full_text(game, self._manual.claimed))
            self.kept_in = self._auto.name
        except OSError as error:
            if not self._complained:
                self._console.warn(_failure(self._auto, error))
            self._complained = True

    def save(self, game: Game) -> None:
        """Write game.txt, and say how that went."""
        name = self._manual.name
        asking = self._console.interactive and self._manual.is_foreign()
        if asking and not self._console.confirm(
            f"{name} was not saved by this game.", "Replace it?"
        ):
            self._console.tell("Not saved.")
            return
        try:
            self._manual.write(save_text(game))
        except OSError as error:
            self._console.warn(_failure(self._manual, error))
            return
        self._console.tell(f"Game saved to {name}")
        self.autosave(game)  # which records that game.txt is this game's own
        self.kept_in = self.kept_in or name

    def finish(self) -> None:
        """Remove the autosave of a game that has ended."""
        self.kept_in = None
        if self._autosaving:
            self._auto.remove()

    def _another_is_unfinished(self) -> bool:
        """Tell whether the autosave is another game's, or raise FileError."""
        if not self._auto.is_foreign():
            return False
        return load(self._auto.name).game.winner() is None

    def _open(self, file: ClaimedFile) -> Saved | None:
        """Load a save as this game's own, and give its notes or its error."""
        file.claim()
        try:
            saved = load(file.name)
        except FileError as error:
            self._console.warn(error)
            return None
        for note in saved.notes:
            self._console.warn(note)
        return saved


def _failure(file: ClaimedFile, error: OSError) -> str:
    """Word a failure to write."""
    return f"{file.name}: not saved: {error.strerror}. Any older save is unchanged."
