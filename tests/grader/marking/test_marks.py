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

from grader.assignment import DISPUTED
from grader.commands.shrink import shrink
from grader.marking import Sort, line_up, read_error, read_game
from grader.reporting import full_report
from grader.running import CRASHED, Run, Runner
from grader.suite import make_case


def left(result):
    """Return the points that are left of each rule that lost some."""
    return {rule: result.points(rule) for rule in result.failed}


@pytest.mark.parametrize("name", BUGS)
def test_what_a_bug_costs(name):
    points = BUGS[name][1]
    result = marked(with_bugs(name))
    assert left(result) == points
    assert result.mark == 20 - len(points) + sum(points.values())
    assert len(result.passed) < result.cases


ONE_OF_EACH = [
    "the board is drawn",
    "silent on sunk",
    "over when the guesses run out",
    "-1 wraps round",
    "a space too many",
]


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


@pytest.mark.parametrize(
    ("name", "mark"),
    [
        ("all miss", 2),
        ("all hit", 2),
        ("by turns", 1.5),
        ("no ships, with care", 3),
        ("every answer", 0),
    ],
)
def test_a_stub_earns_next_to_nothing(name, mark):
    assert marked(STUBS[name], games=3).mark == mark


def test_a_program_that_swaps_x_and_y_keeps_its_error_rules():
    result = marked(changed("pos = self.grid[x][y]", "pos = self.grid[y][x]"))
    kept = {rule: result.points(rule) for rule in result.marks if result.points(rule)}
    errors = {case.rule for case in SUITE if not case.is_game}
    assert kept == {"start": 1, "miss": 0.5} | dict.fromkeys(errors, 1)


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
    result = marked(text, games=3, any_words=True)
    assert (result.mark, result.passed, result.failed) == (0, [], ["start"])
    assert result.reason_to_look.startswith("the program plays no game")


def test_a_hang_in_one_rule_leaves_the_others_to_be_run():
    text = changed('print("illegal guess")', "__import__('time').sleep(99)")
    result = graded(text, timeout=1, games=0, cases_of=["illegal-guess", "spacing"])
    assert (left(result), result.unrun) == ({"illegal-guess": 0}, 3)
    assert "3 cases were not run" in " ".join(full_report("", result, []).split())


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


@posix_only
@pytest.mark.parametrize("name", ["a prompt", "10 is legal"])
def test_new_interpreters_give_the_same_report_as_forks(name):
    forked, new = (
        graded(with_bugs(name), fork=fork, cases_of=["illegal-guess"])
        for fork in (True, False)
    )
    assert left(forked) == BUGS[name][1]
    assert full_report("", new, []) == full_report("", forked, [])


@pytest.mark.parametrize(
    ("name", "fewest"), [("only a long game shows it", 2), ("never over", 17)]
)
def test_a_game_shrinks_to_the_guesses_that_matter(name, fewest):
    slip = marked(with_bugs(name)).bugs[0].slip
    with Runner("b.py", {"b.py": with_bugs(name).encode()}, 30) as runner:
        case = shrink(slip, runner, exact=False).case
    assert len(case.guesses) == fewest
    assert_undisputed(case)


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
    result = marked(with_bugs(bug), rubric=write("rubric", rubric), games=4)
    assert (result.mark, result.scheme.out_of) == (mark, out_of)
    assert bool(result.failed) == (mark < out_of)


def test_any_words_passes_any_message_but_not_silence():
    text = CORRECT.replace('"ERROR: " + message', '"Bad fleet."')
    assert marked(text, games=0).mark == 16.5
    assert marked(text, games=0, any_words=True).mark == 19
    silent = with_bugs("a farewell").replace('print("ERROR: " + message)', "pass")
    assert marked(silent, games=0, any_words=True).mark == 12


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
    assert line_up([["miss"], ["hit"], ["miss"]], lines.split(","), False) == pairs


def test_a_board_after_each_guess_spoils_no_answer_of_a_long_game():
    case = BY_NAME["ships-along-the-edge-rows"]
    drawn = case.expected.replace("\n", "\n" + ". . . .\n" * 11 + "X hit, O miss\n")
    reading = read_game(case, Run(drawn), exact=False)
    assert (reading.slips, reading.aside.got) == ([], ". . . .")


def test_a_game_of_many_hundred_guesses_has_just_its_one_slip():
    case = make_case("long", "", SUITE[0].placement, ["4 4", "2 8"] * 300)
    reading = read_game(case, Run("Miss" + case.expected[4:]), exact=False)
    assert [slip.key for slip in reading.slips] == [(Sort.OTHER_WORDS, "miss")]


def sorts_in_error(case, run, exact=False):
    return [slip.sort for slip in read_error(case, run, set(), exact).slips]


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
    case = make_case("two", "hit", SUITE[0].placement, ["4 4", "2 8"])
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
