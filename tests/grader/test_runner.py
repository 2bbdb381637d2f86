"""One run: its folder, its imports and its limits."""

import os
import signal
import subprocess
import sys
import time
import venv
from pathlib import Path

import pytest
from planted import CORRECT, GRADER, submit
from support import ROOT, posix_only, run, start, write

from grader.runner import FLOODED, TIMED_OUT, UNRUN, Run, Runner
from grader.suite import build_suite

CASES = build_suite(games=0)
# Starts a child, and once both are up, leaves the two ids in a file.
PARENT = """
import os, subprocess, sys, time
child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(99)"])
open(os.path.join({folder!r}, f"{{os.getpid()}} {{child.pid}}.pids"), "w").close()
time.sleep({seconds})
"""


def runs(text, count=1, timeout=30):
    return Runner(Path(submit(text), "battleship.py"), timeout).run_all(CASES[:count])


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def all_have_ended():
    pids = [pid for each in Path().glob("*.pids") for pid in each.stem.split()]
    assert pids
    command = ["ps", "-o", "stat=", "-p", ",".join(pids)]
    states = subprocess.run(command, capture_output=True, text=True).stdout.split()
    return all(state.startswith("Z") for state in states)


def test_each_run_has_a_folder_of_its_own_which_is_then_removed():
    text = "import os; print(os.getcwd()); print(len(os.listdir())); open('x', 'w')"
    folders, counts = zip(
        *(each.stdout.splitlines() for each in runs(text, 3)), strict=True
    )
    assert len(set(folders)) == 3 and not any(map(os.path.exists, folders))
    assert counts == ("3", "3", "3")
    assert os.listdir("student") == ["battleship.py"]


def test_a_students_own_modules_and_packages_are_found():
    Path("student/parts").mkdir(parents=True)
    write("student/board.py", "from parts.words import WORD")
    write("student/parts/words.py", "WORD = 'mine'")
    assert runs("import board; print(board.WORD); exit(); print(2)") == [Run("mine\n")]
    assert not list(Path().rglob("__pycache__"))


@posix_only
def test_our_modules_are_not_found_even_if_installed():
    venv.create("venv", symlinks=True)
    [packages] = Path("venv/lib").glob("*/site-packages")
    write(packages / "ours.pth", str(ROOT))
    submit("import board")
    _, out, _ = run(
        ["venv/bin/python", *GRADER[1:], "check", "student", "--games", "0"]
    )
    assert "ModuleNotFoundError: No module named 'board'" in out


def test_the_environment_is_not_passed_on(monkeypatch):
    monkeypatch.setenv("TOKEN", "secret")
    assert runs("import os; print(os.getenv('TOKEN'))") == [Run("None\n")]


def test_a_traceback_is_the_students_alone():
    [ran] = runs("def f():\n    raise KeyError(1)\nf()")
    places = [line.strip() for line in ran.stderr.splitlines() if "File" in line]
    assert places == [
        'File "battleship.py", line 3, in <module>',
        'File "battleship.py", line 2, in f',
    ]


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_flood_is_cut_off(stream):
    [ran] = runs(f"import sys\nwhile True: print('x' * 99, file=sys.{stream})")
    assert ran.trouble == FLOODED


@pytest.mark.skipif(sys.platform != "linux", reason="macOS and Wine may not limit it")
def test_memory_is_limited():
    assert "MemoryError" in runs("bytearray(2**30)")[0].stderr


def test_three_time_outs_end_a_programs_runs():
    ran = runs("while True: pass", count=40, timeout=0.1)
    assert [each.trouble for each in ran] == [TIMED_OUT] * 3 + [UNRUN] * 37


def test_a_first_time_out_is_run_again_alone(monkeypatch):
    busy, company = set(), []

    def fake(self, case, stop):
        busy.add(case.name)
        if case is CASES[1]:
            company.append(len(busy))
        else:
            time.sleep(0.05)
        busy.remove(case.name)
        return Run(trouble=TIMED_OUT if case is CASES[1] and len(company) == 1 else "")

    monkeypatch.setattr(Runner, "_run", fake)
    assert runs(CORRECT, count=6) == [Run()] * 6
    assert company[1:] == [1]


@posix_only
def test_children_are_ended_with_the_program():
    assert runs(PARENT.format(folder=os.getcwd(), seconds=0)) == [Run()]
    wait_for(all_have_ended)


@posix_only
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_leaves_nothing_behind(number, monkeypatch):
    Path("scratch").mkdir()
    monkeypatch.setenv("TMPDIR", os.path.abspath("scratch"))
    submit(PARENT.format(folder=os.getcwd(), seconds=99))
    with start([*GRADER, "check", "student", "--timeout", "99"]) as grading:
        wait_for(lambda: list(Path().glob("*.pids")))
        grading.send_signal(number)
        assert grading.communicate(timeout=30) == (b"", b"")
    assert grading.returncode == 130
    wait_for(all_have_ended)
    assert os.listdir("scratch") == []
