"""Back to the site: the roster, the adjustments, and the upload."""

import csv
import io
import os
import zipfile
from pathlib import Path

import importers
import pytest
from course import check, lay_out, zipped
from planted import CORRECT, changed, sheet
from support import write

from grader.sites import parse_number, read_roster
from textfile import FileError

BROKEN = changed("def main():", "def main()")
CANVAS = """\
Student,ID,SIS Login ID,Section,Quiz 1 (76),Battleship (77),Current Score (2024)
,,,,,Manual Posting,
    Points Possible,,,,10.00,50.00,(read only)
"Ames, Ada",101,aames,A,9.00,,90.00
"Bell, Bo",102,bbell,A,8.00,12.00,80.00
"Cole, Cy",103,ccole,A,7.00,EX,70.00
"Diaz, Di",104,ddiaz,A,6.00,30.00,60.00
"Núñez, Zoë",105,znunez,B,5.00,,50.00
=1+1,106,eve,B,4.00,,40.00
"Student, Test",999,5f2c,A,,,
"""
MOODLE = """\
{header}
{word}31,Ada Ames,7,Submitted,,"50,00",Yes,Monday,=1+1 \\,-,Well done
{word}32,Bo Bell,8,Submitted,"12,00","50,00",Yes,Monday,,"Tuesday, 9 April",See me
{word}33,Cy Cole,9,No submission,"30,00","50,00",Yes,-,,"Friday, 5 April",By e-mail
"""
ENGLISH = (
    "Identifier,Full name,ID number,Status,Grade,Maximum grade,Grade can be changed,"
    "Last modified (submission),Online text,Last modified (grade),Feedback comments"
)
GERMAN = (
    "ID,Vollständiger Name,Matrikelnummer,Status,Bewertung,Bestwertung,Änderbar,"
    "Zuletzt geändert (Abgabe),Text,Zuletzt geändert (Bewertung),Feedback als Kommentar"
)
BRIGHTSPACE = """\
OrgDefinedId,Username,Last Name,First Name,Quiz Points Grade <Numeric MaxPoints:10>,\
Battleship Points Grade <Numeric MaxPoints:50 Weight:5>,End-of-Line Indicator
#0071,#aames,Ames,Ada,9,,#
#0072,#bbell,Bell,Bo,8,12,#
#0073,#bbell2,Bell,Bo,7,13,#
#0074,#ccole,Cole,Cy,6,30,#
"""


def upload(files, roster, adjustments="", *options, item="Battleship"):
    """Check a download against a roster, and return what is printed."""
    status, out, err = check(
        write("s.zip", zipped(files)),
        *("--roster", write("roster.csv", roster), "--item", item),
        *("--adjust", write("adjust.csv", adjustments)),
        *("--upload", "up", "--csv", "marks.csv", "--replace", *options),
    )
    assert status in (0, 1) and err == ""
    return out.replace(os.sep, "/")


def resaved(text, separator=",", ending="\r\n"):
    """Return a CSV file as a spreadsheet would save it with other settings."""
    saved = io.StringIO()
    writer = csv.writer(saved, delimiter=separator, lineterminator=ending)
    writer.writerows(csv.reader(io.StringIO(text)))
    return saved.getvalue()


@pytest.mark.slow
def test_canvas():
    files = {
        "amesada_101_9001_battleship.py": CORRECT,
        "bellbo_102_9002_battleship.py": BROKEN,
        "colecy_103_9003_battleship.py": CORRECT,
        "núñezzoë_105_9005_hw.zip": zipped({"battleship.py": CORRECT}),
        "7_106_9006_battleship.py": CORRECT,
        "gonegus_107_9007_battleship.py": CORRECT,
        "studenttest_999_9008_battleship.py": CORRECT,
    }
    out = upload(files, CANVAS, "student,change,comment\n101,-1,One day late\n")
    quiz = {"101": "9.00", "102": "8.00"}
    before = {
        "101": "",
        "102": "12.00",
        "103": "EX",
        "104": "30.00",
        "105": "",
        "106": "",
    }
    marks = {"76": dict(quiz), "77": dict(before)}
    importers.canvas_marks("up/grades.csv", marks)
    assert marks == {
        "76": quiz,
        "77": before | {"101": "47.5", "105": "50", "106": "50"},
    }
    assert "=" not in Path("up/grades.csv").read_text("utf-8")

    uploads = {tuple(name.split("_")[1:3]): name.split("_")[3] for name in files}
    comments = importers.canvas_comments("up/feedback.zip", uploads)
    assert sorted(comments) == ["101", "105", "106"]
    report = comments["101"][1].decode()
    assert "One day late" in report and report.endswith("this is 47.5 of 50.\n")
    name, content = comments["105"]
    assert name == "hw.zip"
    assert b"50 of 50" in zipfile.ZipFile(io.BytesIO(content)).read("report.txt")

    rows = {row["id"]: row for row in sheet()}
    assert sorted(rows) == ["101", "102", "103", "104", "105", "106", "107"]
    assert [rows["104"][key] for key in ("name", "points", "notes")] == [
        "Diaz, Di",
        "",
        "no submission, unless they are in one of the groups",
    ]
    assert (rows["101"]["points"], rows["101"]["adjustment"]) == ("19.0", "-1.0")
    assert list(rows["101"])[-1] == "adjustment"
    assert rows["107"]["notes"] == "held: not on the roster"
    assert [id for id in rows if "to every member" in rows[id]["notes"]] == ["106"]

    assert "up/grades.csv (3 marks, out of 50): Grades > Import" in out
    assert "up/feedback.zip (3 reports): the assignment's page > Re-Upload" in out
    assert "with nothing to decide:\n  Cole, Cy (103): excused\n" in out
    assert "run this again:\n  Bell, Bo (102): the program does not compile" in out


def test_a_canvas_quiz_gets_marks_but_no_reports():
    out = upload({"ames_ada101_question_7_9001_battleship.py": CORRECT}, CANVAS)
    assert Path("up/grades.csv").read_bytes().endswith(b'"Ames, Ada",101,A,50\r\n')
    assert zipfile.ZipFile("up/feedback.zip").namelist() == []
    assert "takes no report for these" in out and "group" not in out


@pytest.mark.parametrize(
    ("header", "word"), [(ENGLISH, "Participant "), (GERMAN, "Teilnehmer/in")]
)
def test_moodle(header, word):
    files = {
        "Ada Ames_31_assignsubmission_file/battleship.py": CORRECT,
        "Bo Bell_32_assignsubmission_file_/battleship.py": CORRECT,
        "Red team_33_assignsubmission_file/battleship.py": CORRECT,
    }
    out = upload(files, MOODLE.format(header=header, word=word), "Bo Bell,-1,Late")
    titles = header.split(",")
    words = {"participant": word, "id": titles[0], "grade": titles[4]}
    words |= {"modified": titles[9], "comments": titles[10]}
    participants = {
        "31": {"grade": None, "modified": 0, "comment": "Well done"},
        "32": {"grade": 12, "modified": 1e9, "comment": "See me"},
        "33": {"grade": 30, "modified": 1e9, "comment": "By e-mail"},
    }
    importers.moodle_marks("up/grades.csv", participants, words, maximum=50)
    assert [(each["grade"], each["comment"]) for each in participants.values()] == [
        (50, "Well done"),
        (47.5, "See me"),
        (30, "By e-mail"),
    ]
    reports = importers.moodle_feedback("up/feedback.zip")
    assert sorted(reports) == ["31", "32"] and b"47.5 of 50" in reports["32"]
    assert (
        "participant 33 has another name on the roster, so this may be a group" in out
    )


def test_moodle_with_anonymous_submissions():
    roster = MOODLE.format(header=ENGLISH, word="Participant ")
    roster = roster.replace("Full name", "Something else")
    names = [f"{each}_assignsubmission_file/" for each in ("Participant_31", "Red_32")]
    upload({f"{name}battleship.py": CORRECT for name in names}, roster)
    assert [row["Identifier"] for row in sheet("up/grades.csv")] == ["Participant 31"]


def test_brightspace():
    folders = [
        "55-7 - Ada Ames - Apr 9, 2024 1158 PM",
        "55-7 - Ada Ames - Apr 9, 2024 1159 PM",
        "56-7 - Bo Bell - Apr 9, 2024 900 AM",
    ]
    files = {f"{folder}/battleship.py": CORRECT for folder in folders}
    out = upload(files, BRIGHTSPACE, "#0071,-1,Late\n56,0,Which Bo is still unknown")
    before = {"0071": "", "0072": "12", "0073": "13", "0074": "30"}
    marks = {"Quiz": {"0071": "9"}, "Battleship": dict(before)}
    importers.brightspace_marks("up/grades.csv", marks)
    assert marks == {"Quiz": {"0071": "9"}, "Battleship": before | {"0071": "47.5"}}
    assert b"\n#0071,#aames,47.5,#\r\n" in Path("up/grades.csv").read_bytes()
    assert list(importers.brightspace_feedback("up/feedback.zip", folders)) == [
        folders[1]
    ]
    assert "Bo Bell (56): the name fits 2 people on the roster: 0072, 0073" in out
    assert "0072, 0073. Write the id of whose it is under roster" in out
    assert [(row["id"], row["notes"]) for row in sheet()[2:]] == [
        ("0072", "a submission may be theirs, but that is not certain"),
        ("0073", "a submission may be theirs, but that is not certain"),
        ("0074", "no submission"),
    ]


def test_two_submissions_that_fit_one_person_get_no_mark():
    names = [f"{id}-7 - Cy Cole - Apr 9, 2024 900 AM/battleship.py" for id in (57, 58)]
    out = upload(dict.fromkeys(names, CORRECT), BRIGHTSPACE)
    assert "(0 marks" in out and out.count("): another submission also fits Cy") == 2


def test_plain_folders_are_matched_by_id_or_by_name():
    files = {"104/battleship.py": CORRECT, "ada_ames/battleship.py": CORRECT}
    upload(files, CANVAS)
    rows = sheet("up/grades.csv")
    assert [(row["ID"], row["Battleship (77)"]) for row in rows] == [
        ("104", "50"),
        ("101", "50"),
    ]


def test_a_roster_of_another_site_is_refused():
    write("s.zip", zipped(["Ada_101_assignsubmission_file/battleship.py"]))
    status, _, err = check("s.zip", "--roster", write("r", CANVAS), "--item", "Quiz 1")
    assert status == 2 and err.startswith(
        "r: this roster is from Canvas, but s.zip/Ada"
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "files",
    [
        {"amesada_101_9001_battleship.py": BROKEN},
        {"amesada_101_9001_hw.7z": ""},
        {"amesada_101_9001_essay.pdf": ""},
        {
            "amesada_101_9001_hw.zip": "damaged",
            "amesada_101_9002_battleship.py": CORRECT,
        },
    ],
)
def test_a_held_mark_is_released_by_a_row_of_0(files):
    assert "Held: 1" in upload(files, CANVAS) and sheet("up/grades.csv") == []
    assert "Nobody is held" in upload(files, CANVAS, "101,0,I have looked")
    [row] = sheet("up/grades.csv")
    assert row["Battleship (77)"] == ("50" if len(files) == 2 else "0")


def test_changes_add_up_and_the_mark_stays_within_the_total():
    names = "amesada_101", "bellbo_102", "núñezzoë_105"
    files = {f"{name}_900{name[-1]}_battleship.py": CORRECT for name in names}
    rows = (
        "101,-2,Late",
        "amesada,+0.5,Neat, and short",
        "102,3,",
        "Zoë Núñez,-25,Copied",
    )
    out = upload(files, CANVAS, "\n".join([*rows, "104,-2,Late"]))
    assert [(row["points"], row["adjustment"]) for row in sheet()[:3]] == [
        ("18.5", "-1.5"),
        ("20.0", "3.0"),
        ("0.0", "-25.0"),
    ]
    assert [row["Battleship (77)"] for row in sheet("up/grades.csv")] == [
        "46.25",
        "50",
        "0",
    ]
    report = zipfile.ZipFile("up/feedback.zip").read("amesada_101_9001_report.txt")
    assert b"Late" in report and b"Neat, and short" in report and b"18.5" in report
    assert "adjust.csv:5 is not used: no submission is known to be that of 104" in out


@pytest.mark.parametrize(
    "text",
    [
        "ada,1.5,Neat",
        'Marks for style\n\nStudent,Change,Comment\n,,\n ada , "1,5",Neat\n',
        "\ufeffstudent;change;comment\r\nada;1,5;Neat\r\n",
        "ada;1,5;Neat",
        "comment\tstudent\tchange\nNeat\tada\t+1.50\n".encode("utf-16"),
    ],
)
def test_adjustments_as_people_save_them(text):
    lay_out({"ada/a.pdf": ""})
    _, out, _ = check("ada", "--adjust", write("a.csv", text), "--csv", "marks.csv")
    assert sheet()[0]["points"] == "1.5" and "Neat" in out


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("student,change,comment\n\nzed,1,\n", "a.csv:3: no student has the id or the"),
        ("ada,1,", "a.csv:1: 'ada' fits 2 students"),
        ("bo,1,\nbo,-10%,Late", "a.csv:2: '-10%' is not a number"),
        ("bo,nan,\nbo,1,", "a.csv:1: expected a header such as student,change"),
        ("bo,1,\n,1,Late", "a.csv:2: the student is missing"),
        ("bo,-1,5,Late", "a.csv:1: is the change -1.5?"),
        ('bo,1,\nbo,1,"Late\nbo,2,', "a.csv:2: this row is not CSV"),
    ],
)
def test_a_bad_adjustment_is_refused(text, error):
    lay_out({"am/ada/a.pdf": "", "pm/ada/a.pdf": "", "bo/a.pdf": ""})
    status, out, err = check("am/ada", "pm/ada", "bo", "--adjust", write("a.csv", text))
    assert (status, out) == (2, "") and err.startswith(error)


@pytest.mark.parametrize(
    "text",
    [CANVAS, MOODLE.format(header=GERMAN, word="Teilnehmer/in"), BRIGHTSPACE],
    ids=["Canvas", "Moodle", "Brightspace"],
)
def test_a_roster_as_a_spreadsheet_saves_it(text):
    def read(content):
        roster = read_roster(write("r.csv", content), "battleship")
        return [
            (each.id, each.name) for each in roster.people.everyone
        ], roster.item.maximum

    people, maximum = read(text)
    assert maximum == 50 and len(people) >= 3
    for content in (
        "\ufeff" + resaved(text, ";").replace(".00", ",00"),
        resaved(text, "\t").encode("utf-16"),
        resaved(text, ending="\r"),
        text.replace("50.00", "50.000").replace("50,00", "50,000"),
        text.replace(",101,", ",101.0,") + "Total,,,,30,55\n,,,,7.5,13.75\n",
        f"Spring term\n\n{text},,,\n",
    ):
        assert read(content) == (people, 50)


def test_canvas_with_two_columns_for_the_name_and_a_long_header():
    others = "".join(f",Exercise number {n} ({n})" for n in range(300))
    text = f"LastName,FirstName,ID,Section{others}\nAmes,Ada,101,A\nStudent,Test,9,A\n"
    roster = read_roster(write("r.csv", text), "Exercise number 7 (7)")
    assert [each.name for each in roster.people.everyone] == ["Ames, Ada"]
    assert roster.item.column == 11


@pytest.mark.parametrize(
    ("text", "item", "error"),
    [
        (CANVAS, None, '1: there are several .*: "Quiz 1", "Battleship"$'),
        (CANVAS, "Quiz", "1: no assignment is called 'Quiz'. Give --item one of"),
        (
            CANVAS.replace("Quiz 1", "Battleship"),
            "Battleship",
            r'"Battleship \(76\)", ',
        ),
        (
            CANVAS.replace(",102,", ",101,"),
            "Quiz 1",
            "5: the id '101' is also on line 4",
        ),
        (CANVAS.replace(",102,", ",1E+02,"), "Quiz 1", "5: expected a student's ID"),
        (CANVAS.replace("8.00", "8,00"), "Quiz 1", "5: this row has more cells"),
        (BRIGHTSPACE + ",,Roe,Rick,3,5,#", "Quiz", "6: a student's row needs an id"),
        (ENGLISH, None, "1: the roster has no student"),
        (
            MOODLE.format(header=ENGLISH.replace("Maximum grade", "Scale"), word="P"),
            None,
            "1: there is no column of maximum grades",
        ),
        ("name,mark\nada,1\n", None, "1: this is not Canvas's gradebook"),
        (b" " * 20_000_001, None, " the file is over 20,000,000 bytes"),
    ],
    ids=range(11),
)
def test_a_bad_roster_is_refused(text, item, error):
    with pytest.raises(FileError, match=f"^r.csv:.*{error}"):
        read_roster(write("r.csv", text), item)


def test_an_upload_needs_the_maximum():
    lay_out({"ada/a.pdf": "", "r": "Student,ID,Section,HW (7)\nada,1,A,\n"})
    assert check("ada", "--roster", "r")[0] == 1
    status, _, err = check("ada", "--roster", "r", "--upload", "up")
    assert status == 2 and err.startswith("r:1: HW (7) has no maximum")


def test_numbers():
    texts = "47,5", "1,000.00", "1.000,00", "1 000,5", "\N{MINUS SIGN}2", "0.125", ".5"
    assert list(map(parse_number, texts)) == [47.5, 1000, 1000, 1000.5, -2, 0.125, 0.5]
    with pytest.raises(ValueError, match="could be thousands"):
        parse_number("1,000")


def test_work_that_is_not_assigned_gets_no_mark_and_typed_text_no_report():
    files = {"colecy_103_9003_battleship.py": CORRECT, "bellbo_102_text.html": ""}
    roster = CANVAS.replace("EX", "N/A").replace("50.00,(", "10.00,(")
    out = upload(files, roster, "102,3.33,Read by hand")
    [row] = sheet("up/grades.csv")
    assert (row["ID"], row["Battleship (77)"]) == ("102", "1.67")
    assert "Cole, Cy (103): not assigned this work (N/A)" in out
    assert "send it yourself:\n  Bell, Bo (102)\n" in out


@pytest.mark.slow
def test_brightspace_without_folders_and_with_attempts_in_an_unknown_order():
    titles = [f"55-7 - Ada Ames - {day} mei 2024 1015" for day in (10, 11)]
    files = {f"{title} - battleship.py": CORRECT for title in titles}
    assert "Nobody is held" in upload(files, BRIGHTSPACE)
    files[f"{titles[1]} - battleship.py"] = BROKEN
    assert "10 mei 2024 1015/battleship.py would get 20" in upload(files, BRIGHTSPACE)
    upload(files, BRIGHTSPACE, "student,program\n55,10 mei 2024 1015/battleship.py")
    assert b"#aames,50,#" in Path("up/grades.csv").read_bytes()
    assert zipfile.ZipFile("up/feedback.zip").namelist() == [
        f"{titles[1]} - report.txt"
    ]


@pytest.mark.parametrize(
    ("folder", "roster", "student"),
    [
        (
            "Ada Ames_31_assignsubmission_file",
            MOODLE.format(header=ENGLISH, word="Participant "),
            "Participant 31",
        ),
        ("55-7 - Ada Ames - Apr 9, 2024 1158 PM", BRIGHTSPACE, "#aames"),
    ],
    ids=["Moodle", "Brightspace"],
)
def test_an_adjustment_may_copy_its_id_from_the_roster(folder, roster, student):
    upload({f"{folder}/battleship.py": CORRECT}, roster, f"{student},-1,Late")
    assert sheet()[0]["points"] == "19.0"


def test_a_stopped_run_says_that_it_wrote_no_upload():
    def press_ctrl_c(*_):
        raise KeyboardInterrupt

    lay_out({"101/a.pdf": "", "r": CANVAS})
    options = "--roster", "r", "--item", "Battleship", "--upload", "up"
    status, _, err = check("101", *options, marker=press_ctrl_c)
    assert (status, err, os.listdir("up")) == (130, "The upload was not written.\n", [])


def test_a_roster_may_have_20_mb():
    padded = CANVAS.encode().ljust(20_000_000)
    assert len(read_roster(write("r.csv", padded), "Battleship").people.everyone) == 6
    with pytest.raises(FileError, match="the file is over 20,000,000 bytes"):
        read_roster(write("r.csv", padded + b" "), "Battleship")


def uploaded():
    """Return the first two cells of each row of the upload."""
    return [list(row.values())[:2] for row in sheet("up/grades.csv")]


def worksheet(*rows, header=ENGLISH):
    """Return Moodle's worksheet for rows of id, name, status, grade and changeable."""
    lines = [
        f"{id},{name},7,{status},{grade},50.00,{may},-,,-,"
        for id, name, status, grade, may in rows
    ]
    return "\n".join([header, *lines])


def moodle_files(*folders):
    return {f"{each}_assignsubmission_file/battleship.py": CORRECT for each in folders}


def test_moodle_holds_drafts_and_locked_grades_and_gives_the_days_late():
    roster = worksheet(
        ("Participant 1", "Ann/Marie O'Neil", "Submitted for grading", "", "Yes"),
        ("Participant 2", "B", "Draft (not submitted)", "", "Yes"),
        ("Participant 3", "C", "Submitted for grading", "", "No"),
        (
            "Participant 4",
            "D",
            "Submitted for grading - 1 day 2 hours late - ",
            "",
            "Yes",
        ),
        ("Participant 5", "E", "Submitted for grading - Graded", "50.00", "Yes"),
    )
    files = moodle_files("AnnMarie ONeil_1", "B_2", "C_3", "D_4", "E_5")
    out = upload(files, roster, "", "--late-penalty", 10)
    assert uploaded() == [
        [f"Participant {n}", m] for n, m in ((1, "50"), (4, "40"), (5, "50"))
    ]
    assert "B (2): Moodle says that the work is not final" in out
    assert "C (3): Moodle says that the grade cannot be changed" in out
    assert "Moodle should report 2 as updated" in out
    out = upload(files, roster, "student,mark\n2,0\n3,20")
    assert "should report 3 as updated" in out and "report fewer. Check: B." in out


def test_moodle_gets_the_time_of_the_worksheet_and_is_told_once_of_another_language():
    roster = worksheet(("Teilnehmer/in1", "A", "Entwurf", "", "Nein"), header=GERMAN)
    os.utime(write("r.csv", roster), (0, 1712668500))
    write("s.zip", zipped(moodle_files("Teilnehmerin_1")))
    _, out, _ = check("s.zip", "--roster", "r.csv", "--upload", "up")
    assert (
        Path("up/grades.csv")
        .read_bytes()
        .endswith(b"\nTeilnehmer/in1,50,2024-04-09T13:15:00+00:00\r\n")
    )
    assert out.count("the worksheet is not in English") == 1


def test_each_member_of_a_moodle_group_gets_the_mark_and_no_report_goes_astray():
    header = ENGLISH.replace("Status", "Status,Group")
    rows = [
        (f"Participant {n}", f"P{n}", f"Submitted,{g}", "", "Yes")
        for n, g in ((1, "Red"), (2, "Red"), (3, "Blue"))
    ]
    out = upload(
        moodle_files("Red_3"), worksheet(*rows, header=header), "2,-1,Did less"
    )
    assert uploaded() == [["Participant 1", "50"], ["Participant 2", "47.5"]]
    assert (
        zipfile.ZipFile("up/feedback.zip").namelist() == [] and "P3 (3): no sub" in out
    )


@pytest.mark.parametrize(
    "entry",
    [
        "55-7 - aames Ada Ames - Apr 9, 2024 1159 PM/",
        "55-7 - 0071 Ames - 09 April 2024 612 PM/",
        "55-7 - 0071 - Ada Ames- Apr 9, 2024 1159 PM - ",
        "0071_Ada Ames_Apr 9, 2024 1159 PM_",
        "55-7 - Ames, Ada - 9 avr. 2024 2359/",
        "55-7 - Ada Ames - Apr 9, 2024 1159 p.m./",
    ],
)
def test_each_shape_of_brightspaces_names(entry):
    upload({f"{entry}battleship.py": CORRECT}, BRIGHTSPACE + "#0075,#ada,Roe,Al,,,#\n")
    assert uploaded() == [["#0071", "#aames"]]


def test_a_name_in_another_order_is_held():
    files = {"55-7 - Cole Cy - Apr 9, 2024 1159 PM/battleship.py": CORRECT}
    assert "only in another order: Cy Cole (0074)" in upload(files, BRIGHTSPACE)
    assert uploaded() == []


@pytest.mark.parametrize("word", ["attempt", "尝试"])
def test_blackboard(word):
    item = "Battleship [Total Pts: 50 Score] |4711"
    roster = (
        "Last Name\tFirst Name\tUsername\t"
        f"Total [Total Pts: up to 90 Score] |1\t{item}\n"
        "Ames\tAda\ts_ames\t9\tNeeds Grading\nBell\tBo\ts_bell\t8\t\n"
    ).encode("utf-16")
    files = {
        f"HW_5_{name}_{word}_2024-04-{time}_battleship.py": CORRECT
        for name, time in (("s_ames", "09-23-59-59"), ("s_bell", "10-00-00-00"))
    }
    out = upload(files, roster, "", "--late-penalty", 10, "--due", "2024-04-09")
    assert Path("up/grades.csv").read_text("utf-8-sig").splitlines() == [
        f'"Last Name","First Name","Username","{item}"',
        '"Ames","Ada","s_ames","50"',
        '"Bell","Bo","s_bell","45"',
    ]
    assert "Blackboard takes no reports" in out and not os.path.exists(
        "up/feedback.zip"
    )


def test_canvas_lists_anonymous_marks_by_their_codes():
    out = upload({"anon_x7Yz_9005_battleship.py": CORRECT}, CANVAS)
    assert uploaded() == [] and "no submission" not in out
    assert (
        "anon_x7Yz: Canvas takes no import for an anonymous assignment. The mark is 50"
        in out
    )


def test_canvas_gets_a_harmless_title_for_one_that_it_would_drop():
    roster = CANVAS.replace("Battleship", "Final Grade 5")
    upload({"amesada_101_9001_battleship.py": CORRECT}, roster, item="Final Grade 5")
    assert sheet("up/grades.csv")[0]["Assignment (77)"] == "50"


def test_bytes_that_are_not_utf_8_matter_only_where_a_name_is_needed():
    upload({"núñezzoë_105_9005_battleship.py": CORRECT}, CANVAS.encode("cp1252"))
    assert uploaded() == [["", "105"]] and sheet()[0]["notes"] == ""
    files = {
        f"5{n}-7 - {name} - Apr 9, 2024 900 AM/battleship.py": CORRECT
        for n, name in enumerate(["Ada Ames", "Cy Côle"])
    }
    out = upload(files, BRIGHTSPACE.replace("Cole", "Côle").encode("cp1252"))
    assert uploaded() == [["#0071", "#aames"]] and "names that are not UTF-8" in out
