"""How good a player's shots were, judged by what that player knew at the time."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from twoplayer.model import UNKNOWN_ROUND, Cell, Game, Shot, ShotRecord
from twoplayer.opponent.reviewing.hit_chances import Knowledge, knowledge_from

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
        judged = self.shots[index]
        if judged.chance == judged.best:
            return judged.shot.cell
        named = [self.shots[at].shot.cell for at in self.salvo(index)]
        return _better_cells(named, judged.chances)[judged.shot.cell]

    def costliest(self) -> list[int]:
        """Return the indexes of the three shots that gave up most, if 1% or more."""
        costs = [judged.best - judged.chance for judged in self.shots]
        worst_first = sorted(range(len(costs)), key=lambda at: -costs[at])
        return [
            at for at in worst_first[:MOST_LISTED] if costs[at] >= _LEAST_LISTED_COST
        ]


class Volley(NamedTuple):
    """A salvo or a single shot, with what its player knew before it."""

    shots: list[Shot]
    known: Knowledge
    is_winning_salvo: bool


def review(game: Game, player: int) -> Review:
    """Judge a player's shots, supposing that every legal fleet was equally likely."""
    return review_of(list(volleys_of(game, player)))


def volleys_of(game: Game, player: int) -> Iterator[Volley]:
    """Yield a player's salvoes, or single shots, oldest first."""
    shots = game.shots_of(player)
    earlier = [shot for shot in shots if shot.round == UNKNOWN_ROUND]
    ordered = shots[len(earlier) :]
    if game.rules.in_salvoes:
        by_round = groupby(ordered, key=lambda shot: shot.round)
        volleys = [list(salvo) for _, salvo in by_round]
    else:
        volleys = [[shot] for shot in ordered]
    for volley in volleys:
        record = ShotRecord(tuple(earlier), game.rules, volley[0].round)
        wins = game.winner() == player and volley is volleys[-1]
        yield Volley(volley, knowledge_from(record), wins and game.rules.in_salvoes)
        earlier += volley


def review_of(volleys: Sequence[Volley]) -> Review:
    """Set each shot against the cell that would have been better, if there was one.

    A salvo that wins is neither blamed nor scored. The game ends at its last hit, so
    the record does not show which other cells the player had named.
    """
    judged = []
    taken = on_offer = 0.0
    for volley in volleys:
        chances = volley.known.chances
        named = [shot.cell for shot in volley.shots]
        better = {} if volley.is_winning_salvo else _better_cells(named, chances)
        for shot in volley.shots:
            chance = chances[shot.cell]
            best = chances[better.get(shot.cell, shot.cell)]
            hopeless = chance == 0 and best > 0
            judged.append(JudgedShot(shot, chances, chance, best, hopeless))
            if not volley.is_winning_salvo:
                taken += chance
                on_offer += best
    if not judged:
        return Review([], 0.0, 0)
    share = taken / on_offer if on_offer > 0 else 1.0
    return Review(judged, share, sum(each.hopeless for each in judged))


def _better_cells(
    named: Sequence[Cell], chances: dict[Cell, float]
) -> dict[Cell, Cell]:
    """Map each named cell to a likelier one that was left alone, while there are any.

    A cell could have been fired at only once. So the worst named cell is paired with
    the best one left, the next worst with the next best, and so on.
    """
    worst_first = sorted(named, key=lambda cell: (chances[cell], cell))
    left_alone = [cell for cell in chances if cell not in named]
    best_first = sorted(left_alone, key=lambda cell: -chances[cell])
    return {
        cell: better
        for cell, better in zip(worst_first, best_first, strict=False)
        if chances[better] > chances[cell] + _ROUNDING
    }
