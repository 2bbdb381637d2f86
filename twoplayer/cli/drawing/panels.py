"""The pages of a game at the full screen, as lines of text. Nothing here prints.

`seen` is all that one player knows. A tile is the text and style of one cell, and a
bar is a row of letters that shows how much of a ship is left.
"""

from collections.abc import Sequence

from twoplayer.cli.drawing import sea
from twoplayer.cli.drawing.canvas import Canvas, headed
from twoplayer.cli.drawing.sea import GRID_LEFT, GRID_TOP, Tiles
from twoplayer.cli.plain.narration import (
    counted,
    how_it_ended,
    player_name,
    round_shown,
    score_of,
    sum_up,
    turns_so_far,
)
from twoplayer.cli.plain.presenter import Placing
from twoplayer.cli.plain.render import Paint
from twoplayer.model import (
    COMPUTER,
    PLAYERS,
    STANDARD,
    Berth,
    Cell,
    Ending,
    Match,
    PlayerView,
    game_title,
    stats_of,
)

MIDDLE = 39  # the column between the grids

_UNDER_GRID = GRID_TOP + 11  # below the grid's ten rows and an empty one
_LOG_TOP, _LOG_ROWS = _UNDER_GRID + 3, 4  # the log tells the last few turns
_LONGEST_TITLE = 46  # a game's title must fit beside a turn's heading


def turn_page(
    seen: PlayerView,
    paint: Paint,
    own_fleet: bool,
    named: Sequence[Cell] = (),
    cursor: Cell | None = None,
    score: Sequence[int] = (),
) -> list[str]:
    """Draw both grids, the ships' bars and the last turns, as one player sees them.

    The player's own ships are drawn only if `own_fleet` is true.
    """
    heading = f"{player_name(seen, seen.turn)}'s Turn"
    canvas = headed(_LOG_TOP + _LOG_ROWS, heading, _game_and_round(seen))
    if any(score):
        wins = f"{score[0]}-{score[1]}"  # Player 1's, then Player 2's
        canvas.put(1, MIDDLE - 3, wins.center(7), "bold")
    _draw_own_side(canvas, seen, own_fleet)
    _draw_enemys_side(canvas, seen, named, cursor)
    _draw_log(canvas, seen)
    return canvas.lines(paint)


def placing_page(
    placing: Placing, paint: Paint, berth: Berth, trouble: str
) -> list[str]:
    """Draw the ships that are placed so far, the next one, and the commands.

    `berth` is the cells that the next ship is on, if it is to be drawn. `trouble` says
    why it does not fit there, or is "" if it does.
    """
    canvas = headed(_UNDER_GRID + 5, placing.heading)
    variant, next_ship = placing.rules.variant, placing.next_ship()
    tiles = sea.ship_tiles(placing.shown(), variant)
    if next_ship:
        form, style = ("!{}!", "sunk") if trouble else ("[{}]", "aim")
        tiles |= sea.ship_tiles({next_ship: berth}, variant, form, style)
    sea.draw_grid(canvas, 0, "sea", tiles, variant)
    _draw_ships_to_place(canvas, placing)
    commands = {}
    if berth:
        commands["Enter"] = "Drop it here"
        commands["Arrows"] = "Move it; or click"
        commands["Tab"] = "Turn it; or right click"
    commands |= placing.commands()
    for row, (key, text) in enumerate(commands.items(), GRID_TOP + 6):
        canvas.put(row, MIDDLE + 2, key, "bold")
        canvas.put(row, MIDDLE + 10, text)
    canvas.put(_UNDER_GRID, GRID_LEFT[0], trouble, "bold")
    game = f"Game: {game_title(placing.rules)}"
    canvas.put(_UNDER_GRID + 3, GRID_LEFT[0], game, "quiet")
    return canvas.lines(paint)


def ending_page(
    match: Match, ending: Ending, notes: list[str], paint: Paint
) -> list[str]:
    """Draw the end: both fleets, the statistics, how it ended, and some notes."""
    seen = match.seen_by(ending.winner)
    heading = f"{player_name(seen, ending.winner)} wins!"
    canvas = headed(_UNDER_GRID + 4, heading, score_of(match))
    for player in PLAYERS:
        tiles = sea.water_tiles(match.seen_by(player), player, "sea", ships=True)
        _draw_side(canvas, seen, player, "sea", tiles)
        _draw_stats(canvas, seen, player)
    notes = [*how_it_ended(seen, ending), *notes]
    return [*canvas.lines(paint), *(f" {note}" for note in notes)]


def _game_and_round(seen: PlayerView) -> str:
    """Return the remark in a turn's heading, such as "Quick; round 3"."""
    round_text = f"round {round_shown(seen)}"
    if seen.rules == STANDARD:
        return round_text
    title = game_title(seen.rules)
    if len(title) > _LONGEST_TITLE:
        title = "House rules (? lists them)"
    return f"{title}; {round_text}"


def _draw_own_side(canvas: Canvas, seen: PlayerView, own_fleet: bool) -> None:
    """Draw the player's own grid and bars. Show the ships only if `own_fleet`."""
    player = seen.player
    tiles = sea.water_tiles(seen, player, "home", ships=own_fleet)
    _draw_side(canvas, seen, player, "home", tiles)
    ships = seen.own_ships() if own_fleet else seen.announced(player)
    sea.draw_bars(canvas, _UNDER_GRID, player, ships, seen.rules.variant)


def _draw_enemys_side(
    canvas: Canvas, seen: PlayerView, named: Sequence[Cell], cursor: Cell | None
) -> None:
    """Draw the grid that the player fires at, with the salvo so far and the cursor."""
    enemy = 1 - seen.player
    tiles = sea.water_tiles(seen, enemy, "sea", ships=False)
    for cell in named:
        tiles[cell] = sea.NAMED
    if cursor:
        text = sea.WATER
        if cursor in tiles:
            text, _ = tiles[cursor]
        middle_sign = text[1]
        tiles[cursor] = (f"[{middle_sign}]", "aim")
    _draw_side(canvas, seen, enemy, "sea", tiles)
    if seen.turn == seen.player:
        canvas.put(1, GRID_LEFT[enemy] + 24, "TARGET", "bold")
    sea.draw_bars(canvas, _UNDER_GRID, enemy, seen.announced(enemy), seen.rules.variant)


def _draw_ships_to_place(canvas: Canvas, placing: Placing) -> None:
    """List the fleet, with a row for each kind, and point at the next ship."""
    variant, next_ship = placing.rules.variant, placing.next_ship()
    for row, (kind, size) in enumerate(variant.sizes.items(), GRID_TOP):
        ships = variant.ships_of(kind)
        pointer = ">" if next_ship in ships else " "
        canvas.put(row, MIDDLE, f"{pointer} {kind}")
        column = MIDDLE + 14
        for ship in ships:
            if ship in placing.shown():
                style = "ship"
            else:
                style = "aim" if ship == next_ship else "quiet"
            bar = f" {variant.initials[kind]} " * size
            column = canvas.put(row, column, bar, style) + 1


def _draw_side(
    canvas: Canvas, seen: PlayerView, owner: int, water: str, tiles: Tiles
) -> None:
    """Draw a player's grid under their name."""
    title = f"{player_name(seen, owner)}'s fleet"
    if seen.level:
        title = f"Computer ({seen.level})" if owner == COMPUTER else "Your fleet"
    canvas.put(1, GRID_LEFT[owner], title, "bold")
    sea.draw_grid(canvas, owner, water, tiles, seen.rules.variant)


def _draw_log(canvas: Canvas, seen: PlayerView) -> None:
    """Tell each side's last turn, and above them the turn before, if there is room."""
    turns = turns_so_far(seen)
    log: list[tuple[str, str]] = []  # each line with its style
    for shots in turns[-2:]:
        style = "bold" if any(shot.hit for shot in shots) else ""
        log += [(line, style) for line in sum_up(seen, shots)]
    if len(turns) > 2:
        older = [(line, "quiet") for line in sum_up(seen, turns[-3])]
        if len(older) + len(log) < _LOG_ROWS:
            log = older + log
    first_row = _LOG_TOP + _LOG_ROWS - len(log)
    for row, (line, style) in enumerate(log, first_row):
        canvas.put(row, GRID_LEFT[0], line, style)


def _draw_stats(canvas: Canvas, seen: PlayerView, player: int) -> None:
    """Draw a player's statistics under their fleet."""
    stats, left = stats_of(seen.record(player).shots), GRID_LEFT[player]
    moves = f"{player_name(seen, player)}: {counted(stats.moves, 'move')}"
    canvas.put(_UNDER_GRID, left, moves, "bold")
    rows = [
        ("Hits", stats.hits, stats.hit_streak),
        ("Misses", stats.misses, stats.miss_streak),
    ]
    for row, (label, count, streak) in enumerate(rows, _UNDER_GRID + 1):
        text = f"{label:6}{count:4} {stats.percent(count):5.1f}%  streak {streak}"
        canvas.put(row, left, text)
