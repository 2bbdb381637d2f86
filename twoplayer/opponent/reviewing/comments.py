"""What the review says about one shot."""

from typing import NamedTuple

from twoplayer.model import Cell, Variant
from twoplayer.opponent.reviewing.judging import JudgedShot, Volley
from twoplayer.opponent.reviewing.reasons import Reason, reason_for, why_hopeless
from twoplayer.opponent.reviewing.words import a_chance, prospect, whole_percent

# To be blamed, a shot must give up this much, and this share of the best chance. Its
# loss must also be this many times the error of the estimate.
_LEAST_COST = 0.05
_LEAST_SHARE_OF_BEST = 0.2
_LEAST_ERRORS = 1.5


class Comment(NamedTuple):
    """A shot's grade, and the sentences that go with it."""

    grade: str  # "best", "good", "costly", "lucky", "spare" or "winning"
    what: str  # who fired where, with what chance, and what came of it
    why: str  # how that compares with the other cells
    brief: str  # a few words, for a list of shots
    better_cell: Cell | None  # if the grade is "costly" or "lucky"
    reason: Reason | None  # why that cell was better, if there is a simple reason

    @property
    def text(self) -> str:
        """Return the whole comment."""
        return f"{self.what} {self.why}"


def comment_on(judged: JudgedShot, volley: Volley, who: str) -> Comment:
    """Grade a shot of a volley, and put it into words. `who` is "You", or a name."""
    variant = volley.known.record.rules.variant
    best_name = variant.cell_name(judged.best_cell)
    what = _what_happened(judged, variant, who)
    name = variant.cell_name(judged.shot.cell)
    brief = f"{name} had {a_chance(judged.chance)} to hit."
    if not _is_costly(judged, volley):
        grade, why = _without_blame(judged, volley)
        return Comment(grade, what, why, brief, None, None)

    grade = "costly"
    if _is_lucky(judged, volley):
        grade = "lucky"
        what += " That was lucky."
    reason = reason_for(volley.known, judged.shot.cell, judged.best_cell)
    why = f"{best_name} {prospect(judged.best)}."
    if reason and reason.kind == "wounded":  # which gives that chance itself
        why = reason.sentence
    elif reason:
        why = f"{reason.sentence} {why}"
    brief += f" {best_name} had {whole_percent(judged.best)}%."
    return Comment(grade, what, why, brief, judged.best_cell, reason)


def _is_costly(judged: JudgedShot, volley: Volley) -> bool:
    """Tell whether a shot was clearly worse than another that could have been fired.

    In a salvo, one cell may be named to back up another. So a shot that could hit is
    blamed only if the salvo as a whole, by its expected hits, was clearly worse too.
    """
    error = volley.known.error([judged.shot.cell, judged.best_cell])
    return judged.hopeless or (
        judged.best - judged.chance >= _LEAST_ERRORS * error
        and _is_a_clear_loss(judged.chance, judged.best)
        and _is_a_clear_loss(volley.expected, volley.best)
    )


def _is_a_clear_loss(taken: float, best: float) -> bool:
    """Tell whether a loss is large both in itself and beside what was on offer."""
    return best - taken >= max(_LEAST_COST, _LEAST_SHARE_OF_BEST * best)


def _is_lucky(judged: JudgedShot, volley: Volley) -> bool:
    """Tell whether an unlikely shot hit, in a volley that might have had no hit."""
    if not judged.shot.hit or judged.chance >= 0.5 or volley.unrecorded:
        return False
    return volley.known.could_all_miss(each.shot.cell for each in volley.shots)


def _without_blame(judged: JudgedShot, volley: Volley) -> tuple[str, str]:
    """Return the grade of a shot that is not blamed, and how it compares."""
    known = volley.known
    name_of = known.record.rules.variant.cell_name
    named = [each.shot.cell for each in volley.shots]
    left = [cell for cell in known.chances if cell not in named]
    likeliest = max(left, key=known.chances.__getitem__)
    looks_worse = whole_percent(judged.chance) < whole_percent(known.chances[likeliest])
    if judged.chance == 0:
        cause = why_hopeless(known, judged.shot.cell).sentence
        if volley.unrecorded and looks_worse:
            return "winning", f"{cause} The salvo's unrecorded shots may excuse it."
        return "spare", f"{cause} But the salvo had a shot to spare."
    if judged.best > judged.chance:
        return "good", _small_loss(judged, volley)
    if not looks_worse:
        if len(named) + volley.unrecorded > 1:
            return "best", "That was one of the best cells for this salvo."
        return "best", "That was as good a cell as any."
    other = f"{name_of(likeliest)} {prospect(known.chances[likeliest])}"
    if volley.unrecorded:
        return (
            "winning",
            f"This salvo won. {other}, but may have been named later in it.",
        )
    for weakest in volley.shots:
        if weakest.best_cell == likeliest:
            verdict = "That was a good choice for this salvo."
            if known.record.rules.ships_sail:
                verdict = "Nothing proves that this was a poor choice."
            return "best", (
                f"{verdict} {other}, but the shot to swap for it was "
                f"{name_of(weakest.shot.cell)}, at {whole_percent(weakest.chance)}%."
            )
    if known.record.rules.ships_sail:
        return "good", f"{other}, but nothing proves that it was the better cell."
    return (
        "best",
        f"That was as good as any. {other}, but estimates so close may be equal.",
    )


def _small_loss(judged: JudgedShot, volley: Volley) -> str:
    """Compare a shot with a better cell, in words that follow the ratio too."""
    best_name = volley.known.record.rules.variant.cell_name(judged.best_cell)
    better = f"{best_name} {prospect(judged.best)}"
    if judged.chance >= (1 - _LEAST_SHARE_OF_BEST) * judged.best:
        return f"That was close to the best. {better}."
    if len(volley.shots) > 1 and not _is_a_clear_loss(volley.expected, volley.best):
        return (
            f"{better}, but the salvo as a whole was sound. It could expect "
            f"{volley.expected:.1f} hits, and the best one {volley.best:.1f}."
        )
    return f"{better}, but the difference is too small to call this shot a mistake."


def _what_happened(judged: JudgedShot, variant: Variant, who: str) -> str:
    """Say who fired where, how likely a hit was, and what was announced."""
    shot = judged.shot
    if judged.chance == 0:
        odds = "with no chance to hit"
    elif judged.chance == 1:
        odds = "which was certain to hit"
    else:
        odds = f"with {a_chance(judged.chance)} to hit"
    if not shot.hit:
        result = "missed"
    elif not shot.ship:
        result = "hit a ship"
    else:
        article = "a" if len(variant.ships_of(shot.ship)) > 1 else "the"
        result = f"{'sank' if shot.sunk else 'hit'} {article} {shot.ship}"
    return f"{who} fired at {variant.cell_name(shot.cell)}, {odds}, and {result}."
