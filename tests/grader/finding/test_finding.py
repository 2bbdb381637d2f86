"""From a download to its students, and from a student's folder to the program."""

import errno
import io
import os
import stat
import tempfile
import zipfile
from pathlib import Path

import pytest
from course import zipped
from hypothesis import given, settings
from hypothesis import strategies as st
from planted import CORRECT
from support import ROOT, posix_only, write

from grader.finding import (
    MOST_BYTES,
    MOST_FILES,
    File,
    Folder,
    read_submission,
    student_list_at,
    student_lists_at,
)
from textfile import FileError


@pytest.fixture(params=["top", "top.zip"])
def find(request):
    """Lay files out as a folder or as a zip; return the list and the submissions."""

    def find(files, **options):
        write("top.zip", zipped(files))
        if request.param == "top":
            with zipfile.ZipFile("top.zip") as archive:
                archive.extractall("top")
        listing = student_list_at(Path(request.param), **options)
        return listing, [read_submission(each.folder) for each in listing.students]

    return find


def source(submission):
    return submission.files[submission.program].decode() if submission.program else None


def who(listing):
    return [(each.name, each.id, each.late) for each in listing.students]


def left_out(listing):
    return {path.name: reason for path, reason in listing.left_out.items()}


def test_canvas(find):
    listing, (anon, jane, link, rick) = find(
        [
            "LATE_anon_x7Yz_9005_battleship.py",
            "doejane_101_9001_battleship-2.py",
            "doejane_101_900_battleship.py",
            "doejane_101_9002_guess-1.txt",
            "o_neilé_103_link.html",
            "roerick_LATE_102_9003_board.py",
            "roerick_LATE_102_9004_battleship.py",
        ]
    )
    assert who(listing) == [
        ("", "anon_x7Yz", "yes"),
        ("doejane", "101", "no"),
        ("o_neilé", "103", "no"),
        ("roerick", "102", "yes"),
    ]
    assert source(jane) == "doejane_101_9001_battleship-2.py" and not jane.fault
    assert set(jane.files) == {"battleship.py", "guess.txt", "guess-1.txt"}
    assert set(rick.files) == {"battleship.py", "board.py"} and anon.program
    assert link.fault == "there is no battleship.py, only link.html"


@pytest.mark.parametrize("joint", ["/", " - "])
def test_brightspace(find, joint):
    times = ["Apr 9, 2024 1159 PM", "Apr 10, 2024 120 AM", "Apr 10, 2024 1230 AM"]
    names = [f"55-7 - Jane Doe - {when}{joint}battleship.py" for when in times]
    other = f"56-7 - Al Roe-Poe - Dec 1, 2023 905 PM{joint}battleship.py"
    listing, (jane, al) = find([*names, other, "index.html"])
    assert who(listing) == [("Jane Doe", "55", ""), ("Al Roe-Poe", "56", "")]
    assert (source(jane), source(al)) == (names[1], other)
    assert left_out(listing) == {"index.html": "it is Brightspace's list of the files"}
    assert listing.students[0].notes == ["the latest of 3 attempts is graded"]


def test_moodle_inside_a_folder_of_its_own(find):
    listing, found = find(
        {
            "hw/Bo_30_assignsubmission_file_battleship.py": "bo",
            "hw/Jane Doe_31_assignsubmission_file/battleship.py": "jane",
            "hw/Jane Doe_31_assignsubmission_onlinetext/onlinetext.html": "",
            "hw/Zoë_32_assignsubmission_file_/a.zip": zipped(
                {"a/battleship.py": "zoe"}
            ),
        }
    )
    assert who(listing) == [("Bo", "30", ""), ("Jane Doe", "31", ""), ("Zoë", "32", "")]
    assert list(map(source, found)) == ["bo", "jane", "zoe"]


@pytest.mark.parametrize(
    ("files", "graded"),
    [
        ("hw/battleship.py __MACOSX/hw/battleship.py .git/a/battleship.py", 0),
        ("hw/battleship.py env/pyvenv.cfg env/lib/battleship.py", 0),
        ("src/a/b/battleship.py tests/test_battleship.py docs/a.md a_1_2_out.txt", 0),
        ("hw/battleship.py hw/old/battleship.py docs/a.md", 0),
        ("src/battleship.py tests/test_1_2_a.py tests/test_3_4_b.py", 0),
        ("Battleship.py hw/battleship.py", 1),
        ("hw/battle_ship.py hw/board.py", 0),
        ("hw/main.py notes.txt", 0),
    ],
)
def test_one_students_folder(find, files, graded):
    listing, [found] = find(files.split())
    assert not listing.is_class and source(found) == files.split()[graded]
    assert bool(found.fault) == (found.program != "battleship.py")


def test_a_class_of_folders_and_zips(find):
    files = ["ada/b/battleship.py", "ada/a/battleship.py", "cy/a.py", "cy/b.py", "x.py"]
    listing, (ada, bo, cy) = find(
        {n: n for n in files} | {"bo.zip": zipped(["battleship.py"])}, as_class=True
    )
    assert [each.name for each in listing.students] == ["ada", "bo", "cy"]
    assert ada.notes == ["a/battleship.py is graded, and not b/battleship.py"]
    assert (source(ada), source(bo)) == (files[1], "battleship.py")
    assert cy.fault == "there is no battleship.py, only a.py, b.py"
    assert left_out(listing) == {"x.py": "it is in no student's folder"}


def test_a_program_at_the_top_of_a_class(find):
    files = ["battleship.py", "ada/battleship.py", "bo/main.py"]
    listing, [found] = find(files)
    assert source(found) == "battleship.py" and "with --class" in listing.remarks[0]
    assert list(map(source, find(files, as_class=True)[1])) == files[1:]


def test_a_crowded_folder_gives_the_programs_own_modules_first(find):
    files = {f"a{n}.py": "" for n in range(MOST_FILES)} | {"big.csv": "x" * MOST_BYTES}
    _, [found] = find(files | {"battleship.py": "import z", "z.py": "", ".env": ""})
    assert len(found.files) == MOST_FILES and "z.py" in found.files
    assert not {"big.csv", ".env"} & set(found.files) and "big.csv" in found.left_out


def test_a_zip_gives_no_link_and_nothing_outside_its_folder():
    link = zipfile.ZipInfo("board.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    names = "battleship.py", "../up.py", "a/../../up.py", "/top.py", "C:x.py", "a\\b.py"
    write("a.zip", zipped(dict.fromkeys([*names, link], "")))
    found = read_submission(student_list_at(Path("a.zip")).students[0].folder)
    assert set(found.files) == {"battleship.py", "top.py", "a/b.py"}


def test_a_name_that_macos_zipped_keeps_its_accent():
    content = zipped(["Zoe__/battleship.py", "b/battleship.py"])
    write("a.zip", content.replace(b"Zoe__", "Zoe\u0308".encode()))
    assert student_list_at(Path("a.zip")).students[0].name == "Zo\xeb"


def claiming(unpacked_size):
    """Return a zip with an empty program, whose directory claims this size in all."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("battleship.py", "")
        archive.writestr("film.mp4", "")
        archive.getinfo("film.mp4").file_size = unpacked_size
    return content.getvalue()


def test_a_bad_zip_costs_only_its_student(find):
    good = zipped({"battleship.py": "right"})
    deep = good
    for _ in range(3):
        deep = zipped({"z.zip": deep})
    bad = [
        good[:40],
        claiming(512 * 2**20 + 1),
        deep,
        good.replace(b"right", b"wrong"),
    ]
    _, found = find({f"{n}.zip": each for n, each in enumerate([*bad, good])})
    assert list(map(source, found)) == [None] * 4 + ["right"]
    causes = (
        "damaged",
        "unpacks to over 512 MiB",
        "nested over 3",
        "CRC",
    )
    for submission, cause in zip(found, causes, strict=False):
        assert cause in str([submission.fault, submission.notes])


@posix_only
def test_a_link_out_of_a_submission_is_not_followed():
    os.makedirs("class/ada")
    os.makedirs("class/bo")
    write("class/bo/battleship.py", CORRECT)
    os.symlink(ROOT / "battleship.py", "class/ada/battleship.py")
    os.symlink("../bo", "class/ada/theirs")
    for path in "class/ada", "class/ada/battleship.py":
        assert not read_submission(
            student_list_at(Path(path)).students[0].folder
        ).program
    students = student_list_at(Path("class"), as_class=True).students
    assert [source(read_submission(each.folder)) for each in students] == [
        None,
        CORRECT,
    ]


@pytest.mark.parametrize(
    ("files", "students"),
    [
        (
            "ames_ada101_question_77_9001_battleship.py "
            "bell_bo102_question_77_9002_battleship.py",
            [("ames_ada", "101"), ("bell_bo", "102")],
        ),
        (
            "blue_1_102_9002_battleship.py red_1_101_9001_battleship.py "
            "7_LATE_103_9003_battleship.py team_2_104_text.html",
            [("7", "103"), ("blue_1", "102"), ("red_1", "101"), ("team_2", "104")],
        ),
        (
            "ada_101_9001_battleship.py ada_101_9002_20240409_log.txt "
            "bo_102_9003_2_battleship.py",
            [("ada", "101"), ("bo", "102")],
        ),
        (
            "HW_5_20231234_attempt_2024-04-09-23-59-01_battleship.py "
            "HW_5_20231234_attempt_2024-04-09-23-59-01.txt "
            "HW_5_b_bell_attempt_2024-04-09-10-00-00.txt",
            [("20231234", "20231234"), ("b_bell", "b_bell")],
        ),
        (
            "hw_5_2301_ada/battleship.py hw_5_2302_bo/battleship.py",
            [("hw_5_2301_ada", ""), ("hw_5_2302_bo", "")],
        ),
        (
            "hw_5_2301_ada.zip hw_5_2302_bo.zip",
            [("hw_5_2301_ada", ""), ("hw_5_2302_bo", "")],
        ),
        (
            "ada/battleship.py ada/pyvenv.cfg ada/lib/battleship.py bo/battleship.py",
            [("ada", ""), ("bo", "")],
        ),
        (
            "Default-group_assignsubmission_file/battleship.py "
            "Red_4_assignsubmission_file/battleship.py",
            [("Default-group", ""), ("Red", "4")],
        ),
        (
            "am/a_1_91_battleship.py am/b_2_92_battleship.py "
            "pm/c_3_93_battleship.py pm/d_4_94_battleship.py",
            [("a", "1"), ("b", "2"), ("c", "3"), ("d", "4")],
        ),
    ],
)
def test_nobody_is_lost_or_merged(find, files, students):
    listing, _ = find(files.split())
    assert [(each.name, each.id) for each in listing.students] == students
    assert listing.left_out == {}


def named_by(site, name, id, number, file):
    """Return the path that a site gives to a student's file."""
    word = name.lower().replace(" ", "")
    return {
        "Canvas": f"{word}_{id}_{number}_{file}",
        "Canvas, late": f"{word}_LATE_{id}_{number}_{file}",
        "Canvas, a group": f"{word}_1_{id}_{number}_{file}",
        "Canvas, a quiz": f"{word}_x{id}_question_77_{number}_{file}",
        "Moodle": f"{name}_{id}_assignsubmission_file/{file}",
        "Moodle, no folders": f"{name}_{id}_assignsubmission_file_{file}",
        "Brightspace": f"{id}-7 - {name} - Apr 9, 2024 1159 PM/{file}",
        "Brightspace, no folders": f"{id}-7 - {name} - Apr 9, 2024 1159 PM - {file}",
        "Blackboard": f"HW_5_{word}{id}_attempt_2024-04-09-23-59-01_{file}",
        "folders": f"hw_5_{id}_{word}/{file}",
    }[site]


@pytest.mark.slow
@settings(max_examples=150)
@given(
    site=st.sampled_from(
        [
            "Canvas",
            "Canvas, late",
            "Canvas, a group",
            "Canvas, a quiz",
            "Moodle",
            "Moodle, no folders",
            "Brightspace",
            "Brightspace, no folders",
            "Blackboard",
            "folders",
        ]
    ),
    people=st.dictionaries(
        st.integers(1, 5000),
        st.tuples(
            st.sampled_from(["Ada Ames", "Bo", "Zoë Núñez", "李明", "7", "Team 2"]),
            st.sets(st.sampled_from(["board.py", "1_notes.txt", "test_1_2_out.txt"])),
        ),
        min_size=2,
        max_size=6,
    ),
    wrapper=st.sampled_from(["", "submissions/"]),
)
def test_any_class_gives_back_exactly_its_students(site, people, wrapper):
    files, expected = {f"{wrapper}notes.pdf": ""}, []
    for id, (name, others) in people.items():
        own = {file: f"# {id}".encode() for file in ["battleship.py", *sorted(others)]}
        expected.append(sorted(own.items()))
        for file, content in own.items():
            path = named_by(site, name, id, 90_000 + len(files), file)
            files[wrapper + path] = content
    listing = student_list_at(Path(write("a.zip", zipped(files))))
    found = [read_submission(each.folder).files for each in listing.students]
    assert sorted(sorted(each.items()) for each in found) == sorted(expected)
    assert list(left_out(listing)) == ["notes.pdf"]
    if not site.startswith(("Blackboard", "folders")):
        assert sorted(int(each.id) for each in listing.students) == sorted(people)


def test_what_is_left_out_is_listed_with_the_reason(find):
    listing, _ = find(
        {
            "readme.pdf": "",
            "hw/.DS_Store": "",
            "hw/__MACOSX/a": "",
            "hw/ada/battleship.py": "",
            "hw/ada.zip": "",
            "hw/bo/battleship.py": "",
            "hw/env/pyvenv.cfg": "",
            "hw/env/bin/activate_this.py": "",
        }
    )
    assert [each.name for each in listing.students] == ["ada", "bo"]
    assert left_out(listing) == {
        "readme.pdf": "it is outside the class in hw",
        ".DS_Store": "it is hidden",
        "__MACOSX": "a tool made it",
        "ada.zip": "the folder ada is graded in its place",
        "env": "it is a Python environment",
    }


def test_canvas_loses_its_test_student_and_an_unpacked_copy(find):
    listing, _ = find(
        [
            "ada_1_91_hw.zip",
            "ada_1_91_hw/battleship.py",
            "studenttest_9_92_battleship.py",
        ]
    )
    assert who(listing) == [("ada", "1", "no")]
    assert left_out(listing) == {
        "ada_1_91_hw": "ada_1_91_hw.zip is graded in its place",
        "studenttest_9_92_battleship.py": "it is from Canvas's test student",
    }


@pytest.mark.parametrize("name", ["cy.7z", "cy.RAR", "cy.tar.gz"])
def test_another_kind_of_archive_is_a_student_with_no_program(find, name):
    listing, (_, cy) = find(["ada/battleship.py", name])
    assert [each.name for each in listing.students] == ["ada", "cy"]
    assert not cy.program
    assert cy.unopened == ["the archive is not a zip, so it cannot be opened"]
    [named] = student_list_at(Path(write(name, "7z"))).students
    assert (named.name, read_submission(named.folder).unopened) == ("cy", cy.unopened)


def test_the_site_can_be_given(find):
    files = {f"hw_5_230{n}_{name}.zip": zipped(["a"]) for n, name in enumerate("ab")}
    assert who(find(files, site="canvas")[0]) == [("hw", "5", "no")]
    assert len(find(files, site="folders")[0].students) == 2
    with pytest.raises(FileError, match="nothing here is named as on moodle"):
        find(files, site="moodle")


@pytest.mark.parametrize(
    "files",
    ["ada/battleship.py bo/main.py", "battleship.py ada_1_91_battleship.py"],
)
def test_one_student_who_could_be_a_class_is_pointed_out(find, files):
    listing, _ = find(files.split())
    assert not listing.is_class and "with --class" in listing.remarks[0]


@pytest.mark.parametrize(
    ("files", "is_doubted"),
    [
        ("am/ada/battleship.py am/bo/battleship.py", True),
        ("am/ada/battleship.py am/bo/main.py", True),
        ("am/ada/battleship.py am/bo.7z", True),
        ("am/hw/ada/battleship.py am/hw/bo/battleship.py am/docs/a.md", True),
        ("am/src/battleship.py am/tests/test_board.py am/docs/a.md", False),
        ("am/battleship.py am/old/battleship.py", False),
    ],
)
def test_a_student_who_could_be_a_section_must_be_confirmed(find, files, is_doubted):
    files = [*files.split(), "cy/battleship.py"]
    if is_doubted:
        with pytest.raises(
            FileError, match=r"--class \S+am`, and check the rest apart"
        ):
            find(files)
    listing, _ = find(files, as_class=is_doubted)
    assert [each.name for each in listing.students] == ["am", "cy"]
    named = f"in several folders: {listing.students[0].path}. If"
    assert [named in remark for remark in listing.remarks] == (
        [True] if is_doubted else []
    )


@pytest.mark.parametrize(
    ("attempts", "files"),
    [
        (
            ["battleship.py board.py", "README.md"],
            {"battleship.py": "1", "board.py": "1", "README.md": "2"},
        ),
        (
            ["hw/battleship.py hw/board.py", "board.py"],
            {"battleship.py": "1", "board.py": "2"},
        ),
        (
            ["battleship.py board.py old.7z", "hw/Battleship.py"],
            {"Battleship.py": "2", "board.py": "1"},
        ),
        (
            ["battleship.py a/b.txt a/c.txt", "a/c.txt"],
            {"battleship.py": "1", "a/b.txt": "1", "a/c.txt": "2"},
        ),
        (["hw.py", "hw_fixed.py"], {"hw_fixed.py": "2"}),
    ],
)
def test_the_newest_program_gets_the_newest_copy_of_each_file(find, attempts, files):
    _, [found] = find(
        {
            f"5-7 - Jo - May 1, 2024 10{number} AM/{name}": str(number)
            for number, names in enumerate(attempts, start=1)
            for name in names.split()
        }
    )
    assert {name: text.decode() for name, text in found.files.items()} == files
    assert found.program == next(iter(files)) and not found.unopened


def test_a_module_that_is_sent_later_joins_a_misnamed_program(find):
    attempt = "5-7 - Jo - May 1, 2024 {} AM/{}".format
    listing, [found] = find(
        {attempt(101, "main.py"): "import game", attempt(102, "game.py"): ""}
    )
    assert (found.program, set(found.files)) == ("main.py", {"main.py", "game.py"})
    assert listing.students[0].notes == ["the newest files of 2 attempts are graded"]


def test_attempts_in_an_unknown_order_are_doubted(find):
    listing, _ = find(
        [f"5-7 - Jo - {day} mei 2024 1015/battleship.py" for day in (9, 10)]
    )
    assert "order of the attempts is unknown" in listing.students[0].notes[0]


@pytest.mark.parametrize(
    ("main", "program"),
    [
        ("from board import main", "main.py"),
        ("import sys, board as b\ndef broken(:", "main.py"),
        ("print('nothing is imported')", ""),
    ],
)
def test_the_module_that_no_other_imports_is_the_program(find, main, program):
    files = {"board.py": "import ship", "ship.py": "", "test_it.py": "import main"}
    _, [found] = find(files | {"main.py": main})
    assert found.program == program
    if program:
        assert found.fault == "there is no battleship.py, so main.py is graded"
        assert {"board.py", "ship.py"} <= set(found.files)


def test_programs_that_are_named_take_their_folders_names():
    for name in "ada/battleship.py", "ada/src/main.py", "bo/src/main.py", "bo/bo.py":
        os.makedirs(Path(name).parent, exist_ok=True)
        write(name, "")

    def names(*paths):
        listings = student_lists_at([Path(path) for path in paths], False, None, [])
        return [listing.students[0].name for listing in listings]

    assert names("ada/battleship.py", "bo/bo.py") == ["ada", "bo"]
    assert names("ada/src/main.py", "bo/src/main.py") == ["ada", "bo"]


def test_a_file_that_windows_cannot_write_is_left_out():
    names = ["Data", "Icon\r", "a./b.txt", "why?.txt"]
    write("a.zip", zipped(["battleship.py", "data/a.txt", *names]))
    found = read_submission(student_list_at(Path("a.zip")).students[0].folder)
    assert set(found.files) == {"battleship.py", "data/a.txt"}
    assert sorted(found.left_out.split(", ")) == names


def program_in(files):
    write("a.zip", zipped(files))
    return read_submission(student_list_at(Path("a.zip")).students[0].folder)


def test_the_search_goes_eight_folders_deep():
    assert program_in(["a/" * 8 + "battleship.py"]).program
    assert not program_in(["a/" * 9 + "battleship.py"]).program


def test_the_search_opens_ten_zips():
    others = {f"{number}.zip": zipped(["a.txt"]) for number in range(9)}
    work = {"z.zip": zipped(["battleship.py"])}
    assert program_in(others | work).program
    assert not program_in(others | {"9.zip": zipped(["a.txt"])} | work).program


def test_the_search_lists_2000_folders():
    def found_among(others):
        work = Folder(lambda: {"battleship.py": File(0, io.BytesIO)})
        empty = {f"a{number}": Folder(dict) for number in range(others)}
        return read_submission(Folder(lambda: empty | {"z": work})).program

    assert (found_among(1998), found_among(1999)) == ("battleship.py", "")


@pytest.mark.parametrize(
    ("offset", "value", "cause"),
    [(8, 1, "the zip needs a password"), (10, 12, "by another method than Deflate")],
)
def test_a_zip_with_a_password_or_a_rare_method_is_refused(offset, value, cause):
    content = bytearray(zipped(["battleship.py"]))
    content[content.index(b"PK\x01\x02") + offset] = value  # in the zip's directory
    found = program_in({"hw.zip": bytes(content)})
    assert not found.program and found.fault.endswith(cause)


def test_a_name_from_an_old_windows_tool_is_read_in_code_page_437():
    content = zipped(["Zo_/battleship.py", "b/battleship.py"])
    write("a.zip", content.replace(b"Zo_", "Zoя".encode("cp866")))
    assert student_list_at(Path("a.zip")).students[0].name == "Zo∩"


def failing(number):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    return fail


def test_a_full_temporary_disk_is_no_students_fault(monkeypatch):
    monkeypatch.setattr(tempfile, "TemporaryFile", failing(errno.ENOSPC))
    with pytest.raises(FileError, match=r"^a\.zip/hw\.zip: cannot copy .* No space"):
        program_in({"hw.zip": zipped(["battleship.py"])})


def test_a_failing_disk_is_no_students_fault_but_a_locked_file_is():
    def folder(number):
        return Folder(lambda: {"battleship.py": File(1, failing(number), "ada/b.py")})

    with pytest.raises(FileError, match=r"^ada/b\.py: cannot read"):
        read_submission(folder(errno.EIO))
    assert "Permission denied" in read_submission(folder(errno.EACCES)).fault


def test_zips_may_be_nested_three_deep():
    assert program_in({"b.zip": zipped({"c.zip": zipped(["battleship.py"])})}).program


def test_an_inner_zip_may_unpack_to_512_mib_and_a_named_one_to_32_gib():
    assert program_in({"hw.zip": claiming(512 * 2**20)}).program
    assert student_list_at(Path(write("a.zip", claiming(32 * 2**30)))).students
    with pytest.raises(FileError, match=r"^a\.zip: the zip unpacks to over 32,768 MiB"):
        student_list_at(Path(write("a.zip", claiming(32 * 2**30 + 1))))


def with_entries(count, monkeypatch):
    """Make each zip that holds a program seem to have this many entries."""

    def infolist(archive):
        members = archive.filelist
        return members * count if members[0].filename == "battleship.py" else members

    monkeypatch.setattr(zipfile.ZipFile, "infolist", infolist)
    return zipped(["battleship.py"])


@pytest.mark.slow
def test_an_inner_zip_may_have_50_000_entries_and_a_named_one_500_000(monkeypatch):
    assert program_in({"hw.zip": with_entries(50_000, monkeypatch)}).program
    refused = program_in({"hw.zip": with_entries(50_001, monkeypatch)})
    assert refused.unopened == ["hw.zip: the zip has over 50,000 entries"]
    named = Path(write("a.zip", with_entries(500_000, monkeypatch)))
    assert student_list_at(named).students
    with_entries(500_001, monkeypatch)
    with pytest.raises(FileError, match="the zip has over 500,000 entries"):
        student_list_at(named)


def test_a_program_is_given_100_files_and_2_mib():
    def left_out_of(files):
        return program_in({"battleship.py": ""} | files).left_out

    assert left_out_of({f"{number:03}.txt": "" for number in range(99)}) == ""
    assert left_out_of({f"{number:03}.txt": "" for number in range(100)}) == "099.txt"
    assert left_out_of({"a.txt": " " * 2**21}) == ""
    assert left_out_of({"a.txt": " " * (2**21 + 1)}) == "a.txt"


@posix_only
def test_a_class_may_be_gathered_with_links():
    os.mkdir("class")
    for name in "ada", "bo":
        os.mkdir(name)
        write(f"{name}/battleship.py", name)
        os.symlink(f"../{name}", f"class/{name}")
    os.symlink("../nowhere", "class/cy")
    listing = student_list_at(Path("class"), as_class=True)
    found = [read_submission(each.folder) for each in listing.students]
    assert list(map(source, found)) == ["ada", "bo"]
    assert left_out(listing) == {"cy": "it is a broken link, a pipe or a device"}


@pytest.mark.parametrize(
    ("files", "graded"),
    [
        (["battleship (1).py", "board(2).py"], "battleship (1).py"),
        (["battleship (9).py", "battleship (10).py", "board.py"], "battleship (10).py"),
    ],
)
def test_a_number_that_a_browser_added_costs_nothing(files, graded):
    found = program_in(files)
    assert (found.program, found.fault) == ("battleship.py", "")
    assert found.files["battleship.py"] == graded.encode() and "board.py" in found.files


def test_on_a_site_the_later_file_counts_whatever_its_number(find):
    files = ["ada_1_91_battleship.py", "ada_1_92_battleship (1).py"]
    assert list(map(source, find(files)[1])) == [files[1]]
