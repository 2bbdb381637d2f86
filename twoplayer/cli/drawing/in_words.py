"""What the full screen draws, as sentences in the order in which they are read.

These are the pages of --plain. Nothing here prints.
"""

from collections.abc import Iterable

from twoplayer.cli.plain.narration import counted, how_it_ended, player_name, score_of
from twoplayer.model import (
    PLAYERS,
    Berth,
    Cell,
    Ending,
    Game,
    KnownShip,
    Layout,
    Match,
    PlayerView,
    Variant,
    stats_of,
)
from twoplayer.opponent import Advice, whole_percent

_LIKELIEST = 3  # how many cells a reviewed shot is shown beside
_MARKS = {"hit": "hit", "sunk": "sunk", "miss": "missed", "stale": "old misses"}


def placed_ships(layout: Layout, variant: Variant) -> list[str]:
    """Say where each ship that has been placed lies."""
    return [f"{id}: {_stretch(layout[id], variant)}." for id in layout]


def own_fleet(seen: PlayerView) -> list[str]:
    """Say where each of a player's own ships lies, and where it has been hit."""
    variant = seen.rules.variant
    hits = {shot.cell for shot in seen.record(1 - seen.player).shots if shot.hit}
    lines = []
    for ship in seen.own_ships():
        facts = [_stretch(ship.berth, variant)]
        if ship.health == 0:
            facts.append("sunk")
        elif damage := hits.intersection(ship.berth):
            facts.append(f"hit at {_names(damage, variant)}")
        elif ship.heading:
            facts.append(f"sailing {ship.heading}")
        lines.append(f"{ship.id}: {', '.join(facts)}.")
    return lines


def open_hits(seen: PlayerView) -> list[str]:
    """Remind a player of their hits that are not known to be on a sunk ship."""
    marks = seen.marks(seen.player)
    by_kind: dict[str | None, list[Cell]] = {}
    for cell, mark in marks.items():
        if mark.state == "hit":
            by_kind.setdefault(mark.ship, []).append(cell)
    hits = [
        f"{kind or 'a ship'} at {_names(cells, seen.rules.variant)}"
        for kind, cells in by_kind.items()
    ]
    return [f"Your hits to follow up: {'; '.join(hits)}."] if hits else []


def ships_afloat(seen: PlayerView) -> str:
    """Count both sides' ships."""
    ours, theirs = (
        sum(ship.health != 0 for ship in seen.announced(owner))
        for owner in (seen.player, 1 - seen.player)
    )
    enemy = player_name(seen, 1 - seen.player)
    return f"You have {counted(ours, 'ship')} afloat, and {enemy} has {theirs}."


def shots_so_far(seen: PlayerView) -> list[str]:
    """List a player's shots row by row, and then what is known of the enemy's ships."""
    variant, marks = seen.rules.variant, seen.marks(seen.player)
    clear = seen.record(seen.player).clear_cells()
    lines = []
    for letter, row in variant.rows.items():
        groups = {
            word: [cell for cell in row if cell in marks and marks[cell].state == state]
            for state, word in _MARKS.items()
        }
        groups["ruled out"] = [cell for cell in row if cell in clear]
        parts = [f"{word} {_names(at, variant)}" for word, at in groups.items() if at]
        if parts:
            lines.append(f"Row {letter}: {'; '.join(parts)}.")
    ships = [_state_of(ship, variant) for ship in seen.announced(1 - seen.player)]
    enemy = player_name(seen, 1 - seen.player)
    lines = lines or ["You have not fired yet."]
    return [*lines, *open_hits(seen), f"{enemy}'s ships:", *ships]


def ending_page(match: Match, ending: Ending, notes: list[str]) -> list[str]:
    """Tell the end: who won and how, the score, and each side's shots and fleet."""
    seen = match.seen_by(ending.winner)
    lines = how_it_ended(seen, ending)
    lines += [f"{player_name(seen, ending.winner)} wins!", f"{score_of(match)}."]
    for player in PLAYERS:
        name, stats = player_name(seen, player), stats_of(seen.record(player).shots)
        lines.append(
            f"{name} fired {counted(stats.moves, 'shot')}: {stats.hits} hit and "
            f"{stats.misses} missed, with at most {counted(stats.hit_streak, 'hit')} "
            "in a row."
        )
    for player in PLAYERS:
        ships = " ".join(own_fleet(match.seen_by(player)))
        lines.append(f"{player_name(seen, player)}'s fleet. {ships}")
    return [*lines, *notes]


def reviewed_shot(game: Game, advice: Advice, index: int) -> list[str]:
    """Give the review's comment on a shot, and the likeliest cells just before it."""
    comment, chances = advice.comments[index], advice.review.shots[index].chances
    cells = sorted(chances, key=chances.__getitem__, reverse=True)[:_LIKELIEST]
    likeliest = [
        f"{game.rules.variant.cell_name(cell)} with {whole_percent(chances[cell])}%"
        for cell in cells
        if chances[cell] > 0
    ]
    return [
        f"{advice.heading}, shot {index + 1} of {len(advice.comments)}.",
        comment.text,
        f"The likeliest: {', '.join(likeliest)}.",
        advice.caveat,
    ]


def _state_of(ship: KnownShip, variant: Variant) -> str:
    """Say what has been announced of a ship."""
    size = variant.ships[ship.id]
    if ship.health is None:
        return f"{ship.id}: afloat, {counted(size, 'cell')} long."
    if ship.health == 0:
        return f"{ship.id}: sunk."
    return f"{ship.id}: {ship.health} of {counted(size, 'cell')} left."


def _stretch(berth: Berth, variant: Variant) -> str:
    """Return where a ship lies, as in "B2 to B6"."""
    first, *rest = sorted(map(variant.cell_name, berth))
    return f"{first} to {rest[-1]}" if rest else first


def _names(cells: Iterable[Cell], variant: Variant) -> str:
    """Return the names of some cells, in reading order."""
    return ", ".join(sorted(map(variant.cell_name, cells)))
