"""Reading an ended game back from its save. A worker process does this."""

from twoplayer.model import Game, Match
from twoplayer.saves import load, match_text
from twoplayer.web.limits import DAMAGED, Refusal
from twoplayer.web.matches.match import Earlier


def game_in(save: str) -> Game:
    """Return the game in a save from the database."""
    try:
        return load("save", save.encode()).game
    except ValueError as error:
        raise Refusal(410, DAMAGED) from error


def count_winners_shots(games: list[Earlier]) -> list[int]:
    """Return how many shots the winner fired, in each of some ended games."""
    return [len(game_in(each.save).shots_of(each.winner)) for each in games]


def resigned_save(save: str, resigned: int, names: list[str]) -> str:
    """Return a save that says who resigned its game, which needs format 4."""
    match = Match.of(game_in(save))
    match.names = names
    match.resign(resigned)
    return match_text(match)
