"""`explain`: every fault, every answer, and a warning for each liberty."""

from pathlib import Path

import pytest
from planted import changed, grader, plant, submit
from support import write

from grader.assignment import CSC_120
from grader.commands.explain import explain

FLEET = "A 2 8 6 8\nB 1 3 1 6\nS 8 4 8 6\nD 5 2 7 2\nP 2 1 3 1\n"


def explained(capsys, fleet, guesses=None):
    status = explain(CSC_120, write("p", fleet), guesses and write("g", guesses))
    lines = capsys.readouterr().out.splitlines()
    return status, [line for line in lines if line.startswith(("p:", "g:"))]


def test_every_fault_is_listed():
    fleet = "A 2 8 6 8\nB 3 7 3 9\nA 6 8 11 8\nS 0 0 1 1\nQ 9 0 9 1\nD 1 2 x 2\n"
    status, out, err = grader("explain", write("p", fleet), write("g", "1 1\n1 10\n"))
    assert (status, err) == (1, "")
    assert out.splitlines()[:13] == [
        "p:2: B needs 4 cells, got 3",
        "p:2: B overlaps A of line 1 at (3, 8)",
        "p:3: A is placed twice: it is also on line 1",
        "p:3: A is off the board: x and y run from 0 to 9",
        "p:3: A needs 5 cells, got 6",
        "p:3: A overlaps A of line 1 at (6, 8)",
        "p:4: S must lie along one row or one column",
        "p:5: unknown ship 'Q': the ships are A, B, S, D, P",
        "p:6: 'x' is not a whole number",
        "p:6: the fleet lacks P",
        "",
        "9 . . . B . . . . . .",
        "8 . . A ! A A ! A A A",
    ]
    assert "\nERROR: incorrect ship size: B 3 7 3 9\n" in out
    assert "g:1:" not in out and "g:2: 1 10   illegal guess" in out


def test_each_answer_stands_beside_its_line(capsys):
    assert explained(capsys, FLEET, "2 1\n3 1\n3 1\n-1 0\n4\n") == (
        0,
        [
            "p: the fleet is legal",
            "g:1: 2 1    hit",
            "g:2: 3 1    P sunk",
            "g:3: 3 1    hit (again) (P has sunk, and correct programs differ here)",
            "g:4: -1 0   illegal guess: a coordinate runs from 0 to 9, got -1",
            "g:5: 4      illegal guess: expected two integers, like '3 4', got '4'"
            " (a plain solution need not cope with this)",
        ],
    )


def test_the_end_of_the_game(capsys):
    everywhere = "".join(f"{x} {y}\n" for x in range(10) for y in range(10))
    assert explained(capsys, FLEET, everywhere)[1][-2:] == [
        "g:87: 8 6    S sunk, then all ships sunk: game over",
        "g:88: the game is over: the rest is not read",
    ]


@pytest.mark.parametrize(
    ("fleet", "line", "liberty"),
    [
        (FLEET.replace(" ", ","), 1, "a comma (and on 4 more)"),
        (FLEET + "# done\n", 6, "a comment"),
        (FLEET.replace("S", "s"), 3, "lower case"),
        (FLEET + "\n", 6, "a blank line"),
        (FLEET.replace("B ", "B\xa0"), 2, r"the character '\xa0'"),
        (FLEET.strip(), 5, "a last line with no newline"),
        (FLEET.encode("utf-8-sig"), 1, "a byte order mark"),
        (FLEET.encode("utf-16"), 1, "UTF-16 text"),
    ],
)
def test_a_liberty_is_warned_of_once(fleet, line, liberty, capsys):
    warning = f"p:{line}: warning: a plain solution need not read {liberty}"
    assert explained(capsys, fleet) == (0, [warning, "p: the fleet is legal"])


def test_odd_files(capsys):
    assert explained(capsys, "") == (1, ["p:1: the fleet lacks A, B, S, D, P"])
    huge = FLEET.replace("6 8", f"{10**30} 8")
    assert explained(capsys, huge)[1] == [
        "p:1: A is off the board: x and y run from 0 to 9"
    ]
    assert grader("explain", write("big", "\n" * 1_000_001)) == (
        1,
        "",
        "big:1: the file is over 1,000,000 bytes\n",
    )


def test_a_programs_answers_stand_beside_ours():
    files = write("p", FLEET), write("g", "2 1\n3 1\n-1 1\n4 4\n")
    program = f"{plant('-1 wraps round')}/battleship.py"
    status, out, err = grader("explain", *files, "--program", program)
    assert (status, err) == (1, "")
    assert out.splitlines()[-7:] == [
        "line  guess   ours             yours",
        "   1  2 1     hit              hit",
        "   2  3 1     P sunk           P sunk",
        "   3  -1 1    illegal guess != miss",
        "   4  4 4     miss             miss",
        "",
        "The program answered 'miss' where 'illegal guess' was due.",
    ]


def test_a_program_that_reports_a_faulty_fleet_is_right(capsys):
    files = write("p", FLEET.replace("P 2", "P 1")), write("g", "4 4\n")
    assert (
        explain(CSC_120, *files, Path(submit(changed("incorrect ship size", "bad"))))
        == 0
    )
    assert capsys.readouterr().out.endswith("\nYour program's output is right.\n")


def test_the_cause_is_named_beside_a_programs_answers(capsys):
    files = write("p", FLEET), write("g", "4 4\n")
    assert (
        explain(CSC_120, *files, Path(submit(changed("    main()", "    pass")))) == 1
    )
    assert "defines main(), but never" in " ".join(capsys.readouterr().out.split())


def test_swapped_files_are_pointed_out(capsys):
    advice = "p: this looks like a guess file. Name the placement file first"
    assert advice in explained(capsys, "4 4\n5 5\n")[1]
