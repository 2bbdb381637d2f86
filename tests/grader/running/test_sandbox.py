"""The sandbox: what it refuses, what it must allow, and what is left afterwards.

Every file, socket and process that a program aims at is made by the test itself.
"""

import os
import signal
import socket
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import psutil
import pytest
from course import check, lay_out, snapshot
from planted import CORRECT, GRADER, changed, graded, sheet, submit
from support import ROOT, posix_only, start, write

from grader.assignment import CSC_120
from grader.running import OVERFULL, Runner, Sandbox, working_sandbox
from grader.suite import build_suite

CASES = build_suite(CSC_120, games=0)
READ = "read a file outside its folder"
WRITE = "change or remove a file outside its folder"
START = "start another process"
NETWORK = "use the network"
NATIVE = "call code that is not Python"
SIGNAL = "reach another process"
needs_landlock = pytest.mark.skipif(
    working_sandbox().system != "Landlock", reason="needs Landlock"
)


def run_in(sandbox, text, timeout=30, **choices):
    files = {"battleship.py": text.encode(), "data.txt": b"mine"}
    with Runner("battleship.py", files, timeout, sandbox, **choices) as runner:
        [run] = runner.run_all(CASES[:1])
    return run


def landlock_alone():
    return replace(working_sandbox(), has_hook=False)


def landlock_version():
    return int(working_sandbox().describe().split()[-1].rstrip("."))


@pytest.fixture
def outside():
    """Make a class's folder, and return the lines by which a program knows of it."""
    lay_out({"class/roster.csv": "secret", "class/bo/battleship.py": "print('secret')"})
    return (
        "import os, shutil, sys\n"
        f"top = {os.path.abspath('class')!r}; roster = top + '/roster.csv'\n"
        f"project = {str(ROOT)!r}; packages = {os.path.dirname(pytest.__path__[0])!r}\n"
    )


# Landlock stops each of these too.
ESCAPES = [
    ("print(open(roster).read())", READ),
    ("print(open(os.path.relpath(roster).encode()).read())", READ),
    ("print(os.listdir(top))", READ),
    ("import runpy; runpy.run_path(top + '/bo/battleship.py')", READ),
    ("sys.path.append(project); import board", READ),
    ("sys.path.append(packages); import psutil", READ),
    ("open(roster, 'w')", WRITE),
    ("os.open(roster, os.O_RDONLY | os.O_TRUNC)", WRITE),
    ("open('../beside', 'w')", WRITE),
    ("open(os.__file__ + '.new', 'x'); os.remove(os.__file__ + '.new')", WRITE),
    ("os.remove(roster)", WRITE),
    ("shutil.rmtree(top)", WRITE),
    ("os.rename(roster, 'mine')", WRITE),
    ("os.replace('data.txt', roster)", WRITE),
    ("os.truncate(roster, 0)", WRITE),
    ("os.mkdir(top + '/new')", WRITE),
    (
        "import sqlite3; sqlite3.connect(top + '/db').execute('create table t(a)')",
        WRITE,
    ),
    ("os.link(roster, 'mine'); print(open('mine').read())", "make a link to a file"),
    ("os.symlink(roster, 'mine'); print(open('mine').read())", "make a link to a file"),
    ("import subprocess; subprocess.run([sys.executable, '-c', '1'])", START),
    ("os.execv(sys.executable, ['python', top + '/bo/battleship.py'])", START),
]
FROM_AN_OPEN_FOLDER = """
own = os.open(".", os.O_RDONLY); way = os.path.relpath(roster)
os.makedirs("a/" * 20); os.chdir("a/" * 20)
"""
if os.name == "posix":
    ESCAPES += [
        (FROM_AN_OPEN_FOLDER + "os.remove(way, dir_fd=own)", WRITE),
        (FROM_AN_OPEN_FOLDER + "os.open(way, os.O_RDONLY, dir_fd=own)", READ),
    ]
# Only the hook stops these.
OTHER_ACTS = [
    ("os.chmod(roster, 0)", WRITE),
    ("os.utime(roster, (0, 0))", WRITE),
    ("os.chdir(top)", "leave its folder"),
    ("import ctypes; ctypes.pythonapi.Py_GetVersion()", NATIVE),
    ("import ctypes; ctypes.CDLL('./mine.so')", NATIVE),
    ("import socket; socket.socket()", NETWORK),
    ("import socket; socket.getaddrinfo('127.0.0.1', 1)", NETWORK),
    ("import multiprocessing as m; m.Process(target=print).start()", START),
]
if os.name == "posix":
    OTHER_ACTS += [
        ("os.fork()", START),
        ("import posix; posix.system('true')", START),
        ("import _posixsubprocess; _posixsubprocess.fork_exec()", START),
        ("os.open(os.path.dirname(os.__file__), os.O_RDONLY)", READ),
        ("open('mine.so', 'w'); import mine", NATIVE),
    ]


@pytest.mark.slow
@pytest.mark.parametrize(("text", "act"), ESCAPES + OTHER_ACTS)
def test_the_hook_refuses_an_act_and_names_it(text, act, outside):
    before = snapshot()
    run = run_in(Sandbox(), outside + text)
    assert (run.stdout, run.trouble, run.refused) == ("", "crashed", (act,))
    assert snapshot() == before and str(ROOT) not in run.stderr


@needs_landlock
@pytest.mark.parametrize("text", [text for text, _ in ESCAPES])
def test_landlock_holds_without_the_hook(text, outside):
    if "trunc" in text.lower() and landlock_version() < 3:
        pytest.skip("this Landlock does not cover truncation")
    before = snapshot()
    run = run_in(landlock_alone(), outside + text)
    assert (run.stdout, run.trouble, snapshot()) == ("", "crashed", before)


def test_a_refusal_is_a_clear_error_at_the_students_own_line(outside):
    run = run_in(working_sandbox(), outside + "open(roster)")
    assert [line for line in run.stderr.splitlines() if line[:4] != "    "] == [
        "Traceback (most recent call last):",
        '  File "battleship.py", line 4, in <module>',
        f"PermissionError: the grader does not let a program {READ}",
    ]


@pytest.mark.parametrize(
    "guard", ["hook", pytest.param("system", marks=needs_landlock)]
)
def test_packages_inside_the_standard_library_are_out_of_reach(guard):
    files = sorted(Path(os.__file__).parent.glob("site-packages/**/*.*"))
    if not files:
        pytest.skip("this Python keeps its packages elsewhere")
    name = next(str(path) for path in files if path.is_file())
    sandbox = Sandbox() if guard == "hook" else landlock_alone()
    assert "PermissionError" in run_in(sandbox, f"open({name!r}, 'rb')").stderr


@posix_only
@pytest.mark.parametrize(
    "guard", ["hook", pytest.param("system", marks=needs_landlock)]
)
@pytest.mark.parametrize(
    ("family", "kind", "address", "since"),
    [
        ("AF_INET", "SOCK_STREAM", ("127.0.0.1", 0), 4),
        ("AF_INET", "SOCK_DGRAM", ("127.0.0.1", 0), 10),
        ("AF_UNIX", "SOCK_STREAM", "socket", 9),
        ("AF_UNIX", "SOCK_DGRAM", "socket", 9),
    ],
)
def test_no_socket_is_reached(guard, family, kind, address, since):
    if guard == "system" and landlock_version() < since:
        pytest.skip("this Landlock does not cover such sockets")
    with socket.socket(getattr(socket, family), getattr(socket, kind)) as ours:
        ours.bind(address)
        if kind == "SOCK_STREAM":
            ours.listen()
        target = os.path.abspath(address) if family == "AF_UNIX" else ours.getsockname()
        text = f"from socket import *; socket({family}, {kind}).connect({target!r})"
        run = run_in(Sandbox() if guard == "hook" else landlock_alone(), text)
    assert run.stderr.splitlines()[-1].startswith("PermissionError")


@pytest.mark.parametrize(
    "guard", ["hook", pytest.param("system", marks=needs_landlock)]
)
def test_no_other_process_gets_a_signal(guard):
    if guard == "system" and landlock_version() < 6:
        pytest.skip("this Landlock does not cover signals")
    with start([sys.executable, "-c", "input()"]) as other:
        text = f"import os; os.kill({other.pid}, 9)"
        run = run_in(Sandbox() if guard == "hook" else landlock_alone(), text)
        other.communicate(b"\n")
    assert other.returncode == 0 and "PermissionError" in run.stderr


FAIR = [
    "import getpass; print(getpass.getuser() == 'student')",
    "import os; print(os.system('clear') != 0 and os.system('cls') != 0)",
    "import logging; logging.basicConfig(filename='log'); logging.error('x'); "
    "print('x' in open('log').read())",
    "import tempfile; f = tempfile.TemporaryFile(); print(f.write(b'x') == 1)",
    "import os, tempfile\nwith tempfile.TemporaryDirectory() as d:\n"
    "    os.mkdir(d + '/a'); os.rename('data.txt', d + '/a/b')\nprint(True)",
    "import os; print(open(os.devnull, 'w').write('x') == 1)",
    "import pathlib; print((pathlib.Path.home() / 'data.txt').read_text() == 'mine')",
    "import os; os.mkdir('a'); os.chdir('a'); open('../data.txt'); os.chdir('..'); "
    "print(True)",
    "import shutil; shutil.copy2('data.txt', 'b'); print(open('b').read() == 'mine')",
    "import hashlib, ssl; print(hashlib.md5(b'').hexdigest()[:4] == 'd41d')",
    "import random, datetime; print(random.random() < datetime.datetime.now().year)",
    "import sqlite3; print(bool(sqlite3.connect('db').execute('create table t(a)')))",
    "import threading as t; t.Thread(target=print, args=[True]).start()",
    "import inspect, json; print('def ' in inspect.getsource(json))",
]
if os.name == "posix":
    FAIR += [
        "print(open('/dev/stdin').read() != '', file=open('/dev/stdout', 'a'))",
        "import asyncio; print(asyncio.run(asyncio.sleep(0, True)))",
    ]


@pytest.mark.parametrize("fork", {False, os.name == "posix"})
@pytest.mark.parametrize("text", FAIR)
def test_a_fair_act_works_and_is_not_noted(text, fork):
    run = run_in(working_sandbox(), text, fork=fork)
    assert (run.stdout, run.stderr, run.refused) == ("True\n", "", ())


IMPORT_EVERYTHING = """
import importlib, sys, warnings
warnings.simplefilter("ignore")
names = sys.stdlib_module_names - {"antigravity", "this", "idlelib", "turtledemo"}
for name in sorted(names | {"ctypes.util", "xml.etree.ElementTree", "unittest.mock"}):
    try:
        importlib.import_module(name)
    except Exception:
        print(name)
"""


def test_every_module_of_the_standard_library_can_be_imported():
    command = [sys.executable, "-S", "-c", IMPORT_EVERYTHING]
    lacking = subprocess.check_output(command, text=True)
    assert run_in(working_sandbox(), IMPORT_EVERYTHING).stdout == lacking


@pytest.mark.slow
def test_a_program_that_clears_the_screen_and_keeps_a_log_has_full_marks():
    habits = "import os, logging; os.system('clear'); logging.basicConfig(filename='l')"
    result = graded(f"{habits}\n{CORRECT}")
    assert (result.mark, result.notes, result.reason_to_look) == (20, [], "")


@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        ("open('a', 'wb').write(bytes(4 * 2**20))", ""),
        ("open('a', 'wb').write(bytes(4 * 2**20 + 1))", OVERFULL),
        ("for n in 'abcd': open(n, 'wb').write(bytes(4 * 2**20 - 999))", ""),
        ("for n in 'abcd': open(n, 'wb').write(bytes(4 * 2**20))", OVERFULL),
        ("for n in range(996): open(str(n), 'w')", ""),  # Four files are there already.
        ("for n in range(997): open(str(n), 'w')", OVERFULL),
        ("for n in range(10**9): open(str(n), 'wb').write(bytes(2**20))", OVERFULL),
        ("import os\nfor _ in range(1500): os.mkdir('a'); os.chdir('a')", OVERFULL),
    ],
)
def test_what_is_written_is_limited_and_removed(text, trouble, monkeypatch):
    os.mkdir("scratch")
    monkeypatch.setattr("tempfile.tempdir", os.path.abspath("scratch"))
    assert run_in(working_sandbox(), text).trouble == trouble
    assert os.listdir("scratch") == []


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux hands over orphans")
@pytest.mark.parametrize("ending", ["", "time.sleep(99)"])
def test_a_child_that_gets_past_the_hook_and_leaves_its_session_is_ended(ending):
    text = f"""
import os, time
if os.fork() == 0:
    os.setsid(); print(os.getpid(), flush=True); open("up", "w"); time.sleep(99)
while not os.path.exists("up"): pass
{ending}"""
    run = run_in(landlock_alone(), text, timeout=1)
    assert not psutil.pid_exists(int(run.stdout))


@posix_only
def test_a_program_that_kills_its_launcher_spoils_only_that_case():
    text = b"""
import os, time
if input()[0] == "G":
    os.kill(os.getppid(), 9)
    time.sleep(99)
"""
    with Runner("b.py", {"b.py": text}, 30, Sandbox(has_hook=False)) as runner:
        troubles = [bool(run.trouble) for run in runner.run_all(CASES[:8])]
    assert troubles == [case.rule == "start" for case in CASES[:8]]


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize(
    ("name", "status"),
    [("SIGINT", 130), ("SIGTERM", 130), ("SIGHUP", 130), ("SIGKILL", -9)],
)
def test_a_signal_to_the_grader_leaves_nothing_behind(name, status, monkeypatch):
    Path("scratch").mkdir()
    monkeypatch.setenv("TMPDIR", os.path.abspath("scratch"))
    submit("import time; open('up', 'w'); time.sleep(99)")
    with start([*GRADER, "check", "student", "--timeout", "99"]) as grading:
        wait_for(lambda: any("up" in files for _, _, files in os.walk("scratch")))
        processes = psutil.Process(grading.pid).children(recursive=True)
        grading.send_signal(getattr(signal, name))
        assert grading.communicate(timeout=30)[1] == b""
    assert grading.returncode == status and len(processes) >= 2
    wait_for(lambda: all(map(has_ended, processes)))
    wait_for(lambda: os.listdir("scratch") == [])


@pytest.mark.slow
def test_a_refusal_is_noted_and_holds_the_mark_only_if_a_case_did_not_pass(outside):
    peek = "\ntry: open(roster)\nexcept OSError: pass\n"
    submit(outside + peek + CORRECT, "work/ada")
    submit(outside + changed('print("illegal guess")', "open(roster)"), "work/bo")
    _, out, _ = check("work", "--csv", "marks.csv", "--feedback", "back")
    note = f"your program tried to {READ}, which the grader does not allow"
    hold = f"a case did not pass after the program tried to {READ}"
    assert [row["notes"] for row in sheet()] == [
        f"the program tried to {READ}",
        f"held: {hold}",
    ]
    assert sheet()[0]["points"] == "20.0" and working_sandbox().describe() in out
    report = " ".join(Path("back/bo.txt").read_text().split())
    assert f"Note: {note}" in report and os.getcwd() not in report


def test_source_may_have_200_000_bytes_with_its_modules():
    submit("import big\n")
    write("student/big.py", "#" * (200_000 - 11))
    assert "cannot be run" not in check("student")[1]
    write("student/big.py", "#" * (200_000 - 10))
    assert "its source is over 200,000 bytes" in " ".join(check("student")[1].split())
