"""The kinds of fleet that the computer is measured against."""

from random import Random

from board import Board
from twoplayer.model import BERTHS, FLEET, Rules, draw_fleet, on_rim
from twoplayer.opponent.habits import CORNERS, in_window, peoples_weight

RIM_CHANCE = {"uniform": 0.0, "rim": 1.0, "mixed": 0.5}  # for each ship
RIM_BERTHS = {size: list(filter(on_rim, berths)) for size, berths in BERTHS.items()}
STYLES = [*RIM_CHANCE, "people", "packed"]


def hidden_fleet(style: str, rng: Random, rules: Rules) -> Board:
    """Settle each ship's choice of berths once, then draw among the fleets that fit."""
    choices = {kind: BERTHS[size] for kind, size in FLEET.items()}
    if style == "people":
        return draw_fleet(choices, rng, rules, peoples_weight)
    corner = rng.choice(CORNERS) if style == "packed" else None
    for kind, size in FLEET.items():
        if corner:
            choices[kind] = list(filter(in_window(corner), BERTHS[size]))
        elif rng.random() < RIM_CHANCE[style]:
            choices[kind] = RIM_BERTHS[size]
    return draw_fleet(choices, rng, rules)
