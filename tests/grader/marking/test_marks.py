"""The method of marking, step by step."""

import itertools

import pytest
from default_suite import BY_NAME, SUITE, assert_undisputed
from planted import (
    BUGS,
    CHECKS,
    CORRECT,
    LAST_LINE,
    STUBS,
    STYLES,
    changed,
    graded,
    marked,
    with_bugs,
)
from support import ROOT, posix_only, write

from grader.assignment import CSC_120, DISPUTED, OF_GUESSES, Scheme
from grader.commands.shrink import shrink
from grader.finding import Submission
from grader.marking import Habits, Sort, grade, line_up, read_error, read_game
from grader.reporting import full_report, heading
from grader.running import CRASHED, Run, Runner, working_sandbox
from grader.suite import make_case

FLEET = ["A 2 8 6 8", "B 1 3 1 6", "S 8 4 8 6", "D 5 2 7 2", "P 2 1 3 1"]


def left(result):
    """Return the points that are left of each rule that lost some."""
    return {rule: result.points(rule) for rule in result.failed}


@pytest.mark.slow
@pytest.mark.parametrize("name", BUGS)
def test_what_a_bug_costs(name):
    points = BUGS[name][1]
    result = marked(with_bugs(name))
    assert left(result) == points
    assert result.mark == 20 - len(points) + sum(points.values())
    assert len(result.passed) < result.cases and not result.reason_to_look


ONE_OF_EACH = [
    "the board is drawn",
    "silent on sunk",
    "over when the guesses run out",
    "-1 wraps round",
    "long ships pass",
]


@pytest.mark.slow
@pytest.mark.parametrize(
    "names", [*itertools.combinations(ONE_OF_EACH, 2), ONE_OF_EACH[1:]]
)
def test_several_bugs_cost_the_sum(names):
    points = {rule: n for name in names for rule, n in BUGS[name][1].items()}
    assert left(marked(with_bugs(*names), games=4)) == points


@pytest.mark.parametrize(
    "change",
    [
        "guesses[0]",
        "guesses or print('There are no guesses.')",
        "guesses or fail('the guess file is empty')",
    ],
)
def test_what_only_an_empty_guess_file_shows_costs_nothing(change):
    text = changed("    for line in guesses", f"    {change}\n    for line in guesses")
    assert marked(text, games=0).failed == []


def test_a_game_with_no_answer_fails_though_its_slip_is_another_rules():
    text = with_bugs("names in lower case", "a fixed order").replace(
        "line.split()\n        kind",
        "line.split()\n        '  ' in line and fail('no')\n        kind",
    )
    assert left(marked(text, games=0))["spacing"] == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "mark"),
    [
        ("all miss", 1),
        ("all hit", 1),
        ("by turns", 1.5),
        ("no ships, with care", 2),
        ("every answer", 0),
    ],
)
def test_a_stub_earns_next_to_nothing(name, mark):
    assert marked(STUBS[name], games=3).mark == mark


def test_a_program_that_swaps_x_and_y_keeps_its_error_rules():
    result = marked(changed("pos = self.grid[x][y]", "pos = self.grid[y][x]"))
    kept = {rule: result.points(rule) for rule in result.marks if result.points(rule)}
    errors = {case.rule for case in SUITE if not case.is_game}
    assert kept == {"miss": 0.5} | dict.fromkeys(errors, 1)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "print('TODO')",
        "print('ERROR: fleet composition incorrect')",
        changed(LAST_LINE, "pass"),
        changed("+ 1 != SIZES", "!= SIZES"),
    ],
    ids=["empty", "a banner", "one error", "only the checks", "refuses every fleet"],
)
def test_a_program_that_answers_no_guess_gets_0(text):
    result = marked(text, games=3)
    assert (result.mark, result.passed, result.failed) == (0, [], ["start"])
    assert result.reason_to_look.startswith("the program plays no game")


@pytest.mark.slow
def test_a_hang_in_one_rule_leaves_the_others_to_be_run():
    text = changed('print("illegal guess")', "__import__('time').sleep(99)")
    result = graded(text, timeout=1, games=0, cases_of=["illegal-guess", "spacing"])
    assert (left(result), result.unrun) == ({"illegal-guess": 0}, 3)
    assert "3 cases were not run" in " ".join(full_report("", result, []).split())


@pytest.mark.slow
@pytest.mark.parametrize("name", STYLES)
def test_each_way_of_being_right_has_full_marks(name):
    needs_a_process = name == "files beside the program"
    result = (graded if needs_a_process else marked)(changed(*STYLES[name]), games=4)
    assert (result.failed, result.mark, len(result.passed)) == ([], 20, result.cases)


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("tests/grader/solutions/*.py")), ids=lambda p: p.stem
)
def test_each_of_the_other_solutions_has_full_marks(path):
    assert marked(path.read_text()).mark == 20


@pytest.mark.parametrize("composition", [(), STYLES["composition last"]])
def test_the_checks_may_come_in_any_order(composition):
    # One program makes its checks in every order, and says so if they disagree.
    orders = [
        f"[{', '.join(each)}]" for each in itertools.permutations(CHECKS.split(", "))
    ]
    every_order = f"""for order in {", ".join(orders)}:
            try:
                for check in order: check(self, line, kind, *ends)
            except Refusal as refusal:
                said.add(str(refusal))
        for message in said: print("ERROR: " + message)
        if said: sys.exit()
        for check in []:"""
    text = changed(
        *composition,
        *(f"for check in [{CHECKS}]:", every_order),
        *("SIZES = {", "said = set()\nclass Refusal(Exception): pass\nSIZES = {"),
        *('fail("ship ', 'raise Refusal("ship '),
        *('fail("incorrect', 'raise Refusal("incorrect'),
        *('fail("overlapping', 'raise Refusal("overlapping'),
    )
    assert marked(text, games=0).failed == []


def test_disputed_cases_tell_correct_programs_apart():
    text = changed(*STYLES["a sunk ship sinks again"])
    assert set(marked(text, games=0, disputed=True).failed) == set(DISPUTED)


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("name", ["a prompt", "-1 wraps round"])
def test_new_interpreters_give_the_same_report_as_forks(name):
    forked, new = (
        graded(with_bugs(name), fork=fork, cases_of=["illegal-guess"])
        for fork in (True, False)
    )
    assert left(forked) == BUGS[name][1]
    assert full_report("", new, []) == full_report("", forked, [])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "fewest"), [("only a long game shows it", 2), ("never over", 17)]
)
def test_a_game_shrinks_to_the_guesses_that_matter(name, fewest):
    slip = marked(with_bugs(name)).bugs[0].slip
    with Runner(
        "b.py", {"b.py": with_bugs(name).encode()}, 30, working_sandbox()
    ) as runner:
        case = shrink(slip, runner, exact=False).case
    assert len(case.guesses) == fewest
    assert_undisputed(case)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rubric", "bug", "mark", "out_of"),
    [
        ("sunk 0", "hit for sunk", 19, 19),
        ("illegal-guess 0", "-1 wraps round", 19, 19),
        ("start 0\nmiss 0", "a prompt", 18, 18),
        ("out-of-bounds 5", "a space too many", 21.5, 24),
        ("out-of-bounds 0.25", "a space too many", 19.12, 19.25),
    ],
)
def test_a_rubric_sets_what_a_bug_costs(rubric, bug, mark, out_of):
    rubric = write("rubric", rubric)
    result = marked(with_bugs(bug), rubric=rubric, games=4, course_words=True)
    assert (result.mark, result.scheme.out_of) == (mark, out_of)
    assert bool(result.failed) == (mark < out_of)


def test_any_message_passes_by_default_but_silence_does_not():
    text = CORRECT.replace('"ERROR: " + message', '"Bad fleet."')
    assert marked(text, games=0).mark == 19
    assert marked(text, games=0, course_words=True).mark == 16.5
    silent = with_bugs("a farewell").replace('print("ERROR: " + message)', "pass")
    assert marked(silent, games=0).mark == 12


@pytest.mark.parametrize(
    ("message", "points"),
    [
        ("Incorrect ship size! ", 0),
        ("ships may not overlap, bend or have the wrong size: ", 1),
        ("ship not horizontal or vertical, or incorrect ship size: ", 1),
    ],
)
def test_only_a_message_that_is_plainly_another_rules_fails(message, points):
    text = changed("ship not horizontal or vertical: ", message)
    assert marked(text, games=0).points("diagonal") == points


def test_an_answer_in_the_programs_own_words_is_no_error_message():
    text = changed('else "miss"', 'else "splash"', ", check_overlap]", "]")
    assert marked(text, games=0).points("overlap") == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "mark", "is_held", "first_bug"),
    [
        ("a crash after the first answer", 7, True, "miss"),
        ("a crash at the second guess", 7.5, True, "hit"),
        ("no answer at a ship", 9, True, "hit"),
        ("only the first guess", 7.5, True, "hit"),
        ("a crash on sunk", 13.5, True, "sunk"),
        ("over after one ship", 13.5, True, "sunk"),
        ("a crash at an illegal guess", 18.5, False, "illegal-guess"),
        ("silent on sunk", 19, False, "sunk"),
    ],
)
def test_a_game_counts_only_if_it_was_played(name, mark, is_held, first_bug):
    result = marked(with_bugs(name))
    assert (result.mark, bool(result.reason_to_look)) == (mark, is_held)
    assert [bug.rules for bug in result.bugs] == [[first_bug]]


def game_of(name, rule, guesses):
    return make_case(CSC_120, name, rule, FLEET, guesses)


def judged(cases, outputs):
    """Grade these cases, given what the program prints for each."""
    scheme = Scheme(CSC_120, cases, {case.rule: 1 for case in cases}, 1, False)
    printed = {case.name: out for case, out in zip(cases, outputs, strict=True)}

    def run_all(some):
        return [Run(printed[case.name]) for case in some]

    return grade(Submission("battleship.py"), run_all, scheme)


@pytest.mark.parametrize(("answered", "share"), [(2, 1), (1, 0)])
@pytest.mark.parametrize(
    ("guesses", "answer"),
    [(["2 8", "3 8", "4 8", "5 8"], "hit\n"), (["4 4", "4 5", "4 6", "4 7"], "miss\n")],
)
def test_a_game_is_reached_with_half_of_its_answers(guesses, answer, answered, share):
    cases = [game_of("a", "hit", guesses), game_of("b", "spacing", guesses)]
    assert judged(cases, [answer * 3, answer * answered]).share("spacing") == share


@pytest.mark.parametrize(("games", "is_held"), [(10, True), (11, False)])
def test_a_mark_is_held_if_a_fifth_of_the_games_are_not_reached(games, is_held):
    cases = [game_of(str(number), "miss", ["4 4"]) for number in range(games)]
    result = judged(cases, ["", ""] + ["miss\n"] * (games - 2))
    assert result.reason_to_look.startswith("2 of the 10 named games") == is_held


@pytest.mark.parametrize(("guesses", "is_a_stub"), [(9, True), (10, False)])
def test_a_stub_is_wrong_on_a_third_of_the_guesses(guesses, is_a_stub):
    water = [f"{x} 0" for x in range(guesses)]
    cases = [game_of("a", "miss", water), game_of("b", "spacing", ["4 4"])]
    result = judged(cases, ["hit\n" * 3 + "miss\n" * (guesses - 3), "miss\n"])
    assert result.share("spacing") == (0 if is_a_stub else 1)
    assert bool(result.reason_to_look) == is_a_stub


@pytest.mark.parametrize("first_output", ["", "hit\n"])
def test_the_instructors_own_cases_are_judged_alone(first_output):
    cases = [game_of("a", "miss", ["4 4"])]
    cases += [game_of(name, "own-cases", ["4 4"]) for name in "bc"]
    result = judged(cases, [first_output, "miss\n", first_output])
    assert (result.share("miss"), result.share("own-cases")) == (0, 0.5)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "rule"),
    [
        (("min(x1, x2), max(x1, x2) + 1", "x1, x2 + 1"), "either-end"),
        (("max(x1, y1, x2, y2) > 9", "max(x1, y1, x2, y2) > 8"), "edges"),
        (("x > 9", "x >= 9"), "edges"),
    ],
)
def test_a_bug_about_misses_hides_no_bug_about_fleets(change, rule):
    text = with_bugs("a miss is recorded in the wrong cell").replace(*change)
    assert rule in marked(text, games=0).failed


@pytest.mark.slow
def test_colour_half_passes_unless_every_byte_counts():
    result = marked(with_bugs("colour"))
    answers = set(OF_GUESSES) - {"not-over", "near-miss"}
    assert left(result) == dict.fromkeys(answers, 0.5)
    [bug] = result.bugs
    assert heading(bug.slip) == "The program printed the right words, but in colour."
    assert left(marked(with_bugs("colour"), exact=True)) == dict.fromkeys(answers, 0)


@pytest.mark.parametrize(
    ("lines", "pairs"),
    [
        ("hit,miss,hit,miss", [(None, 0), (0, 1), (1, 2), (2, 3)]),
        ("hit,miss", [(0, None), (1, 0), (2, 1)]),
        ("miss,miss,miss", [(0, 0), (1, 1), (2, 2)]),
        ("miss", [(0, 0)]),
    ],
)
def test_lining_up(lines, pairs):
    assert (
        line_up(CSC_120.words, [["miss"], ["hit"], ["miss"]], lines.split(","), False)
        == pairs
    )


def test_a_board_after_each_guess_spoils_no_answer_of_a_long_game():
    case = BY_NAME["ships-along-the-edge-rows"]
    drawn = case.expected.replace("\n", "\n" + ". . . .\n" * 11 + "X hit, O miss\n")
    reading = read_game(case, Run(drawn), exact=False)
    assert (reading.slips, reading.aside.got) == ([], ". . . .")


def test_a_game_of_many_hundred_guesses_has_just_its_one_slip():
    case = make_case(CSC_120, "long", "", FLEET, ["4 4", "2 8"] * 300)
    reading = read_game(case, Run("Miss" + case.expected[4:]), exact=False)
    assert [slip.key for slip in reading.slips] == [(Sort.OTHER_WORDS, "miss")]


def sorts_in_error(case, run, exact=False):
    return [
        slip.sort for slip in read_error(case, run, Habits(CSC_120.words), exact).slips
    ]


@pytest.mark.parametrize(
    ("run", "sorts"),
    [
        (Run("no such file\n"), []),
        (Run("", "no such file\n"), []),
        (Run("a missile hit nothing\n"), []),
        (Run("\n. . . A A\n"), [Sort.MISSING]),
        (Run("no such file\nmiss\n"), [Sort.PLAYS_ON]),
        (Run("P sunk \n", "no such file\n"), [Sort.PLAYS_ON]),
        (Run("sorry\n", "", CRASHED), [Sort.TROUBLE]),
    ],
)
def test_an_error_whose_words_are_free(run, sorts):
    assert sorts_in_error(BY_NAME["no-first-file"], run) == sorts


RIGHT = "ERROR: fleet composition incorrect\n"


@pytest.mark.parametrize(
    ("run", "sorts"),
    [
        (Run(RIGHT), []),
        (Run(RIGHT, "debugging\n"), []),
        (Run("Too few ships\n"), [Sort.OTHER_WORDS]),
        (Run("", RIGHT), [Sort.OTHER_WORDS]),
        (Run(RIGHT + "miss\n"), [Sort.PLAYS_ON]),
        (Run(RIGHT + RIGHT), [Sort.PLAYS_ON]),
        (Run("ERROR: overlapping ship: A\n" + RIGHT), [Sort.WRONG]),
        (Run("Miss!\n"), [Sort.MISSING]),
    ],
)
def test_an_error_whose_words_are_fixed(run, sorts):
    assert sorts_in_error(BY_NAME["fleet-of-ABSD"], run) == sorts


@pytest.mark.parametrize(
    ("out", "is_right", "is_exact"),
    [
        ("miss\nhit\n", True, True),
        ("miss \t\r\nhit\n\n \n", True, False),
        ("miss\nhit", True, False),
        (" miss\nhit\n", False, False),
        ("\nmiss\nhit\n", False, False),
        ("miss\n\nhit\n", False, False),
        ("miss\x0chit\n", False, False),
    ],
)
def test_white_space(out, is_right, is_exact):
    case = make_case(CSC_120, "two", "hit", FLEET, ["4 4", "2 8"])
    for exact, passes in (False, is_right), (True, is_exact):
        reading = read_game(case, Run(out, "debugging"), exact)
        assert (not reading.slips and not reading.aside) == passes


@pytest.mark.parametrize(
    ("ending", "sorts"),
    [("", [Sort.OTHER_WORDS]), ("\n", []), ("\n\n", [Sort.OTHER_WORDS])],
)
def test_only_exact_asks_for_the_empty_line_after_an_error(ending, sorts):
    case = next(case for case in SUITE if case.rule == "diagonal")
    run = Run(case.expected.rstrip() + "\n" + ending)
    assert sorts_in_error(case, run) == []
    assert sorts_in_error(case, run, exact=True) == sorts


def test_the_wrong_ships_name_is_a_wrong_answer_and_not_wording():
    case = make_case(CSC_120, "sink", "sunk", FLEET, ["2 1", "3 1"])
    for line, sort in ("B sunk", Sort.WRONG), ("p SUNK!", Sort.OTHER_WORDS):
        [slip] = read_game(case, Run(f"hit\n{line}\n"), exact=False).slips
        assert slip.sort is sort
