"""The self-test. A stand-in plays macOS, whose real sandbox has not been tried."""

import sys
from pathlib import Path

import pytest
from course import check
from planted import CORRECT, submit

from grader.running import launchers, self_test, working_sandbox

LAUNCHERS_MODULES = launchers._compiled_modules()
HAS_LANDLOCK = working_sandbox().system == "Landlock"
ALONE = "audit hook alone, which stops accidents but not a determined attack."
# This stands in for the C library, and so gets the profile that macOS would get.
STAND_IN = """
import ctypes, os, sys
from grader.running.inside.landlock import Landlock
from grader.running.inside.library import library_folders

def wall(library):
    place = os.path.dirname(os.getcwd())
    Landlock(library, {shared}, place).confine(os.getcwd())

class Library:
    def sandbox_init(self, profile, flags, cause):
        assert b"(deny default)" in profile
        assert f'file-write* (subpath "{{os.getcwd()}}")'.encode() in profile
        ctypes.CDLL = real
        {behaviour}

real = ctypes.CDLL
confine = MacSandbox.confine

def confine_by_the_stand_in(self, folder):
    ctypes.CDLL = lambda name: Library()
    confine(self, folder)

MacSandbox.confine = confine_by_the_stand_in
"""


@pytest.fixture(autouse=True)
def afresh():
    working_sandbox.cache_clear()
    yield
    working_sandbox.cache_clear()


def change_module(monkeypatch, name, text):
    """Have the launcher run a text after one of its modules."""
    name = f"grader.running.inside.{name}"
    source = Path(sys.modules[name].__file__).read_text() + text
    modules = LAUNCHERS_MODULES | {name: compile(source, "<grader>", "exec")}
    monkeypatch.setattr(launchers, "_compiled_modules", lambda: modules)


@pytest.mark.skipif(not HAS_LANDLOCK, reason="the stand-in is built on Landlock")
@pytest.mark.parametrize(
    ("behaviour", "ending"),
    [
        ("wall(library_folders()); return 0", "audit hook and the macOS sandbox."),
        ("return -1", ALONE),  # It refuses the profile.
        ("return 0", ALONE),  # It confines nothing.
        ("wall([]); return 0", ALONE),  # It spoils a fair program.
    ],
)
def test_the_sandbox_of_macos_is_used_only_if_it_works(behaviour, ending, monkeypatch):
    shared = working_sandbox().shared_libraries
    working_sandbox.cache_clear()
    change_module(
        monkeypatch, "macos", STAND_IN.format(behaviour=behaviour, shared=shared)
    )
    monkeypatch.setattr(self_test.sys, "platform", "darwin")
    assert working_sandbox().describe().endswith(ending)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds this limit")
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("MEMORY = 0", "a correct program fails: "),
        ("del resource", "a program could not be started: NameError("),
    ],
)
def test_a_launcher_that_spoils_a_fair_program_gives_no_mark(text, cause, monkeypatch):
    change_module(monkeypatch, "limits", text)
    status, out, err = check(submit(CORRECT), "--csv", "marks.csv")
    assert (status, out) == (2, "")
    assert err.startswith(f"{sys.executable}: the grader cannot work here: {cause}")
