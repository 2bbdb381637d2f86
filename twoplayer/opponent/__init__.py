"""From what a player knows to where to fire."""

from twoplayer.opponent.levels import LEVELS, choose

__all__ = [
    "LEVELS",
    "choose",
]
