"""The game itself: fleets, house rules, turns, and what one player sees."""

from twoplayer.model.game import COMPUTER, PLAYERS, Computer, Game, ShotError
from twoplayer.model.match import NAME_LENGTH, Ending, Match, checked_name
from twoplayer.model.named_games import NAMED_GAMES, game_title
from twoplayer.model.player_view import KnownShip, PlayerView
from twoplayer.model.random_fleets import check_room, random_fleet
from twoplayer.model.rules import HOUSE_RULES, STANDARD, HouseRule, Rules
from twoplayer.model.sailing import headings_along
from twoplayer.model.shot import UNKNOWN_ROUND, UNNAMED, Shot, stats_of
from twoplayer.model.shot_record import ShotRecord
from twoplayer.model.variant import (
    Berth,
    Cell,
    Layout,
    Variant,
    berth_of,
    bits,
    bits_needed,
    layout_of,
    number,
)

__all__ = [
    "COMPUTER",
    "HOUSE_RULES",
    "NAMED_GAMES",
    "NAME_LENGTH",
    "PLAYERS",
    "STANDARD",
    "UNKNOWN_ROUND",
    "UNNAMED",
    "Berth",
    "Cell",
    "Computer",
    "Ending",
    "Game",
    "HouseRule",
    "KnownShip",
    "Layout",
    "Match",
    "PlayerView",
    "Rules",
    "Shot",
    "ShotError",
    "ShotRecord",
    "Variant",
    "berth_of",
    "bits",
    "bits_needed",
    "check_room",
    "checked_name",
    "game_title",
    "headings_along",
    "layout_of",
    "number",
    "random_fleet",
    "stats_of",
]
