"""Nothing is destroyed: what the grader refuses to write over, and what it may."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from course import check, command, lay_out, listed, marked_once, snapshot, zipped
from planted import CORRECT, GRADER, sheet
from support import environment, posix_only, write

# These students have no program, so no time is spent on running one.
CLASS = {"class/ada/a.pdf": "work", "class/ada/empty.txt": "", "class/bo/b.pdf": "work"}
ROSTER = "Student,ID,Section,HW (7)\nPoints Possible,,,20\nada,1,A,\n"


def never_called(*_):
    raise AssertionError("a student was marked before the outputs were checked")


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ("--csv gradebook.xlsx", "gradebook.xlsx: will not write over this file"),
        ("--csv mine.csv", "mine.csv: will not write over this file"),
        ("--csv r.csv --roster r.csv", "r.csv: will not write over a file that this"),
        ("--csv none.csv --adjust none.csv", "none.csv: will not write over a file"),
        ("--csv class/ada/empty.txt", "class/ada/empty.txt: will not write over a stu"),
        ("--csv class", "class: a sheet needs a file"),
        ("--csv nowhere/m.csv --feedback back", "nowhere/m.csv: No such file"),
        ("--csv back/bo.txt --feedback back", "back/bo.txt: two of the outputs"),
        ("--rubric ada.txt --feedback .", "ada.txt: will not write over a file that"),
        ("--feedback .", "ada.txt: will not write over this file"),
        ("--feedback class/ada", "class/ada: will not write into a student's folder"),
        ("--feedback ada.txt", "ada.txt: a folder is needed"),
        ("--unpack class", "class: will not unpack into the folder"),
        ("--unpack notes", "notes/bo: will not write over this"),
        ("--roster r.csv --upload class/bo", "class/bo: will not write into"),
        ("--roster r.csv --upload notes", "notes/grades.csv: will not write over"),
        ("--roster r.csv --upload .", "feedback.zip: will not write over"),
    ],
)
def test_a_refused_output_changes_nothing(options, error):
    lay_out(CLASS | {"ada.txt": "miss 2", "r.csv": ROSTER, "none.csv": ""})
    lay_out({"notes/bo/a.txt": "mine", "notes/grades.csv": "Student,ID,Section,A,B\n"})
    write("mine.csv", "student,my style mark\n")
    write("gradebook.xlsx", zipped(["xl/workbook.xml"]))
    write("feedback.zip", zipped(["essay.pdf"]))
    before = snapshot()
    status, out, err = check("class", "--class", *options.split(), marker=never_called)
    assert (status, out) == (2, "") and err.startswith(error)
    assert snapshot() == before


def test_our_own_outputs_are_replaced_even_inside_the_class():
    lay_out(CLASS | {"r.csv": ROSTER, "class/marks.csv": ""})
    options = [
        "class",
        "--class",
        "--roster",
        "r.csv",
        "--csv",
        "class/marks.csv",
        "--feedback",
        "class/back",
        "--unpack",
        "class/source",
        "--upload",
        "class/up",
    ]
    assert check(*options)[0] == 1
    names = set(snapshot())
    status, out, err = check(*options)
    assert (status, err) == (1, "") and set(snapshot()) == names
    assert [row["name"] for row in sheet("class/marks.csv")] == ["ada", "bo"]
    assert "back: left out, since the grader writes to it" in out


def test_a_student_may_keep_the_outputs_in_their_own_folder():
    write("essay.pdf", "")
    for _ in range(2):
        assert check(".", "--csv", "marks.csv", "--feedback", "back")[0] == 1
    assert len(sheet()) == len(listed("back")) == 1


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("to_a_file", [False, True])
def test_the_sheet_may_go_to_stdout(to_a_file):
    lay_out(CLASS)
    words = [
        *GRADER,
        "check",
        "class",
        "--class",
        "--games",
        "0",
        "--csv",
        "/dev/stdout",
    ]
    with open("out.txt", "wb") as file:
        stdout = file if to_a_file else subprocess.PIPE
        done = subprocess.run(words, stdout=stdout, env=environment())
    out = (done.stdout or Path("out.txt").read_bytes()).decode()
    assert done.returncode == 1 and out.startswith("Class of folders")
    assert '\n"class/bo",0,' in out and "0 of 2 students have full marks" in out


@posix_only
def test_a_device_and_a_link_are_written_through():
    lay_out(CLASS)
    os.symlink("real.csv", "link.csv")
    for path in "/dev/null", "link.csv":
        assert check("class", "--class", "--csv", path)[0] == 1
    assert os.path.islink("link.csv") and len(sheet("real.csv")) == 2


@pytest.mark.parametrize(
    ("stop", "status", "last_words"),
    [
        (KeyboardInterrupt(), 130, "marks.unfinished.csv."),
        (OSError(errno.ENOSPC, "No space", "tmp/a.py"), 2, "tmp/a.py: No space"),
        (OSError(errno.EAGAIN, "Try again"), 2, "input or output failed: Try again"),
        (KeyError("ours"), 2, "a bug in the grader, and no student's fault."),
    ],
)
def test_a_stopped_run_keeps_the_old_sheet_and_its_own_rows(stop, status, last_words):
    lay_out(CLASS | {"r.csv": ROSTER})
    options = "class", "--class", "--csv", "marks.csv", "--roster", "r.csv"
    check(*options)
    earlier = Path("marks.csv").read_bytes()

    def stop_at_bo(submission, scheme, in_full):
        if "b.pdf" in submission.fault:
            raise stop
        return marked_once(submission, scheme, in_full)

    done, _, err = check(*options, "--upload", "up", marker=stop_at_bo)
    assert done == status and err.endswith(f"{last_words}\n")
    assert "Stopped after 1 of 2 students." in err
    assert Path("marks.csv").read_bytes() == earlier and os.listdir("up") == []
    assert [row["name"] for row in sheet("marks.unfinished.csv")] == ["ada"]
    assert "marks.unfinished-2.csv" in check(*options, marker=stop_at_bo)[2]


def test_a_write_that_fails_half_way_leaves_the_old_file(monkeypatch):
    lay_out(CLASS)
    check("class", "--class", "--csv", "marks.csv")
    before = snapshot()

    def flush_to_a_full_disk(_):
        raise OSError(errno.ENOSPC, "No space")

    monkeypatch.setattr(os, "fsync", flush_to_a_full_disk)
    status, _, err = check("class", "--class", "--csv", "marks.csv")
    assert status == 2 and err.endswith("\nmarks.csv: No space\n")
    assert snapshot() == before


def test_two_students_never_share_a_report():
    write("s.zip", zipped(["A b/a.pdf", "a_b/a.pdf", "a.b/a.pdf"]))
    check("s.zip", "--class", "--feedback", "back")
    assert listed("back") == ["A_b.txt", "a_b-2.txt", "a_b-3.txt"]


def test_regrading_one_ada_keeps_the_report_of_the_other():
    lay_out({"am/ada/first.pdf": "", "pm/ada/second.pdf": ""})
    check("am/ada", "pm/ada", "--feedback", "back")
    os.rename("pm/ada/second.pdf", "pm/ada/third.pdf")
    out = check("pm/ada", "--feedback", "back")[1]
    assert listed("back") == ["ada-2.txt", "ada.txt"]
    assert "first.pdf" in Path("back/ada.txt").read_text()
    assert "third.pdf" in Path("back/ada-2.txt").read_text()
    assert "back also holds 1 report from an earlier run: ada.txt." in out


def test_a_new_download_replaces_the_reports_of_the_last_one():
    for name in "first", "second":
        write(f"{name}.zip", zipped([f"ada_1_91_{name}.pdf"]))
        check(f"{name}.zip", "--feedback", "back")
    assert listed("back") == ["ada_1.txt"]
    assert "second.pdf" in Path("back/ada_1.txt").read_text()


@pytest.mark.slow
def test_unpack_gives_each_student_a_folder_of_source():
    files = {
        "ada_1_91_battleship-2.py": CORRECT,
        "bo_2_92_hw.zip": zipped({"a.py": "one", "b.py": "two", "c.pdf": ""}),
    }
    write("s.zip", zipped(files))
    check("s.zip", "--unpack", "source")
    written = {name: text for name, text in snapshot().items() if name.endswith(".py")}
    assert written == {
        "source/ada_1/battleship.py": CORRECT.encode(),
        "source/bo_2/hw.zip/a.py": b"one",
        "source/bo_2/hw.zip/b.py": b"two",
    }

    write("s.zip", zipped({"bo_2_93_c.py": "", "bo_2_94_d.py": ""}))
    out = check("s.zip", "--unpack", "source")[1]
    assert sorted(os.listdir("source/bo_2")) == [".unpacked", "c.py", "d.py"]
    assert "source also holds 1 folder from an earlier run: ada_1." in out

    write("source/bo_2/c.py", "# Good work!")
    status, _, err = check("s.zip", "--unpack", "source")
    assert status == 2 and "since it was changed after unpacking" in err


def test_the_autograder_replaces_only_an_autograder():
    download = zipped(["ada_1_91_battleship.py"])
    status, _, err = command("gradescope", write("submissions.zip", download))
    assert status == 2 and "it is not an autograder of ours" in err
    assert Path("submissions.zip").read_bytes() == download
    assert command("gradescope", "a.zip", "--games", 0)[0] == 0
    first = Path("a.zip").read_bytes()
    assert command("gradescope", "a.zip", "--games", 1)[0] == 0
    assert Path("a.zip").read_bytes() != first


def test_an_unreadable_zip_leaves_an_earlier_sheet():
    write("marks.csv", "earlier")
    status, _, err = check(write("s.zip", "no zip"), "--csv", "marks.csv")
    assert status == 2 and err.startswith("s.zip: the zip is damaged, or is no zip")
    assert Path("marks.csv").read_text() == "earlier"


def test_a_student_is_not_dropped_for_having_a_report_in_their_folder():
    lay_out({"class/ada/src/a.py": "", "class/ada/src/b.py": "", "class/bo/b.pdf": ""})
    check("class/ada", "--feedback", "class/ada")
    status, _, err = check("class", "--class", "--feedback", "class/ada")
    assert status == 2 and "will not write into a student's folder" in err


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["marks.csv", "back/ada.txt", "up/grades.csv", "up/class.html"]
)
def test_an_edited_output_is_moved_aside_and_an_unchanged_one_is_not(name):
    lay_out(CLASS | {"r.csv": ROSTER})
    options = "class --class --roster r.csv --csv marks.csv --feedback back --upload up"
    path = Path(name)
    for label in "earlier", "earlier-2":
        assert "under another name" not in check(*options.split(), "--seed", 2)[1]
        edited = path.read_bytes() + f"Come and see me, {label}.\n".encode()
        write(name, edited)
        _, out, _ = check(*options.split(), "--rubric", write("r", "miss 2"))
        aside = path.with_name(f"{path.stem}.{label}{path.suffix}")
        assert aside.read_bytes() == edited != path.read_bytes()
        assert out.count(" is now ") == 1 and aside.name in out


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["game-20-guess.txt", "test-001-one-miss.out", "test-001-one-miss.stdin"]
)
def test_the_cases_replace_no_file_of_another_kind(name):
    lay_out({f"out/{name}": "my own notes"})
    before = snapshot()
    error = f"out/{name}: will not write over this file, since it is not a case of ours"
    assert command("cases", "out") == (2, "", f"{error}\n")
    assert snapshot() == before


@pytest.mark.slow
def test_the_cases_replace_those_of_another_seed():
    lay_out({"out/notes.txt": "my own notes"})
    assert command("cases", "out")[0] == 0
    before = snapshot()
    assert command("cases", "out", "--seed", 5)[0] == 0
    after = snapshot()
    assert after.keys() == before.keys() and after["out/notes.txt"] == b"my own notes"
    assert after["out/game-20-guess.txt"] != before["out/game-20-guess.txt"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has ASCII file names")
def test_a_name_that_the_locale_cannot_spell_is_explained():
    write("a.zip", zipped(["Zoë/a.pdf"]))

    def run(utf8_mode):
        arguments = [sys.executable, "-m", "grader", "check", "--class", "a.zip"]
        variables = environment(LC_ALL="C", PYTHONUTF8=utf8_mode)
        return subprocess.run(arguments, env=variables, capture_output=True)

    refused = run("0")
    assert refused.returncode == 2 and refused.stderr.endswith(
        b": file names here are in ascii, which cannot spell this one. "
        b"Set PYTHONUTF8=1, and run the command again.\n"
    )
    assert "a.zip/Zoë".encode() in run("1").stdout
