"""Fleets that are placed by chance."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from random import Random

from board import Board, OverlapError, PlacementError
from twoplayer.model.fleet import BERTHS, FLEET, Berth, Layout
from twoplayer.model.rules import STANDARD, Rules


def draw_fleet(
    choices: Mapping[str, Sequence[Berth]],
    rng: Random,
    rules: Rules = STANDARD,
    weight: Callable[[Berth], float] | None = None,
) -> Board:
    """Return a board with each ship on one of its choices, all fleets equally likely.

    With a weight, a fleet is as likely as the product of its berths' weights.
    A collision starts the whole fleet again. To retry only the last ship would
    favour the fleets that leave it little room.
    """
    weights = {k: list(map(weight, choices[k])) for k in FLEET} if weight else {}

    def draw(kind: str) -> Berth:
        if weights:
            return rng.choices(choices[kind], weights[kind])[0]
        return rng.choice(choices[kind])

    while True:
        try:
            return rules.board({kind: draw(kind) for kind in FLEET})
        except OverlapError:
            continue


def random_fleet(
    rng: Random, fixed: Layout | None = None, rules: Rules = STANDARD
) -> Board:
    """Return a uniformly random fleet round any fixed ships. See check_room."""
    choices = {kind: BERTHS[size] for kind, size in FLEET.items()}
    if fixed:
        check_room(fixed, rules)
        choices.update({kind: [berth] for kind, berth in fixed.items()})
    return draw_fleet(choices, rng, rules)


def check_room(layout: Layout, rules: Rules) -> None:
    """Raise PlacementError unless these ships are legal and leave room for the rest."""
    missing = rules.board(layout).missing_kinds()
    if not _can_finish(layout, missing, rules):
        raise PlacementError(f"That leaves no room for the {' and '.join(missing)}")


def _can_finish(layout: Layout, missing: list[str], rules: Rules) -> bool:
    """Tell whether the missing ships fit in somehow, by trying each berth in turn."""
    if not missing:
        return True
    kind, *others = missing
    for berth in BERTHS[FLEET[kind]]:
        larger = {**layout, kind: berth}
        with suppress(OverlapError):
            rules.board(larger)
            if _can_finish(larger, others, rules):
                return True
    return False
