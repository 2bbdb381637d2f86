"""One student's report."""

import os
import platform
import re
import sys
import tracemalloc
from pathlib import Path

import pytest
from planted import (
    CORRECT,
    OVERLAP,
    STUBS,
    STYLES,
    changed,
    graded,
    grader,
    marked,
    only,
    plant,
    scheme_of,
    submit,
    with_bugs,
)
from support import ROOT, run, write

from grader.deciding import Decided, Policy, settle
from grader.finding import Enrolment, Folder, Student, Submission
from grader.marking import grade
from grader.reporting import describe, full_report, heading, losses, verdict, visible
from grader.running import Run

QUICK = ("--games", 0, "--timeout", 30)


def in_one_line(text):
    return " ".join(text.split())


def report_of(result):
    return in_one_line(full_report("ada", result, result.notes))


@pytest.mark.slow
def test_our_own_program_passes_everything_exactly():
    status, out, err = grader("check", ROOT, "--exact", "--disputed", *QUICK)
    assert (status, err) == (0, "")
    assert f"{ROOT}: 24 of 24 points\n\nEvery rule earned all of its points.\n" in out
    assert "lacks" not in out and "never used" not in out


@pytest.mark.slow
def test_a_student_may_check_from_a_folder_that_shadows_our_modules():
    write("board.py", CORRECT)
    write("battleship.py", "from board import main\nmain()\n")
    write("random.py", "raise SystemExit('not the one')")
    status, out, err = grader("check", ".", *QUICK)
    assert (status, err) == (0, "") and ".: 19 of 19 points\n" in out


@pytest.mark.slow
def test_the_manual_shows_a_real_report():
    status, out, _ = grader("check", plant("-1 wraps round", "ada"), "--timeout", 30)
    assert status == 1
    report = out[out.index("ada: ") :]
    assert f"```\n{report}```" in (ROOT / "docs/marks.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        (
            with_bugs("a prompt", "a space too many", "a missing file is silent"),
            [
                "start: 0 of 1 point. The program prints text that is not an answer, "
                "so it earns nothing.",
                "out-of-bounds: 0.5 of 1 point. All 48 of its cases half passed, so it "
                "earns half.",
                "missing-file: 0 of 1 point. Both of its cases failed, so it earns "
                "nothing.",
            ],
        ),
        (
            with_bugs("split on one space", "no space in hit (again)"),
            [
                "hit-again: 0.5 of 1 point. All 9 of its cases half passed, so it "
                "earns half.",
                "spacing: 0 of 1 point. Its one case failed, so it earns nothing.",
            ],
        ),
    ],
    ids=["errors", "games"],
)
def test_each_loss_has_a_sentence(text, sentences):
    assert losses(marked(text, games=0, course_words=True)) == sentences


@pytest.mark.parametrize(
    "text",
    ["", STUBS["by turns"], with_bugs("no abs", "never over", "a greeting")],
    ids=["no game", "a stub", "three bugs"],
)
def test_the_losses_add_up_to_what_is_missing(text):
    rubric = write("rubric", "overlap 0.25\nclasses 4\nmiss 3")
    result = marked(text, games=2, rubric=rubric)
    amounts = [re.search(r" (\S+) of (\S+) point", s).groups() for s in losses(result)]
    lost = sum(float(worth) - float(earned) for earned, worth in amounts)
    assert round(lost, 2) == round(result.scheme.out_of - result.mark, 2) > 0


def test_an_instructors_changes_are_listed_and_still_add_up():
    result = marked(CORRECT, games=0)
    decided = Decided(changes=[(-2, "Late"), (2.5, "Style")])
    enrolment = Enrolment(Student(Path("ada"), Folder(dict), "ada"))
    settled = settle(enrolment, decided, result.mark, [], Policy(19, {}))
    report = full_report("ada", result, [], settled)
    assert report.splitlines()[:6] == [
        "ada: 19 of 19 points",
        "",
        "Every rule earned all of its points.",
        "Your instructor's change: -2. Late",
        "Your instructor's change: +2.5. Style",
        "That makes 19.5, but a mark runs from 0 to 19.",
    ]


HEADINGS = {
    "a greeting": "printed 'Hi', which is not an answer",
    "a capital letter": "printed 'Miss', but the words must be exactly 'miss'",
    "silent on sunk": "did not print 'P sunk' when it was due",
    "hit before sunk": "printed an answer too many: 'hit'",
    "over after one ship": "said that the game was over too soon",
    "over when the guesses run out": "said that the game was over when it should",
    "plays on after the end": "went on answering after the game should have ended",
    "no abs": "reported an error, though the fleet is legal",
    "a crash on sunk": "crashed at line 51 of battleship.py",
    "long ships pass": "gave no error message for a ship of the wrong size",
    "another rule's error": "reported a different error for a ship that is off",
}


@pytest.mark.slow
@pytest.mark.parametrize("name", HEADINGS)
def test_a_heading_says_what_went_wrong(name):
    slip = marked(with_bugs(name), games=0).bugs[0].slip
    assert heading(slip).startswith(f"The program {HEADINGS[name]}")


@pytest.mark.parametrize(
    "name", ["hit for sunk", "only the ends can overlap", "names in lower case"]
)
def test_a_student_can_repeat_a_bug_from_its_report_alone(name):
    if name == "names in lower case" and Path(__file__.upper()).exists():
        pytest.skip("this file system ignores case")
    bug = marked(with_bugs(name), games=0).bugs[0]
    report = describe(bug)
    for file, text in re.findall(r"--- (\S+) ---\n(.*?)(?=---)", report, re.S):
        write(file, text)
    typed = re.findall(r"--- (\S+) ---", report)
    submit(with_bugs(name), ".")
    out = run([sys.executable, "battleship.py"], "\n".join(typed))[1]
    assert out.splitlines()[bug.slip.at] == bug.slip.got


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "has_a_board"),
    [
        ("hit for sunk", True),
        ("only the ends can overlap", True),
        ("only the long axis is checked", False),
        ("a capital letter", False),
        ("-1 wraps round", False),
    ],
)
def test_a_board_is_drawn_only_where_it_helps(name, has_a_board):
    report = describe(marked(with_bugs(name), games=0).bugs[0])
    assert ("0 1 2 3 4 5 6 7 8 9" in report) == has_a_board


PYTHON = f"Python {platform.python_version()}"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("print(1", "FAILED start: The program has a syntax error at line 1 of"),
        ("def f[T: new](): x = @", f"hint The program was run by {PYTHON}. ---"),
        ("import numpy", f"was run by {PYTHON}, with no installed packages."),
        ("input(); input(); input()", "more input than the two lines"),
        ("open('my.txt')", "tried to open 'my.txt', and never opened 'given-placem"),
        (changed("s = read(input())", "s = read('ships')"), "tried to open 'ships'"),
        (changed("    main()", "    pass"), "defines main(), but never calls it"),
        (changed("    main()", "    main"), "defines main(), but never calls it"),
        (changed('"__main__"', '"main"'), "defines main(), but never calls it"),
        ("import sys; print('miss', file=sys.stderr)", "That line went to stderr"),
    ],
)
def test_a_report_names_a_cause_that_the_output_does_not_show(text, words):
    assert words in report_of(graded(text, cases_of=["start"]))


@pytest.mark.parametrize(
    "text",
    [
        "kind = 'A'; print(kind.name)",
        "def main(): pass\nmain()",
        "print('Give me placement.txt')",
    ],
)
def test_no_cause_is_guessed(text):
    assert [bug.hint for bug in marked(text, games=0).bugs] == [""]


@pytest.mark.parametrize(
    ("text", "is_the_cause"),
    [
        (with_bugs("a reversed ship may overlap"), True),
        (with_bugs("no abs"), True),
        (changed(OVERLAP, "in cells(x1, y1, x2, y2) if kind != 'A' else []:"), False),
    ],
    ids=["an error case", "a game", "another cause"],
)
def test_reversed_ends_are_blamed_only_if_swapping_them_helps(text, is_the_cause):
    bug = marked(text, games=0).bugs[0]
    assert ("has its higher end first" in bug.hint) == is_the_cause


def test_the_rules_that_were_not_reached_share_a_line():
    result = marked(with_bugs("a crash on sunk"))
    assert losses(result) == [
        "sunk: 0 of 1 point. All 6 of its cases failed, so it earns nothing.",
        "Not reached: a bug below left games of some rules unplayed, and such a game "
        "fails. Those rules earn 2.5 of 8 points: hit-again 0.5, game-over 0, not-over "
        "0.5, edges 0.5, either-end 0.5, legal-fleet 0, spacing 0, random-games 0.5.",
    ]


def test_a_sentence_with_the_word_hit_is_no_answer():
    result = marked("input(); print('Two ships hit each other')", games=0)
    assert result.plays_no_game and result.mark == 0


def test_a_fixed_file_name_is_one_bug_though_that_file_exists():
    files = "open('mine.txt', 'w').write('A 0 0 4 0')\n"
    result = graded(
        files + changed("open(name)", "open('mine.txt')"), cases_of=["size"]
    )
    [bug] = result.bugs
    assert "tried to open 'mine.txt', and never opened" in bug.hint


def test_going_on_after_any_error_is_one_bug():
    result = marked(changed("sys.exit(1)", "pass"), games=0)
    [bug] = [bug for bug in result.bugs if "did not stop" in heading(bug.slip)]
    assert len(bug.rules) > 1


def test_a_bug_that_follows_a_wrong_answer_points_to_that_answer():
    text = changed("pos.ship is None", "pos.ship is None or (x, y) == (1, 6)")
    bug = next(bug for bug in marked(text, games=0).bugs if bug.rule == "game-over")
    line = bug.slip.case.guesses.index("1 6") + 1
    sentence = f"Line {line} of the guesses already got 'miss' where 'A sunk' was due"
    assert sentence in in_one_line(describe(bug))


def test_the_costliest_bug_comes_first_and_the_report_stays_short():
    names = "a capital letter", "misses are forgotten", "never over", "-1 wraps round"
    text = with_bugs(*names, "long ships pass", "a missing file is silent")
    result = marked(text, games=0, rubric=write("r", "size 9\ngame-over 2"))
    assert [bug.rule for bug in result.bugs[:6]] == [
        *("size", "game-over", "miss-again", "missing-file", "miss", "illegal-guess")
    ]
    report = full_report("ada", result, [])
    assert len(report.splitlines()) <= 90
    assert len(re.findall("(?m)^(FAILED|HALF PASSED)", report)) == len(result.bugs)
    assert report.count("python3 battleship.py") == 1


def test_one_crash_is_shown_once():
    text = changed('print("ERROR: " + message)', "message.oops")
    [bug] = marked(text, games=0).bugs
    assert bug.rules == [
        *("composition", "out-of-bounds", "diagonal", "size", "overlap", "missing-file")
    ]


def test_what_only_the_courses_own_tests_ask_is_a_note_and_costs_nothing():
    result = marked(changed("overlapping ship", "crash"), games=0)
    words, blank_line = result.advice
    assert result.mark == 19 and "they expect 'ERROR: overlapping ship: " in words
    assert blank_line.startswith("a blank last line in the guess file breaks")
    assert marked(changed(*STYLES["lenient lines"]), games=0).advice == []


def test_a_class_is_listed_with_the_rules_that_lost_points():
    result = marked(with_bugs("a prompt", "-1 wraps round"))
    assert verdict(result) == "mark 18.5 of 20; start -1, illegal-guess -0.5"


def test_a_program_that_does_not_compile_is_one_for_a_person_to_read():
    result = graded("print(1", cases_of=["start"])
    assert result.reason_to_look.startswith("the program does not compile")


def test_a_crash_shows_the_students_own_traceback():
    result = graded(with_bugs("a missing file crashes"), cases_of=["missing-file"])
    report = report_of(result)
    assert report.count("FAILED") == report.count("| FileNotFoundError") == 1
    assert 'File "battleship.py", line 99' in report and "<string>" not in report


def test_escape_codes_stay_text():
    text = r"import sys; print('\x1b[2J\x9b'); sys.stderr.write('\x1b]0;x\x07\r!')"
    report = full_report("\x1b", graded(text, cases_of=["start"]), ["\x07"])
    assert r"| \x1b]0;x\x07\x0d!" in report
    assert report.replace("\n", "").isprintable()


def test_white_space_is_made_visible():
    assert visible(" hit  (again) ") == "'·hit··(again)·'"
    assert visible("P sunk\t\xa0\n") == r"'P sunk\t\xa0\n'"
    assert visible("hit \n") == r"'hit·\n'"


@pytest.mark.slow
def test_a_misnamed_program_costs_the_start_alone():
    os.mkdir("student")
    write("student/ships.py", CORRECT)
    status, out, _ = grader("check", "student", *QUICK)
    assert status == 1
    assert (
        "student: 18 of 19 points start: 0 of 1 point. The program has the wrong name, "
        "so it earns nothing: there is no battleship.py, so ships.py is graded."
    ) in in_one_line(out)


def test_a_missing_program_is_named_as_such():
    os.mkdir("empty")
    status, out, _ = grader("check", "empty", *QUICK)
    assert status == 1
    assert in_one_line(out).endswith(
        "0 of 19 points. No program could be run: there is no battleship.py."
    )


@pytest.mark.slow
def test_what_is_kept_of_a_program_does_not_grow_with_its_output():
    scheme = only(scheme_of(), "size", "sunk")
    chatter = ("try again " * 400 + "\n") * 30

    def run_all(cases):
        return (Run(f"{chatter}hit\n", chatter) for _ in cases)

    tracemalloc.start()
    try:
        result = grade(Submission("battleship.py"), run_all, scheme)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    printed = 2 * len(chatter) * len(scheme.cases)
    assert result.share("size") == 0 and peak < printed / 5
