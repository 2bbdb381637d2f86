"""`handout`, and the other commands under an instructor's own assignment."""

import json
import re
import sys
import zipfile
from pathlib import Path

import pytest
from course import command, snapshot
from planted import grader, submit
from support import ROOT, posix_only, run, write

from benchmarks._solutions import solutions_for
from grader.assignment import read_assignment, read_rubric
from grader.commands.autograder import main
from grader.suite import build_suite

VERSIONS = ROOT / "tests" / "grader" / "versions"
OTHER_WORDS = VERSIONS / "other-words.ini"


def solution(version):
    return next(iter(solutions_for(read_assignment(str(version))).values()))


@pytest.mark.slow
@pytest.mark.parametrize("version", sorted(VERSIONS.iterdir()), ids=lambda p: p.stem)
def test_the_examples_are_right_and_are_no_case_of_the_suite(version):
    status, out, _ = command("handout", "h", "--assignment", version)
    assert status == 0 and "would earn 0 of 2" in out and "Warning" not in out
    program = [sys.executable, "-Xutf8", f"{submit(solution(version))}/battleship.py"]
    cases = build_suite(read_assignment(str(version)))
    for stem in "example", "faulty":
        _, printed, _ = run(program, f"h/{stem}-placement.txt\nh/example-guess.txt\n")
        assert (
            printed.rstrip() == Path(f"h/{stem}-output.txt").read_text("utf-8").rstrip()
        )
        placement = Path(f"h/{stem}-placement.txt").read_text("utf-8").splitlines()
        assert placement not in [case.placement for case in cases]


@pytest.mark.slow
def test_the_handout_has_every_answer_error_and_point_as_text():
    rubric = write("rubric", "miss 2.5\nspacing 0")
    command("handout", "h", "--assignment", OTHER_WORDS, "--rubric", rubric)
    text = Path("h/handout.md").read_text("utf-8")
    for words in (
        "`splash, 100% as #1 {was}`",
        "as in `down goes K2` for K2",
        "The message is `the length of LINE is wrong`.",
        "The message is `cannot read a file`.",
        "`11 11` at the top right",
        "| Frigate | 6 | F |",
        "The mark is out of 20.5.",
    ):
        assert words in text
    points = dict(
        re.findall(r"(?m)^\| ([a-z-]+) \| ([\d.]+) \| ", text.split("## Points")[1])
    )
    assert sum(map(float, points.values())) == 20.5 and "spacing" not in points


@pytest.mark.slow
def test_a_version_that_a_copy_would_pass_is_warned_of_and_an_edit_is_kept():
    version = write("a.ini", "[board]\napart = yes")
    _, out, _ = command("handout", "h", "--assignment", version)
    assert "would earn 20 of 21 points.\nWarning: that is over half" in out
    assert command("handout", "h", "--games", 0)[0] == 0
    write("h/example-guess.txt", "my own\n")
    before = snapshot()
    assert (command("handout", "h")[0], snapshot()) == (2, before)


@posix_only
@pytest.mark.slow
def test_check_and_gradescope_give_full_marks_to_a_solution_of_the_version(monkeypatch):
    options = "--assignment", OTHER_WORDS, "--timeout", 30
    status, out, _ = grader(
        "check", submit(solution(OTHER_WORDS), "submission"), *options
    )
    assert status == 0 and "20 of 20 points" in out and "CSc 120" not in out
    grader("gradescope", "a.zip", *options)
    with zipfile.ZipFile("a.zip") as archive:
        archive.extractall("source")
    Path("results").mkdir()
    monkeypatch.setattr("os.geteuid", lambda: 1000)  # so that it keeps our user
    main(Path.cwd())
    tests = json.loads(Path("results/results.json").read_bytes())["tests"]
    assert sum(test["score"] for test in tests) == 20


@pytest.mark.slow
def test_explain_rubric_and_cases_follow_the_version():
    option = "--assignment", VERSIONS / "small-and-apart.ini"
    status, out, _ = command(
        "explain", write("p", "L 0 0 3 0\nM 4 1 4 3\nS 5 5 6 5\n"), *option
    )
    assert (status, out.splitlines()[:2]) == (
        1,
        [
            "p:2: M touches L of line 1",
            "p:3: S is off the board: x and y run from 0 to 5",
        ],
    )
    assert "touching" in read_rubric(write("r", command("rubric", *option)[1])).points
    command("cases", "out", *option)
    assert len(Path("out/game-1-placement.txt").read_text().splitlines()) == 3


@pytest.mark.slow
def test_a_crowded_board_names_its_lost_rules_and_draws_each_ship_apart():
    fleet = "".join(f"S{number} = 4\n" for number in range(4))
    version = write("a.ini", f"[board]\nsize = 4\n[fleet]\n{fleet}[errors]")
    _, out, _ = command("handout", "h", "--assignment", version, "--disputed")
    assert "so they earn nothing: miss, miss-again, diagonal." in out
    text = Path("h/handout.md").read_text("utf-8")
    assert "| S1 | 4 | 1 |" in text and "repeated instead" not in text
    assert "`ERROR: malformed placement: LINE`" in text and "vertical: LINE`" in text
