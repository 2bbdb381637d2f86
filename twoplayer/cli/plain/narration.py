"""Telling in words who is playing, and what the last turns did."""

from collections.abc import Sequence
from itertools import groupby

from twoplayer.cli.plain.console import Owner
from twoplayer.cli.plain.render import MARGIN, WIDTH, columns_of, wrap
from twoplayer.model import UNKNOWN_ROUND, Cell, Ending, Match, PlayerView, Shot

_LONGEST_NAME = 12  # columns
_LONGEST_TITLE = 3  # a first word as short as "Dr" or "Mrs" cannot stand for a name


def player_name(seen: PlayerView, player: int) -> str:
    """Return a player's name, short enough for any page."""
    return _short_names(seen.names)[player]


def _short_names(names: Sequence[str]) -> list[str]:
    """Shorten both names. If they would then be alike, add each player's number."""
    short = [_shortened(name, _LONGEST_NAME) for name in names]
    if short[0] != short[1]:
        return short
    return [f"{_shortened(short[0], _LONGEST_NAME - 2)} {number}" for number in (1, 2)]


def _shortened(name: str, columns: int) -> str:
    """Return a name that fits a page. "Alexandra Papadopoulos" becomes "Alexandra"."""
    first_word = name.split()[0]
    if columns_of(name) > columns and columns_of(first_word) > _LONGEST_TITLE:
        name = first_word
    while columns_of(name) > columns:
        name = name[:-1]
    return name.rstrip()


def owner_of(match: Match, player: int) -> Owner:
    """Return what to call the two players, while this one's fleet is a secret."""
    names = _short_names([match.name_of(0), match.name_of(1)])
    return Owner(names[player], names[1 - player])


def score_of(match: Match) -> str:
    """Return the score in words, as in "Score: Ada has 2, Bo has 1"."""
    wins = [
        f"{owner_of(match, player).name} has {won}"
        for player, won in enumerate(match.score())
    ]
    return f"Score: {', '.join(wins)}"


def counted(count: int, noun: str) -> str:
    """Put a number before a noun, as in "1 cell" and "3 cells"."""
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def round_shown(seen: PlayerView) -> int:
    """Return the number of the round, as the players would count it.

    The assignment's save file holds no rounds, so a game loaded from one starts again
    at round 1. Each shot that Player 2 had fired before then stands for one more round.
    """
    earlier = [shot for shot in seen.record(1).shots if shot.round == UNKNOWN_ROUND]
    return len(earlier) + seen.round


def turns_so_far(seen: PlayerView) -> list[list[Shot]]:
    """Return the shots of each turn, oldest first, leaving out any of unknown order."""
    shots = [shot for shot in seen.shots if shot.round != UNKNOWN_ROUND]
    turns = groupby(shots, key=lambda shot: (shot.round, shot.player))
    return [list(turn) for _, turn in turns]


def sum_up(seen: PlayerView, shots: Sequence[Shot]) -> list[str]:
    """Tell one turn in two lines at most, with as much detail as fits.

    For example: "Player 1 sank the Destroyer at E4 F4, missed at J0."
    """
    if not shots:
        return []
    name = player_name(seen, shots[0].player)
    deeds = _deeds(seen, shots)
    with_cells = [f"{deed} at {' '.join(cells)}" for deed, cells in deeds.items()]
    fired = f"{name} fired {len(shots)} shots"
    detailed = f"{name} {', '.join(with_cells)}."
    shorter = f"{fired}: {', '.join(deeds)}."
    for sentence in detailed, shorter:
        lines = wrap([sentence], WIDTH - len(MARGIN))
        if len(lines) <= 2:
            return lines
    hits = sum(shot.hit for shot in shots)
    sinkings = sum(shot.sunk for shot in shots)
    return [f"{fired}: {hits} hit, and {sinkings} sank a ship."]


def how_it_ended(seen: PlayerView, ending: Ending) -> list[str]:
    """Tell the winner's last turn, or who resigned."""
    if ending.resigned is not None:
        return [f"{player_name(seen, ending.resigned)} resigned."]
    return sum_up(seen, seen.last_turn(ending.winner))


def _deeds(seen: PlayerView, shots: Sequence[Shot]) -> dict[str, list[str]]:
    """Group a turn's cells by what was done there, as in {"missed": ["J0", "J1"]}.

    A hit on a ship that the same turn went on to sink counts as part of the sinking.
    """
    variant = seen.rules.variant
    sunk_kinds = [shot.ship for shot in shots if shot.sunk]
    sunk_at = _cells_of_ships_sunk(seen, shots)
    deeds: dict[str, list[str]] = {}
    for shot in shots:
        if shot.cell in sunk_at:
            kind = sunk_at[shot.cell]
            deed = f"sank {_ships(seen, kind, sunk_kinds.count(kind))}"
        elif shot.ship:
            deed = f"hit {_ships(seen, shot.ship, 1)}"
        elif shot.hit:
            deed = "hit something"
        else:
            deed = "missed"
        deeds.setdefault(deed, []).append(variant.cell_name(shot.cell))
    return deeds


def _cells_of_ships_sunk(seen: PlayerView, shots: Sequence[Shot]) -> dict[Cell, str]:
    """Return the known cells of the ships that these shots sank, each with its kind."""
    sinking_cells = {shot.cell for shot in shots if shot.sunk}
    kinds = {}
    for wreck in seen.record(shots[0].player).wrecks:
        if any(cell in sinking_cells for cell in wreck.proven):
            for cell in wreck.proven:
                kinds[cell] = wreck.kind
    return kinds


def _ships(seen: PlayerView, kind: str, count: int) -> str:
    """Return "the Carrier", or if a fleet has several, "a Cruiser" or "2 Cruisers"."""
    if count > 1:
        return counted(count, kind)
    is_the_only_one = len(seen.rules.variant.ships_of(kind)) == 1
    return f"the {kind}" if is_the_only_one else f"a {kind}"
