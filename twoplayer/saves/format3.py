"""Save format 3, for a variant: a game whose board or fleet is not the standard one.

The assignment's save file, of 21 lines, cannot hold such a game. This format has the
`key=value` lines of format2.py, and adds where each ship lies and whose turn it is.
"""

from collections.abc import Sequence

from twoplayer.model import PLAYERS, STANDARD, Game, Layout, Rules, layout_of
from twoplayer.saves.assignment_format import TURNS, join_cells, parse_player
from twoplayer.saves.fleetfile import place_coded
from twoplayer.saves.format2 import heading_lines, last_line, settings_lines, shot_lines
from twoplayer.saves.numbered_lines import Line
from twoplayer.saves.replaying import KEYS, Found, Key, group, read_rules, replay

GAME_KEYS = KEYS | {
    "ship": Key("P1,DES,E1,E2", fewest_values=3),
    "turn": Key("P1", fewest_values=1),
}


def write_format3(game: Game) -> list[str]:
    """Return the lines that follow `format=3`."""
    ships = heading_lines(game) if game.rules.ships_sail else _ship_lines(game)
    return [
        *settings_lines(game),
        *ships,
        *shot_lines(game),
        f"turn={TURNS[game.turn]}",
        last_line(game),
    ]


def _ship_lines(game: Game) -> list[str]:
    """Return a line for each ship, with its cells."""
    variant = game.rules.variant
    lines = []
    for player in PLAYERS:
        layout = layout_of(game.boards[player])
        for id, kind in variant.kinds.items():
            cells = join_cells(layout[id], variant)
            lines.append(f"ship={TURNS[player]},{variant.codes[kind]},{cells}")
    return lines


def read_format3(lines: Sequence[Line], end: Line) -> Game:
    """Return the game that the lines describe, by playing it again.

    `end` is the file's last line. An error about something missing points to it.
    """
    found = group(lines, end, GAME_KEYS)
    rules = read_rules(found)
    if rules.variant is STANDARD.variant:
        raise end.error("format=3 needs the rule of a variant, such as rule=quick")
    return read_game(found, end, rules)


def read_game(found: Found, end: Line, rules: Rules) -> Game:
    """Return the game that the lines with GAME_KEYS describe."""
    if len(found["turn"]) != 1:
        raise end.error("expected one line like turn=P1")
    line = found["turn"][0]
    with line.blamed():
        turn = parse_player(",".join(line.words))
    game = replay(found, end, rules, _read_ships(found["ship"], end, rules), turn)
    if game.turn != turn:
        raise line.error(f"the list of shots leads to turn={TURNS[game.turn]}")
    return game


def _read_ships(lines: Sequence[Line], end: Line, rules: Rules) -> list[Layout]:
    """Return each player's fleet, or [] if ships sail: `heading=` lines give those."""
    if rules.ships_sail:
        if lines:
            raise lines[0].error("under rule=moving, a ship is given by its heading")
        return []
    boards = [rules.board() for _ in PLAYERS]
    for line in lines:
        with line.blamed():
            side, code, *cells = line.words
            place_coded(boards[parse_player(side)], code, cells, rules)
    last = lines[-1] if lines else end
    with last.blamed():
        for board in boards:
            board.check_complete()
    return [layout_of(board) for board in boards]
