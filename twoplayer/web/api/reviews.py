"""The review of an ended game, as steps that a page can draw."""

from collections.abc import Iterator

from twoplayer.model import UNKNOWN_ROUND, Game, Variant
from twoplayer.opponent import Advice, Reason, advise, whole_percent
from twoplayer.web.api import schemas
from twoplayer.web.api.ended_games import game_in
from twoplayer.web.api.views import shot_views, waters


def reviews_json(save: str, viewer: int, name: str | None, enemy_name: str) -> str:
    """Return the review of both sides of a saved game, as JSON for one of its players.

    `enemy_name` starts the sentences about the other side, as in "The computer".
    `name` starts those about the viewer, who is called "You" if it is None.
    """
    game = game_in(save)
    reviews = schemas.Reviews(
        you=_side(game, viewer, viewer, name),
        enemy=_side(game, 1 - viewer, viewer, enemy_name),
    )
    return reviews.model_dump_json()


def _side(game: Game, player: int, viewer: int, name: str | None) -> schemas.SideReview:
    """Return the review of one player's shots. With no name, it says "You"."""
    advice = advise(game, player, name)
    return schemas.SideReview(
        heading=advice.heading,
        score=advice.score,
        share=advice.review.share,
        rough=advice.rough,
        caveat=advice.caveat,
        lessons=[
            schemas.Lesson(
                kind=lesson.kind, text=lesson.text, times=lesson.times, step=lesson.shot
            )
            for lesson in advice.lessons
        ],
        praise=advice.praise,
        hopeless=advice.review.hopeless,
        costliest=advice.costliest,
        steps=[
            _step(advice, index, board, viewer, game.rules.variant)
            for index, board in enumerate(_boards_faced(game, player))
        ],
    )


def _step(
    advice: Advice, index: int, board: schemas.Waters, viewer: int, variant: Variant
) -> schemas.Step:
    """Return the review of one shot, which was fired at `board`."""
    judged, comment = advice.review.shots[index], advice.comments[index]
    chances = [judged.chances[cell] for cell in variant.cells]
    better_cell, reason = comment.better_cell, comment.reason
    return schemas.Step(
        shot=shot_views([judged.shot], viewer, variant)[0],
        waters=board,
        chances=[round(chance, 4) for chance in chances],
        percents=[whole_percent(chance) for chance in chances],
        chance=judged.chance,
        best=judged.best,
        best_cell=variant.cell_name(advice.review.best_cell(index)),
        salvo=advice.review.salvo(index),
        hopeless=judged.hopeless,
        grade=comment.grade,
        what=comment.what,
        why=comment.why,
        text=comment.text,
        brief=comment.brief,
        better_cell=variant.cell_name(better_cell) if better_cell else None,
        reason=_reason(reason, variant) if reason else None,
    )


def _reason(reason: Reason, variant: Variant) -> schemas.Reason:
    """Return a reason with the names of its cells."""
    cells = [variant.cell_name(cell) for cell in reason.cells]
    return schemas.Reason(kind=reason.kind, cells=cells)


def _boards_faced(game: Game, player: int) -> Iterator[schemas.Waters]:
    """Yield, for each of a player's shots, the enemy's board as it was just before.

    All the shots of a salvo face the board as it was before the first of them. Shots
    from a 21-line save are left out, because their order is not known.
    """
    enemy = 1 - player
    unordered = sum(shot.round == UNKNOWN_ROUND for shot in game.shots)
    replay = game.rewound(unordered)
    for shot in game.shots[unordered:]:
        if shot.player == player:
            is_later_in_salvo = game.rules.in_salvoes and replay.this_turn()
            if not is_later_in_salvo:
                board = waters(replay.seen_by(enemy), enemy)
            yield board
        replay.land(shot.cell)
