"""When a game is saved, and when to ask before another game's save is replaced."""

import os
from contextlib import suppress

from textfile import FileError, escape
from twoplayer.cli.flow import resuming
from twoplayer.cli.plain.console import Console
from twoplayer.model import Match
from twoplayer.saves import (
    LAST_GAME,
    ClaimedFile,
    Saved,
    autosave_names,
    clear_leftovers,
    folder_locked,
    load,
    match_text,
    save_text,
    write_autosave,
)


class Saver:
    """Saves one match to its autosave, and its game to game.txt when asked."""

    def __init__(self, console: Console) -> None:
        self._console = console
        # A ClaimedFile remembers a checksum of what this game last saw in the file. So
        # it can tell when another game has written there since.
        self._manual = ClaimedFile("game.txt")
        self._auto: ClaimedFile | None = None
        self._auto_text = ""  # what the autosave should hold, if there is anything
        self._manual_text = ""  # what game.txt holds, while that is the whole match
        self._last_move_time: int | None = None  # a file's date, in nanoseconds
        self._failure = ""  # why autosaving fails, once the player has been told
        self.kept_in: str | None = None  # the file that has the match as it is now
        clear_leftovers()

    def commands(self) -> list[str]:
        """List the title's commands that have a file to open: R, V, both or neither."""
        has_file = {"R": bool(autosave_names()), "V": os.path.isfile(LAST_GAME)}
        return [command for command in has_file if has_file[command]]

    def resume(self) -> Match | None:
        """Return the match in an autosave, asking which if there are several."""
        chosen = resuming.pick(self._console)
        if chosen is None or chosen.saved is None:
            return None
        self._auto = chosen.file
        self._manual.claimed = chosen.saved.checksum
        return self._take_up(chosen.saved)

    def load(self) -> Match | None:
        """Return the match in game.txt, or say why not."""
        self._manual.claim()
        return self._open(self._manual.name)

    def open_last_game(self) -> Match | None:
        """Return the match whose game ended last, or say why not."""
        return self._open(LAST_GAME)

    def forget_ending(self, match: Match) -> None:
        """Stop offering a game as the last finished one, since it will go on."""
        file = ClaimedFile(LAST_GAME)
        file.claim()
        if file.holds(match_text(match)):
            file.remove()

    def forget_game_txt(self) -> None:
        """Count game.txt as another game's, since the next game is about to begin."""
        self._manual.claimed = None

    def autosave(self, match: Match) -> None:
        """Keep the match as it is now. Call this after every change."""
        if not self._console.interactive:
            return
        self._manual_text, self._last_move_time = "", None
        if match.ending():
            self.forget_game_txt()
            with suppress(OSError):  # the autosave will fail too, and say why
                ClaimedFile(LAST_GAME).write(match_text(match))
        has_ships = match.game or match.offer or any(match.fleets)
        if has_ships or any(match.wins) or any(match.names):
            self._update_autosave(match)
        else:  # there is nothing to lose yet, or every ship has been taken back
            self.kept_in, self._auto_text = None, ""
            if self._auto:
                self._auto.remove()

    def may_leave(self, to_title: bool) -> bool:
        """Return True if the match is safe in a file. If it is not, ask the player."""
        self.make_sure()
        if self._auto_text and not self.kept_in:
            question = "Really go to the title?" if to_title else "Really quit?"
            return self._console.confirm("This game has not been saved.", question)
        return True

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

    def save(self, match: Match) -> None:
        """Write game.txt, and say how that went."""
        file, text = self._manual, save_text(match.battle())
        try:
            if not self._console.interactive:
                self._write_after_copying(text)
            elif not self._write_after_asking(text):
                self._console.tell("Not saved.")
                return
        except OSError as error:
            self._console.warn(_failure(file.name, error))
            return
        self._console.tell(f"Game saved to {file.name}")
        if self._console.interactive:
            self._manual_text = "" if match.named or any(match.wins) else text
            self._update_autosave(match)  # the autosave notes game.txt's new checksum

    def leave(self) -> None:
        """Tell a person who has quit which file holds their game."""
        self.make_sure()
        if self.kept_in:
            where = f"Your game is in {self.kept_in}, in {escape(os.getcwd())}"
            key = "L" if self.kept_in == self._manual.name else "R"
            self._console.leave_with(
                [where, f"To go on, start there and choose {key}."]
            )

    def _open(self, name: str) -> Match | None:
        """Return the match in a file, or say why not."""
        try:
            saved = load(name)
        except FileError as error:
            self._console.warn(error)
            return None
        # Reuse an autosave of just this match, or each load would leave another copy.
        text = match_text(saved.match, self._manual.claimed)
        for file in map(ClaimedFile, autosave_names()):
            file.claim()
            if file.holds(text):
                self._auto = file
        return self._take_up(saved)

    def _update_autosave(self, match: Match) -> None:
        """Write the match to its autosave."""
        self._auto_text = match_text(match, self._manual.claimed)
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

    def _write_after_copying(self, text: str) -> None:
        """Write game.txt for a pipe, which cannot be asked. Keep what was in it."""
        with folder_locked():
            if copy := self._manual.keep_foreign():
                held = f"{self._manual.name} held another game"
                self._console.warn(f"note: {held}, which is kept in {copy}")
            self._manual.write(text)

    def _write_after_asking(self, text: str) -> bool:
        """Write game.txt, but ask first if it is another game's. False means no."""
        while not self._manual.write_if_own(text):
            other = ClaimedFile(self._manual.name)
            other.claim()
            if not self._console.confirm(resuming.contents(other.name), "Replace it?"):
                return False
            self._manual.claimed = other.claimed
        return True

    def _take_up(self, saved: Saved) -> Match:
        """Show any notes on what was corrected in a save, and return its match."""
        for note in saved.notes:
            self._console.warn(note)
        return saved.match


def _failure(name: str, error: OSError) -> str:
    """Return the message for a file that could not be written."""
    return f"{name}: not saved: {error.strerror}. Any older save is unchanged."
