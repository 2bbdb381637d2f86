"""`check`, run as a user runs it."""

import os
import re
from pathlib import Path

import pytest
from course import check, command, listed, zipped
from planted import CORRECT, changed, grader, sheet, submit
from support import ROOT, posix_only, write


@posix_only
def test_a_folders_name_stays_text():
    names = ["=1+1", " @SUM(1)", "a\x1b[2J\nb", os.fsdecode(b"caf\xc3\xa9")]
    for name in names:
        os.mkdir(name)
    _, out, _ = check(*names, "--csv", "marks.csv")
    assert r"a\x1b[2J\x0ab" in out and "\x1b" not in out
    written = [row["student"] for row in sheet()]
    assert written == [row["name"] for row in sheet()]
    assert written == ["'=1+1", "' @SUM(1)", r"a\x1b[2J\x0ab", "café"]


@posix_only
def test_a_clone_of_ours_does_not_pass_for_the_submission():
    os.symlink(ROOT, "clone")
    status, out, _ = check(".")
    assert status == 1 and "there is no battleship.py" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "required: COMMAND"),
        ("check nowhere", "no such file or folder: nowhere"),
        ("check . --games -1", "must be from 0 to 1000"),
        ("check . --timeout nan", "must be from 0.01 to 3600"),
        ("check . --csv battleship.py", "will not write over a program"),
        ("check . --csv no/marks.csv", "marks.csv: No such file"),
        ("check . --csv class.zip", "will not write over a program or a zip"),
        ("check . --class", "no student's folder or zip here"),
        ("check . --rubric nowhere", "nowhere: cannot read"),
        ("check . --cases .", "no .stdin file"),
        ("check . --upload up", "--upload needs --roster"),
        ("check . --item HW", "so it needs --roster"),
        ("check . --roster nowhere", "nowhere: cannot read"),
        ("check . --adjust nowhere", "nowhere: cannot read"),
        ("gradescope battleship.py", "must end in .zip"),
        ("explain nowhere", "nowhere: cannot read"),
    ],
)
def test_a_wrong_call(arguments, cause):
    status, out, err = command(*arguments.split())
    assert (status, out) == (2, "") and cause in err and "Traceback" not in err


@pytest.mark.parametrize("words", [[], ["check"]])
def test_the_help_says_where_a_program_runs(words):
    assert "temporary folder of its own" in " ".join(
        grader(*words, "--help")[1].split()
    )


@pytest.mark.slow
def test_from_a_download_to_the_sheet_and_the_reports():
    files = {
        "amesada_101_9001_battleship-2.py": CORRECT,
        "núñez_LATE_102_9003_hw.zip": zipped(
            {"hw/battleship.py": changed("def main():", "def main()")}
        ),
        "roe_103_9004_=cmd.pdf": "",
        "notes.txt": "",
    }
    write("s.zip", zipped(files))
    status, out, err = check(
        os.path.abspath("s.zip"), "--csv", "marks.csv", "--feedback", "back"
    )
    assert (status, err) == (1, "")
    lines = out.replace(os.getcwd(), "").replace(os.sep, "/").splitlines()
    assert lines[:2] == [
        "Canvas download: 3 students, 3 files, 1 left out",
        "  /s.zip/notes.txt: left out, since it is in no student's folder",
    ]
    assert lines[3].startswith("A program is kept to its own folder by Python's audit")
    assert lines[5].startswith("[1/3]  /s.zip/amesada_101 ") and "20 of 20" in lines[5]
    assert "1 of 3 students have full marks." in lines
    assert any(line.startswith("       2  start: ") for line in lines)

    rows = sheet()
    assert ",".join(rows[0]) == (
        "student,passed,cases,bugs,start,miss,hit,miss-again,hit-again,sunk,game-over,"
        "not-over,edges,illegal-guess,either-end,legal-fleet,spacing,composition,"
        "out-of-bounds,diagonal,size,overlap,missing-file,random-games,"
        "points,out_of,name,id,late,notes,classes"
    )
    columns = "name", "id", "late", "hit", "points", "out_of"
    assert [[row[key] for key in columns] for row in rows] == [
        ["amesada", "101", "no", "1.0", "20.0", "20.0"],
        ["núñez", "102", "yes", "0.0", "0.0", "20.0"],
        ["roe", "103", "no", "0.0", "0.0", "20.0"],
    ]
    assert rows[0]["passed"] == rows[0]["cases"] and not rows[0]["notes"]
    assert rows[1]["notes"].startswith("held: ") and rows[1]["notes"] in out
    assert rows[2]["notes"] == "held: there is no battleship.py, only =cmd.pdf"
    assert Path("marks.csv").read_bytes().startswith(b"\xef\xbb\xbf")

    reports = listed("back")
    assert reports == ["amesada_101.txt", "núñez_102.txt", "roe_103.txt"]
    report = Path("back/núñez_102.txt").read_text("utf-8")
    assert "def main()" in report
    assert os.getcwd() not in report and os.path.dirname(os.__file__) not in report


def test_a_class_that_passes_has_status_0_and_a_sheet_with_no_bom():
    submit(CORRECT, "class/ada")
    submit(CORRECT, "class/bo")
    status, out, _ = check("class", "--csv", "marks.csv")
    assert status == 0
    assert out.startswith("Class of folders: 2 students, 2 folders, 0 left out\n")
    assert Path("marks.csv").read_bytes().startswith(b'"student"')


def test_the_reference_lists_every_option():
    reference = (ROOT / "docs/grader-reference.md").read_text("utf-8")
    listed = set(re.findall(r"(?m)^\| `(--[\w-]+)", reference))
    offered = set(re.findall(r"(?m)^  (--[\w-]+)", command("check", "--help")[1]))
    assert listed == offered and "--roster" in listed
