"""The review's chances and reasons, set against a list of every fleet that fits."""

import re
from functools import cache
from itertools import product
from random import Random

import checker
import games
import pytest

from twoplayer.model import (
    Rules,
    Variant,
    layout_of,
)
from twoplayer.opponent import advise, choose, whole_percent

# On these boards the fleets can be listed from early on.
SMALL = {
    "small": Variant(5, [("Battleship", 4), ("Cruiser", 3), ("Destroyer", 2)]),
    "twins": Variant(5, [("Cruiser", 3), *[("Destroyer", 2)] * 2, ("Submarine", 1)]),
}
KINDS = [
    f"{variant} {more}".strip()
    for variant in ("", "quick", "russian", *SMALL)
    for more in (
        "salvo",
        "apart",
        "unnamed-hits until-miss",
        "unnamed-hits apart salvo",
    )
]
ESTIMATE = 0.03  # how far an estimate may be out
FEWER = r"but (?:only )?(\w+) to cover (..)"
every_kind = pytest.mark.parametrize(
    "names", games.mostly_slow(KINDS, quick=["quick apart"])
)


@pytest.fixture(autouse=True)
def small_variants(monkeypatch):
    for name, variant in SMALL.items():
        games.add_variant(monkeypatch, variant, name)


def poor_game(names, seed=1):
    """Let Player 1 sink a fleet, firing now as the easy level does, now at random."""
    game, rng = games.random_game(seed, Rules.of(*names.split())), Random(seed)
    while game.winner() is None:
        if game.turn == 1:
            game.end_turn()
        cells = choose("easy", seed, game.record(), game.shots_due())
        if rng.random() < 0.3:
            cells = rng.sample(game.record().open_cells(), game.shots_due())
        game.fire(cells)
    return game


@cache
def checked(names, seed=1):
    """Return a game's advice, and the shots late enough for the fleets to be listed.

    Each comes as its index, the shots known before it, and the fleets that fit those.
    """
    game = poor_game(names, seed)
    advice = advise(game, 0)
    positions, fleets_after = [], {}
    for index in reversed(range(len(game.shots))):
        count = advice.review.salvo(index)[0]
        known = game.shots[:count]
        if count not in fleets_after:
            try:
                fleets_after[count] = checker.fleets_that_fit(game.rules, known, 8000)
            except checker.TooMany:
                break
        positions.append((index, known, fleets_after[count]))
    return game, advice, positions


def assert_agrees(chances, truth, tolerance):
    for sure in (0, 1):
        assert {at for at in chances if chances[at] == sure} == {
            at for at in truth if truth[at] == sure
        }
    assert chances == pytest.approx(truth, abs=tolerance)


@pytest.mark.slow
@every_kind
def test_the_chances_are_those_of_the_fleets_that_fit(names):
    game, advice, positions = checked(names)
    real = {frozenset(berth) for berth in layout_of(game.boards[1]).values()}
    assert len(positions) >= 3
    for index, known, fleets in positions:
        assert any({berth for _, berth in fleet} == real for fleet in fleets)
        truth = checker.true_chances(game.rules, known, fleets)
        judged, better = advice.review.shots[index], advice.comments[index].better_cell
        assert_agrees(judged.chances, truth, 1e-9 if len(fleets) < 20 else ESTIMATE)
        if better:
            assert truth[better] > truth[judged.shot.cell]


@every_kind
def test_an_estimate_is_sure_of_just_the_cells_that_are_sure(names, monkeypatch):
    game, _, positions = checked(names)
    games.set_limit(monkeypatch, "_FEW_FLEETS", 0)
    for _, known, fleets in positions[::2]:
        estimate = games.chances_after(game, known)
        assert_agrees(
            estimate, checker.true_chances(game.rules, known, fleets), ESTIMATE
        )


@pytest.mark.slow
@pytest.mark.parametrize("steps", [0, 5])
def test_a_search_that_is_cut_short_claims_nothing_false(steps, monkeypatch):
    game, _, positions = checked("russian unnamed-hits until-miss")
    games.set_limit(monkeypatch, "_MOST_STEPS", steps)
    cut_short = 0
    for _, known, fleets in positions:
        chances = games.chances_after(game, known)
        truth = checker.true_chances(game.rules, known, fleets)
        cut_short += any(0 < chances[at] < 1 for at in truth if truth[at] in (0, 1))
        for cell, chance in chances.items():
            assert chance == truth[cell] or 0 < chance < 1
    assert cut_short > 0


@pytest.mark.slow
@pytest.mark.parametrize("names", ["moving", "moving salvo apart", "quick moving"])
def test_with_moving_ships_a_sure_cell_is_as_the_board_had_it(names):
    game = games.play(games.random_game(4, Rules.of(*names.split())), 4)
    review = advise(game, 0).review
    for index in {review.salvo(at)[0] for at in range(0, len(review.shots), 2)}:
        judged = review.shots[index]
        board = game.rewound(game.shots.index(judged.shot)).boards[1]
        for cell, chance in judged.chances.items():
            position = board.get_position(*cell)
            would_hit = position.get_ship() is not None and not position.get_guessed()
            assert chance > 0 if would_hit else chance < 1


def number(word):
    return 0 if word in ("no", "none") else int(word)


class Claims:
    """Checks each statement of a reason's sentence against the fleets that fit."""

    def __init__(self, rules, known, fleets):
        self.cell = rules.variant.parse_cell
        self.rules, self.fleets = rules, fleets
        self.shots = {shot.cell: shot for shot in known}
        self.truth = checker.true_chances(rules, known, fleets)
        self.ship = set()  # each kind and berth that the wounded ship may have

    def is_afloat(self, berth):
        return not berth <= self.shots.keys()

    def no_ship(self, name):
        assert self.truth[self.cell(name)] == 0
        self.empty = self.cell(name)

    def touches_wreck(self, kind):
        assert self.rules.ships_apart
        for fleet in self.fleets:
            assert any(
                self.empty in checker.with_neighbours(berth)
                for its_kind, berth in fleet
                if its_kind == kind and not self.is_afloat(berth)
            )

    def at_corner(self, name):
        (x, y), (hit_x, hit_y) = self.empty, self.cell(name)
        assert self.rules.ships_apart and self.shots[hit_x, hit_y].hit
        assert abs(x - hit_x) == abs(y - hit_y) == 1

    def gap(self, length, smallest):
        for fleet in self.fleets:
            afloat = [len(berth) for _, berth in fleet if self.is_afloat(berth)]
            assert int(length) < int(smallest) == min(afloat)

    def wounded(self, kind, names):
        hits = {self.cell(name) for name in re.findall(r"[A-J]\d", names)}
        announced = "" if kind == "ship" else kind
        assert all(self.shots[hit].ship == announced for hit in hits)
        for fleet in self.fleets:
            [(its_kind, berth)] = [ship for ship in fleet if ship[1] & hits]
            assert hits <= berth and self.is_afloat(berth)
            self.ship.add((its_kind, berth))

    def was_a_miss(self, name):
        assert not self.shots[self.cell(name)].hit

    def certain(self, name):
        assert self.truth[self.cell(name)] == 1

    def lay_along(self, line, name):
        for _, berth in self.ship:
            assert all(line in self.rules.variant.cell_name(cell) for cell in berth)
            assert self.cell(name) not in berth

    def all_found(self):
        hits = {cell for cell, shot in self.shots.items() if shot.hit}
        assert all(berth & hits for fleet in self.fleets for _, berth in fleet)

    def ship_at(self, kind, name):
        """Return each kind and berth that the ship on a hit may have."""
        self.ship = set()
        self.wounded(kind, name)
        return self.ship

    def line(self, names):
        xs, ys = zip(self.cell(names[:2]), self.cell(names[-2:]), strict=True)
        return set(product(range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)))

    def covering(self, name):
        return sum(self.cell(name) in berth for _, berth in self.ship)

    def boxed_in(self, kind, names, length, smallest):
        self.gap(length, smallest)
        for fleet in self.fleets if names else []:
            [(its_kind, berth)] = [
                ship for ship in fleet if self.line(names) <= ship[1]
            ]
            assert kind in ("ship", its_kind) and self.is_afloat(berth)
        # The gap is bounded by cells that are tried, empty, or part of a wounded ship.
        hits = {cell for cell, shot in self.shots.items() if shot.hit}
        taken = set.intersection(
            *({at for _, b in fleet if b & hits for at in b} for fleet in self.fleets)
        )
        x, y = self.empty
        runs = []
        for dx, dy in (1, 0), (0, 1):
            runs.append(1)
            for way in 1, -1:
                at = x + way * dx, y + way * dy
                while self.truth.get(at, 0) > 0 and at not in taken:
                    runs[-1] += 1
                    at = at[0] + way * dx, at[1] + way * dy
        assert max(runs) <= int(length)

    def between(self, name, first, last):
        three = self.line(f"{first} to {last}")
        assert three == {self.cell(each) for each in (first, name, last)}
        assert self.shots[self.cell(first)].hit and self.shots[self.cell(last)].hit
        assert any(three <= berth for fleet in self.fleets for _, berth in fleet)

    def try_for(self, here, kind, hit):
        (x, y), (hit_x, hit_y) = self.cell(here), self.cell(hit)
        self.ship_at(kind, hit)
        assert self.covering(here) or abs(x - hit_x) + abs(y - hit_y) == 1
        self.tried = here

    def could_not_lie(self):
        assert not self.covering(self.tried)

    def own_share(self, few, total):
        self.share(self.tried, few, total)

    def other_ship(self, kind, hit):
        self.ship_at(kind, hit)

    def other_covers(self, there):
        assert self.covering(there) and self.truth[self.cell(there)] > 0

    def share(self, name, ways, total):
        assert (self.covering(name), len(self.ship)) == (int(ways), int(total))
        chance = self.truth[self.cell(name)]
        assert int(ways) / int(total) == pytest.approx(chance, abs=0.05 + ESTIMATE)

    def only_place(self, names):
        assert {berth for _, berth in self.ship} == {frozenset(self.line(names))}

    def had_to_cover(self, name):
        assert self.covering(name) == len(self.ship) > 1

    def ways_of_ship(self, many, there, few, here):
        assert self.covering(here) == number(few) < self.covering(there) == int(many)

    def ways_of_kind(self, there, kind, many, few, here):
        ships = {ship for fleet in self.fleets for ship in fleet}
        self.ship = {
            (k, berth) for k, berth in ships if k == kind and self.is_afloat(berth)
        }
        self.ways_of_ship(many, there, few, here)

    def ways(self, there, left, many, few, here):
        afloat = [k for k, berth in self.fleets[0] if self.is_afloat(berth)]
        named = all(kind in left for kind in afloat)
        assert named or left == f"{len(afloat)} ships afloat"
        ships = {ship for fleet in self.fleets for ship in fleet}
        for name, count in (here, few), (there, many):
            # Each of two twins that are afloat has ways of its own.
            ways = sum(
                afloat.count(k) for k, berth in ships if self.cell(name) in berth
            )
            assert ways == number(count)
        assert number(few) < int(many)

    def neighbours(self, there, few, here, many):
        assert self.rules.ships_apart and number(few) < number(many)
        for name, count in (here, many), (there, few):
            around = checker.with_neighbours({self.cell(name)}) - {self.cell(name)}
            assert sum(self.truth.get(cell, 0) > 0 for cell in around) == number(count)

    def likely_corner(self, here, corner, percent):
        both = {self.cell(here), self.cell(corner)}
        assert not any(
            both <= set().union(*(b for _, b in fleet)) for fleet in self.fleets
        )
        assert self.truth[self.cell(corner)] == pytest.approx(
            int(percent) / 100, abs=ESTIMATE
        )

    STATEMENTS = (
        (r"No ship could be at (..)", no_ship),
        (r"It touches the sunk (\w+)", touches_wreck),
        (r"at a corner of the hit at (..)", at_corner),
        (r"is (\d) cells? long, and the smallest ship afloat needs (\d)", gap),
        (r"(\w+) had been hit at ((?:[A-J]\d(?:, | and )?)+)", wounded),
        (r"(..) was a miss", was_a_miss),
        (r"([A-J]\d)(?:, next to it,|, near it,)? was certain to hit", certain),
        (r"It lay along \w+ (.), so (..) could not", lay_along),
        (r"every ship had been found|Every ship afloat had been hit", all_found),
        (
            r"With (?:\w+ (\w+) on (.*)|wounded ships in the way), the gap is (\d) "
            r"cells?, and any ship afloat needs (\d)",
            boxed_in,
        ),
        (r"(..) lay between the hits at (..) and (..), so one ship could", between),
        (r"(..) was a try for the (\w+) at (..)", try_for),
        (r"which could not lie there", could_not_lie),
        (r"which covered it in (\d+) ways? of (\d+)", own_share),
        (r"[Bb]ut the (\w+) at (..)", other_ship),
        (r"(?:could cover|offered a likelier cell.) ([A-J]\d)", other_covers),
        (r"covered ([A-J]\d) in (\d+) of (\d+)", share),
        (r"could only lie on (.. \w+ ..)", only_place),
        (r"It had to cover (..), whichever way", had_to_cover),
        (rf"It had (\d+) ways? to cover (..), {FEWER}", ways_of_ship),
        (
            r"(..) had more room for \w+ (\w+), which had "
            rf"(\d+) ways? to cover it, {FEWER}",
            ways_of_kind,
        ),
        (rf"(..) had more room: the (.*) had (\d+) ways? to cover it, {FEWER}", ways),
        (
            r"(..) had (?:only )?(\w+) open cells? around it, while (..) had (\d)",
            neighbours,
        ),
        (r"(..) is at a corner of (..), which had (\d+)%", likely_corner),
    )

    def check(self, sentence):
        """Check a sentence, and return the names of the statements that it made."""
        made = set()
        for pattern, statement in self.STATEMENTS:
            if found := re.search(pattern, sentence):
                statement(self, *found.groups())
                made.add(statement.__name__)
        return made


@pytest.mark.slow
def test_every_reason_is_true_of_every_fleet_that_fits():
    made, blamed, bare = set(), 0, 0
    rare_reasons = [
        ("small unnamed-hits apart salvo", 2),
        ("small unnamed-hits salvo", 11),
        ("small unnamed-hits salvo", 52),
    ]
    for names, seed in [*((names, 1) for names in KINDS), *rare_reasons]:
        game, advice, positions = checked(names, seed)
        blamed += sum(each.better_cell is not None for each in advice.comments)
        bare += sum(
            bool(each.better_cell) and not each.reason for each in advice.comments
        )
        for index, known, fleets in positions:
            comment = advice.comments[index]
            if comment.reason or comment.grade == "spare":
                statements = Claims(game.rules, known, fleets).check(comment.why)
                assert statements, comment.why
                made |= statements
    assert bare <= blamed / 10
    assert made == {statement.__name__ for _, statement in Claims.STATEMENTS}


@every_kind
def test_the_words_fit_a_small_screen(names):
    _, advice, _ = checked(names)
    assert len(advice.score) <= 108 and len(advice.lessons) <= 3
    assert all(len(lesson.text) <= 93 for lesson in advice.lessons)
    for judged, comment in zip(advice.review.shots, advice.comments, strict=True):
        assert len(comment.what) <= 88 and 0 < len(comment.why) <= 150
        assert len(comment.brief) <= 42
        assert f" {whole_percent(judged.chance)}% chance to hit." in comment.brief
