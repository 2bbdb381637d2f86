"""The Windows half of platforms.py, against a stand-in for its console."""

import ctypes
import runpy
import sys
from unittest.mock import Mock

import pytest
from support import ROOT


@pytest.mark.parametrize("modern", [True, False])
def test_escape_codes_and_history_are_set_and_restored(monkeypatch, modern):
    kernel = Mock(
        **{"GetStdHandle.return_value": 7, "SetConsoleMode.return_value": modern}
    )
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        for unix_only in ("termios", "readline"):
            patch.setitem(sys.modules, unix_only, None)
        prepared = runpy.run_path(str(ROOT / "twoplayer/cli/platforms.py"))["prepared"]
    monkeypatch.setattr(ctypes, "windll", Mock(kernel32=kernel), raising=False)
    with prepared(print, print) as escapes:
        assert escapes == modern
        assert kernel.SetConsoleHistoryInfo.call_args.args[0][1] == 0
    modes = [call.args[1] for call in kernel.SetConsoleMode.call_args_list]
    assert modes == ([5, 0] if modern else [5])
    assert kernel.SetConsoleHistoryInfo.call_count == 2
