"""When a game is saved, and when to ask before another game's save is replaced."""

import os
from contextlib import suppress

from textfile import FileError, escape
from twoplayer.cli.flow import resuming
from twoplayer.cli.plain.console import Console
from twoplayer.model import Game
from twoplayer.saves import (
    ClaimedFile,
    Saved,
    autosave_names,
    clear_leftovers,
    full_text,
    load,
    save_text,
    write_autosave,
)


class Saver:
    """Saves one game: to game.txt when asked, and at a terminal to its own autosave."""

    def __init__(self, console: Console) -> None:
        self._console = console
        # A ClaimedFile remembers a checksum of what this game last saw in the file. So
        # it can tell when another game has written there since.
        self._manual = ClaimedFile("game.txt")
        self._auto: ClaimedFile | None = None
        self._auto_text = ""  # what the autosave should hold
        self._manual_text = ""  # what was saved to game.txt, until the next move
        self._last_move_time: int | None = None  # a file's date, in nanoseconds
        self._failure = ""  # why autosaving fails, once the player has been told
        self.kept_in: str | None = None  # the file that has the game as it is now
        clear_leftovers()

    def can_resume(self) -> bool:
        """Tell whether there is an autosave to resume or to discard."""
        return self._console.interactive and any(resuming.unfinished(self._console))

    def resume(self) -> Game | None:
        """Return the game in an autosave, asking which if there are several."""
        chosen = resuming.pick(self._console)
        if chosen is None or chosen.saved is None:
            return None
        self._auto = chosen.file
        self._manual.claimed = chosen.saved.checksum
        return self._take_up(chosen.saved)

    def load(self) -> Game | None:
        """Return the game in game.txt, or say why not."""
        self._manual.claim()
        try:
            saved = load(self._manual.name)
        except FileError as error:
            self._console.warn(error)
            return None
        # Reuse an autosave of just this game, or each load would leave another copy.
        text = full_text(saved.game, self._manual.claimed)
        for file in map(ClaimedFile, autosave_names()):
            file.claim()
            if self._console.interactive and file.holds(text):
                self._auto = file
        return self._take_up(saved)

    def autosave(self, game: Game) -> None:
        """Keep the game as it is now, at its start or after a move."""
        self._manual_text, self._last_move_time = "", None
        self._update_autosave(game)

    def make_sure(self) -> None:
        """Write the autosave unless it is up to date, and set `kept_in` to match."""
        self.kept_in = None
        if self._manual_text and self._manual.holds(self._manual_text):
            self.kept_in = self._manual.name
        if not self._auto_text:
            return
        try:
            self._auto = write_autosave(self._auto, self._auto_text)
        except OSError as error:
            failure = _failure(self._auto.name if self._auto else "autosave", error)
            if failure != self._failure:
                self._console.warn(failure)
            self._failure = failure
        else:  # there was no error
            self.kept_in, self._failure = self._auto.name, ""
            self._date_by_last_move(self._auto.name)

    def save(self, game: Game) -> None:
        """Write game.txt, and say how that went."""
        file, text = self._manual, save_text(game)
        try:
            if not self._console.interactive:
                file.write(text)
            elif not self._write_after_asking(text):
                self._console.tell("Not saved.")
                return
        except OSError as error:
            self._console.warn(_failure(file.name, error))
            return
        self._console.tell(f"Game saved to {file.name}")
        self._manual_text = text
        self._update_autosave(game)  # the autosave notes game.txt's new checksum

    def finish(self) -> None:
        """Remove the autosave of a game that has ended."""
        self.kept_in, self._auto_text, self._manual_text = None, "", ""
        if self._auto:
            self._auto.remove()

    def leave(self) -> None:
        """Tell a person who has quit which file holds their game."""
        self.make_sure()
        if self._console.interactive and self.kept_in:
            where = f"Your game is in {self.kept_in}, in {escape(os.getcwd())}"
            key = "L" if self.kept_in == self._manual.name else "R"
            self._console.leave_with(
                [where, f"To go on, start there and choose {key}."]
            )

    def _update_autosave(self, game: Game) -> None:
        """Write the game to its autosave, if this is a terminal."""
        if self._console.interactive:
            self._auto_text = full_text(game, self._manual.claimed)
        self.make_sure()

    def _date_by_last_move(self, name: str) -> None:
        """Set an autosave's date to the time of its game's last move.

        A window that has stood idle may have to write its game again when it quits.
        That copy must not be listed as newer than a game that was played on meanwhile.
        """
        with suppress(OSError):  # the game is saved, whatever its date
            if self._last_move_time is None:
                self._last_move_time = os.stat(name).st_mtime_ns
            else:
                os.utime(name, ns=(self._last_move_time, self._last_move_time))

    def _write_after_asking(self, text: str) -> bool:
        """Write game.txt, but ask first if it is another game's. False means no."""
        while not self._manual.write_if_own(text):
            other = ClaimedFile(self._manual.name)
            other.claim()
            if not self._console.confirm(resuming.contents(other.name), "Replace it?"):
                return False
            self._manual.claimed = other.claimed
        return True

    def _take_up(self, saved: Saved) -> Game:
        """Show any notes on what was corrected in a save, and return its game."""
        for note in saved.notes:
            self._console.warn(note)
        return saved.game


def _failure(name: str, error: OSError) -> str:
    """Return the message for a file that could not be written."""
    return f"{name}: not saved: {error.strerror}. Any older save is unchanged."
