"""One run: its folder, its imports and its limits."""

import os
import sys
import sysconfig
import time
import venv
from pathlib import Path

import pytest
from planted import CORRECT, GRADER, submit
from support import ROOT, posix_only, run, write

from grader.assignment import CSC_120
from grader.finding import read_submission, student_list_at
from grader.running import FLOODED, NOT_RUN, TIMED_OUT, Run, Runner, working_sandbox
from grader.suite import build_suite

CASES = build_suite(CSC_120, games=0)


def runs(text, count=1, timeout=30):
    if text is not None:
        submit(text)
    found = read_submission(student_list_at(Path("student")).students[0].folder)
    with Runner(found.program, found.files, timeout, working_sandbox()) as runner:
        return list(runner.run_all(CASES[:count]))


def test_each_run_has_a_folder_of_its_own_which_is_then_removed():
    text = (
        "import os; print(os.getcwd()[::-1]); print(len(os.listdir())); open('x', 'w')"
    )
    folders, counts = zip(
        *(each.stdout.splitlines() for each in runs(text, 3)), strict=True
    )
    assert len(set(folders)) == 3 and not any(os.path.exists(f[::-1]) for f in folders)
    assert counts == ("3", "3", "3")
    assert os.listdir("student") == ["battleship.py"]


def test_a_students_own_modules_and_packages_are_found():
    Path("student/parts").mkdir(parents=True)
    write("student/board.py", "from parts.words import WORD")
    write("student/parts/words.py", "WORD = 'mine'")
    assert runs("import board; print(board.WORD); exit(); print(2)") == [Run("mine\n")]
    assert not list(Path().rglob("__pycache__"))


@pytest.mark.slow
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


def test_home_is_the_runs_own_folder():
    text = "import os, tempfile; print(os.path.expanduser('~'), tempfile.gettempdir())"
    assert runs(text) == [Run(". .\n")]


def test_no_run_sees_what_another_did_or_which_case_it_is():
    text = """
import builtins, os
print(hasattr(builtins, "seen"), os.getenv("SEEN"), sorted(os.listdir()))
builtins.seen = os.environ["SEEN"] = open("seen", "w").name
"""
    files = ["battleship.py", "given-guess.txt", "given-placement.txt"]
    assert runs(text, 4) == [Run(f"False None {files}\n")] * 4


@pytest.mark.parametrize(
    "source",
    [
        b"# caf\xe9\nprint(1)",
        b"print(1)\n\n\n# caf\xe9",
        b"# coding: latin-1\nprint('caf\xe9')",
        b"\xef\xbb\xbfprint(1)",
        b"import sys; print(sys.argv, __name__, __doc__, __spec__)",
        b"print(open('words.txt').read())",
        b"import parts.reader; print(parts.reader.beside('words.txt'))",
        b"import atexit; atexit.register(print, 'last'); print('first')",
        b"import threading as t; t.Timer(0.05, print, ['late']).start()",
        b"class A:\n    def __del__(self): print('gone')\na = A()",
        b"out = open(1, 'w', closefd=False); out.write('unflushed')",
        b"print('no newline', end=''); raise SystemExit('why')",
        b"import sys; sys.stdout.close(); input()",
        b"import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.detach()); "
        b"input(); print(1)",
        b"import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer); "
        b"input(); print(1)",
        b"import io, sys; sys.stdin = io.TextIOWrapper(sys.stdin.buffer); "
        b"print(bool(input()))",
        b"import io, sys; sys.stdin = io.TextIOWrapper(sys.stdin.detach()); "
        b"print(bool(input()))",
        b"import sys; sys.stdout.reconfigure(newline=''); sys.stdin.reconfigure(); "
        b"input(); print(1)",
        b"import io, sys; sys.stdout = s = io.StringIO(); input(); print(1); "
        b"sys.__stdout__.write(s.getvalue())",
        b"import sys; print(sys.stdin is sys.__stdin__, sys.stdin.name, "
        b"sys.stdin.isatty())",
        b"import fileinput, sys; print(len(list(fileinput.input())))",
        b"print(len(open(0).readlines()))",
        b"print(callable(help), callable(copyright), callable(credits), "
        b"callable(license))",
        b"__builtins__.input(); __builtins__.print(type(__builtins__))",
        b"x: int = 1; print(__annotations__, __package__, __cached__)",
        b"import pickle\nclass A: pass\nprint(type(pickle.loads(pickle.dumps(A()))))",
        b"import inspect\ndef f(): pass\nprint(inspect.getsource(f))",
    ],
)
def test_a_program_behaves_as_under_python_in_its_own_folder(source, monkeypatch):
    Path("student/parts").mkdir(parents=True)
    write("student/battleship.py", source)
    write("student/words.txt", "mine")
    beside = (
        "def beside(n): return open(__file__[: -len('parts/reader.py')] + n).read()"
    )
    write("student/parts/reader.py", beside)
    [ran] = runs(None)
    monkeypatch.chdir("student")
    _, out, err = run([sys.executable, "-Xutf8", "battleship.py"], "a\nb\n")
    assert (ran.stdout, bool(ran.stderr)) == (out, bool(err))


def test_a_nul_byte_is_refused_though_python_3_10_would_cut_the_line_there():
    Path("student").mkdir()
    write("student/battleship.py", b"print(1)\0")
    [ran] = runs(None)
    assert ran.stdout == "" and "cannot contain null bytes" in ran.stderr


@posix_only
def test_a_death_by_signal_is_named():
    [ran] = runs("import os, signal; os.kill(os.getpid(), signal.SIGSEGV)")
    assert ran.trouble.startswith("was killed by signal SIGSEGV")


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


def test_a_program_may_print_256_kib():
    for size, trouble in (256 * 1024, ""), (256 * 1024 + 1, FLOODED):
        assert runs(f"print('x' * {size}, end='')")[0].trouble == trouble


@pytest.mark.skipif(sys.platform != "linux", reason="macOS and Wine may not limit it")
def test_memory_is_limited_to_512_mib():
    assert runs("bytes(450 * 2**20)") == [Run()]
    reserved = 1024 if sysconfig.get_config_var("Py_GIL_DISABLED") else 0
    assert "MemoryError" in runs(f"bytes({512 + reserved} * 2**20)")[0].stderr


def test_a_program_that_only_hangs_is_given_up():
    ran = runs("while True: pass", count=40, timeout=0.1)
    assert [each.trouble for each in ran] == [TIMED_OUT] * 3 + [NOT_RUN] * 37


def test_a_program_that_only_floods_is_given_up():
    ran = runs("while True: print('try again')", count=40)
    assert [each.trouble for each in ran] == [FLOODED] * 3 + [NOT_RUN] * 37


def test_no_case_is_started_or_left_running_after_the_time_in_all():
    files = {"b.py": b"import time; time.sleep(99)"}
    with Runner(
        "b.py", files, 99, working_sandbox(), time_in_all=1, at_once=1
    ) as runner:
        troubles = [each.trouble for each in runner.run_all(CASES[:5])]
    assert troubles == [TIMED_OUT] + [NOT_RUN] * 4


@posix_only
@pytest.mark.parametrize("blocks", [0, 64])
def test_a_disk_that_cannot_be_written_is_an_error_and_not_a_mark(blocks):
    limited = ["sh", "-c", f'ulimit -f {blocks}; exec "$@"', "sh"]
    status, out, err = run([*limited, *GRADER, "check", submit(CORRECT)])
    assert (status, "points" in out) == (2, False)
    assert "the grader cannot work here" in err and "Traceback" not in err


def test_a_first_time_out_is_run_again_alone(monkeypatch):
    busy, company = set(), []

    def fake(self, case):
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


@pytest.mark.parametrize(
    "name",
    [
        "resource",
        "types",
        "struct",
        "threading",
        "io",
        "os",
        "site",
        "gc",
        "ctypes",
        "grader",
    ],
)
def test_a_module_may_have_the_name_of_one_that_the_launcher_uses(name, monkeypatch):
    text = f"import {name}; print(hasattr({name}, 'MINE'))"
    submit(text)
    write(f"student/{name}.py", "MINE = 1")
    [ran] = runs(None)
    monkeypatch.chdir("student")
    assert ran == Run(run([sys.executable, "-S", "battleship.py"])[1])
