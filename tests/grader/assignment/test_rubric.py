"""A rubric."""

import os

import pytest
from planted import CORRECT, grader, sheet, submit
from support import write

from grader.assignment import read_rubric


@pytest.mark.parametrize(
    "text",
    [
        "miss 2\nclasses 0.5 # why\n",
        "Rule,Points,Notes\r\nMiss,2.00,first guess\r\n,,\r\nclasses,.5,\r\n",
        'sep=;\nCSc 120;;\n"rule";"points"\n"miss";"2"\nclasses;0.5'.encode(
            "utf-8-sig"
        ),
        "rule;points\nmiss;2,00\nclasses;0,5\n",
        'miss,2\nclasses,"0,5"\n',
        "Points,Rule\n2,miss\n0.5,classes\n2.5,Total\n",
        "No;Rule;Remark;Points\n7;miss;water;2\n8;classes;;0,5\n",
        "rule\tpoints\nmiss\t2\nclasses\t0.5\n".encode("utf-16"),
    ],
)
def test_a_rubric_as_people_save_it(text):
    assert read_rubric(write("r", text)).points == {"miss": 2, "classes": 0.5}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("mis 2", "r:1: unknown rule 'mis': did you mean miss?"),
        ("mis 2.5 points\nhit 1", "r:1: unknown rule 'mis': did you mean miss?"),
        ("mis two points\nhit 1", "r:1: unknown rule 'mis': did you mean miss?"),
        ("hit;1,000", "r:1: hit has two numbers"),
        ("hit 1\nmiss two", "r:2: points run from 0 to 1000, with up to two decimals"),
        ("7;miss;water;5", "r:1: is miss worth 7 or 5?"),
        ("style 5", "r:1: unknown rule 'style': if you mark it yourself, write"),
        ("mark 5 by hand", "r:1: the grader uses the name mark"),
        ("hit -1", "r:1: points run from 0"),
        ("hit nan", "r:1: points run from 0"),
        ("hit 1001", "r:1: points run from 0"),
        ("hit,0,5", "r:1: hit has two numbers: write a fraction like 0.5"),
        ("\nhit", "r:2: hit needs its points"),
        ("hit 1\nhit 2", "r:2: hit is listed twice"),
        ("", "r:1: the rubric lists no rule"),
    ],
)
def test_a_bad_rubric_is_refused_and_an_earlier_sheet_is_kept(text, error):
    write("marks.csv", "earlier")
    status, out, err = grader(
        "check", ".", "--rubric", write("r", text), "--csv", "marks.csv"
    )
    assert (status, out) == (2, "") and err.startswith(error)
    assert os.path.getsize("marks.csv") == len("earlier")


def test_points_run_from_0_to_1000():
    assert read_rubric(write("r", "hit 0\nmiss 1000")).points == {
        "hit": 0,
        "miss": 1000,
    }


@pytest.mark.slow
def test_the_first_rubric_counts_the_classes():
    rubric = write("r", grader("rubric")[1].replace("spacing        1", "spacing 0"))
    options = "--rubric", rubric, "--csv", "marks.csv", "--games", 1, "--timeout", 30
    status, out, err = grader("check", submit(CORRECT), *options)
    assert (status, err) == (1, "") and "student: 22.33 of 23 points\n" in out
    assert "classes: 3.33 of 4 points. 10 of its 12 checks passed, so it" in out
    [row] = sheet()
    assert [row[key] for key in ("spacing", "classes", "out_of")] == [
        "",
        "0.833",
        "23.0",
    ]
