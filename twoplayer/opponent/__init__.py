"""The computer player, and the review of a game."""

from twoplayer.opponent.chances import ship_chances
from twoplayer.opponent.habits import EXPERT, Habit
from twoplayer.opponent.levels import LEVEL_DESCRIPTIONS, LEVELS, choose, hide_fleet
from twoplayer.opponent.playing import computers_turn, start_game
from twoplayer.opponent.reviewing import (
    Advice,
    Comment,
    JudgedShot,
    Lesson,
    Reason,
    Review,
    advise,
    review,
    whole_percent,
)

__all__ = [
    "EXPERT",
    "LEVELS",
    "LEVEL_DESCRIPTIONS",
    "Advice",
    "Comment",
    "Habit",
    "JudgedShot",
    "Lesson",
    "Reason",
    "Review",
    "advise",
    "choose",
    "computers_turn",
    "hide_fleet",
    "review",
    "ship_chances",
    "start_game",
    "whole_percent",
]
