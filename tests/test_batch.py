"""The real batch program, through pipes."""

import errno
import io
import os
import shutil
import signal
import sys
import tracemalloc
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import BATCH, ROOT, posix_only, run, start, write

import battleship
import guesses
import process
from placements import read_placements

FLEET = (ROOT / "example-placement.txt").read_text()
GUESSES = (ROOT / "example-guess.txt").read_text()
ANSWERS = (
    "miss\nmiss (again)\nhit\nhit (again)\nP sunk\nillegal guess\n"
    "hit\nhit\nS sunk\nhit\nhit\nD sunk\nhit\nhit\nhit\nB sunk\n"
    "hit\nhit\nhit\nhit\nA sunk\nall ships sunk: game over\n"
)


@pytest.fixture(autouse=True)
def examples(empty_working_folder):
    write("p.txt", FLEET)
    write("g.txt", GUESSES)


def piped(**changes):
    return run(BATCH, "p.txt\ng.txt\n", **changes)


def test_both_ways_to_run_give_the_same_answers():
    assert piped() == run([*BATCH, "p.txt", "g.txt"]) == (0, ANSWERS, "")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r").rstrip().encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.lower().replace(" ", ";").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\n\n# caf\u00e9\n,,\n").encode("cp1252"),
    ],
)
def test_files_as_people_save_them(save):
    write("p.txt", save(FLEET))
    write("g.txt", save(GUESSES))
    assert run(BATCH, "\ufeff p.txt \r\n\rg.txt") == (0, ANSWERS, "")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "verdict", "cause"),
    [
        ("", "fleet composition incorrect", "the fleet lacks P"),
        ("A 0 9 4 9", "fleet composition incorrect", "A is placed twice"),
        (
            "X 0 9 1 9",
            "fleet composition incorrect",
            "unknown ship 'X': the ships are A, B, S, D, P",
        ),
        (
            "P 9 9 10 9",
            "ship out-of-bounds: {}\n",
            "P is off the board: x and y run from 0 to 9",
        ),
        (
            "P 6 0 7 1",
            "ship not horizontal or vertical: {}\n",
            "P must lie along one row or one column",
        ),
        (" p,6,0, 8,0 # mine ", "incorrect ship size: {}\n", "P needs 2 cells, got 3"),
        ("P 0 2 0 3", "overlapping ship: {}\n", "P overlaps S"),
        ("P 6 0 7 O", "malformed placement: {}\n", "'O' is not a whole number"),
    ],
)
def test_a_bad_placement(line, verdict, cause):
    write("p.txt", FLEET.replace("P 6 0 7 0\n", line + "\r\n"))
    assert run(BATCH, "p.txt\n") == (0, f"ERROR: {verdict.format(line)}\n", "")
    assert run([*BATCH, "p.txt", "g.txt"]) == (1, "", f"p.txt:5: {cause}\n")


def test_a_ship_sinks_once_and_bad_guesses_cost_nothing():
    bad = ["a b", "1", "1 2 3", "-1 0", "0 10", "1_0 0", "\u0663 1", "1.0 2"]
    write("g.txt", "\n".join(["6 0", "7 0", *bad, "7 0", "6 0"]))
    expected = "hit\nP sunk\n" + "illegal guess\n" * 8 + "hit (again)\n" * 2
    assert piped() == (0, expected, "")


def test_nothing_follows_game_over():
    write("g.txt", GUESSES + "1 1\n" + "x" * 5000)
    assert piped() == (0, ANSWERS, "")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        (b"none.txt", "none.txt"),
        (b".", "."),
        (b"", ""),
        (b"a\0b", r"a\x00b"),
        (b"caf\xe9", r"caf\xe9"),
        (b"\x1b[2Jx", r"\x1b[2Jx"),
    ],
)
@pytest.mark.parametrize("before", [b"", b"p.txt\n"])
def test_a_file_that_cannot_be_read(before, name, shown):
    expected = f"ERROR: Could not open file: {shown}\n"
    assert run(BATCH, before + name + b"\n") == (1, expected, "")


def test_piped_names_are_utf8_under_any_code_page():
    write("\u00e9.txt", FLEET)
    done = run(BATCH, "\ufeff\u00e9.txt\ng.txt\n", PYTHONIOENCODING="cp1252")
    assert done == (0, ANSWERS, "")


def test_a_person_is_told_of_the_first_ten_unreadable_guesses():
    lines = ["My guesses", "6 0", "", "x;y", "10 10", "3.0,4.0", *["x;y"] * 9, "7 0"]
    write("g.txt", "\n".join(lines))
    answers = "illegal guess\nhit\n" + "illegal guess\n" * 12 + "P sunk\n"
    assert piped() == (0, answers, "")
    status, out, err = run([*BATCH, "p.txt", "g.txt"])
    assert (status, out) == (0, answers)
    assert err.splitlines() == [
        "g.txt:1: 'My' is not a whole number",
        "g.txt:4: 'x' is not a whole number",
        "g.txt:6: '3.0' is not a whole number",
        *(f"g.txt:{number}: 'x' is not a whole number" for number in range(7, 14)),
    ]


def test_a_warning_has_its_line_far_into_a_file():
    write("g.txt", "9 9\n" * 30_000 + "1 2 3\n")
    cause = "expected two integers, like '3 4', got '1 2 3'"
    assert run([*BATCH, "p.txt", "g.txt"])[2] == f"g.txt:30001: {cause}\n"


def test_damaged_utf16_is_a_file_error():
    write("g.txt", GUESSES.encode("utf-16")[:-1])
    status, out, _ = piped()
    before, _, error = out.partition("ERROR: ")
    assert (status, before) == (1, ANSWERS[: ANSWERS.index("A sunk")])
    assert error == "g.txt:21: damaged UTF-16-LE text, at this line or a later one\n"


@pytest.mark.parametrize(("stdin", "which"), [("", "placement"), ("p.txt\n", "guess")])
def test_stdin_ends_early(stdin, which):
    message = f"ERROR: input ended before the name of the {which} file\n"
    assert run(BATCH, stdin) == (1, message, "")


def test_an_empty_placement_is_refused_at_its_first_line():
    error = run([*BATCH, write("p.txt", ""), "g.txt"])[2]
    assert error == "p.txt:1: the fleet lacks A, B, S, D, P\n"


def test_the_longest_name_and_the_line_of_a_longer_one():
    assert run(BATCH, "p.txt".ljust(4096) + "\r\ng.txt\n") == (0, ANSWERS, "")
    assert run(BATCH, "p.txt\n" + "g" * 4097)[1].startswith("ERROR: stdin:2: the line")


def test_a_repeated_line_is_answered_from_memory(monkeypatch, capsys):
    asked, answer = [], guesses.answer
    monkeypatch.setattr(guesses, "answer", lambda *a: asked.append(a) or answer(*a))
    name = write("g.txt", "9 9\n9 8\n" * 50)
    guesses.answer_file(read_placements("p.txt"), name)
    assert capsys.readouterr().out == "miss\n" * 2 + "miss (again)\n" * 98
    assert len(asked) == 4


def test_a_long_line_keeps_the_answers_before_it():
    write("g.txt", "6 0\n" + "7" * 5000)
    cause = "the line is longer than 4096 characters\n"
    assert piped() == (1, f"hit\nERROR: g.txt:2: {cause}", "")
    assert run(BATCH, "x" * 5000) == (1, f"ERROR: stdin:1: {cause}", "")


def test_an_echo_is_only_text():
    write("p.txt", "\ufeffA\t\u00e9\x1b\x7f\x9b".encode() + b"\xff\n")
    echo = "ERROR: malformed placement: A\t{}\\x1b\\x7f\\x9b\\xff\n\n"
    assert piped(PYTHONIOENCODING="utf-8") == (0, echo.format("\u00e9"), "")
    assert piped(PYTHONIOENCODING="ascii") == (0, echo.format(r"\xe9"), "")
    assert run([*BATCH, "\x1b[2J", "g.txt"])[2].startswith(r"\x1b[2J: cannot read")


def test_a_closed_pipe_ends_it_quietly():
    with start(BATCH) as program:
        program.stdout.close()
        program.stdin.write(b"p.txt\ng.txt\n")
        program.stdin.close()
        assert (program.wait(30), program.stderr.read()) == (141, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_failed_output_is_told_and_left_where_it_pointed():
    script = (
        "import battleship, os, sys; status = battleship.main(['p.txt', 'g.txt']);"
        "sys.exit(status if os.path.samestat(os.fstat(1), os.stat('/dev/full')) else 9)"
    )
    failure = (1, "", "input or output failed: No space left on device\n")
    for command in [sys.executable, "-c", script], [*BATCH, "--version"]:
        assert run(["sh", "-c", '"$@" > /dev/full', "sh", *command]) == failure


@pytest.mark.parametrize("broken", [None, errno.EPIPE, errno.EINVAL])
def test_an_autograder_calls_it_in_process(broken):
    written = []

    def take(text):
        if broken:
            raise OSError(broken, "closed")
        written.append(text)

    stub = SimpleNamespace(write=take)
    with (
        patch("builtins.input", side_effect=["p.txt", "g.txt"]),
        patch.multiple(sys, stdin=stub, stdout=stub, stderr=stub),
    ):
        status = battleship.main([])
        assert sys.stdin is sys.stdout is sys.stderr is stub
    assert (status, "".join(written)) == ((141, "") if broken else (0, ANSWERS))


@posix_only
@pytest.mark.parametrize(
    ("script", "status", "out"),
    [
        ('"$@" < /dev/zero', 1, "ERROR: stdin:1: the line is longer"),
        ('echo /dev/zero | "$@"', 1, "ERROR: /dev/zero:1: the line is longer"),
        ('"$@" <&-', 1, "ERROR: input ended"),
        ('"$@" p.txt g.txt >&-', 0, ""),
        ('yes 9 9 2>&- | "$@" p.txt /dev/stdin | head -1', 0, "miss\n"),
    ],
)
def test_awkward_streams(script, status, out):
    done = run(["sh", "-c", script, "sh", *BATCH])
    assert (done[0], done[1][: len(out)], done[2]) == (status, out, "")


@posix_only
def test_answers_come_at_once_and_ctrl_c_is_quiet():
    with start([*BATCH, "p.txt", "/dev/stdin"]) as program:
        for expected in (b"hit\n", b"hit (again)\n"):
            os.write(program.stdin.fileno(), b"6 0\n")
            assert program.stdout.readline() == expected
        program.send_signal(signal.SIGINT)
        assert program.communicate(timeout=30) == (b"", b"")
    assert program.returncode == 130


def test_options(capsys):
    for option in "--help", "-h":
        assert battleship.main([option]) == 0
        assert "B 3 2 3 5" in capsys.readouterr().out
    assert battleship.main(["--version"]) == 0
    assert capsys.readouterr().out == f"battleship {process.VERSION}\n"
    usage = "usage: battleship.py PLACEMENT GUESSES (see --help)\n"
    for arguments in ["p.txt"], ["p.txt", "g.txt", "more"], ["p.txt", "--all"]:
        assert battleship.main(arguments) == 2
        assert capsys.readouterr() == ("", usage)
    assert battleship.main(["p.txt", "none"]) == 1
    assert capsys.readouterr().err.startswith("none: cannot read: ")


def test_a_caller_gets_its_streams_back_even_if_they_were_missing():
    piped_in = io.StringIO("p.txt\nnone.txt\n")
    with patch.multiple(sys, stdin=piped_in, stdout=None, stderr=None):
        assert battleship.main([]) == 1
        assert (sys.stdin, sys.stdout, sys.stderr) == (piped_in, None, None)


def test_with_no_stderr_a_message_does_not_land_among_the_answers(capsys):
    with patch.object(sys, "stderr", None):
        assert battleship.main(["none.txt", "g.txt"]) == 1
    assert capsys.readouterr().out == ""


def test_a_faulty_fleet_is_status_0_for_a_caller_too():
    with patch("builtins.input", side_effect=[write("bad.txt", "A 0 0 1 1")]):
        assert battleship.main([]) == 0


def test_it_needs_only_the_top_folders_modules():
    for module in ROOT.glob("*.py"):
        shutil.copy(module, ".")
    script = "from battleship import Board, GridPos, Ship, main; main([])"
    done = run([sys.executable, "-S", "-c", script], "p.txt\ng.txt\n", PYTHONPATH="")
    assert done == (0, ANSWERS, "")


@given(st.lists(st.sampled_from(["6 0", "6,0", "7 0", "9 9", "9  9", "", "x"])))
def test_remembered_answers_are_the_boards_own(capsys, lines):
    board = read_placements("p.txt")
    one_by_one = "".join(guesses.answer(board, line) for line in lines)
    guesses.answer_file(read_placements("p.txt"), write("g.txt", "\n".join(lines)))
    assert capsys.readouterr().out == one_by_one


def test_warnings_stop_after_ten_or_at_the_end_of_the_game(capsys):
    name = write("g.txt", "9 9\n" * 9000 + "\n10 0\n" + "x\n" * 12)
    guesses.answer_file(read_placements("p.txt"), name, explain=True)
    warned = [line.split(":")[1] for line in capsys.readouterr().err.splitlines()]
    assert warned == [str(number) for number in range(9003, 9013)]
    name = write("g.txt", GUESSES + "x")
    guesses.answer_file(read_placements("p.txt"), name, explain=True)
    assert capsys.readouterr() == (ANSWERS, "")


@pytest.mark.parametrize(("lines", "length"), [(20_000, 50), (1000, 4000)])
def test_memory_does_not_grow_with_different_lines(lines, length):
    write("g.txt", "".join(f"x #{n:0{length}}\n" for n in range(lines)))
    with open("out.txt", "w") as out, patch.object(sys, "stdout", out):
        tracemalloc.start()
        guesses.answer_file(read_placements("p.txt"), "g.txt")
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert os.path.getsize("out.txt") == lines * len("illegal guess" + os.linesep)
    assert peak < 1_500_000
