"""The computer, set against the method that docs/computer.md gives.

The functions here follow that page step by step, with its numbers and with no care for
speed. So a change to any of those numbers in the computer makes the two disagree.
"""

from collections import Counter
from math import prod
from random import Random

import games
import pytest
from games import CELLS, cell_name, parse_cell

from twoplayer.model import STANDARD, Rules, Shot, ShotRecord, Variant, bits
from twoplayer.opponent import EXPERT, LEVELS, choose, ship_chances

MOVING = Rules.of("moving")
# A cell's weight under the habit "people", by its distances from the nearest edges.
PEOPLE = [
    [2.173],
    [1.336, 1.214],
    [1.177, 1.122, 1.074],
    [1.098, 1.136, 1.011, 0.989],
    [1.189, 1.051, 0.984, 0.966, 1.0],
]


def records(rules, seed, every):
    """Let the hard level sink a fleet, and yield its record every so many turns."""
    game = games.random_game(seed, rules)
    while game.winner() is None:
        if game.turn == 1:
            game.end_turn()
        if game.round % every == 0:
            yield game.record()
        game.fire(choose("hard", seed, game.record(), game.shots_due()))


def chances_by_berth(record, level):
    """Return what the computer believes of each ship, as {berth: chance}."""
    variant = record.rules.variant
    believed = (
        ship_chances(record, EXPERT) if level == "expert" else ship_chances(record)
    )
    result = {}
    for ship, places in believed.items():
        berths = {bits(berth): berth for berth in variant.berths[variant.ships[ship]]}
        result[ship] = {berths[place.bits]: chance for place, chance in places}
    return result


def scaled(weights):
    """Make some weights add up to 1."""
    total = sum(weights.values())
    return {key: weight / total if total else 0 for key, weight in weights.items()}


def habits(level, variant, size):
    """Return the odds of each habit, with the chance that it gives each berth."""
    berths = variant.berths[size]
    anywhere = scaled({at: 1.08 if variant.on_rim(at) else 1 for at in berths})
    rim = scaled({at: variant.on_rim(at) for at in berths})
    if level == "hard":
        by_a_coin = {at: (anywhere[at] + rim[at]) / 2 for at in berths}
        return [(1, anywhere), (0.03, by_a_coin), (0.003, rim)]

    def liking(cell):
        near, far = sorted(min(each, variant.size - 1 - each) for each in cell)
        return PEOPLE[far][near]

    people = scaled({at: anywhere[at] * prod(map(liking, at)) for at in berths})
    result = [(1, anywhere), (1, people), (0.02, rim)]
    if variant is STANDARD.variant:
        for left, bottom in [(x, y) for x in range(5) for y in range(5)]:
            window = {(left + x, bottom + y) for x in range(6) for y in range(6)}
            packed = scaled({at: window.issuperset(at) for at in berths})
            result.append((0.1 / 25, packed))
    return result


def weight_of_courses(berth, places, record):
    """Trace a moving ship back from this berth, in each of its two directions."""
    is_upright = berth[0][0] == berth[-1][0]
    total = 0
    for step in 1, -1:
        then, weight = berth, 1
        for age in range(1, 61):
            dx, dy = (0, step) if is_upright else (step, 0)
            before = tuple((x - dx, y - dy) for x, y in then)
            if before in places:
                then = before
            else:
                step = -step  # it was blocked, and spent that round turning about
            for shot in record.shots:
                if shot.round == record.round - age and shot.cell in then:
                    weight *= 1 - 0.99**age
        total += weight / 2
    return total


def places_left(record, kind):
    """Step 1: return the weight of each berth that the shots allow a ship."""
    variant = record.rules.variant
    hits, ruled_out = set(record.hits(kind)), record.ruled_out(kind)
    places = {
        berth
        for berth in variant.berths[variant.ships[kind]]
        if hits.issubset(berth) and ruled_out.isdisjoint(berth)
    }
    if record.rules.ships_sail and not hits:
        return {berth: weight_of_courses(berth, places, record) for berth in places}
    return dict.fromkeys(places, 1)


def documented_chances(record, level):
    """Step 2: weigh each ship's places by the habits, with Bayes' rule."""
    variant = record.rules.variant
    beliefs, under_habit = {}, {}
    for kind, size in variant.ships.items():
        places = places_left(record, kind)
        for habit, (odds, prior) in enumerate(habits(level, variant, size)):
            weights = {berth: prior[berth] * places[berth] for berth in places}
            beliefs[habit] = beliefs.get(habit, odds) * sum(weights.values())
            under_habit[kind, habit] = scaled(weights)
    chances = {kind: Counter() for kind in variant.ships}
    beliefs = scaled(beliefs)
    for (kind, habit), shares in under_habit.items():
        for berth, share in shares.items():
            chances[kind][berth] += beliefs[habit] * share
    return chances


def assert_chances_are_as_documented(record, level):
    expected = documented_chances(record, level)
    for kind, chances in chances_by_berth(record, level).items():
        assert chances == pytest.approx(dict(expected[kind]), rel=1e-6)


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize("names", ["", "quick", "quick moving"])
def test_where_the_ships_may_be(names, level):
    early, late, *_ = records(Rules.of(*names.split()), seed=2, every=6)
    assert_chances_are_as_documented(early, level)
    assert_chances_are_as_documented(late, level)


def test_a_ship_of_one_cell_sails_up_and_down_its_own_column(monkeypatch):
    games.add_variant(monkeypatch, Variant(10, [("Submarine", 1)]))
    shots = (Shot(1, 0, (3, 9)), Shot(2, 0, (4, 0)), Shot(4, 0, (7, 5)))
    assert_chances_are_as_documented(
        ShotRecord(shots, Rules.of("tiny", "moving"), 6), "hard"
    )


@pytest.mark.parametrize(("age", "is_remembered"), [(60, True), (61, False)])
def test_a_miss_is_traced_back_60_rounds(age, is_remembered):
    record = ShotRecord((Shot(1, 0, parse_cell("E4")),), MOVING, 1 + age)
    fresh = ShotRecord((), MOVING, 1 + age)
    assert (ship_chances(record) != ship_chances(fresh)) == is_remembered


def added_up(places):
    """Give each cell the sum of the weights of the places that cover it."""
    totals = Counter()
    for berth, weight in places:
        for cell in berth:
            totals[cell] += weight
    return totals


def patterns_with_most_shots(record, k):
    """Step 4: return each pattern of diagonals that the computer may favour."""
    patterns = [
        {(x, y) for x, y in CELLS if (x + sign * y) % k == c}
        for sign in (1, -1)
        for c in range(k)
    ]
    shots = [sum(shot.cell in each for shot in record.shots) for each in patterns]
    return [each for each, n in zip(patterns, shots, strict=True) if n == max(shots)]


def favoured(scores, pattern):
    return Counter(
        {cell: scores[cell] * (1.15 if cell in pattern else 1) for cell in scores}
    )


def looking_ahead(places, scores, unfound):
    """Step 5: a place counts less if a later shot will try one of its other cells."""
    t, top = 0.88 - 0.13 * min(len(unfound), 5), max(scores.values())
    result = Counter()
    for berth, weight in places:
        for cell in berth:
            later = [t * (scores[other] / top) ** 3 for other in berth if other != cell]
            result[cell] += weight * prod(1 - chance for chance in later)
    return result


def hunt_scores(record, places, unfound):
    """Steps 3 to 5: yield the hunt scores, once for each pattern that may be taken."""
    if 1 not in record.rules.variant.sizes.values():
        places = [(berth, chance * (3 / len(berth)) ** 3) for berth, chance in places]
    if not unfound or record.rules.ships_sail:
        yield added_up(places)
        return
    k = min([size for size in unfound if size > 1], default=1)
    for pattern in patterns_with_most_shots(record, k):
        scores = favoured(added_up(places), pattern)
        for _ in range(2):
            scores = favoured(looking_ahead(places, scores, unfound), pattern)
        yield scores


def documented_choices(record, named, level):
    """Step 6: yield the cells with the top score, once for each pattern."""
    hits = {shot.cell for shot in record.shots if shot.hit}
    on_hits, off_hits, unfound = [], [], []
    for ship, chances in chances_by_berth(record, level).items():
        if sum(chances[at] for at in chances if hits.isdisjoint(at)) > 0.5:
            unfound.append(record.rules.variant.ships[ship])
        if_named_miss = [at for at in chances if set(named).isdisjoint(at)]
        for berth in if_named_miss or chances:
            places = off_hits if hits.isdisjoint(berth) else on_hits
            places.append((berth, chances[berth]))
    wounded = added_up(on_hits)
    cells = [cell for cell in record.open_cells() if cell not in named]
    cells = [cell for cell in cells if wounded[cell] > 0] or cells
    for hunt in hunt_scores(record, off_hits, unfound):
        scores = {cell: wounded[cell] + 5 * hunt[cell] for cell in cells}
        top = pytest.approx(max(scores.values()), rel=1e-9)
        yield [cell for cell in cells if scores[cell] == top]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "names"),
    [
        ("hard", ""),
        ("hard", "unnamed-hits"),
        ("hard", "russian unnamed-hits"),
        ("hard", "quick moving"),
        ("expert", "quick"),
    ],
)
@pytest.mark.parametrize("seed", games.mostly_slow([1, 2, 3, 4, 5, 6], quick=[1]))
def test_where_to_fire(level, names, seed):
    compared = 0
    for record in records(Rules.of(*names.split()), seed, every=1):
        if level == "hard" or len(record.shots) >= 10:  # the expert's opening varies
            chosen = LEVELS[level](record, [], Random(seed))
            assert chosen in documented_choices(record, [], level)
            compared += 1
    assert compared > 0


def test_a_salvo_is_planned_as_if_its_earlier_shots_will_miss():
    early, late, *_ = records(Rules.of("salvo"), seed=1, every=2)
    for record in early, late:
        named = []
        for _ in range(5):
            chosen = LEVELS["hard"](record, named, Random(1))
            assert chosen in documented_choices(record, named, "hard")
            named.append(chosen[0])


class NoiseMeter(Random):
    """Chance that notes the range of each factor that it is asked for."""

    def __init__(self):
        super().__init__(1)
        self.ranges = set()

    def uniform(self, low, high):
        self.ranges.add((round(low, 6), round(high, 6)))
        return super().uniform(low, high)


@pytest.mark.parametrize(
    ("level", "shots", "ranges"),
    [("expert", 9, {(0.97, 1.03)}), ("expert", 10, set()), ("hard", 0, set())],
)
def test_the_experts_first_ten_scores_get_3_percent_of_noise(level, shots, ranges):
    rng = NoiseMeter()
    LEVELS[level](ShotRecord(tuple(Shot(1, 0, at) for at in CELLS[:shots])), [], rng)
    assert rng.ranges == ranges


class Fixed(Random):
    """Chance that always draws the same number."""

    def __init__(self, number):
        super().__init__(1)
        self.random = lambda: number


@pytest.mark.parametrize(
    ("round", "drawn", "is_random"),
    [(100, 0.49, False), (101, 0.49, True), (101, 0.51, False)],
)
def test_after_round_100_half_the_hunt_is_left_to_chance(round, drawn, is_random):
    cells = LEVELS["hard"](ShotRecord((), MOVING, round), [], Fixed(drawn))
    assert (len(cells) == 100) == is_random


def liked_by(level, shots, rules=STANDARD):
    """Return the cells that a level picks among, after hits given as (cell, ship)."""
    record = ShotRecord(
        tuple(Shot(1, 0, parse_cell(name), ship) for name, ship in shots), rules
    )
    return " ".join(map(cell_name, LEVELS[level](record, [], Random(1))))


def test_easy_fires_round_its_last_three_hits_and_forgets_the_fourth_last():
    hits = [("A0", "Carrier"), ("A9", "Cruiser"), ("J0", "Submarine")]
    assert liked_by("easy", hits) == "A1 A8 B0 B9 I0 J1"
    assert liked_by("easy", [*hits, ("J9", "Destroyer")]) == "A8 B9 I0 I9 J1 J8"


def test_with_unnamed_hits_normal_extends_a_line_before_it_tries_a_lone_hit():
    rules = Rules.of("unnamed-hits")
    assert liked_by("normal", [("A0", ""), ("E4", "")], rules) == "A1 B0 D4 E3 E5 F4"
    assert liked_by("normal", [("A0", ""), ("E4", ""), ("E5", "")], rules) == "E3 E6"
