"""Holds and decisions: what stays out of the upload, and what lets it in."""

import csv
import os
import zipfile
from pathlib import Path

import pytest
from course import check, lay_out, zipped
from planted import CORRECT, changed, sheet, with_bugs
from support import ROOT, write

BROKEN = changed("def main():", "def main()")
NINETEEN = with_bugs("a prompt")
ROSTER = """\
Student,ID,Section,Battleship (77)
    Points Possible,,,20.00
"Ames, Ada",101,A,
"Bell, Bo",102,A,
"Cole, Cy",103,A,
"Zed, Zo",700,A,
"""
ADA, BO = "amesada_101_9001_battleship.py", "bellbo_102_9002_battleship.py"
DECISIONS = "up/decisions.csv"


def run(files, *options, roster=ROSTER):
    """Mark a download, and return the uploaded mark of each id, and what is printed."""
    write("s.zip", zipped(files))
    options = "--roster", write("roster.csv", roster), "--upload", "up", *options
    status, out, err = check("s.zip", *options)
    assert (status in (0, 1), err) == (True, "")
    with open("up/grades.csv", newline="", encoding="utf-8-sig") as file:
        header, *rows = csv.reader(file)
    at = 1 if header[0] == "Student" else 0
    mark = 3 if header[0] == "Student" else 1
    return {row[at]: row[mark] for row in rows}, " ".join(out.split())


def fill_in(student, **cells):
    """Fill in cells of a student's last row, as a spreadsheet would."""
    rows = sheet(DECISIONS)
    [row for row in rows if row["student"] == student][-1].update(cells)
    with open(DECISIONS, "w", newline="", encoding="utf-8-sig") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def report_of(name):
    return " ".join(zipfile.ZipFile("up/feedback.zip").read(name).decode().split())


@pytest.mark.slow
def test_a_row_decides_nothing_until_a_cell_is_filled_in_and_is_added_only_once():
    files = {ADA: BROKEN, BO: CORRECT}
    marks, out = run(files)
    assert marks == {"102": "20"} and "Held: 1 student." in out
    [row] = sheet(DECISIONS)
    assert (row["student"], row["name"]) == ("101", "Ames, Ada")
    assert row["held_because"].startswith("the program does not compile")
    fill_in("101", comment="A colon is missing")
    before = Path(DECISIONS).read_bytes()
    assert run(files)[0] == {"102": "20"} and Path(DECISIONS).read_bytes() == before
    fill_in("101", change="15")
    marks, out = run(files)
    assert marks == {"101": "15", "102": "20"} and "Nobody is held." in out
    assert "change: +15. A colon is missing" in report_of("amesada_101_9001_report.txt")


@pytest.mark.slow
def test_a_rescue_is_no_bonus_for_work_that_is_sent_again():
    run({ADA: BROKEN})
    fill_in("101", change="15")
    marks, out = run({ADA: NINETEEN})
    assert marks == {} and "the files have changed since you filled in change" in out
    old, new = sheet(DECISIONS)
    assert (old["change"], new["change"]) == ("15", "")
    assert old["submission"] != new["submission"]
    fill_in("101", change="0")
    assert run({ADA: NINETEEN})[0] == {"101": "19"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("files", "reason", "choice"),
    [
        (
            {BO: NINETEEN, "bellbo_102_9003_battleship_final.py": CORRECT},
            "battleship.py gets 19, but battleship_final.py would get 20",
            "battleship_final.py",
        ),
        (
            {
                "bellbo_102_9002_hw.zip": zipped(
                    {"draft/battleship.py": NINETEEN, "final/battleship.py": CORRECT}
                )
            },
            "hw.zip/draft/battleship.py gets 19, but hw.zip/final/battleship.py would",
            "final/battleship.py",
        ),
        (
            {BO: NINETEEN, "bellbo_102_9003_fixed.py": CORRECT},
            "battleship.py gets 19, but fixed.py would get 20",
            "fixed.py",
        ),
    ],
)
def test_two_programs_with_different_marks_are_held_until_one_is_chosen(
    files, reason, choice
):
    marks, out = run(files)
    assert marks == {} and reason in out
    fill_in("102", program=choice)
    assert run(files)[0] == {"102": "20"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("battleship_final.py", CORRECT),
        ("battleship_final.py", f"{CORRECT}# done"),
        ("try_input.py", "print(input())"),
    ],
)
def test_readings_that_agree_are_not_asked_about(name, text):
    assert run({BO: CORRECT, f"bellbo_102_9003_{name}": text})[0] == {"102": "20"}


@pytest.mark.parametrize(
    ("cell", "is_held"), [("18.00", True), ("B+", True), ("20.000", False), ("", False)]
)
def test_another_mark_in_the_gradebook_is_replaced_only_on_request(cell, is_held):
    roster = ROSTER.replace("101,A,", f"101,A,{cell}")
    marks, out = run({ADA: CORRECT}, roster=roster)
    assert (marks == {}) == (f"already has another mark, {cell}." in out) == is_held
    assert run({ADA: CORRECT}, "--replace", roster=roster)[0] == {"101": "20"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "without", "marks"),
    [
        ("colecy_103_700_9002_battleship.py", "nobody", {"103": "19"}),
        ("colecy_103_700_9002_battleship.py", '"Cole, Cy",103,A,\n', {}),
        ("team_103_700_9002_battleship.py", "nobody", {}),
        ("team_1_700_9002_battleship.py", "nobody", {"700": "20"}),
    ],
)
def test_the_roster_reads_an_unclear_name_of_canvas(file, without, marks):
    given, out = run({ADA: CORRECT, file: CORRECT}, roster=ROSTER.replace(without, ""))
    assert given == {"101": "20"} | marks
    assert ("could be that of student 103 or 700" in out) == (not marks)


def test_the_column_roster_says_whose_work_it_is():
    files = {"ada/battleship.py": CORRECT, "team/battleship.py": NINETEEN}
    files["gone/a.pdf"] = ""
    assert run(files)[0] == {}
    fill_in("ada", change="0")
    assert run(files)[0] == {}  # To accept a mark does not say whose it is.
    fill_in("ada", roster="101.0")
    fill_in("team", roster="102 103")
    fill_in("gone", roster="none")
    marks, out = run(files, "--adjust", write("a.csv", "103,-1,Did less"))
    assert marks == {"101": "20", "102": "19", "103": "18"} and "Nobody is held" in out


@pytest.mark.slow
def test_the_order_of_criteria_penalty_change_and_scaling():
    files = {ADA.replace("_101", "_LATE_101"): NINETEEN, BO: CORRECT}
    options = "--rubric", write("r", "style 5 by hand"), "--late-penalty", "10"
    options += "--csv", "marks.csv"
    roster = ROSTER.replace("20.00", "50.00")
    assert run(files, *options, roster=roster)[0] == {}
    fill_in("101", style="4", change="0.5")
    fill_in("102", mark="12.5", change="3")
    marks, out = run(files, *options, roster=roster)
    assert marks == {"102": "25"} and "late, or may be, by an unknown time" in out
    fill_in("101", days_late="2")
    assert (
        run(files, *options, roster=roster)[0]["101"] == "37"
    )  # (19 + 4 - 5 + 0.5) * 2
    report = report_of("amesada_101_9001_report.txt")
    assert report.startswith("amesada: 18.5 of 25 points")
    assert "style: 4 of 5, from your instructor. 2 days late: -5. Each day" in report
    columns = "points", "out_of", "style", "days_late", "penalty", "adjustment"
    assert [float(sheet()[0][c]) for c in columns] == [18.5, 25, 4, 2, 5, 0.5]


def test_late_work_is_held_only_under_a_penalty():
    assert run({ADA.replace("_101", "_LATE_101"): CORRECT})[0] == {"101": "20"}


BRIGHTSPACE = (
    "OrgDefinedId,Last Name,First Name,B Points Grade <Numeric MaxPoints:20>\n"
)


@pytest.mark.parametrize(
    ("time", "mark"),
    [
        ("Apr 9, 2024 1159 PM", "20"),
        ("Apr 10, 2024 1200 AM", "18"),
        ("Apr 10, 2024 1159 PM", "18"),
        ("Apr 11, 2024 1200 AM", "16"),
        ("May 30, 2024 900 AM", "0"),
        ("10 mei 2024 1015", None),
    ],
)
def test_each_day_begun_after_the_deadline_costs_the_penalty(time, mark):
    files = {f"55-7 - Ada Ames - {time}/battleship.py": CORRECT}
    options = "--late-penalty", "10%", "--due", "2024-04-09 23:59"
    assert (
        run(files, *options, roster=BRIGHTSPACE + "#1,Ames,Ada,")[0].get("#1") == mark
    )


def test_a_penalty_needs_the_deadline_where_the_site_gives_only_times():
    write("s.zip", zipped(["55-7 - Ada Ames - Apr 9, 2024 1159 PM/a.py"]))
    status, _, err = check("s.zip", "--late-penalty", 10)
    assert status == 2 and "--late-penalty needs --due" in err


@pytest.mark.parametrize(
    "saved",
    [
        b"student;comment;change\r\n102;Tidy, and short;-1,5\r\n",
        b"student,change,reason\n102,-1.5,Tidy, and short",
        b"102,-1.5,Tidy, and short\n",
        "student\tchange\tcomment\n102\t-1.5\tTidy, and short\n".encode("utf-16"),
    ],
)
def test_rows_and_columns_are_added_to_the_instructors_own_file(saved):
    os.mkdir("up")
    write(DECISIONS, saved)
    for _ in range(2):
        assert run({ADA: BROKEN, BO: CORRECT})[0] == {"102": "18.5"}
        assert "-1.5. Tidy, and short" in report_of("bellbo_102_9002_report.txt")
    encoding = "utf-16" if saved.startswith(b"\xff") else "utf-8"
    header, old, new = Path(DECISIONS).read_text(encoding).splitlines()
    assert old == saved.decode(encoding).splitlines()[-1]
    assert header.endswith("submission") and new.startswith("101")


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (
            "student,chnage\n101,1",
            "1: the column 'chnage' would not be read: is it change?",
        ),
        ("student,mark\n101,26", "2: mark runs from 0 to 25, got 26"),
        ("student,style\n101,5.5", "2: style runs from 0 to 5, got 5.5"),
        ("student,days_late\n101,1.5", "2: days_late is a whole number from 0"),
        (
            "student,mark\n101,2\n101,3",
            "3: an earlier row gives this student another mark",
        ),
        (
            "student,roster\n101,999",
            "2: roster: the id '999' fits 0 people on the roster",
        ),
        (
            "student,program\n101,b.py",
            "2: amesada has no file called 'b.py'. The Python",
        ),
        (b"student,comment\n101,caf\xe9", "2: the comment is not UTF-8 text"),
    ],
)
def test_a_bad_decision_is_refused_before_anything_is_marked(text, error):
    write("s.zip", zipped({ADA: CORRECT}))
    options = "--roster", write("roster.csv", ROSTER), "--adjust", write("a.csv", text)
    status, out, err = check(
        "s.zip", *options, "--rubric", write("r", "style 5 by hand")
    )
    assert (status, out) == (2, "") and err.startswith(f"a.csv:{error}")


@pytest.mark.slow
def test_sections_are_told_by_the_roster_or_else_by_the_instructor():
    folders = "am/101", "am/bo_bell", "pm/103", "pm/700"
    files = {f"{folder}/battleship.py": CORRECT for folder in folders}
    assert run(files)[0] == dict.fromkeys(["101", "102", "103", "700"], "20")
    lay_out({f"class/{name}": text for name, text in files.items()})
    status, _, err = check("class")
    assert status == 2
    assert "`check --class class/am class/pm`" in err and "`check --class class`" in err
    for paths, count in (["class/am", "class/pm"], 4), (["class"], 2):
        check("--class", *paths, "--csv", "marks.csv")
        assert len(sheet()) == count


@pytest.mark.slow
def test_the_page_shows_the_held_first_and_keeps_students_text_as_text():
    attack = "</pre><script>alert(1)</script>\u202e"
    files = {ADA: f"print({attack!r})\n# {attack}", BO: CORRECT}
    _, out = run(files, "--csv", "marks.csv", roster=ROSTER.replace("Bell, Bo", attack))
    page = Path("up/class.html").read_text("utf-8")
    assert "<script" not in page and "http" not in page.replace("http-equiv", "")
    assert "&lt;/pre&gt;&lt;script&gt;alert(1)&lt;/script&gt;\\u202e" in page
    assert (
        page.index("Students by mark") < page.index('href="#s1"') < page.index("id=s1")
    )
    assert "20 of 20, in the upload as 20 of 20" in page and "class GridPos" in page
    written = [Path(name).read_text("utf-8") for name in ("marks.csv", "up/grades.csv")]
    assert not any("\u202e" in text for text in (page, out, *written))


def test_the_manuals_decisions_are_read():
    page = (ROOT / "docs/grading.md").read_text("utf-8")
    files = {ADA: BROKEN, BO: NINETEEN, "bellbo_102_9003_battleship_final.py": CORRECT}
    write("a.csv", page.split("```csv\n")[1].split("```")[0])
    assert run(files, "--adjust", "a.csv")[0] == {"101": "15", "102": "20"}


@pytest.mark.slow
def test_a_class_may_have_10_000_students():
    write("s.zip", zipped([f"s_{n}_9{n}_a.pdf" for n in range(10_001)]))
    assert check("s.zip") == (2, "", "s.zip: there are over 10,000 students\n")


@pytest.mark.parametrize(
    ("cells", "marks"), [({"change": "0"}, {"101": "15"}), ({"mark": "Keep"}, {})]
)
def test_an_old_decision_does_not_replace_a_regrade_that_came_after_it(cells, marks):
    run({ADA: BROKEN})
    fill_in("101", change="15")
    regraded = ROSTER.replace("101,A,", "101,A,18.00")
    for _ in range(2):
        given, out = run({ADA: BROKEN}, roster=regraded)
        assert given == {} and "already has another mark, 18.00" in out
    assert [row["gradebook"] for row in sheet(DECISIONS)] == ["", "18.00"]
    fill_in("101", gradebook="18", **cells)
    given, out = run({ADA: BROKEN}, roster=regraded)
    assert given == marks and " Nobody is held." in out


@pytest.mark.slow
def test_a_late_file_beside_a_program_that_was_on_time_is_held():
    attempt = "55-7 - Ada Ames - Apr {}, 2024 900 AM/{}".format
    files = {attempt(9, "battleship.py"): CORRECT, attempt(12, "notes.pdf"): ""}
    options = "--late-penalty", "10", "--due", "2024-04-09"
    marks, out = run(files, *options, roster=BRIGHTSPACE + "#1,Ames,Ada,")
    assert marks == {} and "Write the days begun under days_late" in out
