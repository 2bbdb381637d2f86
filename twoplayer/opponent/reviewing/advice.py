"""A whole review in words, so that every front end says the same."""

from typing import NamedTuple

from twoplayer.model import Cell, Game
from twoplayer.opponent.reviewing.comments import Comment, comment_on
from twoplayer.opponent.reviewing.judging import (
    MOST_LISTED,
    Progress,
    Review,
    review_of,
    volleys_of,
)
from twoplayer.opponent.reviewing.reasons import Reason
from twoplayer.opponent.reviewing.words import whole_percent

# For each kind of reason: what to do, and what the player did instead.
_LESSONS = {
    "wounded": ("Finish a wounded ship first.", "fired somewhere else"),
    "off-line": ("Follow the line of the hits.", "fired off the line"),
    "no-fit": ("Check that a ship can fit.", "fired where no ship had room"),
    "touching": (
        "Skip the cells beside a wreck, or at a corner of a hit.",
        "fired at such a cell",
    ),
    "less-room": (
        "Fire where the ships that are left fit best.",
        "chose a worse cell",
    ),
    "other": ("Look for the likeliest cell.", "passed up a much likelier cell"),
}
# A good player may choose a slightly worse cell as part of a plan. So these two kinds
# make a lesson only in a game that was not well played, and only if they cost this
# share of all the chances on offer.
_MATTERS_OF_DEGREE = ("less-room", "other")
_LEAST_SHARE_LOST = 0.05

_ROUGH = "Moving ships make these chances rough, so only proven mistakes count."
_WELL_PLAYED = 0.9  # the least score, out of 1, that is praised


class Lesson(NamedTuple):
    """One thing to do differently in the next game."""

    kind: str  # that of a Reason, or "other"
    text: str
    times: int  # the number of costly shots that show it
    shot: int  # the index of the one to look at


class Advice(NamedTuple):
    """A review, with everything that a front end says about it."""

    review: Review
    heading: str  # whose shots these are
    score: str
    rough: bool  # this kind of game cannot be judged well
    caveat: str  # says so, or is empty
    lessons: list[Lesson]  # at most three, the most costly first
    praise: str  # stands in for the lessons if there are none, or is empty
    comments: list[Comment]  # one for each shot of the review
    costliest: list[int]  # the indexes of at most three shots, the worst first


class _Mistake(NamedTuple):
    """A costly shot."""

    shot: int  # its index
    cost: float  # the chance of a hit that it gave up
    better_cell: Cell
    reason: Reason | None

    @property
    def kind(self) -> str:
        """Return the kind of lesson that it shows."""
        return self.reason.kind if self.reason else "other"


def advise(
    game: Game, player: int, name: str | None = None, progress: Progress | None = None
) -> Advice:
    """Review a player's shots, and say why the poor ones were poor.

    With no name, the sentences speak to the player: "You fired at C5". A name such as
    "The computer" takes the place of "You". This may take some seconds, so `progress`
    is told now and then what share of the work is done.
    """
    who = "You" if name is None else name
    whose = "Your" if name is None else f"{name}'s"
    volleys = volleys_of(game, player, progress)
    review = review_of(volleys)
    comments = [
        comment_on(each, volley, who) for volley in volleys for each in volley.shots
    ]
    mistakes = [
        _Mistake(index, judged.best - judged.chance, judged.best_cell, comment.reason)
        for index, (judged, comment) in enumerate(
            zip(review.shots, comments, strict=True)
        )
        if comment.better_cell
    ]
    mistakes.sort(key=lambda mistake: -mistake.cost)

    lessons = _lessons(mistakes, review, who)
    rough = game.rules.ships_sail
    return Advice(
        review=review,
        heading=f"{whose} shots",
        score=_score(review, whose),
        rough=rough,
        caveat=_ROUGH if rough else "",
        lessons=lessons,
        praise="" if lessons else _praise(review),
        comments=comments,
        costliest=_costliest(mistakes),
    )


def _score(review: Review, whose: str) -> str:
    """Give the score, in words that cannot be taken for the share of shots that hit."""
    if not review.shots:
        return ""
    return (
        f"{whose} choice of cells scores {whole_percent(review.share)} out of 100. "
        "To score 100, always choose the cell most likely to hit."
    )


def _praise(review: Review) -> str:
    """Return what to say of a game that has no lesson."""
    if not review.shots:
        return ""
    if review.share >= _WELL_PLAYED:
        return "Well played. There is no lesson to draw from these shots."
    return "No one kind of mistake cost enough to draw a lesson from."


def _lessons(worst_first: list[_Mistake], review: Review, who: str) -> list[Lesson]:
    """Return the three kinds of mistake that cost most, each with its worst shot."""
    on_offer = sum(judged.best for judged in review.shots)
    costs: dict[Lesson, float] = {}
    for kind, (do_this, did_that) in _LESSONS.items():
        mistakes = [each for each in worst_first if each.kind == kind]
        cost = sum(each.cost for each in mistakes)
        is_slight = review.share >= _WELL_PLAYED or cost < _LEAST_SHARE_LOST * on_offer
        if kind in _MATTERS_OF_DEGREE and is_slight:
            continue
        if mistakes:
            times = len(mistakes)
            how_often = {1: "once", 2: "twice"}.get(times, f"{times} times")
            text = f"{do_this} {who} {did_that} {how_often}."
            costs[Lesson(kind, text, times, mistakes[0].shot)] = cost
    return sorted(costs, key=lambda lesson: -costs[lesson])[:MOST_LISTED]


def _costliest(worst_first: list[_Mistake]) -> list[int]:
    """Return the three worst shots, counting a chance that was missed again only once.

    Two shots missed the same chance if the same cell was better than both, or if
    both left the same wounded ship.
    """
    listed = []
    already_missed: set[Cell] = set()
    for mistake in worst_first:
        missed = {mistake.better_cell}
        if mistake.reason and mistake.kind in ("wounded", "off-line"):
            missed.update(mistake.reason.cells)
        if missed.isdisjoint(already_missed):
            listed.append(mistake.shot)
        already_missed |= missed
    return listed[:MOST_LISTED]
