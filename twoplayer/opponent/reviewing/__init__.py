"""The review of a game: how good each shot was, and why.

Each module builds on those before it:

- whole_fleets and drawing_fleets find where the ships may lie
- hit_chances gives each cell its chance of a hit
- judging sets each shot against the best cell that was left
- wounded, room, chasing and reasons find why a shot was poor
- comments and advice put that into words
"""

from twoplayer.opponent.reviewing.advice import Advice, Lesson, advise
from twoplayer.opponent.reviewing.comments import Comment
from twoplayer.opponent.reviewing.judging import JudgedShot, Review, review
from twoplayer.opponent.reviewing.reasons import Reason
from twoplayer.opponent.reviewing.words import whole_percent

__all__ = [
    "Advice",
    "Comment",
    "JudgedShot",
    "Lesson",
    "Reason",
    "Review",
    "advise",
    "review",
    "whole_percent",
]
