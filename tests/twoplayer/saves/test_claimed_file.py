import errno
import os
from pathlib import Path

import pytest
from support import posix_only, write

from twoplayer.saves.claimed_file import ClaimedFile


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
    with pytest.raises(OSError):
        ClaimedFile("game.txt").write("x" * 1_000_001)
    assert os.listdir() == []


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
