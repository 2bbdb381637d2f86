"""The assignment file: what it may say, and how a bad one is refused."""

from dataclasses import replace

import pytest
from course import command
from support import write

from grader.assignment import CSC_120, read_assignment
from textfile import FileError

EXAMPLE = """\
[board]
size = 12
apart = no

[fleet]
C = 6
tug = 2

[answers]
hit = boom
sunk = {ship} is 100% sunk # {really}
near-miss = close

[code]
forbid = comprehension, with, import os.path
"""


def read(text):
    return read_assignment(write("a.ini", text))


def test_the_printed_file_is_csc_120_and_its_errors_are_the_courses():
    status, text, _ = command("assignment")
    assert (status, read(text), read("")) == (0, CSC_120, CSC_120)
    start, end = text.index("# [errors]"), text.index("[code]")
    errors = text[start:end].replace("# ", "")
    assert read(errors) == replace(CSC_120, asks_for_its_errors=True)


def test_what_is_not_given_keeps_its_default_and_signs_stay_text():
    assignment = read(EXAMPLE)
    assert (assignment.size, assignment.fleet) == (12, (("C", 6), ("tug", 2)))
    assert assignment.forbid == ("comprehension", "with", "import os.path")
    assert assignment.words.answer("sunk", "tug") == "tug is 100% sunk # {really}"
    assert assignment.words.answer("miss") == "miss"


@pytest.mark.parametrize(
    "saved",
    [
        EXAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        EXAMPLE.encode("utf-16"),
        "".join(f"  {line}\t\n" for line in EXAMPLE.splitlines()),
        EXAMPLE.replace("[board]\nsize = 12", "[Board]\nSize: 12  # rows"),
        EXAMPLE.replace("forbid = comprehension, ", "forbid =\n  Comprehension\n  "),
    ],
)
def test_a_file_as_people_save_it(saved):
    assert read(saved) == read(EXAMPLE)


ELEVEN = "".join(f"{kind} = 2\n" for kind in "ABCDEFGHIJK")
APART = "they must differ in more than case, spacing and punctuation"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("size = 9", "1: expected a section such as [board], got 'size = 9'"),
        ("[board]\nsize 9", "2: expected a line like 'size = 12', got 'size 9'"),
        ("\n[bord]", "2: unknown section 'bord': did you mean board?"),
        ("[DEFAULT]", "1: unknown section 'DEFAULT': use board, fleet, answers, "),
        ("[board]\n[Board]", "2: [board] is given twice"),
        ("[board]\nsiz = 9", "2: [board] siz: unknown key: did you mean size?"),
        ("[board]\nsize = 9\nsize = 8", "3: [board] size: it is given twice"),
        ("[board]\nsize = 3", "2: [board] size: expected a whole number from 4 to 26"),
        ("[board]\nsize = 27", "2: [board] size: expected a whole number from 4 to 26"),
        ("[board]\nsize = 1_0", "2: [board] size: expected a whole number"),
        ("[board]\napart = maybe", "2: [board] apart: expected yes or no, got 'maybe'"),
        ("[board]\nsize = 4", "2: [board] size: the ship A is longer than the board"),
        ("[fleet]", " [fleet] has no ship"),
        ("[fleet]\n" + ELEVEN, "12: [fleet] K: a fleet has at most 10 ships"),
        ("[fleet]\nA = 1", "2: [fleet] A: expected a whole number from 2 to 26"),
        ("[fleet]\nA = 11", "2: [fleet] A: the ship is longer than the board"),
        ("[fleet]\nA = 2\na = 3", "3: [fleet] a: it differs from an earlier kind only"),
        ("[fleet]\nbig boat = 2", "2: [fleet] big boat: a kind is one word"),
        ("[board]\napart = yes\nsize = 5", "2: [board] no way was found to lay the"),
        (
            "[answers]\nhit = Miss!",
            f"2: [answers] hit: it cannot be told apart from miss: {APART}",
        ),
        (
            "[answers]\nmiss = P sunk",
            "2: [answers] miss: it cannot be told apart from sunk",
        ),
        ("[errors]\nsize = hit", "2: [errors] size: it cannot be told apart from hit"),
        ("[answers]\nhit = ***", "2: [answers] hit: it needs a letter or a digit"),
        ('[answers]\nhit = "boom"', "2: [answers] hit: leave out the quotation marks"),
        ("[answers]\nmiss = {ship}", "2: [answers] miss: {ship} can stand only in hit"),
        (
            "[errors]\ncomposition = a {line}",
            "2: [errors] composition: {line} can stand",
        ),
        (
            "[answers]\nhit = a\x1bb",
            r"2: [answers] hit: it holds the invisible character '\x1b'",
        ),
        (b"[answers]\nhit = \xe9", "2: [answers] hit: it is not UTF-8"),
        (
            "[answers]\nhit = " + "a" * 101,
            "2: [answers] hit: it is over 100 characters",
        ),
        ("[code]\nforbid = whith", "2: [code] forbid: unknown construct 'whith': did"),
    ],
)
def test_a_bad_file_is_refused_by_line_key_and_cause(text, message):
    with pytest.raises(FileError) as refusal:
        read(text)
    assert str(refusal.value).startswith(f"a.ini:{message}")


@pytest.mark.parametrize(
    "words",
    [
        *(["check", "."], ["gradescope", "a.zip"], ["cases", "out"]),
        *(["rubric"], ["handout", "out"], ["explain", "a.ini"]),
    ],
)
def test_each_command_gives_status_2_for_a_bad_file(words):
    write("a.ini", "[board]\nsize = 3")
    status, out, err = command(*words, "--assignment", "a.ini")
    assert (status, out, err[:23]) == (2, "", "a.ini:2: [board] size: ")
