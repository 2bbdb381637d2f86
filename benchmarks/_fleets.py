"""The kinds of fleet that the computer is measured against."""

from random import Random

from board import Board
from twoplayer.model import Berth, Rules, random_fleet
from twoplayer.opponent.habits import CORNERS, in_window, peoples_weight

RIM_CHANCE = {"uniform": 0.0, "rim": 1.0, "mixed": 0.5}  # that a ship is put on the rim
STYLES = [*RIM_CHANCE, "people", "packed"]


def hidden_fleet(style: str, rng: Random, rules: Rules) -> Board:
    """Return a fleet of one of the STYLES.

    The window, or the ships that keep to the rim, are chosen once. They stay the same
    when ships collide and the fleet is drawn again.
    """
    variant = rules.variant
    is_in_window = in_window(rng.choice(CORNERS))
    rim_chance = RIM_CHANCE.get(style, 0.0)
    ships_on_rim = [id for id in variant.ships if rng.random() < rim_chance]

    def weight(id: str, berth: Berth) -> float:
        if style == "people":
            return peoples_weight(berth, variant)
        if style == "packed":
            return is_in_window(berth)
        return variant.on_rim(berth) if id in ships_on_rim else 1.0

    return random_fleet(rng, rules=rules, weight=weight)
