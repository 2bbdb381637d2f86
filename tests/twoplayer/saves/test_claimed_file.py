import errno
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import games
import pytest
from support import posix_only, run, write

from textfile import FileError
from twoplayer.saves import (
    ClaimedFile,
    autosave_names,
    clear_leftovers,
    full_text,
    load,
    write_autosave,
)


@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "full"), KeyboardInterrupt()])
def test_a_failed_write_leaves_the_old_save_and_nothing_else(monkeypatch, step, error):
    def fail(*arguments):
        raise error

    file = ClaimedFile(write("game.txt", "old"))
    monkeypatch.setattr(os, step, fail)
    with pytest.raises(type(error)):
        file.write("new")
    assert (os.listdir(), Path("game.txt").read_text()) == (["game.txt"], "old")


def test_a_save_too_large_to_load_is_not_written():
    with pytest.raises(OSError, match="too large"):
        ClaimedFile("game.txt").write("x" * 1_000_001)
    assert os.listdir() == []
    ClaimedFile("game.txt").write("x" * 1_000_000)


def test_a_read_only_save_is_not_replaced(monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # root may write to any file
    with pytest.raises(PermissionError, match="denied"):
        ClaimedFile(write("game.txt", "old")).write("new")
    assert Path("game.txt").read_text() == "old"


def test_a_file_is_claimed_by_its_crc_32():
    file = ClaimedFile(write("game.txt", "123456789"))
    file.claim()
    assert file.claimed == "cbf43926"  # the standard check value of CRC-32


def test_only_its_own_file_is_removed():
    mine, theirs = ClaimedFile("autosave.txt"), ClaimedFile("autosave.txt")
    mine.write("one game")
    assert (mine.is_foreign(), theirs.is_foreign()) == (False, True)
    theirs.write("another")
    mine.remove()
    assert os.listdir() == ["autosave.txt"]
    theirs.remove()
    assert os.listdir() == []


@posix_only
def test_a_link_and_a_private_mode_are_kept():
    os.chmod(write("real.txt", "old"), 0o600)
    os.symlink("real.txt", "game.txt")
    ClaimedFile("game.txt").write("new")
    assert Path("real.txt").read_text() == "new"
    assert os.stat("real.txt").st_mode & 0o777 == 0o600


@posix_only
@pytest.mark.parametrize("make", [os.mkdir, lambda name: os.mkfifo(name)])
def test_only_a_regular_file_is_read_or_replaced(make):
    for name in ("game.txt", "autosave.txt"):
        make(name)
    with pytest.raises(FileError, match="not a regular file"):
        load("game.txt")
    with pytest.raises(OSError, match="not a regular file"):
        ClaimedFile("game.txt").write("new")
    assert write_autosave(None, "new").name == "autosave-2.txt"
    assert not os.path.isfile("game.txt") and not os.path.isfile("autosave.txt")


def test_a_finished_games_autosave_is_free_for_the_same_players():
    write("autosave.txt", full_text(games.play(games.known_game(), 1)))
    assert write_autosave(None, full_text(games.known_game())).name == "autosave.txt"


def test_windows_that_save_at_the_same_instant_get_a_file_each():
    def window(number):
        file = ClaimedFile("autosave.txt")
        file.claim()
        start.wait()
        for move in range(5):
            file = write_autosave(file, f"{number} {move}")

    write("autosave.txt", "the game that they all resumed")
    start = Barrier(8)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(window, range(8)))
    texts = sorted(Path(name).read_text() for name in os.listdir())
    assert texts == [f"{number} 4" for number in range(8)]


def test_a_folder_that_stays_locked_is_a_failure(monkeypatch):
    class HoldsTheLock(ClaimedFile):
        def write(self, text):  # write_if_own() calls this with the folder locked
            write_autosave(None, "another window's game")

    monkeypatch.setattr("time.sleep", lambda seconds: None)
    with pytest.raises(OSError, match="another window"):
        HoldsTheLock("game.txt").write_if_own("new")


def test_an_autosave_takes_the_first_free_name():
    write("autosave-3.txt", "taken")
    names = [write_autosave(None, "new").name for _ in range(3)]
    assert names == ["autosave.txt", "autosave-2.txt", "autosave-4.txt"]


def test_autosaves_are_listed_by_their_last_move_and_not_by_name():
    for name, time in ("autosave.txt", 2), ("autosave-2.txt", 3), ("autosave-3.txt", 1):
        os.utime(write(name, "a game"), (0, 1e9 + time))
    assert autosave_names() == ["autosave-2.txt", "autosave.txt", "autosave-3.txt"]


def test_only_the_leftovers_of_writers_that_have_gone_are_cleared():
    gone = run([sys.executable, "-c", "import os; print(os.getpid())"])[1].strip()
    for name in ("game", "autosave-2", "notes"):
        write(f"{name}.txt.{gone}.tmp", "half")
    with open(f"autosave.txt.{os.getpid()}.tmp", "w") as busy:
        clear_leftovers()
    assert sorted(os.listdir()) == [busy.name, f"notes.txt.{gone}.tmp"]
