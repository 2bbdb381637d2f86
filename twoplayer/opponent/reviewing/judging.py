"""How good a player's shots were, judged by what that player knew at the time."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from twoplayer.model import UNKNOWN_ROUND, Cell, Game, Shot, ShotRecord
from twoplayer.opponent.reviewing.hit_chances import Knowledge, knowledge_along

MOST_LISTED = 3  # of the costliest shots
_LEAST_LISTED_COST = 0.01  # a smaller loss would not show in whole percents
_ROUNDING = 1e-9  # two chances that differ by less than this are equal


class JudgedShot(NamedTuple):
    """A shot, and the chances of a hit just before it or its salvo."""

    shot: Shot
    chances: dict[Cell, float]  # of every cell
    chance: float  # of the cell that was fired at
    best: float  # of the cell that would have been better, or else `chance` again
    hopeless: bool  # no ship could be there, and a cell worth trying was left
    best_cell: Cell  # the cell that has `best`


class Review(NamedTuple):
    """One player's shots, except for those whose order is not known."""

    shots: list[JudgedShot]
    share: float  # how much of the best chances on offer they took, from 0 to 1
    hopeless: int  # the number of hopeless shots

    def salvo(self, index: int) -> list[int]:
        """Return the indexes of a shot and of those that were named along with it.

        Those are the shots of its round that were fired on the same chances. Where a
        hit earns another shot, the chances change, so each shot stands alone.
        """
        own = self.shots[index]
        return [
            at
            for at, other in enumerate(self.shots)
            if other.shot.round == own.shot.round and other.chances == own.chances
        ]

    def best_cell(self, index: int) -> Cell:
        """Return the cell that has a shot's `best` chance: its own, if it took that."""
        return self.shots[index].best_cell

    def costliest(self) -> list[int]:
        """Return the indexes of the three shots that gave up most, if 1% or more."""
        costs = [judged.best - judged.chance for judged in self.shots]
        worst_first = sorted(range(len(costs)), key=lambda at: -costs[at])
        return [
            at for at in worst_first[:MOST_LISTED] if costs[at] >= _LEAST_LISTED_COST
        ]


class Volley(NamedTuple):
    """A salvo or a single shot, with what its player knew before it."""

    shots: list[JudgedShot]
    known: Knowledge
    # A game ends at its last hit, so a salvo that wins may have more cells than shots.
    unrecorded: int

    @property
    def expected(self) -> float:
        """Return the number of hits that the shots would have on average."""
        return sum(each.chance for each in self.shots)

    @property
    def best(self) -> float:
        """Return the same for the best cells that could have been named instead."""
        return sum(each.best for each in self.shots)


Progress = Callable[[float], None]  # is told what share of the work is done


def review(game: Game, player: int) -> Review:
    """Judge a player's shots, supposing that every legal fleet was equally likely."""
    return review_of(volleys_of(game, player))


def volleys_of(
    game: Game, player: int, progress: Progress | None = None
) -> list[Volley]:
    """Judge a player's salvoes, or single shots, oldest first."""
    shots = game.shots_of(player)
    earlier = [shot for shot in shots if shot.round == UNKNOWN_ROUND]
    ordered = shots[len(earlier) :]
    if game.rules.in_salvoes:
        by_round = groupby(ordered, key=lambda shot: shot.round)
        salvoes = [list(salvo) for _, salvo in by_round]
    else:
        salvoes = [[shot] for shot in ordered]
    records = []
    for salvo in salvoes:
        records.append(ShotRecord(tuple(earlier), game.rules, salvo[0].round))
        earlier += salvo

    volleys = []
    for salvo, known in zip(salvoes, knowledge_along(records), strict=True):
        unrecorded = 0
        if salvo is salvoes[-1] and game.rules.in_salvoes:
            due = game.rewound(game.shots.index(salvo[0])).shots_due()
            unrecorded = max(0, due - len(salvo))
        volleys.append(Volley(_judged(salvo, known, unrecorded), known, unrecorded))
        if progress:
            progress(len(volleys) / len(salvoes))
    return volleys


def review_of(volleys: Sequence[Volley]) -> Review:
    """Add up the score of some volleys."""
    judged = [each for volley in volleys for each in volley.shots]
    if not judged:
        return Review([], 0.0, 0)
    on_offer = sum(each.best for each in judged)
    share = sum(each.chance for each in judged) / on_offer if on_offer else 1.0
    return Review(judged, share, sum(each.hopeless for each in judged))


def _judged(shots: list[Shot], known: Knowledge, unrecorded: int) -> list[JudgedShot]:
    """Set each shot against a likelier cell that was left alone, while there are any.

    A cell could have been fired at only once. So the worst named cell is paired with
    the best one left, the next worst with the next best, and so on. Any unrecorded
    shots are supposed to have taken the very best, which is kindest to the others.
    """
    chances = known.chances
    named = [shot.cell for shot in shots]
    worst_first = sorted(named, key=lambda cell: chances[cell])
    left_alone = [cell for cell in chances if cell not in named]
    best_first = sorted(left_alone, key=lambda cell: -chances[cell])[unrecorded:]
    rivals = dict(zip(worst_first, best_first, strict=False))
    judged = []
    for shot in shots:
        cell = shot.cell
        best = rivals.get(cell, cell)
        if not _is_known_to_be_better(known, best, cell):
            best = cell
        hopeless = chances[cell] == 0 and chances[best] > 0
        judged.append(
            JudgedShot(shot, chances, chances[cell], chances[best], hopeless, best)
        )
    return judged


def _is_known_to_be_better(known: Knowledge, other: Cell, cell: Cell) -> bool:
    """Tell whether another cell was likelier by proof, or by more than the error."""
    chance, others_chance = known.chances[cell], known.chances[other]
    if others_chance <= chance + _ROUNDING:
        return False
    if known.record.rules.ships_sail:  # No exact count exists, so only proof will do.
        return known.is_settled and (chance == 0 or others_chance == 1)
    is_proven = chance == 0 and known.is_settled
    return is_proven or others_chance - chance > known.error([cell, other])
