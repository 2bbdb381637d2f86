"""`cases` and `gradescope`: what they write, used as it would be."""

import io
import json
import os
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from planted import CORRECT, STUBS, changed, grader, marked, plant, scheme_of, submit
from support import environment, posix_only, write

import battleship
from grader.assignment import CSC_120
from grader.commands.autograder import main
from grader.commands.export import write_autograder
from grader.suite import build_suite

CASES = build_suite(CSC_120)
FEW = [*CASES[1:3], CASES[-20]]  # a game each of miss, hit and random-games
as_root = pytest.mark.skipif(os.name != "posix" or os.geteuid(), reason="needs root")


@pytest.mark.slow
def test_the_cases_are_in_the_courses_layout(monkeypatch, capsys):
    assert grader("cases", "out", "--seed", 5) == (0, "wrote 297 cases to out\n", "")
    monkeypatch.chdir("out")
    inputs = sorted(Path().glob("*.stdin"))
    assert len(inputs) == 297 and len(os.listdir()) == 4 * 297
    for path in inputs:
        monkeypatch.setattr(sys, "stdin", io.StringIO(path.read_text()))
        assert battleship.main([]) == 0
        assert capsys.readouterr().out == path.with_suffix(".out").read_text()
    last = build_suite(CSC_120, seed=5)[-1]
    assert Path("game-20-guess.txt").read_text().splitlines() == last.guesses


def test_the_zip_has_the_two_scripts_and_no_solution():
    assert grader("gradescope", "a.zip") == (
        0,
        "wrote a.zip\nOn Gradescope, set the autograder points to 20.\n",
        "",
    )
    with zipfile.ZipFile("a.zip") as archive:
        for name in ("setup.sh", "run_autograder"):
            assert archive.getinfo(name).external_attr >> 16 & 0o111 == 0o111
            assert archive.read(name).startswith(b"#!/usr/bin/env bash\n")
        for name in archive.namelist():
            text = archive.read(name)
            assert b"process_guess" not in text and b"class Ship" not in text


def lay_out(cases=None):
    """Make the folders that Gradescope makes, from these cases or from a.zip."""
    if cases:
        points = dict.fromkeys((case.rule for case in cases), 1) | {"classes": 0}
        scheme = replace(scheme_of(), cases=cases, points=points, timeout=2)
        write_autograder(Path("a.zip"), scheme)
    with zipfile.ZipFile("a.zip") as archive:
        archive.extractall("source")
        Path(archive.extract("run_autograder")).chmod(0o755)
    os.makedirs("results")
    os.makedirs("submission", exist_ok=True)


def autograde(status=0):
    """Run the autograder with none of our modules in reach; return its tests."""
    variables = environment(PYTHONPATH="")
    assert subprocess.call(["./run_autograder"], env=variables, timeout=300) == status
    results = json.loads(Path("results/results.json").read_bytes())
    assert set(results) == {"output", "output_format", "test_output_format", "tests"}
    for test in results["tests"]:
        assert 0 <= test["score"] <= test["max_score"]
        hidden = test["name"] == "random-games"
        assert test["visibility"] == ("after_published" if hidden else "visible")
        assert hidden or "game-1" not in test["output"]
    return {test["name"]: test for test in results["tests"]}


def lost(tests):
    return [name for name, test in tests.items() if test["status"] != "passed"]


@pytest.mark.slow
@posix_only
def test_a_bug_costs_its_rule_and_is_shown_once():
    plant("-1 wraps round", "submission/unzipped")
    lay_out([case for case in CASES if case.is_game])
    tests = autograde()
    assert lost(tests) == ["illegal-guess"]
    assert tests["illegal-guess"]["score"] == 0.5
    assert tests["illegal-guess"]["output"].startswith(
        "illegal-guess: 0.5 of 1 point. 3 of its 5 cases passed, so it earns half.\n\n"
        "FAILED illegal-guess: The program answered 'miss' where 'illegal guess'"
    )


@pytest.mark.slow
@posix_only
def test_the_autograder_stops_in_time_and_says_what_was_not_run(monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)  # so that it keeps our user
    submit(CORRECT + "import time; time.sleep(99)", "submission")
    write_autograder(Path("a.zip"), replace(scheme_of(), timeout=3600))
    lay_out()
    main(Path.cwd(), time_in_all=0.5)
    tests = json.loads(Path("results/results.json").read_bytes())["tests"]
    size = next(test for test in tests if test["name"] == "size")
    assert "45 cases were not run" in " ".join(size["output"].split())


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("name", ["a prompt", "all miss"])
def test_the_mark_is_that_of_the_command_line(name):
    text = STUBS.get(name) or Path(plant(name), "battleship.py").read_text()
    submit(text, "submission")
    grader("gradescope", "a.zip", "--games", 4, "--timeout", 30)
    lay_out()
    total = sum(test["score"] for test in autograde().values())
    assert total == pytest.approx(marked(text, games=4).mark)


@pytest.mark.slow
@posix_only
def test_the_instructors_options_are_kept_and_a_misnamed_file_is_said_at_the_top():
    os.makedirs("submission/hw")
    write("submission/hw/Battleship.py", changed("overlapping ship", "crash"))
    options = "--rubric", write("r", "classes 6\nmiss 0\nstart 2"), "--any-words"
    assert "points to 25." in grader("gradescope", "a.zip", "--games", 0, *options)[1]
    lay_out()
    tests = autograde()
    assert lost(tests) == ["start", "classes"] and "miss" not in tests
    assert (tests["classes"]["score"], tests["start"]["score"]) == (5, 0)
    top = json.loads(Path("results/results.json").read_bytes())["output"]
    assert top.startswith("Note: there is no battleship.py, so hw/Battleship.py is")


@pytest.mark.slow
@posix_only
def test_a_failed_game_is_cut_at_its_first_wrong_answer():
    plant("only a long game shows it", "submission")
    lay_out([*CASES[1:3], *CASES[-20:]])
    output = autograde()["random-games"]["output"]
    assert "\n7 7\n" in output and "\n3 3\n--- end of the files" in output


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize(
    ("text", "words"),
    [
        (None, "there is no battleship.py"),
        ("1 / 0", "ZeroDivisionError"),
        pytest.param(
            "while True: pass", "did not finish in time", marks=pytest.mark.slow
        ),
        (r"import os; os.write(1, b'\xff\0<b>')", r"| \xff\x00<b>"),
    ],
)
def test_there_are_always_results(text, words):
    if text:
        submit(text, "submission")
    lay_out(FEW)
    tests = autograde()
    assert lost(tests) == ["miss", "hit", "random-games"]
    assert words in json.loads(Path("results/results.json").read_bytes())["output"]


@posix_only
def test_there_are_results_even_if_the_autograder_breaks():
    lay_out(FEW)
    write("source/scheme.json", "")
    assert [test["score"] for test in autograde(status=1).values()] == [0, 0, 0]


@as_root
def test_the_submission_cannot_read_the_cases_or_write_the_results():
    here = Path.cwd()
    files = {"source/scheme.json": "r", "results/results.json": "a"}
    attempt = f"""
    import os
    assert os.getuid() and os.getgid() and not os.getgroups()
    for name, mode in {files}.items():
        try:
            print(open({str(here)!r} + "/" + name, mode))
        except PermissionError:
            pass
    board = Board()"""
    submit(changed("\n    board = Board()", attempt), "submission")
    lay_out(FEW)
    assert lost(autograde()) == []
    assert [os.stat(name).st_mode & 0o77 for name in ("source", "results")] == [0, 0]


@posix_only
def test_a_link_in_a_submission_is_not_followed():
    submit(CORRECT, "elsewhere")
    lay_out(FEW)
    os.symlink(os.path.abspath("elsewhere/battleship.py"), "submission/battleship.py")
    os.symlink(os.path.abspath("elsewhere"), "submission/folder")
    assert "there is no battleship.py" in autograde()["miss"]["output"]
