"""Fleet files and saves: their text, and writing it safely."""

from twoplayer.saves.atomic import clear_leftovers, folder_locked
from twoplayer.saves.autosaves import LAST_GAME, autosave_names, write_autosave
from twoplayer.saves.claimed_file import ClaimedFile
from twoplayer.saves.fleetfile import place_listed, read_fleet
from twoplayer.saves.savefile import Saved, full_text, load, match_text, save_text

__all__ = [
    "LAST_GAME",
    "ClaimedFile",
    "Saved",
    "autosave_names",
    "clear_leftovers",
    "folder_locked",
    "full_text",
    "load",
    "match_text",
    "place_listed",
    "read_fleet",
    "save_text",
    "write_autosave",
]
