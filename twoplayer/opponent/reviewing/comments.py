"""What the review says about one shot."""

from typing import NamedTuple

from twoplayer.model import Cell, Variant
from twoplayer.opponent.reviewing.judging import JudgedShot, Volley
from twoplayer.opponent.reviewing.reasons import Reason
from twoplayer.opponent.reviewing.words import a_chance, prospect, whole_percent

# A shot is called costly only if it gave up this much, since most chances are
# estimates, and a small difference between two of them may be an error.
_LEAST_COST = 0.05
_LEAST_SHARE_OF_BEST = 0.2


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


def is_costly(judged: JudgedShot) -> bool:
    """Tell whether a shot was clearly worse than another that could have been fired."""
    cost = judged.best - judged.chance
    enough = max(_LEAST_COST, _LEAST_SHARE_OF_BEST * judged.best)
    return judged.hopeless or cost >= enough


def comment_on(
    judged: JudgedShot, volley: Volley, best_cell: Cell, reason: Reason | None, who: str
) -> Comment:
    """Grade a shot of a volley, and put it into words. `who` is "You", or a name."""
    variant = volley.known.record.rules.variant
    best_name = variant.cell_name(best_cell)
    what = _what_happened(judged, variant, who)
    name = variant.cell_name(judged.shot.cell)
    brief = f"{name} had {a_chance(judged.chance)} to hit."

    if is_costly(judged):
        grade = "costly"
        if judged.shot.hit and judged.chance < 0.5:
            grade = "lucky"
            what += " That was lucky."
        why = f"{best_name} {prospect(judged.best)}."
        if reason and reason.kind == "wounded":  # which gives that chance itself
            why = reason.sentence
        elif reason:
            why = f"{reason.sentence} {why}"
        brief += f" {best_name} had {whole_percent(judged.best)}%."
        return Comment(grade, what, why, brief, best_cell, reason)

    if volley.is_winning_salvo:
        grade = "winning"
        why = "This salvo won the game."
    elif judged.chance == 0:
        grade = "spare"
        why = "This was a spare shot. The salvo had more shots than cells worth trying."
    elif whole_percent(judged.chance) < whole_percent(judged.best):
        grade = "good"
        why = f"That was close to the best. {best_name} {prospect(judged.best)}."
    else:
        grade = "best"
        why = "That was as good a cell as any."
        if len(volley.shots) > 1:
            why = "That was one of the best cells for this salvo."
    return Comment(grade, what, why, brief, None, None)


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
