"""The manual's examples, run."""

import doctest
import re
import shlex
import subprocess
import sys

import pytest
from support import ROOT, environment, posix_only, run

README = (ROOT / "README.md").read_text(encoding="utf-8")


@posix_only
def test_the_readmes_game():
    command, shown = re.search(r"```console\n\$ (.*)\n([^`]*)```", README).groups()
    command = command.replace("python3", shlex.quote(sys.executable))
    played = subprocess.check_output(
        command, shell=True, cwd=ROOT, env=environment(), text=True
    )
    assert doctest.OutputChecker().check_output(shown, played, doctest.ELLIPSIS)


@pytest.mark.parametrize("page", ["batch.md", "classes.md"])
def test_the_examples_of_a_page(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    result = doctest.testfile(
        f"docs/{page}", False, encoding="utf-8", optionflags=doctest.ELLIPSIS
    )
    assert result.attempted > 0 and result.failed == 0


@posix_only
def test_the_picture_is_of_the_game_as_it_is():
    status, drawn, errors = run([sys.executable, str(ROOT / "tests" / "picture.py")])
    is_current = drawn == (ROOT / "docs" / "turn.svg").read_text()  # too long to diff
    assert (status, errors, is_current) == (0, "", True)
